/* Gardener and the database share no snapshot, so what looks wrong in one is read again in the
 * other before it becomes a finding. */
#include <inttypes.h>
#include <string.h>

#include "broker/core/projects.h"
#include "broker/gardener/shoot.h"
#include "broker/inspect/audit_checks.h"
#include "broker/instance/garden.h"
#include "broker/instance/runtime.h"
#include "broker/kube/client.h"
#include "broker/runtime/restore/restore.h"
#include "common/net/http_client.h"
#include "common/text/encoding.h"

/* Gardener's refusal of the broker is not a refusal of the caller. One project among several
 * becomes a finding, so that the others are checked. */
static enum status unavailable(const struct audit *audit, const struct instance *instance,
                               const char *project, struct error *err)
{
    if (audit->broker->projects.count == 1)
        return error_set(err, ST_UNAVAILABLE, "The audit cannot read Shoots. %s", err->description);
    audit_report(audit, instance, "ShootUnchecked", instance ? instance->shoot_name : project,
                 "The audit cannot read Shoots in the project %s. %s", project, err->description);
    error_clear(err);
    return ST_OK;
}

static enum status read_instance(const struct audit *audit, struct arena *arena,
                                 const char *runtime_id, struct instance *instance,
                                 struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(audit->broker->db, &db, err));
    return instances_find_runtime(db, arena, runtime_id, instance, err);
}

/* A provision may fail before Gardener has accepted a Shoot. */
static bool needs_shoot(const struct instance *instance)
{
    return !instance->deleted_at && (instance->provisioned_at || instance->cluster_ready_at) &&
           !runtime_is_leaving(&(struct runtime){.instance = *instance});
}

enum status audit_check_has_shoot(const struct audit *audit, const struct instance *instance,
                                  struct error *err)
{
    if (!needs_shoot(instance))
        return ST_OK;
    auto_arena *arena = arena_new();
    json_t *shoot = NULL;
    struct instance present = {0};
    if (garden_read_shoot(audit->broker, arena, instance, &shoot, err) != ST_OK)
        return unavailable(audit, instance, instance->project, err);
    if (shoot)
        return ST_OK;
    TRY(read_instance(audit, arena, instance->runtime_id, &present, err));
    if (needs_shoot(&present))
        audit_report(audit, instance, "ShootMissing", instance->shoot_name,
                     "The instance holds quota, but Gardener does not have its Shoot.");
    return ST_OK;
}

/* The Shoot watch gets a lease's time to delete one that was written late. */
static enum status check_outlived(const struct audit *audit, struct arena *arena,
                                  const struct instance *instance, struct error *err)
{
    json_t *shoot = NULL;
    millis created = 0;
    if (garden_find_shoot(audit->broker, arena, instance, &shoot, err) != ST_OK)
        return unavailable(audit, instance, instance->project, err);
    if (!shoot || json_at(shoot, "metadata.deletionTimestamp"))
        return ST_OK;
    bool is_new =
        time_parse(text_or(json_string_at(shoot, "metadata.creationTimestamp"), ""), &created) &&
        clock_now() - created < audit->broker->settings.lease;
    if (!is_new)
        audit_report(audit, instance, "ShootOrphaned", instance->shoot_name,
                     "The Shoot runs, but its instance was deleted at %s.",
                     time_format(arena, instance->deleted_at));
    return ST_OK;
}

static const char *recover_arguments(const struct audit *audit, const char *project,
                                     const char *name)
{
    return audit->broker->projects.count > 1
               ? arena_printf(audit->arena, "%s --project %s", name, project)
               : name;
}

static enum status check_shoot(const struct audit *audit, const char *project, const json_t *shoot,
                               struct error *err)
{
    auto_arena *arena = arena_new();
    const char *name = json_string_at(shoot, "metadata.name");
    const char *runtime_id = shoot_runtime_id(shoot);
    if (!name || !uuid_is_valid(runtime_id) || json_at(shoot, "metadata.deletionTimestamp"))
        return ST_OK;

    struct instance instance = {0};
    enum status status = read_instance(audit, arena, runtime_id, &instance, err);
    bool can_recover = status == ST_NOT_FOUND && restore_can_recover(arena, shoot);
    if (status == ST_NOT_FOUND && !audit->shared_project)
        audit_report(
            audit, NULL, "ShootUnknown", name,
            "The Shoot is labelled with the runtime %s, which the database does not have. %s%s",
            runtime_id,
            can_recover ? "If it is this installation's, run: gpu-broker recover "
                        : "It carries no order to recover it from.",
            can_recover ? recover_arguments(audit, project, name) : "");
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err);
    if (text_equal(name, instance.shoot_name) && text_equal(project, instance.project))
        return instance.deleted_at ? check_outlived(audit, arena, &instance, err) : ST_OK;
    audit_report(audit, &instance, "ShootDuplicated", name,
                 "The Shoot in the project %s is labelled with this runtime, whose own Shoot is %s "
                 "in the project %s.",
                 project, instance.shoot_name, instance.project);
    return ST_OK;
}

static enum status refuse_place(struct error *err)
{
    error_clear(err);
    return error_invalid(err, "InvalidValue", "cursor",
                         "cursor has expired or is wrong. Start the audit again.");
}

static enum status check_page(const struct audit *audit, const struct garden_project *project,
                              const char *place, const char **next, struct error *err)
{
    struct arena *arena = audit->arena;
    const char *path = arena_printf(arena, "%s?labelSelector=%s&limit=%" PRId64 "%s%s",
                                    garden_shoot_path(project, arena, NULL),
                                    url_encode(arena, SHOOT_LABEL_RUNTIME_ID), audit->limit,
                                    *place ? "&continue=" : "", url_encode(arena, place));
    json_t *list = NULL;
    enum status status = kube_get(project->client, arena, path, &list, err);
    if (*place && (status == ST_INVALID || status == ST_GONE))
        return refuse_place(err);
    if (status != ST_OK)
        return unavailable(audit, NULL, project->name, err);
    const json_t *items = json_at(list, "items");
    if (!json_is_array(items))
        return error_set(err, ST_UNAVAILABLE, "Gardener's answer is no list of Shoots.");
    for (size_t i = 0; i < json_array_size(items); i++)
        TRY(check_shoot(audit, project->name, json_array_get(items, i), err));
    const char *token = json_string_at(list, "metadata.continue");
    *next = text_is_empty(token) ? NULL : token;
    return ST_OK;
}

/* A place is a project's name, a dot, and Gardener's token. */
enum status audit_check_shoots(const struct audit *audit, const char *place, const char **next,
                               struct error *err)
{
    const project_list *projects = &audit->broker->projects;
    const struct garden_project *project = projects->items;
    const char *dot = strchr(place, '.');
    if (*place &&
        (!dot || project_find(audit->broker, strings_split(audit->arena, place, '.').items[0],
                              &project, err) != ST_OK))
        return refuse_place(err);
    const char *token = NULL;
    TRY(check_page(audit, project, dot ? dot + 1 : "", &token, err));
    if (token || ++project < projects->items + projects->count)
        *next = arena_printf(audit->arena, "%s.%s", project->name, text_or(token, ""));
    return ST_OK;
}
