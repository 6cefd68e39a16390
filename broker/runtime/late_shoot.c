#include "broker/runtime/late_shoot.h"

#include "broker/core/events_store.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/garden.h"
#include "broker/runtime/late_shoots_store.h"
#include "broker/runtime/recovery.h"

/* Each is acted on once, so that what fails for another reason is not retried for ever. */
enum late_stage {
    STAGE_NONE,
    STAGE_ADDRESS, /* the driver can be installed before the nodes join */
    STAGE_BUILT
};

static enum late_stage stage_of(struct arena *arena, const json_t *shoot,
                                const struct operation *failed)
{
    struct shoot_verdict verdict =
        shoot_verdict(arena, shoot, json_int_at(shoot, "metadata.generation", 0));
    bool lacked_address =
        text_equal(failed->step, "write-shoot") || text_equal(failed->step, "await-address");
    /* Gardener gives whole seconds. That of the failure counts only if the Shoot was awaited. */
    bool awaited = lacked_address || text_equal(failed->step, STEP_AWAIT_SHOOT);
    millis changed_at = 0;
    if (verdict.deleting || verdict.state == VERDICT_FAILED ||
        !time_parse(json_string_at(shoot, "status.lastOperation.lastUpdateTime"), &changed_at) ||
        changed_at < (awaited ? time_floor(failed->finished_at, SECOND) : failed->finished_at))
        return STAGE_NONE;
    /* The Shoot was there, and the driver is what failed. */
    if (text_equal(failed->step, STEP_AWAIT_GPUS))
        return STAGE_NONE;
    if (verdict.state == VERDICT_DONE)
        return STAGE_BUILT;
    return lacked_address && verdict.has_api_server ? STAGE_ADDRESS : STAGE_NONE;
}

static enum status read_failure(struct broker *broker, const struct runtime *runtime,
                                struct operation *failed, int *handled, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(late_shoot_stage(db, runtime->instance.runtime_id, handled, err));
    return operations_find_provision(db, runtime->arena, runtime->instance.runtime_id, failed, err);
}

static enum status announce_stage(struct broker *broker, const struct event *event,
                                  enum late_stage stage, struct error *err)
{
    auto_db *db = NULL;
    bool is_first = false;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(late_shoot_reach(db, event->runtime_id, (int)stage, &is_first, err));
    if (is_first)
        TRY(events_add(db, event, err));
    return db_commit(db, err);
}

/* Sets `obstacle` if the operation stays failed. */
static enum status resume(struct broker *broker, struct arena *arena,
                          const struct operation *failed, const char **obstacle, struct error *err)
{
    if (text_equal(failed->diagnosis.cause, "Aborted")) {
        *obstacle = "It was aborted.";
        return ST_OK;
    }
    const struct recovery_request request = {.operation_id = failed->id, .actor = ACTOR_BROKER};
    enum status status = recovery_retry(broker, arena, &request, err);
    if (status != ST_INVALID && status != ST_UNPROCESSABLE)
        return status;
    *obstacle = err->description;
    error_clear(err);
    return ST_OK;
}

enum status late_shoot_check(struct broker *broker, const struct runtime *runtime,
                             const json_t *seen, struct error *err)
{
    struct arena *arena = runtime->arena;
    struct operation failed = {0};
    int handled = 0;
    if (!seen || !text_equal(runtime->instance.state, STATE_FAILED))
        return ST_OK;
    TRY(read_failure(broker, runtime, &failed, &handled, err));
    if (failed.state != OP_FAILED || (int)stage_of(arena, seen, &failed) <= handled)
        return ST_OK;
    json_t *shoot = NULL;
    TRY(garden_find_shoot(broker, arena, &runtime->instance, &shoot, err));
    enum late_stage stage = shoot ? stage_of(arena, shoot, &failed) : STAGE_NONE;
    if ((int)stage <= handled)
        return ST_OK;

    const char *obstacle = NULL;
    enum status status = resume(broker, arena, &failed, &obstacle, err);
    if (status != ST_OK) /* a conflict: someone else has retried or deleted it */
        return error_ignore(status, ST_CONFLICT, err);
    const char *outlook =
        obstacle ? arena_printf(arena,
                                "They may lack their GPU driver, since provisioning cannot go on "
                                "by itself. %s Retry the operation, or delete the instance.",
                                obstacle)
                 : "Provisioning goes on.";
    struct event event = {
        failed.runtime_id, failed.id, obstacle ? EVENT_ERROR : EVENT_INFO, ACTOR_BROKER,
        arena_printf(arena,
                     "The cluster came up after provisioning had failed, and its nodes are "
                     "billed. %s",
                     outlook)};
    return announce_stage(broker, &event, stage, err);
}
