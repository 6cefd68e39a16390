/* Since when each GPU has been idle. */
#pragma once

#include "broker/db/db.h"
#include "broker/gpu/rules/gpu_readings.h"
#include "common/formats/json.h"

/* Whether the last sample is at least `interval` old. If so, the next one counts as taken. */
MUST_CHECK enum status idle_gpus_claim_sample(struct db *db, const char *runtime_id,
                                              millis interval, bool *is_due, struct error *err);
/* A GPU that the sample leaves out stays idle for `validity`, and then starts anew. */
MUST_CHECK enum status idle_gpus_record(struct db *db, const char *runtime_id,
                                        const gpu_activity_list *sample, millis validity,
                                        struct error *err);
MUST_CHECK enum status idle_gpus_forget(struct db *db, const char *runtime_id, struct error *err);

struct idle_gpu {
    const char *runtime_id;
    const char *node;
    const char *uuid;
    json_t *pods;
    millis since;
};

typedef LIST(struct idle_gpu) idle_gpu_list;

/* Those seen idle for `at_least`, the last time within `validity`. Longest first. */
MUST_CHECK enum status idle_gpus_list(struct db *db, struct arena *arena,
                                      const string_list *runtime_ids, millis at_least,
                                      millis validity, idle_gpu_list *gpus, struct error *err);
