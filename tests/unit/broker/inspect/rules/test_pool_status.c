#include "broker/inspect/rules/pool_status.h"
#include "tests/unit/support.h"

#define SERVES .ready = true, .gpus = 2
#define READ .is_current = true, .observed_at = DAY

static const struct {
    struct pool_setting setting;
    struct node_view node; /* none if it has no creation time */
    const char *expected;
} cases[] = {
    {{READ}, {.created = 1, SERVES}, "ready: "},
    {{.observed_at = DAY},
     {.created = 1, SERVES},
     "unknown: The cluster has not been read since 1970-01-02T00:00:00Z."},
    {{0}, {0}, "unknown: The cluster has not been read yet."},
    {{.changing = true}, {0}, "starting: 0 of 1 nodes are ready."},
    {{READ}, {.created = DAY, .ready = true}, "waiting for driver: 0 of 1 nodes offer their GPUs."},
    {{.hibernated = true}, {0}, "hibernated: The cluster is hibernated."},
    {{.shoot_is_gone = true, .hibernated = true}, {0}, "failed: The cluster has been deleted."},
    {{READ, .failed = true},
     {.created = DAY, .ready = true},
     "failed: Provisioning has failed. Any nodes are billed until the instance is deleted."},
    {{READ}, {0}, "degraded: Nodes are missing: it has 0, and its minimum is 1."},
    {{READ},
     {.created = 1, .ready = true, .gpus = 1, .unhealthy_gpus = 1},
     "degraded: Node n has unhealthy GPUs: 1 of 2."},
    {{READ},
     {.created = 1},
     "degraded: Node n is not ready, though it joined over 20 minutes ago."},
    {{READ},
     {.created = 1, .ready = true},
     "degraded: Node n does not offer all its GPUs, though it joined over 20 minutes ago."},
};

TEST_EACH(a_pool_that_is_not_ready_says_why, cases)
{
    struct pool_spec pool = {.name = "pool", .machine_type = "type", .gpu.count = 2, .minimum = 1};
    struct node_view node = cases[row].node;
    node.name = "n";
    node.pool = "pool";
    node_view_list nodes = {&node, node.created != 0, 1};
    struct pool_readiness readiness = pool_readiness_of(&pool, &nodes, DAY);
    struct pool_status status = pool_status_of(arena, &pool, &readiness, &cases[row].setting);
    ck_assert_str_eq(
        arena_printf(arena, "%s: %s", pool_state_name(status.state), text_or(status.reason, "")),
        cases[row].expected);
}
