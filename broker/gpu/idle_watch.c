#include "broker/gpu/idle_watch.h"

#include "broker/gpu/gpu_metrics.h"
#include "broker/gpu/idle_gpus_store.h"

static enum status claim(const struct visit *visit, bool *is_due, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return idle_gpus_claim_sample(db, visit->instance.runtime_id,
                                  gpu_sample_interval(visit->broker), is_due, err);
}

enum status sample_idle_gpus(struct visit *visit, struct error *err)
{
    bool is_due = false;
    TRY(claim(visit, &is_due, err));
    if (!is_due)
        return ST_OK;
    node_reading_list readings = {0};
    struct instance instance = visit->instance; /* its own spec may be damaged */
    instance.spec = json_text(visit->arena, spec_to_json(visit->arena, visit->spec));
    TRY(gpu_metrics_read(visit->broker, visit->arena, &instance, &readings, err));
    gpu_activity_list sample = gpu_readings_activity(visit->arena, &readings);
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return idle_gpus_record(db, visit->instance.runtime_id, &sample,
                            gpu_sample_validity(visit->broker), err);
}
