#include "broker/quota/quota_history_store.h"

#include <stdlib.h>

#include "broker/db/query.h"
#include "broker/quota/ledger_store.h"

#define TODAY "(now() AT TIME ZONE 'UTC')::date"

enum status quota_history_sample(struct db *db, int days, struct error *err)
{
    auto_arena *arena = arena_new();
    /* In key order, so that replicas cannot deadlock. */
    TRY(db_execute(
        db,
        "INSERT INTO quota_history (owner, scope, bucket, day, reserved)"
        " SELECT owner, scope, bucket, " TODAY ", reserved FROM ledger l"
        " WHERE kind = '" LEDGER_QUOTA "' AND NOT EXISTS (SELECT FROM quota_history h"
        "  WHERE (h.owner, h.scope, h.bucket, h.day, h.reserved)"
        "   = (l.owner, l.scope, l.bucket, " TODAY ", l.reserved))"
        " ORDER BY owner, scope, bucket"
        " ON CONFLICT (day, owner, scope, bucket) DO UPDATE SET reserved = excluded.reserved",
        NO_ARGS, err));
    return db_execute(db, "DELETE FROM quota_history WHERE day <= " TODAY " - $1::integer",
                      ARGS(sql_int(arena, days)), err);
}

/* "AGO RESERVED AGO RESERVED ..." */
static past_reserved_list parse_days(struct arena *arena, const char *text)
{
    past_reserved_list days = {0};
    for (char *end = NULL; *text; text = end) {
        struct past_reserved *day = LIST_PUSH(arena, &days);
        day->days_ago = strtoll(text, &end, 10);
        day->reserved = strtoll(end, &end, 10);
    }
    return days;
}

enum status quota_history_read(struct db *db, struct arena *arena, const struct ledger_key *like,
                               quota_history_list *histories, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT '" LEDGER_QUOTA "' AS kind, owner, scope, bucket,"
                 "  string_agg((" TODAY " - day) || ' ' || reserved, ' ') AS days"
                 " FROM quota_history WHERE ($1::text IS NULL OR owner = $1)"
                 "  AND ($2::text IS NULL OR scope = $2) AND ($3::text IS NULL OR bucket = $3)"
                 " GROUP BY owner, scope, bucket ORDER BY owner, scope, bucket",
                 ARGS(like->owner, like->scope, like->bucket), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, histories) = (struct quota_history){
            ledger_key_from_row(rows, row), parse_days(arena, rows_text(rows, row, "days"))};
    return ST_OK;
}
