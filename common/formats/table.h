/* Reading tables as people and programs save them: cells parted by commas, semicolons, tabs or
 * bars, with RFC 4180 quoting, or aligned with spaces. Titles above the header, blank rows, rules,
 * `#` comments, repeated headers and unknown columns are passed over. */
#pragma once

#include "common/formats/json.h"

struct table_column {
    const char *key;
    const char *synonyms; /* other headings, parted by '|', the likeliest first; or NULL */
    bool required;
};

/* One kind of table. */
struct table_layout {
    const struct table_column *columns; /* ends with a NULL key; NULL matches no table */
    /* Set for a table without a header: its columns are in order, and its first cell is this. */
    const char *label;
};

struct table_row {
    size_t line;
    json_t *cells;          /* trimmed strings by key, for the columns that the table has */
    const char *first_cell; /* whatever its column */
};

struct table {
    const struct table_layout *layout; /* one of those given; NULL if none fits */
    LIST(struct table_row) rows;
    string_list other_headings; /* of the columns that the layout does not know */
};

/* Reads `text`, as charset_decode gives it, from the first line that is a header of one of the
 * layouts; an earlier layout wins. ST_INVALID names the line of a row that is malformed. */
MUST_CHECK enum status table_read(struct arena *arena, const char *text,
                                  const struct table_layout *const *layouts, size_t layout_count,
                                  struct table *table, struct error *err);

/* Ignores letter case, spaces and punctuation. NULL equals nothing. */
bool table_same_name(const char *a, const char *b);

/* Reads a whole number that is not negative, such as 96, 96.0, 1 152, 1,152, 1.152 or 1,152.00.
 * Gives NULL, or what is wrong with the cell: "is negative". */
MUST_CHECK const char *table_count(const char *cell, int64_t *value);
/* Spells a number that a program wrote so that table_count cannot take 1.536 for 1536. */
const char *table_decimal(struct arena *arena, const char *number);
