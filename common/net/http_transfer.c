#include "common/net/http_transfer.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/log.h"
#include "common/text/cidr.h"

#define CONNECT_TIMEOUT (10 * SECOND)
#define KEEPALIVE_IDLE_SECONDS 30L
#define KEEPALIVE_INTERVAL_SECONDS 5L
#define LONGEST_RETRY_AFTER DAY

/* A watch sends a few hundred bytes and keeps that buffer for minutes. So the pages that lie wholly
 * within it go back to the system, until they are written. */
static void *allocate(size_t size)
{
    char *memory = malloc(size);
    if (!memory || size != HTTP_SMALLEST_SEND_BUFFER)
        return memory;
    size_t page = (size_t)getpagesize();
    size_t skipped = page - (uintptr_t)memory % page;
    if (skipped + page <= size)
        (void)madvise(memory + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    return memory;
}

static void start_library(void)
{
    if (curl_global_init_mem(CURL_GLOBAL_DEFAULT, allocate, free, realloc, strdup, calloc) !=
        CURLE_OK)
        log_fatal("cannot start libcurl");
}

void http_library_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_library);
}

static void close_file(void *file)
{
    close(*(int *)file);
}

/* libcurl on GnuTLS takes PEM only by file name, and a key must not touch a disk. */
static enum status open_memory_file(struct arena *arena, const char *first, const char *second,
                                    int *file, struct error *err)
{
    *file = memfd_create("pem", MFD_CLOEXEC);
    if (*file >= 0)
        arena_on_free(arena, close_file, file);
    if (*file < 0 || dprintf(*file, "%s\n%s", first, second) < 0)
        return error_set(err, ST_UNAVAILABLE, "cannot keep a certificate in memory: %s",
                         strerror(errno));
    return ST_OK;
}

enum status http_transport_open(struct arena *arena, const struct http_client_options *options,
                                struct http_transport *transport, struct error *err)
{
    *transport = (struct http_transport){-1, -1, arena_strdup(arena, options->proxy_url)};
    if (!options->certificate_pem != !options->key_pem)
        return error_set(err, ST_INVALID, "a client certificate and its key must come together");
    if (options->ca_pem)
        TRY(open_memory_file(arena, options->ca_pem, "", &transport->ca_file, err));
    if (options->certificate_pem)
        TRY(open_memory_file(arena, options->certificate_pem, options->key_pem,
                             &transport->identity_file, err));
    return ST_OK;
}

static void set_file(CURL *curl, CURLoption option, int file)
{
    char path[32];
    snprintf(path, sizeof(path), "/proc/self/fd/%d", file);
    curl_easy_setopt(curl, option, path);
}

static void set_transport(CURL *curl, const struct http_transport *transport, const char *host)
{
    if (transport->ca_file >= 0) {
        set_file(curl, CURLOPT_CAINFO, transport->ca_file);
        /* Otherwise the system's authorities are trusted too, and read for every connection. */
        curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
        /* The cache goes by file name, and another client's file may get this number. */
        curl_easy_setopt(curl, CURLOPT_CA_CACHE_TIMEOUT, 0L);
    }
    if (transport->identity_file >= 0) {
        set_file(curl, CURLOPT_SSLCERT, transport->identity_file);
        set_file(curl, CURLOPT_SSLKEY, transport->identity_file);
    }
    if (transport->proxy_url)
        curl_easy_setopt(curl, CURLOPT_PROXY, transport->proxy_url);
    else if (host_is_loopback(host))
        curl_easy_setopt(curl, CURLOPT_PROXY, ""); /* a proxy's loopback is not ours */
}

static void set_limits(CURL *curl, const struct http_call *call)
{
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    /* A connection carries one call at a time, so HTTP/2 would only cost memory. */
    curl_easy_setopt(curl, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    /* Otherwise giving up on a call blocks until its name lookup has ended. */
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS,
                     (long)(call->timeout > 0 ? call->timeout : HTTP_DEFAULT_TIMEOUT));
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPIDLE, KEEPALIVE_IDLE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPINTVL, KEEPALIVE_INTERVAL_SECONDS);
}

static void free_headers(void *headers)
{
    curl_slist_free_all(headers);
}

static enum status set_headers(CURL *curl, struct arena *arena, const struct http_call *call,
                               struct error *err)
{
    string_list lines = {0};
    strings_add(arena, &lines, "Expect:"); /* saves a round trip on large bodies */
    if (call->bearer_token)
        strings_add(arena, &lines,
                    arena_printf(arena, "Authorization: Bearer %s", call->bearer_token));
    if (call->content_type)
        strings_add(arena, &lines, arena_printf(arena, "Content-Type: %s", call->content_type));
    for (const char *const *header = call->headers; header && *header; header++)
        strings_add(arena, &lines, *header);

    FOR_EACH(line, &lines) {
        if (strpbrk(*line, "\r\n"))
            return error_set(err, ST_INVALID, "the header %.*s holds a line break",
                             (int)strcspn(*line, ":\r\n"), *line);
    }
    struct curl_slist *headers = NULL;
    FOR_EACH(line, &lines) {
        headers = allocated(curl_slist_append(headers, *line));
    }
    arena_on_free(arena, free_headers, headers);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    return ST_OK;
}

static void set_method(CURL *curl, const struct http_call *call)
{
    const char *method = text_or(call->method, "GET");
    if (call->body || text_equal(method, "POST") || text_equal(method, "PUT")) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)call->body_length);
        curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, call->body ? call->body : "");
    }
    if (text_equal(method, "HEAD"))
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
}

static const char *url_part(struct arena *arena, CURLU *url, CURLUPart part)
{
    char *text = NULL;
    (void)curl_url_get(url, part, &text, CURLU_DEFAULT_PORT);
    const char *copy = arena_strdup(arena, text);
    curl_free(text);
    return copy;
}

static enum status read_url(struct arena *arena, const char *text, const char **host,
                            const char **port, struct error *err)
{
    CURLU *url = allocated(curl_url());
    CURLUcode result = curl_url_set(url, CURLUPART_URL, text, 0);
    const char *scheme = url_part(arena, url, CURLUPART_SCHEME);
    *host = url_part(arena, url, CURLUPART_HOST);
    *port = url_part(arena, url, CURLUPART_PORT);
    curl_url_cleanup(url);
    if (!text_equal(scheme, "http") && !text_equal(scheme, "https"))
        return error_set(err, ST_INVALID, "the address is not a valid http or https URL%s%s",
                         result ? ": " : "", result ? curl_url_strerror(result) : "");
    return ST_OK;
}

bool http_transfer_collect(struct http_transfer *transfer, const char *bytes, size_t length)
{
    if (transfer->sink.take && http_transfer_status(transfer) / 100 == 2)
        return transfer->sink.take(transfer->sink.state, bytes, length);
    transfer->too_large = length > transfer->max_bytes - transfer->body.length;
    if (!transfer->too_large)
        builder_add_bytes(&transfer->body, bytes, length);
    return !transfer->too_large;
}

static size_t on_data(char *bytes, size_t size, size_t count, void *transfer)
{
    return http_transfer_collect(transfer, bytes, size * count) ? size * count : 0;
}

enum status http_transfer_prepare(struct http_transfer *transfer, struct arena *arena, CURL *curl,
                                  const struct http_transport *transport,
                                  const struct http_call *call, struct error *err)
{
    const char *host = NULL;
    const char *port = NULL;
    TRY(read_url(arena, call->url, &host, &port, err));
    *transfer = (struct http_transfer){
        .curl = curl,
        .host = arena_printf(arena, "%s:%s", host, port),
        .body = {.arena = arena},
        .sink = call->sink,
        .max_bytes = call->max_bytes ? call->max_bytes : HTTP_DEFAULT_MAX_BYTES,
    };
    curl_easy_setopt(curl, CURLOPT_URL, call->url);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "gpu-broker/" GPU_BROKER_VERSION);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, transfer->failure);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_data);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, transfer);
    set_transport(curl, transport, host);
    set_limits(curl, call);
    set_method(curl, call);
    return set_headers(curl, arena, call, err);
}

int http_transfer_status(const struct http_transfer *transfer)
{
    long status = 0;
    curl_easy_getinfo(transfer->curl, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

static const char *answer_header(const struct http_transfer *transfer, const char *name)
{
    struct curl_header *header = NULL;
    if (curl_easy_header(transfer->curl, name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK)
        return NULL;
    return arena_strdup(transfer->body.arena, header->value);
}

static millis retry_after(const struct http_transfer *transfer)
{
    curl_off_t seconds = 0;
    curl_easy_getinfo(transfer->curl, CURLINFO_RETRY_AFTER, &seconds);
    if (seconds < 0)
        return 0;
    return seconds < LONGEST_RETRY_AFTER / SECOND ? seconds * SECOND : LONGEST_RETRY_AFTER;
}

enum status http_transfer_finish(struct http_transfer *transfer, CURLcode result,
                                 struct http_answer *answer, struct error *err)
{
    *answer = (struct http_answer){.status = http_transfer_status(transfer), .body = {"", 0}};
    if (transfer->too_large)
        return error_set(err, ST_TOO_LARGE, "the answer from %s is larger than %zu bytes",
                         transfer->host, transfer->max_bytes);
    if (result != CURLE_OK)
        return error_set(err, ST_UNAVAILABLE, "no answer from %s: %s", transfer->host,
                         transfer->failure[0] ? transfer->failure : curl_easy_strerror(result));
    answer->body = (struct bytes){builder_text(&transfer->body), transfer->body.length};
    answer->content_type = answer_header(transfer, "Content-Type");
    answer->etag = answer_header(transfer, "ETag");
    answer->retry_after = retry_after(transfer);
    return ST_OK;
}
