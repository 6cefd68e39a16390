#include "broker/runtime/egress.h"

#include "broker/core/events_store.h"
#include "broker/gardener/egress.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/garden.h"

/* The end of a move is news again. */
static bool edit(const struct runtime *runtime, json_t *shoot, const struct egress *egress)
{
    struct shoot_verdict verdict = shoot_verdict(runtime->arena, shoot, 0);
    struct error damage = {.arena = runtime->arena};
    spec_list specs = {0};
    return !verdict.deleting && !verdict.moving &&
           runtime_specs(runtime, &specs, &damage) == ST_OK &&
           egress_apply(runtime->arena, shoot, specs.items, specs.count, egress);
}

enum status egress_reconcile(struct broker *broker, const struct runtime *runtime,
                             const json_t *seen, millis started_at, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct egress egress = {broker->order_policy.egress_cidrs, started_at};
    if (!json_find(json_at(seen, "spec.extensions"), "type", "acl") ||
        !edit(runtime, arena_json(arena, json_deep_copy(seen)), &egress))
        return ST_OK;
    json_t *shoot = NULL;
    TRY(garden_find_shoot(broker, arena, &runtime->instance, &shoot, err));
    if (!shoot || !edit(runtime, shoot, &egress))
        return ST_OK;

    const char *ranges = strings_enumerate(arena, &egress.ranges, "and");
    struct event event = {
        runtime->instance.runtime_id, NULL, EVENT_INFO, ACTOR_BROKER,
        arena_printf(arena, "Set the broker's own ranges in the access list to %s.", ranges)};
    enum status status = garden_replace_shoot(broker, arena, &runtime->instance, shoot, NULL, err);
    if (status == ST_INVALID || status == ST_FORBIDDEN) {
        event.level = EVENT_ERROR;
        event.message = arena_printf(arena,
                                     "Gardener refuses the broker's ranges %s in the access list, "
                                     "so the cluster may be out of its reach: %s",
                                     ranges, err->description);
        error_clear(err);
    } else {
        TRY(status);
    }
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return events_add(db, &event, err);
}
