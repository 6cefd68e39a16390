#include "broker/catalog/rules/diff.h"

#include "broker/catalog/rules/wording.h"

struct diff {
    struct arena *arena;
    json_t *changes;
};

static void compare_values(struct diff *diff, const char *path, const json_t *before,
                           const json_t *after);

static void add_change(struct diff *diff, const char *path, const json_t *before,
                       const json_t *after)
{
    json_array_append(diff->changes, json_build(diff->arena, "{ss sO* sO*}", "path",
                                                text_repair_utf8(diff->arena, path), "before",
                                                before, "after", after));
}

static void compare_objects(struct diff *diff, const char *path, const json_t *before,
                            const json_t *after)
{
    json_t *both = arena_json(diff->arena, json_copy((json_t *)before));
    json_object_update(both, (json_t *)after);
    string_list keys = json_keys(diff->arena, both);
    strings_sort(&keys);
    FOR_EACH(key, &keys) {
        compare_values(diff, path_of_member(diff->arena, path, *key), json_object_get(before, *key),
                       json_object_get(after, *key));
    }
}

static bool has_item(const json_t *list, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), wanted))
            return true;
    }
    return false;
}

/* Items with an id, as price lists have, are followed into. Others only come and go. */
static void compare_lists(struct diff *diff, const char *path, const json_t *before,
                          const json_t *after)
{
    size_t count = json_array_size(diff->changes);
    for (size_t i = 0; i < json_array_size(before); i++) {
        const json_t *item = json_array_get(before, i);
        const char *id = json_string_at(item, "id");
        if (!has_item(after, item) && !(id && json_find(after, "id", id)))
            add_change(diff, path, item, NULL);
    }
    for (size_t i = 0; i < json_array_size(after); i++) {
        const json_t *item = json_array_get(after, i);
        const char *id = json_string_at(item, "id");
        const json_t *old = id ? json_find(before, "id", id) : NULL;
        if (old)
            compare_values(diff, path_of_item(diff->arena, path, i), old, item);
        else if (!has_item(before, item))
            add_change(diff, path, NULL, item);
    }
    bool only_reordered = json_array_size(diff->changes) == count;
    if (only_reordered)
        add_change(diff, path, before, after);
}

static void compare_values(struct diff *diff, const char *path, const json_t *before,
                           const json_t *after)
{
    if (json_equal(before, after))
        return;
    if (json_is_object(before) && json_is_object(after))
        compare_objects(diff, path, before, after);
    else if (json_is_array(before) && json_is_array(after))
        compare_lists(diff, path, before, after);
    else
        add_change(diff, path, before, after);
}

json_t *catalog_diff(struct arena *arena, const json_t *before, const json_t *after)
{
    struct diff diff = {arena, json_build(arena, "[]")};
    compare_values(&diff, "", before, after);
    return diff.changes;
}
