#include "broker/runtime/adoption/observed.h"

#include "broker/core/catalog_guard.h"
#include "broker/core/events_store.h"
#include "broker/gardener/marks.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/garden.h"
#include "broker/instance/specs_store.h"
#include "broker/metering/metering.h"
#include "broker/metering/nodes_record_store.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/adoption/reading.h"

static enum status commit_with_event(struct runtime *runtime, const char *actor,
                                     const char *message, struct error *err)
{
    struct event event = {runtime->instance.runtime_id, NULL, EVENT_INFO, actor, message};
    if (message)
        TRY(events_add(runtime->db, &event, err));
    TRY(adoptions_update(runtime->db, &runtime->instance, err));
    TRY(instances_update(runtime->db, &runtime->instance, err));
    TRY(runtime_reload_operations(runtime, err));
    TRY(runtime_settle_with_shoot(runtime, err));
    return runtime_commit(runtime, NULL, err);
}

static enum status drop_operations(const struct runtime *runtime, struct error *err)
{
    const char *id = runtime->instance.runtime_id;
    TRY(operations_cancel(runtime->db, id, 0,
                          "Cancelled, because the Shoot is no longer the broker's.", err));
    return operations_release_quota(runtime->db, id, INT64_MAX, err);
}

enum status observed_begin(struct runtime *runtime, const json_t *shoot, const char *actor,
                           const char *message, struct error *err)
{
    struct instance *instance = &runtime->instance;
    instance->mode = MODE_OBSERVED;
    instance->shoot_uid = json_string_at(shoot, "metadata.uid");
    instance->state = STATE_SUCCEEDED;
    instance->drift = NULL;
    if (!instance->provisioned_at)
        instance->provisioned_at = clock_now();
    TRY(drop_operations(runtime, err));
    return commit_with_event(runtime, actor, message, err);
}

enum status observed_end(struct runtime *runtime, const char *actor, const char *message,
                         struct error *err)
{
    struct instance *instance = &runtime->instance;
    instance->mode = MODE_OBSERVED;
    instance->state = STATE_DEPROVISIONED;
    instance->deleted_at = clock_now();
    TRY(drop_operations(runtime, err));
    TRY(metering_end(runtime->db, instance->runtime_id, instance->deleted_at, err));
    return commit_with_event(runtime, actor, message, err);
}

/* ST_CONFLICT unless the runtime is as it was when its Shoot was fetched. */
static enum status lock_unchanged(struct broker *broker, const struct runtime *read, struct db **db,
                                  struct runtime *locked, struct error *err)
{
    TRY(db_acquire(broker->db, db, err));
    *locked = (struct runtime){.arena = read->arena, .db = *db};
    TRY(runtime_lock(locked, read->instance.runtime_id, err));
    if (locked->instance.updated_at != read->instance.updated_at)
        return error_set(err, ST_CONFLICT, "the instance changed while its Shoot was compared");
    return ST_OK;
}

enum status observed_take_if_unmarked(struct broker *broker, struct runtime *runtime,
                                      const json_t *seen, struct error *err)
{
    const struct instance *instance = &runtime->instance;
    json_t *shoot = NULL;
    if (!seen || instance_is_observed(instance) || marks_are_on(seen, instance->runtime_id))
        return ST_OK;
    TRY(garden_read_shoot(broker, runtime->arena, instance, &shoot, err));
    if (!shoot || marks_are_on(shoot, instance->runtime_id))
        return ST_OK;

    auto_db *db = NULL;
    struct runtime locked = {0};
    TRY(lock_unchanged(broker, runtime, &db, &locked, err));
    TRY(observed_begin(&locked, shoot, ACTOR_BROKER,
                       "The Shoot has lost the broker's marks, as it does in a release that a "
                       "restored database lacks. So the runtime is now only observed, and still "
                       "billed. Release it again, or adopt it as managed.",
                       err));
    runtime->db = db;
    return runtime_read(runtime, instance->runtime_id, err);
}

/* The instance as the Shoot has it. The nodes of the spec before may run until Gardener is done, so
 * that is held as long. */
static struct instance as_in_shoot(struct broker *broker, const struct runtime *runtime,
                                   const json_t *given, const json_t *shoot,
                                   const struct runtime_spec **spec)
{
    struct arena *arena = runtime->arena;
    struct instance next = runtime->instance;
    struct adopted reading = reading_of_shoot(broker, arena, &next, given, shoot);
    *spec = reading.spec;
    if (!reading.spec) /* it is being deleted, and its nodes count until it is gone */
        return next;
    reading_apply(arena, &reading, &next);
    next.foreign_pools = NULL;
    int64_t generation = json_int_at(shoot, "metadata.generation", 0);
    if (shoot_verdict(arena, shoot, generation).state == VERDICT_DONE)
        next.shoot_spec = NULL;
    else if (!next.shoot_spec && !text_equal(next.spec, runtime->instance.spec))
        next.shoot_spec = runtime->instance.spec;
    return next;
}

static bool differs(const struct instance *a, const struct instance *b)
{
    return !text_equal(a->spec, b->spec) || !text_equal(a->shoot_spec, b->shoot_spec) ||
           !text_equal(a->foreign_pools, b->foreign_pools);
}

static const char *describe_change(struct arena *arena, const char *stored,
                                   const struct runtime_spec *after)
{
    const struct runtime_spec *before = spec_if_readable(arena, stored);
    const char *pools = reading_describe_pools(arena, after);
    if (before && text_equal(pools, reading_describe_pools(arena, before)))
        return NULL;
    return arena_printf(arena, "The Shoot's pools are now %s.", pools);
}

static enum status read_given(struct broker *broker, const struct runtime *runtime, json_t **given,
                              struct error *err)
{
    const char *text = NULL;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(adoptions_read_given(db, runtime->arena, runtime->instance.runtime_id, &text, err));
    *given = arena_json(runtime->arena, json_loads(text, 0, NULL));
    return ST_OK;
}

enum status observed_follow(struct broker *broker, const struct runtime *runtime,
                            const json_t *shoot, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct instance *known = &runtime->instance;
    const struct runtime_spec *spec = NULL;
    json_t *given = NULL;
    json_t *fresh = NULL;
    if (shoot) {
        TRY(read_given(broker, runtime, &given, err));
        struct instance seen = as_in_shoot(broker, runtime, given, shoot, &spec);
        if (!differs(known, &seen))
            return ST_OK;
        TRY(garden_read_shoot(broker, arena, known, &fresh, err));
    }

    auto_db *db = NULL;
    struct runtime locked = {0};
    TRY(lock_unchanged(broker, runtime, &db, &locked, err));
    if (!fresh)
        return observed_end(&locked, ACTOR_BROKER,
                            "The Shoot was deleted, so the instance has ended.", err);
    locked.instance = as_in_shoot(broker, &locked, given, fresh, &spec);
    if (!spec || !differs(known, &locked.instance))
        return ST_OK;
    TRY(catalog_guard_hold(db, spec->catalog_revision, err));
    TRY(specs_store(db, &locked.instance, err));
    TRY(nodes_follow_foreign_pools(db, known->runtime_id, err));
    return commit_with_event(&locked, ACTOR_BROKER, describe_change(arena, known->spec, spec), err);
}
