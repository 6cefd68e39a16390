#include "broker/metering/rules/volumes.h"

#include <stdlib.h>

#define KIB 1024.0
#define GIB (KIB * KIB * KIB)
/* Far above any cloud's disk. It keeps a made-up size from overflowing the bill. */
#define LARGEST_GIB 1048576

/* Of a Kubernetes quantity; 0 for anything else. Doubles hold whole bytes exactly at these sizes.
 */
static int64_t read_gib(const char *quantity)
{
    static const struct {
        const char *suffix;
        double bytes;
    } units[] = {{"", 1},
                 {"m", 1e-3},
                 {"k", 1e3},
                 {"M", 1e6},
                 {"G", 1e9},
                 {"T", 1e12},
                 {"P", 1e15},
                 {"E", 1e18},
                 {"Ki", KIB},
                 {"Mi", KIB * KIB},
                 {"Gi", GIB},
                 {"Ti", GIB * KIB},
                 {"Pi", GIB * KIB * KIB},
                 {"Ei", GIB * GIB}};
    char *suffix = NULL;
    double number = strtod(text_or(quantity, ""), &suffix);

    for (size_t i = 0; number > 0 && i < COUNT_OF(units); i++) {
        if (!text_equal(suffix, units[i].suffix))
            continue;
        double gib = number * units[i].bytes / GIB;
        return gib >= LARGEST_GIB ? LARGEST_GIB : (int64_t)gib + (gib > (double)(int64_t)gib);
    }
    return 0;
}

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
        struct volume_view volume = {.uid = json_string_at(item, "metadata.uid"),
                                     .name = json_string_at(item, "metadata.name"),
                                     .gib =
                                         read_gib(json_string_at(item, "spec.capacity.storage"))};
        const char *created = text_or(json_string_at(item, "metadata.creationTimestamp"), "");
        if (is_billed(item) && volume.uid && volume.name && volume.gib > 0 &&
            time_parse(created, &volume.created))
            *LIST_PUSH(arena, &volumes) = volume;
    }
    return volumes;
}
