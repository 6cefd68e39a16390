#include "broker/grants/queue_upkeep.h"

#include "broker/core/events_store.h"
#include "broker/grants/grants.h"
#include "broker/grants/rules/queues.h"

#define NOT_INSTALLED                                                                              \
    "Kueue is not installed, or is too old to serve " KUEUE_API ". A cluster administrator "       \
    "installs it with: kubectl apply --server-side -f "                                            \
    "https://github.com/kubernetes-sigs/kueue/releases/download/v0.19.2/manifests.yaml"

/* In the order in which they can be deleted. */
static const char *const plurals[] = {"localqueues", "clusterqueues", "resourceflavors"};

struct pass {
    struct visit *visit;
    json_t *found;        /* the broker's objects by their path, in the order of `plurals` */
    string_list wanted;   /* paths */
    struct error trouble; /* once it has a status, the cluster is asked nothing more */
};

static enum status survey_queues(struct pass *pass, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    for (size_t i = 0; i < COUNT_OF(plurals); i++) {
        json_t *items = NULL;
        TRY(kube_list(pass->visit->cluster, arena,
                      arena_printf(arena, "/apis/" KUEUE_API "/%s?labelSelector=%s%%3D%s",
                                   plurals[i], MANAGED_BY_LABEL, MANAGED_BY_VALUE),
                      &items, err));
        for (size_t at = 0; at < json_array_size(items); at++) {
            json_t *item = json_array_get(items, at);
            const char *namespace = json_string_at(item, "metadata.namespace");
            const char *path =
                arena_printf(arena, "/apis/" KUEUE_API "%s%s/%s/%s",
                             namespace ? "/namespaces/" : "", text_or(namespace, ""), plurals[i],
                             text_or(json_string_at(item, "metadata.name"), ""));
            json_object_set(pass->found, path, item);
        }
    }
    return ST_OK;
}

static enum status write_objects(struct pass *pass, const cluster_object_list *objects,
                                 string_list *repairs, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    FOR_EACH(object, objects) {
        json_t *found = json_object_get(pass->found, object->path);
        if (cluster_object_is_deleting(found))
            return error_set(err, ST_CONFLICT, "the %s %s is being deleted, which waits for jobs",
                             object->kind, object->name);
        if (cluster_object_is_intact(object, found))
            continue;
        const char *repair = cluster_object_repair(arena, object, found);
        TRY(kube_apply(pass->visit->cluster, arena, object->path, object->body, &found, err));
        json_object_set(pass->found, object->path, found);
        strings_add(arena, repairs, repair);
    }
    return ST_OK;
}

/* A job that Kueue has admitted keeps its share even when its pods are refused, so those whose
 * pods are evicted are drained as well. */
static const char *stop_policy_of(const char *state)
{
    if (text_equal(state, GRANT_ACTIVE) || text_equal(state, GRANT_UNENFORCED))
        return QUEUE_RUNS;
    bool evicts = text_equal(state, GRANT_EVICTING) || text_equal(state, GRANT_REVOKING);
    return evicts ? QUEUE_DRAINS : QUEUE_HOLDS;
}

static struct queue_record keep_queue(struct pass *pass, const struct grant *grant,
                                      string_list *repairs)
{
    struct arena *arena = pass->visit->arena;
    queue_share_list shares = queue_shares(arena, pass->visit->spec, &grant->terms);
    struct queue_record queue = {.revision = grant->record.revision,
                                 .state = QUEUE_PENDING,
                                 .shares = json_text(arena, queue_shares_to_json(arena, &shares))};
    if (pass->trouble.status == ST_NOT_FOUND) {
        queue.state = QUEUE_NOT_INSTALLED;
        queue.reason = NOT_INSTALLED;
        return queue;
    }
    if (!grant->record.namespace_uid || shares.count == 0) {
        queue.reason = shares.count ? "The namespace does not exist."
                                    : "None of the queue's pools offers a granted resource.";
        return queue;
    }
    const char *policy = stop_policy_of(grant->record.state);
    cluster_object_list objects = queue_objects(arena, grant->record.namespace, &shares, policy);
    FOR_EACH(object, &objects)
        strings_add(arena, &pass->wanted, object->path);
    struct error failure = pass->trouble;
    if (failure.status != ST_OK || write_objects(pass, &objects, repairs, &failure) != ST_OK) {
        queue.reason = arena_printf(arena, "The queue cannot be written: %s", failure.description);
        if (visit_is_out_of_reach(failure.status))
            pass->trouble = failure;
        return queue;
    }
    bool runs = text_equal(policy, QUEUE_RUNS);
    queue.state = runs ? QUEUE_READY : QUEUE_HELD;
    queue.reason =
        runs ? NULL
             : arena_printf(arena, "No job starts while the grant is %s.", grant->record.state);
    return queue;
}

static bool is_same(const struct queue_record *a, const struct queue_record *b)
{
    return a->revision == b->revision && text_equal(a->state, b->state) &&
           text_equal(a->reason, b->reason) && text_equal(a->shares, b->shares);
}

/* A write is a repair only if nothing else has changed. */
static enum status keep_grant(struct pass *pass, const struct grant *grant, struct error *err)
{
    struct visit *visit = pass->visit;
    string_list repairs = {0};
    struct queue_record queue =
        grant->terms.queue.wanted ? keep_queue(pass, grant, &repairs) : (struct queue_record){0};
    if (is_same(&queue, &grant->record.queue)) {
        FOR_EACH(repair, &repairs)
            TRY(visit_record(visit, EVENT_INFO, *repair, err));
        return ST_OK;
    }
    /* The ResourceQuota follows on the next visit. */
    if (queue_record_works(&queue) != queue_record_works(&grant->record.queue))
        visit_return_within(visit, 0);
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return grants_store_queue(db, &grant->record, &queue, err);
}

static enum status remove_unwanted(const struct pass *pass, struct error *err)
{
    const char *path = NULL;
    json_t *object = NULL;
    json_object_foreach(pass->found, path, object) {
        if (!strings_contain(&pass->wanted, path) && !cluster_object_is_deleting(object))
            TRY(error_ignore(kube_delete(pass->visit->cluster, pass->visit->arena, path,
                                         json_string_at(object, "metadata.uid"), err),
                             ST_NOT_FOUND, err));
    }
    return ST_OK;
}

enum status queue_upkeep(struct visit *visit, struct error *err)
{
    struct pass pass = {
        .visit = visit, .found = json_build(visit->arena, "{}"), .trouble.arena = visit->arena};
    grant_list grants = {0};
    TRY(grants_list(visit->broker, visit->arena, visit->instance.runtime_id, NULL, &grants, err));
    pass.trouble.status = survey_queues(&pass, &pass.trouble);
    FOR_EACH(grant, &grants)
        TRY(keep_grant(&pass, grant, err));
    return pass.trouble.status == ST_OK ? remove_unwanted(&pass, err) : ST_OK;
}
