#include "broker/gardener/minimums.h"
#include "tests/unit/support.h"

TEST(a_rolling_pool_may_lack_what_it_allows_and_a_sleeping_one_all)
{
    json_t *shoot =
        json_build(arena, "{s{s{s[{ss si si} {ss si ss} {ss si}]}}}", "spec", "provider", "workers",
                   "name", "a", "minimum", 3, "maxUnavailable", 1, "name", "b", "minimum", 2,
                   "maxUnavailable", "10%", "name", "c", "minimum", 0);
    ck_assert(json_equal(shoot_minimums(arena, shoot, true),
                         json_build(arena, "{si si}", "a", 3, "b", 2)));
    ck_assert(json_equal(shoot_minimums(arena, shoot, false), json_build(arena, "{si}", "a", 2)));
    json_object_set_new(json_ensure_object(shoot, "spec.hibernation"), "enabled", json_true());
    ck_assert_uint_eq(json_object_size(shoot_minimums(arena, shoot, true)), 0);
}
