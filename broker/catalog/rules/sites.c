#include "broker/catalog/rules/sites.h"

#include <math.h>

#include "broker/catalog/rules/loader.h"

void load_site(struct loader *loader, const struct region *region, struct entry entry,
               struct entry provider)
{
    struct site site = {
        .region = region,
        .on_premise =
            json_bool_at(entry.json, "onPremise", json_bool_at(provider.json, "onPremise", false)),
        .floating_pool = json_string_at(entry.json, "floatingPool"),
        .load_balancer_provider = json_string_at(entry.json, "loadBalancerProvider"),
    };
    if (site.on_premise || site.floating_pool)
        *LIST_PUSH(loader->arena, &loader->catalog->owner->sites) = site;
}

struct site catalog_site(const struct catalog *catalog, const struct region *region)
{
    FOR_EACH(site, &catalog->owner->sites) {
        if (site->region == region)
            return *site;
    }
    return (struct site){0};
}

double site_distance_km(const struct region *region, double latitude, double longitude)
{
    const double earth_radius_km = 6371;
    const double radians_per_degree = M_PI / 180;
    double from = region->latitude * radians_per_degree;
    double to = latitude * radians_per_degree;
    double across = (region->longitude - longitude) * radians_per_degree;
    double cosine = sin(from) * sin(to) + cos(from) * cos(to) * cos(across);
    return isnan(cosine) ? NAN : earth_radius_km * acos(fmax(-1, fmin(1, cosine)));
}
