#include "broker/gardener/authentication.h"

#include <string.h>

#include "broker/gardener/undo.h"
#include "common/formats/yaml.h"
#include "common/text/encoding.h"

#define API_SERVER "spec.kubernetes.kubeAPIServer"

static json_t *authenticator(struct arena *arena, const struct oidc_issuer *issuer)
{
    json_t *entry = json_build(arena, "{s{ss s[]} s{s{ss ss} s{ss ss}}}", "issuer", "url",
                               issuer->url, "audiences", "claimMappings", "username", "claim",
                               issuer->username_claim, "prefix", issuer->username_prefix, "groups",
                               "claim", issuer->groups_claim, "prefix", issuer->groups_prefix);
    FOR_EACH(claim, &issuer->required_claims)
        json_array_append(
            json_ensure_array(entry, "claimValidationRules"),
            json_build(arena, "{ss ss}", "claim", claim->key, "requiredValue", claim->value));
    return entry;
}

/* Kubernetes wants each issuer once, so its clients become that entry's audiences. */
static const char *configuration(struct arena *arena, const oidc_list *issuers)
{
    json_t *entries = json_build(arena, "[]");
    FOR_EACH(issuer, issuers) {
        json_t *entry = json_find(entries, "issuer.url", issuer->url);
        if (entry) {
            json_object_set_new(json_at(entry, "issuer"), "audienceMatchPolicy",
                                json_string("MatchAny"));
        } else {
            entry = authenticator(arena, issuer);
            json_array_append(entries, entry);
        }
        json_array_append_new(json_at(entry, "issuer.audiences"), json_string(issuer->client_id));
    }
    return yaml_text(arena, json_build(arena, "{ss ss sO}", "apiVersion",
                                       "apiserver.config.k8s.io/v1beta1", "kind",
                                       "AuthenticationConfiguration", "jwt", entries));
}

static const char *name_prefix(struct arena *arena, const struct shoot_identity *identity)
{
    return arena_printf(arena, "%s-oidc-", identity->name);
}

const char *authentication_name(struct arena *arena, const struct shoot_identity *identity,
                                const struct runtime_spec *spec)
{
    if (!spec || spec->oidc.count == 0 || spec_keeps(spec, "oidc"))
        return NULL;
    const char *text = configuration(arena, &spec->oidc);
    return arena_printf(arena, "%s%.16s", name_prefix(arena, identity),
                        sha256_hex(arena, text, strlen(text)));
}

json_t *authentication_config_map(struct arena *arena, const struct shoot_identity *identity,
                                  const struct runtime_spec *spec)
{
    return json_build(arena, "{ss ss s{ss ss s{ss}} s{ss}}", "apiVersion", "v1", "kind",
                      "ConfigMap", "metadata", "name", authentication_name(arena, identity, spec),
                      "namespace", identity->namespace, "labels", SHOOT_LABEL_RUNTIME_ID,
                      identity->runtime_id, "data", "config.yaml",
                      configuration(arena, &spec->oidc));
}

void authentication_apply(struct arena *arena, json_t *shoot, const struct shoot_identity *identity,
                          const struct runtime_spec *spec)
{
    const char *name = authentication_name(arena, identity, spec);
    const json_t *named = json_at(shoot, API_SERVER ".structuredAuthentication.configMapName");
    const char *present = json_string_value(named);
    const json_t *found = undo_found(arena, shoot, spec, "oidc", named);
    bool is_ours = present && text_starts_with(present, name_prefix(arena, identity));
    if (spec_keeps(spec, "oidc")) {
        if (!found || (present && !is_ours))
            return;
        name = json_string_value(found); /* an update that changed the issuers is taken back */
    }
    if (name)
        json_object_set_new(json_ensure_object(shoot, API_SERVER ".structuredAuthentication"),
                            "configMapName", json_string(name));
    else if (is_ours || json_equal(named, found))
        json_object_del(json_at(shoot, API_SERVER), "structuredAuthentication");
}
