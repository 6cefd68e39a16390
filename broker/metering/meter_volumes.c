#include "broker/metering/meter_volumes.h"

#include "broker/core/cluster_access.h"
#include "broker/metering/volumes_store.h"
#include "common/log.h"

#define TIMEOUT (10 * SECOND)

static enum status claim(struct broker *broker, const char **runtime_id, const char **shoot_name,
                         struct error *err)
{
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    return volumes_claim(db, err->arena, broker->settings.upkeep, runtime_id, shoot_name, err);
}

static enum status list_volumes(struct broker *broker, const char *shoot_name, json_t **items,
                                struct error *err)
{
    struct kube_client *cluster = NULL;

    kube_set_thread_timeout(TIMEOUT);
    TRY(cluster_connect(broker, err->arena, shoot_name, &cluster, err));
    enum status status = kube_list(cluster, err->arena, VOLUMES_PATH, items, err);
    kube_client_hang_up(cluster);
    return status;
}

enum status meter_volumes(struct broker *broker, bool *more, struct error *err)
{
    const char *runtime_id = NULL;
    const char *shoot_name = NULL;
    json_t *items = NULL;
    auto_db *db = NULL;

    TRY(claim(broker, &runtime_id, &shoot_name, err));
    *more = runtime_id != NULL;
    if (!runtime_id)
        return ST_OK;
    millis at = clock_now();
    enum status status = list_volumes(broker, shoot_name, &items, err);
    if (status != ST_OK) {
        /* The watch on Nodes warns of a cluster that is away. */
        log_write(status == ST_FORBIDDEN ? LEVEL_WARN : LEVEL_DEBUG, NULL,
                  "cannot list the volumes of %s: %s", shoot_name, err->description);
        return ST_OK;
    }
    volume_view_list volumes = volume_views_read(err->arena, items);
    TRY(db_acquire(broker->db, &db, err));
    return volumes_record(db, runtime_id, &volumes, at, broker->settings.upkeep, err);
}
