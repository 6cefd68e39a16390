#include "broker/bindings/binding_record.h"

#include "broker/core/events_store.h"
#include "broker/instance/instances_store.h"

/* Renewal is advised when a fifth of the lifetime is left. */
#define RENEWAL_FRACTION 5

bool binding_is(const struct binding *binding, const char *state)
{
    return text_equal(binding->state, state);
}

bool binding_works(const struct binding *binding)
{
    return binding_is(binding, BINDING_READY) && !binding->expired;
}

enum status binding_add_event(struct db *db, const struct binding *binding, const char *level,
                              const char *actor, const char *happening, struct error *err)
{
    auto_arena *scratch = arena_new();
    const struct event event = {
        .runtime_id = binding->runtime_id,
        .level = level,
        .actor = actor,
        .message = arena_printf(scratch, "Binding %s %s.", binding->binding_id, happening),
    };
    return events_add(db, &event, err);
}

static const char *binding_owner_of(struct arena *arena, const struct binding *binding)
{
    return arena_printf(arena, "bindings/%s/%s/%s", binding->id, binding->runtime_id,
                        binding->binding_id);
}

enum status binding_seal(const struct vault *vault, struct arena *arena, struct binding *binding,
                         const char *kubeconfig, struct error *err)
{
    return vault_seal(vault, arena, binding_owner_of(arena, binding), kubeconfig,
                      &binding->kubeconfig, err);
}

enum status binding_open(const struct vault *vault, struct arena *arena,
                         const struct binding *binding, struct binding_result *result,
                         struct error *err)
{
    result->seconds = binding->seconds;
    result->expires_at = binding->expires_at;
    result->renew_before = binding->expires_at - binding->seconds * SECOND / RENEWAL_FRACTION;
    enum status status = vault ? vault_unseal(vault, arena, binding_owner_of(arena, binding),
                                              &binding->kubeconfig, &result->kubeconfig, err)
                               : error_set(err, ST_INTERNAL, "encryption-keys is not set");
    if (status == ST_OK)
        return ST_OK;
    return error_wrap(err, "cannot read the binding %s of runtime %s", binding->binding_id,
                      binding->runtime_id);
}

static enum status find_binding(struct broker *broker, struct arena *arena,
                                const struct binding_request *request, struct binding *binding,
                                struct error *err)
{
    struct instance instance = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(instances_find_live(db, arena, request->instance_id, &instance, err));
    TRY(bindings_find(db, arena, instance.runtime_id, request->binding_id, binding, err));
    if (!binding->id || binding_is(binding, BINDING_DISCARDED) ||
        (binding_is(binding, BINDING_READY) && binding->expired))
        return error_set(err, ST_NOT_FOUND, "The binding %s does not exist, or has expired.",
                         request->binding_id);
    return ST_OK;
}

enum status binding_fetch(struct broker *broker, struct arena *arena,
                          const struct binding_request *request, struct binding_result *result,
                          struct error *err)
{
    struct binding binding = {0};
    TRY(find_binding(broker, arena, request, &binding, err));
    if (!binding_works(&binding))
        return error_set(err, ST_NOT_FOUND, "The binding %s %s.", request->binding_id,
                         binding_is(&binding, BINDING_CREATING)   ? "is still being made"
                         : binding_is(&binding, BINDING_REVOKING) ? "is being removed"
                                                                  : "has been removed");
    return binding_open(broker->vault, arena, &binding, result, err);
}

enum status binding_state(struct broker *broker, struct arena *arena,
                          const struct binding_request *request, const char **state,
                          struct error *err)
{
    struct binding binding = {0};
    TRY(find_binding(broker, arena, request, &binding, err));
    *state = binding.state;
    return ST_OK;
}

enum status binding_rotate_keys(struct db_pool *pool, const struct vault *vault, size_t *count,
                                struct error *err)
{
    auto_arena *arena = arena_new();
    auto_db *db = NULL;
    binding_list bindings = {0};
    struct error unreadable = {.arena = arena};
    TRY(db_acquire(pool, &db, err));
    TRY(bindings_sealed_without(db, arena, vault_key_id(vault), &bindings, err));
    FOR_EACH(binding, &bindings) {
        struct binding_result opened = {0};
        if (binding_open(vault, arena, binding, &opened, &unreadable) != ST_OK)
            continue;
        TRY(binding_seal(vault, arena, binding, opened.kubeconfig, err));
        TRY(bindings_reseal(db, binding, err));
        ++*count;
    }
    if (*count == bindings.count)
        return ST_OK;
    return error_set(err, ST_INVALID, "%zu of %zu bindings were not re-encrypted; %s",
                     bindings.count - *count, bindings.count, unreadable.description);
}
