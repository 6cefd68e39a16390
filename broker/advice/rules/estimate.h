/* Estimates of energy and carbon, as docs/planning.md explains them. A figure that the catalog
 * lacks gives NAN, which carries through sums. */
#pragma once

#include "broker/catalog/rules/catalog.h"

double estimate_energy_kwh(const struct machine *machine, double node_hours, double load);
/* Kilograms of CO2e. `region` may be NULL. */
double estimate_carbon_kg(const struct region *region, double energy_kwh);
