#include "broker/catalog/rules/facts.h"

#include <string.h>

#include "broker/catalog/rules/images.h"
#include "broker/catalog/rules/loader.h"
#include "broker/catalog/rules/profile.h"
#include "broker/catalog/rules/project.h"

static bool is_about(const struct cloud_fact *fact, const char *kind, const char *account,
                     const char *region)
{
    return text_equal(fact->kind, kind) && text_equal(fact->account, account) &&
           text_equal(fact->region, region);
}

/* They are few, so each id is then looked for among these and not among all facts. */
static cloud_fact_list zone_names_of(struct arena *arena, const struct cloud_facts *facts)
{
    cloud_fact_list names = {0};
    FOR_EACH(fact, &facts->all) {
        if (text_equal(fact->kind, FACT_ZONE_NAME))
            *LIST_PUSH(arena, &names) = *fact;
    }
    return names;
}

static const char *name_of_zone(const cloud_fact_list *names, const struct cloud_fact *offer,
                                const char *id)
{
    FOR_EACH(fact, names) {
        if (text_equal(fact->name, id) &&
            is_about(fact, FACT_ZONE_NAME, offer->account, offer->region))
            return fact->value;
    }
    return NULL;
}

/* The fact's zones by name. Adds the ids that have none to `unnamed`. */
static string_list zones_of(struct arena *arena, const cloud_fact_list *names,
                            const struct cloud_fact *fact, string_list *unnamed)
{
    string_list zones = strings_split(arena, fact->value, ',');
    if (text_equal(fact->kind, FACT_ZONES))
        return zones;
    FOR_EACH(zone, &zones) {
        const char *name = name_of_zone(names, fact, *zone);
        if (name)
            *zone = name;
        else
            strings_add_unique(arena, unnamed, *zone);
    }
    return zones;
}

string_list facts_unnamed_zone_ids(struct arena *arena, const struct cloud_facts *facts,
                                   const char *account, const char *region)
{
    cloud_fact_list names = zone_names_of(arena, facts);
    string_list unnamed = {0};
    FOR_EACH(fact, &facts->all) {
        if (is_about(fact, FACT_ZONE_IDS, account, region))
            zones_of(arena, &names, fact, &unnamed);
    }
    strings_sort(&unnamed);
    return unnamed;
}

static size_t offer_index(const struct machine *machine, const struct region *region)
{
    const struct provider *provider = machine->provider;
    return (size_t)(machine - provider->machines.items) * provider->regions.count +
           (size_t)(region - provider->regions.items);
}

/* The snapshot is still being built, so its parts may be written. */
static void apply_import(struct loader *loader, const cloud_fact_list *names,
                         const struct cloud_fact *fact)
{
    struct cloud_account *account =
        (struct cloud_account *)catalog_account(loader->catalog, fact->account);
    if (!account)
        return;
    const struct provider *provider = account->provider;
    const struct machine *machine = provider_machine(provider, fact->name);
    const struct region *region = provider_region(provider, fact->region);
    string_list unnamed = {0};
    string_list zones = zones_of(loader->scratch, names, fact, &unnamed);
    if (!machine || !region || unnamed.count > 0)
        return;

    if (!account->imported)
        account->imported =
            arena_alloc(loader->arena,
                        provider->machines.count * provider->regions.count * sizeof(struct offer));
    struct offer offer = {.zones = strings_among(loader->arena, &region->zones, &zones),
                          .as_of = fact->as_of};
    offer.withdrawn = offer.zones.count == 0;
    ((struct offer *)account->imported)[offer_index(machine, region)] = offer;
}

static void narrow(struct arena *arena, struct offer *offer, const string_list *allowed)
{
    size_t kept = 0;
    FOR_EACH(zone, &offer->zones)
        kept += strings_contain(allowed, *zone);
    if (kept == offer->zones.count)
        return;
    /* A new list, because offers share theirs. */
    offer->zones = strings_among(arena, &offer->zones, allowed);
    offer->withdrawn = kept == 0;
}

static void narrow_machine(struct loader *loader, struct machine *machine, const json_t *digest)
{
    const struct provider *provider = machine->provider;
    auto_arena *scratch = arena_new();
    machine->needs_node_template |= profile_miscounts_gpus(digest, machine);
    /* A copy, because the types of a family share theirs. */
    size_t size = provider->regions.count * sizeof(struct offer);
    struct offer *offers = memcpy(arena_alloc(loader->arena, size), machine->offers, size);
    machine->offers = offers;
    FOR_EACH(region, &provider->regions) {
        string_list allowed = profile_zones(scratch, digest, machine, region);
        narrow(loader->arena, &offers[region - provider->regions.items], &allowed);
        FOR_EACH(account, &loader->catalog->accounts) {
            if (account->provider == provider && account->imported)
                narrow(loader->arena,
                       (struct offer *)&account->imported[offer_index(machine, region)], &allowed);
        }
    }
}

/* Whether the provider's new runtimes may go to that garden. The first serves if none may. */
static bool builds_in(struct loader *loader, const struct provider *provider, const json_t *gardens,
                      const char *garden)
{
    string_list projects = project_places_of(loader->scratch, loader->catalog, provider);
    FOR_EACH(project, &projects) {
        if (text_equal(json_string_value(json_object_get(gardens, *project)), garden))
            return true;
    }
    return projects.count == 0 && !*garden;
}

/* A provider that builds in several gardens offers what all of them accept. */
static void apply_profile(struct loader *loader, const json_t *gardens,
                          const struct cloud_fact *fact)
{
    FOR_EACH(provider, &loader->catalog->providers) {
        if (!text_equal(provider->cloud_profile, fact->name) ||
            !builds_in(loader, provider, gardens, fact->account))
            continue;
        json_auto_t *digest = json_loads(fact->value, 0, NULL);
        if (!digest)
            continue;
        provider->profile = profile_from_digest(loader->arena, digest, provider->profile);
        profile_limits_add(loader->arena, &provider->profile_limits, json_at(digest, "limits"));
        FOR_EACH(machine, &provider->machines)
            narrow_machine(loader, machine, digest);
    }
}

static void load_projects(struct loader *loader, const struct cloud_facts *facts)
{
    json_t *projects = json_build(loader->arena, "{}");
    string_list names = json_keys(loader->scratch, facts->gardens);
    loader->catalog->project = projects;
    FOR_EACH(name, &names) {
        const char *garden = json_string_value(json_object_get(facts->gardens, *name));
        json_t *known = json_build(loader->arena, "{}");
        json_object_set(projects, *name, known);
        strings_add(loader->arena, &loader->catalog->project_names,
                    arena_strdup(loader->arena, *name));
        FOR_EACH(fact, &facts->all) {
            if (text_equal(fact->kind, FACT_PROJECT) &&
                text_equal(fact->account,
                           text_equal(fact->name, PROJECT_PROFILES) ? garden : *name))
                json_object_set_new(known, fact->name, json_loads(fact->value, 0, NULL));
        }
    }
}

void load_facts(struct loader *loader, const struct cloud_facts *facts)
{
    loader->catalog->facts_version = facts->version;
    cloud_fact_list names = zone_names_of(loader->scratch, facts);
    FOR_EACH(fact, &facts->all) {
        if (text_equal(fact->kind, FACT_ZONES) || text_equal(fact->kind, FACT_ZONE_IDS))
            apply_import(loader, &names, fact);
    }
    load_projects(loader, facts);
    FOR_EACH(fact, &facts->all) {
        if (text_equal(fact->kind, FACT_PROFILE))
            apply_profile(loader, facts->gardens, fact);
    }
}

struct offer catalog_offer(const struct catalog *catalog, const struct cloud_account *account,
                           const struct machine *machine, const struct region *region)
{
    (void)catalog;
    const struct provider *provider = machine->provider;
    if (account->provider != provider || provider_region(provider, region->name) != region)
        return (struct offer){0};
    if (account->imported && account->imported[offer_index(machine, region)].as_of)
        return account->imported[offer_index(machine, region)];
    return machine->offers[region - provider->regions.items];
}

bool catalog_machine_is_offered(const struct catalog *catalog, const struct machine *machine,
                                const struct region *region, millis time)
{
    return machine->quota.count > 0 && machine->on_demand &&
           catalog_has_price(catalog, machine, region, time) &&
           stack_has_driver(catalog, catalog->current_stack, machine) &&
           !images_lack_generation(catalog, machine, time);
}
