/* Stores an import's availability. What changed is the difference between two whole snapshots, so
 * the report shows what orders will meet, after zone ids and the CloudProfile. */
#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/changes/import_run.h"
#include "broker/catalog/facts_store.h"
#include "broker/catalog/rules/facts.h"
#include "broker/quota/imports_store.h"
#include "broker/runtime/admission.h"

static enum status load_with_facts(struct import_run *run, const json_t *document,
                                   struct cloud_facts *facts, const struct catalog **catalog,
                                   struct error *err)
{
    TRY(facts_read(run->db, run->arena, facts, err));
    return catalog_load_with_facts(document, 0, facts, catalog, err);
}

/* A copy that outlives the snapshot. */
static struct offer offer_in(struct arena *arena, const struct catalog *catalog,
                             const struct offer_change *about)
{
    const struct cloud_account *account = catalog_account(catalog, about->account);
    struct offer offer =
        catalog_offer(catalog, account, provider_machine(account->provider, about->machine_type),
                      provider_region(account->provider, about->region));
    offer.zones = strings_split(arena, strings_join(arena, &offer.zones, ","), ',');
    return offer;
}

static enum status compare_offers(struct import_run *run, const struct offer_change *change,
                                  struct error *err)
{
    struct arena *arena = run->arena;
    struct pool_place lost = {change->account, change->region, change->machine_type,
                              strings_without(arena, &change->before.zones, &change->after.zones)};
    if (lost.zones.count > 0 || change->before.zones.count != change->after.zones.count ||
        (change->before.assumed != change->after.assumed && change->after.zones.count > 0))
        *LIST_PUSH(arena, &run->report->offers) = *change;

    /* A listing that was filtered by zone looks just like one from which the others have gone. */
    run->report->removes_zones |= lost.zones.count > 0;
    if (lost.zones.count > 0 && !run->request->removes_zones && !run->request->dry_run)
        return error_invalid(err, "RemovesZones", "removeZones",
                             "The file would take %s from %s in %s, and a dry run lists any more. "
                             "If the listing was not filtered by zone, import it with "
                             "--remove-zones (removeZones=true).",
                             strings_enumerate(arena, &lost.zones, "and"), lost.machine_type,
                             lost.region);

    placed_pool_list pools = {0};
    if (lost.zones.count > 0)
        TRY(imports_find_pools(run->db, arena, &lost, &pools, err));
    FOR_EACH(pool, &pools) {
        *LIST_PUSH(arena, &run->report->affected) = (struct affected_runtime){
            pool->instance_id, pool->name,
            arena_printf(arena, "%s is no longer offered in %s of %s, so the pool cannot grow.",
                         lost.machine_type, strings_enumerate(arena, &lost.zones, "and"),
                         lost.region)};
    }
    return ST_OK;
}

static enum status compare_region(struct import_run *run, const struct catalog *before,
                                  const struct catalog *after, struct offer_change change,
                                  struct error *err)
{
    const struct cloud_account *account = catalog_account(after, change.account);
    if (!account || !provider_region(account->provider, change.region))
        return error_set(err, ST_CONFLICT, "The catalog changed during the import. Repeat it.");
    FOR_EACH(machine, &account->provider->machines) {
        change.machine_type = arena_strdup(run->arena, machine->name);
        change.before = offer_in(run->arena, before, &change);
        change.after = offer_in(run->arena, after, &change);
        TRY(compare_offers(run, &change, err));
    }
    return ST_OK;
}

static void note_unnamed(struct import_run *run, const struct cloud_facts *facts,
                         const char *account, const char *region)
{
    string_list ids = facts_unnamed_zone_ids(run->arena, facts, account, region);
    if (ids.count > 0)
        strings_add(run->arena, &run->report->missing,
                    arena_printf(run->arena,
                                 "The names that %s has for %s in %s are not known, so the "
                                 "offerings there are kept but not in force. Import that account's "
                                 "list of availability zones.",
                                 account, strings_enumerate(run->arena, &ids, "and"), region));
}

static bool lists_zones(const struct cloud_fact *fact)
{
    return text_equal(fact->kind, FACT_ZONES) || text_equal(fact->kind, FACT_ZONE_IDS);
}

/* The newest that `fact` would overrule. A type's zones may be known by name and by id. */
static struct cloud_fact rival_of(const struct cloud_facts *stored, const struct cloud_fact *fact)
{
    struct cloud_fact newest = {0};
    FOR_EACH(other, &stored->all) {
        if (text_equal(other->name, fact->name) && text_equal(other->region, fact->region) &&
            text_equal(other->account, fact->account) &&
            (text_equal(other->kind, fact->kind) || (lists_zones(other) && lists_zones(fact))))
            newest = *other;
    }
    return newest;
}

static enum status store_offers(struct import_run *run, const struct cloud_facts *known,
                                struct error *err)
{
    FOR_EACH(fact, &run->facts) {
        struct cloud_fact rival = rival_of(known, fact);
        enum import_rank rank = IMPORT_OLDER;
        TRY(import_rank(
            run, rival.as_of, !text_equal(rival.value, fact->value),
            arena_printf(run->arena, "what is known of %s in %s", fact->name, fact->region), &rank,
            err));
        bool stored = rank == IMPORT_AGREES;
        fact->as_of = time_later(fact->as_of, rival.as_of);
        if (rank == IMPORT_NEWER)
            TRY(facts_put(run->db, fact, &stored, err));
        run->report->taken += stored;
        run->report->outdated += !stored;
    }
    return ST_OK;
}

enum status import_offers(struct import_run *run, struct error *err)
{
    if (run->facts.count == 0)
        return ST_OK;
    struct catalog_revision revision = {0};
    json_t *document = NULL;
    TRY(facts_lock(run->db, err));
    TRY(catalogs_latest(run->db, run->arena, 0, &revision, err));
    TRY(admission_read_stored(run->arena, revision.document, &document, err));

    struct cloud_facts facts = {0};
    auto_catalog *before = NULL;
    auto_catalog *after = NULL;
    TRY(load_with_facts(run, document, &facts, &before, err));
    TRY(store_offers(run, &facts, err));
    TRY(load_with_facts(run, document, &facts, &after, err));

    const char *account = run->facts.items[0].account;
    string_list regions = {0};
    FOR_EACH(fact, &run->facts)
        strings_add_unique(run->arena, &regions, fact->region);
    strings_sort(&regions);
    FOR_EACH(region, &regions) {
        struct offer_change about = {.account = account, .region = *region};
        TRY(compare_region(run, before, after, about, err));
        note_unnamed(run, &facts, account, *region);
    }
    return ST_OK;
}
