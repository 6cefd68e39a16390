#include "broker/billing/reading/export.h"

#include <string.h>

#include "broker/billing/months_store.h"
#include "broker/billing/reading/export_files.h"
#include "broker/billing/reading/namespace_usage_store.h"
#include "broker/billing/reading/usage_snapshot.h"
#include "broker/clouds/cloud.h"
#include "pricing/month.h"
#include "pricing/usage_fields.h"

/* About 4 MB. More groups than this take another pass over the records. */
#define GROUPS_A_PASS 20000
#define LINES_A_STEP 1000
#define LINE_END "\r\n"
/* No reader of CSV or JSON takes a quote that is never closed for data. */
#define LAST_WORDS LINE_END "\"This export broke off here, and is incomplete."

struct usage_export {
    struct broker *broker;
    struct arena *arena;
    struct export_request request;
    millis now;
    struct usage_writer writer;
    struct usage_ending ending;
    /* Writes some more lines, perhaps none, and sets `ended` after the last. */
    enum status (*step)(struct usage_export *export, struct error *err);
    bool ended;
    struct bytes first_piece; /* until it has been taken */
    struct export_files *files;
    bool is_gathered;     /* in `files` */
    size_t length;        /* 0 when it is not known beforehand */
    struct error failure; /* which follows the last words */

    struct usage_reader *reader;
    millis named_month;
    struct focus_terms terms;        /* of that month */
    struct usage_snapshot *snapshot; /* of a page of groups or namespaces */

    struct builder after;     /* the key behind which groups or namespaces go on */
    struct arena *pass_arena; /* owns the groups */
    struct usage_groups *groups;
    size_t groups_written;
};

static enum status check_wanted(const struct usage_export *export, struct error *err)
{
    if (export->request.is_abandoned(export->request.client))
        return error_set_code(err, ST_GONE, "ClientGone", "The export's client has hung up.");
    return ST_OK;
}

/* A closed month keeps the terms under which it was closed. */
static enum status find_terms(struct usage_export *export, millis booked_at, struct error *err)
{
    millis month = month_start(booked_at);
    auto_db *db = NULL;

    if (export->terms.operator_name && month == export->named_month)
        return ST_OK;
    export->named_month = month;
    export->terms = (struct focus_terms){export->broker->settings.operator_name, true, NULL};
    TRY(db_acquire(export->broker->db, &db, err));
    return months_focus_terms(db, export->arena, month, &export->terms, err);
}

static enum status write_records(struct usage_export *export, struct error *err)
{
    usage_record_list records = {0};

    TRY(usage_read(export->reader, &records, err));
    FOR_EACH(record, &records) {
        if (export->request.format == USAGE_FOCUS)
            TRY(find_terms(export, record->booked_at, err));
        export->terms.host_name = cloud_find(record->provider)->company;
        TRY(usage_total_add(&export->ending.total, record, err));
        TRY(usage_writer_record(&export->writer, record, &export->terms, err));
    }
    export->ended = records.count == 0;
    return ST_OK;
}

static enum status write_page_of_records(struct usage_export *export, struct error *err)
{
    const struct export_request *request = &export->request;
    struct usage_page page = {0};

    TRY(usage_page(export->broker, export->arena, &request->filter, request->cursor, request->limit,
                   &page, err));
    FOR_EACH(record, &page.records)
        TRY(usage_writer_record(&export->writer, record, NULL, err));
    export->ending = (struct usage_ending){.total = page.total, .next = page.next};
    export->ended = true;
    return ST_OK;
}

/* The cursor of sums holds the grouping, the snapshot and the key of the last line, parted by dots.
 * Closed months have 0 for a snapshot. */
static enum status open_page_of_sums(struct usage_export *export, struct error *err)
{
    const struct export_request *request = &export->request;
    const char *token = NULL;

    if (request->cursor) {
        string_list parts = strings_split(export->arena, request->cursor, '.');
        int64_t grouping = 0;
        struct bytes key = {0};
        if (parts.count != 3 || !text_to_int(parts.items[0], &grouping) ||
            grouping != request->grouping || !base64_decode(export->arena, parts.items[2], &key) ||
            !text_is_utf8(key.data, strlen(key.data)))
            return usage_bad_cursor(err);
        token = text_equal(parts.items[1], "0") ? NULL : parts.items[1];
        builder_add_bytes(&export->after, key.data, key.length);
    }
    return snapshot_open(export->broker, export->arena, &request->filter, token, &export->snapshot,
                         err);
}

/* `key` is empty after the last line. */
static enum status go_on_behind(struct usage_export *export, struct bytes key, struct error *err)
{
    const char *token = NULL;

    export->ended = key.length == 0 || export->snapshot;
    if (key.length > 0 && export->snapshot) {
        TRY(snapshot_token(export->snapshot, &token, err));
        export->ending.next =
            arena_printf(export->arena, "%u.%s.%s", export->request.grouping,
                         text_is_empty(token) ? "0" : token, base64url_encode(export->arena, key));
    }
    builder_clear(&export->after);
    builder_add_bytes(&export->after, key.data, key.length);
    return ST_OK;
}

/* A page's total covers the other pages too. That of a whole export is the sum of its lines, which
 * stays true when records arrive between two passes. */
static enum status sum_next_groups(struct usage_export *export, struct error *err)
{
    const struct export_request *request = &export->request;
    struct bytes after = {builder_text(&export->after), export->after.length};
    usage_record_list records = {0};

    arena_free(export->pass_arena);
    export->pass_arena = arena_new();
    export->groups = usage_groups_new(export->pass_arena, request->grouping, after,
                                      request->limit ? request->limit : GROUPS_A_PASS);
    export->groups_written = 0;
    struct usage_reader *reader =
        usage_reader_new(export->broker, export->pass_arena, &request->filter, export->now);
    do {
        records = (usage_record_list){0};
        TRY(check_wanted(export, err));
        TRY(export->snapshot ? snapshot_read(export->snapshot, &records, err)
                             : usage_read(reader, &records, err));
        FOR_EACH(record, &records) {
            TRY(usage_groups_add(export->groups, record, err));
            if (request->limit)
                TRY(usage_total_add(&export->ending.total, record, err));
        }
    } while (records.count > 0);
    return request->limit ? ST_OK : usage_groups_total(export->groups, &export->ending.total, err);
}

static enum status write_groups(struct usage_export *export, struct error *err)
{
    struct cell cells[MOST_GROUP_FIELDS];

    if (!export->groups)
        TRY(sum_next_groups(export, err));
    for (int line = 0; line < LINES_A_STEP; line++) {
        if (export->groups_written == usage_groups_count(export->groups)) {
            TRY(go_on_behind(export, usage_groups_next(export->groups), err));
            export->groups = NULL;
            break;
        }
        usage_groups_row(export->groups, export->groups_written++, cells);
        TRY(usage_writer_row(&export->writer, cells, err));
    }
    return ST_OK;
}

static const char *const namespace_fields[] = {"instanceId", "runtimeId", "namespace", "gpuHours",
                                               "estimated"};

static enum status write_namespace(struct usage_export *export, const struct namespace_usage *line,
                                   struct error *err)
{
    const struct cell cells[COUNT_OF(namespace_fields)] = {
        cell_text(line->instance_id), cell_text(line->runtime_id), cell_text(line->namespace),
        cell_decimal(line->gpu_hours), cell_boolean(line->estimated)};

    return usage_writer_row(&export->writer, cells, err);
}

static enum status read_namespaces(const struct usage_export *export, struct arena *arena,
                                   namespace_usage_list *lines, struct error *err)
{
    auto_db *db = NULL;

    if (export->snapshot)
        return snapshot_read_namespaces(export->snapshot, arena, lines, err);
    TRY(db_acquire(export->broker->db, &db, err));
    return namespace_usage_lines(db, arena, &export->request.filter, export->now,
                                 builder_text(&export->after), LINES_A_STEP, lines, err);
}

static enum status write_namespaces(struct usage_export *export, struct error *err)
{
    const char *after = builder_text(&export->after);
    size_t room = export->snapshot ? export->request.limit : LINES_A_STEP;
    namespace_usage_list lines = {0};
    auto_arena *arena = arena_new();
    const char *last = "";

    TRY(read_namespaces(export, arena, &lines, err));
    FOR_EACH(line, &lines) {
        if (!decimal_add(&export->ending.total.gpu_hours, line->gpu_hours))
            return usage_too_large(err);
        if (room == 0 || strcmp(line->key, after) <= 0)
            continue;
        TRY(write_namespace(export, line, err));
        if (--room == 0 && (!export->snapshot || line + 1 < lines.items + lines.count))
            last = line->key;
    }
    return go_on_behind(export, (struct bytes){last, strlen(last)}, err);
}

static void choose_lines(struct usage_export *export)
{
    const struct export_request *request = &export->request;
    struct usage_writer *writer = &export->writer;

    if (request->grouping == BY_NAMESPACE) {
        writer->names = namespace_fields;
        writer->columns = COUNT_OF(namespace_fields);
        export->ending.gpu_hours_only = true;
        export->step = write_namespaces;
    } else if (request->grouping) {
        string_list names = grouping_field_names(export->arena, request->grouping);
        writer->names = names.items;
        writer->columns = names.count;
        export->step = write_groups;
    } else {
        writer->names = usage_field_names;
        writer->columns = USAGE_FIELD_COUNT;
        export->reader =
            usage_reader_new(export->broker, export->arena, &request->filter, export->now);
        export->step = request->limit ? write_page_of_records : write_records;
    }
}

/* A workbook writes no text, so its first piece takes all the steps. Only the last piece of a text
 * ends with a line's end, so that a client can tell a cut whatever a proxy makes of it. */
static enum status write_piece(struct usage_export *export, struct bytes *piece, struct error *err)
{
    struct usage_writer *writer = &export->writer;

    while (!export->ended) {
        TRY(export->step(export, err));
        if (export->ended)
            TRY(usage_writer_end(writer, &export->ending, err));
        if (writer->out.length > strlen(LINE_END) && !export->request.limit)
            break;
        if (!export->request.limit)
            TRY(check_wanted(export, err));
        if (writer->xlsx)
            TRY(export_files_hold(export->files, xlsx_size(writer->xlsx), err));
    }
    if (writer->xlsx)
        return xlsx_read(writer->xlsx, piece, err);
    *piece = (struct bytes){builder_text(&writer->out), writer->out.length};
    if (!export->ended && piece->data[piece->length - 1] == '\n')
        piece->length -= strlen(LINE_END);
    return ST_OK;
}

static enum status write_next_piece(struct usage_export *export, struct bytes *piece,
                                    struct error *err)
{
    struct builder *out = &export->writer.out;
    bool held_back = !export->ended && out->bytes[out->length - 1] == '\n';

    builder_clear(out);
    builder_add(out, held_back ? LINE_END : "");
    return write_piece(export, piece, err);
}

static enum status find_length(struct usage_export *export, struct error *err)
{
    struct bytes piece = export->first_piece;

    if (export->ended) {
        export->length = export->writer.xlsx ? xlsx_size(export->writer.xlsx) : piece.length;
        return export_files_hold(export->files, export->writer.xlsx ? export->length : 0, err);
    }
    if (!export->request.needs_length)
        return ST_OK;
    export->first_piece.data = NULL;
    export->is_gathered = true;
    while (piece.length > 0) {
        TRY(check_wanted(export, err));
        TRY(export_files_write(export->files, piece, err));
        export->length += piece.length;
        TRY(write_next_piece(export, &piece, err));
    }
    return ST_OK;
}

static void free_pass(void *resource)
{
    const struct usage_export *export = resource;

    arena_free(export->pass_arena);
}

enum status export_open(struct broker *broker, struct arena *arena,
                        const struct export_request *request, struct usage_export **export,
                        struct error *err)
{
    struct usage_export *made = ARENA_NEW(arena, struct usage_export);

    *made = (struct usage_export){
        .broker = broker,
        .arena = arena,
        .request = *request,
        .now = clock_now(),
        .writer = {.format = request->format, .out.arena = arena},
        .after.arena = arena,
        .files = export_files_new(arena, broker->settings.export_space_mb),
    };
    arena_on_free(arena, free_pass, made);
    if (request->grouping && request->limit)
        TRY(open_page_of_sums(made, err));
    choose_lines(made);
    TRY(usage_writer_start(&made->writer, err));
    *export = made;
    TRY(write_piece(made, &made->first_piece, err));
    return find_length(made, err);
}

size_t export_length(const struct usage_export *export)
{
    return export->length;
}

enum status export_next(struct usage_export *export, struct bytes *piece, struct error *err)
{
    if (export->first_piece.data) {
        *piece = export->first_piece;
        export->first_piece.data = NULL;
        return ST_OK;
    }
    if (export->is_gathered)
        return export_files_read(export->files, piece, err);
    if (export->length)
        return write_next_piece(export, piece, err);
    if (export->failure.description) {
        *err = export->failure;
        return err->status;
    }
    struct error failure = {.arena = export->arena};
    if (write_next_piece(export, piece, &failure) != ST_OK) {
        export->failure = failure;
        *piece = (struct bytes){LAST_WORDS, strlen(LAST_WORDS)};
    }
    return ST_OK;
}
