#include "broker/grants/rules/queue_terms.h"

static int64_t count_in(const json_t *counts, const char *resource)
{
    return (int64_t)json_number_value(json_object_get(counts, resource));
}

int64_t queue_interactive(const struct queue_terms *queue, const char *resource)
{
    return count_in(queue->interactive, resource);
}

int64_t queue_borrow(const struct queue_terms *queue, const char *resource)
{
    return count_in(queue->borrow, resource);
}

/* Sorted and without zeros, so that equal terms give equal text. */
static const json_t *read_counts(struct arena *arena, const json_t *queue, const char *field,
                                 const struct grant_terms *terms, struct error *err)
{
    const json_t *given = json_at(queue, field);
    json_t *counts = json_build(arena, "{}");
    string_list names = json_keys(arena, given);
    strings_sort(&names);
    FOR_EACH(name, &names) {
        if (!grant_count_of(terms, *name))
            problem_add(
                err, "UnknownResource", arena_printf(arena, "queue.%s[\"%s\"]", field, *name),
                "queue.%s names %s, which is not among the grant's resources.", field, *name);
        else if (count_in(given, *name) > 0)
            json_object_set_new(counts, *name, json_integer(count_in(given, *name)));
    }
    return counts;
}

void queue_terms_read(struct arena *arena, const json_t *body, struct grant_terms *terms,
                      struct error *err)
{
    const json_t *given = json_at(body, "queue");
    struct queue_terms *queue = &terms->queue;
    queue->wanted = json_is_true(given) || json_is_object(given);
    queue->interactive = read_counts(arena, given, "interactive", terms, err);
    queue->borrow = read_counts(arena, given, "borrow", terms, err);
    string_list pools = json_strings_at(arena, given, "pools");
    FOR_EACH(pool, &pools)
        strings_add_unique(arena, &queue->pools, *pool);
    strings_sort(&queue->pools);
    FOR_EACH(resource, &terms->resources) {
        if (queue_interactive(queue, resource->name) > resource->count)
            problem_add(err, "InvalidValue",
                        arena_printf(arena, "queue.interactive[\"%s\"]", resource->name),
                        "queue.interactive keeps more %s free than the %lld that the grant gives.",
                        resource->name, (long long)resource->count);
    }
}

json_t *queue_terms_to_json(struct arena *arena, const struct queue_terms *queue)
{
    if (!queue->wanted)
        return json_null();
    return json_build(arena, "{sO sO so}", "interactive", queue->interactive, "borrow",
                      queue->borrow, "pools", json_from_strings(&queue->pools));
}

static void add_counts(struct builder *text, const char *verb, const json_t *counts,
                       const char *rest)
{
    string_list parts = json_keys(text->arena, counts);
    FOR_EACH(part, &parts)
        *part = arena_printf(text->arena, "%lld %s", (long long)count_in(counts, *part), *part);
    if (parts.count > 0)
        builder_printf(text, "; %s %s %s", verb, strings_enumerate(text->arena, &parts, "and"),
                       rest);
}

const char *queue_terms_text(struct arena *arena, const struct grant_terms *terms)
{
    const struct queue_terms *queue = &terms->queue;
    if (!queue->wanted)
        return "";
    struct builder text = {.arena = arena};
    builder_add(&text, ", with a batch queue");
    if (queue->pools.count > 0)
        builder_printf(&text, " on %s", strings_enumerate(arena, &queue->pools, "and"));
    add_counts(&text, "it leaves", queue->interactive, "free");
    add_counts(&text, "it may borrow", queue->borrow, "more");
    return builder_text(&text);
}

void queue_terms_check_pools(const struct grant_terms *terms, const struct grant_terms *before,
                             const spec_list *specs, struct error *err)
{
    FOR_EACH(name, &terms->queue.pools) {
        bool is_known = before && strings_contain(&before->queue.pools, *name);
        FOR_EACH(spec, specs) {
            const struct pool_spec *pool = spec_find_pool(*spec, *name);
            is_known = is_known || (pool && grant_count_of(terms, pool->gpu.resource));
        }
        if (!is_known)
            problem_add(err, "UnknownPool", "queue.pools",
                        "queue.pools names %s, which is no pool of this instance that offers one "
                        "of the grant's resources.",
                        *name);
    }
}
