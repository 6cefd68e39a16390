#include "api/keb/handlers.h"
#include "api/osb/call.h"
#include "broker/catalog/rules/machines.h"
#include "broker/clouds/cloud.h"
#include "broker/core/broker.h"

#define ZONES_FOR_HIGH_AVAILABILITY 3

/* The entry of the parent's list that has this name, made if it is missing. */
static json_t *entry_named(struct arena *arena, json_t *parent, const char *list, const char *name)
{
    json_t *entries = json_ensure_array(parent, list);
    json_t *entry = json_find(entries, "name", name);
    if (!entry) {
        entry = json_build(arena, "{ss}", "name", name);
        json_array_append(entries, entry);
    }
    return entry;
}

/* A family counts as highly available only where each of its offered types is. */
static void add_offer(struct arena *arena, json_t *answer, const struct machine_offer *item)
{
    json_t *provider =
        entry_named(arena, answer, "providers", cloud_keb_name(item->plan->provider->name));
    json_t *family = entry_named(arena, provider, "machine_types", item->machine->family);
    json_t *region = entry_named(arena, family, "regions", item->region->name);
    bool spread = item->offer.zones.count >= ZONES_FOR_HIGH_AVAILABILITY &&
                  json_bool_at(region, "high_availability", true);
    json_object_set_new(region, "high_availability", json_boolean(spread));
}

enum status keb_machines_availability_get(struct request *request, struct response *response,
                                          struct error *err)
{
    struct arena *arena = request->arena;
    const char *platform_region = NULL;
    TRY(osb_platform_region(request, &platform_region, err));
    machine_offer_list offers = {0};
    TRY(machines_list(arena, broker_catalog(request->application, arena),
                      &(struct machine_filter){0}, clock_now(), &offers, err));
    json_t *answer = json_build(arena, "{s[]}", "providers");
    FOR_EACH(item, &offers) {
        if (plan_region(item->plan, platform_region, item->region->name))
            add_offer(arena, answer, item);
    }
    return respond_json(response, 200, answer);
}
