#include <stdio.h>

#include "cli/shared/balance_text.h"
#include "cli/shared/client.h"
#include "cli/shared/order_flags.h"

struct settings {
    struct client client;
    struct order_flags order;
    const char *name;
};

static const struct setting table[] = {
    {"plan", SETTING_TEXT, .field = "plan_id", .help = "a plan's name or id"},
    {"instance", SETTING_TEXT, .field = "instanceId", .help = "preview an update of this instance"},
    {"global-account", SETTING_TEXT, .field = "context.globalaccount_id",
     .help = "whose order it is"},
    {"subaccount", SETTING_TEXT, .field = "context.subaccount_id", .help = "its subaccount"},
    {"platform-region", SETTING_TEXT, .field = "platformRegion",
     .help = "where a new runtime is ordered from"},
    {"name", SETTING_TEXT, offsetof(struct settings, name),
     .help = "the runtime's name, on which the zone of a one-zone pool depends"},
    {"maintenance-version", SETTING_TEXT, .field = "maintenance_info.version",
     .help = "upgrade to this maintenance_info version"},
    ORDER_SETTINGS(struct settings, "the cloud region"),
    CLIENT_SETTINGS("table|json"),
    {0},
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
    FOR_EACH_ITEM(item, json_at(preview, "changes")) {
        FOR_EACH_ITEM(zone, json_at(item, "zones")) {
            json_t *row = json_copy(item);
            json_object_update(row, zone);
            json_array_append_new(zones, row);
        }
    }
    FOR_EACH_ITEM(item, json_at(preview, "quota")) {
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

static void print_takeover(const json_t *takeover)
{
    if (!json_is_array(json_at(takeover, "nodes")))
        return;
    size_t listed = json_array_size(json_at(takeover, "workloads"));
    print_cells(takeover, "\nNodes that {parameter} would touch:");
    puts(json_array_size(json_at(takeover, "nodes")) > 0 ? "" : " none.");
    FOR_EACH_ITEM(node, json_at(takeover, "nodes"))
        print_cells(node, "- {name}, of pool {pool}\n");
    puts(listed > 0 ? "Workloads:" : "Workloads: none.");
    FOR_EACH_ITEM(workload, json_at(takeover, "workloads"))
        print_cells(workload, "- {kind} {namespace}/{name} {effect}\n");
    if ((int64_t)listed < json_int_at(takeover, "workloadCount", 0))
        print_cells(takeover, "- and more, {workloadCount} in all\n");
    if (json_string_at(takeover, "failure"))
        print_cells(takeover, "The update would fail, and change nothing. {failure}\n");
}

static void print_preview(struct arena *arena, const json_t *preview)
{
    printf("The order would be %s.\n", json_bool_at(preview, "ok", false) ? "accepted" : "refused");
    FOR_EACH_ITEM(item, json_at(preview, "problems"))
        print_cells(item, "- {message}\n");
    if (json_string_at(preview, "waitsFor"))
        print_cells(preview, "The operation {waitsFor} must end first.\n");
    FOR_EACH_ITEM(item, json_at(preview, "notes"))
        printf("Note: %s\n", printable(arena, text_or(json_string_value(item), "")));
    FOR_EACH_ITEM(item, json_at(preview, "changes")) {
        if (json_array_size(json_at(item, "reasons")) > 0)
            print_cells(item,
                        "The nodes of pool {pool} would be replaced, for a change of {reasons}.\n");
    }
    print_tables(arena, preview);
    print_takeover(json_at(preview, "takeover"));
    string_list unchecked = json_strings_at(arena, preview, "unchecked");
    if (unchecked.count > 0)
        puts("\nNot checked, so the order may still fail:");
    FOR_EACH(sentence, &unchecked)
        printf("- %s\n", printable(arena, *sentence));
    print_price(arena, "\n", json_at(preview, "price"));
    FOR_EACH_ITEM(item, json_at(preview, "alternatives")) {
        print_cells(item, "\nYou can {summary}.\n");
        print_price(arena, "  ", json_at(item, "price"));
        printf("  %s\n", printable(arena, json_text(arena, json_at(item, "parameters"))));
    }
}

static enum status run(void *values, const string_list *pools, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    json_t *request = settings->client.fields;
    bool is_new = !json_at(request, "instanceId");
    if (is_new && !(json_at(request, "plan_id") && json_at(request, "context.globalaccount_id")))
        return command_mistake(err,
                               "Give --plan and --global-account, or --instance for an update.");
    json_t *parameters = NULL;
    if (order_flags_parameters(arena, &settings->order, pools, &parameters, err) != ST_OK)
        return command_misused(err);
    json_object_update(parameters, json_build(arena, "{ss*}", "name", settings->name));
    if (is_new)
        json_object_update_missing(parameters, json_build(arena, "{ss}", "name", "preview"));
    json_object_set(request, "parameters", parameters);

    json_t *preview = NULL;
    TRY(client_call(&settings->client, "POST", "/previews", request, &preview, err));
    if (!client_print_json(&settings->client, preview))
        print_preview(arena, preview);
    bool passes =
        json_bool_at(preview, "ok", false) && !json_string_at(preview, "takeover.failure");
    return passes ? ST_OK : command_fail_quietly(err);
}

const struct command preview_command = {
    .line.usage =
        "gpu-broker preview (--plan PLAN --global-account ID | --instance ID) [flags] [POOL...]",
    .line.summary =
        "Shows what an order would do, and what would pass if it is refused (exit code 1).\n"
        "A POOL is [NAME=]TYPE:MIN:MAX, in one zone. Add :ha for three, or @ZONE,... to "
        "name them.\n"
        "In an update, the POOLs replace all additional pools.",
    .line.settings = table,
    .line.max_arguments = MOST_POOLS,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
