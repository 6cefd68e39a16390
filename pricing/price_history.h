/* A rate at which usage was billed stays. All others may be replaced. */
#pragma once

#include "pricing/price_list.h"

/* Usage of one kind while one price list was in force. */
struct price_use {
    size_t list;              /* its index */
    const char *machine_type; /* NULL for volumes, and when it cannot be told */
    const char *region;
    const char *gib_meter; /* NULL for nodes without an extra volume */
    bool is_running;
    millis until; /* now while it runs */
};

typedef LIST(struct price_use) price_use_list;

/* Whether no usage can be billed otherwise by `after`. The documents' priceLists do not tell, since
 * a type may bring its own rate. */
bool price_history_bills_alike(const price_lists *before, const price_lists *after);

/* Adds a problem for each way in which `after` would price those uses otherwise than `before` did,
 * or leave a type that still runs without a rate. A rate for something that had none is no
 * change. */
void price_history_check(const price_lists *before, const price_lists *after,
                         const price_use_list *uses, millis now, struct error *err);

/* Adds a problem for each list that, from `now` on, takes away the rate of a type in use. */
void price_history_check_covered(const price_lists *before, const price_lists *after,
                                 const char *machine_type, const char *region, millis now,
                                 struct error *err);
