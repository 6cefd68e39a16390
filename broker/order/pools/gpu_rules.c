/* The parameter `gpu`. What an update leaves out of it stays as it is. */
#include <string.h>

#include "broker/order/check.h"

#define GPU_PATH PARAMETERS ".gpu"

/* Addresses are compared without case, group names with it. */
static const char *canonical(struct arena *arena, const char *entry)
{
    return text_starts_with(entry, APPROVER_GROUP_PREFIX) ? entry : text_lower(arena, entry);
}

static void read_set(const struct check *check, const json_t *gpu, const char *field,
                     string_list *set)
{
    if (!check_given(check, gpu, GPU_PATH, field))
        return;
    string_list given = json_strings_at(check->arena, gpu, field);
    *set = (string_list){0};
    FOR_EACH(entry, &given)
        strings_add_unique(check->arena, set, canonical(check->arena, *entry));
    strings_sort(set);
}

static void set_defaults(const struct check *check, struct gpu_rules *rules)
{
    const struct order_input *input = check->input;
    const json_t *named = json_at(input->current_parameters, "gpu");
    if (!input->current)
        rules->open = input->plan->open_gpu_access;
    if ((!input->current || input->changes_hands) && !json_at(named, "approvers")) {
        const char *user = text_or(rights_default_holder(check), "");
        rules->approvers = (string_list){0};
        if (strchr(user, '@') && !text_starts_with(user, APPROVER_GROUP_PREFIX))
            strings_add(check->arena, &rules->approvers, canonical(check->arena, user));
    }
    /* Release 0.1.0 listed two by default, which anyone may have made while no policy was there. */
    if (!spec_has_gpus(input->current) && spec_has_gpus(check->spec) &&
        !json_at(named, "systemNamespaces"))
        rules->system_namespaces = (string_list){0};
}

void gpu_rules_resolve(struct check *check, const json_t *parameters)
{
    struct gpu_rules *rules = &check->spec->gpu;
    const json_t *gpu = json_object_get(parameters, "gpu");
    set_defaults(check, rules);
    const json_t *access = check_given(check, gpu, GPU_PATH, "access");
    if (access)
        rules->open = text_equal(json_string_value(access), GPU_ACCESS_OPEN);
    read_set(check, gpu, "approvers", &rules->approvers);
    read_set(check, gpu, "systemNamespaces", &rules->system_namespaces);
}
