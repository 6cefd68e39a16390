/* An option's cost, time, energy, carbon and distance. */
#include <math.h>

#include "broker/advice/rules/advice_parts.h"
#include "broker/advice/rules/estimate.h"

/* Added to a distance, so that 1 km does not count as ten times better than 10 km. */
#define NEARBY_KM 100

/* Per hour. */
struct totals {
    micros cu;
    double speed;
    double tflops;
    double kwh;
    double carbon_kg;
    double distance_km; /* of the farther part */
};

static void add_nodes(const struct market *market, const struct region *region,
                      const struct machine *machine, int nodes, double load, struct totals *totals)
{
    /* The order check refuses a type without a price. */
    micros rate = 0;
    if (price_list_machine_rate(price_list_at(market->catalog->prices, market->now), machine->name,
                                region->name, &rate) &&
        !(decimal_scale(rate, nodes, 1, &rate) && decimal_add(&totals->cu, rate)))
        totals->cu = INT64_MAX;
    double kwh = estimate_energy_kwh(machine, nodes, load);
    totals->kwh += kwh;
    totals->carbon_kg += estimate_carbon_kg(region, kwh);
}

static void add_part(const struct market *market, const struct need *need, const struct part *part,
                     struct totals *totals)
{
    const struct region *region = part->host->region;
    const struct plan *plan = part->host->subject.input.plan;
    add_nodes(market, region, part->machine, part->nodes, 1, totals);
    if (!part->host->instance_id)
        add_nodes(market, region, plan->main_machines.items[0], plan->autoscaler_min, 0, totals);
    totals->speed += part->units * part->share * need_speed(need, part->machine->gpu);
    totals->tflops += part->units * part->share * part->machine->gpu->tensor_tflops;

    double km = need->places.count > 0 ? 0 : NAN;
    FOR_EACH(place, &need->places)
        km += region_distance_km(region, place->latitude, place->longitude) /
              (double)need->places.count;
    if (isnan(km) || km > totals->distance_km)
        totals->distance_km = km;
}

void option_estimate(const struct market *market, const struct need *need, struct option *option)
{
    struct totals totals = {0};
    if (option->on_premise)
        add_part(market, need, option->on_premise, &totals);
    add_part(market, need, &option->part, &totals);

    double hours = need->work > 0 ? need->work / totals.speed : need->hours;
    option->figures = (struct figures){
        totals.cu,         hours, totals.tflops, totals.kwh * hours, totals.carbon_kg * hours,
        totals.distance_km};
    double *counts = option->counts;
    counts[COUNT_COST] = (double)totals.cu / MICROS_PER_UNIT * hours;
    /* This is in proportion to the time for any work, so it serves for fixed hours too. */
    counts[COUNT_TIME] = 1 / totals.speed;
    counts[COUNT_ENERGY] = option->figures.energy_kwh;
    counts[COUNT_CARBON] = option->figures.carbon_kg;
    counts[COUNT_DISTANCE] = totals.distance_km + NEARBY_KM;
    for (int count = 0; count < COUNTS; count++) {
        if (isnan(counts[count]))
            counts[count] = INFINITY;
    }
}
