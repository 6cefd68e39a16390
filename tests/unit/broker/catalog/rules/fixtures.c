#include "tests/unit/broker/catalog/rules/fixtures.h"

json_t *changed_document(const char *changes)
{
    json_t *document = NULL;
    assert_ok(catalog_default_document(test_arena(), &document, test_error()));
    ck_assert_int_eq(json_object_update_recursive(document, test_json(changes)), 0);
    return document;
}

static void release(void *catalog)
{
    catalog_release(catalog);
}

const struct catalog *loaded(const json_t *document)
{
    const struct catalog *catalog = NULL;
    assert_ok(catalog_load(document, 1, &catalog, test_error()));
    arena_on_free(test_arena(), release, (void *)catalog);
    return catalog;
}

const struct catalog *default_catalog(void)
{
    return loaded(changed_document("{}"));
}

machine_offer_list listed(const struct catalog *catalog, struct machine_filter filter)
{
    machine_offer_list offers = {0};
    assert_ok(machines_list(test_arena(), catalog, &filter, SOME_TIME, &offers, test_error()));
    return offers;
}

const struct machine_offer *find_offer(const machine_offer_list *offers, const char *type)
{
    FOR_EACH(item, offers) {
        if (text_equal(item->machine->name, type))
            return item;
    }
    return NULL;
}

const char *create_verdict(const struct catalog *catalog, const char *plan, const char *parameters)
{
    struct error err = {.arena = test_arena()};
    schema_check(plan_view(catalog_plan(catalog, plan), NULL)->create_schema, test_json(parameters),
                 "parameters", &err);
    return error_from_problems(&err) == ST_OK ? "" : err.description;
}

const char *pool_verdict(const struct catalog *catalog, const char *plan, const char *type)
{
    const char *region = plan_view(catalog_plan(catalog, plan), NULL)->regions.items[0]->name;
    return create_verdict(
        catalog, plan,
        arena_printf(test_arena(),
                     "{'name': 'a', 'region': '%s', 'additionalWorkerNodePools': [{'name': 'p', "
                     "'machineType': '%s', 'haZones': false, 'autoScalerMin': 0, "
                     "'autoScalerMax': 1}]}",
                     region, type));
}
