#include "broker/instance/garden.h"

#include "broker/core/projects.h"
#include "broker/gardener/marks.h"
#include "broker/gardener/shoot.h"
#include "broker/gardener/verdict.h"
#include "broker/kube/client.h"

enum status garden_get_shoot(const struct garden_project *project, struct arena *arena,
                             const char *name, json_t **shoot, struct error *err)
{
    enum status status =
        kube_get(project->client, arena, garden_shoot_path(project, arena, name), shoot, err);
    if (status == ST_FORBIDDEN || status == ST_UNAUTHENTICATED)
        err->status = ST_UNAVAILABLE;
    /* A 404 without this reason comes from something in front of Gardener, and proves nothing. */
    if (status == ST_NOT_FOUND && !text_equal(err->code, "NotFound"))
        return error_set(err, ST_UNAVAILABLE, "Gardener: %s", err->description);
    if (status != ST_OK && status != ST_NOT_FOUND)
        return error_wrap(err, "Gardener");
    if (status == ST_NOT_FOUND)
        *shoot = NULL;
    return error_ignore(status, ST_NOT_FOUND, err);
}

enum status garden_read_shoot(struct broker *broker, struct arena *arena,
                              const struct instance *instance, json_t **shoot, struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_find(broker, instance->project, &project, err));
    TRY(garden_get_shoot(project, arena, instance->shoot_name, shoot, err));
    if (!marks_identify(*shoot, instance->runtime_id, instance->shoot_uid))
        *shoot = NULL;
    return ST_OK;
}

enum status garden_find_shoot(struct broker *broker, struct arena *arena,
                              const struct instance *instance, json_t **shoot, struct error *err)
{
    TRY(garden_read_shoot(broker, arena, instance, shoot, err));
    if (!marks_are_on(*shoot, instance->runtime_id))
        *shoot = NULL;
    return ST_OK;
}

/* Gardener's refusal of the broker is no refusal of the broker's caller. */
static enum status explain_marking(enum status status, struct error *err)
{
    if (status == ST_OK || status == ST_CONFLICT)
        return status;
    const char *words = err->description;
    error_clear(err);
    if (status == ST_INVALID || status == ST_FORBIDDEN || status == ST_TOO_LARGE)
        return error_set(err, ST_UNPROCESSABLE,
                         "Gardener refuses a change to the broker's marks: %s", words);
    return error_set(err, ST_UNAVAILABLE, "Gardener: %s", words);
}

enum status garden_write_marks(struct broker *broker, struct arena *arena,
                               const struct instance *instance, const json_t *shoot, bool dry_run,
                               struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_find(broker, instance->project, &project, err));
    const char *path =
        arena_printf(arena, "%s%s", garden_shoot_path(project, arena, instance->shoot_name),
                     dry_run ? "?dryRun=All" : "");
    return explain_marking(kube_replace(project->client, arena, path, shoot, NULL, err), err);
}

/* Every other write to Gardener begins here. */
static enum status project_for_write(struct broker *broker, const struct instance *instance,
                                     const struct garden_project **project, struct error *err)
{
    TRY(instance_check_managed(instance, err));
    return project_find(broker, instance->project, project, err);
}

enum status garden_create_shoot(struct broker *broker, struct arena *arena,
                                const struct instance *instance, const json_t *shoot,
                                json_t **written, struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_for_write(broker, instance, &project, err));
    return kube_create(project->client, arena, garden_shoot_path(project, arena, NULL), shoot,
                       written, err);
}

enum status garden_replace_shoot(struct broker *broker, struct arena *arena,
                                 const struct instance *instance, const json_t *shoot,
                                 json_t **written, struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_for_write(broker, instance, &project, err));
    return kube_replace(project->client, arena,
                        garden_shoot_path(project, arena, instance->shoot_name), shoot, written,
                        err);
}

enum status garden_delete_shoot(struct broker *broker, struct arena *arena,
                                const struct instance *instance, json_t *shoot, int64_t sequence,
                                struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_for_write(broker, instance, &project, err));
    const char *path = garden_shoot_path(project, arena, instance->shoot_name);
    bool deleting = json_at(shoot, "metadata.deletionTimestamp") != NULL;
    bool changed = shoot_confirm_deletion(shoot, sequence);
    if (deleting && shoot_ask_retry(shoot))
        changed = true;

    enum status status =
        changed ? kube_replace(project->client, arena, path, shoot, NULL, err) : ST_OK;
    if (status == ST_OK && !deleting)
        status =
            kube_delete(project->client, arena, path, json_string_at(shoot, "metadata.uid"), err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

#define CONFIG_MAPS "/api/v1/namespaces/%s/configmaps"

enum status garden_apply_config_map(struct broker *broker, struct arena *arena,
                                    const struct instance *instance, const json_t *config_map,
                                    json_t **written, struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_for_write(broker, instance, &project, err));
    const char *path = arena_printf(arena, CONFIG_MAPS "/%s", project->namespace,
                                    json_string_at(config_map, "metadata.name"));
    return kube_apply(project->client, arena, path, config_map, written, err);
}

enum status garden_delete_config_map(struct broker *broker, struct arena *arena,
                                     const struct instance *instance, const char *name,
                                     struct error *err)
{
    const struct garden_project *project = NULL;
    TRY(project_for_write(broker, instance, &project, err));
    const char *path = arena_printf(arena, CONFIG_MAPS "/%s", project->namespace, name);
    return error_ignore(kube_delete(project->client, arena, path, NULL, err), ST_NOT_FOUND, err);
}

static enum status list_config_maps(const struct garden_project *project, struct arena *arena,
                                    const struct instance *instance, string_list *names,
                                    struct error *err)
{
    const char *path =
        arena_printf(arena, CONFIG_MAPS "?labelSelector=" SHOOT_LABEL_RUNTIME_ID "%%3D%s",
                     project->namespace, instance->runtime_id);
    json_t *items = NULL;
    TRY(kube_list(project->client, arena, path, &items, err));
    FOR_EACH_ITEM(item, items)
        strings_add(arena, names, json_string_at(item, "metadata.name"));
    return ST_OK;
}

enum status garden_delete_config_maps(struct broker *broker, struct arena *arena,
                                      const struct instance *instance, struct error *err)
{
    const struct garden_project *project = NULL;
    string_list names = {0};
    TRY(project_for_write(broker, instance, &project, err));
    TRY(list_config_maps(project, arena, instance, &names, err));
    FOR_EACH(name, &names)
        TRY(garden_delete_config_map(broker, arena, instance, *name, err));
    return ST_OK;
}

enum status garden_unmark_config_maps(struct broker *broker, struct arena *arena,
                                      const struct instance *instance, string_list *names,
                                      struct error *err)
{
    const struct garden_project *project = NULL;
    const json_t *patch =
        json_build(arena, "{s{s{sn}}}", "metadata", "labels", SHOOT_LABEL_RUNTIME_ID);
    TRY(project_find(broker, instance->project, &project, err));
    TRY(explain_marking(list_config_maps(project, arena, instance, names, err), err));
    FOR_EACH(name, names) {
        const char *path = arena_printf(arena, CONFIG_MAPS "/%s", project->namespace, *name);
        TRY(explain_marking(kube_merge_patch(project->client, arena, path, patch, NULL, err), err));
    }
    return ST_OK;
}
