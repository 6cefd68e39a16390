#include "broker/gpu/repairs.h"

#include "broker/core/events_store.h"
#include "broker/gpu/gpu_guard.h"
#include "broker/gpu/gpu_stack.h"

/* What was repaired before a failure is recorded too. */
static enum status record_repairs(const struct visit *visit, const string_list *repairs,
                                  enum status outcome, struct error *err)
{
    FOR_EACH(repair, repairs)
        TRY(visit_record(visit, EVENT_INFO, *repair, err));
    return outcome;
}

enum status repair_policies(struct visit *visit, struct error *err)
{
    if (!visit->may_repair || !spec_has_guarded_pools(visit->spec))
        return ST_OK;
    string_list repairs = {0};
    enum status outcome =
        gpu_guard_apply(visit->arena, visit->cluster, &visit->spec->gpu, &repairs, NULL, err);
    return record_repairs(visit, &repairs, outcome, err);
}

enum status repair_gpu_stack(struct visit *visit, struct error *err)
{
    if (!visit->may_repair || !spec_has_pools_on_stack(visit->spec))
        return ST_OK;
    string_list repairs = {0};
    enum status outcome =
        gpu_stack_repair(visit->arena, visit->cluster, visit->spec, &repairs, err);
    return record_repairs(visit, &repairs, outcome, err);
}
