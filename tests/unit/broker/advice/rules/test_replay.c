#include "broker/advice/rules/estimate.h"
#include "broker/advice/rules/replay.h"
#include "tests/unit/support.h"

#define MONDAY ((millis)1772409600000) /* 2026-03-02 */
#define SMALL "g4dn.xlarge"            /* 1 GPU, 1.32 CU an hour */
#define LARGE "g4dn.12xlarge"          /* 4 GPUs, 9.84 */

static const struct catalog *catalog;
static replay_cluster_list recorded;
static struct scenario scenario = {.hours = {MONDAY, MONDAY + 7 * DAY},
                                   .autoscaler = {DEFAULT_DELAY, DEFAULT_DELAY, INT64_MAX}};

static struct time_span minutes(int from, int to)
{
    return (struct time_span){MONDAY + from * MINUTE, MONDAY + to * MINUTE};
}

static void ran(int from, int to)
{
    if (recorded.count == 0)
        LIST_PUSH(test_arena(), &recorded)->runtime = (struct metered_runtime){
            .runtime_id = "r", .instance_id = "i", .provider = "aws", .region = "eu-central-1"};
    *LIST_PUSH(test_arena(), &recorded.items[0].intervals) =
        (struct usage_interval){.global_account = "lab",
                                .subaccount = "sub",
                                .pool = "gpu",
                                .machine_type = SMALL,
                                .gpu_count = 1,
                                .start = minutes(from, to).from,
                                .end = minutes(from, to).to};
}

static void held(int from, int to, micros gpus)
{
    struct replay_cluster *cluster = &recorded.items[0];
    *LIST_PUSH(test_arena(), &cluster->pods) = (struct held_gpus){minutes(from, to), gpus};
    if (!cluster->pods_since)
        cluster->pods_since = minutes(from, to).from;
}

static void add_pool(const char *type, int minimum, int maximum)
{
    *LIST_PUSH(test_arena(), &scenario.pools) =
        (struct pool_spec){type, type, .minimum = minimum, .maximum = maximum};
}

static void release_catalog(void *loaded)
{
    catalog_release(loaded);
}

static struct replay run(void)
{
    json_t *document = NULL;
    struct replay replay = {0};
    assert_ok(catalog_default_document(test_arena(), &document, test_error()));
    assert_ok(catalog_load(document, 1, &catalog, test_error()));
    arena_on_free(test_arena(), release_catalog, (void *)catalog);
    assert_ok(replay_run(test_arena(), catalog, &scenario, &recorded, &replay, test_error()));
    return replay;
}

static void expect(const struct replay_outcome *outcome, const char *wanted)
{
    struct arena *arena = test_arena();
    ck_assert_str_eq(arena_printf(arena, "%s CU, %s run, %s idle, %s unmet",
                                  decimal_format(arena, outcome->cost.cu),
                                  decimal_format(arena, outcome->gpus.supplied),
                                  decimal_format(arena, outcome->gpus.idle),
                                  decimal_format(arena, outcome->gpus.unmet)),
                     wanted);
}

/* 1 GPU for an hour, 3 for an hour, and 1 for two. */
static void peak_in_the_second_hour(void)
{
    ran(0, 240);
    ran(60, 120);
    ran(60, 120);
}

TEST(a_lower_maximum_leaves_demand_unmet_and_a_higher_minimum_idles)
{
    peak_in_the_second_hour();
    add_pool(SMALL, 2, 2);
    struct replay replay = run();
    expect(&replay.actual, "7.92 CU, 6.00 run, 0.00 idle, 0.00 unmet");
    expect(&replay.simulated, "10.56 CU, 8.00 run, 3.00 idle, 1.00 unmet");
    struct demand_bounds bounds = replay.recommendations.items[0].bounds;
    ck_assert(bounds.minimum == 1 && bounds.maximum == 3 && bounds.peak == 3);

    const struct provider *aws = catalog_provider(catalog, "aws");
    double energy = estimate_energy_kwh(provider_machine(aws, SMALL), 8, 5.0 / 8);
    ck_assert_double_eq_tol(replay.simulated.energy_kwh, energy, 1e-9);
    ck_assert_double_eq_tol(replay.simulated.carbon_kg,
                            estimate_carbon_kg(provider_region(aws, "eu-central-1"), energy), 1e-9);
}

TEST(pools_fill_in_their_order)
{
    peak_in_the_second_hour();
    add_pool(SMALL, 0, 1);
    add_pool(LARGE, 0, 1);
    struct replay replay = run();
    expect(&replay.simulated, "15.12 CU, 8.00 run, 2.00 idle, 0.00 unmet");
}

TEST(a_limit_and_a_price_apply_to_the_pools_that_ran)
{
    peak_in_the_second_hour();
    scenario.autoscaler.gpu_limit = 2;
    *LIST_PUSH(arena, &scenario.prices) = (struct rate){SMALL, NULL, 2 * MICROS_PER_UNIT};
    struct replay replay = run();
    expect(&replay.actual, "7.92 CU, 6.00 run, 0.00 idle, 0.00 unmet");
    expect(&replay.simulated, "10.00 CU, 5.00 run, 0.00 idle, 1.00 unmet");
}

TEST(nodes_come_late_outlast_short_gaps_and_ignore_short_bursts)
{
    ran(0, 600);
    held(0, 60, MICROS_PER_UNIT / 2);
    held(75, 120, MICROS_PER_UNIT / 2);
    held(300, 303, MICROS_PER_UNIT);
    add_pool(SMALL, 0, 4);
    scenario.autoscaler.up_delay = 6 * MINUTE;
    struct replay replay = run();
    expect(&replay.actual, "13.20 CU, 10.00 run, 9.075 idle, 0.00 unmet");
    /* One node, from minute 6 to 150. */
    expect(&replay.simulated, "3.168 CU, 2.40 run, 1.575 idle, 0.10 unmet");
}

TEST(nodes_are_the_demand_until_pods_are_recorded)
{
    ran(0, 240);
    held(120, 180, MICROS_PER_UNIT);
    struct replay replay = run();
    ck_assert(replay.demand.from_nodes && replay.demand.from_pods);
    expect(&replay.simulated, "5.28 CU, 4.00 run, 1.00 idle, 0.00 unmet");
}

TEST(the_recommended_maximum_leaves_out_a_rare_peak)
{
    ran(0, 1000);
    ran(0, 100);
    ran(0, 10);
    struct demand_bounds bounds = run().recommendations.items[0].bounds;
    ck_assert(bounds.minimum == 1 && bounds.maximum == 2 && bounds.peak == 3);
}

static const struct {
    enum demand_pattern pattern;
    int busy_hours;
    int busy_hour;
} patterns[] = {{PATTERN_OFFICE_HOURS, 50, 4 * 24 + 17},
                {PATTERN_NIGHTLY_BATCH, 56, 23},
                {PATTERN_CONFERENCE_RUSH, 168, 167}};

TEST_EACH(a_pattern_has_its_hours_and_nears_its_peak, patterns)
{
    struct synthetic_demand synthetic = {patterns[row].pattern, 100, 7};
    demand_curve curve = demand_synthetic(arena, &synthetic, scenario.hours);
    ck_assert_int_eq(curve.count / 2, patterns[row].busy_hours);
    micros level = 0;
    FOR_EACH(step, &curve)
        level += step->at <= MONDAY + patterns[row].busy_hour * HOUR ? step->change : 0;
    ck_assert(level >= 60 * MICROS_PER_UNIT && level <= 100 * MICROS_PER_UNIT);
}

TEST(a_huge_demand_takes_no_more_work_than_a_small_one)
{
    const int64_t gpus = 1000000000000;
    struct time_span span = {0, HOUR};
    demand_curve curve = {0};
    demand_add(arena, &curve, span, 0, gpus * MICROS_PER_UNIT);
    ck_assert_int_eq(demand_bounds(&curve, span, 1).maximum, gpus);
}
