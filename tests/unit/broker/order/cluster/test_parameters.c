#include "broker/order/notes.h"
#include "broker/order/policy.h"
#include "tests/unit/broker/order/fixture.h"

#define FLAT(more) "'oidc':{'clientID':'app','issuerURL':'https://id.example.org'" more "}"
#define ENTRY(client, claim)                                                                       \
    "{'clientID':'" client "','issuerURL':'https://id.example.org','groupsClaim':'groups',"        \
    "'groupsPrefix':'-','usernameClaim':'" claim "','usernamePrefix':'-','signingAlgs':['RS256']}"
#define OIDC_LIST(entries) "'oidc':{'list':[" entries "]}"
#define NODES(more) "'networking':{'nodes':" more "}"
#define ACL(ranges) "'accessControlList':{'allowedCIDRs':[" ranges "]}"
#define GPU_POOL(more) POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 0, 1) more "}")

static struct order_input ordering(const char *members)
{
    return creation("aws", arena_printf(test_arena(), FRANKFURT ",%s", members));
}

static struct order_input under(struct order_input input, const char *egress, const char *oidc)
{
    assert_ok(order_policy_parse(test_arena(), egress, oidc, &input.policy, test_error()));
    return input;
}

static const char *joined(const string_list *list)
{
    return strings_join(test_arena(), list, " ");
}

static const struct {
    const char *members, *code, *path, *words;
} refusals[] = {
    {"'additionalVolumeSizeGi':1001", "InvalidValue", "additionalVolumeSizeGi", "1000"},
    {"'additionalVolumeSizeGi':-1", "InvalidValue", "additionalVolumeSizeGi", "0"},
    {GPU_POOL(",'gvisor':{'enabled':true}"), "NotSupported", "additionalWorkerNodePools[0].gvisor",
     "GPUs"},
    {"'administrators':['']", "InvalidValue", "administrators[0]", "administrators[0]"},
    {NODES("'10.250.0.1/16'"), "InvalidValue", "networking.nodes", "Write 10.250.0.0/16"},
    {NODES("'fd00::/64'"), "InvalidValue", "networking.nodes", "IPv4"},
    {NODES("'10.250.0.0/24'"), "InvalidValue", "networking.nodes", "/16 to /23"},
    {NODES("'10.0.0.0/15'"), "InvalidValue", "networking.nodes", "/16 to /23"},
    {NODES("'10.243.0.0/16'"), "RangeOverlap", "networking.nodes", "10.242.0.0/15"},
    {NODES("'10.97.0.0/16'"), "RangeOverlap", "networking.nodes", "pods (10.96.0.0/13)"},
    {NODES("'10.1.0.0/16','services':'10.96.0.0/16'"), "RangeOverlap", "networking.pods",
     "services"},
    {NODES("'10.1.0.0/16','pods':'10.2.0.0/23'"), "RangeTooSmall", "networking.pods", "2 nodes"},
    {NODES("'10.1.0.0/16','dualStack':true"), "NotSupported", "networking.dualStack", "IPv4"},
    {ACL("'192.0.2.0/24'"), "NoEgressRanges", "accessControlList", "egress-cidrs"},
    {ACL("'192.0.2.1'"), "InvalidValue", "accessControlList.allowedCIDRs[0]", "IPv4 range"},
    {"'oidc':{'clientID':'app'}", "MissingField", "oidc.issuerURL", "issuerURL"},
    {"'oidc':{'clientID':'app','issuerURL':'http://a.example'}", "InvalidValue", "oidc.issuerURL",
     "https"},
    {"'oidc':{'clientID':'app','issuerURL':'https://u@a.example'}", "InvalidValue",
     "oidc.issuerURL", "user"},
    {"'oidc':{'clientID':'app','issuerURL':'https://a.example/?q'}", "InvalidValue",
     "oidc.issuerURL", "query"},
    {FLAT(",'signingAlgs':['HS256']"), "InvalidValue", "oidc.signingAlgs[0]", "RS256"},
    {FLAT(",'encodedJwksArray':'e30='"), "NotSupported", "oidc.encodedJwksArray", "fetches"},
    {FLAT(",'requiredClaims':['team']"), "InvalidValue", "oidc.requiredClaims[0]", "claim=value"},
    {FLAT(",'requiredClaims':['a=1','a=2']"), "InvalidValue", "oidc.requiredClaims[1]", "again"},
    {OIDC_LIST(ENTRY("a", "sub") "," ENTRY("b", "email")), "DuplicateIssuer",
     "oidc.list[1].issuerURL", "clientID"},
    {OIDC_LIST(ENTRY("a", "sub") "," ENTRY("a", "sub")), "DuplicateIssuer",
     "oidc.list[1].issuerURL", "clientID"},
    {"'modules':{'channel':''}", "MissingField", "modules.default", "default"},
    {"'modules':{'list':[{'name':'a','channel':'slow'}]}", "InvalidValue",
     "modules.list[0].channel", "regular"},
};

TEST_EACH(a_wrong_parameter_is_named, refusals)
{
    const char *path = arena_printf(arena, "parameters.%s", refusals[row].path);
    assert_contains(refused(ordering(refusals[row].members), refusals[row].code, path),
                    refusals[row].words);
}

TEST(a_bare_list_entry_is_judged_as_one)
{
    struct order_input input = ordering(OIDC_LIST("{}"));
    ck_assert_int_eq(order_resolve(arena, &input, &(struct order){0}, err), ST_INVALID);
    assert_contains(err->description, "oidc.list[0].usernameClaim");
}

#define EVERYTHING                                                                                 \
    "'additionalVolumeSizeGi':5,'gvisor':{'enabled':true},'administrators':['b','a'],"             \
    "'ingressFiltering':true,'colocateControlPlane':true,'auditLogAccess':true,"                   \
    "'modules':{'default':true}," NODES("'10.1.0.0/16'") "," ACL("'192.0.2.0/24'") "," FLAT(       \
        ",'requiredClaims':['a=b=c']")

static const char *const no_change[] = {"", EVERYTHING, "'administrators':[]",
                                        "'administrators':['a','b','a']",
                                        FLAT(",'groupsClaim':''")};

TEST_EACH(what_an_update_repeats_or_leaves_out_stays, no_change)
{
    struct order first = accepted(under(ordering(EVERYTHING), "198.51.100.0/24", NULL));
    struct order second = accepted(update(&first, no_change[row]));
    ck_assert(spec_equal(first.spec, second.spec));
    ck_assert_uint_gt(json_array_size(json_at(second.parameters, "administrators")), 0);
    ck_assert_uint_eq(spec_notes(arena, first.spec, second.spec).count, 0);
}

TEST(some_parameters_cannot_change)
{
    struct order first = accepted(ordering("'auditLogAccess':true," OIDC_LIST("")));
    refused(update(&first, NODES("'10.1.0.0/16'")), "Immutable", "parameters.networking.nodes");
    refused(update(&first, "'colocateControlPlane':true"), "Immutable",
            "parameters.colocateControlPlane");
    refused(update(&first, "'auditLogAccess':false"), "Immutable", "parameters.auditLogAccess");
    refused(update(&first, FLAT("")), "InvalidValue", "parameters.oidc");
}

TEST(the_flat_form_overlays_the_default_issuer)
{
    const char *preset = "{clientID: ops, issuerURL: 'https://ops.example.org', usernameClaim: "
                         "email, groupsPrefix: 'ops:', requiredClaims: [org=lab]}";
    struct order plain = accepted(under(creation("aws", FRANKFURT), NULL, preset));
    ck_assert_str_eq(plain.spec->oidc.items[0].client_id, "ops");
    struct order own = accepted(under(ordering(FLAT(",'groupsPrefix':'-'")), NULL, preset));
    assert_json(oidc_to_json(arena, &own.spec->oidc),
                "[{'url':'https://id.example.org','clientId':'app','usernameClaim':'email',"
                "'usernamePrefix':'','groupsClaim':'groups','groupsPrefix':'','signingAlgs':[],"
                "'requiredClaims':{'org':'lab'}}]");
    struct order cleared = accepted(update(&own, FLAT(",'requiredClaims':['-']")));
    ck_assert_uint_eq(cleared.spec->oidc.items[0].required_claims.count, 0);
    ck_assert_uint_eq(accepted(under(ordering(OIDC_LIST("")), NULL, preset)).spec->oidc.count, 0);
}

TEST(new_egress_ranges_come_with_the_next_update_of_parameters)
{
    struct order first = accepted(under(ordering(ACL("'192.0.2.0/24'")), "10.0.0.0/8", NULL));
    ck_assert(spec_equal(accepted(under(update(&first, ""), "11.0.0.0/8", NULL)).spec, first.spec));
    struct order second =
        accepted(under(update(&first, "'name':'lab'"), "12.0.0.0/8, 11.0.0.0/8", NULL));
    ck_assert_str_eq(joined(&second.spec->egress_cidrs), "11.0.0.0/8 12.0.0.0/8");
    refused(under(creation("gcp", "'name':'a','region':'europe-west3'," ACL("'192.0.2.0/24'")),
                  "10.0.0.0/8", NULL),
            "NotSupported", "parameters.accessControlList");
}

TEST(wrong_settings_are_named)
{
    struct order_policy policy;
    ck_assert_int_eq(order_policy_parse(arena, "10.0.0.1/8", "{clientID: a}", &policy, err),
                     ST_INVALID);
    assert_contains(err->description, "egress-cidrs has 10.0.0.1/8");
    assert_contains(err->description, "default-oidc.issuerURL");
}

TEST(a_control_plane_is_colocated_only_where_a_seed_is)
{
    json_object_set(json_at(catalog_document(), "providers.aws"), "seedRegions",
                    test_json("['us-east-1']"));
    assert_contains(refused(ordering("'colocateControlPlane':true"), "NoSeed",
                            "parameters.colocateControlPlane"),
                    "order in us-east-1");
    ck_assert(
        accepted(creation("aws", "'name':'a','region':'us-east-1','colocateControlPlane':true"))
            .spec->colocate_control_plane);
}

static const char *const external_licences[] = {"CUSTOMER", "PARTNER", "TRIAL"};

TEST_EACH(external_licences_keep_but_do_not_get_what_is_internal, external_licences)
{
    json_object_set(json_at(catalog_document(), "plans.aws"), "internalOnlyMachines",
                    test_json("['g6']"));
    struct order first = accepted(ordering("'ingressFiltering':true," GPU_POOL("")));
    struct order_input inputs[] = {
        ordering(GPU_POOL("")), ordering("'ingressFiltering':true"),
        update(&first, POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 0, 2) "}")),
        update(&first, "'ingressFiltering':true," GPU_POOL(""))};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        inputs[i].license_type = external_licences[row];
    refused(inputs[0], "InternalOnly", POOL_PATH ".machineType");
    refused(inputs[1], "InternalOnly", "parameters.ingressFiltering");
    refused(inputs[2], "InternalOnly", POOL_PATH ".machineType");
    ck_assert(spec_equal(accepted(inputs[3]).spec, first.spec));
}
