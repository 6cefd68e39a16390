/* The quota that a runtime takes beside that of its machine types. */
#include "tests/unit/broker/order/fixture.h"

#define ON_GCP "'name':'lab','region':'europe-west3'"

static hold_list demand(const struct runtime_spec *first, const struct runtime_spec *second)
{
    const struct runtime_spec *specs[] = {first, second};
    return demand_of(test_arena(), &(spec_list){specs, 2, 2}, &tenant);
}

static const char *built_in_holds(const struct runtime_spec *spec)
{
    string_list parts = {0};
    hold_list holds = demand(spec, spec);
    FOR_EACH(hold, &holds) {
        if (cloud_bucket_find(spec->provider, hold->key.bucket))
            strings_add(test_arena(), &parts,
                        arena_printf(test_arena(), "%s/%s=%d", hold->key.scope, hold->key.bucket,
                                     (int)hold->amount));
    }
    return strings_join(test_arena(), &parts, " ");
}

/* The one problem when `bucket` has no more than what `before` holds. NULL if there is none. */
static const struct problem *when_full(const char *bucket, const struct runtime_spec *before,
                                       const struct runtime_spec *after)
{
    hold_list held = demand(before, NULL);
    hold_list wanted = demand(before, after);
    struct ledger_key key = {LEDGER_QUOTA, after->account, after->region, bucket};
    struct balance full = {key, holds_amount(&held, &key), .reserved = holds_amount(&held, &key)};
    struct error err = {.arena = test_arena()};
    if (order_check_limits(test_arena(), after, &held, &wanted, &(balance_list){&full, 1, 1},
                           &err) == ST_OK)
        return NULL;
    ck_assert_uint_eq(err.problems.count, 1);
    return &err.problems.items[0];
}

static const struct {
    const char *plan, *members, *holds;
} runtimes[] = {
    {"aws", FRANKFURT,
     "eu-central-1/L-0263D0A3=3 eu-central-1/L-F678F1CE=1 eu-central-1/L-FE5A380F=1"},
    {"azure", "'name':'lab','region':'westeurope'",
     "westeurope/PublicIPAddresses=3 westeurope/VirtualNetworks=1 westeurope/virtualMachines=23"},
    {"gcp", ON_GCP ",'additionalVolumeSizeGi':20",
     "europe-west3/SSD_TOTAL_GB=2300 global/CPUS_ALL_REGIONS=46 global/NETWORKS=1 "
     "global/ROUTERS=1"},
};

TEST_EACH(a_runtime_holds_its_network_and_disks_once, runtimes)
{
    struct order order = accepted(creation(runtimes[row].plan, runtimes[row].members));
    ck_assert_str_eq(built_in_holds(order.spec), runtimes[row].holds);
}

TEST(disks_count_in_the_bucket_of_their_type)
{
    json_object_set_new(json_at(catalog_document(), "providers.gcp"), "volumeType",
                        json_string("pd-standard"));
    assert_contains(built_in_holds(accepted(creation("gcp", ON_GCP)).spec),
                    "europe-west3/DISKS_TOTAL_GB=1840 global/");
}

TEST(a_cap_that_the_catalog_lists_itself_counts_once)
{
    json_object_set(json_at(catalog_document(), "providers.gcp.quotaBuckets"), "CPUS_ALL_REGIONS",
                    test_json("{'unit':'vCPU','cap':true,'projectWide':true}"));
    assert_contains(built_in_holds(accepted(creation("gcp", ON_GCP)).spec), "REGIONS=46 ");
}

TEST(larger_disks_need_quota_and_smaller_ones_do_not)
{
    struct order order = accepted(creation("gcp", ON_GCP ",'additionalVolumeSizeGi':10"));
    const struct problem *problem = when_full(
        "SSD_TOTAL_GB", order.spec, accepted(update(&order, "'additionalVolumeSizeGi':11")).spec);
    ck_assert_str_eq(problem->path, "parameters.additionalVolumeSizeGi");
    assert_contains(problem->message, "needs 2093 GiB");
    ck_assert(!when_full("SSD_TOTAL_GB", order.spec,
                         accepted(update(&order, "'additionalVolumeSizeGi':9")).spec));
}

TEST(a_new_zone_takes_an_address_for_good)
{
    json_t *aws = json_at(catalog_document(), "providers.aws");
    json_array_append_new(json_at(aws, "regions.eu-central-1.zones"), json_string("d"));
    json_object_set(json_at(aws, "families.c7i"), "zones", test_json("{'eu-central-1':['d']}"));
    struct order first = accepted(creation("aws", FRANKFURT));
    ck_assert_str_eq(when_full("L-0263D0A3", NULL, first.spec)->path, "parameters.region");

    struct order wider =
        accepted(update(&first, POOLS("{" POOL("a", "c7i.large", NO_HA, 0, 1) "}")));
    const struct problem *problem = when_full("L-0263D0A3", first.spec, wider.spec);
    ck_assert_str_eq(problem->path, POOL_PATH ".zones");
    assert_contains(problem->message, "For its zones, the runtime needs 4 in");
    ck_assert(!when_full("L-F678F1CE", first.spec, wider.spec));
    assert_contains(built_in_holds(accepted(update(&wider, POOLS(""))).spec), "L-0263D0A3=4");
}
