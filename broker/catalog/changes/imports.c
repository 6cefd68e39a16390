#include "broker/catalog/changes/imports.h"

#include <inttypes.h>

#include "broker/catalog/changes/import_run.h"
#include "broker/core/events_store.h"
#include "common/log.h"

/* How far the operator's clock may be ahead. */
#define CLOCK_TOLERANCE MINUTE

/* A date in the future would keep every true export out until then. */
static enum status choose_time(const struct import_request *request, millis *as_of,
                               struct error *err)
{
    millis now = clock_now();
    if (request->as_of > now + CLOCK_TOLERANCE)
        return error_invalid(err, "InvalidValue", "asOf",
                             "asOf is %s, which is in the future. Give the time of the export.",
                             time_format(err->arena, request->as_of));
    *as_of = request->as_of && request->as_of < now ? request->as_of : now;
    return ST_OK;
}

static enum status record_import(const struct import_run *run, struct error *err)
{
    const struct import_report *report = run->report;
    const struct event event = {
        .level = EVENT_INFO,
        .actor = run->request->actor,
        .message = arena_printf(run->arena,
                                "Imported %s as of %s for %s. Entries taken: %" PRId64
                                ", quotas changed: %zu, offers changed: %zu.",
                                report->format, time_format(run->arena, report->as_of),
                                strings_enumerate(run->arena, &run->places, "and"), report->taken,
                                report->quotas.count, report->offers.count)};
    return events_add(run->db, &event, err);
}

/* A dry run does all the same and is rolled back, so it cannot disagree with the real one. */
static enum status transact(struct broker *broker, struct import_run run, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    run.db = db;
    TRY(import_identity(&run, err));
    TRY(import_offers(&run, err));
    TRY(import_quotas(&run, err));
    if (run.report->outdated > 0)
        strings_add(run.arena, &run.report->skipped,
                    arena_printf(run.arena,
                                 "For %" PRId64
                                 " of the file's entries, data newer than %s is stored.",
                                 run.report->outdated, time_format(run.arena, run.report->as_of)));
    if (run.request->dry_run || run.report->taken == 0)
        return ST_OK;
    TRY(record_import(&run, err));
    return db_commit(db, err);
}

enum status imports_apply(struct broker *broker, struct arena *arena,
                          const struct import_request *request, struct import_report *report,
                          struct error *err)
{
    struct import_run run = {.arena = arena,
                             .catalog = broker_catalog(broker, arena),
                             .request = request,
                             .report = report};
    struct cloud_export export = {0};
    TRY(export_read(arena, run.catalog, request->content, &export, err));
    *report = (struct import_report){.format = export.format,
                                     .cloud_account_id = export.cloud_account_id,
                                     .skipped = export.notes};
    TRY(choose_time(request, &report->as_of, err));
    TRY(import_scope(&run, &export, err));
    TRY(transact(broker, run, err));

    /* The facts are stored whatever happens now, and the announcement would load them too. */
    struct error late = {.arena = arena};
    if (broker_refresh_catalog(broker, &late) != ST_OK)
        log_warn("the import is not served yet: %s", late.description);
    return ST_OK;
}
