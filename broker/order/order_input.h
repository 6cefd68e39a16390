/* An order as it comes in, with the catalog and the settings that apply to it. */
#pragma once

#include "broker/order/demand.h"
#include "broker/order/pools/stock_out.h"

struct catalog;
struct cloud_account;
struct machine;
struct plan;

struct order_policy {
    string_list egress_cidrs; /* where the broker's calls to clusters come from */
    oidc_list default_oidc;
};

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
    const struct runtime_spec *observed; /* `current` as its Shoot has it; NULL: the same */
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
