#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "broker/runtime/rules/keb_runtimes.h"
#include "cli/shared/client.h"
#include "common/file.h"
#include "common/formats/table.h"
#include "common/sync.h"
#include "common/threads.h"

#define MOST_SHOOTS 100000
/* Each adoption waits for Gardener several times. More would crowd out the broker's other work. */
#define AT_ONCE 4

struct settings {
    struct client client;
    bool all;
    const char *file;
    bool from_keb;
    bool dry_run;
};

static const struct setting table[] = {
    {"all", SETTING_BOOL, offsetof(struct settings, all),
     .help = "every Shoot that the broker does not manage, of --project or else of all projects"},
    {"file", SETTING_TEXT, offsetof(struct settings, file),
     .help = "a table with the column shoot, and any of project, globalAccount, subaccount, "
             "instanceId, plan and mode; - is standard input"},
    {"from-keb", SETTING_BOOL, offsetof(struct settings, from_keb),
     .help = "the arguments are files with KEB's answers to "
             "/runtimes?state=all&runtime_config=true; - is standard input"},
    {"mode", SETTING_TEXT, .field = "mode", .choices = "observed|managed",
     .help = "by default observed, which writes nothing; a Shoot that is adopted keeps its mode"},
    {"project", SETTING_TEXT, .field = "project", .help = "needed if there are several"},
    {"global-account", SETTING_TEXT, .field = "globalAccount",
     .help = "who pays; by default the Shoot's label account"},
    {"subaccount", SETTING_TEXT, .field = "subaccount",
     .help = "by default the Shoot's label subaccount"},
    {"instance-id", SETTING_TEXT, .field = "instanceId",
     .help = "for a single Shoot; by default its uid"},
    {"plan", SETTING_TEXT, .field = "plan", .help = "by default the first that fits the Shoot"},
    {"dry-run", SETTING_BOOL, offsetof(struct settings, dry_run),
     .help = "list every change and problem, and change nothing"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

/* Each source below adds bodies of POST /adoptions to `requests`. One that has `problems` is
 * reported with them, and not sent. */

static void add_named(const string_list *names, json_t *requests)
{
    FOR_EACH(name, names) {
        const char *slash = strchr(*name, '/');
        json_t *request = json_object();
        json_object_set_new(request, "shoot", json_string(slash ? slash + 1 : *name));
        if (slash)
            json_object_set_new(request, "project", json_stringn(*name, (size_t)(slash - *name)));
        json_array_append_new(requests, request);
    }
}

/* Or a project whose garden is away would pass for one without Shoots. */
static enum status add_stale_projects(struct client *client, const char *only, json_t *requests,
                                      struct error *err)
{
    json_t *projects = NULL;
    TRY(client_list(client, "/projects", &projects, err));
    FOR_EACH_ITEM(project, json_at(projects, "items")) {
        const char *name = json_string_at(project, "name");
        if (!json_bool_at(project, "current", false) && (!only || text_equal(only, name)))
            json_array_append_new(
                requests, json_pack("{ss* s[{ss ss ss}]}", "project", name, "problems", "code",
                                    "ProjectNotCurrent", "path", "project", "message",
                                    "The project's list is out of date, so it may have more "
                                    "Shoots. Run this again when gpu-broker discover succeeds."));
    }
    return ST_OK;
}

static enum status add_all(struct client *client, json_t *requests, struct error *err)
{
    const char *project = json_string_at(client->fields, "project");
    json_t *shoots = NULL;
    TRY(add_stale_projects(client, project, requests, err));
    TRY(client_list(client, path_with(client->arena, "/shoots", "project", project), &shoots, err));
    FOR_EACH_ITEM(shoot, json_at(shoots, "items")) {
        if (!text_equal(json_string_at(shoot, "mode"), "managed"))
            json_array_append_new(requests,
                                  json_pack("{sO* sO*}", "project", json_at(shoot, "project"),
                                            "shoot", json_at(shoot, "name")));
    }
    return ST_OK;
}

static enum status add_from_file(struct arena *arena, const char *path, json_t *requests,
                                 struct error *err)
{
    static const struct table_column columns[] = {
        {"shoot", "name", .required = true},
        {.key = "project"},
        {"globalAccount", .synonyms = "account"},
        {.key = "subaccount"},
        {.key = "instanceId"},
        {.key = "plan"},
        {.key = "mode"},
        {0},
    };
    static const struct table_layout layout = {.columns = columns};
    const char *text = NULL;
    struct table read = {0};
    TRY(file_read_text(arena, path, &text, err));
    if (table_read(arena, text, &(const struct table_layout *){&layout}, 1, &read, err) != ST_OK)
        return error_wrap(err, "%s", path);
    if (!read.layout)
        return error_set(err, ST_INVALID, "%s has no header with the column shoot.", path);
    /* With a misspelt heading, the Shoots' labels would say who pays. */
    if (read.other_headings.count > 0)
        return error_set(err, ST_INVALID,
                         "%s has the unknown column %s. Use shoot, project, globalAccount, "
                         "subaccount, instanceId, plan and mode.",
                         path, read.other_headings.items[0]);
    FOR_EACH(row, &read.rows) {
        json_t *request = json_object();
        const char *key = NULL;
        json_t *cell = NULL;
        json_object_foreach(row->cells, key, cell) {
            if (json_string_length(cell) > 0)
                json_object_set(request, key, cell);
        }
        json_array_append_new(requests, request);
    }
    return ST_OK;
}

static enum status add_from_keb(struct client *client, const string_list *paths, json_t *requests,
                                struct error *err)
{
    struct arena *arena = client->arena;
    if (json_at(client->fields, "globalAccount") || json_at(client->fields, "subaccount") ||
        json_at(client->fields, "instanceId") || json_at(client->fields, "plan"))
        return command_mistake(err, "With --from-keb, the files give accounts, ids and plans.");
    struct keb_runtimes runtimes = {.arena = arena};
    FOR_EACH(path, paths) {
        auto_arena *scratch = arena_new();
        const char *text = NULL;
        TRY(file_read_text(scratch, *path, &text, err));
        if (keb_runtimes_read(&runtimes, text, err) != ST_OK)
            return error_wrap(err, "%s", *path);
    }
    FOR_EACH(runtime, &runtimes.list) {
        problem_list problems = {&runtime->problem, 1, 1};
        json_array_append(requests,
                          runtime->request
                              ? runtime->request
                              : json_build(arena, "{ss ss* sO}", "instanceId", runtime->instance_id,
                                           "shoot", runtime->shoot, "problems",
                                           problems_to_json(arena, &problems)));
    }
    if ((int64_t)runtimes.list.count < runtimes.total)
        fprintf(stderr,
                "This is only %zu of KEB's %" PRId64 " instances. Give its other pages too.\n",
                runtimes.list.count, runtimes.total);
    if (!json_at(client->fields, "mode"))
        fputs("The platform can update or delete a runtime only after --mode managed.\n", stderr);
    return ST_OK;
}

static enum status gather(struct settings *settings, const string_list *names, json_t *requests,
                          struct error *err)
{
    if ((names->count > 0) + settings->all + (settings->file != NULL) != 1 ||
        (settings->from_keb && names->count == 0))
        return command_mistake(
            err, "Give either Shoots by name, or --all, or --file, or --from-keb with files.");
    if (settings->from_keb)
        return add_from_keb(&settings->client, names, requests, err);
    if (json_at(settings->client.fields, "instanceId") && names->count != 1)
        return command_mistake(err, "--instance-id is for a single SHOOT.");
    if (settings->all)
        return add_all(&settings->client, requests, err);
    if (settings->file)
        return add_from_file(settings->client.arena, settings->file, requests, err);
    add_named(names, requests);
    return ST_OK;
}

static const char *title_of(struct arena *arena, const json_t *item)
{
    const char *project = json_string_at(item, "project");
    const char *shoot = text_or(json_string_at(item, "shoot"), json_string_at(item, "instanceId"));
    return arena_printf(arena, "%s%s%s", text_or(project, ""), project ? "/" : "",
                        text_or(shoot, "-"));
}

/* In the form of the broker's answer. */
static json_t *refusal_of(struct arena *arena, const json_t *request, json_t *problems)
{
    return json_build(arena, "{sO? sO? sO? sn sn sn s[] sb s[] sO}", "project",
                      json_at(request, "project"), "shoot", json_at(request, "shoot"), "instanceId",
                      json_at(request, "instanceId"), "mode", "globalAccount", "subaccount",
                      "changes", "nodesReplaced", false, "notes", "problems", problems);
}

/* A dry run stores nothing, so the broker cannot see that two requests clash. */
static void refuse_repeat(struct arena *arena, json_t *request, json_t *seen)
{
    struct error failure = {.arena = arena};
    const char *title = title_of(arena, request);
    const char *id = json_string_at(request, "instanceId");
    json_t *shoots = json_ensure_object(seen, "shoots");
    json_t *ids = json_ensure_object(seen, "ids");
    if (json_object_get(shoots, title))
        problem_add(&failure, "Duplicate", "shoot", "The Shoot is listed twice.");
    else if (id && json_object_get(ids, id))
        problem_add(&failure, "Duplicate", "instanceId", "%s is given the instance id %s too.",
                    json_string_value(json_object_get(ids, id)), id);
    json_object_set_new(shoots, title, json_true());
    if (id)
        json_object_set_new(ids, id, json_string(title));
    if (failure.problems.count > 0)
        json_object_set(request, "problems", problems_to_json(arena, &failure.problems));
}

/* Fails only for what would fail every other Shoot too. */
static enum status adopt_one(struct client *client, const char *path, const json_t *request,
                             json_t **answer, struct error *err)
{
    struct error failure = {.arena = client->arena};
    if (json_at(request, "problems")) {
        *answer = refusal_of(client->arena, request, json_at(request, "problems"));
        return ST_OK;
    }
    enum status status = client_call(client, "POST", path, request, answer, &failure);
    if (status == ST_OK)
        return ST_OK;
    if (status == ST_UNAVAILABLE || status == ST_UNAUTHENTICATED || status == ST_FORBIDDEN)
        return error_set(err, status, "%s", failure.description);
    if (failure.problems.count == 0)
        problem_add(&failure, "Failed", "", "%s", failure.description);
    *answer =
        refusal_of(client->arena, request, problems_to_json(client->arena, &failure.problems));
    return ST_OK;
}

/* A terminal has one line that changes. A log gets one for each hundred Shoots. */
static void show_progress(size_t done, size_t total, size_t refused)
{
    bool redraws = isatty(STDERR_FILENO);
    if (total > 1 && (redraws || done % 100 == 0 || done == total))
        fprintf(stderr, "%zu of %zu Shoots, %zu with problems%c", done, total, refused,
                redraws && done < total ? '\r' : '\n');
}

struct adoption_run {
    const struct settings *settings;
    const json_t *requests;
    pthread_mutex_t lock; /* over the rest, and the arena of `err` */
    json_t *answers;      /* in the order of the requests; null where none came */
    size_t taken, done, refused;
    enum status status;
    struct error *err;
};

static bool take_request(struct adoption_run *batch, size_t *index)
{
    LOCK_SCOPE(&batch->lock);
    *index = batch->taken++;
    return batch->status == ST_OK && *index < json_array_size(batch->requests);
}

static void *send_requests(void *argument)
{
    struct adoption_run *batch = argument;
    auto_arena *arena = arena_new();
    struct client client = batch->settings->client;
    client.arena = arena;
    client.http = NULL;
    const char *path = batch->settings->dry_run ? "/adoptions?dryRun" : "/adoptions";
    for (size_t index = 0; take_request(batch, &index);) {
        struct error err = {.arena = arena};
        json_t *answer = NULL;
        enum status status =
            adopt_one(&client, path, json_array_get(batch->requests, index), &answer, &err);
        LOCK_SCOPE(&batch->lock);
        if (status != ST_OK) {
            batch->status = error_set(batch->err, status, "%s", err.description);
            break;
        }
        json_array_set(batch->answers, index, answer);
        batch->refused += json_array_size(json_at(answer, "problems")) > 0;
        show_progress(++batch->done, json_array_size(batch->requests), batch->refused);
    }
    return NULL;
}

static void print_lines(struct arena *arena, const json_t *item, const char *path,
                        const char *label)
{
    FOR_EACH_ITEM(line, json_at(item, path)) {
        const char *text = text_or(json_string_value(line), json_string_at(line, "message"));
        printf("  %s%s\n", label, printable(arena, text_or(text, "")));
    }
}

static void print_report(const struct settings *settings, const json_t *items, size_t refused)
{
    struct arena *arena = settings->client.arena;
    size_t changed = 0;
    FOR_EACH_ITEM(item, items) {
        bool has_problems = json_array_size(json_at(item, "problems")) > 0;
        bool changes = !has_problems && json_array_size(json_at(item, "changes")) > 0;
        changed += changes;
        printf("%s: ", printable(arena, title_of(arena, item)));
        print_cells(item, has_problems ? "cannot be adopted\n"
                          : changes    ? "{mode}, as the instance {instanceId}\n"
                                       : "{mode} already, as the instance {instanceId}\n");
        print_lines(arena, item, "changes", "");
        print_lines(arena, item, "notes", "Note: ");
        print_lines(arena, item, "problems", "Problem: ");
    }
    printf("%s%zu %s, %zu unchanged, %zu with problems.\n",
           settings->dry_run ? "Dry run, so nothing has changed: " : "", changed,
           settings->dry_run ? "to adopt" : "adopted", json_array_size(items) - changed - refused,
           refused);
}

static enum status run(void *values, const string_list *names, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    json_t *requests = json_build(arena, "[]");
    TRY(gather(settings, names, requests, err));
    if (json_array_size(requests) > MOST_SHOOTS)
        return error_set(err, ST_INVALID, "One run takes up to %d Shoots.", MOST_SHOOTS);

    struct adoption_run batch = {settings, requests, PTHREAD_MUTEX_INITIALIZER,
                                 json_build(arena, "[]"), .err = err};
    json_t *seen = json_build(arena, "{}");
    FOR_EACH_ITEM(request, requests) {
        json_object_update_missing(request, settings->client.fields);
        if (!json_at(request, "problems"))
            refuse_repeat(arena, request, seen);
        json_array_append_new(batch.answers, json_null());
    }
    auto_arena *own = arena_new();
    struct threads *senders = threads_new(own);
    for (int i = 0; i < AT_ONCE; i++)
        threads_start(senders, send_requests, &batch);
    threads_stop(senders);

    json_t *items = json_build(arena, "[]");
    FOR_EACH_ITEM(answer, batch.answers) {
        if (!json_is_null(answer))
            json_array_append(items, answer);
    }
    enum status status = batch.status;
    size_t refused = batch.refused;
    if (status != ST_OK && json_array_size(items) == 0)
        return status;
    if (!client_print_json(&settings->client, json_build(arena, "{sO}", "items", items)))
        print_report(settings, items, refused);
    if (status != ST_OK)
        return error_wrap(err, "Stopped after %zu of %zu Shoots; run it again to go on",
                          json_array_size(items), json_array_size(requests));
    return refused > 0 ? command_fail_quietly(err) : ST_OK;
}

const struct command adopt_command = {
    .line.usage =
        "gpu-broker adopt [PROJECT/]SHOOT... | --all | --file FILE | --from-keb FILE... [flags]",
    .line.summary = "Takes over Shoots that the broker did not make. It can be run again.\n"
                    "Exits with 1 if any cannot be adopted; the others are adopted all the same.",
    .line.settings = table,
    .line.max_arguments = MOST_SHOOTS,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
