/* What the queries with optional filters share. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

/* Begins a snapshot in which each query is planned for its own arguments. One plan for every
 * combination of filters could use none of their indexes. */
MUST_CHECK enum status search_begin(struct db *db, struct error *err);
/* The same planning for the rest of a transaction that has begun. */
MUST_CHECK enum status search_plan_each(struct db *db, struct error *err);

/* For the store's own files: an array literal, or NULL for an empty list, which filters nothing. */
const char *sql_filter(struct arena *arena, const string_list *values);
/* The same for "$1::uuid[]". A value that is no UUID matches nothing. */
const char *sql_uuid_filter(struct arena *arena, const string_list *values);
