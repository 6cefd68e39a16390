#include <string.h>

#include "api/osb/call.h"
#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "broker/runtime/adoption/adoption.h"

#define LARGEST_PARAMETERS 65536
#define UNAVAILABLE                                                                                \
    "Gardener or the database did not answer. The Shoot may be left as observed. Send the "        \
    "request again."

static enum status read_adoption(struct request *request, struct adoption_request *asked,
                                 struct error *err)
{
    json_t *body = NULL;
    TRY(request_checked_json(request, "AdoptionRequest", &body, err));
    *asked = (struct adoption_request){
        .shoot = {.project = json_string_at(body, "project"),
                  .name = json_string_at(body, "shoot")},
        .actor = request->principal->name,
        .usual_platform_region = PLATFORM_REGION_WHEN_ABSENT,
        .mode = json_string_at(body, "mode"),
        .tenant = {json_string_at(body, "globalAccount"), json_string_at(body, "subaccount")},
        .instance_id = json_string_at(body, "instanceId"),
        .plan = json_string_at(body, "plan"),
        .runtime_id = json_string_at(body, "runtimeId"),
        .platform_region = json_string_at(body, "platformRegion"),
        .context = json_at(body, "context"),
        .parameters = json_at(body, "parameters"),
        .access = json_at(body, "access"),
    };
    const char *created_at = json_string_at(body, "createdAt");
    if (created_at && (!time_parse(created_at, &asked->created_at) || asked->created_at <= 0 ||
                       asked->created_at > clock_now()))
        problem_add(err, "InvalidValue", "createdAt",
                    "createdAt must be a past time, such as 2026-01-31T12:00:00Z.");
    static const char *const bounded[] = {"parameters", "access"};
    for (size_t i = 0; i < COUNT_OF(bounded); i++) {
        const char *text = json_text(request->arena, json_at(body, bounded[i]));
        if (text && strlen(text) > LARGEST_PARAMETERS)
            problem_add(err, "TooLarge", bounded[i], "%s is larger than 64 KiB.", bounded[i]);
    }
    TRY(error_from_problems(err));
    return request_query_flag(request, "dryRun", &asked->dry_run, err);
}

enum status adoptions_post(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct adoption_request asked = {0};
    struct adoption done = {0};
    TRY(read_adoption(request, &asked, err));
    response_unavailable_text(response, UNAVAILABLE);
    TRY(adoption_adopt(request->application, arena, &asked, &done, err));
    if (done.problems.count > 0 && !asked.dry_run) {
        err->problems = done.problems;
        error_from_problems(err);
        return err->status = ST_UNPROCESSABLE;
    }
    return respond_json(response, done.is_new ? 201 : 200,
                        json_build(arena, "{ss ss ss? ss? ss? ss? so sb so sO}", "project",
                                   done.shoot.project, "shoot", done.shoot.name, "instanceId",
                                   done.instance_id, "mode", done.mode, "globalAccount",
                                   done.tenant.global_account, "subaccount", done.tenant.subaccount,
                                   "changes", json_from_strings(&done.changes), "nodesReplaced",
                                   false, "notes", json_from_strings(&done.notes), "problems",
                                   problems_to_json(arena, &done.problems)));
}

enum status adoption_delete(struct request *request, struct response *response, struct error *err)
{
    const char *id = request_path_parameter(request, "instanceId");
    struct release done = {0};
    response_unavailable_text(response, UNAVAILABLE);
    TRY(adoption_release(request->application, request->arena, id, request->principal->name, &done,
                         err));
    return respond_json(response, 200,
                        json_build(request->arena, "{ss ss ss so so}", "instanceId", id, "project",
                                   done.shoot.project, "shoot", done.shoot.name, "changes",
                                   json_from_strings(&done.changes), "remains",
                                   json_from_strings(&done.remains)));
}
