#include <poll.h>

#include "broker/db/connection.h"
#include "common/log.h"
#include "common/text/text.h"

#define EVERY_TOPIC ((1U << TOPIC_COUNT) - 1)

struct db_listener {
    struct arena *arena;
    struct db_pool *pool;
    PGconn *conn;
    unsigned era;
    bool loss_logged;
};

struct db_listener *db_listener_new(struct db_pool *pool)
{
    struct arena *arena = arena_new();
    struct db_listener *listener = ARENA_NEW(arena, struct db_listener);
    *listener = (struct db_listener){.arena = arena, .pool = pool};
    return listener;
}

void db_listener_free(struct db_listener *listener)
{
    if (!listener)
        return;
    PQfinish(listener->conn);
    arena_free(listener->arena);
}

static bool reconnect(struct db_listener *listener)
{
    auto_arena *scratch = arena_new();
    struct error err = {.arena = scratch};
    PQfinish(listener->conn);
    listener->era = connection_era(listener->pool);
    if (connection_open(listener->pool, &listener->conn, &err) != ST_OK) {
        if (!listener->loss_logged)
            log_warn("%s", err.description);
        listener->loss_logged = true;
        return false;
    }
    listener->loss_logged = false;
    if (connection_run(listener->pool, listener->conn, "LISTEN gpu_broker"))
        return true;
    PQfinish(listener->conn);
    listener->conn = NULL;
    return false;
}

unsigned db_listener_wait(struct db_listener *listener, millis timeout)
{
    bool connected = PQstatus(listener->conn) == CONNECTION_OK &&
                     listener->era == connection_era(listener->pool);
    if (!connected && reconnect(listener))
        return EVERY_TOPIC;

    /* Without a connection the descriptor is -1, and this is the pause before the next try. */
    struct pollfd socket = {.fd = PQsocket(listener->conn), .events = POLLIN};
    if (poll(&socket, 1, (int)timeout) <= 0 || !PQconsumeInput(listener->conn))
        return 0;

    unsigned heard = 0;
    for (PGnotify *note = NULL; (note = PQnotifies(listener->conn)); PQfreemem(note)) {
        int64_t topic = 0;
        if (text_to_int(note->extra, &topic) && topic >= 0 && topic < TOPIC_COUNT)
            heard |= 1U << topic;
    }
    return heard;
}
