#include "broker/quota/ledger_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"

#define IN_USE "(maximum IS NOT NULL OR reserved > 0 OR in_shoots > 0 OR overcommit IS NOT NULL)"

struct ledger_key ledger_key_from_row(const struct rows *rows, int row)
{
    return (struct ledger_key){rows_text(rows, row, "kind"), rows_text(rows, row, "owner"),
                               rows_text(rows, row, "scope"), rows_text(rows, row, "bucket")};
}

struct balance balance_from_row(const struct rows *rows, int row)
{
    int64_t reported = rows_int(rows, row, "external");
    int64_t unexplained = reported - rows_int(rows, row, "explained");
    int64_t in_shoots = rows_int(rows, row, "in_shoots");
    return (struct balance){
        .key = ledger_key_from_row(rows, row),
        .limit = rows_text(rows, row, "maximum") ? rows_int(rows, row, "maximum") : LIMIT_UNKNOWN,
        .external = (unexplained > 0 ? unexplained : 0) + in_shoots,
        .reported = reported,
        .in_shoots = in_shoots,
        .reserved = rows_int(rows, row, "reserved"),
        .updated_at = rows_time(rows, row, "updated_at"),
        .overcommit = rows_int(rows, row, "overcommit"),
        .external_at = rows_time(rows, row, "external_at"),
    };
}

static enum status query_balances(struct db *db, struct arena *arena, const char *sql,
                                  struct sql_args args, balance_list *balances, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, balances) = balance_from_row(rows, row);
    return ST_OK;
}

enum status ledger_holds(struct db *db, struct arena *arena, const char *runtime_id,
                         hold_list *holds, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT kind, owner, scope, bucket, amount FROM holds WHERE runtime_id = $1"
                 " ORDER BY kind, owner, scope, bucket",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, holds) =
            (struct hold){ledger_key_from_row(rows, row), rows_int(rows, row, "amount")};
    return ST_OK;
}

enum status ledger_holders_without(struct db *db, struct arena *arena, const string_list *buckets,
                                   int most, string_list *runtime_ids, struct error *err)
{
    return db_query_texts(
        db, arena,
        "SELECT runtime_id FROM holds WHERE kind = '" LEDGER_QUOTA "' GROUP BY 1"
        " HAVING NOT bool_or(bucket = ANY ($1::text[])) ORDER BY random() LIMIT $2",
        ARGS(sql_array(arena, buckets), sql_int(arena, most)), runtime_ids, err);
}

/* Holds as columns, for unnest. */
struct columns {
    string_list kinds, owners, scopes, buckets, amounts;
};

#define HOLD_ARRAYS "$1::text[], $2::text[], $3::text[], $4::text[], $5::bigint[]"
#define HOLD_ROWS "unnest(" HOLD_ARRAYS ")"
#define HOLD_ARGS(arena, columns)                                                                  \
    sql_array(arena, &(columns).kinds), sql_array(arena, &(columns).owners),                       \
        sql_array(arena, &(columns).scopes), sql_array(arena, &(columns).buckets),                 \
        sql_array(arena, &(columns).amounts)

static struct columns columns_of(struct arena *arena, const hold_list *holds)
{
    struct columns columns = {0};
    FOR_EACH(hold, holds) {
        strings_add(arena, &columns.kinds, hold->key.kind);
        strings_add(arena, &columns.owners, hold->key.owner);
        strings_add(arena, &columns.scopes, hold->key.scope);
        strings_add(arena, &columns.buckets, hold->key.bucket);
        strings_add(arena, &columns.amounts, sql_int(arena, hold->amount));
    }
    return columns;
}

enum status ledger_replace_holds(struct db *db, struct arena *arena, const char *runtime_id,
                                 const hold_list *holds, struct error *err)
{
    struct columns columns = columns_of(arena, holds);
    TRY(db_defer(db, "DELETE FROM holds WHERE runtime_id = $1", ARGS(runtime_id), err));
    return db_defer(db, "INSERT INTO holds SELECT $6::uuid, * FROM " HOLD_ROWS,
                    ARGS(HOLD_ARGS(arena, columns), runtime_id), err);
}

enum status ledger_book(struct db *db, struct arena *arena, const hold_list *changes,
                        balance_list *before, struct error *err)
{
    /* The rows are locked in the order of the changes, so concurrent orders cannot deadlock. A row
     * that is only proposed must pass the table's check too, so a decrease is looked up again. */
    struct columns columns = columns_of(arena, changes);
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "INSERT INTO ledger AS l (kind, owner, scope, bucket, reserved)"
        " SELECT k, o, s, b, greatest(change, 0) FROM " HOLD_ROWS " c (k, o, s, b, change)"
        " ON CONFLICT (kind, owner, scope, bucket) DO UPDATE SET reserved = l.reserved +"
        "  coalesce(nullif(excluded.reserved, 0), (SELECT change FROM " HOLD_ROWS
        "   c (k, o, s, b, change) WHERE (k, o, s, b) = (l.kind, l.owner, l.scope, l.bucket)))"
        " RETURNING kind, owner, scope, bucket, external, external_at, updated_at, overcommit,"
        "  reserved, in_shoots, explained,"
        "  coalesce(maximum, (SELECT maximum FROM ledger d WHERE l.kind = '" LEDGER_ALLOWANCE "'"
        "   AND (d.kind, d.owner, d.scope, d.bucket)"
        "    = (l.kind, '" LEDGER_DEFAULT_OWNER "', l.scope, l.bucket)"
        "   AND NOT EXISTS (SELECT FROM ledger own WHERE own.kind = l.kind"
        "    AND own.owner = l.owner AND own.maximum IS NOT NULL))) AS maximum",
        ARGS(HOLD_ARGS(arena, columns)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        struct balance balance = balance_from_row(rows, row);
        balance.reserved -= holds_amount(changes, &balance.key);
        *LIST_PUSH(arena, before) = balance;
    }
    return ST_OK;
}

enum status ledger_move(struct db *db, struct arena *arena, const char *runtime_id,
                        const hold_list *held, const hold_list *wanted, balance_list *before,
                        struct error *err)
{
    hold_list changes = {0};
    holds_add(arena, &changes, wanted, 1);
    holds_add(arena, &changes, held, -1);
    if (changes.count == 0)
        return ST_OK;
    TRY(ledger_replace_holds(db, arena, runtime_id, wanted, err));
    return ledger_book(db, arena, &changes, before, err);
}

enum status ledger_set_limit(struct db *db, const struct ledger_key *key, int64_t limit,
                             struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "INSERT INTO ledger (kind, owner, scope, bucket, maximum, updated_at)"
                      " VALUES ($1, $2, $3, $4, $5, now()) ON CONFLICT (kind, owner, scope, bucket)"
                      " DO UPDATE SET maximum = excluded.maximum, updated_at = now()",
                      ARGS(key->kind, key->owner, key->scope, key->bucket, sql_int(scratch, limit)),
                      err);
}

enum status ledger_set_overcommit(struct db *db, const struct ledger_key *key, micros ratio,
                                  struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "INSERT INTO ledger (kind, owner, scope, bucket, overcommit)"
                      " VALUES ($1, $2, $3, $4, $5) ON CONFLICT (kind, owner, scope, bucket)"
                      " DO UPDATE SET overcommit = excluded.overcommit",
                      ARGS(key->kind, key->owner, key->scope, key->bucket,
                           ratio > MICROS_PER_UNIT ? sql_int(scratch, ratio) : NULL),
                      err);
}

enum status ledger_lock_owner(struct db *db, const struct ledger_key *key, struct error *err)
{
    return db_execute(db,
                      "SELECT FROM ledger WHERE kind = $1 AND owner = $2"
                      " ORDER BY scope, bucket FOR NO KEY UPDATE",
                      ARGS(key->kind, key->owner), err);
}

enum status ledger_clear_other_limits(struct db *db, const struct ledger_key *key,
                                      struct error *err)
{
    return db_execute(db,
                      "UPDATE ledger SET maximum = NULL WHERE kind = $1 AND owner = $2"
                      " AND (scope, bucket) <> ($3, $4) AND maximum IS NOT NULL",
                      ARGS(key->kind, key->owner, key->scope, key->bucket), err);
}

/* The subqueries hide the values, so that PostgreSQL keeps one plan for all. */
#define FOR_ORDER(quota_scopes)                                                                    \
    "SELECT " BALANCE_COLUMNS " FROM ledger WHERE " IN_USE " AND (kind = '" LEDGER_QUOTA "'"       \
    " AND owner = ANY ((SELECT $1::text[])::text[])" quota_scopes " OR kind = '" LEDGER_ALLOWANCE  \
    "'"                                                                                            \
    " AND owner IN ((SELECT $2::text), '" LEDGER_DEFAULT_OWNER "'))"

enum status ledger_list_for_order(struct db *db, struct arena *arena, const string_list *accounts,
                                  const char *region, const char *global_account,
                                  balance_list *balances, struct error *err)
{
    const char *owners = sql_array(arena, accounts);
    if (region)
        return query_balances(db, arena,
                              FOR_ORDER(" AND scope IN ((SELECT $3::text), '" LEDGER_GLOBAL "')"),
                              ARGS(owners, global_account, region), balances, err);
    return query_balances(db, arena, FOR_ORDER(""), ARGS(owners, global_account), balances, err);
}

enum status ledger_list(struct db *db, struct arena *arena, const struct ledger_key *like,
                        balance_list *balances, struct error *err)
{
    return query_balances(
        db, arena,
        "SELECT " BALANCE_COLUMNS " FROM ledger WHERE kind = $1 AND " IN_USE
        " AND ($2::text IS NULL OR owner = $2) AND ($3::text IS NULL OR scope = $3)"
        " AND ($4::text IS NULL OR bucket = $4) ORDER BY owner, scope, bucket",
        ARGS(like->kind, like->owner, like->scope, like->bucket), balances, err);
}
