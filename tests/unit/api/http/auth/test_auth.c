/* Settings, Basic, claims and the cache. Signed tokens are tried in tests/e2e/api/test_auth.py. */
#include <stdatomic.h>

#include "api/http/auth/claims.h"
#include "api/http/auth/keyring.h"
#include "api/http/auth/signature.h"
#include "api/http/auth/token_cache.h"
#include "common/sync.h"
#include "tests/unit/api/http/wire.h"

#define ISSUER_AT(url) "{'issuer': 'i', 'audience': 'a', 'roles': [], 'jwksUrl': '" url "'}"

static const char *const unfit_issuers[][2] = {
    {"{}", "must be a JSON list"},
    {"[1]", "issuers[0].issuer must be a string"},
    {"[{'jwksURL': 'x'}]", "Did you mean \"jwksUrl\"?"},
    {"[{'issuer': 'i'}]", "issuers[0].audiences must list"},
    {"[{'audiences': []}]", "issuers[0].audiences must list"},
    {"[{'audiences': ['a', '']}]", "issuers[0].audiences must be a string"},
    {"[{'audience': 'a', 'audiences': ['b']}]", "cannot stand beside audiences"},
    {"[{'preset': 'azure'}]", "preset must be xsuaa, ias, entra, keycloak or dex"},
    {"[{'preset': 'xsuaa', 'issuer': 'https://a.example'}]", "must end in /oauth/token"},
    {"[{'preset': 'dex', 'issuer': 'http://a.example'}]", "must start with https://"},
    {"[{'preset': 'entra', 'issuer': 'https://login.microsoftonline.com/t/v2.0'},"
     " {'issuer': 'https://sts.windows.net/t/'}]",
     "issuers[0].issuer stands for https://sts.windows.net/t/ too"},
    {"[{'claims': []}]", "issuers[0].claims must be an object"},
    {"[{'claims': {'group': 'g'}}]", "claims.group is not known. Did you mean \"groups\"?"},
    {"[{'claims': {'roles': ['r', 'scope']}}]", "claims.roles cannot name a claim of scopes"},
    {"[{'preset': 'ias', 'claims': {'groups': 'ias_apis'}}]", "cannot name a claim of scopes"},
    {"[{'claims': {'email': 1}}]", "issuers[0].claims.email must be a string"},
    {"[{'roles': ['viewer'], 'roleMap': {'a.b': 'finance'}}]", "not among issuers[0].roles"},
    {"[{'roleMap': {'g': 'approver'}}]", "issuers[0].roleMap.g cannot be approver"},
    {"[{'roleMap': {'g': true}}]", "issuers[0].roleMap.g must be a string"},
    {"[{'trustEmail': 'yes'}]", "trustEmail must be true or false"},
    {"[{'issuer': 'i'}]", "issuers[0].roles must list"},
    {"[{'roles': ['public']}]", "issuers[0].roles must list"},
    {"[" ISSUER_AT("https://a.example") "," ISSUER_AT("https://b.example") "]", "listed twice"},
    {"[" ISSUER_AT("http://a.example/keys") "]", "must start with https://"},
    {"[" ISSUER_AT("http://127.0.0.1.a.example/") "]", "must start with https://"},
    {"[" ISSUER_AT("http://localhost:80@a.example/") "]", "must start with https://"},
    {"[" ISSUER_AT("file:///keys") "]", "must start with https://"},
};

TEST_EACH(unfit_issuers_are_refused_by_field, unfit_issuers)
{
    issuer_list issuers = {0};
    const char *text = json_text(arena, test_json(unfit_issuers[row][0]));
    ck_assert_int_eq(issuers_parse(arena, text, &issuers, err), ST_INVALID);
    assert_contains(err->description, unfit_issuers[row][1]);
}

static const struct auth_settings incomplete[] = {
    {0},
    {.issuers = "[]"},
    {.basic_username = "u"},
    {.basic_username = "u", .basic_password = ""},
    {.basic_username = "u:v", .basic_password = "p"},
};

TEST_EACH(there_is_no_start_without_authentication, incomplete)
{
    struct auth *auth = NULL;
    ck_assert_int_eq(auth_new(arena, &incomplete[row], &auth, err), ST_INVALID);
    assert_contains(err->description, "basic-username");
}

TEST(basic_gives_the_platform_role_to_the_exact_pair_alone)
{
    /* "u:", "u:pp", "v:p", "u:p" and a NUL. */
    const char *wrong[] = {NULL,
                           "",
                           "Basic",
                           "Basic dTo=",
                           "Basic dTpwcA==",
                           "Basic djpw",
                           "Basic dTpwAA==",
                           "Basic !",
                           "Bearer dTpw",
                           "BasicdTpw"};
    struct auth *auth = NULL;
    const struct principal *principal = NULL;
    assert_ok(auth_new(arena, &(struct auth_settings){NULL, "u", "p"}, &auth, err));
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_int_eq(auth_check(auth, arena, wrong[i], &principal, err), ST_UNAUTHENTICATED);
    assert_ok(auth_check(auth, arena, "basic dTpw", &principal, err));
    ck_assert_uint_eq(principal->roles, ROLE_PLATFORM);
}

static const struct issuer *issuer_with(const char *fields)
{
    json_t *entry = test_json("{'issuer': 'i', 'audience': 'a', 'jwksUrl': 'https://a.example',"
                              " 'roles': ['operator', 'support', 'viewer']}");
    json_object_update(entry, test_json(fields));
    if (json_at(entry, "preset"))
        json_object_del(entry, "jwksUrl");
    issuer_list issuers = {0};
    const char *text = arena_printf(test_arena(), "[%s]", json_text(test_arena(), entry));
    assert_ok(issuers_parse(test_arena(), text, &issuers, test_error()));
    return issuers.items;
}

static const char *const key_addresses[][3] = {
    {"xsuaa", "https://a.example/oauth/token", "https://a.example/token_keys"},
    {"ias", "https://a.example", "https://a.example/oauth2/certs"},
    {"entra", "https://a.example/t/v2.0", "https://a.example/t/discovery/v2.0/keys"},
    {"keycloak", "https://a.example/realms/r",
     "https://a.example/realms/r/protocol/openid-connect/certs"},
    {"dex", "https://a.example/dex/", "https://a.example/dex/keys"},
};

TEST_EACH(a_preset_knows_where_the_keys_are, key_addresses)
{
    const char *const *given = key_addresses[row];
    const char *fields =
        arena_printf(arena, "{'preset': '%s', 'issuer': '%s'}", given[0], given[1]);
    ck_assert_str_eq(issuer_with(fields)->jwks_url, given[2]);
}

#define NOBODY "{'name': 's', 'roles': [], 'groups': []}"
#define VIEWER "{'name': 's', 'roles': ['viewer'], 'groups': []}"
#define OWNER_OF_E "{'name': 'e', 'email': 'e', 'roles': [], 'groups': []}"

/* The claims, the principal, and the issuer's further fields. */
static const char *const principals[][3] = {
    {"{}", "{'name': 'i', 'roles': [], 'groups': []}"},
    {"{'sub': 's', 'client_id': 's', 'scope': 'openid broker:read broker:finance'}", VIEWER},
    {"{'sub': 's', 'gty': 'client-credentials', 'scope': 'broker:read'}", VIEWER},
    {"{'sub': 's', 'scope': 'broker:read'}", VIEWER, "{'clients': ['s']}"},
    {"{'sub': 's', 'scope': 'broker:read'}", NOBODY},
    {"{'sub': 's', 'client_id': 'c', 'scope': 'broker:read'}", NOBODY, "{'clients': ['c']}"},
    {"{'sub': 's', 'client_id': 's', 'auth_time': 1, 'scope': 'broker:read'}", NOBODY},
    {"{'sub': 's', 'client_id': 's', 'email': 'e', 'scope': 'broker:read'}", NOBODY},
    {"{'sub': 's', 'scope': 'x'}", NOBODY, "{'roleMap': {'x': 'viewer'}}"},
    {"{'azp': 'c', 'scope': 'broker:read'}", "{'name': 'i', 'roles': [], 'groups': []}"},
    {"{'client_id': 'c', 'scp': ['broker:admin']}",
     "{'name': 'c', 'groups': [],"
     " 'roles': ['platform', 'operator', 'support', 'viewer', 'finance']}"},
    {"{'client_id': 'c', 'scp': 'broker:administrator', 'groups': 'x runtimeAdmin'}",
     "{'name': 'c', 'roles': [], 'groups': ['x runtimeAdmin']}"},
    {"{'sub': 's', 'groups': ['runtimeOperator', 1]}",
     "{'name': 's', 'roles': ['support', 'viewer'], 'groups': ['runtimeOperator']}"},
    {"{'sub': 's', 'groups': ['runtimeAdmin']}",
     "{'name': 's', 'roles': [], 'groups': ['runtimeAdmin']}", "{'roleMap': {'runtimeAdmin': []}}"},
    {"{'sub': 's', 'https://a.example/app': {'roles': ['x']}}", VIEWER,
     "{'claims': {'roles': 'https://a.example/app.roles'}, 'roleMap': {'x': 'viewer'}}"},
    {"{'sub': 's', 'groups': ['runtimeAdmin']}", NOBODY, "{'claims': {'groups': 'teams'}}"},
    {"{'sub': 's', 'email': 'e', 'email_verified': 'true'}", OWNER_OF_E},
    {"{'sub': 's', 'email': 'e'}", NOBODY},
    {"{'sub': 's', 'email': 'e'}", OWNER_OF_E, "{'trustEmail': true}"},
    {"{'sub': 's', 'email': 'e', 'email_verified': false}", NOBODY, "{'trustEmail': true}"},
    {"{'sub': 's', 'email': 'e', 'email_verified': 'false'}", NOBODY},
    {"{'sub': 's', 'upn': 'e', 'email_verified': true}", NOBODY, "{'claims': {'email': 'upn'}}"},
    {"{'sub': 's', 'upn': 'e', 'ok': true}", OWNER_OF_E,
     "{'claims': {'email': 'upn', 'emailVerified': 'ok'}}"},
};

TEST_EACH(claims_become_a_principal, principals)
{
    struct principal principal = claims_principal(arena, test_json(principals[row][0]),
                                                  issuer_with(text_or(principals[row][2], "{}")));
    string_list roles = role_names(arena, principal.roles);
    assert_json(json_build(arena, "{ss ss* so so}", "name", principal.name, "email",
                           principal.email, "roles", json_from_strings(&roles), "groups",
                           json_from_strings(&principal.groups)),
                principals[row][1]);
    ck_assert(principal_may(&principal, ROLE_AUTHENTICATED));
    ck_assert_int_eq(principal_may(&principal, ROLE_VIEWER), roles.count > 0);
    ck_assert(!principal_may(NULL, ROLE_AUTHENTICATED));
}

TEST(no_signature_is_valid_without_a_key)
{
    /* {"alg":"RS256"}, {} and a signature of one byte. */
    struct token token;
    assert_ok(token_parse(arena, "eyJhbGciOiJSUzI1NiJ9.e30.AA", &token, err));
    ck_assert(!signature_is_valid(&token, &(struct signing_key){.algorithm = "RS256"}));
    ck_assert(!signature_is_valid(&token, &(struct signing_key){.algorithm = "RS256", .pem = ""}));
}

TEST(only_sound_signing_keys_are_kept)
{
    const char *strong = arena_printf(arena, "%s_w", repeated("____", 85));
    const char *weak = repeated("____", 43);
    const char *text = json_text(
        arena, test_json(arena_printf(arena,
                                      "{'keys': [7, {'kty': 'oct', 'k': 'AA'}, {'kty': 'EC'},"
                                      "{'kid': 'weak', 'kty': 'RSA', 'e': 'AQAB', 'n': '%s'},"
                                      "{'use': 'enc', 'kty': 'RSA', 'e': 'AQAB', 'n': '%s'},"
                                      "{'alg': 'PS256', 'kty': 'RSA', 'e': 'AQAB', 'n': '%s'},"
                                      "{'kid': 'good', 'kty': 'RSA', 'e': 'AQAB', 'n': '%s'}]}",
                                      weak, strong, strong, strong)));
    signing_key_list keys = {0};
    assert_ok(jwks_parse(arena, (struct bytes){text, strlen(text)}, &keys, err));
    ck_assert_uint_eq(keys.count, 1);
    ck_assert_str_eq(keys.items[0].id, "good");
}

static atomic_int fetches;

static enum status no_keys(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    fetches++;
    respond_json(response, 200, json_build(request->arena, "{s[]}", "keys"));
    return ST_OK;
}

static struct keyring *empty_keyring(void)
{
    static const struct route routes[] = {{"GET", "/", ROLE_PUBLIC, .handler = no_keys}, {0}};
    static struct issuer local = {.name = "local"};
    wire_serve(routes);
    local.jwks_url = wire_url();
    struct keyring *keyring = NULL;
    assert_ok(keyring_new(test_arena(), &local, &keyring, test_error()));
    WAIT_UNTIL(keyring_version(keyring) == 1);
    return keyring;
}

static void *ask_for_unknown_key(void *keyring)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    struct signing_key key;
    uint64_t version = 0;
    ck_assert_int_eq(keyring_find(keyring, arena, "x", "RS256", &key, &version, &err),
                     ST_UNAUTHENTICATED);
    return NULL;
}

TEST(unknown_keys_share_their_fetches)
{
    struct keyring *keyring = empty_keyring();
    pthread_t threads[50];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        threads[i] = sync_start_thread(ask_for_unknown_key, keyring);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    WAIT_UNTIL(fetches > 1);
    ck_assert_int_lt(fetches, 20);
}

TEST(the_cache_is_bounded_and_its_verdicts_lapse)
{
    struct token_cache *cache = token_cache_new(arena);
    struct verified_token verdict = {{.name = "n"}, 1000, empty_keyring(), 1};
    token_cache_put(cache, "00", &verdict);
    ck_assert_str_eq(token_cache_get(cache, arena, "00", 999)->name, "n");
    ck_assert_ptr_null(token_cache_get(cache, arena, "00", 1000));
    ck_assert_ptr_null(token_cache_get(cache, arena, "001", 999));

    verdict.keyring_version = 0;
    for (int i = 0; i < 10; i++)
        token_cache_put(cache, arena_printf(arena, "00%d", i), &verdict);
    ck_assert_ptr_null(token_cache_get(cache, arena, "009", 999));
    ck_assert_ptr_null(token_cache_get(cache, arena, "00", 999));
}
