#include "broker/db/migrate.h"

#include <inttypes.h>

#include "broker/db/query.h"
#include "common/embedded.h"
#include "common/log.h"

/* migrations/NNNN_name.sql, in order: the first is version 1. */
extern const struct embedded_file db_files[];

static enum status read_version(struct db *db, int64_t *version, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena, "SELECT max(version) AS version FROM schema_migrations", NO_ARGS,
                     &rows, err));
    *version = rows_int(rows, 0, "version");
    return ST_OK;
}

enum status db_inspect(struct db *db, struct schema_state *state, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "SELECT getdatabaseencoding() AS encoding,"
                     " to_regclass('schema_migrations') IS NOT NULL AS has_versions,"
                     " current_setting('transaction_read_only')::boolean AS read_only,"
                     " has_schema_privilege(current_schema(), 'CREATE') AS may_create,"
                     " least(current_setting('max_connections')::integer,"
                     "  nullif(rolconnlimit, -1)) AS max_connections"
                     " FROM pg_roles WHERE rolname = current_user",
                     NO_ARGS, &rows, err));
    const char *encoding = rows_text(rows, 0, "encoding");
    if (!text_equal(encoding, "UTF8"))
        return error_set(err, ST_PRECONDITION,
                         "the database's encoding is %s; create it with ENCODING 'UTF8'", encoding);
    *state = (struct schema_state){.read_only = rows_bool(rows, 0, "read_only"),
                                   .may_create = rows_bool(rows, 0, "may_create"),
                                   .max_connections = rows_int(rows, 0, "max_connections")};
    if (rows_bool(rows, 0, "has_versions"))
        TRY(read_version(db, &state->version, err));

    int64_t known = 0;
    while (db_files[known].name)
        known++;
    state->due = known - state->version;
    if (state->due < 0)
        return error_set(err, ST_PRECONDITION,
                         "the database has schema version %" PRId64 ", newer than this release's "
                         "%" PRId64 "; run the newer release",
                         state->version, known);
    return ST_OK;
}

enum status db_migrate(struct db *db, struct error *err)
{
    auto_arena *arena = arena_new();
    struct schema_state state = {0};
    TRY(db_begin(db, err));
    TRY(db_execute_script(db,
                          "SET LOCAL statement_timeout = 0;"
                          "SELECT pg_advisory_xact_lock(hashtext('gpu-broker migrations'));"
                          "CREATE TABLE IF NOT EXISTS schema_migrations ("
                          " version integer PRIMARY KEY, name text NOT NULL,"
                          " applied_at timestamptz NOT NULL DEFAULT now())",
                          err));
    TRY(db_inspect(db, &state, err));

    int64_t known = state.version + state.due;
    for (int64_t done = state.version; done < known; done++) {
        const struct embedded_file *file = &db_files[done];
        if (db_execute_script(db, file->text, err) != ST_OK)
            return error_wrap(err, "migration %s", file->name);
        TRY(db_execute(db, "INSERT INTO schema_migrations (version, name) VALUES ($1, $2)",
                       ARGS(sql_int(arena, done + 1), file->name), err));
    }
    TRY(db_commit(db, err));
    if (state.due > 0)
        log_info("migrated the database from version %" PRId64 " to %" PRId64, state.version,
                 known);
    return ST_OK;
}
