#include "broker/runtime/adoption/adoptions_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"

static enum status find_one(struct db *db, struct arena *arena, const char *sql,
                            struct sql_args args, struct instance *instance, struct error *err)
{
    instance_list found = {0};
    TRY(instances_query(db, arena, sql, args, &found, err));
    if (found.count == 0)
        return error_set(err, ST_NOT_FOUND, "The instance %s does not exist.", args.values[0]);
    *instance = found.items[0];
    return ST_OK;
}

enum status adoptions_find_by_shoot(struct db *db, struct arena *arena, struct shoot_ref shoot,
                                    struct instance *instance, struct error *err)
{
    return find_one(db, arena,
                    SELECT_INSTANCES " WHERE shoot_name = $1 AND project = $2"
                                     " AND deleted_at IS NULL",
                    ARGS(shoot.name, shoot.project), instance, err);
}

enum status adoptions_find_latest(struct db *db, struct arena *arena, const char *instance_id,
                                  struct instance *instance, struct error *err)
{
    return find_one(db, arena,
                    SELECT_INSTANCES " WHERE instance_id = $1 ORDER BY position DESC LIMIT 1",
                    ARGS(instance_id), instance, err);
}

enum status adoptions_insert(struct db *db, const struct instance *instance,
                             const struct operation *provision, struct error *err)
{
    auto_arena *arena = arena_new();
    TRY(instances_insert(db, instance, err));
    return db_execute(
        db,
        "WITH adopted AS (UPDATE instances SET state = 'succeeded', provisioned_at = now(),"
        "  mode = $2, shoot_uid = $3, adopted_at = $4, created_at = least(created_at, $5)"
        "  WHERE runtime_id = $1),"
        " metered AS (INSERT INTO metered_runtimes (runtime_id, volumes_listed_at) VALUES ($1, $4))"
        " INSERT INTO operations (id, runtime_id, kind, state, step, description, actor, request,"
        " parameters, spec, holds_quota, started_at, finished_at) VALUES ($6, $1, 'provision',"
        " 'succeeded', 'adopt', 'The cluster was adopted.', $7, $8, $9, $10, false, now(), now())",
        ARGS(instance->runtime_id, instance->mode, instance->shoot_uid,
             sql_time(arena, instance->adopted_at), sql_time(arena, instance->created_at),
             provision->id, provision->actor, provision->request, provision->parameters,
             provision->spec),
        err);
}

enum status adoptions_update(struct db *db, const struct instance *instance, struct error *err)
{
    return db_defer(db,
                    "UPDATE instances SET mode = $2, shoot_uid = $3, cloud_account = $4,"
                    " platform_region = $5 WHERE runtime_id = $1",
                    ARGS(instance->runtime_id, instance->mode, instance->shoot_uid,
                         instance->cloud_account, instance->platform_region),
                    err);
}

enum status adoptions_read_given(struct db *db, struct arena *arena, const char *runtime_id,
                                 const char **given, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena, "SELECT adopted_with FROM instances WHERE runtime_id = $1",
                     ARGS(runtime_id), &rows, err));
    *given = text_or(rows_text(rows, 0, "adopted_with"), "{}");
    return ST_OK;
}

enum status adoptions_store_given(struct db *db, const char *runtime_id, const char *given,
                                  struct error *err)
{
    return db_defer(db,
                    "UPDATE instances SET adopted_with = $2"
                    " WHERE runtime_id = $1 AND coalesce(adopted_with, '{}') <> $2",
                    ARGS(runtime_id, given), err);
}

enum status adoptions_has_writer(struct db *db, const char *runtime_id, bool *has_writer,
                                 struct error *err)
{
    return db_query_any(
        db,
        "SELECT FROM upkeep WHERE runtime_id = $1 AND lease_until >= now()"
        " UNION ALL SELECT FROM operations WHERE runtime_id = $1 AND lease_until >= now()"
        " UNION ALL SELECT FROM bindings WHERE runtime_id = $1 AND state = 'creating'"
        "  AND sweep_at > now()",
        ARGS(runtime_id), has_writer, err);
}

enum status adoptions_check_replicas(struct db *db, struct error *err)
{
    bool has_older = false;
    /* Later releases add their version to this name. */
    TRY(db_query_any(db,
                     "SELECT FROM pg_stat_activity"
                     " WHERE datname = current_database() AND application_name = 'gpu-broker'",
                     NO_ARGS, &has_older, err));
    if (!has_older)
        return ST_OK;
    return error_set_code(err, ST_CONFLICT, "OlderReplica",
                          "A replica of a release before 0.3.0 is connected to the database, and "
                          "knows neither modes nor projects. Finish the upgrade first. If there is "
                          "none, take application_name=gpu-broker out of database-url.");
}
