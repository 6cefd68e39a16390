#include "broker/quota/imports_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"
#include "broker/quota/ledger_store.h"

#define KEY_ARGS(key) (key)->kind, (key)->owner, (key)->scope, (key)->bucket

enum status imports_lock_balance(struct db *db, const struct ledger_key *key,
                                 struct balance *balance, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, scratch,
                     "INSERT INTO ledger AS l (kind, owner, scope, bucket) VALUES ($1, $2, $3, $4)"
                     " ON CONFLICT (kind, owner, scope, bucket) DO UPDATE SET reserved = l.reserved"
                     " RETURNING " BALANCE_COLUMNS,
                     ARGS(KEY_ARGS(key)), &rows, err));
    *balance = balance_from_row(rows, 0);
    balance->key = *key; /* the rows go with the scratch arena */
    return ST_OK;
}

enum status imports_put_balance(struct db *db, const struct balance *balance, struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(
        db,
        "UPDATE ledger SET maximum = $5, external = $6, updated_at = $7, external_at = $8"
        " WHERE (kind, owner, scope, bucket) = ($1, $2, $3, $4)",
        ARGS(KEY_ARGS(&balance->key), sql_int(scratch, balance->limit),
             sql_int(scratch, balance->reported), sql_time(scratch, balance->updated_at),
             sql_time(scratch, balance->external_at)),
        err);
}

enum status imports_held_at(struct db *db, const struct ledger_key *key, millis at, int64_t *held,
                            struct error *err)
{
    auto_arena *arena = arena_new();
    return db_query_int(
        db,
        "SELECT coalesce(sum(amount), 0) AS held FROM holds h"
        " WHERE kind = '" LEDGER_QUOTA "' AND (owner, scope, bucket) = ($1, $2, $3)"
        " AND EXISTS (SELECT FROM operations o WHERE o.runtime_id = h.runtime_id"
        "  AND o.kind = 'provision' AND o.state = 'succeeded' AND o.finished_at <= $4)",
        ARGS(key->owner, key->scope, key->bucket, sql_time(arena, at)), held, err);
}

enum status imports_find_holders(struct db *db, struct arena *arena, const struct ledger_key *key,
                                 string_list *instance_ids, struct error *err)
{
    return db_query_texts(db, arena,
                          "SELECT instance_id FROM holds JOIN instances USING (runtime_id)"
                          " WHERE kind = '" LEDGER_QUOTA
                          "' AND (owner, scope, bucket) = ($1, $2, $3)"
                          " ORDER BY amount DESC, 1",
                          ARGS(key->owner, key->scope, key->bucket), instance_ids, err);
}

enum status imports_find_pools(struct db *db, struct arena *arena, const struct pool_place *place,
                               placed_pool_list *pools, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "SELECT DISTINCT instance_id, pool->>'name' AS name FROM instances i,"
        " LATERAL (SELECT i.spec UNION SELECT o.spec FROM operations o"
        "  WHERE o.runtime_id = i.runtime_id AND o.holds_quota) s,"
        " jsonb_array_elements(s.spec::jsonb->'pools') pool"
        " WHERE deleted_at IS NULL AND cloud_account = $1 AND region = $2"
        " AND pool->>'machineType' = $3 AND pool->'zones' ?| $4::text[] ORDER BY 1, 2",
        ARGS(place->account, place->region, place->machine_type, sql_array(arena, &place->zones)),
        &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, pools) =
            (struct placed_pool){rows_text(rows, row, "instance_id"), rows_text(rows, row, "name")};
    }
    return ST_OK;
}
