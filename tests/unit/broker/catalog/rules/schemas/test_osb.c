#define ZLIB_CONST
#include <zlib.h>

#include "tests/unit/broker/catalog/rules/fixtures.h"

static json_t *services_of(const struct catalog *catalog, const char *platform_region)
{
    const struct osb_body *body = catalog_osb_body(catalog, platform_region);
    json_t *json = NULL;
    assert_ok(json_parse(test_arena(), body->text.data, body->text.length, &json, test_error()));
    return json_at(json, "services");
}

TEST(the_served_schemas_are_the_enforced_ones)
{
    const struct catalog *catalog = default_catalog();
    json_t *service = json_array_get(services_of(catalog, "cf-eu10"), 0);
    ck_assert_str_eq(json_string_at(service, "id"), "47c9dcbf-ff30-448e-ab36-d3bad66ba281");
    const char *const names[] = {"aws", "azure", "gcp"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        json_t *plan = json_array_get(json_at(service, "plans"), i);
        const struct plan_view *view = plan_view(catalog_plan(catalog, names[i]), "cf-eu10");
        ck_assert_str_eq(json_string_at(plan, "name"), names[i]);
        ck_assert_str_eq(json_string_at(plan, "maintenance_info.version"), "1.0.0");
        ck_assert(json_equal(json_at(plan, "schemas.service_instance.create.parameters"),
                             schema_document(view->create_schema)));
        ck_assert(json_equal(json_at(plan, "schemas.service_instance.update.parameters"),
                             schema_document(view->update_schema)));
    }
}

TEST(the_body_varies_by_platform_region)
{
    const struct catalog *catalog = loaded(changed_document(
        "{'plans': {'aws': {'regions': {'none': []}}, 'azure': {'regions': {'none': []}}, "
        "'gcp': {'regions': {'none': []}}}}"));
    json_t *plans = json_at(json_array_get(services_of(catalog, "cf-eu11"), 0), "plans");
    ck_assert_uint_eq(json_array_size(plans), 1);
    assert_json(json_at(json_array_get(plans, 0),
                        "schemas.service_instance.create.parameters.properties.region.enum"),
                "['eu-central-1']");
    assert_json(services_of(catalog, "none"), "[]");
    ck_assert_ptr_eq(catalog_osb_body(catalog, "cf-us10"), catalog_osb_body(catalog, NULL));
    ck_assert_str_ne(catalog_osb_body(catalog, "cf-eu11")->etag,
                     catalog_osb_body(catalog, NULL)->etag);
}

TEST(the_gzip_form_holds_the_text)
{
    const struct osb_body *body = catalog_osb_body(default_catalog(), NULL);
    char *text = arena_alloc(arena, body->text.length + 1);
    z_stream stream = {.next_in = (const Bytef *)body->gzip.data,
                       .avail_in = (uInt)body->gzip.length,
                       .next_out = (Bytef *)text,
                       .avail_out = (uInt)body->text.length};
    ck_assert_int_eq(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    inflateEnd(&stream);
    ck_assert(text_equal(text, body->text.data));
}

TEST(a_schema_beyond_the_limit_of_osb_is_refused)
{
    json_t *document = changed_document("{}");
    json_t *machines = json_at(document, "providers.aws.families.m5.machines");
    for (int i = 0; i < 600; i++)
        json_object_set(machines, arena_printf(arena, "m5.size-%d", i),
                        test_json("{'vcpu': 2, 'memoryGiB': 8, 'cuPerHour': '1'}"));
    auto_catalog *catalog = NULL;
    ck_assert_int_eq(catalog_load(document, 1, &catalog, err), ST_INVALID);
    assert_contains(err->description, "OSB allows 64 kB");
}

#define ORDER(more) "{'name': 'a', 'region': 'eu-central-1', " more "}"
#define POOL(more) ORDER("'additionalWorkerNodePools': [{" more "}]")

static const struct {
    const char *parameters;
    const char *cause;
} refusals[] = {
    {"{}", "parameters.name is required. parameters.region is required."},
    {"{'name': 'a\\n', 'region': 'eu-west-1'}", "letters, digits and hyphens"},
    {ORDER("'autoscalerMax': 5"), "nearest known one is autoScalerMax"},
    {ORDER("'autoScalerMin': 2"), "parameters.autoScalerMin is 2, but must be at least 3."},
    {ORDER("'machineType': 'g6.xlarge'"), "parameters.machineType cannot be \"g6.xlarge\""},
    {POOL("'name': 'cpu-worker-0'"), "which is the main pool"},
    {POOL("'machineType': 'g6.xlarg'"), "Did you mean g6.xlarge?"},
    {POOL("'labels': {'a': 1}"),
     "additionalWorkerNodePools[0].labels.a is 1, but must be a string"},
    {POOL("'taints': [{'key': 'a', 'efect': 'x'}]"), "nearest known one is effect"},
    {POOL("'surg': true"), "nearest known one is surge"},
};

TEST_EACH(the_create_schema_refuses, refusals)
{
    assert_contains(create_verdict(default_catalog(), "aws", refusals[row].parameters),
                    refusals[row].cause);
}

TEST(an_update_needs_nothing_and_may_repeat_the_region)
{
    const struct schema *schema =
        plan_view(catalog_plan(default_catalog(), "aws"), NULL)->update_schema;
    ck_assert(schema_check(schema, test_json("{}"), "parameters", err));
    ck_assert(schema_check(schema, test_json("{'region': 'us-east-1'}"), "parameters", err));
    ck_assert(!schema_check(schema, test_json("{'regoin': 'us-east-1'}"), "parameters", err));
    ck_assert_ptr_null(json_at(schema_document(schema), "properties.autoScalerMax.default"));
}

TEST(an_update_keeps_types_that_only_an_older_stack_can_drive)
{
    const struct catalog *catalog = loaded(changed_document(
        "{'currentStack': '2.0.0', 'stacks': {'2.0.0': {'description': 'd', 'kubernetesVersion': "
        "'1.35.0', 'os': {'name': 'o', 'version': '1.0.0'}, 'driver': {'repository': 'r', 'branch':"
        " '600'}}}, 'drivers': {'r': {'600': {'osVersions': ['1.0.0'], 'architectures': "
        "['Hopper']}}}}"));
    const struct plan_view *view = plan_view(catalog_plan(catalog, "aws"), NULL);
    ck_assert(!strstr(json_text(arena, schema_document(view->create_schema)), "g4dn.xlarge"));
    ck_assert(strstr(json_text(arena, schema_document(view->update_schema)), "g4dn.xlarge"));
}
