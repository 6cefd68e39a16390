#include <math.h>

#include "api/osb/call.h"
#include "api/v1/approver.h"
#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "broker/advice/placement.h"
#include "broker/order/pools/sharing.h"

static json_t *render_estimates(struct arena *arena)
{
    return json_build(
        arena, "{ss ss ss ss ss}", "cost",
        "List price of every new node for the whole time, with a new runtime's main pool at its "
        "minimum. Storage and traffic are left out.",
        "time",
        "An estimate: the work, scaled by the GPUs' published peak throughput or memory bandwidth "
        "and divided evenly among them. With fixed hours, the weight on time favours throughput.",
        "energy",
        "An estimate: the GPUs at their rated power, plus average figures for CPUs, memory and "
        "cooling.",
        "carbon", "An estimate: the energy times the average intensity of the region's grid.",
        "distance",
        "An estimate: the mean great-circle distance from the region to the users and the data. "
        "It is no measure of latency.");
}

/* A new reference. Null for an unknown figure. */
static json_t *rounded(double figure)
{
    return isfinite(figure) ? json_real(round(figure * 1000) / 1000) : json_null();
}

static json_t *render_cost(struct arena *arena, const struct price_list *prices,
                           const struct figures *figures)
{
    micros cu = 0;
    micros amount = 0;
    double duration = figures->hours * HOUR;
    if (!(duration < (double)INT64_MAX) ||
        !decimal_scale(figures->cu_per_hour, llround(duration), HOUR, &cu) ||
        !decimal_multiply_to_cents(cu, prices->currency_per_cu, &amount))
        return NULL;
    return json_build(arena, "{ss ss}", "cu", decimal_format(arena, cu), "amount",
                      decimal_format(arena, amount));
}

static json_t *render_order(struct arena *arena, const struct catalog *catalog,
                            const struct part *part)
{
    const struct host *host = part->host;
    const struct plan *plan = host->subject.input.plan;
    const struct gpu_model *model = part->machine->gpu;
    struct offer offer = catalog_offer(catalog, part->verdict.account, part->machine, host->region);
    return json_build(arena, "{ss ss ss ss? ss ss sb ss ss sO si si si ss so sb so so so so so sO}",
                      "serviceId", catalog->service.id, "plan", plan->name, "planId", plan->id,
                      "instanceId", host->instance_id, "region", host->region->name, "country",
                      host->region->country, "onPremise", host->region->on_premise, "machineType",
                      part->machine->name, "gpuModel", model->name, "sharing",
                      sharing_to_json(arena, &part->gpu), "gpus", part->units, "gpuMemoryGiB",
                      part->memory_gib, "nodes", part->nodes, "pool", part->pool->name, "zones",
                      json_from_strings(&part->pool->zones), "assumed", offer.assumed, "stockRisk",
                      rounded(part->stock_risk), "tensorTflops", rounded(model->tensor_tflops),
                      "memoryBandwidthGBs", rounded(model->memory_bandwidth_gbs), "gpuLinkGBs",
                      rounded(model->gpu_link_gbs), "networkGbps",
                      rounded(part->machine->network_gbps), "parameters", part->parameters);
}

static json_t *render_rival(struct arena *arena, const option_list *options,
                            const struct option *rival)
{
    if (!rival)
        return NULL;
    json_t *rank = json_null();
    FOR_EACH(option, options) {
        if (*option == rival)
            rank = json_integer(option - options->items + 1);
    }
    const struct part *part = &rival->part;
    return json_build(arena, "{so ss ss ss sO}", "rank", rank, "plan",
                      part->host->subject.input.plan->name, "region", part->host->region->name,
                      "machineType", part->machine->name, "sharing",
                      sharing_to_json(arena, &part->gpu));
}

static json_t *render_option(struct arena *arena, const struct placement *placement,
                             const struct price_list *prices, size_t index)
{
    const struct catalog *catalog = placement->market.catalog;
    const option_list *options = &placement->options;
    const struct option *option = options->items[index];
    const struct figures *figures = &option->figures;
    string_list reasons = advice_reasons(arena, &placement->need, options, index);
    double score = option->unknowns > 0 || options->items[0]->unknowns > 0
                       ? NAN
                       : exp(option->log_score - options->items[0]->log_score);

    json_t *row = render_order(arena, catalog, option->on_premise ?: &option->part);
    json_object_update(
        row,
        json_build(arena, "{sI so so sO? sO? s{sO? so so so so so}}", "rank", (json_int_t)index + 1,
                   "score", rounded(score), "reasons", json_from_strings(&reasons), "beatenBy",
                   render_rival(arena, options, option->beaten_by), "burst",
                   option->on_premise ? render_order(arena, catalog, &option->part) : NULL,
                   "figures", "cost", render_cost(arena, prices, figures), "hours",
                   rounded(figures->hours), "tflops", rounded(figures->tflops), "energyKWh",
                   rounded(figures->energy_kwh), "carbonKg", rounded(figures->carbon_kg),
                   "distanceKm", rounded(figures->distance_km)));
    return row;
}

static json_t *render_relaxation(struct arena *arena, const struct relaxation *relaxation,
                                 bool shows_limits)
{
    problem_list problems = {0};
    const struct part *parts[] = {relaxation->option->on_premise, &relaxation->option->part};
    for (size_t i = 0; shows_limits && i < COUNT_OF(parts); i++) {
        if (!parts[i])
            continue;
        FOR_EACH(problem, &parts[i]->verdict.problems)
            *LIST_PUSH(arena, &problems) = *problem;
    }
    return json_build(arena, "{so ss sO}", "fields", json_from_strings(&relaxation->fields),
                      "message", relaxation->message, "problems",
                      problems_to_json(arena, &problems));
}

enum status placements_post(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    string_list approvers = {0};
    json_t *body = NULL;
    struct placement placement = {0};
    TRY(request_approver_names(request, &approvers, err));
    TRY(request_checked_json(request, "PlacementRequest", &body, err));
    TRY(placement_advise(request->application, arena, body, PLATFORM_REGION_WHEN_ABSENT, &approvers,
                         &placement, err));

    const struct price_list *prices =
        price_list_at(placement.market.catalog->prices, placement.market.now);
    json_t *answer =
        json_build(arena, "{s[] s[] s{} ss ss sO}", "options", "relax", "weights", "priceList",
                   prices->id, "currency", prices->currency, "estimates", render_estimates(arena));
    for (int count = 0; count < COUNTS; count++)
        json_object_set_new(json_at(answer, "weights"), count_names[count],
                            rounded(placement.need.weights[count]));
    for (size_t i = 0; i < placement.options.count; i++)
        json_array_append(json_at(answer, "options"), render_option(arena, &placement, prices, i));
    /* The ledger is not an approver's to see. */
    FOR_EACH(relaxation, &placement.relaxations)
        json_array_append(json_at(answer, "relax"),
                          render_relaxation(arena, relaxation, approvers.count == 0));
    return respond_json(response, 200, answer);
}
