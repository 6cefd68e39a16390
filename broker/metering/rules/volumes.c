#include "broker/metering/rules/volumes.h"

#include "common/text/quantity.h"

static bool is_billed(const json_t *volume)
{
    return text_equal(json_string_at(volume, "status.phase"), "Bound") &&
           !json_at(volume, "spec.nfs") && !json_at(volume, "spec.hostPath") &&
           !json_at(volume, "spec.local");
}

/* 0 if it is missing. */
static millis time_at(const json_t *volume, const char *path)
{
    millis time = 0;
    return time_parse(text_or(json_string_at(volume, path), ""), &time) ? time : 0;
}

void volume_note(struct arena *arena, json_t *changes, const json_t *volume, bool deleted,
                 millis now)
{
    const char *uid = json_string_at(volume, "metadata.uid");
    const char *name = json_string_at(volume, "metadata.name");
    millis created = time_at(volume, "metadata.creationTimestamp");
    bool billed = is_billed(volume);
    if (!uid || !name || !created)
        return;
    const json_t *earlier = json_object_get(changes, uid);
    if (!billed && json_at(earlier, "gone"))
        return;

    int64_t gib = billed ? quantity_gib(json_string_at(volume, "spec.capacity.storage"))
                         : json_int_at(earlier, "gib", 0);
    json_t *change = json_build(arena, "{ss sI so}", "name", name, "gib", (json_int_t)gib,
                                "created", json_from_time(created));
    json_object_set(changes, uid, change);
    if (billed && !deleted && gib > 0)
        return;
    json_object_set_new(change, "gone", json_from_time(time_floor(now, SECOND) + SECOND));
    /* It was bound both when it entered that phase and when it left it. */
    if (billed || text_equal(json_string_at(volume, "status.phase"), "Released"))
        json_object_set_new(
            change, "until",
            json_from_time(time_earlier(time_at(volume, "status.lastPhaseTransitionTime"), now)));
}
