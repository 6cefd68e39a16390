#include "pricing/quote_sheet.h"

#include <string.h>

#include "common/formats/csv.h"
#include "common/formats/xlsx.h"

/* Only the total has money, because that is rounded once. */
#define COLUMNS(COLUMN)                                                                            \
    COLUMN("meter", cell_text(line->meter))                                                        \
    COLUMN("pool", cell_text(pool->name))                                                          \
    COLUMN("machineType", cell_text(pool->machine_type))                                           \
    COLUMN("redisTier", cell_text(line->redis_tier))                                               \
    COLUMN("gpuModel", only(has_gpus, cell_text(pool->gpu_model)))                                 \
    COLUMN("gpusPerNode", only(has_gpus, cell_integer(pool->gpu_count)))                           \
    COLUMN("minNodes", only(of_nodes, cell_integer(line->min.units)))                              \
    COLUMN("maxNodes", only(of_nodes, cell_integer(line->max.units)))                              \
    COLUMN("unit", cell_text(line->unit))                                                          \
    COLUMN("minQuantity", only(!is_total, cell_decimal(line->min.quantity)))                       \
    COLUMN("maxQuantity", only(!is_total, cell_decimal(line->max.quantity)))                       \
    COLUMN("minGpuHours", only(has_gpus, cell_decimal(line->min.gpu_hours)))                       \
    COLUMN("maxGpuHours", only(has_gpus, cell_decimal(line->max.gpu_hours)))                       \
    COLUMN("cuPerHour", only(!is_total, cell_decimal(line->cu_per_hour)))                          \
    COLUMN("cuPerGpuHour", only(has_gpus, cell_decimal(line->cu_per_gpu_hour)))                    \
    COLUMN("minCu", cell_decimal(line->min.cu))                                                    \
    COLUMN("maxCu", cell_decimal(line->max.cu))                                                    \
    COLUMN("surgeCuPerHour", only(is_total || line->pool, cell_decimal(line->surge_cu_per_hour)))  \
    COLUMN("metered", only(!is_total, cell_boolean(line->metered)))                                \
    COLUMN("minAmount", only(is_total, cell_decimal(quote->min.amount)))                           \
    COLUMN("maxAmount", only(is_total, cell_decimal(quote->max.amount)))                           \
    COLUMN("currency", only(is_total, cell_text(quote->price_list->currency)))                     \
    COLUMN("currencyPerCu", only(is_total, cell_decimal(quote->input->currency_per_cu)))           \
    COLUMN("hours", cell_integer(quote->input->hours))                                             \
    COLUMN("plan", cell_text(quote->input->plan))                                                  \
    COLUMN("region", cell_text(quote->input->region))                                              \
    COLUMN("priceList", cell_text(quote->price_list->id))

#define NAME(name, value) name,
#define VALUE(name, value) value,
#define COLUMN_COUNT COUNT_OF(headings)

static const char *const headings[] = {COLUMNS(NAME)};

static struct cell only(bool applies, struct cell cell)
{
    return applies ? cell : cell_text(NULL);
}

/* The row after the last line is the total. */
static const struct cell *row_cells(struct arena *arena, const struct quote *quote, size_t row)
{
    static const struct quote_pool no_pool;
    const struct quote_line total = {.meter = "total",
                                     .min.cu = quote->min.cu,
                                     .max.cu = quote->max.cu,
                                     .surge_cu_per_hour = quote->surge_cu_per_hour};
    bool is_total = row == quote->lines.count;
    const struct quote_line *line = is_total ? &total : &quote->lines.items[row];
    const struct quote_pool *pool = line->pool ? line->pool : &no_pool;
    bool of_nodes = text_equal(line->meter, METER_NODE);
    bool has_gpus = quote_line_gpus(line) > 0;
    const struct cell cells[] = {COLUMNS(VALUE)};
    return memcpy(arena_alloc(arena, sizeof(cells)), cells, sizeof(cells));
}

static enum status write_csv(struct arena *arena, const struct quote *quote, struct bytes *file,
                             struct error *err)
{
    struct builder out = {.arena = arena};

    (void)err;
    csv_write_headings(&out, headings, COLUMN_COUNT);
    for (size_t row = 0; row <= quote->lines.count; row++)
        csv_write_cells(&out, row_cells(arena, quote, row), COLUMN_COUNT);
    *file = (struct bytes){builder_text(&out), out.length};
    return ST_OK;
}

static enum status write_xlsx(struct arena *arena, const struct quote *quote, struct bytes *file,
                              struct error *err)
{
    struct xlsx *xlsx = NULL;

    TRY(xlsx_new(arena, &xlsx, err));
    TRY(xlsx_add_sheet(xlsx, "Quote", headings, COLUMN_COUNT, err));
    for (size_t row = 0; row <= quote->lines.count; row++)
        TRY(xlsx_add_row(xlsx, row_cells(arena, quote, row), err));
    return xlsx_read_all(xlsx, file, err);
}

static const struct quote_sheet_format formats[] = {
    {"csv", "text/csv; charset=utf-8", write_csv},
    {"xlsx", XLSX_CONTENT_TYPE, write_xlsx},
};

const struct quote_sheet_format *quote_sheet_format(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_equal(formats[i].name, name))
            return &formats[i];
    }
    return NULL;
}
