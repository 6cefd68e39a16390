#include "api/http/server.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <ulfius.h>
#include <unistd.h>

#include "api/http/listener.h"
#include "api/http/refusal.h"
#include "api/http/transfer.h"
#include "api/http/upload.h"
#include "api/http/watchdog.h"
#include "common/log.h"

#define DEFAULT_STOP_TIMEOUT (30 * SECOND)
/* jansson recurses, to a depth of 2,048. Pages that are not touched cost nothing. */
#define THREAD_STACK_SIZE (4 << 20)
#define TLS_PRIORITIES "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"
/* In a pool, a handler that waits for the database would stall its thread's other connections. */
#define DAEMON_FLAGS                                                                               \
    (MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_POLL |              \
     MHD_USE_ITC | MHD_USE_ERROR_LOG)

struct server {
    struct arena *arena;
    struct server_settings settings;
    struct dispatcher dispatcher;
    struct watchdog *watchdog;
    struct uploads uploads;
    struct listener listener;
    struct _u_instance instance;
    const char *url;
    atomic_bool stopping;
};

struct connection {
    struct arena *arena;
    struct server *server;
    struct MHD_Connection *handle;
    struct watched watched;
    struct peer peer;
    bool is_over;              /* refused by us, though the library may still hold bytes of it */
    struct exchange *exchange; /* of the request in flight */
};

/* ulfius does not tell its callback which connection it serves. */
static _Thread_local struct connection *current_connection;

/* The logger of ulfius would use the message, with the client's path in it, as a format. */
PRINTF_LIKE(2, 0) static void on_library_log(void *unused, const char *format, va_list arguments)
{
    (void)unused;
    if (current_connection && current_connection->is_over)
        return;
    auto_arena *arena = arena_new();
    const char *message = arena_vprintf(arena, format, arguments);
    log_info("HTTP server: %.*s", (int)strcspn(message, "\r\n"), message);
}

/* A proxy is one address and needs most connections. The rest keep others, such as probes, in. */
static int64_t proxy_connections(const struct server_settings *settings)
{
    return settings->max_connections - settings->max_connections / 4;
}

static void on_connection(void *argument, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    struct server *server = argument;
    struct connection *connection = *context;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        watchdog_remove(server->watchdog, &connection->watched);
        arena_free(connection->arena);
        return;
    }
    struct arena *arena = arena_new();
    *context = connection = ARENA_NEW(arena, struct connection);
    connection->arena = arena;
    connection->handle = handle;
    /* The copy that ulfius keeps is too short for IPv6. */
    const struct sockaddr *address =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    connection->server = server;
    connection->peer = peer_of_connection(arena, &server->dispatcher.proxies, address);
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    watchdog_add(server->watchdog, &connection->watched, socket);

    /* The library's own limit counts each IPv6 address by itself, and knows no proxies. */
    int64_t most = connection->peer.is_proxy ? proxy_connections(&server->settings)
                                             : server->dispatcher.peer_connections;
    connection->is_over =
        !census_enter(server->dispatcher.census, arena, connection->peer.key, most);
    if (connection->is_over) {
        log_info("%s has too many connections; closing this one", connection->peer.address);
        shutdown(socket, SHUT_RDWR);
    }
}

static struct connection *connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void *on_request_line(void *argument, const char *target, struct MHD_Connection *handle)
{
    struct server *server = argument;
    struct connection *connection = current_connection = connection_of(handle);
    if (connection->is_over)
        return NULL; /* on which ulfius gives the connection up */
    struct arena *arena = arena_new();
    connection->exchange = ARENA_NEW(arena, struct exchange);
    *connection->exchange = (struct exchange){
        .target = arena_strdup(arena, text_or(target, "")),
        .peer = connection->peer,
        .request.arena = arena,
    };
    watchdog_request_began(server->watchdog, &connection->watched);
    struct connection_info_struct *state = ulfius_uri_logger(NULL, connection->exchange->target);
    if (state)
        upload_watch(&server->uploads, connection->exchange, state->request);
    return state;
}

/* Runs however the request ends: answered, refused by the library, or left by the client. */
static void on_request_ended(void *argument, struct MHD_Connection *handle, void **context,
                             enum MHD_RequestTerminationCode reason)
{
    struct server *server = argument;
    struct connection *connection = connection_of(handle);
    if (connection->exchange) {
        arena_free(connection->exchange->request.arena);
        connection->exchange = NULL;
        if (!connection->is_over)
            watchdog_request_ended(server->watchdog, &connection->watched);
    }
    mhd_request_completed(NULL, handle, context, reason);
}

/* Not from the map of ulfius, which loses some repeated headers and those that are not UTF-8. */
static enum MHD_Result add_header(void *argument, enum MHD_ValueKind kind, const char *name,
                                  const char *value)
{
    (void)kind;
    struct request *request = argument;
    value = text_or(value, "");
    size_t length = strlen(value);
    while (length > 0 && (value[length - 1] == ' ' || value[length - 1] == '\t'))
        length--;
    *LIST_PUSH(request->arena, &request->headers) = (struct field){
        arena_strdup(request->arena, name), arena_strndup(request->arena, value, length)};
    return MHD_YES;
}

static void answer_early(struct connection *connection)
{
    refusal_send(connection->exchange, connection->handle);
    connection->is_over = true;
    watchdog_request_ended(connection->server->watchdog, &connection->watched);
    refusal_linger(connection->handle);
}

static void on_head(const char *method)
{
    struct connection *connection = current_connection;
    struct request *request = &connection->exchange->request;
    request->method = method;
    MHD_get_connection_values(connection->handle, MHD_HEADER_KIND, add_header, request);
    bool is_chunked = request_header(request, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    /* The library has checked that this one, the first, is a number. */
    const char *length = MHD_lookup_connection_value(connection->handle, MHD_HEADER_KIND,
                                                     MHD_HTTP_HEADER_CONTENT_LENGTH);
    size_t size = length && !is_chunked ? strtoull(length, NULL, 10) : 0;
    dispatch_head(&connection->server->dispatcher, connection->exchange, size);
    if (connection->exchange->response.code && (is_chunked || size > 0))
        answer_early(connection);
}

static void on_excess(size_t size)
{
    struct connection *connection = current_connection;
    dispatch_excess(&connection->server->dispatcher, connection->exchange, size);
    answer_early(connection);
}

static int on_request(const struct _u_request *in, struct _u_response *out, void *argument)
{
    struct server *server = argument;
    struct connection *connection = current_connection;
    if (connection->is_over)
        return U_CALLBACK_COMPLETE;
    struct exchange *exchange = connection->exchange;
    struct request *request = &exchange->request;
    exchange->too_late = !watchdog_request_received(server->watchdog, &connection->watched);
    request->needs_length = text_equal(in->http_protocol, MHD_HTTP_VERSION_1_0);
    request->socket = connection->watched.socket;
    request->body.length = in->binary_body_length;
    request->body.data =
        in->binary_body ? arena_strndup(request->arena, in->binary_body, request->body.length) : "";
    if (!exchange->response.code)
        dispatch_body(&server->dispatcher, exchange);
    if (server->stopping)
        response_header(&exchange->response, "Connection", "close");
    return transfer_answer(exchange, out) ? U_CALLBACK_COMPLETE : U_CALLBACK_ERROR;
}

static void raise_descriptor_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        log_warn("cannot raise the limit on open files");
}

static enum status start_daemon(struct server *server, struct error *err)
{
    const struct server_settings *settings = &server->settings;
    bool tls = settings->tls_certificate;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_EXTERNAL_LOGGER, (intptr_t)on_library_log, NULL},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)on_connection, server},
        {MHD_OPTION_URI_LOG_CALLBACK, (intptr_t)on_request_line, server},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)on_request_ended, server},
        {MHD_OPTION_LISTEN_SOCKET, server->listener.socket, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, settings->max_connections, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, (settings->request_timeout + SECOND - 1) / SECOND, NULL},
        {MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_SIZE, NULL},
        /* Without TLS the list ends here. */
        {tls ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, (void *)settings->tls_certificate},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)settings->tls_key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, TLS_PRIORITIES},
        {MHD_OPTION_END, 0, NULL},
    };

    /* ulfius insists on a port, and does not use it when it is given a socket. */
    struct _u_instance *instance = &server->instance;
    if (ulfius_init_instance(instance, 1, NULL, NULL) != U_OK)
        return error_set(err, ST_INTERNAL, "Cannot set up the HTTP server.");
    /* Its form parser is quadratic, and heeds no limit. */
    instance->allowed_post_processor = U_POST_PROCESS_NONE;
    /* It cuts a longer body without a word, so the extra byte is what shows an excess. */
    instance->max_post_body_size = router_body_limit(server->dispatcher.router) + 1;
    if (ulfius_set_default_endpoint(instance, on_request, server) != U_OK ||
        ulfius_start_framework_with_mhd_options(instance, DAEMON_FLAGS | (tls ? MHD_USE_TLS : 0),
                                                options) != U_OK) {
        ulfius_clean_instance(instance);
        return error_set(err, ST_INTERNAL, "Cannot start the HTTP server.");
    }
    server->url =
        arena_printf(server->arena, "%s://%s", tls ? "https" : "http", server->listener.address);
    return ST_OK;
}

static enum status read_exposure(struct arena *arena, const struct server_settings *settings,
                                 struct dispatcher *dispatcher, struct error *err)
{
    bool is_loopback = false;
    TRY(listener_is_loopback(settings->listen, &is_loopback, err));
    TRY(listener_check_tls(settings->tls_certificate, settings->tls_key, err));
    TRY(proxies_parse(arena, settings->trusted_proxies, &dispatcher->proxies, err));
    dispatcher->is_plain = !settings->tls_certificate;
    if (!is_loopback && dispatcher->is_plain && dispatcher->proxies.count == 0)
        return error_set(err, ST_INVALID,
                         "listen is %s, so passwords and tokens would cross the network as plain "
                         "text. Set tls-certificate and tls-key, or name the proxies that end TLS "
                         "in trusted-proxies.",
                         settings->listen);

    /* On loopback, the one address is likely a proxy that has not been named. */
    int64_t share = is_loopback && dispatcher->proxies.count == 0
                        ? proxy_connections(settings)
                        : (settings->max_connections + 7) / 8;
    dispatcher->peer_connections =
        settings->max_peer_connections ? settings->max_peer_connections : share;
    return ST_OK;
}

enum status server_check(const struct server_settings *settings, struct error *err)
{
    return read_exposure(err->arena, settings, &(struct dispatcher){0}, err);
}

static enum status start_listening(struct server *server, struct error *err)
{
    const struct server_settings *settings = &server->settings;
    if (!settings->auth)
        return error_set(err, ST_INTERNAL, "The server does not start without authentication.");
    TRY(read_exposure(server->arena, settings, &server->dispatcher, err));
    TRY(router_new(server->arena, settings->mounts, &server->dispatcher.router, err));
    server->watchdog = watchdog_new(server->arena, settings->request_timeout);
    TRY(listener_open(server->arena, settings->listen, &server->listener, err));
    raise_descriptor_limit();
    return start_daemon(server, err);
}

enum status server_start(const struct server_settings *settings, struct server **server,
                         struct error *err)
{
    struct arena *arena = arena_new();
    struct server *made = ARENA_NEW(arena, struct server);
    made->arena = arena;
    made->settings = *settings;
    made->dispatcher.auth = settings->auth;
    made->dispatcher.application = settings->application;
    made->dispatcher.guesses = guesses_new(arena);
    /* The delay counts against the time to send the request. */
    made->dispatcher.guess_delay = time_earlier(SECOND, made->settings.request_timeout / 2);
    made->dispatcher.census = census_new(arena);
    made->uploads.on_head = on_head;
    made->uploads.on_excess = on_excess;
    if (settings->anonymous_per_minute)
        made->dispatcher.throttle = throttle_new(arena, (int)settings->anonymous_per_minute);
    enum status status = start_listening(made, err);
    if (status != ST_OK) {
        arena_free(arena);
        return status;
    }
    *server = made;
    return ST_OK;
}

const char *server_url(const struct server *server)
{
    return server->url;
}

/* ulfius_stop_framework waits for handlers but drops their answers, so we drain first. */
void server_stop(struct server *server)
{
    if (!server)
        return;
    server->stopping = true;
    MHD_quiesce_daemon(server->instance.mhd_daemon);
    /* Else new clients would queue in the kernel, rather than turn to another replica. */
    shutdown(server->listener.socket, SHUT_RDWR);
    size_t remaining =
        watchdog_drain(server->watchdog, server->settings.stop_timeout ?: DEFAULT_STOP_TIMEOUT);
    if (remaining > 0)
        log_warn("stopping with %zu requests unanswered", remaining);

    ulfius_stop_framework(&server->instance);
    ulfius_clean_instance(&server->instance);
    close(server->listener.socket);
    arena_free(server->arena);
}
