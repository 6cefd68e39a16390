#include <stdio.h>
#include <string.h>

#include "cli/shared/client.h"

static const struct setting table[] = {
    {"acknowledge-gaps", SETTING_BOOL, .field = "acknowledgeGaps",
     .help = "with close: accept the month's gaps"},
    {"acknowledge-unpriced", SETTING_BOOL, .field = "acknowledgeUnpriced",
     .help = "with close: accept the month's unpriced usage"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column period_columns[] = {
    {"PERIOD", .path = "period"},
    {"STATE", .path = "state"},
    {"GPU-HOURS", .path = "total.gpuHours", .is_number = true},
    {"CU", .path = "total.cu", .is_number = true},
    {"PROVISIONAL CU", .path = "provisional.cu", .is_number = true},
    {"AMOUNT", .path = "money", .is_number = true},
    {"GAPS", .path = "gapCount", .is_number = true},
    {"UNPRICED TYPES", .path = "unpricedCount", .is_number = true},
    {0},
};

static const struct column gap_columns[] = {
    {"GAP", .path = "kind"},  {"INSTANCE", .path = "instanceId"}, {"POOL", .path = "pool"},
    {"NODE", .path = "node"}, {"VOLUME", .path = "volume"},       {"FROM", .path = "start"},
    {"TO", .path = "end"},    {"BLOCKING", .path = "blocking"},   {0},
};

static const struct column unpriced_columns[] = {
    {"UNPRICED TYPE", .path = "machineType", .missing = "unknown"},
    {"REGION", .path = "region"},
    {"USED IN", .path = "usedIn"},
    {"NODE-HOURS", .path = "nodeHours", .is_number = true},
    {0},
};

static void print_periods(struct arena *arena, const json_t *periods)
{
    FOR_EACH_ITEM(period, periods) {
        string_list money = {0};
        const char *currency = NULL;
        json_t *amount = NULL;
        json_object_foreach(json_at(period, "amounts"), currency, amount)
            strings_add(
                arena, &money,
                arena_printf(arena, "%s %s", text_or(json_string_value(amount), ""), currency));
        json_object_update(
            period,
            json_build(arena, "{ss* sI sI}", "money",
                       money.count ? strings_join(arena, &money, " + ") : NULL, "gapCount",
                       (json_int_t)json_array_size(json_at(period, "gaps")), "unpricedCount",
                       (json_int_t)json_array_size(json_at(period, "unpriced"))));
    }
    table_print(arena, period_columns, periods);
}

static enum status list_periods(struct client *client, struct error *err)
{
    json_t *list = NULL;

    TRY(client_list(client, "/periods", &list, err));
    if (!client_print_json(client, list))
        print_periods(client->arena, json_at(list, "items"));
    return ST_OK;
}

static enum status list_gaps(struct client *client, const char *name, struct error *err)
{
    struct arena *arena = client->arena;
    json_t *list = NULL;

    TRY(client_list(client, arena_printf(arena, "/periods/%s/gaps", url_encode(arena, name)), &list,
                    err));
    if (!client_print_json(client, list))
        table_print(arena, gap_columns, json_at(list, "items"));
    return ST_OK;
}

/* Closes the month if there is a `closing` to send. */
static enum status show_period(struct client *client, const char *name, const json_t *closing,
                               struct error *err)
{
    struct arena *arena = client->arena;
    const char *path =
        arena_printf(arena, "/periods/%s%s", url_encode(arena, name), closing ? "/close" : "");
    json_t *period = NULL;

    enum status status = client_call(client, closing ? "POST" : "GET", path, closing, &period, err);
    if (status != ST_OK && strstr(err->description, "acknowledgeGaps"))
        return error_set(
            err, status, "%s Here that is --acknowledge-gaps%s.", err->description,
            strstr(err->description, "acknowledgeUnpriced") ? " and --acknowledge-unpriced" : "");
    if (status != ST_OK && strstr(err->description, "acknowledgeUnpriced"))
        return error_set(err, status, "%s Here that is --acknowledge-unpriced.", err->description);
    TRY(status);
    if (client_print_json(client, period))
        return ST_OK;
    print_periods(arena, json_build(arena, "[O]", period));
    table_print_section(arena, gap_columns, json_at(period, "gaps"));
    table_print_section(arena, unpriced_columns, json_at(period, "unpriced"));
    if (json_string_at(period, "checksum"))
        print_cells(period, "\nClosed at {closedAt} by {closedBy}.\nChecksum: {checksum}\n");
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct client *client = values;
    const char *name = arguments->count > 1 ? arguments->items[1] : NULL;
    if (name && text_equal(arguments->items[0], "close"))
        return show_period(client, name, client->fields, err);
    bool acknowledges = json_object_size(client->fields) > 0;
    if (!acknowledges && name && text_equal(arguments->items[0], "show"))
        return show_period(client, name, NULL, err);
    if (!acknowledges && name && text_equal(arguments->items[0], "gaps"))
        return list_gaps(client, name, err);
    if (!acknowledges && arguments_ask_for_list(arguments))
        return list_periods(client, err);
    return command_mistake(
        err, "Write \"period list\", \"period show YYYY-MM\" or \"period close YYYY-MM\". "
             "--acknowledge-gaps and --acknowledge-unpriced are only for close.");
}

const struct command period_command = {
    .line.usage = "gpu-broker period [list | show YYYY-MM | gaps YYYY-MM | close YYYY-MM] [flags]",
    .line.summary =
        "Lists billing months, shows one with its gaps and unpriced usage, or closes it.\n"
        "Closing cannot be undone. gaps lists also those that block no close.",
    .line.settings = table,
    .line.max_arguments = 2,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
