#include "broker/catalog/changes/garden_facts.h"

#include "broker/catalog/facts_store.h"
#include "broker/catalog/rules/profile.h"
#include "broker/catalog/rules/project.h"
#include "broker/kube/client.h"
#include "common/log.h"
#include "common/text/quantity.h"

#define SHOOT_COUNT "count/shoots.core.gardener.cloud"
/* For a look that an operator's request waits for. */
#define SHORT_PATIENCE (3 * SECOND)

struct garden_reading {
    const char *owner; /* the facts' account */
    struct arena *arena;
    const json_t *items;
    millis began;
    cloud_fact_list *facts;
};

static void add_fact(const struct garden_reading *reading, const char *kind, const char *name,
                     const json_t *value)
{
    *LIST_PUSH(reading->arena, reading->facts) = (struct cloud_fact){
        kind, reading->owner, "", name, json_text(reading->arena, value), reading->began};
}

static json_t *providers_by_name(const struct garden_reading *reading, const char *type_path)
{
    json_t *types = json_build(reading->arena, "{}");
    size_t index;
    json_t *item;
    json_array_foreach(reading->items, index, item)
        json_object_set_new(types, text_or(json_string_at(item, "metadata.name"), ""),
                            json_string(text_or(json_string_at(item, type_path), "")));
    return types;
}

/* Every profile, so that a revision that names another one is narrowed from its first moment. */
static void digest_profiles(const struct garden_reading *reading)
{
    size_t index;
    json_t *profile;
    json_array_foreach(reading->items, index, profile)
        add_fact(reading, FACT_PROFILE, text_or(json_string_at(profile, "metadata.name"), ""),
                 profile_digest(reading->arena, profile));
    add_fact(reading, FACT_PROJECT, PROJECT_PROFILES, providers_by_name(reading, "spec.type"));
}

static void digest_bindings(const struct garden_reading *reading)
{
    add_fact(reading, FACT_PROJECT, PROJECT_BINDINGS, providers_by_name(reading, "provider.type"));
}

static void digest_limit(const struct garden_reading *reading)
{
    int64_t limit = PROJECT_NO_LIMIT;
    size_t index;
    json_t *quota;
    json_array_foreach(reading->items, index, quota) {
        const char *hard =
            json_string_value(json_object_get(json_at(quota, "spec.hard"), SHOOT_COUNT));
        if (hard && quantity_count(hard) < limit)
            limit = quantity_count(hard);
    }
    add_fact(reading, FACT_PROJECT, PROJECT_SHOOTS,
             json_build(reading->arena, "{sI}", "limit", (json_int_t)limit));
}

static const struct {
    const char *name;
    const char *path; /* a format, given the project's namespace */
    void (*digest)(const struct garden_reading *);
} parts[GARDEN_PARTS] = {
    [GARDEN_PROFILES] = {"CloudProfiles", "/apis/core.gardener.cloud/v1beta1/cloudprofiles",
                         digest_profiles},
    [GARDEN_BINDINGS] = {"CredentialsBindings",
                         "/apis/security.gardener.cloud/v1alpha1/namespaces/%s/credentialsbindings",
                         digest_bindings},
    [GARDEN_LIMIT] = {"ResourceQuotas", "/api/v1/namespaces/%s/resourcequotas", digest_limit},
};

bool garden_part_is_of(const struct garden_project *project, enum garden_part part)
{
    return part != GARDEN_PROFILES || project->garden == project;
}

const char *garden_part_path(const struct garden_project *project, struct arena *arena,
                             enum garden_part part)
{
    return arena_printf(arena, parts[part].path, project->namespace);
}

const char *garden_part_name(enum garden_part part)
{
    return parts[part].name;
}

enum status garden_facts_read(struct broker *broker, struct arena *arena,
                              const struct garden_project *project, enum garden_part part,
                              cloud_fact_list *facts, struct error *err)
{
    millis began = clock_now();
    json_t *items = NULL;
    TRY(kube_list(project->client, arena, garden_part_path(project, arena, part), &items, err));
    const char *owner =
        part == GARDEN_PROFILES ? project_garden_key(&broker->projects, project) : project->name;
    parts[part].digest(&(struct garden_reading){owner, arena, items, began, facts});
    return ST_OK;
}

enum status garden_facts_sync(struct broker *broker, const struct garden_project *project,
                              enum garden_part part, struct error *err)
{
    auto_arena *arena = arena_new();
    cloud_fact_list facts = {0};
    TRY(garden_facts_read(broker, arena, project, part, &facts, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(facts_lock(db, err));
    FOR_EACH(fact, &facts) {
        bool stored = false;
        TRY(facts_put_change(db, fact, &stored, err));
        if (stored && text_equal(fact->kind, FACT_PROFILE))
            log_info("the CloudProfile %s has changed", fact->name);
    }
    return db_commit(db, err);
}

static problem_list lacking(struct broker *broker, struct arena *arena,
                            const struct catalog *catalog)
{
    struct error found = {.arena = arena};
    project_check_catalog(broker_catalog(broker, arena), catalog, &found);
    return found.problems;
}

problem_list garden_facts_lacking(struct broker *broker, struct arena *arena,
                                  const struct catalog *catalog)
{
    if (lacking(broker, arena, catalog).count == 0)
        return (problem_list){0};
    struct error err = {.arena = arena};
    millis timeout = kube_set_thread_timeout(SHORT_PATIENCE);
    FOR_EACH(project, &broker->projects) {
        if ((garden_part_is_of(project, GARDEN_PROFILES) &&
             garden_facts_sync(broker, project, GARDEN_PROFILES, &err) != ST_OK) ||
            garden_facts_sync(broker, project, GARDEN_BINDINGS, &err) != ST_OK)
            log_warn("judging the catalog by what was last known of the project %s: %s",
                     project->name, err.description);
    }
    kube_set_thread_timeout(timeout);
    if (broker_refresh_catalog(broker, &err) != ST_OK)
        log_warn("judging the catalog by what was last known of the garden: %s", err.description);
    return lacking(broker, arena, catalog);
}
