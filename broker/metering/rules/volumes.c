#include "broker/metering/rules/volumes.h"

#include "common/text/quantity.h"

static int64_t billed_gib(const json_t *volume)
{
    bool is_billed = text_equal(json_string_at(volume, "status.phase"), "Bound") &&
                     !json_at(volume, "spec.nfs") && !json_at(volume, "spec.hostPath") &&
                     !json_at(volume, "spec.local");
    return is_billed ? quantity_gib(json_string_at(volume, "spec.capacity.storage")) : 0;
}

/* 0 if it is missing. */
static millis time_at(const json_t *volume, const char *path)
{
    millis time = 0;
    return time_parse(text_or(json_string_at(volume, path), ""), &time) ? time : 0;
}

/* A write takes the fields that it changes from their other managers, and is dated. So the size has
 * not changed since its owner's last write, though that may have been to another field. */
static millis sized_by(const json_t *volume)
{
    const json_t *managers = json_at(volume, "metadata.managedFields");

    for (size_t i = 0; i < json_array_size(managers); i++)
        if (json_at(json_array_get(managers, i), "fieldsV1.f:spec.f:capacity.f:storage"))
            return time_at(json_array_get(managers, i), "time");
    return 0;
}

/* `earlier` as changes of their own, if `later` would lose what it says of the bill. */
static json_t *displaced(struct arena *arena, const char *uid, json_t *earlier, const json_t *later)
{
    if ((json_int_at(earlier, "gib", 0) == 0 && !json_at(earlier, "until")) ||
        json_equal(earlier, later))
        return NULL;
    if (json_at(earlier, "gone"))
        json_object_set(earlier, "gone", json_at(later, "bound"));
    return json_build(arena, "{sO}", uid, earlier);
}

json_t *volume_note(struct arena *arena, json_t *changes, const json_t *volume, bool deleted,
                    millis now)
{
    const char *uid = json_string_at(volume, "metadata.uid");
    const char *name = json_string_at(volume, "metadata.name");
    millis created = time_at(volume, "metadata.creationTimestamp");
    if (!uid || !name || !created)
        return NULL;
    millis second = time_floor(now, SECOND);
    millis changed = time_later(
        created, time_earlier(time_at(volume, "status.lastPhaseTransitionTime"), second));
    int64_t gib = billed_gib(volume);
    json_t *change = json_object_get(changes, uid);
    json_t *earlier = NULL;

    if (gib > 0 || !change) {
        change = json_build(arena, "{ss sI so so}", "name", name, "gib", (json_int_t)gib, "bound",
                            json_from_time(gib > 0 ? changed : created), "sized",
                            json_from_time(time_later(created, sized_by(volume))));
        earlier = displaced(arena, uid, json_object_get(changes, uid), change);
        json_object_set(changes, uid, change);
    }
    if ((gib > 0 && !deleted) || json_at(change, "gone"))
        return earlier;
    json_object_set_new(change, "gone", json_from_time(second + SECOND));
    if (text_equal(json_string_at(volume, "status.phase"), "Released"))
        json_object_set_new(change, "until", json_from_time(changed));
    return earlier;
}
