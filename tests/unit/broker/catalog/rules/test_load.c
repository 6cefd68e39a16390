#include <pthread.h>
#include <stdlib.h>

#include "common/formats/yaml.h"
#include "tests/unit/broker/catalog/rules/fixtures.h"

#define AWS_FAMILY(text) "{'providers': {'aws': {'families': " text "}}}"
#define AWS_PLAN(text) "{'plans': {'aws': " text "}}"

static const struct {
    const char *changes;
    const char *path;
    const char *cause;
} faults[] = {
    {"{'plan': {}}", "plan", "nearest known one is plans"},
    {"{'currentStack': '2.0.0'}", "currentStack", "Use 1.0.0."},
    {"{'priceLists': []}", "priceLists", "priceLists"},
    {"{'stacks': {'1.0.0': {'os': {'versions': ['1877.18.0', '1877.19.0']}}}}",
     "stacks.1.0.0.driver", "1877.18.0, which drivers does not list"},
    {"{'stacks': {'1.0.0': {'os': {'version': '1877.19.0'}}}}", "stacks.1.0.0.os",
     "either version or versions"},
    {"{'providers': {'aws': {'families': {'g6': {'generation2': true}}}}}",
     "providers.aws.families.g6.generation2", "only for azure"},
    {AWS_PLAN("{'controlPlaneFailureTolerance': 'region'}"),
     "plans.aws.controlPlaneFailureTolerance", "zone"},
    {"{'accounts': {'a/b': {}}}", "accounts.a/b", "letters and digits"},
    {AWS_PLAN("{'provider': 'amazon'}"), "plans.aws.provider", "not a provider"},
    {AWS_PLAN("{'account': 'gcp-shared'}"), "plans.aws.account", "an account of gcp"},
    {AWS_PLAN("{'regions': {'x': ['westus2']}}"), "plans.aws.regions.x[0]", "not a region"},
    {AWS_PLAN("{'mainMachines': ['m6']}"), "plans.aws.mainMachines[0]", "Did you mean"},
    {AWS_PLAN("{'defaultMachine': 'g6.xlarge'}"), "plans.aws.defaultMachine", "GPU type"},
    {AWS_PLAN("{'autoScalerMin': 30}"), "plans.aws.autoScalerMin", "above its autoScalerMax"},
    {AWS_PLAN("{'upgradableToPlans': ['gcp']}"), "plans.aws.upgradableToPlans[0]",
     "another provider"},
    {AWS_PLAN("{'id': 'ca6e5357-707f-4565-bbbd-b3ab732597c6'}"), "plans.gcp.id", "plan aws"},
    {"{'plans': {'aws': {'defaultMachine': 'm0'}}, 'providers': {'aws': {'families': {'m5': "
     "{'machines': {'m0': {'vcpu': 1, 'memoryGiB': 1}}}}}}}",
     "plans.aws.defaultMachine", "needs a price"},
    {AWS_FAMILY("{'g6': {'gpuModel': 'L5'}}"), "providers.aws.families.g6.gpuModel", "mean L4"},
    {AWS_FAMILY("{'g6': {'quotaBucket': 'G'}}"), "providers.aws.families.g6.quotaBucket",
     "L-DB2E81BA"},
    {AWS_FAMILY("{'g6': {'zones': {'eu-west-2': ['eu-west-2z']}}}"),
     "providers.aws.families.g6.zones.eu-west-2[0]", "not a zone"},
    {AWS_FAMILY("{'g6': {'zones': {'mars': []}}}"), "providers.aws.families.g6.zones.mars",
     "not a region of aws"},
    {AWS_FAMILY("{'g6': {'machines': {'g0': {'vcpu': 1, 'memoryGiB': 1}}}}"),
     "providers.aws.families.g6.machines.g0", "needs gpus"},
    {AWS_FAMILY("{'m6i': {'machines': {'m5.large': {'vcpu': 1, 'memoryGiB': 1}}}}"),
     "providers.aws.families.m6i.machines.m5.large", "also in the family m5"},
    {AWS_FAMILY("{'m5': {'machines': {'m5.large': {'cuPerHour': 'cheap'}}}}"),
     "providers.aws.families.m5.machines.m5.large.cuPerHour", "an amount"},
    {"{'providers': {'azure': {'families': {'Dv3': {'quotaBucket': 'cores'}}}}}",
     "providers.azure.families.Dv3.quotaBucket", "a cap"},
    {"{'providers': {'gcp': {'families': {'n2-standard': {'quotaBucket': 'NVIDIA_L4_GPUS'}}}}}",
     "providers.gcp.families.n2-standard.quotaBucket", "counts GPUs"},
};

TEST_EACH(a_fault_is_refused_with_its_path, faults)
{
    auto_catalog *catalog = NULL;
    ck_assert_int_eq(catalog_load(changed_document(faults[row].changes), 1, &catalog, err),
                     ST_INVALID);
    ck_assert_ptr_null(catalog);
    ck_assert_str_eq(err->problems.items[0].path, faults[row].path);
    assert_contains(err->problems.items[0].message, faults[row].cause);
}

TEST(faults_of_shape_and_of_reference_are_listed_together)
{
    auto_catalog *catalog = NULL;
    json_t *document = changed_document(
        "{'currentStack': '9.0.0', 'plans': {'gcp': {'volumeGiB': 'big', 'colour': 1}}}");
    ck_assert_int_eq(catalog_load(document, 1, &catalog, err), ST_INVALID);
    ck_assert_uint_eq(err->problems.count, 3);
}

TEST(a_new_gpu_type_is_one_entry)
{
    const struct catalog *catalog = loaded(changed_document(AWS_FAMILY(
        "{'gr6': {'gpuModel': 'L4', 'quotaBucket': 'L-DB2E81BA', 'assumedIn': ['us-east-1'], "
        "'machines': {'gr6.4xlarge': {'vcpu': 16, 'memoryGiB': 128, 'gpus': 1, "
        "'cuPerHour': '3.84'}}}}")));
    machine_offer_list items = listed(catalog, (struct machine_filter){0});
    const struct machine_offer *item = find_offer(&items, "gr6.4xlarge");
    ck_assert_str_eq(item->region->name, "us-east-1");
    ck_assert_int_eq(item->rate, 3840000);
    ck_assert_str_eq(pool_verdict(catalog, "aws", "gr6.4xlarge"), "");
}

TEST(a_price_list_wins_over_a_types_own_rate)
{
    const struct catalog *catalog = loaded(
        changed_document(AWS_FAMILY("{'g6': {'machines': {'g6.xlarge': {'cuPerHour': '9'}}}}")));
    machine_offer_list items = listed(catalog, (struct machine_filter){0});
    ck_assert_int_eq(find_offer(&items, "g6.xlarge")->rate, 2040000);
}

TEST(an_architecture_without_a_driver_is_not_offered)
{
    const struct catalog *catalog =
        loaded(changed_document("{'gpuModels': {'L4': {'architecture': 'Future'}}}"));
    ck_assert_uint_eq(listed(catalog, (struct machine_filter){.gpu_model = "L4"}).count, 0);
    assert_contains(pool_verdict(catalog, "aws", "g6.xlarge"), "cannot be \"g6.xlarge\"");
}

TEST(neither_key_order_nor_an_export_changes_the_catalog)
{
    json_t *document = changed_document("{}");
    char *sorted = json_dumps(document, JSON_SORT_KEYS);
    arena_on_free(arena, free, sorted);
    const char *etag = catalog_osb_body(loaded(document), NULL)->etag;
    const char *texts[] = {sorted, yaml_text(arena, document)};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        json_t *again = NULL;
        assert_ok(yaml_parse(arena, texts[i], strlen(texts[i]), &again, err));
        ck_assert(json_equal(again, document));
        ck_assert_str_eq(catalog_osb_body(loaded(again), NULL)->etag, etag);
    }
}

static void *read_and_release(void *catalog)
{
    for (int i = 0; i < 10000; i++)
        catalog_release(catalog_retain(catalog));
    bool found = catalog_plan(catalog, "aws") != NULL;
    catalog_release(catalog);
    return found ? catalog : NULL;
}

TEST(a_snapshot_outlives_its_document_and_its_first_owner)
{
    const struct catalog *catalog = NULL;
    json_t *document = changed_document("{}");
    assert_ok(catalog_load(document, 7, &catalog, err));
    json_object_clear(document);
    ck_assert_int_eq(catalog->revision, 7);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(
            pthread_create(&threads[i], NULL, read_and_release, (void *)catalog_retain(catalog)),
            0);
    catalog_release(catalog);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *found = NULL;
        pthread_join(threads[i], &found);
        ck_assert_ptr_nonnull(found);
    }
}

/* Walks a random way into the document, then removes what it finds or puts in a wrong value. */
static void damage(json_t *value, unsigned *seed)
{
    json_t *wrong = test_json("[null, -1, 1e30, '', 'x', [], [null], {}, {'x': 1}]");
    size_t steps = (size_t)rand_r(seed) % json_object_size(value);
    void *at = json_object_iter(value);
    while (steps-- > 0)
        at = json_object_iter_next(value, at);
    json_t *member = json_object_iter_value(at);
    json_t *replacement =
        json_array_get(wrong, (size_t)rand_r(seed) % (json_array_size(wrong) + 2));
    if (json_object_size(member) > 0 && rand_r(seed) % 6 != 0)
        damage(member, seed);
    else if (replacement)
        json_object_iter_set(value, at, replacement);
    else
        json_object_del(value, json_object_iter_key(at));
}

TEST_ROWS(a_damaged_document_is_refused_or_fully_usable, 30)
{
    unsigned seed = (unsigned)row;
    json_t *document = changed_document("{}");
    for (int i = 0; i <= row % 8; i++)
        damage(document, &seed);
    auto_catalog *catalog = NULL;
    if (catalog_load(document, 1, &catalog, err) == ST_OK)
        ck_assert_uint_gt(listed(catalog, (struct machine_filter){0}).count, 0);
    else
        ck_assert_uint_gt(err->problems.count, 0);
}
