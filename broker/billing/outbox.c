#include "broker/billing/outbox.h"

#include <string.h>

#include "broker/billing/usage_records_store.h"
#include "broker/db/lease.h"
#include "common/backoff.h"
#include "common/log.h"
#include "common/metrics.h"
#include "common/net/http_client.h"
#include "pricing/usage_cloudevent.h"

#define LARGEST_BATCH 500
#define LONGEST_PAUSE (15 * MINUTE)
#define LONGEST_TIME_ASIDE (6 * HOUR)
#define LONGEST_REASON 300

enum delivery {
    DELIVERY_TAKEN,
    DELIVERY_REFUSED, /* because of what the batch holds */
    DELIVERY_FAILED   /* whatever it had held */
};

struct batch {
    struct outbox_turn turn;
    struct outbox_refusal retried; /* set when the batch is a record that was set aside */
    usage_record_list records;
    enum delivery delivery;
    const char *reason;
    millis retry_after;
};

/* New records go first, so that refused ones never hold them up. */
static enum status take_batch(struct broker *broker, struct arena *arena, struct batch *batch,
                              struct error *err)
{
    struct outbox_turn *turn = &batch->turn;
    const char *url = broker->settings.usage_push_url; /* may hold a secret */
    const char *endpoint = sha256_hex(arena, url, strlen(url));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(outbox_aim(db, endpoint, err));
    TRY(db_begin(db, err));
    const char *owner = lease_owner_new(broker->leases, arena);
    TRY(outbox_claim(db, owner, endpoint, broker->settings.lease, turn, err));
    TRY(usage_records_after(db, arena, turn->position,
                            turn->batch_size ? (size_t)turn->batch_size : LARGEST_BATCH,
                            &batch->records, err));
    if (batch->records.count == 0)
        TRY(outbox_due_refusal(db, &batch->retried, err));
    if (batch->retried.position)
        TRY(usage_records_after(db, arena, batch->retried.position - 1, 1, &batch->records, err));
    return batch->records.count > 0 ? db_commit(db, err) : db_rollback(db, err);
}

static enum status call_endpoint(struct broker *broker, struct arena *arena,
                                 const usage_record_list *records, struct http_answer *answer,
                                 struct error *err)
{
    struct builder body = {.arena = arena};
    FOR_EACH(record, records) {
        builder_add(&body, body.length == 0 ? "[" : ",");
        TRY(usage_cloudevent_write(&body, record, err));
    }
    builder_add(&body, "]");
    const struct http_call call = {.method = "POST",
                                   .url = broker->settings.usage_push_url,
                                   .bearer_token = broker->settings.usage_push_token,
                                   .content_type = CLOUDEVENTS_BATCH_TYPE,
                                   .body = body.bytes,
                                   .body_length = body.length};
    return http_client_call(broker->usage_endpoint, arena, &call, answer, err);
}

static void send_batch(struct broker *broker, struct arena *arena, struct batch *batch)
{
    struct error err = {.arena = arena};
    struct http_answer answer = {0};

    batch->delivery = DELIVERY_FAILED;
    if (call_endpoint(broker, arena, &batch->records, &answer, &err) != ST_OK) {
        batch->reason = err.description;
        return;
    }
    int code = answer.status;
    batch->retry_after = answer.retry_after;
    batch->reason = arena_printf(arena, "the endpoint answered %d", code);
    if (code / 100 == 2) {
        batch->delivery = DELIVERY_TAKEN;
    } else if (code == 400 || code == 409 || code == 413 || code == 422) {
        /* Only these bodies are kept: one about a credential might repeat it. */
        batch->delivery = DELIVERY_REFUSED;
        batch->reason = text_repair_utf8(arena, arena_printf(arena, "%s: %.*s", batch->reason,
                                                             LONGEST_REASON, answer.body.data));
    }
}

/* Halving a refused batch finds the record at fault, or the size that the endpoint can take. */
static struct outbox_turn next_turn(const struct batch *batch, millis retry)
{
    struct outbox_turn turn = batch->turn;
    int64_t count = (int64_t)batch->records.count;

    turn.pause = batch->delivery == DELIVERY_TAKEN ? 0 : batch->retry_after;
    if (batch->delivery == DELIVERY_FAILED) {
        const struct backoff policy = {retry, LONGEST_PAUSE};
        turn.pause = time_later(turn.pause, backoff_pause(policy, ++turn.failures));
        return turn;
    }
    turn.failures = 0;
    if (batch->delivery == DELIVERY_TAKEN) {
        turn.delivered = count;
        turn.batch_size = turn.batch_size * 2 < LARGEST_BATCH ? turn.batch_size * 2 : 0;
    } else if (count > 1) {
        turn.batch_size = count / 2;
        return turn;
    }
    if (!batch->retried.position)
        turn.position = batch->records.items[count - 1].position;
    return turn;
}

static enum status set_aside(struct db *db, const struct batch *batch, millis retry,
                             struct error *err)
{
    const struct usage_record *record = &batch->records.items[0];
    const struct backoff policy = {retry, LONGEST_TIME_ASIDE};
    int64_t refusals = batch->retried.refusals + 1;
    const struct outbox_refusal refusal = {.position = record->position,
                                           .refusals = refusals,
                                           .record_id = record->id,
                                           .reason = batch->reason,
                                           .pause = backoff_pause(policy, refusals)};

    log_warn("setting usage record %s aside: %s", record->id, batch->reason);
    return outbox_set_aside(db, &refusal, err);
}

static enum status settle(struct broker *broker, const struct batch *batch, struct error *err)
{
    const struct outbox_turn turn = next_turn(batch, broker->settings.retry);
    bool was_aside = batch->retried.position != 0;
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(outbox_release(db, &turn, err));
    if (batch->delivery == DELIVERY_TAKEN) {
        if (was_aside)
            TRY(outbox_forget_refusal(db, batch->retried.position, err));
    } else if (was_aside || (batch->delivery == DELIVERY_REFUSED && batch->records.count == 1)) {
        TRY(set_aside(db, batch, broker->settings.retry, err));
    }
    return db_commit(db, err);
}

enum status outbox_push(struct broker *broker, bool *more, struct error *err)
{
    auto_arena *arena = arena_new();
    struct batch batch = {0};

    if (!broker->usage_endpoint)
        return ST_OK;
    TRY(error_ignore(take_batch(broker, arena, &batch, err), ST_NOT_FOUND, err));
    if (batch.records.count == 0)
        return ST_OK;
    send_batch(broker, arena, &batch);
    /* A replica that took the turn over sends the batch again. */
    TRY(error_ignore(settle(broker, &batch, err), ST_NOT_FOUND, err));
    if (batch.delivery == DELIVERY_FAILED)
        return error_set(err, ST_UNAVAILABLE, "%s", batch.reason);
    *more = true;
    return ST_OK;
}

static void write_figure(struct builder *out, const char *name, enum metric_type type,
                         const char *help, int64_t value)
{
    const struct metric metric = {.name = name, .type = type, .help = help};

    metric_write_header(out, &metric);
    metric_write(out, &metric, NO_LABELS, value);
}

void outbox_metrics_write(struct builder *out, const struct outbox_figures *figures)
{
    write_figure(out, "gpu_broker_usage_push_backlog", METRIC_GAUGE,
                 "Final usage records that wait to be pushed.", figures->backlog);
    write_figure(out, "gpu_broker_usage_push_refused", METRIC_GAUGE,
                 "Records that the endpoint refuses, and that are set aside.", figures->refused);
    write_figure(out, "gpu_broker_usage_push_delivered_total", METRIC_COUNTER,
                 "Records that the endpoint has taken, from any replica.",
                 figures->delivered_total);
    write_figure(out, "gpu_broker_usage_push_failures_total", METRIC_COUNTER,
                 "Calls to the endpoint that failed, on any replica.", figures->failures_total);
}
