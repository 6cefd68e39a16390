#include "broker/gardener/drift.h"

#include "broker/gardener/worker_reader.h"
#include "broker/gardener/workers.h"

/* Gardener replaces a worker's nodes when one of these changes. */
static const struct {
    const char *path;
    const char *title;
} hashed[] = {
    {"machine.type", "machine type"},
    {"volume.size", "volume size"},
    {"machine.image.version", "OS version"},
    {"providerConfig", "providerConfig"},
};

static json_t *find_taint(const json_t *worker, const struct taint *wanted)
{
    const json_t *taints = json_at(worker, "taints");
    for (size_t i = 0; i < json_array_size(taints); i++) {
        json_t *taint = json_array_get(taints, i);
        if (text_equal(json_string_at(taint, "key"), wanted->key) &&
            text_equal(json_string_at(taint, "effect"), wanted->effect))
            return taint;
    }
    return NULL;
}

static bool has_taint(const json_t *worker, const struct taint *wanted)
{
    const json_t *taint = find_taint(worker, wanted);
    return taint && text_equal(text_or(json_string_at(taint, "value"), ""), wanted->value);
}

struct pool_comparison {
    struct arena *arena;
    const struct pool_spec *pool;
    string_list *differences;
};

static void compare_field(const struct pool_comparison *comparison, const char *what,
                          const char *found, const char *ordered)
{
    if (!text_equal(found, ordered))
        strings_add(comparison->arena, comparison->differences,
                    arena_printf(comparison->arena, "the %s of pool %s is %s, not %s", what,
                                 comparison->pool->name, text_or(found, "missing"), ordered));
}

static void compare_numbers(const struct pool_comparison *comparison, const char *what, int found,
                            int ordered)
{
    compare_field(comparison, what, arena_printf(comparison->arena, "%d", found),
                  arena_printf(comparison->arena, "%d", ordered));
}

static void compare_marks(const struct pool_comparison *comparison, const json_t *worker)
{
    struct arena *arena = comparison->arena;
    const struct pool_spec *pool = comparison->pool;
    pair_list labels = pool_node_labels(arena, pool);
    FOR_EACH(label, &labels)
        compare_field(comparison, arena_printf(arena, "label %s", label->key),
                      json_string_value(json_object_get(json_at(worker, "labels"), label->key)),
                      label->value);
    taint_list taints = pool_node_taints(arena, pool);
    FOR_EACH(taint, &taints) {
        if (!has_taint(worker, taint))
            strings_add(arena, comparison->differences,
                        arena_printf(arena, "pool %s lacks its taint %s", pool->name, taint->key));
    }
}

/* With what the broker would write, so that whatever it leaves to others does not count. */
static void compare_hashed(const struct pool_comparison *comparison, const json_t *worker,
                           const json_t *as_ordered)
{
    for (size_t i = 0; i < COUNT_OF(hashed); i++) {
        const json_t *found = json_at(worker, hashed[i].path);
        const json_t *ordered = json_at(as_ordered, hashed[i].path);
        if (found == ordered || json_equal(found, ordered))
            continue;
        if (json_is_string(ordered))
            compare_field(comparison, hashed[i].title, json_string_value(found),
                          json_string_value(ordered));
        else
            compare_field(comparison, hashed[i].title, "changed", "as ordered");
    }
}

struct drift drift_describe(struct arena *arena, const json_t *shoot,
                            const struct runtime_spec *spec)
{
    const json_t *as_ordered = workers_as_ordered(arena, shoot, spec);
    struct drift drift = {0};
    FOR_EACH(pool, &spec->pools) {
        const json_t *worker = worker_find(shoot, pool->name);
        if (!worker) {
            strings_add(arena, pool->adopted ? &drift.lasting : &drift.passing,
                        arena_printf(arena, "pool %s is missing", pool->name));
            continue;
        }
        struct pool_spec found = worker_read(arena, NULL, worker);
        struct pool_comparison comparison = {arena, pool, &drift.lasting};
        compare_hashed(&comparison, worker, json_find(as_ordered, "name", pool->name));
        compare_field(&comparison, "list of zones", strings_join(arena, &found.zones, " "),
                      strings_join(arena, &pool->zones, " "));
        comparison.differences = &drift.passing;
        compare_numbers(&comparison, "minimum", found.minimum, pool->minimum);
        compare_numbers(&comparison, "maximum", found.maximum, pool->maximum);
        compare_marks(&comparison, worker);
    }
    return drift;
}

struct runtime_spec *drift_observe(struct arena *arena, const struct provider *provider,
                                   const json_t *shoot, const struct runtime_spec *spec)
{
    struct runtime_spec *observed = ARENA_NEW(arena, struct runtime_spec);
    *observed = *spec;
    observed->pools = (__typeof__(observed->pools)){0};
    FOR_EACH(pool, &spec->pools) {
        const json_t *worker = worker_find(shoot, pool->name);
        struct pool_spec found = worker ? worker_read(arena, provider, worker) : *pool;
        if (text_equal(found.machine_type, pool->machine_type)) {
            found.vcpu = pool->vcpu;
            found.memory_gib = pool->memory_gib;
            found.gpu = pool->gpu;
            found.quota = pool->quota;
        }
        found.surge = pool->surge;
        found.max_surge = pool->max_surge;
        found.unguarded = pool->unguarded;
        found.own_driver = pool->own_driver;
        *LIST_PUSH(arena, &observed->pools) = found;
    }
    return observed;
}

void drift_restore_gpu_marks(struct arena *arena, json_t *shoot, const struct runtime_spec *spec,
                             string_list *restored)
{
    FOR_EACH(pool, &spec->pools) {
        json_t *worker = worker_find(shoot, pool->name);
        if (!pool_is_guarded(pool) ||
            !text_equal(json_string_at(worker, "machine.type"), pool->machine_type))
            continue;
        /* The policies keep a tolerant pod off the nodes that have it. */
        if (!json_object_get(json_at(worker, "labels"), LABEL_GPU_MODEL)) {
            json_object_set_new(json_ensure_object(worker, "labels"), LABEL_GPU_MODEL,
                                json_string(pool->gpu.model));
            strings_add_unique(arena, restored, pool->name);
        }
        taint_list taints = pool_node_taints(arena, pool);
        FOR_EACH(taint, &taints) {
            if (!text_equal(taint->key, pool->gpu.resource) || has_taint(worker, taint))
                continue;
            if (!find_taint(worker, taint))
                json_array_append(
                    json_ensure_array(worker, "taints"),
                    json_build(arena, "{ss ss}", "key", taint->key, "effect", taint->effect));
            json_object_set_new(find_taint(worker, taint), "value", json_string(taint->value));
            strings_add_unique(arena, restored, pool->name);
        }
    }
}
