#include "broker/quota/quota_demand_store.h"

#include "broker/db/query.h"
#include "broker/quota/ledger_store.h"
#include "broker/quota/node_counts_store.h"

#define LIKE_KEY                                                                                   \
    " ($1::text IS NULL OR owner = $1) AND ($2::text IS NULL OR scope = $2)"                       \
    " AND ($3::text IS NULL OR bucket = $3)"

static const char *window(struct arena *arena)
{
    return sql_interval(arena, REFUSAL_WINDOW_DAYS * DAY);
}

enum status quota_demand_note_refusal(struct db *db, const struct refused_order *refusal,
                                      struct error *err)
{
    auto_arena *arena = arena_new();
    TRY(db_begin(db, err));
    TRY(db_execute(db,
                   "DELETE FROM quota_refusals WHERE ctid = ANY (ARRAY(SELECT ctid"
                   " FROM quota_refusals WHERE order_key = $1"
                   "  OR refused_at < now() - $2::interval FOR UPDATE SKIP LOCKED))",
                   ARGS(refusal->order_key, window(arena)), err));
    FOR_EACH(hold, &refusal->refused) {
        const struct ledger_key *key = &hold->key;
        TRY(db_execute(db,
                       "INSERT INTO quota_refusals VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
                       " ON CONFLICT DO NOTHING",
                       ARGS(key->owner, key->scope, key->bucket, refusal->order_key,
                            refusal->instance_id, refusal->subaccount, refusal->name,
                            sql_int(arena, holds_amount(refusal->held, key)),
                            sql_int(arena, hold->amount)),
                       err));
    }
    return db_commit(db, err);
}

enum status quota_demand_refused(struct db *db, struct arena *arena, const struct ledger_key *like,
                                 refused_demand_list *refused, struct error *err)
{
    /* Settled here and not when an order is accepted, which so costs nothing. */
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "WITH unmet AS MATERIALIZED (SELECT owner, scope, bucket, wanted - greatest(held,"
                 "  (SELECT max(amount) FROM instances i JOIN holds h USING (runtime_id)"
                 "   WHERE h.kind = '" LEDGER_QUOTA "'"
                 "   AND (h.owner, h.scope, h.bucket) = (r.owner, r.scope, r.bucket)"
                 "   AND (i.instance_id = r.instance_id OR i.subaccount = r.subaccount"
                 "    AND i.created_at > r.refused_at AND i.parameters::json ->> 'name' = r.name))"
                 "  ) AS amount FROM quota_refusals r"
                 "  WHERE refused_at >= now() - $4::interval AND" LIKE_KEY ")"
                 " SELECT $5::text AS kind, owner, scope, bucket, count(*) AS orders,"
                 "  sum(amount) AS amount FROM unmet WHERE amount > 0 GROUP BY 2, 3, 4",
                 ARGS(like->owner, like->scope, like->bucket, window(arena), LEDGER_QUOTA), &rows,
                 err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, refused) =
            (struct refused_demand){ledger_key_from_row(rows, row), rows_int(rows, row, "orders"),
                                    rows_int(rows, row, "amount")};
    return ST_OK;
}

enum status quota_demand_idle(struct db *db, struct arena *arena, const struct ledger_key *like,
                              const node_weight_list *weights, idle_holder_list *holders,
                              struct error *err)
{
    string_list accounts = {0}, types = {0}, buckets = {0}, amounts = {0}, by_disk = {0};
    FOR_EACH(weight, weights) {
        strings_add(arena, &accounts, weight->account);
        strings_add(arena, &types, weight->machine_type);
        strings_add(arena, &buckets, weight->bucket);
        strings_add(arena, &amounts, sql_int(arena, weight->per_node));
        strings_add(arena, &by_disk, weight->per_disk_gib ? "t" : "f");
    }
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "WITH used AS (SELECT runtime_id, owner, bucket,"
        "  sum(nodes * per_node * CASE WHEN by_disk THEN " NODE_DISK_GIB " ELSE 1 END) AS running"
        "  FROM (SELECT runtime_id, pool, machine_type, count(*) AS nodes FROM node_intervals"
        "   WHERE ended_at IS NULL GROUP BY 1, 2, 3) n JOIN instances i USING (runtime_id)"
        "  JOIN unnest($4::text[], $5::text[], $6::text[], $7::bigint[], $9::boolean[])"
        "   AS weight (owner, machine_type, bucket, per_node, by_disk) USING (machine_type)"
        "  GROUP BY 1, 2, 3),"
        " ranked AS (SELECT *, row_number() OVER (PARTITION BY owner, scope, bucket"
        "   ORDER BY amount - coalesce(running, 0) DESC, runtime_id) AS place"
        "  FROM holds LEFT JOIN used USING (runtime_id, owner, bucket)"
        "  WHERE kind = '" LEDGER_QUOTA "' AND amount > coalesce(running, 0) AND" LIKE_KEY ")"
        " SELECT kind, owner, scope, bucket, amount, running, instance_id, global_account"
        " FROM ranked JOIN instances USING (runtime_id) WHERE place <= $8 ORDER BY place",
        ARGS(like->owner, like->scope, like->bucket, sql_array(arena, &accounts),
             sql_array(arena, &types), sql_array(arena, &buckets), sql_array(arena, &amounts),
             sql_int(arena, IDLE_HOLDERS_SHOWN), sql_array(arena, &by_disk)),
        &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, holders) = (struct idle_holder){
            ledger_key_from_row(rows, row), rows_text(rows, row, "instance_id"),
            rows_text(rows, row, "global_account"), rows_int(rows, row, "amount"),
            rows_int(rows, row, "running")};
    return ST_OK;
}
