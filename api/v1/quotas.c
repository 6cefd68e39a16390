#include "broker/quota/quotas.h"

#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"

static json_t *render_holder(struct arena *arena, const void *item)
{
    const struct idle_holder *holder = item;
    return json_build(arena, "{ss ss sI sI sI}", "instanceId", holder->instance_id, "globalAccount",
                      holder->global_account, "reserved", (json_int_t)holder->reserved, "running",
                      (json_int_t)holder->running, "idle",
                      (json_int_t)(holder->reserved - holder->running));
}

static json_t *render_increase(struct arena *arena, const struct quota_view *view)
{
    if (view->increase == 0)
        return json_null();
    return json_build(arena, "{sI sI}", "by", (json_int_t)view->increase, "to",
                      (json_int_t)view->balance.limit + view->increase);
}

static json_t *render_forecast(struct arena *arena, const struct forecast *forecast)
{
    return json_build(
        arena, "{ss so ss? si}", "state", forecast_state_name(forecast->state), "daysLeft",
        forecast_has_days_left(forecast) ? json_integer(forecast->days_left) : json_null(),
        "growthPerDay", forecast->has_trend ? decimal_format(arena, forecast->per_day) : NULL,
        "historyDays", forecast->history_days);
}

static json_t *render_quota(struct arena *arena, const void *item)
{
    const struct quota_view *view = item;
    const struct balance *balance = &view->balance;
    bool known = balance->limit != LIMIT_UNKNOWN;
    json_t *quota = json_build(
        arena, "{ss ss ss ss ss so ss? sI sI sI so sI so}", "account", balance->key.owner, "region",
        balance->key.scope, "bucket", balance->key.bucket, "quotaName", view->quota_name, "unit",
        view->unit, "limit", known ? json_integer(balance->limit) : json_null(), "overcommit",
        balance->overcommit ? decimal_format(arena, balance->overcommit) : NULL, "external",
        (json_int_t)balance->external, "reserved", (json_int_t)balance->reserved, "running",
        (json_int_t)view->running, "free",
        known ? json_integer(balance_free(balance)) : json_null(), "excess",
        (json_int_t)balance_excess(balance), "updatedAt", json_from_time(balance->updated_at));
    json_object_set_new(quota, "inForeignShoots", json_integer(balance->in_shoots));
    json_object_set_new(quota, "externalAsOf", json_from_time(balance->external_at));
    json_object_set(quota, "idleHolders", RENDER_EACH(arena, &view->idle_holders, render_holder));
    json_object_set(quota, "refused",
                    json_build(arena, "{sI sI si}", "orders", (json_int_t)view->refused_orders,
                               "amount", (json_int_t)view->refused, "windowDays",
                               REFUSAL_WINDOW_DAYS));
    json_object_set(quota, "increase", render_increase(arena, view));
    json_object_set(quota, "forecast", render_forecast(arena, &view->forecast));
    return quota;
}

enum status quotas_get(struct request *request, struct response *response, struct error *err)
{
    const char *account = NULL;
    const char *region = NULL;
    quota_view_list views = {0};
    TRY(request_query(request, "account", &account, err));
    TRY(request_query(request, "region", &region, err));
    TRY(quotas_list(request->application, request->arena, account, region, &views, err));
    return RESPOND_LIST(request, response, &views, render_quota, err);
}

static enum status read_overcommit(const json_t *value, micros *ratio, struct error *err)
{
    if (json_is_null(value))
        *ratio = MICROS_PER_UNIT;
    else if (value && (!decimal_from_json(value, ratio) || *ratio < MICROS_PER_UNIT ||
                       *ratio > LARGEST_OVERCOMMIT * MICROS_PER_UNIT))
        return error_invalid(err, "InvalidValue", "overcommit",
                             "overcommit must be a ratio from 1 to %d with at most six decimals, "
                             "such as 1.5. 1 or null takes it away.",
                             LARGEST_OVERCOMMIT);
    return ST_OK;
}

enum status quota_put(struct request *request, struct response *response, struct error *err)
{
    json_t *body = NULL;
    TRY(request_checked_json(request, "QuotaLimit", &body, err));
    if (json_object_size(body) == 0)
        return error_invalid(err, "InvalidValue", "limit", "Give limit, overcommit or both.");
    struct quota_change change = {
        .key = {LEDGER_QUOTA, request_path_parameter(request, "account"),
                request_path_parameter(request, "region"),
                request_path_parameter(request, "bucket")},
        .limit = json_int_at(body, "limit", LIMIT_UNKNOWN),
        .actor = request->principal->name,
    };
    TRY(read_overcommit(json_at(body, "overcommit"), &change.overcommit, err));
    struct quota_view view = {0};
    TRY(quotas_set(request->application, request->arena, change, &view, err));
    return respond_json(response, 200, render_quota(request->arena, &view));
}
