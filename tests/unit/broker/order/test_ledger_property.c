/* Random orders, updates, failures and deletes. The ledger is kept from the verdicts' holds, and
 * compared with a recount that knows nothing of the order module. */
#include <stdlib.h>

#include "broker/order/verdict.h"
#include "tests/unit/broker/order/fixture.h"

#define SEEDS 8
#define STEPS 400
#define RUNTIMES 5
#define MOST_VERSIONS 3
#define POOL_COUNT 3
#define HA_POOL 0
#define HA_ZONES 3

/* In key order, as a standing needs them. */
enum {
    ALLOWANCE,
    QUOTA,
    LIMIT_COUNT
};

static const struct {
    const char *name;
    int vcpu;
    int gpus;
} shapes[] = {{"g4dn.xlarge", 4, 1}, {"g4dn.2xlarge", 8, 1}, {"g4dn.12xlarge", 48, 4}};

struct version {
    int maximum[POOL_COUNT][COUNT_OF(shapes)]; /* 0: no such pool */
    struct order order;
};

/* The last good version, then those of the updates under way. */
struct runtime {
    struct version versions[MOST_VERSIONS + 1];
    size_t count;
    hold_list held;
};

struct world {
    struct arena *arena;
    unsigned dice;
    struct order_input input;
    struct balance balances[LIMIT_COUNT];
    struct runtime runtimes[RUNTIMES];
    int accepted, refused, accepted_over_limit;
};

static int roll(struct world *world, int sides)
{
    return rand_r(&world->dice) % sides;
}

static int64_t recount(const struct runtime *runtime, int limit)
{
    int64_t sum = 0;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
            int64_t nodes = 0;
            for (size_t i = 0; i < runtime->count; i++) {
                int maximum = runtime->versions[i].maximum[pool][shape];
                nodes = maximum > nodes ? maximum : nodes;
            }
            int surge = pool == HA_POOL ? HA_ZONES : 1;
            if (nodes > 0)
                sum += limit == QUOTA ? (nodes + surge) * shapes[shape].vcpu
                                      : nodes * shapes[shape].gpus;
        }
    }
    return sum;
}

static int64_t recount_all(const struct world *world, int limit)
{
    int64_t sum = 0;
    for (int i = 0; i < RUNTIMES; i++)
        sum += recount(&world->runtimes[i], limit);
    return sum;
}

static spec_list specs_of(struct world *world, const struct runtime *runtime)
{
    spec_list specs = {0};
    for (size_t i = 0; i < runtime->count; i++)
        *LIST_PUSH(world->arena, &specs) = runtime->versions[i].order.spec;
    return specs;
}

static void hold(struct world *world, struct runtime *runtime, hold_list wanted)
{
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        struct balance *balance = &world->balances[limit];
        balance->reserved +=
            holds_amount(&wanted, &balance->key) - holds_amount(&runtime->held, &balance->key);
    }
    runtime->held = wanted;
}

static json_t *draw_parameters(struct world *world, struct version *version, bool is_new)
{
    string_list pools = {0};
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        if (roll(world, 2))
            continue;
        int shape = roll(world, 6) ? roll(world, 2) : 2;
        int minimum = pool == HA_POOL ? HA_ZONES : 0;
        int maximum = version->maximum[pool][shape] = minimum + 1 + roll(world, 4);
        strings_add(world->arena, &pools,
                    arena_printf(world->arena,
                                 "{'name':'p%d','machineType':'%s','haZones':%s,"
                                 "'autoScalerMin':%d,'autoScalerMax':%d}",
                                 pool, shapes[shape].name, pool == HA_POOL ? HA : NO_HA, minimum,
                                 maximum));
    }
    return test_json(arena_printf(world->arena, "{%s" POOLS("%s") "}", is_new ? FRANKFURT "," : "",
                                  strings_join(world->arena, &pools, ",")));
}

static void order(struct world *world, struct runtime *runtime)
{
    struct standing standing = {.balances = {world->balances, LIMIT_COUNT, LIMIT_COUNT}};
    struct order_case subject = {world->input, &standing, specs_of(world, runtime),
                                 .held = runtime->held};
    if (runtime->count > 0) {
        const struct order *base = &runtime->versions[runtime->count - 1].order;
        subject.input.current = base->spec;
        subject.input.current_parameters = base->parameters;
    }
    struct version *next = &runtime->versions[runtime->count++];
    *next = (struct version){0};
    subject.input.parameters = draw_parameters(world, next, !subject.input.current);
    struct verdict verdict = order_judge(world->arena, &subject);
    ck_assert_msg(verdict.sound, "%s", verdict.problems.items[0].message);

    size_t passed_limits = 0;
    bool over = false;
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        const struct balance *balance = &world->balances[limit];
        int64_t after = recount_all(world, limit);
        bool beyond = after + balance->external > balance->limit;
        over |= beyond;
        passed_limits += beyond && after > balance->reserved;
    }
    ck_assert_uint_eq(verdict.problems.count, passed_limits);
    if (passed_limits > 0) {
        runtime->count--;
        world->refused++;
        return;
    }
    next->order = verdict.order;
    hold(world, runtime, verdict.wanted);
    world->accepted++;
    world->accepted_over_limit += over;
}

/* The updates under way succeed or fail, or the runtime is deleted. */
static void settle(struct world *world, struct runtime *runtime)
{
    if (roll(world, 2))
        runtime->versions[0] = runtime->versions[runtime->count - 1];
    runtime->count = roll(world, 3) ? 1 : 0;
    spec_list specs = specs_of(world, runtime);
    hold(world, runtime, demand_of(world->arena, &specs, &tenant));
}

static void draw_limits(struct world *world)
{
    world->balances[ALLOWANCE].limit = roll(world, 80);
    world->balances[QUOTA].limit = roll(world, 900);
    world->balances[QUOTA].external = roll(world, 50);
}

TEST_ROWS(an_order_passes_exactly_if_it_grows_past_no_limit_and_the_ledger_adds_up, SEEDS)
{
    struct world world = {
        .arena = arena,
        .dice = (unsigned)row + 1,
        .input = creation("aws", ""),
        .balances = {{.key = {LEDGER_ALLOWANCE, tenant.global_account, LEDGER_ALL, LEDGER_ALL}},
                     {.key = {LEDGER_QUOTA, "aws-shared", "eu-central-1", "L-DB2E81BA"}}},
    };
    for (int step = 0; step < STEPS; step++) {
        if (step % 20 == 0)
            draw_limits(&world);
        struct runtime *runtime = &world.runtimes[roll(&world, RUNTIMES)];
        if (runtime->count == MOST_VERSIONS || (runtime->count > 0 && roll(&world, 3) == 0))
            settle(&world, runtime);
        else
            order(&world, runtime);
        for (int limit = 0; limit < LIMIT_COUNT; limit++)
            ck_assert_int_eq(world.balances[limit].reserved, recount_all(&world, limit));
    }
    ck_assert_int_gt(world.accepted, STEPS / 10);
    ck_assert_int_gt(world.refused, STEPS / 10);
    ck_assert_int_gt(world.accepted_over_limit, 0);
}
