#include <stdio.h>

#include "cli/shared/balance_text.h"
#include "cli/shared/client.h"
#include "cli/shared/order_flags.h"

struct settings {
    struct client client;
    struct order_flags order;
    const char *plan;
    const char *instance;
    const char *name;
    const char *global_account;
    const char *subaccount;
    const char *platform_region;
    const char *maintenance_version;
};

static const struct setting table[] = {
    {"plan", SETTING_TEXT, offsetof(struct settings, plan), .help = "a plan's name or id"},
    {"instance", SETTING_TEXT, offsetof(struct settings, instance),
     .help = "preview an update of this instance"},
    {"global-account", SETTING_TEXT, offsetof(struct settings, global_account),
     .help = "whose order it is"},
    {"subaccount", SETTING_TEXT, offsetof(struct settings, subaccount), .help = "its subaccount"},
    {"platform-region", SETTING_TEXT, offsetof(struct settings, platform_region),
     .help = "where a new runtime is ordered from"},
    {"name", SETTING_TEXT, offsetof(struct settings, name),
     .help = "the runtime's name, on which the zone of a one-zone pool depends"},
    {"maintenance-version", SETTING_TEXT, offsetof(struct settings, maintenance_version),
     .help = "upgrade to this maintenance_info version"},
    ORDER_SETTINGS(struct settings, "the cloud region"),
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct command_line command = {
    .usage =
        "gpu-broker preview (--plan PLAN --global-account ID | --instance ID) [flags] [POOL...]",
    .summary = "Shows what an order would do, and what would pass if it is refused (exit code 1).\n"
               "A POOL is [NAME=]TYPE:MIN:MAX, in one zone. Add :ha for three, or @ZONE,... to "
               "name them.\n"
               "In an update, the POOLs replace all additional pools.",
    .settings = table,
    .max_arguments = MOST_POOLS,
};

static const struct column zone_columns[] = {
    {"POOL", .path = "pool"},
    {"MACHINE TYPE", .path = "machineType"},
    {"ACTION", .path = "action"},
    {"ZONE", .path = "zone"},
    {"ASSUMED", .path = "assumed"},
    {"MIN", .path = "min", .is_number = true},
    {"MAX", .path = "max", .is_number = true},
    {"ADDED", .path = "added", .is_number = true},
    {"REMOVED", .path = "removed", .is_number = true},
    {"REPLACED", .path = "replaced", .is_number = true},
    {"RUNNING", .path = "running"},
    {0},
};

static const struct column limit_columns[] = {
    {"KIND", .path = "kind"},
    {"ACCOUNT", .path = "account"},
    {"SCOPE", .path = "region"},
    {"BUCKET", .path = "bucket"},
    {"UNIT", .path = "unit"},
    {"LIMIT", .path = "limit", .is_number = true, .missing = "unknown", .limit = "limit"},
    {"EXTERNAL", .path = "external", .is_number = true, .missing = "unknown"},
    {"BEFORE", .path = "reserved.before", .is_number = true},
    {"AFTER", .path = "reserved.after", .is_number = true},
    {"SETTLED", .path = "reserved.settled", .is_number = true},
    {"AGE", .path = "age", .is_number = true},
    {0},
};

static void print_tables(struct arena *arena, const json_t *preview)
{
    json_t *zones = json_build(arena, "[]");
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach(json_at(preview, "changes"), index, item) {
        size_t position = 0;
        json_t *zone = NULL;
        json_array_foreach(json_at(item, "zones"), position, zone) {
            json_t *row = json_copy(item);
            json_object_update(row, zone);
            json_array_append_new(zones, row);
        }
    }
    json_array_foreach(json_at(preview, "quota"), index, item) {
        balance_add_ages(arena, item);
        json_object_update(item, json_build(arena, "{sO* sO* sO*}", "account",
                                            json_at(item, "globalAccount"), "region",
                                            json_at(item, "subaccount"), "bucket",
                                            json_at(item, "model")));
    }
    if (json_array_size(zones) > 0) {
        putchar('\n');
        table_print(arena, zone_columns, zones);
        putchar('\n');
        table_print(arena, limit_columns, json_at(preview, "quota"));
    }
}

static void print_price(struct arena *arena, const char *indent, const json_t *price)
{
    if (!json_is_object(price))
        return;
    printf("%s%s hours cost %s to %s CU, a change of %s to %s.\n", indent,
           table_cell(arena, price, "hours"), table_cell(arena, price, "min.cu"),
           table_cell(arena, price, "max.cu"), table_cell(arena, price, "change.min.cu"),
           table_cell(arena, price, "change.max.cu"));
}

static void print_preview(struct arena *arena, const json_t *preview)
{
    printf("The order would be %s.\n", json_bool_at(preview, "ok", false) ? "accepted" : "refused");
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach(json_at(preview, "problems"), index, item)
        printf("- %s\n", table_cell(arena, item, "message"));
    if (json_string_at(preview, "waitsFor"))
        printf("The operation %s must end first.\n", table_cell(arena, preview, "waitsFor"));
    json_array_foreach(json_at(preview, "notes"), index, item)
        printf("Note: %s\n", printable(arena, text_or(json_string_value(item), "")));
    json_array_foreach(json_at(preview, "changes"), index, item) {
        if (json_array_size(json_at(item, "reasons")) > 0)
            printf("The nodes of pool %s would be replaced, for a change of %s.\n",
                   table_cell(arena, item, "pool"), table_cell(arena, item, "reasons"));
    }
    print_tables(arena, preview);
    string_list unchecked = json_strings_at(arena, preview, "unchecked");
    if (unchecked.count > 0)
        puts("\nNot checked, so the order may still fail:");
    FOR_EACH(sentence, &unchecked)
        printf("- %s\n", printable(arena, *sentence));
    print_price(arena, "\n", json_at(preview, "price"));
    json_array_foreach(json_at(preview, "alternatives"), index, item) {
        printf("\nYou can %s.\n", table_cell(arena, item, "summary"));
        print_price(arena, "  ", json_at(item, "price"));
        printf("  %s\n", printable(arena, json_text(arena, json_at(item, "parameters"))));
    }
}

static json_t *build_request(struct arena *arena, const struct settings *settings,
                             json_t *parameters)
{
    json_object_update(parameters, json_build(arena, "{ss*}", "name", settings->name));
    if (!settings->instance)
        json_object_update_missing(parameters, json_build(arena, "{ss}", "name", "preview"));
    const char *version = settings->maintenance_version;
    return json_build(arena, "{ss* ss* ss* s{ss* ss*} sO* sO}", "plan_id", settings->plan,
                      "instanceId", settings->instance, "platformRegion", settings->platform_region,
                      "context", "globalaccount_id", settings->global_account, "subaccount_id",
                      settings->subaccount, "maintenance_info",
                      version ? json_build(arena, "{ss}", "version", version) : NULL, "parameters",
                      parameters);
}

static enum status run(void *values, const string_list *pools, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    if (!settings->instance && !(settings->plan && settings->global_account))
        return command_mistake(err,
                               "Give --plan and --global-account, or --instance for an update.");
    json_t *parameters = NULL;
    if (order_flags_parameters(arena, &settings->order, pools, &parameters, err) != ST_OK)
        return command_misused(err);

    json_t *preview = NULL;
    TRY(client_call(&settings->client, "POST", "/previews",
                    build_request(arena, settings, parameters), &preview, err));
    if (!client_print_json(&settings->client, preview))
        print_preview(arena, preview);
    return json_bool_at(preview, "ok", false) ? ST_OK : command_fail_quietly(err);
}

int preview_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena};
    return command_run(arena, &command, argc, argv, &settings, run);
}
