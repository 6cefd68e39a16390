#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/months_store.h"
#include "broker/billing/reading/usage_view.h"
#include "broker/db/search.h"
#include "pricing/month.h"

#define BATCH 2000

void usage_check_hour(const char *field, millis time, struct error *err)
{
    millis hour = time_floor(time, HOUR);

    if (time != hour)
        problem_add(
            err, "InvalidValue", field,
            "%s must be a whole hour in UTC, since usage is kept by the hour. Use %s or %s.", field,
            time_format(err->arena, hour), time_format(err->arena, hour + HOUR));
}

enum status usage_filter_set_time(struct usage_filter *filter, millis from, millis to,
                                  struct error *err)
{
    if (from < 0 || from >= USAGE_NO_END)
        return error_invalid(err, "InvalidValue", "from",
                             "from must be in the years 1970 to 9998.");
    if (to <= from)
        return error_invalid(err, "InvalidValue", "to", "to must be later than %s, which is from.",
                             time_format(err->arena, from));
    filter->from = from;
    filter->to = time_earlier(to, USAGE_NO_END);
    usage_check_hour("from", filter->from, err);
    usage_check_hour("to", filter->to, err);
    return error_from_problems(err);
}

enum status usage_filter_set_period(struct usage_filter *filter, const char *period,
                                    struct error *err)
{
    if (!month_parse(period, &filter->from))
        return error_invalid(err, "InvalidValue", "period",
                             "period must be a year and a month, such as 2026-03.");
    filter->to = month_after(filter->from);
    return ST_OK;
}

static void release_reader(void *resource)
{
    arena_free(((struct usage_reader *)resource)->batch);
}

static struct arena *next_batch(struct usage_reader *reader)
{
    arena_free(reader->batch);
    return reader->batch = arena_new();
}

struct usage_reader *usage_reader_new(struct broker *broker, struct arena *arena,
                                      const struct usage_filter *filter, millis now)
{
    struct usage_reader *reader = ARENA_NEW(arena, struct usage_reader);

    *reader = (struct usage_reader){.broker = broker,
                                    .arena = arena,
                                    .filter = filter,
                                    .moment = {time_floor(now, SECOND), -1, -1}};
    arena_on_free(arena, release_reader, reader);
    return reader;
}

bool usage_reader_is_frozen(const struct usage_reader *reader)
{
    return calendar_is_closed(&reader->books.calendar, reader->filter->from, reader->filter->to);
}

/* Fixes which records are final for this reader, and which hours it has to rate itself. */
static enum status fix_moment(struct usage_reader *reader, struct db *db, struct error *err)
{
    struct usage_moment *moment = &reader->moment;
    struct books books = {.catalog = broker_catalog(reader->broker, reader->arena),
                          .calendar.now = moment->now};
    struct usage_filter used = *reader->filter;

    if (moment->last < 0)
        TRY(records_last_position(db, &moment->last, err));
    books.last = moment->last;
    TRY(months_closed(db, reader->arena, &moment->closed, &books.calendar, err));

    /* Late usage of any closed month is booked in the present hour. */
    millis present = calendar_open_hour(&books.calendar);
    if (moment->closed > 0 && used.from <= present && present < used.to)
        used.from = 0;
    used.to = time_earlier(used.to, time_floor(moment->now, HOUR) + HOUR);
    TRY(usage_unbooked(db, reader->arena, &used, moment->last, &reader->unbooked, err));
    if (used.approvers.count > 0)
        TRY(account_approvals(db, reader->arena, &used.approvers, &reader->approvals, err));
    reader->books = books;
    return ST_OK;
}

/* Acquires *db, with a snapshot that lasts until the caller releases it. */
static enum status begin_read(struct usage_reader *reader,
                              enum status (*begin)(struct db *, struct error *), struct db **db,
                              struct error *err)
{
    bool is_first = !reader->books.catalog;

    /* Another replica may have booked with a price that this one has not heard of. */
    if (is_first)
        TRY(broker_refresh_catalog(reader->broker, err));
    TRY(db_acquire(reader->broker->db, db, err));
    TRY(begin(*db, err));
    return is_first ? fix_moment(reader, *db, err) : ST_OK;
}

enum status usage_read_final(struct usage_reader *reader, struct arena *arena, size_t limit,
                             usage_record_list *records, struct error *err)
{
    auto_db *db = NULL;

    TRY(begin_read(reader, search_begin, &db, err));
    return records_select(db, arena, reader->filter, reader->moment.last, &reader->mark, limit,
                          records, err);
}

enum status usage_sum_final(struct usage_reader *reader, record_sum_list *sums, struct error *err)
{
    auto_db *db = NULL;

    TRY(begin_read(reader, search_begin, &db, err));
    return records_sum(db, reader->arena, reader->filter, reader->moment.last, sums, err);
}

static bool is_selected(const struct usage_filter *filter, const struct usage_record *record)
{
    return record->booked_at >= filter->from && record->booked_at < filter->to &&
           (!filter->global_account || text_equal(filter->global_account, record->global_account));
}

static bool is_approved(const struct usage_reader *reader, const struct usage_record *record)
{
    FOR_EACH(approval, &reader->approvals) {
        if (text_equal(approval->runtime_id, record->runtime_id) &&
            text_equal(approval->global_account, record->global_account) &&
            (!approval->until || record->start < approval->until))
            return true;
    }
    return reader->filter->approvers.count == 0;
}

static enum status read_window(struct usage_reader *reader, struct db *db,
                               usage_record_list *records, struct error *err)
{
    struct arena *arena = next_batch(reader);
    struct unbooked_hours *left = &reader->unbooked.items[reader->next_unbooked];
    struct time_span window = {left->hours.from,
                               time_earlier(left->hours.from + USAGE_WINDOW, left->hours.to)};
    millis now = reader->moment.now;
    struct usage_source source = {0};
    usage_record_list differences = {0};

    left->hours.from = window.to;
    reader->next_unbooked += window.to == left->hours.to;
    TRY(usage_source_read(db, arena, left->runtime_id, now, &source, err));
    /* A cluster that is being followed was observed within the last lease. The nodes of any other
     * count only as far as they are proven. */
    if (source.observed_at >= now - reader->broker->settings.lease)
        source.runtime.counted_until = now;
    reader->books.db = db;
    TRY(books_differences(&reader->books, arena, &source.runtime, window, &differences, err));
    FOR_EACH(record, &differences)
        if (is_selected(reader->filter, record) && is_approved(reader, record))
            *LIST_PUSH(arena, records) = *record;
    return ST_OK;
}

enum status usage_read_provisional(struct usage_reader *reader, usage_record_list *records,
                                   struct error *err)
{
    auto_db *db = NULL;

    *records = (usage_record_list){0};
    TRY(begin_read(reader, db_begin_snapshot, &db, err));
    while (records->count == 0 && reader->next_unbooked < reader->unbooked.count)
        TRY(read_window(reader, db, records, err));
    return ST_OK;
}

enum status usage_read(struct usage_reader *reader, usage_record_list *records, struct error *err)
{
    if (!reader->past_final) {
        TRY(usage_read_final(reader, next_batch(reader), BATCH, records, err));
        reader->past_final = records->count < BATCH;
        if (records->count > 0)
            return ST_OK;
    }
    return usage_read_provisional(reader, records, err);
}
