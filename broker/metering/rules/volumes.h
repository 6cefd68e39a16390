/* The PersistentVolumes that are billed as storage: those that are bound, and are neither NFS
 * shares nor on a node's own disk. */
#pragma once

#include "common/formats/json.h"

#define VOLUMES_PATH "/api/v1/persistentvolumes"

/* Puts what a list or an event says of `volume` into `changes`, by UID: its `name`, when it was
 * `bound`, and `gib`, rounded up as clouds do, or 0 unless it is billed or was among the changes.
 * It has had that size since `sized` at the latest. One that is not billed any more was bound
 * `until` some time, if known, and is `gone` by now. Gives NULL, or changes that must be stored
 * before these: the volume's earlier size or binding. The arena owns them. */
json_t *volume_note(struct arena *arena, json_t *changes, const json_t *volume, bool deleted,
                    millis now);
