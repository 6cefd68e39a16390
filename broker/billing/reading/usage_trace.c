#include "broker/billing/reading/usage_trace.h"

#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/reading/usage_view.h"
#include "pricing/rating.h"

/* Adds the provisional records that have `wanted` as their id or their origin. */
static enum status add_provisional(struct usage_reader *reader, const char *wanted,
                                   usage_record_list *found, struct error *err)
{
    usage_record_list records = {0};

    do {
        TRY(usage_read_provisional(reader, &records, err));
        FOR_EACH(record, &records)
            if (text_equal(record->id, wanted) || text_equal(record->origin, wanted))
                *LIST_PUSH(reader->arena, found) = usage_record_copy(reader->arena, record);
    } while (records.count > 0);
    return ST_OK;
}

static enum status find_final(struct broker *broker, struct arena *arena, const char *id,
                              usage_record_list *found, struct error *err)
{
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    return records_find(db, arena, id, found, err);
}

static enum status find_record(struct broker *broker, struct arena *arena, const char *id,
                               struct usage_record *record, struct error *err)
{
    static const struct usage_filter all = {.to = USAGE_NO_END};
    usage_record_list found = {0};

    TRY(find_final(broker, arena, id, &found, err));
    if (found.count == 0)
        TRY(add_provisional(usage_reader_new(broker, arena, &all, clock_now()), id, &found, err));
    /* It may have become final in between. */
    if (found.count == 0)
        TRY(find_final(broker, arena, id, &found, err));
    if (found.count == 0)
        return error_set(err, ST_NOT_FOUND, "There is no usage record %s.", id);
    *record = found.items[0];
    return ST_OK;
}

static enum status add_stored(struct usage_reader *reader, struct usage_trace *trace,
                              struct error *err)
{
    const struct usage_record *record = &trace->record;
    struct time_span hour = {record->start, record->end};
    usage_record_list final = {0};
    usage_interval_list intervals = {0};
    auto_db *db = NULL;

    TRY(db_acquire(reader->broker->db, &db, err));
    TRY(records_of_hours(db, reader->arena, record->runtime_id, hour, reader->moment.last, &final,
                         err));
    FOR_EACH(other, &final)
        if (text_equal(other->origin, record->origin))
            *LIST_PUSH(reader->arena, &trace->history) = *other;
    TRY(usage_intervals(db, reader->arena, record->runtime_id, hour, &intervals, err));
    FOR_EACH(interval, &intervals)
        if (rating_counts(record, interval))
            *LIST_PUSH(reader->arena, &trace->intervals) = *interval;
    return ST_OK;
}

enum status usage_trace(struct broker *broker, struct arena *arena, const char *id,
                        struct usage_trace *trace, struct error *err)
{
    struct usage_filter *filter = ARENA_NEW(arena, struct usage_filter);
    usage_record_list provisional = {0};

    *trace = (struct usage_trace){0};
    TRY(find_record(broker, arena, id, &trace->record, err));
    *filter = (struct usage_filter){.to = USAGE_NO_END, .instance_id = trace->record.instance_id};
    struct usage_reader *reader = usage_reader_new(broker, arena, filter, clock_now());
    TRY(add_provisional(reader, trace->record.origin, &provisional, err));
    TRY(add_stored(reader, trace, err));
    FOR_EACH(record, &provisional)
        *LIST_PUSH(arena, &trace->history) = *record;
    return ST_OK;
}
