/* A usage export: records, their sums or GPU-hours by namespace, in any format. Its memory does
 * not grow with its size, and it holds no database connection between calls. */
#pragma once

#include "broker/billing/reading/usage_reader.h"
#include "pricing/usage_groups.h"
#include "pricing/usage_writer.h"

struct export_request {
    struct usage_filter filter;
    unsigned grouping; /* 0: the records themselves */
    enum usage_format format;
    size_t limit;       /* of a page; 0: everything */
    const char *cursor; /* NULL, or an earlier page's `next` */
    bool needs_length;  /* even if all of it has to be written first */
    /* Asked between steps. True ends the work with ST_GONE. */
    bool (*is_abandoned)(const void *client);
    const void *client;
};

struct usage_export;

/* Writes the first piece at once, so that most failures come before anything is sent. That is all
 * of a page or a workbook. The arena owns the export. */
MUST_CHECK enum status export_open(struct broker *broker, struct arena *arena,
                                   const struct export_request *request,
                                   struct usage_export **export, struct error *err);
/* In bytes, or 0 when it is sent as it is written. */
size_t export_length(const struct usage_export *export);
/* The piece is valid until the next call. An empty one is the end. */
MUST_CHECK enum status export_next(struct usage_export *export, struct bytes *piece,
                                   struct error *err);
