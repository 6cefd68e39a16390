/* Connections to PostgreSQL and transactions. A connection serves one thread at a time. */
#pragma once

#include "common/clock.h"
#include "common/error.h"

struct db;
struct db_pool;

/* Connects on demand, up to `size` at once. The caller frees, after every release. */
MUST_CHECK enum status db_pool_new(const char *url, int size, struct db_pool **pool,
                                   struct error *err);
void db_pool_free(struct db_pool *pool);

/* Waits a few seconds for a free connection, then gives ST_UNAVAILABLE; at once while the server
 * is known to be down. Hold at most one per thread, and none across a call to another service:
 *
 *     auto_db *db = NULL;
 *     TRY(db_acquire(pool, &db, err));
 *
 * Releasing rolls back an unfinished transaction. */
MUST_CHECK enum status db_acquire(struct db_pool *pool, struct db **db, struct error *err);
void db_release(struct db **db);
#define auto_db __attribute__((cleanup(db_release))) struct db

MUST_CHECK enum status db_begin(struct db *db, struct error *err);
/* A statement that waits longer than `patience` for a lock fails. */
MUST_CHECK enum status db_begin_impatient(struct db *db, millis patience, struct error *err);
/* Read-only, with every statement seeing the same moment. */
MUST_CHECK enum status db_begin_snapshot(struct db *db, struct error *err);
MUST_CHECK enum status db_commit(struct db *db, struct error *err);
MUST_CHECK enum status db_rollback(struct db *db, struct error *err);
/* Sends the statements that were deferred. A store function that says "deferred" gives its result
 * only after this, or after the next statement that is not deferred. */
MUST_CHECK enum status db_flush(struct db *db, struct error *err);
MUST_CHECK enum status db_ping(struct db *db, struct error *err);

/* Topics that replicas announce to each other. Delivery is not certain, so listeners also poll. */
enum topic {
    TOPIC_OPERATIONS,
    TOPIC_CATALOG,
    TOPIC_CLUSTERS,
    TOPIC_COUNT
};

/* It is sent in the background, and in a transaction only after the commit: NOTIFY within one
 * serialises commits. */
void db_announce(struct db *db, enum topic topic);

struct db_listener;

/* Has a connection of its own. The caller frees. */
struct db_listener *db_listener_new(struct db_pool *pool);
void db_listener_free(struct db_listener *listener);
/* Waits up to `timeout` and gives a bit (1 << topic) for each topic heard. After connecting it
 * gives every bit, since anything may have been missed. */
unsigned db_listener_wait(struct db_listener *listener, millis timeout);

struct rows;

/* See db_defer_read. */
typedef void rows_reader(struct arena *arena, const struct rows *rows, void *target);
