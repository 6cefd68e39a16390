#include "broker/metering/metering.h"

#include "broker/gardener/minimums.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/instances_store.h"
#include "broker/metering/nodes_shoot_store.h"
#include "broker/metering/nodes_store.h"

enum status metering_follow_shoot(struct db *db, const char *runtime_id, const json_t *shoot,
                                  millis seen_at, struct error *err)
{
    TRY(nodes_shoot_is_gone(db, runtime_id, !shoot, clock_now(), err));
    if (!shoot)
        return ST_OK;

    auto_arena *arena = arena_new();
    int64_t generation = json_int_at(shoot, "metadata.generation", 0);
    struct shoot_verdict verdict = shoot_verdict(arena, shoot, generation);
    bool built = verdict.state == VERDICT_DONE;
    bool changed = false;
    TRY(instances_observe(db, runtime_id, verdict.has_api_server, verdict.hibernated, &changed,
                          err));
    if (changed)
        db_announce(db, TOPIC_CLUSTERS);
    if (changed && verdict.hibernated)
        TRY(nodes_end_all(db, runtime_id, seen_at, err));
    if (verdict.hibernated)
        return nodes_shoot_sleeps(db, runtime_id, generation, seen_at, err);
    return nodes_expect(db, runtime_id, shoot_minimums(arena, shoot, built), built, clock_now(),
                        err);
}

enum status metering_end(struct db *db, const char *runtime_id, millis at, struct error *err)
{
    db_announce(db, TOPIC_CLUSTERS);
    return nodes_end_all(db, runtime_id, at, err);
}
