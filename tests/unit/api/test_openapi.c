#include "api/routes.h"
#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "tests/unit/support.h"

extern const struct embedded_file api_files[];

static json_t *read_openapi(struct arena *arena, struct error *err)
{
    const struct embedded_file *file = embedded_find(api_files, "openapi.yaml");
    json_t *document = NULL;
    assert_ok(yaml_parse(arena, file->text, embedded_size(file), &document, err));
    return document;
}

static json_t *follow(struct arena *arena, json_t *document, json_t *node)
{
    const char *reference = json_string_at(node, "$ref");
    if (!reference)
        return node;
    string_list keys = strings_split(arena, reference + strlen("#/"), '/');
    json_t *target = json_at(document, strings_join(arena, &keys, "."));
    ck_assert_msg(target, "%s leads nowhere", reference);
    return target;
}

/* One line that holds all that the table and the document must agree on. */
static const char *summary(struct arena *arena, const char *method, const char *path,
                           string_list roles, string_list query)
{
    strings_sort(&roles);
    strings_sort(&query);
    return arena_printf(arena, "%s %s for [%s] ?%s", text_lower(arena, method), path,
                        strings_join(arena, &roles, ","), strings_join(arena, &query, "&"));
}

static string_list described_query(struct arena *arena, json_t *document, const json_t *operation)
{
    string_list names = {0};
    const json_t *parameters = json_at(operation, "parameters");
    for (size_t i = 0; i < json_array_size(parameters); i++) {
        const json_t *parameter = follow(arena, document, json_array_get(parameters, i));
        if (text_equal(json_string_at(parameter, "in"), "query"))
            strings_add(arena, &names, json_string_at(parameter, "name"));
    }
    return names;
}

static string_list described_routes(struct arena *arena, json_t *document)
{
    string_list routes = {0};
    const char *path = NULL;
    json_t *item = NULL;
    json_object_foreach(json_at(document, "paths"), path, item) {
        const char *method = NULL;
        json_t *operation = NULL;
        json_t *operations = follow(arena, document, item);
        json_object_foreach(operations, method, operation) {
            if (json_at(operation, "responses"))
                strings_add(arena, &routes,
                            summary(arena, method, path,
                                    json_strings_at(arena, operation, "x-roles"),
                                    described_query(arena, document, operation)));
        }
    }
    return routes;
}

static string_list served_routes(struct arena *arena)
{
    string_list routes = {0};
    mounted_route_list mounted = http_list_routes(arena, api_mounts(arena, true, NULL));
    FOR_EACH(entry, &mounted) {
        string_list query = {0};
        for (const char *const *name = entry->route->query; name && *name; name++)
            strings_add(arena, &query, *name);
        strings_add(
            arena, &routes,
            summary(arena, entry->method, entry->pattern, role_names(arena, entry->roles), query));
    }
    return routes;
}

TEST(openapi_describes_exactly_the_routes_with_their_roles_and_queries)
{
    string_list described = described_routes(arena, read_openapi(arena, err));
    string_list served = served_routes(arena);
    ck_assert_uint_gt(served.count, 0);
    FOR_EACH(route, &served)
        ck_assert_msg(strings_contain(&described, *route), "openapi.yaml lacks: %s", *route);
    FOR_EACH(route, &described)
        ck_assert_msg(strings_contain(&served, *route), "the route table lacks: %s", *route);
}
