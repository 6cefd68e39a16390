#include "broker/catalog/rules/project.h"

#include <inttypes.h>

#include "broker/catalog/rules/cloud_fact.h"

struct reference {
    const char *list; /* the fact's name */
    const char *code;
    const char *kind;
    const char *field;
    const char *name;
    const char *provider;
};

static void check_reference(const struct catalog *known, const struct reference *reference,
                            const char *path, struct error *err)
{
    const json_t *types = json_object_get(known->project, reference->list);
    const char *type = json_string_value(json_object_get(types, reference->name));
    if (!types || text_equal(type, reference->provider))
        return;
    problem_add(err, reference->code, path,
                "Gardener has no %s %s for %s%s, so it would refuse every Shoot that names it. An "
                "operator must create it, correct %s in the catalog, or remove the plans that "
                "use it.",
                reference->kind, reference->name, reference->provider,
                type ? arena_printf(err->arena, " (the one of that name is for %s)", type) : "",
                reference->field);
}

void project_check_profile(const struct catalog *known, const struct provider *provider,
                           const char *path, struct error *err)
{
    const char *field = arena_printf(err->arena, "providers.%s.cloudProfile", provider->name);
    const struct reference profile = {PROJECT_PROFILES,        "NoCloudProfile",
                                      "CloudProfile",          field,
                                      provider->cloud_profile, provider->name};
    check_reference(known, &profile, text_or(path, field), err);
}

void project_check_binding(const struct catalog *known, const struct cloud_account *account,
                           const char *path, struct error *err)
{
    const char *field = arena_printf(err->arena, "accounts.%s.credentialsBinding", account->name);
    const struct reference binding = {.list = PROJECT_BINDINGS,
                                      .code = "NoCredentialsBinding",
                                      .kind = "CredentialsBinding",
                                      .field = field,
                                      .name = account->credentials_binding,
                                      .provider = account->provider->name};
    check_reference(known, &binding, text_or(path, field), err);
}

void project_check_catalog(const struct catalog *known, const struct catalog *catalog,
                           struct error *err)
{
    json_t *providers = json_build(err->arena, "{}");
    json_t *accounts = json_build(err->arena, "{}");
    FOR_EACH(plan, &catalog->plans) {
        json_object_set_new(providers, plan->provider->name, json_true());
        FOR_EACH(account, &plan->accounts)
            json_object_set_new(accounts, (*account)->name, json_true());
    }
    FOR_EACH(provider, &catalog->providers) {
        if (json_object_get(providers, provider->name))
            project_check_profile(known, provider, NULL, err);
    }
    FOR_EACH(account, &catalog->accounts) {
        if (json_object_get(accounts, account->name))
            project_check_binding(known, account, NULL, err);
    }
}

int64_t project_room(const struct catalog *catalog)
{
    return json_int_at(catalog->project, PROJECT_SHOOTS ".limit", PROJECT_NO_LIMIT) -
           json_int_at(catalog->project, PROJECT_SHOOTS ".others", 0);
}

void project_check_room(const struct catalog *catalog, int64_t runtimes, struct error *err)
{
    if (runtimes >= project_room(catalog))
        problem_add(err, "ProjectFull", "",
                    "The Gardener project has reached its limit of %" PRId64 " clusters. Delete a "
                    "runtime, or ask an operator to have the project's ResourceQuota raised.",
                    json_int_at(catalog->project, PROJECT_SHOOTS ".limit", 0));
}
