#include <string.h>

#include "broker/grants/rules/grant.h"
#include "broker/grants/rules/queue_terms.h"
#include "broker/order/syntax.h"

#define LARGEST_BUDGET 100000000

static const char *const on_limit_names[ON_LIMIT_COUNT] = {"warn", "freeze", "evict"};

/* The policies read these lists from annotations, joined by commas. */
static string_list read_names(struct arena *arena, const json_t *body, const char *field,
                              struct error *err)
{
    string_list given = json_strings_at(arena, body, field);
    string_list names = {0};
    for (size_t i = 0; i < given.count; i++) {
        const char *name = given.items[i];
        const char *path = arena_printf(arena, "%s[%zu]", field, i);
        if (text_is_empty(name) || strpbrk(name, ",\t\r\n") || text_starts_with(name, " ") ||
            text_ends_with(name, " "))
            problem_add(err, "InvalidValue", path,
                        "%s must be one name, without a comma or spaces around it, not \"%s\".",
                        path, name);
        strings_add_unique(arena, &names, name);
    }
    strings_sort(&names);
    return names;
}

static void read_limits(const json_t *body, struct grant_terms *terms, struct error *err)
{
    const char *end = json_string_at(body, "expiresAt");
    if (end && (!time_parse(end, &terms->expires_at) || terms->expires_at < SECOND))
        problem_add(err, "InvalidValue", "expiresAt",
                    "expiresAt must be a time to come, such as 2030-01-31T00:00:00Z, not \"%s\".",
                    end);
    terms->expires_at = time_floor(terms->expires_at, SECOND);

    const json_t *budget = json_at(body, "gpuHours");
    if (budget && !json_is_null(budget) &&
        (!decimal_from_json(budget, &terms->gpu_hours) || terms->gpu_hours <= 0 ||
         terms->gpu_hours > LARGEST_BUDGET * MICROS_PER_UNIT))
        problem_add(err, "InvalidValue", "gpuHours",
                    "gpuHours must be above 0 and at most %d, with at most six decimals. Leave it "
                    "out for no budget.",
                    LARGEST_BUDGET);

    for (enum on_limit action = 0; action < ON_LIMIT_COUNT; action++) {
        if (text_equal(json_string_at(body, "onLimit"), on_limit_names[action]))
            terms->on_limit = action;
    }
    int64_t grace = json_int_at(body, "graceSeconds", -1);
    terms->grace = grace < 0 ? GRACE_NOT_GIVEN : grace * SECOND;
}

enum status grant_terms_read(struct arena *arena, const json_t *body, struct grant_terms *terms,
                             struct error *err)
{
    *terms = (struct grant_terms){.users = read_names(arena, body, "users", err),
                                  .on_limit = ON_LIMIT_EVICT};
    terms->groups = read_names(arena, body, "groups", err);
    const json_t *resources = json_at(body, "resources");
    string_list names = json_keys(arena, resources);
    strings_sort(&names);
    FOR_EACH(name, &names)
        *LIST_PUSH(arena, &terms->resources) = (struct resource_count){
            *name, (int64_t)json_number_value(json_object_get(resources, *name))};
    read_limits(body, terms, err);
    queue_terms_read(arena, body, terms, err);
    return error_from_problems(err);
}

enum status grant_terms_parse(struct arena *arena, const char *stored, struct grant_terms *terms,
                              struct error *err)
{
    json_t *body = NULL;
    if (json_parse(arena, stored, strlen(stored), &body, err) != ST_OK ||
        grant_terms_read(arena, body, terms, err) != ST_OK)
        return error_set(err, ST_INTERNAL, "a stored grant is damaged: %s", err->description);
    return ST_OK;
}

json_t *grant_terms_to_json(struct arena *arena, const struct grant_terms *terms)
{
    json_t *resources = json_build(arena, "{}");
    FOR_EACH(resource, &terms->resources)
        json_object_set_new(resources, resource->name, json_integer(resource->count));
    return json_build(arena, "{sO so so so ss? ss so* sO}", "resources", resources, "users",
                      json_from_strings(&terms->users), "groups", json_from_strings(&terms->groups),
                      "expiresAt", json_from_time(terms->expires_at), "gpuHours",
                      terms->gpu_hours ? decimal_format(arena, terms->gpu_hours) : NULL, "onLimit",
                      on_limit_names[terms->on_limit], "graceSeconds",
                      terms->grace < 0 ? NULL : json_integer(terms->grace / SECOND), "queue",
                      queue_terms_to_json(arena, &terms->queue));
}

const char *grant_terms_text(struct arena *arena, const struct grant_terms *terms)
{
    string_list counts = {0};
    FOR_EACH(resource, &terms->resources)
        strings_add(arena, &counts,
                    arena_printf(arena, "%lld %s", (long long)resource->count, resource->name));
    string_list holders = {0};
    FOR_EACH(user, &terms->users)
        strings_add(arena, &holders, *user);
    FOR_EACH(group, &terms->groups)
        strings_add(arena, &holders, arena_printf(arena, "the group %s", *group));

    struct builder text = {.arena = arena};
    builder_printf(&text, "%s for %s", strings_enumerate(arena, &counts, "and"),
                   holders.count ? strings_enumerate(arena, &holders, "and") : "all its members");
    if (terms->gpu_hours)
        builder_printf(&text, ", with a budget of %s GPU-hours",
                       decimal_format(arena, terms->gpu_hours));
    if (terms->expires_at)
        builder_printf(&text, ", until %s", time_format(arena, terms->expires_at));
    if (terms->gpu_hours || terms->expires_at)
        builder_printf(
            &text, " (onLimit: %s%s)", on_limit_names[terms->on_limit],
            terms->on_limit == ON_LIMIT_EVICT
                ? arena_printf(arena, ", after %lld seconds", (long long)(terms->grace / SECOND))
                : "");
    builder_add(&text, queue_terms_text(arena, terms));
    return builder_text(&text);
}

void grant_add_offered(struct arena *arena, const struct runtime_spec *spec, string_list *offered)
{
    FOR_EACH(pool, &spec->pools) {
        if (pool->gpu.count > 0)
            strings_add_unique(arena, offered, pool->gpu.resource);
    }
}

const char *grant_excess(struct arena *arena, const struct grant_terms *terms,
                         const struct runtime_spec *spec)
{
    string_list parts = {0};
    FOR_EACH(resource, &terms->resources) {
        long long most = 0;
        FOR_EACH(pool, &spec->pools) {
            if (pool->gpu.count > 0 && text_equal(pool->gpu.resource, resource->name))
                most += (long long)pool->maximum * pool->gpu.count * pool->gpu.slices;
        }
        if (most < resource->count)
            strings_add(arena, &parts,
                        arena_printf(arena, "%lld of its %lld %s", most, (long long)resource->count,
                                     resource->name));
    }
    if (parts.count == 0 || !spec_has_gpus(spec))
        return NULL;
    return arena_printf(arena,
                        "The instance's pools can offer at most %s, so further pods would wait. "
                        "Raise a pool's autoScalerMax, or lower the grant.",
                        strings_enumerate(arena, &parts, "and"));
}

static void check_resource(const char *name, const string_list *offered, struct error *err)
{
    const char *path = arena_printf(err->arena, "resources[\"%s\"]", name);
    bool is_gpu = text_equal(name, GPU_RESOURCE) || text_equal(name, GPU_RESOURCE ".shared") ||
                  (text_starts_with(name, "nvidia.com/mig-") && syntax_is_qualified_name(name));
    if (offered->count > 0 && !strings_contain(offered, name))
        problem_add(
            err, "UnknownResource", path,
            "resources names %s, which no pool of this instance offers. Its pools offer %s.", name,
            strings_enumerate(err->arena, offered, "and"));
    else if (!is_gpu)
        problem_add(err, "UnknownResource", path,
                    "resources names %s, which is no GPU resource. Use " GPU_RESOURCE
                    ", " GPU_RESOURCE ".shared or nvidia.com/mig-PROFILE.",
                    name);
}

enum status grant_terms_check(const struct grant_terms *terms, const struct grant_terms *before,
                              const string_list *offered, millis now, struct error *err)
{
    FOR_EACH(resource, &terms->resources) {
        if (!before || !grant_count_of(before, resource->name))
            check_resource(resource->name, offered, err);
    }
    if (terms->expires_at && terms->expires_at <= now &&
        (!before || before->expires_at != terms->expires_at))
        problem_add(err, "InvalidValue", "expiresAt",
                    "expiresAt, %s, has passed. To end a grant now, revoke it.",
                    time_format(err->arena, terms->expires_at));
    return error_from_problems(err);
}

int64_t grant_count_of(const struct grant_terms *terms, const char *name)
{
    FOR_EACH(resource, &terms->resources) {
        if (text_equal(resource->name, name))
            return resource->count;
    }
    return 0;
}
