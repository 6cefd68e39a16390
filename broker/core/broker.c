#include "broker/core/broker.h"

#include <inttypes.h>
#include <string.h>

#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/facts_store.h"
#include "broker/catalog/rules/facts.h"
#include "common/log.h"
#include "common/sync.h"

struct catalog_slot {
    pthread_mutex_t mutex;
    const struct catalog *current;
};

static void release_slot(void *resource)
{
    struct catalog_slot *slot = resource;
    catalog_release(slot->current);
    pthread_mutex_destroy(&slot->mutex);
}

struct catalog_slot *catalog_slot_new(struct arena *arena)
{
    struct catalog_slot *slot = ARENA_NEW(arena, struct catalog_slot);
    pthread_mutex_init(&slot->mutex, NULL);
    arena_on_free(arena, release_slot, slot);
    return slot;
}

static void release_catalog(void *catalog)
{
    catalog_release(catalog);
}

const struct catalog *broker_catalog(struct broker *broker, struct arena *arena)
{
    LOCK_SCOPE(&broker->catalog->mutex);
    const struct catalog *catalog = broker->catalog->current;
    if (catalog)
        arena_on_free(arena, release_catalog, (void *)catalog_retain(catalog));
    return catalog;
}

static void swap_catalog(struct catalog_slot *slot, const struct catalog *catalog)
{
    LOCK_SCOPE(&slot->mutex);
    if (slot->current && slot->current->revision >= catalog->revision &&
        slot->current->facts_version >= catalog->facts_version)
        return;
    catalog_release(slot->current);
    slot->current = catalog_retain(catalog);
    log_info("serving catalog revision %" PRId64 " with cloud facts %" PRId64, catalog->revision,
             catalog->facts_version);
}

/* ST_NOT_FOUND when nothing is newer. Both are read at one moment, so of two snapshots neither is
 * ever ahead in one and behind in the other. */
static enum status read_newer(struct broker *broker, struct arena *arena,
                              struct catalog_revision *revision, struct cloud_facts *facts,
                              struct error *err)
{
    const struct catalog *current = broker_catalog(broker, arena);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin_snapshot(db, err));
    TRY(facts_version(db, &facts->version, err));
    bool same_facts = current && current->facts_version == facts->version;
    TRY(catalogs_latest(db, arena, same_facts ? current->revision : 0, revision, err));
    return facts_read(db, arena, facts, err);
}

enum status broker_refresh_catalog(struct broker *broker, struct error *err)
{
    auto_arena *arena = arena_new();
    struct catalog_revision revision = {0};
    struct cloud_facts facts = {0};
    enum status status = read_newer(broker, arena, &revision, &facts, err);
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err);

    facts.gardens = projects_gardens(&broker->projects, arena);
    json_t *document = NULL;
    auto_catalog *catalog = NULL;
    if (json_parse(arena, revision.document, strlen(revision.document), &document, err) != ST_OK ||
        catalog_load_with_facts(document, revision.number, &facts, &catalog, err) != ST_OK)
        return error_wrap(err, "catalog revision %" PRId64, revision.number);
    swap_catalog(broker->catalog, catalog);
    return ST_OK;
}
