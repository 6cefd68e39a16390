/* An order's parameters from the command line. */
#pragma once

#include "common/formats/json.h"

#define MOST_POOLS 100

/* A command's settings hold this as their member `order`. */
struct order_flags {
    const char *region;
    const char *main_pool;
    const char *parameters;
};

// clang-format off
#define ORDER_SETTINGS(type, region_help)                                                          \
    {"region", SETTING_TEXT, offsetof(type, order.region), .help = (region_help)},                 \
    {"main", SETTING_TEXT, offsetof(type, order.main_pool),                                        \
     .help = "the main pool as TYPE:MIN:MAX, instead of the plan's default"},                      \
    {"parameters", SETTING_TEXT, offsetof(type, order.parameters),                                 \
     .help = "an order's parameters in JSON or YAML; the flags above replace its fields",          \
     .from_file = true}
// clang-format on

/* Each of `pools` is [NAME=]TYPE:MIN:MAX[:ha]. */
MUST_CHECK enum status order_flags_parameters(struct arena *arena, const struct order_flags *flags,
                                              const string_list *pools, json_t **parameters,
                                              struct error *err);
