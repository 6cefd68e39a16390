#include "broker/grants/pod_journal.h"

#include "broker/grants/pod_intervals_store.h"
#include "broker/instance/runtime.h"

void pod_journal_note(struct pod_journal *journal, const json_t *object, bool deleted, millis now)
{
    if (!journal->arena)
        journal->arena = arena_new();
    struct gpu_pod pod = {0};
    if (!gpu_pod_read(journal->arena, object, now, &pod) || !pod.node)
        return;
    if (deleted && !pod.ended_at)
        pod.ended_at = now;
    *LIST_PUSH(journal->arena, &journal->sightings) = (struct pod_sighting){pod, now};
}

void pod_journal_note_list(struct pod_journal *journal, const json_t *objects, millis now)
{
    journal->has_list = true;
    journal->list_begins = journal->sightings.count;
    for (size_t i = 0; i < json_array_size(objects); i++)
        pod_journal_note(journal, json_array_get(objects, i), false, now);
}

void pod_journal_clear(struct pod_journal *journal)
{
    if (journal->arena)
        arena_free(journal->arena);
    *journal = (struct pod_journal){0};
}

/* A pod may run on a pool that an unfinished update has added. */
static enum status read_all_pools(struct runtime *runtime, const char *runtime_id,
                                  struct runtime_spec *all, struct error *err)
{
    spec_list specs = {0};
    TRY(runtime_read(runtime, runtime_id, err));
    TRY(runtime_readable_specs(runtime, &specs, err));
    FOR_EACH(spec, &specs) {
        FOR_EACH(pool, &(*spec)->pools)
            *LIST_PUSH(runtime->arena, &all->pools) = *pool;
    }
    return ST_OK;
}

static enum status store_sighting(const struct runtime *runtime, const struct runtime_spec *pools,
                                  const struct pod_sighting *sighting, struct error *err)
{
    const char *runtime_id = runtime->instance.runtime_id;
    const struct gpu_pod *pod = &sighting->pod;
    const char *pool = NULL;
    auto_arena *arena = arena_new();
    TRY(pod_node_pool(runtime->db, arena, runtime_id, pod->node, &pool, err));
    struct pod_interval interval = {.uid = pod->uid,
                                    .namespace = pod->namespace,
                                    .name = pod->name,
                                    .gpus = gpu_pod_share(pod, pools, pool),
                                    .started_at = pod->started_at,
                                    .ended_at = pod->ended_at,
                                    .seen_at = sighting->seen_at};
    return pod_intervals_record(runtime->db, runtime_id, &interval, err);
}

enum status pod_journal_store(struct pod_journal *journal, struct db *db, const char *runtime_id,
                              struct error *err)
{
    auto_arena *arena = arena_new();
    struct runtime runtime = {.arena = arena, .db = db};
    struct runtime_spec pools = {0};
    if (journal->sightings.count > 0)
        TRY(read_all_pools(&runtime, runtime_id, &pools, err));
    string_list present = {0};
    for (size_t i = 0; i < journal->sightings.count; i++) {
        TRY(store_sighting(&runtime, &pools, &journal->sightings.items[i], err));
        if (i >= journal->list_begins)
            strings_add(arena, &present, journal->sightings.items[i].pod.uid);
    }
    if (journal->has_list)
        TRY(pod_intervals_end_others(db, runtime_id, &present, err));
    pod_journal_clear(journal);
    return ST_OK;
}
