#include "pricing/usage_focus.h"

#include <inttypes.h>

#include "common/formats/csv.h"
#include "pricing/month.h"
#include "pricing/price_list.h"
#include "pricing/usage_money.h"

#define COLUMNS(COLUMN)                                                                            \
    COLUMN("BilledCost", cost)                                                                     \
    COLUMN("BillingAccountId", cell_text(record->global_account))                                  \
    COLUMN("BillingAccountName", cell_text(NULL))                                                  \
    COLUMN("BillingCurrency", cell_text(record->currency))                                         \
    COLUMN("BillingPeriodEnd", cell_time(month_after(month)))                                      \
    COLUMN("BillingPeriodStart", cell_time(month))                                                 \
    COLUMN("ChargeCategory", cell_text("Usage"))                                                   \
    COLUMN("ChargeClass", cell_text(record->start < month ? "Correction" : NULL))                  \
    COLUMN("ChargeDescription", cell_text(JOIN(arena, " ", product, record->unit, remark)))        \
    COLUMN("ChargeFrequency", cell_text("Usage-Based"))                                            \
    COLUMN("ChargePeriodEnd", cell_time(record->end))                                              \
    COLUMN("ChargePeriodStart", cell_time(record->start))                                          \
    COLUMN("ConsumedQuantity", cell_decimal(record->quantity))                                     \
    COLUMN("ConsumedUnit", unit)                                                                   \
    COLUMN("ContractedCost", cost)                                                                 \
    COLUMN("ContractedUnitPrice", unit_price)                                                      \
    COLUMN("EffectiveCost", cost)                                                                  \
    COLUMN("HostProviderName", cell_text(text_or(terms->host_name, operator_name)))                \
    COLUMN("InvoiceIssuerName", cell_text(operator_name))                                          \
    COLUMN("ListCost", cost)                                                                       \
    COLUMN("ListUnitPrice", unit_price)                                                            \
    COLUMN("PricingCategory", cell_text("Standard"))                                               \
    COLUMN("PricingCurrency", cell_text("CU"))                                                     \
    COLUMN("PricingCurrencyContractedUnitPrice", cell_decimal(record->cu_per_hour))                \
    COLUMN("PricingCurrencyEffectiveCost", cell_decimal(record->cu))                               \
    COLUMN("PricingCurrencyListUnitPrice", cell_decimal(record->cu_per_hour))                      \
    COLUMN("PricingQuantity", cell_decimal(record->quantity))                                      \
    COLUMN("PricingUnit", unit)                                                                    \
    COLUMN("RegionId", cell_text(record->region))                                                  \
    COLUMN("RegionName", cell_text(record->region))                                                \
    COLUMN("ResourceId", cell_text(JOIN(arena, "/", record->instance_id, record->pool)))           \
    COLUMN("ResourceName", cell_text(record->pool))                                                \
    COLUMN("ResourceType", cell_text(record->pool ? "Worker Pool" : "Cluster"))                    \
    COLUMN("ServiceCategory", cell_text("Compute"))                                                \
    COLUMN("ServiceName", cell_text("Managed Kubernetes"))                                         \
    COLUMN("ServiceProviderName", cell_text(operator_name))                                        \
    COLUMN("ServiceSubcategory", cell_text("Containers"))                                          \
    COLUMN("SkuId", cell_text(sku))                                                                \
    COLUMN("SkuMeter", cell_text(meter_title(record)))                                             \
    COLUMN("SkuPriceDetails", cell_text(price_details(arena, record)))                             \
    COLUMN("SkuPriceId", cell_text(JOIN(arena, "/", sku, record->region, price)))                  \
    COLUMN("SubAccountId", cell_text(record->subaccount))                                          \
    COLUMN("SubAccountName", cell_text(record->subaccount))                                        \
    COLUMN("x_Corrects", cell_text(record->corrects))                                              \
    COLUMN("x_Estimated", cell_boolean(record->estimated))                                         \
    COLUMN("x_GpuHours", cell_decimal(record->gpu_hours))                                          \
    COLUMN("x_Provisional", cell_boolean(record->provisional))                                     \
    COLUMN("x_RecordId", cell_text(record->id))                                                    \
    COLUMN("x_RuntimeId", cell_text(record->runtime_id))

#define NAME(name, value) name,
#define VALUE(name, value) value,

/* Joins the parts up to the first that is NULL. */
#define JOIN(arena, separator, ...)                                                                \
    join_parts(arena, separator, (const char *const[]){__VA_ARGS__, NULL})

static const char *join_parts(struct arena *arena, const char *separator, const char *const *parts)
{
    struct builder out = {.arena = arena};

    builder_add(&out, *parts++);
    for (; *parts; parts++) {
        builder_add(&out, separator);
        builder_add(&out, *parts);
    }
    return builder_text(&out);
}

static const char *meter_title(const struct usage_record *record)
{
    for (const struct gib_meter *meter = gib_meters; meter->name; meter++)
        if (text_equal(meter->name, record->meter))
            return meter->title;
    return "Node Usage";
}

/* With all twelve decimals: a GiB's price rounded to six would not multiply to the cost. */
static const char *exact_unit_price(struct arena *arena, const struct usage_record *record)
{
    const int64_t one = MICROS_PER_UNIT * MICROS_PER_UNIT;
    __int128 price = (__int128)record->cu_per_hour * record->currency_per_cu;
    int64_t fraction = (int64_t)(price % one);
    int decimals = 12;

    for (; decimals > 2 && fraction % 10 == 0; decimals--)
        fraction /= 10;
    return arena_printf(arena, "%" PRId64 ".%0*" PRId64, (int64_t)(price / one), decimals,
                        fraction);
}

/* From the record alone, since the catalog may have changed. */
static const char *price_details(struct arena *arena, const struct usage_record *record)
{
    static const char *const names[] = {"InstanceType", "GpuCount", "x_GpuModel"};
    int64_t gpus = 0;
    struct builder out = {.arena = arena};

    if (!text_equal(record->meter, METER_NODE) || !record->machine_type)
        return NULL;
    if (record->node_hours == 0 ||
        !decimal_scale(record->gpu_hours, record->node_hours < 0 ? -1 : 1,
                       imaxabs(record->node_hours), &gpus))
        return NULL;
    const struct cell cells[] = {cell_text(record->machine_type), cell_integer(gpus),
                                 cell_text(record->gpu_model)};
    cells_write_json_object(&out, names, cells, record->gpu_model ? COUNT_OF(cells) : 1);
    return builder_text(&out);
}

void usage_focus_header(struct builder *out)
{
    static const char *const names[] = {COLUMNS(NAME)};

    csv_write_headings(out, names, COUNT_OF(names));
}

enum status usage_focus_row(struct builder *out, const struct usage_record *record,
                            const struct focus_terms *terms, struct error *err)
{
    if (!record->priced && !terms->has_unpriced)
        return ST_OK;
    auto_arena *arena = arena_new();
    const char *operator_name = terms->operator_name;
    const char *remark = record->priced ? NULL : "(unpriced)";
    const char *price = JOIN(arena, "/", record->price_list, record->priced ? NULL : "unpriced");
    bool of_nodes = text_equal(record->meter, METER_NODE);
    struct cell unit = cell_text(of_nodes ? "Hours" : "GiB-Hours");
    const char *product = of_nodes ? text_or(record->machine_type, "unknown") : record->meter;
    const char *sku = JOIN(arena, "/", record->provider, product);
    millis month = month_start(record->booked_at);
    struct cell unit_price = cell_text(exact_unit_price(arena, record));
    struct cell cost = cell_decimal(0);

    TRY(usage_amount(record->cu, record->currency_per_cu, &cost.number, err));
    const struct cell cells[] = {COLUMNS(VALUE)};
    csv_write_cells(out, cells, COUNT_OF(cells));
    return ST_OK;
}
