#include "broker/metering/rules/volumes.h"

#include "common/text/quantity.h"

static bool is_billed(const json_t *volume)
{
    return text_equal(json_string_at(volume, "status.phase"), "Bound") &&
           !json_at(volume, "spec.nfs") && !json_at(volume, "spec.hostPath") &&
           !json_at(volume, "spec.local");
}

volume_view_list volume_views_read(struct arena *arena, const json_t *items)
{
    volume_view_list volumes = {0};

    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        struct volume_view volume = {
            .uid = json_string_at(item, "metadata.uid"),
            .name = json_string_at(item, "metadata.name"),
            .gib = quantity_gib(json_string_at(item, "spec.capacity.storage"))};
        const char *created = text_or(json_string_at(item, "metadata.creationTimestamp"), "");
        if (is_billed(item) && volume.uid && volume.name && volume.gib > 0 &&
            time_parse(created, &volume.created))
            *LIST_PUSH(arena, &volumes) = volume;
    }
    return volumes;
}
