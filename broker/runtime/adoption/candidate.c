#include "broker/runtime/adoption/candidate.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/core/projects.h"
#include "broker/gardener/marks.h"
#include "broker/gardener/shoot.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/kube/client.h"
#include "broker/order/cluster/rights.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/adoption/reading.h"
#include "broker/runtime/provision.h"
#include "common/text/encoding.h"

#define REVIEWS "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
#define KIM_RUNTIME_ID "infrastructuremanager.kyma-project.io/runtime-id"
#define IF_COPIED "If it is a copy, take the label and annotations under gpu-broker.io/ off it."

static void note(struct candidate *candidate, const char *sentence)
{
    strings_add(candidate->arena, &candidate->notes, sentence);
}

static void take_problems(struct candidate *candidate, const problem_list *problems)
{
    FOR_EACH(problem, problems)
        *LIST_PUSH(candidate->arena, &candidate->found.problems) = *problem;
}

/* Leaves `found` zero if there is none. */
static enum status find_runtime(struct db *db, struct arena *arena, const char *id,
                                struct instance *found, struct error *err)
{
    if (!uuid_is_valid(id))
        return ST_OK;
    return error_ignore(instances_find_runtime(db, arena, id, found, err), ST_NOT_FOUND, err);
}

static bool is_released(const struct instance *instance)
{
    return instance->deleted_at && instance_is_observed(instance);
}

static enum status check_owner(struct candidate *candidate, struct db *db, struct error *err)
{
    const struct instance *known = &candidate->known;
    const char *label = shoot_runtime_id(candidate->shoot);
    struct instance owner = {0};
    if (known->runtime_id &&
        !text_equal(known->shoot_uid, json_string_at(candidate->shoot, "metadata.uid"))) {
        problem_add(&candidate->found, "ShootOwned", "shoot",
                    known->shoot_uid ? "The instance %s still has an earlier Shoot of this name."
                                     : "The broker made this Shoot, for the instance %s.",
                    known->instance_id);
        return ST_OK;
    }
    /* The broker that wrote them still takes it for its own. */
    if (!label && !known->runtime_id && marks_are_on(candidate->shoot, NULL))
        problem_add(&candidate->found, "ShootOwned", "shoot",
                    "The Shoot has a broker's annotations. If another installation has it, release "
                    "it there. " IF_COPIED);
    if (!label || text_equal(label, known->runtime_id))
        return ST_OK;
    TRY(find_runtime(db, candidate->arena, label, &owner, err));
    if (!owner.runtime_id)
        problem_add(&candidate->found, "ShootOwned", "shoot",
                    "The Shoot is labelled with the runtime %s, which this database lacks. If "
                    "another installation has it, release it there. If this database was "
                    "restored, run gpu-broker recover.",
                    label);
    else if (!is_released(&owner))
        problem_add(&candidate->found, "ShootOwned", "shoot",
                    "The Shoot is labelled with the runtime of the instance %s. " IF_COPIED,
                    owner.instance_id);
    return ST_OK;
}

/* Names are unique only in a project, and only while their Shoots last. */
static void check_kymas_id(struct candidate *candidate)
{
    const char *asked = candidate->request->runtime_id;
    const char *noted = json_string_value(
        json_object_get(json_at(candidate->shoot, "metadata.annotations"), KIM_RUNTIME_ID));
    if (asked && noted && !text_equal(asked, noted))
        problem_add(&candidate->found, "OtherRuntime", "runtimeId",
                    "Kyma made this Shoot for the runtime %s, not for %s. Check the project.",
                    noted, asked);
}

static const char *choose_account(struct candidate *candidate, const char *field, const char *label,
                                  const char *asked, const char *known)
{
    const json_t *labels = json_at(candidate->shoot, "metadata.labels");
    const char *account =
        text_or(known, text_or(asked, json_string_value(json_object_get(labels, label))));
    if (text_is_empty(account))
        problem_add(&candidate->found, "MissingField", field,
                    "The Shoot has no label %s to say whom to bill. Give %s.", label, field);
    else if (text_equal(account, LEDGER_DEFAULT_OWNER) || text_equal(account, LEDGER_ALL) ||
             text_equal(account, NO_ACCOUNT))
        problem_add(&candidate->found, "InvalidValue", field,
                    "%s cannot be \"%s\", which is reserved. Give another.", field, account);
    return account;
}

static void check_same(struct candidate *candidate, const char *field, const char *asked,
                       const char *known)
{
    if (asked && known && !text_equal(asked, known))
        problem_add(&candidate->found, "AlreadyAdopted", field,
                    "The Shoot is adopted already, with the %s %s. To change that, release the "
                    "instance %s first.",
                    field, known, candidate->known.instance_id);
}

static enum status choose_ids(struct candidate *candidate, struct db *db, struct error *err)
{
    struct arena *arena = candidate->arena;
    const struct adoption_request *request = candidate->request;
    const struct instance *known = &candidate->known;
    struct instance *instance = &candidate->instance;
    struct instance other = {0};
    TRY(find_runtime(db, arena, request->runtime_id, &other, err));
    const char *runtime_id = is_released(&other) ? NULL : request->runtime_id;
    check_same(candidate, "runtimeId", runtime_id, known->runtime_id);
    check_same(candidate, "instanceId", request->instance_id, known->instance_id);
    if (known->runtime_id)
        return ST_OK;

    if (is_released(&other))
        note(candidate, "The runtime id stays with the usage from before its release, so the "
                        "runtime gets a new one.");
    else if (other.runtime_id)
        problem_add(&candidate->found, "IdTaken", "runtimeId",
                    "The runtime id %s belongs to the instance %s.", runtime_id, other.instance_id);
    instance->runtime_id = text_or(runtime_id, uuid_new(arena));
    instance->instance_id = text_or(request->instance_id, instance->shoot_uid);
    enum status status = instances_find_live(db, arena, instance->instance_id, &other, err);
    if (status == ST_OK)
        problem_add(&candidate->found, "IdTaken", "instanceId",
                    "The instance id %s belongs to the Shoot %s. Give another.",
                    instance->instance_id, other.shoot_name);
    return error_ignore(status, ST_NOT_FOUND, err);
}

static void choose_tenant_and_mode(struct candidate *candidate)
{
    const struct adoption_request *request = candidate->request;
    const struct tenant *asked = &request->tenant;
    const struct instance *known = &candidate->known;
    struct instance *instance = &candidate->instance;
    check_same(candidate, "globalAccount", asked->global_account, known->global_account);
    check_same(candidate, "subaccount", asked->subaccount, known->subaccount);
    instance->global_account = choose_account(candidate, "globalAccount", "account",
                                              asked->global_account, known->global_account);
    instance->subaccount =
        choose_account(candidate, "subaccount", "subaccount", asked->subaccount, known->subaccount);
    if (!instance_is_observed(known))
        check_same(candidate, "mode", request->mode, known->mode);
    instance->mode = text_or(request->mode, text_or(known->mode, MODE_OBSERVED));
}

static enum status read_database(struct candidate *candidate, struct error *err)
{
    struct arena *arena = candidate->arena;
    struct shoot_ref shoot = {.project = candidate->project->name,
                              .name = candidate->request->shoot.name};
    struct instance *known = &candidate->known;
    auto_db *db = NULL;
    TRY(db_acquire(candidate->broker->db, &db, err));
    TRY(adoptions_check_replicas(db, err));
    /* One moment, or a twin of this request would seem to have taken its ids. */
    TRY(db_begin_snapshot(db, err));
    TRY(error_ignore(adoptions_find_by_shoot(db, arena, shoot, known, err), ST_NOT_FOUND, err));
    candidate->known_given = "{}";
    candidate->instance = *known;
    if (known->runtime_id) {
        TRY(adoptions_read_given(db, arena, known->runtime_id, &candidate->known_given, err));
        TRY(operations_find_provision(db, arena, known->runtime_id, &candidate->provision, err));
    } else {
        candidate->instance = (struct instance){
            .project = shoot.project,
            .shoot_name = shoot.name,
            .shoot_uid = text_or(json_string_at(candidate->shoot, "metadata.uid"), ""),
            .platform_region = candidate->request->usual_platform_region,
            .context = "{}"};
    }
    TRY(check_owner(candidate, db, err));
    return candidate->found.problems.count > 0 ? ST_OK : choose_ids(candidate, db, err);
}

/* Without it the cluster would be listed, and never metered. */
static enum status check_viewer_access(struct candidate *candidate, struct error *err)
{
    const struct garden_project *project = candidate->project;
    json_t *review = json_build(
        candidate->arena, "{s{s{ss ss ss ss ss ss}}}", "spec", "resourceAttributes", "namespace",
        project->namespace, "group", "core.gardener.cloud", "resource", "shoots", "subresource",
        "viewerkubeconfig", "name", candidate->instance.shoot_name, "verb", "create");
    if (kube_create(project->client, candidate->arena, REVIEWS, review, &review, err) != ST_OK)
        return error_set(err, ST_UNAVAILABLE, "Gardener: %s", err->description);
    if (!json_bool_at(review, "status.allowed", false))
        problem_add(&candidate->found, "RoleLacking", "project",
                    "In %s the broker may not create shoots/viewerkubeconfig, so it could not "
                    "meter the cluster. Apply this release's garden-rbac.yaml.",
                    project->namespace);
    return ST_OK;
}

/* What the request leaves out stays as an earlier one gave it. */
static void take_given(struct candidate *candidate)
{
    struct arena *arena = candidate->arena;
    const struct adoption_request *request = candidate->request;
    struct instance *instance = &candidate->instance;
    candidate->given = arena_json(arena, json_loads(candidate->known_given, 0, NULL));
    json_object_update(candidate->given,
                       json_build(arena, "{sO* sO*}", "parameters", request->parameters, "access",
                                  request->access));
    if (request->context)
        instance->context = json_text(arena, request->context);
    instance->platform_region = text_or(request->platform_region, instance->platform_region);
    if (!request->plan)
        return;
    const struct plan *plan = catalog_plan(broker_catalog(candidate->broker, arena), request->plan);
    if (plan)
        instance->plan_id = plan->id;
    else
        problem_add(&candidate->found, "UnknownPlan", "plan",
                    "The catalog has no plan \"%s\". Add it, or name another.", request->plan);
}

static void describe_new_runtime(struct candidate *candidate)
{
    struct arena *arena = candidate->arena;
    const struct adopted *reading = &candidate->reading;
    struct instance *instance = &candidate->instance;
    const struct lifecycle_request order = {
        .instance_id = instance->instance_id,
        .actor = candidate->request->actor,
        .platform_region = instance->platform_region,
        .plan_id = instance->plan_id,
        .tenant = {instance->global_account, instance->subaccount},
        .context = arena_json(arena, json_loads(instance->context, 0, NULL)),
        .parameters = candidate->request->parameters};
    provision_describe(arena, &order, reading->spec, reading->parameters, &(struct instance){0},
                       &candidate->provision);
    candidate->provision.id = uuid_new(arena);
    instance->provider = reading->spec->provider;
    instance->region = reading->spec->region;
    instance->state = STATE_SUCCEEDED;
    instance->created_at = candidate->request->created_at;
    instance->adopted_at = time_floor(clock_now(), SECOND);
}

static void read_shoot(struct candidate *candidate)
{
    struct instance *instance = &candidate->instance;
    struct adopted *reading = &candidate->reading;
    take_given(candidate);
    *reading = reading_of_shoot(candidate->broker, candidate->arena, instance, candidate->given,
                                candidate->shoot);
    take_problems(candidate, &reading->problems);
    FOR_EACH(sentence, &reading->notes)
        note(candidate, *sentence);
    if (instance_is_observed(instance)) {
        FOR_EACH(problem, &reading->unmanageable)
            note(candidate, problem->message);
    } else {
        take_problems(candidate, &reading->unmanageable);
        if (json_object_get(json_at(candidate->shoot, "metadata.annotations"), KIM_RUNTIME_ID))
            note(candidate, "Kyma's infrastructure manager made this Shoot. While that runs, it "
                            "undoes the broker's updates, and builds a deleted Shoot again.");
    }
    if (candidate->found.problems.count > 0)
        return;
    reading_apply(candidate->arena, reading, instance);
    candidate->provision.parameters = instance->parameters;
    candidate->provision.spec = instance->spec;
    if (!candidate->known.runtime_id)
        describe_new_runtime(candidate);
}

enum status candidate_judge(struct candidate *candidate, struct error *err)
{
    const struct adoption_request *request = candidate->request;
    candidate->found.arena = candidate->arena;
    TRY(project_choose(candidate->broker, request->shoot.project, &candidate->project, err));
    TRY(garden_get_shoot(candidate->project, candidate->arena, request->shoot.name,
                         &candidate->shoot, err));
    if (!candidate->shoot) {
        problem_add(&candidate->found, "ShootNotFound", "shoot", "The project %s has no Shoot %s.",
                    candidate->project->name, request->shoot.name);
        return ST_OK;
    }
    TRY(read_database(candidate, err));
    if (candidate->found.problems.count > 0 &&
        text_equal(candidate->found.problems.items[0].code, "ShootOwned"))
        return ST_OK;
    check_kymas_id(candidate);
    choose_tenant_and_mode(candidate);
    if (text_equal(candidate->known.mode, MODE_MANAGED)) {
        if (request->plan || request->parameters || request->access || request->context)
            note(candidate, "It is managed, so only an update changes its plan and parameters.");
        return ST_OK;
    }
    if (!candidate->known.runtime_id && instance_is_observed(&candidate->instance))
        TRY(check_viewer_access(candidate, err));
    read_shoot(candidate);
    return ST_OK;
}
