/* What a write replaced in the Shoot's workers, so that taking it back keeps the nodes that still
 * run: a spec does not have all that Gardener tells them by. Internal to this module. */
#pragma once

#include "common/formats/json.h"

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
