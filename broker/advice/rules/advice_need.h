/* What a user asks placement advice for. docs/planning.md describes the fields. */
#pragma once

#include "broker/catalog/rules/catalog.h"

/* What options are compared by. Less is better on each. */
enum count {
    COUNT_COST,
    COUNT_TIME,
    COUNT_ENERGY,
    COUNT_CARBON,
    COUNT_DISTANCE,
    COUNTS
};

extern const char *const count_names[COUNTS];

struct place {
    double latitude;
    double longitude;
};

struct need {
    int gpus;
    int min_memory_gib; /* 0: any whole GPU */
    double hours;       /* unless there is work */
    /* In hours of one GPU whose need_speed is 1. 0: none. */
    double work;
    bool memory_bound;
    double deadline_hours; /* 0: none */
    bool interactive;
    bool high_availability;
    bool fast_interconnect;
    bool surge;
    bool eu_only;
    bool on_premise_first;
    string_list countries;     /* empty: any */
    LIST(struct place) places; /* of the users and the data */
    double weights[COUNTS];    /* their sum is 1 */
    const char *runtime_name;
    size_t limit;
    /* To learn what stands in the way: options pass in spite of these limits. */
    bool overlooks_allowance;
    bool overlooks_quota;
};

/* `request` fits the schema PlacementRequest. The need borrows from it. */
MUST_CHECK enum status need_parse(struct arena *arena, const struct catalog *catalog,
                                  const json_t *request, struct need *need, struct error *err);
/* The figure by which the need's work goes faster on one GPU than on another, or NAN. */
double need_speed(const struct need *need, const struct gpu_model *model);
