#include "tests/unit/broker/order/fixture.h"

#include "common/log.h"

const struct tenant tenant = {"ga-1", "sub-1"};

static json_t *document; /* NULL until the test asks for it */
static const struct catalog *unedited;

/* Once, for the processes of all tests. */
__attribute__((constructor)) static void load_unedited(void)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    json_t *original = NULL;
    if (catalog_default_document(arena, &original, &err) != ST_OK ||
        catalog_load(original, 1, &unedited, &err) != ST_OK)
        log_fatal("%s", err.description);
}

json_t *catalog_document(void)
{
    if (!document)
        assert_ok(catalog_default_document(test_arena(), &document, test_error()));
    return document;
}

static void release(void *catalog)
{
    catalog_release(catalog);
}

const struct catalog *catalog_now(void)
{
    if (!document)
        return unedited;
    const struct catalog *catalog = NULL;
    assert_ok(catalog_load(document, 1, &catalog, test_error()));
    arena_on_free(test_arena(), release, (void *)catalog);
    return catalog;
}

struct order_input creation(const char *plan, const char *members)
{
    const struct catalog *catalog = catalog_now();
    struct order_input input = {
        .catalog = catalog,
        .plan = catalog_plan(catalog, plan),
        .tenant = tenant,
        .parameters = test_json(arena_printf(test_arena(), "{%s}", members)),
    };
    ck_assert(time_parse("2026-09-01T00:00:00Z", &input.now));
    return input;
}

struct order_input update(const struct order *current, const char *members)
{
    struct order_input input = creation(current->spec->plan_id, members);
    struct runtime_spec *stored = NULL;
    const char *text = json_text(test_arena(), spec_to_json(test_arena(), current->spec));
    assert_ok(spec_parse(test_arena(), text, &stored, test_error()));
    input.current = stored;
    input.current_parameters = current->parameters;
    return input;
}

struct order accepted(struct order_input input)
{
    struct order order;
    assert_ok(order_resolve(test_arena(), &input, &order, test_error()));
    return order;
}

const char *refused(struct order_input input, const char *code, const char *path)
{
    struct order order;
    struct error err = {.arena = test_arena()};
    ck_assert_int_eq(order_resolve(test_arena(), &input, &order, &err), ST_INVALID);
    ck_assert_msg(err.problems.count == 1, "%s", err.description);
    ck_assert_str_eq(err.problems.items[0].code, code);
    ck_assert_str_eq(err.problems.items[0].path, path);
    return err.description;
}

const char *zones_of(const struct order *order, const char *pool)
{
    return strings_join(test_arena(), &spec_find_pool(order->spec, pool)->zones, ",");
}
