#include "broker/metering/rules/volumes.h"
#include "tests/unit/support.h"

static const struct {
    const char *size;
    int64_t gib; /* 0: not billed */
} sizes[] = {{"500Mi", 1},     {"32Gi", 32},      {"32769Mi", 33},   {"1.5Ti", 1536},
             {"100G", 94},     {"1073741824", 1}, {"1073741825", 2}, {"2e9", 2},
             {"8Ei", 1048576}, {"0", 0},          {"-1Gi", 0},       {"1GB", 0}};

TEST(sizes_are_rounded_up_to_whole_gib)
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        json_t *volume = test_json(arena_printf(
            arena,
            "{'metadata': {'uid': 'u', 'name': 'n', 'creationTimestamp': '2026-03-01T10:00:00Z'},"
            " 'spec': {'capacity': {'storage': '%s'}}, 'status': {'phase': 'Bound'}}",
            sizes[i].size));
        json_t *changes = json_build(arena, "{}");
        volume_note(arena, changes, volume, false, 0);
        ck_assert_int_eq(json_int_at(changes, "u.gib", 0), sizes[i].gib);
    }
}
