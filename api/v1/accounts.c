#include "broker/quota/accounts.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"

static json_t *render_claim(struct arena *arena, const void *item)
{
    const struct account_claim *claim = item;
    return json_build(arena, "{ss so sI}", "globalAccount", claim->global_account, "claimedAt",
                      json_from_time(claim->claimed_at), "runtimes", (json_int_t)claim->runtimes);
}

static json_t *render_account(struct arena *arena, const void *item)
{
    const struct account_view *view = item;
    const struct cloud_account *account = view->account;
    bool serves_both = account->serves_eu_access && account->serves_others;
    return json_build(arena, "{ss ss sb so so so sO}", "name", account->name, "provider",
                      account->provider->name, "dedicated", account->dedicated, "euAccess",
                      serves_both ? json_null() : json_boolean(account->serves_eu_access),
                      "platformRegions", json_from_strings(&account->platform_regions), "plans",
                      json_from_strings(&view->plans), "claims",
                      RENDER_EACH(arena, &view->claims, render_claim));
}

enum status accounts_get(struct request *request, struct response *response, struct error *err)
{
    account_view_list views = {0};
    TRY(accounts_list(request->application, request->arena, &views, err));
    return RESPOND_LIST(request, response, &views, render_account, err);
}

enum status account_claim_delete(struct request *request, struct response *response,
                                 struct error *err)
{
    struct account_claim claim = {0};
    TRY(accounts_release(request->application, request->arena,
                         request_path_parameter(request, "account"), request->principal->name,
                         &claim, err));
    return respond_json(response, 200, render_claim(request->arena, &claim));
}
