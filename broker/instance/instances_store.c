#include "broker/instance/instances_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"
#include "broker/db/search.h"

struct instance instance_from_row(const struct rows *rows, int row)
{
    return (struct instance){
        .runtime_id = rows_text(rows, row, "runtime_id"),
        .position = rows_int(rows, row, "position"),
        .instance_id = rows_text(rows, row, "instance_id"),
        .project = rows_text(rows, row, "project"),
        .shoot_name = rows_text(rows, row, "shoot_name"),
        .plan_id = rows_text(rows, row, "plan_id"),
        .global_account = rows_text(rows, row, "global_account"),
        .subaccount = rows_text(rows, row, "subaccount"),
        .platform_region = rows_text(rows, row, "platform_region"),
        .provider = rows_text(rows, row, "provider"),
        .region = rows_text(rows, row, "region"),
        .cloud_account = rows_text(rows, row, "cloud_account"),
        .state = rows_text(rows, row, "state"),
        .context = rows_text(rows, row, "context"),
        .parameters = rows_text(rows, row, "parameters"),
        .spec = rows_text(rows, row, "spec"),
        .drift = rows_text(rows, row, "drift"),
        .shoot_spec = rows_text(rows, row, "shoot_spec"),
        .foreign_pools = rows_text(rows, row, "foreign_pools"),
        .cluster_ready_at = rows_time(rows, row, "cluster_ready_at"),
        .hibernated = rows_bool(rows, row, "hibernated"),
        .created_at = rows_time(rows, row, "created_at"),
        .provisioned_at = rows_time(rows, row, "provisioned_at"),
        .updated_at = rows_time(rows, row, "updated_at"),
        .deleted_at = rows_time(rows, row, "deleted_at"),
        .mode = rows_text(rows, row, "mode"),
        .shoot_uid = rows_text(rows, row, "shoot_uid"),
        .adopted_at = rows_time(rows, row, "adopted_at"),
    };
}

bool instance_is_observed(const struct instance *instance)
{
    return text_equal(instance->mode, MODE_OBSERVED);
}

enum status instance_check_managed(const struct instance *instance, struct error *err)
{
    if (!instance_is_observed(instance))
        return ST_OK;
    if (instance->deleted_at)
        return error_set_code(
            err, ST_UNPROCESSABLE, "Observed",
            "The instance %s was released, so the broker leaves its cluster alone.",
            instance->instance_id);
    return error_set_code(
        err, ST_UNPROCESSABLE, "Observed",
        "The instance %s is only observed, so the broker changes nothing in its "
        "Shoot or its cluster. An operator can adopt it as managed, or release it.",
        instance->instance_id);
}

struct shoot_ref instance_shoot(const struct instance *instance)
{
    return (struct shoot_ref){instance->project, instance->shoot_name, instance->runtime_id,
                              instance->shoot_uid};
}

struct shoot_ref instance_shoot_from_row(const struct rows *rows, int row)
{
    return (struct shoot_ref){rows_text(rows, row, "project"), rows_text(rows, row, "shoot_name"),
                              rows_text(rows, row, "runtime_id"),
                              rows_text(rows, row, "shoot_uid")};
}

enum status instances_insert(struct db *db, const struct instance *instance, struct error *err)
{
    return db_defer(
        db,
        "INSERT INTO instances (runtime_id, instance_id, shoot_name, plan_id, global_account,"
        " subaccount, platform_region, provider, region, cloud_account, state, context,"
        " parameters, spec, project)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
        ARGS(instance->runtime_id, instance->instance_id, instance->shoot_name, instance->plan_id,
             instance->global_account, instance->subaccount, instance->platform_region,
             instance->provider, instance->region, instance->cloud_account, instance->state,
             instance->context, instance->parameters, instance->spec, instance->project),
        err);
}

enum status instances_update(struct db *db, const struct instance *instance, struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(
        db,
        "UPDATE instances SET plan_id = $2, global_account = $3, subaccount = $4,"
        " state = $5, context = $6, parameters = $7, spec = $8, provisioned_at = $9,"
        " deleted_at = $10, drift = $11, shoot_spec = $12, updated_at = clock_timestamp()"
        " WHERE runtime_id = $1",
        ARGS(instance->runtime_id, instance->plan_id, instance->global_account,
             instance->subaccount, instance->state, instance->context, instance->parameters,
             instance->spec, sql_time(scratch, instance->provisioned_at),
             sql_time(scratch, instance->deleted_at), instance->drift, instance->shoot_spec),
        err);
}

enum status instances_observe(struct db *db, const char *runtime_id, bool has_cluster,
                              bool hibernated, bool *changed, struct error *err)
{
    return db_query_any(
        db,
        "UPDATE instances SET hibernated = $3,"
        " cluster_ready_at = coalesce(cluster_ready_at, CASE WHEN $2 THEN now() END)"
        " WHERE runtime_id = $1 AND deleted_at IS NULL"
        " AND (hibernated <> $3 OR ($2 AND cluster_ready_at IS NULL)) RETURNING 1",
        ARGS(runtime_id, sql_bool(has_cluster), sql_bool(hibernated)), changed, err);
}

enum status instances_query(struct db *db, struct arena *arena, const char *sql,
                            struct sql_args args, instance_list *instances, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, instances) = instance_from_row(rows, row);
    return ST_OK;
}

static enum status query_instance(struct db *db, struct arena *arena, const char *sql,
                                  struct sql_args args, struct instance *instance,
                                  struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    if (rows_count(rows) == 0)
        return error_set(err, ST_NOT_FOUND, "The instance %s does not exist.", args.values[0]);
    *instance = instance_from_row(rows, 0);
    return ST_OK;
}

#define LIVE SELECT_INSTANCES " WHERE instance_id = $1 AND deleted_at IS NULL"
#define RUNTIME SELECT_INSTANCES " WHERE runtime_id = $1"
/* The weaker lock lets rows that refer to the instance be written meanwhile. */
#define LOCKED " FOR NO KEY UPDATE"

enum status instances_find_live(struct db *db, struct arena *arena, const char *instance_id,
                                struct instance *instance, struct error *err)
{
    return query_instance(db, arena, LIVE, ARGS(instance_id), instance, err);
}

enum status instances_find_approved(struct db *db, struct arena *arena, const char *instance_id,
                                    const string_list *approvers, struct instance *instance,
                                    struct error *err)
{
    return query_instance(db, arena, LIVE " AND ($2::text[] IS NULL OR approvers ?| $2)",
                          ARGS(instance_id, sql_filter(arena, approvers)), instance, err);
}

enum status instances_have_approver(struct db *db, const string_list *approvers, bool *found,
                                    struct error *err)
{
    auto_arena *arena = arena_new();
    return db_query_any(db, "SELECT FROM approvals WHERE approvers ?| $1::text[] LIMIT 1",
                        ARGS(sql_array(arena, approvers)), found, err);
}

enum status instances_lock_live(struct db *db, struct arena *arena, const char *instance_id,
                                struct instance *instance, struct error *err)
{
    return query_instance(db, arena, LIVE LOCKED, ARGS(instance_id), instance, err);
}

enum status instances_find_runtime(struct db *db, struct arena *arena, const char *runtime_id,
                                   struct instance *instance, struct error *err)
{
    return query_instance(db, arena, RUNTIME, ARGS(runtime_id), instance, err);
}

enum status instances_lock_runtime(struct db *db, struct arena *arena, const char *runtime_id,
                                   struct instance *instance, struct error *err)
{
    return query_instance(db, arena, RUNTIME LOCKED, ARGS(runtime_id), instance, err);
}

enum status instances_list(struct db *db, struct arena *arena, const struct instance_filter *filter,
                           instance_list *instances, struct error *err)
{
    return instances_query(
        db, arena,
        SELECT_INSTANCES " WHERE deleted_at IS NULL AND position > $1"
                         " AND ($2::text IS NULL OR global_account = $2)"
                         " AND ($3::text IS NULL OR subaccount = $3)"
                         " AND ($5::text[] IS NULL OR approvers ?| $5) ORDER BY position LIMIT $4",
        ARGS(sql_int(arena, filter->after), filter->global_account, filter->subaccount,
             sql_int(arena, filter->limit), sql_filter(arena, &filter->approvers)),
        instances, err);
}

enum status instances_of_shoots(struct db *db, struct arena *arena, const char *project,
                                const string_list *shoot_names, json_t **runtime_ids,
                                struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT coalesce(shoot_uid, shoot_name), runtime_id FROM instances"
                 " WHERE shoot_name = ANY ($2::text[]) AND project = $1 AND deleted_at IS NULL",
                 ARGS(project, sql_array(arena, shoot_names)), &rows, err));
    *runtime_ids = json_build(arena, "{}");
    for (int row = 0; row < rows_count(rows); row++)
        json_object_set_new(*runtime_ids, rows_cell(rows, row, 0),
                            json_string(rows_cell(rows, row, 1)));
    return ST_OK;
}

enum status instances_missing(struct db *db, struct arena *arena, const char *project,
                              const string_list *seen, millis before, string_list *runtime_ids,
                              struct error *err)
{
    return db_query_texts(
        db, arena,
        "SELECT runtime_id FROM instances WHERE deleted_at IS NULL"
        " AND project = $3 AND least(cluster_ready_at, adopted_at) < $2"
        " AND coalesce(shoot_uid, runtime_id::text) NOT IN (SELECT unnest($1::text[]))",
        ARGS(sql_array(arena, seen), sql_time(arena, before), project), runtime_ids, err);
}
