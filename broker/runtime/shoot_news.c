#include "broker/runtime/shoot_news.h"

#include "broker/core/events_store.h"
#include "broker/gardener/shoot.h"
#include "broker/gpu/driver_watch.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/metering/metering.h"
#include "broker/runtime/adoption/observed.h"
#include "broker/runtime/drift.h"
#include "broker/runtime/egress.h"
#include "broker/runtime/foreign_pools.h"
#include "broker/runtime/late_shoot.h"
#include "broker/runtime/lifecycle.h"
#include "broker/runtime/restore/restore.h"
#include "common/log.h"

static enum status tell_meter_and_operation(struct broker *broker, const struct shoot_news *news,
                                            struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(metering_follow_shoot(db, news->runtime_id, news->shoot, news->seen_at, err));
    TRY(db_commit(db, err));
    return operations_wake(db, news->runtime_id, err);
}

/* ST_NOT_FOUND for a Shoot of another broker, or a copy that someone made of ours. */
static enum status find_runtime(struct broker *broker, struct runtime *runtime,
                                const struct shoot_news *news, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    runtime->db = db;
    TRY(runtime_read(runtime, news->runtime_id, err));
    if (news->shoot &&
        !(text_equal(runtime->instance.project, news->project) &&
          text_equal(runtime->instance.shoot_name, json_string_at(news->shoot, "metadata.name"))))
        return ST_NOT_FOUND;
    return ST_OK;
}

/* Ended intervals never reopen, so old news or a gap in a list must not end any. */
static enum status confirm(struct broker *broker, const struct runtime *runtime,
                           struct shoot_news *news, struct error *err)
{
    bool sleeps = json_bool_at(news->shoot, "status.hibernated", false);
    const char *uid = runtime->instance.shoot_uid;
    if (!news->gone && sleeps == runtime->instance.hibernated &&
        (!uid || text_equal(uid, json_string_at(news->shoot, "metadata.uid"))))
        return ST_OK;
    json_t *shoot = NULL;
    TRY(garden_read_shoot(broker, runtime->arena, &runtime->instance, &shoot, err));
    news->shoot = shoot;
    news->gone = !shoot;
    return ST_OK;
}

/* Deletes the Shoot of a deleted instance and, at the news that it is gone, its ConfigMaps. */
static enum status sweep(struct broker *broker, const struct runtime *runtime, struct error *err)
{
    json_t *shoot = NULL;
    TRY(garden_find_shoot(broker, runtime->arena, &runtime->instance, &shoot, err));
    if (!shoot) {
        enum status status =
            garden_delete_config_maps(broker, runtime->arena, &runtime->instance, err);
        return error_ignore(status, ST_FORBIDDEN, err);
    }
    if (json_at(shoot, "metadata.deletionTimestamp"))
        return ST_OK;
    log_warn("deleting the Shoot %s, which outlived its instance", runtime->instance.shoot_name);
    return garden_delete_shoot(broker, runtime->arena, &runtime->instance, shoot,
                               shoot_sequence(shoot) + 1, err);
}

/* The deletion failed or timed out, but Gardener has finished it after all: free the quota. */
static enum status finish_deletion(struct broker *broker, const struct runtime *runtime,
                                   struct error *err)
{
    const struct lifecycle_request request = {.instance_id = runtime->instance.instance_id,
                                              .actor = ACTOR_BROKER,
                                              .accepts_incomplete = true};
    struct lifecycle_result result = {0};
    enum status status = lifecycle_deprovision(broker, runtime->arena, &request, &result, err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

static bool needs_labels(const struct instance *instance, const json_t *shoot)
{
    return text_equal(shoot_runtime_id(shoot), instance->runtime_id) &&
           !json_at(shoot, "metadata.deletionTimestamp") &&
           (instance->shoot_uid
                ? restore_lacks_move(shoot, instance)
                : !shoot_names_accounts(shoot, instance->global_account, instance->subaccount));
}

/* A move to another account starts no operation. Labels alone make Gardener do nothing. */
static enum status follow_move(struct broker *broker, const struct runtime *runtime,
                               const json_t *seen, struct error *err)
{
    const struct instance *instance = &runtime->instance;
    if (!seen || !needs_labels(instance, seen))
        return ST_OK;
    json_t *shoot = NULL;
    TRY(garden_find_shoot(broker, runtime->arena, instance, &shoot, err));
    if (!shoot || !needs_labels(instance, shoot))
        return ST_OK;
    if (!instance->shoot_uid)
        shoot_name_accounts(shoot, instance->global_account, instance->subaccount);
    TRY(restore_note_move(broker, shoot, instance, err));
    enum status status = garden_replace_shoot(broker, runtime->arena, instance, shoot, NULL, err);
    if (status != ST_INVALID && status != ST_FORBIDDEN)
        return status;
    log_warn("Gardener refuses the labels of %s: %s", instance->shoot_name, err->description);
    error_clear(err);
    return ST_OK;
}

/* First of all, or what the database has missed would pass for someone else's change. */
static enum status catch_up(struct broker *broker, struct runtime *runtime,
                            const struct shoot_news *news, struct error *err)
{
    bool was_behind = false;
    if (news->gone || instance_is_observed(&runtime->instance))
        return ST_OK;
    enum status status =
        restore_catch_up(broker, &runtime->instance, news->shoot, &was_behind, err);
    TRY(error_ignore(status, ST_UNPROCESSABLE, err)); /* the next update fails with this */
    return was_behind ? find_runtime(broker, runtime, news, err) : ST_OK;
}

enum status shoot_news_take(struct broker *broker, const struct shoot_news *news, struct error *err)
{
    auto_arena *arena = arena_new();
    struct runtime runtime = {.arena = arena};
    enum status status = find_runtime(broker, &runtime, news, err);
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err);

    if (runtime.instance.deleted_at)
        return instance_is_observed(&runtime.instance) ? ST_OK : sweep(broker, &runtime, err);
    TRY(catch_up(broker, &runtime, news, err));
    struct shoot_news sure = *news;
    TRY(confirm(broker, &runtime, &sure, err));
    TRY(observed_take_if_unmarked(broker, &runtime, sure.shoot, err));
    TRY(tell_meter_and_operation(broker, &sure, err));
    if (instance_is_observed(&runtime.instance))
        return observed_follow(broker, &runtime, sure.shoot, err);
    if (sure.gone && text_equal(runtime.instance.state, STATE_DEPROVISION_INCOMPLETE))
        return finish_deletion(broker, &runtime, err);
    if (runtime_is_leaving(&runtime))
        return ST_OK;
    TRY(driver_watch_observe(broker, &runtime, sure.shoot, err));
    TRY(drift_check(broker, &runtime, sure.shoot, err));
    TRY(foreign_pools_check(broker, &runtime, sure.shoot, err));
    TRY(late_shoot_check(broker, &runtime, sure.shoot, err));
    TRY(egress_reconcile(broker, &runtime, sure.shoot, news->watched_since, err));
    return follow_move(broker, &runtime, sure.shoot, err);
}
