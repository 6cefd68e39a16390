#include <stdio.h>
#include <unistd.h>

#include "broker/grants/rules/queues.h"
#include "cli/shared/client.h"
#include "cli/shared/grant_flags.h"
#include "common/text/decimal.h"

#define POLL_MICROSECONDS 300000

enum {
    ARGUMENT_VERB,
    ARGUMENT_INSTANCE,
    ARGUMENT_NAMESPACE,
    MOST_ARGUMENTS
};

struct settings {
    struct client client;
    struct grant_flags flags;
    bool wait;
    millis timeout;
};

#define FLAG(name, field, ...)                                                                     \
    {                                                                                              \
        name, SETTING_TEXT, offsetof(struct settings, flags.field), __VA_ARGS__                    \
    }

static const struct setting table[] = {
    FLAG("gpus", gpus, .help = "with set: how many whole GPUs at once"),
    FLAG("resources", resources, .help = "with set: slices, as in nvidia.com/gpu.shared=4"),
    FLAG("users", users, .help = "with set: only these users, joined by commas"),
    FLAG("groups", groups, .help = "with set: only these groups, joined by commas"),
    FLAG("gpu-hours", gpu_hours, .help = "with set: the budget; with top-up: how much more"),
    FLAG("expires", expires, .help = "with set or top-up: the end, as a UTC date or RFC 3339"),
    FLAG("on-limit", on_limit,
         .help = "with set: what the end or the budget does; evict for a new grant",
         .choices = "warn|freeze|evict"),
    FLAG("grace-hours", grace, .help = "with set: from the limit to the eviction"),
    FLAG("drop", drop, .help = "with set: terms to take away, as in gpu-hours,expires,users"),
    {"queue", SETTING_BOOL, offsetof(struct settings, flags.queue),
     .help = "with set: give batch jobs a queue in Kueue"},
    FLAG("interactive", interactive,
         .help = "with --queue: GPUs, or RESOURCE=N, that jobs leave free"),
    FLAG("borrow", borrow, .help = "with --queue: GPUs, or RESOURCE=N, that jobs may borrow"),
    FLAG("pools", queue_pools, .help = "with --queue: only these pools, joined by commas"),
    {"wait", SETTING_BOOL, offsetof(struct settings, wait),
     .help = "return when the cluster has carried it out"},
    {"timeout", SETTING_SECONDS, offsetof(struct settings, timeout), .fallback = "300",
     .help = "the seconds after which --wait gives up"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column columns[] = {
    {"NAMESPACE", .path = "namespace"},
    {"STATE", .path = "state"},
    {"RESOURCES", .path = "counts"},
    {"FOR", .path = "holders", .missing = "all members"},
    {"USED HOURS", .path = "usedGpuHours", .is_number = true},
    {"BUDGET", .path = "gpuHours", .is_number = true},
    {"ENDS", .path = "expiresAt"},
    {"ON LIMIT", .path = "action"},
    {"DECIDED BY", .path = "decidedBy"},
    {0},
};

static json_t *row_of(struct arena *arena, json_t *grant)
{
    json_t *row = arena_json(arena, json_copy(grant));
    string_list counts = {0};
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(json_at(grant, "resources"), name, count)
        strings_add(arena, &counts,
                    arena_printf(arena, "%s=%lld", name, json_integer_value(count)));
    json_object_set_new(row, "counts", json_from_strings(&counts));
    string_list holders = json_strings_at(arena, grant, "users");
    string_list groups = json_strings_at(arena, grant, "groups");
    FOR_EACH(group, &groups)
        strings_add(arena, &holders, arena_printf(arena, "group:%s", *group));
    if (holders.count > 0)
        json_object_set_new(row, "holders", json_from_strings(&holders));
    const char *action = table_cell(arena, grant, "onLimit");
    micros grace = json_int_at(grant, "graceSeconds", 0) * MICROS_PER_UNIT / (HOUR / SECOND);
    json_object_set_new(
        row, "action",
        json_string(text_equal(action, "evict")
                        ? arena_printf(arena, "evict after %s h", decimal_format(arena, grace))
                        : action));
    return row;
}

static void print_grants(struct arena *arena, const json_t *grants)
{
    json_t *rows = json_build(arena, "[]");
    FOR_EACH_ITEM(grant, grants)
        json_array_append(rows, row_of(arena, grant));
    table_print(arena, columns, rows);
    FOR_EACH_ITEM(grant, grants) {
        if (json_string_at(grant, "reason"))
            print_cells(grant, "{namespace}: {reason}\n");
        if (json_string_at(grant, "queueStatus.state"))
            printf("%s: queue %s. %s\n", table_cell(arena, grant, "namespace"),
                   table_cell(arena, grant, "queueStatus.state"),
                   json_string_at(grant, "queueStatus.reason")
                       ? table_cell(arena, grant, "queueStatus.reason")
                       : "Jobs join it with the label kueue.x-k8s.io/queue-name=" LOCAL_QUEUE_NAME
                         ".");
    }
}

static bool is_settled(const json_t *grant)
{
    const char *state = json_string_at(grant, "state");
    return !text_equal(state, "pending") && !text_equal(state, "revoking");
}

/* Leaves *grant NULL when it is gone. */
static enum status await_cluster(struct settings *settings, const char *path, json_t **grant,
                                 struct error *err)
{
    struct arena *arena = settings->client.arena;
    millis deadline = clock_monotonic() + settings->timeout;
    const char *told = json_string_at(*grant, "reason");
    while (!is_settled(*grant)) {
        const char *reason = table_cell(arena, *grant, "reason");
        if (clock_monotonic() >= deadline)
            return error_set(err, ST_UNAVAILABLE, "The grant is stored, but still %s. %s",
                             table_cell(arena, *grant, "state"), reason);
        if (!text_equal(reason, told))
            fprintf(stderr, "%s\n", reason);
        told = reason;
        bool is_going = text_equal(json_string_at(*grant, "state"), "revoking");
        usleep(POLL_MICROSECONDS);
        enum status status = client_call(&settings->client, "GET", path, NULL, grant, err);
        if (status == ST_NOT_FOUND && is_going) {
            *grant = NULL;
            return ST_OK;
        }
        TRY(status);
    }
    return ST_OK;
}

static enum status show_outcome(struct settings *settings, const char *path, json_t *grant,
                                struct error *err)
{
    struct client *client = &settings->client;
    if (settings->wait)
        TRY(await_cluster(settings, path, &grant, err));
    if (client_print_json(client, grant ? grant : json_build(client->arena, "{}")))
        return ST_OK;
    if (grant)
        print_grants(client->arena, json_build(client->arena, "[O]", grant));
    else
        puts("The grant is revoked.");
    return ST_OK;
}

static enum status list_grants(struct client *client, const char *path, struct error *err)
{
    json_t *list = NULL;
    TRY(client_list(client, path, &list, err));
    if (client_print_json(client, list))
        return ST_OK;
    if (json_array_size(json_at(list, "items")) > 0)
        print_grants(client->arena, json_at(list, "items"));
    else
        puts("No namespace has a grant. Make one with gpu-broker grant set.");
    return ST_OK;
}

/* The condition keeps it from undoing what someone else has just decided. `*grant` is what was
 * read, or NULL. */
static enum status put_terms(struct client *client, const char *path, const json_t *terms,
                             json_t **grant, struct error *err)
{
    const char *headers[] = {*grant ? arena_printf(client->arena, "If-Match: \"%lld\"",
                                                   (long long)json_int_at(*grant, "revision", 0))
                                    : "If-None-Match: *",
                             NULL};
    return client_call_with(client, "PUT", path, headers, terms, grant, err);
}

static enum status set_terms(struct settings *settings, const char *path, const json_t *changes,
                             json_t **grant, struct error *err)
{
    struct client *client = &settings->client;
    json_t *terms = NULL;
    enum status status = client_call(client, "GET", path, NULL, grant, err);
    TRY(error_ignore(status, ST_NOT_FOUND, err));
    if (status != ST_OK || text_equal(json_string_at(*grant, "state"), "revoking"))
        *grant = NULL;
    if (json_at(changes, "queue") && !settings->flags.queue &&
        !json_is_object(json_at(*grant, "queue")))
        status = error_set(err, ST_INVALID, "--interactive, --borrow and --pools need --queue.");
    else
        status = grant_changed(client->arena, *grant, changes, settings->flags.drop, &terms, err);
    return status == ST_OK ? put_terms(client, path, terms, grant, err) : command_misused(err);
}

static enum status top_up(struct client *client, const char *path, const json_t *addition,
                          json_t **grant, struct error *err)
{
    json_t *terms = NULL;
    TRY(client_call(client, "GET", path, NULL, grant, err));
    TRY(grant_topped_up(client->arena, *grant, addition, &terms, err));
    return put_terms(client, path, terms, grant, err);
}

static enum status run_verb(struct settings *settings, const string_list *arguments,
                            const json_t *terms, struct error *err)
{
    struct client *client = &settings->client;
    struct arena *arena = client->arena;
    const char *verb = arguments->items[ARGUMENT_VERB];
    const char *path = arena_printf(arena, "/instances/%s/grants",
                                    url_encode(arena, arguments->items[ARGUMENT_INSTANCE]));
    if (text_equal(verb, "list"))
        return list_grants(client, path, err);
    path =
        arena_printf(arena, "%s/%s", path, url_encode(arena, arguments->items[ARGUMENT_NAMESPACE]));
    json_t *grant = NULL;
    if (text_equal(verb, "top-up"))
        TRY(top_up(client, path, terms, &grant, err));
    else if (text_equal(verb, "set"))
        TRY(set_terms(settings, path, terms, &grant, err));
    else
        TRY(client_call(client, text_equal(verb, "show") ? "GET" : "DELETE", path, NULL, &grant,
                        err));
    return show_outcome(settings, path, grant, err);
}

static enum status check_arguments(const struct settings *settings, const string_list *arguments,
                                   struct error *err)
{
    string_list verbs = strings_split(err->arena, "set,show,top-up,revoke", ',');
    if (arguments->count == MOST_ARGUMENTS &&
        strings_contain(&verbs, arguments->items[ARGUMENT_VERB]))
        return ST_OK;
    if (arguments->count == ARGUMENT_NAMESPACE &&
        text_equal(arguments->items[ARGUMENT_VERB], "list"))
        return settings->wait ? error_set(err, ST_INVALID, "--wait is not for list.") : ST_OK;
    return error_set(err, ST_INVALID,
                     "Write \"grant list INSTANCE\", or set, show, top-up or revoke with INSTANCE "
                     "and NAMESPACE.");
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    json_t *terms = NULL;
    if (check_arguments(settings, arguments, err) != ST_OK ||
        grant_flags_read(err->arena, arguments->items[ARGUMENT_VERB], &settings->flags, &terms,
                         err) != ST_OK)
        return command_misused(err);
    return run_verb(settings, arguments, terms, err);
}

const struct command grant_command = {
    .line.usage =
        "gpu-broker grant (list INSTANCE | set|show|top-up|revoke INSTANCE NAMESPACE) [flags]",
    .line.summary =
        "Decides which namespaces may use GPUs. set makes a grant, or changes the terms that\n"
        "it names; top-up adds hours or moves the end; revoke evicts the GPU pods.",
    .line.settings = table,
    .line.max_arguments = MOST_ARGUMENTS,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
