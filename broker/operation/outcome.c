#include "broker/operation/outcome.h"

#include "broker/core/cluster_access.h"
#include "broker/core/events_store.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/instance/upkeep_store.h"
#include "broker/metering/metering.h"
#include "broker/order/cluster/rights.h"
#include "broker/order/pools/zones.h"
#include "broker/runtime/drift.h"
#include "common/log.h"

static enum status store_outcome(struct db *db, const struct job *job, const char *level,
                                 const char *news, struct error *err)
{
    const struct operation *operation = &job->operation;
    TRY(operations_save(db, operation, err));
    if (!news)
        return ST_OK;
    log_write(text_equal(level, EVENT_ERROR) ? LEVEL_WARN : LEVEL_INFO,
              json_pack("{ss ss ss ss}", "instanceId", job->instance.instance_id, "operationId",
                        operation->id, "state", operation_state_name(operation->state), "step",
                        operation->step),
              "%s", news);
    struct event event = {operation->runtime_id, operation->id, level, ACTOR_BROKER, news};
    return events_add(db, &event, err);
}

enum status outcome_save(struct job *job, const char *level, const char *news, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    return store_outcome(db, job, level, news, err);
}

static enum status take_success(const struct job *job, struct runtime *runtime, struct error *err)
{
    const struct operation *operation = &job->operation;
    struct instance *instance = &runtime->instance;
    if (operation->kind == KIND_DEPROVISION) {
        instance->deleted_at = operation->finished_at;
        cluster_forget(job->broker, instance_shoot(instance));
        return metering_end(runtime->db, instance->runtime_id, operation->finished_at, err);
    }
    instance->plan_id = job->target->plan_id;
    /* As stored, since a move or the catalog may have changed them while the job ran. */
    FOR_EACH(stored, &runtime->open) {
        if (!text_equal(stored->id, operation->id))
            continue;
        instance->spec = stored->spec;
        instance->parameters = stored->parameters;
    }
    if (!instance->provisioned_at)
        instance->provisioned_at = operation->finished_at;
    /* Grants follow the new spec at once: under open access they had no quotas. */
    return spec_has_gpus(job->target) ? upkeep_request(runtime->db, instance->runtime_id, err)
                                      : ST_OK;
}

/* What an update leaves of someone else's changes must stay held, and no news will tell of it.
 * False if Gardener does not say: then all stays, until the Shoot next changes. */
static bool fetch_if_drifted(const struct job *job, json_t **shoot)
{
    return job->operation.kind != KIND_UPDATE || !job->instance.drift ||
           garden_find_shoot(job->broker, job->arena, &job->instance, shoot,
                             &(struct error){.arena = job->arena}) == ST_OK;
}

enum status outcome_finish(struct job *job, bool settled, struct error *err)
{
    struct operation *operation = &job->operation;
    bool succeeded = operation->state == OP_SUCCEEDED;
    json_t *shoot = NULL;
    bool renews_drift = settled && fetch_if_drifted(job, &shoot);
    operation->finished_at = clock_now();

    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    struct runtime runtime = {.arena = job->arena, .db = db};
    TRY(runtime_lock(&runtime, operation->runtime_id, err));
    TRY(store_outcome(db, job, succeeded ? EVENT_INFO : EVENT_ERROR, operation->description, err));
    if (succeeded)
        TRY(take_success(job, &runtime, err));
    else
        TRY(operations_cancel(db, operation->runtime_id, 0,
                              arena_printf(job->arena,
                                           "Cancelled, because it builds on the operation %s, "
                                           "which failed.",
                                           operation->id),
                              err));
    if (renews_drift)
        drift_renew(job->broker, &runtime, shoot);
    if (settled)
        TRY(operations_release_quota(db, operation->runtime_id, operation->sequence, err));
    TRY(runtime_reload_operations(&runtime, err));
    TRY(runtime_settle(&runtime, err));
    return runtime_commit(&runtime, operation, err);
}

enum status outcome_keep_versions(struct job *job, struct error *err)
{
    if (job->operation.generation == 0)
        return ST_OK;
    struct runtime_spec *kept = ARENA_NEW(job->arena, struct runtime_spec);
    *kept = *job->source;
    json_t *parameters = arena_json(job->arena, json_loads(job->instance.parameters, 0, NULL));
    bool has_more_zones = zones_keep_added(job->arena, job->target, kept, parameters);
    if (!text_equal(job->source->stack.version, job->target->stack.version)) {
        kept->stack = job->target->stack;
        kept->stack.version = job->source->stack.version;
    } else if (!has_more_zones) {
        return ST_OK;
    }
    job->source = kept;

    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    struct runtime runtime = {.arena = job->arena, .db = db};
    TRY(runtime_lock(&runtime, job->operation.runtime_id, err));
    TRY(operations_save(db, &job->operation, err));
    struct runtime_spec *stored = NULL;
    TRY(spec_parse(job->arena, runtime.instance.spec, &stored, err));
    FOR_EACH(pool, &kept->pools) {
        const struct pool_spec *same = spec_find_pool(stored, pool->name);
        if (same) /* the catalog may have moved its quota since the job read it */
            pool->quota = same->quota;
    }
    runtime.instance.spec = rights_carry(
        job->arena, json_text(job->arena, spec_to_json(job->arena, kept)), runtime.instance.spec);
    if (has_more_zones)
        runtime.instance.parameters = rights_carry(job->arena, json_text(job->arena, parameters),
                                                   runtime.instance.parameters);
    return runtime_commit(&runtime, NULL, err);
}
