#include "broker/quota/accounts_store.h"

#include "broker/db/query.h"

enum status accounts_read_claims(struct db *db, struct arena *arena, const string_list *dedicated,
                                 account_claim_list *claims, struct error *err)
{
    struct rows *rows = NULL;
    /* Account by account, so that no plan reads the instances when none is dedicated. */
    TRY(db_query(db, arena,
                 "SELECT cloud_account, global_account, claimed_at, runtimes"
                 " FROM account_claims FULL JOIN"
                 " (SELECT * FROM (SELECT unnest((SELECT $1::text[])) AS cloud_account"
                 "   UNION SELECT cloud_account FROM account_claims) AS kept,"
                 "  LATERAL (SELECT global_account, count(*) AS runtimes FROM instances"
                 "   WHERE deleted_at IS NULL AND cloud_account = kept.cloud_account"
                 "   GROUP BY 1) AS counted) AS used USING (cloud_account, global_account)"
                 " ORDER BY cloud_account, global_account",
                 ARGS(sql_array(arena, dedicated)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, claims) = (struct account_claim){
            rows_text(rows, row, "cloud_account"), rows_text(rows, row, "global_account"),
            rows_time(rows, row, "claimed_at"), rows_int(rows, row, "runtimes")};
    return ST_OK;
}

static void read_any(struct arena *arena, const struct rows *rows, void *any)
{
    (void)arena;
    *(bool *)any = rows_count(rows) > 0;
}

enum status accounts_read_any_claim(struct db *db, struct arena *arena, bool *any,
                                    struct error *err)
{
    return db_defer_read(db, arena, "SELECT FROM account_claims LIMIT 1", NO_ARGS, read_any, any,
                         err);
}

enum status accounts_claim(struct db *db, const char *account, const char *global_account,
                           struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, scratch,
                     "INSERT INTO account_claims AS c (cloud_account, global_account)"
                     " VALUES ($1, $2) ON CONFLICT (cloud_account)"
                     " DO UPDATE SET claimed_at = c.claimed_at RETURNING global_account",
                     ARGS(account, global_account), &rows, err));
    if (text_equal(rows_text(rows, 0, "global_account"), global_account))
        return ST_OK;
    return error_set(err, ST_CONFLICT, "Another order has just claimed the cloud account %s.",
                     account);
}

enum status accounts_drop_claim(struct db *db, struct arena *arena, const char *account,
                                struct account_claim *claim, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "DELETE FROM account_claims WHERE cloud_account = $1"
                 " RETURNING global_account, claimed_at",
                 ARGS(account), &rows, err));
    if (rows_count(rows) == 0)
        return error_set(err, ST_NOT_FOUND, "There is no claim on a cloud account \"%.100s\".",
                         account);
    *claim = (struct account_claim){account, rows_text(rows, 0, "global_account"),
                                    .claimed_at = rows_time(rows, 0, "claimed_at")};
    /* A statement of its own, which sees the runtime of an order that the deletion waited for. */
    return db_query_int(
        db, "SELECT count(*) FROM instances WHERE deleted_at IS NULL AND cloud_account = $1",
        ARGS(account), &claim->runtimes, err);
}
