/* What orders are checked against in each project: CloudProfiles, CredentialsBindings, and
 * the limit on Shoots. They are kept as facts, so no order waits for Gardener. */
#pragma once

#include "broker/catalog/rules/cloud_fact.h"
#include "broker/core/broker.h"

enum garden_part {
    GARDEN_PROFILES,
    GARDEN_BINDINGS,
    GARDEN_LIMIT,
    GARDEN_PARTS
};

/* A garden's first project reads the CloudProfiles for all of them. */
bool garden_part_is_of(const struct garden_project *project, enum garden_part part);
/* The collection that the part comes from, and its name for people. */
const char *garden_part_path(const struct garden_project *project, struct arena *arena,
                             enum garden_part part);
const char *garden_part_name(enum garden_part part);

/* Asks Gardener, and adds to `facts`. */
MUST_CHECK enum status garden_facts_read(struct broker *broker, struct arena *arena,
                                         const struct garden_project *project,
                                         enum garden_part part, cloud_fact_list *facts,
                                         struct error *err);
/* Reads them, and stores those that have changed. */
MUST_CHECK enum status garden_facts_sync(struct broker *broker,
                                         const struct garden_project *project,
                                         enum garden_part part, struct error *err);

/* The names in `catalog` that Gardener lacks. Before it says so it looks again, since they may
 * have been made a moment ago. Hold no connection. */
problem_list garden_facts_lacking(struct broker *broker, struct arena *arena,
                                  const struct catalog *catalog);
