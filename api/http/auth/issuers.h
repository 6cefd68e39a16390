/* The setting that lists whose tokens are trusted, and how far. */
#pragma once

#include "api/http/auth/presets.h"

struct claim_paths {
    string_list groups;
    string_list roles;
    string_list scopes;
    const char *email;
    const char *email_verified; /* NULL when no claim vouches for that one */
};

struct role_mapping {
    const char *value;
    unsigned roles;
};

struct issuer {
    const char *name;       /* the tokens' `iss` */
    const char *other_name; /* or NULL */
    const char *jwks_url;
    string_list audiences;
    unsigned roles; /* those that it may confer */
    const struct preset *preset;
    struct claim_paths claims;
    LIST(struct role_mapping) role_map;
    string_list clients; /* subjects that are technical clients, whatever their tokens show */
    bool trusts_email;
};

typedef LIST(struct issuer) issuer_list;

/* ST_INVALID names every field that is wrong. */
MUST_CHECK enum status issuers_parse(struct arena *arena, const char *text, issuer_list *issuers,
                                     struct error *err);
/* Of "AUDIENCE.name" the name, or NULL if it starts with none of the issuer's audiences. */
const char *issuer_local_name(const struct issuer *issuer, const char *text);
/* https, or http on loopback. Whoever can change keys or tokens on their way can log in. */
bool issuer_url_is_safe(struct arena *arena, const char *url);
