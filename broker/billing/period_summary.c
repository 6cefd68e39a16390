#include "broker/billing/period_summary.h"

#include "broker/billing/period_gaps.h"
#include "pricing/month.h"

static void add_unpriced(struct period_summary *summary, const struct usage_record *record)
{
    FOR_EACH(sum, &summary->unpriced) {
        if (text_equal(sum->machine_type, record->machine_type) &&
            text_equal(sum->region, record->region) &&
            month_start(sum->start) == month_start(record->start)) {
            sum->node_hours += record->node_hours;
            return;
        }
    }
    *LIST_PUSH(summary->arena, &summary->unpriced) = usage_record_copy(summary->arena, record);
}

enum status period_summary_add(struct period_summary *summary, const struct record_sum *part,
                               struct error *err)
{
    TRY(usage_total_add_sum(&summary->total, part, err));
    if (!part->sum.priced)
        add_unpriced(summary, &part->sum);
    return part->sum.provisional ? usage_total_add_sum(&summary->provisional, part, err) : ST_OK;
}

static json_t *total_to_json(struct arena *arena, const struct usage_total *total)
{
    return json_build(arena, "{sI ss ss ss}", "records", (json_int_t)total->records, "nodeHours",
                      decimal_format(arena, total->node_hours), "gpuHours",
                      decimal_format(arena, total->gpu_hours), "cu",
                      decimal_format(arena, total->cu));
}

static json_t *amounts_to_json(struct arena *arena, const struct usage_amounts *amounts)
{
    json_t *json = json_build(arena, "{}");

    for (size_t i = 0; i < amounts->count; i++)
        json_object_set_new(json, amounts->items[i].currency,
                            json_string(decimal_format(arena, amounts->items[i].amount)));
    return json;
}

/* Hours that have been priced or voided since leave a sum of zero, or below it in a later month. */
static json_t *unpriced_to_json(struct arena *arena, const usage_record_list *unpriced)
{
    json_t *json = json_build(arena, "[]");

    FOR_EACH(sum, unpriced)
        if (sum->node_hours > 0)
            json_array_append(json, json_build(arena, "{ss? ss ss ss}", "machineType",
                                               sum->machine_type, "region", sum->region, "usedIn",
                                               month_format(arena, sum->start), "nodeHours",
                                               decimal_format(arena, sum->node_hours)));
    return json;
}

json_t *period_summary_to_json(const struct period_summary *summary)
{
    struct arena *arena = summary->arena;

    return json_build(
        arena, "{ss ss so so sO sO sO sO sO sn sn sn}", "period",
        month_format(arena, summary->month), "state", "open", "start",
        json_from_time(summary->month), "end", json_from_time(month_after(summary->month)), "total",
        total_to_json(arena, &summary->total), "amounts",
        amounts_to_json(arena, &summary->total.amounts), "provisional",
        total_to_json(arena, &summary->provisional), "gaps", gaps_to_json(arena, &summary->gaps),
        "unpriced", unpriced_to_json(arena, &summary->unpriced), "checksum", "closedAt",
        "closedBy");
}
