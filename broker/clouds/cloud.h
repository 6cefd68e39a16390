/* A cloud's particulars: what holds there whatever the catalog says, so also for a runtime that was
 * stored long ago. Each file providers/NAME.c defines one, as NAME_cloud, and CMake lists them. */
#pragma once

#include "common/formats/json.h"
#include "common/text/cidr.h"

/* The node range is cut into subnets for this many zones. */
#define MAX_RUNTIME_ZONES 8
#define MAX_ZONE_SUBNETS 3
/* Gardener's own labels of a pool, and the tags that its extensions put on each machine. */
#define GARDENER_TAGS 11

/* These fill the lists of a cloud. */
#define ALL_OF(array)                                                                              \
    {                                                                                              \
        .items = (array), .count = COUNT_OF(array)                                                 \
    }
#define WORDS(...) ALL_OF(((const char *[]){__VA_ARGS__}))

/* One subnet of a zone: the `index`th of the 2^`bits` equal parts of the node range. */
struct subnet_cut {
    const char *field;
    int bits;
    int index;
};

struct zone_cut {
    /* The nodes' own comes first. The unused ones have no field. */
    struct subnet_cut subnets[MAX_ZONE_SUBNETS];
};

enum bucket_measure {
    PER_RUNTIME,
    PER_ZONE, /* that has subnets */
    PER_NODE,
    PER_VCPU,
    PER_DISK_GIB
};

/* Quota that a Shoot takes beside that of its machine types. It follows from how the broker builds
 * Shoots, so every catalog has these buckets and every stored spec counts in them. */
struct cloud_bucket {
    const char *name;
    const char *display_name;
    const char *unit;
    enum bucket_measure measure;
    bool project_wide;
    string_list volume_types; /* of the nodes that count; none: all do */
};

enum sign_meaning {
    SIGN_OUT_OF_STOCK,
    SIGN_NOT_OFFERED,
    SIGN_RATE_LIMITED
};

/* How the cloud says why it starts no machine. */
struct cloud_sign {
    enum sign_meaning meaning;
    const char *words;
    const char *with; /* further words that must be there; or NULL */
};

/* A cloud needs the first four. A limit of 0 means none. */
struct cloud {
    const char *name; /* the catalog's provider, and the type of Gardener's extension */
    int widest_nodes; /* these two are prefixes */
    int narrowest_subnet;
    LIST(const struct cloud_bucket) buckets; /* every runtime holds some of the first */

    int reserved_addresses; /* of each subnet */
    /* The subnets of the zone at a position. NULL when one subnet spans the region. */
    struct zone_cut (*cut)(int position);
    string_list own_ranges; /* of the cloud's services, which nodes must reach */
    bool has_access_lists;
    int most_routes; /* that any quota allows; Gardener gives each node one */
    int largest_disk_gib;
    int most_labels; /* of a pool, since they become tags of its machines */
    int longest_label_key;

    bool shuffles_zones;          /* a zone's name means another data centre in each account */
    bool has_default_volume_type; /* so the catalog need not name one */
    string_list site_fields;      /* texts that each region must have, for the Shoot's template */
    string_list never_on_demand;  /* types that start only as spot, queued or reserved capacity */
    string_list gen2_marks;       /* in the names of types that boot no image of generation 1 */

    /* What Gardener's extension hashes of a pool's providerConfig, and so replaces nodes for. */
    bool hashes_no_config;
    bool configures_every_pool;        /* its template has a workerConfig */
    const char *hashes_gpu_keys_until; /* the Kubernetes version from which their order is free */

    LIST(const struct cloud_sign) signs; /* the first that fits wins */
    LIST(const struct format) formats;   /* of its tools' exports; likewise */

    const char *company;  /* FOCUS's HostProviderName; NULL: the operator hosts it */
    const char *keb_name; /* in KEB's answers; NULL: as `name` */
    const char *keb_key;  /* in KEB's providersConfiguration; NULL: KEB lacks it */
    const char
        *keb_zone_joint; /* there, between a region and a zone; NULL: the zone stands alone */
};

/* Sorted by name, and ends with NULL. */
extern const struct cloud *const clouds[];
#define FOR_EACH_CLOUD(cloud)                                                                      \
    for (const struct cloud *const *next_cloud = clouds, *(cloud); ((cloud) = *next_cloud++);)

/* An unknown name gives a cloud in which all is unset. */
NEVER_NULL const struct cloud *cloud_find(const char *name);
const char *cloud_keb_name(const char *name);
/* For messages: the names of those that pass the test, as strings_enumerate joins them. */
const char *clouds_where(struct arena *arena, bool (*test)(const struct cloud *), const char *word);
/* The cloud's site_fields among the members of `object`, as an object that the arena owns. */
NEVER_NULL json_t *cloud_site(struct arena *arena, const struct cloud *cloud, const json_t *object);
/* How many nodes fit the subnet of the zone at `position`, or the region's if there is just one.
 * 0 if the cloud would refuse one of the zone's subnets. */
int64_t cloud_subnet_room(const struct cloud *cloud, int nodes_prefix, int position);

/* The name of each cloud's first bucket. */
string_list cloud_bucket_markers(struct arena *arena);
/* The clouds with a bucket that counts the nodes' disks. */
string_list clouds_counting_disks(struct arena *arena);
/* NULL if there is none. */
const struct cloud_bucket *cloud_bucket_find(const char *provider, const char *name);
/* Whether all that is held of it is in use, however few nodes run. Accepts NULL. */
bool cloud_bucket_is_fixed(const struct cloud_bucket *bucket);

struct node_size {
    int64_t nodes;
    int64_t vcpu; /* these two of all the nodes together */
    int64_t disk_gib;
    const char *volume_type;
};

/* 0 in a fixed bucket. */
int64_t cloud_bucket_use(const struct cloud_bucket *bucket, struct node_size size);
