#include "broker/bindings/rules/kubeconfig_text.h"

#include <string.h>

#include "common/formats/yaml.h"
#include "common/text/encoding.h"

static json_t *without_users(struct arena *arena, const char *name, const struct endpoint *endpoint)
{
    const char *pem = endpoint->authority;
    return json_build(arena, "{ss ss ss s[{ss s{ss ss*}}] s[] s[]}", "apiVersion", "v1", "kind",
                      "Config", "current-context", name, "clusters", "name", name, "cluster",
                      "server", endpoint->server, "certificate-authority-data",
                      pem ? base64_encode(arena, pem, strlen(pem)) : NULL, "contexts", "users");
}

static void add_user(struct arena *arena, json_t *config, const char *name, json_t *user)
{
    json_array_append(json_at(config, "contexts"),
                      json_build(arena, "{ss s{ss ss}}", "name", name, "context", "cluster",
                                 json_string_at(config, "current-context"), "user", name));
    json_array_append(json_at(config, "users"),
                      json_build(arena, "{ss sO}", "name", name, "user", user));
}

const char *kubeconfig_with_token(struct arena *arena, const char *name,
                                  const struct endpoint *endpoint, const char *token)
{
    json_t *config = without_users(arena, name, endpoint);
    add_user(arena, config, name, json_build(arena, "{ss}", "token", token));
    return yaml_text(arena, config);
}

static json_t *login_user(struct arena *arena, const struct oidc_issuer *login)
{
    return json_build(arena, "{s{ss ss s[s s+ s+ s s] ss}}", "exec", "apiVersion",
                      "client.authentication.k8s.io/v1beta1", "command", "kubectl-oidc_login",
                      "args", "get-token", "--oidc-issuer-url=", login->url,
                      "--oidc-client-id=", login->client_id, "--oidc-extra-scope=email",
                      "--oidc-extra-scope=openid", "installHint",
                      "Signing in needs kubelogin: kubectl krew install oidc-login");
}

const char *kubeconfig_with_logins(struct arena *arena, const char *name,
                                   const struct endpoint *endpoint, const oidc_list *logins)
{
    json_t *config = without_users(arena, name, endpoint);
    for (size_t i = 0; i < logins->count; i++)
        add_user(arena, config, i == 0 ? name : arena_printf(arena, "%s-%zu", name, i + 1),
                 login_user(arena, &logins->items[i]));
    return yaml_text(arena, config);
}
