#include "common/text/pattern.h"
#include "tests/unit/support.h"

static const struct {
    const char *pattern;
    const char *text;
    bool matches;
} cases[] = {
    {"b+", "abbc", true},
    {"^a$", "a\n", false},
    {"^.$", "\xC3\xA3", true},
    {"^\\u00e3$", "\xC3\xA3", true},
    {".", "\xFF", false},
    {"^(?!main$)[a-z]+$", "main", false},
    {"^(?!main$)[a-z]+$", "mains", true},
    {"^(a+)+$", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", false},
};

TEST_EACH(patterns_match_as_in_json_schema, cases)
{
    const struct pattern *pattern = NULL;
    assert_ok(pattern_compile(arena, cases[row].pattern, &pattern, err));
    ck_assert(pattern_matches(pattern, cases[row].text, strlen(cases[row].text)) ==
              cases[row].matches);
}

TEST(a_bad_pattern_is_refused)
{
    const struct pattern *pattern = NULL;
    ck_assert_int_eq(pattern_compile(arena, "a(", &pattern, err), ST_INVALID);
    assert_contains(err->description, "missing closing parenthesis");
}
