/* The rules on a pool's labels, annotations and taints. */
#include <fnmatch.h>
#include <string.h>

#include "broker/order/check.h"
#include "broker/order/pools/sharing.h"
#include "broker/order/syntax.h"

#define MAX_ANNOTATION_BYTES ((size_t)256 * 1024)
#define NAME_RULE                                                                                  \
    "at most 63 letters, digits, '-', '_' and '.', starting and ending with a letter or digit"

enum mark {
    LABEL = 1,
    ANNOTATION = 2,
    TAINT = 4
};

/* Keys that something else puts on the nodes. The user's value would be overwritten, or would
 * mislead the scheduler, the GPU stack or the meter. Gardener passes every other key on. */
static const struct reserved_keys {
    unsigned marks;
    const char *owner;
    const char *patterns; /* for fnmatch, joined by spaces */
} reserved_keys[] = {
    {LABEL | ANNOTATION | TAINT, "the broker", "gpu-broker.io/* *.gpu-broker.io/*"},
    {LABEL, "the broker", LABEL_ACCELERATOR},
    {LABEL, "the GPU stack",
     "nvidia.com/gpu[.-]* nvidia.com/mig[.-]* nvidia.com/cuda.* nvidia.com/gfd.* nvidia.com/mps.* "
     "nvidia.com/vgpu.* nvidia.com/device-plugin.* feature.node.kubernetes.io/*"},
    {LABEL, "Gardener",
     "worker.gardener.cloud/* *.worker.gardener.cloud/* worker.garden.sapcloud.io/group "
     "networking.gardener.cloud/node-local-dns-enabled node.gardener.cloud/machine-name "
     "node.kubernetes.io/role"},
    {TAINT, "Gardener", "node.gardener.cloud/critical-components-not-ready"},
    {LABEL, "Kubernetes",
     "kubernetes.io/hostname kubernetes.io/os kubernetes.io/arch beta.kubernetes.io/os "
     "beta.kubernetes.io/arch beta.kubernetes.io/instance-type node.kubernetes.io/instance-type "
     "topology.kubernetes.io/zone topology.kubernetes.io/region "
     "failure-domain.beta.kubernetes.io/*"},
    {TAINT, "Kubernetes",
     "node.kubernetes.io/not-ready node.kubernetes.io/unreachable node.kubernetes.io/unschedulable "
     "node.kubernetes.io/*-pressure node.kubernetes.io/network-unavailable "
     "node.kubernetes.io/out-of-service node.cloudprovider.kubernetes.io/*"},
};

/* One label, annotation or taint under judgement. */
struct subject {
    const struct check *check;
    const struct pool_spec *pool;
    enum mark mark;
    const char *key;
    const char *path;
};

static const char *mark_name(enum mark mark)
{
    return mark == LABEL ? "label" : mark == TAINT ? "taint" : "annotation";
}

static void refuse(const struct subject *subject, const char *code, const char *why)
{
    problem_add(subject->check->found, code, subject->path, "In pool %s, the %s \"%s\" %s.",
                subject->pool->name, mark_name(subject->mark), subject->key, why);
}

static const char *owner_of(const char *key, enum mark mark)
{
    auto_arena *scratch = arena_new();
    for (size_t i = 0; i < COUNT_OF(reserved_keys); i++) {
        if (!(reserved_keys[i].marks & mark))
            continue;
        string_list patterns = strings_split(scratch, reserved_keys[i].patterns, ' ');
        FOR_EACH(pattern, &patterns) {
            if (fnmatch(*pattern, key, 0) == 0)
                return reserved_keys[i].owner;
        }
    }
    return NULL;
}

static void check_key(const struct subject *subject)
{
    struct arena *arena = subject->check->arena;
    /* Kubernetes ignores letter case in an annotation's key. */
    const char *key = subject->mark == ANNOTATION ? text_lower(arena, subject->key) : subject->key;
    if (!syntax_is_qualified_name(key)) {
        refuse(subject, "InvalidKey",
               "has an invalid key. Use " NAME_RULE
               ", with an optional lower-case prefix such as example.com/");
        return;
    }
    const char *owner = owner_of(key, subject->mark);
    if (owner)
        refuse(subject, "ReservedKey",
               arena_printf(arena, "is set by %s. Remove it, or use a key of your own", owner));
}

static void check_value(const struct subject *subject, const char *value)
{
    if (!syntax_is_label_value(value))
        refuse(subject, "InvalidValue",
               arena_printf(subject->check->arena, "has the invalid value \"%s\". Use " NAME_RULE,
                            value));
}

static bool has_pair(const pair_list *pairs, const struct pair *wanted)
{
    FOR_EACH(pair, pairs) {
        if (text_equal(pair->key, wanted->key) && text_equal(pair->value, wanted->value))
            return true;
    }
    return false;
}

static bool has_taint(const taint_list *taints, const struct taint *wanted)
{
    FOR_EACH(taint, taints) {
        if (text_equal(taint->key, wanted->key) && text_equal(taint->value, wanted->value) &&
            text_equal(taint->effect, wanted->effect))
            return true;
    }
    return false;
}

/* `found` are those of an adopted pool, which stay unless they are named, and are not judged. */
static pair_list resolve_map(const struct check *check, const json_t *parameters,
                             const struct pool_spec *pool, enum mark mark, const pair_list *found)
{
    const char *field = mark == LABEL ? "labels" : "annotations";
    const char *path = check_path(check, pool->path, field);
    if (!json_object_get(parameters, field))
        return *found;
    pair_list pairs = pairs_from_json(check->arena, json_object_get(parameters, field));
    size_t bytes = 0;
    FOR_EACH(pair, &pairs) {
        bytes += strlen(pair->key) + strlen(pair->value);
        if (has_pair(found, pair))
            continue;
        struct subject subject = {check, pool, mark, pair->key, check_path(check, path, pair->key)};
        check_key(&subject);
        if (mark == LABEL)
            check_value(&subject, pair->value);
    }
    if (mark == ANNOTATION && bytes > MAX_ANNOTATION_BYTES)
        problem_add(check->found, "InvalidValue", path,
                    "In pool %s, the annotations take %zu bytes. Shorten them to %zu.", pool->name,
                    bytes, MAX_ANNOTATION_BYTES);
    return pairs;
}

static bool repeats_earlier(const taint_list *taints, const struct taint *taint)
{
    for (const struct taint *earlier = taints->items; earlier < taint; earlier++) {
        if (text_equal(earlier->key, taint->key) && text_equal(earlier->effect, taint->effect))
            return true;
    }
    return false;
}

static bool is_our_taint(const struct pool_spec *pool, const struct taint *taint)
{
    return pool_is_guarded(pool) && text_equal(taint->key, pool->gpu.resource) &&
           text_equal(taint->value, GPU_TAINT_VALUE) && text_equal(taint->effect, GPU_TAINT_EFFECT);
}

static bool is_gpu_resource(const char *key)
{
    return text_equal(key, GPU_RESOURCE) || text_equal(key, TIME_SLICE_RESOURCE) ||
           text_starts_with(key, MIG_RESOURCE_PREFIX);
}

static void resolve_taints(const struct check *check, const json_t *parameters,
                           struct pool_spec *pool)
{
    struct arena *arena = check->arena;
    taint_list sent = taints_from_json(arena, json_object_get(parameters, "taints"));
    const taint_list found = pool->taints;
    pool->taints = (taint_list){0};
    FOR_EACH(taint, &sent) {
        if (has_taint(&found, taint) && !repeats_earlier(&sent, taint)) {
            *LIST_PUSH(arena, &pool->taints) = *taint;
            continue;
        }
        const char *path = arena_printf(arena, "%s.taints[%td]", pool->path, taint - sent.items);
        if (!check_is_sound(check, path, NULL) || is_our_taint(pool, taint))
            continue;
        struct subject subject = {check, pool, TAINT, taint->key, path};
        check_key(&subject);
        check_value(&subject, taint->value);
        if (pool_is_guarded(pool) && is_gpu_resource(taint->key))
            refuse(&subject, "ReservedKey",
                   arena_printf(arena,
                                "clashes with %s=" GPU_TAINT_VALUE ":" GPU_TAINT_EFFECT
                                ", which every GPU pool gets. Remove it, or use a key of your own",
                                pool->gpu.resource));
        else if (repeats_earlier(&sent, taint))
            refuse(&subject, "DuplicateTaint",
                   arena_printf(arena, "appears twice with the effect %s. Remove one of them",
                                taint->effect));
        *LIST_PUSH(arena, &pool->taints) = *taint;
    }
}

void node_marks_resolve(const struct check *check, const json_t *parameters, struct pool_spec *pool)
{
    pool->labels = resolve_map(check, parameters, pool, LABEL, &pool->labels);
    pool->annotations = resolve_map(check, parameters, pool, ANNOTATION, &pool->annotations);
    if (json_object_get(parameters, "taints") &&
        !check_is_refused(check, check_path(check, pool->path, "taints")))
        resolve_taints(check, parameters, pool);
}

pair_list pool_node_labels(struct arena *arena, const struct pool_spec *pool)
{
    pair_list labels = {0};
    bool gets_ours = pool_is_guarded(pool) || pool_is_on_stack(pool);
    bool has_accelerator = false; /* an adopted pool's own serves, and its pods may select by it */
    FOR_EACH(label, &pool->labels) {
        has_accelerator |= text_equal(label->key, LABEL_ACCELERATOR);
        if (!gets_ours || !text_equal(label->key, LABEL_GPU_MODEL))
            *LIST_PUSH(arena, &labels) = *label;
    }
    if (gets_ours) {
        *LIST_PUSH(arena, &labels) = (struct pair){LABEL_GPU_MODEL, pool->gpu.model};
        /* With this label the autoscaler waits for whole GPUs to appear on a new node. */
        if (text_equal(pool->gpu.resource, GPU_RESOURCE) && !has_accelerator)
            *LIST_PUSH(arena, &labels) = (struct pair){LABEL_ACCELERATOR, pool->gpu.accelerator};
        sharing_add_labels(arena, &pool->gpu, &labels);
    }
    pairs_sort(&labels);
    return labels;
}

taint_list pool_node_taints(struct arena *arena, const struct pool_spec *pool)
{
    taint_list taints = {0};
    /* Key and effect must be unique. An adopted pool's own serves, and its pods tolerate that. */
    bool has_own = false;
    FOR_EACH(taint, &pool->taints)
        has_own |= text_equal(taint->key, pool->gpu.resource) &&
                   text_equal(taint->effect, GPU_TAINT_EFFECT);
    if (pool_is_guarded(pool) && !has_own)
        *LIST_PUSH(arena, &taints) =
            (struct taint){pool->gpu.resource, GPU_TAINT_VALUE, GPU_TAINT_EFFECT};
    FOR_EACH(taint, &pool->taints)
        *LIST_PUSH(arena, &taints) = *taint;
    return taints;
}
