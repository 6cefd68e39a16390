#include "broker/billing/usage_books.h"

#include "broker/billing/months_store.h"
#include "broker/billing/usage_records_store.h"
#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/core/catalog_guard.h"
#include "common/log.h"
#include "pricing/rating.h"

/* A Node is seen a moment after its creation. Waiting for it saves a correction. */
#define GRACE (30 * SECOND)
#define RUNTIMES_PER_ROUND 50

enum status books_open(struct broker *broker, struct arena *arena, struct db **db,
                       struct books *books, struct error *err)
{
    int64_t all = -1;
    struct catalog_revision newer = {0};

    TRY(broker_refresh_catalog(broker, err));
    TRY(db_acquire(broker->db, db, err));
    *books = (struct books){
        .db = *db, .catalog = broker_catalog(broker, arena), .last = INT64_MAX, .locked = true};
    TRY(db_begin(*db, err));
    TRY(records_lock(*db, err));
    /* New prices wait for the records' lock. Holding the catalog as well would stop every order
     * behind a revision that waits for it. */
    TRY(error_ignore(catalogs_latest(*db, arena, books->catalog->revision, &newer, err),
                     ST_NOT_FOUND, err));
    if (newer.number)
        TRY(catalog_guard_check(books->catalog->revision, newer.number, err));
    books->calendar.now = time_floor(clock_now(), SECOND);
    return months_closed(*db, arena, &all, &books->calendar, err);
}

/* A type that the catalog has learnt since brings its GPUs. Booking stores them, so that they stay
 * when the type is dropped again. */
static enum status add_gpus(const struct books *books, const struct metered_runtime *runtime,
                            usage_interval_list *intervals, struct error *err)
{
    auto_arena *arena = arena_new();
    const struct provider *provider = catalog_provider(books->catalog, runtime->provider);
    string_list stored = {0};

    FOR_EACH(node, intervals) {
        if (node->gpu_count > 0 || !node->machine_type || !provider)
            continue;
        const struct machine *machine = provider_machine(provider, node->machine_type);
        if (!machine || !machine->gpu)
            continue;
        node->gpu_model = machine->gpu->name;
        node->gpu_count = machine->gpu_count;
        if (books->locked && !strings_contain(&stored, node->machine_type))
            TRY(usage_set_gpus(books->db, runtime->runtime_id, node, err));
        strings_add_unique(arena, &stored, node->machine_type);
    }
    return ST_OK;
}

/* What ended after `now` was still there then. */
static void rewind_to(millis now, usage_interval_list *intervals)
{
    FOR_EACH(interval, intervals) {
        if (interval->end > now) {
            interval->end = now;
            interval->end_estimated = false;
        }
    }
}

enum status books_differences(const struct books *books, struct arena *arena,
                              const struct metered_runtime *runtime, struct time_span hours,
                              usage_record_list *records, struct error *err)
{
    usage_interval_list intervals = {0};
    usage_record_list rated = {0};
    usage_record_list final = {0};

    TRY(usage_intervals(books->db, arena, runtime->runtime_id, hours, &intervals, err));
    TRY(add_gpus(books, runtime, &intervals, err));
    rewind_to(books->calendar.now, &intervals);
    TRY(rating_records(arena, books->catalog->prices, runtime, &intervals, hours, &rated, err));
    TRY(records_of_hours(books->db, arena, runtime->runtime_id, hours, books->last, &final, err));
    *records = corrections_between(arena, &final, &rated, &books->calendar);
    return ST_OK;
}

static enum status book_hours(struct books *books, const struct metered_runtime *runtime,
                              struct time_span hours, struct error *err)
{
    for (millis from = hours.from; from < hours.to; from += USAGE_WINDOW) {
        auto_arena *arena = arena_new();
        struct time_span window = {from, time_earlier(from + USAGE_WINDOW, hours.to)};
        usage_record_list records = {0};
        TRY(books_differences(books, arena, runtime, window, &records, err));
        TRY(records_add(books->db, &records, err));
        books->added += (int64_t)records.count;
    }
    return ST_OK;
}

enum status books_settle(struct books *books, const char *runtime_id, millis forced_until,
                         struct error *err)
{
    auto_arena *arena = arena_new();
    millis now = books->calendar.now;
    struct usage_source source = {0};
    time_span_list spans = {0};
    bool running = false;

    /* In this order, the intervals are at least as new as both. Whatever changes them later leaves
     * a new span. */
    TRY(usage_take_spans(books->db, arena, runtime_id, now, &spans, &running, err));
    TRY(usage_source_read(books->db, arena, runtime_id, now, &source, err));
    millis settled = time_floor(source.settled_at, HOUR);

    FOR_EACH(span, &spans) {
        struct time_span due = {span->from,
                                time_earlier(span->to, time_later(settled, forced_until))};
        struct time_span rest = {time_later(span->from, settled), span->to};
        TRY(book_hours(books, &source.runtime, due, err));
        if (rest.from < rest.to)
            TRY(usage_put_span(books->db, runtime_id, rest, err));
    }
    return running ? usage_put_span(books->db, runtime_id, (struct time_span){settled, 0}, err)
                   : ST_OK;
}

static enum status settle_one(struct broker *broker, const char *runtime_id, struct error *err)
{
    auto_arena *arena = arena_new();
    auto_db *db = NULL;
    struct books books = {0};

    TRY(books_open(broker, arena, &db, &books, err));
    TRY(books_settle(&books, runtime_id, 0, err));
    return db_commit(db, err);
}

static enum status find_due(struct broker *broker, string_list *runtime_ids, struct error *err)
{
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    return usage_due_runtimes(db, err->arena, clock_now() - GRACE, RUNTIMES_PER_ROUND, runtime_ids,
                              err);
}

enum status books_settle_due(struct broker *broker, bool *more, struct error *err)
{
    string_list due = {0};
    size_t settled = 0;

    TRY(find_due(broker, &due, err));
    FOR_EACH(runtime_id, &due) {
        enum status status = settle_one(broker, *runtime_id, err);
        if (status == ST_UNAVAILABLE)
            return status;
        if (status != ST_OK)
            log_error("cannot make the usage of runtime %s final: %s", *runtime_id,
                      err->description);
        settled += status == ST_OK;
        error_clear(err);
    }
    *more = due.count == RUNTIMES_PER_ROUND && settled > 0;
    return ST_OK;
}
