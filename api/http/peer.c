#include "api/http/peer.h"

#include <arpa/inet.h>
#include <string.h>

#include "api/http/listener.h"
#include "common/text/text.h"

#define IPV6_BITS 128
#define MAPPED_PREFIX 96

static struct in6_addr mapped(in_addr_t address)
{
    return (struct in6_addr){.s6_addr32 = {0, 0, htonl(0xFFFF), address}};
}

static bool parse_host(const char *text, struct in6_addr *host)
{
    struct in_addr four;
    if (inet_pton(AF_INET, text, &four) != 1)
        return inet_pton(AF_INET6, text, host) == 1;
    *host = mapped(four.s_addr);
    return true;
}

static bool parse_range(struct arena *arena, const char *text, struct address_range *range)
{
    const char *slash = strchrnul(text, '/');
    int offset = strchr(text, ':') ? 0 : MAPPED_PREFIX;
    int64_t prefix = IPV6_BITS - offset;
    /* With /0, every client would be believed about its own address. */
    if (*slash && (!text_to_int(slash + 1, &prefix) || prefix < 1 || prefix > IPV6_BITS - offset))
        return false;
    range->prefix = offset + (int)prefix;
    return parse_host(arena_strndup(arena, text, slash - text), &range->first);
}

enum status proxies_parse(struct arena *arena, const char *text, proxy_list *proxies,
                          struct error *err)
{
    string_list entries = strings_split(arena, text_or(text, ""), ',');
    FOR_EACH(entry, &entries) {
        if (!parse_range(arena, text_trim(arena, *entry, " \t"), LIST_PUSH(arena, proxies)))
            return error_set(err, ST_INVALID,
                             "trusted-proxies must be IP addresses or ranges narrower than /0, "
                             "joined by commas, such as 10.0.0.0/24,fd00::1, not \"%.100s\".",
                             *entry);
    }
    return ST_OK;
}

static bool is_trusted(const proxy_list *proxies, const struct in6_addr *host)
{
    FOR_EACH(range, proxies) {
        int bit = 0;
        while (bit < range->prefix &&
               !((host->s6_addr[bit / 8] ^ range->first.s6_addr[bit / 8]) & (0x80 >> bit % 8)))
            bit++;
        if (bit == range->prefix)
            return true;
    }
    return false;
}

static uint64_t key_of(const struct in6_addr *host)
{
    /* IPv4 keys lie in IPv6's multicast range, from which no peer comes. */
    const uint32_t four[] = {UINT32_MAX, host->s6_addr32[3]};
    uint64_t key = 0;
    memcpy(&key, IN6_IS_ADDR_V4MAPPED(host) ? four : host->s6_addr32, sizeof(key));
    return key;
}

static struct peer peer_at(const proxy_list *proxies, struct in6_addr host, const char *text)
{
    struct in6_addr local = mapped(htonl(INADDR_LOOPBACK));
    return (struct peer){
        .address = text,
        .key = key_of(&host),
        .is_proxy = is_trusted(proxies, &host),
        .is_local = IN6_IS_ADDR_LOOPBACK(&host) || IN6_ARE_ADDR_EQUAL(&host, &local),
    };
}

struct peer peer_of_connection(struct arena *arena, const proxy_list *proxies,
                               const struct sockaddr *address)
{
    struct in6_addr host = address->sa_family == AF_INET
                               ? mapped(((const struct sockaddr_in *)address)->sin_addr.s_addr)
                               : ((const struct sockaddr_in6 *)address)->sin6_addr;
    return peer_at(proxies, host, socket_address_text(arena, address));
}

/* Some load balancers add the port: "192.0.2.1:4711", "[2001:db8::1]:4711". */
static const char *without_port(char *hop)
{
    if (*hop == '[') {
        *strchrnul(hop, ']') = '\0';
        return hop + 1;
    }
    if (strchr(hop, ':') == strrchr(hop, ':'))
        *strchrnul(hop, ':') = '\0';
    return hop;
}

/* Each proxy appends whom it heard, so all before the last stranger is that stranger's own word. */
enum status peer_follow(struct arena *arena, const proxy_list *proxies, const char *forwarded,
                        struct peer *peer, struct error *err)
{
    const char *connection = peer->address;
    string_list hops = strings_split(arena, peer->is_proxy ? text_or(forwarded, "") : "", ',');
    while (peer->is_proxy && hops.count > 0) {
        const char *text = without_port(text_trim(arena, hops.items[--hops.count], " \t"));
        struct in6_addr host;
        if (!parse_host(text, &host))
            return error_invalid(err, "InvalidHeader", "X-Forwarded-For",
                                 "The header X-Forwarded-For must list IP addresses");
        *peer = peer_at(proxies, host, text);
        peer->proxy = connection;
    }
    return ST_OK;
}
