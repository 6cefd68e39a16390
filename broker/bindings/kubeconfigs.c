#include "broker/bindings/kubeconfigs.h"

#include "broker/bindings/endpoints_store.h"
#include "broker/core/cluster_access.h"
#include "broker/order/spec.h"
#include "common/log.h"

#define REFRESH_BATCH 20
#define REFRESH_INTERVAL HOUR

static enum status learn(struct broker *broker, struct arena *arena,
                         const struct instance *instance, struct endpoint *endpoint,
                         struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(cluster_connect_to_read(broker, arena, instance_shoot(instance), &cluster, err));
    kube_client_endpoint(cluster, arena, &endpoint->server, &endpoint->authority);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return endpoints_store(db, instance->runtime_id, endpoint->server, endpoint->authority,
                           REFRESH_INTERVAL, err);
}

static void try_to_learn(struct broker *broker, struct arena *arena,
                         const struct instance *instance, struct endpoint *endpoint)
{
    struct error err = {.arena = arena};
    if (learn(broker, arena, instance, endpoint, &err) != ST_OK)
        log_warn("cannot record an API server's address yet: %s", err.description);
}

enum status kubeconfigs_endpoint(struct broker *broker, struct arena *arena,
                                 const struct instance *instance, struct endpoint *endpoint,
                                 struct error *err)
{
    *endpoint = (struct endpoint){0};
    if (!instance->provisioned_at)
        return ST_OK;
    bool may_ask = false;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(endpoints_find(db, arena, instance->runtime_id, &endpoint->server, &endpoint->authority,
                       err));
    if (!endpoint->server)
        TRY(endpoints_claim_ask(db, instance->runtime_id, broker->settings.retry, &may_ask, err));
    db_release(&db);
    if (may_ask)
        try_to_learn(broker, arena, instance, endpoint);
    return ST_OK;
}

enum status kubeconfigs_refresh_endpoints(struct broker *broker, bool *more, struct error *err)
{
    auto_arena *arena = arena_new();
    instance_list due = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(endpoints_claim_due(db, arena, REFRESH_BATCH, broker->settings.retry, &due, err));
    db_release(&db);
    FOR_EACH(instance, &due) {
        struct endpoint endpoint = {0};
        try_to_learn(broker, arena, instance, &endpoint);
    }
    *more = due.count == REFRESH_BATCH;
    return ST_OK;
}

enum status kubeconfigs_for_login(struct broker *broker, struct arena *arena,
                                  const char *instance_id, const char **kubeconfig,
                                  struct error *err)
{
    struct instance instance = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(instances_find_live(db, arena, instance_id, &instance, err));
    db_release(&db);

    struct endpoint endpoint = {0};
    TRY(kubeconfigs_endpoint(broker, arena, &instance, &endpoint, err));
    if (!endpoint.server)
        return error_set(err, ST_NOT_FOUND, "The cluster of the instance %s is not ready.",
                         instance_id);
    struct runtime_spec *spec = NULL;
    TRY(spec_parse(arena, instance.spec, &spec, err));
    if (spec->oidc.count == 0)
        return error_set(err, ST_NOT_FOUND,
                         "The instance %s has no OIDC provider to sign in with. Set its parameter "
                         "oidc, or get a kubeconfig from a binding.",
                         instance_id);
    *kubeconfig = kubeconfig_with_logins(arena, spec->name, &endpoint, &spec->oidc);
    return ST_OK;
}
