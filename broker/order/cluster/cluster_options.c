/* The administrators, the place of the control plane, and what is only stored. */
#include "broker/order/check.h"

static void resolve_administrators(struct check *check, const json_t *parameters)
{
    string_list names = {0};
    if (check_given(check, parameters, PARAMETERS, "administrators")) {
        string_list given = json_strings_at(check->arena, parameters, "administrators");
        FOR_EACH(name, &given)
            strings_add_unique(check->arena, &names, *name);
    }
    const struct order_input *input = check->input;
    bool takes_default = names.count == 0 && (!input->current || input->changes_hands) &&
                         json_array_size(json_at(input->current_parameters, "administrators")) == 0;
    if (takes_default && rights_default_holder(check))
        strings_add(check->arena, &names, input->user);
    strings_sort(&names);
    if (names.count > 0 || takes_default)
        check->spec->administrators = names;
}

static void resolve_colocation(struct check *check, const json_t *parameters)
{
    const char *path = PARAMETERS ".colocateControlPlane";
    const string_list *seeds = &check->input->plan->provider->seed_regions;
    struct runtime_spec *spec = check->spec;
    bool wanted = json_bool_at(parameters, "colocateControlPlane", spec->colocate_control_plane);
    if (wanted == spec->colocate_control_plane)
        return;
    if (check->input->current)
        problem_add(check->found, "Immutable", path,
                    "%s cannot change: it must stay %s. Leave it out, or order a new runtime.",
                    path, wanted ? "false" : "true");
    else if (check->placed && seeds->count > 0 && !strings_contain(seeds, spec->region))
        problem_add(check->found, "NoSeed", path,
                    "%s needs a Gardener seed in %s, which has none. Leave it out, or order in %s.",
                    path, spec->region, strings_enumerate(check->arena, seeds, "or"));
    else
        spec->colocate_control_plane = true;
}

static void resolve_stored_only(struct check *check, const json_t *parameters)
{
    struct runtime_spec *spec = check->spec;
    const json_t *modules = check_given(check, parameters, PARAMETERS, "modules");
    if (modules)
        spec->modules = modules;
    if (json_bool_at(parameters, "auditLogAccess", spec->audit_log_access))
        spec->audit_log_access = true;
    else if (spec->audit_log_access)
        problem_add(check->found, "Immutable", PARAMETERS ".auditLogAccess",
                    PARAMETERS ".auditLogAccess cannot be turned off again. Leave it out.");
}

void cluster_options_resolve(struct check *check, const json_t *parameters)
{
    resolve_administrators(check, parameters);
    resolve_colocation(check, parameters);
    resolve_stored_only(check, parameters);
}
