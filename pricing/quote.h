/* What a runtime costs at its smallest and at its largest, by one price list. */
#pragma once

#include "pricing/rating.h"

struct quote_pool {
    const char *name;
    const char *machine_type;
    const char *gpu_model;
    int gpu_count; /* physical, per node */
    int minimum;
    int maximum;
    int surge_nodes;
    int extra_volume_gib; /* per node, beyond the volume that comes with it */
};

struct quote_input {
    const char *plan;   /* only a label; may be NULL */
    const char *region; /* may be NULL */
    LIST(struct quote_pool) pools;
    int64_t hours;
    const json_t *sizes;    /* GiB under each meter's quote_field; may be NULL */
    const char *redis_tier; /* NULL for none */
    micros currency_per_cu;
};

/* One end of a line's range. */
struct quote_bound {
    int64_t units;   /* nodes, GiB or Redis instances */
    micros quantity; /* units times hours */
    micros gpu_hours;
    micros cu;
};

struct quote_line {
    const char *meter;
    const char *unit;              /* of `quantity` */
    const struct quote_pool *pool; /* NULL on a line that is not for one pool */
    const char *redis_tier;
    bool metered;       /* it comes back in usage records */
    micros cu_per_hour; /* of one unit */
    micros cu_per_gpu_hour;
    struct quote_bound min;
    struct quote_bound max;
    int64_t surge_units; /* beyond `max`, only while the pool is rolled */
    micros surge_cu_per_hour;
};

struct quote_total {
    micros cu;
    micros amount; /* money, in whole cents */
};

struct quote {
    const struct price_list *price_list;
    const struct quote_input *input;
    LIST(struct quote_line) lines;
    struct quote_total min;
    struct quote_total max;
    micros surge_cu_per_hour;
};

/* ST_INVALID names each thing that has no price. The quote borrows from `list` and `input`. */
MUST_CHECK enum status quote_calculate(struct arena *arena, const struct price_list *list,
                                       const struct quote_input *input, struct quote *quote,
                                       struct error *err);
/* Adds a problem that names the tiers on offer, unless `tier` is one of them or NULL. */
void quote_check_redis_tier(const struct price_list *list, const char *tier, struct error *err);
/* The GPUs in one of the line's units. */
int quote_line_gpus(const struct quote_line *line);
