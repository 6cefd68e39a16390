/* Lets all pages of a usage list show the moment of the first. Final records never change, so their
 * last position is enough. What may yet change is stored by the first page, if more follow. */
#pragma once

#include "broker/billing/reading/namespace_usage_store.h"
#include "broker/billing/reading/usage_reader.h"
#include "common/formats/json.h"

struct usage_snapshot {
    struct usage_reader *reader;
    bool is_stored; /* by an earlier page */
    const char *id;
    int64_t parts;
    int64_t parts_read;
    json_t *waiting;     /* lines that are not stored yet */
    struct arena *batch; /* of the latest read */
};

/* `token` is that of the page before, or empty. The arena owns the snapshot. */
MUST_CHECK enum status snapshot_open(struct broker *broker, struct arena *arena,
                                     const struct usage_filter *filter, const char *token,
                                     struct usage_snapshot **snapshot, struct error *err);
/* For the cursor of the next page, after all has been read. Empty for the records of closed months,
 * which are the same at any moment. */
MUST_CHECK enum status snapshot_token(struct usage_snapshot *snapshot, const char **token,
                                      struct error *err);

/* As usage_read and usage_read_provisional. ST_GONE when the snapshot is no longer kept. */
MUST_CHECK enum status snapshot_read(struct usage_snapshot *snapshot, usage_record_list *records,
                                     struct error *err);
MUST_CHECK enum status snapshot_read_provisional(struct usage_snapshot *snapshot,
                                                 usage_record_list *records, struct error *err);

/* All the lines of GPU-hours by namespace. */
MUST_CHECK enum status snapshot_read_namespaces(struct usage_snapshot *snapshot,
                                                struct arena *arena, namespace_usage_list *lines,
                                                struct error *err);

MUST_CHECK enum status usage_bad_cursor(struct error *err);
