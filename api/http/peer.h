/* Where a request comes from: its connection's address, or the one that a trusted proxy names. */
#pragma once

#include <netinet/in.h>

#include "common/error.h"

struct address_range {
    struct in6_addr first; /* IPv4 is mapped into IPv6 */
    int prefix;
};

typedef LIST(struct address_range) proxy_list;

struct peer {
    const char *address; /* for the log; a connection's has its port */
    const char *proxy;   /* the connection's address, when `address` was forwarded */
    uint64_t key;        /* what limits count: an IPv4 address, or the /64 that an IPv6 host has */
    bool is_proxy;       /* one of the trusted ones */
    bool is_local;       /* 127.0.0.1 or ::1 */
};

/* Addresses and ranges, joined by commas. NULL gives none. */
MUST_CHECK enum status proxies_parse(struct arena *arena, const char *text, proxy_list *proxies,
                                     struct error *err);
struct peer peer_of_connection(struct arena *arena, const proxy_list *proxies,
                               const struct sockaddr *address);
/* Replaces a trusted proxy by its client. `forwarded` is X-Forwarded-For, or NULL. */
MUST_CHECK enum status peer_follow(struct arena *arena, const proxy_list *proxies,
                                   const char *forwarded, struct peer *peer, struct error *err);
