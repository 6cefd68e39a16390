/* What the catalog says about the site behind a region. */
#pragma once

#include "broker/catalog/rules/catalog.h"

/* Borrowed from the snapshot. All is unset for a region that is NULL or not the snapshot's. */
struct site catalog_site(const struct catalog *catalog, const struct region *region);
/* Along a great circle. NAN if either place is unknown. */
double site_distance_km(const struct region *region, double latitude, double longitude);
