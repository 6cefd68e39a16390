#include "broker/bindings/binding_account.h"

#include "broker/core/cluster_access.h"
#include "broker/instance/garden.h"
#include "broker/kube/rules/object.h"

/* Every cluster has it, and nobody can delete it. */
#define NAMESPACE "kube-system"

struct objects {
    struct cluster_object account;
    struct cluster_object role_binding;
};

/* Named by our own id: the platform's may be any text, and may be used again. */
static struct objects objects_of(struct arena *arena, const struct binding *binding)
{
    const char *name = arena_printf(arena, "gpu-broker-binding-%s", binding->id);
    json_t *metadata = json_build(arena, "{ss s{ss}}", "name", name, "annotations",
                                  "gpu-broker.io/binding-id", binding->binding_id);
    json_t *account = json_build(arena, "{ss ss so}", "apiVersion", "v1", "kind", "ServiceAccount",
                                 "metadata", json_deep_copy(metadata));
    json_t *role_binding =
        json_build(arena, "{ss ss sO s{ss ss ss} s[{ss ss ss}]}", "apiVersion", RBAC_GROUP "/v1",
                   "kind", "ClusterRoleBinding", "metadata", metadata, "roleRef", "apiGroup",
                   RBAC_GROUP, "kind", "ClusterRole", "name", "cluster-admin", "subjects", "kind",
                   "ServiceAccount", "name", name, "namespace", NAMESPACE);
    return (struct objects){cluster_object_from(arena, account, NAMESPACE),
                            cluster_object_from(arena, role_binding, NULL)};
}

static enum status check_time(millis deadline, struct error *err)
{
    if (clock_monotonic() < deadline)
        return ST_OK;
    return error_set(err, ST_UNAVAILABLE, "it took over %d seconds",
                     (int)(BINDING_TIME_LIMIT / SECOND));
}

static enum status request_token(struct kube_client *cluster, struct arena *arena,
                                 const struct cluster_object *account, int64_t seconds,
                                 struct binding_grant *grant, struct error *err)
{
    json_t *request =
        json_build(arena, "{ss ss s{sI}}", "apiVersion", "authentication.k8s.io/v1", "kind",
                   "TokenRequest", "spec", "expirationSeconds", (json_int_t)seconds);
    json_t *answer = NULL;
    TRY(kube_create(cluster, arena, arena_printf(arena, "%s/token", account->path), request,
                    &answer, err));
    grant->token = json_string_at(answer, "status.token");
    const char *expiry = json_string_at(answer, "status.expirationTimestamp");
    if (text_is_empty(grant->token) || !expiry || !time_parse(expiry, &grant->expires_at))
        return error_set(err, ST_UNAVAILABLE, "its answer lacks the token or its expiry");
    return ST_OK;
}

static enum status create(struct broker *broker, struct arena *arena, const struct binding *binding,
                          struct binding_grant *grant, struct error *err)
{
    millis deadline = clock_monotonic() + BINDING_TIME_LIMIT;
    struct objects objects = objects_of(arena, binding);
    struct kube_client *cluster = NULL;
    TRY(cluster_connect(broker, arena, binding->shoot, &cluster, err));
    kube_client_endpoint(cluster, arena, &grant->endpoint.server, &grant->endpoint.authority);
    TRY(check_time(deadline, err));
    TRY(kube_apply(cluster, arena, objects.account.path, objects.account.body, NULL, err));
    TRY(check_time(deadline, err));
    TRY(kube_apply(cluster, arena, objects.role_binding.path, objects.role_binding.body, NULL,
                   err));
    TRY(check_time(deadline, err));
    return request_token(cluster, arena, &objects.account, binding->seconds, grant, err);
}

/* False while Gardener cannot tell. */
static bool shoot_is_gone(struct broker *broker, struct arena *arena, const struct binding *binding)
{
    struct error ignored = {.arena = arena};
    struct instance owner = {.runtime_id = binding->runtime_id,
                             .project = binding->shoot.project,
                             .shoot_name = binding->shoot.name,
                             .shoot_uid = binding->shoot.uid};
    json_t *shoot = NULL;
    return garden_find_shoot(broker, arena, &owner, &shoot, &ignored) == ST_OK && !shoot;
}

enum status binding_account_create(struct broker *broker, struct arena *arena,
                                   const struct binding *binding, struct binding_grant *grant,
                                   struct error *err)
{
    struct error cause = {.arena = arena};
    if (create(broker, arena, binding, grant, &cause) == ST_OK)
        return ST_OK;
    if (shoot_is_gone(broker, arena, binding))
        return error_set(err, ST_GONE, "its Shoot is gone");
    return error_set(err, ST_UNAVAILABLE, "cannot make a binding in the cluster of Shoot %s: %s",
                     binding->shoot.name, cause.description);
}

static enum status delete_object(struct kube_client *cluster, struct arena *arena,
                                 const struct cluster_object *object, struct error *err)
{
    enum status status = kube_delete(cluster, arena, object->path, NULL, err);
    return error_ignore(status, ST_NOT_FOUND, err);
}

static enum status remove_objects(struct broker *broker, struct arena *arena,
                                  const struct binding *binding, struct error *err)
{
    struct objects objects = objects_of(arena, binding);
    struct kube_client *cluster = NULL;
    TRY(cluster_connect(broker, arena, binding->shoot, &cluster, err));
    /* This one acts at once. The API server remembers a good token for some seconds. */
    TRY(delete_object(cluster, arena, &objects.role_binding, err));
    return delete_object(cluster, arena, &objects.account, err);
}

enum status binding_account_remove(struct broker *broker, struct arena *arena,
                                   const struct binding *binding, struct error *err)
{
    struct error cause = {.arena = arena};
    if (remove_objects(broker, arena, binding, &cause) == ST_OK ||
        shoot_is_gone(broker, arena, binding))
        return ST_OK;
    return error_set(err, ST_UNAVAILABLE,
                     "cannot remove a binding from the cluster of Shoot %s: %s",
                     binding->shoot.name, cause.description);
}
