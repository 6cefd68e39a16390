#include "pricing/quote_sheet.h"

#include "common/formats/csv.h"
#include "common/formats/xlsx.h"

enum sheet_column {
    ITEM,
    POOL,
    MACHINE_TYPE,
    REDIS_TIER,
    GPU_MODEL,
    GPUS_PER_NODE,
    MIN_NODES,
    MAX_NODES,
    UNIT,
    MIN_QUANTITY,
    MAX_QUANTITY,
    MIN_GPU_HOURS,
    MAX_GPU_HOURS,
    CU_PER_HOUR,
    CU_PER_GPU_HOUR,
    MIN_CU,
    MAX_CU,
    SURGE_CU_PER_HOUR,
    METERED,
    MIN_AMOUNT,
    MAX_AMOUNT,
    CURRENCY,
    CURRENCY_PER_CU,
    HOURS,
    PLAN,
    REGION,
    PRICE_LIST,
    COLUMN_COUNT
};

static const char *const headings[COLUMN_COUNT] = {
    [ITEM] = "meter",
    [POOL] = "pool",
    [MACHINE_TYPE] = "machineType",
    [REDIS_TIER] = "redisTier",
    [GPU_MODEL] = "gpuModel",
    [GPUS_PER_NODE] = "gpusPerNode",
    [MIN_NODES] = "minNodes",
    [MAX_NODES] = "maxNodes",
    [UNIT] = "unit",
    [MIN_QUANTITY] = "minQuantity",
    [MAX_QUANTITY] = "maxQuantity",
    [MIN_GPU_HOURS] = "minGpuHours",
    [MAX_GPU_HOURS] = "maxGpuHours",
    [CU_PER_HOUR] = "cuPerHour",
    [CU_PER_GPU_HOUR] = "cuPerGpuHour",
    [MIN_CU] = "minCu",
    [MAX_CU] = "maxCu",
    [SURGE_CU_PER_HOUR] = "surgeCuPerHour",
    [METERED] = "metered",
    [MIN_AMOUNT] = "minAmount",
    [MAX_AMOUNT] = "maxAmount",
    [CURRENCY] = "currency",
    [CURRENCY_PER_CU] = "currencyPerCu",
    [HOURS] = "hours",
    [PLAN] = "plan",
    [REGION] = "region",
    [PRICE_LIST] = "priceList",
};

static void fill_nodes(struct cell *cells, const struct quote_line *line)
{
    cells[MIN_NODES] = cell_integer(line->min.units);
    cells[MAX_NODES] = cell_integer(line->max.units);
    if (line->pool->gpu_count == 0)
        return;
    cells[GPU_MODEL] = cell_text(line->pool->gpu_model);
    cells[GPUS_PER_NODE] = cell_integer(line->pool->gpu_count);
    cells[MIN_GPU_HOURS] = cell_decimal(line->min.gpu_hours);
    cells[MAX_GPU_HOURS] = cell_decimal(line->max.gpu_hours);
    cells[CU_PER_GPU_HOUR] = cell_decimal(line->cu_per_gpu_hour);
}

static void fill_line(struct cell *cells, const struct quote_line *line)
{
    cells[ITEM] = cell_text(line->meter);
    cells[REDIS_TIER] = cell_text(line->redis_tier);
    cells[UNIT] = cell_text(line->unit);
    cells[MIN_QUANTITY] = cell_decimal(line->min.quantity);
    cells[MAX_QUANTITY] = cell_decimal(line->max.quantity);
    cells[CU_PER_HOUR] = cell_decimal(line->cu_per_hour);
    cells[MIN_CU] = cell_decimal(line->min.cu);
    cells[MAX_CU] = cell_decimal(line->max.cu);
    cells[METERED] = cell_boolean(line->metered);
    if (!line->pool)
        return;
    cells[POOL] = cell_text(line->pool->name);
    cells[MACHINE_TYPE] = cell_text(line->pool->machine_type);
    cells[SURGE_CU_PER_HOUR] = cell_decimal(line->surge_cu_per_hour);
    if (text_equal(line->meter, METER_NODE))
        fill_nodes(cells, line);
}

/* Only the total has money, because that is rounded once. */
static void fill_total(struct cell *cells, const struct quote *quote)
{
    cells[ITEM] = cell_text("total");
    cells[MIN_CU] = cell_decimal(quote->min.cu);
    cells[MAX_CU] = cell_decimal(quote->max.cu);
    cells[SURGE_CU_PER_HOUR] = cell_decimal(quote->surge_cu_per_hour);
    cells[MIN_AMOUNT] = cell_decimal(quote->min.amount);
    cells[MAX_AMOUNT] = cell_decimal(quote->max.amount);
    cells[CURRENCY] = cell_text(quote->price_list->currency);
    cells[CURRENCY_PER_CU] = cell_decimal(quote->input->currency_per_cu);
}

/* The row after the last line is the total. */
static const struct cell *row_cells(struct arena *arena, const struct quote *quote, size_t row)
{
    struct cell *cells = arena_alloc(arena, COLUMN_COUNT * sizeof *cells);

    if (row < quote->lines.count)
        fill_line(cells, &quote->lines.items[row]);
    else
        fill_total(cells, quote);
    cells[HOURS] = cell_integer(quote->input->hours);
    cells[PLAN] = cell_text(quote->input->plan);
    cells[REGION] = cell_text(quote->input->region);
    cells[PRICE_LIST] = cell_text(quote->price_list->id);
    return cells;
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
