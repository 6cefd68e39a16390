/* The PersistentVolumes that are billed as storage. */
#pragma once

#include "common/formats/json.h"

#define VOLUMES_PATH "/api/v1/persistentvolumes"

struct volume_view {
    const char *uid;
    const char *name;
    int64_t gib; /* rounded up, as clouds do */
    millis created;
};

typedef LIST(struct volume_view) volume_view_list;

/* Those of `items` that are bound, and are neither NFS shares nor on a node's own disk. They borrow
 * from it. */
volume_view_list volume_views_read(struct arena *arena, const json_t *items);
