#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/diff.h"
#include "broker/catalog/rules/origin.h"
#include "cli/shared/catalog_source.h"
#include "common/formats/yaml.h"

struct settings {
    struct client client;
    bool dry_run;
    int64_t based_on;
    const char *first; /* the arguments after the verb; NULL when not given */
    const char *second;
    problem_list notes;
};

static const struct setting table[] = {
    {"dry-run", SETTING_BOOL, offsetof(struct settings, dry_run),
     .help = "with apply or rollback: check and show the change, and store nothing"},
    {"based-on", SETTING_INT, offsetof(struct settings, based_on),
     .help = "with apply or rollback: refuse unless this is the latest revision", .min = 1,
     .max = INT32_MAX},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column history_columns[] = {
    {"REVISION", .path = "revision", .is_number = true},
    {"STORED", .path = "createdAt"},
    {"BY", .path = "createdBy"},
    {"SAME AS", .path = "sameAs", .is_number = true},
    {0},
};

static void print_change(struct arena *arena, const json_t *change)
{
    const char *path = json_string_at(change, "path");
    const json_t *before = json_at(change, "before");
    const json_t *after = json_at(change, "after");
    const char *line = before && after
                           ? arena_printf(arena, "~ %s: %s -> %s", path, json_text(arena, before),
                                          json_text(arena, after))
                           : arena_printf(arena, "%c %s: %s", after ? '+' : '-', path,
                                          json_text(arena, after ? after : before));
    puts(printable(arena, line));
}

/* `report` may have `changes`. `verdict` is the last line, or NULL. */
static void print_report(const struct settings *settings, json_t *report, const char *verdict)
{
    struct arena *arena = settings->client.arena;
    json_t *notes = json_ensure_array(report, "notes"); /* the broker's, if it was asked */
    json_array_extend(notes, problems_to_json(arena, &settings->notes));
    if (client_print_json(&settings->client, report))
        return;
    FOR_EACH_ITEM(change, json_at(report, "changes"))
        print_change(arena, change);
    FOR_EACH_ITEM(note, notes)
        print_cells(note, "Note: {message}\n");
    if (verdict)
        puts(verdict);
}

static enum status export_catalog(struct settings *settings, struct error *err)
{
    struct client *client = &settings->client;
    struct catalog_source source = {0};
    TRY(catalog_source_named(client, settings->first, &source, err));
    if (source.revision)
        source.document = catalog_with_origin(client->arena, source.document, source.revision);
    if (!client_print_json(client, source.document))
        fputs(yaml_text(client->arena, source.document), stdout);
    return ST_OK;
}

static enum status check(struct settings *settings, struct error *err)
{
    struct arena *arena = settings->client.arena;
    struct catalog_source file = {0};
    json_t *base = NULL;
    auto_catalog *catalog = NULL;
    TRY(catalog_source_file(arena, settings->first, &file, err));
    TRY(catalog_default_document(arena, &base, err));
    TRY(catalog_source_complete(arena, base, &file, &settings->notes, err));
    TRY(catalog_load(file.document, 0, &catalog, err));
    size_t types = 0;
    size_t regions = 0;
    FOR_EACH(provider, &catalog->providers) {
        types += provider->machines.count;
        regions += provider->regions.count;
    }
    print_report(settings, json_build(arena, "{s[]}", "problems"),
                 arena_printf(arena,
                              "The catalog is sound. Plans: %zu. Machine types: %zu. Regions: %zu.",
                              catalog->plans.count, types, regions));
    return ST_OK;
}

static enum status diff(struct settings *settings, struct error *err)
{
    struct client *client = &settings->client;
    struct catalog_source from = {0};
    struct catalog_source to = {0};
    TRY(catalog_source_named(client, text_or(settings->second, settings->first), &to, err));
    TRY(catalog_source_named(client, settings->second ? settings->first : NULL, &from, err));
    TRY(catalog_source_complete(client->arena, from.document, &to, &settings->notes, err));
    json_t *changes = catalog_diff(client->arena, from.document, to.document);
    print_report(settings, json_build(client->arena, "{sO}", "changes", changes),
                 json_array_size(changes) ? NULL : "Nothing differs.");
    return ST_OK;
}

static enum status replace(struct settings *settings, const struct catalog_source *latest,
                           const json_t *document, struct error *err)
{
    struct arena *arena = settings->client.arena;
    json_t *changes = catalog_diff(arena, latest->document, document);
    bool changed = json_array_size(changes) > 0;
    if (changed && settings->based_on && settings->based_on != latest->revision)
        return error_set(err, ST_PRECONDITION,
                         "This change is based on revision %" PRId64 ", but the latest is %" PRId64
                         ". See what it would undo with \"catalog diff\". To go ahead, add "
                         "--based-on %" PRId64 ".",
                         settings->based_on, latest->revision, latest->revision);

    const char *headers[] = {arena_printf(arena, "If-Match: \"%" PRId64 "\"", latest->revision),
                             NULL};
    json_t *outcome = NULL;
    TRY(client_call_with(&settings->client, "PUT",
                         path_with(arena, "/catalog", "dryRun", settings->dry_run ? "true" : NULL),
                         headers, document, &outcome, err));
    json_object_set(outcome, "changes", changes);
    const char *verdict = "Stored revision";
    if (!changed)
        verdict = "Nothing differs from revision";
    else if (settings->dry_run)
        verdict = "This would be accepted. The catalog stays at revision";
    print_report(
        settings, outcome,
        arena_printf(arena, "%s %" PRId64 ".", verdict, json_int_at(outcome, "revision", 0)));
    return ST_OK;
}

static enum status apply_catalog(struct settings *settings, struct error *err)
{
    struct client *client = &settings->client;
    struct catalog_source file = {0};
    struct catalog_source latest = {0};
    TRY(catalog_source_file(client->arena, settings->first, &file, err));
    TRY(catalog_source_latest(client, &latest, err));
    TRY(catalog_source_complete(client->arena, latest.document, &file, &settings->notes, err));
    if (!settings->based_on)
        settings->based_on = file.revision;
    return replace(settings, &latest, file.document, err);
}

static enum status rollback(struct settings *settings, struct error *err)
{
    struct catalog_source latest = {0};
    struct catalog_source old = {0};
    TRY(catalog_source_latest(&settings->client, &latest, err));
    int64_t revision = latest.revision - 1;
    if (settings->first && !text_to_int(settings->first, &revision))
        return error_set(err, ST_INVALID, "\"%s\" is not a revision's number. See catalog history.",
                         settings->first);
    if (!settings->first && revision == 0)
        return error_set(err, ST_INVALID, "There is no revision before the first.");
    TRY(catalog_source_revision(&settings->client, revision, &old, err));
    return replace(settings, &latest, old.document, err);
}

static enum status history(struct settings *settings, struct error *err)
{
    json_t *list = NULL;
    TRY(client_list(&settings->client, "/catalog/revisions", &list, err));
    client_print_list(&settings->client, history_columns, list, "There is no revision.");
    return ST_OK;
}

static const struct verb {
    const char *name;
    enum status (*run)(struct settings *, struct error *);
    size_t least, most; /* arguments */
    const char *arguments;
    bool stores;
} verbs[] = {
    {"export", export_catalog, 0, 1, " [REVISION | default]", false},
    {"check", check, 1, 1, " FILE", false},
    {"diff", diff, 1, 2, " [FROM] TO", false},
    {"apply", apply_catalog, 1, 1, " FILE", true},
    {"rollback", rollback, 0, 1, " [REVISION]", true},
    {"history", history, 0, 0, "", false},
};

/* NULL for a mistake, which `err` describes. */
static const struct verb *find_verb(const struct settings *settings, const string_list *words,
                                    struct error *err)
{
    for (const struct verb *verb = verbs; words->count && verb < verbs + COUNT_OF(verbs); verb++) {
        if (!text_equal(verb->name, words->items[0]))
            continue;
        if (words->count - 1 < verb->least || words->count - 1 > verb->most)
            error_describe(err, ST_INVALID, NULL, "Write \"catalog %s%s\".", verb->name,
                           verb->arguments);
        else if (!verb->stores && (settings->dry_run || settings->based_on))
            error_describe(err, ST_INVALID, NULL,
                           "--dry-run and --based-on are only for apply and rollback.");
        else
            return verb;
        return NULL;
    }
    error_describe(err, ST_INVALID, NULL,
                   "Write export, check, diff, apply, rollback or history after \"catalog\".");
    return NULL;
}

/* A description has room for only the first few. */
static void list_problems(struct settings *settings, struct error *err)
{
    struct arena *arena = err->arena;
    print_report(settings,
                 json_build(arena, "{sO}", "problems", problems_to_json(arena, &err->problems)),
                 NULL);
    fflush(stdout);
    FOR_EACH(problem, &err->problems)
        fprintf(stderr, "%s: %s\n", printable(arena, problem->code),
                printable(arena, problem->message));
    err->description = arena_printf(arena, "The catalog is refused, with %zu problem%s.",
                                    err->problems.count, err->problems.count == 1 ? "" : "s");
}

static enum status run(void *values, const string_list *words, struct error *err)
{
    struct settings *settings = values;
    const struct verb *verb = find_verb(settings, words, err);
    if (!verb)
        return command_misused(err);
    settings->first = words->count > 1 ? words->items[1] : NULL;
    settings->second = words->count > 2 ? words->items[2] : NULL;
    enum status status = verb->run(settings, err);
    if (status != ST_OK && err->problems.count > 0)
        list_problems(settings, err);
    return status;
}

const struct command catalog_command = {
    .line.usage = "gpu-broker catalog export [REVISION | default] | check FILE | diff [FROM] TO |\n"
                  "                          apply FILE | rollback [REVISION] | history [flags]",
    .line.summary = "Reads, checks and changes the catalog. A FILE holds a whole catalog or KEB's\n"
                    "configuration. FROM and TO are files, revisions or \"default\".",
    .line.settings = table,
    .line.max_arguments = 3,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
