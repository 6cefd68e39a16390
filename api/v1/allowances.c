#include "broker/quota/allowances.h"

#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"

static json_t *render_parts(struct arena *arena, const allowance_part_list *parts)
{
    json_t *object = json_build(arena, "{}");
    FOR_EACH(part, parts)
        json_object_set_new(object, part->name, json_integer(part->gpus));
    return object;
}

static json_t *render_allowance(struct arena *arena, const void *item)
{
    const struct allowance *allowance = item;
    int64_t room = allowance->gpus - allowance->reserved;
    return json_build(
        arena, "{ss sI sO sO sb sI sO sO sI so}", "globalAccount", allowance->global_account,
        "gpus", (json_int_t)allowance->gpus, "byModel", render_parts(arena, &allowance->by_model),
        "bySubaccount", render_parts(arena, &allowance->by_subaccount), "usesDefault",
        allowance->is_default, "reserved", (json_int_t)allowance->reserved, "reservedByModel",
        render_parts(arena, &allowance->reserved_by_model), "reservedBySubaccount",
        render_parts(arena, &allowance->reserved_by_subaccount), "free",
        (json_int_t)(room > 0 ? room : 0), "updatedAt", json_from_time(allowance->updated_at));
}

enum status allowances_get(struct request *request, struct response *response, struct error *err)
{
    allowance_list allowances = {0};
    TRY(allowances_list(request->application, request->arena, &allowances, err));
    return RESPOND_LIST(request, response, &allowances, render_allowance, err);
}

static allowance_part_list read_parts(struct arena *arena, json_t *object)
{
    allowance_part_list parts = {0};
    const char *name = NULL;
    json_t *gpus = NULL;
    json_object_foreach(object, name, gpus)
        *LIST_PUSH(arena, &parts) = (struct allowance_part){
            name, json_is_null(gpus) ? LIMIT_UNKNOWN : (int64_t)json_number_value(gpus)};
    return parts;
}

/* With `merges`, the body is a JSON merge patch. */
static enum status change_allowance(struct request *request, bool merges, struct response *response,
                                    struct error *err)
{
    struct arena *arena = request->arena;
    json_t *body = NULL;
    TRY(request_checked_json(request, merges ? "AllowanceChange" : "AllowanceLimits", &body, err));
    if (json_object_size(body) == 0)
        return error_invalid(err, "MissingField", "gpus", "Give gpus, byModel or bySubaccount.");
    json_t *models = json_at(body, "byModel");
    json_t *subaccounts = json_at(body, "bySubaccount");
    const struct allowance_change change = {
        .named = {request_path_parameter(request, "globalAccount"),
                  json_int_at(body, "gpus", LIMIT_UNKNOWN), read_parts(arena, models),
                  .by_subaccount = read_parts(arena, subaccounts)},
        .keeps_other_models = merges && !json_is_null(models),
        .keeps_other_subaccounts = merges && !json_is_null(subaccounts),
        .actor = request->principal->name,
    };
    struct allowance allowance = {0};
    TRY(allowances_set(request->application, arena, &change, &allowance, err));
    return respond_json(response, 200, render_allowance(arena, &allowance));
}

enum status allowance_put(struct request *request, struct response *response, struct error *err)
{
    return change_allowance(request, false, response, err);
}

enum status allowance_patch(struct request *request, struct response *response, struct error *err)
{
    return change_allowance(request, true, response, err);
}
