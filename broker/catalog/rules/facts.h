/* Imports and CloudProfiles in a snapshot. An import overrides the default availability for one
 * account; a CloudProfile only narrows it. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/cloud_fact.h"

/* As catalog_load. Facts never make a document fail: those that fit nothing in it are passed over.
 * The snapshot keeps nothing of `facts`. */
MUST_CHECK enum status catalog_load_with_facts(const json_t *document, int64_t revision,
                                               const struct cloud_facts *facts,
                                               const struct catalog **catalog, struct error *err);

/* The ids in the account's FACT_ZONE_IDS of that region which no FACT_ZONE_NAME explains. */
string_list facts_unnamed_zone_ids(struct arena *arena, const struct cloud_facts *facts,
                                   const char *account, const char *region);
