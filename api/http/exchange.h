/* One request with its answer, and what all requests share. */
#pragma once

#include "api/http/auth/auth.h"
#include "api/http/auth/guesses.h"
#include "api/http/auth/throttle.h"
#include "api/http/census.h"
#include "api/http/router.h"

struct dispatcher {
    const struct router *router;
    struct auth *auth;
    struct throttle *throttle; /* of requests without valid credentials; NULL: no limit */
    struct guesses *guesses;
    millis guess_delay;
    proxy_list proxies;
    bool is_plain; /* no TLS, so with proxies only they and this host may call */
    struct census *census;
    int64_t peer_connections; /* behind a proxy, a request in flight counts as one */
    void *application;
};

struct exchange {
    const char *target; /* path and query, as sent */
    struct peer peer;
    bool too_late; /* the server has stopped waiting for answers */
    /* The server gives it the arena, the method, the headers and the body. */
    struct request request;
    struct response response;            /* its code is 0 until there is an answer */
    const struct mounted_route *matched; /* NULL when no route fits */
    const struct principal *caller;      /* on public routes too; NULL without valid credentials */
    int64_t spent_micros;
};
