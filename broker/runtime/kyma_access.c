#include "broker/runtime/kyma_access.h"

#include "broker/kube/rules/object.h"
#include "common/net/http_client.h"

#define BINDINGS "/apis/" RBAC_GROUP "/v1/clusterrolebindings"
#define ISSUERS "/apis/authentication.gardener.cloud/v1alpha1/openidconnects"
#define MADE_BY_KYMA(prefix)                                                                       \
    "?labelSelector=" prefix ".kyma-project.io%2Fmanaged-by%3Dinfrastructure-manager"

static enum status delete_item(struct arena *arena, struct kube_client *cluster,
                               const char *collection, const json_t *item, struct error *err)
{
    const char *name = url_encode(arena, text_or(json_string_at(item, "metadata.name"), "-"));
    return error_ignore(kube_delete(cluster, arena, arena_printf(arena, "%s/%s", collection, name),
                                    json_string_at(item, "metadata.uid"), err),
                        ST_NOT_FOUND, err);
}

enum status kyma_remove_administrators(struct arena *arena, struct kube_client *cluster,
                                       const string_list *before, const string_list *after,
                                       struct error *err)
{
    json_t *bindings = NULL;
    TRY(kube_list(cluster, arena, BINDINGS MADE_BY_KYMA("reconciler"), &bindings, err));
    FOR_EACH_ITEM(binding, bindings) {
        /* It makes one for each user. */
        const char *user =
            json_string_at(json_find(json_at(binding, "subjects"), "kind", "User"), "name");
        if (user && text_equal(json_string_at(binding, "roleRef.name"), "cluster-admin") &&
            (!before || strings_contain(before, user)) && !strings_contain(after, user))
            TRY(delete_item(arena, cluster, BINDINGS, binding, err));
    }
    return ST_OK;
}

enum status kyma_remove_issuers(struct arena *arena, struct kube_client *cluster, struct error *err)
{
    json_t *issuers = NULL;
    TRY(error_ignore(kube_list(cluster, arena, ISSUERS MADE_BY_KYMA("operator"), &issuers, err),
                     ST_NOT_FOUND, err));
    FOR_EACH_ITEM(issuer, issuers)
        TRY(delete_item(arena, cluster, ISSUERS, issuer, err));
    return ST_OK;
}
