#include "broker/gardener/egress.h"
#include "tests/unit/support.h"

/* Gives the list after a replica with `ranges`, started at `since`, has seen the Shoot. */
static const char *after(json_t *shoot, const char *ranges, millis since)
{
    struct arena *arena = test_arena();
    const struct runtime_spec spec = {.allowed_cidrs = strings_split(arena, "own both", ' '),
                                      .egress_cidrs = strings_split(arena, "old both", ' ')};
    const struct runtime_spec *specs[] = {&spec};
    bool changed = egress_apply(arena, shoot, specs, 1,
                                &(struct egress){strings_split(arena, ranges, ' '), since});
    string_list list = json_strings_at(arena, json_array_get(json_at(shoot, "spec.extensions"), 0),
                                       "providerConfig.rule.cidrs");
    return changed ? strings_join(arena, &list, " ") : "unchanged";
}

TEST(only_the_brokers_ranges_are_replaced_and_the_latest_replica_wins)
{
    json_t *shoot =
        json_build(arena, "{s{s[{ss s{s{ss s[ssss]}}}]}}", "spec", "extensions", "type", "acl",
                   "providerConfig", "rule", "action", "ALLOW", "cidrs", "own", "both", "old", "x");
    ck_assert_str_eq(after(shoot, "old both", 1), "unchanged");
    ck_assert_str_eq(after(shoot, "new", 2), "own both x new");
    ck_assert_str_eq(after(shoot, "new", 2), "unchanged");
    ck_assert_str_eq(after(shoot, "old both", 1), "unchanged");
    ck_assert_str_eq(after(shoot, "newer", 3), "own both x newer");
}
