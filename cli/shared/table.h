/* Prints JSON objects as aligned columns. */
#pragma once

#include "common/formats/json.h"

/* A list of columns ends with {0}. */
struct column {
    const char *title;
    const char *path;    /* in each row; see json_at */
    bool is_number;      /* aligned to the right */
    const char *missing; /* shown for a value that is absent or null; NULL: "-" */
    const char *limit;   /* the path of a limit: while that is boundless, "unlimited" is shown */
};

/* `rows` is an array. A cell that holds an array shows its elements, joined by commas. */
void table_print(struct arena *arena, const struct column *columns, const json_t *rows);
/* The table after an empty line, or nothing if there is no row. */
void table_print_section(struct arena *arena, const struct column *columns, const json_t *rows);

/* The value at `path` as a cell would show it. */
const char *table_cell(struct arena *arena, const json_t *row, const char *path);
/* Prints `sentence` with that in place of each {path}. */
void print_cells(const json_t *row, const char *sentence);
/* A copy without control characters, with which others' text could steer the terminal. */
const char *printable(struct arena *arena, const char *text);
