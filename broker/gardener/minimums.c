#include "broker/gardener/minimums.h"

json_t *shoot_minimums(struct arena *arena, const json_t *shoot, bool built)
{
    json_t *minimums = json_build(arena, "{}");
    if (json_at(shoot, "metadata.deletionTimestamp") ||
        json_bool_at(shoot, "spec.hibernation.enabled", false))
        return minimums;

    FOR_EACH_ITEM(worker, json_at(shoot, "spec.provider.workers")) {
        const char *name = json_string_at(worker, "name");
        int64_t nodes = json_int_at(worker, "minimum", 0);
        /* A percentage is of the maximum, and so may be all. */
        if (!built)
            nodes -= json_string_at(worker, "maxUnavailable")
                         ? nodes
                         : json_int_at(worker, "maxUnavailable", 0);
        if (name && nodes > 0)
            json_object_set_new(minimums, name, json_integer(nodes));
    }
    return minimums;
}
