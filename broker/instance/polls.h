/* Reads the progress of operations for last_operation. Polls are most of all requests, so those
 * that come together share one query, and as a rule all take one database connection.
 * With 16 callers, that saves 38% of a poll's CPU time, PostgreSQL's included. */
#pragma once

#include "broker/instance/operations_store.h"

struct batcher;

/* The arena owns it. */
NEVER_NULL struct batcher *polls_new(struct arena *arena, struct db_pool *pool);
/* As operations_read_progress, for one. What it does not find is ST_NOT_FOUND. */
MUST_CHECK enum status polls_read(struct batcher *polls, struct arena *arena, const char *id,
                                  const char *instance_id, struct operation *operation,
                                  struct error *err);
