/* What live runtimes need from the catalog. */
#pragma once

#include "broker/db/db.h"

/* One combination, from a runtime's last good spec or from an operation that may still build it. */
struct catalog_use {
    const char *instance_id; /* of one runtime that has it */
    const char *plan_id;
    const char *platform_region;
    const char *region;
    const char *account;
    const char *stack;
    const char *machine_type;
};

typedef LIST(struct catalog_use) catalog_use_list;

MUST_CHECK enum status catalog_uses_list(struct db *db, struct arena *arena, catalog_use_list *uses,
                                         struct error *err);
