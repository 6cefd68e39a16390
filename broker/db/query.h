/* Running SQL. For the store's own files only. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

struct sql_args {
    const char *const *values; /* NULL is SQL's NULL */
    int count;
};

#define ARGS(...)                                                                                  \
    ((struct sql_args){(const char *const[]){__VA_ARGS__},                                         \
                       (int)COUNT_OF(((const char *const[]){__VA_ARGS__}))})
#define NO_ARGS ((struct sql_args){0})

/* `sql` must be a string literal: it is prepared once per connection, keyed by its address.
 * A lost connection gives ST_UNAVAILABLE, a unique violation ST_CONFLICT.
 * The arena owns the rows, and the text that the getters lend. */
MUST_CHECK enum status db_query(struct db *db, struct arena *arena, const char *sql,
                                struct sql_args args, struct rows **rows, struct error *err);
/* As db_query, for a caller that expects a row: none gives ST_NOT_FOUND. */
MUST_CHECK enum status db_query_one(struct db *db, struct arena *arena, const char *sql,
                                    struct sql_args args, struct rows **rows, struct error *err);
/* For a caller that only asks whether there is a row. */
MUST_CHECK enum status db_query_any(struct db *db, const char *sql, struct sql_args args, bool *any,
                                    struct error *err);
/* The first column of the first row, which must exist. SQL's NULL gives 0. */
MUST_CHECK enum status db_query_int(struct db *db, const char *sql, struct sql_args args,
                                    int64_t *value, struct error *err);
/* Appends the first column of each row. */
MUST_CHECK enum status db_query_texts(struct db *db, struct arena *arena, const char *sql,
                                      struct sql_args args, string_list *texts, struct error *err);
MUST_CHECK enum status db_execute(struct db *db, const char *sql, struct sql_args args,
                                  struct error *err);
/* Saves a round trip: in a transaction, the statement travels with the next one that is not
 * deferred, and that one reports its failure. Outside of one, this is db_execute. */
MUST_CHECK enum status db_defer(struct db *db, const char *sql, struct sql_args args,
                                struct error *err);

/* As db_defer, for a query, and outside of a transaction too. `reader` gets its rows during the
 * next statement that is not deferred, or db_flush, so `target` must last until then. */
MUST_CHECK enum status db_defer_read(struct db *db, struct arena *arena, const char *sql,
                                     struct sql_args args, rows_reader *reader, void *target,
                                     struct error *err);
/* Several statements without parameters. */
MUST_CHECK enum status db_execute_script(struct db *db, const char *sql, struct error *err);

int rows_count(const struct rows *rows);
/* Columns are found by name. SQL's NULL gives NULL, 0 or false. */
const char *rows_text(const struct rows *rows, int row, const char *column);
/* By number, for long results. */
const char *rows_cell(const struct rows *rows, int row, int column);
int64_t rows_int(const struct rows *rows, int row, const char *column);
bool rows_bool(const struct rows *rows, int row, const char *column);
/* Of a timestamptz column. */
millis rows_time(const struct rows *rows, int row, const char *column);

const char *sql_int(struct arena *arena, int64_t value);
const char *sql_bool(bool value);
/* NULL for 0. */
const char *sql_time(struct arena *arena, millis time);
/* For "$1::interval". */
const char *sql_interval(struct arena *arena, millis duration);
/* An array literal, for "$1::text[]" and the like. NULL entries become SQL's NULL. */
const char *sql_array(struct arena *arena, const string_list *values);
