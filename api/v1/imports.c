#include "broker/catalog/changes/imports.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"

static json_t *render_balance(struct arena *arena, const struct balance *balance)
{
    return json_build(arena, "{so sI so}", "limit",
                      balance->limit == LIMIT_UNKNOWN ? json_null() : json_integer(balance->limit),
                      "external", (json_int_t)balance->external, "externalAsOf",
                      json_from_time(balance->external_at));
}

static json_t *render_quota(struct arena *arena, const void *item)
{
    const struct balance_change *change = item;
    const struct ledger_key *key = &change->after.key;
    return json_build(
        arena, "{ss ss ss ss sI sO sO}", "account", key->owner, "region", key->scope, "bucket",
        key->bucket, "unit", change->unit, "reserved", (json_int_t)change->after.reserved, "before",
        render_balance(arena, &change->before), "after", render_balance(arena, &change->after));
}

static json_t *render_zones(struct arena *arena, const struct offer *offer)
{
    return json_build(arena, "{so sb}", "zones", json_from_strings(&offer->zones), "assumed",
                      offer->assumed);
}

static json_t *render_offer(struct arena *arena, const void *item)
{
    const struct offer_change *change = item;
    return json_build(arena, "{ss ss ss sO sO}", "account", change->account, "region",
                      change->region, "machineType", change->machine_type, "before",
                      render_zones(arena, &change->before), "after",
                      render_zones(arena, &change->after));
}

static json_t *render_affected(struct arena *arena, const void *item)
{
    const struct affected_runtime *runtime = item;
    return json_build(arena, "{ss ss? ss}", "instanceId", runtime->instance_id, "pool",
                      runtime->pool, "reason", runtime->reason);
}

static json_t *render_report(struct arena *arena, const struct import_report *report, bool dry_run)
{
    return json_build(arena, "{sb ss ss? so sI sO sO sO so so sI sb}", "dryRun", dry_run, "format",
                      report->format, "cloudAccountId", report->cloud_account_id, "asOf",
                      json_from_time(report->as_of), "taken", (json_int_t)report->taken, "quotas",
                      RENDER_EACH(arena, &report->quotas, render_quota), "availability",
                      RENDER_EACH(arena, &report->offers, render_offer), "affected",
                      RENDER_EACH(arena, &report->affected, render_affected), "skipped",
                      json_from_strings(&report->skipped), "missing",
                      json_from_strings(&report->missing), "outdated", (json_int_t)report->outdated,
                      "removesZones", report->removes_zones);
}

static enum status read_time(const struct request *request, struct import_request *import,
                             struct error *err)
{
    const char *text = NULL;
    TRY(request_query(request, "asOf", &text, err));
    import->is_fresh = text_equal(text, "now");
    if (!text || import->is_fresh)
        return ST_OK;
    TRY(request_query_time(request, "asOf", &import->as_of, err));
    if (import->as_of <= 0)
        return error_invalid(err, "InvalidValue", "asOf", "asOf must be later than 1970-01-01.");
    import->is_whole_day = !time_parse(text, &(millis){0});
    return ST_OK;
}

enum status imports_post(struct request *request, struct response *response, struct error *err)
{
    struct import_request import = {.content = request->body, .actor = request->principal->name};
    TRY(request_query(request, "account", &import.account, err));
    TRY(request_query(request, "region", &import.region, err));
    TRY(read_time(request, &import, err));
    TRY(request_query_flag(request, "removeZones", &import.removes_zones, err));
    TRY(request_query_flag(request, "dryRun", &import.dry_run, err));
    TRY(request_query_flag(request, "newIdentity", &import.new_identity, err));
    struct import_report report = {0};
    TRY(imports_apply(request->application, request->arena, &import, &report, err));
    return respond_json(response, 200, render_report(request->arena, &report, import.dry_run));
}
