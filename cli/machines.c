#include "cli/shared/client.h"

struct settings {
    struct client client;
    const char *gpu_model;
    bool gpu;
    bool cpu_only;
};

static const struct setting table[] = {
    {"plan", SETTING_TEXT, .field = "plan", .help = "a plan's name or id"},
    {"region", SETTING_TEXT, .field = "region",
     .help = "only what this region offers, with its zones"},
    {"gpu", SETTING_BOOL, offsetof(struct settings, gpu), .help = "only machines with GPUs"},
    {"cpu-only", SETTING_BOOL, offsetof(struct settings, cpu_only),
     .help = "only machines without GPUs"},
    {"gpu-model", SETTING_TEXT, offsetof(struct settings, gpu_model),
     .help = "only machines with this GPU, such as L4"},
    {"min-gpu-memory", SETTING_TEXT, .field = "minGpuMemoryGiB",
     .help = "the least memory per GPU, in GiB"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column columns[] = {
    {"PROVIDER", .path = "provider"},
    {"MACHINE TYPE", .path = "machineType"},
    {"VCPU", .path = "vcpu", .is_number = true},
    {"GiB", .path = "memoryGiB", .is_number = true},
    {"GPU", .path = "gpu.model"},
    {"GPUS", .path = "gpu.count", .is_number = true},
    {"GiB/GPU", .path = "gpu.memoryGiB", .is_number = true},
    {"CU/HOUR", .path = "cuPerHour", .is_number = true},
    {"ZONES", .path = "zones"},
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    (void)arguments;
    struct arena *arena = settings->client.arena;
    const char *gpu = text_or(settings->gpu_model, settings->gpu ? "true" : NULL);
    if (gpu && settings->cpu_only)
        return command_mistake(err, "--cpu-only excludes --gpu and --gpu-model.");

    const char *path = path_with(arena, client_query(&settings->client, "/machines"), "gpu",
                                 settings->cpu_only ? "false" : gpu);
    json_t *list = NULL;
    TRY(client_list(&settings->client, path, &list, err));
    client_print_list(&settings->client, columns, list, "No machine type matches.");
    return ST_OK;
}

const struct command machines_command = {
    .line.usage = "gpu-broker machines [flags]",
    .line.summary = "Lists machine types with their zones and their price in capacity units (CU).",
    .line.settings = table,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
