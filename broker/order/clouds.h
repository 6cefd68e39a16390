/* What each cloud allows a runtime, and how the node range is cut into its subnets. */
#pragma once

#include "common/text/cidr.h"

/* One subnet of a zone: the `index`th of the 2^`bits` equal parts of the node range. */
struct subnet_cut {
    const char *field;
    int bits;
    int index;
};

#define MAX_ZONE_SUBNETS 3

struct zone_cut {
    /* The nodes' own comes first. The unused ones have no field. */
    struct subnet_cut subnets[MAX_ZONE_SUBNETS];
};

/* A limit of 0 means none. */
struct cloud {
    const char *name;
    int widest_nodes; /* these two are prefixes */
    int narrowest_subnet;
    int reserved_addresses; /* of each subnet */
    /* The subnets of the zone at a position. NULL when one subnet spans the region. */
    struct zone_cut (*cut)(int position);
    const char *own_ranges[2]; /* of the cloud's services, which nodes must reach */
    bool has_access_lists;
    int most_routes; /* that any quota allows; Gardener gives each node one */
    int largest_disk_gib;
    int most_labels; /* of a pool, since they become tags of its machines */
    int longest_label_key;
};

/* An unknown provider gets OpenStack's, which assumes the least. */
NEVER_NULL const struct cloud *cloud_find(const char *provider);
/* How many nodes fit the subnet of the zone at `position`, or the region's if there is just one.
 * 0 if the cloud would refuse one of the zone's subnets. */
int64_t cloud_subnet_room(const struct cloud *cloud, int nodes_prefix, int position);
