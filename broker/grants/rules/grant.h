/* What a grant gives, and what its end and its budget call for. */
#pragma once

#include "broker/gpu/rules/gpu_pods.h"
#include "broker/order/spec.h"
#include "common/text/decimal.h"

enum on_limit {
    ON_LIMIT_WARN,
    ON_LIMIT_FREEZE,
    ON_LIMIT_EVICT,
    ON_LIMIT_COUNT
};

/* The grace of a body that names none, and of a grant that release 0.1.0 stored. */
#define GRACE_NOT_GIVEN (-1)

struct queue_terms {
    bool wanted;
    const json_t *interactive; /* counts by resource that batch jobs leave free; may be NULL */
    const json_t *borrow;      /* counts that they may take from other queues; may be NULL */
    string_list pools;         /* sorted; empty: every pool that offers a granted resource */
};

struct grant_terms {
    resource_count_list resources; /* sorted by name */
    string_list users;             /* sorted; with no users and no groups, everyone */
    string_list groups;
    millis expires_at; /* 0: no end */
    micros gpu_hours;  /* 0: no budget */
    enum on_limit on_limit;
    millis grace; /* from the limit to the eviction */
    struct queue_terms queue;
};

/* From a request's body that fits its schema, or from the stored form. The terms borrow from it. */
MUST_CHECK enum status grant_terms_read(struct arena *arena, const json_t *body,
                                        struct grant_terms *terms, struct error *err);
MUST_CHECK enum status grant_terms_parse(struct arena *arena, const char *stored,
                                         struct grant_terms *terms, struct error *err);
/* The stored form, which is also the API's. */
json_t *grant_terms_to_json(struct arena *arena, const struct grant_terms *terms);
/* For messages: "2 nvidia.com/gpu for everyone, with a budget of 100.00 GPU-hours; ...". */
const char *grant_terms_text(struct arena *arena, const struct grant_terms *terms);
/* 0 for a resource that it does not give. */
int64_t grant_count_of(const struct grant_terms *terms, const char *name);

/* What the GPU pools of the spec offer, each once. */
void grant_add_offered(struct arena *arena, const struct runtime_spec *spec, string_list *offered);
/* `before` is the grant that is replaced, or NULL: what it had may stay. While nothing is
 * `offered`, any resource that a pool could offer passes. */
MUST_CHECK enum status grant_terms_check(const struct grant_terms *terms,
                                         const struct grant_terms *before,
                                         const string_list *offered, millis now, struct error *err);

/* A sentence if the pools at their largest offer less than the terms give, else NULL. */
const char *grant_excess(struct arena *arena, const struct grant_terms *terms,
                         const struct runtime_spec *spec);

/* When the warning was given and when the limit was acted on; 0: not yet. */
struct grant_marks {
    millis warned_at;
    millis limited_at;
};

enum grant_step {
    GRANT_STEP_NONE,
    GRANT_STEP_WARN,
    GRANT_STEP_LIMIT,
    GRANT_STEP_LIFT
};

struct grant_decision {
    enum grant_step step; /* to be recorded; the new marks keep it from coming again */
    const char *cause;    /* of a warning or a limit, as a clause; else NULL */
    struct grant_marks marks;
    bool admits;      /* new GPU pods */
    millis evicts_at; /* 0: never */
};

struct grant_decision grant_decide(struct arena *arena, const struct grant_terms *terms,
                                   struct grant_marks marks, micros used, millis now);
/* What lifts the limits that it has reached, such as "a later end"; NULL if it has reached none. */
const char *grant_remedy(const struct grant_terms *terms, micros used, millis now);
/* For a runtime that moves: what is left of the budget, so that its hours can be counted anew. A
 * grant that has none left, or that `ends`, ends now. */
struct grant_terms grant_terms_handed_over(struct grant_terms terms, micros used, bool ends,
                                           millis now);
/* New limits earn a new warning, and a new onLimit is applied afresh. */
struct grant_marks grant_marks_after_change(struct grant_marks marks,
                                            const struct grant_terms *before,
                                            const struct grant_terms *after);
