#include "broker/runtime/provision.h"

#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/rules/project.h"
#include "broker/quota/accounts_store.h"
#include "broker/quota/project_store.h"
#include "broker/runtime/admission.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/refusals.h"
#include "common/text/encoding.h"

/* After losing a race for the id, the Shoot's name, an account or its room, an order is judged
 * anew. Each project's room, and each account's room and claim, may cost it a further try. */
#define TRIES 5
#define TRIES_PER_ACCOUNT 2

struct attempt {
    const struct lifecycle_request *request;
    struct runtime runtime;
    struct admission admission;
    bool is_first;
    bool refused;
    bool lost_race;
};

/* What must be the same for two requests to be the same order. */
static json_t *what_was_asked(struct arena *arena, const struct lifecycle_request *request)
{
    json_t *parameters = request->parameters ? request->parameters : json_build(arena, "{}");
    return json_build(arena, "{ss ss ss ss sO sO}", "planId", request->plan_id, "platformRegion",
                      request->platform_region, "globalAccount", request->tenant.global_account,
                      "subaccount", request->tenant.subaccount, "context", request->context,
                      "parameters", parameters);
}

static enum status answer_repeat(struct attempt *attempt, struct operation *first,
                                 struct error *err)
{
    struct runtime *runtime = &attempt->runtime;
    const struct admission *admission = &attempt->admission;
    const char *id = attempt->request->instance_id;
    if (runtime_is_leaving(runtime))
        return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                              "The instance %s is being deleted. Its id is free once that has "
                              "succeeded.",
                              id);

    struct runtime_spec *spec = NULL;
    TRY(spec_parse(runtime->arena, runtime->instance.spec, &spec, err));
    if (!text_equal(attempt->request->maintenance_version, spec->stack.version))
        TRY(admission_check_maintenance(admission->subject.input.catalog, attempt->request, err));

    json_t *asked_first = NULL;
    TRY(operations_find_provision(runtime->db, runtime->arena, runtime->instance.runtime_id, first,
                                  err));
    TRY(admission_read_stored(runtime->arena, first->request, &asked_first, err));
    if (json_equal(asked_first, what_was_asked(runtime->arena, attempt->request)))
        return first->state == OP_SUCCEEDED ? ST_OK : admission_check_async(attempt->request, err);

    struct order order = {0};
    TRY(order_resolve(runtime->arena, &admission->subject.input, &order, err));
    return error_set(err, ST_CONFLICT,
                     "The instance %s exists, with another plan, context or parameters. Change it "
                     "with PATCH, or use a new id.",
                     id);
}

void provision_describe(struct arena *arena, const struct lifecycle_request *request,
                        const struct runtime_spec *spec, const json_t *parameters,
                        struct instance *instance, struct operation *operation)
{
    const char *runtime_id = uuid_new(arena);
    *instance = (struct instance){
        .runtime_id = runtime_id,
        .instance_id = request->instance_id,
        /* Gardener allows 21 characters for project and Shoot together, and 10 for the project. */
        .shoot_name = arena_printf(arena, "g%.8s%.2s", runtime_id, runtime_id + 9),
        .plan_id = request->plan_id,
        .global_account = request->tenant.global_account,
        .subaccount = request->tenant.subaccount,
        .platform_region = request->platform_region,
        .provider = spec->provider,
        .region = spec->region,
        .cloud_account = spec->account,
        .state = STATE_PROVISIONING,
        .context = json_text(arena, request->context),
        .parameters = text_or(json_text(arena, parameters), "{}"),
        .spec = json_text(arena, spec_to_json(arena, spec)),
    };
    *operation = (struct operation){
        .kind = KIND_PROVISION,
        .actor = request->actor,
        .request = json_text(arena, what_was_asked(arena, request)),
        .parameters = instance->parameters,
        .spec = instance->spec,
    };
}

/* The order is inserted by now, so it counts itself. */
static enum status take_room(struct db *db, const struct catalog *catalog, const char *project,
                             struct error *err)
{
    if (project_limit(catalog, project) == PROJECT_NO_LIMIT)
        return ST_OK;
    int64_t shoots = 0;
    TRY(project_lock(db, err));
    TRY(project_count_shoots(db, project, NULL, &shoots, err));
    project_check_room(catalog, project, shoots - 1, err);
    return error_from_problems(err);
}

/* The limits are checked again under their locks: ST_INVALID if the room has gone meanwhile,
 * ST_CONFLICT if the id, the Shoot's name or the account has. */
static enum status store_provision(struct attempt *attempt, struct operation *operation,
                                   struct error *err)
{
    struct runtime *runtime = &attempt->runtime;
    const struct verdict *verdict = &attempt->admission.verdict;
    struct db *db = runtime->db;
    TRY(instances_insert(db, &runtime->instance, err));
    TRY(runtime_enqueue(runtime, operation, err));
    /* Last, because other orders wait for these rows until the commit. */
    if (verdict->account->dedicated)
        TRY(accounts_claim(db, verdict->account->name, runtime->instance.global_account, err));
    TRY(runtime_reserve_first(runtime, verdict->order.spec, err));
    TRY(take_room(db, attempt->admission.subject.input.catalog, verdict->project, err));
    return db_commit(db, err);
}

static enum status check_replicas(const struct broker *broker, struct db *db, const char *project,
                                  struct error *err)
{
    if (text_equal(project, broker->projects.items[0].name))
        return ST_OK;
    enum status status = adoptions_check_replicas(db, err);
    /* To a platform, a 409 says that the id is taken. */
    return status == ST_CONFLICT ? (err->status = ST_UNPROCESSABLE) : status;
}

static enum status place_order(const struct broker *broker, struct attempt *attempt,
                               struct operation *operation, struct error *err)
{
    const struct admission *admission = &attempt->admission;
    TRY(admission_check_maintenance(admission->subject.input.catalog, attempt->request, err));
    TRY(admission_check_async(attempt->request, err));
    const struct verdict *verdict = &admission->verdict;
    struct runtime *runtime = &attempt->runtime;
    attempt->refused = verdict->problems.count > 0;
    if (!verdict->sound)
        return ST_INVALID;
    provision_describe(runtime->arena, attempt->request, verdict->order.spec,
                       verdict->order.parameters, &runtime->instance, operation);
    runtime->instance.project = verdict->project;
    TRY(catalogs_begin_holding(runtime->db, err));
    if (attempt->refused) {
        refusals_note(runtime, &admission->subject.held, verdict);
        return ST_INVALID;
    }
    TRY(check_replicas(broker, runtime->db, verdict->project, err));
    enum status status = store_provision(attempt, operation, err);
    /* If only the commit's answer was lost, the next try finds the order stored. */
    attempt->lost_race = status == ST_CONFLICT || status == ST_INVALID ||
                         (status == ST_UNAVAILABLE && attempt->is_first);
    return status;
}

static enum status repeat_or_place(const struct broker *broker, struct attempt *attempt,
                                   struct lifecycle_result *result, struct error *err)
{
    struct runtime *runtime = &attempt->runtime;
    enum status found = instances_find_live(runtime->db, runtime->arena,
                                            attempt->request->instance_id, &runtime->instance, err);
    if (found == ST_OK) {
        result->spec = NULL;
        return answer_repeat(attempt, &result->operation, err);
    }
    TRY(error_ignore(found, ST_NOT_FOUND, err));
    return place_order(broker, attempt, &result->operation, err);
}

static enum status try_once(struct broker *broker, struct attempt *attempt,
                            struct lifecycle_result *result, struct error *err)
{
    struct runtime *runtime = &attempt->runtime;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    runtime->db = db;
    /* Before the look-up, or a twin of this order could take its room unseen. */
    TRY(admission_judge_provision(broker, db, runtime->arena, attempt->request, &attempt->admission,
                                  err));
    result->spec = attempt->admission.verdict.order.spec;
    TRY(repeat_or_place(broker, attempt, result, err));
    result->instance = runtime->instance;
    return ST_OK;
}

enum status lifecycle_provision(struct broker *broker, struct arena *arena,
                                const struct lifecycle_request *request,
                                struct lifecycle_result *result, struct error *err)
{
    for (size_t tries = 1;; tries++) {
        struct attempt attempt = {
            .request = request, .runtime = {.arena = arena}, .is_first = tries == 1};
        enum status status = try_once(broker, &attempt, result, err);
        if (attempt.refused)
            return admission_refuse(arena, &attempt.admission, err);
        if (!attempt.lost_race ||
            tries >= TRIES + broker->projects.count +
                         TRIES_PER_ACCOUNT * attempt.admission.subject.input.plan->accounts.count)
            return status;
        error_clear(err);
    }
}
