#include <string.h>

#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/reading/usage_snapshot.h"
#include "broker/billing/reading/usage_view.h"
#include "common/formats/json.h"
#include "common/text/encoding.h"

/* What has been handed out. */
struct usage_cursor {
    json_int_t provisional; /* how many; they follow all final records */
    json_int_t time;        /* these two of the last final record */
    json_int_t position;
    const char *snapshot;
};

/* Three constants lead, which the pages of closed months must keep. */
#define CURSOR_FORMAT "[iiiIIIs]"

struct paging {
    struct arena *arena;
    struct usage_snapshot *snapshot;
    size_t limit;
    struct usage_cursor cursor;
    struct usage_page *page;
    bool has_more;
};

static const char *cursor_encode(struct arena *arena, const struct usage_cursor *cursor)
{
    const char *text =
        json_text(arena, json_build(arena, CURSOR_FORMAT, 0, -1, -1, cursor->provisional,
                                    cursor->time, cursor->position, cursor->snapshot));
    return base64url_encode(arena, (struct bytes){text, strlen(text)});
}

static enum status cursor_decode(struct arena *arena, const char *text, struct usage_cursor *cursor,
                                 struct error *err)
{
    struct bytes decoded = {0};
    struct error ignored = {.arena = arena};
    json_t *json = NULL;
    int lead[3] = {0};

    if (!base64_decode(arena, text, &decoded) ||
        json_parse(arena, decoded.data, decoded.length, &json, &ignored) != ST_OK ||
        json_unpack(json, CURSOR_FORMAT, &lead[0], &lead[1], &lead[2], &cursor->provisional,
                    &cursor->time, &cursor->position, &cursor->snapshot) != 0 ||
        lead[0] != 0 || cursor->provisional < 0 || cursor->time < 0 || cursor->time > USAGE_NO_END)
        return usage_bad_cursor(err);
    return ST_OK;
}

/* False when the page is full. */
static bool hand_out(struct paging *paging, const struct usage_record *record)
{
    paging->has_more = paging->page->records.count == paging->limit;
    if (!paging->has_more)
        *LIST_PUSH(paging->arena, &paging->page->records) =
            usage_record_copy(paging->arena, record);
    return !paging->has_more;
}

static enum status page_final(struct paging *paging, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct usage_reader *reader = paging->snapshot->reader;
    usage_record_list records = {0};

    reader->mark = (struct record_mark){paging->cursor.time, paging->cursor.position};
    TRY(usage_read_final(reader, scratch, paging->limit + 1, &records, err));
    FOR_EACH(record, &records) {
        if (!hand_out(paging, record))
            break;
        paging->cursor.time = record->booked_at;
        paging->cursor.position = record->position;
    }
    return ST_OK;
}

static enum status page_provisional(struct paging *paging, struct error *err)
{
    usage_record_list records = {0};
    json_int_t seen = 0;

    do {
        TRY(snapshot_read_provisional(paging->snapshot, &records, err));
        FOR_EACH(record, &records) {
            TRY(usage_total_add(&paging->page->total, record, err));
            if (seen++ == paging->cursor.provisional && hand_out(paging, record))
                paging->cursor.provisional++;
        }
    } while (records.count > 0);
    return ST_OK;
}

enum status usage_page(struct broker *broker, struct arena *arena,
                       const struct usage_filter *filter, const char *cursor, size_t limit,
                       struct usage_page *page, struct error *err)
{
    struct paging paging = {.arena = arena, .limit = limit, .page = page};
    record_sum_list sums = {0};

    *page = (struct usage_page){0};
    if (cursor)
        TRY(cursor_decode(arena, cursor, &paging.cursor, err));
    TRY(snapshot_open(broker, arena, filter, paging.cursor.snapshot, &paging.snapshot, err));
    TRY(usage_sum_final(paging.snapshot->reader, &sums, err));
    FOR_EACH(part, &sums)
        TRY(usage_total_add_sum(&page->total, part, err));
    if (paging.cursor.provisional == 0)
        TRY(page_final(&paging, err));
    TRY(page_provisional(&paging, err));
    if (!paging.has_more)
        return ST_OK;
    TRY(snapshot_token(paging.snapshot, &paging.cursor.snapshot, err));
    page->next = cursor_encode(arena, &paging.cursor);
    return ST_OK;
}
