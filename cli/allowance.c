#include <stdio.h>

#include "cli/shared/client.h"
#include "cli/shared/counts.h"

enum {
    ARGUMENT_VERB,
    ARGUMENT_ACCOUNT,
    ARGUMENT_GPUS,
    ARGUMENTS_OF_SET
};

struct settings {
    struct client client;
    const char *by_model;
    const char *by_subaccount;
};

static const struct setting table[] = {
    {"by-model", SETTING_TEXT, offsetof(struct settings, by_model),
     .help = "with set: limits for GPU models, as in T4=8,L4=2; T4=none drops one, none all"},
    {"by-subaccount", SETTING_TEXT, offsetof(struct settings, by_subaccount),
     .help = "with set: limits for subaccounts, as ID=GPUS,ID=none, or none"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column columns[] = {
    {"GLOBAL ACCOUNT", .path = "globalAccount"},
    {"PART", .path = "part", .missing = "all"},
    {"GPUS", .path = "gpus", .is_number = true},
    {"RESERVED", .path = "reserved", .is_number = true},
    {"FREE", .path = "free", .is_number = true},
    {"USES DEFAULT", .path = "usesDefault"},
    {0},
};

/* A part has no more free than the whole. */
static void add_parts(struct arena *arena, json_t *rows, const json_t *allowance, const char *kind,
                      json_t *limits, const json_t *reservations)
{
    const char *name = NULL;
    json_t *limit = NULL;
    json_object_foreach(limits, name, limit) {
        json_int_t reserved = json_integer_value(json_object_get(reservations, name));
        json_int_t room = json_integer_value(limit) - reserved;
        json_int_t whole = json_int_at(allowance, "free", 0);
        room = room < whole ? room : whole;
        json_array_append(rows, json_build(arena, "{sO* ss sO sI sI}", "globalAccount",
                                           json_at(allowance, "globalAccount"), "part",
                                           arena_printf(arena, "%s %s", kind, name), "gpus", limit,
                                           "reserved", reserved, "free", room > 0 ? room : 0));
    }
}

static void print_allowances(struct arena *arena, const json_t *allowances)
{
    json_t *rows = json_build(arena, "[]");
    FOR_EACH_ITEM(allowance, allowances) {
        json_array_append(rows, allowance);
        add_parts(arena, rows, allowance, "model", json_at(allowance, "byModel"),
                  json_at(allowance, "reservedByModel"));
        add_parts(arena, rows, allowance, "subaccount", json_at(allowance, "bySubaccount"),
                  json_at(allowance, "reservedBySubaccount"));
    }
    if (json_array_size(rows) > 0)
        table_print(arena, columns, rows);
    else
        puts("Nobody may order GPUs yet. Start with gpu-broker allowance set default GPUS.");
}

static enum status list_allowances(struct client *client, struct error *err)
{
    json_t *list = NULL;
    TRY(client_list(client, "/allowances", &list, err));
    if (!client_print_json(client, list))
        print_allowances(client->arena, json_at(list, "items"));
    return ST_OK;
}

static enum status read_parts(struct arena *arena, const char *flag, const char *text,
                              json_t *limits, const char *field, struct error *err)
{
    if (!text)
        return ST_OK;
    json_t *parts = text_equal(text, "none") ? json_null() : json_build(arena, "{}");
    json_object_set(limits, field, parts);
    return json_is_null(parts) ? ST_OK : counts_read(arena, flag, text, COUNTS_OR_NONE, parts, err);
}

static enum status read_limits(const struct settings *settings, const string_list *arguments,
                               json_t **limits, struct error *err)
{
    struct arena *arena = settings->client.arena;
    bool has_total = arguments->count == ARGUMENTS_OF_SET;
    bool parts_alone =
        arguments->count == ARGUMENT_GPUS && (settings->by_model || settings->by_subaccount);
    if (!(has_total || parts_alone) || !text_equal(arguments->items[ARGUMENT_VERB], "set"))
        return error_set(err, ST_INVALID,
                         "Write \"allowance list\" or \"allowance set GLOBAL_ACCOUNT GPUS\". "
                         "--by-model and --by-subaccount are only for set.");
    int64_t gpus = 0;
    if (has_total && (!text_to_int(arguments->items[ARGUMENT_GPUS], &gpus) || gpus < 0))
        return error_set(err, ST_INVALID, "GPUS must be a whole number from 0 up, not \"%s\".",
                         arguments->items[ARGUMENT_GPUS]);
    *limits = json_build(arena, "{so*}", "gpus", has_total ? json_integer(gpus) : NULL);
    TRY(read_parts(arena, "--by-model", settings->by_model, *limits, "byModel", err));
    return read_parts(arena, "--by-subaccount", settings->by_subaccount, *limits, "bySubaccount",
                      err);
}

static enum status set_allowance(struct client *client, const char *account, const json_t *limits,
                                 struct error *err)
{
    struct arena *arena = client->arena;
    const char *path = arena_printf(arena, "/allowances/%s", url_encode(arena, account));
    json_t *allowance = NULL;
    TRY(client_call(client, "PATCH", path, limits, &allowance, err));
    if (!client_print_json(client, allowance))
        print_allowances(arena, json_build(arena, "[O]", allowance));
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    if (arguments_ask_for_list(arguments) && !settings->by_model && !settings->by_subaccount)
        return list_allowances(&settings->client, err);

    json_t *limits = NULL;
    if (read_limits(settings, arguments, &limits, err) != ST_OK)
        return command_misused(err);
    return set_allowance(&settings->client, arguments->items[ARGUMENT_ACCOUNT], limits, err);
}

const struct command allowance_command = {
    .line.usage = "gpu-broker allowance [list | set GLOBAL_ACCOUNT [GPUS]] [flags]",
    .line.summary =
        "Lists how many GPUs global accounts may order, or changes the limits that it names.\n"
        "The account \"default\" serves all that have none of their own.",
    .line.settings = table,
    .line.max_arguments = ARGUMENTS_OF_SET,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
