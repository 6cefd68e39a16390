#include "broker/metering/meter_journal.h"

#include "broker/metering/rules/volumes.h"

struct journal journal_open(millis now)
{
    return (struct journal){.states = json_object(), .volumes = json_object(), .clock = now};
}

void journal_close(struct journal *journal)
{
    sighting_batch_clear(&journal->pending);
    json_decref(journal->states);
    json_decref(journal->volumes);
}

static void advance_clock(struct journal *journal, millis now)
{
    if (now > journal->clock)
        journal->clock = now;
}

static struct sighting *add_sighting(struct journal *journal, enum sighting_kind kind)
{
    struct sighting_batch *batch = &journal->pending;

    if (!batch->arena)
        batch->arena = arena_new();
    struct sighting *seen = LIST_PUSH(batch->arena, &batch->sightings);
    *seen = (struct sighting){
        .kind = kind, .at = journal->clock, .observed_until = journal->observed_until};
    return seen;
}

static void add_node(struct journal *journal, enum sighting_kind kind, const struct node_view *node)
{
    struct node_view *copy = &add_sighting(journal, kind)->node;
    struct arena *arena = journal->pending.arena;

    *copy = *node;
    copy->uid = arena_strdup(arena, node->uid);
    copy->name = arena_strdup(arena, node->name);
    copy->pool = arena_strdup(arena, node->pool);
    copy->machine_type = arena_strdup(arena, node->machine_type);
    copy->zone = arena_strdup(arena, node->zone);
}

static void note_present(struct journal *journal, const struct node_view *node, const json_t *known)
{
    auto_arena *arena = arena_new();
    const char *state = arena_printf(arena, "%d %d %d %d %s %s %s", node->ready, node->deleting,
                                     node->gpus, node->unhealthy_gpus, text_or(node->pool, ""),
                                     text_or(node->machine_type, ""), text_or(node->zone, ""));

    if (!text_equal(state, json_string_value(json_object_get(known, node->uid))))
        add_node(journal, SIGHTING_PRESENT, node);
    json_object_set_new(journal->states, node->uid, json_string(state));
}

void journal_note_list(struct journal *journal, const node_view_list *nodes, millis now)
{
    json_auto_t *known = journal->states;

    advance_clock(journal, now);
    struct sighting *list = add_sighting(journal, SIGHTING_LIST);
    struct arena *arena = journal->pending.arena;
    list->oldest = list->at;
    FOR_EACH(node, nodes) {
        strings_add(arena, &list->uids, arena_strdup(arena, node->uid));
        list->oldest = time_earlier(list->oldest, node->created);
    }

    journal->in_touch = false;
    journal->states = json_object();
    FOR_EACH(node, nodes)
        note_present(journal, node, known);
}

void journal_note_node(struct journal *journal, const struct node_view *node, bool deleted,
                       millis now)
{
    advance_clock(journal, now);
    if (deleted) {
        add_node(journal, SIGHTING_DELETED, node);
        json_object_del(journal->states, node->uid);
    } else {
        note_present(journal, node, journal->states);
    }
}

void journal_note_error(struct journal *journal)
{
    journal->in_touch = false;
}

void journal_note_proof(struct journal *journal, millis time)
{
    journal->observed_until = time_later(journal->observed_until, time);
    /* That of a list is stored at once. The others wait for the next round. */
    if (!journal->in_touch)
        add_sighting(journal, SIGHTING_PROOF);
    journal->in_touch = true;
}

void journal_note_volume(struct journal *journal, const json_t *volume, bool deleted, millis now)
{
    auto_arena *arena = arena_new();
    const json_t *earlier = volume_note(arena, journal->volumes, volume, deleted, now);

    if (earlier) {
        struct sighting *seen = add_sighting(journal, SIGHTING_VOLUMES);
        seen->volumes.changes = json_text(journal->pending.arena, earlier);
    }
}

void journal_prove_volumes(struct journal *journal, millis time)
{
    sighting_list *pending = &journal->pending.sightings;
    struct sighting *seen = pending->count > 0 ? &pending->items[pending->count - 1] : NULL;
    bool has_news = journal->has_all_volumes || json_object_size(journal->volumes) > 0;

    /* Proofs that bring nothing else replace each other. */
    if (has_news || !seen || seen->kind != SIGHTING_VOLUMES || seen->volumes.changes)
        seen = add_sighting(journal, SIGHTING_VOLUMES);
    seen->volumes =
        (struct volume_news){has_news ? json_text(journal->pending.arena, journal->volumes) : NULL,
                             journal->has_all_volumes, time};
    json_object_clear(journal->volumes);
    journal->has_all_volumes = false;
}

struct sighting_batch journal_take(struct journal *journal)
{
    struct sighting_batch batch = journal->pending;

    journal->pending = (struct sighting_batch){0};
    return batch;
}

void sighting_batch_clear(struct sighting_batch *batch)
{
    arena_free(batch->arena);
    *batch = (struct sighting_batch){0};
}
