#include "api/http/auth/principal.h"

#define CONFERRED_ROLES (ROLE_PLATFORM | ROLE_OPERATOR | ROLE_SUPPORT | ROLE_VIEWER | ROLE_FINANCE)

static const struct {
    enum role role;
    const char *name;
} names[] = {
    {ROLE_PLATFORM, "platform"}, {ROLE_OPERATOR, "operator"}, {ROLE_SUPPORT, "support"},
    {ROLE_VIEWER, "viewer"},     {ROLE_FINANCE, "finance"},   {ROLE_AUTHENTICATED, "authenticated"},
    {ROLE_PUBLIC, "public"},     {ROLE_APPROVER, "approver"},
};

bool principal_may(const struct principal *principal, unsigned roles)
{
    if (roles & ROLE_PUBLIC)
        return true;
    if (principal && principal->may_approve && (roles & ROLE_APPROVER))
        return true;
    return principal && ((principal->roles | ROLE_AUTHENTICATED) & (roles | ROLE_OPERATOR));
}

unsigned role_from_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_equal(name, names[i].name))
            return names[i].role & (CONFERRED_ROLES | ROLE_APPROVER);
    }
    return 0;
}

string_list role_names(struct arena *arena, unsigned roles)
{
    string_list list = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (roles & names[i].role)
            strings_add(arena, &list, names[i].name);
    }
    return list;
}

unsigned roles_with_implied(unsigned roles)
{
    if (roles & ROLE_OPERATOR)
        return roles | CONFERRED_ROLES;
    return roles & ROLE_SUPPORT ? roles | ROLE_VIEWER : roles;
}
