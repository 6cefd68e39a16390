/* Puts options in order. Internal to the advice. */
#pragma once

#include "broker/advice/rules/advice_parts.h"

/* The best of `parts` that pass. With `on_premise`, each option is that order and one in a cloud.
 */
option_list rank_parts(struct arena *arena, const struct market *market, const struct need *need,
                       const struct part *on_premise, const part_list *parts);
