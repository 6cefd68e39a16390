#include "broker/catalog/changes/garden_facts.h"

#include "broker/catalog/facts_store.h"
#include "broker/catalog/rules/profile.h"
#include "broker/catalog/rules/project.h"
#include "broker/core/cluster_access.h"
#include "broker/quota/project_store.h"
#include "common/log.h"
#include "common/text/quantity.h"

#define SHOOT_COUNT "count/shoots.core.gardener.cloud"
/* For a look that an operator's request waits for. */
#define SHORT_PATIENCE (3 * SECOND)

struct garden_reading {
    struct broker *broker;
    struct arena *arena;
    const json_t *items;
    millis began;
    bool has_tables;
    cloud_fact_list *facts;
};

static void add_fact(const struct garden_reading *reading, const char *kind, const char *name,
                     const json_t *value)
{
    *LIST_PUSH(reading->arena, reading->facts) =
        (struct cloud_fact){kind, "", "", name, json_text(reading->arena, value), reading->began};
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
static enum status digest_profiles(const struct garden_reading *reading, struct error *err)
{
    (void)err;
    size_t index;
    json_t *profile;
    json_array_foreach(reading->items, index, profile)
        add_fact(reading, FACT_PROFILE, text_or(json_string_at(profile, "metadata.name"), ""),
                 profile_digest(reading->arena, profile));
    add_fact(reading, FACT_PROJECT, PROJECT_PROFILES, providers_by_name(reading, "spec.type"));
    return ST_OK;
}

static enum status digest_bindings(const struct garden_reading *reading, struct error *err)
{
    (void)err;
    add_fact(reading, FACT_PROJECT, PROJECT_BINDINGS, providers_by_name(reading, "provider.type"));
    return ST_OK;
}

/* By name, because a quota's own count cannot tell which of our orders it includes yet. */
static enum status count_others(const struct garden_reading *reading, int64_t *others,
                                struct error *err)
{
    struct broker *broker = reading->broker;
    auto_arena *arena = arena_new();
    json_t *shoots = NULL;
    TRY(kube_list(broker->projects.items->client, arena,
                  garden_shoot_path(broker->projects.items, arena, NULL), &shoots, err));
    *others = (int64_t)json_array_size(shoots);
    if (!reading->has_tables)
        return ST_OK;
    string_list names = {0};
    for (size_t i = 0; i < json_array_size(shoots); i++)
        strings_add(arena, &names, json_string_at(json_array_get(shoots, i), "metadata.name"));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return project_count_foreign(db, &names, others, err);
}

static enum status digest_limit(const struct garden_reading *reading, struct error *err)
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
    int64_t others = 0;
    if (limit != PROJECT_NO_LIMIT)
        TRY(count_others(reading, &others, err));
    add_fact(reading, FACT_PROJECT, PROJECT_SHOOTS,
             json_build(reading->arena, "{sI sI}", "limit", (json_int_t)limit, "others",
                        (json_int_t)others));
    return ST_OK;
}

static const struct {
    const char *name;
    const char *path; /* a format, given the project's namespace */
    enum status (*digest)(const struct garden_reading *, struct error *);
} parts[GARDEN_PARTS] = {
    [GARDEN_PROFILES] = {"CloudProfiles", "/apis/core.gardener.cloud/v1beta1/cloudprofiles",
                         digest_profiles},
    [GARDEN_BINDINGS] = {"CredentialsBindings",
                         "/apis/security.gardener.cloud/v1alpha1/namespaces/%s/credentialsbindings",
                         digest_bindings},
    [GARDEN_LIMIT] = {"ResourceQuotas", "/api/v1/namespaces/%s/resourcequotas", digest_limit},
};

const char *garden_part_path(const struct broker *broker, struct arena *arena,
                             enum garden_part part)
{
    return arena_printf(arena, parts[part].path, broker->projects.items->namespace);
}

const char *garden_part_name(enum garden_part part)
{
    return parts[part].name;
}

enum status garden_facts_read(struct broker *broker, struct arena *arena, enum garden_part part,
                              bool has_tables, cloud_fact_list *facts, struct error *err)
{
    millis began = clock_now();
    json_t *items = NULL;
    TRY(kube_list(broker->projects.items->client, arena, garden_part_path(broker, arena, part),
                  &items, err));
    return parts[part].digest(
        &(struct garden_reading){broker, arena, items, began, has_tables, facts}, err);
}

enum status garden_facts_sync(struct broker *broker, enum garden_part part, struct error *err)
{
    auto_arena *arena = arena_new();
    cloud_fact_list facts = {0};
    TRY(garden_facts_read(broker, arena, part, true, &facts, err));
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
    if (garden_facts_sync(broker, GARDEN_PROFILES, &err) != ST_OK ||
        garden_facts_sync(broker, GARDEN_BINDINGS, &err) != ST_OK ||
        broker_refresh_catalog(broker, &err) != ST_OK)
        log_warn("judging the catalog by what was last known of the garden: %s", err.description);
    kube_set_thread_timeout(timeout);
    return lacking(broker, arena, catalog);
}
