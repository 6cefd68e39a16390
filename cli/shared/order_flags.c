#include "cli/shared/order_flags.h"

#include <string.h>

#include "common/formats/yaml.h"

/* TYPE:MIN:MAX as an order's fields, or NULL. */
static json_t *parse_size(struct arena *arena, const char *text)
{
    string_list parts = strings_split(arena, text, ':');
    int64_t min = 0;
    int64_t max = 0;
    if (parts.count != 3 || !text_to_int(parts.items[1], &min) ||
        !text_to_int(parts.items[2], &max))
        return NULL;
    return json_build(arena, "{ss sI sI}", "machineType", parts.items[0], "autoScalerMin",
                      (json_int_t)min, "autoScalerMax", (json_int_t)max);
}

static enum status add_pool(struct arena *arena, json_t *pools, const char *text, struct error *err)
{
    const char *equals = strchr(text, '=');
    const char *rest = equals ? equals + 1 : text;
    const char *at = strchr(rest, '@');
    string_list zones = strings_split(arena, at ? at + 1 : "", ',');
    const char *size = arena_strndup(arena, rest, strcspn(rest, "@"));
    bool has_ha = text_ends_with(size, ":ha");
    size_t length = strlen(size) - (has_ha ? strlen(":ha") : 0);
    json_t *pool = parse_size(arena, arena_strndup(arena, size, length));
    if (!pool || (at && zones.count == 0))
        return error_set(
            err, ST_INVALID,
            "A pool is [NAME=]TYPE:MIN:MAX[:ha][@ZONE,...], such as g6.xlarge:0:4, not \"%s\".",
            text);
    const char *name = equals ? arena_strndup(arena, text, equals - text)
                              : arena_printf(arena, "pool-%zu", json_array_size(pools) + 1);
    json_object_update(
        pool, json_build(arena, "{ss sb}", "name", name, "haZones", has_ha || zones.count > 1));
    if (at)
        json_object_set_new(pool, "zones", json_from_strings(&zones));
    json_array_append(pools, pool);
    return ST_OK;
}

enum status order_flags_parameters(struct arena *arena, const struct order_flags *flags,
                                   const string_list *pools, json_t **parameters, struct error *err)
{
    const char *text = text_or(flags->parameters, "{}");
    if (yaml_parse(arena, text, strlen(text), parameters, err) != ST_OK)
        return error_wrap(err, "--parameters");
    if (!json_is_object(*parameters))
        return error_set(err, ST_INVALID, "--parameters must be an object.");

    json_object_update(*parameters, json_build(arena, "{ss*}", "region", flags->region));
    if (flags->main_pool &&
        json_object_update(*parameters, parse_size(arena, flags->main_pool)) != 0)
        return error_set(err, ST_INVALID,
                         "--main is TYPE:MIN:MAX, such as m6i.large:3:5, not \"%s\".",
                         flags->main_pool);
    FOR_EACH(pool, pools)
        TRY(add_pool(arena, json_ensure_array(*parameters, "additionalWorkerNodePools"), *pool,
                     err));
    return ST_OK;
}
