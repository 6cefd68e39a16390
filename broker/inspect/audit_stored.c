#include <inttypes.h>

#include "broker/billing/usage_books.h"
#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/inspect/audit_checks.h"
#include "broker/instance/runtime.h"
#include "broker/quota/ledger_store.h"
#include "broker/runtime/foreign_pools.h"
#include "broker/runtime/stored_holds.h"

/* How late an operation may be, beyond a lease and a poll. */
#define PATIENCE (10 * MINUTE)

static enum status check_rows(const struct audit *audit, const struct runtime *runtime,
                              struct error *err)
{
    const struct broker_settings *settings = &audit->broker->settings;
    const struct instance *instance = &runtime->instance;
    audit_finding_list found = {0};
    TRY(audit_find_operations(runtime->db, runtime->arena, instance->runtime_id,
                              PATIENCE + settings->lease + settings->poll, &found, err));
    TRY(audit_find_intervals(runtime->db, runtime->arena, instance->runtime_id, &found, err));
    FOR_EACH(finding, &found)
        audit_report(audit, instance, finding->kind, finding->subject, "%s", finding->message);
    return ST_OK;
}

static void compare_hold(const struct audit *audit, const struct runtime *runtime,
                         const struct ledger_key *key, int64_t held, int64_t needed)
{
    if (held == needed)
        return;
    const char *account =
        arena_printf(runtime->arena, "%s/%s/%s/%s", key->kind, key->owner, key->scope, key->bucket);
    audit_report(audit, &runtime->instance, "HoldMismatch", account,
                 "The runtime holds %" PRId64 ", but its specs need %" PRId64 ".", held, needed);
}

static enum status check_holds(const struct audit *audit, const struct runtime *runtime,
                               struct error *err)
{
    const struct instance *instance = &runtime->instance;
    spec_list specs = {0};
    hold_list held = {0};
    struct error damage = {.arena = runtime->arena};
    if (runtime_held_specs(runtime, &specs, &damage) != ST_OK) {
        audit_report(audit, instance, "SpecUnreadable", "spec", "%s", damage.description);
        return ST_OK;
    }
    TRY(ledger_holds(runtime->db, runtime->arena, instance->runtime_id, &held, err));
    hold_list needed = demand_of(runtime->arena, &specs,
                                 &(struct tenant){instance->global_account, instance->subaccount});
    bool incomplete = stored_holds_are_incomplete(runtime->arena, &held);
    FOR_EACH(hold, &needed) {
        if (!incomplete || !cloud_bucket_find(instance->provider, hold->key.bucket))
            compare_hold(audit, runtime, &hold->key, holds_amount(&held, &hold->key), hold->amount);
    }
    FOR_EACH(hold, &held) {
        if (holds_amount(&needed, &hold->key) == 0)
            compare_hold(audit, runtime, &hold->key, hold->amount, 0);
    }
    return ST_OK;
}

static void check_foreign_pools(const struct audit *audit, const struct runtime *runtime)
{
    const struct runtime_spec *foreign = foreign_pools_of(runtime->arena, &runtime->instance);
    FOR_EACH(pool, &foreign->pools) {
        if (pool->gpu.count > 0 || !foreign_pool_is_counted(pool))
            audit_report(audit, &runtime->instance, "PoolNotOrdered", pool->name,
                         "%s Order a pool in its place, and remove it in Gardener.",
                         foreign_pool_describe(runtime->arena, pool));
    }
}

struct differences {
    size_t count;
    millis first;
};

static enum status rate_again(const struct books *books, const struct metered_runtime *runtime,
                              struct time_span hours, struct differences *differences,
                              struct error *err)
{
    for (millis from = hours.from; from < hours.to; from += USAGE_WINDOW) {
        auto_arena *arena = arena_new();
        struct time_span window = {from, time_earlier(from + USAGE_WINDOW, hours.to)};
        usage_record_list lacking = {0};
        TRY(books_differences(books, arena, runtime, window, &lacking, err));
        if (differences->count == 0 && lacking.count > 0)
            differences->first = lacking.items[0].start;
        differences->count += lacking.count;
    }
    return ST_OK;
}

/* Records of a later revision may have prices that ours lacks. */
static enum status check_catalog_is_latest(const struct books *books, struct arena *arena,
                                           struct error *err)
{
    struct catalog_revision newer = {0};
    enum status status = catalogs_latest(books->db, arena, books->catalog->revision, &newer, err);
    if (status == ST_OK)
        return error_set(err, ST_UNAVAILABLE, "The catalog changed during the audit. Try again.");
    return error_ignore(status, ST_NOT_FOUND, err);
}

static enum status check_records(const struct audit *audit, const struct runtime *runtime,
                                 const struct catalog *catalog, struct error *err)
{
    const char *runtime_id = runtime->instance.runtime_id;
    millis now = time_floor(clock_now(), SECOND);
    struct books books = {
        .db = runtime->db, .catalog = catalog, .calendar.now = now, .last = INT64_MAX};
    time_span_list booked = {0};
    TRY(audit_booked_hours(runtime->db, runtime->arena, runtime_id, &booked, err));
    if (booked.count == 0)
        return ST_OK;

    struct usage_source source = {0};
    struct differences differences = {0};
    TRY(usage_source_read(runtime->db, runtime->arena, runtime_id, now, &source, err));
    FOR_EACH(hours, &booked)
        TRY(rate_again(&books, &source.runtime, *hours, &differences, err));
    if (differences.count == 0)
        return ST_OK;
    TRY(check_catalog_is_latest(&books, runtime->arena, err));
    audit_report(audit, &runtime->instance, "UsageMismatch",
                 time_format(runtime->arena, differences.first),
                 "From this hour on, the final records differ from the rated intervals. "
                 "Corrections needed: %zu.",
                 differences.count);
    return ST_OK;
}

enum status audit_check_stored(const struct audit *audit, const char *runtime_id, struct error *err)
{
    auto_arena *arena = arena_new();
    const struct catalog *catalog = broker_catalog(audit->broker, arena);
    auto_db *db = NULL;
    TRY(db_acquire(audit->broker->db, &db, err));
    TRY(db_begin_snapshot(db, err));
    struct runtime runtime = {.arena = arena, .db = db};
    TRY(runtime_read(&runtime, runtime_id, err));
    TRY(check_rows(audit, &runtime, err));
    TRY(check_holds(audit, &runtime, err));
    check_foreign_pools(audit, &runtime);
    return check_records(audit, &runtime, catalog, err);
}
