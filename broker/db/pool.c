#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/socket.h>

#include "broker/db/announcer.h"
#include "broker/db/connection.h"
#include "common/circuit.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/text/text.h"

#define ACQUIRE_TIMEOUT (5 * SECOND)
/* After the server has refused a connection, the open ones must do for this long. */
#define REFUSAL_PAUSE SECOND
/* A slow statement and a frozen server look alike, so after this long the prober is asked. */
#define SUSPICIOUS_SILENCE SECOND
#define WAIT_SLICE (SECOND / 10)

/* A frozen replica must not hold row locks for ever. */
#define SESSION_SETTINGS                                                                           \
    "SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET client_encoding = 'UTF8'; SET jit = off;"    \
    "SET statement_timeout = '30s'; SET idle_in_transaction_session_timeout = '15s'"

struct db_pool {
    struct arena *arena;
    const char *url;
    struct circuit *circuit;
    struct announcer *announcer;
    pthread_mutex_t mutex;
    pthread_cond_t released;
    struct db *idle;      /* with a connection */
    struct db *unopened;  /* without one */
    atomic_int connected; /* idle or in use */
    millis refused_until; /* monotonic */
};

static void log_notice(void *unused, const char *message)
{
    (void)unused;
    log_debug("PostgreSQL says: %s", message);
}

/* The URL comes last, so that it can override the others. */
static const char *const option_names[] = {
    "connect_timeout", "tcp_user_timeout", "keepalives_idle", "application_name", "dbname", NULL};
#define OPTION_VALUES(pool)                                                                        \
    ((const char *const[]){"3", "15000", "30", ("gpu-broker " GPU_BROKER_VERSION), (pool)->url,    \
                           NULL})

/* A refusal, as when connections have run out, is a response: open connections may work well. */
static bool server_responds(void *context)
{
    const struct db_pool *pool = context;
    return PQpingParams(option_names, OPTION_VALUES(pool), 1) != PQPING_NO_RESPONSE;
}

static enum status check_circuit(const struct db_pool *pool, struct error *err)
{
    if (circuit_is_open(pool->circuit))
        return error_set(err, ST_UNAVAILABLE, "cannot reach the database: it does not respond");
    return ST_OK;
}

unsigned connection_era(const struct db_pool *pool)
{
    return circuit_outages(pool->circuit);
}

void connection_announce(struct db *db)
{
    if (db->announcements)
        announcer_add(db->pool->announcer, db->announcements);
    db->announcements = 0;
}

/* Returns when PQgetResult will not block. In an outage it cuts the connection to that end. */
static void await_result(const struct db_pool *pool, PGconn *conn)
{
    unsigned era = connection_era(pool);
    millis silence = 0;
    for (int unsent = PQflush(conn); unsent > 0 || PQisBusy(conn); unsent = PQflush(conn)) {
        struct pollfd socket = {.fd = PQsocket(conn),
                                .events = unsent > 0 ? POLLIN | POLLOUT : POLLIN};
        if (poll(&socket, 1, (int)WAIT_SLICE) == 0) {
            silence += WAIT_SLICE;
            if (circuit_is_open(pool->circuit) || connection_era(pool) != era)
                shutdown(socket.fd, SHUT_RDWR);
            else if (silence % SUSPICIOUS_SILENCE == 0)
                circuit_suspect(pool->circuit);
        }
        if (!PQconsumeInput(conn))
            return;
    }
}

PGresult *connection_result(const struct db_pool *pool, PGconn *conn, int sent)
{
    PGresult *last = NULL;
    while (sent && PQstatus(conn) == CONNECTION_OK) {
        await_result(pool, conn);
        PGresult *next = PQgetResult(conn);
        if (!next)
            break;
        PQclear(last);
        last = next;
    }
    return last;
}

bool connection_succeeded(const PGresult *result)
{
    return PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK;
}

bool connection_run(const struct db_pool *pool, PGconn *conn, const char *sql)
{
    PGresult *result = connection_result(pool, conn, PQsendQuery(conn, sql));
    bool done = PQresultStatus(result) == PGRES_COMMAND_OK;
    PQclear(result);
    return done;
}

enum status connection_open(const struct db_pool *pool, PGconn **conn, struct error *err)
{
    *conn = NULL;
    TRY(check_circuit(pool, err));
    *conn = PQconnectdbParams(option_names, OPTION_VALUES(pool), 1);
    if (PQstatus(*conn) == CONNECTION_OK) {
        PQsetNoticeProcessor(*conn, log_notice, NULL);
        if (PQsetnonblocking(*conn, 1) == 0 && connection_run(pool, *conn, SESSION_SETTINGS))
            return ST_OK;
    }
    circuit_suspect(pool->circuit);
    const char *cause = PQerrorMessage(*conn);
    error_describe(err, ST_UNAVAILABLE, NULL, "cannot reach the database: %.*s",
                   (int)strcspn(cause, "\n"), cause);
    PQfinish(*conn);
    *conn = NULL;
    return ST_UNAVAILABLE;
}

enum status db_pool_new(const char *url, int size, struct db_pool **pool, struct error *err)
{
    /* libpq's own message would quote the URL, password included. */
    PQconninfoOption *parsed = PQconninfoParse(url, NULL);
    if (!parsed)
        return error_set(err, ST_INVALID,
                         "the database URL is not of the form "
                         "postgresql://USER:PASSWORD@HOST:PORT/DATABASE");
    PQconninfoFree(parsed);

    struct arena *arena = arena_new();
    *pool = ARENA_NEW(arena, struct db_pool);
    **pool = (struct db_pool){.arena = arena, .url = arena_strdup(arena, url)};
    (*pool)->circuit = circuit_new(arena, "the database", server_responds, *pool);
    pthread_mutex_init(&(*pool)->mutex, NULL);
    pthread_cond_init(&(*pool)->released, NULL);
    for (int i = 0; i < size; i++) {
        struct db *db = ARENA_NEW(arena, struct db);
        db->pool = *pool;
        db->next_idle = (*pool)->unopened;
        (*pool)->unopened = db;
    }
    (*pool)->announcer = announcer_start(arena, *pool);
    return ST_OK;
}

void db_pool_free(struct db_pool *pool)
{
    if (!pool)
        return;
    announcer_stop(pool->announcer);
    for (struct db *db = pool->idle; db; db = db->next_idle)
        PQfinish(db->conn);
    pthread_cond_destroy(&pool->released);
    pthread_mutex_destroy(&pool->mutex);
    arena_free(pool->arena);
}

/* NULL if none is free by the deadline. */
static struct db *take_connection(struct db_pool *pool, millis deadline)
{
    LOCK_SCOPE(&pool->mutex);
    for (millis now = clock_monotonic(); now < deadline; now = clock_monotonic()) {
        bool may_open = now >= pool->refused_until || pool->connected == 0;
        struct db **list = pool->idle || !may_open ? &pool->idle : &pool->unopened;
        struct db *db = *list;
        if (db) {
            *list = db->next_idle;
            return db;
        }
        sync_wait_until(&pool->released, &pool->mutex,
                        may_open ? deadline : time_earlier(deadline, pool->refused_until));
    }
    return NULL;
}

/* PQstatus stays OK on a killed connection, but the server's goodbye makes the socket readable. */
static bool is_alive(PGconn *conn)
{
    struct pollfd socket = {.fd = PQsocket(conn), .events = POLLIN};
    return PQstatus(conn) == CONNECTION_OK && poll(&socket, 1, 0) == 0;
}

static void disconnect(struct db *db)
{
    db->pool->connected -= db->conn != NULL;
    PQfinish(db->conn);
    db->conn = NULL;
    db->prepared_count = 0;
}

static enum status reconnect(struct db *db, struct error *err)
{
    struct db_pool *pool = db->pool;
    disconnect(db);
    db->era = connection_era(pool);
    enum status status = connection_open(pool, &db->conn, err);
    LOCK_SCOPE(&pool->mutex);
    if (status == ST_OK)
        pool->connected++;
    else
        pool->refused_until = clock_monotonic() + REFUSAL_PAUSE;
    return status;
}

enum status db_acquire(struct db_pool *pool, struct db **db, struct error *err)
{
    millis deadline = clock_monotonic() + ACQUIRE_TIMEOUT;
    for (*db = NULL;;) {
        TRY(check_circuit(pool, err));
        *db = take_connection(pool, deadline);
        if (!*db)
            return error_set(err, ST_UNAVAILABLE, "every database connection is busy");
        if ((*db)->era == connection_era(pool) && is_alive((*db)->conn))
            return ST_OK;
        struct error refusal = {.arena = err->arena};
        if (reconnect(*db, &refusal) == ST_OK)
            return ST_OK;
        db_release(db);
        if (pool->connected == 0)
            return error_set(err, ST_UNAVAILABLE, "%s", refusal.description);
        log_warn("going on with %d connections: %s", pool->connected, refusal.description);
    }
}

void db_release(struct db **released)
{
    struct db *db = *released;
    if (!db)
        return;
    *released = NULL;
    connection_abandon(db);
    if (PQpipelineStatus(db->conn) != PQ_PIPELINE_OFF)
        disconnect(db);
    if (db->conn && PQtransactionStatus(db->conn) != PQTRANS_IDLE) {
        if (!connection_run(db->pool, db->conn, "ROLLBACK"))
            disconnect(db);
    }
    LOCK_SCOPE(&db->pool->mutex);
    struct db **list = db->conn ? &db->pool->idle : &db->pool->unopened;
    db->next_idle = *list;
    *list = db;
    pthread_cond_signal(&db->pool->released);
}
