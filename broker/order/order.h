/* The one check of an order, in two halves: the rules, which need only the catalog, and the
 * limits, which need the ledger. Both are pure, so they may be run on as many variants as wanted.
 * verdict.h joins them. */
#pragma once

#include "broker/order/demand.h"
#include "broker/order/policy.h"
#include "broker/order/pools/stock_out.h"

struct catalog;
struct cloud_account;
struct machine;
struct plan;

/* What a running cluster's drivers and images depend on. */
struct driver_use {
    int gpu_nodes;
    pair_list os_versions; /* by pool, as in the Shoot */
};

/* Who sends an update. All zero if the platform names nobody, or an operator sends it. */
struct order_author {
    const char *user;
    string_list names;                   /* the user and their groups, as approvers are written */
    const struct runtime_spec *in_force; /* the last good spec, which says who holds rights */
};

struct order_input {
    const struct catalog *catalog;
    const struct plan *plan;
    const struct cloud_account *account; /* for a new runtime; NULL: the plan's first */
    const char *platform_region;         /* may be NULL */
    struct tenant tenant;
    struct order_policy policy;
    /* From the instance's context. Both may be NULL. */
    const char *user;
    const char *license_type;
    const char *maintenance_version; /* the current stack's moves an update to it; may be NULL */
    const json_t *parameters;        /* of the request; may be NULL */
    /* For an update, what it builds on. Both are NULL for a new runtime. */
    const struct runtime_spec *current;
    const json_t *current_parameters;
    struct order_author author;
    bool changes_hands; /* it moves to another global account, where `user` is the one who moves it
                         */
    struct driver_use driver_use;
    const stock_out_list *stock_outs; /* new pools avoid these zones; may be NULL */
    millis now;
    /* Makes `name` and `region` optional. Without a region, the spec's region and account are ""
     * and its zones are placeholders: it serves for pricing only. */
    bool for_quote;
    /* Problems name no other layout, machine or region, which only the catalog would vouch for. */
    bool omits_advice;
};

struct order {
    struct runtime_spec *spec;
    /* To store: as the user sent them, an update's top-level keys replacing the stored ones, and
     * without what a form adds by itself. */
    json_t *parameters;
};

/* Applies the plan's schema and every rule. On ST_INVALID, `err` lists every problem, and
 * `order->spec` is NULL or holds just the pools that have no problem: it must not be built, but
 * demand_of and order_check_limits can count it, so that one answer lists their problems too.
 * The order borrows from its input, but not from the catalog. */
MUST_CHECK enum status order_resolve(struct arena *arena, const struct order_input *input,
                                     struct order *order, struct error *err);

/* The image for a pool of `input->current` that its Shoot lacks, since the ordered one may have
 * expired: the one last seen in `driver_use`, or else a later one that is offered. */
const char *order_renew_image(struct arena *arena, const struct order_input *input,
                              const struct pool_spec *pool);

/* Gives the pool this type, with copies of its shape, GPUs and use of quota. */
void pool_set_machine(struct arena *arena, struct pool_spec *pool, const struct machine *machine);

/* Adds a problem for each bucket in which `wanted` is more than `held` and the growth does not
 * fit. `held` is what this runtime holds now, which the balances' `reserved` includes; `wanted`
 * is what it would hold with `spec`. A key without a balance has an unknown limit.
 * Gives ST_INVALID if `err` then has any problem, those of order_resolve included. */
MUST_CHECK enum status order_check_limits(struct arena *arena, const struct runtime_spec *spec,
                                          const hold_list *held, const hold_list *wanted,
                                          const balance_list *balances, struct error *err);
