#include <math.h>

#include "broker/gpu/rules/gpu_readings.h"

static bool is_busy(const struct gpu_device *device)
{
    return gpu_device_utilization(device) >= IDLE_BELOW ||
           device->values[DCGM_ENCODER_PERCENT] / 100 >= IDLE_BELOW ||
           device->values[DCGM_DECODER_PERCENT] / 100 >= IDLE_BELOW;
}

static void judge_board(struct arena *arena, const struct node_reading *reading, const char *uuid,
                        gpu_activity_list *all)
{
    struct gpu_activity activity = {.node = reading->node, .uuid = uuid, .idle = true};
    bool has_reading = false;
    bool has_gap = false;
    FOR_EACH(device, &reading->devices) {
        if (!text_equal(device->uuid, uuid))
            continue;
        bool is_read = !isnan(gpu_device_utilization(device));
        has_reading = has_reading || is_read;
        has_gap = has_gap || (!is_read && *device->mig_id);
        activity.idle = activity.idle && !is_busy(device);
        FOR_EACH(holder, &device->holders)
            strings_add_unique(arena, &activity.pods,
                               arena_printf(arena, "%s/%s", holder->namespace, holder->pod));
    }
    if (!activity.idle || (has_reading && !has_gap))
        *LIST_PUSH(arena, all) = activity;
}

gpu_activity_list gpu_readings_activity(struct arena *arena, const node_reading_list *readings)
{
    gpu_activity_list all = {0};
    FOR_EACH(reading, readings) {
        FOR_EACH(device, &reading->devices) {
            if (gpu_device_leads_board(&reading->devices, device))
                judge_board(arena, reading, device->uuid, &all);
        }
    }
    return all;
}
