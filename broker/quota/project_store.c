#include "broker/quota/project_store.h"

#include "broker/db/query.h"

enum status project_count_foreign(struct db *db, const string_list *shoot_names, int64_t *count,
                                  struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_query_int(db,
                        "SELECT count(*) FROM unnest($1::text[]) AS name"
                        " WHERE NOT EXISTS (SELECT FROM instances WHERE shoot_name = name)",
                        ARGS(sql_array(scratch, shoot_names)), count, err);
}

enum status project_count_runtimes(struct db *db, int64_t *count, struct error *err)
{
    return db_query_int(db, "SELECT count(*) FROM instances WHERE deleted_at IS NULL", NO_ARGS,
                        count, err);
}

enum status project_lock(struct db *db, struct error *err)
{
    return db_defer(db, "SELECT pg_advisory_xact_lock(hashtext('gpu-broker project'))", NO_ARGS,
                    err);
}
