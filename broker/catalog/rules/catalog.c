/* A snapshot's lifetime and look-ups. */
#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/named.h"

#include <math.h>
#include <string.h>

const struct plan *catalog_plan_by_id(const struct catalog *catalog, const char *id)
{
    FOR_EACH(plan, &catalog->plans) {
        if (text_equal(plan->id, id))
            return plan;
    }
    return NULL;
}

const struct plan *catalog_plan(const struct catalog *catalog, const char *name_or_id)
{
    const struct plan *plan = catalog_plan_by_id(catalog, name_or_id);
    return plan ? plan : NAMED_FIND(&catalog->plans, name_or_id);
}

const struct provider *catalog_provider(const struct catalog *catalog, const char *name)
{
    return NAMED_FIND(&catalog->providers, name);
}

const struct gpu_model *catalog_gpu_model(const struct catalog *catalog, const char *name)
{
    return NAMED_FIND(&catalog->gpu_models, name);
}

const struct cloud_account *catalog_account(const struct catalog *catalog, const char *name)
{
    return NAMED_FIND(&catalog->accounts, name);
}

const struct stack *catalog_stack(const struct catalog *catalog, const char *version)
{
    return NAMED_FIND(&catalog->stacks, version);
}

const struct machine *provider_machine(const struct provider *provider, const char *name)
{
    return NAMED_FIND(&provider->machines, name);
}

const struct region *provider_region(const struct provider *provider, const char *name)
{
    return NAMED_FIND(&provider->regions, name);
}

const struct quota_bucket *provider_bucket(const struct provider *provider, const char *name)
{
    return NAMED_FIND(&provider->buckets, name);
}

const struct cloud_account *catalog_plan_account(const struct catalog *catalog,
                                                 const struct plan *plan)
{
    (void)catalog;
    return plan->accounts.items[0];
}

const struct plan_view *plan_view(const struct plan *plan, const char *platform_region)
{
    const struct plan_view *view = NAMED_FIND(&plan->views, platform_region);
    return view ? view : NAMED_FIND(&plan->views, DEFAULT_PLATFORM_REGION);
}

const struct region *plan_region(const struct plan *plan, const char *platform_region,
                                 const char *name)
{
    const region_list *regions = &plan_view(plan, platform_region)->regions;
    FOR_EACH(region, regions) {
        if (text_equal((*region)->name, name))
            return *region;
    }
    return NULL;
}

bool machines_contain(const machine_list *machines, const struct machine *machine)
{
    FOR_EACH(item, machines) {
        if (*item == machine)
            return true;
    }
    return false;
}

static int compare_machines(const void *left, const void *right)
{
    const struct machine *a = *(const struct machine *const *)left;
    const struct machine *b = *(const struct machine *const *)right;
    int order = strcmp(a->family, b->family);
    if (order == 0)
        order = (a->vcpu > b->vcpu) - (a->vcpu < b->vcpu);
    return order ? order : strcmp(a->name, b->name);
}

void machines_sort(machine_list *machines)
{
    LIST_SORT(machines, compare_machines);
}

const struct machine *plan_machine(const struct plan *plan, const char *name)
{
    const struct machine *machine = provider_machine(plan->provider, name);
    bool listed = plan_allows_main_pool(plan, machine) ||
                  machines_contain(&plan->additional_machines, machine);
    return listed ? machine : NULL;
}

bool plan_allows_main_pool(const struct plan *plan, const struct machine *machine)
{
    return machines_contain(&plan->main_machines, machine);
}

bool catalog_has_price(const struct catalog *catalog, const struct machine *machine,
                       const struct region *region, millis time)
{
    micros rate = 0;
    for (const struct price_list *list = price_list_at(catalog->prices, time);
         list < catalog->prices->items + catalog->prices->count; list++)
        if (!price_list_machine_rate(list, machine->name, region ? region->name : NULL, &rate))
            return false;
    return true;
}

const struct driver_branch *catalog_driver(const struct catalog *catalog, const char *repository,
                                           const char *branch)
{
    FOR_EACH(driver, &catalog->drivers) {
        if (text_equal(driver->branch, branch) && text_equal(driver->repository, repository))
            return driver;
    }
    return NULL;
}

bool catalog_has_driver(const struct catalog *catalog, const char *repository,
                        const char *os_version, const char *branch, const struct machine *machine)
{
    if (!machine->gpu)
        return true;
    const struct driver_branch *driver = catalog_driver(catalog, repository, branch);
    return driver && text_equal(driver->kind, machine->driver_kind) &&
           strings_contain(&driver->os_versions, os_version) &&
           strings_contain(&driver->architectures, machine->gpu->architecture);
}

bool stack_has_driver(const struct catalog *catalog, const struct stack *stack,
                      const struct machine *machine)
{
    return catalog_has_driver(catalog, stack->driver_repository, stack->os_version,
                              stack->driver_branch, machine);
}

string_list catalog_account_names(struct arena *arena, const struct catalog *catalog)
{
    return NAMED_NAMES(arena, &catalog->accounts);
}

double region_distance_km(const struct region *region, double latitude, double longitude)
{
    const double earth_radius_km = 6371;
    const double radians_per_degree = M_PI / 180;
    double from = region->latitude * radians_per_degree;
    double to = latitude * radians_per_degree;
    double across = (region->longitude - longitude) * radians_per_degree;
    double cosine = sin(from) * sin(to) + cos(from) * cos(to) * cos(across);
    return isnan(cosine) ? NAN : earth_radius_km * acos(fmax(-1, fmin(1, cosine)));
}
