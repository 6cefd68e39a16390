#include <inttypes.h>
#include <string.h>

#include "broker/inspect/audit.h"
#include "broker/inspect/audit_checks.h"

/* A page ends early after this long, so that no client times out. */
#define PAGE_TIME (5 * SECOND)

static enum status refuse_cursor(struct error *err)
{
    return error_invalid(err, "InvalidValue", "cursor",
                         "cursor must be the next of an earlier page.");
}

static enum status read_number(const char *place, int64_t *number, struct error *err)
{
    return !*place || (text_to_int(place, number) && *number >= 0) ? ST_OK : refuse_cursor(err);
}

static enum status check_runtimes(const struct audit *audit, const char *place, const char **next,
                                  struct error *err)
{
    millis deadline = clock_monotonic() + PAGE_TIME;
    int64_t position = 0;
    instance_list instances = {0};
    TRY(read_number(place, &position, err));
    TRY(broker_refresh_catalog(audit->broker, err));
    {
        auto_db *db = NULL;
        TRY(db_acquire(audit->broker->db, &db, err));
        TRY(audit_instances_after(db, audit->arena, position, audit->limit, &instances, err));
    }
    FOR_EACH(instance, &instances) {
        TRY(audit_check_stored(audit, instance->runtime_id, err));
        TRY(audit_check_has_shoot(audit, instance, err));
        *next = arena_printf(audit->arena, "%" PRId64, instance->position);
        if (clock_monotonic() > deadline)
            break;
    }
    return ST_OK;
}

static enum status check_ledger(const struct audit *audit, const char *place, const char **next,
                                struct error *err)
{
    int64_t limit = audit->limit;
    int64_t skipped = 0;
    TRY(read_number(place, &skipped, err));
    auto_db *db = NULL;
    TRY(db_acquire(audit->broker->db, &db, err));
    TRY(audit_find_balances(db, audit->arena, skipped, limit, audit->findings, err));
    if ((int64_t)audit->findings->count == limit)
        *next = arena_printf(audit->arena, "%" PRId64, skipped + limit);
    return ST_OK;
}

/* A cursor is a stage's prefix, and the place within it. */
static const struct audit_stage {
    const char *prefix;
    enum status (*check)(const struct audit *, const char *place, const char **next,
                         struct error *);
} stages[] = {
    {"runtimes.", check_runtimes}, {"ledger.", check_ledger}, {"shoots.", audit_check_shoots}, {0}};

enum status audit_run(struct broker *broker, struct arena *arena,
                      const struct audit_request *request, struct audit_page *page,
                      struct error *err)
{
    const struct audit audit = {broker, arena, request->limit, request->shared_project,
                                &page->findings};
    const char *cursor = request->cursor ? request->cursor : stages[0].prefix;
    const struct audit_stage *stage = stages;
    while (stage->prefix && !text_starts_with(cursor, stage->prefix))
        stage++;
    if (!stage->prefix)
        return refuse_cursor(err);

    const char *next = NULL;
    TRY(stage->check(&audit, cursor + strlen(stage->prefix), &next, err));
    page->next = next ? arena_printf(arena, "%s%s", stage->prefix, next) : stage[1].prefix;
    return ST_OK;
}
