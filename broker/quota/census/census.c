#include "broker/quota/census/census.h"

#include <string.h>

#include "broker/catalog/rules/project.h"
#include "broker/core/projects.h"
#include "broker/gardener/adopted.h"
#include "broker/gardener/shoot.h"
#include "broker/order/demand.h"
#include "broker/quota/census/shoot_uses_store.h"
#include "common/text/encoding.h"

#define MISSED_POLLS 3

json_t *census_extract(const json_t *shoot)
{
    const char *label = shoot_runtime_id(shoot);
    auto_arena *arena = arena_new();
    json_t *extract = json_build(
        arena, "{s{sO* sO* sO* sO* s{ss*}} sO*}", "metadata", "name",
        json_at(shoot, "metadata.name"), "uid", json_at(shoot, "metadata.uid"), "creationTimestamp",
        json_at(shoot, "metadata.creationTimestamp"), "deletionTimestamp",
        json_at(shoot, "metadata.deletionTimestamp"), "labels", SHOOT_LABEL_RUNTIME_ID,
        uuid_is_valid(label) ? label : NULL, "spec", json_at(shoot, "spec"));
    return json_string_nocheck(json_text(arena, extract));
}

int64_t census_catalog_stamp(const struct catalog *catalog)
{
    return catalog->revision + catalog->facts_version;
}

static json_t *summary_of(struct arena *arena, const json_t *shoot, const struct runtime_spec *spec)
{
    json_t *pools = json_build(arena, "[]");
    json_int_t most = 0;
    json_int_t least = 0;
    bool knows_all = true;
    FOR_EACH(pool, &spec->pools) {
        bool is_known = pool->vcpu > 0 || pool->gpu.count > 0;
        knows_all &= is_known;
        least += (json_int_t)pool->minimum * pool->gpu.count;
        most += (json_int_t)pool->maximum * pool->gpu.count;
        json_array_append(pools,
                          json_build(arena, "{ss ss si si so ss?}", "name", pool->name,
                                     "machineType", pool->machine_type, "autoScalerMin",
                                     pool->minimum, "autoScalerMax", pool->maximum, "gpusPerNode",
                                     is_known ? json_integer(pool->gpu.count) : json_null(),
                                     "gpuModel", pool->gpu.count > 0 ? pool->gpu.model : NULL));
    }
    return json_build(arena, "{ss ss ss ss? sI sI sb sb sb sO}", "provider", spec->provider,
                      "region", spec->region, "binding", spec->credentials_binding, "account",
                      spec->account, "gpus", most, "minGpus", least, "hasUnknownMachines",
                      !knows_all, "hibernated",
                      json_bool_at(shoot, "spec.hibernation.enabled", false), "deleting",
                      json_at(shoot, "metadata.deletionTimestamp") != NULL, "pools", pools);
}

static hold_list demand_for(struct arena *arena, const struct runtime_spec *spec)
{
    return demand_of(arena, &(spec_list){.items = &spec, .count = 1}, &(struct tenant){"", ""});
}

static json_t *uses_of(struct arena *arena, const json_t *shoot, const struct runtime_spec *spec)
{
    json_t *uses = json_build(arena, "[]");
    if (!spec->account)
        return uses;
    hold_list all = demand_for(arena, spec);
    struct runtime_spec asleep = *spec;
    asleep.subnet_zones = spec_subnet_zones(arena, spec);
    asleep.pools.count = 0;
    hold_list awake =
        json_bool_at(shoot, "spec.hibernation.enabled", false) ? demand_for(arena, &asleep) : all;
    FOR_EACH(hold, &all) {
        if (text_equal(hold->key.kind, LEDGER_QUOTA))
            json_array_append(uses, json_build(arena, "{ss ss ss sI sI}", "owner", hold->key.owner,
                                               "scope", hold->key.scope, "bucket", hold->key.bucket,
                                               "amount", (json_int_t)hold->amount, "awake",
                                               (json_int_t)holds_amount(&awake, &hold->key)));
    }
    return uses;
}

static const char *digest_of(const struct broker *broker, struct arena *arena, const char *document)
{
    return arena_printf(arena, "%s %d", sha256_hex(arena, document, strlen(document)),
                        broker->settings.count_other_brokers);
}

static enum status put_shoot(struct broker *broker, struct db *db, const char *project,
                             const char *document, struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *shoot = NULL;
    TRY(json_parse(arena, document, strlen(document), &shoot, err));
    const struct catalog *catalog = broker_catalog(broker, arena);
    const struct runtime_spec *spec = adopted_outline(
        arena, &(struct adopted_input){.catalog = catalog, .shoot = shoot, .project = project});
    struct census_row row = {.name = json_string_at(shoot, "metadata.name"),
                             .uid = text_or(json_string_at(shoot, "metadata.uid"), ""),
                             .label = shoot_runtime_id(shoot),
                             .digest = digest_of(broker, arena, document),
                             .document = document};
    row.exempt = row.label && !broker->settings.count_other_brokers;
    if (!time_parse(json_string_at(shoot, "metadata.creationTimestamp"), &row.created_at))
        row.created_at = 0;
    row.read_by = census_catalog_stamp(catalog);
    row.summary = json_text(arena, summary_of(arena, shoot, spec));
    row.uses = json_text(arena, uses_of(arena, shoot, spec));
    return census_put(db, project, &row, err);
}

static enum status begin_with(struct db *db, const char *project, string_list *names,
                              struct error *err)
{
    strings_sort(names);
    TRY(db_begin(db, err));
    FOR_EACH(name, names)
        TRY(shoot_uses_lock(db, (struct shoot_ref){.project = project, .name = *name}, err));
    return ST_OK;
}

enum status census_take(struct broker *broker, const char *project, json_t *news, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list names = json_keys(arena, news);
    string_list changed = {0};
    json_t *digests = NULL;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(census_digests(db, arena, project, &names, &digests, err));
    FOR_EACH(name, &names) {
        const char *document = json_string_value(json_object_get(news, *name));
        if (!text_equal(json_string_value(json_object_get(digests, *name)),
                        document ? digest_of(broker, arena, document) : NULL))
            strings_add(arena, &changed, *name);
    }
    if (changed.count == 0)
        return ST_OK;
    TRY(begin_with(db, project, &changed, err));
    FOR_EACH(name, &changed) {
        const char *document = json_string_value(json_object_get(news, *name));
        TRY(document ? put_shoot(broker, db, project, document, err)
                     : census_drop(db, project, *name, err));
    }
    TRY(shoot_uses_settle(db, project, &changed, err));
    return db_commit(db, err);
}

enum status census_catch_up(struct broker *broker, const char *project, bool *more,
                            struct error *err)
{
    auto_arena *arena = arena_new();
    string_list names = {0};
    json_t *documents = NULL;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(census_outdated(db, arena, project, census_catalog_stamp(broker_catalog(broker, arena)),
                        CENSUS_BATCH, &names, err));
    *more = names.count > 0;
    if (!*more)
        return ST_OK;
    TRY(begin_with(db, project, &names, err));
    TRY(census_documents(db, arena, project, &names, &documents, err));
    FOR_EACH(name, &names) {
        const char *text = json_string_value(json_object_get(documents, *name));
        if (text)
            TRY(put_shoot(broker, db, project, text, err));
    }
    TRY(shoot_uses_settle(db, project, &names, err));
    return db_commit(db, err);
}

enum status census_find(struct broker *broker, struct arena *arena, const char *project,
                        struct census_filter *filter, listed_shoot_list *shoots, struct error *err)
{
    const struct garden_project *chosen = NULL;
    if (project) {
        TRY(project_choose(broker, project, &chosen, err));
        strings_add(arena, &filter->projects, project);
    } else {
        filter->projects = projects_names(broker, arena);
    }
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return census_list(db, arena, filter, shoots, err);
}

millis census_patience(const struct broker *broker)
{
    return MISSED_POLLS * broker->settings.poll;
}

enum status census_read_projects(struct broker *broker, struct db *db, struct arena *arena,
                                 project_view_list *views, struct error *err)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    FOR_EACH(project, &broker->projects) {
        struct project_view view = {.project = project,
                                    .limit = project_limit(catalog, project->name)};
        TRY(census_tally(db, project->name, &view.tally, err));
        view.is_current = clock_now() - view.tally.seen_at < census_patience(broker);
        *LIST_PUSH(arena, views) = view;
    }
    return ST_OK;
}

enum status census_projects(struct broker *broker, struct arena *arena, project_view_list *views,
                            struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return census_read_projects(broker, db, arena, views, err);
}
