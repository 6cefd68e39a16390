/* The census: every Shoot of every project with its GPUs, whoever made it. It is kept in the
 * database, so neither a listing nor an order waits for a garden. */
#pragma once

#include "broker/core/broker.h"
#include "broker/quota/census/census_store.h"

/* Shoots in one transaction. Each takes a lock, and orders wait for the ledger meanwhile. */
#define CENSUS_BATCH 50

/* All that the census reads of a Shoot, as a JSON string of its text. Gives a new reference. */
NEVER_NULL json_t *census_extract(const json_t *shoot);
/* Stores a batch of {name: extract, or null if it is gone}. What has not changed costs no write. */
MUST_CHECK enum status census_take(struct broker *broker, const char *project, json_t *news,
                                   struct error *err);
/* Reads a batch again that an earlier catalog has read. Sets `more` if there was one. */
MUST_CHECK enum status census_catch_up(struct broker *broker, const char *project, bool *more,
                                       struct error *err);
/* Rises with every revision and every change of facts. */
int64_t census_catalog_stamp(const struct catalog *catalog);

/* `project` may be NULL. ST_INVALID if the broker has none of that name. */
MUST_CHECK enum status census_find(struct broker *broker, struct arena *arena, const char *project,
                                   struct census_filter *filter, listed_shoot_list *shoots,
                                   struct error *err);

struct project_view {
    const struct garden_project *project;
    int64_t limit; /* of Shoots, or PROJECT_NO_LIMIT */
    struct census_tally tally;
    bool is_current;
};

typedef LIST(struct project_view) project_view_list;

/* Without a connection of its own, for a caller that has one. */
MUST_CHECK enum status census_read_projects(struct broker *broker, struct db *db,
                                            struct arena *arena, project_view_list *views,
                                            struct error *err);
MUST_CHECK enum status census_projects(struct broker *broker, struct arena *arena,
                                       project_view_list *views, struct error *err);
/* How long a project may go unconfirmed before its Shoots count as out of date. */
millis census_patience(const struct broker *broker);
