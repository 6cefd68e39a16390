/* From the watches on a cluster's Nodes and volumes into its journal. */
#include "broker/metering/meter_state.h"
#include "broker/metering/rules/volumes.h"

/* The last seconds before a node goes are not proven, and so are free. */
#define LONGEST_UNPROVEN (30 * SECOND)
#define VOLUME_WATCH (2 * SECOND)

static void wake_keeper(struct metered_cluster *cluster)
{
    if (cluster->journal.pending.sightings.count > 0)
        threads_nudge(cluster->meter->keeper);
}

static void on_list(void *context, struct arena *arena, json_t *items)
{
    struct metered_cluster *cluster = context;
    node_view_list nodes = node_views_read(arena, items);

    journal_note_list(&cluster->journal, &nodes, clock_now());
    wake_keeper(cluster);
}

static void on_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct metered_cluster *cluster = context;
    struct node_view node = {0};

    (void)arena;
    if (node_view_read(object, &node))
        journal_note_node(&cluster->journal, &node, event == KUBE_DELETED, clock_now());
    wake_keeper(cluster);
}

static void on_proof(void *context, millis time)
{
    struct metered_cluster *cluster = context;

    journal_note_proof(&cluster->journal, time);
    wake_keeper(cluster);
}

static void on_error(void *context, const struct error *err)
{
    struct metered_cluster *cluster = context;

    (void)err;
    journal_note_error(&cluster->journal);
}

struct cluster_collection meter_nodes(millis renewal)
{
    millis every = time_floor(time_earlier(renewal, LONGEST_UNPROVEN), SECOND);

    return (struct cluster_collection){
        .name = "Nodes",
        .path = NODES_PATH,
        .handler = {.on_list = on_list, .on_event = on_event, .on_error = on_error},
        .proofs = {time_later(every, SECOND), .on_proof = on_proof}};
}

static void on_volumes(void *context, struct arena *arena, json_t *items)
{
    struct journal *journal = &((struct metered_cluster *)context)->journal;

    json_object_clear(journal->volumes);
    journal->has_all_volumes = true;
    for (size_t i = 0; i < json_array_size(items); i++)
        volume_note(arena, journal->volumes, json_array_get(items, i), false, clock_now());
}

static void on_volume(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct metered_cluster *cluster = context;

    (void)arena;
    journal_note_volume(&cluster->journal, object, event == KUBE_DELETED, clock_now());
}

static void on_volumes_proof(void *context, millis time)
{
    struct metered_cluster *cluster = context;

    journal_prove_volumes(&cluster->journal, time);
    wake_keeper(cluster);
}

/* Volumes seldom change, and an open connection to each cluster would take much memory. */
struct cluster_collection meter_volumes(millis rest)
{
    return (struct cluster_collection){
        .name = "volumes",
        .path = VOLUMES_PATH,
        .handler = {.on_list = on_volumes, .on_event = on_volume},
        .proofs = {time_earlier(rest, VOLUME_WATCH), on_volumes_proof, rest}};
}
