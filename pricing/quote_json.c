#include "pricing/quote_json.h"

#include "common/formats/json_writer.h"

#define USUAL_SIZE 1600

static void write_decimal(struct builder *out, const char *name, micros value)
{
    char room[DECIMAL_TEXT_SIZE];

    json_write_text_member(out, name, decimal_text(room, value));
}

static void write_bound(struct builder *out, const char *name, const struct quote_line *line,
                        const struct quote_bound *bound)
{
    bool nodes = text_equal(line->meter, METER_NODE);

    json_write_member(out, name, "{");
    if (nodes)
        json_write_integer_member(out, "nodes", bound->units);
    write_decimal(out, "quantity", bound->quantity);
    if (nodes) {
        write_decimal(out, "nodeHours", bound->quantity);
        write_decimal(out, "gpuHours", bound->gpu_hours);
    }
    write_decimal(out, "cu", bound->cu);
    builder_add(out, "}");
}

static void write_gpu(struct builder *out, const struct quote_line *line)
{
    json_write_member(out, "gpu", "{");
    json_write_text_member(out, "model", line->pool->gpu_model);
    json_write_integer_member(out, "count", line->pool->gpu_count);
    builder_add(out, "}");
    write_decimal(out, "cuPerGpuHour", line->cu_per_gpu_hour);
}

static void write_line(struct builder *out, const struct quote_line *line)
{
    const struct quote_pool *pool = line->pool;

    json_write_member(out, NULL, "{");
    json_write_text_member(out, "meter", line->meter);
    json_write_text_member(out, "pool", pool ? pool->name : NULL);
    json_write_text_member(out, "machineType", pool ? pool->machine_type : NULL);
    json_write_text_member(out, "redisTier", line->redis_tier);
    json_write_text_member(out, "unit", line->unit);
    write_decimal(out, "cuPerHour", line->cu_per_hour);
    json_write_member(out, "metered", line->metered ? "true" : "false");
    write_bound(out, "min", line, &line->min);
    write_bound(out, "max", line, &line->max);
    if (pool && quote_line_gpus(line) > 0)
        write_gpu(out, line);
    if (pool) {
        json_write_member(out, "surge", "{");
        json_write_integer_member(out, "nodes", pool->surge_nodes);
        write_decimal(out, "cuPerHour", line->surge_cu_per_hour);
        builder_add(out, "}");
    }
    builder_add(out, "}");
}

static void write_total(struct builder *out, const char *name, const struct quote_total *total)
{
    json_write_member(out, name, "{");
    write_decimal(out, "cu", total->cu);
    write_decimal(out, "amount", total->amount);
    builder_add(out, "}");
}

struct bytes quote_json(struct arena *arena, const struct quote *quote)
{
    const struct price_list *list = quote->price_list;
    struct builder out = {arena, arena_alloc(arena, USUAL_SIZE), .capacity = USUAL_SIZE};

    builder_add(&out, "{");
    json_write_text_member(&out, "priceList", list->id);
    json_write_member(&out, "validUntil", "");
    json_write(&out, arena_json(arena, json_from_time(list->valid_until)));
    json_write_text_member(&out, "currency", list->currency);
    write_decimal(&out, "currencyPerCu", quote->input->currency_per_cu);
    json_write_integer_member(&out, "hours", quote->input->hours);
    json_write_member(&out, "lines", "[");
    FOR_EACH(line, &quote->lines)
        write_line(&out, line);
    builder_add(&out, "]");
    write_total(&out, "min", &quote->min);
    write_total(&out, "max", &quote->max);
    json_write_member(&out, "surge", "{");
    write_decimal(&out, "cuPerHour", quote->surge_cu_per_hour);
    builder_add(&out, "}}");
    return (struct bytes){out.bytes, out.length};
}
