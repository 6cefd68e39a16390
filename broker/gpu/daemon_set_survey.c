#include "broker/gpu/daemon_set_survey.h"

#include "broker/gpu/daemon_sets_store.h"
#include "broker/gpu/rules/scheduling.h"

enum status survey_daemon_sets(struct visit *visit, struct error *err)
{
    json_t *daemon_sets = NULL;
    if (spec_has_guarded_pools(visit->spec))
        TRY(kube_list(visit->cluster, visit->arena, DAEMON_SETS_PATH, &daemon_sets, err));
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    return daemon_sets_put(db, visit->instance.runtime_id,
                           scheduling_excluded_daemon_sets(visit->arena, visit->spec, daemon_sets),
                           err);
}
