/* From a Shoot that the broker did not make to its spec, without ordering anything. */
#pragma once

#include "broker/order/spec.h"

struct catalog;
struct cloud_account;
struct plan;

struct adopted_input {
    const struct catalog *catalog;
    const json_t *shoot;
    /* The rest may be zero. */
    const char *project;                 /* in which the Shoot's binding has its name */
    const struct plan *plan;             /* NULL: one that has the Shoot's account and region */
    const struct cloud_account *account; /* NULL: the one that has the Shoot's binding */
    const char *platform_region;
    /* What a platform has stored, and will send again. Workers that these do not list are left
     * out of the spec, as someone else's. */
    const json_t *parameters;
    /* Parameters that hold although the Shoot cannot show them, such as administrators and oidc.
     * They count for the spec before `parameters` do. */
    const json_t *in_force;
    const json_t *context;
    string_list egress_cidrs; /* where the broker's calls to clusters come from */
    millis now;
};

struct adopted {
    /* These four are NULL if there are `problems`. */
    struct runtime_spec *spec;
    const struct plan *plan;
    const struct cloud_account *account;
    json_t *parameters;    /* to store: the platform's, and for the rest what describes the Shoot */
    problem_list problems; /* it can be neither observed nor managed */
    problem_list unmanageable; /* it can be observed, but not managed */
    string_list notes;         /* whole sentences for the operator */
};

/* The result borrows from the Shoot and the other JSON. Only `plan` and `account` borrow from the
 * catalog. shoot_claim then marks the Shoot of a managed runtime. */
struct adopted adopted_read(struct arena *arena, const struct adopted_input *input);

/* Of any Shoot, only what its GPUs and its demand follow from. `account` is NULL unless the catalog
 * has one. It borrows from the Shoot and the catalog. */
NEVER_NULL const struct runtime_spec *adopted_outline(struct arena *arena,
                                                      const struct adopted_input *input);
