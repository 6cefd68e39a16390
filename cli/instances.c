#include <stdio.h>

#include "cli/shared/client.h"
#include "common/formats/yaml.h"

struct settings {
    struct client client;
    const char *pool;
};

static const struct setting table[] = {
    {"global-account", SETTING_TEXT, .field = "globalAccount",
     .help = "list only this global account's"},
    {"subaccount", SETTING_TEXT, .field = "subaccount", .help = "list only this subaccount's"},
    {"scheduling", SETTING_TEXT, offsetof(struct settings, pool),
     .help = "print only this pool's block for a pod spec"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column instance_columns[] = {
    {"ID", .path = "id"},
    {"NAME", .path = "name"},
    {"PLAN", .path = "plan"},
    {"REGION", .path = "region"},
    {"PROJECT", .path = "project"},
    {"GLOBAL ACCOUNT", .path = "globalAccount"},
    {"STATE", .path = "state"},
    {"MODE", .path = "mode"},
    {0},
};

static const struct column pool_columns[] = {
    {"POOL", .path = "name"},
    {"MACHINE TYPE", .path = "machineType"},
    {"STATE", .path = "state"},
    {"NODES", .path = "nodes", .is_number = true},
    {"MIN", .path = "autoScalerMin", .is_number = true},
    {"MAX", .path = "autoScalerMax", .is_number = true},
    {"GPU", .path = "gpu.model"},
    {"RESOURCE", .path = "gpu.resource"},
    {"OFFERED", .path = "gpu.ready", .is_number = true},
    {"ZONES", .path = "zones"},
    {0},
};

static void print_pool_notes(struct arena *arena, const json_t *pool)
{
    if (json_string_at(pool, "reason"))
        print_cells(pool, "\nPool {name}: {reason}\n");
    string_list warnings = json_strings_at(arena, pool, "warnings");
    FOR_EACH(warning, &warnings)
        printf("\nWarning: %s\n", printable(arena, *warning));
    if (json_string_at(pool, "gpu.resource"))
        printf("\nFor a pod on pool %s, request %s and add this to its spec:\n%s",
               table_cell(arena, pool, "name"), table_cell(arena, pool, "gpu.resource"),
               yaml_text(arena, json_at(pool, "scheduling")));
}

static void print_instance(struct arena *arena, const json_t *instance)
{
    table_print(arena, instance_columns, json_build(arena, "[O]", instance));
    putchar('\n');
    table_print(arena, pool_columns, json_at(instance, "pools"));
    if (json_string_at(instance, "drift"))
        print_cells(instance, "\nWarning: {drift}\n");
    if (text_equal(json_string_at(instance, "gpu.guard"), "none"))
        puts("\nIts GPU pools are unguarded: any pod may use them, and grants are not enforced.");
    if (text_equal(json_string_at(instance, "gpu.stack"), "own"))
        puts("\nIts GPU pools have their own driver, which the broker does not look after.");
    FOR_EACH_ITEM(item, json_at(instance, "pools"))
        print_pool_notes(arena, item);
    FOR_EACH_ITEM(item, json_at(instance, "excludedDaemonSets"))
        print_cells(item, "\nThe DaemonSet {namespace}/{name} does not run on {pools}. {fix}\n");
}

static enum status print_scheduling(const struct settings *settings, const json_t *instance,
                                    struct error *err)
{
    struct arena *arena = settings->client.arena;
    const json_t *block =
        json_at(json_find(json_at(instance, "pools"), "name", settings->pool), "scheduling");
    if (!block)
        return error_set(err, ST_NOT_FOUND,
                         "The instance has no pool %s. Leave --scheduling out to see its pools.",
                         settings->pool);
    if (!client_print_json(&settings->client, block))
        fputs(yaml_text(arena, block), stdout);
    return ST_OK;
}

static enum status show(struct settings *settings, const char *id, struct error *err)
{
    struct arena *arena = settings->client.arena;
    json_t *instance = NULL;
    TRY(client_call(&settings->client, "GET",
                    arena_printf(arena, "/instances/%s", url_encode(arena, id)), NULL, &instance,
                    err));
    if (settings->pool)
        return print_scheduling(settings, instance, err);
    if (!client_print_json(&settings->client, instance))
        print_instance(arena, instance);
    return ST_OK;
}

static enum status list_instances(struct client *client, struct error *err)
{
    json_t *instances = NULL;
    TRY(client_list(client, client_query(client, "/instances"), &instances, err));
    client_print_list(client, instance_columns, instances, "There is no such instance.");
    return ST_OK;
}

static enum status run(void *values, const string_list *ids, struct error *err)
{
    struct settings *settings = values;
    if (ids->count == 0 && settings->pool)
        return command_mistake(err, "--scheduling needs an instance's ID.");
    if (ids->count == 1 && json_object_size(settings->client.fields) > 0)
        return command_mistake(err, "--global-account and --subaccount are only for listing.");
    return ids->count == 1 ? show(settings, ids->items[0], err)
                           : list_instances(&settings->client, err);
}

const struct command instances_command = {
    .line.usage = "gpu-broker instances [ID] [flags]",
    .line.summary =
        "Lists instances, or shows one with its pools and how to schedule pods on them.",
    .line.settings = table,
    .line.max_arguments = 1,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
