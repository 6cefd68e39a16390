#include "broker/billing/periods.h"

#include <string.h>

#include "broker/billing/period_summary.h"
#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/reading/usage_view.h"
#include "broker/core/events_store.h"
#include "broker/db/search.h"
#include "common/text/encoding.h"
#include "pricing/month.h"

#define BATCH 2000

/* Leaves *period NULL while the month is open. */
static enum status read_closed(struct db *db, struct arena *arena, millis month, json_t **period,
                               struct error *err)
{
    const char *text = NULL;

    *period = NULL;
    TRY(months_summary(db, arena, month, &text, err));
    return text ? json_parse(arena, text, strlen(text), period, err) : ST_OK;
}

static enum status add_sums(struct period_summary *summary, const record_sum_list *sums,
                            struct error *err)
{
    FOR_EACH(part, sums)
        TRY(period_summary_add(summary, part, err));
    return ST_OK;
}

static enum status add_records(struct usage_reader *reader, struct period_summary *summary,
                               struct error *err)
{
    record_sum_list sums = {0};
    usage_record_list records = {0};
    struct record_sum part = {0};

    TRY(usage_sum_final(reader, &sums, err));
    TRY(add_sums(summary, &sums, err));
    do {
        TRY(usage_read_provisional(reader, &records, err));
        FOR_EACH(record, &records) {
            TRY(usage_sum_of(record, &part, err));
            TRY(period_summary_add(summary, &part, err));
        }
    } while (records.count > 0);
    return ST_OK;
}

/* Gives the month if it is closed, and else its gaps. */
static enum status look_up_period(struct broker *broker, struct period_summary *summary,
                                  json_t **closed, struct error *err)
{
    millis now = clock_now();
    struct time_span past = {summary->month, time_earlier(month_after(summary->month), now)};
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    TRY(read_closed(db, summary->arena, summary->month, closed, err));
    if (*closed)
        return ST_OK;
    return gaps_select(db, summary->arena,
                       &(struct gap_filter){.time = past,
                                            .stale_before = now - broker->settings.lease,
                                            .list_pause = broker->settings.upkeep},
                       &summary->gaps, err);
}

enum status period_show(struct broker *broker, struct arena *arena, const char *name,
                        json_t **period, struct error *err)
{
    struct usage_filter *filter = ARENA_NEW(arena, struct usage_filter);

    TRY(usage_filter_set_period(filter, name, err));
    struct period_summary summary = {.arena = arena, .month = filter->from};
    TRY(look_up_period(broker, &summary, period, err));
    if (*period)
        return ST_OK;
    TRY(add_records(usage_reader_new(broker, arena, filter, clock_now()), &summary, err));
    *period = period_summary_to_json(&summary);
    return ST_OK;
}

static enum status step_back(struct broker *broker, millis *month, struct error *err)
{
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    return months_previous(db, *month, clock_now(), month, err);
}

enum status periods_list(struct broker *broker, struct arena *arena, millis before, size_t limit,
                         json_t **periods, millis *next, struct error *err)
{
    millis month = before;

    *periods = json_build(arena, "[]");
    TRY(step_back(broker, &month, err));
    while (month && json_array_size(*periods) < limit) {
        json_t *period = NULL;
        TRY(period_show(broker, arena, month_format(arena, month), &period, err));
        json_array_append(*periods, period);
        before = month;
        TRY(step_back(broker, &month, err));
    }
    *next = month ? before : 0;
    return ST_OK;
}

static enum status settle_month(struct books *books, const struct usage_filter *month,
                                struct error *err)
{
    auto_arena *arena = arena_new();
    unbooked_hours_list unbooked = {0};
    const char *previous = NULL;

    TRY(usage_unbooked(books->db, arena, month, books->last, &unbooked, err));
    FOR_EACH(entry, &unbooked) {
        if (!text_equal(entry->runtime_id, previous))
            TRY(books_settle(books, entry->runtime_id, month->to, err));
        previous = entry->runtime_id;
    }
    return ST_OK;
}

/* Users recompute this from exports, so the line must never change. */
static enum status hash_record(struct sha256 *hash, struct arena *arena,
                               const struct usage_record *record, struct error *err)
{
    micros amount = 0;

    TRY(usage_amount(record->cu, record->currency_per_cu, &amount, err));
    sha256_add(hash,
               arena_printf(arena, "%s,%s,%s,%s,%s,%s\n", record->id,
                            decimal_format(arena, record->quantity),
                            decimal_format(arena, record->gpu_hours),
                            record->priced ? decimal_format(arena, record->cu) : "",
                            record->priced ? decimal_format(arena, amount) : "", record->currency));
    return ST_OK;
}

static enum status compute_checksum(const struct books *books, struct arena *arena,
                                    const struct usage_filter *month, const char **checksum,
                                    struct error *err)
{
    struct sha256 *hash = sha256_new(arena);
    struct record_mark mark = {0};

    TRY(search_plan_each(books->db, err));
    for (size_t count = BATCH; count == BATCH;) {
        auto_arena *batch = arena_new();
        usage_record_list records = {0};
        TRY(records_select(books->db, batch, month, books->last, &mark, BATCH, &records, err));
        FOR_EACH(record, &records)
            TRY(hash_record(hash, batch, record, err));
        count = records.count;
    }
    *checksum = arena_printf(arena, "sha256:%s", sha256_finish(hash, arena));
    return ST_OK;
}

static enum status sum_up(struct books *books, struct arena *arena,
                          const struct usage_filter *month, millis list_pause, json_t **period,
                          struct error *err)
{
    struct period_summary summary = {.arena = arena, .month = month->from};
    const struct gap_filter gaps = {
        .time = {month->from, month->to}, .stale_before = month->to, .list_pause = list_pause};
    usage_gap_list later = {0};
    record_sum_list sums = {0};

    /* The meter goes on meanwhile. A cluster that comes back during the booking may have been
     * booked in part, and a node may turn out to have vanished: either is a gap. */
    TRY(gaps_select(books->db, arena, &gaps, &summary.gaps, err));
    TRY(settle_month(books, month, err));
    TRY(gaps_select(books->db, arena, &gaps, &later, err));
    if (later.count > summary.gaps.count)
        summary.gaps = later;
    TRY(records_sum(books->db, arena, month, books->last, &sums, err));
    TRY(add_sums(&summary, &sums, err));
    *period = period_summary_to_json(&summary);
    return ST_OK;
}

static enum status check_complete(const json_t *period, const char *name,
                                  struct acknowledged acknowledged, struct error *err)
{
    size_t gaps = acknowledged.gaps ? 0 : json_array_size(json_at(period, "gaps"));
    size_t unpriced = acknowledged.unpriced ? 0 : json_array_size(json_at(period, "unpriced"));
    string_list reasons = {0};

    if (gaps + unpriced == 0)
        return ST_OK;
    if (gaps)
        strings_add(err->arena, &reasons,
                    arena_printf(err->arena,
                                 "Gaps: %zu. Report the missing usage, or close it with "
                                 "acknowledgeGaps.",
                                 gaps));
    if (unpriced)
        strings_add(err->arena, &reasons,
                    arena_printf(err->arena,
                                 "Unpriced machine types: %zu. Add their rates, or close it with "
                                 "acknowledgeUnpriced.",
                                 unpriced));
    return error_set_code(err, ST_CONFLICT,
                          gaps ? "GapsNotAcknowledged" : "UnpricedNotAcknowledged",
                          "%s is incomplete. %s", name, strings_join(err->arena, &reasons, " "));
}

enum status period_close(struct broker *broker, struct arena *arena, const char *name,
                         struct acknowledged acknowledged, const char *actor, json_t **period,
                         struct error *err)
{
    struct usage_filter month = {0};
    struct books books = {0};
    const char *checksum = NULL;
    auto_db *db = NULL;

    TRY(usage_filter_set_period(&month, name, err));
    TRY(books_open(broker, arena, &db, &books, err));
    TRY(read_closed(db, arena, month.from, period, err));
    if (*period)
        return ST_OK;
    if (books.calendar.now < month.to)
        return error_set_code(err, ST_CONFLICT, "PeriodNotOver",
                              "%s is not over. It can be closed from %s.", name,
                              time_format(err->arena, month.to));
    TRY(sum_up(&books, arena, &month, broker->settings.upkeep, period, err));
    TRY(check_complete(*period, name, acknowledged, err));
    TRY(compute_checksum(&books, arena, &month, &checksum, err));

    json_object_update(*period, json_build(arena, "{ss ss so ss}", "state", "closed", "checksum",
                                           checksum, "closedAt", json_from_time(books.calendar.now),
                                           "closedBy", actor));
    TRY(months_close(db, month.from, json_text(arena, *period), broker->settings.operator_name,
                     err));
    struct event event = {NULL, NULL, EVENT_INFO, actor,
                          arena_printf(arena, "Closed %s with the checksum %s.", name, checksum)};
    TRY(events_add(db, &event, err));
    return db_commit(db, err);
}
