/* Reads the text of NVIDIA's DCGM exporter. It comes from a cluster that users control. */
#pragma once

#include "common/error.h"
#include "common/text/text.h"

#define DCGM_MOST_DEVICES 128
#define DCGM_MOST_HOLDERS 1024 /* over all devices */
#define DCGM_LONGEST_LABEL 253

/* In the exporter's units. */
enum dcgm_field {
    DCGM_GPU_PERCENT,
    DCGM_ENCODER_PERCENT,
    DCGM_DECODER_PERCENT,
    DCGM_ENGINE_RATIO,
    DCGM_USED_MIB,
    DCGM_FREE_MIB,
    DCGM_RESERVED_MIB,
    DCGM_WATTS,
    DCGM_MILLIJOULES,
    DCGM_CELSIUS,
    DCGM_PCIE_REPLAYS,
    DCGM_UNCORRECTABLE_ROWS,
    DCGM_LAST_XID,
    DCGM_SENT_PER_SECOND,
    DCGM_RECEIVED_PER_SECOND,
    DCGM_FIELD_COUNT
};

struct gpu_holder {
    const char *namespace;
    const char *pod;
    const char *container;
};

/* A whole GPU, or one MIG instance of it. Texts are UTF-8, and "" where the exporter gave none. */
struct gpu_device {
    const char *uuid; /* of the physical GPU */
    const char *mig_id;
    const char *mig_profile;
    const char *name;
    const char *model;
    const char *driver_version;
    const char *host;
    LIST(struct gpu_holder) holders;
    double values[DCGM_FIELD_COUNT]; /* NAN where unknown */
};

typedef LIST(struct gpu_device) gpu_device_list;

/* Passes over other metrics, and values that are blank or impossible. ST_INVALID names the line
 * that is malformed or passes a limit; a text without any GPU is invalid too. `text` may hold any
 * bytes and needs no NUL. `devices` is set only on success. */
MUST_CHECK enum status dcgm_parse(struct arena *arena, const char *text, size_t length,
                                  gpu_device_list *devices, struct error *err);

/* From 0 to 1, or NAN. */
double gpu_device_utilization(const struct gpu_device *device);
/* The first reading among the devices of this physical GPU, or NAN. */
double gpu_board_value(const gpu_device_list *devices, const char *uuid, enum dcgm_field field);
/* Whether no earlier device of the list is of the same physical GPU. */
bool gpu_device_leads_board(const gpu_device_list *devices, const struct gpu_device *device);
