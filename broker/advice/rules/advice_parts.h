/* The pools that could meet a need, their figures and their check. Internal to the advice. */
#pragma once

#include "broker/advice/rules/option.h"

typedef LIST(struct part) part_list;

/* Every pool for `units` of the need that the catalog offers and the need allows. Not judged. */
part_list parts_list(struct arena *arena, const struct market *market, const struct need *need,
                     int units);
void part_resize(struct part *part, const struct need *need, int units);
/* False only for what the order check would certainly refuse, and much cheaper than that. */
bool part_may_fit(const struct market *market, const struct need *need, const struct part *part);
/* Runs the order check, once, and tells whether the part passes. */
bool part_passes(struct arena *arena, const struct market *market, const struct need *need,
                 struct part *part);
/* Fills in `figures` and `counts` from the option's parts. */
void option_estimate(const struct market *market, const struct need *need, struct option *option);
