/* What a grant writes to its namespace. */
#include <string.h>

#include "broker/core/events_store.h"
#include "broker/gpu/rules/gpu_pods.h"
#include "broker/gpu/rules/policies.h"
#include "broker/grants/grant_pass.h"
#include "broker/grants/grant_upkeep.h"
#include "broker/grants/rules/grant_objects.h"
#include "broker/grants/rules/queues.h"
#include "broker/kube/rules/object.h"
#include "broker/metering/rules/nodes.h"

#define QUOTAS "/resourcequotas"
#define QUOTA QUOTAS "/" GRANT_QUOTA_NAME
#define MOST_NAMED_PODS 10
/* What a pod gets to stop in, once it has held up its eviction for too long. */
#define LAST_SECONDS 30
/* A cluster that has stopped answering must not cost one timeout for each pod. */
#define EVICTION_PATIENCE (5 * SECOND)
/* How long the pods of a job that borrows wait for their quota. */
#define LOAN_DELAY (10 * SECOND)

static const char *path_in(struct arena *arena, const char *namespace, const char *rest)
{
    return arena_printf(arena, "/api/v1/namespaces/%s%s", namespace, rest);
}

static const char *path_of(const struct grant_pass *pass, const char *rest)
{
    return path_in(pass->visit->arena, pass->grant.record.namespace, rest);
}

void grant_pass_note(struct grant_pass *pass, const char *reason, bool is_warning,
                     const char *actor, const char *what)
{
    struct arena *arena = pass->visit->arena;
    *LIST_PUSH(arena, &pass->notices) =
        (struct grant_notice){.reason = reason,
                              .is_warning = is_warning,
                              .actor = actor,
                              .message = arena_printf(arena, "The grant of the namespace %s %s",
                                                      pass->grant.record.namespace, what)};
}

void grant_add_loans(struct grant_pass *pass, struct grant_terms *terms)
{
    struct visit *visit = pass->visit;
    const struct grant_record *record = &pass->grant.record;
    if (!queue_record_works(&record->queue) || json_object_size(terms->queue.borrow) == 0)
        return;
    visit_return_within(visit, LOAN_DELAY);
    const char *path = arena_printf(
        visit->arena, "/apis/" KUEUE_API "/clusterqueues/" CLUSTER_QUEUE_NAME, record->namespace);
    json_t *queue = NULL;
    /* Trouble with Kueue shows in the queue's state, and must not hold up the grant's limits. */
    struct error ignored = {.arena = visit->arena};
    if (kube_get(visit->cluster, visit->arena, path, &queue, &ignored) == ST_OK)
        queue_add_loans(visit->arena, queue, terms);
}

enum status grant_write_annotations(struct grant_pass *pass, const json_t *annotations,
                                    struct error *err)
{
    struct visit *visit = pass->visit;
    const json_t *patch = grant_namespace_patch(visit->arena, pass->namespace, annotations);
    if (!patch)
        return ST_OK;
    TRY(kube_merge_patch(visit->cluster, visit->arena, path_of(pass, ""), patch, &pass->namespace,
                         err));
    pass->wrote = true;
    return ST_OK;
}

enum status grant_delete_quota(struct grant_pass *pass, struct error *err)
{
    if (!pass->quota)
        return ST_OK;
    enum status status = kube_delete(pass->visit->cluster, pass->visit->arena, path_of(pass, QUOTA),
                                     json_string_at(pass->quota, "metadata.uid"), err);
    TRY(error_ignore(status, ST_NOT_FOUND, err));
    pass->quota = NULL;
    pass->wrote = true;
    return ST_OK;
}

static enum status write_quota(struct grant_pass *pass, const json_t *limits, struct error *err)
{
    struct visit *visit = pass->visit;
    if (grant_quota_has_scopes(pass->quota))
        TRY(grant_delete_quota(pass, err));
    const json_t *body = grant_quota(visit->arena, limits, pass->quota);
    if (pass->quota)
        TRY(kube_merge_patch(visit->cluster, visit->arena, path_of(pass, QUOTA), body, &pass->quota,
                             err));
    else
        TRY(kube_create(visit->cluster, visit->arena, path_of(pass, QUOTAS), body, &pass->quota,
                        err));
    pass->wrote = true;
    return ST_OK;
}

/* No resource is ever admitted without being counted: one leaves the annotations before it leaves
 * the quota, and enters them after the quota's status has it. */
enum status grant_write_counted(struct grant_pass *pass, const json_t *limits,
                                const json_t *annotations, bool *enforced, struct error *err)
{
    bool admits = json_object_get(annotations, GRANTED_RESOURCES_ANNOTATION) != NULL;
    if (!grant_quota_is_enforced(pass->quota, limits)) {
        const json_t *safe =
            grant_annotations_within(pass->visit->arena, &pass->grant.terms, pass->quota);
        TRY(grant_write_annotations(pass, admits ? safe : annotations, err));
    }
    if (!grant_quota_is_written(pass->quota, limits))
        TRY(write_quota(pass, limits, err));
    *enforced = grant_quota_is_enforced(pass->quota, limits);
    return *enforced ? grant_write_annotations(pass, annotations, err) : ST_OK;
}

static enum status evict_pod(struct grant_pass *pass, const struct gpu_pod *pod, bool is_overdue,
                             struct error *err)
{
    struct arena *arena = pass->visit->arena;
    const char *path = path_of(pass, arena_printf(arena, "/pods/%s", pod->name));
    if (is_overdue && !pod->is_deleting)
        return kube_delete(pass->visit->cluster, arena, path, pod->uid, err);
    json_t *eviction =
        json_build(arena, "{ss ss s{ss ss} s{s{ss}}}", "apiVersion", "policy/v1", "kind",
                   "Eviction", "metadata", "name", pod->name, "namespace", pod->namespace,
                   "deleteOptions", "preconditions", "uid", pod->uid);
    if (pod->is_deleting)
        json_object_set_new(json_at(eviction, "deleteOptions"), "gracePeriodSeconds",
                            json_integer(LAST_SECONDS));
    return kube_create(pass->visit->cluster, arena, arena_printf(arena, "%s/eviction", path),
                       eviction, NULL, err);
}

static void note_evictions(struct grant_pass *pass, string_list names)
{
    struct arena *arena = pass->visit->arena;
    const struct grant_record *record = &pass->grant.record;
    if (names.count > MOST_NAMED_PODS + 1) {
        names.items[MOST_NAMED_PODS] =
            arena_printf(arena, "%zu more", names.count - MOST_NAMED_PODS);
        names.count = MOST_NAMED_PODS + 1;
    }
    grant_pass_note(pass, "GrantEvicted", true, ACTOR_BROKER,
                    arena_printf(arena, "is over, as %s decided. Evicted: %s.", record->decided_by,
                                 strings_enumerate(arena, &names, "and")));
}

/* Only the words tell a budget's 429 or 500 from that of a busy or broken server. */
static void note_refusal(struct arena *arena, const char *pod, const char *words,
                         struct eviction_progress *progress)
{
    bool by_budget = strstr(words, "disruption budget") || strstr(words, "PodDisruptionBudget");
    if (by_budget && !progress->by_budget) {
        progress->by_budget = true;
        progress->blocked = arena_printf(
            arena,
            "A PodDisruptionBudget blocks the eviction of the pod %s, which keeps its GPUs. The "
            "cluster says: %s",
            pod, words);
    } else if (!progress->blocked) {
        progress->blocked = arena_printf(arena, "The pod %s cannot be evicted yet: %s", pod, words);
    }
}

/* Those that the grant let onto GPU nodes without a GPU would keep these nodes, or wake a pool. */
static enum status list_evictable(struct grant_pass *pass, gpu_pod_list *pods, struct error *err)
{
    struct visit *visit = pass->visit;
    auto_arena *scratch = arena_new();
    json_t *objects = NULL;
    json_t *gpu_nodes = NULL;
    TRY(kube_list(visit->cluster, scratch, path_of(pass, "/pods"), &objects, err));
    string_list system = policy_system_namespaces(scratch, &visit->spec->gpu);
    bool is_system = strings_contain(&system, pass->grant.record.namespace);
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        struct gpu_pod pod = {0};
        bool goes = gpu_pod_read(visit->arena, object, pass->now, &pod);
        if (!goes && !is_system && gpu_pod_read_guest(visit->arena, object, pass->now, &pod)) {
            if (!gpu_nodes)
                TRY(kube_list(visit->cluster, scratch, NODES_PATH "?labelSelector=" LABEL_GPU_MODEL,
                              &gpu_nodes, err));
            goes = !pod.node || json_find(gpu_nodes, "metadata.name", pod.node);
        }
        if (goes && !pod.ended_at)
            *LIST_PUSH(visit->arena, pods) = pod;
    }
    return ST_OK;
}

enum status grant_has_no_gpu_pods(struct grant_pass *pass, bool *none, struct error *err)
{
    gpu_pod_list pods = {0};
    TRY(list_evictable(pass, &pods, err));
    *none = true;
    FOR_EACH(pod, &pods)
        *none &= pod->resources.count == 0 || pod->is_deleting;
    return ST_OK;
}

/* A refusal, such as the 429 of a disruption budget or the 500 of a pod that has two, holds up
 * neither the other pods nor the visit. */
enum status grant_evict(struct grant_pass *pass, bool is_overdue,
                        struct eviction_progress *progress, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    gpu_pod_list pods = {0};
    TRY(list_evictable(pass, &pods, err));
    string_list evicted = {0};
    millis wasted = 0;
    for (size_t i = 0; i < pods.count && wasted < EVICTION_PATIENCE; i++) {
        struct gpu_pod pod = pods.items[i];
        progress->left++;
        if (pod.is_deleting && !is_overdue)
            continue;
        struct error refusal = {.arena = arena};
        millis began = clock_monotonic();
        enum status status = evict_pod(pass, &pod, is_overdue, &refusal);
        if (status == ST_UNAVAILABLE)
            wasted += clock_monotonic() - began;
        if (status == ST_OK && !pod.is_deleting)
            strings_add(arena, &evicted, pod.name);
        else if (status != ST_OK && status != ST_NOT_FOUND && status != ST_CONFLICT)
            note_refusal(arena, pod.name, refusal.description, progress);
    }
    if (evicted.count > 0)
        note_evictions(pass, evicted);
    return ST_OK;
}

static enum status waiting_notices(struct visit *visit, grant_notice_list *notices,
                                   struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return grants_waiting_notices(db, visit->arena, visit->instance.runtime_id, notices, err);
}

static enum status show_event(struct visit *visit, const struct grant_notice *notice,
                              struct error *err)
{
    struct arena *arena = visit->arena;
    const json_t *event = grant_event(arena, notice->id, notice->namespace, notice->reason,
                                      notice->is_warning, notice->message, notice->created_at);
    enum status status = kube_create(
        visit->cluster, arena, path_in(arena, notice->namespace, "/events"), event, NULL, err);
    /* It was shown before, or its namespace is absent or being deleted. */
    if (status != ST_OK && status != ST_CONFLICT && status != ST_NOT_FOUND &&
        status != ST_FORBIDDEN)
        return status;
    error_clear(err);
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return grants_forget_notice(db, notice->id, err);
}

enum status grant_show_events(struct visit *visit, struct error *err)
{
    grant_notice_list notices = {0};
    TRY(waiting_notices(visit, &notices, err));
    FOR_EACH(notice, &notices)
        TRY(show_event(visit, notice, err));
    return ST_OK;
}
