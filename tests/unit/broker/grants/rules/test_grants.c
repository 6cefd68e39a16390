#include "broker/gpu/rules/gpu_pods.h"
#include "broker/grants/rules/grant_objects.h"
#include "tests/unit/support.h"

#define START ((millis)1800000000000)

static struct grant_terms terms_of(const char *text)
{
    struct grant_terms terms = {0};
    assert_ok(grant_terms_read(test_arena(), test_json(text), &terms, test_error()));
    return terms;
}

static const struct {
    const char *terms;
    bool admits;
    millis evicts_at;
} budgets[] = {
    {"{'gpuHours': 100, 'onLimit': 'warn'}", true, 0},
    {"{'gpuHours': 100, 'onLimit': 'freeze'}", false, 0},
    {"{'gpuHours': '100', 'graceSeconds': 3600}", false, START + 51 * HOUR},
};

TEST_EACH(two_gpus_on_100_hours_warn_once_at_hour_40_and_act_once_at_hour_50, budgets)
{
    struct grant_terms terms = terms_of(budgets[row].terms);
    struct grant_decision decision = {0};
    struct builder steps = {.arena = arena};
    for (millis time = 0; time <= 60 * HOUR; time += MINUTE) {
        micros used = 2 * MICROS_PER_UNIT * time / HOUR;
        decision = grant_decide(arena, &terms, decision.marks, used, START + time);
        if (decision.step != GRANT_STEP_NONE)
            builder_printf(&steps, "%s at %lld, ",
                           decision.step == GRANT_STEP_WARN ? "warn" : "act",
                           (long long)(time / MINUTE));
        ck_assert(decision.admits == (time < 50 * HOUR || budgets[row].admits));
    }
    ck_assert_str_eq(builder_text(&steps), "warn at 2400, act at 3000, ");
    ck_assert_int_eq(decision.evicts_at, budgets[row].evicts_at);
}

TEST(an_end_warns_seven_days_before_and_a_later_one_lifts_its_limit)
{
    struct grant_terms terms = {.expires_at = START, .on_limit = ON_LIMIT_EVICT};
    struct grant_marks none = {0};
    ck_assert(grant_decide(arena, &terms, none, 0, START - 7 * DAY - 1).step == GRANT_STEP_NONE);
    struct grant_decision warned = grant_decide(arena, &terms, none, 0, START - 7 * DAY);
    ck_assert(warned.step == GRANT_STEP_WARN);
    struct grant_decision ended = grant_decide(arena, &terms, warned.marks, 0, START);
    ck_assert(ended.step == GRANT_STEP_LIMIT && !ended.admits);

    struct grant_terms later = terms;
    later.expires_at += 30 * DAY;
    struct grant_decision lifted = grant_decide(
        arena, &later, grant_marks_after_change(ended.marks, &terms, &later), 0, START);
    ck_assert(lifted.step == GRANT_STEP_LIFT && lifted.admits && !lifted.evicts_at);
    ck_assert(grant_decide(arena, &later, lifted.marks, 0, START + 23 * DAY).step ==
              GRANT_STEP_WARN);
}

TEST(going_from_freeze_to_evict_gives_the_whole_grace_period)
{
    struct grant_terms before = {.expires_at = START, .on_limit = ON_LIMIT_FREEZE};
    struct grant_terms after = {.expires_at = START, .on_limit = ON_LIMIT_EVICT, .grace = HOUR};
    struct grant_marks marks =
        grant_marks_after_change((struct grant_marks){.limited_at = START}, &before, &after);
    ck_assert_int_eq(grant_decide(arena, &after, marks, 0, START + DAY).evicts_at,
                     START + DAY + HOUR);
}

TEST(a_resource_is_admitted_only_when_the_quotas_status_counts_it)
{
    struct grant_terms terms =
        terms_of("{'resources': {'nvidia.com/gpu': 1, 'nvidia.com/gpu.shared': 4}}");
    json_t *limits = grant_quota_limits(arena, &terms);
    json_t *live = grant_quota(arena, limits, NULL);
    assert_json(grant_annotations_within(arena, &terms, live), "{}");

    json_object_set(live, "status", test_json("{'hard': {'requests.nvidia.com/gpu': '1'}}"));
    ck_assert(grant_quota_is_written(live, limits) && !grant_quota_is_enforced(live, limits));
    assert_json(grant_annotations_within(arena, &terms, live),
                "{'gpu-broker.io/resources': 'nvidia.com/gpu'}");

    json_object_set(json_at(live, "status"), "hard", limits);
    ck_assert(grant_quota_is_enforced(live, limits));
}

#define ASKS(count) "'resources': {'limits': {'nvidia.com/gpu': '" #count "'}}"
#define SIDECAR(count) "{'restartPolicy': 'Always', " ASKS(count) "}"

static const struct {
    const char *spec;
    int64_t gpus;
} requests[] = {
    {"{'containers': [{" ASKS(0) "}]}", 0},
    {"{'containers': [{" ASKS(1) "}, {" ASKS(2) "}]}", 3},
    {"{'initContainers': [{" ASKS(4) "}], 'containers': [{" ASKS(1) "}]}", 4},
    {"{'initContainers': [" SIDECAR(1) "], 'containers': [{" ASKS(1) "}]}", 2},
    {"{'initContainers': [" SIDECAR(1) ", {" ASKS(2) "}], 'containers': [{" ASKS(1) "}]}", 3},
};

static json_t *pod_with(struct arena *arena, const char *spec, const char *status)
{
    return test_json(arena_printf(
        arena,
        "{'metadata': {'uid': 'u', 'name': 'p', 'namespace': 'n'}, 'spec': %s, 'status': %s}", spec,
        status));
}

TEST_EACH(a_pod_holds_what_the_scheduler_sets_aside_for_it, requests)
{
    struct gpu_pod pod = {0};
    bool asks = gpu_pod_read(arena, pod_with(arena, requests[row].spec, "{}"), START, &pod);
    ck_assert(asks == (requests[row].gpus > 0));
    ck_assert_int_eq(gpu_pod_share(&pod, &(struct runtime_spec){0}, NULL),
                     requests[row].gpus * MICROS_PER_UNIT);
}

TEST(a_finished_pod_states_its_own_times)
{
    const json_t *object = pod_with(
        arena, requests[1].spec,
        "{'phase': 'Succeeded',"
        " 'conditions': [{'type': 'PodScheduled', 'lastTransitionTime': '2026-01-01T10:00:00Z'}],"
        " 'containerStatuses': [{'state': {'terminated': {'finishedAt': '2026-01-01T12:00:00Z'}}},"
        "  {'state': {'terminated': {'finishedAt': '2026-01-01T11:00:00Z'}}}]}");
    struct gpu_pod pod = {0};
    ck_assert(gpu_pod_read(arena, object, START, &pod));
    ck_assert_str_eq(time_format(arena, pod.started_at), "2026-01-01T10:00:00Z");
    ck_assert_int_eq(pod.ended_at - pod.started_at, 2 * HOUR);
}
