#include "pricing/quote.h"

static void add_line(struct arena *arena, struct quote *quote, struct quote_line line,
                     int64_t fewest, int64_t most)
{
    line.min.units = fewest;
    line.max.units = most;
    *LIST_PUSH(arena, &quote->lines) = line;
}

static void add_nodes(struct arena *arena, struct quote *quote, const struct quote_pool *pool,
                      struct error *err)
{
    struct quote_line line = {.meter = METER_NODE,
                              .unit = UNIT_NODE_HOURS,
                              .pool = pool,
                              .metered = true,
                              .surge_units = pool->surge_nodes};

    if (!price_list_machine_rate(quote->price_list, pool->machine_type, quote->input->region,
                                 &line.cu_per_hour))
        problem_add(err, "NoPrice", "parameters",
                    "Price list %s has no price for %s, the machine type of pool %s. Choose "
                    "another type.",
                    quote->price_list->id, pool->machine_type, pool->name);
    add_line(arena, quote, line, pool->minimum, pool->maximum);
}

/* `gib` is of each node of the pool, or of the runtime if that is NULL. */
static void add_gib(struct arena *arena, struct quote *quote, const struct gib_price *price,
                    const struct quote_pool *pool, int64_t gib)
{
    int64_t paid = gib_price_paid(price, gib);
    struct quote_line line = {.meter = price->meter->name,
                              .unit = UNIT_GIB_HOURS,
                              .pool = pool,
                              .metered = price->meter->title != NULL,
                              .cu_per_hour = price->cu_per_hour,
                              .surge_units = pool ? paid * pool->surge_nodes : 0};

    if (gib > 0)
        add_line(arena, quote, line, paid * (pool ? pool->minimum : 1),
                 paid * (pool ? pool->maximum : 1));
}

void quote_check_redis_tier(const struct price_list *list, const char *tier, struct error *err)
{
    string_list tiers = {0};

    FOR_EACH(rate, &list->redis)
        strings_add(err->arena, &tiers, rate->name);
    if (!tier || strings_contain(&tiers, tier))
        return;
    strings_add(err->arena, &tiers, "None");
    problem_add(err, "NoPrice", "redisTier", "redisTier %s is not in price list %s. Choose %s.",
                tier, list->id, strings_enumerate(err->arena, &tiers, "or"));
}

static void add_redis(struct arena *arena, struct quote *quote, struct error *err)
{
    const char *tier = quote->input->redis_tier;
    struct quote_line line = {.meter = "redis", .unit = "hours", .redis_tier = tier};

    if (tier && price_list_redis_rate(quote->price_list, tier, &line.cu_per_hour))
        add_line(arena, quote, line, 1, 1);
    else
        quote_check_redis_tier(quote->price_list, tier, err);
}

int quote_line_gpus(const struct quote_line *line)
{
    return text_equal(line->meter, METER_NODE) ? line->pool->gpu_count : 0;
}

static bool price_bound(const struct quote_line *line, int64_t hours, struct quote_bound *bound,
                        struct quote_total *total)
{
    int64_t unit_hours = 0;

    return decimal_scale(bound->units, hours, 1, &unit_hours) &&
           decimal_scale(MICROS_PER_UNIT, unit_hours, 1, &bound->quantity) &&
           decimal_scale(bound->quantity, quote_line_gpus(line), 1, &bound->gpu_hours) &&
           decimal_scale(line->cu_per_hour, unit_hours, 1, &bound->cu) &&
           decimal_add(&total->cu, bound->cu);
}

static bool price_line(struct quote *quote, struct quote_line *line)
{
    int gpus = quote_line_gpus(line);

    return price_bound(line, quote->input->hours, &line->min, &quote->min) &&
           price_bound(line, quote->input->hours, &line->max, &quote->max) &&
           (gpus == 0 || decimal_scale(line->cu_per_hour, 1, gpus, &line->cu_per_gpu_hour)) &&
           decimal_scale(line->cu_per_hour, line->surge_units, 1, &line->surge_cu_per_hour) &&
           decimal_add(&quote->surge_cu_per_hour, line->surge_cu_per_hour);
}

static bool price_lines(struct quote *quote)
{
    micros rate = quote->input->currency_per_cu;

    FOR_EACH(line, &quote->lines)
        if (!price_line(quote, line))
            return false;
    return decimal_multiply_to_cents(quote->min.cu, rate, &quote->min.amount) &&
           decimal_multiply_to_cents(quote->max.cu, rate, &quote->max.amount);
}

enum status quote_calculate(struct arena *arena, const struct price_list *list,
                            const struct quote_input *input, struct quote *quote, struct error *err)
{
    *quote = (struct quote){.price_list = list, .input = input};
    FOR_EACH(pool, &input->pools) {
        add_nodes(arena, quote, pool, err);
        add_gib(arena, quote, price_list_gib_price(list, METER_EXTRA_VOLUME), pool,
                pool->extra_volume_gib);
    }
    FOR_EACH(price, &list->by_gib)
        if (price->meter->quote_field)
            add_gib(arena, quote, price, NULL,
                    json_int_at(input->sizes, price->meter->quote_field, 0));
    add_redis(arena, quote, err);
    TRY(error_from_problems(err));

    if (!price_lines(quote))
        return error_invalid(err, "AmountTooLarge", "",
                             "The quote is too large to be stated. Lower hours, currencyPerCu or "
                             "the number of nodes.");
    return ST_OK;
}
