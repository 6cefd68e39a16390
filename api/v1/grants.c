#include <string.h>

#include "api/v1/approver.h"
#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "api/v1/revision.h"
#include "broker/grants/grants.h"
#include "broker/grants/rules/queues.h"

#define LONGEST_NAMESPACE 63

static json_t *render_queue_status(struct arena *arena, const struct grant *grant)
{
    if (!grant->terms.queue.wanted)
        return json_null();
    struct queue_record queue = grant->record.queue;
    if (queue.revision != grant->record.revision)
        queue =
            (struct queue_record){.state = QUEUE_PENDING,
                                  .reason = "The broker has yet to reach the cluster with this.",
                                  .shares = "[]"};
    return json_build(arena, "{ss ss ss? so}", "name", LOCAL_QUEUE_NAME, "state", queue.state,
                      "reason", queue.reason, "shares", json_loads(queue.shares, 0, NULL));
}

static json_t *render_grant(struct arena *arena, const void *item)
{
    const struct grant *grant = item;
    const struct grant_record *record = &grant->record;
    json_t *body = json_build(
        arena, "{ss ss ss? ss sI ss? ss so so so so}", "namespace", record->namespace, "state",
        record->state, "reason", record->reason, "usedGpuHours",
        decimal_format(arena, record->used), "revision", (json_int_t)record->revision,
        "namespaceUid", record->namespace_uid, "decidedBy", record->decided_by, "decidedAt",
        json_from_time(record->decided_at), "countedFrom", json_from_time(record->counted_from),
        "warnedAt", json_from_time(record->warned_at), "limitedAt",
        json_from_time(record->limited_at));
    json_object_update(body, grant_terms_to_json(arena, &grant->terms));
    json_object_set(body, "queueStatus", render_queue_status(arena, grant));
    return body;
}

static enum status respond_grant(struct response *response, int code, const struct grant *grant)
{
    revision_tag(response, grant->record.revision);
    return respond_json(response, code, render_grant(response->arena, grant));
}

static bool is_namespace_name(const char *name)
{
    size_t length = strlen(name);
    return length <= LONGEST_NAMESPACE &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == length &&
           !text_starts_with(name, "-") && !text_ends_with(name, "-");
}

static enum status read_revision(const struct request *request, int64_t *revision,
                                 struct error *err)
{
    const char *tag = request_header(request, "If-Match");
    if (!tag || revision_from_tag(request->arena, tag, revision))
        return ST_OK;
    return error_invalid(err, "InvalidHeader", "If-Match",
                         "If-Match must be the grant's ETag: its revision in double quotes.");
}

static enum status read_only_new(const struct request *request, bool *only_new, struct error *err)
{
    const char *tag = request_header(request, "If-None-Match");
    *only_new = tag != NULL;
    if (!tag || text_equal(tag, "*"))
        return ST_OK;
    return error_invalid(err, "InvalidHeader", "If-None-Match",
                         "If-None-Match must be *, which asks that there is no grant yet.");
}

static enum status read_address(const struct request *request, struct grant_address *address,
                                struct error *err)
{
    struct instance instance = {0};
    TRY(request_instance(request, &instance, err));
    *address = (struct grant_address){.runtime_id = instance.runtime_id,
                                      .namespace = request_path_parameter(request, "namespace"),
                                      .actor = request->principal->name};
    if (!is_namespace_name(address->namespace))
        return error_invalid(err, "InvalidValue", "namespace",
                             "namespace must be at most %d lower-case letters, digits and inner "
                             "hyphens, not \"%s\".",
                             LONGEST_NAMESPACE, address->namespace);
    return read_revision(request, &address->revision, err);
}

enum status grants_get(struct request *request, struct response *response, struct error *err)
{
    struct instance instance = {0};
    TRY(request_instance(request, &instance, err));
    grant_list grants = {0};
    TRY(grants_list(request->application, request->arena, instance.runtime_id, NULL, &grants, err));
    return RESPOND_LIST(request, response, &grants, render_grant, err);
}

enum status grant_get(struct request *request, struct response *response, struct error *err)
{
    struct grant_address address = {0};
    struct grant grant = {0};
    TRY(read_address(request, &address, err));
    TRY(grant_find(request->application, request->arena, &address, &grant, err));
    return respond_grant(response, 200, &grant);
}

enum status grant_put(struct request *request, struct response *response, struct error *err)
{
    struct grant_address address = {0};
    json_t *body = NULL;
    struct grant_terms terms = {0};
    struct grant grant = {0};
    TRY(read_address(request, &address, err));
    TRY(read_only_new(request, &address.only_new, err));
    TRY(request_checked_json(request, "GrantTerms", &body, err));
    TRY(grant_terms_read(request->arena, body, &terms, err));
    TRY(grant_set(request->application, request->arena, &address, terms,
                  json_at(body, "onLimit") != NULL, &grant, err));
    return respond_grant(response, 200, &grant);
}

enum status grant_delete(struct request *request, struct response *response, struct error *err)
{
    struct grant_address address = {0};
    struct grant grant = {0};
    TRY(read_address(request, &address, err));
    TRY(grant_revoke(request->application, request->arena, &address, &grant, err));
    return respond_grant(response, 202, &grant);
}
