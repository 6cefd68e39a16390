#include "cli/shared/client.h"

struct settings {
    struct client client;
    const char *plan;
    const char *region;
    const char *min_gpu_memory;
    const char *gpu_model;
    bool gpu;
    bool cpu_only;
};

static const struct setting table[] = {
    {"plan", SETTING_TEXT, offsetof(struct settings, plan), .help = "a plan's name or id"},
    {"region", SETTING_TEXT, offsetof(struct settings, region),
     .help = "only what this region offers, with its zones"},
    {"gpu", SETTING_BOOL, offsetof(struct settings, gpu), .help = "only machines with GPUs"},
    {"cpu-only", SETTING_BOOL, offsetof(struct settings, cpu_only),
     .help = "only machines without GPUs"},
    {"gpu-model", SETTING_TEXT, offsetof(struct settings, gpu_model),
     .help = "only machines with this GPU, such as L4"},
    {"min-gpu-memory", SETTING_TEXT, offsetof(struct settings, min_gpu_memory),
     .help = "the least memory per GPU, in GiB"},
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct command_line command = {
    .usage = "gpu-broker machines [flags]",
    .summary = "Lists machine types with their zones and their price in capacity units (CU).",
    .settings = table,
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

    const char *path = path_with(arena, "/machines", "plan", settings->plan);
    path = path_with(arena, path, "region", settings->region);
    path = path_with(arena, path, "gpu", settings->cpu_only ? "false" : gpu);
    path = path_with(arena, path, "minGpuMemoryGiB", settings->min_gpu_memory);
    json_t *list = NULL;
    TRY(client_list(&settings->client, path, &list, err));
    client_print_list(&settings->client, columns, list, "No machine type matches.");
    return ST_OK;
}

int machines_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena};
    return command_run(arena, &command, argc, argv, &settings, run);
}
