#include <stdio.h>
#include <unistd.h>

#include "cli/shared/client.h"
#include "cli/shared/operation_text.h"

#define POLL_SECONDS 1

struct settings {
    struct client client;
    bool wait;
    const char *reason;
};

static const struct setting table[] = {
    {"instance", SETTING_TEXT, .field = "instanceId", .help = "list only this instance's"},
    {"state", SETTING_TEXT, .field = "state", .help = "list only this state",
     .choices = "queued|running|reverting|succeeded|failed|cancelled"},
    {"kind", SETTING_TEXT, .field = "kind", .help = "list only this kind",
     .choices = "provision|update|deprovision"},
    {"stuck", SETTING_BOOL, .field = "stuck",
     .help = "list only those held up by an error, or in one step for 30 minutes"},
    {"limit", SETTING_INT, .field = "limit", .help = "list this many instead of the newest 100",
     .min = 1, .max = 5000},
    {"wait", SETTING_BOOL, offsetof(struct settings, wait),
     .help = "with show, retry or abort: follow the operation to its end"},
    {"reason", SETTING_TEXT, offsetof(struct settings, reason),
     .help = "with retry or abort: why, for the timeline"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column columns[] = {
    {"ID", .path = "id"},       {"INSTANCE", .path = "instanceId"}, {"KIND", .path = "kind"},
    {"STATE", .path = "state"}, {"STEP", .path = "step"},           {"SINCE", .path = "since"},
    {"CAUSE", .path = "cause"}, {"WHO ACTS", .path = "whoActs"},    {0},
};

static enum status list_operations(struct client *client, struct error *err)
{
    json_t *list = NULL;
    TRY(client_call(client, "GET", client_query(client, "/operations"), NULL, &list, err));
    client_print_list(client, columns, list, "No operation matches.");
    if (json_string_at(list, "next"))
        fputs("There are older ones. Raise --limit, or narrow the list.\n", stderr);
    return ST_OK;
}

static const char *path_of(struct arena *arena, const char *id)
{
    return arena_printf(arena, "/operations/%s", url_encode(arena, text_or(id, "")));
}

/* Progress goes to standard error, a line for each change. */
static enum status follow_operation(struct client *client, json_t **operation, struct error *err)
{
    const char *path = path_of(client->arena, json_string_at(*operation, "id"));
    const char *shown = NULL;
    while (!json_string_at(*operation, "finishedAt")) {
        const char *progress = operation_progress(client->arena, *operation);
        if (!text_equal(progress, shown))
            fprintf(stderr, "%s\n", progress);
        shown = progress;
        sleep(POLL_SECONDS);
        TRY(client_call(client, "GET", path, NULL, operation, err));
    }
    return ST_OK;
}

static enum status send_verb(struct settings *settings, const char *verb, const char *id,
                             struct error *err)
{
    struct client *client = &settings->client;
    const char *path = path_of(client->arena, id);
    json_t *operation = NULL;
    if (text_equal(verb, "show"))
        TRY(client_call(client, "GET", path, NULL, &operation, err));
    else
        TRY(client_call(client, "POST", arena_printf(client->arena, "%s/%s", path, verb),
                        json_build(client->arena, "{ss*}", "reason", settings->reason), &operation,
                        err));
    if (settings->wait)
        TRY(follow_operation(client, &operation, err));
    if (!client_print_json(client, operation))
        operation_explain(client->arena, operation);

    bool expects_success = settings->wait && !text_equal(verb, "abort");
    if (expects_success && !text_equal(json_string_at(operation, "state"), "succeeded"))
        return error_set(err, ST_UNPROCESSABLE, "The operation did not succeed.");
    return ST_OK;
}

static enum status check_usage(const struct settings *settings, const char *verb, size_t count,
                               struct error *err)
{
    if (settings->reason && !text_equal(verb, "retry") && !text_equal(verb, "abort"))
        return error_set(err, ST_INVALID, "--reason is only for retry and abort.");
    if (text_equal(verb, "list") && count <= 1)
        return settings->wait ? error_set(err, ST_INVALID, "--wait is not for listing.") : ST_OK;
    if (count != 2 ||
        !(text_equal(verb, "show") || text_equal(verb, "retry") || text_equal(verb, "abort")))
        return error_set(err, ST_INVALID,
                         "Write \"operation list\", or show, retry or abort and an ID.");
    if (json_object_size(settings->client.fields) > 0)
        return error_set(err, ST_INVALID,
                         "--instance, --state, --kind, --stuck and --limit are only for listing.");
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    const char *verb = arguments->count > 0 ? arguments->items[0] : "list";
    if (check_usage(settings, verb, arguments->count, err) != ST_OK)
        return command_misused(err);
    return arguments->count == 2 ? send_verb(settings, verb, arguments->items[1], err)
                                 : list_operations(&settings->client, err);
}

const struct command operation_command = {
    .line.usage = "gpu-broker operation [list | show ID | retry ID | abort ID] [flags]",
    .line.summary =
        "Lists operations, explains one, retries a failed one or aborts an unfinished one.",
    .line.settings = table,
    .line.max_arguments = 2,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
