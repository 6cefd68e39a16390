#include "broker/catalog/rules/catalog.h"
#include "broker/metering/rules/meter_type.h"
#include "tests/unit/support.h"

static const struct pool_spec pools[] = {
    {.name = "gpu", .machine_type = "g6.12xlarge", .gpu = {.count = 4, .model = "L4"}},
    {.name = "gpu", .machine_type = "g4dn.xlarge", .gpu = {.count = 1, .model = "T4"}},
};

static const struct {
    size_t specs; /* 2: the pool is changing its type */
    const char *pool;
    const char *label;
    struct node_type expected;
} cases[] = {
    {1, "gpu", "g6.12xlarge", {"g6.12xlarge", "L4", 4, 0, false}},
    {1, "gpu", NULL, {"g6.12xlarge", "L4", 4, 0, false}},
    {1, "gpu", "m6i.large", {"g6.12xlarge", "L4", 4, 0, false}},
    {2, "gpu", "g6.12xlarge", {"g6.12xlarge", "L4", 4, 0, false}},
    {2, "gpu", "g4dn.xlarge", {"g4dn.xlarge", "T4", 1, 0, false}},
    {2, "gpu", NULL, {NULL, NULL, 0, 0, false}},
    {2, "gpu", "m6i.large", {NULL, NULL, 0, 0, false}},
    {1, "foreign", "g6.xlarge", {"g6.xlarge", "L4", 1, 0, true}},
    {1, "foreign", "x9.huge", {"x9.huge", NULL, 0, 0, false}},
    {1, NULL, NULL, {NULL, NULL, 0, 0, false}},
};

TEST_EACH(the_label_is_checked_against_what_was_ordered, cases)
{
    json_t *document = NULL;
    auto_catalog *catalog = NULL;
    spec_list ordered = {0};

    assert_ok(catalog_default_document(arena, &document, err));
    assert_ok(catalog_load(document, 1, &catalog, err));
    for (size_t i = 0; i < cases[row].specs; i++) {
        struct runtime_spec *spec = ARENA_NEW(arena, struct runtime_spec);
        *LIST_PUSH(arena, &spec->pools) = pools[i];
        *LIST_PUSH(arena, &ordered) = spec;
    }
    struct node_view node = {.pool = cases[row].pool, .machine_type = cases[row].label};
    struct node_type type = meter_type_of(&node, &ordered, catalog_provider(catalog, "aws"));

    ck_assert_pstr_eq(type.machine_type, cases[row].expected.machine_type);
    ck_assert_pstr_eq(type.gpu_model, cases[row].expected.gpu_model);
    ck_assert_int_eq(type.by_label, cases[row].expected.by_label);
    ck_assert_int_eq(type.gpu_count, cases[row].expected.gpu_count);
}
