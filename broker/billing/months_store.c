#include "broker/billing/months_store.h"

#include "broker/db/query.h"

enum status months_closed(struct db *db, struct arena *arena, int64_t *count,
                          struct calendar *calendar, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena, "SELECT started_at FROM closed_months ORDER BY position LIMIT $1",
                 ARGS(*count < 0 ? NULL : sql_int(arena, *count)), &rows, err));
    *count = rows_count(rows);
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, &calendar->closed) = rows_time(rows, row, "started_at");
    return ST_OK;
}

enum status months_summary(struct db *db, struct arena *arena, millis month, const char **summary,
                           struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena, "SELECT summary FROM closed_months WHERE started_at = $1",
                 ARGS(sql_time(arena, month)), &rows, err));
    *summary = rows_count(rows) > 0 ? rows_text(rows, 0, "summary") : NULL;
    return ST_OK;
}

enum status months_close(struct db *db, millis month, const char *summary,
                         const char *operator_name, struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(db,
                      "INSERT INTO closed_months (started_at, summary, operator_name)"
                      " VALUES ($1, $2, $3)",
                      ARGS(sql_time(arena, month), summary, operator_name), err);
}

enum status months_previous(struct db *db, millis before, millis now, millis *month,
                            struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;

    TRY(db_query_one(db, arena,
                     "SELECT date_trunc('month', greatest("
                     "  (SELECT max(booked_at) FROM usage_records WHERE booked_at < $1),"
                     "  (SELECT max(started_at) FROM closed_months WHERE started_at < $1),"
                     "  (SELECT max(least(until, $1, $2) - interval '1 second') FROM unbooked_spans"
                     "   WHERE since + interval '1 second' < $1),"
                     "  CASE WHEN $2 < $1 THEN $2 END)) AS month",
                     ARGS(sql_time(arena, before), sql_time(arena, now)), &rows, err));
    *month = rows_time(rows, 0, "month");
    return ST_OK;
}

enum status months_focus_terms(struct db *db, struct arena *arena, millis month,
                               struct focus_terms *terms, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(
        db, arena,
        "SELECT operator_name, focus_has_unpriced FROM closed_months WHERE started_at = $1",
        ARGS(sql_time(arena, month)), &rows, err));
    if (rows_count(rows) > 0)
        *terms =
            (struct focus_terms){text_or(rows_text(rows, 0, "operator_name"), terms->operator_name),
                                 rows_bool(rows, 0, "focus_has_unpriced"), NULL};
    return ST_OK;
}
