#include "broker/runtime/recovery.h"

#include "broker/catalog/rules/closures.h"
#include "broker/core/events_store.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/runtime.h"
#include "common/log.h"

const char *recovery_why_no_retry(const struct operation *operation, bool is_current)
{
    if (!operation_has_ended(operation->state))
        return "It is still in progress, and the broker keeps trying by itself.";
    if (operation->state == OP_SUCCEEDED)
        return "It has succeeded.";
    if (operation->state == OP_CANCELLED)
        return "It was cancelled. Send the request again.";
    return is_current ? NULL : "A later operation has replaced it.";
}

const char *recovery_why_no_abort(const struct operation *operation)
{
    if (operation_has_ended(operation->state))
        return "It has ended.";
    if (operation->kind == KIND_DEPROVISION)
        return "Gardener cannot stop a deletion.";
    return NULL;
}

/* Read again under the lock, since a worker may have ended it meanwhile. */
static enum status lock_operation(struct runtime *runtime, const char *id,
                                  struct operation *operation, struct error *err)
{
    const char *instance_id = NULL;
    TRY(operations_find(runtime->db, runtime->arena, id, operation, &instance_id, err));
    TRY(runtime_lock(runtime, operation->runtime_id, err));
    return operations_find(runtime->db, runtime->arena, id, operation, &instance_id, err);
}

static enum status record_recovery(struct runtime *runtime, const struct operation *operation,
                                   const char *verb, const struct recovery_request *request,
                                   struct error *err)
{
    struct event event = {operation->runtime_id, operation->id, EVENT_INFO, request->actor,
                          arena_printf(runtime->arena, "Asked to %s the operation.%s%s", verb,
                                       request->reason ? " Reason: " : "",
                                       text_or(request->reason, ""))};
    TRY(events_add(runtime->db, &event, err));
    return runtime_reload_operations(runtime, err);
}

static bool only_stays_or_shrinks(const struct pool_spec *before, const struct pool_spec *pool)
{
    return before && text_equal(before->machine_type, pool->machine_type) &&
           pool->minimum <= before->minimum && pool->maximum <= before->maximum &&
           pool->zones.count <= before->zones.count;
}

/* A retry keeps the zones that its order was given, so it cannot turn to open ones. */
static enum status check_open(struct arena *arena, const struct catalog *catalog,
                              const struct runtime_spec *built, const struct runtime_spec *order,
                              struct error *err)
{
    const struct provider *provider = catalog_provider(catalog, order->provider);
    const struct region *region = provider ? provider_region(provider, order->region) : NULL;
    if (!region)
        return ST_OK;
    FOR_EACH(pool, &order->pools) {
        const struct machine *machine = provider_machine(provider, pool->machine_type);
        if (!machine || only_stays_or_shrinks(spec_find_pool(built, pool->name), pool))
            continue;
        string_list reasons = closure_reasons(arena, machine, region, &pool->zones);
        if (reasons.count > 0)
            problem_add(err, "Closed", "",
                        "For %s, %s in %s is closed to new orders and growth: \"%s\". Open it in "
                        "the catalog and retry, or %s.",
                        pool_title(arena, pool), pool->machine_type,
                        strings_enumerate(arena, &pool->zones, "or"),
                        strings_join(arena, &reasons, "\", \""),
                        built ? "send another update" : "delete the instance and order again");
    }
    return error_from_problems(err);
}

/* Gives the operation's spec. A deletion has none, and always passes. */
static enum status judge_again(struct broker *broker, const struct runtime *runtime,
                               const struct operation *operation, struct runtime_spec **order,
                               struct error *err)
{
    struct arena *arena = runtime->arena;
    struct runtime_spec *built = NULL;
    const char *last_good = operation->kind == KIND_UPDATE ? runtime->instance.spec : NULL;
    struct error damage = {.arena = arena};
    if (spec_parse(arena, operation->spec, order, &damage) != ST_OK ||
        spec_parse(arena, last_good, &built, &damage) != ST_OK)
        return error_set_code(err, ST_UNPROCESSABLE, "SpecUnreadable",
                              "Restore the spec from a backup before you retry. %s",
                              damage.description);
    return *order ? check_open(arena, broker_catalog(broker, arena), built, *order, err) : ST_OK;
}

/* Until Gardener has accepted a Shoot, the names in it may be corrected in the catalog. */
static enum status take_corrections(const struct catalog *catalog, struct runtime *runtime,
                                    struct operation *provision, struct runtime_spec *spec,
                                    struct error *err)
{
    const struct cloud_account *account = catalog_account(catalog, spec->account);
    const struct provider *provider = catalog_provider(catalog, spec->provider);
    if (!account || !provider)
        return ST_OK;
    if (provision->generation > 0 || runtime->instance.cluster_ready_at) {
        if (!text_equal(provision->diagnosis.cause, verdict_cause_name(CAUSE_CREDENTIALS)) ||
            text_equal(spec->credentials_binding, account->credentials_binding))
            return ST_OK;
        return error_set(err, ST_CONFLICT,
                         "The catalog now names the CredentialsBinding %s, but the Shoot was made "
                         "with %s and keeps it, since Gardener may have built something there. "
                         "Delete the instance and order again.",
                         account->credentials_binding, spec->credentials_binding);
    }
    const struct region *region = provider_region(provider, spec->region);
    spec->credentials_binding = account->credentials_binding;
    spec->cloud_profile = provider->cloud_profile;
    spec->volume_type = provider->volume_type;
    if (region)
        spec->site = region->site;
    runtime->instance.spec = provision->spec =
        json_text(runtime->arena, spec_to_json(runtime->arena, spec));
    return ST_OK;
}

enum status recovery_retry(struct broker *broker, struct arena *arena,
                           const struct recovery_request *request, struct error *err)
{
    /* Something may just have been closed or opened through another replica. */
    struct error stale = {.arena = arena};
    if (broker_refresh_catalog(broker, &stale) != ST_OK)
        log_warn("judging a retry by the present catalog: %s", stale.description);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime runtime = {.arena = arena, .db = db};
    struct operation operation = {0};
    struct operation current = {0};
    TRY(lock_operation(&runtime, request->operation_id, &operation, err));
    TRY(operations_find_current(db, arena, runtime.instance.instance_id, &current, err));
    const char *reason = recovery_why_no_retry(&operation, text_equal(current.id, operation.id));
    if (reason)
        return error_set(err, ST_CONFLICT, "The operation cannot be retried. %s", reason);

    TRY(instance_check_managed(&runtime.instance, err));

    struct runtime_spec *order = NULL;
    TRY(judge_again(broker, &runtime, &operation, &order, err));
    if (operation.kind == KIND_PROVISION)
        TRY(take_corrections(broker_catalog(broker, arena), &runtime, &operation, order, err));
    operation_move(&operation, OP_QUEUED);
    TRY(operations_requeue(db, &operation, err));
    TRY(record_recovery(&runtime, &operation, "retry", request, err));
    TRY(operation.kind == KIND_UPDATE ? runtime_reserve(&runtime, order, err)
                                      : runtime_settle(&runtime, err));
    return runtime_commit(&runtime, NULL, err);
}

enum status recovery_abort(struct broker *broker, struct arena *arena,
                           const struct recovery_request *request, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime runtime = {.arena = arena, .db = db};
    struct operation operation = {0};
    TRY(lock_operation(&runtime, request->operation_id, &operation, err));
    const char *reason = recovery_why_no_abort(&operation);
    if (reason)
        return error_set(err, ST_CONFLICT, "The operation cannot be aborted. %s", reason);

    if (operation.kind == KIND_UPDATE && operation.state == OP_QUEUED)
        TRY(operations_cancel(db, operation.runtime_id, operation.sequence,
                              arena_printf(arena, "Cancelled, because %s aborted the operation %s.",
                                           request->actor, operation.id),
                              err));
    else
        TRY(operations_ask_abort(db, &operation, request->actor, err));
    TRY(record_recovery(&runtime, &operation, "abort", request, err));
    TRY(runtime_settle(&runtime, err));
    return runtime_commit(&runtime, NULL, err);
}
