/* Placement advice: the orders that would meet a need, best first. Each has passed order_judge. */
#pragma once

#include "broker/advice/rules/option.h"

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
