/* What placement advice chooses from, and what it chooses. */
#pragma once

#include "broker/advice/rules/advice_need.h"
#include "broker/order/verdict.h"

/* What a new runtime's score is multiplied by, for the wait and the upkeep that it brings. */
#define NEW_RUNTIME_HANDICAP 1.1

/* A runtime that could take a new pool: one that exists, or one to be ordered. */
struct host {
    const char *instance_id; /* NULL for a new one */
    const struct region *region;
    struct order_case subject; /* without parameters and standing */
};

typedef LIST(struct host) host_list;

struct market {
    const struct catalog *catalog;
    const struct standing *standing;
    const char *global_account;
    millis now;
    host_list hosts;
};

/* One order: a new pool on a host. */
struct part {
    const struct host *host;
    const struct machine *machine;
    struct pool_gpu gpu; /* only `count`, `model`, `resource` and `slices` */
    double share;        /* of a GPU's speed, that one unit has */
    int memory_gib;      /* of one unit */
    int units;           /* the GPUs or slices of the need that it covers */
    int nodes;
    /* Set once it is judged. */
    json_t *parameters;
    struct verdict verdict;
    const struct pool_spec *pool; /* NULL unless it passes */
    double stock_risk;            /* of its riskiest zone */
};

/* NAN is unknown. */
struct figures {
    micros cu_per_hour;
    double hours;
    double tflops;
    double energy_kwh;
    double carbon_kg;
    double distance_km;
};

struct option {
    const struct part *on_premise; /* the first order, if `part` is the rest that bursts */
    struct part part;
    struct figures figures;
    double counts[COUNTS]; /* INFINITY is unknown */
    /* Options are ranked by these, in this order, and then by each count. */
    bool passed_over; /* it is in a cloud, and on-premise goes first */
    int unknowns;     /* of the counts that have a weight */
    double log_score;
    size_t position; /* in the catalog's order */
    const struct option *beaten_by;
};

typedef LIST(struct option *) option_list;
