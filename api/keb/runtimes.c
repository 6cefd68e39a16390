#include "api/keb/handlers.h"
#include "api/keb/runtime_json.h"
#include "broker/inspect/history.h"
#include "broker/instance/runtime.h"

#define LARGEST_PAGE 100
#define ALL_STATES "all"
/* No runtime is ever in the last two, but KEB's clients ask for them. */
#define LIVE_STATES                                                                                \
    STATE_PROVISIONING " " STATE_SUCCEEDED " " STATE_FAILED " " STATE_UPDATING " " STATE_ERROR     \
                       " " STATE_DEPROVISIONING " " STATE_DEPROVISION_INCOMPLETE                   \
                       " upgrading suspended"

static enum status read_states(const struct request *request, string_list *states,
                               struct error *err)
{
    string_list known =
        strings_split(request->arena, LIVE_STATES " " STATE_DEPROVISIONED " " ALL_STATES, ' ');
    TRY(request_query_choices(request, "state", &known, states, err));
    if (states->count == 0)
        *states = strings_split(request->arena, LIVE_STATES, ' ');
    else if (strings_contain(states, ALL_STATES))
        *states = (string_list){0};
    return ST_OK;
}

static string_list read_plan_ids(const struct request *request, const struct catalog *catalog)
{
    string_list plans = request_query_all(request, "plan");
    FOR_EACH(name, &plans) {
        const struct plan *plan = catalog_plan(catalog, *name);
        if (plan)
            *name = plan->id;
    }
    return plans;
}

static enum status read_filter(const struct request *request, const struct catalog *catalog,
                               struct runtime_filter *filter, struct error *err)
{
    *filter = (struct runtime_filter){
        .global_accounts = request_query_all(request, "account"),
        .subaccounts = request_query_all(request, "subaccount"),
        .instance_ids = request_query_all(request, "instance_id"),
        .runtime_ids = request_query_all(request, "runtime_id"),
        .regions = request_query_all(request, "region"),
        .shoots = request_query_all(request, "shoot"),
        .plan_ids = read_plan_ids(request, catalog),
        .limit = LARGEST_PAGE,
    };
    int64_t page = 1;
    TRY(request_query_int(request, "page", 1, INT32_MAX, &page, err));
    TRY(request_query_int(request, "page_size", 1, LARGEST_PAGE, &filter->limit, err));
    filter->offset = (page - 1) * filter->limit;
    TRY(request_query_bool(request, "with_bindings", &filter->only_bound, err));
    TRY(request_query_bool(request, "bindings", &filter->wants_bindings, err));
    TRY(request_query_bool(request, "actions", &filter->wants_actions, err));
    return read_states(request, &filter->states, err);
}

static enum status read_format(const struct request *request, struct runtime_format *format,
                               struct error *err)
{
    string_list allowed = strings_split(request->arena, "all last", ' ');
    string_list details = {0};
    TRY(request_query_choices(request, "op_detail", &allowed, &details, err));
    FOR_EACH(detail, &details)
        format->last_operation_only = text_equal(*detail, "last");
    return request_query_bool(request, "runtime_config", &format->with_config, err);
}

enum status keb_runtimes_get(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct runtime_format format = {.arena = arena,
                                    .catalog = broker_catalog(request->application, arena)};
    struct runtime_filter filter = {0};
    bool only_expired = false;
    TRY(read_format(request, &format, err));
    TRY(read_filter(request, format.catalog, &filter, err));
    TRY(request_query_bool(request, "expired", &only_expired, err));

    /* Only trial and free plans expire, and there are none. */
    struct runtime_page page = {0};
    if (!only_expired)
        TRY(history_runtimes(request->application, arena, &filter, &page, err));
    json_t *data = json_build(arena, "[]");
    FOR_EACH(record, &page.records)
        json_array_append(data, keb_runtime_to_json(&format, record));
    return respond_json(response, 200,
                        json_build(arena, "{sO sI sI}", "data", data, "count",
                                   (json_int_t)page.records.count, "totalCount",
                                   (json_int_t)page.total));
}
