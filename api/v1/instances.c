#include "api/v1/approver.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/gpu/rules/scheduling.h"
#include "broker/inspect/inventory.h"
#include "broker/order/pools/sharing.h"
#include "broker/order/pools/takeover.h"

#define DEFAULT_PAGE 100

/* Returns a new reference. */
static json_t *render_gpu(struct arena *arena, const struct pool_view *view)
{
    const struct pool_gpu *gpu = &view->spec->gpu;
    if (gpu->count == 0)
        return json_null();
    return json_pack("{ss si si ss si sO si}", "model", gpu->model, "count", gpu->count,
                     "memoryGiB", gpu->memory_gib, "resource", gpu->resource, "ready",
                     view->readiness.gpus, "sharing", sharing_to_json(arena, gpu), "slicesPerGpu",
                     gpu->slices);
}

/* Returns a new reference. */
static json_t *render_idle_gpus(const struct pool_view *view)
{
    json_t *gpus = json_array();
    FOR_EACH(gpu, &view->idle_gpus)
        json_array_append_new(gpus, json_pack("{ss ss so sO}", "node", gpu->node, "gpu", gpu->uuid,
                                              "idleSince", json_from_time(gpu->since), "pods",
                                              gpu->pods));
    return gpus;
}

static json_t *render_pool(struct arena *arena, const void *item)
{
    const struct pool_view *view = item;
    const struct pool_spec *pool = view->spec;
    return json_build(arena, "{ss ss so si si si si ss ss? so so sO so sb}", "name", pool->name,
                      "machineType", pool->machine_type, "zones", json_from_strings(&pool->zones),
                      "autoScalerMin", pool->minimum, "autoScalerMax", pool->maximum, "nodes",
                      view->readiness.nodes, "readyNodes", view->readiness.ready_nodes, "state",
                      pool_state_name(view->status.state), "reason", view->status.reason, "gpu",
                      render_gpu(arena, view), "warnings", json_from_strings(&view->warnings),
                      "scheduling", scheduling_block(arena, pool), "idleGpus",
                      render_idle_gpus(view), "foreign", view->is_foreign);
}

/* Returns a new reference. */
static json_t *render_gpu_care(const struct runtime_spec *spec)
{
    if (!spec_has_gpus(spec))
        return json_null();
    return json_pack("{ss ss}", "guard",
                     spec_is_unguarded(spec) ? GPU_GUARD_NONE : GPU_GUARD_ENFORCED, "stack",
                     spec_has_own_driver(spec) ? GPU_STACK_OWN : GPU_STACK_BROKER);
}

static json_t *render_instance(struct arena *arena, const void *item)
{
    const struct instance_view *view = item;
    const struct instance *instance = &view->instance;
    return json_build(
        arena, "{ss ss ss ss ss ss ss ss ss ss ss ss ss so sb ss? so so sO sO so}", "id",
        instance->instance_id, "runtimeId", instance->runtime_id, "name", view->spec->name, "plan",
        view->plan_name, "provider", instance->provider, "region", instance->region, "account",
        instance->cloud_account, "globalAccount", instance->global_account, "subaccount",
        instance->subaccount, "project", instance->project, "shoot", instance->shoot_name, "state",
        instance->state, "mode", instance->mode, "adoptedAt", json_from_time(instance->adopted_at),
        "hibernated", instance->hibernated, "drift", view->drift, "createdAt",
        json_from_time(instance->created_at), "observedAt", json_from_time(view->observed_at),
        "pools", RENDER_EACH(arena, &view->pools, render_pool), "excludedDaemonSets",
        view->excluded_daemon_sets ? view->excluded_daemon_sets : json_build(arena, "[]"), "gpu",
        render_gpu_care(view->spec));
}

enum status instances_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    TRY(page_read(request, DEFAULT_PAGE, &page, err));
    struct instance_filter filter = {.after = page.cursor, .limit = (int)page.limit + 1};
    TRY(request_approver_names(request, &filter.approvers, err));
    TRY(request_query(request, "globalAccount", &filter.global_account, err));
    TRY(request_query(request, "subaccount", &filter.subaccount, err));
    instance_view_list views = {0};
    TRY(inventory_list(request->application, request->arena, &filter, &views, err));
    int64_t next =
        page_trim(&page, &views.count) ? views.items[page.limit - 1].instance.position : 0;
    return respond_page(response, RENDER_EACH(request->arena, &views, render_instance), next);
}

enum status instance_get(struct request *request, struct response *response, struct error *err)
{
    struct instance instance = {0};
    TRY(request_instance(request, &instance, err));
    struct instance_view view = {0};
    TRY(inventory_find(request->application, request->arena, instance.instance_id, &view, err));
    return respond_json(response, 200, render_instance(request->arena, &view));
}
