/* The catalog's numbered revisions. */
#pragma once

#include "broker/db/db.h"

struct catalog_revision {
    int64_t number;
    const char *document; /* JSON */
    const char *created_by;
    millis created_at;
    int64_t same_as; /* in a list: the first revision with this very document, if it is another */
};

typedef LIST(struct catalog_revision) catalog_revision_list;

/* The latest revision, if it is later than `known`; else ST_NOT_FOUND. */
MUST_CHECK enum status catalogs_latest(struct db *db, struct arena *arena, int64_t known,
                                       struct catalog_revision *revision, struct error *err);
/* ST_CONFLICT when someone else took that number first. */
MUST_CHECK enum status catalogs_insert(struct db *db, const struct catalog_revision *revision,
                                       struct error *err);
/* ST_NOT_FOUND when there is no such revision. */
MUST_CHECK enum status catalogs_find(struct db *db, struct arena *arena, int64_t number,
                                     struct catalog_revision *revision, struct error *err);
/* Newest first and without their documents, starting below `before` unless that is 0. */
MUST_CHECK enum status catalogs_list(struct db *db, struct arena *arena, int64_t before,
                                     int64_t limit, catalog_revision_list *revisions,
                                     struct error *err);

/* Deferred. */
MUST_CHECK enum status catalogs_latest_number(struct db *db, struct arena *arena, int64_t *latest,
                                              struct error *err);

/* These two last until the transaction ends, and exclude each other. Whatever changes a runtime
 * holds the catalog, and a new revision locks it and then sees every accepted order. Both come
 * before any lock on a runtime, or they could deadlock. */
MUST_CHECK enum status catalogs_begin_holding(struct db *db, struct error *err);
MUST_CHECK enum status catalogs_lock(struct db *db, struct error *err);
