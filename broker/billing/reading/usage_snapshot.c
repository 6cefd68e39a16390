#include "broker/billing/reading/usage_snapshot.h"

#include <inttypes.h>
#include <string.h>

#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/reading/usage_snapshots_store.h"
#include "broker/billing/reading/usage_view.h"
#include "pricing/usage_pack.h"

#define LINES_A_PART 1000
#define PACKED_NAMESPACE "[ssssIb]"

enum status usage_bad_cursor(struct error *err)
{
    return error_invalid(err, "InvalidValue", "cursor",
                         "cursor must be the next of an earlier page with the same groupBy.");
}

static void release(void *resource)
{
    const struct usage_snapshot *snapshot = resource;

    arena_free(snapshot->batch);
}

static struct arena *next_batch(struct usage_snapshot *snapshot)
{
    arena_free(snapshot->batch);
    return snapshot->batch = arena_new();
}

enum status snapshot_open(struct broker *broker, struct arena *arena,
                          const struct usage_filter *filter, const char *token,
                          struct usage_snapshot **snapshot, struct error *err)
{
    struct usage_snapshot *made = *snapshot = ARENA_NEW(arena, struct usage_snapshot);

    *made = (struct usage_snapshot){.reader = usage_reader_new(broker, arena, filter, clock_now()),
                                    .is_stored = !text_is_empty(token),
                                    .id = uuid_new(arena),
                                    .waiting = json_build(arena, "[]")};
    arena_on_free(arena, release, made);
    if (!made->is_stored)
        return ST_OK;
    string_list parts = strings_split(arena, token, '_');
    if (parts.count != 3 || !text_to_int(parts.items[0], &made->reader->moment.last) ||
        !text_to_int(parts.items[1], &made->parts) || !uuid_is_valid(parts.items[2]))
        return usage_bad_cursor(err);
    made->id = parts.items[2];
    return ST_OK;
}

/* The selection is in it, so that a cursor shows nobody what someone else was allowed to see. */
static const char *part_key(const struct usage_snapshot *snapshot, struct arena *arena,
                            int64_t part)
{
    const struct usage_filter *filter = snapshot->reader->filter;
    const char *text = json_text(
        arena, json_build(arena, "[s I I I s? s? o]", snapshot->id, (json_int_t)part,
                          (json_int_t)filter->from, (json_int_t)filter->to, filter->instance_id,
                          filter->global_account, json_from_strings(&filter->approvers)));

    return sha256_hex(arena, text, strlen(text));
}

static enum status store_part(struct usage_snapshot *snapshot, struct error *err)
{
    auto_arena *arena = arena_new();
    auto_db *db = NULL;

    TRY(db_acquire(snapshot->reader->broker->db, &db, err));
    TRY(snapshots_add(db, part_key(snapshot, arena, snapshot->parts++),
                      json_text(arena, snapshot->waiting), err));
    json_array_clear(snapshot->waiting);
    return ST_OK;
}

static enum status keep_line(struct usage_snapshot *snapshot, json_t *line, struct error *err)
{
    json_array_append(snapshot->waiting, line);
    return json_array_size(snapshot->waiting) < LINES_A_PART ? ST_OK : store_part(snapshot, err);
}

enum status snapshot_token(struct usage_snapshot *snapshot, const char **token, struct error *err)
{
    const struct usage_reader *reader = snapshot->reader;

    if (json_array_size(snapshot->waiting) > 0)
        TRY(store_part(snapshot, err));
    *token = !snapshot->is_stored && usage_reader_is_frozen(reader)
                 ? ""
                 : arena_printf(reader->arena, "%" PRId64 "_%" PRId64 "_%s", reader->moment.last,
                                snapshot->parts, snapshot->id);
    return ST_OK;
}

/* A part lasts until the next call. *lines is NULL after the last. */
static enum status replay(struct usage_snapshot *snapshot, json_t **lines, struct error *err)
{
    struct arena *arena = next_batch(snapshot);
    const char *text = NULL;
    auto_db *db = NULL;

    *lines = NULL;
    if (snapshot->parts_read >= snapshot->parts)
        return ST_OK;
    TRY(db_acquire(snapshot->reader->broker->db, &db, err));
    enum status status =
        snapshots_find(db, arena, part_key(snapshot, arena, snapshot->parts_read++), &text, err);
    if (status == ST_NOT_FOUND)
        return error_set_code(err, ST_GONE, "CursorExpired",
                              "cursor has expired, or is of another selection. Begin again with "
                              "the first page, or use limit=all.");
    TRY(status);
    return json_parse(arena, text, strlen(text), lines, err);
}

enum status snapshot_read_provisional(struct usage_snapshot *snapshot, usage_record_list *records,
                                      struct error *err)
{
    json_t *lines = NULL;

    if (!snapshot->is_stored) {
        struct arena *arena = next_batch(snapshot);
        TRY(usage_read_provisional(snapshot->reader, records, err));
        FOR_EACH(record, records)
            TRY(keep_line(snapshot, usage_pack(arena, record), err));
        return ST_OK;
    }
    *records = (usage_record_list){0};
    TRY(replay(snapshot, &lines, err));
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (!usage_unpack(json_array_get(lines, i), LIST_PUSH(snapshot->batch, records)))
            return usage_bad_cursor(err);
    return ST_OK;
}

enum status snapshot_read(struct usage_snapshot *snapshot, usage_record_list *records,
                          struct error *err)
{
    struct usage_reader *reader = snapshot->reader;

    if (!reader->past_final) {
        TRY(usage_read_final(reader, next_batch(snapshot), LINES_A_PART, records, err));
        reader->past_final = records->count < LINES_A_PART;
        if (records->count > 0)
            return ST_OK;
    }
    return snapshot_read_provisional(snapshot, records, err);
}

static enum status count_namespaces(const struct usage_reader *reader, struct arena *arena,
                                    namespace_usage_list *lines, struct error *err)
{
    auto_db *db = NULL;

    TRY(db_acquire(reader->broker->db, &db, err));
    return namespace_usage_lines(db, arena, reader->filter, clock_now(), "", INT32_MAX, lines, err);
}

enum status snapshot_read_namespaces(struct usage_snapshot *snapshot, struct arena *arena,
                                     namespace_usage_list *lines, struct error *err)
{
    json_t *all = json_build(arena, "[]");
    json_t *part = NULL;

    if (!snapshot->is_stored) {
        TRY(count_namespaces(snapshot->reader, arena, lines, err));
        FOR_EACH(line, lines)
            TRY(keep_line(snapshot,
                          json_build(arena, PACKED_NAMESPACE, line->key, line->instance_id,
                                     line->runtime_id, line->namespace, (json_int_t)line->gpu_hours,
                                     line->estimated),
                          err));
        return ST_OK;
    }
    do {
        TRY(replay(snapshot, &part, err));
    } while (json_array_extend(all, part) == 0);
    for (size_t i = 0; i < json_array_size(all); i++) {
        struct namespace_usage *line = LIST_PUSH(arena, lines);
        json_int_t hours = 0;
        int estimated = 0;
        if (json_unpack(json_array_get(all, i), PACKED_NAMESPACE, &line->key, &line->instance_id,
                        &line->runtime_id, &line->namespace, &hours, &estimated) != 0)
            return usage_bad_cursor(err);
        line->gpu_hours = hours;
        line->estimated = estimated;
    }
    return ST_OK;
}
