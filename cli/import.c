#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/shared/balance_text.h"
#include "cli/shared/client.h"
#include "common/file.h"

#define JUST_NOW (3 * SECOND)

#define UPLOAD_TIMEOUT (15 * MINUTE)

struct settings {
    struct client client;
    const char *as_of;
};

static const struct setting table[] = {
    {"account", SETTING_TEXT, .field = "account",
     .help = "the cloud account; needed if several fit"},
    {"region", SETTING_TEXT, .field = "region",
     .help = "the region; needed if the file does not name it"},
    {"as-of", SETTING_TEXT, offsetof(struct settings, as_of),
     .help = "when the export was made, in RFC 3339, or now; by default when the file was written"},
    {"dry-run", SETTING_BOOL, .field = "dryRun",
     .help = "show what would change and whom it would affect, and store nothing"},
    {"new-identity", SETTING_BOOL, .field = "newIdentity",
     .help = "take the file although its cloud account id is not that of earlier imports"},
    {"remove-zones", SETTING_BOOL, .field = "removeZones",
     .help = "agree that machine types lose the zones that the listing lacks"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column quota_columns[] = {
    {"ACCOUNT", .path = "account"},
    {"REGION", .path = "region"},
    {"BUCKET", .path = "bucket"},
    {"UNIT", .path = "unit"},
    {"OLD LIMIT", .path = "before.limit", .is_number = true, .missing = "unknown",
     .limit = "before.limit"},
    {"NEW LIMIT", .path = "after.limit", .is_number = true, .limit = "after.limit"},
    {"OLD EXTERNAL", .path = "before.external", .is_number = true, .missing = "unknown"},
    {"NEW EXTERNAL", .path = "after.external", .is_number = true, .missing = "unknown"},
    {"RESERVED", .path = "reserved", .is_number = true},
    {0},
};

static const struct column offer_columns[] = {
    {"ACCOUNT", .path = "account"},     {"REGION", .path = "region"},
    {"MACHINE", .path = "machineType"}, {"OLD ZONES", .path = "before"},
    {"NEW ZONES", .path = "after"},     {0},
};

static const struct column affected_columns[] = {
    {"AFFECTED INSTANCE", .path = "instanceId"},
    {"POOL", .path = "pool"},
    {"WHY", .path = "reason"},
    {0},
};

static void put_zones_in_words(struct arena *arena, json_t *change, const char *side)
{
    const json_t *offer = json_at(change, side);
    string_list zones = json_strings_at(arena, offer, "zones");
    const char *words =
        zones.count == 0 ? "none"
                         : arena_printf(arena, "%s%s", strings_join(arena, &zones, ","),
                                        json_bool_at(offer, "assumed", false) ? " (assumed)" : "");
    json_object_set_new(change, side, json_string(words));
}

static void print_sentences(struct arena *arena, const char *label, const json_t *report,
                            const char *field)
{
    string_list sentences = json_strings_at(arena, report, field);
    if (sentences.count > 0)
        putchar('\n');
    FOR_EACH(sentence, &sentences)
        printf("%s: %s\n", label, printable(arena, *sentence));
}

static const char *outcome_text(const json_t *asked, const json_t *report)
{
    if (json_int_at(report, "taken", 0) == 0)
        return json_int_at(report, "outdated", 0) > 0
                   ? " Nothing is stored, since the broker has newer data."
                   : " Nothing is stored.";
    if (!json_at(asked, "dryRun"))
        return "";
    return json_bool_at(report, "removesZones", false) && !json_at(asked, "removeZones")
               ? " A dry run: nothing is stored. The import will need --remove-zones."
               : " A dry run: nothing is stored.";
}

static void print_report(const struct settings *settings, const char *file, json_t *report)
{
    struct arena *arena = settings->client.arena;
    json_t *offers = json_at(report, "availability");
    const json_t *quotas = json_at(report, "quotas");
    size_t changes = json_array_size(quotas) + json_array_size(offers);
    printf("%s: %s as of %s. Entries taken: %" PRId64 ", changes: %zu.%s\n", printable(arena, file),
           table_cell(arena, report, "format"), table_cell(arena, report, "asOf"),
           json_int_at(report, "taken", 0), changes, outcome_text(settings->client.fields, report));
    FOR_EACH_ITEM(quota, quotas) {
        balance_add_ages(arena, json_at(quota, "before"));
        balance_add_ages(arena, json_at(quota, "after"));
    }
    FOR_EACH_ITEM(offer, offers) {
        put_zones_in_words(arena, offer, "before");
        put_zones_in_words(arena, offer, "after");
    }
    table_print_section(arena, quota_columns, quotas);
    table_print_section(arena, offer_columns, offers);
    table_print_section(arena, affected_columns, json_at(report, "affected"));
    print_sentences(arena, "Note", report, "skipped");
    print_sentences(arena, "Missing", report, "missing");
}

/* What comes through a pipe is being made now. Files are stamped by a coarse clock, and perhaps
 * another than the broker's, so one that was just written counts as that too. */
static const char *time_of(struct arena *arena, const char *file)
{
    struct stat about;
    int failed = text_equal(file, "-") ? fstat(STDIN_FILENO, &about) : stat(file, &about);
    if (failed || !S_ISREG(about.st_mode) || about.st_mtime * SECOND > clock_now() - JUST_NOW)
        return "now";
    /* Some archives and images date every file to 1970, which says nothing. */
    return about.st_mtime * SECOND < DAY ? NULL : time_format(arena, about.st_mtime * SECOND);
}

static enum status import_file(struct settings *settings, const char *file, json_t **report,
                               struct error *err)
{
    struct arena *arena = settings->client.arena;
    const char *path = path_with(arena, client_query(&settings->client, "/imports"), "asOf",
                                 text_or(settings->as_of, time_of(arena, file)));
    struct bytes content = {0};
    TRY(file_read(arena, file, &content, err));
    struct http_call call = {.method = "POST",
                             .content_type = "application/octet-stream",
                             .body = content.data,
                             .body_length = content.length,
                             .timeout = UPLOAD_TIMEOUT};
    if (client_send_for_json(&settings->client, path, &call, report, err) != ST_OK)
        return error_wrap(err, "%s", file);
    return ST_OK;
}

static enum status run(void *values, const string_list *files, struct error *err)
{
    struct settings *settings = values;
    if (files->count == 0)
        return command_mistake(err, "Name at least one FILE.");

    struct arena *arena = settings->client.arena;
    json_t *items = json_build(arena, "[]");
    bool all_taken = true;
    FOR_EACH(file, files) {
        /* Each file stands alone, so a bad one does not keep the others out. */
        struct error failure = {.arena = arena};
        json_t *report = NULL;
        enum status status = import_file(settings, *file, &report, &failure);
        if (status != ST_OK) {
            command_finish(status, &failure);
            all_taken = false;
            continue;
        }
        if (!text_equal(settings->client.output, "json")) {
            if (json_array_size(items) > 0)
                putchar('\n');
            print_report(settings, *file, report);
        }
        json_object_set_new(report, "file", json_string(*file));
        json_array_append(items, report);
    }
    client_print_json(&settings->client, json_build(arena, "{sO}", "items", items));
    return all_taken ? ST_OK : command_fail_quietly(err);
}

const struct command import_command = {
    .line.usage = "gpu-broker import FILE... [flags]",
    .line.summary = "Imports quota and availability as a cloud's own tools print them. \"-\" is "
                    "standard input.",
    .line.settings = table,
    .line.max_arguments = SIZE_MAX,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
