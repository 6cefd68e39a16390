/* One libpq connection. For the store's pool, queries and listener only. */
#pragma once

#include <libpq-fe.h>

#include "broker/db/db.h"
#include "common/text/text.h"

/* Far more than the store has; reaching it means that some statement is built at run time. */
#define MOST_PREPARED 2048

#define MOST_DEFERRED_READS 4

struct deferred_read {
    int position; /* among the deferred statements */
    struct arena *arena;
    rows_reader *reader;
    void *target;
};

struct db {
    struct db_pool *pool;
    PGconn *conn;
    unsigned era;                        /* in which it was opened */
    const char *prepared[MOST_PREPARED]; /* a statement's name is its index here */
    int prepared_count;
    int deferred; /* statements in libpq's pipeline whose results have not been read */
    struct deferred_read reads[MOST_DEFERRED_READS];
    int read_count;
    unsigned announcements; /* topics to send after the commit */
    struct db *next_idle;
};

/* The caller finishes the connection. */
MUST_CHECK enum status connection_open(const struct db_pool *pool, PGconn **conn,
                                       struct error *err);
/* Rises with each outage. A connection of an earlier era is not used again. */
unsigned connection_era(const struct db_pool *pool);
/* Hands the topics that were noted to the pool's announcer. */
void connection_announce(struct db *db);
/* Stands in for libpq's blocking calls, which would wait for a frozen server for ever. `sent` is
 * what a PQsend function gave. The caller clears the result, which may be NULL after a failure. */
PGresult *connection_result(const struct db_pool *pool, PGconn *conn, int sent);
/* Forgets the deferred reads and announcements, and leaves pipeline mode. */
void connection_abandon(struct db *db);
bool connection_succeeded(const PGresult *result);
/* For statements without parameters or rows. */
MUST_CHECK bool connection_run(const struct db_pool *pool, PGconn *conn, const char *sql);
