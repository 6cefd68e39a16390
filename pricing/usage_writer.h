/* The lines of a usage export and their total, written piece by piece in any format. */
#pragma once

#include "common/formats/xlsx.h"
#include "pricing/usage_focus.h"

enum usage_format {
    USAGE_JSON,
    USAGE_CSV,
    USAGE_XLSX,
    USAGE_FOCUS,
    USAGE_CLOUDEVENTS,
    USAGE_FORMATS
};

/* Set the first four, and start. */
struct usage_writer {
    enum usage_format format;
    const char *const *names;
    size_t columns;
    struct builder out; /* the caller takes the text from here, and may clear it */
    struct xlsx *xlsx;  /* or from here, after the end */
    bool has_lines;
};

MUST_CHECK enum status usage_writer_start(struct usage_writer *writer, struct error *err);
/* For JSON, CSV and XLSX. */
MUST_CHECK enum status usage_writer_row(struct usage_writer *writer, const struct cell *cells,
                                        struct error *err);
/* Only FOCUS needs `terms`. CloudEvents leaves out a record that is provisional. */
MUST_CHECK enum status usage_writer_record(struct usage_writer *writer,
                                           const struct usage_record *record,
                                           const struct focus_terms *terms, struct error *err);

struct usage_ending {
    struct usage_total total;
    bool gpu_hours_only;
    const char *next; /* the cursor of the next page, or NULL */
};

MUST_CHECK enum status usage_writer_end(struct usage_writer *writer,
                                        const struct usage_ending *ending, struct error *err);
