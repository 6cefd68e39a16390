/* One typed value of a table, which can be written as CSV, XLSX or JSON. Zero is the empty cell. */
#pragma once

#include "common/clock.h"
#include "common/text/decimal.h"
#include "common/text/text.h"

enum cell_type {
    CELL_EMPTY,
    CELL_TEXT,
    CELL_DECIMAL,
    CELL_INTEGER,
    CELL_BOOLEAN,
    CELL_TIME
};

struct cell {
    enum cell_type type;
    union {
        const char *text; /* borrowed */
        int64_t number;
    };
};

/* Empty for NULL. */
static inline struct cell cell_text(const char *text)
{
    return (struct cell){text ? CELL_TEXT : CELL_EMPTY, .text = text};
}

static inline struct cell cell_decimal(micros value)
{
    return (struct cell){CELL_DECIMAL, .number = value};
}

static inline struct cell cell_integer(int64_t value)
{
    return (struct cell){CELL_INTEGER, .number = value};
}

static inline struct cell cell_boolean(bool value)
{
    return (struct cell){CELL_BOOLEAN, .number = value};
}

static inline struct cell cell_time(millis time)
{
    return (struct cell){CELL_TIME, .number = time};
}

/* These leave nothing in the builder's arena but its own room: exports call them by the million. */

/* The value as it is, with no quoting. */
void cell_write(struct builder *out, struct cell cell);
/* Decimals and times are strings. */
void cell_write_json(struct builder *out, struct cell cell);
/* `names` are written without escaping. */
void cells_write_json_object(struct builder *out, const char *const *names,
                             const struct cell *cells, size_t count);
