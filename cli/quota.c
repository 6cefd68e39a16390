#include "broker/order/ledger.h"
#include "cli/shared/client.h"
#include "cli/shared/quota_text.h"

enum {
    ARGUMENT_VERB,
    ARGUMENT_ACCOUNT,
    ARGUMENT_REGION,
    ARGUMENT_BUCKET,
    ARGUMENT_LIMIT,
    ARGUMENTS_OF_SET
};

struct settings {
    struct client client;
    bool all;
    const char *overcommit;
};

static const struct setting table[] = {
    {"account", SETTING_TEXT, .field = "account", .help = "list only this cloud account"},
    {"region", SETTING_TEXT, .field = "region", .help = "list only this region"},
    {"all", SETTING_BOOL, offsetof(struct settings, all), .help = "list unused buckets too"},
    {"overcommit", SETTING_TEXT, offsetof(struct settings, overcommit),
     .help = "with set: a ratio such as 1.5, or 1 for none; LIMIT may then be left out"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static enum status list_quotas(struct settings *settings, struct error *err)
{
    struct client *client = &settings->client;
    json_t *list = NULL;
    TRY(client_list(client, client_query(client, "/quotas"), &list, err));
    if (!client_print_json(client, list))
        quota_print(client->arena, json_at(list, "items"),
                    settings->all || json_at(client->fields, "region"));
    return ST_OK;
}

static enum status read_change(const struct settings *settings, const string_list *arguments,
                               json_t **change, struct error *err)
{
    bool has_limit = arguments->count == ARGUMENTS_OF_SET;
    bool ratio_alone = arguments->count == ARGUMENT_LIMIT && settings->overcommit;
    if (!(has_limit || ratio_alone) || !text_equal(arguments->items[ARGUMENT_VERB], "set"))
        return error_set(err, ST_INVALID,
                         "Write \"quota list\" or \"quota set ACCOUNT REGION BUCKET LIMIT\".");
    if (json_object_size(settings->client.fields) > 0 || settings->all)
        return error_set(err, ST_INVALID, "--account, --region and --all are only for listing.");
    *change = json_build(settings->client.arena, "{ss*}", "overcommit", settings->overcommit);
    if (!has_limit)
        return ST_OK;
    const char *text = arguments->items[ARGUMENT_LIMIT];
    int64_t limit = LIMIT_BOUNDLESS;
    if (!text_equal(text, "unlimited") && (!text_to_int(text, &limit) || limit < 0))
        return error_set(err, ST_INVALID,
                         "LIMIT must be a whole number from 0 up, or unlimited, not \"%s\".", text);
    json_object_set_new(*change, "limit", json_integer(limit));
    return ST_OK;
}

static enum status set_quota(struct client *client, const string_list *arguments,
                             const json_t *change, struct error *err)
{
    struct arena *arena = client->arena;
    const char *path = "/quotas";
    for (size_t i = ARGUMENT_ACCOUNT; i <= ARGUMENT_BUCKET; i++)
        path = arena_printf(arena, "%s/%s", path, url_encode(arena, arguments->items[i]));
    json_t *quota = NULL;
    TRY(client_call(client, "PUT", path, change, &quota, err));
    if (!client_print_json(client, quota))
        quota_print(arena, json_build(arena, "[O]", quota), true);
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    if (arguments_ask_for_list(arguments))
        return settings->overcommit ? command_mistake(err, "--overcommit is only for set.")
                                    : list_quotas(settings, err);

    json_t *change = NULL;
    if (read_change(settings, arguments, &change, err) != ST_OK)
        return command_misused(err);
    return set_quota(&settings->client, arguments, change, err);
}

const struct command quota_command = {
    .line.usage = "gpu-broker quota [list | set ACCOUNT REGION BUCKET LIMIT] [flags]",
    .line.summary = "Lists cloud quotas and how much of them is held, or sets a limit.",
    .line.settings = table,
    .line.max_arguments = ARGUMENTS_OF_SET,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
