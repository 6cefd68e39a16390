#include "broker/clouds/export.h"
#include "broker/order/order.h"
#include "common/formats/yaml.h"
#include "tests/fuzz/targets.h"

/* Loaded once, and kept for the life of the process. */
static const struct catalog *default_catalog(void)
{
    static const struct catalog *catalog;
    if (!catalog) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        json_t *document = NULL;
        REQUIRE(catalog_default_document(arena, &document, &err) == ST_OK);
        REQUIRE(catalog_load(document, 1, &catalog, &err) == ST_OK);
    }
    return catalog;
}

/* The input is [schema, value, ...]. */
enum status fuzz_schema(struct arena *arena, struct bytes input, struct error *err)
{
    json_t *parts = NULL;
    const struct schema *schema = NULL;
    TRY(yaml_parse(arena, input.data, input.length, &parts, err));
    TRY(schema_compile(arena, json_array_size(parts) ? json_array_get(parts, 0) : parts, &schema,
                       err));
    for (size_t i = 1; i < json_array_size(parts); i++) {
        struct error problems = {.arena = arena};
        bool fits = schema_check(schema, json_array_get(parts, i), "value", &problems);
        REQUIRE(fits == (problems.problems.count == 0));
    }
    return ST_OK;
}

/* What is accepted must come back from storage as it was. */
static enum status resolve(struct arena *arena, const struct order_input *input,
                           struct order *order, struct error *err)
{
    struct runtime_spec *stored = NULL;
    TRY(order_resolve(arena, input, order, err));
    const char *text = json_text(arena, spec_to_json(arena, order->spec));
    REQUIRE(spec_parse(arena, text, &stored, err) == ST_OK);
    REQUIRE(spec_equal(order->spec, stored));
    return ST_OK;
}

/* The input is {plan, quote, create, update}, the last two being parameters. */
enum status fuzz_parameters(struct arena *arena, struct bytes input, struct error *err)
{
    json_t *story = NULL;
    TRY(yaml_parse(arena, input.data, input.length, &story, err));
    const struct catalog *catalog = default_catalog();
    const struct plan *plan = catalog_plan(catalog, json_string_at(story, "plan"));
    struct order_input request = {
        .catalog = catalog,
        .plan = plan ? plan : catalog_plan(catalog, "aws"),
        .tenant = {"account", "subaccount"},
        .parameters = json_at(story, "create"),
        .for_quote = json_bool_at(story, "quote", false),
    };
    REQUIRE(time_parse("2026-09-01T00:00:00Z", &request.now));
    struct order created;
    struct order updated;
    TRY(resolve(arena, &request, &created, err));
    if (request.for_quote)
        return ST_OK;
    request.current = created.spec;
    request.current_parameters = created.parameters;
    request.parameters = json_at(story, "update");
    return resolve(arena, &request, &updated, err);
}

enum status fuzz_imports(struct arena *arena, struct bytes input, struct error *err)
{
    struct cloud_export export;
    TRY(export_read(arena, default_catalog(), input, &export, err));
    FOR_EACH(quota, &export.quotas)
        REQUIRE(quota->bucket && quota->limit >= 0 && quota->usage >= 0);
    FOR_EACH(offering, &export.offerings)
        REQUIRE(offering->machine && offering->region);
    return ST_OK;
}

/* The input is merged into the default document. */
enum status fuzz_catalog(struct arena *arena, struct bytes input, struct error *err)
{
    json_t *changes = NULL;
    json_t *document = NULL;
    auto_catalog *catalog = NULL;
    TRY(yaml_parse(arena, input.data, input.length, &changes, err));
    if (!json_is_object(changes))
        return error_invalid(err, "NoMapping", "", "The changes must be a mapping");
    TRY(catalog_default_document(arena, &document, err));
    json_object_update_recursive(document, changes);
    TRY(catalog_load(document, 1, &catalog, err));
    REQUIRE(catalog_osb_body(catalog, NULL)->text.length > 0);
    return ST_OK;
}
