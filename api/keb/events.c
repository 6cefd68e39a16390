#include <inttypes.h>

#include "api/keb/handlers.h"
#include "broker/inspect/history.h"

#define MOST_EVENTS 5000

/* KEB's own client sends an empty list for no filter. */
static string_list comma_list(const struct request *request, const char *name)
{
    string_list lists = request_query_all(request, name);
    return strings_split(request->arena, strings_join(request->arena, &lists, ","), ',');
}

static json_t *render_event(struct arena *arena, const struct event_record *record)
{
    const struct event *event = &record->event;
    return json_build(arena, "{ss ss ss? ss? ss ss ss}", "ID",
                      arena_printf(arena, "%" PRId64, record->id), "Level", event->level,
                      "InstanceID", record->instance_id, "OperationID", event->operation_id,
                      "Message", event->message, "CreatedAt",
                      time_format_precise(arena, record->created_at), "Actor", event->actor);
}

enum status keb_events_get(struct request *request, struct response *response, struct error *err)
{
    struct event_filter filter = {.instance_ids = comma_list(request, "instance_ids"),
                                  .runtime_ids = comma_list(request, "runtime_ids"),
                                  .operation_ids = comma_list(request, "operation_ids"),
                                  .limit = MOST_EVENTS + 1};
    event_record_list records = {0};
    TRY(history_events(request->application, request->arena, &filter, &records, err));
    if (records.count > MOST_EVENTS) {
        records.count = MOST_EVENTS;
        response_header(response, "X-Truncated", "true");
    }
    json_t *events = json_build(request->arena, "[]");
    for (size_t i = records.count; i > 0; i--)
        json_array_append(events, render_event(request->arena, &records.items[i - 1]));
    return respond_json(response, 200, events);
}
