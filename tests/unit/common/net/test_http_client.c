#include "common/net/http_transfer.h"
#include "common/sync.h"
#include "tests/unit/scripted_server.h"

static struct http_answer answer;

static enum status get(struct http_client *client, const char *url)
{
    return http_client_call(client, test_arena(), &(struct http_call){.url = url}, &answer,
                            test_error());
}

TEST(an_answer_gives_its_status_body_and_headers)
{
    json_t *server = server_start("{'/a': [{'status': 429, 'body': 'slow', 'headers': "
                                  "{'Content-Type': 'text/plain', 'etag': 'v7', "
                                  "'Retry-After': '3'}}]}");
    assert_ok(get(server_client(server), server_url(server, "/a")));
    ck_assert_int_eq(answer.status, 429);
    ck_assert_str_eq(answer.body.data, "slow");
    ck_assert_str_eq(answer.content_type, "text/plain");
    ck_assert_str_eq(answer.etag, "v7");
    ck_assert_int_eq(answer.retry_after, 3 * SECOND);
}

TEST(calls_share_a_connection_and_nothing_else)
{
    json_t *server = server_start("{'*': [{}]}");
    struct http_client *client = server_client(server);
    struct http_call call = {"PUT",
                             server_url(server, "/a"),
                             "secret",
                             "text/csv",
                             .headers = (const char *[]){"If-Match: 1", NULL},
                             .body = "a,b",
                             .body_length = 3};
    assert_ok(http_client_call(client, arena, &call, &answer, err));
    assert_ok(get(client, server_url(server, "/b")));

    ck_assert_str_eq(server_saw(server, 0, "line"), "PUT /a");
    ck_assert_str_eq(server_saw(server, 0, "body"), "a,b");
    ck_assert_str_eq(server_saw(server, 0, "headers.Authorization"), "Bearer secret");
    ck_assert_str_eq(server_saw(server, 0, "headers.Content-Type"), "text/csv");
    ck_assert_str_eq(server_saw(server, 0, "headers.If-Match"), "1");
    ck_assert_str_eq(server_saw(server, 1, "line"), "GET /b");
    ck_assert_str_eq(server_saw(server, 1, "body"), "");
    ck_assert_str_eq(server_saw(server, 1, "headers.Authorization"), "(none)");
    json_t *requests = server_requests(server);
    ck_assert_int_eq(json_int_at(json_array_get(requests, 0), "port", 0),
                     json_int_at(json_array_get(requests, 1), "port", 1));
}

TEST(a_client_certificate_is_shown_from_memory)
{
    json_t *server = server_start("{'*': [{}]}");
    struct http_client_options options = {.ca_pem = json_string_at(server, "ca"),
                                          .certificate_pem =
                                              json_string_at(server, "first.certificate"),
                                          .key_pem = json_string_at(server, "first.key")};
    assert_ok(get(test_client(&options), server_url(server, "/")));
    ck_assert_str_eq(server_saw(server, 0, "user"), "first");

    struct http_client *client = NULL;
    options.key_pem = NULL;
    ck_assert_int_eq(http_client_new(&options, &client, err), ST_INVALID);
}

TEST(a_server_of_another_authority_is_refused)
{
    json_t *server = server_start("{'*': [{}]}");
    struct http_client_options other = {.ca_pem = json_string_at(server, "otherCa")};
    ck_assert_int_eq(get(test_client(&other), server_url(server, "/")), ST_UNAVAILABLE);
    assert_contains(err->description, "certificate");
    ck_assert_int_eq(get(test_client(NULL), server_url(server, "/")), ST_UNAVAILABLE);
    ck_assert_int_eq(json_array_size(server_requests(server)), 0);
}

static int keep_trace(CURL *curl, curl_infotype kind, char *text, size_t length, void *trace)
{
    (void)curl;
    if (kind == CURLINFO_TEXT)
        builder_add_bytes(trace, text, length);
    return 0;
}

/* What libcurl says while it connects, which includes each store of certificates that it reads. */
static const char *connection_trace(const json_t *server, const char *ca_pem)
{
    struct builder trace = {.arena = test_arena()};
    struct http_transfer transfer;
    struct http_client *client = test_client(&(struct http_client_options){.ca_pem = ca_pem});
    CURL *curl = curl_easy_init();
    assert_ok(http_transfer_prepare(&transfer, test_arena(), curl, http_client_transport(client),
                                    &(struct http_call){.url = server_url(server, "/")},
                                    test_error()));
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, keep_trace);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, &trace);
    curl_easy_perform(curl);
    curl_easy_cleanup(curl);
    return builder_text(&trace);
}

TEST(a_private_authority_shuts_out_the_system_store)
{
    json_t *server = server_start("{'*': [{}]}");
    assert_contains(connection_trace(server, NULL), "/etc/ssl/certs");
    const char *trace = connection_trace(server, json_string_at(server, "ca"));
    assert_contains(trace, "/proc/self/fd/");
    ck_assert_ptr_null(strstr(trace, "/etc/ssl/certs"));
}

TEST(a_redirect_is_not_followed)
{
    json_t *server = server_start("{'/a': [{'status': 302, 'headers': {'Location': '/b'}}]}");
    assert_ok(get(server_client(server), server_url(server, "/a")));
    ck_assert_int_eq(answer.status, 302);
    ck_assert_int_eq(json_array_size(server_requests(server)), 1);
}

TEST(an_answer_may_reach_its_limit_but_not_pass_it)
{
    json_t *server = server_start("{'*': [{'chunks': ['12345', '67890']}]}");
    struct http_call call = {.url = server_url(server, "/"), .max_bytes = 10};
    assert_ok(http_client_call(server_client(server), arena, &call, &answer, err));
    call.max_bytes = 9;
    ck_assert_int_eq(http_client_call(server_client(server), arena, &call, &answer, err),
                     ST_TOO_LARGE);
}

static const char *const bad_urls[] = {"file:///dev/null", "ftp://127.0.0.1/", "127.0.0.1/a",
                                       "http://127.0.0.1/a b", ""};

TEST_EACH(only_http_and_https_urls_are_called, bad_urls)
{
    ck_assert_int_eq(get(test_client(NULL), bad_urls[row]), ST_INVALID);
    assert_contains(err->description, "http or https URL");
}

TEST(a_header_with_a_line_break_is_refused_without_its_value)
{
    json_t *server = server_start("{}");
    struct http_call call = {.url = server_url(server, "/"), .bearer_token = "secret\r\nA: b"};
    ck_assert_int_eq(http_client_call(server_client(server), arena, &call, &answer, err),
                     ST_INVALID);
    ck_assert_str_eq(err->description, "the header Authorization holds a line break");
}

TEST(a_silent_server_times_out_and_the_error_holds_no_secret)
{
    json_t *server = server_start("{'*': [{'silent': true}]}");
    struct http_call call = {
        .url = server_url(server, "/?key=secret"), .bearer_token = "secret", .timeout = 300};
    ck_assert_int_eq(http_client_call(server_client(server), arena, &call, &answer, err),
                     ST_UNAVAILABLE);
    assert_contains(err->description, "no answer from 127.0.0.1:");
    ck_assert_ptr_null(strstr(err->description, "secret"));
}

struct caller {
    struct http_client *client;
    const char *url;
    int answered;
    bool cancelled;
};

static void *call_ten_times(void *context)
{
    struct caller *caller = context;
    for (int i = 0; i < 10; i++) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        struct http_answer own = {0};
        struct http_call call = {.url = caller->url, .timeout = HOUR};
        if (http_client_call(caller->client, arena, &call, &own, &err) == ST_OK)
            caller->answered += text_equal(own.body.data, "yes");
        else
            caller->cancelled = strstr(err.description, "was cancelled") != NULL;
    }
    return NULL;
}

TEST(cancelling_ends_the_call_in_progress_and_later_ones)
{
    json_t *server = server_start("{'*': [{'silent': true}]}");
    struct caller caller = {.client = server_client(server), .url = server_url(server, "/")};
    pthread_t thread = sync_start_thread(call_ten_times, &caller);
    wait_until(json_array_size(server_requests(server)) == 1);
    http_client_cancel(caller.client);
    pthread_join(thread, NULL);
    ck_assert(caller.cancelled);
    ck_assert_int_eq(json_array_size(server_requests(server)), 1);
}

TEST(threads_share_a_client)
{
    json_t *server = server_start("{'*': [{'body': 'yes'}]}");
    struct http_client *client = server_client(server);
    struct caller callers[24];
    pthread_t threads[COUNT_OF(callers)];
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        callers[i] = (struct caller){.client = client, .url = server_url(server, "/")};
        threads[i] = sync_start_thread(call_ten_times, &callers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_int_eq(callers[i].answered, 10);
    }
}
