#include "broker/inspect/audit.h"
#include "api/v1/handlers.h"

#define DEFAULT_LIMIT 100
#define LARGEST_LIMIT 500

enum status audit_get(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct audit_request asked = {.limit = DEFAULT_LIMIT};
    struct audit_page page = {0};
    TRY(request_query(request, "cursor", &asked.cursor, err));
    TRY(request_query_int(request, "limit", 1, LARGEST_LIMIT, &asked.limit, err));
    TRY(request_query_flag(request, "sharedProject", &asked.shared_project, err));
    TRY(audit_run(request->application, arena, &asked, &page, err));

    json_t *items = json_build(arena, "[]");
    FOR_EACH(finding, &page.findings)
        json_array_append(items, json_build(arena, "{ss ss? ss? ss ss}", "kind", finding->kind,
                                            "instanceId", finding->instance_id, "runtimeId",
                                            finding->runtime_id, "subject", finding->subject,
                                            "message", finding->message));
    return respond_json(response, 200,
                        json_build(arena, "{sO ss?}", "items", items, "next", page.next));
}
