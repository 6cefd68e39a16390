#include "api/http/auth/claims.h"

#include <string.h>

/* Of each claim, in what a refusal says. */
#define MOST_QUOTED 10
#define LONGEST_QUOTED 100

enum claim_kind {
    GROUP,
    ASSIGNED_ROLE,
    SCOPE
};

static const struct {
    enum role role;
    const char *scope;
    const char *group;
} standard_names[] = {
    {ROLE_PLATFORM, "broker:write", "runtimePlatform"},
    {ROLE_OPERATOR, "broker:admin", "runtimeAdmin"},
    {ROLE_SUPPORT, NULL, "runtimeOperator"},
    {ROLE_VIEWER, "broker:read", "runtimeViewer"},
    {ROLE_FINANCE, "broker:finance", "runtimeFinance"},
};

struct claims_reading {
    struct arena *arena;
    const json_t *claims;
    const struct issuer *issuer;
    bool is_client;
    struct principal principal;
    string_list ignored; /* a sentence each */
};

static const json_t *claim_at(const json_t *object, const char *path)
{
    const json_t *found = json_object_get(object, path);
    for (const char *dot = strchr(path, '.'); object && dot && !found; dot = strchr(dot + 1, '.'))
        found = claim_at(json_object_getn(object, path, (size_t)(dot - path)), dot + 1);
    return found;
}

string_list claims_values(struct arena *arena, const json_t *claims, const char *path)
{
    const json_t *claim = claim_at(claims, path);
    size_t count = json_is_array(claim) ? json_array_size(claim) : 1;
    string_list values = {0};
    for (size_t i = 0; i < count; i++) {
        const char *text =
            json_string_value(json_is_array(claim) ? json_array_get(claim, i) : claim);
        if (!text_is_empty(text))
            strings_add(arena, &values, text);
    }
    return values;
}

static const char *text_claim(const json_t *claims, const char *path)
{
    const char *text = json_string_value(claim_at(claims, path));
    return text_is_empty(text) ? NULL : text;
}

/* The value without what the provider puts before it. NULL for another application's scope. */
static const char *short_name(const struct issuer *issuer, enum claim_kind kind, const char *value)
{
    if (kind == GROUP && issuer->preset->has_group_paths && value[0] == '/' && value[1])
        return value + 1;
    if (kind != SCOPE || !issuer->preset->has_app_prefixes)
        return value;
    return issuer_local_name(issuer, value);
}

static unsigned roles_of(const struct issuer *issuer, enum claim_kind kind, const char *value)
{
    const char *name = short_name(issuer, kind, value);
    FOR_EACH(entry, &issuer->role_map) {
        if (text_equal(entry->value, value) || text_equal(entry->value, name))
            return entry->roles;
    }
    for (size_t i = 0; name && i < COUNT_OF(standard_names); i++) {
        if ((kind != SCOPE && text_equal(name, standard_names[i].group)) ||
            (kind != GROUP && text_equal(name, standard_names[i].scope)))
            return standard_names[i].role;
    }
    return 0;
}

static void ignore(struct claims_reading *reading, const char *path, const string_list *values,
                   const char *reason)
{
    struct arena *arena = reading->arena;
    string_list quoted = {0};
    for (size_t i = 0; i < values->count && i < MOST_QUOTED; i++) {
        const char *start = arena_printf(arena, "\"%.*s\"", LONGEST_QUOTED, values->items[i]);
        strings_add(arena, &quoted, text_repair_utf8(arena, start));
    }
    if (values->count > MOST_QUOTED)
        strings_add(arena, &quoted, arena_printf(arena, "%zu more", values->count - MOST_QUOTED));
    if (quoted.count)
        strings_add(arena, &reading->ignored,
                    arena_printf(arena, "Ignored in the claim %s: %s (%s).", path,
                                 strings_enumerate(arena, &quoted, "and"), reason));
}

static void read_claim(struct claims_reading *reading, enum claim_kind kind, const char *path)
{
    struct arena *arena = reading->arena;
    const struct issuer *issuer = reading->issuer;
    const char *words = kind == SCOPE ? text_claim(reading->claims, path) : NULL;
    string_list values =
        words ? strings_split(arena, words, ' ') : claims_values(arena, reading->claims, path);
    if (kind == SCOPE && !reading->is_client) {
        ignore(reading, path, &values,
               "scopes confer roles only on technical clients, and the token does not prove one");
        return;
    }

    string_list unknown = {0};
    string_list withheld = {0};
    FOR_EACH(value, &values) {
        unsigned roles = roles_of(issuer, kind, *value);
        reading->principal.roles |= roles & issuer->roles;
        if (!(roles & issuer->roles))
            strings_add(arena, roles ? &withheld : &unknown, *value);
        if (kind != GROUP)
            continue;
        const char *name = short_name(issuer, kind, *value);
        strings_add(arena, &reading->principal.groups, *value);
        if (name != *value)
            strings_add(arena, &reading->principal.groups, name);
    }
    ignore(reading, path, &withheld, "the issuer's roles do not include that role");
    ignore(reading, path, &unknown, "no role in the issuer's roleMap");
}

/* Some issuers send the mark as a string. trustEmail stands in only for one that is missing. */
static void read_email(struct claims_reading *reading)
{
    const struct claim_paths *paths = &reading->issuer->claims;
    const char *email = text_claim(reading->claims, paths->email);
    const json_t *mark =
        paths->email_verified ? claim_at(reading->claims, paths->email_verified) : NULL;
    if (mark ? json_is_true(mark) || text_equal(json_string_value(mark), "true")
             : reading->issuer->trusts_email) {
        reading->principal.email = email;
    } else if (email) {
        strings_add(reading->arena, &reading->ignored,
                    arena_printf(reading->arena, "Ignored: the claim %s (%s is not true%s).",
                                 paths->email, text_or(paths->email_verified, "emailVerified"),
                                 mark ? "" : ", and the issuer lacks trustEmail"));
    }
}

static bool is_read(const struct claim_paths *paths, const char *path)
{
    return strings_contain(&paths->groups, path) || strings_contain(&paths->roles, path) ||
           strings_contain(&paths->scopes, path);
}

/* The usual reasons why someone with the right group has no role. */
static void note_unread(struct claims_reading *reading)
{
    struct arena *arena = reading->arena;
    const struct claim_paths *read = &reading->issuer->claims;
    string_list paths = {0};
    for (const struct preset *preset = presets; preset->name; preset++) {
        string_list own = strings_split(
            arena, arena_printf(arena, "%s %s %s", preset->groups, preset->roles, preset->scopes),
            ' ');
        FOR_EACH(path, &own) {
            if (**path && !is_read(read, *path))
                strings_add_unique(arena, &paths, *path);
        }
    }
    FOR_EACH(path, &paths) {
        string_list values = claims_values(arena, reading->claims, *path);
        ignore(reading, *path, &values, "neither the issuer's preset nor its claims name it");
    }
    if (json_at(reading->claims, "_claim_names.groups") || json_at(reading->claims, "hasgroups"))
        strings_add(arena, &reading->ignored,
                    "The issuer left the groups out of the token, as they are too many.");
    else if (!reading->is_client && read->groups.count && !reading->principal.groups.count)
        strings_add(arena, &reading->ignored,
                    arena_printf(arena, "The token has no group in the claim %s.",
                                 strings_enumerate(arena, &read->groups, "or")));
}

static const char *subject_of(const struct claims_reading *reading)
{
    const char *client = text_claim(reading->claims, "client_id");
    if (reading->is_client && client && reading->issuer->preset->name)
        return client;
    string_list paths = strings_split(reading->arena, reading->issuer->preset->subject, ' ');
    FOR_EACH(path, &paths) {
        if (text_claim(reading->claims, *path))
            return text_claim(reading->claims, *path);
    }
    return reading->issuer->name;
}

struct principal claims_principal(struct arena *arena, const json_t *claims,
                                  const struct issuer *issuer)
{
    const char *subject = text_claim(claims, "sub");
    struct claims_reading reading = {arena, claims, issuer,
                                     .is_client =
                                         issuer->preset->is_client(claims) ||
                                         (subject && strings_contain(&issuer->clients, subject))};
    FOR_EACH(path, &issuer->claims.scopes)
        read_claim(&reading, SCOPE, *path);
    FOR_EACH(path, &issuer->claims.groups)
        read_claim(&reading, GROUP, *path);
    FOR_EACH(path, &issuer->claims.roles)
        read_claim(&reading, ASSIGNED_ROLE, *path);
    read_email(&reading);
    note_unread(&reading);

    struct principal principal = reading.principal;
    principal.name = text_or(principal.email, subject_of(&reading));
    principal.roles = roles_with_implied(principal.roles);
    principal.may_approve =
        (issuer->roles & ROLE_APPROVER) && (principal.email || principal.groups.count > 0);
    principal.ignored = reading.ignored.count ? strings_join(arena, &reading.ignored, " ") : NULL;
    return principal;
}
