#include "broker/order/pools/node_loss.h"

#include "broker/order/preview_changes.h"

string_list node_loss_pools(struct arena *arena, const struct order_case *subject,
                            const struct runtime_spec *after)
{
    string_list pools = {0};
    if (!subject->input.current)
        return pools;
    pool_change_list changes =
        preview_changes(arena, subject->input.current, after, &(running_node_list){0});
    FOR_EACH(change, &changes) {
        if (change->action == POOL_REPLACE || change->action == POOL_REMOVE)
            strings_add(arena, &pools, change->before->name);
    }
    return pools;
}

const char *node_loss_words(struct arena *arena, const string_list *pools)
{
    return arena_printf(arena, "takes away the nodes of pool%s %s and ends the jobs on them",
                        pools->count > 1 ? "s" : "", strings_enumerate(arena, pools, "and"));
}
