/* Fills the plans' parameter schemas with what the catalog offers. */
#include "broker/catalog/rules/loader.h"
#include "broker/catalog/rules/schemas/parameters.h"

/* OSB's limit on one schema. */
#define MOST_SCHEMA_BYTES 64000

enum purpose {
    FOR_CREATE,
    FOR_UPDATE
};

/* A snapshot outlives any one time, so every list counts. The order check has the last word. */
static bool has_any_price(const struct catalog *catalog, const struct machine *machine)
{
    FOR_EACH(list, catalog->prices) {
        FOR_EACH(rate, &list->machines) {
            if (text_equal(rate->name, machine->name))
                return true;
        }
    }
    return false;
}

/* A runtime that is being updated may be pinned to any stack. */
static bool is_choice(const struct catalog *catalog, const struct machine *machine,
                      enum purpose purpose)
{
    bool has_driver = stack_has_driver(catalog, catalog->current_stack, machine);
    FOR_EACH(stack, &catalog->stacks) {
        has_driver |= purpose == FOR_UPDATE && stack_has_driver(catalog, stack, machine);
    }
    return has_driver && machine->quota.count > 0 && has_any_price(catalog, machine) &&
           machine->on_demand;
}

static bool is_withdrawn(const struct catalog *catalog, const struct plan *plan,
                         const struct plan_view *view, const struct machine *machine)
{
    bool withdrawn = false;
    FOR_EACH(region, &view->regions) {
        FOR_EACH(account, &plan->accounts) {
            struct offer offer = catalog_offer(catalog, *account, machine, *region);
            if (offer.zones.count > 0)
                return false;
            withdrawn |= offer.withdrawn;
        }
    }
    return withdrawn;
}

/* An update repeats the pools that run, and a schema needs its default, so those types stay. */
static machine_list without_withdrawn(struct loader *loader, const struct plan *plan,
                                      const struct plan_view *view, const machine_list *machines,
                                      enum purpose purpose)
{
    machine_list left = {0};
    FOR_EACH(machine, machines) {
        if (purpose == FOR_UPDATE || *machine == plan->main_machines.items[0] ||
            !is_withdrawn(loader->catalog, plan, view, *machine))
            *LIST_PUSH(loader->scratch, &left) = *machine;
    }
    return left;
}

static void add_choice(json_t *property, const char *value, const char *display_name)
{
    json_array_append_new(json_ensure_array(property, "enum"), json_string(value));
    json_object_set_new(json_ensure_object(property, "_enumDisplayName"), value,
                        json_string(display_name));
}

static void add_machines(struct loader *loader, json_t *property, const machine_list *machines,
                         enum purpose purpose)
{
    FOR_EACH(item, machines) {
        const struct machine *machine = *item;
        if (!is_choice(loader->catalog, machine, purpose))
            continue;
        struct builder name = {.arena = loader->scratch};
        builder_printf(&name, "%s (", machine->name);
        if (machine->gpu)
            builder_printf(&name, "%d x %s GPU, ", machine->gpu_count, machine->gpu->name);
        builder_printf(&name, "%dvCPU, %dGB RAM)", machine->vcpu, machine->memory_gib);
        string_list order_names = machine_order_names(loader->scratch, machine);
        FOR_EACH(order_name, &order_names)
            add_choice(property, *order_name, builder_text(&name));
    }
}

/* The order check narrows these to the runtime's region. */
static void add_zones(struct loader *loader, const struct plan_view *view, json_t *items)
{
    string_list zones = {0};
    FOR_EACH(region, &view->regions) {
        FOR_EACH(zone, &(*region)->zones)
            strings_add_unique(loader->scratch, &zones, *zone);
    }
    json_object_set_new(items, "enum", json_from_strings(&zones));
}

static void fill_create(struct loader *loader, const struct plan *plan,
                        const struct plan_view *view, json_t *properties)
{
    FOR_EACH(region, &view->regions) {
        add_choice(
            json_object_get(properties, "region"), (*region)->name,
            arena_printf(loader->scratch, "%s (%s)", (*region)->name, (*region)->display_name));
    }
    json_object_set_new(json_object_get(properties, "machineType"), "default",
                        json_string(plan->main_machines.items[0]->name));
    json_object_set_new(json_object_get(properties, "autoScalerMin"), "default",
                        json_integer(plan->autoscaler_min));
    json_object_set_new(json_object_get(properties, "autoScalerMax"), "default",
                        json_integer(plan->autoscaler_max));
    json_object_set_new(json_at(properties, "gpu.properties.access"), "default",
                        json_string(plan->open_gpu_access ? "open" : "granted"));
}

static void name_clouds_with_access_lists(struct arena *arena, json_t *property)
{
    string_list names = {0};
    FOR_EACH_CLOUD(cloud) {
        if (cloud->has_access_lists)
            strings_add(arena, &names, cloud_keb_name(cloud->name));
    }
    json_object_set_new(property, "description",
                        json_sprintf("%s On %s only.", json_string_at(property, "description"),
                                     strings_enumerate(arena, &names, "and")));
}

static enum status build_schema(struct loader *loader, const json_t *templates,
                                const struct plan *plan, struct plan_view *view,
                                enum purpose purpose)
{
    const char *name = purpose == FOR_CREATE ? "create" : "update";
    json_t *json = arena_json(loader->arena, json_deep_copy(json_object_get(templates, name)));
    json_t *properties = json_object_get(json, "properties");
    json_t *pool_type =
        json_at(properties, "additionalWorkerNodePools.items.properties.machineType");
    machine_list mains = without_withdrawn(loader, plan, view, &plan->main_machines, purpose);
    machine_list others =
        without_withdrawn(loader, plan, view, &plan->additional_machines, purpose);
    add_machines(loader, json_object_get(properties, "machineType"), &mains, purpose);
    add_machines(loader, pool_type, &mains, purpose);
    add_machines(loader, pool_type, &others, purpose);
    add_zones(loader, view,
              json_at(properties, "additionalWorkerNodePools.items.properties.zones.items"));
    name_clouds_with_access_lists(loader->scratch, json_at(properties, "accessControlList"));
    if (purpose == FOR_CREATE)
        fill_create(loader, plan, view, properties);

    size_t size = json_dumpb(json, NULL, 0, JSON_COMPACT);
    if (size > MOST_SCHEMA_BYTES)
        return error_invalid(loader->err, "TooLarge",
                             path_of_member(loader->scratch, "plans", plan->name),
                             "The %s schema of the plan %s has %zu bytes, but OSB allows 64 kB. "
                             "Split its machine types over several plans.",
                             name, plan->name, size);
    return schema_compile(loader->arena, json,
                          purpose == FOR_CREATE ? &view->create_schema : &view->update_schema,
                          loader->err);
}

static enum status check_default_machines(struct loader *loader)
{
    FOR_EACH(plan, &loader->catalog->plans) {
        const struct machine *preset = plan->main_machines.items[0];
        const char *path = arena_printf(loader->scratch, "plans.%s.defaultMachine", plan->name);
        if (!is_choice(loader->catalog, preset, FOR_CREATE))
            problem_add(loader->err, "InvalidValue", path,
                        "%s is %s, which needs a price and a quotaBucket to be offered.", path,
                        preset->name);
        if (!text_equal(provider_resolve_alias(plan->provider, preset->name), preset->name))
            problem_add(loader->err, "InvalidValue", path,
                        "%s is %s, which machineAliases turns into another type.", path,
                        preset->name);
    }
    return error_from_problems(loader->err);
}

enum status load_plan_schemas(struct loader *loader)
{
    json_t *templates = NULL;
    TRY(check_default_machines(loader));
    TRY(load_schema_file(loader->scratch, "parameters", &templates, loader->err));
    FOR_EACH(plan, &loader->catalog->plans) {
        FOR_EACH(view, &plan->views) {
            if (view->regions.count == 0)
                continue;
            TRY(build_schema(loader, templates, plan, view, FOR_CREATE));
            TRY(build_schema(loader, templates, plan, view, FOR_UPDATE));
        }
    }
    return ST_OK;
}

enum status parameter_schema(struct arena *arena, const char *name, const struct schema **schema,
                             struct error *err)
{
    json_t *templates = NULL;
    TRY(load_schema_file(arena, "parameters", &templates, err));
    return schema_compile(arena, json_object_get(json_at(templates, "update.properties"), name),
                          schema, err);
}
