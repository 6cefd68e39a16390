#include "api/http/watchdog.h"

#include <sys/socket.h>

#include "common/sync.h"

#define ROUNDS_PER_TIMEOUT 10

struct watchdog {
    millis timeout;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    TAILQ_HEAD(, watched) connections;
    size_t in_flight;
    bool draining;
    bool drained;
    bool stopping;
};

static void cut_overdue(struct watchdog *watchdog)
{
    millis now = clock_monotonic();
    for (struct watched *connection = TAILQ_FIRST(&watchdog->connections); connection;
         connection = TAILQ_NEXT(connection, links)) {
        if (connection->deadline && connection->deadline < now) {
            shutdown(connection->socket, SHUT_RDWR);
            connection->deadline = 0;
        }
    }
}

static void *patrol(void *argument)
{
    struct watchdog *watchdog = argument;
    pthread_mutex_lock(&watchdog->mutex);
    while (!watchdog->stopping) {
        cut_overdue(watchdog);
        sync_wait_until(&watchdog->changed, &watchdog->mutex,
                        clock_monotonic() + watchdog->timeout / ROUNDS_PER_TIMEOUT + 1);
    }
    pthread_mutex_unlock(&watchdog->mutex);
    return NULL;
}

static void end_patrol(void *argument)
{
    struct watchdog *watchdog = argument;
    pthread_mutex_lock(&watchdog->mutex);
    watchdog->stopping = true;
    pthread_cond_broadcast(&watchdog->changed);
    pthread_mutex_unlock(&watchdog->mutex);
    pthread_join(watchdog->thread, NULL);
}

struct watchdog *watchdog_new(struct arena *arena, millis timeout)
{
    struct watchdog *made = ARENA_NEW(arena, struct watchdog);
    made->timeout = timeout;
    pthread_mutex_init(&made->mutex, NULL);
    pthread_cond_init(&made->changed, NULL);
    TAILQ_INIT(&made->connections);
    made->thread = sync_start_thread(patrol, made);
    arena_on_free(arena, end_patrol, made);
    return made;
}

void watchdog_add(struct watchdog *watchdog, struct watched *connection, int socket)
{
    LOCK_SCOPE(&watchdog->mutex);
    connection->socket = socket;
    connection->deadline = clock_monotonic() + watchdog->timeout;
    TAILQ_INSERT_TAIL(&watchdog->connections, connection, links);
}

void watchdog_remove(struct watchdog *watchdog, struct watched *connection)
{
    LOCK_SCOPE(&watchdog->mutex);
    TAILQ_REMOVE(&watchdog->connections, connection, links);
}

void watchdog_request_began(struct watchdog *watchdog, struct watched *connection)
{
    LOCK_SCOPE(&watchdog->mutex);
    watchdog->in_flight++;
    connection->deadline = clock_monotonic() + watchdog->timeout;
}

bool watchdog_request_received(struct watchdog *watchdog, struct watched *connection)
{
    LOCK_SCOPE(&watchdog->mutex);
    connection->deadline = 0;
    return !watchdog->drained;
}

void watchdog_request_ended(struct watchdog *watchdog, struct watched *connection)
{
    LOCK_SCOPE(&watchdog->mutex);
    connection->deadline = clock_monotonic() + watchdog->timeout;
    if (--watchdog->in_flight == 0 && watchdog->draining)
        pthread_cond_broadcast(&watchdog->changed);
}

size_t watchdog_drain(struct watchdog *watchdog, millis patience)
{
    millis deadline = clock_monotonic() + patience;
    LOCK_SCOPE(&watchdog->mutex);
    watchdog->draining = true;
    while (watchdog->in_flight > 0 &&
           sync_wait_until(&watchdog->changed, &watchdog->mutex, deadline))
        continue;
    watchdog->drained = true;
    return watchdog->in_flight;
}
