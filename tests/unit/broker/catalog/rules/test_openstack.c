#include "common/file.h"
#include "common/formats/yaml.h"
#include "tests/unit/broker/catalog/rules/fixtures.h"

#define SITE(text) "{'providers': {'openstack': " text "}}"

static json_t *with_site(const char *changes)
{
    json_t *site = NULL;
    struct bytes text = {0};
    assert_ok(file_read(test_arena(), SOURCE_DIR "/deploy/catalog/examples/openstack.yaml", &text,
                        test_error()));
    assert_ok(yaml_parse(test_arena(), text.data, text.length, &site, test_error()));
    json_t *document = changed_document("{}");
    json_object_update_recursive(document, site);
    json_object_update_recursive(document, test_json(changes));
    return document;
}

static const struct {
    const char *flavor;
    const char *uses;
} flavors[] = {
    {"cpu.4x16", "4 vCPU cores;1 VM instances;16384 MiB ram;"},
    {"gpu.l4.16x64", "2 GPU gpus-l4 needed;16 vCPU cores;1 VM instances;65536 MiB ram;"},
};

TEST_EACH(every_cap_counts_a_flavor_once, flavors)
{
    const struct provider *site = catalog_provider(loaded(with_site("{}")), "openstack");
    struct builder uses = {.arena = arena};
    FOR_EACH(use, &provider_machine(site, flavors[row].flavor)->quota)
        builder_printf(&uses, "%d %s %s%s;", use->per_node, use->unit, use->bucket,
                       use->needs_limit ? " needed" : "");
    ck_assert_str_eq(builder_text(&uses), flavors[row].uses);
}

static const struct {
    const char *changes;
    const char *provider;
    const char *region;
    bool on_premise;
} marks[] = {
    {"{}", "openstack", "dc-1", true},
    {"{}", "aws", "eu-central-1", false},
    {SITE("{'regions': {'dc-1': {'onPremise': false}}}"), "openstack", "dc-1", false},
    {SITE("{'onPremise': false, 'regions': {'dc-1': {'onPremise': true}}}"), "openstack", "dc-1",
     true},
};

TEST_EACH(a_region_is_on_premise_like_its_provider_unless_it_says_otherwise, marks)
{
    const struct catalog *catalog = loaded(with_site(marks[row].changes));
    const struct region *region =
        provider_region(catalog_provider(catalog, marks[row].provider), marks[row].region);
    ck_assert_int_eq(region->on_premise, marks[row].on_premise);
}

static const struct {
    const char *changes;
    const char *cause;
} faults[] = {
    {SITE("{'regions': {'dc-2': {'displayName': 'B', 'zones': ['a'], 'floatingPool': 'p'}}}"),
     "loadBalancerProvider"},
    {SITE("{'regions': {'dc-2': {'displayName': 'B', 'zones': ['a'], 'loadBalancerProvider': "
          "'p'}}}"),
     "floatingPool"},
    {SITE("{'families': {'gpu.l4': {'quotaBucket': 'cores'}}}"), "a cap"},
    {"{'providers': {'aws': {'regions': {'us-east-1': {'floatingPool': 'p'}}}}}", "floatingPool"},
};

TEST_EACH(a_faulty_site_is_refused, faults)
{
    auto_catalog *catalog = NULL;
    ck_assert_int_eq(catalog_load(with_site(faults[row].changes), 1, &catalog, err), ST_INVALID);
    assert_contains(err->problems.items[0].message, faults[row].cause);
}
