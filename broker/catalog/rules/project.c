#include "broker/catalog/rules/project.h"

#include <inttypes.h>

#include "broker/catalog/rules/cloud_fact.h"

string_list project_places(struct arena *arena, const struct catalog *known,
                           const struct plan *plan, const struct cloud_account *account)
{
    string_list named = plan->projects.count > 0 ? plan->projects : account->projects;
    if (account->projects.count > 0)
        named = strings_among(arena, &named, &account->projects);
    else if (named.count == 0 && known->project_names.count > 0)
        named = (string_list){.items = known->project_names.items, .count = 1};
    return strings_among(arena, &named, &known->project_names);
}

string_list project_places_of(struct arena *arena, const struct catalog *catalog,
                              const struct provider *provider)
{
    string_list all = {0};
    FOR_EACH(plan, &catalog->plans) {
        for (size_t i = 0; plan->provider == provider && i < plan->accounts.count; i++) {
            string_list places = project_places(arena, catalog, plan, plan->accounts.items[i]);
            FOR_EACH(place, &places)
                strings_add_unique(arena, &all, *place);
        }
    }
    return all;
}

const struct cloud_account *project_account(const struct catalog *catalog, const char *project,
                                            const struct provider *provider, const char *binding)
{
    const struct cloud_account *anywhere = NULL;
    FOR_EACH(account, &catalog->accounts) {
        if (account->provider != provider || !(text_equal(account->credentials_binding, binding) ||
                                               strings_contain(&account->other_bindings, binding)))
            continue;
        if (strings_contain(&account->projects, project))
            return account;
        if (!anywhere && account->projects.count == 0)
            anywhere = account;
    }
    return anywhere;
}

const json_t *project_fact(const struct catalog *catalog, const char *project, const char *name)
{
    return json_object_get(json_object_get(catalog->project, project), name);
}

struct reference {
    const char *list; /* the fact's name */
    const char *code;
    const char *kind;
    const char *field;
    const char *name;
    const char *provider;
};

static void check_reference(const struct catalog *known, const char *project,
                            const struct reference *reference, const char *path, struct error *err)
{
    const json_t *types = project_fact(known, project, reference->list);
    const char *type = json_string_value(json_object_get(types, reference->name));
    if (!types || text_equal(type, reference->provider))
        return;
    problem_add(err, reference->code, text_or(path, reference->field),
                "Gardener has no %s %s for %s%s, so it would refuse every Shoot of the project %s "
                "that names it. An operator must create it, correct %s in the catalog, or remove "
                "the plans that use it.",
                reference->kind, reference->name, reference->provider,
                type ? arena_printf(err->arena, " (the one of that name is for %s)", type) : "",
                project, reference->field);
}

/* A NULL `path` is that of the name in the document. */
static void check_profile(const struct catalog *known, const char *project,
                          const struct provider *provider, const char *path, struct error *err)
{
    const char *field = arena_printf(err->arena, "providers.%s.cloudProfile", provider->name);
    const struct reference profile = {PROJECT_PROFILES,        "NoCloudProfile",
                                      "CloudProfile",          field,
                                      provider->cloud_profile, provider->name};
    check_reference(known, project, &profile, path, err);
}

static void check_binding(const struct catalog *known, const char *project,
                          const struct cloud_account *account, const char *path, struct error *err)
{
    const char *field = arena_printf(err->arena, "accounts.%s.credentialsBinding", account->name);
    const struct reference binding = {.list = PROJECT_BINDINGS,
                                      .code = "NoCredentialsBinding",
                                      .kind = "CredentialsBinding",
                                      .field = field,
                                      .name = account->credentials_binding,
                                      .provider = account->provider->name};
    check_reference(known, project, &binding, path, err);
}

void project_check_place(const struct catalog *catalog, const char *project,
                         const struct cloud_account *account, const json_t *shoots,
                         struct error *err)
{
    check_profile(catalog, project, account->provider, "plan_id", err);
    check_binding(catalog, project, account, "plan_id", err);
    project_check_room(catalog, project, json_integer_value(json_object_get(shoots, project)), err);
}

const char *project_pick(const struct catalog *catalog, const struct plan *plan,
                         const struct cloud_account *account, const json_t *shoots,
                         struct error *err)
{
    string_list places = project_places(err->arena, catalog, plan, account);
    const char *best = NULL;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < places.count && fewest > 0; i++) {
        struct error found = {.arena = err->arena};
        project_check_place(catalog, places.items[i], account, shoots, &found);
        if (found.problems.count < fewest) {
            fewest = found.problems.count;
            best = places.items[i];
        }
    }
    if (best && fewest > 0)
        project_check_place(catalog, best, account, shoots, err);
    else if (!best && catalog->project_names.count > 0)
        problem_add(err, "NoProject", "plan_id",
                    "The broker serves none of the Gardener projects that the plan %s has for the "
                    "account %s. An operator must correct garden-projects or the catalog.",
                    plan->name, account->name);
    return best;
}

static void check_named(const struct catalog *known, const string_list *projects,
                        const char *section, const char *owner, struct error *err)
{
    FOR_EACH(project, projects) {
        if (strings_contain(&known->project_names, *project))
            continue;
        const char *path = arena_printf(err->arena, "%s.%s.projects[%td]", section, owner,
                                        project - projects->items);
        problem_add(
            err, "NoProject", path,
            "%s is \"%s\", but the broker serves only %s. Correct it, or add the project to "
            "garden-projects first.",
            path, *project, strings_enumerate(err->arena, &known->project_names, "and"));
    }
}

void project_check_names(const struct catalog *known, const struct catalog *catalog,
                         struct error *err)
{
    FOR_EACH(plan, &catalog->plans)
        check_named(known, &plan->projects, "plans", plan->name, err);
    FOR_EACH(account, &catalog->accounts)
        check_named(known, &account->projects, "accounts", account->name, err);
}

/* Adds the pair to `seen`. */
static bool is_new(struct arena *arena, json_t *seen, const char *project, const char *name)
{
    size_t count = json_object_size(seen);
    json_object_set_new(seen, arena_printf(arena, "%s/%s", project, name), json_true());
    return json_object_size(seen) > count;
}

void project_check_catalog(const struct catalog *known, const struct catalog *catalog,
                           struct error *err)
{
    json_t *providers = json_build(err->arena, "{}");
    json_t *accounts = json_build(err->arena, "{}");
    FOR_EACH(plan, &catalog->plans) {
        FOR_EACH(account, &plan->accounts) {
            string_list places = project_places(err->arena, known, plan, *account);
            FOR_EACH(project, &places) {
                if (is_new(err->arena, providers, *project, plan->provider->name))
                    check_profile(known, *project, plan->provider, NULL, err);
                if (is_new(err->arena, accounts, *project, (*account)->name))
                    check_binding(known, *project, *account, NULL, err);
            }
        }
    }
}

int64_t project_limit(const struct catalog *catalog, const char *project)
{
    return json_int_at(project_fact(catalog, project, PROJECT_SHOOTS), "limit", PROJECT_NO_LIMIT);
}

void project_check_room(const struct catalog *catalog, const char *project, int64_t shoots,
                        struct error *err)
{
    if (shoots >= project_limit(catalog, project))
        problem_add(err, "ProjectFull", "",
                    "The Gardener project %s has reached its limit of %" PRId64
                    " clusters. Delete a "
                    "runtime, or ask an operator for another project or a higher ResourceQuota.",
                    project, project_limit(catalog, project));
}
