#include "broker/advice/quote.h"

#include <pthread.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/order/order.h"
#include "common/log.h"

#define LARGEST_GIB 1000000
#define LARGEST_CURRENCY_PER_CU (100000 * MICROS_PER_UNIT)
#define NO_REDIS "None"

static json_t *whole_number(struct arena *arena, int least, int most)
{
    return json_build(arena, "{ss si si}", "type", "integer", "minimum", least, "maximum", most);
}

static json_t *request_schema(struct arena *arena)
{
    json_t *text = json_build(arena, "{ss}", "type", "string");
    json_t *fields = json_build(arena, "{sO s{ss} sO sO s{} sO}", "plan", text, "parameters",
                                "type", "object", "hours", whole_number(arena, 1, QUOTE_MOST_HOURS),
                                "redisTier", text, "currencyPerCu", "at", text);

    for (const struct gib_meter *meter = gib_meters; meter->name; meter++)
        if (meter->quote_field)
            json_object_set(fields, meter->quote_field, whole_number(arena, 0, LARGEST_GIB));
    return json_build(arena, "{ss s[s] sb sO}", "type", "object", "required", "plan",
                      "additionalProperties", false, "properties", fields);
}

/* Compiled once, and kept. */
static struct arena *schema_arena;
static const struct schema *schema;

static void compile_schema(void)
{
    schema_arena = arena_new();
    struct error fault = {.arena = schema_arena};
    if (schema_compile(schema_arena, request_schema(schema_arena), &schema, &fault) != ST_OK)
        log_fatal("the schema of quotes is wrong: %s", fault.description);
}

static millis read_time(const json_t *request, millis now, struct error *err)
{
    const char *text = json_string_at(request, "at");
    millis at = now;
    if (!text || time_parse_date_or_time(text, &at))
        return at;
    problem_add(err, "InvalidValue", "at",
                "at must be an RFC 3339 time or a date, such as 2027-01-31T10:00:00Z.");
    return now;
}

static micros read_currency_per_cu(const json_t *request, const struct price_list *list,
                                   struct error *err)
{
    const json_t *given = json_object_get(request, "currencyPerCu");
    micros rate = list->currency_per_cu;

    if (given && (!decimal_from_json(given, &rate) || rate <= 0 || rate > LARGEST_CURRENCY_PER_CU))
        problem_add(err, "InvalidValue", "currencyPerCu",
                    "currencyPerCu must be a decimal above 0 and up to 100000 with at most six "
                    "decimals, such as \"1.06\".");
    return rate;
}

static const struct plan *read_plan(const struct catalog *catalog, const json_t *request,
                                    struct error *err)
{
    const char *name = json_string_at(request, "plan");
    const struct plan *plan = catalog_plan(catalog, name);
    string_list names = {0};

    if (plan || !name)
        return plan;
    FOR_EACH(known, &catalog->plans)
        strings_add(err->arena, &names, known->name);
    problem_add(err, "UnknownPlan", "plan", "plan %s is not in the catalog. Choose %s.", name,
                strings_enumerate(err->arena, &names, "or"));
    return NULL;
}

static void add_pools(struct arena *arena, const struct runtime_spec *spec,
                      struct quote_input *input)
{
    input->region = text_is_empty(spec->region) ? NULL : spec->region;
    FOR_EACH(pool, &spec->pools) {
        *LIST_PUSH(arena, &input->pools) = (struct quote_pool){
            .name = pool->name,
            .machine_type = pool->machine_type,
            .gpu_model = pool->gpu.model,
            .gpu_count = pool->gpu.count,
            .minimum = pool->minimum,
            .maximum = pool->maximum,
            .surge_nodes = pool_surge_nodes(pool),
            .extra_volume_gib = pool->extra_volume_gib,
        };
    }
}

static struct quote_input *read_input(struct arena *arena, const json_t *request,
                                      const struct price_list *list, struct error *err)
{
    struct quote_input *input = ARENA_NEW(arena, struct quote_input);
    const char *tier = json_string_at(request, "redisTier");

    *input = (struct quote_input){
        .hours = json_int_at(request, "hours", QUOTE_DEFAULT_HOURS),
        .sizes = request,
        .redis_tier = text_equal(tier, NO_REDIS) ? NULL : tier,
        .currency_per_cu = read_currency_per_cu(request, list, err),
    };
    quote_check_redis_tier(list, input->redis_tier, err);
    return input;
}

/* Adds the order's problems to those that `err` has already. */
static enum status resolve_order(struct arena *arena, const struct order_input *input,
                                 struct order *order, struct error *err)
{
    struct error own = {.arena = err->arena};
    enum status status = order_resolve(arena, input, order, &own);

    if (status != ST_OK && own.problems.count == 0) {
        *err = own;
        return status;
    }
    FOR_EACH(problem, &own.problems)
        *LIST_PUSH(err->arena, &err->problems) = *problem;
    return error_from_problems(err);
}

enum status quote_request(struct arena *arena, const struct catalog *catalog, const json_t *request,
                          millis now, struct quote *quote, struct error *err)
{
    static pthread_once_t compiled = PTHREAD_ONCE_INIT;
    struct order order = {0};

    pthread_once(&compiled, compile_schema);
    (void)schema_check(schema, request, "", err);

    struct order_input wanted = {.catalog = catalog,
                                 .plan = read_plan(catalog, request, err),
                                 .parameters = json_object_get(request, "parameters"),
                                 .for_quote = true};
    wanted.now = read_time(request, now, err);
    const struct price_list *list = price_list_at(catalog->prices, wanted.now);
    struct quote_input *input = read_input(arena, request, list, err);

    /* Either has been noted as a problem. */
    if (!wanted.plan || (wanted.parameters && !json_is_object(wanted.parameters)))
        return error_from_problems(err);
    TRY(resolve_order(arena, &wanted, &order, err));
    input->plan = wanted.plan->name;
    add_pools(arena, order.spec, input);
    return quote_calculate(arena, list, input, quote, err);
}

enum status quote_spec(struct arena *arena, const struct catalog *catalog,
                       const struct runtime_spec *spec, millis now, struct quote *quote,
                       struct error *err)
{
    const struct price_list *list = price_list_at(catalog->prices, now);
    struct quote_input *input = read_input(arena, NULL, list, err);

    add_pools(arena, spec, input);
    return quote_calculate(arena, list, input, quote, err);
}
