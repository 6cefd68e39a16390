/* The choice of an OS image among those that a stack names and a CloudProfile offers. */
#pragma once

#include "broker/catalog/rules/profile.h"

struct image_search {
    struct arena *arena; /* owns the results */
    const struct catalog *catalog;
    const struct cloud_profile *profile; /* NULL offers everything */
    millis now;
    const struct stack *stack; /* NULL if it has left the catalog */
    /* What the runtime is pinned to. */
    const char *os_name;
    const char *os_version;
    const char *driver_repository;
    const char *branch; /* of the driver that the version needs; NULL: none */
    enum image_kind kind;
};

/* The image of a version, or NULL if it is not offered or has no driver. */
const char *images_of_version(const struct image_search *search, const char *version,
                              bool previews);
/* One that the stack names. When they are all gone, a later one of the same major version, which
 * is where Gardener's maintenance takes the pools that exist. NULL if there is none. */
const char *images_newest(const struct image_search *search);
/* Whether the type needs an image of generation 2, and a new runtime would find none. */
bool images_lack_generation(const struct catalog *catalog, const struct machine *machine,
                            millis now);
