#include <stdio.h>
#include <unistd.h>

#include "cli/shared/download.h"
#include "common/text/decimal.h"

#define ROWS_A_PAGE "1000"

struct settings {
    struct client client;
    const char *file;
};

static const struct setting table[] = {
    {"from", SETTING_TEXT, .field = "from",
     .help = "the start: 2026-01-01 or 2026-01-01T10:00:00Z"},
    {"to", SETTING_TEXT, .field = "to", .help = "the end, which is not included"},
    {"period", SETTING_TEXT, .field = "period", .help = "what is booked in this month: 2026-01"},
    {"instance", SETTING_TEXT, .field = "instanceId", .help = "only the instance with this id"},
    {"global-account", SETTING_TEXT, .field = "globalAccount", .help = "only this global account"},
    {"group-by", SETTING_TEXT, .field = "groupBy",
     .help = "sum by account, subaccount, instance, pool, gpuModel, day or namespace; a list"},
    {"file", SETTING_TEXT, offsetof(struct settings, file), .alias = 'f',
     .help = "write to this file instead of standard output"},
    CLIENT_SETTINGS("table|json|csv|xlsx|focus|cloudevents"),
    {0},
};

static const struct column record_columns[] = {
    {"INSTANCE", .path = "instanceId"},
    {"METER", .path = "meter"},
    {"POOL", .path = "pool"},
    {"MACHINE TYPE", .path = "machineType"},
    {"START", .path = "start"},
    {"END", .path = "end"},
    {"NODE-HOURS", .path = "nodeHours", .is_number = true},
    {"GPU-HOURS", .path = "gpuHours", .is_number = true},
    {"CU", .path = "cu", .is_number = true, .missing = "unpriced"},
    {"NOTE", .path = "note"},
    {0},
};

/* A table shows those that its rows have. */
static const struct column group_columns[] = {
    {"ACCOUNT", .path = "globalAccount"},
    {"SUBACCOUNT", .path = "subaccount"},
    {"INSTANCE", .path = "instanceId"},
    {"POOL", .path = "pool"},
    {"NAMESPACE", .path = "namespace"},
    {"GPU MODEL", .path = "gpuModel"},
    {"DAY", .path = "day"},
    {"NODE-HOURS", .path = "nodeHours", .is_number = true},
    {"GPU-HOURS", .path = "gpuHours", .is_number = true},
    {"CU", .path = "cu", .is_number = true},
    {"AMOUNT", .path = "amount", .is_number = true},
    {"CURRENCY", .path = "currency"},
    {"NOTE", .path = "note"},
    {0},
};

/* Says which figures may yet change, or amend others. Returns whether any row has a note. */
static bool add_notes(struct arena *arena, const json_t *rows)
{
    bool any = false;

    FOR_EACH_ITEM(row, rows) {
        string_list notes = {0};
        if (json_bool_at(row, "provisional", false))
            strings_add(arena, &notes, "provisional");
        if (json_bool_at(row, "estimated", false))
            strings_add(arena, &notes, "estimated");
        if (json_string_at(row, "corrects"))
            strings_add(arena, &notes, "correction");
        if (notes.count > 0)
            json_object_set_new(row, "note", json_string(strings_join(arena, &notes, ", ")));
        any |= notes.count > 0;
    }
    return any;
}

static void print_rows(struct arena *arena, const struct column *candidates, const json_t *rows)
{
    LIST(struct column) columns = {0};
    bool has_notes = add_notes(arena, rows);

    for (const struct column *column = candidates; column->title; column++) {
        if (json_at(json_array_get(rows, 0), column->path) ||
            (has_notes && text_equal(column->path, "note")))
            *LIST_PUSH(arena, &columns) = *column;
    }
    (void)LIST_PUSH(arena, &columns);
    table_print(arena, columns.items, rows);
    putchar('\n');
}

static void print_total(const json_t *page)
{
    if (!json_at(page, "total.cu")) {
        print_cells(page, "Total: {total.gpuHours} GPU-hours\n");
        return;
    }
    print_cells(page,
                "Total: {total.nodeHours} node-hours, {total.gpuHours} GPU-hours, {total.cu} CU\n");
    micros unpriced = 0;
    if (decimal_from_json(json_at(page, "unpriced.nodeHours"), &unpriced) && unpriced > 0)
        print_cells(page, "{unpriced.nodeHours} node-hours have no price, and add no CU.\n");
}

/* A table for each page, so that only one page is in memory. */
static enum status print_tables(const struct settings *settings, const char *path,
                                struct error *err)
{
    struct builder cursor = {.arena = settings->client.arena};

    path = path_with(cursor.arena, path, "limit", ROWS_A_PAGE);
    do {
        auto_arena *arena = arena_new();
        struct client client = settings->client;
        json_t *page = NULL;

        client.arena = arena;
        TRY(client_call(&client, "GET", path_with(arena, path, "cursor", cursor.bytes), NULL, &page,
                        err));
        const json_t *rows = json_at(page, "items");
        if (!json_is_array(rows))
            return error_set(err, ST_UNAVAILABLE, "The answer is no list. Is --url a gpu-broker?");
        if (json_array_size(rows) == 0 && cursor.length == 0) {
            puts("No usage matches.");
            return ST_OK;
        }
        if (json_array_size(rows) > 0)
            print_rows(arena, json_at(client.fields, "groupBy") ? group_columns : record_columns,
                       rows);
        builder_clear(&cursor);
        builder_add(&cursor, text_or(json_string_at(page, "next"), ""));
        if (cursor.length == 0)
            print_total(page);
    } while (cursor.length > 0);
    return ST_OK;
}

static enum status check_output(const struct settings *settings, struct error *err)
{
    const char *format = settings->client.output;

    if (settings->file && text_equal(format, "table"))
        return command_mistake(err,
                               "--file needs a format: -o json, csv, xlsx, focus or cloudevents.");
    if (!settings->file && text_equal(format, "xlsx") && isatty(STDOUT_FILENO))
        return command_mistake(err, "A workbook is not text. Add --file usage.xlsx.");
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    (void)arguments;
    TRY(check_output(settings, err));

    struct arena *arena = settings->client.arena;
    const char *format = settings->client.output;
    const char *path = client_query(&settings->client, "/usage");
    if (text_equal(format, "table"))
        return print_tables(settings, path, err);
    path = path_with(arena, path, "format", format);
    path = path_with(arena, path, "limit", text_equal(format, "json") ? "all" : NULL);
    return download(&settings->client, path, settings->file, !text_equal(format, "xlsx"), err);
}

const struct command usage_command = {
    .line.usage = "gpu-broker usage [flags]",
    .line.summary = "Lists or exports what ran and what it cost, in capacity units (CU).",
    .line.settings = table,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
