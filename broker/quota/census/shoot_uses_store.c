#include "broker/quota/census/shoot_uses_store.h"

#include "broker/db/query.h"
#include "broker/quota/census/census_sql.h"

/* Whether the Shoot `s` was foreign at the date of the report in the ledger's row `l`. */
#define IS_IN_REPORT                                                                               \
    " s.created_at <= l.external_at AND NOT EXISTS (SELECT FROM instances h"                       \
    "  WHERE h.project = s.project AND h.shoot_name = s.name"                                      \
    "  AND coalesce(h.adopted_at, h.created_at) <= l.external_at"                                  \
    "  AND coalesce(h.deleted_at, 'infinity') > l.external_at OFFSET 0)"

#define NAMED_SHOOTS NAMED("project, name, uid, label, exempt, created_at, uses", "shoots")
#define NAMED_USES                                                                                 \
    NAMED("ctid AS place, name, owner, scope, bucket, counted, explained", "shoot_uses")

/* The uses that the Shoots $2 of the project $1 should have, and those that they have. */
#define WANTED_AND_HELD                                                                            \
    "WITH wanted AS (SELECT s.project, s.name, s.created_at, u.owner, u.scope, u.bucket, u.awake," \
    "  CASE WHEN i.mode IS NULL THEN u.amount ELSE 0 END AS counted"                               \
    "  FROM" NAMED_SHOOTS " s" WITH_INSTANCE ","                                                   \
    "  jsonb_to_recordset(s.uses) u (owner text COLLATE \"C\", scope text COLLATE \"C\","          \
    "   bucket text COLLATE \"C\", amount bigint, awake bigint)"                                   \
    "  WHERE (i.mode IS NULL OR i.adopted_at IS NOT NULL) AND (NOT s.exempt OR i.mode IS NOT NULL" \
    "   OR (SELECT true FROM instances WHERE runtime_id = s.label))),"                             \
    " held AS MATERIALIZED" NAMED_USES

enum status shoot_uses_settle(struct db *db, const char *project, const string_list *names,
                              struct error *err)
{
    auto_arena *scratch = arena_new();
    const char *shoots = sql_array(scratch, names);
    TRY(db_defer(
        db,
        WANTED_AND_HELD
        " INSERT INTO ledger AS l (kind, owner, scope, bucket)"
        " SELECT '" LEDGER_QUOTA
        "', owner, scope, bucket FROM (SELECT owner, scope, bucket FROM wanted"
        "  UNION SELECT owner, scope, bucket FROM held) k ORDER BY 2, 3, 4"
        " ON CONFLICT (kind, owner, scope, bucket) DO UPDATE SET reserved = l.reserved WHERE false",
        ARGS(project, shoots), err));
    /* Only a Shoot that is new to the account may claim more of the report than it did. */
    return db_execute(
        db,
        WANTED_AND_HELD
        ","
        " fresh AS (SELECT s.name, s.owner, s.scope, s.bucket, s.counted, s.awake, CASE"
        "   WHEN s.created_at > l.external_at THEN 0"
        "   WHEN NOT EXISTS (SELECT FROM held o WHERE (o.name, o.owner) = (s.name, s.owner))"
        "    AND" IS_IN_REPORT " THEN s.awake"
        "   ELSE least(s.awake, coalesce((SELECT explained FROM held o"
        "    WHERE (o.name, o.owner, o.scope, o.bucket)"
        "     = (s.name, s.owner, s.scope, s.bucket)), 0)) END AS explained"
        "  FROM wanted s JOIN ledger l ON (l.kind, l.owner, l.scope, l.bucket)"
        "   = ('" LEDGER_QUOTA "', s.owner, s.scope, s.bucket)),"
        " dropped AS (DELETE FROM shoot_uses WHERE ctid = ANY (ARRAY(SELECT place FROM held WHERE"
        "  (name, owner, scope, bucket) NOT IN (SELECT name, owner, scope, bucket FROM fresh)))),"
        " stored AS (INSERT INTO shoot_uses AS u"
        "  SELECT $1, name, owner, scope, bucket, counted, awake, explained FROM fresh"
        "  ON CONFLICT (project, name, owner, scope, bucket) DO UPDATE"
        "  SET counted = excluded.counted, awake = excluded.awake, explained = excluded.explained"
        "  WHERE (u.counted, u.awake, u.explained)"
        "   <> (excluded.counted, excluded.awake, excluded.explained))"
        " UPDATE ledger l"
        " SET in_shoots = in_shoots + d.counted, explained = l.explained + d.explained"
        " FROM (SELECT owner, scope, bucket, sum(counted) AS counted, sum(explained) AS explained"
        "  FROM (SELECT owner, scope, bucket, counted, explained FROM fresh UNION ALL"
        "   SELECT owner, scope, bucket, -counted, -explained FROM held) c GROUP BY 1, 2, 3) d"
        " WHERE (l.kind, l.owner, l.scope, l.bucket) = ('" LEDGER_QUOTA
        "', d.owner, d.scope, d.bucket)"
        " AND (d.counted <> 0 OR d.explained <> 0)",
        ARGS(project, shoots), err);
}

/* Not the row itself, which may be about to be inserted. */
enum status shoot_uses_lock(struct db *db, struct shoot_ref shoot, struct error *err)
{
    return db_defer(db, "SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))",
                    ARGS(shoot.project, shoot.name), err);
}

enum status shoot_uses_explain(struct db *db, const struct ledger_key *key, struct error *err)
{
    return db_execute(
        db,
        "WITH uses AS (UPDATE shoot_uses u SET explained = CASE WHEN EXISTS (SELECT FROM shoots s"
        "   WHERE (s.project, s.name) = (u.project, u.name) AND" IS_IN_REPORT
        ") THEN awake ELSE 0 END"
        "  FROM ledger l WHERE (l.kind, l.owner, l.scope, l.bucket) = ($1, $2, $3, $4)"
        "  AND (u.owner, u.scope, u.bucket) = ($2, $3, $4) RETURNING u.explained)"
        " UPDATE ledger SET explained = (SELECT coalesce(sum(explained), 0) FROM uses)"
        " WHERE (kind, owner, scope, bucket) = ($1, $2, $3, $4)",
        ARGS(key->kind, key->owner, key->scope, key->bucket), err);
}
