#include "pricing/quote_json.h"

#include "common/formats/json.h"

static json_t *render_bound(struct arena *arena, const struct quote_line *line,
                            const struct quote_bound *bound)
{
    const char *quantity = decimal_format(arena, bound->quantity);
    const char *cu = decimal_format(arena, bound->cu);
    if (!text_equal(line->meter, METER_NODE))
        return json_build(arena, "{ss ss}", "quantity", quantity, "cu", cu);
    return json_build(arena, "{sI ss ss ss ss}", "nodes", (json_int_t)bound->units, "quantity",
                      quantity, "nodeHours", quantity, "gpuHours",
                      decimal_format(arena, bound->gpu_hours), "cu", cu);
}

static json_t *render_line(struct arena *arena, const struct quote_line *line)
{
    const struct quote_pool *pool = line->pool;
    json_t *row = json_build(
        arena, "{ss ss* ss* ss* ss* ss sb sO sO}", "meter", line->meter, "pool",
        pool ? pool->name : NULL, "machineType", pool ? pool->machine_type : NULL, "redisTier",
        line->redis_tier, "unit", line->unit, "cuPerHour", decimal_format(arena, line->cu_per_hour),
        "metered", line->metered, "min", render_bound(arena, line, &line->min), "max",
        render_bound(arena, line, &line->max));
    if (pool && quote_line_gpus(line) > 0)
        json_object_update(row, json_build(arena, "{s{ss* sI} ss}", "gpu", "model", pool->gpu_model,
                                           "count", (json_int_t)pool->gpu_count, "cuPerGpuHour",
                                           decimal_format(arena, line->cu_per_gpu_hour)));
    if (pool)
        json_object_set(row, "surge",
                        json_build(arena, "{sI ss}", "nodes", (json_int_t)pool->surge_nodes,
                                   "cuPerHour", decimal_format(arena, line->surge_cu_per_hour)));
    return row;
}

static json_t *render_total(struct arena *arena, const struct quote_total *total)
{
    return json_build(arena, "{ss ss}", "cu", decimal_format(arena, total->cu), "amount",
                      decimal_format(arena, total->amount));
}

json_t *quote_json(struct arena *arena, const struct quote *quote)
{
    const struct price_list *list = quote->price_list;
    json_t *lines = json_build(arena, "[]");
    FOR_EACH(line, &quote->lines)
        json_array_append(lines, render_line(arena, line));
    return json_build(arena, "{ss so ss ss sI sO sO sO s{ss}}", "priceList", list->id, "validUntil",
                      json_from_time(list->valid_until), "currency", list->currency,
                      "currencyPerCu", decimal_format(arena, quote->input->currency_per_cu),
                      "hours", (json_int_t)quote->input->hours, "lines", lines, "min",
                      render_total(arena, &quote->min), "max", render_total(arena, &quote->max),
                      "surge", "cuPerHour", decimal_format(arena, quote->surge_cu_per_hour));
}
