#include "broker/bindings/bindings_store.h"

#include "broker/db/query.h"
#include "broker/instance/instances_store.h"

#define COLUMNS                                                                                    \
    "b.id, b.runtime_id, b.binding_id, b.state, b.request, b.seconds, b.key_id, b.kubeconfig,"     \
    " b.created_by, b.expires_at, b.expires_at <= now() AS expired, i.project, i.shoot_name,"      \
    " i.shoot_uid"
#define SELECT_BINDINGS "SELECT " COLUMNS " FROM bindings b JOIN instances i USING (runtime_id)"

static struct binding binding_from_row(const struct rows *rows, int row)
{
    return (struct binding){
        .id = rows_text(rows, row, "id"),
        .runtime_id = rows_text(rows, row, "runtime_id"),
        .binding_id = rows_text(rows, row, "binding_id"),
        .shoot = instance_shoot_from_row(rows, row),
        .state = rows_text(rows, row, "state"),
        .request = rows_text(rows, row, "request"),
        .seconds = rows_int(rows, row, "seconds"),
        .kubeconfig = {rows_text(rows, row, "key_id"), rows_text(rows, row, "kubeconfig")},
        .created_by = rows_text(rows, row, "created_by"),
        .expires_at = rows_time(rows, row, "expires_at"),
        .expired = rows_bool(rows, row, "expired"),
    };
}

static enum status query_bindings(struct db *db, struct arena *arena, const char *sql,
                                  struct sql_args args, binding_list *bindings, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, bindings) = binding_from_row(rows, row);
    return ST_OK;
}

enum status bindings_insert(struct db *db, const struct binding *binding, millis patience,
                            struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "INSERT INTO bindings (id, runtime_id, binding_id, state, request, seconds,"
                      " created_by, expires_at, sweep_at) VALUES ($1, $2, $3, 'creating', $4, $5,"
                      " $6, now() + $7::interval, now() + $8::interval)",
                      ARGS(binding->id, binding->runtime_id, binding->binding_id, binding->request,
                           sql_int(scratch, binding->seconds), binding->created_by,
                           sql_interval(scratch, binding->seconds * SECOND),
                           sql_interval(scratch, patience)),
                      err);
}

enum status bindings_make_ready(struct db *db, const struct binding *binding, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    return db_query_one(db, scratch,
                        "UPDATE bindings SET state = 'ready', key_id = $2, kubeconfig = $3,"
                        " expires_at = $4, sweep_at = $4 WHERE id = $1 AND state = 'creating'"
                        " RETURNING 1",
                        ARGS(binding->id, binding->kubeconfig.key_id, binding->kubeconfig.text,
                             sql_time(scratch, binding->expires_at)),
                        &rows, err);
}

enum status bindings_retire(struct db *db, const char *id, const char *from, const char *to,
                            millis sweep_in, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct rows *rows = NULL;
    return db_query_one(db, scratch,
                        "UPDATE bindings SET state = $3, key_id = NULL, kubeconfig = NULL,"
                        " sweep_at = now() + $4::interval"
                        " WHERE id = $1 AND state = coalesce($2, state) RETURNING 1",
                        ARGS(id, from, to, sql_interval(scratch, sweep_in)), &rows, err);
}

enum status bindings_delete(struct db *db, const char *id, const char *state, struct error *err)
{
    return db_execute(db, "DELETE FROM bindings WHERE id = $1 AND state = $2", ARGS(id, state),
                      err);
}

enum status bindings_find(struct db *db, struct arena *arena, const char *runtime_id,
                          const char *binding_id, struct binding *binding, struct error *err)
{
    binding_list found = {0};
    TRY(query_bindings(db, arena,
                       SELECT_BINDINGS " WHERE runtime_id = $1 AND binding_id = $2"
                                       " ORDER BY b.created_at DESC LIMIT 1",
                       ARGS(runtime_id, binding_id), &found, err));
    *binding = found.count > 0 ? found.items[0] : (struct binding){0};
    return ST_OK;
}

enum status bindings_count_unexpired(struct db *db, const char *runtime_id, int64_t *count,
                                     struct error *err)
{
    return db_query_int(db,
                        "SELECT count(*) FROM bindings WHERE runtime_id = $1 AND expires_at > now()"
                        " AND state IN ('creating', 'ready', 'revoking')",
                        ARGS(runtime_id), count, err);
}

enum status bindings_claim_due(struct db *db, struct arena *arena, int limit, millis pause,
                               binding_list *due, struct error *err)
{
    return query_bindings(
        db, arena,
        "WITH due AS MATERIALIZED (SELECT id FROM bindings WHERE sweep_at <= now()"
        "  AND (SELECT mode FROM instances WHERE runtime_id = bindings.runtime_id) = 'managed'"
        "  ORDER BY sweep_at LIMIT $1 FOR UPDATE SKIP LOCKED)"
        " UPDATE bindings b SET sweep_at = now() + $2::interval, key_id = NULL,"
        " kubeconfig = NULL, state = CASE WHEN b.state IN ('creating', 'ready')"
        "  THEN 'discarded' ELSE b.state END"
        " FROM due, instances i WHERE b.id = due.id AND i.runtime_id = b.runtime_id"
        " RETURNING " COLUMNS,
        ARGS(sql_int(arena, limit), sql_interval(arena, pause)), due, err);
}

enum status bindings_delete_of_deleted_instances(struct db *db, struct error *err)
{
    return db_execute(db,
                      "DELETE FROM bindings WHERE id IN (SELECT b.id FROM bindings b"
                      " JOIN instances i USING (runtime_id) WHERE i.deleted_at IS NOT NULL"
                      " FOR UPDATE OF b SKIP LOCKED)",
                      NO_ARGS, err);
}

enum status bindings_sealed_without(struct db *db, struct arena *arena, const char *key_id,
                                    binding_list *bindings, struct error *err)
{
    return query_bindings(db, arena, SELECT_BINDINGS " WHERE key_id <> $1 AND expires_at > now()",
                          ARGS(key_id), bindings, err);
}

enum status bindings_reseal(struct db *db, const struct binding *binding, struct error *err)
{
    return db_execute(
        db, "UPDATE bindings SET key_id = $2, kubeconfig = $3 WHERE id = $1 AND state = 'ready'",
        ARGS(binding->id, binding->kubeconfig.key_id, binding->kubeconfig.text), err);
}

enum status bindings_end_all(struct db *db, struct arena *arena, const char *runtime_id,
                             binding_list *ended, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "UPDATE bindings SET state = 'revoking', key_id = NULL, kubeconfig = NULL,"
                 " sweep_at = now() WHERE runtime_id = $1 AND state IN ('creating', 'ready')"
                 " RETURNING binding_id",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, ended) = (struct binding){
            .runtime_id = runtime_id, .binding_id = rows_text(rows, row, "binding_id")};
    return ST_OK;
}
