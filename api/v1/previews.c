#include "api/osb/order_body.h"
#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/advice/preview.h"

#define MOST_LISTED_WORKLOADS 500

/* Takes the body of either flavour of OSB, in which service_id may be left out and the plan may go
 * by its name. */
static enum status read_order(struct request *request, struct response *response,
                              struct lifecycle_request *order, struct error *err)
{
    struct arena *arena = request->arena;
    struct dialect dialect = {.checks_maintenance = true, .queues_operations = true};
    struct osb_call call = {.request = request,
                            .response = response,
                            .arena = arena,
                            .broker = request->application,
                            .catalog = broker_catalog(request->application, arena),
                            .dialect = &dialect,
                            .actor = request->principal->name};
    TRY(request_checked_json(request, "PreviewRequest", &call.body, err));
    json_object_update_missing(call.body,
                               json_build(arena, "{ss}", "service_id", call.catalog->service.id));
    const struct plan *plan = catalog_plan(call.catalog, json_string_at(call.body, "plan_id"));
    if (plan)
        json_object_set_new(call.body, "plan_id", json_string(plan->id));
    dialect.needs_organization_and_space = !json_string_at(call.body, "context.globalaccount_id") &&
                                           json_at(call.body, "organization_guid");

    call.instance_id = osb_text(&call, "instanceId", false, err);
    const char *platform_region = osb_text(&call, "platformRegion", false, err);
    if (call.instance_id && platform_region)
        problem_add(err, "InvalidValue", "platformRegion",
                    "platformRegion is only for a new runtime: an instance keeps its own.");
    call.platform_region = text_or(platform_region, PLATFORM_REGION_WHEN_ABSENT);
    TRY(order_from_body(&call, call.instance_id ? KIND_UPDATE : KIND_PROVISION, order, err));
    if (!call.instance_id && !order->tenant.global_account)
        return error_invalid(err, "MissingField", "context.globalaccount_id",
                             "context.globalaccount_id is missing. It says whose allowance and "
                             "cloud accounts count.");
    return ST_OK;
}

static json_t *render_limit(struct arena *arena, const void *item)
{
    const struct preview_limit *limit = item;
    const struct balance *balance = &limit->before;
    const struct ledger_key *key = &balance->key;
    json_t *row = json_build(
        arena, "{ss ss? so sI s{sI sI sI}}", "kind", key->kind, "unit", limit->unit, "limit",
        balance->limit == LIMIT_UNKNOWN ? json_null() : json_integer(balance->limit), "external",
        (json_int_t)balance->external, "reserved", "before", (json_int_t)balance->reserved, "after",
        (json_int_t)limit->after, "settled", (json_int_t)limit->settled);
    if (text_equal(key->kind, LEDGER_QUOTA))
        json_object_update(row, json_build(arena, "{ss ss ss so so}", "account", key->owner,
                                           "region", key->scope, "bucket", key->bucket, "updatedAt",
                                           json_from_time(balance->updated_at), "externalAsOf",
                                           json_from_time(balance->external_at)));
    else
        json_object_update(
            row, json_build(arena, "{ss ss* ss*}", "globalAccount", key->owner, "subaccount",
                            text_equal(key->scope, LEDGER_ALL) ? NULL : key->scope, "model",
                            text_equal(key->bucket, LEDGER_ALL) ? NULL : key->bucket));
    return row;
}

static json_t *render_range(struct arena *arena, const struct quote *quote,
                            const struct quote *less)
{
    return json_build(arena, "{s{ss ss} s{ss ss}}", "min", "cu",
                      decimal_format(arena, quote->min.cu - less->min.cu), "amount",
                      decimal_format(arena, quote->min.amount - less->min.amount), "max", "cu",
                      decimal_format(arena, quote->max.cu - less->max.cu), "amount",
                      decimal_format(arena, quote->max.amount - less->max.amount));
}

static json_t *render_price(struct arena *arena, const struct preview *preview,
                            const struct quote *quote)
{
    static const struct quote nothing = {0};
    if (!quote)
        return NULL;
    const struct quote *before =
        preview->admission.subject.input.current ? preview->price_before : &nothing;
    json_t *price =
        json_build(arena, "{ss ss sI sO? sO?}", "priceList", quote->price_list->id, "currency",
                   quote->price_list->currency, "hours", (json_int_t)quote->input->hours, "before",
                   before ? render_range(arena, before, &nothing) : NULL, "change",
                   before ? render_range(arena, quote, before) : NULL);
    json_object_update(price, render_range(arena, quote, &nothing));
    return price;
}

static json_t *render_change(struct arena *arena, const void *item)
{
    const struct pool_change *change = item;
    static const char *const actions[POOL_ACTION_COUNT] = {[POOL_KEEP] = "keep",
                                                           [POOL_ADD] = "add",
                                                           [POOL_REMOVE] = "remove",
                                                           [POOL_REPLACE] = "replace",
                                                           [POOL_RESIZE] = "resize"};
    json_t *zones = json_build(arena, "[]");
    FOR_EACH(zone, &change->zones)
        json_array_append(zones, json_build(arena, "{ss sb si si so si si si}", "zone", zone->zone,
                                            "assumed", zone->assumed, "min", zone->minimum, "max",
                                            zone->maximum, "running",
                                            json_from_strings(&zone->running), "added", zone->added,
                                            "removed", zone->removed, "replaced", zone->replaced));
    const struct pool_spec *pool = change->after ? change->after : change->before;
    return json_build(arena, "{ss ss ss so sO}", "pool", pool->name, "machineType",
                      pool->machine_type, "action", actions[change->action], "reasons",
                      json_from_strings(&change->reasons), "zones", zones);
}

static json_t *render_alternative(struct arena *arena, const struct preview *preview,
                                  const struct preview_alternative *priced)
{
    const struct alternative *alternative = priced->alternative;
    return json_build(arena, "{so ss sO sO? so}", "kinds", json_from_strings(&alternative->kinds),
                      "summary", alternative->summary, "parameters", alternative->parameters,
                      "price", render_price(arena, preview, priced->price), "replacedPools",
                      json_from_strings(&alternative->replaced_pools));
}

static json_t *render_takeover(struct arena *arena, const struct preview_takeover *takeover)
{
    if (takeover->kind == TAKEOVER_NONE)
        return json_null();
    json_t *answer = json_build(
        arena, "{ss ss? ss? sn sn sn}", "parameter", takeover_parameter(takeover->kind), "unread",
        takeover->unread, "failure", takeover->refusal, "nodes", "workloads", "workloadCount");
    if (takeover->unread)
        return answer;
    json_t *nodes = json_build(arena, "[]");
    pair_list pools = pairs_from_json(arena, takeover->nodes);
    FOR_EACH(node, &pools)
        json_array_append(nodes,
                          json_build(arena, "{ss ss}", "name", node->key, "pool", node->value));
    json_t *workloads = json_build(arena, "[]");
    FOR_EACH_ITEM(workload, takeover->workloads) {
        if (workload_index < MOST_LISTED_WORKLOADS)
            json_array_append(workloads, workload);
    }
    json_object_update(answer, json_build(arena, "{sO sO sI}", "nodes", nodes, "workloads",
                                          workloads, "workloadCount",
                                          (json_int_t)json_array_size(takeover->workloads)));
    return answer;
}

static json_t *render_preview(struct arena *arena, const struct preview *preview)
{
    const struct verdict *verdict = &preview->admission.verdict;
    const struct operation *pending = preview->admission.pending;
    json_t *answer = json_build(
        arena, "{sb sO ss? ss? sO? so sO sO s[] so}", "ok", verdict->problems.count == 0,
        "problems", problems_to_json(arena, &verdict->problems), "account",
        verdict->account ? verdict->account->name : NULL, "waitsFor", pending ? pending->id : NULL,
        "price", render_price(arena, preview, preview->price), "notes",
        json_from_strings(&preview->notes), "quota",
        RENDER_EACH(arena, &preview->limits, render_limit), "changes",
        RENDER_EACH(arena, &preview->changes, render_change), "alternatives", "unchecked",
        json_from_strings(&preview->unchecked));
    json_object_set(answer, "project",
                    verdict->project ? json_build(arena, "s", verdict->project) : json_null());
    json_object_set(answer, "takeover", render_takeover(arena, &preview->takeover));
    FOR_EACH(alternative, &preview->alternatives)
        json_array_append(json_at(answer, "alternatives"),
                          render_alternative(arena, preview, alternative));
    return answer;
}

enum status previews_post(struct request *request, struct response *response, struct error *err)
{
    struct lifecycle_request order = {0};
    struct preview preview = {0};
    TRY(read_order(request, response, &order, err));
    TRY(preview_order(request->application, request->arena, &order, &preview, err));
    return respond_json(response, 200, render_preview(request->arena, &preview));
}
