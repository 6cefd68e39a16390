#include "broker/instance/garden.h"

#include "broker/core/cluster_access.h"
#include "broker/gardener/shoot.h"
#include "broker/gardener/verdict.h"

enum status garden_find_shoot(struct broker *broker, struct arena *arena,
                              const struct instance *instance, json_t **shoot, struct error *err)
{
    enum status status = kube_get(
        broker->garden, arena, garden_shoot_path(broker, arena, instance->shoot_name), shoot, err);
    if (status == ST_FORBIDDEN)
        err->status = ST_UNAVAILABLE;
    /* A 404 without this reason comes from something in front of Gardener, and proves nothing. */
    if (status == ST_NOT_FOUND && !text_equal(err->code, "NotFound"))
        return error_set(err, ST_UNAVAILABLE, "Gardener: %s", err->description);
    if (status != ST_OK && status != ST_NOT_FOUND)
        return error_wrap(err, "Gardener");
    const char *owner = status == ST_OK ? shoot_runtime_id(*shoot) : NULL;
    if (status == ST_NOT_FOUND || (owner && !text_equal(owner, instance->runtime_id)))
        *shoot = NULL;
    return ST_OK;
}

enum status garden_delete_shoot(struct broker *broker, struct arena *arena, json_t *shoot,
                                int64_t sequence, struct error *err)
{
    const char *path = garden_shoot_path(broker, arena, json_string_at(shoot, "metadata.name"));
    bool deleting = json_at(shoot, "metadata.deletionTimestamp") != NULL;
    bool changed = shoot_confirm_deletion(shoot, sequence);
    if (deleting && shoot_ask_retry(shoot))
        changed = true;

    enum status status =
        changed ? kube_replace(broker->garden, arena, path, shoot, NULL, err) : ST_OK;
    if (status == ST_OK && !deleting)
        status =
            kube_delete(broker->garden, arena, path, json_string_at(shoot, "metadata.uid"), err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

static const char *config_maps_path(const struct broker *broker, struct arena *arena)
{
    return arena_printf(arena, "/api/v1/namespaces/%s/configmaps",
                        broker->settings.garden_namespace);
}

const char *garden_config_map_path(const struct broker *broker, struct arena *arena,
                                   const char *name)
{
    return arena_printf(arena, "%s/%s", config_maps_path(broker, arena), name);
}

enum status garden_delete_config_map(struct broker *broker, struct arena *arena, const char *name,
                                     struct error *err)
{
    enum status status =
        kube_delete(broker->garden, arena, garden_config_map_path(broker, arena, name), NULL, err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

enum status garden_delete_config_maps(struct broker *broker, struct arena *arena,
                                      const char *runtime_id, struct error *err)
{
    const char *path = arena_printf(arena, "%s?labelSelector=" SHOOT_LABEL_RUNTIME_ID "%%3D%s",
                                    config_maps_path(broker, arena), runtime_id);
    json_t *items = NULL;
    TRY(kube_list(broker->garden, arena, path, &items, err));
    FOR_EACH_ITEM(item, items)
        TRY(garden_delete_config_map(broker, arena, json_string_at(item, "metadata.name"), err));
    return ST_OK;
}
