#include "broker/runtime/handover_upkeep.h"

#include "broker/instance/account_moves_store.h"
#include "broker/instance/runtime.h"
#include "broker/runtime/kyma_access.h"
#include "broker/runtime/rules/administrators.h"

/* The runtime is read after the move, so its spec is at least as new. */
static enum status read_debt(struct visit *visit, int64_t *move, struct runtime *runtime,
                             struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    TRY(account_move_owing(db, visit->instance.runtime_id, move, err));
    *runtime = (struct runtime){.arena = visit->arena, .db = db};
    return *move ? runtime_read(runtime, visit->instance.runtime_id, err) : ST_OK;
}

static enum status write_binding(struct visit *visit, const struct runtime_spec *spec,
                                 struct error *err)
{
    struct cluster_object binding = administrators_binding(visit->arena, &spec->administrators);
    json_t *found = NULL;
    TRY(error_ignore(kube_get(visit->cluster, visit->arena, binding.path, &found, err),
                     ST_NOT_FOUND, err));
    if (found ? cluster_object_is_intact(&binding, found) : spec->administrators.count == 0)
        return ST_OK;
    /* Also without the broker's label, which an old administrator could have taken off. */
    return kube_apply(visit->cluster, visit->arena, binding.path, binding.body, NULL, err);
}

enum status hand_over_cluster(struct visit *visit, struct error *err)
{
    int64_t move = 0;
    struct runtime before = {0};
    struct runtime_spec *spec = NULL;
    TRY(read_debt(visit, &move, &before, err));
    if (!move)
        return ST_OK;
    visit_return_within(visit, visit->broker->settings.upkeep / 2);
    TRY(spec_parse(visit->arena, before.instance.spec, &spec, err));
    TRY(write_binding(visit, spec, err));
    if (spec->found.adopted)
        TRY(kyma_remove_administrators(visit->arena, visit->cluster, NULL, &spec->administrators,
                                       err));

    /* An operation that ran meanwhile may have written the binding too. */
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    struct runtime after = {.arena = visit->arena, .db = db};
    TRY(runtime_read(&after, visit->instance.runtime_id, err));
    if (runtime_pending(&before) || after.instance.updated_at != before.instance.updated_at)
        return ST_OK;
    return account_move_settle(db, visit->instance.runtime_id, move, err);
}
