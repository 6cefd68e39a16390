#include "broker/order/notes.h"

#include "broker/order/pools/zones.h"

/* RS, ES and PS, each with 256, 384 and 512. */
#define SIGNING_ALG_COUNT 9

static bool narrows_algorithms(const oidc_list *issuers)
{
    FOR_EACH(issuer, issuers) {
        if (issuer->signing_algs.count > 0 && issuer->signing_algs.count < SIGNING_ALG_COUNT)
            return true;
    }
    return false;
}

void notes_add_stranded_zones(struct arena *arena, const struct runtime_spec *before,
                              const struct runtime_spec *after, bool of_leavers, string_list *notes)
{
    string_list listed = {0};
    FOR_EACH(pool, &after->pools) {
        if (!pool_is_main(pool))
            strings_add(arena, &listed, pool->name);
    }
    FOR_EACH(pool, &after->pools) {
        const struct pool_spec *earlier =
            spec_find_pool(before, pool->name) ? NULL : zones_predecessor(before, &listed, pool);
        if (!earlier || strings_contain(&listed, earlier->name) == of_leavers)
            continue;
        string_list left = earlier->zones;
        FOR_EACH(other, &after->pools) {
            if (!spec_find_pool(before, other->name) &&
                (other->gpu.count > 0) == (pool->gpu.count > 0))
                left = zones_outside(arena, &left, &other->zones);
        }
        /* A small pool within the zones of one that stays strands nothing. */
        if (left.count > 0 &&
            (of_leavers || zones_outside(arena, &pool->zones, &earlier->zones).count > 0))
            strings_add_unique(arena, notes,
                               arena_printf(arena,
                                            "Pods of pool %s that have a volume in %s cannot move "
                                            "to pool %s, which is in %s.",
                                            earlier->name, zones_title(arena, &left), pool->name,
                                            zones_title(arena, &pool->zones)));
    }
}

void notes_add_authentication(struct arena *arena, const struct runtime_spec *before,
                              const struct runtime_spec *after, string_list *notes)
{
    if (spec_keeps(before, "oidc") && !spec_keeps(after, "oidc") && before->found.authentication)
        strings_add(arena, notes,
                    arena_printf(arena,
                                 "The parameter oidc takes the place of the ConfigMap %s, whose "
                                 "issuers the cluster then no longer accepts.",
                                 before->found.authentication));
}

string_list spec_notes(struct arena *arena, const struct runtime_spec *before,
                       const struct runtime_spec *after)
{
    static const struct runtime_spec nothing;
    string_list notes = {0};
    if (!before)
        before = &nothing;
    if (after->modules && !json_equal(before->modules, after->modules))
        strings_add(arena, &notes,
                    "The parameter modules was stored but not applied: it needs Kyma's control "
                    "plane.");
    if (after->audit_log_access && !before->audit_log_access)
        strings_add(arena, &notes,
                    "The parameter auditLogAccess was stored but not applied: it needs Kyma's "
                    "control plane.");
    if (narrows_algorithms(&after->oidc) &&
        !json_equal(oidc_to_json(arena, &before->oidc), oidc_to_json(arena, &after->oidc)))
        strings_add(arena, &notes,
                    "In oidc, signingAlgs was not applied: Kubernetes accepts every RS, ES and PS "
                    "algorithm that the issuer's keys allow.");
    notes_add_authentication(arena, before, after, &notes);
    notes_add_stranded_zones(arena, before, after, true, &notes);
    return notes;
}
