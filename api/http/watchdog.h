/* Cuts off clients that are too slow to send a request, and knows which requests are in flight.
 * The time-out of libmicrohttpd covers only silence, so a byte now and then defeats it. */
#pragma once

#include <sys/queue.h>

#include "common/clock.h"

struct watchdog;

/* One connection. Its owner keeps it, from watchdog_add until watchdog_remove. */
struct watched {
    int socket;
    millis deadline; /* 0 while it is our turn */
    TAILQ_ENTRY(watched) links;
};

/* Starts a thread. Free the arena only after the last connection has been removed. */
struct watchdog *watchdog_new(struct arena *arena, millis timeout);

void watchdog_add(struct watchdog *watchdog, struct watched *connection, int socket);
/* Call it before the socket is closed, since its number may be reused. */
void watchdog_remove(struct watchdog *watchdog, struct watched *connection);

void watchdog_request_began(struct watchdog *watchdog, struct watched *connection);
/* False when the request came after watchdog_drain returned: its answer may be lost. */
bool watchdog_request_received(struct watchdog *watchdog, struct watched *connection);
void watchdog_request_ended(struct watchdog *watchdog, struct watched *connection);
/* Waits until no request is in flight, or for `patience`. Gives the number that remain. */
size_t watchdog_drain(struct watchdog *watchdog, millis patience);
