#include "broker/quota/quota_metrics.h"

#include "common/metrics.h"

enum quota_gauge {
    LIMIT,
    EXTERNAL,
    RESERVED,
    RUNNING,
    FREE,
    EXCESS,
    IDLE,
    REFUSED,
    REFUSED_ORDERS,
    INCREASE,
    AGE,
    EXTERNAL_AGE,
    OVERCOMMIT,
    TIME_LEFT,
    HISTORY,
    FIGURE_COUNT
};

static const struct {
    const char *name;
    const char *help;
    bool needs_limit; /* has no sample while the limit is unknown */
} figures[FIGURE_COUNT] = {
    [LIMIT] = {"gpu_broker_quota_limit", "The provider's limit.", true},
    [EXTERNAL] = {"gpu_broker_quota_external", "Used by others than this broker.", false},
    [RESERVED] = {"gpu_broker_quota_reserved", "Held for every pool's maximum and surge.", false},
    [RUNNING] = {"gpu_broker_quota_running", "Taken by the nodes that exist now.", false},
    [FREE] = {"gpu_broker_quota_free", "What further orders may reserve.", true},
    [EXCESS] = {"gpu_broker_quota_excess", "Reserved beyond what the limit allows.", true},
    [IDLE] = {"gpu_broker_quota_idle", "Reserved, but not running.", false},
    [REFUSED] = {"gpu_broker_quota_refused", "What recently refused orders still lack.", false},
    [REFUSED_ORDERS] = {"gpu_broker_quota_refused_orders", "How many orders those are.", false},
    [INCREASE] = {"gpu_broker_quota_increase", "How much more to ask the provider for.", true},
    [AGE] = {"gpu_broker_quota_age_seconds", "Since the limit was set or exported.", true},
    [EXTERNAL_AGE] = {"gpu_broker_quota_external_age_seconds",
                      "Since the use by others was reported; absent while it is unknown.", false},
    [OVERCOMMIT] = {"gpu_broker_quota_overcommit_ratio", "1 without overcommit.", false},
    [TIME_LEFT] = {"gpu_broker_quota_time_left_seconds",
                   "Until it is full; absent unless it grows or is full.", true},
    [HISTORY] = {"gpu_broker_quota_history_seconds", "The time that the forecast rests on.", false},
};

static void write_sample(struct builder *out, const struct metric *metric, enum quota_gauge figure,
                         const struct quota_view *view, millis now)
{
    const struct balance *balance = &view->balance;
    const int64_t values[FIGURE_COUNT] = {
        [LIMIT] = balance->limit,
        [EXTERNAL] = balance->external,
        [RESERVED] = balance->reserved,
        [RUNNING] = view->running,
        [FREE] = balance_free(balance),
        [EXCESS] = balance_excess(balance),
        [IDLE] = balance->reserved > view->running ? balance->reserved - view->running : 0,
        [REFUSED] = view->refused,
        [REFUSED_ORDERS] = view->refused_orders,
        [INCREASE] = view->increase,
        [AGE] = now > balance->updated_at ? (now - balance->updated_at) / SECOND : 0,
        [EXTERNAL_AGE] = now > balance->external_at ? (now - balance->external_at) / SECOND : 0,
        [OVERCOMMIT] = balance->overcommit ? balance->overcommit : MICROS_PER_UNIT,
        [TIME_LEFT] = view->forecast.days_left * (DAY / SECOND),
        [HISTORY] = view->forecast.history_days * (DAY / SECOND),
    };
    const struct ledger_key *key = &balance->key;
    const struct labels labels = {{key->owner, key->scope, key->bucket, view->unit}};
    if (figure == EXTERNAL_AGE && !balance->external_at)
        return;
    if (figure == OVERCOMMIT)
        metric_write_decimal(out, metric, &labels, values[figure]);
    else if (figure != TIME_LEFT || forecast_has_days_left(&view->forecast))
        metric_write(out, metric, &labels, values[figure]);
}

void quota_metrics_write(struct builder *out, const quota_view_list *views, millis now)
{
    for (enum quota_gauge figure = 0; figure < FIGURE_COUNT; figure++) {
        const struct metric metric = {figures[figure].name, METRIC_GAUGE, figures[figure].help,
                                      .labels = {"account", "region", "bucket", "unit"}};
        metric_write_header(out, &metric);
        FOR_EACH(view, views) {
            if (view->balance.limit != LIMIT_UNKNOWN || !figures[figure].needs_limit)
                write_sample(out, &metric, figure, view, now);
        }
    }
}
