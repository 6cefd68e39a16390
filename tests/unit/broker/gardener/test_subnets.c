#include <arpa/inet.h>
#include <stdlib.h>

#include "broker/gardener/workers.h"
#include "tests/unit/broker/gardener/fixture.h"

static json_t *zones_of(const json_t *shoot)
{
    return json_at(shoot, "spec.provider.infrastructureConfig.networks.zones");
}

TEST(a_pool_in_a_new_zone_appends_subnets_that_outlive_it)
{
    struct runtime_spec *spec = spec_on("aws", "b,c,d");
    json_t *shoot = build(spec);
    json_t *expected = copy_of(zones_of(shoot));
    json_array_append(expected,
                      test_json("{'name':'a','workers':'10.250.192.0/22',"
                                "'public':'10.250.196.0/22','internal':'10.250.200.0/22'}"));
    add_gpu_pool(spec, "gpu", "a");
    edit(shoot, spec, 2);
    ck_assert(json_equal(zones_of(shoot), expected));
    spec->pools.count = 1;
    edit(shoot, spec, 3);
    ck_assert(json_equal(zones_of(shoot), expected));
}

TEST(ranges_that_someone_else_took_are_skipped)
{
    struct runtime_spec *spec = spec_on("azure", "1");
    json_t *shoot = build(spec);
    json_array_append(zones_of(shoot), test_json("{'name':2,'cidr':'10.250.70.0/24'}"));
    add_gpu_pool(spec, "gpu", "3");
    edit(shoot, spec, 2);
    assert_json(json_at(json_array_get(zones_of(shoot), 2), "cidr"), "'10.250.96.0/19'");
}

TEST(a_full_node_range_is_reported)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c,d,e,f,g,h");
    json_t *shoot = build(spec);
    add_gpu_pool(spec, "gpu", "i");
    bool changed = false;
    ck_assert_int_eq(
        shoot_edit(arena, shoot, &identity, &(struct spec_write){spec, 2, NULL}, &changed, err),
        ST_UNPROCESSABLE);
    assert_contains(err->description, "no room for subnets in zone i");
}

TEST(no_subnet_is_smaller_than_the_cloud_allows)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    spec->networking.nodes = "10.250.0.0/23";
    json_t *shoot = build(spec);
    add_gpu_pool(spec, "gpu", "d");
    bool changed = false;
    ck_assert_int_eq(
        shoot_edit(arena, shoot, &identity, &(struct spec_write){spec, 2, NULL}, &changed, err),
        ST_UNPROCESSABLE);
    assert_contains(err->description, "no room for subnets in zone d");
}

struct span {
    uint64_t first;
    uint64_t end;
};

static struct span span_of(const char *cidr)
{
    string_list parts = strings_split(test_arena(), cidr, '/');
    struct in_addr address;
    int64_t prefix = 0;
    ck_assert(inet_pton(AF_INET, parts.items[0], &address) == 1);
    ck_assert(text_to_int(parts.items[1], &prefix));
    uint64_t size = (uint64_t)1 << (32 - prefix);
    ck_assert_uint_eq(ntohl(address.s_addr) % size, 0);
    return (struct span){ntohl(address.s_addr), ntohl(address.s_addr) + size};
}

static void assert_subnets_are_disjoint_and_inside(const json_t *shoot)
{
    struct span nodes = span_of(json_string_at(shoot, "spec.networking.nodes"));
    LIST(struct span) seen = {0};
    size_t index;
    json_t *zone;
    json_array_foreach(zones_of(shoot), index, zone) {
        const char *field;
        json_t *value;
        json_object_foreach(zone, field, value) {
            if (text_equal(field, "name") || !json_is_string(value))
                continue;
            struct span span = span_of(json_string_value(value));
            bool apart = nodes.first <= span.first && span.end <= nodes.end;
            FOR_EACH(other, &seen)
                apart = apart && (other->end <= span.first || span.end <= other->first);
            ck_assert_msg(apart, "%s", json_text(test_arena(), zones_of(shoot)));
            *LIST_PUSH(test_arena(), &seen) = span;
        }
    }
}

static void choose_pools(struct runtime_spec *spec, const char *const *zones, unsigned *seed)
{
    static const char *const labels[] = {"{}", "{'a':'1'}", "{'a':'2','b':''}"};
    static const char *const taints[] = {"[]", "[{'key':'a','effect':'NoExecute'}]",
                                         "[{'key':'a','value':'1','effect':'NoExecute'}]"};
    spec->pools.count = 1;
    for (int i = 0; i < MAX_RUNTIME_ZONES; i++) {
        if (rand_r(seed) % 3)
            continue;
        const char *name = arena_printf(test_arena(), "pool-%d", i);
        struct pool_spec *pool =
            (rand_r(seed) % 2 ? add_gpu_pool : add_cpu_pool)(spec, name, zones[i]);
        pool->maximum += rand_r(seed) % 5;
        pool->surge = rand_r(seed) % 2;
        pool->labels = pairs_from_json(test_arena(), test_json(labels[rand_r(seed) % 3]));
        pool->taints = taints_from_json(test_arena(), test_json(taints[rand_r(seed) % 3]));
    }
}

/* The order of taints depends on the history. */
static json_t *with_taints_by_key(const json_t *worker)
{
    json_t *copy = copy_of(worker);
    json_t *by_key = json_object();
    size_t index;
    json_t *taint;
    json_array_foreach(json_at(worker, "taints"), index, taint)
        json_object_set(by_key, json_string_at(taint, "key"), taint);
    json_object_set_new(copy, "taints", by_key);
    return copy;
}

TEST_ROWS(random_edits_settle_at_once_leave_no_trace_and_never_overlap_subnets, 9)
{
    static const char *const providers[] = {"aws", "azure", "gcp"};
    static const char *const zones[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    unsigned seed = (unsigned)row;
    struct runtime_spec *spec = spec_on(providers[row % 3], "2,5,3");
    spec->networking.nodes = arena_printf(arena, "10.250.0.0/%d", 16 + row % 7);
    json_t *shoot = build(spec);
    for (int sequence = 2; sequence < 38; sequence += 2) {
        json_t *earlier = copy_of(zones_of(shoot));
        choose_pools(spec, zones, &seed);
        ck_assert(edit(shoot, spec, sequence));
        ck_assert(!edit(shoot, spec, sequence));
        ck_assert(shoot_has_pools(shoot, spec, NULL));
        assert_subnets_are_disjoint_and_inside(shoot);
        for (size_t i = 0; i < json_array_size(earlier); i++)
            ck_assert(json_equal(json_array_get(earlier, i), json_array_get(zones_of(shoot), i)));
        const json_t *fresh = build(spec);
        FOR_EACH(pool, &spec->pools)
            ck_assert(json_equal(with_taints_by_key(worker_of(shoot, pool->name)),
                                 with_taints_by_key(worker_of(fresh, pool->name))));
    }
}
