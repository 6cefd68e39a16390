#include "api/http/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <gnutls/gnutls.h>
#include <string.h>
#include <unistd.h>

#include "common/text/text.h"

union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

const char *socket_address_text(struct arena *arena, const struct sockaddr *address)
{
    char host[INET6_ADDRSTRLEN] = "";
    if (address->sa_family == AF_INET6) {
        const struct sockaddr_in6 *v6 = (const void *)address;
        inet_ntop(AF_INET6, &v6->sin6_addr, host, sizeof(host));
        return arena_printf(arena, "[%s]:%d", host, ntohs(v6->sin6_port));
    }
    const struct sockaddr_in *v4 = (const void *)address;
    inet_ntop(AF_INET, &v4->sin_addr, host, sizeof(host));
    return arena_printf(arena, "%s:%d", host, ntohs(v4->sin_port));
}

static bool parse_address(struct arena *arena, const char *text, union address *address)
{
    const char *colon = strrchr(text, ':');
    int64_t port = 0;
    if (!colon || !text_to_int(colon + 1, &port) || port < 0 || port > UINT16_MAX)
        return false;
    char *host = arena_strndup(arena, text, colon - text);
    if (host[0] == '[' && text_ends_with(host, "]")) {
        host[strlen(host) - 1] = '\0';
        address->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
        return inet_pton(AF_INET6, host + 1, &address->v6.sin6_addr) == 1;
    }
    address->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    return inet_pton(AF_INET, text_equal(host, "localhost") ? "127.0.0.1" : host,
                     &address->v4.sin_addr) == 1;
}

static enum status read_address(struct arena *arena, const char *text, union address *address,
                                struct error *err)
{
    if (parse_address(arena, text, address))
        return ST_OK;
    return error_set(err, ST_INVALID,
                     "The setting listen must be an IP address and a port, such as "
                     "127.0.0.1:8080, 0.0.0.0:8080 or [::1]:8080, not \"%s\".",
                     text);
}

enum status listener_is_loopback(const char *address, bool *is_loopback, struct error *err)
{
    union address parsed = {0};
    TRY(read_address(err->arena, address, &parsed, err));
    *is_loopback = parsed.any.sa_family == AF_INET6
                       ? IN6_IS_ADDR_LOOPBACK(&parsed.v6.sin6_addr)
                       : ntohl(parsed.v4.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return ST_OK;
}

enum status listener_open(struct arena *arena, const char *address, struct listener *listener,
                          struct error *err)
{
    union address bound = {0};
    TRY(read_address(arena, address, &bound, err));
    socklen_t length = bound.any.sa_family == AF_INET6 ? sizeof(bound.v6) : sizeof(bound.v4);
    int reuse = 1;
    int fd = socket(bound.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof(reuse)) != 0 ||
        bind(fd, &bound.any, length) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, &bound.any, &length) != 0) {
        const char *cause = strerror(errno);
        if (fd >= 0)
            close(fd);
        return error_set(err, ST_UNAVAILABLE, "Cannot listen on %s: %s.", address, cause);
    }
    *listener = (struct listener){fd, socket_address_text(arena, &bound.any)};
    return ST_OK;
}

enum status listener_check_tls(const char *certificate, const char *key, struct error *err)
{
    if (!certificate && !key)
        return ST_OK;
    if (!certificate || !key)
        return error_set(err, ST_INVALID, "TLS needs both tls-certificate and tls-key.");

    gnutls_certificate_credentials_t credentials = NULL;
    int result = gnutls_certificate_allocate_credentials(&credentials);
    if (result >= 0) {
        gnutls_datum_t chain = {(unsigned char *)certificate, (unsigned)strlen(certificate)};
        gnutls_datum_t secret = {(unsigned char *)key, (unsigned)strlen(key)};
        result =
            gnutls_certificate_set_x509_key_mem(credentials, &chain, &secret, GNUTLS_X509_FMT_PEM);
        gnutls_certificate_free_credentials(credentials);
    }
    if (result < 0)
        return error_set(err, ST_INVALID,
                         "tls-certificate and tls-key must be a certificate and its key in PEM: %s",
                         gnutls_strerror(result));
    return ST_OK;
}
