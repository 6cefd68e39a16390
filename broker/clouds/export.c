/* Recognises a file's format, and hands its records to that format's reader. */
#include <string.h>

#include "broker/clouds/export.h"
#include "broker/clouds/reader.h"
#include "common/formats/workbook.h"
#include "common/formats/yaml.h"
#include "common/text/charset.h"

typedef LIST(const json_t *) record_list;

/* The first that fits wins: a table that names accounts is a plain one whatever else it has. */
static void list_formats(struct reader *reader)
{
    *LIST_PUSH(reader->arena, &reader->formats) = account_table_format;
    FOR_EACH_CLOUD(cloud) {
        FOR_EACH(own, &cloud->formats) {
            struct format *format = LIST_PUSH(reader->arena, &reader->formats);
            *format = *own;
            format->provider = cloud->name;
        }
    }
    *LIST_PUSH(reader->arena, &reader->formats) = bucket_table_format;
}

static enum status start_export(struct reader *reader, const struct format *format)
{
    reader->export->format = format->name;
    reader->provider = catalog_provider(reader->catalog, format->provider);
    reader->export->provider = reader->provider;
    if (format->provider && !reader->provider)
        return error_invalid(reader->err, "UnknownProvider", "",
                             "The file is in the format %s, but the catalog has no provider %s.",
                             format->name, format->provider);
    return ST_OK;
}

static enum status refuse_unknown_format(struct reader *reader, const char *detail)
{
    return error_invalid(reader->err, "UnknownFormat", "",
                         "The file is not a known export: %s. Import the unchanged output of a "
                         "command in docs/imports.md, or a table with the columns account, region, "
                         "bucket and limit.",
                         detail);
}

/* Gathers the records from within lists and the format's wrappers. */
static enum status collect_records(struct reader *reader, const string_list *wrappers,
                                   const json_t *value, record_list *records)
{
    static const char *const paging_keys[] = {"NextToken", "nextLink", "nextPageToken"};
    for (size_t i = 0; i < json_array_size(value); i++)
        TRY(collect_records(reader, wrappers, json_array_get(value, i), records));
    if (json_is_array(value))
        return ST_OK;
    for (size_t i = 0; i < COUNT_OF(paging_keys); i++) {
        if (record_text(value, paging_keys[i]))
            return reader_refuse_page(reader, paging_keys[i]);
    }
    FOR_EACH(wrapper, wrappers) {
        const json_t *inner = record_field(value, *wrapper);
        if (json_is_array(inner) || json_is_object(inner))
            return collect_records(reader, wrappers, inner, records);
    }
    *LIST_PUSH(reader->arena, records) = value;
    return ST_OK;
}

static bool has_markers(const string_list *markers, const json_t *record)
{
    FOR_EACH(marker, markers) {
        if (!record_field(record, *marker))
            return false;
    }
    return true;
}

static enum status read_records(struct reader *reader, const struct format *format,
                                const record_list *records)
{
    TRY(start_export(reader, format));
    for (size_t i = 0; i < records->count; i++) {
        reader->place = arena_printf(reader->arena, "Record %zu", i + 1);
        TRY(format->read(reader, records->items[i]));
    }
    return format->finish ? format->finish(reader) : ST_OK;
}

/* `mismatch` says what is wrong if no format fits. */
static enum status read_document(struct reader *reader, const json_t *document,
                                 const char *mismatch)
{
    record_list records = {0};
    FOR_EACH(format, &reader->formats) {
        if (!format->markers)
            continue;
        string_list wrappers = strings_split(reader->arena, text_or(format->wrappers, ""), '|');
        string_list markers = strings_split(reader->arena, format->markers, '|');
        records.count = 0;
        TRY(collect_records(reader, &wrappers, document, &records));
        if (records.count == 0)
            return error_invalid(reader->err, "EmptyExport", "",
                                 "The listing is empty. Check the command's region and filters.");
        FOR_EACH(record, &records) {
            if (has_markers(&markers, *record))
                return read_records(reader, format, &records);
        }
    }
    return refuse_unknown_format(reader, mismatch);
}

static enum status read_json(struct reader *reader, const char *text)
{
    /* The server has counted the bytes as they came, which may have been UTF-16. */
    if (json_exceeds_values(text, strlen(text), DOCUMENT_MOST_VALUES))
        return error_set(reader->err, ST_TOO_LARGE, "The file has more than %d values.",
                         DOCUMENT_MOST_VALUES);
    json_t *document = NULL;
    struct error ignored = {.arena = reader->arena};
    /* GCP's "no limit" overflows once a tool such as jq has printed it as an integer. */
    if (json_parse(reader->arena, text, strlen(text), &document, &ignored) != ST_OK)
        document =
            arena_json(reader->arena,
                       json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL));
    if (!document)
        return json_parse(reader->arena, text, strlen(text), &document, reader->err);
    return read_document(reader, document, "no record has the fields that a format needs");
}

static enum status read_yaml(struct reader *reader, const char *text)
{
    const char *mismatch = "no line is a table's header with the columns that a format needs";
    json_t *documents = NULL;
    struct error cause = {.arena = reader->arena};
    if (yaml_parse_all(reader->arena, text, strlen(text), &documents, &cause) == ST_OK)
        return read_document(reader, documents, mismatch);
    return refuse_unknown_format(reader,
                                 arena_printf(reader->arena, "%s, and it is not JSON or YAML (%s)",
                                              mismatch, cause.description));
}

/* `format` is NULL if the text has no table that one of them knows. */
static enum status find_table(struct reader *reader, const char *text, struct table *table,
                              const struct format **format)
{
    LIST(const struct table_layout *) layouts = {0};
    FOR_EACH(each, &reader->formats)
        *LIST_PUSH(reader->arena, &layouts) = &each->table;
    TRY(table_read(reader->arena, text, layouts.items, layouts.count, table, reader->err));
    *format = NULL;
    FOR_EACH(each, &reader->formats) {
        if (table->layout == &each->table)
            *format = each;
    }
    return ST_OK;
}

static enum status read_rows(struct reader *reader, const struct format *format,
                             const struct table *table)
{
    TRY(start_export(reader, format));
    /* In a table of someone's own, such a column may be the account or the usage, misnamed. */
    if (!format->provider && table->other_headings.count > 0)
        strings_add(reader->arena, &reader->export->notes,
                    arena_printf(reader->arena, "Skipped columns: %s.",
                                 reader_some_names(reader, table->other_headings)));
    FOR_EACH(row, &table->rows) {
        reader->place = arena_printf(reader->arena, "Line %zu", row->line);
        if (!format->provider && plain_table_is_total(reader, row))
            reader_skip(reader, SKIP_TOTAL, text_lower(reader->arena, reader->place));
        else
            TRY(format->read(reader, row->cells));
    }
    return ST_OK;
}

static bool starts_json(const char *text)
{
    text += strspn(text, " \t\n");
    return *text == '{' || (*text == '[' && strchr("{[]", text[1 + strspn(text + 1, " \t\n")]));
}

/* A tool's warnings may stand above its JSON. Blank lines keep the line numbers right. */
static const char *json_below_text(struct arena *arena, const char *text)
{
    struct builder out = {.arena = arena};
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        builder_add(&out, "\n");
        if ((end[1] == '{' || end[1] == '[') && starts_json(end + 1)) {
            builder_add(&out, end + 1);
            return builder_text(&out);
        }
    }
    return NULL;
}

static enum status read_text(struct reader *reader, const char *text)
{
    if (!text[strspn(text, " \t\n")])
        return error_invalid(reader->err, "EmptyExport", "", "The file is empty.");
    if (starts_json(text))
        return read_json(reader, text);

    struct table table;
    const struct format *format = NULL;
    TRY(find_table(reader, text, &table, &format));
    if (format)
        return read_rows(reader, format, &table);
    const char *json = json_below_text(reader->arena, text);
    if (!json)
        return read_yaml(reader, text);
    strings_add(reader->arena, &reader->export->notes, "Skipped the text above the JSON.");
    return read_json(reader, json);
}

/* Sheets may stand for regions or years that only their names tell, so two are never merged. */
static enum status read_workbook(struct reader *reader, struct bytes content)
{
    workbook_sheet_list sheets = {0};
    TRY(workbook_read(reader->arena, content, &sheets, reader->err));
    const char *taken = NULL;
    FOR_EACH(sheet, &sheets) {
        struct table table;
        const struct format *format = NULL;
        if (find_table(reader, sheet->csv, &table, &format) != ST_OK ||
            (format && !taken && read_rows(reader, format, &table) != ST_OK))
            return error_wrap(reader->err, "Sheet \"%.100s\"", sheet->name);
        if (format && taken)
            return error_invalid(
                reader->err, "InvalidWorkbook", "",
                "The sheets \"%.100s\" and \"%.100s\" both hold a table to import. "
                "Hide all but one, or put their rows on one sheet.",
                taken, sheet->name);
        if (format)
            taken = sheet->name;
        else
            reader_skip(reader, SKIP_SHEET, sheet->name);
    }
    return taken ? ST_OK
                 : refuse_unknown_format(reader,
                                         "no visible sheet has the columns that a format needs");
}

static enum status read_file(struct reader *reader, struct bytes content)
{
    if (workbook_is_zip(content))
        return read_workbook(reader, content);
    const char *text = NULL;
    TRY(charset_decode(reader->arena, content, &text, reader->err));
    return read_text(reader, text);
}

static int compare_zones(const void *a, const void *b)
{
    return strcmp(((const struct export_zone *)a)->name, ((const struct export_zone *)b)->name);
}

enum status export_read(struct arena *arena, const struct catalog *catalog, struct bytes content,
                        struct cloud_export *export, struct error *err)
{
    *export = (struct cloud_export){0};
    struct reader reader = {.arena = arena, .catalog = catalog, .export = export, .err = err};
    list_formats(&reader);
    TRY(read_file(&reader, content));

    reader_note_skipped(&reader);
    quotas_finish(&reader);
    offerings_finish(&reader);
    LIST_SORT(&export->zones, compare_zones);
    if (reader.regions.count == 1)
        export->region = reader.regions.items[0]->name;
    if (export->quotas.count + export->offerings.count + export->zones.count > 0)
        return ST_OK;
    return error_invalid(
        err, "EmptyExport", "", "The file is in the format %s, but has nothing to import. %s",
        export->format,
        export->notes.count ? strings_join(arena, &export->notes, " ") : "It has no rows.");
}
