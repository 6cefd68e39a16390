#include "broker/gardener/worker_machine.h"

#include "broker/order/pools/sharing.h"

void worker_drop_if_empty(json_t *worker, const char *field)
{
    const json_t *value = json_object_get(worker, field);
    if (json_object_size(value) == 0 && json_array_size(value) == 0)
        json_object_del(worker, field);
}

static json_t *empty_config(const struct pool_edit *edit)
{
    return json_build(edit->arena, "{ss ss}", "apiVersion",
                      arena_printf(edit->arena, "%s.provider.extensions.gardener.cloud/v1alpha1",
                                   edit->spec->provider),
                      "kind", "WorkerConfig");
}

static void attach_gpus(const struct pool_edit *edit, json_t *fixed)
{
    json_t *config = json_ensure_object(edit->worker, "providerConfig");
    json_object_update_missing(config, fixed);
    const struct pool_gpu *gpu = &edit->pool->gpu;
    if (gpu->count > 0) {
        json_object_update(json_ensure_object(config, "gpu"),
                           json_build(edit->arena, "{ss si}", "acceleratorType", gpu->accelerator,
                                      "count", gpu->count));
        return;
    }
    json_object_del(config, "gpu");
    if (json_equal(config, fixed))
        json_object_del(edit->worker, "providerConfig");
}

static void edit_gpus(const struct pool_edit *edit)
{
    bool has_gpus = edit->pool->gpu.count > 0;
    if (!has_gpus && !json_bool_at(edit->before, "gpu", false))
        return;
    if (has_gpus)
        json_object_set_new(edit->after, "gpu", json_true());

    /* Gardener's own Deployments would tolerate the taint of a pool that allows them. */
    json_object_set_new(json_ensure_object(edit->worker, "systemComponents"), "allow",
                        json_boolean(!has_gpus));
    json_t *fixed = json_at(shoot_template(edit->arena, edit->spec->provider), "gpuWorkerConfig");
    if (fixed)
        attach_gpus(edit, fixed);
}

/* Some providers take the capacity as a whole, so it is complete. A shared pool has no whole GPU.
 */
static json_t *node_template_of(struct arena *arena, const struct pool_spec *pool, bool is_shared)
{
    return json_build(arena, "{s{ss ss ss}}", "capacity", "cpu",
                      arena_printf(arena, "%d", pool->vcpu), "gpu",
                      arena_printf(arena, "%d", is_shared ? 0 : pool->gpu.count), "memory",
                      arena_printf(arena, "%dGi", pool->memory_gib));
}

/* Gardener writes virtual capacity into live Nodes, where pods take it before there is a driver. */
static void add_slices(const struct pool_edit *edit, json_t *template, enum pool_form form)
{
    const struct pool_gpu *gpu = &edit->pool->gpu;
    json_object_set_new(
        json_ensure_object(template, form == POOL_FORM_FIRST ? "virtualCapacity" : "capacity"),
        gpu->resource, json_sprintf("%d", sharing_units_per_node(gpu)));
    if (form == POOL_FORM_FIRST)
        return;
    json_object_del(json_object_get(template, "virtualCapacity"), gpu->resource);
    worker_drop_if_empty(template, "virtualCapacity");
}

/* The autoscaler wakes an empty pool only if it knows what a node would bring. */
static void edit_node_template(const struct pool_edit *edit, enum pool_form form)
{
    struct arena *arena = edit->arena;
    const struct pool_spec *pool = edit->pool;
    bool is_shared = sharing_mode_of(&pool->gpu) != SHARING_NONE;
    bool is_wanted = is_shared || pool->gpu.node_template;
    if (!is_wanted && !json_bool_at(edit->before, "nodeTemplate", false))
        return;
    json_t *config = json_ensure_object(edit->worker, "providerConfig");
    json_t *fixed = empty_config(edit);
    json_object_update_missing(config, fixed);
    json_t *template = json_ensure_object(config, "nodeTemplate");
    if (is_wanted) {
        json_object_set_new(edit->after, "nodeTemplate", json_true());
        json_object_update_recursive(template, node_template_of(arena, pool, is_shared));
        if (is_shared)
            add_slices(edit, template, form);
        return;
    }
    json_object_del(template, "capacity");
    worker_drop_if_empty(config, "nodeTemplate");
    if (json_equal(config, fixed))
        json_object_del(edit->worker, "providerConfig");
}

/* What the provider's template asks of every pool. A value that someone else chose stays. */
static void add_fixed_config(const struct pool_edit *edit)
{
    json_t *fixed = json_at(shoot_template(edit->arena, edit->spec->provider), "workerConfig");
    if (!fixed)
        return;
    json_t *config = json_ensure_object(edit->worker, "providerConfig");
    json_object_update_missing(config, empty_config(edit));
    json_object_update_missing(config, fixed);
}

static json_t *sorted_copy(struct arena *arena, json_t *value)
{
    if (json_is_array(value)) {
        json_t *items = json_build(arena, "[]");
        for (size_t i = 0; i < json_array_size(value); i++)
            json_array_append(items, sorted_copy(arena, json_array_get(value, i)));
        return items;
    }
    if (!json_is_object(value))
        return value;
    json_t *members = json_build(arena, "{}");
    string_list keys = json_keys(arena, value);
    strings_sort(&keys);
    FOR_EACH(key, &keys)
        json_object_set(members, *key, sorted_copy(arena, json_object_get(value, *key)));
    return members;
}

/* Some providers hash the very bytes, and kubectl sorts the keys of whatever it edits. So a config
 * is sorted when it changes, and otherwise left as it is. Like the image, the form only moves
 * forward: taking an upgrade back would replace the nodes once more. */
static void edit_config(const struct pool_edit *edit)
{
    bool was_sorted = json_int_at(edit->before, "form", POOL_FORM_FIRST) == POOL_FORM_SORTED;
    enum pool_form form = was_sorted ? POOL_FORM_SORTED : edit->pool->form;
    json_t *found =
        arena_json(edit->arena, json_deep_copy(json_at(edit->worker, "providerConfig")));
    edit_gpus(edit);
    edit_node_template(edit, form);
    if (form == POOL_FORM_FIRST)
        return;
    json_object_set_new(edit->after, "form", json_integer(form));
    add_fixed_config(edit);
    json_t *config = json_at(edit->worker, "providerConfig");
    if (config && !(was_sorted && json_equal(config, found)))
        json_object_set(edit->worker, "providerConfig", sorted_copy(edit->arena, config));
}

/* Only ever forward, because Gardener's maintenance may have moved ahead. The exception is a change
 * of generation, which comes with another machine type or an upgrade. The record keeps the image
 * from before it, so that taking the change back keeps the nodes that still run. */
static void edit_image(const struct pool_edit *edit, bool changes_type)
{
    const struct stack_pin *pin = &edit->spec->stack;
    json_t *image = json_at(edit->worker, "machine.image");
    const char *present = text_or(json_string_at(image, "version"), "");
    const char *wanted = pool_os_version(edit->spec, edit->pool);
    const char *former = json_string_at(edit->before, "formerImage");
    bool needs_suffix = *version_suffix(wanted) != '\0';
    bool is_upgrade = !text_equal(json_string_at(edit->before, "stack"), pin->version);
    bool swaps = !text_equal(version_suffix(wanted), version_suffix(present)) &&
                 (changes_type || (needs_suffix && is_upgrade));
    if (swaps && former && version_is_newer(former, wanted) &&
        text_equal(version_suffix(former), version_suffix(wanted)))
        wanted = former;
    json_object_update(edit->after,
                       json_build(edit->arena, "{ss* ss*}", "formerImage", swaps ? present : former,
                                  "stack", needs_suffix ? pin->version : NULL));
    if (text_equal(json_string_at(image, "name"), pin->os_name) &&
        (swaps || version_is_newer(wanted, present)))
        json_object_set_new(image, "version", json_string(wanted));
}

void worker_edit_machine(const struct pool_edit *edit)
{
    json_t *machine = json_ensure_object(edit->worker, "machine");
    edit_image(edit, !text_equal(json_string_at(machine, "type"), edit->pool->machine_type));
    json_object_set_new(machine, "type", json_string(edit->pool->machine_type));
    edit_config(edit);
}
