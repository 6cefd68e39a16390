#include "broker/order/notes.h"
#include "broker/order/pools/stock.h"
#include "broker/order/pools/zones.h"
#include "tests/unit/broker/order/fixture.h"

#define VIRGINIA "'name':'lab','region':'us-east-1',"
#define T4 "g4dn.xlarge" /* in a, b, c, d and f */
#define L4 "g6.xlarge"   /* not in f */

/* One pool that names a zone of us-east-1 for each letter. */
static const char *entry(const char *name, const char *type, bool ha, const char *letters, int max)
{
    struct arena *arena = test_arena();
    string_list zones = {0};
    for (; *letters; letters++)
        strings_add(arena, &zones, arena_printf(arena, "'us-east-1%c'", *letters));
    return arena_printf(arena,
                        "{'name':'%s','machineType':'%s','haZones':%s,'zones':[%s],"
                        "'autoScalerMin':0,'autoScalerMax':%d}",
                        name, type, ha ? "true" : "false", strings_join(arena, &zones, ","), max);
}

static const char *pools(const char *one, const char *other)
{
    return arena_printf(test_arena(), VIRGINIA POOLS("%s%s%s"), one, other ? "," : "",
                        text_or(other, ""));
}

static const char *only(const char *name, const char *type, bool ha, const char *letters)
{
    return pools(entry(name, type, ha, letters, 6), NULL);
}

static const char *letters_of(struct order order, const char *pool)
{
    struct builder letters = {.arena = test_arena()};
    FOR_EACH(zone, &spec_find_pool(order.spec, pool)->zones)
        builder_printf(&letters, "%s", *zone + strlen("us-east-1"));
    return builder_text(&letters);
}

static const char *notes_of(struct order before, struct order after)
{
    string_list notes = spec_notes(test_arena(), before.spec, after.spec);
    notes_add_stranded_zones(test_arena(), before.spec, after.spec, false, &notes);
    return strings_join(test_arena(), &notes, " ");
}

static const char *const layouts[] = {"d", "fb", "cab", "abcdf"};

TEST_EACH(a_pool_gets_the_zones_that_it_names_and_a_spare_node_in_each, layouts)
{
    size_t count = strlen(layouts[row]);
    struct order order = accepted(creation("aws", only("gpu", T4, count > 1, layouts[row])));
    ck_assert_str_eq(letters_of(order, "gpu"), layouts[row]);
    ck_assert_int_eq(pool_surge_nodes(spec_find_pool(order.spec, "gpu")), count);
}

static const struct {
    bool ha;
    const char *letters;
    const char *code;
    const char *field;
    const char *words;
} wrong[] = {
    {true, "ax", "InvalidValue", ".zones[1]", "no zone of us-east-1. That region has zones us-"},
    {true, "aba", "InvalidValue", ".zones[2]", "us-east-1a twice"},
    {true, "af", "MachineNotInZones", ".zones", "but the pool names zone us-east-1f"},
    {true, "a", "InvalidValue", ".haZones", "names one zone, so haZones must be false"},
    {false, "ab", "InvalidValue", ".haZones", "names several zones, so haZones must be true"},
};

TEST_EACH(wrong_zones_are_refused_by_field, wrong)
{
    struct order_input input = creation("aws", only("gpu", L4, wrong[row].ha, wrong[row].letters));
    const char *path = arena_printf(arena, POOL_PATH "%s", wrong[row].field);
    assert_contains(refused(input, wrong[row].code, path), wrong[row].words);
}

TEST(a_closed_zone_cannot_be_named_or_added_but_can_be_kept)
{
    struct order inside = accepted(creation("aws", only("gpu", T4, true, "ab")));
    struct order outside = accepted(creation("aws", only("gpu", T4, false, "a")));
    json_object_set(json_at(catalog_document(), "providers.aws"), "closed",
                    test_json("[{'zone':'us-east-1b','machine':'g4dn','reason':'full'}]"));
    refused(creation("aws", only("gpu", T4, false, "b")), "Closed", POOL_PATH ".zones");
    refused(update(&outside, only("gpu", T4, true, "ab")), "Closed", POOL_PATH ".zones");
    accepted(update(&inside, only("gpu", T4, true, "ab")));
}

TEST(named_zones_count_against_the_runtimes_eight)
{
    json_t *aws = json_at(catalog_document(), "providers.aws");
    for (int letter = 'g'; letter <= 'j'; letter++)
        json_array_append_new(json_at(aws, "regions.us-east-1.zones"),
                              json_sprintf("us-east-1%c", letter));
    accepted(creation("aws", only("cpu", "m6i.large", true, "dfghi")));
    refused(creation("aws", only("cpu", "m6i.large", true, "abcdfghij")), "InvalidValue",
            POOL_PATH ".zones");
    refused(creation("aws", only("cpu", "m6i.large", true, "dfghij")), "TooManyZones",
            POOL_PATH ".zones");
}

TEST(a_quote_without_a_region_takes_any_zones_of_the_plan)
{
    const char *members = arena_printf(arena, POOLS("%s"), entry("gpu", L4, true, "ab", 4));
    struct order_input input = creation("aws", members);
    input.for_quote = true;
    ck_assert_str_eq(letters_of(accepted(input), "gpu"), "ab");
    input.parameters =
        test_json(arena_printf(arena, "{" POOLS("%s") "}", entry("gpu", L4, false, "x", 4)));
    refused(input, "InvalidValue", POOL_PATH ".zones[0]");
}

TEST(zones_only_grow_and_at_the_end)
{
    struct order first = accepted(creation("aws", only("gpu", T4, true, "cb")));
    ck_assert(spec_equal(accepted(update(&first, only("gpu", T4, true, "bc"))).spec, first.spec));
    ck_assert(spec_equal(accepted(update(&first, only("gpu", T4, true, ""))).spec, first.spec));
    ck_assert_str_eq(letters_of(accepted(update(&first, only("gpu", T4, true, "abcd"))), "gpu"),
                     "cbad");
    assert_contains(
        refused(update(&first, only("gpu", T4, true, "ab")), "Immutable", POOL_PATH ".zones"),
        "lacks us-east-1c");
    struct order single = accepted(creation("aws", only("gpu", L4, false, "d")));
    ck_assert_str_eq(letters_of(accepted(update(&single, only("gpu", L4, true, "ad"))), "gpu"),
                     "da");
    refused(update(&single, only("gpu", L4, true, "df")), "MachineNotInZones", POOL_PATH ".zones");
}

TEST(a_pool_may_repeat_a_zone_that_the_catalog_has_dropped)
{
    struct order first = accepted(creation("aws", only("cpu", "m6i.large", false, "f")));
    first.spec->pools.items[1].zones.items[0] = "us-east-1e";
    ck_assert(spec_equal(accepted(update(&first, only("cpu", "m6i.large", false, "e"))).spec,
                         first.spec));
}

TEST(only_a_pool_for_system_pods_outside_the_main_zones_needs_a_node_for_each_zone)
{
    struct order small = accepted(creation("aws", pools(entry("gpu", T4, true, "abd", 1), NULL)));
    ck_assert_int_eq(pool_surge_nodes(spec_find_pool(small.spec, "gpu")), 1);
    accepted(creation("aws", pools(entry("cpu", "m6i.large", true, "cba", 1), NULL)));
    accepted(creation("aws", pools(entry("cpu", "m6i.large", true, "abd", 3), NULL)));
    refused(creation("aws", pools(entry("cpu", "m6i.large", true, "abd", 2), NULL)),
            "TooFewNodesForHa", POOL_PATH ".autoScalerMax");
}

TEST_EACH(a_successor_stays_in_its_predecessors_zones, layouts)
{
    bool ha = strlen(layouts[row]) > 1;
    const char *old = entry("gpu", T4, ha, layouts[row], 6);
    struct order first = accepted(creation("aws", pools(old, NULL)));
    for (int i = 0; i < 4; i++) {
        const char *name = arena_printf(arena, "next-%d", i);
        struct order instead = accepted(update(&first, only(name, "g5.xlarge", ha, "")));
        ck_assert_str_eq(letters_of(instead, name), layouts[row]);
        struct order beside = accepted(update(&first, pools(entry(name, T4, ha, "", 6), old)));
        ck_assert_str_eq(letters_of(beside, name), layouts[row]);
        ck_assert_str_eq(notes_of(first, instead), "");
        ck_assert_str_eq(notes_of(first, beside), "");
    }
}

TEST(several_successors_pair_up_by_type_and_then_by_position)
{
    struct order alike = accepted(
        creation("aws", pools(entry("a", T4, false, "d", 1), entry("b", T4, false, "c", 1))));
    struct order unlike = accepted(
        creation("aws", pools(entry("a", L4, false, "d", 1), entry("b", T4, false, "c", 1))));
    const char *next = pools(entry("x", T4, false, "", 1), entry("y", L4, false, "", 1));
    ck_assert_str_eq(letters_of(accepted(update(&alike, next)), "x"), "d");
    ck_assert_str_eq(letters_of(accepted(update(&alike, next)), "y"), "c");
    ck_assert_str_eq(letters_of(accepted(update(&unlike, next)), "x"), "c");
    ck_assert_str_eq(letters_of(accepted(update(&unlike, next)), "y"), "d");
}

TEST(a_successor_that_cannot_stay_is_noted)
{
    const char *old = entry("gpu", T4, true, "fdc", 6);
    struct order first = accepted(creation("aws", pools(old, NULL)));
    struct order instead = accepted(update(&first, only("next", L4, true, "")));
    ck_assert_str_eq(letters_of(instead, "next"), "dca");
    assert_contains(notes_of(first, instead),
                    "a volume in zone us-east-1f cannot move to pool next");
    struct order beside = accepted(update(&first, pools(old, entry("next", L4, true, "", 6))));
    ck_assert_str_eq(notes_of(first, beside), notes_of(first, instead));
}

TEST(a_stock_out_turns_away_a_neighbour_but_not_a_replacement)
{
    const char *old = entry("gpu", T4, false, "d", 6);
    struct order first = accepted(creation("aws", pools(old, NULL)));
    struct order_input instead = update(&first, only("next", T4, false, ""));
    struct order_input beside = update(&first, pools(old, entry("next", T4, false, "", 6)));
    struct stock_out out = {"aws-shared", "us-east-1", T4, "us-east-1d", instead.now};
    stock_out_list known = {&out, 1, 1};
    instead.stock_outs = beside.stock_outs = &known;
    ck_assert_str_eq(letters_of(accepted(instead), "next"), "d");
    ck_assert_str_ne(letters_of(accepted(beside), "next"), "d");
}

TEST(after_a_failed_update_the_stored_parameters_give_the_zones_that_gardener_kept)
{
    struct order good =
        accepted(creation("aws", pools(entry("cpu", "m6i.large", false, "d", 1), NULL)));
    struct order tried = accepted(update(&good, only("cpu", "m6i.large", true, "df")));
    ck_assert(!zones_keep_added(arena, good.spec, good.spec, good.parameters));
    ck_assert(zones_keep_added(arena, tried.spec, good.spec, good.parameters));
    ck_assert_str_eq(letters_of(good, "cpu"), "df");
    struct order_input again = update(&good, "");
    again.parameters = good.parameters;
    ck_assert(spec_equal(accepted(again).spec, good.spec));
}
