#include "broker/gardener/marks.h"

#include "broker/gardener/shoot.h"

#define PREFIX "gpu-broker.io/"

bool marks_identify(const json_t *shoot, const char *runtime_id, const char *uid)
{
    return uid ? text_equal(uid, json_string_at(shoot, "metadata.uid"))
               : text_equal(runtime_id, text_or(shoot_runtime_id(shoot), runtime_id));
}

bool marks_are_on(const json_t *shoot, const char *runtime_id)
{
    const char *owner = shoot_runtime_id(shoot);
    if (owner)
        return !runtime_id || text_equal(owner, runtime_id);
    return json_object_get(json_at(shoot, "metadata.annotations"), PREFIX "pools") != NULL;
}

string_list marks_list(struct arena *arena, const json_t *shoot)
{
    string_list marks = {0};
    if (shoot_runtime_id(shoot))
        strings_add(arena, &marks, SHOOT_LABEL_RUNTIME_ID);
    string_list keys = json_keys(arena, json_at(shoot, "metadata.annotations"));
    FOR_EACH(key, &keys) {
        if (text_starts_with(*key, PREFIX))
            strings_add(arena, &marks, arena_strdup(arena, *key));
    }
    strings_sort(&marks);
    return marks;
}

string_list marks_remove(struct arena *arena, json_t *shoot)
{
    string_list marks = marks_list(arena, shoot);
    json_object_del(json_at(shoot, "metadata.labels"), SHOOT_LABEL_RUNTIME_ID);
    FOR_EACH(mark, &marks)
        json_object_del(json_at(shoot, "metadata.annotations"), *mark);
    return marks;
}
