#include "api/console/login.h"

#include <string.h>

#include "api/http/auth/issuers.h"
#include "common/net/http_client.h"

#define PROBLEM "InvalidSetting"
#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:"

/* The origin goes into the Content-Security-Policy, so it may hold nothing but a host and port. */
static enum status add_origin(struct arena *arena, const char *setting, const char *url,
                              string_list *origins, struct error *err)
{
    const char *host = issuer_url_is_safe(arena, url) ? strstr(url, "://") + strlen("://") : "";
    size_t length = strspn(host, HOST_CHARACTERS);
    if (length == 0 || (host[length] && host[length] != '/'))
        return error_invalid(err, PROBLEM, setting,
                             "%s must start with https:// and a host; plain http is only for "
                             "loopback",
                             setting);
    strings_add_unique(arena, origins, arena_strndup(arena, url, (size_t)(host - url) + length));
    return ST_OK;
}

static enum status choose_issuer(struct arena *arena, const char *wanted, const char *issuers,
                                 const struct issuer **chosen, struct error *err)
{
    issuer_list trusted = {0};
    if (issuers)
        TRY(issuers_parse(arena, issuers, &trusted, err));
    FOR_EACH(issuer, &trusted) {
        if (wanted ? text_equal(wanted, issuer->name) : trusted.count == 1) {
            *chosen = issuer;
            return ST_OK;
        }
    }
    return error_invalid(err, PROBLEM, "console-issuer",
                         "console-issuer must name one of issuers, or the broker would refuse "
                         "the console's tokens");
}

static void follow_preset(struct arena *arena, const struct issuer *issuer, const char *scopes,
                          struct login *login)
{
    const struct preset *preset = issuer->preset;
    login->issuer = issuer->name;
    login->scopes = text_or(scopes, preset->login_scopes);
    login->discovery_url = arena_printf(arena, "%s%s.well-known/openid-configuration", issuer->name,
                                        text_ends_with(issuer->name, "/") ? "" : "/");
    if (preset->login_names_client)
        login->discovery_url = arena_printf(arena, "%s?client_id=%s", login->discovery_url,
                                            url_encode(arena, login->client_id));
    if (preset->login_names_audience && !scopes)
        login->scopes =
            arena_printf(arena, "%s %s/.default", login->scopes, issuer->audiences.items[0]);
    login->token_scopes = preset->login_names_audience ? login->scopes : NULL;
    login->token_format = preset->login_asks_for_jwt ? "jwt" : NULL;
}

enum status login_resolve(struct arena *arena, const struct login_settings *settings,
                          const char *issuers, struct login *login, struct error *err)
{
    *login = (struct login){0};
    if (!settings->client_id) {
        if (settings->issuer || settings->scopes || settings->token_origin)
            return error_invalid(err, PROBLEM, "console-client-id",
                                 "console-issuer, console-scopes and console-token-origin need "
                                 "console-client-id");
        return ST_OK;
    }
    login->client_id = settings->client_id;
    const struct issuer *issuer = NULL;
    TRY(choose_issuer(arena, settings->issuer, issuers, &issuer, err));
    follow_preset(arena, issuer, settings->scopes, login);
    TRY(add_origin(arena, "console-issuer", login->issuer, &login->origins, err));
    if (settings->token_origin)
        TRY(add_origin(arena, "console-token-origin", settings->token_origin, &login->origins,
                       err));
    return ST_OK;
}
