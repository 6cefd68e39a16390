/* Orders close to a refused one that pass the same check. */
#pragma once

#include "broker/order/verdict.h"

struct alternative {
    string_list kinds;   /* of its changes: "noSurge", "likeMachine" and so on */
    const char *summary; /* completes "You can ..." */
    json_t *parameters;  /* to send in place of the refused ones */
    struct verdict verdict;
    string_list replaced_pools; /* those that exist, and would lose every node */
    bool moves_pool;            /* one of its own changes replaces a pool's nodes */
};

typedef LIST(struct alternative) alternative_list;

/* The least intrusive first. None for an accepted order, or one with a fault that no other size,
 * layout, machine or region mends. The search is bounded, so it may miss some. */
alternative_list alternatives_find(struct arena *arena, const struct order_case *subject,
                                   const struct verdict *verdict);
/* A refusal of the order: ST_INVALID, with the best alternatives in its description. */
enum status alternatives_refuse(const struct verdict *verdict, const alternative_list *alternatives,
                                struct error *err);
