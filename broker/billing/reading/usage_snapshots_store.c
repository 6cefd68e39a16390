#include "broker/billing/reading/usage_snapshots_store.h"

#include "broker/db/query.h"

#define MOST_PARTS "5000"

enum status snapshots_add(struct db *db, const char *key, const char *lines, struct error *err)
{
    return db_execute(
        db,
        "WITH added AS (INSERT INTO usage_snapshots (key, lines) VALUES ($1, $2) RETURNING number)"
        " DELETE FROM usage_snapshots WHERE number <= (SELECT number FROM added) - " MOST_PARTS,
        ARGS(key, lines), err);
}

enum status snapshots_find(struct db *db, struct arena *arena, const char *key, const char **lines,
                           struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query_one(db, arena, "SELECT lines FROM usage_snapshots WHERE key = $1", ARGS(key),
                     &rows, err));
    *lines = rows_text(rows, 0, "lines");
    return ST_OK;
}
