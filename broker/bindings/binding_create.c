#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "broker/bindings/binding_account.h"
#include "broker/bindings/binding_record.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/schemas/binding_schema.h"
#include "broker/core/events_store.h"
#include "broker/instance/runtime.h"
#include "common/log.h"
#include "common/net/http_client.h"

#define MOST_BINDINGS 10
/* Longer than any attempt can run: one that is still creating then has lost its process. */
#define CREATION_PATIENCE (2 * BINDING_TIME_LIMIT + HTTP_DEFAULT_TIMEOUT)
#define LOST_ITS_CLUSTER "has no cluster: it was deleted in Gardener. Delete the instance"

struct bind {
    struct broker *broker;
    struct arena *arena;
    const struct binding_request *request;
    struct instance instance;
    struct binding binding;
    bool is_new;
};

static enum status check_plan(const struct bind *bind, struct error *err)
{
    const struct catalog *catalog = broker_catalog(bind->broker, bind->arena);
    const struct instance *instance = &bind->instance;
    const char *named = text_or(bind->request->plan_id, instance->plan_id);
    /* During an update the platform may know the new plan already. */
    bool may_differ =
        text_equal(instance->state, STATE_UPDATING) && catalog_plan_by_id(catalog, named);
    if (!text_equal(named, instance->plan_id) && !may_differ)
        return error_invalid(err, "InvalidValue", "plan_id",
                             "plan_id \"%.100s\" is not the instance's plan. Use %s.", named,
                             instance->plan_id);
    const struct plan *plan = catalog_plan_by_id(catalog, instance->plan_id);
    if (!plan || !plan->bindable)
        return error_set_code(err, ST_UNPROCESSABLE, "BindingNotSupported",
                              "The plan %s is not bindable.", plan ? plan->name : named);
    if (!bind->broker->vault)
        return error_set_code(err, ST_UNPROCESSABLE, "BindingNotSupported",
                              "This broker has no key to encrypt bindings with. Ask its operator "
                              "to set encryption-keys.");
    return ST_OK;
}

/* NULL when nothing is in the way. */
static const char *obstacle_in(const struct instance *instance)
{
    if (text_equal(instance->state, STATE_DEPROVISIONING) ||
        text_equal(instance->state, STATE_DEPROVISION_INCOMPLETE))
        return "is being deleted";
    if (text_equal(instance->state, STATE_PROVISIONING))
        return "is still being built. Bind when its last_operation has succeeded";
    if (!instance->provisioned_at)
        return "was never built. See its last_operation";
    if (text_equal(instance->drift, DELETED_ELSEWHERE))
        return LOST_ITS_CLUSTER;
    return instance->hibernated ? "is hibernated. Have it woken first" : NULL;
}

static enum status refuse(const struct instance *instance, const char *obstacle, struct error *err)
{
    return error_set_code(err, ST_UNPROCESSABLE, CODE_INSTANCE_NOT_READY, "The instance %s %s.",
                          instance->instance_id, obstacle);
}

/* Only a digest is kept, since bind_resource is the platform's to fill. */
static const char *digest_of(struct arena *arena, const struct binding_request *request)
{
    int64_t seconds = request->seconds;
    if (!seconds && !request->predecessor_id)
        seconds = BINDING_DEFAULT_SECONDS;
    json_t *asked = json_build(arena, "{sI ss* sO*}", "seconds", (json_int_t)seconds, "predecessor",
                               request->predecessor_id, "resource",
                               json_object_size(request->resource) ? request->resource : NULL);
    char *text = json_dumps(asked, JSON_SORT_KEYS | JSON_COMPACT);
    if (!text)
        log_fatal("out of memory");
    arena_on_free(arena, free, text);
    return sha256_hex(arena, text, strlen(text));
}

static enum status check_repeat(const struct binding *known, const char *digest, struct error *err)
{
    if (!binding_is(known, BINDING_REVOKING) && !text_equal(known->request, digest))
        return error_set(err, ST_CONFLICT,
                         "The binding %s exists, with other parameters, another bind_resource or "
                         "another predecessor. Use a new binding id.",
                         known->binding_id);
    if (binding_works(known))
        return ST_OK;
    return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                          "The binding %s is being %s. Try again shortly.", known->binding_id,
                          binding_is(known, BINDING_CREATING) ? "made" : "removed");
}

static enum status choose_seconds(const struct bind *bind, struct db *db, int64_t *seconds,
                                  struct error *err)
{
    const struct binding_request *request = bind->request;
    struct binding predecessor = {.seconds = BINDING_DEFAULT_SECONDS};
    if (request->predecessor_id) {
        TRY(bindings_find(db, bind->arena, bind->instance.runtime_id, request->predecessor_id,
                          &predecessor, err));
        if (!binding_works(&predecessor))
            return error_invalid(err, "InvalidValue", "predecessor_binding_id",
                                 "predecessor_binding_id \"%s\" is not an unexpired binding of "
                                 "this instance. Bind without it.",
                                 request->predecessor_id);
    }
    *seconds = request->seconds ? request->seconds : predecessor.seconds;
    return ST_OK;
}

static enum status check_room(struct db *db, const struct instance *instance, struct error *err)
{
    int64_t count = 0;
    TRY(bindings_count_unexpired(db, instance->runtime_id, &count, err));
    if (count < MOST_BINDINGS)
        return ST_OK;
    return error_set_code(err, ST_INVALID, "TooManyBindings",
                          "The instance %s has %" PRId64 " unexpired bindings, which is the most. "
                          "Unbind one, or wait until one expires.",
                          instance->instance_id, count);
}

/* Finds the binding that the request repeats, or records a new one. The instance's lock makes
 * the count exact. */
static enum status reserve(struct bind *bind, struct error *err)
{
    const struct binding_request *request = bind->request;
    struct binding *binding = &bind->binding;
    const char *digest = digest_of(bind->arena, request);
    auto_db *db = NULL;
    TRY(db_acquire(bind->broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(instances_lock_live(db, bind->arena, request->instance_id, &bind->instance, err));
    TRY(instance_check_managed(&bind->instance, err));
    TRY(check_plan(bind, err));
    TRY(bindings_find(db, bind->arena, bind->instance.runtime_id, request->binding_id, binding,
                      err));
    if (binding_works(binding) || binding_is(binding, BINDING_CREATING) ||
        binding_is(binding, BINDING_REVOKING))
        return check_repeat(binding, digest, err);
    const char *obstacle = obstacle_in(&bind->instance);
    if (obstacle)
        return refuse(&bind->instance, obstacle, err);
    /* The sweep may have been quicker with the expired one. */
    if (binding_is(binding, BINDING_READY))
        TRY(error_ignore(bindings_retire(db, binding->id, NULL, BINDING_DISCARDED, 0, err),
                         ST_NOT_FOUND, err));

    *binding = (struct binding){
        .id = uuid_new(bind->arena),
        .runtime_id = bind->instance.runtime_id,
        .binding_id = request->binding_id,
        .shoot = instance_shoot(&bind->instance),
        .request = digest,
        .created_by = request->actor,
    };
    bind->is_new = true;
    TRY(choose_seconds(bind, db, &binding->seconds, err));
    TRY(check_room(db, &bind->instance, err));
    TRY(bindings_insert(db, binding, CREATION_PATIENCE, err));
    return db_commit(db, err);
}

static enum status record_success(const struct bind *bind, struct error *err)
{
    const char *predecessor = bind->request->predecessor_id;
    auto_db *db = NULL;
    TRY(db_acquire(bind->broker->db, &db, err));
    TRY(db_begin(db, err));
    enum status status = bindings_make_ready(db, &bind->binding, err);
    if (status == ST_NOT_FOUND)
        return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                              "The binding %s was removed while it was being made.",
                              bind->binding.binding_id);
    TRY(status);
    TRY(binding_add_event(db, &bind->binding, EVENT_INFO, bind->request->actor,
                          arena_printf(bind->arena, "was made%s%s, and expires at %s",
                                       predecessor ? " to follow " : "", text_or(predecessor, ""),
                                       time_format(bind->arena, bind->binding.expires_at)),
                          err));
    return db_commit(db, err);
}

static enum status make(struct bind *bind, struct error *err)
{
    struct runtime_spec *spec = NULL;
    struct binding_grant grant = {0};
    TRY(spec_parse(bind->arena, bind->instance.spec, &spec, err));
    TRY(binding_account_create(bind->broker, bind->arena, &bind->binding, &grant, err));
    bind->binding.expires_at = grant.expires_at;
    TRY(binding_seal(bind->broker->vault, bind->arena, &bind->binding,
                     kubeconfig_with_token(bind->arena, spec->name, &grant.endpoint, grant.token),
                     err));
    return record_success(bind, err);
}

/* Frees the id, and leaves the objects to the sweep. Nobody has seen the token. One that was
 * unbound meanwhile is swept again anyway. */
static enum status record_failure(const struct bind *bind, const char *cause, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(bind->broker->db, &db, err));
    TRY(binding_add_event(db, &bind->binding, EVENT_ERROR, bind->request->actor,
                          arena_printf(bind->arena, "was not made (%s)", cause), err));
    enum status status =
        bindings_retire(db, bind->binding.id, BINDING_CREATING, BINDING_DISCARDED, 0, err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

enum status binding_bind(struct broker *broker, struct arena *arena,
                         const struct binding_request *request, struct binding_result *result,
                         struct error *err)
{
    struct bind bind = {.broker = broker, .arena = arena, .request = request};
    TRY(reserve(&bind, err));
    if (bind.is_new && make(&bind, err) != ST_OK) {
        struct error second = {.arena = arena};
        if (record_failure(&bind, err->description, &second) != ST_OK)
            log_warn("leaving a half-made binding to the sweep: %s", second.description);
        /* The watch on Shoots has not told of it yet. */
        return err->status == ST_GONE ? refuse(&bind.instance, LOST_ITS_CLUSTER, err) : err->status;
    }
    result->is_new = bind.is_new;
    return binding_open(broker->vault, arena, &bind.binding, result, err);
}
