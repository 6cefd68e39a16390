/* The oidc parameter, held to what Kubernetes' structured authentication accepts. */
#include <string.h>

#include "broker/catalog/rules/wording.h"
#include "broker/order/check.h"

#define OIDC_PATH PARAMETERS ".oidc"
/* KEB's way to say "none" where leaving a field out means "the default". */
#define NONE "-"

static const struct oidc_issuer plain_issuer = {
    .username_claim = "sub",
    .username_prefix = "",
    .groups_claim = "groups",
    .groups_prefix = "",
};

static const char *read_field(const json_t *entry, const char *name, const char *fallback)
{
    const char *value = json_string_at(entry, name);
    return text_is_empty(value) ? fallback : value;
}

static const char *read_prefix(const json_t *entry, const char *name, const char *fallback)
{
    const char *value = read_field(entry, name, fallback);
    return text_equal(value, NONE) ? "" : value;
}

static pair_list read_claims(const struct check *check, const string_list *claims, const char *path)
{
    json_t *by_name = json_build(check->arena, "{}");
    if (claims->count == 1 && text_equal(claims->items[0], NONE))
        return (pair_list){0};
    for (size_t i = 0; i < claims->count; i++) {
        const char *claim = claims->items[i];
        const char *where = path_of_item(check->arena, path, i);
        size_t length = strcspn(claim, "=");
        const char *name = arena_strndup(check->arena, claim, length);
        if (length == 0 || !claim[length] || !claim[length + 1])
            problem_add(check->found, "InvalidValue", where,
                        "%s must be written as claim=value, such as team=speech.", where);
        else if (json_object_get(by_name, name))
            problem_add(check->found, "InvalidValue", where,
                        "%s names the claim %s again. A claim can have one required value.", where,
                        name);
        else
            json_object_set_new(by_name, name, json_string(claim + length + 1));
    }
    return pairs_from_json(check->arena, by_name);
}

static struct oidc_issuer read_issuer(const struct check *check, const json_t *entry,
                                      const char *path, const struct oidc_issuer *base)
{
    struct oidc_issuer issuer = {
        .url = json_string_at(entry, "issuerURL"),
        .client_id = json_string_at(entry, "clientID"),
        .username_claim = read_field(entry, "usernameClaim", base->username_claim),
        .username_prefix = read_prefix(entry, "usernamePrefix", base->username_prefix),
        .groups_claim = read_field(entry, "groupsClaim", base->groups_claim),
        .groups_prefix = read_prefix(entry, "groupsPrefix", base->groups_prefix),
        .signing_algs = base->signing_algs,
        .required_claims = base->required_claims,
    };
    string_list algs = json_strings_at(check->arena, entry, "signingAlgs");
    strings_sort(&algs);
    if (algs.count > 0)
        issuer.signing_algs = algs;
    string_list claims = json_strings_at(check->arena, entry, "requiredClaims");
    if (claims.count > 0)
        issuer.required_claims =
            read_claims(check, &claims, check_path(check, path, "requiredClaims"));

    if (!text_equal(read_field(entry, "encodedJwksArray", NONE), NONE))
        problem_add(check->found, "NotSupported", check_path(check, path, "encodedJwksArray"),
                    "%s.encodedJwksArray cannot be used: Kubernetes fetches the keys from the "
                    "issuer itself. Publish them under issuerURL, and leave this field empty.",
                    path);
    return issuer;
}

static bool maps_alike(const struct oidc_issuer *a, const struct oidc_issuer *b)
{
    bool alike = text_equal(a->username_claim, b->username_claim) &&
                 text_equal(a->username_prefix, b->username_prefix) &&
                 text_equal(a->groups_claim, b->groups_claim) &&
                 text_equal(a->groups_prefix, b->groups_prefix) &&
                 a->required_claims.count == b->required_claims.count;
    for (size_t i = 0; alike && i < a->required_claims.count; i++)
        alike = text_equal(a->required_claims.items[i].key, b->required_claims.items[i].key) &&
                text_equal(a->required_claims.items[i].value, b->required_claims.items[i].value);
    return alike;
}

static void check_against_earlier(const struct check *check, const oidc_list *earlier,
                                  const struct oidc_issuer *issuer, const char *path)
{
    FOR_EACH(other, earlier) {
        if (!text_equal(other->url, issuer->url) ||
            (maps_alike(other, issuer) && !text_equal(other->client_id, issuer->client_id)))
            continue;
        problem_add(check->found, "DuplicateIssuer", check_path(check, path, "issuerURL"),
                    "%s.issuerURL is also that of an earlier entry. Kubernetes has one set of "
                    "claims and prefixes per issuer, so such entries must differ in clientID and "
                    "in nothing else.",
                    path);
        return;
    }
}

oidc_list oidc_read(const struct check *check, const json_t *oidc, const char *path,
                    const struct oidc_issuer *base)
{
    oidc_list issuers = {0};
    const json_t *list = json_object_get(oidc, "list");
    if (!list)
        *LIST_PUSH(check->arena, &issuers) =
            read_issuer(check, oidc, path, base ? base : &plain_issuer);
    size_t index;
    json_t *entry;
    json_array_foreach(list, index, entry) {
        const char *where = path_of_item(check->arena, check_path(check, path, "list"), index);
        struct oidc_issuer issuer = read_issuer(check, entry, where, &plain_issuer);
        check_against_earlier(check, &issuers, &issuer, where);
        *LIST_PUSH(check->arena, &issuers) = issuer;
    }
    return issuers;
}

void oidc_resolve(struct check *check, const json_t *parameters)
{
    const struct order_input *input = check->input;
    oidc_list *issuers = &check->spec->oidc;
    if (!input->current)
        *issuers = input->policy.default_oidc;
    const json_t *oidc = check_given(check, parameters, PARAMETERS, "oidc");
    if (!oidc)
        return;
    if (!json_object_get(oidc, "list") && json_at(input->current_parameters, "oidc.list"))
        problem_add(check->found, "InvalidValue", OIDC_PATH,
                    OIDC_PATH " is a list on this runtime and cannot go back to a single object. "
                              "Send it as {\"list\": [...]}.");
    else
        *issuers = oidc_read(check, oidc, OIDC_PATH, issuers->count > 0 ? issuers->items : NULL);
    /* Without issuers in the spec, those of an adopted Shoot are unknown, not absent. */
    if (input->current &&
        (issuers->count == 0 || !json_equal(oidc_to_json(check->arena, issuers),
                                            oidc_to_json(check->arena, &input->current->oidc))))
        check_take_over(check, "oidc");
}
