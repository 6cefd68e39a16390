#include "broker/kube/batch.h"

#include "broker/kube/metrics.h"
#include "broker/kube/protocol.h"
#include "common/metrics.h"
#include "common/net/http_streams.h"

#define MOST_AT_ONCE 16

struct batch_run {
    struct kube_client *client;
    const struct kube_batch *batch;
    struct http_streams *streams;
    int open;
    size_t bytes;
};

struct get {
    struct batch_run *run;
    size_t index;
    micros started;
};

static void on_end(void *context, const struct http_answer *answer, const struct error *failure)
{
    const struct get *get = context;
    struct batch_run *run = get->run;
    run->open--;
    kube_count_call(kube_client_name(run->client), "GET", failure ? 0 : answer->status,
                    metrics_clock() - get->started);
    kube_note_answer(run->client, answer);
    auto_arena *arena = arena_new();
    struct error refusal = {.arena = arena};
    json_t *unwanted = NULL;
    if (!failure && answer->status / 100 != 2 &&
        kube_read_answer(arena, answer, &unwanted, &refusal) != ST_OK)
        failure = &refusal;
    run->bytes += failure ? 0 : answer->body.length;
    run->batch->on_answer(run->batch->context, get->index, failure ? NULL : &answer->body, failure);
}

static enum status start_call(struct arena *arena, struct batch_run *run, size_t index,
                              struct error *err)
{
    const struct kube_batch *batch = run->batch;
    millis left = batch->deadline - clock_monotonic();
    if (left <= 0)
        return error_set(err, ST_UNAVAILABLE, "no time was left to ask");
    if (run->bytes >= batch->max_total_bytes)
        return error_set(err, ST_TOO_LARGE, "the earlier answers were too large");
    struct http_call call = {0};
    struct http_client *http =
        kube_prepare_call(run->client, arena, batch->paths.items[index], &call);
    call.headers = NULL;
    call.timeout = left < batch->timeout ? left : batch->timeout;
    call.max_bytes = batch->max_bytes;
    struct get *get = ARENA_NEW(arena, struct get);
    *get = (struct get){run, index, metrics_clock()};
    struct http_stream_handler handler = {.on_end = on_end, .context = get};
    struct http_stream *stream = NULL;
    TRY(http_stream_open(run->streams, http, &call, &handler, &stream, err));
    run->open++;
    return ST_OK;
}

void kube_get_batch(struct kube_client *client, const struct kube_batch *batch)
{
    auto_arena *arena = arena_new();
    struct batch_run run = {.client = client, .batch = batch, .streams = http_streams_new()};
    size_t next = 0;
    while (next < batch->paths.count || run.open > 0) {
        if (next == batch->paths.count || run.open == MOST_AT_ONCE) {
            http_streams_run(run.streams, SECOND);
            continue;
        }
        struct error failure = {.arena = arena};
        if (start_call(arena, &run, next, &failure) != ST_OK)
            batch->on_answer(batch->context, next, NULL, &failure);
        next++;
    }
    http_streams_free(run.streams);
}
