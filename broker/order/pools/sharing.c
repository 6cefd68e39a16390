#include "broker/order/pools/sharing.h"

#include <string.h>

#define LABEL_PLUGIN_ENTRY "nvidia.com/device-plugin.config"
#define LABEL_MIG_LAYOUT "nvidia.com/mig.config"

static const char *const mode_names[SHARING_COUNT] = {"none", "time-slicing", "mig"};

enum sharing_mode sharing_mode_of(const struct pool_gpu *gpu)
{
    if (text_equal(gpu->resource, TIME_SLICE_RESOURCE))
        return SHARING_TIME_SLICING;
    return text_starts_with(text_or(gpu->resource, ""), MIG_RESOURCE_PREFIX) ? SHARING_MIG
                                                                             : SHARING_NONE;
}

const char *sharing_mode_name(enum sharing_mode mode)
{
    return mode_names[mode];
}

static const char *mig_profile(const struct pool_gpu *gpu)
{
    return gpu->resource + strlen(MIG_RESOURCE_PREFIX);
}

json_t *sharing_to_json(struct arena *arena, const struct pool_gpu *gpu)
{
    enum sharing_mode mode = sharing_mode_of(gpu);
    json_t *sharing = json_build(arena, "{ss}", "mode", mode_names[mode]);
    if (mode == SHARING_TIME_SLICING)
        json_object_set_new(sharing, "replicas", json_integer(gpu->slices));
    if (mode == SHARING_MIG)
        json_object_set_new(sharing, "profile", json_string(mig_profile(gpu)));
    return sharing;
}

int sharing_units_per_node(const struct pool_gpu *gpu)
{
    return sharing_mode_of(gpu) == SHARING_NONE ? gpu->count : gpu->count * gpu->slices;
}

const char *sharing_describe(struct arena *arena, const struct pool_gpu *gpu, int units)
{
    enum sharing_mode mode = sharing_mode_of(gpu);
    const char *plural = units == 1 ? "" : "s";
    if (mode == SHARING_NONE)
        return arena_printf(arena, "%d %s GPU%s", units, gpu->model, plural);
    return arena_printf(arena, "%d %s slice%s of %s GPUs, as %s", units,
                        mode == SHARING_MIG ? "MIG" : "time", plural, gpu->model, gpu->resource);
}

const char *sharing_time_slicing_entry(struct arena *arena, int replicas)
{
    return arena_printf(arena, "time-slicing-%d", replicas);
}

void sharing_add_labels(struct arena *arena, const struct pool_gpu *gpu, pair_list *labels)
{
    enum sharing_mode mode = sharing_mode_of(gpu);
    if (mode == SHARING_TIME_SLICING)
        *LIST_PUSH(arena, labels) =
            (struct pair){LABEL_PLUGIN_ENTRY, sharing_time_slicing_entry(arena, gpu->slices)};
    if (mode == SHARING_MIG) {
        *LIST_PUSH(arena, labels) = (struct pair){LABEL_PLUGIN_ENTRY, "mig"};
        *LIST_PUSH(arena, labels) =
            (struct pair){LABEL_MIG_LAYOUT, arena_printf(arena, "all-%s", mig_profile(gpu))};
    }
}
