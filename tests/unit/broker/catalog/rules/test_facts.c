#include "broker/catalog/rules/facts.h"
#include "broker/catalog/rules/profile.h"
#include "tests/unit/broker/catalog/rules/fixtures.h"

#define REGION "eu-central-1"
#define ZONE_A "eu-central-1a"
#define ZONE_B "eu-central-1b"
#define ZONE_C "eu-central-1c"

static struct cloud_facts facts;

static void know(const char *kind, const char *name, const char *value)
{
    facts.version++;
    const char *owner = text_equal(kind, FACT_PROFILE) ? "" : "aws-shared";
    *LIST_PUSH(test_arena(), &facts.all) =
        (struct cloud_fact){kind, owner, REGION, name, value, facts.version * SECOND};
}

/* Zone b lacks g6.xlarge, zone c is not listed, and no other region is. */
static void know_profile(void)
{
    json_t *profile = test_json(
        "{'spec': {'machineTypes': [{'name': 'g6.xlarge', 'gpu': '1'}, {'name': 'g6.2xlarge'},"
        " {'name': 'g6.12xlarge', 'gpu': 4}, {'name': 'g4dn.xlarge', 'usable': false}],"
        " 'regions': [{'name': '" REGION "', 'zones': [{'name': '" ZONE_A "'},"
        " {'name': '" ZONE_B "', 'unavailableMachineTypes': ['g6.xlarge']}]}]}}");
    know(FACT_PROFILE, "aws", json_text(test_arena(), profile_digest(test_arena(), profile)));
}

static void drop(void *catalog)
{
    catalog_release(catalog);
}

static const struct catalog *snapshot(void)
{
    const struct catalog *catalog = NULL;
    json_t *document = changed_document(
        "{'accounts': {'aws-twin': {'provider': 'aws', 'credentialsBinding': 'aws-twin'}},"
        " 'plans': {'aws': {'account': 'aws-shared'}}}");
    assert_ok(catalog_load_with_facts(document, 1, &facts, &catalog, test_error()));
    arena_on_free(test_arena(), drop, (void *)catalog);
    return catalog;
}

static const char *zones_for(const struct catalog *catalog, const char *account, const char *type)
{
    const struct provider *aws = catalog_provider(catalog, "aws");
    struct offer offer = catalog_offer(catalog, catalog_account(catalog, account),
                                       provider_machine(aws, type), provider_region(aws, REGION));
    return arena_printf(test_arena(), "%s%s", strings_join(test_arena(), &offer.zones, ","),
                        offer.assumed ? " assumed" : "");
}

TEST(an_import_overrides_one_type_for_one_account)
{
    know(FACT_ZONES, "g6.xlarge", ZONE_C ",eu-central-1z");
    know(FACT_ZONES, "m6i.large", ZONE_B "," ZONE_A);
    know(FACT_ZONES, "dropped.large", ZONE_A);
    const struct catalog *catalog = snapshot();

    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.xlarge"), ZONE_C);
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.2xlarge"), ZONE_A "," ZONE_B " assumed");
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "m6i.large"), ZONE_A "," ZONE_B);
    ck_assert_str_eq(zones_for(catalog, "aws-twin", "g6.xlarge"), ZONE_A "," ZONE_B " assumed");
    assert_contains(zones_for(catalog, "aws-twin", "m6i.large"), "assumed");
}

TEST(zone_ids_wait_until_all_have_names)
{
    know(FACT_ZONES, "g6.xlarge", ZONE_A);
    know(FACT_ZONE_IDS, "g6.xlarge", "euc1-az1,euc1-az3");
    know(FACT_ZONE_NAME, "euc1-az1", ZONE_C);
    string_list unnamed = facts_unnamed_zone_ids(arena, &facts, "aws-shared", REGION);
    ck_assert_str_eq(strings_join(arena, &unnamed, ","), "euc1-az3");
    ck_assert_str_eq(zones_for(snapshot(), "aws-shared", "g6.xlarge"), ZONE_A);

    know(FACT_ZONE_NAME, "euc1-az3", ZONE_B);
    ck_assert_str_eq(zones_for(snapshot(), "aws-shared", "g6.xlarge"), ZONE_B "," ZONE_C);
}

TEST(a_profile_narrows_defaults_and_imports_and_adds_nothing)
{
    know_profile();
    know(FACT_ZONES, "g6.12xlarge", ZONE_B "," ZONE_C);
    const struct catalog *catalog = snapshot();

    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.xlarge"), ZONE_A " assumed");
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.2xlarge"), ZONE_A "," ZONE_B " assumed");
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.12xlarge"), ZONE_B);
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g4dn.xlarge"), " assumed");
    ck_assert_str_eq(zones_for(catalog, "aws-shared", "g6.4xlarge"), " assumed");
}

TEST(a_type_that_is_left_nowhere_goes_from_the_create_schema)
{
    know_profile();
    const struct catalog *catalog = snapshot();
    const struct plan_view *view = plan_view(catalog_plan(catalog, "aws"), NULL);

    ck_assert_str_eq(pool_verdict(catalog, "aws", "g6.xlarge"), "");
    assert_contains(pool_verdict(catalog, "aws", "g4dn.xlarge"), "g4dn.xlarge");
    assert_contains(json_text(arena, schema_document(view->update_schema)), "g4dn.xlarge");
}

TEST(a_type_whose_gpus_the_profile_miscounts_needs_a_node_template)
{
    know_profile();
    const struct provider *aws = catalog_provider(snapshot(), "aws");

    ck_assert(provider_machine(aws, "g6.2xlarge")->needs_node_template);
    ck_assert(!provider_machine(aws, "g6.xlarge")->needs_node_template);
    ck_assert(!provider_machine(aws, "g6.12xlarge")->needs_node_template);
}

TEST(versions_expire_and_the_newest_sound_patch_stands_in)
{
    json_t *object = test_json(
        "{'spec': {'kubernetes': {'versions': [{'version': '1.3.9'}, {'version': '1.3.10'},"
        " {'version': '1.3.11', 'expirationDate': '2020-01-02T00:00:00Z'}, {'version': '1.34.1'},"
        " {'version': '1.3.12', 'classification': 'preview'}, {'version': '1.3.13', 'lifecycle':"
        " [{'classification': 'expired', 'startTime': '2021-01-02T00:00:00Z'}]}]},"
        " 'machineImages': [{'name': 'os', 'versions': [{'version': '7.0.0'}]}]}}");
    const struct cloud_profile *profile =
        profile_from_digest(arena, profile_digest(arena, object), NULL);

    ck_assert_str_eq(profile_newest_patch(profile, "1.3.11", SOME_TIME), "1.3.10");
    ck_assert_ptr_null(profile_newest_patch(profile, "1.4.0", SOME_TIME));
    ck_assert_str_eq(profile_objection(arena, profile, NULL, "1.3.11", SOME_TIME),
                     "expired on 2020-01-02");
    ck_assert_ptr_null(profile_objection(arena, profile, NULL, "1.3.11", DAY));
    ck_assert_ptr_null(profile_objection(arena, profile, "os", "7.0.0", SOME_TIME));
    ck_assert_str_eq(profile_objection(arena, profile, "other", "7.0.0", SOME_TIME),
                     "is not listed");
}
