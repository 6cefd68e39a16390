/* The quota that a Shoot takes beside that of its machine types. It follows from how the broker
 * builds Shoots, so every catalog has these buckets and every stored spec counts in them. */
#pragma once

#include "common/text/text.h"

enum bucket_measure {
    PER_RUNTIME,
    PER_ZONE, /* that has subnets */
    PER_NODE,
    PER_VCPU,
    PER_DISK_GIB
};

struct cloud_bucket {
    const char *provider;
    const char *name;
    const char *display_name;
    const char *unit;
    enum bucket_measure measure;
    bool project_wide;
    const char *volume_types[2]; /* of the nodes that count; none: all do */
};

typedef LIST(const struct cloud_bucket) cloud_bucket_list;

/* Every runtime of the provider holds some of the first. */
cloud_bucket_list cloud_buckets(const char *provider);
/* Those first buckets, of every provider. */
string_list cloud_bucket_markers(struct arena *arena);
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
