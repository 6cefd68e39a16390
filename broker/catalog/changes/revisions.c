#include "broker/catalog/changes/revisions.h"

#include <inttypes.h>

#include "broker/billing/price_uses_store.h"
#include "broker/billing/usage_records_store.h"
#include "broker/catalog/changes/garden_facts.h"
#include "broker/catalog/changes/in_use.h"
#include "broker/catalog/rules/keb/keb.h"
#include "broker/catalog/rules/project.h"
#include "broker/core/events_store.h"
#include "broker/runtime/admission.h"
#include "broker/runtime/bucket_moves.h"
#include "common/log.h"

enum status catalog_read_latest(struct broker *broker, struct arena *arena, json_t **document,
                                int64_t *revision, struct error *err)
{
    auto_db *db = NULL;
    struct catalog_revision latest = {0};
    TRY(db_acquire(broker->db, &db, err));
    TRY(catalogs_latest(db, arena, 0, &latest, err));
    *revision = latest.number;
    return admission_read_stored(arena, latest.document, document, err);
}

enum status catalog_read_revision(struct broker *broker, struct arena *arena, const char *number,
                                  json_t **document, struct error *err)
{
    auto_db *db = NULL;
    struct catalog_revision found = {0};
    TRY(db_acquire(broker->db, &db, err));
    enum status status = text_to_int(number, &found.number)
                             ? catalogs_find(db, arena, found.number, &found, err)
                             : ST_NOT_FOUND;
    if (status == ST_NOT_FOUND)
        return error_set(err, ST_NOT_FOUND, "The catalog has no revision %s.", number);
    TRY(status);
    return admission_read_stored(arena, found.document, document, err);
}

enum status catalog_list_revisions(struct broker *broker, struct arena *arena, int64_t before,
                                   int64_t limit, catalog_revision_list *revisions,
                                   struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return catalogs_list(db, arena, before, limit, revisions, err);
}

static enum status refuse_stale(const struct catalog_change *change, struct error *err)
{
    return error_set(err, change->based_on == ANY_REVISION ? ST_CONFLICT : ST_PRECONDITION,
                     "The catalog has changed since it was read. Read it again and repeat the "
                     "edit.");
}

/* The revision's number is its key, so of two edits of one revision only the first is stored. */
static enum status store_revision(struct db *db, struct arena *arena,
                                  const struct catalog_change *change, int64_t number,
                                  struct error *err)
{
    const struct catalog_revision revision = {.number = number,
                                              .document = json_text(arena, change->document),
                                              .created_by = change->actor};
    const struct event event = {
        .level = EVENT_INFO,
        .actor = change->actor,
        .message = arena_printf(arena, "Stored revision %" PRId64 " of the catalog.", number)};
    enum status status = catalogs_insert(db, &revision, err);
    if (status != ST_OK)
        return status == ST_CONFLICT ? refuse_stale(change, err) : status;
    TRY(events_add(db, &event, err));
    return db_commit(db, err);
}

/* Nothing is booked until the new prices are stored. That may wait for a month to close, so it
 * comes before the catalog's lock, behind which orders would wait too. */
static enum status check_prices(struct db *db, struct arena *arena, const struct catalog *before,
                                const struct catalog *after, bool dry_run, struct error *err)
{
    price_use_list uses = {0};
    if (!dry_run)
        TRY(records_lock(db, err));
    millis now = clock_now();
    TRY(price_uses_list(db, arena, before->prices, now, &uses, err));
    price_history_check(before->prices, after->prices, &uses, now, err);
    return ST_OK;
}

static enum status check_and_store(struct broker *broker, struct arena *arena,
                                   const struct catalog *before, const struct catalog *after,
                                   const struct catalog_change *change, struct error *err)
{
    auto_db *db = NULL;
    catalog_use_list uses = {0};
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    if (!price_history_bills_alike(before->prices, after->prices))
        TRY(check_prices(db, arena, before, after, change->dry_run, err));
    if (!change->dry_run)
        TRY(catalogs_lock(db, err));
    TRY(catalog_uses_list(db, arena, &uses, err));
    catalog_check_in_use(before, after, &uses, err);
    TRY(error_from_problems(err));
    if (change->dry_run)
        return ST_OK;
    TRY(bucket_moves_apply(db, before, after, err));
    return store_revision(db, arena, change, after->revision, err);
}

enum status catalog_replace(struct broker *broker, struct arena *arena,
                            const struct catalog_change *change, struct catalog_outcome *outcome,
                            struct error *err)
{
    json_t *latest = NULL;
    TRY(catalog_read_latest(broker, arena, &latest, &outcome->revision, err));
    TRY(broker_refresh_catalog(broker, err));
    const struct catalog *before = broker_catalog(broker, arena);
    if (before->revision != outcome->revision ||
        (change->based_on != ANY_REVISION && change->based_on != outcome->revision))
        return refuse_stale(change, err);

    struct catalog_change whole = *change;
    if (keb_is_configuration(change->document)) {
        json_t *merged = NULL;
        TRY(keb_merge(arena, latest, change->document, clock_now(), &merged, &outcome->notes, err));
        whole.document = merged;
    }
    outcome->changed = !json_equal(latest, whole.document);
    if (!outcome->changed)
        return ST_OK;
    if (change->based_on == ANY_REVISION && change->exported_from &&
        change->exported_from != outcome->revision)
        return error_set(err, ST_CONFLICT,
                         "The document was exported from revision %" PRId64 ", but the latest is "
                         "%" PRId64 ". Export that and repeat the edit, or send its ETag as "
                         "If-Match to undo what has changed since.",
                         change->exported_from, outcome->revision);
    auto_catalog *after = NULL;
    TRY(catalog_load(whole.document, before->revision + 1, &after, err));
    project_check_names(before, after, err);
    TRY(error_from_problems(err));
    /* No reason to refuse: they may be made next, and until then their orders are refused. */
    problem_list lacking = garden_facts_lacking(broker, arena, after);
    FOR_EACH(problem, &lacking)
        *LIST_PUSH(arena, &outcome->notes) = *problem;
    TRY(check_and_store(broker, arena, before, after, &whole, err));
    if (change->dry_run)
        return ST_OK;
    outcome->revision++;

    /* The revision is stored whatever happens now, and the slow poll would load it too. */
    struct error late = {.arena = arena};
    if (broker_refresh_catalog(broker, &late) != ST_OK)
        log_warn("the new catalog is not served yet: %s", late.description);
    return ST_OK;
}
