#include "broker/gardener/worker_machine.h"

#include <string.h>

#include "broker/order/pools/sharing.h"
#include "common/text/quantity.h"

void worker_drop_if_empty(json_t *worker, const char *field)
{
    const json_t *value = json_object_get(worker, field);
    if (json_object_size(value) == 0 && json_array_size(value) == 0)
        json_object_del(worker, field);
}

void worker_take(struct arena *arena, json_t *worker, const json_t *from, const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *parent = dot ? arena_strndup(arena, path, (size_t)(dot - path)) : NULL;
    const char *field = dot ? dot + 1 : path;
    json_t *value = json_at(from, path);
    if (value)
        json_object_set(parent ? json_ensure_object(worker, parent) : worker, field, value);
    else
        json_object_del(parent ? json_at(worker, parent) : worker, field);
}

bool worker_changes_generation(const json_t *before, const json_t *after)
{
    return !text_equal(version_suffix(text_or(json_string_at(before, "machine.image.version"), "")),
                       version_suffix(text_or(json_string_at(after, "machine.image.version"), "")));
}

static json_t *empty_config(const struct pool_edit *edit)
{
    return json_build(edit->arena, "{ss ss}", "apiVersion",
                      arena_printf(edit->arena, "%s.provider.extensions.gardener.cloud/v1alpha1",
                                   edit->spec->provider),
                      "kind", "WorkerConfig");
}

static void attach_gpus(const struct pool_edit *edit)
{
    const struct pool_gpu *gpu = &edit->pool->gpu;
    if (gpu->count == 0 && !edit->pool->adopted && !json_at(edit->before, "gpu"))
        return;
    json_t *fixed = json_at(shoot_template(edit->arena, edit->spec->provider), "gpuWorkerConfig");
    if (!fixed)
        return;
    json_t *config = json_ensure_object(edit->worker, "providerConfig");
    json_object_update_missing(config, fixed);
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
    bool has_one = pool->adopted ? json_at(edit->worker, "providerConfig.nodeTemplate") != NULL
                                 : json_bool_at(edit->before, "nodeTemplate", false);
    if (!is_wanted && !has_one)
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
    attach_gpus(edit);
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
 * of generation, which comes with another machine type or an upgrade. */
static void edit_image(const struct pool_edit *edit, bool changes_type)
{
    json_t *image = json_at(edit->worker, "machine.image");
    const char *present = text_or(json_string_at(image, "version"), "");
    const char *wanted = pool_os_version(edit->spec, edit->pool);
    bool swaps = !text_equal(version_suffix(wanted), version_suffix(present)) &&
                 (changes_type || *version_suffix(wanted));
    if (text_equal(json_string_at(image, "name"), edit->spec->stack.os_name) &&
        (swaps || version_is_newer(wanted, present)))
        json_object_set_new(image, "version", json_string(wanted));
}

static void set_count_or_percent(json_t *object, const char *field, const char *text)
{
    int64_t count = 0;
    if (text_to_int(text, &count))
        json_object_set_new(object, field, json_integer(count));
    else if (*text)
        json_object_set_new(object, field, json_string(text));
}

static json_t *surge_of(struct arena *arena, const struct pool_spec *pool)
{
    if (!pool->max_surge)
        return json_build(arena, "{si si}", "maxSurge", pool_surge_nodes(pool), "maxUnavailable",
                          pool->surge ? 0 : (int)pool->zones.count);
    json_t *surge = json_build(arena, "{}");
    set_count_or_percent(surge, "maxSurge", pool->max_surge);
    set_count_or_percent(surge, "maxUnavailable", text_or(pool->max_unavailable, ""));
    return surge;
}

json_t *worker_as_ordered(const struct pool_edit *edit)
{
    struct arena *arena = edit->arena;
    const struct pool_spec *pool = edit->pool;
    struct pool_edit copy = *edit;
    json_t *worker = copy.worker = arena_json(arena, json_deep_copy(edit->worker));
    json_object_update(worker, surge_of(arena, pool));
    int disk = pool_disk_gib(pool);
    if (disk > 0 && disk != quantity_gib(json_string_at(worker, "volume.size")))
        json_object_set_new(json_ensure_object(worker, "volume"), "size",
                            json_sprintf("%dGi", disk));
    bool changes_type = !text_equal(json_string_at(worker, "machine.type"), pool->machine_type);
    edit_image(&copy, changes_type);
    json_object_set_new(json_ensure_object(worker, "machine"), "type",
                        json_string(pool->machine_type));
    if (changes_type && pool->adopted && edit->before) /* every type in a catalog has this one */
        worker_take(arena, worker, shoot_template(arena, "worker"), "machine.architecture");
    if (changes_type || !pool->adopted)
        edit_config(&copy);
    return worker;
}

/* For the record. An upgrade also brings a pool back to the generation that it needs. */
static json_t *order_of(struct arena *arena, const struct runtime_spec *spec,
                        const struct pool_spec *pool)
{
    const char *image = pool_os_version(spec, pool);
    if (*version_suffix(image) && !pool->adopted)
        image = arena_printf(arena, "%s %s", image, text_or(spec->stack.version, ""));
    return json_build(arena, "{ss si ss sO}", "type", pool->machine_type, "disk",
                      pool_disk_gib(pool), "image", image, "surge", surge_of(arena, pool));
}

static bool is_asked(const struct pool_edit *edit, const char *field)
{
    const json_t *wanted = json_object_get(json_at(edit->after, "ordered"), field);
    const json_t *recorded = json_object_get(json_at(edit->before, "ordered"), field);
    if (edit->is_restored) /* only an image that has expired meanwhile cannot come back */
        return text_equal(field, "image") && recorded && !json_equal(recorded, wanted);
    if (!edit->before)
        return true;
    /* It comes first: after a restore of the database, the record may be of a later update. */
    const struct pool_spec *written = spec_find_pool(edit->written, edit->pool->name);
    if (!written)
        return !json_equal(recorded, wanted);
    return !json_equal(json_object_get(order_of(edit->arena, edit->written, written), field),
                       wanted);
}

void worker_edit_machine(const struct pool_edit *edit)
{
    struct arena *arena = edit->arena;
    json_t *worker = edit->worker;
    const json_t *ordered = worker_as_ordered(edit);
    json_object_set(edit->after, "ordered", order_of(arena, edit->spec, edit->pool));
    bool changes_type =
        is_asked(edit, "type") &&
        !text_equal(json_string_at(worker, "machine.type"), edit->pool->machine_type);
    bool changes_form = json_int_at(edit->before, "form", POOL_FORM_FIRST) !=
                        json_int_at(edit->after, "form", POOL_FORM_FIRST);
    const struct {
        const char *path;
        bool changes;
    } fields[] = {
        {"maxSurge", is_asked(edit, "surge")},
        {"maxUnavailable", is_asked(edit, "surge")},
        {"volume.size", is_asked(edit, "disk")},
        {"machine.type", changes_type},
        {"machine.architecture", changes_type},
        {"machine.image.version",
         is_asked(edit, "image") || (changes_type && worker_changes_generation(worker, ordered))},
        {"providerConfig", changes_type || changes_form},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].changes)
            worker_take(arena, worker, ordered, fields[i].path);
    }
}
