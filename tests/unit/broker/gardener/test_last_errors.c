#include "broker/gardener/verdict.h"
#include "common/file.h"
#include "common/formats/yaml.h"
#include "tests/unit/broker/gardener/fixture.h"

static json_t *samples(void)
{
    struct bytes text = {0};
    json_t *all = NULL;
    assert_ok(
        file_read(test_arena(), SOURCE_DIR "/tests/data/cloud-errors.yaml", &text, test_error()));
    assert_ok(yaml_parse(test_arena(), text.data, text.length, &all, test_error()));
    return all;
}

static struct shoot_verdict verdict_on(const char *state, const char *words, json_t *codes)
{
    struct arena *arena = test_arena();
    return shoot_verdict(arena,
                         json_build(arena, "{s{s{ss ss} s[{ss sO}]}}", "status", "lastOperation",
                                    "type", "Create", "state", state, "lastErrors", "description",
                                    words, "codes", codes),
                         0);
}

TEST(each_real_error_gets_its_cause_and_only_what_passes_is_waited_for)
{
    const char *name = NULL;
    json_t *sample = NULL;
    json_t *all = samples();
    ck_assert_int_gt(json_object_size(all), 20);
    json_object_foreach(all, name, sample) {
        const char *cause = json_string_at(sample, "cause");
        struct shoot_verdict verdict =
            verdict_on(json_string_at(sample, "state"), json_string_at(sample, "text"),
                       json_at(sample, "codes"));
        bool no_stock = text_equal(cause, "OutOfStock");
        bool passes = no_stock || text_equal(cause, "RateLimited");
        ck_assert_msg(text_equal(verdict_cause_name(verdict.cause), cause), "%s is %s", name,
                      verdict_cause_name(verdict.cause));
        ck_assert_msg(verdict.state == (passes ? VERDICT_WAITING : VERDICT_FAILED), "%s", name);
        ck_assert_msg(passes == (verdict.gardener_retries || verdict.needs_retry), "%s", name);
        ck_assert_msg(verdict.stock_outs.count == no_stock, "%s", name);
    }
}

static const struct {
    const char *other;
    const char *codes;
    enum verdict_cause cause;
} mixtures[] = {
    {"VcpuLimitExceeded", ",'ERR_INFRA_QUOTA_EXCEEDED'", CAUSE_QUOTA},
    {"AuthFailure", ",'ERR_INFRA_UNAUTHENTICATED'", CAUSE_CREDENTIALS},
    {"Machine failed to join the cluster in 20m0s minutes.", "", CAUSE_OUT_OF_STOCK},
};

TEST_EACH(only_the_machines_that_lack_stock_count_as_a_stock_out, mixtures)
{
    const char *words = arena_printf(
        arena,
        "machine(s) failed: 2 errors occurred: [\"shoot--p--c-a-z1-x\": %s, "
        "\"shoot--p--c-b-z1-x\", \"shoot--p--c-b-z2-x\": [InsufficientInstanceCapacity]]",
        mixtures[row].other);
    struct shoot_verdict verdict = verdict_on(
        "Error", words,
        test_json(arena_printf(arena, "['ERR_INFRA_RESOURCES_DEPLETED'%s]", mixtures[row].codes)));
    ck_assert_int_eq(verdict.cause, mixtures[row].cause);
    ck_assert_int_eq(verdict.stock_outs.count, 1);
    assert_contains(verdict.stock_outs.items[0], "c-b-z1-x\", \"shoot--p--c-b-z2-x");
    ck_assert_ptr_null(strstr(verdict.stock_outs.items[0], "c-a-z1"));
}
