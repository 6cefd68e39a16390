#include "broker/grants/rules/queues.h"

#include "broker/grants/rules/grant_objects.h"
#include "broker/grants/rules/queue_terms.h"
#include "common/text/quantity.h"

#define COHORT "gpu-broker"
#define GENERAL_FLAVOR "gpu-broker-general"

static int64_t capacity_for(const struct pool_spec *pool, const char *resource,
                            const struct queue_terms *queue)
{
    bool serves = pool->gpu.count > 0 && text_equal(pool->gpu.resource, resource) &&
                  (queue->pools.count == 0 || strings_contain(&queue->pools, pool->name));
    return serves ? (int64_t)pool->maximum * pool->gpu.count * pool->gpu.slices : 0;
}

/* Takes `part` in `whole` of what is `left`, rounded up. The last part takes all the rest. */
static int64_t take_part(int64_t *left, int64_t part, int64_t whole)
{
    int64_t taken = (*left * part + whole - 1) / whole;
    *left -= taken;
    return taken;
}

static void divide_resource(struct arena *arena, const struct runtime_spec *spec,
                            const struct queue_terms *queue, const struct resource_count *resource,
                            queue_share_list *shares)
{
    int64_t count = resource->count - queue_interactive(queue, resource->name);
    int64_t borrow = queue_borrow(queue, resource->name);
    int64_t capacity_left = 0;
    FOR_EACH(pool, &spec->pools)
        capacity_left += capacity_for(pool, resource->name, queue);
    FOR_EACH(pool, &spec->pools) {
        int64_t capacity = capacity_for(pool, resource->name, queue);
        if (capacity <= 0 || capacity_left <= 0)
            continue;
        *LIST_PUSH(arena, shares) = (struct queue_share){
            pool->name, resource->name, take_part(&count, capacity, capacity_left),
            take_part(&borrow, capacity, capacity_left)};
        capacity_left -= capacity;
    }
}

queue_share_list queue_shares(struct arena *arena, const struct runtime_spec *spec,
                              const struct grant_terms *terms)
{
    queue_share_list shares = {0};
    FOR_EACH(resource, &terms->resources)
        divide_resource(arena, spec, &terms->queue, resource, &shares);
    return shares;
}

json_t *queue_shares_to_json(struct arena *arena, const queue_share_list *shares)
{
    json_t *all = json_build(arena, "[]");
    FOR_EACH(share, shares)
        json_array_append(all, json_build(arena, "{ss ss sI sI}", "pool", share->pool, "resource",
                                          share->resource, "count", (json_int_t)share->count,
                                          "borrow", (json_int_t)share->borrow));
    return all;
}

static struct cluster_object kueue_object(struct arena *arena, const char *kind, const char *name,
                                          const char *namespace, json_t *spec)
{
    json_t *body = json_build(arena, "{ss ss s{ss} sO*}", "apiVersion", KUEUE_API, "kind", kind,
                              "metadata", "name", name, "spec", spec);
    return cluster_object_from(arena, body, namespace);
}

static const char *flavor_name(struct arena *arena, const struct queue_share *share)
{
    return arena_printf(arena, "gpu-broker-pool-%s", share->pool);
}

/* Kueue holds back a job that requests a resource which its queue does not cover. A grant limits
 * only GPUs, so these are ample; their own flavor keeps a job without GPUs off the GPU pools. */
static json_t *general_group(struct arena *arena)
{
    return json_build(arena, "{s[sss] s[{ss s[{ssss} {ssss} {ssss}]}]}", "coveredResources", "cpu",
                      "memory", "ephemeral-storage", "flavors", "name", GENERAL_FLAVOR, "resources",
                      "name", "cpu", "nominalQuota", "1M", "name", "memory", "nominalQuota", "1Pi",
                      "name", "ephemeral-storage", "nominalQuota", "1Pi");
}

static json_t *resource_groups(struct arena *arena, const queue_share_list *shares)
{
    json_t *groups = json_build(arena, "[O]", general_group(arena));
    json_t *flavors = NULL;
    FOR_EACH(share, shares) {
        if (share == shares->items || !text_equal(share[-1].resource, share->resource)) {
            flavors = json_build(arena, "[]");
            json_array_append(groups, json_build(arena, "{s[s] sO}", "coveredResources",
                                                 share->resource, "flavors", flavors));
        }
        json_array_append(flavors,
                          json_build(arena, "{ss s[{ss ss ss}]}", "name", flavor_name(arena, share),
                                     "resources", "name", share->resource, "nominalQuota",
                                     grant_quantity(arena, share->count), "borrowingLimit",
                                     grant_quantity(arena, share->borrow)));
    }
    return groups;
}

cluster_object_list queue_objects(struct arena *arena, const char *namespace,
                                  const queue_share_list *shares, const char *stop_policy)
{
    cluster_object_list objects = {0};
    *LIST_PUSH(arena, &objects) = kueue_object(arena, "ResourceFlavor", GENERAL_FLAVOR, NULL, NULL);
    /* No nodeTaints: a Job's template lacks the toleration that admission adds to its pods. */
    FOR_EACH(share, shares)
        *LIST_PUSH(arena, &objects) = kueue_object(
            arena, "ResourceFlavor", flavor_name(arena, share), NULL,
            json_build(arena, "{s{ss}}", "nodeLabels", "worker.gardener.cloud/pool", share->pool));
    const char *name = arena_printf(arena, CLUSTER_QUEUE_NAME, namespace);
    *LIST_PUSH(arena, &objects) = kueue_object(
        arena, "ClusterQueue", name, NULL,
        json_build(arena, "{ss s{s{ss}} ss s{ss ss} ss sO}", "cohortName", COHORT,
                   "namespaceSelector", "matchLabels", "kubernetes.io/metadata.name", namespace,
                   "queueingStrategy", "BestEffortFIFO", "preemption", "withinClusterQueue",
                   "LowerPriority", "reclaimWithinCohort", "Any", "stopPolicy", stop_policy,
                   "resourceGroups", resource_groups(arena, shares)));
    *LIST_PUSH(arena, &objects) =
        kueue_object(arena, "LocalQueue", LOCAL_QUEUE_NAME, namespace,
                     json_build(arena, "{ss ss}", "clusterQueue", name, "stopPolicy", QUEUE_RUNS));
    return objects;
}

static int64_t reserved_in(const json_t *cluster_queue, const char *resource)
{
    int64_t total = 0;
    size_t index = 0;
    const json_t *flavor = NULL;
    json_array_foreach(json_at(cluster_queue, "status.flavorsReservation"), index, flavor)
        total += quantity_count(
            json_string_at(json_find(json_at(flavor, "resources"), "name", resource), "total"));
    return total;
}

void queue_add_loans(struct arena *arena, const json_t *cluster_queue, struct grant_terms *terms)
{
    resource_count_list own = terms->resources;
    terms->resources = (resource_count_list){0};
    FOR_EACH(resource, &own) {
        int64_t most = resource->count + queue_borrow(&terms->queue, resource->name);
        int64_t needed = queue_interactive(&terms->queue, resource->name) +
                         reserved_in(cluster_queue, resource->name);
        needed = needed < most ? needed : most;
        *LIST_PUSH(arena, &terms->resources) = (struct resource_count){
            resource->name, needed > resource->count ? needed : resource->count};
    }
}
