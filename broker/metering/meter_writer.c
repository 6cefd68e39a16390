/* From a cluster's journal into the database. */
#include "broker/catalog/rules/catalog.h"
#include "broker/instance/operations_store.h"
#include "broker/metering/meter_state.h"
#include "broker/metering/rules/meter_type.h"
#include "common/log.h"

/* Gives none if one is damaged, so that labels count: the others may name a pool's former type. */
static spec_list parse_specs(const struct metered_cluster *cluster, struct arena *arena,
                             const string_list *texts)
{
    struct error damage = {.arena = arena};
    spec_list specs = {0};

    FOR_EACH(text, texts) {
        struct runtime_spec *spec = NULL;
        if (spec_parse(arena, *text, &spec, &damage) != ST_OK) {
            log_warn("Nodes of %s are billed as labelled, with no extra volume: %s",
                     cluster->shoot.name, damage.description);
            return (spec_list){0};
        }
        *LIST_PUSH(arena, &specs) = spec;
    }
    return specs;
}

/* The types live in `arena`, so each attempt to store a batch sets them anew. */
static enum status set_types(struct metered_cluster *cluster, struct db *db, struct arena *arena,
                             struct error *err)
{
    const struct catalog *catalog = broker_catalog(cluster->meter->broker, arena);
    struct ordered_specs ordered = {0};

    TRY(nodes_ordered_specs(db, arena, cluster->runtime_id, &ordered, err));
    spec_list specs = parse_specs(cluster, arena, &ordered.specs);
    FOR_EACH(seen, &cluster->unstored.sightings) {
        const struct node_view *node = &seen->node;
        seen->type = meter_type_of(node, &specs, catalog_provider(catalog, ordered.provider));
        if (node->machine_type && !text_equal(node->machine_type, seen->type.machine_type))
            log_warn("Node %s of %s is labelled %s, which was not ordered for pool %s", node->name,
                     cluster->shoot.name, node->machine_type, node->pool);
    }
    return ST_OK;
}

static enum status store_batch(struct metered_cluster *cluster, struct error *err)
{
    struct broker *broker = cluster->meter->broker;
    auto_arena *arena = arena_new();
    auto_db *db = NULL;

    if (cluster->unstored.sightings.count == 0)
        return ST_OK;
    TRY(db_acquire(broker->db, &db, err));
    bool has_nodes = false;
    FOR_EACH(seen, &cluster->unstored.sightings)
        has_nodes |= seen->kind != SIGHTING_VOLUMES;
    if (has_nodes)
        TRY(set_types(cluster, db, arena, err));
    TRY(nodes_record(db, cluster->runtime_id, cluster->claimed_at, broker->settings.upkeep,
                     &cluster->unstored.sightings, err));
    sighting_batch_clear(&cluster->unstored);
    return has_nodes ? operations_wake(db, cluster->runtime_id, err) : ST_OK;
}

static struct sighting_batch take_journal(struct metered_cluster *cluster)
{
    LOCK_SCOPE(&cluster->meter->lock);
    return journal_take(&cluster->journal);
}

enum status meter_store_sightings(struct metered_cluster *cluster, struct error *err)
{
    TRY(store_batch(cluster, err));
    cluster->unstored = take_journal(cluster);
    return store_batch(cluster, err);
}
