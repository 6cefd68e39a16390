#include "broker/grants/grants.h"

#include "broker/grants/rules/queue_terms.h"
#include "broker/instance/runtime.h"
#include "broker/instance/upkeep_store.h"
#include "broker/order/pools/takeover.h"

#define NO_GRANT "The namespace %s has no grant."
#define DEFAULT_GRACE DAY
/* What release 0.1.0, which stored no grace, gave the grants that evict. */
#define EARLIER_GRACE HOUR

static millis grace_or(const struct broker *broker, millis fallback)
{
    millis set = broker->settings.eviction_grace;
    return set == GRACE_NOT_GIVEN ? fallback : time_floor(set, SECOND);
}

bool grant_stands(const struct grant *grant)
{
    return !grant->record.revoked && grant->terms.resources.count > 0;
}

static enum status read_grants(const struct broker *broker, struct db *db, struct arena *arena,
                               const char *runtime_id, const char *namespace, grant_list *grants,
                               struct error *err)
{
    grant_record_list records = {0};
    TRY(grants_read(db, arena, runtime_id, namespace, clock_now(), &records, err));
    FOR_EACH(record, &records) {
        struct grant *grant = LIST_PUSH(arena, grants);
        grant->record = *record;
        TRY(grant_terms_parse(arena, record->terms, &grant->terms, err));
        if (grant->terms.grace == GRACE_NOT_GIVEN)
            grant->terms.grace = grace_or(
                broker, grant->terms.on_limit == ON_LIMIT_EVICT ? EARLIER_GRACE : DEFAULT_GRACE);
    }
    return ST_OK;
}

enum status grants_list(struct broker *broker, struct arena *arena, const char *runtime_id,
                        const char *namespace, grant_list *grants, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return read_grants(broker, db, arena, runtime_id, namespace, grants, err);
}

enum status grant_find(struct broker *broker, struct arena *arena,
                       const struct grant_address *address, struct grant *grant, struct error *err)
{
    grant_list found = {0};
    TRY(grants_list(broker, arena, address->runtime_id, address->namespace, &found, err));
    if (found.count == 0)
        return error_set(err, ST_NOT_FOUND, NO_GRANT, address->namespace);
    *grant = found.items[0];
    return ST_OK;
}

/* Acquires `*db`. `grant` gets the present one, or stays zero. */
static enum status lock_grant(const struct broker *broker, struct db **db, struct runtime *runtime,
                              const struct grant_address *address, struct grant *grant,
                              struct error *err)
{
    TRY(db_acquire(broker->db, db, err));
    runtime->db = *db;
    TRY(runtime_lock(runtime, address->runtime_id, err));
    TRY(instance_check_managed(&runtime->instance, err));
    if (runtime->instance.deleted_at || runtime_is_leaving(runtime))
        return error_set(err, ST_UNPROCESSABLE,
                         "The instance %s is being deleted, so its grants cannot change.",
                         runtime->instance.instance_id);
    grant_list found = {0};
    TRY(read_grants(broker, *db, runtime->arena, address->runtime_id, address->namespace, &found,
                    err));
    *grant = found.count > 0 ? found.items[0] : (struct grant){0};
    if (address->revision && grant->record.revision != address->revision)
        return error_set(err, ST_PRECONDITION,
                         "The grant of the namespace %s has changed since it was read. Read it "
                         "again.",
                         address->namespace);
    if (address->only_new && grant_stands(grant))
        return error_set(err, ST_PRECONDITION,
                         "The namespace %s has a grant already, which %s decided. Change that one.",
                         address->namespace, grant->record.decided_by);
    return ST_OK;
}

static const char *waiting_reason(const struct instance *instance)
{
    if (instance->hibernated)
        return "The cluster is hibernated. This is carried out when it wakes.";
    return instance->cluster_ready_at ? "The broker has yet to reach the cluster with this."
                                      : "The cluster does not exist yet.";
}

static enum status commit_decision(struct runtime *runtime, const struct grant_address *address,
                                   struct grant *grant, const char *reason, const char *message,
                                   const char *caveats, struct error *err)
{
    struct grant_record *record = &grant->record;
    struct grant_notice notice = {reason, !grant_stands(grant), address->actor, .message = message};
    record->runtime_id = address->runtime_id;
    record->namespace = address->namespace;
    record->terms = json_text(runtime->arena, grant_terms_to_json(runtime->arena, &grant->terms));
    record->decided_by = address->actor;
    record->decided_at = record->state_since = clock_now();
    record->visited = false;
    record->state = grant_stands(grant) ? GRANT_PENDING : GRANT_REVOKING;
    record->reason =
        arena_printf(runtime->arena, "%s%s", waiting_reason(&runtime->instance), caveats);
    TRY(grants_decide(runtime->db, record, err));
    TRY(grants_notify(runtime->db, record->runtime_id, record->namespace, &notice, err));
    TRY(upkeep_request(runtime->db, record->runtime_id, err));
    return db_commit(runtime->db, err);
}

/* A pool that an update is adding counts already. */
static enum status check_terms(const struct runtime *runtime, const spec_list *specs,
                               const struct grant_terms *terms, const struct grant *before,
                               struct error *err)
{
    string_list offered = {0};
    FOR_EACH(spec, specs)
        grant_add_offered(runtime->arena, *spec, &offered);
    queue_terms_check_pools(terms, before ? &before->terms : NULL, specs, err);
    return grant_terms_check(terms, before ? &before->terms : NULL, &offered, clock_now(), err);
}

static struct grant_record carry_over(const struct grant *before, const struct grant_terms *terms)
{
    struct grant_record record = before->record;
    struct grant_marks marks = grant_marks_after_change(
        (struct grant_marks){record.warned_at, record.limited_at}, &before->terms, terms);
    record.warned_at = marks.warned_at;
    record.limited_at = marks.limited_at;
    return record;
}

/* Why the decision gives less than it seems to: "", or sentences with a space before each. */
static const char *caveats_of(struct arena *arena, const struct grant *grant,
                              const spec_list *specs)
{
    const char *remedy = grant_remedy(&grant->terms, grant->record.used, clock_now());
    const char *excess = grant_excess(arena, &grant->terms, specs->items[specs->count - 1]);
    struct builder text = {.arena = arena};
    if (remedy)
        builder_printf(&text, " The grant stays past its limit until it gets %s.", remedy);
    if (excess)
        builder_printf(&text, " %s", excess);
    if (spec_is_unguarded(specs->items[0]))
        builder_add(&text, " " GRANT_IS_UNGUARDED);
    return builder_text(&text);
}

enum status grant_set(struct broker *broker, struct arena *arena,
                      const struct grant_address *address, struct grant_terms terms,
                      bool names_on_limit, struct grant *grant, struct error *err)
{
    auto_db *db = NULL;
    struct runtime runtime = {.arena = arena};
    struct grant found = {0};
    spec_list specs = {0};
    TRY(lock_grant(broker, &db, &runtime, address, &found, err));
    TRY(runtime_readable_specs(&runtime, &specs, err));
    const struct grant *before = grant_stands(&found) ? &found : NULL;
    TRY(check_terms(&runtime, &specs, &terms, before, err));
    if (!names_on_limit && before && before->terms.on_limit == ON_LIMIT_FREEZE)
        terms.on_limit = ON_LIMIT_FREEZE;
    if (terms.grace == GRACE_NOT_GIVEN)
        terms.grace = before ? before->terms.grace : grace_or(broker, DEFAULT_GRACE);

    grant->terms = terms;
    grant->record =
        before ? carry_over(before, &terms) : (struct grant_record){.counted_from = clock_now()};
    bool repeats = before && json_equal(grant_terms_to_json(arena, &before->terms),
                                        grant_terms_to_json(arena, &terms));
    const char *verb = repeats ? "confirmed" : "changed";
    const char *caveats = caveats_of(arena, grant, &specs);
    const char *message = arena_printf(arena, "%s %s the grant of the namespace %s: %s.%s",
                                       address->actor, before ? verb : "made", address->namespace,
                                       grant_terms_text(arena, &terms), caveats);
    return commit_decision(&runtime, address, grant, before ? "GrantChanged" : "Granted", message,
                           caveats, err);
}

enum status grant_revoke(struct broker *broker, struct arena *arena,
                         const struct grant_address *address, struct grant *grant,
                         struct error *err)
{
    auto_db *db = NULL;
    struct runtime runtime = {.arena = arena};
    TRY(lock_grant(broker, &db, &runtime, address, grant, err));
    if (!grant->record.revision)
        return error_set(err, ST_NOT_FOUND, NO_GRANT, address->namespace);
    if (grant->record.revoked)
        return ST_OK;
    grant->record.revoked = true;
    const char *message = arena_printf(arena, "%s revoked the grant of the namespace %s.",
                                       address->actor, address->namespace);
    return commit_decision(&runtime, address, grant, "GrantRevoked", message, "", err);
}

enum status grant_mark_missing(struct broker *broker, struct arena *arena,
                               const struct grant_address *address, struct error *err)
{
    auto_db *db = NULL;
    struct runtime runtime = {.arena = arena};
    struct grant grant = {0};
    TRY(lock_grant(broker, &db, &runtime, address, &grant, err));
    if (grant.record.revision)
        return ST_OK;
    millis now = clock_now();
    grant.terms = (struct grant_terms){.expires_at = time_floor(now, SECOND),
                                       .on_limit = ON_LIMIT_EVICT,
                                       .grace = grace_or(broker, DEFAULT_GRACE)};
    grant.record.counted_from = grant.record.limited_at = now;
    const char *message =
        arena_printf(arena, "The namespace %s " GRANT_IS_MISSING, address->namespace,
                     time_format(arena, now + grant.terms.grace));
    return commit_decision(&runtime, address, &grant, "GrantMissing", message, "", err);
}

/* It is no decision about the namespace, so it leaves `decided_at` and `visited` alone. */
static enum status hand_over(const struct runtime *runtime, const struct grant *grant, bool ends,
                             const char *actor, struct error *err)
{
    struct arena *arena = runtime->arena;
    millis now = clock_now();
    struct grant_terms terms = grant_terms_handed_over(grant->terms, grant->record.used, ends, now);
    struct grant_record record = carry_over(grant, &terms);
    record.terms = json_text(arena, grant_terms_to_json(arena, &terms));
    record.counted_from = now;
    record.decided_by = ends ? actor : record.decided_by;
    if (grant_stands(grant)) {
        record.state = text_equal(record.state, GRANT_ACTIVE) ? GRANT_PENDING : record.state;
        record.reason = waiting_reason(&runtime->instance);
    }
    TRY(grants_decide(runtime->db, &record, err));
    if (!grant_stands(grant))
        return ST_OK;
    struct grant_notice notice = {
        .reason = "GrantHandedOver",
        .is_warning = ends,
        .actor = actor,
        .message = arena_printf(arena,
                                "The instance has moved to another account, so the grant of the "
                                "namespace %s %s.",
                                record.namespace,
                                ends ? "has ended. One of the new approvers can give it a later end"
                                     : "counts its hours anew, with what is left of its budget")};
    return grants_notify(runtime->db, record.runtime_id, record.namespace, &notice, err);
}

enum status grants_hand_over(struct broker *broker, struct runtime *runtime, bool keeps_approver,
                             const char *actor, struct error *err)
{
    grant_list grants = {0};
    TRY(read_grants(broker, runtime->db, runtime->arena, runtime->instance.runtime_id, NULL,
                    &grants, err));
    FOR_EACH(grant, &grants)
        TRY(hand_over(runtime, grant, !keeps_approver, actor, err));
    return ST_OK;
}
