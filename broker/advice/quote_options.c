#include "broker/advice/quote_options.h"

#include "broker/advice/quote.h"
#include "broker/catalog/rules/machines.h"

static json_t *regions_to_json(struct arena *arena, const struct plan *plan)
{
    json_t *regions = json_build(arena, "[]");
    string_list names = machines_region_names(arena, plan);

    FOR_EACH(name, &names) {
        const struct region *region = provider_region(plan->provider, *name);
        json_array_append(regions,
                          json_build(arena, "{ss ss so sb sb}", "name", region->name, "displayName",
                                     text_or(region->display_name, region->name), "zones",
                                     json_from_strings(&region->zones), "eu", region->eu,
                                     "onPremise", region->on_premise));
    }
    return regions;
}

static json_t *plan_to_json(struct arena *arena, const struct plan *plan)
{
    return json_build(arena, "{ss ss ss ss si s{ss si si} sO}", "name", plan->name, "id", plan->id,
                      "displayName", text_or(plan->display_name, plan->name), "provider",
                      plan->provider->name, "volumeGiB", plan->volume_gib, "mainPool",
                      "machineType", plan->main_machines.items[0]->name, "autoScalerMin",
                      plan->autoscaler_min, "autoScalerMax", plan->autoscaler_max, "regions",
                      regions_to_json(arena, plan));
}

static json_t *gib_price_to_json(struct arena *arena, const struct gib_price *price)
{
    return json_build(arena, "{ss so* so*}", "cuPerGiBHour",
                      decimal_format(arena, price->cu_per_hour), "freeGiB",
                      price->meter->has_free_gib ? json_integer(price->free_gib) : NULL, "blockGiB",
                      price->meter->has_blocks ? json_integer(price->block_gib) : NULL);
}

json_t *quote_options(struct arena *arena, const struct catalog *catalog, millis time)
{
    const struct price_list *list = price_list_at(catalog->prices, time);
    json_t *plans = json_build(arena, "[]");
    json_t *tiers = json_build(arena, "[]");

    FOR_EACH(plan, &catalog->plans)
        json_array_append(plans, plan_to_json(arena, plan));
    FOR_EACH(tier, &list->redis)
        json_array_append(tiers, json_build(arena, "{ss ss}", "name", tier->name, "cuPerHour",
                                            decimal_format(arena, tier->cu_per_hour)));
    json_t *options = json_build(
        arena, "{ss so ss ss s{si si} sO sO}", "priceList", list->id, "validUntil",
        json_from_time(list->valid_until), "currency", list->currency, "currencyPerCu",
        decimal_format(arena, list->currency_per_cu), "hours", "default", QUOTE_DEFAULT_HOURS,
        "max", QUOTE_MOST_HOURS, "plans", plans, "redisTiers", tiers);
    FOR_EACH(price, &list->by_gib)
        json_object_set(options, price->meter->name, gib_price_to_json(arena, price));
    return options;
}
