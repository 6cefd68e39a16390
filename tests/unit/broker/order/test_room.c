/* What cannot be built: ranges, the number of nodes, disks and labels. */
#include <string.h>

#include "broker/order/pools/zones.h"
#include "tests/unit/broker/order/fixture.h"

#define NETWORK(members) ",'networking':{" members "}"
#define SMALL_PODS NETWORK("'nodes':'10.250.0.0/16','pods':'10.96.0.0/21'")
#define SMALL_NODES NETWORK("'nodes':'10.250.0.0/23'")
#define CPU_POOL(name, min, max) "{" POOL(name, "m6i.large", NO_HA, min, max) "}"
#define NETWORKING "parameters.networking."

static const char *text(const char *format, const char *value)
{
    const char *gap = strchr(format, '@');
    return arena_printf(test_arena(), "%.*s%s%s", (int)(gap - format), format, value, gap + 1);
}

static struct order_input on(const char *plan, const char *members)
{
    const char *region = text_equal(plan, "aws")     ? "eu-central-1"
                         : text_equal(plan, "azure") ? "westeurope"
                                                     : "europe-west3";
    return creation(plan,
                    arena_printf(test_arena(), "'name':'lab','region':'%s'%s", region, members));
}

static const char *advised_range(const char *message)
{
    const char *start = strstr(message, "such as ");
    ck_assert_msg(start, "%s", message);
    start += strlen("such as ");
    return arena_strndup(test_arena(), start, strlen(start) - 1);
}

static void set_in_catalog(const char *parent, const char *key, const char *value)
{
    json_t *document = catalog_document();
    json_object_set(parent ? json_at(document, parent) : document, key, test_json(value));
}

static const struct {
    const char *plan, *field, *range, *code, *words;
} bad_ranges[] = {
    {"aws", "pods", "10.96.0.0/22", "RangeTooSmall", "4 nodes, but the pools may have 23"},
    {"aws", "pods", "241.0.0.0/16", "RangeOverlap", "241.0.0.0/8, which Gardener reserves"},
    {"aws", "services", "242.1.0.0/16", "RangeOverlap", "242.0.0.0/8"},
    {"gcp", "pods", "243.0.0.0/12", "RangeOverlap", "243.0.0.0/8"},
    {"gcp", "services", "244.255.0.0/16", "RangeOverlap", "244.0.0.0/8"},
    {"aws", "pods", "240.0.0.0/13", "RangeOverlap", "240.0.0.0/8"},
    {"aws", "pods", "127.1.0.0/16", "RangeOverlap", "loopback"},
    {"aws", "services", "169.254.0.0/20", "RangeOverlap", "link-local"},
    {"azure", "pods", "230.0.0.0/16", "RangeOverlap", "multicast"},
    {"azure", "pods", "0.1.0.0/16", "RangeOverlap", "no host"},
    {"azure", "pods", "168.63.0.0/16", "RangeOverlap", "the cloud's own"},
    {"gcp", "services", "199.36.0.0/16", "RangeOverlap", "the cloud's own"},
    {"gcp", "pods", "10.64.0.0/13", "RangeOverlap", "seeds"},
};

TEST_EACH(a_range_that_cannot_work_is_refused_for_one_that_is_accepted, bad_ranges)
{
    const char *field = bad_ranges[row].field;
    const char *members = arena_printf(arena, NETWORK("'nodes':'10.0.0.0/16','%s':'@'"), field);
    const char *message = refused(on(bad_ranges[row].plan, text(members, bad_ranges[row].range)),
                                  bad_ranges[row].code, text(NETWORKING "@", field));
    assert_contains(message, bad_ranges[row].words);
    accepted(on(bad_ranges[row].plan, text(members, advised_range(message))));
}

static const struct {
    const char *plan, *members, *field;
    int fits;
} capacities[] = {
    {"aws", SMALL_PODS, "pods", 8 - 3},
    {"aws", SMALL_NODES, "nodes", 3 * (64 - 5) - 3},
    {"azure", SMALL_NODES, "nodes", 3 * (64 - 5) - 3},
    {"gcp",
     SMALL_NODES ",'additionalWorkerNodePools':[{" POOL("b", "n2-standard-2", NO_HA, 0, 300) "}]",
     "nodes", 512 - 4 - 301 - 3},
};

TEST_EACH(a_range_holds_the_maximum_with_surge_and_the_clouds_own_addresses, capacities)
{
    const char *members = text("@,'autoScalerMax':", capacities[row].members);
    const char *plan = capacities[row].plan;
    struct order order =
        accepted(on(plan, arena_printf(arena, "%s%d", members, capacities[row].fits)));
    int more = capacities[row].fits + 1;
    refused(on(plan, arena_printf(arena, "%s%d", members, more)), "RangeTooSmall",
            text(NETWORKING "@", capacities[row].field));
    assert_contains(refused(update(&order, arena_printf(arena, "'autoScalerMax':%d", more)),
                            "RangeTooSmall", "parameters.autoScalerMax"),
                    "cannot change");
}

TEST(a_pool_of_one_zone_must_fit_that_zones_subnet)
{
    accepted(on("aws", SMALL_NODES ",'autoScalerMax':3," POOLS(CPU_POOL("a", 0, 56))));
    const char *members = NETWORK("'nodes':'@'") ",'autoScalerMax':3," POOLS(CPU_POOL("a", 0, 57));
    const char *message =
        refused(on("aws", text(members, "10.250.0.0/23")), "RangeTooSmall", NETWORKING "nodes");
    assert_contains(message, "59 nodes in zone eu-central-1");
    accepted(on("aws", text(members, advised_range(message))));
}

TEST(a_runtime_over_a_limit_stays_or_shrinks)
{
    struct order order = accepted(on("aws", ""));
    order.spec->networking =
        (struct networking){"10.250.0.0/16", "10.96.0.0/22", "241.0.0.0/16", false};
    accepted(update(&order, "'administrators':['a'],'autoScalerMax':20"));
    accepted(update(&order, "'autoScalerMax':10,'autoScalerMin':4"));
    refused(update(&order, "'autoScalerMax':21"), "RangeTooSmall", "parameters.autoScalerMax");
    refused(update(&order, "'autoScalerMin':5"), "RangeTooSmall", "parameters.autoScalerMin");
}

TEST(a_pool_and_its_successor_need_addresses_at_once)
{
    struct order order = accepted(on(
        "aws", NETWORK("'nodes':'10.250.0.0/16','pods':'10.96.0.0/20'") ",'autoScalerMax':3," POOLS(
                   CPU_POOL("a", 9, 9))));
    accepted(update(&order, POOLS(CPU_POOL("b", 4, 9))));
    assert_contains(refused(update(&order, POOLS(CPU_POOL("b", 5, 9))), "RangeTooSmall",
                            POOL_PATH ".autoScalerMax"),
                    "9 of them in pools that go");
}

/* The main pool gets a, b and c. */
static void offer_only_in(const char *family, const char *zone)
{
    set_in_catalog("providers.aws.regions.eu-central-1", "zones",
                   "['eu-central-1a','eu-central-1b','eu-central-1c','d','e']");
    set_in_catalog(text("providers.aws.families.@", family), "zones",
                   text("{'eu-central-1':['@']}", zone));
}

#define IN_D(max) POOLS("{" POOL("far", "c7i.large", NO_HA, 0, max) "}")

TEST(a_fourth_zone_needs_subnets_of_the_smallest_size)
{
    offer_only_in("c7i", "d");
    assert_contains(
        refused(on("aws", SMALL_NODES "," IN_D(1)), "RangeTooSmall", NETWORKING "nodes"), "/22");
    struct order order = accepted(on("aws", SMALL_NODES));
    assert_contains(refused(update(&order, IN_D(1)), "RangeTooSmall", POOL_PATH ".zones"),
                    "no room for subnets in zone d");
    order = accepted(on("aws", NETWORK("'nodes':'10.250.0.0/22'")));
    accepted(update(&order, IN_D(10)));
    refused(update(&order, IN_D(11)), "RangeTooSmall", POOL_PATH ".autoScalerMax");
}

TEST(a_zone_keeps_its_subnets_when_its_pool_goes)
{
    offer_only_in("c7i", "d");
    struct order order = accepted(on("aws", "," IN_D(1)));
    order = accepted(update(&order, POOLS("")));
    offer_only_in("c7i", "e");
    order = accepted(update(&order, IN_D(1)));
    string_list zones = spec_subnet_zones(arena, order.spec);
    assert_contains(strings_join(arena, &zones, " "), "eu-central-1c d e");
}

TEST(a_zone_keeps_its_subnets_when_the_update_that_added_it_fails)
{
    offer_only_in("c7i", "d");
    struct order good = accepted(on("aws", ""));
    struct order tried = accepted(update(&good, IN_D(1)));
    ck_assert(zones_keep_added(arena, tried.spec, good.spec, good.parameters));
    ck_assert_uint_eq(good.spec->pools.count, 1);
    ck_assert_uint_eq(spec_subnet_zones(arena, good.spec).count, 4);
}

TEST(the_catalogs_seed_ranges_judge_the_defaults_too)
{
    struct order order = accepted(on("aws", ""));
    set_in_catalog(NULL, "seedRanges", "['10.250.0.0/15']");
    const char *message = refused(on("aws", ""), "RangeOverlap", NETWORKING "nodes");
    accepted(on("aws", text(NETWORK("'nodes':'@'"), advised_range(message))));
    accepted(on("aws", NETWORK("'nodes':'10.242.0.0/16'")));
    accepted(update(&order, "'autoScalerMax':30"));

    set_in_catalog(NULL, "seedRanges", "['10.250.0.1/15']");
    auto_catalog *catalog = NULL;
    ck_assert_int_eq(catalog_load(catalog_document(), 1, &catalog, err), ST_INVALID);
    ck_assert_str_eq(err->problems.items[0].path, "seedRanges[0]");
}

TEST(an_older_kubernetes_takes_fewer_service_addresses)
{
    const char *members = NETWORK("'nodes':'10.250.0.0/16','services':'100.64.0.0/11'");
    json_t *stacks = json_at(catalog_document(), "stacks");
    json_t *stack = json_object_get(stacks, json_string_at(catalog_document(), "currentStack"));
    json_object_set_new(stack, "kubernetesVersion", json_string("1.34.0"));
    accepted(on("aws", members));
    json_object_set_new(stack, "kubernetesVersion", json_string("1.33.7"));
    assert_contains(refused(on("aws", members), "InvalidValue", NETWORKING "services"), "/12");
}

TEST(each_node_takes_a_route)
{
    const char *members = ",'autoScalerMax':@," POOLS(
        CPU_POOL("a", 0, 300) "," CPU_POOL("b", 0, 300) "," CPU_POOL("c", 0, 300));
    accepted(on("aws", text(members, "94")));
    refused(on("aws", text(members, "95")), "TooManyNodes", POOL_PATH ".autoScalerMax");
    set_in_catalog("providers.aws", "maxNodes", "22");
    assert_contains(refused(on("aws", ""), "TooManyNodes", "parameters.autoScalerMax"), "maxNodes");
}

TEST(an_access_list_fits_the_gardens_limit_with_the_brokers_ranges)
{
    set_in_catalog(NULL, "maxAllowedCIDRs", "2");
    struct order_input input =
        on("aws", ",'accessControlList':{'allowedCIDRs':['192.0.2.0/25','192.0.2.128/25']}");
    strings_add(arena, &input.policy.egress_cidrs, "198.51.100.0/24");
    assert_contains(refused(input, "InvalidValue", "parameters.accessControlList.allowedCIDRs"),
                    "Remove 1.");
    input.policy.egress_cidrs.items[0] = "192.0.2.0/25";
    accepted(input);
}

static struct order_input under(const char *profile_spec, struct order_input input)
{
    ((struct provider *)input.plan->provider)->profile_limits = profile_limits_read(
        test_arena(), profile_limits_digest(test_arena(), test_json(profile_spec)));
    return input;
}

static const struct {
    const char *profile, *members, *code, *field, *words, *mended;
} profiles[] = {
    {"{'limits':{'maxNodesTotal':19}}", "", "TooManyNodes", "autoScalerMax", "maxNodesTotal",
     ",'autoScalerMax':19"},
    {"{'volumeTypes':[{'name':'gp3','minSize':'0.1Ti'}]}", "", "InvalidValue",
     "additionalVolumeSizeGi", "to 23.", ",'additionalVolumeSizeGi':23"},
    {"{'machineTypes':[{'name':'m6i.large','storage':{'type':'gp3','minSize':'100Gi'}}]}", "",
     "InvalidValue", "additionalVolumeSizeGi", "to 20.", ",'machineType':'m5.large'"},
    {"{'volumeTypes':[{'name':'gp3','usable':false}]}", "", "NotSupported", "machineType", "gp3",
     NULL},
    {"{'regions':[{'name':'eu-central-1','zones':[{'name':'eu-central-1b',"
     "'unavailableVolumeTypes':['gp3']}]}]}",
     "", "NotSupported", "machineType", "zone eu-central-1b", NULL},
    {"{'machineImages':[{'name':'gardenlinux','versions':[{'version':'@',"
     "'cri':[{'name':'containerd'}]}]}]}",
     ",'gvisor':{'enabled':true}", "NotSupported", "gvisor", "does not offer", ""},
};

TEST_EACH(the_profiles_limits_bind_new_orders_only, profiles)
{
    struct order order = accepted(on("aws", profiles[row].members));
    const char *profile = profiles[row].profile;
    if (strchr(profile, '@'))
        profile = text(profile, order.spec->stack.os_version);
    assert_contains(refused(under(profile, on("aws", profiles[row].members)), profiles[row].code,
                            text("parameters.@", profiles[row].field)),
                    profiles[row].words);
    if (profiles[row].mended)
        accepted(under(profile, on("aws", profiles[row].mended)));
    accepted(under(profile, update(&order, "'administrators':['a']")));
}

TEST(eu_access_needs_a_region_that_offers_it)
{
    const char *profile = "{'regions':[{'name':'eu-central-1','accessRestrictions':[@]}]}";
    struct order_input input = on("aws", "");
    accepted(under(text(profile, ""), input));
    input.platform_region = "cf-eu11";
    refused(input, "NotSupported", "parameters.region");
    accepted(under(text(profile, "{'name':'eu-access-only'}"), input));
}

TEST(a_disk_is_no_larger_than_the_cloud_boots_from)
{
    set_in_catalog("plans.azure", "volumeGiB", "4000");
    assert_contains(refused(on("azure", ",'additionalVolumeSizeGi':96"), "InvalidValue",
                            "parameters.additionalVolumeSizeGi"),
                    "to 95.");
    accepted(on("azure", ",'additionalVolumeSizeGi':95"));
}

static const char *labelled(int count, const char *prefix)
{
    struct builder labels = {.arena = test_arena()};
    for (int i = 0; i < count; i++)
        builder_printf(&labels, "%s'%sk%d':''", i ? "," : "", prefix, i);
    return text("," POOLS("{" POOL("a", "m6i.large", NO_HA, 0, 1) ",'labels':{@}}"),
                builder_text(&labels));
}

TEST(labels_must_fit_a_machines_tags)
{
    accepted(on("aws", labelled(39, "")));
    assert_contains(refused(on("aws", labelled(40, "")), "InvalidValue", POOL_PATH ".labels"),
                    "Remove 1.");
    const char *prefix = arena_printf(arena, "%063d.%062d/", 1, 2);
    refused(on("aws", labelled(1, prefix)), "InvalidKey", text(POOL_PATH ".labels.@k0", prefix));
}
