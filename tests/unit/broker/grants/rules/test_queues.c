#include "broker/grants/rules/queues.h"
#include "tests/unit/support.h"

#define SHARED GPU_RESOURCE ".shared"

static const struct pool_spec pools[] = {
    {.name = "cpu", .maximum = 9},
    {.name = "big", .maximum = 3, .gpu = {.count = 4, .slices = 1, .resource = GPU_RESOURCE}},
    {.name = "cut", .maximum = 1, .gpu = {.count = 1, .slices = 4, .resource = SHARED}},
    {.name = "small", .maximum = 4, .gpu = {.count = 1, .slices = 1, .resource = GPU_RESOURCE}},
};

static queue_share_list shares_of(const char *body)
{
    struct runtime_spec spec = {.pools = {(struct pool_spec *)pools, COUNT_OF(pools), 0}};
    struct grant_terms terms = {0};
    assert_ok(grant_terms_read(test_arena(), test_json(body), &terms, test_error()));
    return queue_shares(test_arena(), &spec, &terms);
}

static const char *const divisions[][2] = {
    {"8}, 'queue': true", "big 6+0, small 2+0"},
    {"1}, 'queue': {}", "big 1+0, small 0+0"},
    {"6}, 'queue': {'interactive': {'nvidia.com/gpu': 2}, 'borrow': {'nvidia.com/gpu': 5}}",
     "big 3+4, small 1+1"},
    {"6}, 'queue': {'pools': ['small', 'gone']}", "small 6+0"},
    {"4, '" SHARED "': 3, 'nvidia.com/mig-1g.5gb': 1}, 'queue': true",
     "big 3+0, small 1+0, cut 3+0"},
};

TEST_EACH(counts_are_divided_by_capacity_and_add_up, divisions)
{
    queue_share_list shares =
        shares_of(arena_printf(arena, "{'resources': {'nvidia.com/gpu': %s}", divisions[row][0]));
    string_list parts = {0};
    FOR_EACH(share, &shares)
        strings_add(
            arena, &parts,
            arena_printf(arena, "%s %d+%d", share->pool, (int)share->count, (int)share->borrow));
    ck_assert_str_eq(strings_join(arena, &parts, ", "), divisions[row][1]);
}

TEST(each_resource_has_its_own_group_of_flavors)
{
    queue_share_list shares =
        shares_of("{'resources': {'nvidia.com/gpu': 4, '" SHARED "': 1000}, 'queue': true}");
    cluster_object_list objects = queue_objects(arena, "team", &shares, QUEUE_HOLDS);
    ck_assert_int_eq(objects.count, 6);
    assert_json(json_at(objects.items[1].body, "spec"),
                "{'nodeLabels': {'worker.gardener.cloud/pool': 'big'}}");
    const json_t *spec = json_at(objects.items[4].body, "spec");
    ck_assert_str_eq(json_string_at(spec, "stopPolicy"), "Hold");
    assert_json(json_at(spec, "namespaceSelector"),
                "{'matchLabels': {'kubernetes.io/metadata.name': 'team'}}");
    const json_t *groups = json_at(spec, "resourceGroups");
    ck_assert_int_eq(json_array_size(groups), 3);
    ck_assert_int_eq(json_array_size(json_at(json_array_get(groups, 1), "flavors")), 2);
    assert_json(json_array_get(groups, 2),
                "{'coveredResources': ['" SHARED "'], 'flavors': [{'name': 'gpu-broker-pool-cut',"
                " 'resources': [{'name': '" SHARED "', 'nominalQuota': '1k',"
                " 'borrowingLimit': '0'}]}]}");
    ck_assert_str_eq(objects.items[5].path,
                     "/apis/" KUEUE_API "/namespaces/team/localqueues/gpu-grant");
}
