#include "broker/catalog/rules/loader.h"

#include <string.h>

static void add_machine(struct loader *loader, machine_list *list, const struct machine *machine)
{
    if (!machines_contain(list, machine))
        *LIST_PUSH(loader->arena, list) = machine;
}

/* Each item names a type or a whole family. */
static machine_list load_machine_list(struct loader *loader, const struct provider *provider,
                                      struct entry entry)
{
    machine_list list = {0};
    string_list known = machine_and_family_names(loader->scratch, provider);
    for (size_t i = 0; i < json_array_size(entry.json); i++) {
        const char *name = json_string_value(json_array_get(entry.json, i));
        machine_list named = {0};
        FOR_EACH(machine, &provider->machines) {
            if (text_equal(machine->name, name) || text_equal(machine->family, name))
                *LIST_PUSH(loader->scratch, &named) = machine;
        }
        check_among(loader, entry_item(loader, entry, i),
                    "a machine type or family of the plan's provider", &known);
        machines_sort(&named);
        FOR_EACH(machine, &named) {
            add_machine(loader, &list, *machine);
        }
    }
    return list;
}

static void load_main_machines(struct loader *loader, struct plan *plan, struct entry entry)
{
    const struct machine *preset =
        RESOLVE(loader, entry_member(loader, entry, "defaultMachine"),
                "a machine type of the plan's provider", &plan->provider->machines);
    if (preset)
        add_machine(loader, &plan->main_machines, preset);
    machine_list listed =
        load_machine_list(loader, plan->provider, entry_member(loader, entry, "mainMachines"));
    FOR_EACH(machine, &listed) {
        add_machine(loader, &plan->main_machines, *machine);
    }

    FOR_EACH(machine, &plan->main_machines) {
        const char *key = preset && *machine == preset ? "defaultMachine" : "mainMachines";
        const char *path = entry_member(loader, entry, key).path;
        if ((*machine)->gpu_count > 0)
            problem_add(loader->err, "InvalidValue", path,
                        "%s has the GPU type %s, but the main pool must run system pods.", path,
                        (*machine)->name);
    }
}

static void load_additional_machines(struct loader *loader, struct plan *plan, struct entry entry)
{
    machine_list listed = load_machine_list(loader, plan->provider, entry);
    if (!entry.json) {
        FOR_EACH(machine, &plan->provider->machines) {
            *LIST_PUSH(loader->scratch, &listed) = machine;
        }
        machines_sort(&listed);
    }
    FOR_EACH(machine, &listed) {
        if (!machines_contain(&plan->main_machines, *machine))
            add_machine(loader, &plan->additional_machines, *machine);
    }
}

static int compare_regions(const void *a, const void *b)
{
    return strcmp((*(const struct region *const *)a)->name,
                  (*(const struct region *const *)b)->name);
}

static void load_views(struct loader *loader, struct plan *plan, struct entry views)
{
    string_list names = entry_keys(loader, views);
    /* These get an empty view, because nothing says that the default regions give EU access. */
    FOR_EACH(name, &loader->catalog->eu_access_platform_regions)
        strings_add_unique(loader->arena, &names, *name);
    strings_sort(&names);
    NAMED_FILL(loader->arena, &plan->views, &names);
    FOR_EACH(view, &plan->views) {
        struct entry regions = entry_member(loader, views, view->platform_region);
        for (size_t i = 0; i < json_array_size(regions.json); i++) {
            const struct region *region =
                RESOLVE(loader, entry_item(loader, regions, i), "a region of the plan's provider",
                        &plan->provider->regions);
            if (region)
                *LIST_PUSH(loader->arena, &view->regions) = region;
        }
        LIST_SORT(&view->regions, compare_regions);
    }
}

static void load_account(struct loader *loader, struct plan *plan, struct entry entry)
{
    const struct cloud_account *account =
        RESOLVE(loader, entry, "one of accounts", &loader->catalog->accounts);
    FOR_EACH(listed, &plan->accounts) {
        if (account && *listed == account)
            problem_add(loader->err, "InvalidValue", entry.path, "%s names the account %s again.",
                        entry.path, account->name);
    }
    *LIST_PUSH(loader->arena, &plan->accounts) = account;
    const struct provider *provider = account ? account->provider : NULL;
    if (provider && plan->provider && provider != plan->provider)
        problem_add(loader->err, "InvalidValue", entry.path,
                    "%s names an account of %s, but the plan's provider is %s.", entry.path,
                    provider->name, plan->provider->name);
    if (account && account->projects.count > 0 && plan->projects.count > 0 &&
        strings_among(loader->scratch, &plan->projects, &account->projects).count == 0)
        problem_add(loader->err, "InvalidValue", entry.path,
                    "%s names the account %s, whose binding is in none of the plan's projects.",
                    entry.path, account->name);
}

static void load_plan(struct loader *loader, struct plan *plan, struct entry entry)
{
    plan->id = entry_text(entry, "id");
    plan->display_name = text_or(json_string_at(entry.json, "displayName"), plan->name);
    plan->description = entry_text(entry, "description");
    plan->volume_gib = entry_int(entry, "volumeGiB", 0);
    plan->autoscaler_min = entry_int(entry, "autoScalerMin", 0);
    plan->autoscaler_max = entry_int(entry, "autoScalerMax", plan->autoscaler_min);
    plan->bindable = json_bool_at(entry.json, "bindable", false);
    plan->open_gpu_access = text_equal(json_string_at(entry.json, "gpuAccess"), "open");
    plan->failure_tolerance = json_string_at(entry.json, "controlPlaneFailureTolerance");
    plan->upgradable_to = json_strings_at(loader->arena, entry.json, "upgradableToPlans");
    plan->projects = json_strings_at(loader->arena, entry.json, "projects");
    plan->provider = RESOLVE(loader, entry_member(loader, entry, "provider"), "a provider",
                             &loader->catalog->providers);
    load_account(loader, plan, entry_member(loader, entry, "account"));
    struct entry more = entry_member(loader, entry, "moreAccounts");
    for (size_t i = 0; i < json_array_size(more.json); i++)
        load_account(loader, plan, entry_item(loader, more, i));
    if (plan->autoscaler_min > plan->autoscaler_max)
        problem_add(loader->err, "InvalidValue", entry_member(loader, entry, "autoScalerMin").path,
                    "%s.autoScalerMin is %d, above its autoScalerMax of %d.", entry.path,
                    plan->autoscaler_min, plan->autoscaler_max);
    if (!plan->provider)
        return;
    load_views(loader, plan, entry_member(loader, entry, "regions"));
    load_main_machines(loader, plan, entry);
    load_additional_machines(loader, plan, entry_member(loader, entry, "additionalMachines"));
    plan->internal_only_machines = load_machine_list(
        loader, plan->provider, entry_member(loader, entry, "internalOnlyMachines"));
}

static void check_among_plans(struct loader *loader, const struct plan *plan, struct entry entry)
{
    const struct plan *first = catalog_plan_by_id(loader->catalog, plan->id);
    if (*plan->id && first != plan)
        problem_add(loader->err, "Duplicate", entry_member(loader, entry, "id").path,
                    "%s.id is also the id of the plan %s.", entry.path, first->name);

    struct entry targets = entry_member(loader, entry, "upgradableToPlans");
    for (size_t i = 0; i < json_array_size(targets.json); i++) {
        struct entry item = entry_item(loader, targets, i);
        const struct plan *target = RESOLVE(loader, item, "a plan", &loader->catalog->plans);
        if (target && target->provider != plan->provider)
            problem_add(loader->err, "InvalidValue", item.path,
                        "%s names %s, but a runtime cannot move to another provider.", item.path,
                        target->name);
    }
}

void load_plans(struct loader *loader)
{
    struct entry plans = entry_section(loader, "plans");
    LOAD_NAMES(loader, &loader->catalog->plans, plans);
    FOR_EACH(plan, &loader->catalog->plans) {
        load_plan(loader, plan, entry_member(loader, plans, plan->name));
    }
    FOR_EACH(plan, &loader->catalog->plans) {
        check_among_plans(loader, plan, entry_member(loader, plans, plan->name));
    }
}
