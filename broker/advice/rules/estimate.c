#include "broker/advice/rules/estimate.h"

#include <math.h>

/* Cloud Carbon Footprint's averages for AWS. They serve for every site. */
#define VCPU_IDLE_WATTS 0.74
#define VCPU_FULL_WATTS 3.5
#define MEMORY_WATTS_PER_GIB 0.392
#define POWER_USAGE_EFFECTIVENESS 1.135
/* An assumption: the share of its rated power that an idle GPU draws. */
#define GPU_IDLE_SHARE 0.12

static double at_load(double idle, double full, double load)
{
    return idle + (full - idle) * load;
}

/* What one node draws from the grid, cooling included. `load` runs from 0 (idle) to 1 (full). */
static double node_watts(const struct machine *machine, double load)
{
    double watts = machine->vcpu * at_load(VCPU_IDLE_WATTS, VCPU_FULL_WATTS, load) +
                   machine->memory_gib * MEMORY_WATTS_PER_GIB;
    if (machine->gpu && machine->gpu->power_watts == 0)
        return NAN;
    if (machine->gpu)
        watts += machine->gpu_count * machine->gpu->power_watts * at_load(GPU_IDLE_SHARE, 1, load);
    return watts * POWER_USAGE_EFFECTIVENESS;
}

double estimate_energy_kwh(const struct machine *machine, double node_hours, double load)
{
    return node_watts(machine, load) * node_hours / 1000;
}

double estimate_carbon_kg(const struct region *region, double energy_kwh)
{
    return region ? energy_kwh * region->grid_intensity / 1000 : NAN;
}
