#include "broker/catalog/facts_store.h"

#include "broker/db/query.h"

#define LATEST_VERSION "(SELECT coalesce(max(version), 0) FROM cloud_facts)"
#define PUT_FACT                                                                                   \
    "INSERT INTO cloud_facts AS f VALUES ($1, $2, $3, $4, $5, $6, " LATEST_VERSION " + 1)"         \
    " ON CONFLICT (kind, account, region, name) DO UPDATE"                                         \
    " SET value = excluded.value, as_of = excluded.as_of, version = excluded.version"

enum status facts_version(struct db *db, int64_t *version, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, scratch, "SELECT " LATEST_VERSION " AS version", NO_ARGS, &rows, err));
    *version = rows_int(rows, 0, "version");
    return ST_OK;
}

enum status facts_read(struct db *db, struct arena *arena, struct cloud_facts *facts,
                       struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT kind, account, region, name, value, as_of, " LATEST_VERSION " AS latest"
                 " FROM cloud_facts ORDER BY as_of, version",
                 NO_ARGS, &rows, err));
    *facts = (struct cloud_facts){.version = rows_count(rows) ? rows_int(rows, 0, "latest") : 0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, &facts->all) = (struct cloud_fact){
            .kind = rows_text(rows, row, "kind"),
            .account = rows_text(rows, row, "account"),
            .region = rows_text(rows, row, "region"),
            .name = rows_text(rows, row, "name"),
            .value = rows_text(rows, row, "value"),
            .as_of = rows_time(rows, row, "as_of"),
        };
    }
    return ST_OK;
}

enum status facts_lock(struct db *db, struct error *err)
{
    return db_execute(db, "LOCK TABLE cloud_facts IN SHARE ROW EXCLUSIVE MODE", NO_ARGS, err);
}

static enum status put_fact(struct db *db, const char *sql, const struct cloud_fact *fact,
                            bool *stored, struct error *err)
{
    auto_arena *scratch = arena_new();
    TRY(db_query_any(db, sql,
                     ARGS(fact->kind, fact->account, fact->region, fact->name, fact->value,
                          sql_time(scratch, fact->as_of)),
                     stored, err));
    if (*stored)
        db_announce(db, TOPIC_CATALOG);
    return ST_OK;
}

enum status facts_put(struct db *db, const struct cloud_fact *fact, bool *stored, struct error *err)
{
    return put_fact(db, PUT_FACT " WHERE f.as_of <= excluded.as_of RETURNING 1", fact, stored, err);
}

enum status facts_put_change(struct db *db, const struct cloud_fact *fact, bool *stored,
                             struct error *err)
{
    return put_fact(
        db, PUT_FACT " WHERE f.as_of <= excluded.as_of AND f.value <> excluded.value RETURNING 1",
        fact, stored, err);
}
