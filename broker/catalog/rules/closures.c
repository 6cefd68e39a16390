#include "broker/catalog/rules/closures.h"

#include "broker/catalog/rules/loader.h"

static bool closure_covers(const struct closure *closure, const struct machine *machine,
                           const struct region *region, const char *zone)
{
    return (!closure->region || text_equal(closure->region, region->name)) &&
           (!closure->zone || text_equal(closure->zone, zone)) &&
           (!closure->machine || text_equal(closure->machine, machine->name) ||
            text_equal(closure->machine, machine->family));
}

struct offer catalog_open_offer(struct arena *arena, const struct catalog *catalog,
                                const struct cloud_account *account, const struct machine *machine,
                                const struct region *region)
{
    struct offer offer = catalog_offer(catalog, account, machine, region);
    if (machine->provider->closures.count == 0)
        return offer;
    string_list open = {0};
    FOR_EACH(zone, &offer.zones) {
        if (closure_reasons(arena, machine, region, &(string_list){zone, 1, 1}).count == 0)
            strings_add(arena, &open, *zone);
    }
    offer.zones = open;
    return offer;
}

string_list closure_reasons(struct arena *arena, const struct machine *machine,
                            const struct region *region, const string_list *zones)
{
    string_list reasons = {0};
    FOR_EACH(closure, &machine->provider->closures) {
        FOR_EACH(zone, zones) {
            if (closure_covers(closure, machine, region, *zone))
                strings_add_unique(arena, &reasons, closure->reason);
        }
    }
    return reasons;
}

static void check_zone(struct loader *loader, const struct provider *provider,
                       const struct region *only, struct entry entry)
{
    string_list known = {0};
    FOR_EACH(region, &provider->regions) {
        if (only && region != only)
            continue;
        FOR_EACH(zone, &region->zones)
            strings_add_unique(loader->scratch, &known, *zone);
    }
    check_among(loader, entry, only ? "a zone of that region" : "a zone of the provider", &known);
}

void load_closures(struct loader *loader, struct provider *provider, struct entry closed)
{
    for (size_t i = 0; i < json_array_size(closed.json); i++) {
        struct entry entry = entry_item(loader, closed, i);
        const struct closure closure = {
            .region = json_string_at(entry.json, "region"),
            .zone = json_string_at(entry.json, "zone"),
            .machine = json_string_at(entry.json, "machine"),
            .reason = entry_text(entry, "reason"),
        };
        if (json_object_size(entry.json) == 1 && *closure.reason)
            problem_add(loader->err, "MissingField", entry.path,
                        "%s needs a machine, a zone or a region to close.", entry.path);
        const struct region *region = RESOLVE(loader, entry_member(loader, entry, "region"),
                                              "a region of the provider", &provider->regions);
        check_zone(loader, provider, region, entry_member(loader, entry, "zone"));
        string_list machines = machine_and_family_names(loader->scratch, provider);
        check_among(loader, entry_member(loader, entry, "machine"),
                    "a machine type or family of the provider", &machines);
        *LIST_PUSH(loader->arena, &provider->closures) = closure;
    }
}
