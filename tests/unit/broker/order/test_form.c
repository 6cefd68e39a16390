#include "tests/unit/broker/order/fixture.h"

#define GPU_POOL(more) POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 0, 2) more "}")

static const char *const untouched[] = {
    "'accessControlList':{}",
    "'accessControlList':{'allowedCIDRs':[]}",
    "'gvisor':{},'gpu':{},'oidc':{},'networking':{},'modules':{}",
    "'gvisor':{'enabled':false},'ingressFiltering':false,'additionalVolumeSizeGi':0",
    "'administrators':[],'colocateControlPlane':false,'auditLogAccess':false",
    GPU_POOL(",'sharing':{},'gvisor':{}"),
    GPU_POOL(",'sharing':{'mode':'none'},'gvisor':{'enabled':false},'surge':true"),
    GPU_POOL(",'labels':{},'annotations':{},'taints':[],'additionalVolumeSizeGi':0"),
};

TEST_EACH(an_untouched_form_changes_neither_spec_nor_parameters, untouched)
{
    struct order before = accepted(creation("aws", FRANKFURT "," GPU_POOL("")));
    struct order after = accepted(update(&before, untouched[row]));
    ck_assert(spec_equal(before.spec, after.spec));
    ck_assert(json_equal(before.parameters, after.parameters));
}

TEST_EACH(an_untouched_form_orders_a_runtime, untouched)
{
    struct order order =
        accepted(creation("aws", arena_printf(arena, FRANKFURT ",%s", untouched[row])));
    ck_assert_uint_eq(order.spec->allowed_cidrs.count, 0);
}

TEST(an_empty_section_keeps_what_is_set)
{
    struct order before = accepted(creation("aws", FRANKFURT ",'gvisor':{'enabled':true}"));
    struct order after = accepted(update(&before, "'gvisor':{}"));
    ck_assert(after.spec->pools.items[0].gvisor);
    ck_assert(json_equal(before.parameters, after.parameters));
}

TEST(a_default_that_turns_something_off_is_stored)
{
    struct order before = accepted(
        creation("aws", FRANKFURT ",'gvisor':{'enabled':true}," GPU_POOL(",'surge':false")));
    struct order after =
        accepted(update(&before, "'gvisor':{'enabled':false}," GPU_POOL(",'surge':true")));
    ck_assert(!after.spec->pools.items[0].gvisor);
    ck_assert(json_is_false(json_at(after.parameters, "gvisor.enabled")));
    ck_assert(json_is_true(json_at(
        json_array_get(json_at(after.parameters, "additionalWorkerNodePools"), 0), "surge")));
}

TEST(an_unknown_section_is_refused_even_if_empty)
{
    refused(creation("aws", FRANKFURT ",'accessControl':{}"), "UnknownField",
            "parameters.accessControl");
}
