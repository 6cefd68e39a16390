#include "broker/quota/project_store.h"

#include "broker/catalog/rules/project.h"
#include "broker/db/query.h"
#include "broker/quota/census/census_sql.h"

/* A deleted runtime frees its place at once, even if the census has not missed its Shoot yet. */
#define COUNT_AMONG(shoots)                                                                        \
    "SELECT (SELECT count(*) FROM instances WHERE project = $1 AND deleted_at IS NULL)"            \
    " + (SELECT count(*) FROM " shoots                                                             \
    " WHERE NOT EXISTS (SELECT FROM instances i WHERE" SHOOT_IS_OF_INSTANCE "))"

enum status project_count_shoots(struct db *db, const char *project, const string_list *names,
                                 int64_t *count, struct error *err)
{
    auto_arena *scratch = arena_new();
    if (!names)
        return db_query_int(
            db, COUNT_AMONG("(SELECT project, name, uid, label FROM shoots WHERE project = $1) s"),
            ARGS(project), count, err);
    return db_query_int(db,
                        COUNT_AMONG("(SELECT $1 AS project, unnest($2::text[]) AS name, NULL AS "
                                    "uid, NULL::uuid AS label) s"),
                        ARGS(project, sql_array(scratch, names)), count, err);
}

enum status project_count_limited(struct db *db, struct arena *arena, const struct catalog *catalog,
                                  const json_t **counts, struct error *err)
{
    json_t *found = json_build(arena, "{}");
    FOR_EACH(project, &catalog->project_names) {
        int64_t count = 0;
        if (project_limit(catalog, *project) == PROJECT_NO_LIMIT)
            continue;
        TRY(project_count_shoots(db, *project, NULL, &count, err));
        json_object_set_new(found, *project, json_integer(count));
    }
    *counts = found;
    return ST_OK;
}

enum status project_lock(struct db *db, struct error *err)
{
    return db_defer(db, "SELECT pg_advisory_xact_lock(hashtext('gpu-broker project'))", NO_ARGS,
                    err);
}
