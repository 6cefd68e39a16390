#include "broker/order/order.h"
#include "broker/order/check.h"
#include "broker/order/form.h"
#include "broker/order/repeats.h"

#define QUOTE_NAME "quote"

/* A runtime can still be changed after its plan has been withdrawn from its platform region. */
static const struct plan_view *find_view(const struct order_input *input)
{
    const struct plan_view *own = plan_view(input->plan, input->platform_region);
    if (own->regions.count > 0)
        return own;
    if (!input->current)
        return NULL;
    FOR_EACH(view, &input->plan->views) {
        if (view->regions.count > 0)
            return view;
    }
    return NULL;
}

static void apply_schema(const struct check *check, const json_t *parameters)
{
    const struct order_input *input = check->input;
    json_t *judged = repeats_mask(check, parameters);
    if (input->current)
        json_object_del(judged, "region"); /* keep_runtime judges it */
    else if (input->for_quote)
        json_object_update_missing(judged,
                                   json_build(check->arena, "{ss ss}", "name", QUOTE_NAME, "region",
                                              check->view->regions.items[0]->name));
    schema_check(input->current ? check->view->update_schema : check->view->create_schema, judged,
                 PARAMETERS, check->found);
}

static void start_runtime(struct check *check, const json_t *parameters)
{
    struct arena *arena = check->arena;
    const struct order_input *input = check->input;
    const struct provider *provider = input->plan->provider;
    const struct stack *stack = input->catalog->current_stack;
    check->account =
        input->account ? input->account : catalog_plan_account(input->catalog, input->plan);
    check->region =
        plan_region(input->plan, input->platform_region, json_string_at(parameters, "region"));
    check->placed = check->region != NULL;
    *check->spec = (struct runtime_spec){
        .name = QUOTE_NAME,
        .provider = arena_strdup(arena, provider->name),
        .region = check->region ? arena_strdup(arena, check->region->name) : "",
        .account = check->region ? arena_strdup(arena, check->account->name) : "",
        .credentials_binding = arena_strdup(arena, check->account->credentials_binding),
        .cloud_profile = arena_strdup(arena, provider->cloud_profile),
        .kubernetes_version = arena_strdup(arena, stack->kubernetes_version),
        .volume_type = arena_strdup(arena, provider->volume_type),
        .site = check->region ? arena_json(arena, json_deep_copy(check->region->site)) : NULL,
        .stack = versions_pin_stack(check, stack),
        .eu_access =
            strings_contain(&input->catalog->eu_access_platform_regions, input->platform_region),
    };
}

static void keep_runtime(struct check *check, const json_t *parameters)
{
    const struct order_input *input = check->input;
    const struct runtime_spec *current = input->current;
    *check->spec = *current;
    check->spec->pools = (__typeof__(current->pools)){0};
    check->account = catalog_account(input->catalog, current->account);
    check->region = provider_region(input->plan->provider, current->region);
    check->placed = true;
    check->zones = spec_zones(check->arena, current);
    moves_resolve_stack(check);

    const json_t *region = json_object_get(parameters, "region");
    if (region && !text_equal(json_string_value(region), current->region))
        problem_add(check->found, "Immutable", PARAMETERS ".region",
                    "The region cannot change: the runtime is in %s. Leave region out, or order a "
                    "new runtime in the other region.",
                    current->region);
}

static json_t *merge_parameters(struct arena *arena, const json_t *stored, const json_t *sent)
{
    if (stored)
        sent = form_without_defaults(arena, sent, stored);
    json_t *merged = json_build(arena, "{}");
    json_object_update(merged, (json_t *)stored);
    json_object_update(merged, (json_t *)sent);
    json_t *administrators = json_object_get(stored, "administrators");
    if (administrators && json_array_size(json_object_get(sent, "administrators")) == 0)
        json_object_set(merged, "administrators", administrators);
    json_t *gpu = arena_json(arena, json_copy(json_object_get(stored, "gpu")));
    if (gpu && json_object_update(gpu, json_object_get(sent, "gpu")) == 0)
        json_object_set(merged, "gpu", gpu);
    return merged;
}

/* The faults after which no rule can be applied. */
static enum status check_footing(const struct order_input *input, const struct plan_view *view,
                                 const json_t *parameters, struct error *err)
{
    const struct plan *plan = input->plan;
    if (!json_is_object(parameters))
        return error_invalid(err, "WrongType", PARAMETERS, "parameters must be a JSON object.");
    if (!view)
        return error_invalid(err, "PlanNotOffered", "plan_id",
                             "The plan %s is not offered in platform region %s. Choose another "
                             "plan from the catalog.",
                             plan->name, text_or(input->platform_region, DEFAULT_PLATFORM_REGION));
    if (input->current && !text_equal(input->current->provider, plan->provider->name))
        return error_invalid(err, "Immutable", "plan_id",
                             "The runtime is on %s and cannot move to the plan %s, which is on %s. "
                             "Order a new runtime there.",
                             input->current->provider, plan->name, plan->provider->name);
    return ST_OK;
}

void order_adopt_settings(struct arena *arena, const struct order_input *input,
                          struct runtime_spec *spec)
{
    struct error found = {.arena = arena};
    struct check check = {.arena = arena, .input = input, .spec = spec, .found = &found};
    json_t *parameters = json_build(arena, "{}");
    static const char *const names[] = {"administrators", "oidc", "gpu", "modules",
                                        "auditLogAccess"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        json_object_set(parameters, names[i], json_object_get(input->parameters, names[i]));
    FOR_EACH(view, &input->plan->views) {
        if (!check.view && view->regions.count > 0)
            check.view = view;
    }
    if (!check.view || !schema_check(check.view->update_schema, parameters, PARAMETERS, &found)) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            if (!check.view || !check_is_sound(&check, PARAMETERS, names[i]))
                json_object_del(parameters, names[i]);
        }
    }
    spec->stack = versions_pin_stack(&check, input->catalog->current_stack);
    FOR_EACH(pool, &spec->pools)
        pool->stack_version = spec->stack.version;
    oidc_resolve(&check, parameters);
    cluster_options_resolve(&check, parameters);
    gpu_rules_resolve(&check, parameters);
}

enum status order_resolve(struct arena *arena, const struct order_input *input, struct order *order,
                          struct error *err)
{
    *order = (struct order){0};
    const json_t *parameters = input->parameters;
    if (!parameters || json_is_null(parameters))
        parameters = json_build(arena, "{}");
    const struct plan_view *view = find_view(input);
    TRY(moves_check_plan(arena, input, err));
    TRY(check_footing(input, view, parameters, err));

    struct error found = {.arena = err->arena};
    struct check check = {.arena = arena,
                          .input = input,
                          .view = view,
                          .spec = ARENA_NEW(arena, struct runtime_spec),
                          .found = &found};
    parameters = repeats_remove(&check, form_without_empty_sections(arena, parameters));
    apply_schema(&check, parameters);
    if (input->current)
        keep_runtime(&check, parameters);
    else
        start_runtime(&check, parameters);
    check.spec->catalog_revision = input->catalog->revision;
    check.spec->plan_id = arena_strdup(arena, input->plan->id);
    check.spec->name = text_or(json_string_at(parameters, "name"), check.spec->name);
    driver_resolve(&check, parameters);
    pools_resolve(&check, parameters);
    takeover_resolve(&check, parameters);
    versions_resolve(&check);
    driver_recheck(&check);
    moves_recheck(&check);
    node_limits_check(&check);
    network_resolve(&check, parameters);
    oidc_resolve(&check, parameters);
    cluster_options_resolve(&check, parameters);
    gpu_rules_resolve(&check, parameters);
    rights_check(&check, parameters);

    order->parameters = merge_parameters(arena, input->current_parameters, parameters);
    if (check.placed || found.problems.count == 0)
        order->spec = check.spec;
    FOR_EACH(problem, &found.problems)
        *LIST_PUSH(err->arena, &err->problems) = *problem;
    return error_from_problems(err);
}
