/* The one check of an order, in two halves: the rules, which need only the catalog, and the
 * limits, which need the ledger. Both are pure, so they may be run on as many variants as wanted.
 * verdict.h joins them. */
#pragma once

#include "broker/order/order_input.h"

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

/* For a Shoot that is adopted: gives `spec`, which has its pools, the current stack, and the rights
 * and stored-only settings that `input->parameters` name. Nothing is judged, and a parameter that
 * does not fit the schema is passed over. */
void order_adopt_settings(struct arena *arena, const struct order_input *input,
                          struct runtime_spec *spec);

/* Gives the pool this type, with copies of its shape, GPUs and use of quota. */
void pool_set_machine(struct arena *arena, struct pool_spec *pool, const struct machine *machine);

/* Adds a problem for each bucket in which `wanted` is more than `held` and the growth does not
 * fit. `held` is what this runtime holds now, which the balances' `reserved` includes; `wanted`
 * is what it would hold with `spec`. A key without a balance has an unknown limit.
 * Gives ST_INVALID if `err` then has any problem, those of order_resolve included. */
MUST_CHECK enum status order_check_limits(struct arena *arena, const struct runtime_spec *spec,
                                          const hold_list *held, const hold_list *wanted,
                                          const balance_list *balances, struct error *err);
