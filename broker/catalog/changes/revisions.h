/* Reading and replacing the catalog's document. */
#pragma once

#include "broker/catalog/catalogs_store.h"
#include "broker/core/broker.h"
#include "common/formats/json.h"

#define ANY_REVISION (-1)

struct catalog_change {
    const json_t *document; /* a whole one, or KEB's configuration to merge onto the latest */
    int64_t based_on;      /* ST_PRECONDITION unless this is the latest revision, or ANY_REVISION */
    int64_t exported_from; /* counts unless `based_on` does; 0: none */
    bool dry_run;
    const char *actor;
};

struct catalog_outcome {
    int64_t revision;   /* the latest one afterwards */
    bool changed;       /* the document differs from the one before */
    problem_list notes; /* what was not taken from KEB's configuration */
};

/* From the database, so that an edit never starts from what a lagging replica still serves. */
MUST_CHECK enum status catalog_read_latest(struct broker *broker, struct arena *arena,
                                           json_t **document, int64_t *revision, struct error *err);
/* `number` is as the caller wrote it. */
MUST_CHECK enum status catalog_read_revision(struct broker *broker, struct arena *arena,
                                             const char *number, json_t **document,
                                             struct error *err);
/* See catalogs_list. */
MUST_CHECK enum status catalog_list_revisions(struct broker *broker, struct arena *arena,
                                              int64_t before, int64_t limit,
                                              catalog_revision_list *revisions, struct error *err);
/* Stores a new revision and serves it. ST_INVALID lists every problem. */
MUST_CHECK enum status catalog_replace(struct broker *broker, struct arena *arena,
                                       const struct catalog_change *change,
                                       struct catalog_outcome *outcome, struct error *err);
