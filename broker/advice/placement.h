/* Placement advice from one snapshot of the ledger. Stores nothing and takes no locks. */
#pragma once

#include "broker/advice/rules/advice.h"
#include "broker/core/broker.h"

struct placement {
    struct market market;
    struct need need;
    option_list options;
    relaxation_list relaxations; /* when there are no options */
};

/* `request` fits the schema PlacementRequest. `platform_region` serves if it names none. Unless
 * `approvers` is empty, it must name an instance that one of them approves. */
MUST_CHECK enum status placement_advise(struct broker *broker, struct arena *arena,
                                        const json_t *request, const char *platform_region,
                                        const string_list *approvers, struct placement *placement,
                                        struct error *err);
