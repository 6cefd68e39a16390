/* The HTTP server: a thread per connection, on ulfius. */
#pragma once

#include "api/http/auth/auth.h"
#include "api/http/http.h"

/* `mounts`, `auth` and `application` must outlive the server. */
struct server_settings {
    const char *listen;          /* "127.0.0.1:8080", "[::1]:0"; port 0 picks one */
    const char *tls_certificate; /* PEM text, not a path; both or neither */
    const char *tls_key;
    const char *trusted_proxies;  /* addresses and ranges, joined by commas */
    millis request_timeout;       /* for a client to send one whole request, or to be idle */
    millis stop_timeout;          /* for requests in flight at a stop; 0: 30 s */
    int64_t max_connections;      /* from all addresses */
    int64_t max_peer_connections; /* from one address; 0: a share of max_connections */
    int64_t anonymous_per_minute; /* requests per peer without valid credentials; 0: no limit */
    const struct mount *mounts;
    struct auth *auth;
    void *application;
};

struct server;

/* What server_start would refuse of the address, the proxies and TLS. Opens no socket. */
MUST_CHECK enum status server_check(const struct server_settings *settings, struct error *err);
/* Its threads inherit the caller's signal mask, so block the signals that you wait for first. */
MUST_CHECK enum status server_start(const struct server_settings *settings, struct server **server,
                                    struct error *err);
/* "http://127.0.0.1:8080", with the port that was bound. */
const char *server_url(const struct server *server);
/* Refuses new connections, answers what is in flight, and frees the server (may be NULL). */
void server_stop(struct server *server);
