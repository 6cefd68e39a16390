/* What a watch has seen of one cluster's GPU pods, until it is stored. */
#pragma once

#include "broker/db/db.h"
#include "broker/gpu/rules/gpu_pods.h"

struct pod_sighting {
    struct gpu_pod pod;
    millis seen_at;
};

/* Zero is the empty journal. */
struct pod_journal {
    struct arena *arena;
    LIST(struct pod_sighting) sightings;
    bool has_list;
    size_t list_begins; /* the sightings from here on name every pod that there is */
};

void pod_journal_note_list(struct pod_journal *journal, const json_t *objects, millis now);
void pod_journal_note(struct pod_journal *journal, const json_t *object, bool deleted, millis now);
/* Empties the journal if it succeeds. */
MUST_CHECK enum status pod_journal_store(struct pod_journal *journal, struct db *db,
                                         const char *runtime_id, struct error *err);
void pod_journal_clear(struct pod_journal *journal);
