/* What a write replaced in the Shoot, so that it can be taken back: a spec has neither all that
 * Gardener tells nodes by, nor what others have set. Internal to this module. */
#pragma once

#include "broker/order/spec.h"

/* As JSON: the write's sequence and, by pool, its entry in the record and its worker, of which only
 * the `changed` paths count unless it was removed. The next write removes it. */
#define ANNOTATION_UNDO "gpu-broker.io/undo"

/* If `sequence` takes the last write back, restores the workers and their entries in `record`, and
 * gives their names. */
string_list undo_restore(struct arena *arena, json_t *shoot, json_t *record, int64_t sequence);

/* One pool's part of the note, or NULL if the spec suffices. `worker` is NULL if it was removed. */
json_t *undo_entry(struct arena *arena, const json_t *former, const json_t *former_record,
                   const json_t *worker, const json_t *record);
/* `entries` is an object by pool. */
void undo_note(struct arena *arena, json_t *shoot, json_t *entries, int64_t sequence);

/* As JSON, by parameter: what an adopted Shoot had when an update first changed that. */
#define ANNOTATION_FOUND "gpu-broker.io/found"

/* Gives that, with JSON's null for nothing, or NULL if no update has changed it. Notes `present` at
 * the first change, and drops the note if `spec` keeps the parameter: the caller puts it back. */
json_t *undo_found(struct arena *arena, json_t *shoot, const struct runtime_spec *spec,
                   const char *parameter, const json_t *present);
