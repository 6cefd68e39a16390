#include "tests/unit/broker/catalog/rules/fixtures.h"

#define REPOSITORY "ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0"

static const struct {
    const char *name;
    const char *id;
    const char *machine;
    size_t regions;
    size_t main_machines;
} plans[] = {
    {"aws", "361c511f-f939-4621-b228-d0fb79a1fe15", "m6i.large", 11, 14},
    {"azure", "4deee563-e5ec-4731-b9b1-53b42d855f0c", "Standard_D2s_v5", 12, 13},
    {"gcp", "ca6e5357-707f-4565-bbbd-b3ab732597c6", "n2-standard-2", 13, 7},
};

TEST_EACH(plans_have_their_ids_machines_and_accounts, plans)
{
    const struct catalog *catalog = default_catalog();
    const struct plan *plan = catalog_plan(catalog, plans[row].name);
    ck_assert_ptr_eq(catalog_plan(catalog, plans[row].id), plan);
    ck_assert_ptr_null(catalog_plan_by_id(catalog, plans[row].name));
    ck_assert_str_eq(plan->main_machines.items[0]->name, plans[row].machine);
    ck_assert_uint_eq(plan->main_machines.count, plans[row].main_machines);
    ck_assert_uint_eq(plan->main_machines.count + plan->additional_machines.count,
                      plan->provider->machines.count);
    ck_assert_uint_eq(plan_view(plan, "cf-eu10")->regions.count, plans[row].regions);
    ck_assert_str_eq(catalog_plan_account(catalog, plan)->credentials_binding,
                     arena_printf(arena, "%s-shared", plans[row].name));
}

TEST(names_match_exactly)
{
    const struct plan *aws = catalog_plan(default_catalog(), "aws");
    ck_assert_ptr_nonnull(plan_machine(aws, "g6.xlarge"));
    ck_assert_ptr_null(plan_machine(aws, "g6"));
    ck_assert_ptr_null(plan_machine(aws, "G6.xlarge"));
    ck_assert_ptr_null(plan_machine(aws, NULL));
    ck_assert_ptr_nonnull(plan_region(aws, NULL, "us-east-1"));
    ck_assert_ptr_null(plan_region(aws, "cf-eu11", "us-east-1"));
}

static const struct {
    const char *type;
    const char *region;
    const char *zones;
    bool assumed;
} offers[] = {
    {"g6.xlarge", "eu-central-1", "eu-central-1a eu-central-1b", true},
    {"g4dn.xlarge", "eu-central-1", "eu-central-1a eu-central-1b eu-central-1c", true},
    {"g6.xlarge", "eu-west-2", "", false},
    {"g5.xlarge", "eu-west-2", "eu-west-2a eu-west-2b", true},
    {"p4d.24xlarge", "ap-northeast-2", "ap-northeast-2b", true},
    {"p4d.24xlarge", "ap-southeast-1", "", false},
    {"Standard_NC4as_T4_v3", "westeurope", "1 2 3", true},
    {"a2-ultragpu-1g", "europe-west4", "europe-west4-a", false},
    {"a3-highgpu-8g", "europe-west3", "europe-west3-c", false},
    {"r6i.large", "sa-east-1", "sa-east-1a sa-east-1b sa-east-1c", true},
};

TEST_EACH(zones_are_exact_or_assumed, offers)
{
    const struct catalog *catalog = default_catalog();
    const struct cloud_account *account = catalog->accounts.items;
    while (!provider_machine(account->provider, offers[row].type))
        account++;
    const struct machine *machine = provider_machine(account->provider, offers[row].type);
    const struct region *region = provider_region(account->provider, offers[row].region);
    struct offer offer = catalog_offer(catalog, account, machine, region);
    ck_assert_str_eq(strings_join(arena, &offer.zones, " "), offers[row].zones);
    ck_assert(offer.assumed == offers[row].assumed);
    FOR_EACH(other, &catalog->accounts) {
        if (other != account)
            ck_assert_uint_eq(catalog_offer(catalog, other, machine, region).zones.count, 0);
    }
}

static const struct {
    const char *provider;
    const char *type;
    const char *uses;
} quotas[] = {
    {"aws", "g6.12xlarge", "48 vCPU L-DB2E81BA needed;"},
    {"aws", "m6i.large", "2 vCPU L-1216C47A;"},
    {"azure", "Standard_NC4as_T4_v3", "4 vCPU Standard NCASv3_T4 Family needed;4 vCPU cores;"},
    {"gcp", "g2-standard-24", "2 GPU NVIDIA_L4_GPUS needed;2 GPU GPUS_ALL_REGIONS global;"},
    {"gcp", "n2-standard-4", "4 vCPU N2_CPUS;"},
};

TEST_EACH(a_node_uses_its_bucket_and_the_caps, quotas)
{
    const struct machine *machine = provider_machine(
        catalog_provider(default_catalog(), quotas[row].provider), quotas[row].type);
    struct builder uses = {.arena = arena};
    FOR_EACH(use, &machine->quota) {
        builder_printf(&uses, "%d %s %s%s%s;", use->per_node, use->unit, use->bucket,
                       use->needs_limit ? " needed" : "", use->project_wide ? " global" : "");
    }
    ck_assert_str_eq(builder_text(&uses), quotas[row].uses);
}

TEST(a_driver_must_exist_for_repository_os_and_branch)
{
    const struct catalog *catalog = default_catalog();
    const struct provider *gcp = catalog_provider(catalog, "gcp");
    const struct machine *l4 = provider_machine(gcp, "g2-standard-4");
    ck_assert_str_eq(l4->accelerator, "nvidia-l4");
    ck_assert(catalog_has_driver(catalog, REPOSITORY, "1877.10.0", "580", l4));
    ck_assert(!catalog_has_driver(catalog, REPOSITORY, "1877.18.0", "580", l4));
    ck_assert(!catalog_has_driver(catalog, REPOSITORY, "2150.8.0", "570", l4));
    ck_assert(!catalog_has_driver(catalog, "elsewhere", "1877.10.0", "580", l4));
    ck_assert(
        catalog_has_driver(catalog, "elsewhere", "1", "1", provider_machine(gcp, "n2-standard-2")));
}

TEST(types_without_a_price_or_driver_are_not_offered)
{
    const struct catalog *catalog = default_catalog();
    machine_offer_list all = listed(catalog, (struct machine_filter){0});
    string_list missing = {0};
    FOR_EACH(provider, &catalog->providers) {
        FOR_EACH(machine, &provider->machines) {
            bool offered = catalog_machine_is_offered(catalog, machine, NULL, SOME_TIME);
            ck_assert(offered == (*pool_verdict(catalog, provider->name, machine->name) == '\0'));
            ck_assert(offered || !find_offer(&all, machine->name));
            if (!offered)
                strings_add(arena, &missing, machine->name);
        }
    }
    ck_assert_str_eq(strings_join(arena, &missing, " "),
                     "p5e.48xlarge Standard_NV36adms_A10_v5 Standard_NV36ads_A10_v5 "
                     "Standard_NV72ads_A10_v5 a3-edgegpu-8g a3-highgpu-1g a3-highgpu-2g "
                     "a3-highgpu-4g a3-megagpu-8g a3-ultragpu-8g");
}

TEST(an_offer_is_rendered)
{
    machine_offer_list items =
        listed(default_catalog(), (struct machine_filter){.region = "eu-central-1"});
    assert_json(machine_offer_to_json(arena, find_offer(&items, "g6.xlarge")),
                "{'plan': 'aws', 'provider': 'aws', 'region': 'eu-central-1', 'machineType': "
                "'g6.xlarge', 'vcpu': 4, 'memoryGiB': 16, 'gpu': {'model': 'L4', 'count': 1, "
                "'memoryGiB': 24}, 'zones': ['eu-central-1a', 'eu-central-1b'], 'assumed': true, "
                "'onPremise': false, "
                "'asOf': null, "
                "'mainPool': false, 'quotaBucket': 'L-DB2E81BA', 'cuPerHour': '2.04'}");
    json_t *cpu = machine_offer_to_json(arena, find_offer(&items, "m6i.large"));
    ck_assert(json_is_null(json_at(cpu, "gpu")) && json_is_true(json_at(cpu, "mainPool")));
    ck_assert(find_offer(&items, "g6.2xlarge") < find_offer(&items, "g6.12xlarge"));
}

static const struct {
    struct machine_filter filter;
    const char *kept;
    const char *dropped;
} filters[] = {
    {{.plan = "gcp"}, "g2-standard-4", "g6.xlarge"},
    {{.region = "eu-west-2"}, "g4dn.xlarge", "g6.xlarge"},
    {{.gpu = GPU_FILTER_WITH}, "g6.xlarge", "m6i.large"},
    {{.gpu = GPU_FILTER_WITHOUT}, "m6i.large", "g6.xlarge"},
    {{.gpu_model = "T4"}, "g4dn.xlarge", "g6.xlarge"},
    {{.min_gpu_memory_gib = 24}, "g6.xlarge", "g4dn.12xlarge"},
    {{.min_gpu_memory_gib = 1}, "g4dn.xlarge", "m6i.large"},
};

TEST_EACH(the_list_is_filtered, filters)
{
    machine_offer_list items = listed(default_catalog(), filters[row].filter);
    ck_assert_ptr_nonnull(find_offer(&items, filters[row].kept));
    ck_assert_ptr_null(find_offer(&items, filters[row].dropped));
}

TEST(an_unknown_filter_value_is_refused)
{
    machine_offer_list items = {0};
    struct machine_filter filter = {.plan = "ibm", .region = "eu-centrl-1", .gpu_model = "l4"};
    ck_assert_int_eq(machines_list(arena, default_catalog(), &filter, SOME_TIME, &items, err),
                     ST_INVALID);
    assert_contains(err->description, "Use aws, azure or gcp.");
    assert_contains(err->description, "Did you mean eu-central-1?");
    assert_contains(err->description, "Did you mean L4?");
}
