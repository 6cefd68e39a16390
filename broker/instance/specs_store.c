#include "broker/instance/specs_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"

enum status specs_store(struct db *db, const struct instance *instance, struct error *err)
{
    return db_execute(
        db,
        "UPDATE instances SET spec = $2, shoot_spec = $3, foreign_pools = $4 WHERE runtime_id = $1",
        ARGS(instance->runtime_id, instance->spec, instance->shoot_spec, instance->foreign_pools),
        err);
}

enum status specs_last_built(struct db *db, struct arena *arena, const char *runtime_id,
                             const char **spec, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "SELECT spec FROM operations WHERE runtime_id = $1 AND spec IS NOT NULL"
                     " AND (state = 'succeeded' OR kind = 'provision')"
                     " ORDER BY sequence DESC LIMIT 1",
                     ARGS(runtime_id), &rows, err));
    *spec = rows_text(rows, 0, "spec");
    return ST_OK;
}

enum status specs_of_operations(struct db *db, struct arena *arena, const char *runtime_id,
                                stored_spec_list *specs, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT id, spec FROM operations WHERE runtime_id = $1 AND state <> 'succeeded'"
                 " AND spec IS NOT NULL",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, specs) =
            (struct stored_spec){rows_text(rows, row, "id"), rows_text(rows, row, "spec")};
    return ST_OK;
}

enum status specs_store_operation(struct db *db, const struct stored_spec *spec, struct error *err)
{
    return db_execute(db, "UPDATE operations SET spec = $2 WHERE id = $1",
                      ARGS(spec->operation_id, spec->spec), err);
}

enum status specs_lock_with_other_quota(struct db *db, struct arena *arena, const char *quotas,
                                        instance_list *instances, struct error *err)
{
    return instances_query(
        db, arena,
        SELECT_INSTANCES
        " WHERE deleted_at IS NULL AND EXISTS (SELECT"
        "  FROM (VALUES (i.spec), (i.shoot_spec), (i.foreign_pools) UNION ALL SELECT o.spec"
        "   FROM operations o WHERE o.runtime_id = i.runtime_id AND o.state <> 'succeeded') s "
        "(spec),"
        "  jsonb_array_elements(s.spec::jsonb->'pools') pool"
        "  WHERE pool->'quota' <> $1::jsonb->i.provider->(pool->>'machineType'))"
        " ORDER BY runtime_id FOR NO KEY UPDATE",
        ARGS(quotas), instances, err);
}

enum status specs_take_unmoved_revisions(struct db *db, bool *any, struct error *err)
{
    return db_query_any(
        db, "UPDATE catalog_revisions SET holds_moved = true WHERE NOT holds_moved RETURNING 1",
        NO_ARGS, any, err);
}

enum status specs_ask_move(struct db *db, struct error *err)
{
    return db_execute(db,
                      "UPDATE catalog_revisions SET holds_moved = false"
                      " WHERE revision = (SELECT max(revision) FROM catalog_revisions)",
                      NO_ARGS, err);
}
