#include "broker/gardener/workers.h"

#include <string.h>

#include "broker/gardener/undo.h"
#include "broker/gardener/worker_machine.h"
#include "broker/gardener/worker_reader.h"

/* The annotation that lists the broker's pools, parsed. NULL when it is missing or damaged. */
static json_t *read_record(struct arena *arena, const json_t *shoot)
{
    const char *text = json_string_value(
        json_object_get(json_at(shoot, "metadata.annotations"), ANNOTATION_POOLS));
    struct error ignored = {.arena = arena};
    json_t *record = NULL;
    if (!text || json_parse(arena, text, strlen(text), &record, &ignored) != ST_OK)
        return NULL;
    return json_is_object(record) ? record : NULL;
}

bool workers_has_as_ours(struct arena *arena, const json_t *shoot, const char *name,
                         const struct runtime_spec *spec)
{
    const json_t *record = read_record(arena, shoot);
    return record ? json_object_get(record, name) != NULL : spec_find_pool(spec, name) != NULL;
}

static void edit_map(const struct pool_edit *edit, const char *field, const pair_list *wanted)
{
    json_t *map = json_ensure_object(edit->worker, field);
    string_list keys = {0};
    FOR_EACH(pair, wanted) {
        json_object_set_new(map, pair->key, json_string(pair->value));
        strings_add(edit->arena, &keys, pair->key);
    }
    string_list former = json_strings_at(edit->arena, edit->before, field);
    FOR_EACH(key, &former) {
        if (!strings_contain(&keys, *key))
            json_object_del(map, *key);
    }
    worker_drop_if_empty(edit->worker, field);
    if (keys.count > 0)
        json_object_set_new(edit->after, field, json_from_strings(&keys));
}

static const char *taint_id(struct arena *arena, const char *key, const char *effect)
{
    return arena_printf(arena, "%s:%s", text_or(key, ""), text_or(effect, ""));
}

/* The position of a taint, or the size of the list. */
static size_t find_taint(struct arena *arena, const json_t *taints, const char *id)
{
    size_t index;
    json_t *taint;
    json_array_foreach(taints, index, taint) {
        const char *key = json_string_at(taint, "key");
        if (text_equal(taint_id(arena, key, json_string_at(taint, "effect")), id))
            break;
    }
    return index;
}

static void edit_taints(const struct pool_edit *edit)
{
    struct arena *arena = edit->arena;
    json_t *taints = json_ensure_array(edit->worker, "taints");
    taint_list wanted = pool_node_taints(arena, edit->pool);
    string_list ids = {0};
    FOR_EACH(taint, &wanted) {
        const char *id = taint_id(arena, taint->key, taint->effect);
        strings_add(arena, &ids, id);
        size_t index = find_taint(arena, taints, id);
        if (index == json_array_size(taints))
            json_array_append(
                taints, json_build(arena, "{ss ss}", "key", taint->key, "effect", taint->effect));
        json_t *entry = json_array_get(taints, index);
        if (text_is_empty(taint->value))
            json_object_del(entry, "value");
        else
            json_object_set_new(entry, "value", json_string(taint->value));
    }
    string_list former = json_strings_at(arena, edit->before, "taints");
    FOR_EACH(id, &former) {
        size_t index = find_taint(arena, taints, *id);
        if (!strings_contain(&ids, *id) && index < json_array_size(taints))
            json_array_remove(taints, index);
    }
    worker_drop_if_empty(edit->worker, "taints");
    if (ids.count > 0)
        json_object_set_new(edit->after, "taints", json_from_strings(&ids));
}

static void edit_gvisor(const struct pool_edit *edit)
{
    if (!edit->pool->gvisor && !json_bool_at(edit->before, "gvisor", false))
        return;
    json_t *runtimes = json_ensure_array(edit->worker, "cri.containerRuntimes");
    const json_t *present = json_find(runtimes, "type", "gvisor");
    if (edit->pool->gvisor) {
        json_object_set_new(edit->after, "gvisor", json_true());
        if (!present)
            json_array_append(runtimes, json_at(shoot_template(edit->arena, "options"), "gvisor"));
        return;
    }
    for (size_t index = json_array_size(runtimes); index-- > 0;) {
        if (text_equal(json_string_at(json_array_get(runtimes, index), "type"), "gvisor"))
            json_array_remove(runtimes, index);
    }
    worker_drop_if_empty(json_at(edit->worker, "cri"), "containerRuntimes");
}

/* Gardener lets a pool's zones only grow, so those that someone else appended have to stay. */
static enum status edit_zones(const struct pool_edit *edit, struct error *err)
{
    const string_list *wanted = &edit->pool->zones;
    json_t *zones = arena_json(edit->arena, json_from_strings(wanted));
    json_object_set(edit->after, "zones", zones);
    if (json_equal(json_at(edit->before, "zones"), zones))
        return ST_OK;

    string_list present = json_strings_at(edit->arena, edit->worker, "zones");
    for (size_t i = 0; i < present.count; i++) {
        if (i >= wanted->count || !text_equal(present.items[i], wanted->items[i]))
            return error_set_code(err, ST_UNPROCESSABLE, "ZonesImmutable",
                                  "The cluster still has a pool %s in %s, and Gardener cannot move "
                                  "it to %s. Give the new pool another name.",
                                  edit->pool->name, strings_enumerate(edit->arena, &present, "and"),
                                  strings_enumerate(edit->arena, wanted, "and"));
    }
    json_object_set_new(edit->worker, "zones", json_from_strings(wanted));
    return ST_OK;
}

/* Gardener's own Deployments would tolerate the taint of a pool that allows them. */
static void edit_system_components(const struct pool_edit *edit)
{
    bool is_guarded = pool_is_guarded(edit->pool);
    if (is_guarded)
        json_object_set_new(edit->after, "gpu", json_true());
    if (is_guarded || json_bool_at(edit->before, "gpu", false))
        json_object_set_new(json_ensure_object(edit->worker, "systemComponents"), "allow",
                            json_boolean(!is_guarded));
}

static enum status edit_worker(const struct pool_edit *edit, struct error *err)
{
    const struct pool_spec *pool = edit->pool;
    json_object_update(edit->worker, json_build(edit->arena, "{si si}", "minimum", pool->minimum,
                                                "maximum", pool->maximum));
    TRY(edit_zones(edit, err));

    worker_edit_machine(edit);
    edit_system_components(edit);
    pair_list labels = pool_node_labels(edit->arena, pool);
    edit_map(edit, "labels", &labels);
    edit_map(edit, "annotations", &pool->annotations);
    edit_taints(edit);
    edit_gvisor(edit);
    return ST_OK;
}

static json_t *new_worker(struct arena *arena, const struct runtime_spec *spec,
                          const struct pool_spec *pool)
{
    json_t *worker = shoot_template(arena, "worker");
    json_object_update_recursive(worker, json_build(arena, "{ss s{s{ss ss}}}", "name", pool->name,
                                                    "machine", "image", "name",
                                                    text_or(pool->os_name, spec->stack.os_name),
                                                    "version", pool_os_version(spec, pool)));
    const char *volume_type = pool->adopted ? pool->volume_type : spec->volume_type;
    if (!text_is_empty(volume_type))
        json_object_set_new(json_ensure_object(worker, "volume"), "type", json_string(volume_type));
    return worker;
}

static void remove_unwanted(struct arena *arena, json_t *workers, const json_t *record,
                            const struct runtime_spec *spec, json_t *undo)
{
    for (size_t index = json_array_size(workers); index-- > 0;) {
        const json_t *worker = json_array_get(workers, index);
        const char *name = text_or(json_string_at(worker, "name"), "");
        const json_t *entry = json_object_get(record, name);
        if (!entry || spec_find_pool(spec, name))
            continue;
        json_object_set(undo, name, undo_entry(arena, worker, entry, NULL, NULL));
        json_array_remove(workers, index);
    }
}

/* The spec lacks much of an adopted worker, such as its disks' encryption. So one that someone else
 * has removed comes back only for an update that makes it grow. */
static bool stays_away(const struct pool_edit *edit)
{
    const struct pool_spec *pool = edit->pool;
    const struct pool_spec *written = spec_find_pool(edit->written, pool->name);
    return !edit->worker && edit->before && pool->adopted &&
           !(written && (pool->minimum > written->minimum || pool->maximum > written->maximum));
}

static enum status apply_pool(struct pool_edit *edit, json_t *workers, json_t *undo,
                              struct error *err)
{
    const char *name = edit->pool->name;
    if (edit->worker && !edit->before)
        return error_set_code(err, ST_UNPROCESSABLE, "PoolNameTaken",
                              "The cluster already has a worker pool %s that someone else added. "
                              "Give your pool another name.",
                              name);
    if (stays_away(edit)) {
        json_object_update(edit->after, (json_t *)edit->before);
        return ST_OK;
    }
    if (!edit->worker) {
        edit->before = NULL;
        edit->is_restored = false;
        edit->worker = new_worker(edit->arena, edit->spec, edit->pool);
        json_array_append(workers, edit->worker);
        return edit_worker(edit, err);
    }
    const json_t *former = arena_json(edit->arena, json_deep_copy(edit->worker));
    TRY(edit_worker(edit, err));
    json_object_set(undo, name,
                    undo_entry(edit->arena, former, edit->before, edit->worker, edit->after));
    return ST_OK;
}

enum status workers_apply(struct arena *arena, json_t *shoot, const struct spec_write *write,
                          struct error *err)
{
    json_t *workers = json_ensure_array(shoot, "spec.provider.workers");
    json_t *before = read_record(arena, shoot);
    if (!before && json_array_size(workers) > 0)
        return error_set_code(err, ST_UNPROCESSABLE, "ShootRecordLost",
                              "The Shoot's annotation " ANNOTATION_POOLS " is missing or damaged, "
                              "so the broker cannot tell its pools from others. An operator must "
                              "restore it.");

    string_list restored = undo_restore(arena, shoot, before, write->sequence);
    json_t *after = json_build(arena, "{}");
    json_t *undo = json_build(arena, "{}");
    FOR_EACH(pool, &write->spec->pools) {
        struct pool_edit edit = {arena,
                                 write->spec,
                                 pool,
                                 json_find(workers, "name", pool->name),
                                 json_object_get(before, pool->name),
                                 json_build(arena, "{}"),
                                 write->written,
                                 strings_contain(&restored, pool->name)};
        TRY(apply_pool(&edit, workers, undo, err));
        json_object_set(after, pool->name, edit.after);
    }
    remove_unwanted(arena, workers, before, write->spec, undo);
    undo_note(arena, shoot, undo, write->sequence);

    if (!json_equal(read_record(arena, shoot), after))
        json_object_set_new(json_ensure_object(shoot, "metadata.annotations"), ANNOTATION_POOLS,
                            json_string(json_text(arena, after)));
    return ST_OK;
}

json_t *workers_as_ordered(struct arena *arena, const json_t *shoot,
                           const struct runtime_spec *spec)
{
    const json_t *record = read_record(arena, shoot);
    json_t *workers = json_build(arena, "[]");
    FOR_EACH(pool, &spec->pools) {
        struct pool_edit edit = {arena,
                                 spec,
                                 pool,
                                 worker_find(shoot, pool->name),
                                 json_object_get(record, pool->name),
                                 .after = json_build(arena, "{}")};
        if (edit.worker)
            json_array_append(workers, worker_as_ordered(&edit));
    }
    return workers;
}

const char *workers_record(struct arena *arena, const struct runtime_spec *spec)
{
    json_t *shoot = json_build(arena, "{}");
    if (workers_apply(arena, shoot, &(struct spec_write){.spec = spec},
                      &(struct error){.arena = arena}) != ST_OK)
        return "";
    return json_string_value(
        json_object_get(json_at(shoot, "metadata.annotations"), ANNOTATION_POOLS));
}

bool shoot_has_pools(const json_t *shoot, const struct runtime_spec *spec,
                     const struct runtime_spec *source)
{
    auto_arena *arena = arena_new();
    const json_t *record = read_record(arena, shoot);
    const json_t *workers = json_at(shoot, "spec.provider.workers");
    FOR_EACH(pool, &spec->pools) {
        const json_t *worker = json_find(workers, "name", pool->name);
        const struct pool_spec *earlier = spec_find_pool(source, pool->name);
        if (!worker && pool->adopted && json_object_get(record, pool->name))
            continue; /* see stays_away */
        bool keeps_type = earlier && text_equal(earlier->machine_type, pool->machine_type);
        if (!worker || !json_object_get(record, pool->name) ||
            (!keeps_type &&
             !text_equal(json_string_at(worker, "machine.type"), pool->machine_type)) ||
            json_int_at(worker, "minimum", 0) != pool->minimum ||
            json_int_at(worker, "maximum", 0) != pool->maximum)
            return false;
    }
    return json_object_size(record) == spec->pools.count;
}
