#include <inttypes.h>

#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/inspect/history.h"
#include "broker/runtime/recovery.h"
#include "broker/runtime/restore/restore.h"

#define DEFAULT_PAGE 100

static json_t *render_event(struct arena *arena, const void *item)
{
    const struct event_record *record = item;
    const struct event *event = &record->event;
    return json_build(
        arena, "{ss ss ss ss ss ss? ss? ss?}", "id", arena_printf(arena, "%" PRId64, record->id),
        "time", time_format_precise(arena, record->created_at), "level", event->level, "actor",
        event->actor, "message", event->message, "instanceId", record->instance_id, "runtimeId",
        event->runtime_id, "operationId", event->operation_id);
}

enum status events_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    TRY(page_read(request, DEFAULT_PAGE, &page, err));
    struct event_filter filter = {.instance_ids = request_query_all(request, "instanceId"),
                                  .runtime_ids = request_query_all(request, "runtimeId"),
                                  .operation_ids = request_query_all(request, "operationId"),
                                  .before = page.cursor,
                                  .limit = page.limit + 1};
    TRY(request_query(request, "actor", &filter.actor, err));
    TRY(request_query_bool(request, "withoutInstance", &filter.without_runtime, err));
    event_record_list records = {0};
    TRY(history_events(request->application, request->arena, &filter, &records, err));
    int64_t next = page_trim(&page, &records.count) ? records.items[page.limit - 1].id : 0;
    return respond_page(response, RENDER_EACH(request->arena, &records, render_event), next);
}

static json_t *render_operation(struct arena *arena, const void *item)
{
    const struct operation_record *record = item;
    const struct operation *operation = &record->operation;
    const struct diagnosis *diagnosis = &operation->diagnosis;
    return json_build(
        arena, "{ss ss ss ss ss ss ss so sb ss ss? ss? ss? ss? ss ss? so so so so}", "id",
        operation->id, "instanceId", record->instance_id, "runtimeId", operation->runtime_id,
        "shoot", record->shoot_name, "kind", operation_kind_name(operation->kind), "state",
        operation_state_name(operation->state), "step", operation->step, "since",
        json_from_time(operation->step_since), "stuck", record->stuck, "description",
        operation->description, "cause", diagnosis->cause, "detail", diagnosis->detail, "whoActs",
        diagnosis->who_acts, "nextMove", diagnosis->next_move, "actor", operation->actor,
        "requestId", operation->request_id, "createdAt", json_from_time(operation->created_at),
        "startedAt", json_from_time(operation->started_at), "deadline",
        json_from_time(operation->deadline), "finishedAt", json_from_time(operation->finished_at));
}

static enum status read_states_and_kinds(const struct request *request,
                                         struct operation_filter *filter, struct error *err)
{
    string_list states = {0};
    for (enum operation_state state = 0; state < OP_STATE_COUNT; state++)
        strings_add(request->arena, &states, operation_state_name(state));
    string_list kinds = {0};
    for (enum operation_kind kind = 0; kind < KIND_COUNT; kind++)
        strings_add(request->arena, &kinds, operation_kind_name(kind));
    TRY(request_query_choices(request, "state", &states, &filter->states, err));
    return request_query_choices(request, "kind", &kinds, &filter->kinds, err);
}

enum status operations_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    TRY(page_read(request, DEFAULT_PAGE, &page, err));
    bool stuck = false;
    struct operation_filter filter = {.stuck =
                                          request_query_all(request, "stuck").count ? &stuck : NULL,
                                      .before = page.cursor,
                                      .limit = page.limit + 1};
    TRY(request_query_bool(request, "stuck", &stuck, err));
    TRY(request_query(request, "instanceId", &filter.instance_id, err));
    TRY(read_states_and_kinds(request, &filter, err));
    operation_record_list records = {0};
    TRY(history_operations(request->application, request->arena, &filter, &records, err));
    int64_t next =
        page_trim(&page, &records.count) ? records.items[page.limit - 1].operation.sequence : 0;
    return respond_page(response, RENDER_EACH(request->arena, &records, render_operation), next);
}

static enum status respond_explained(struct request *request, struct response *response,
                                     const char *id, int code, struct error *err)
{
    struct arena *arena = request->arena;
    struct explanation explanation = {0};
    TRY(history_explain(request->application, arena, id, &explanation, err));
    json_t *timeline = json_build(arena, "[]");
    for (size_t i = explanation.timeline.count; i > 0; i--)
        json_array_append(timeline, render_event(arena, &explanation.timeline.items[i - 1]));
    json_t *answer = render_operation(arena, &explanation.record);
    json_object_update(
        answer, json_build(arena, "{ss? sb ss? sb ss? sO}", "waitsBehind", explanation.waits_behind,
                           "canRetry", !explanation.why_no_retry, "whyNoRetry",
                           explanation.why_no_retry, "canAbort", !explanation.why_no_abort,
                           "whyNoAbort", explanation.why_no_abort, "timeline", timeline));
    return respond_json(response, code, answer);
}

enum status operation_get(struct request *request, struct response *response, struct error *err)
{
    return respond_explained(request, response, request_path_parameter(request, "id"), 200, err);
}

static enum status act_on_operation(struct request *request, struct response *response,
                                    __typeof__(recovery_retry) *action, struct error *err)
{
    json_t *body = NULL;
    if (request->body.length > 0)
        TRY(request_checked_json(request, "OperationAction", &body, err));
    const struct recovery_request asked = {request_path_parameter(request, "id"),
                                           request->principal->name,
                                           json_string_at(body, "reason")};
    TRY(action(request->application, request->arena, &asked, err));
    return respond_explained(request, response, asked.operation_id, 202, err);
}

enum status operation_retry_post(struct request *request, struct response *response,
                                 struct error *err)
{
    return act_on_operation(request, response, recovery_retry, err);
}

enum status operation_abort_post(struct request *request, struct response *response,
                                 struct error *err)
{
    return act_on_operation(request, response, recovery_abort, err);
}

enum status recoveries_post(struct request *request, struct response *response, struct error *err)
{
    json_t *body = NULL;
    const char *id = NULL;
    TRY(request_checked_json(request, "Recovery", &body, err));
    const struct shoot_ref shoot = {.project = json_string_at(body, "project"),
                                    .name = json_string_at(body, "shoot")};
    TRY(restore_recover(request->application, request->arena, shoot,
                        json_bool_at(body, "acceptUnsigned", false), request->principal->name, &id,
                        err));
    return respond_explained(request, response, id, 202, err);
}
