#include <math.h>

#include "api/v1/handlers.h"
#include "api/v1/simulation_request.h"

/* To two decimals; NULL when it is unknown. */
static const char *estimate_text(struct arena *arena, double value)
{
    return isnan(value) ? NULL : arena_printf(arena, "%.2f", value);
}

static json_t *render_outcome(struct arena *arena, const struct replay_outcome *outcome)
{
    return json_build(arena, "{ss ss ss ss ss ss ss? ss?}", "cu",
                      decimal_format(arena, outcome->cost.cu), "nodeHours",
                      decimal_format(arena, outcome->cost.node_hours), "unpricedNodeHours",
                      decimal_format(arena, outcome->cost.unpriced_node_hours), "gpuHours",
                      decimal_format(arena, outcome->gpus.supplied), "idleGpuHours",
                      decimal_format(arena, outcome->gpus.idle), "unmetGpuHours",
                      decimal_format(arena, outcome->gpus.unmet), "energyKWh",
                      estimate_text(arena, outcome->energy_kwh), "carbonKg",
                      estimate_text(arena, outcome->carbon_kg));
}

static const char *source_of(const struct scenario *scenario, const struct replay_demand *demand)
{
    if (scenario->synthetic)
        return "synthetic";
    if (demand->from_pods)
        return demand->from_nodes ? "nodesThenPods" : "pods";
    return "nodes";
}

static json_t *render_replay(struct arena *arena, const struct scenario *scenario,
                             const struct replay *replay)
{
    json_t *recommendations = json_build(arena, "[]");
    FOR_EACH(item, &replay->recommendations)
        json_array_append(recommendations,
                          json_build(arena, "{ss sI sI sI}", "machineType", item->machine_type,
                                     "autoScalerMin", (json_int_t)item->bounds.minimum,
                                     "autoScalerMax", (json_int_t)item->bounds.maximum, "peakNodes",
                                     (json_int_t)item->bounds.peak));
    const struct demand_match *gpus = &replay->simulated.gpus;
    return json_build(
        arena, "{s{ss ss ss} sb s{sI sI} sO? sO sO}", "demand", "source",
        source_of(scenario, &replay->demand), "gpuHours", decimal_format(arena, gpus->wanted),
        "peakGpus", decimal_format(arena, gpus->peak), "poolsChanged", scenario->pools.count > 0,
        "autoscaler", "scaleUpMinutes", (json_int_t)(replay->autoscaler.up_delay / MINUTE),
        "scaleDownMinutes", (json_int_t)(replay->autoscaler.down_delay / MINUTE), "actual",
        scenario->synthetic ? NULL : render_outcome(arena, &replay->actual), "simulated",
        render_outcome(arena, &replay->simulated), "recommendations", recommendations);
}

static json_t *render_lost_runtime(struct arena *arena, const struct lost_runtime *lost)
{
    json_t *pools = json_build(arena, "[]");
    FOR_EACH(item, &lost->impact.pools)
        json_array_append(pools,
                          json_build(arena, "{ss ss si si sI}", "name", item->pool->name,
                                     "machineType", item->pool->machine_type, "autoScalerMax",
                                     item->pool->maximum, "lostNodes", item->lost_nodes,
                                     "lostRunningNodes", (json_int_t)item->lost_running_nodes));
    json_t *options = json_build(arena, "[]");
    FOR_EACH(refuge, &lost->refuges.found)
        json_array_append(options,
                          json_build(arena, "{ss ss ss? sb ss? sO}", "plan", refuge->plan, "region",
                                     refuge->region, "country",
                                     text_is_empty(refuge->country) ? NULL : refuge->country,
                                     "abroad", refuge->is_abroad, "account", refuge->account,
                                     "parameters", refuge->parameters));
    return json_build(arena, "{ss ss sb sI sI ss ss sO sO ss?}", "instanceId",
                      lost->instance->instance_id, "globalAccount", lost->instance->global_account,
                      "down", lost->impact.is_down, "gpus", (json_int_t)lost->impact.gpus,
                      "remainingGpus", (json_int_t)lost->impact.remaining_gpus, "demandGpuHours",
                      decimal_format(arena, lost->demand.wanted), "unmetGpuHours",
                      decimal_format(arena, lost->demand.unmet), "pools", pools, "options", options,
                      "obstacle", lost->refuges.obstacle);
}

static json_t *render_loss(struct arena *arena, const lost_runtime_list *runtimes,
                           const string_list *unreadable)
{
    json_t *items = json_build(arena, "[]");
    json_int_t gpus = 0;
    json_int_t remaining = 0;
    micros unmet = 0;
    FOR_EACH(lost, runtimes) {
        json_array_append(items, render_lost_runtime(arena, lost));
        gpus += lost->impact.gpus;
        remaining += lost->impact.remaining_gpus;
        unmet += lost->demand.unmet;
    }
    return json_build(arena, "{s{sI sI ss sO so}}", "loss", "gpus", gpus, "remainingGpus",
                      remaining, "unmetGpuHours", decimal_format(arena, unmet), "runtimes", items,
                      "unreadable", json_from_strings(unreadable));
}

enum status simulations_post(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct simulation_request simulation = {0};
    TRY(simulation_read_request(request, &simulation, err));
    json_t *answer =
        json_build(arena, "{so so}", "from", json_from_time(simulation.scenario.hours.from), "to",
                   json_from_time(simulation.scenario.hours.to));
    if (simulation.loss.account || simulation.loss.zone) {
        lost_runtime_list runtimes = {0};
        string_list unreadable = {0};
        TRY(simulation_lose(request->application, arena, &simulation, &runtimes, &unreadable, err));
        json_object_update(answer, render_loss(arena, &runtimes, &unreadable));
    } else {
        struct replay replay = {0};
        TRY(simulation_replay(request->application, arena, &simulation, &replay, err));
        json_object_update(answer, render_replay(arena, &simulation.scenario, &replay));
    }
    return respond_json(response, 200, answer);
}
