/* libcurl is driven through epoll, so the work per event does not grow with the idle streams. */
#include "common/net/http_streams.h"

#include <errno.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/queue.h>
#include <unistd.h>

#include "common/log.h"
#include "common/net/http_transfer.h"
#include "common/net/tls_trim.h"

#define EVENTS_PER_RUN 64
/* A stream of lines keeps its buffers for minutes, by default 80 KiB. libcurl allows no less. */
#define RECEIVE_BUFFER_SIZE 1024L

struct http_stream {
    struct arena *arena; /* owns the stream */
    struct http_streams *streams;
    struct http_client *client;
    struct http_stream_handler handler;
    CURL *curl;
    struct http_transfer transfer;
    bool ended_by_handler;
    TAILQ_ENTRY(http_stream) link;
};

struct http_streams {
    struct arena *arena; /* owns this */
    CURLM *multi;
    int poller;
    int waker;
    millis timer_due; /* on the monotonic clock; -1 when libcurl has no timer */
    TAILQ_HEAD(, http_stream) open;
};

static int on_socket(CURL *curl, curl_socket_t socket, int wanted, void *context, void *unused)
{
    (void)curl;
    (void)unused;
    const struct http_streams *streams = context;
    struct epoll_event event = {
        .events = (wanted & CURL_POLL_IN ? EPOLLIN : 0) | (wanted & CURL_POLL_OUT ? EPOLLOUT : 0),
        .data.fd = socket,
    };
    /* A socket that cannot be added ends by its timeout; an error here would end all streams. */
    if (wanted == CURL_POLL_REMOVE)
        epoll_ctl(streams->poller, EPOLL_CTL_DEL, socket, NULL);
    else if (epoll_ctl(streams->poller, EPOLL_CTL_MOD, socket, &event) != 0)
        epoll_ctl(streams->poller, EPOLL_CTL_ADD, socket, &event);
    return 0;
}

static int on_timer(CURLM *multi, long wait, void *context)
{
    (void)multi;
    struct http_streams *streams = context;
    /* One more, because the two clocks round differently and libcurl ignores an early call. */
    streams->timer_due = wait < 0 ? -1 : clock_monotonic() + wait + (wait > 0);
    return 0;
}

struct http_streams *http_streams_new(void)
{
    http_library_start();
    struct arena *arena = arena_new();
    struct http_streams *streams = ARENA_NEW(arena, struct http_streams);
    *streams = (struct http_streams){
        .arena = arena,
        .multi = curl_multi_init(),
        .poller = epoll_create1(EPOLL_CLOEXEC),
        .waker = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
        .timer_due = -1,
    };
    TAILQ_INIT(&streams->open);
    struct epoll_event wake = {.events = EPOLLIN, .data.fd = streams->waker};
    if (!streams->multi || epoll_ctl(streams->poller, EPOLL_CTL_ADD, streams->waker, &wake) != 0)
        log_fatal("cannot set up HTTP streams: %s", strerror(errno));
    curl_multi_setopt(streams->multi, CURLMOPT_SOCKETFUNCTION, on_socket);
    curl_multi_setopt(streams->multi, CURLMOPT_SOCKETDATA, streams);
    curl_multi_setopt(streams->multi, CURLMOPT_TIMERFUNCTION, on_timer);
    curl_multi_setopt(streams->multi, CURLMOPT_TIMERDATA, streams);
    return streams;
}

void http_streams_free(struct http_streams *streams)
{
    if (!streams)
        return;
    while (!TAILQ_EMPTY(&streams->open))
        http_stream_close(TAILQ_FIRST(&streams->open));
    curl_multi_cleanup(streams->multi);
    close(streams->poller);
    close(streams->waker);
    arena_free(streams->arena);
}

void http_streams_wake(struct http_streams *streams)
{
    eventfd_write(streams->waker, 1);
}

static bool gives_lines(const struct http_stream *stream)
{
    return stream->handler.on_line && http_transfer_status(&stream->transfer) / 100 == 2;
}

static bool deliver_line(struct http_stream *stream)
{
    struct builder *line = &stream->transfer.body;
    if (line->length > 0 && line->bytes[line->length - 1] == '\r')
        line->bytes[--line->length] = '\0';
    stream->ended_by_handler =
        !stream->handler.on_line(stream->handler.context, builder_text(line), line->length);
    builder_clear(line);
    return !stream->ended_by_handler;
}

static size_t on_data(char *bytes, size_t size, size_t count, void *context)
{
    struct http_stream *stream = context;
    const char *rest = bytes;
    const char *end = bytes + size * count;
    const char *newline = NULL;
    bool lines = gives_lines(stream);
    while (lines && (newline = memchr(rest, '\n', (size_t)(end - rest)))) {
        if (!http_transfer_collect(&stream->transfer, rest, (size_t)(newline - rest)) ||
            !deliver_line(stream))
            return 0;
        rest = newline + 1;
    }
    return http_transfer_collect(&stream->transfer, rest, (size_t)(end - rest)) ? size * count : 0;
}

void http_kept_clear(struct http_kept *kept)
{
    if (kept->cache)
        curl_share_cleanup(kept->cache);
    http_client_release(kept->client);
    *kept = (struct http_kept){0};
}

static CURLSH *cache_for(struct http_kept *kept, struct http_client *client)
{
    if (kept->client == client)
        return kept->cache;
    http_kept_clear(kept);
    *kept = (struct http_kept){http_client_retain(client), curl_share_init()};
    if (!kept->cache || curl_share_setopt(kept->cache, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT))
        log_fatal("out of memory");
    return kept->cache;
}

static enum status start_stream(struct http_stream *stream, const struct http_call *call,
                                struct error *err)
{
    CURL *curl = stream->curl;
    TRY(http_transfer_prepare(&stream->transfer, stream->arena, curl,
                              http_client_transport(stream->client), call, err));
    curl_easy_setopt(curl, CURLOPT_PRIVATE, stream);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_data);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, stream);
    curl_easy_setopt(curl, CURLOPT_UPLOAD_BUFFERSIZE, (long)HTTP_SMALLEST_SEND_BUFFER);
    /* libcurl tells credentials apart by file name, and ours repeat as descriptors are reused.
     * A connection in the common cache could therefore serve a client under the wrong identity. */
    if (stream->handler.kept) {
        curl_easy_setopt(curl, CURLOPT_SHARE, cache_for(stream->handler.kept, stream->client));
    } else {
        curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, 1L);
        curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L);
    }
    curl_easy_setopt(curl, CURLOPT_SSL_SESSIONID_CACHE, 0L);
    if (stream->handler.on_line) {
        /* A compressing proxy would hold lines back. */
        curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, NULL);
        curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, RECEIVE_BUFFER_SIZE);
        tls_trim_after_handshake(curl);
    }
    CURLMcode fault = curl_multi_add_handle(stream->streams->multi, curl);
    if (fault)
        return error_set(err, ST_INTERNAL, "cannot start a call: %s", curl_multi_strerror(fault));
    return ST_OK;
}

enum status http_stream_open(struct http_streams *streams, struct http_client *client,
                             const struct http_call *call,
                             const struct http_stream_handler *handler, struct http_stream **stream,
                             struct error *err)
{
    struct arena *arena = arena_new();
    struct http_stream *made = ARENA_NEW(arena, struct http_stream);
    *made = (struct http_stream){
        .arena = arena,
        .streams = streams,
        .client = http_client_retain(client),
        .handler = *handler,
        .curl = allocated(curl_easy_init()),
    };
    TAILQ_INSERT_TAIL(&streams->open, made, link);
    enum status status = start_stream(made, call, err);
    if (status == ST_OK)
        *stream = made;
    else
        http_stream_close(made);
    return status;
}

void http_stream_close(struct http_stream *stream)
{
    if (!stream)
        return;
    TAILQ_REMOVE(&stream->streams->open, stream, link);
    curl_multi_remove_handle(stream->streams->multi, stream->curl);
    curl_easy_cleanup(stream->curl);
    http_client_release(stream->client);
    arena_free(stream->arena);
}

static void end_stream(struct http_stream *stream, CURLcode result)
{
    if (result == CURLE_OK && gives_lines(stream) && stream->transfer.body.length > 0)
        deliver_line(stream);
    struct error err = {.arena = stream->arena};
    struct http_answer answer = {0};
    enum status status = http_transfer_finish(
        &stream->transfer, stream->ended_by_handler ? CURLE_OK : result, &answer, &err);
    stream->handler.on_end(stream->handler.context, &answer, status == ST_OK ? NULL : &err);
    http_stream_close(stream);
}

static void end_finished_streams(struct http_streams *streams)
{
    int left = 0;
    const CURLMsg *ended = NULL;
    while ((ended = curl_multi_info_read(streams->multi, &left))) {
        char *stream = NULL;
        curl_easy_getinfo(ended->easy_handle, CURLINFO_PRIVATE, &stream);
        end_stream((struct http_stream *)stream, ended->data.result);
    }
}

static void serve_event(struct http_streams *streams, const struct epoll_event *event)
{
    if (event->data.fd == streams->waker) {
        eventfd_t wakes = 0;
        eventfd_read(streams->waker, &wakes);
        return;
    }
    /* A hang-up or an error shows when libcurl reads, after the data that came before it. */
    int ready = (event->events & ~EPOLLOUT ? CURL_CSELECT_IN : 0) |
                (event->events & EPOLLOUT ? CURL_CSELECT_OUT : 0);
    int running = 0;
    curl_multi_socket_action(streams->multi, event->data.fd, ready, &running);
}

static void serve_timer(struct http_streams *streams)
{
    if (streams->timer_due < 0 || streams->timer_due > clock_monotonic())
        return;
    int running = 0;
    curl_multi_socket_action(streams->multi, CURL_SOCKET_TIMEOUT, 0, &running);
    /* libcurl announces its next timer only when that has changed. */
    long wait = -1;
    curl_multi_timeout(streams->multi, &wait);
    on_timer(streams->multi, wait, streams);
}

void http_streams_run(struct http_streams *streams, millis wait)
{
    millis until_timer = streams->timer_due - clock_monotonic();
    if (streams->timer_due >= 0 && until_timer < wait)
        wait = until_timer;
    if (wait > HOUR)
        wait = HOUR;
    struct epoll_event events[EVENTS_PER_RUN];
    int count = epoll_wait(streams->poller, events, EVENTS_PER_RUN, wait > 0 ? (int)wait : 0);
    for (int i = 0; i < count; i++)
        serve_event(streams, &events[i]);
    serve_timer(streams);
    end_finished_streams(streams);
}
