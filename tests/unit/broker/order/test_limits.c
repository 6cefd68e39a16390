#include "tests/unit/broker/order/fixture.h"

#define T4_POOL FRANKFURT "," POOLS("{" POOL("gpu", "g4dn.xlarge", HA, 3, 4) "}")
#define ONE_ZONE(type, max) POOLS("{" POOL("gpu", type, NO_HA, 0, max) "}")

static hold_list demand(const struct runtime_spec *first, const struct runtime_spec *second)
{
    const struct runtime_spec *specs[] = {first, second};
    return demand_of(test_arena(), &(spec_list){specs, 2, 2}, &tenant);
}

static struct ledger_key gpu_bucket(const struct runtime_spec *spec)
{
    return demand_quota_key(spec, &spec_find_pool(spec, "gpu")->quota.items[0]);
}

static const struct ledger_key all_gpus = {LEDGER_ALLOWANCE, "ga-1", LEDGER_ALL, LEDGER_ALL};

/* The problems of going from `before` to `after` when the GPU bucket and the allowance have these
 * limits, `other` has the balance given, and every other limit is unknown. "" for none. */
static const char *judge(const struct runtime_spec *before, const struct runtime_spec *after,
                         int64_t quota, int64_t allowance, const struct balance *other)
{
    struct arena *arena = test_arena();
    hold_list held = demand(before, NULL);
    hold_list wanted = demand(before, after);
    struct ledger_key bucket = gpu_bucket(after);
    balance_list balances = {0};
    if (other)
        *LIST_PUSH(arena, &balances) = *other;
    *LIST_PUSH(arena, &balances) =
        (struct balance){bucket, quota, .reserved = holds_amount(&held, &bucket)};
    *LIST_PUSH(arena, &balances) =
        (struct balance){all_gpus, allowance, .reserved = holds_amount(&held, &all_gpus)};
    struct error err = {.arena = arena};
    enum status status = order_check_limits(arena, after, &held, &wanted, &balances, &err);
    return status == ST_OK ? "" : err.description;
}

TEST(four_t4_nodes_in_three_zones_need_28_vcpu)
{
    const struct runtime_spec *spec = accepted(creation("aws", T4_POOL)).spec;
    ck_assert_str_eq(judge(NULL, spec, 28, 4, NULL), "");
    ck_assert_str_eq(
        judge(NULL, spec, 27, 4, NULL),
        arena_printf(
            arena,
            "For pool gpu, the runtime needs 28 vCPU (16 for 4 nodes plus 12 of surge) in "
            "quota bucket %s of cloud account aws-shared in region eu-central-1. The limit "
            "is 27, with 0 reserved and 27 free. An operator can raise the limit to 28.",
            gpu_bucket(spec).bucket));
}

TEST(what_others_reserve_and_use_is_not_free)
{
    const struct runtime_spec *spec = accepted(creation("aws", T4_POOL)).spec;
    struct balance busy = {gpu_bucket(spec), .limit = 100, .external = 13, .reserved = 60};
    const char *text = judge(NULL, spec, 100, 4, &busy);
    assert_contains(text, "100, with 60 reserved, 13 used outside the broker and 27 free");
    assert_contains(text, "raise the limit to 101");
}

TEST(an_unknown_gpu_limit_refuses_and_an_unknown_allowance_is_zero)
{
    const struct runtime_spec *spec = accepted(creation("aws", T4_POOL)).spec;
    assert_contains(judge(NULL, spec, LIMIT_UNKNOWN, 4, NULL), "does not know that bucket's limit");
    assert_contains(judge(NULL, spec, 28, LIMIT_UNKNOWN, NULL),
                    "needs 4 GPUs (4 for 4 nodes) in the GPU allowance of global account ga-1. The "
                    "limit is 0");
}

TEST(an_allowance_can_be_split_by_model_and_subaccount)
{
    const struct runtime_spec *spec = accepted(creation("aws", T4_POOL)).spec;
    struct balance model = {{LEDGER_ALLOWANCE, "ga-1", LEDGER_ALL, "T4"}, .limit = 3};
    struct balance subaccount = {{LEDGER_ALLOWANCE, "ga-1", "sub-1", LEDGER_ALL}, .limit = 3};
    assert_contains(judge(NULL, spec, 28, 4, &model), "the T4 allowance of global account ga-1");
    assert_contains(judge(NULL, spec, 28, 4, &subaccount), "allowance of subaccount sub-1");
}

TEST(a_project_wide_cap_refuses_what_the_region_would_take)
{
    const struct runtime_spec *spec =
        accepted(
            creation("gcp", "'name':'lab','region':'europe-west3'," ONE_ZONE("g2-standard-4", 1)))
            .spec;
    struct balance cap = {{LEDGER_QUOTA, "gcp-shared", LEDGER_GLOBAL, "GPUS_ALL_REGIONS"},
                          .limit = 0};
    ck_assert_str_eq(judge(NULL, spec, 8, 8, NULL), "");
    assert_contains(judge(NULL, spec, 8, 8, &cap), "project-wide quota bucket GPUS_ALL_REGIONS");
}

TEST(over_the_limit_shrinking_passes_and_growth_does_not)
{
    struct order first = accepted(creation("aws", FRANKFURT "," ONE_ZONE("g6.xlarge", 10)));
    struct order smaller = accepted(update(&first, ONE_ZONE("g6.xlarge", 2)));
    struct order larger = accepted(update(&first, ONE_ZONE("g6.xlarge", 11)));
    ck_assert_str_eq(judge(first.spec, smaller.spec, 0, 0, NULL), "");
    ck_assert_str_eq(judge(first.spec, first.spec, LIMIT_UNKNOWN, 0, NULL), "");
    assert_contains(
        judge(first.spec, larger.spec, 4, 64, NULL),
        "44 reserved (44 by this runtime) and 0 free. An operator can raise the limit to 48.");
    hold_list both = demand(larger.spec, smaller.spec);
    ck_assert_int_eq(holds_amount(&both, &all_gpus), 11);
}

TEST(old_and_new_both_count_while_a_pool_is_replaced)
{
    struct order first = accepted(creation("aws", FRANKFURT "," ONE_ZONE("g6.xlarge", 2)));
    struct order second = accepted(update(&first, ONE_ZONE("g6.2xlarge", 2)));
    ck_assert_str_eq(judge(first.spec, second.spec, 36, 4, NULL), "");
    assert_contains(judge(first.spec, second.spec, 35, 4, NULL),
                    "36 vCPU (16 for 2 nodes plus 8 of surge; 12 for earlier nodes");
}

TEST(demand_is_sorted_and_has_no_zero_amounts)
{
    hold_list holds = demand(accepted(creation("aws", T4_POOL)).spec, NULL);
    ck_assert_uint_eq(holds.count, 8);
    for (size_t i = 1; i < holds.count; i++)
        ck_assert_int_lt(ledger_key_compare(&holds.items[i - 1].key, &holds.items[i].key), 0);
    holds = demand(accepted(creation("aws", FRANKFURT)).spec, NULL);
    ck_assert_uint_eq(holds.count, 4);
    struct ledger_key standard = {LEDGER_QUOTA, "aws-shared", "eu-central-1", "L-1216C47A"};
    ck_assert_int_eq(holds_amount(&holds, &standard), (20 + 3) * 2);
}

#define FROM(min) POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, min, 8) "}")

TEST(overcommit_does_not_let_an_update_raise_the_minimum_past_the_real_limit)
{
    struct order first = accepted(creation("aws", FRANKFURT "," FROM(0)));
    struct order fitting = accepted(update(&first, FROM(5)));
    struct order beyond = accepted(update(&first, FROM(7)));
    struct order lowered = accepted(update(&beyond, FROM(6)));
    struct balance bucket = {gpu_bucket(first.spec), .limit = 20, .reserved = 36,
                             .overcommit = (micros)2 * MICROS_PER_UNIT};
    ck_assert_str_eq(judge(first.spec, fitting.spec, 20, 8, &bucket), "");
    assert_contains(judge(first.spec, beyond.spec, 20, 8, &bucket),
                    "At autoScalerMin it runs 28, but the limit is 20");
    ck_assert_str_eq(judge(beyond.spec, lowered.spec, 20, 8, &bucket), "");
}
