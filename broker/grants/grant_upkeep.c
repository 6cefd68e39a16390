#include "broker/grants/grant_upkeep.h"

#include "broker/core/events_store.h"
#include "broker/gpu/rules/policies.h"
#include "broker/grants/grant_pass.h"
#include "broker/grants/pod_intervals_store.h"
#include "broker/grants/rules/grant_objects.h"
#include "broker/kube/rules/object.h"
#include "broker/order/pools/takeover.h"

#define ALL_QUOTAS "/api/v1/resourcequotas?fieldSelector=metadata.name%3D" GRANT_QUOTA_NAME
/* A member can write a disruption budget or a termination period that never ends. */
#define LONGEST_EVICTION HOUR
#define LAST_RESORT "Pods that are left then are deleted, with at most 30 seconds more to stop."

static void set_state(struct grant_pass *pass, const char *state, const char *reason)
{
    struct grant_record *record = &pass->grant.record;
    if (!text_equal(record->state, state) || !record->visited)
        record->state_since = pass->now;
    record->state = state;
    record->reason = reason;
}

/* The longer the wait has been, the longer the pause. It stays below the usual one, which keeps
 * a cluster without GPU pools among those that are visited. */
static void wait_in(struct grant_pass *pass, const char *state, const char *reason)
{
    set_state(pass, state, reason);
    visit_return_within(pass->visit, (pass->now - pass->grant.record.state_since) / 2);
    visit_return_within(pass->visit, pass->visit->broker->settings.upkeep / 2);
}

/* NULL while the policies refuse GPU pods that have no grant. */
static const char *why_unenforced(const struct runtime_spec *spec)
{
    if (spec_is_unguarded(spec))
        return GRANT_IS_UNGUARDED;
    if (spec->gpu.open)
        return "Nothing is enforced, because the instance's gpu.access is open.";
    return spec_has_gpus(spec) ? NULL : "Nothing is enforced until the instance has a GPU pool.";
}

/* A decision is about the namespace that exists when it is made. */
static bool is_about_another_namespace(const struct grant_pass *pass)
{
    const struct grant_record *record = &pass->grant.record;
    if (text_equal(record->namespace, "default") || /* it comes with the cluster */
        (record->namespace_uid &&
         text_equal(record->namespace_uid, json_string_at(pass->namespace, "metadata.uid"))))
        return false;
    const char *created = json_string_at(pass->namespace, "metadata.creationTimestamp");
    millis created_at = 0;
    return record->visited || !created || !time_parse(created, &created_at) ||
           created_at > record->decided_at;
}

static bool has_lost_namespace(const struct grant_pass *pass)
{
    return pass->grant.record.namespace_uid && is_about_another_namespace(pass);
}

static void bind_namespace(struct grant_pass *pass)
{
    struct grant_record *record = &pass->grant.record;
    const char *uid = json_string_at(pass->namespace, "metadata.uid");
    if (record->namespace_uid && !text_equal(record->namespace_uid, uid)) {
        record->counted_from = record->decided_at;
        record->used = 0;
        record->warned_at = record->limited_at = 0;
        record->applied = NULL;
    }
    record->namespace_uid = uid;
}

static const char *consequence(struct arena *arena, const struct grant_decision *decision)
{
    if (decision->evicts_at)
        return arena_printf(arena, "New GPU pods are refused, and running ones are evicted from %s",
                            time_format(arena, decision->evicts_at));
    return decision->admits ? "GPU pods are still admitted" : "New GPU pods are refused";
}

/* "", or a sentence with a space before it. A limit stops pods, and the bill is for nodes. */
static const char *cost_that_stays(const struct visit *visit)
{
    string_list pools = {0};
    FOR_EACH(pool, &visit->spec->pools) {
        if (pool->gpu.count > 0 && pool->minimum > 0)
            strings_add(visit->arena, &pools, pool->name);
    }
    if (pools.count == 0)
        return "";
    return arena_printf(visit->arena,
                        " The GPU nodes that autoScalerMin keeps in the pool %s are still billed.",
                        strings_enumerate(visit->arena, &pools, "and"));
}

static void note_step(struct grant_pass *pass, const struct grant_decision *decision)
{
    struct arena *arena = pass->visit->arena;
    const char *approver = pass->grant.record.decided_by;
    const char *unenforced = why_unenforced(pass->visit->spec);
    if (decision->step == GRANT_STEP_WARN)
        grant_pass_note(pass, "GrantNearLimit", true, ACTOR_BROKER,
                        arena_printf(arena,
                                     "is near its limit: it %s. Warning: ask %s for a top-up.",
                                     decision->cause, approver));
    if (decision->step == GRANT_STEP_LIMIT)
        grant_pass_note(
            pass, "GrantLimitReached", true, ACTOR_BROKER,
            arena_printf(arena, "has reached its limit: it %s. %s", decision->cause,
                         text_or(unenforced, arena_printf(arena, "%s, as %s decided.%s",
                                                          consequence(arena, decision), approver,
                                                          cost_that_stays(pass->visit)))));
    if (decision->step == GRANT_STEP_LIFT)
        grant_pass_note(pass, "GrantLifted", false, approver,
                        arena_printf(arena, "is within the limits that %s set again.", approver));
}

static struct grant_decision judge_grants(struct grant_pass *pass)
{
    struct grant_record *record = &pass->grant.record;
    /* A limit that was only recorded is acted on afresh, with its grace period. */
    if (text_equal(record->state, GRANT_UNENFORCED) && !why_unenforced(pass->visit->spec))
        record->limited_at = 0;
    struct grant_decision decision = grant_decide(
        pass->visit->arena, &pass->grant.terms,
        (struct grant_marks){record->warned_at, record->limited_at}, record->used, pass->now);
    record->warned_at = decision.marks.warned_at;
    record->limited_at = decision.marks.limited_at;
    note_step(pass, &decision);
    if (why_unenforced(pass->visit->spec)) {
        decision.admits = true;
        decision.evicts_at = 0;
    }
    if (pass->grant.terms.expires_at > pass->now)
        visit_return_within(pass->visit, pass->grant.terms.expires_at - pass->now);
    if (decision.evicts_at > pass->now)
        visit_return_within(pass->visit, decision.evicts_at - pass->now);
    return decision;
}

/* Open access and unguarded pools get no quota, which would limit them. Their annotations are for
 * the day that ends. */
static enum status write_objects(struct grant_pass *pass, bool admits, bool *complete,
                                 struct error *err)
{
    struct arena *arena = pass->visit->arena;
    struct grant_record *record = &pass->grant.record;
    struct grant_terms counted = pass->grant.terms;
    grant_add_loans(pass, &counted);
    const struct runtime_spec *spec = pass->visit->spec;
    json_t *limits =
        spec->gpu.open || spec_is_unguarded(spec) ? NULL : grant_quota_limits(arena, &counted);
    json_t *annotations = admits ? grant_annotations(arena, &pass->grant.terms)
                                 : grant_limit_annotations(arena, &pass->grant.terms, pass->now);
    *complete = true;
    if (limits) {
        TRY(grant_write_counted(pass, limits, annotations, complete, err));
    } else {
        TRY(grant_delete_quota(pass, err));
        TRY(grant_write_annotations(pass, annotations, err));
    }
    const char *wanted = json_text(arena, json_build(arena, "[O? O?]", limits, annotations));
    if (pass->wrote && text_equal(record->applied, wanted))
        grant_pass_note(pass, "GrantRestored", true, ACTOR_BROKER,
                        "was put back: someone had changed or deleted its quota or annotations.");
    record->applied = *complete ? wanted : NULL;
    return ST_OK;
}

/* `done` tells that no GPU pod is left. The hour counts from when its end was announced. */
static enum status evict(struct grant_pass *pass, const char *state, bool *done, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    struct eviction_progress progress = {0};
    struct grant_record *record = &pass->grant.record;
    bool was_announced = record->visited && text_equal(record->state, state) &&
                         text_ends_with(text_or(record->reason, ""), LAST_RESORT);
    millis since = was_announced ? record->state_since : pass->now;
    TRY(grant_evict(pass, pass->now - since >= LONGEST_EVICTION, &progress, err));
    *done = progress.left == 0;
    if (*done)
        return ST_OK;

    const char *reason = arena_printf(arena, "%s The broker waits until %s. " LAST_RESORT,
                                      text_or(progress.blocked, "Its GPU pods are being evicted."),
                                      time_format(arena, since + LONGEST_EVICTION));
    if (progress.by_budget ? !text_equal(reason, record->reason) : !was_announced)
        grant_pass_note(pass, progress.by_budget ? "GrantEvictionBlocked" : "GrantEvicting", true,
                        ACTOR_BROKER,
                        arena_printf(arena, "is over, but its GPUs are not free. %s", reason));
    record->state_since = since;
    wait_in(pass, state, reason);
    return ST_OK;
}

static const char *active_reason(const struct grant_pass *pass, const char *cause)
{
    struct arena *arena = pass->visit->arena;
    const char *excess = grant_excess(arena, &pass->grant.terms, pass->visit->spec);
    if (!cause)
        return excess;
    return arena_printf(arena, "It %s.%s%s", cause, excess ? " " : "", text_or(excess, ""));
}

static enum status enforce(struct grant_pass *pass, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    struct grant_decision decision = judge_grants(pass);
    bool complete = false;
    TRY(write_objects(pass, decision.admits, &complete, err));
    bool is_clear = true;
    if (decision.evicts_at && decision.evicts_at <= pass->now)
        TRY(evict(pass, GRANT_EVICTING, &is_clear, err));
    if (!is_clear)
        return ST_OK;

    const char *unenforced = why_unenforced(pass->visit->spec);
    if (!decision.admits)
        set_state(pass, GRANT_FROZEN,
                  arena_printf(arena, "It %s. %s. Only %s lifts that.%s", decision.cause,
                               consequence(arena, &decision),
                               grant_remedy(&pass->grant.terms, pass->grant.record.used, pass->now),
                               cost_that_stays(pass->visit)));
    else if (!complete)
        wait_in(pass, GRANT_PENDING, "The cluster has yet to enforce its quota.");
    else if (unenforced)
        set_state(pass, GRANT_UNENFORCED, unenforced);
    else if (pass->wrote && text_equal(pass->grant.record.state, GRANT_PENDING))
        /* Admission reads the annotations from a cache, which gets a visit's time to follow. */
        wait_in(pass, GRANT_PENDING, "The cluster has yet to admit its GPU pods.");
    else
        set_state(pass, GRANT_ACTIVE, active_reason(pass, decision.cause));
    return ST_OK;
}

/* Whether GPU pods may stay here without a grant. */
static bool needs_no_grant(const struct grant_pass *pass)
{
    string_list system = policy_system_namespaces(pass->visit->arena, &pass->visit->spec->gpu);
    return why_unenforced(pass->visit->spec) ||
           strings_contain(&system, pass->grant.record.namespace);
}

/* Admission reads the annotations from a cache, so the quota outlasts them by a visit. */
static enum status withdraw(struct grant_pass *pass, struct error *err)
{
    struct arena *arena = pass->visit->arena;
    const struct grant_record *record = &pass->grant.record;
    millis from = record->revoked ? 0 : record->limited_at + pass->grant.terms.grace;
    bool evicts = record->revoked ? !why_unenforced(pass->visit->spec) : !needs_no_grant(pass);
    bool is_clear = true;
    TRY(grant_write_annotations(pass, NULL, err));
    if (evicts && pass->now < from) {
        TRY(grant_has_no_gpu_pods(pass, &is_clear, err));
        set_state(pass, GRANT_REVOKING,
                  arena_printf(arena, "It " GRANT_IS_MISSING, time_format(arena, from)));
        visit_return_within(pass->visit, from - pass->now);
    } else if (evicts) {
        TRY(evict(pass, GRANT_REVOKING, &is_clear, err));
    }
    if (is_clear && pass->wrote)
        wait_in(pass, GRANT_REVOKING, "New GPU pods are refused.");
    pass->is_over = is_clear && !pass->wrote;
    return pass->is_over ? grant_delete_quota(pass, err) : ST_OK;
}

static enum status carry_out_decision(struct grant_pass *pass, struct error *err)
{
    bool is_there = pass->namespace && !cluster_object_is_deleting(pass->namespace);
    if (has_lost_namespace(pass)) {
        pass->is_over = true;
        grant_pass_note(pass, "GrantEnded", true, ACTOR_BROKER,
                        "ended when that namespace was deleted. One made again starts with none.");
        return ST_OK;
    }
    if (!grant_stands(&pass->grant)) {
        pass->is_over = !is_there;
        return is_there ? withdraw(pass, err) : ST_OK;
    }
    if (!is_there) {
        wait_in(pass, GRANT_PENDING,
                pass->namespace
                    ? "The namespace is being deleted."
                    : "The namespace does not exist. Make it, then set the grant again.");
        return ST_OK;
    }
    if (is_about_another_namespace(pass)) {
        wait_in(pass, GRANT_PENDING,
                "The namespace was made after the grant, perhaps by someone else. If it is the one "
                "that is meant, set the grant again.");
        return grant_write_annotations(pass, NULL, err);
    }
    bind_namespace(pass);
    return enforce(pass, err);
}

static bool has_news(const struct grant_pass *pass, const struct grant_record *before)
{
    const struct grant_record *after = &pass->grant.record;
    return pass->is_over || pass->notices.count > 0 || !before->visited ||
           !text_equal(before->state, after->state) || !text_equal(before->reason, after->reason) ||
           !text_equal(before->applied, after->applied) ||
           !text_equal(before->namespace_uid, after->namespace_uid);
}

/* After a newer decision the findings are dropped: it has asked for another visit. */
static enum status store_findings(struct grant_pass *pass, struct error *err)
{
    struct grant_record *record = &pass->grant.record;
    auto_db *db = NULL;
    TRY(db_acquire(pass->visit->broker->db, &db, err));
    TRY(db_begin(db, err));
    struct instance instance = {0};
    TRY(instances_lock_runtime(db, pass->visit->arena, record->runtime_id, &instance, err));
    record->visited = true;
    enum status status =
        pass->is_over ? grants_delete(db, record, err) : grants_store_findings(db, record, err);
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err);
    FOR_EACH(notice, &pass->notices)
        TRY(grants_notify(db, record->runtime_id, record->namespace, notice, err));
    return db_commit(db, err);
}

/* A 5xx or a timeout may come from a webhook that watches only this namespace. */
static bool ends_pass(const struct grant_pass *pass, enum status status)
{
    if (status != ST_UNAVAILABLE)
        return visit_is_out_of_reach(status);
    struct visit *visit = pass->visit;
    struct error ignored = {.arena = visit->arena};
    const char *path =
        arena_printf(visit->arena, "/api/v1/namespaces/%s", pass->grant.record.namespace);
    return visit_is_out_of_reach(kube_get(visit->cluster, visit->arena, path, NULL, &ignored));
}

/* What the cluster refuses is this grant's trouble alone. */
static enum status keep_grant(struct grant_pass *pass, struct error *err)
{
    const struct grant_record before = pass->grant.record;
    struct error failure = {.arena = pass->visit->arena};
    enum status status = carry_out_decision(pass, &failure);
    if (ends_pass(pass, status))
        return error_set(err, status, "%s", failure.description);
    if (status != ST_OK) {
        pass->is_over = false;
        wait_in(pass, grant_stands(&pass->grant) ? GRANT_PENDING : GRANT_REVOKING,
                arena_printf(failure.arena, "The cluster refuses: %s", failure.description));
    }
    return has_news(pass, &before) ? store_findings(pass, err) : ST_OK;
}

/* Its GPU pods, if it has any, were admitted while someone had taken the policies away. */
static enum status clear_ungranted(struct grant_pass *pass, bool uses_gpus, struct error *err)
{
    struct visit *visit = pass->visit;
    const char *namespace = pass->grant.record.namespace;
    struct grant_address address = {visit->instance.runtime_id, namespace, .actor = ACTOR_BROKER};
    bool is_clear = true;
    if (uses_gpus && visit->may_repair && !needs_no_grant(pass))
        TRY(grant_has_no_gpu_pods(pass, &is_clear, err));
    if (!is_clear)
        TRY(grant_mark_missing(visit->broker, visit->arena, &address, err));
    TRY(grant_write_annotations(pass, NULL, err));
    if (cluster_object_is_ours(pass->quota))
        TRY(grant_delete_quota(pass, err));
    if (!pass->wrote)
        return ST_OK;
    struct grant_notice notice = {
        .reason = "GrantRemoved",
        .is_warning = true,
        .actor = ACTOR_BROKER,
        .message = arena_printf(visit->arena,
                                "Removed a grant from the namespace %s that no approver had made.",
                                namespace)};
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(grants_notify(db, visit->instance.runtime_id, namespace, &notice, err));
    return db_commit(db, err);
}

static struct grant_pass pass_for(struct visit *visit, const struct grant *grant,
                                  const json_t *namespaces, const json_t *quotas)
{
    const char *name = grant->record.namespace;
    return (struct grant_pass){.visit = visit,
                               .grant = *grant,
                               .namespace = json_find(namespaces, "metadata.name", name),
                               .quota = json_find(quotas, "metadata.namespace", name),
                               .now = clock_now()};
}

static enum status list_gpu_users(struct visit *visit, string_list *namespaces, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return pod_namespaces(db, visit->arena, visit->instance.runtime_id, namespaces, err);
}

/* Gives the first refusal, after it has tried every namespace. */
static enum status clear_all_ungranted(struct visit *visit, const string_list *granted,
                                       const json_t *namespaces, const json_t *quotas,
                                       struct error *err)
{
    string_list users = {0};
    TRY(list_gpu_users(visit, &users, err));
    enum status result = ST_OK;
    for (size_t i = 0; i < json_array_size(namespaces); i++) {
        const json_t *namespace = json_array_get(namespaces, i);
        const char *name = json_string_at(namespace, "metadata.name");
        if (!name || strings_contain(granted, name) || cluster_object_is_deleting(namespace))
            continue;
        struct grant_pass pass =
            pass_for(visit, &(struct grant){.record.namespace = name}, namespaces, quotas);
        struct error failure = {.arena = visit->arena};
        enum status status = clear_ungranted(&pass, strings_contain(&users, name), &failure);
        if (ends_pass(&pass, status))
            return error_set(err, status, "%s", failure.description);
        if (status != ST_OK && result == ST_OK)
            result = error_set(err, ST_UNPROCESSABLE,
                               "the namespace %s has one that no approver made: %s", name,
                               failure.description);
    }
    return result;
}

enum status grant_upkeep(struct visit *visit, struct error *err)
{
    struct arena *arena = visit->arena;
    grant_list grants = {0};
    json_t *namespaces = NULL;
    json_t *quotas = NULL;
    /* In this order, no decision is judged by a list that is older than it. */
    TRY(grants_list(visit->broker, arena, visit->instance.runtime_id, NULL, &grants, err));
    TRY(kube_list(visit->cluster, arena, "/api/v1/namespaces", &namespaces, err));
    TRY(kube_list(visit->cluster, arena, ALL_QUOTAS, &quotas, err));

    string_list granted = {0};
    FOR_EACH(grant, &grants) {
        struct grant_pass pass = pass_for(visit, grant, namespaces, quotas);
        if (!has_lost_namespace(&pass))
            strings_add(arena, &granted, grant->record.namespace);
        TRY(keep_grant(&pass, err));
    }
    return clear_all_ungranted(visit, &granted, namespaces, quotas, err);
}
