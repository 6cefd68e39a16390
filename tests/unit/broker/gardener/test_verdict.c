#include "broker/gardener/verdict.h"
#include "tests/unit/broker/gardener/fixture.h"

static json_t *shoot_in(const char *state, const char *codes, const char *words)
{
    const char *errors =
        codes ? arena_printf(test_arena(), "{'description':'%s','codes':[%s]}", words, codes) : "";
    return test_json(arena_printf(test_arena(),
                                  "{'status':{'observedGeneration':4,'lastOperation':{'state':'%s',"
                                  "'type':'Create','progress':42,'description':'at work'},"
                                  "'lastErrors':[%s]}}",
                                  state, errors));
}

TEST(only_our_generation_or_a_later_one_counts)
{
    json_t *done = shoot_in("Succeeded", NULL, NULL);
    ck_assert_int_eq(shoot_verdict(arena, done, 3).state, VERDICT_DONE);
    ck_assert_int_eq(shoot_verdict(arena, done, 4).state, VERDICT_DONE);
    ck_assert_int_eq(shoot_verdict(arena, done, 5).state, VERDICT_WAITING);
    struct shoot_verdict stale = shoot_verdict(arena, shoot_in("Failed", "", "old"), 5);
    ck_assert(stale.state == VERDICT_WAITING && stale.cause == CAUSE_NONE);
    ck_assert_str_eq(stale.gardener_words, "");
    ck_assert_int_eq(shoot_verdict(arena, test_json("{}"), 1).state, VERDICT_WAITING);
}

TEST(work_in_hand_shows_its_progress_and_not_an_earlier_failure)
{
    json_t *shoot = shoot_in("Processing", "'ERR_INFRA_QUOTA_EXCEEDED'", "old");
    struct shoot_verdict verdict = shoot_verdict(arena, shoot, 4);
    ck_assert(verdict.state == VERDICT_WAITING && verdict.cause == CAUSE_NONE);
    ck_assert_str_eq(verdict.description, "Gardener is creating the cluster (42%).");
    ck_assert(verdict.progress == 42 && !verdict.has_api_server && !verdict.hibernated);
    merge(shoot, "{'status':{'hibernated':true,'advertisedAddresses':[{'name':'external'}]}}");
    verdict = shoot_verdict(arena, shoot, 4);
    ck_assert(verdict.has_api_server && verdict.hibernated);
}

static const struct {
    const char *state;
    const char *codes;
    const char *words;
    enum verdict_state expected;
    enum verdict_cause cause;
    bool retries;
} errors[] = {
    {"Failed", "'ERR_INFRA_QUOTA_EXCEEDED'", "VcpuLimitExceeded", VERDICT_FAILED, CAUSE_QUOTA,
     false},
    {"Error", "'ERR_INFRA_RESOURCES_DEPLETED'", "none", VERDICT_WAITING, CAUSE_OUT_OF_STOCK, true},
    {"Processing", "'ERR_INFRA_RESOURCES_DEPLETED'", "none", VERDICT_WAITING, CAUSE_OUT_OF_STOCK,
     true},
    {"Failed", "'ERR_INFRA_QUOTA_EXCEEDED'", "ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS",
     VERDICT_WAITING, CAUSE_OUT_OF_STOCK, false},
    {"Failed", "'ERR_INFRA_RATE_LIMITS_EXCEEDED'", "slow", VERDICT_WAITING, CAUSE_RATE_LIMITED,
     true},
    {"Failed", "'ERR_INFRA_UNAUTHENTICATED'", "who", VERDICT_FAILED, CAUSE_CREDENTIALS, false},
    {"Failed", "'ERR_INFRA_RESOURCES_DEPLETED','ERR_INFRA_UNAUTHORIZED'", "no", VERDICT_WAITING,
     CAUSE_OUT_OF_STOCK, false},
    {"Failed", "'ERR_CONFIGURATION_PROBLEM'", "bad", VERDICT_FAILED, CAUSE_CONFIGURATION, false},
    {"Error", "'ERR_RETRYABLE_CONFIGURATION_PROBLEM'", "bad", VERDICT_WAITING, CAUSE_CONFIGURATION,
     true},
    {"Failed", "'ERR_INFRA_DEPENDENCIES'", "vpc", VERDICT_FAILED, CAUSE_DEPENDENCIES, false},
    {"Error", "'ERR_RETRYABLE_INFRA_DEPENDENCIES'", "vpc", VERDICT_WAITING, CAUSE_DEPENDENCIES,
     true},
    {"Failed", "'ERR_PROBLEMATIC_WEBHOOK'", "hook", VERDICT_FAILED, CAUSE_WEBHOOK, false},
    {"Error", "'ERR_CLEANUP_CLUSTER_RESOURCES'", "pvc", VERDICT_WAITING, CAUSE_CLEAN_UP, true},
    {"Error", "", "odd", VERDICT_WAITING, CAUSE_OTHER, true},
    {"Failed", "'ERR_NEW'", "odd", VERDICT_FAILED, CAUSE_OTHER, false},
};

static struct shoot_verdict verdict_of(size_t row)
{
    return shoot_verdict(test_arena(),
                         shoot_in(errors[row].state, errors[row].codes, errors[row].words), 4);
}

TEST_EACH(each_error_gets_its_class_and_treatment, errors)
{
    struct shoot_verdict verdict = verdict_of((size_t)row);
    ck_assert_int_eq(verdict.state, errors[row].expected);
    ck_assert_int_eq(verdict.cause, errors[row].cause);
    ck_assert(verdict.gardener_retries == errors[row].retries);
    ck_assert(verdict.needs_retry == (verdict.state == VERDICT_WAITING && !errors[row].retries));
    ck_assert_str_eq(verdict.gardener_words, errors[row].words);
    assert_contains(verdict.description, errors[row].words);
    ck_assert(*verdict.next_move && *verdict.actor && *verdict_cause_name(verdict.cause));
    assert_contains(verdict.description, verdict.next_move);
    for (size_t other = 0; other < COUNT_OF(errors); other++) {
        if (errors[other].cause != verdict.cause)
            ck_assert_str_ne(verdict_of(other).next_move, verdict.next_move);
    }
}

TEST(a_deletion_is_never_done_and_fails_only_by_its_own_errors)
{
    json_t *shoot = shoot_in("Failed", "'ERR_INFRA_DEPENDENCIES'", "vpc");
    merge(shoot, "{'metadata':{'deletionTimestamp':'2026-01-01T00:00:00Z'}}");
    struct shoot_verdict verdict = shoot_verdict(arena, shoot, 4);
    ck_assert(verdict.deleting && verdict.state == VERDICT_WAITING);
    merge(shoot, "{'status':{'lastOperation':{'type':'Delete'}}}");
    ck_assert_int_eq(shoot_verdict(arena, shoot, 4).state, VERDICT_FAILED);
    merge(shoot, "{'status':{'lastOperation':{'state':'Succeeded'}}}");
    ck_assert_int_eq(shoot_verdict(arena, shoot, 4).state, VERDICT_WAITING);
}

static const struct {
    const char *status;
    bool moving;
    bool server_pending;
    enum verdict_state expected;
    enum verdict_cause cause;
} stages[] = {
    {"'lastOperation':{'state':'Processing'}", false, true, VERDICT_WAITING, CAUSE_NONE},
    {"'lastOperation':{'type':'Reconcile','state':'Error'}", false, false, VERDICT_WAITING,
     CAUSE_OTHER},
    {"'observedGeneration':0,'lastOperation':{'state':'Pending','description':"
     "'Failed to schedule Shoot: none of the 2 seeds is valid'}",
     false, true, VERDICT_WAITING, CAUSE_NO_SEED},
    {"'observedGeneration':3,'lastOperation':{'type':'Reconcile','state':'Error','description':"
     "'Shoot cannot be reconciled on seed: seed is not yet ready'}",
     false, false, VERDICT_WAITING, CAUSE_NO_SEED},
    {"'seedName':'old'", true, true, VERDICT_WAITING, CAUSE_NONE},
    {"'lastOperation':{'type':'Migrate'}", true, true, VERDICT_WAITING, CAUSE_NONE},
    {"'lastOperation':{'type':'LiveMigrate','state':'Processing'}", true, true, VERDICT_WAITING,
     CAUSE_NONE},
    {"'lastOperation':{'type':'Restore','state':'Failed'}", true, true, VERDICT_WAITING,
     CAUSE_MOVE},
    {"'seedName':'new','lastOperation':{'type':'Restore'}", false, false, VERDICT_DONE, CAUSE_NONE},
};

TEST_EACH(scheduling_and_moves_are_waited_for, stages)
{
    json_t *shoot = shoot_in("Succeeded", NULL, NULL);
    merge(shoot,
          arena_printf(arena, "{'spec':{'seedName':'new'},'status':{%s}}", stages[row].status));
    struct shoot_verdict verdict = shoot_verdict(arena, shoot, 4);
    ck_assert(verdict.moving == stages[row].moving && !verdict.needs_retry);
    ck_assert(verdict.server_pending == stages[row].server_pending);
    ck_assert_int_eq(verdict.state, stages[row].expected);
    ck_assert_int_eq(verdict.cause, stages[row].cause);
}

TEST(a_stock_out_of_an_earlier_spec_is_not_held_against_this_one)
{
    json_t *shoot = shoot_in("Processing", NULL, NULL);
    merge(shoot, "{'status':{'retryCycleStartTime':'2026-01-01T10:00:00Z','lastErrors':[{"
                 "'description':'SkuNotAvailable','lastUpdateTime':'2026-01-01T10:30:00Z'}]}}");
    ck_assert_int_eq(shoot_verdict(arena, shoot, 4).stock_outs.count, 1);
    merge(shoot, "{'status':{'retryCycleStartTime':'2026-01-01T11:00:00Z'}}");
    ck_assert_int_eq(shoot_verdict(arena, shoot, 4).stock_outs.count, 0);
}
