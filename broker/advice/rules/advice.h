/* Placement advice: the orders that would meet a need, best first. Each has passed order_judge. */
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

struct relaxation {
    string_list fields;
    const char *message;
    const struct option *option; /* the best one then */
};

typedef LIST(struct relaxation) relaxation_list;

/* Adds a host for each plan and region in which `order`, which has no plan, could be placed. */
void advice_add_new_hosts(struct arena *arena, const struct order_input *order, host_list *hosts);
/* At most `need->limit`. They borrow from the market. */
option_list advice_options(struct arena *arena, const struct market *market,
                           const struct need *need);
/* Whether there is any option. */
bool advice_exists(const struct market *market, const struct need *need);
/* For a need without options: each single change that gives one, else a set of changes. */
relaxation_list advice_relax(struct arena *arena, const struct market *market,
                             const struct need *need);
/* Sentences on why the option at `index` is there. */
string_list advice_reasons(struct arena *arena, const struct need *need, const option_list *options,
                           size_t index);
