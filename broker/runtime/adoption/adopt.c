#include "broker/runtime/adoption/adoption.h"

#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/core/catalog_guard.h"
#include "broker/core/events_store.h"
#include "broker/gardener/marks.h"
#include "broker/gardener/shoot.h"
#include "broker/instance/account_moves_store.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/metering/metering.h"
#include "broker/quota/accounts_store.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/adoption/candidate.h"
#include "broker/runtime/adoption/reading.h"
#include "broker/runtime/restore/restore.h"
#include "broker/runtime/shoot_news.h"
#include "common/log.h"

/* After losing a race with a twin, the catalog or a writer of the Shoot, it is judged anew. */
#define TRIES 5

static bool is_new(const struct candidate *candidate)
{
    return !candidate->known.runtime_id;
}

static bool becomes_managed(const struct candidate *candidate)
{
    return !instance_is_observed(&candidate->instance) &&
           !text_equal(candidate->known.mode, MODE_MANAGED);
}

static bool is_told_more(const struct candidate *candidate)
{
    const struct instance *known = &candidate->known;
    const struct instance *next = &candidate->instance;
    return instance_is_observed(known) &&
           !(text_equal(known->plan_id, next->plan_id) &&
             text_equal(known->context, next->context) &&
             text_equal(known->platform_region, next->platform_region) &&
             text_equal(candidate->known_given, json_text(candidate->arena, candidate->given)));
}

/* A copy of the Shoot with the marks of its runtime, and with no others. */
static enum status mark(const struct candidate *candidate, json_t **marked, struct error *err)
{
    struct arena *arena = candidate->arena;
    const struct instance *instance = &candidate->instance;
    const struct shoot_identity identity = {candidate->project->namespace, instance->shoot_name,
                                            instance->runtime_id,          instance->instance_id,
                                            instance->global_account,      instance->subaccount};
    bool changed = false;
    *marked = arena_json(arena, json_deep_copy(candidate->shoot));
    marks_remove(arena, *marked);
    shoot_claim(arena, *marked, &identity, candidate->reading.spec);
    return restore_note_order(candidate->broker, *marked, instance, &candidate->provision,
                              candidate->reading.spec, &changed, err);
}

static enum status try_marks(struct candidate *candidate, const json_t *marked, struct error *err)
{
    enum status status = garden_write_marks(candidate->broker, candidate->arena,
                                            &candidate->instance, marked, true, err);
    if (status != ST_UNPROCESSABLE)
        return status;
    problem_add(&candidate->found, "GardenerRefuses", "shoot", "%s", err->description);
    return error_ignore(status, status, err);
}

static string_list describe_changes(const struct candidate *candidate, const json_t *marked)
{
    struct arena *arena = candidate->arena;
    const struct instance *instance = &candidate->instance;
    const struct runtime_spec *spec = candidate->reading.spec;
    string_list changes = {0};
    if (is_new(candidate)) {
        strings_add(arena, &changes,
                    arena_printf(arena,
                                 "Bill it from now on under the plan %s, to subaccount %s of "
                                 "global account %s.",
                                 candidate->reading.plan->name, instance->subaccount,
                                 instance->global_account));
        strings_add(arena, &changes,
                    arena_printf(arena,
                                 "Count its pools against the quota of %s and the allowance, "
                                 "whatever the limits: %s.",
                                 spec->account, reading_describe_pools(arena, spec)));
    } else if (is_told_more(candidate)) {
        strings_add(arena, &changes, "Store the plan, parameters and context that were given.");
    }
    if (marked) {
        string_list marks = marks_list(arena, marked);
        strings_add(arena, &changes,
                    arena_printf(arena, "Mark the Shoot as the broker's, with %s. Its spec stays.",
                                 strings_enumerate(arena, &marks, "and")));
    }
    return changes;
}

/* What storing and changing a runtime have in common. A dry run only finds the problems. */
static enum status finish(struct candidate *candidate, struct runtime *runtime, const char *message,
                          struct error *err)
{
    struct db *db = runtime->db;
    const struct instance *instance = &runtime->instance;
    const struct cloud_account *account = candidate->reading.account;
    struct event event = {instance->runtime_id, NULL, EVENT_INFO, candidate->request->actor,
                          message};
    TRY(adoptions_store_given(db, instance->runtime_id,
                              json_text(candidate->arena, candidate->given), err));
    TRY(events_add(db, &event, err));
    TRY(catalog_guard_hold(db, candidate->reading.spec->catalog_revision, err));
    enum status status = account->dedicated && is_new(candidate)
                             ? accounts_claim(db, account->name, instance->global_account, err)
                             : ST_OK;
    if (status == ST_CONFLICT)
        problem_add(&candidate->found, "AccountClaimed", "globalAccount",
                    "The Shoot is on the cloud account %s, which is dedicated to another global "
                    "account than %s. Give that one, or make the cloud account a shared one. If "
                    "the claim is left from runtimes that have ended, run: gpu-broker accounts "
                    "release %s",
                    account->name, instance->global_account, account->name);
    if (status != ST_OK || candidate->request->dry_run)
        return error_ignore(status, ST_CONFLICT, err);
    TRY(runtime_settle_with_shoot(runtime, err));
    return db_commit(db, err);
}

static enum status store_as_observed(struct candidate *candidate, struct error *err)
{
    struct arena *arena = candidate->arena;
    auto_db *db = NULL;
    TRY(db_acquire(candidate->broker->db, &db, err));
    struct runtime runtime = {.arena = arena, .db = db, .instance = candidate->instance};
    const struct instance *instance = &runtime.instance;
    runtime.instance.mode = MODE_OBSERVED;
    TRY(catalogs_begin_holding(db, err));
    TRY(adoptions_insert(db, instance, &candidate->provision, err));
    TRY(metering_follow_shoot(db, instance->runtime_id, candidate->shoot, clock_now(), err));
    return finish(candidate, &runtime,
                  arena_printf(arena,
                               "Adopted the Shoot %s of the project %s, for subaccount %s of "
                               "global account %s. Its pools are %s.",
                               instance->shoot_name, instance->project, instance->subaccount,
                               instance->global_account,
                               reading_describe_pools(arena, candidate->reading.spec)),
                  err);
}

/* Gives the observed runtime the candidate's mode and reading. */
static enum status store_change(struct candidate *candidate, struct error *err)
{
    const struct instance *next = &candidate->instance;
    auto_db *db = NULL;
    TRY(db_acquire(candidate->broker->db, &db, err));
    struct runtime runtime = {.arena = candidate->arena, .db = db};
    struct instance *instance = &runtime.instance;
    TRY(runtime_lock(&runtime, next->runtime_id, err));
    if (instance->deleted_at)
        return error_set(err, ST_GONE, "The instance %s was released meanwhile.",
                         instance->instance_id);
    if (!instance_is_observed(instance))
        return error_set(err, ST_CONFLICT, "Another request has changed the mode meanwhile.");
    instance->mode = next->mode;
    instance->context = next->context;
    instance->platform_region = next->platform_region;
    if (becomes_managed(candidate))
        instance->shoot_spec = NULL;
    reading_apply(candidate->arena, &candidate->reading, instance);
    TRY(instances_update(db, instance, err));
    TRY(adoptions_update(db, instance, err));
    TRY(account_move_rewrite_operation(db, &candidate->provision, err));
    return finish(candidate, &runtime,
                  becomes_managed(candidate)
                      ? "Marked the Shoot as the broker's. The runtime is managed from now on."
                      : "Stored another plan, parameters or context for the observed runtime.",
                  err);
}

/* For a release that came between the reading of the runtime and the marking of its Shoot. */
static enum status take_marks_back(const struct candidate *candidate, struct error *err)
{
    json_t *shoot = NULL;
    const struct instance *instance = &candidate->instance;
    TRY(garden_read_shoot(candidate->broker, candidate->arena, instance, &shoot, err));
    if (!shoot || !marks_are_on(shoot, instance->runtime_id))
        return ST_OK;
    marks_remove(candidate->arena, shoot);
    return garden_write_marks(candidate->broker, candidate->arena, instance, shoot, false, err);
}

static enum status manage(struct candidate *candidate, const json_t *marked, struct error *err)
{
    TRY(garden_write_marks(candidate->broker, candidate->arena, &candidate->instance, marked, false,
                           err));
    enum status status = store_change(candidate, err);
    if (status == ST_GONE)
        TRY(take_marks_back(candidate, err));
    return status;
}

/* The watch passed over whatever happened to the Shoot before its runtime was stored. */
static void look_again(const struct candidate *candidate)
{
    struct error err = {.arena = candidate->arena};
    const struct shoot_news news = {
        .runtime_id = candidate->instance.runtime_id, .gone = true, .seen_at = clock_now()};
    if (shoot_news_take(candidate->broker, &news, &err) != ST_OK && err.status != ST_CONFLICT)
        log_warn("the Shoot %s is looked at again when it changes: %s",
                 candidate->instance.shoot_name, err.description);
}

static bool has_problems(const struct candidate *candidate)
{
    return candidate->found.problems.count > 0;
}

static enum status carry_out(struct candidate *candidate, struct adoption *adoption,
                             struct error *err)
{
    bool is_real = !candidate->request->dry_run;
    json_t *marked = NULL;
    if (becomes_managed(candidate)) {
        TRY(mark(candidate, &marked, err));
        TRY(try_marks(candidate, marked, err));
    }
    if (!adoption->is_new) /* or else an earlier try has made some of them */
        adoption->changes = describe_changes(candidate, marked);
    if (is_new(candidate) && !has_problems(candidate)) {
        TRY(store_as_observed(candidate, err));
        adoption->is_new = is_real && !has_problems(candidate);
    }
    if (!is_real || has_problems(candidate))
        return ST_OK;
    if (marked)
        TRY(manage(candidate, marked, err));
    else if (is_told_more(candidate))
        TRY(store_change(candidate, err));
    if (adoption->changes.count > 0 || instance_is_observed(&candidate->instance))
        look_again(candidate);
    return ST_OK;
}

static enum status try_once(struct candidate *candidate, struct adoption *adoption,
                            struct error *err)
{
    TRY(candidate_judge(candidate, err));
    if (!has_problems(candidate))
        TRY(carry_out(candidate, adoption, err));
    const struct instance *instance = &candidate->instance;
    adoption->shoot = candidate->request->shoot;
    adoption->shoot.project = candidate->project->name;
    adoption->instance_id = instance->instance_id;
    adoption->mode = instance->mode;
    adoption->tenant = (struct tenant){instance->global_account, instance->subaccount};
    adoption->notes = candidate->notes;
    adoption->problems = candidate->found.problems;
    if (has_problems(candidate))
        adoption->changes = (string_list){0};
    return ST_OK;
}

enum status adoption_adopt(struct broker *broker, struct arena *arena,
                           const struct adoption_request *request, struct adoption *adoption,
                           struct error *err)
{
    *adoption = (struct adoption){0};
    for (int tries = 1;; tries++) {
        struct candidate candidate = {.broker = broker, .arena = arena, .request = request};
        enum status status = try_once(&candidate, adoption, err);
        if (status == ST_OK)
            return ST_OK;
        bool is_behind = text_equal(err->code, CATALOG_CHANGED);
        if (tries == TRIES || (status != ST_CONFLICT && !is_behind) ||
            text_equal(err->code, "OlderReplica"))
            return adoption->is_new ? error_wrap(err, "The Shoot is only observed so far") : status;
        error_clear(err);
        if (is_behind)
            TRY(broker_refresh_catalog(broker, err));
    }
}
