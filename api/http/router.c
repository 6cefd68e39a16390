#include "api/http/router.h"

#include <stdlib.h>
#include <string.h>

struct segment {
    const char *text; /* the literal, or the parameter's name */
    bool is_parameter;
};

struct compiled_route {
    struct mounted_route route;
    LIST(struct segment) segments;
};

struct router {
    LIST(struct compiled_route) entries; /* sorted, so that the first that fits is the best */
};

mounted_route_list http_list_routes(struct arena *arena, const struct mount *mounts)
{
    mounted_route_list list = {0};
    for (const struct mount *mount = mounts; mount->routes; mount++) {
        for (const struct route *route = mount->routes; route->method; route++) {
            bool closed = mount->roles && (route->roles & ROLE_PUBLIC);
            *LIST_PUSH(arena, &list) = (struct mounted_route){
                .method = route->method,
                .pattern = arena_printf(arena, "%s%s", text_or(mount->prefix, ""), route->pattern),
                .roles = closed ? mount->roles : route->roles,
                .route = route,
                .mount = mount,
            };
        }
    }
    return list;
}

size_t route_body_limit(const struct route *route)
{
    return route->body_limit ? route->body_limit : BODY_LIMIT_DEFAULT;
}

static struct compiled_route compile_route(struct arena *arena, const struct mounted_route *route)
{
    struct compiled_route entry = {.route = *route};
    string_list parts = strings_split(arena, route->pattern + 1, '/');
    FOR_EACH(part, &parts) {
        bool is_parameter = text_starts_with(*part, "{") && text_ends_with(*part, "}");
        const char *text =
            is_parameter ? arena_strndup(arena, *part + 1, strlen(*part) - 2) : *part;
        *LIST_PUSH(arena, &entry.segments) = (struct segment){text, is_parameter};
    }
    return entry;
}

/* Literals sort before parameters. 0 when both patterns fit exactly the same paths. */
static int compare_patterns(const struct compiled_route *a, const struct compiled_route *b)
{
    if (a->segments.count != b->segments.count)
        return a->segments.count < b->segments.count ? -1 : 1;
    for (size_t i = 0; i < a->segments.count; i++) {
        const struct segment *left = &a->segments.items[i];
        const struct segment *right = &b->segments.items[i];
        int order = left->is_parameter || right->is_parameter
                        ? left->is_parameter - right->is_parameter
                        : strcmp(left->text, right->text);
        if (order != 0)
            return order;
    }
    return 0;
}

static int compare_entries(const void *left, const void *right)
{
    const struct compiled_route *a = left;
    const struct compiled_route *b = right;
    int order = compare_patterns(a, b);
    return order ? order : strcmp(a->route.method, b->route.method);
}

enum status router_new(struct arena *arena, const struct mount *mounts,
                       const struct router **router, struct error *err)
{
    struct router *made = ARENA_NEW(arena, struct router);
    mounted_route_list routes = http_list_routes(arena, mounts);
    FOR_EACH(route, &routes) {
        if (route->pattern[0] != '/' || !route->roles || !route->route->handler ||
            route->route->body_limit > BODY_LIMIT_MAX)
            return error_set(err, ST_INTERNAL,
                             "The route %s %s needs a leading slash, roles, a handler and a body "
                             "limit within bounds.",
                             route->method, route->pattern);
        *LIST_PUSH(arena, &made->entries) = compile_route(arena, route);
    }
    struct compiled_route *entries = made->entries.items;
    if (entries)
        qsort(entries, made->entries.count, sizeof(*entries), compare_entries);
    for (size_t i = 1; entries && i < made->entries.count; i++) {
        if (compare_entries(&entries[i - 1], &entries[i]) == 0)
            return error_set(err, ST_INTERNAL, "The route %s %s is mounted twice.",
                             entries[i].route.method, entries[i].route.pattern);
    }
    *router = made;
    return ST_OK;
}

size_t router_body_limit(const struct router *router)
{
    size_t largest = 0;
    FOR_EACH(entry, &router->entries) {
        size_t limit = route_body_limit(entry->route.route);
        largest = limit > largest ? limit : largest;
    }
    return largest;
}

static bool route_fits(const struct compiled_route *entry, const string_list *segments)
{
    if (entry->segments.count != segments->count)
        return false;
    for (size_t i = 0; i < segments->count; i++) {
        const struct segment *wanted = &entry->segments.items[i];
        const char *given = segments->items[i];
        if (wanted->is_parameter ? !*given : strcmp(wanted->text, given) != 0)
            return false;
    }
    return true;
}

static field_list path_parameters_of(struct arena *arena, const struct compiled_route *entry,
                                     const string_list *segments)
{
    field_list parameters = {0};
    for (size_t i = 0; i < segments->count; i++) {
        const struct segment *segment = &entry->segments.items[i];
        if (segment->is_parameter)
            *LIST_PUSH(arena, &parameters) = (struct field){segment->text, segments->items[i]};
    }
    return parameters;
}

struct match router_match(const struct router *router, struct arena *arena, const char *method,
                          const string_list *segments)
{
    const char *wanted = text_equal(method, "HEAD") ? "GET" : method;
    const struct compiled_route *best = NULL;
    struct match match = {0};
    FOR_EACH(entry, &router->entries) {
        if (best ? compare_patterns(best, entry) != 0 : !route_fits(entry, segments))
            continue;
        best = entry;
        if (text_equal(entry->route.method, wanted))
            return (struct match){.route = &entry->route,
                                  .parameters = path_parameters_of(arena, entry, segments)};
        strings_add(arena, &match.other_methods, entry->route.method);
        if (text_equal(entry->route.method, "GET"))
            strings_add(arena, &match.other_methods, "HEAD");
    }
    return match;
}
