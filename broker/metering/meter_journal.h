/* What has been seen of one cluster and is not stored yet. The watcher's thread adds to it
 * and never waits for the database. Only changes that matter are kept, so it stays small through
 * an outage of the database. The caller does the locking. */
#pragma once

#include "broker/metering/nodes_record_store.h"

/* Zero is the empty batch. */
struct sighting_batch {
    struct arena *arena;
    sighting_list sightings;
};

struct journal {
    struct sighting_batch pending;
    json_t *states; /* by UID, as last noted */
    millis clock;   /* the latest time given: a clock that is set back must not reorder sightings */
    millis observed_until; /* the latest proof */
    bool in_touch;         /* proven since the latest list, and no error since */
    json_t *volumes;       /* for volume_note: what has changed since their last proof */
    bool has_all_volumes;  /* that began with a list */
};

/* No sighting will be dated before `now`. The caller ends it with journal_close. */
struct journal journal_open(millis now);
void journal_close(struct journal *journal);

void journal_note_list(struct journal *journal, const node_view_list *nodes, millis now);
void journal_note_node(struct journal *journal, const struct node_view *node, bool deleted,
                       millis now);
void journal_note_error(struct journal *journal);
/* Every change before `time` has been noted. */
void journal_note_proof(struct journal *journal, millis time);
void journal_note_volume(struct journal *journal, const json_t *volume, bool deleted, millis now);
void journal_prove_volumes(struct journal *journal, millis time);

/* The caller ends the batch with sighting_batch_clear. */
struct sighting_batch journal_take(struct journal *journal);
void sighting_batch_clear(struct sighting_batch *batch);
