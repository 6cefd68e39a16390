#include "broker/inspect/audit_store.h"

#include "broker/billing/usage_store.h"
#include "broker/db/columns.h"
#include "broker/db/query.h"

/* One broken runtime must not fill the memory. */
#define MOST_OF_A_RUNTIME " LIMIT 20"

enum status audit_instances_after(struct db *db, struct arena *arena, int64_t position,
                                  int64_t limit, instance_list *instances, struct error *err)
{
    return instances_query(db, arena,
                           SELECT_INSTANCES " WHERE position > $1 ORDER BY position LIMIT $2",
                           ARGS(sql_int(arena, position), sql_int(arena, limit)), instances, err);
}

/* The query gives a finding's kind, subject and message. */
static enum status query_findings(struct db *db, struct arena *arena, const char *sql,
                                  struct sql_args args, audit_finding_list *findings,
                                  struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query(db, scratch, sql, args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, findings) =
            (struct audit_finding){.kind = arena_strdup(arena, rows_cell(rows, row, 0)),
                                   .subject = arena_strdup(arena, rows_cell(rows, row, 1)),
                                   .message = arena_strdup(arena, rows_cell(rows, row, 2))};
    }
    return ST_OK;
}

enum status audit_find_operations(struct db *db, struct arena *arena, const char *runtime_id,
                                  millis patience, audit_finding_list *findings, struct error *err)
{
    /* Only the oldest unfinished one has its turn, and only since the one before it ended. */
    TRY(query_findings(
        db, arena,
        "WITH own AS (SELECT * FROM operations WHERE runtime_id = $1)"
        " SELECT 'OperationStuck', id, message FROM (SELECT id, sequence, CASE"
        "  WHEN (finished_at IS NULL) <> (state IN ('queued', 'running', 'reverting'))"
        "   THEN format('Its state, %s, contradicts its time of finishing.', state)"
        "  WHEN finished_at IS NOT NULL THEN NULL"
        "  WHEN greatest(due_at, lease_until) > greatest(deadline, now()) + $2::interval"
        "   THEN format('No worker can take it before %s.', greatest(due_at, lease_until))"
        "  WHEN sequence > (SELECT min(sequence) FROM own WHERE finished_at IS NULL) THEN NULL"
        "  WHEN deadline < now() - $2::interval"
        "   THEN format('It should have timed out at %s.', deadline)"
        "  WHEN greatest(due_at, lease_until, (SELECT max(finished_at) FROM own))"
        "   < now() - $2::interval"
        "   THEN format('It has been due since %s, and no worker takes it.', due_at)"
        " END AS message FROM own) judged WHERE message IS NOT NULL"
        " ORDER BY sequence" MOST_OF_A_RUNTIME,
        ARGS(runtime_id, sql_interval(arena, patience)), findings, err));
    return query_findings(
        db, arena,
        "SELECT 'OperationMissing', state,"
        "  format('The instance is %s, but no operation is under way.', state)"
        " FROM instances WHERE runtime_id = $1"
        "  AND state IN ('provisioning', 'updating', 'deprovisioning')"
        "  AND NOT EXISTS (SELECT FROM operations WHERE runtime_id = $1 AND finished_at IS NULL)",
        ARGS(runtime_id), findings, err);
}

enum status audit_find_intervals(struct db *db, struct arena *arena, const char *runtime_id,
                                 audit_finding_list *findings, struct error *err)
{
    /* Two observed Nodes may share a name for the moment that news of a deletion takes. */
    TRY(query_findings(
        db, arena,
        "SELECT 'IntervalsOverlap', a.node_name,"
        "  format('The node is counted twice from %s, in the intervals %s and %s.',"
        "   greatest(a.started_at, b.started_at), a.id, b.id)"
        " FROM valid_intervals a JOIN valid_intervals b USING (runtime_id, node_name)"
        " WHERE runtime_id = $1 AND a.id < b.id"
        "  AND (a.node_uid = b.node_uid OR coalesce(a.reported_by, b.reported_by) IS NOT NULL)"
        "  AND greatest(a.started_at, b.started_at)"
        "   < least(a.billed_until, b.billed_until, 'infinity')"
        " ORDER BY a.id, b.id" MOST_OF_A_RUNTIME,
        ARGS(runtime_id), findings, err));
    return query_findings(
        db, arena,
        "SELECT 'IntervalOpen', node_name,"
        "  format('The node still counts as running, but its runtime was deleted at %s.', "
        "deleted_at)"
        " FROM node_intervals JOIN instances USING (runtime_id) WHERE runtime_id = $1"
        "  AND ended_at IS NULL AND voided_by IS NULL AND deleted_at IS NOT NULL"
        " ORDER BY id" MOST_OF_A_RUNTIME,
        ARGS(runtime_id), findings, err);
}

enum status audit_find_balances(struct db *db, struct arena *arena, int64_t skipped, int64_t limit,
                                audit_finding_list *findings, struct error *err)
{
    return query_findings(
        db, arena,
        "SELECT 'LedgerMismatch', concat_ws('/', kind, owner, scope, bucket),"
        "  format('The ledger has %s reserved, but the holds add up to %s.',"
        "   coalesce(reserved, 0), coalesce(held, 0))"
        " FROM ledger FULL JOIN (SELECT kind, owner, scope, bucket, sum(amount) AS held"
        "  FROM holds GROUP BY 1, 2, 3, 4) sums USING (kind, owner, scope, bucket)"
        " WHERE coalesce(reserved, 0) <> coalesce(held, 0) ORDER BY 2 OFFSET $1 LIMIT $2",
        ARGS(sql_int(arena, skipped), sql_int(arena, limit)), findings, err);
}

enum status audit_booked_hours(struct db *db, struct arena *arena, const char *runtime_id,
                               time_span_list *hours, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "WITH spans (booked, since, until) AS ("
        "  SELECT true, started_at, coalesce(ended_at, greatest(started_at, now()))"
        "   FROM node_intervals WHERE runtime_id = $1"
        "  UNION ALL SELECT true, started_at, seen_until FROM volume_intervals WHERE runtime_id = "
        "$1"
        "  UNION ALL SELECT true, started_at, ended_at FROM usage_records WHERE runtime_id = $1"
        "  UNION ALL SELECT false, since, coalesce(until, 'infinity')"
        "   FROM unbooked_spans WHERE runtime_id = $1),"
        " merged AS (SELECT booked, " SQL_WHOLE_HOURS " AS ranges FROM spans GROUP BY 1)"
        " SELECT lower(hours), upper(hours) FROM unnest((SELECT ranges FROM merged WHERE booked)"
        "  - coalesce((SELECT ranges FROM merged WHERE NOT booked), '{}')) hours ORDER BY 1",
        ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, hours) =
            (struct time_span){rows_time(rows, row, "lower"), rows_time(rows, row, "upper")};
    }
    return ST_OK;
}
