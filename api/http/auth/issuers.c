#include "api/http/auth/issuers.h"

#include <string.h>

#include "api/http/auth/principal.h"
#include "common/text/cidr.h"

#define PROBLEM "InvalidSetting"
#define ENTRA_V2 "https://login.microsoftonline.com/"
#define ENTRA_V1 "https://sts.windows.net/"

struct issuer_entry {
    struct arena *arena;
    json_t *json;
    const char *path;
    struct error *err;
};

static bool is_loopback(struct arena *arena, const char *after_scheme)
{
    char *host = arena_strndup(arena, after_scheme, strcspn(after_scheme, "/"));
    char *colon = strrchr(host, ':');
    int64_t port = 0;
    if (colon && text_to_int(colon + 1, &port))
        *colon = '\0';
    return host_is_loopback(host);
}

bool issuer_url_is_safe(struct arena *arena, const char *url)
{
    return text_starts_with(url, "https://") ||
           (text_starts_with(url, "http://") && is_loopback(arena, url + strlen("http://")));
}

const char *issuer_local_name(const struct issuer *issuer, const char *text)
{
    FOR_EACH(audience, &issuer->audiences) {
        if (text_starts_with(text, *audience) && text[strlen(*audience)] == '.')
            return text + strlen(*audience) + 1;
    }
    return NULL;
}

static void refuse(const struct issuer_entry *entry, const char *key, const char *cause)
{
    problem_add(entry->err, PROBLEM, entry->path, "%s.%s %s", entry->path, key, cause);
}

static void check_keys(const struct issuer_entry *entry, const char *words)
{
    string_list known = strings_split(entry->arena, words, ' ');
    string_list keys = json_keys(entry->arena, entry->json);
    FOR_EACH(key, &keys) {
        if (!strings_contain(&known, *key))
            refuse(entry, *key,
                   arena_printf(entry->arena, "is not known. Did you mean \"%s\"?",
                                strings_nearest(&known, *key)));
    }
}

/* An object that may be left out. */
static struct issuer_entry read_object(const struct issuer_entry *entry, const char *key)
{
    struct issuer_entry inner = {entry->arena, json_object_get(entry->json, key),
                                 arena_printf(entry->err->arena, "%s.%s", entry->path, key),
                                 entry->err};
    if (inner.json && !json_is_object(inner.json))
        refuse(entry, key, "must be an object");
    return inner;
}

static const char *read_text(const struct issuer_entry *entry, const char *key)
{
    const char *text = json_string_at(entry->json, key);
    if (!text_is_empty(text))
        return text;
    refuse(entry, key, "must be a string that is not empty");
    return NULL;
}

/* A string or a list of them; without the key, the words of `fallback`. */
static string_list read_texts(const struct issuer_entry *entry, const char *key,
                              const char *fallback)
{
    const json_t *value = json_object_get(entry->json, key);
    if (!value)
        return strings_split(entry->arena, fallback, ' ');
    string_list texts = {0};
    for (size_t i = 0; i < (json_is_array(value) ? json_array_size(value) : 1); i++) {
        const char *text =
            json_string_value(json_is_array(value) ? json_array_get(value, i) : value);
        if (text_is_empty(text)) {
            refuse(entry, key, "must be a string that is not empty, or a list of such");
            break;
        }
        strings_add(entry->arena, &texts, text);
    }
    return texts;
}

static unsigned read_roles(const struct issuer_entry *entry)
{
    const json_t *names = json_at(entry->json, "roles");
    bool valid = json_is_array(names);
    unsigned roles = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        unsigned role = role_from_name(json_string_value(json_array_get(names, i)));
        valid = valid && role;
        roles |= role;
    }
    if (!valid)
        problem_add(entry->err, PROBLEM, entry->path,
                    "%s.roles must list the roles that the issuer may confer, out of platform, "
                    "operator, support, viewer, finance and approver",
                    entry->path);
    return roles;
}

static const struct preset *read_preset(const struct issuer_entry *entry)
{
    const struct preset *preset = preset_named(json_string_at(entry->json, "preset"));
    if (!preset->name && json_at(entry->json, "preset")) {
        string_list names = {0};
        for (const struct preset *known = presets; known->name; known++)
            strings_add(entry->arena, &names, known->name);
        refuse(entry, "preset",
               arena_printf(entry->arena, "must be %s",
                            strings_enumerate(entry->arena, &names, "or")));
    }
    return preset;
}

/* Fills in what follows from the issuer's URL. */
static void read_addresses(const struct issuer_entry *entry, struct issuer *issuer)
{
    const struct preset *preset = issuer->preset;
    char *base = NULL;
    if (issuer->name && preset->name && text_ends_with(issuer->name, preset->issuer_suffix))
        base = arena_strndup(entry->arena, issuer->name,
                             strlen(issuer->name) - strlen(preset->issuer_suffix));
    else if (issuer->name && preset->name)
        refuse(entry, "issuer",
               arena_printf(entry->arena, "must end in %s with the preset %s",
                            preset->issuer_suffix, preset->name));
    if (base && text_ends_with(base, "/"))
        base[strlen(base) - 1] = '\0';
    if (base && preset->has_v1_issuer && text_starts_with(base, ENTRA_V2))
        issuer->other_name = arena_printf(entry->arena, ENTRA_V1 "%s/", base + strlen(ENTRA_V2));

    if (!preset->name || json_at(entry->json, "jwksUrl"))
        issuer->jwks_url = read_text(entry, "jwksUrl");
    else if (base)
        issuer->jwks_url = arena_printf(entry->arena, "%s%s", base, preset->keys_path);
    if (issuer->jwks_url && !issuer_url_is_safe(entry->arena, issuer->jwks_url))
        refuse(entry, "jwksUrl", "must start with https://; plain http is only for loopback");
}

static string_list read_audiences(const struct issuer_entry *entry)
{
    bool has_one = json_at(entry->json, "audience") != NULL;
    size_t problems = entry->err->problems.count;
    string_list audiences = read_texts(entry, has_one ? "audience" : "audiences", "");
    if (has_one && json_at(entry->json, "audiences"))
        refuse(entry, "audience", "cannot stand beside audiences");
    else if (audiences.count == 0 && entry->err->problems.count == problems)
        refuse(entry, "audiences", "must list the values of aud that mean this broker");
    return audiences;
}

static void refuse_scopes(const struct issuer_entry *claims, const char *key,
                          const string_list *paths, const string_list *scopes)
{
    FOR_EACH(path, paths) {
        if (text_equal(*path, "scope") || text_equal(*path, "scp") ||
            strings_contain(scopes, *path))
            refuse(claims, key, "cannot name a claim of scopes, which people can ask for");
    }
}

static struct claim_paths read_claims(const struct issuer_entry *entry, const struct issuer *issuer)
{
    const struct preset *preset = issuer->preset;
    struct issuer_entry claims = read_object(entry, "claims");
    check_keys(&claims, "groups roles scopes email emailVerified");
    struct claim_paths paths = {.email = "email", .email_verified = preset->email_verified};
    paths.groups = read_texts(&claims, "groups", preset->groups);
    paths.roles = read_texts(&claims, "roles", preset->roles);
    paths.scopes = read_texts(&claims, "scopes", preset->scopes);
    refuse_scopes(&claims, "groups", &paths.groups, &paths.scopes);
    refuse_scopes(&claims, "roles", &paths.roles, &paths.scopes);
    if (preset->has_audience_roles && !json_at(claims.json, "roles")) {
        FOR_EACH(audience, &issuer->audiences)
            strings_add(entry->arena, &paths.roles,
                        arena_printf(entry->arena, "resource_access.%s.roles", *audience));
    }
    if (json_at(claims.json, "email"))
        paths.email = read_text(&claims, "email");
    if (json_at(claims.json, "emailVerified"))
        paths.email_verified = read_text(&claims, "emailVerified");
    else if (!text_equal(paths.email, "email"))
        paths.email_verified = NULL; /* the usual mark is about the usual claim */
    return paths;
}

static void read_role_map(const struct issuer_entry *entry, struct issuer *issuer)
{
    struct issuer_entry map = read_object(entry, "roleMap");
    string_list values = json_keys(entry->arena, map.json);
    FOR_EACH(value, &values) {
        string_list names = read_texts(&map, *value, "");
        unsigned roles = 0;
        FOR_EACH(name, &names) {
            unsigned role = role_from_name(*name);
            if (role == ROLE_APPROVER)
                refuse(&map, *value, "cannot be approver: an instance names its own approvers");
            else if (!(role & issuer->roles))
                refuse(&map, *value,
                       arena_printf(entry->arena, "is \"%s\", which is not among %s.roles", *name,
                                    entry->path));
            roles |= role;
        }
        *LIST_PUSH(entry->arena, &issuer->role_map) = (struct role_mapping){*value, roles};
    }
}

static struct issuer read_issuer(const struct issuer_entry *entry)
{
    check_keys(entry,
               "issuer preset jwksUrl audience audiences roles claims roleMap clients trustEmail");
    struct issuer issuer = {.name = read_text(entry, "issuer")};
    issuer.preset = read_preset(entry);
    read_addresses(entry, &issuer);
    issuer.audiences = read_audiences(entry);
    issuer.roles = read_roles(entry);
    issuer.claims = read_claims(entry, &issuer);
    read_role_map(entry, &issuer);
    issuer.clients = read_texts(entry, "clients", "");
    const json_t *trust = json_at(entry->json, "trustEmail");
    if (trust && !json_is_boolean(trust))
        refuse(entry, "trustEmail", "must be true or false");
    issuer.trusts_email = json_is_true(trust);
    return issuer;
}

enum status issuers_parse(struct arena *arena, const char *text, issuer_list *issuers,
                          struct error *err)
{
    json_t *list = NULL;
    if (json_parse(arena, text, strlen(text), &list, err) != ST_OK)
        return error_wrap(err, "issuers");
    if (!json_is_array(list))
        return error_invalid(err, PROBLEM, "issuers",
                             "issuers must be a JSON list of {issuer, preset, audiences, roles}");

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct issuer_entry entry = {arena, json_array_get(list, i),
                                     arena_printf(err->arena, "issuers[%zu]", i), err};
        struct issuer issuer = read_issuer(&entry);
        if (issuer.name && json_find(list, "issuer", issuer.name) != entry.json)
            problem_add(err, PROBLEM, entry.path, "%s.issuer is listed twice", entry.path);
        if (issuer.other_name && json_find(list, "issuer", issuer.other_name))
            refuse(&entry, "issuer",
                   arena_printf(arena, "stands for %s too, which is listed", issuer.other_name));
        *LIST_PUSH(arena, issuers) = issuer;
    }
    return error_from_problems(err);
}
