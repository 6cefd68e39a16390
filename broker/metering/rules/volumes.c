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

void volume_note(struct arena *arena, json_t *changes, const json_t *volume, bool deleted,
                 millis now)
{
    const char *uid = json_string_at(volume, "metadata.uid");
    const char *name = json_string_at(volume, "metadata.name");
    millis created = time_at(volume, "metadata.creationTimestamp");
    if (!uid || !name || !created)
        return;
    millis second = time_floor(now, SECOND);
    millis changed = time_later(
        created, time_earlier(time_at(volume, "status.lastPhaseTransitionTime"), second));
    int64_t gib = billed_gib(volume);
    json_t *change = json_object_get(changes, uid);

    if (gib > 0 || !change) {
        change = json_build(arena, "{ss sI so}", "name", name, "gib", (json_int_t)gib, "bound",
                            json_from_time(gib > 0 ? changed : created));
        json_object_set(changes, uid, change);
    }
    if ((gib > 0 && !deleted) || json_at(change, "gone"))
        return;
    json_object_set_new(change, "gone", json_from_time(second + SECOND));
    if (text_equal(json_string_at(volume, "status.phase"), "Released"))
        json_object_set_new(change, "until", json_from_time(changed));
}
