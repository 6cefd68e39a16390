#include "broker/catalog/rules/machines.h"

#include "broker/catalog/rules/closures.h"
#include "broker/catalog/rules/loader.h"

struct machine_search {
    struct arena *arena;
    const struct catalog *catalog;
    const struct machine_filter *filter;
    millis time;
};

static bool machine_fits(const struct machine_filter *filter, const struct machine *machine)
{
    const struct gpu_model *gpu = machine->gpu;
    if (!gpu)
        return filter->gpu != GPU_FILTER_WITH && !filter->gpu_model &&
               filter->min_gpu_memory_gib <= 0;
    return filter->gpu != GPU_FILTER_WITHOUT && gpu->memory_gib >= filter->min_gpu_memory_gib &&
           (!filter->gpu_model || text_equal(filter->gpu_model, gpu->name));
}

static machine_list fitting_machines(const struct machine_search *search, const struct plan *plan)
{
    machine_list machines = {0};
    FOR_EACH(machine, &plan->provider->machines) {
        if (machine_fits(search->filter, machine) && plan_machine(plan, machine->name))
            *LIST_PUSH(search->arena, &machines) = machine;
    }
    machines_sort(&machines);
    return machines;
}

string_list machines_region_names(struct arena *arena, const struct plan *plan)
{
    string_list names = {0};
    FOR_EACH(view, &plan->views) {
        FOR_EACH(region, &view->regions) {
            strings_add_unique(arena, &names, (*region)->name);
        }
    }
    strings_sort(&names);
    return names;
}

static void add_offer(const struct machine_search *search, struct machine_offer item,
                      machine_offer_list *offers)
{
    const struct catalog *catalog = search->catalog;
    item.offer =
        catalog_open_offer(search->arena, catalog, catalog_plan_account(catalog, item.plan),
                           item.machine, item.region);
    if (item.offer.zones.count == 0 ||
        !catalog_machine_is_offered(catalog, item.machine, item.region, search->time) ||
        !price_list_machine_rate(price_list_at(catalog->prices, search->time), item.machine->name,
                                 item.region->name, &item.rate))
        return;
    item.quota_bucket = item.machine->quota.items[0].bucket;
    item.on_premise = item.region->on_premise;
    item.main_pool = plan_allows_main_pool(item.plan, item.machine);
    *LIST_PUSH(search->arena, offers) = item;
}

static void check_known(struct error *err, const char *field, const char *given,
                        const string_list *known)
{
    if (given && !strings_contain(known, given))
        problem_add(err, "InvalidValue", field, "%s cannot be \"%s\". %s", field, given,
                    wording_choices(err->arena, known, given));
}

enum status machines_list(struct arena *arena, const struct catalog *catalog,
                          const struct machine_filter *filter, millis time,
                          machine_offer_list *offers, struct error *err)
{
    const struct machine_search search = {arena, catalog, filter, time};
    const struct plan *only = catalog_plan(catalog, filter->plan);
    string_list all_regions = {0};
    *offers = (machine_offer_list){0};
    FOR_EACH(plan, &catalog->plans) {
        if (only && plan != only)
            continue;
        machine_list machines = fitting_machines(&search, plan);
        string_list regions = machines_region_names(arena, plan);
        FOR_EACH(name, &regions) {
            strings_add_unique(arena, &all_regions, *name);
            if (filter->region && !text_equal(filter->region, *name))
                continue;
            struct machine_offer item = {.plan = plan,
                                         .region = provider_region(plan->provider, *name)};
            FOR_EACH(machine, &machines) {
                item.machine = *machine;
                add_offer(&search, item, offers);
            }
        }
    }

    string_list plans = NAMED_NAMES(arena, &catalog->plans);
    string_list models = NAMED_NAMES(arena, &catalog->gpu_models);
    check_known(err, "plan", only ? only->name : filter->plan, &plans);
    check_known(err, "region", filter->region, &all_regions);
    check_known(err, "gpu", filter->gpu_model, &models);
    return error_from_problems(err);
}

json_t *machine_offer_to_json(struct arena *arena, const struct machine_offer *item)
{
    const struct machine *machine = item->machine;
    json_t *gpu = machine->gpu
                      ? json_pack("{ss si si}", "model", machine->gpu->name, "count",
                                  machine->gpu_count, "memoryGiB", machine->gpu->memory_gib)
                      : json_null();
    return json_build(
        arena, "{ss ss ss sb ss si si so so sb so sb ss ss}", "plan", item->plan->name, "provider",
        machine->provider->name, "region", item->region->name, "onPremise", item->on_premise,
        "machineType", machine->name, "vcpu", machine->vcpu, "memoryGiB", machine->memory_gib,
        "gpu", gpu, "zones", json_from_strings(&item->offer.zones), "assumed", item->offer.assumed,
        "asOf", json_from_time(item->offer.as_of), "mainPool", item->main_pool, "quotaBucket",
        item->quota_bucket, "cuPerHour", decimal_format(arena, item->rate));
}
