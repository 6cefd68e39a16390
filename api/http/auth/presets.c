#include "api/http/auth/presets.h"

static bool says(const json_t *claims, const char *name, const char *value)
{
    return !text_is_empty(value) && text_equal(json_string_at(claims, name), value);
}

/* RFC 9068 makes a client its own subject, and some issuers name no subject. Since a person may be
 * able to choose theirs, any trace of a log-in outweighs that. */
static bool is_own_subject(const json_t *claims)
{
    static const char *const traces[] = {"email", "auth_time", "amr", "sid", "uid", "user_uuid"};
    for (size_t i = 0; i < COUNT_OF(traces); i++) {
        if (json_at(claims, traces[i]))
            return false;
    }
    if (!json_at(claims, "sub"))
        return !text_is_empty(json_string_at(claims, "client_id"));
    const char *subject = json_string_at(claims, "sub");
    return says(claims, "client_id", subject) || says(claims, "azp", subject) ||
           says(claims, "cid", subject);
}

static bool names_client_grant(const json_t *claims)
{
    return says(claims, "grant_type", "client_credentials") ||
           says(claims, "gty", "client-credentials");
}

static bool is_plain_client(const json_t *claims)
{
    return names_client_grant(claims) || is_own_subject(claims);
}

static bool is_ias_client(const json_t *claims)
{
    return json_at(claims, "sap_id_type") ? says(claims, "sap_id_type", "app")
                                          : is_own_subject(claims);
}

static bool is_entra_client(const json_t *claims)
{
    return says(claims, "idtyp", "app");
}

/* Only the client credentials grant leaves these two notes in the session. A name that starts with
 * "service-account-" proves nothing, as a person can register one. */
static bool is_keycloak_client(const json_t *claims)
{
    const char *client = json_string_at(claims, "azp");
    return json_at(claims, "clientHost") &&
           (says(claims, "client_id", client) || says(claims, "clientId", client));
}

const struct preset presets[] = {
    {"xsuaa", "/oauth/token", "/token_keys", .subject = "sub",
     .groups = "xs.system.attributes.xs.rolecollections", .roles = "", .scopes = "scope",
     .email_verified = "email_verified", .is_client = names_client_grant, .has_app_prefixes = true,
     .login_scopes = "openid"},
    {"ias", "", "/oauth2/certs", .subject = "sub", .groups = "groups", .roles = "",
     .scopes = "ias_apis", .email_verified = "email_verified", .is_client = is_ias_client,
     .login_scopes = "openid email groups", .login_names_client = true, .login_asks_for_jwt = true},
    {"entra", "/v2.0", "/discovery/v2.0/keys", .subject = "oid sub", .groups = "groups",
     .roles = "roles", .scopes = "scp", .email_verified = "xms_edov", .is_client = is_entra_client,
     .has_v1_issuer = true, .login_scopes = "openid email offline_access",
     .login_names_audience = true},
    {"keycloak", "", "/protocol/openid-connect/certs", .subject = "sub", .groups = "groups",
     .roles = "realm_access.roles", .scopes = "scope", .email_verified = "email_verified",
     .is_client = is_keycloak_client, .has_group_paths = true, .has_audience_roles = true,
     .login_scopes = "openid email"},
    {"dex", "", "/keys", .subject = "sub", .groups = "groups", .roles = "", .scopes = "",
     .email_verified = "email_verified", .is_client = is_plain_client,
     .login_scopes = "openid email groups offline_access"},
    {NULL, .subject = "sub client_id", .groups = "groups", .roles = "", .scopes = "scp scope",
     .email_verified = "email_verified", .is_client = is_plain_client,
     .login_scopes = "openid email"},
};

const struct preset *preset_named(const char *name)
{
    const struct preset *preset = presets;
    while (preset->name && !text_equal(preset->name, name))
        preset++;
    return preset;
}
