#include "api/v1/handlers.h"
#include "broker/instance/approvers.h"

enum status caller_get(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    const struct principal *caller = request->principal;
    bool approves = false;
    if (caller->may_approve) {
        string_list names = approver_names(arena, caller->email, &caller->groups);
        TRY(approver_is_named(request->application, &names, &approves, err));
    }
    string_list roles = role_names(arena, caller->roles);
    return respond_json(response, 200,
                        json_build(arena, "{ss ss? so so sb ss?}", "name", caller->name, "email",
                                   caller->email, "groups", json_from_strings(&caller->groups),
                                   "roles", json_from_strings(&roles), "approver", approves,
                                   "ignored", caller->ignored));
}
