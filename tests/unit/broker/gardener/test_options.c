#include "tests/unit/broker/gardener/fixture.h"

TEST(switching_options_off_restores_the_shoot_and_keeps_what_others_added)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    merge(shoot, "{'spec':{'extensions':[{'type':'acl','disabled':true}]}}");
    json_t *before = copy_of(shoot);

    struct runtime_spec *rich = spec_on("aws", "a,b,c");
    rich->ingress_filtering = true;
    rich->pools.items[0].gvisor = true;
    *LIST_PUSH(arena, &rich->oidc) = (struct oidc_issuer){
        "https://id.example.org", "app", "sub", "", "groups", .groups_prefix = ""};
    ck_assert(edit(shoot, rich, 1));
    ck_assert(!edit(shoot, rich, 1));
    ck_assert(edit(shoot, spec, 1));
    ck_assert_str_eq(json_text(arena, shoot), json_text(arena, before));
}

TEST(someone_elses_authentication_stays)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    merge(shoot, "{'spec':{'kubernetes':{'kubeAPIServer':{'structuredAuthentication':"
                 "{'configMapName':'theirs'}}}}}");
    ck_assert(!edit(shoot, spec, 1));
}

TEST(the_os_only_moves_forward)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    spec->stack.os_version = "1877.10.0";
    ck_assert(edit(shoot, spec, 1));
    ck_assert_str_eq(json_string_at(worker_of(shoot, MAIN_POOL_NAME), "machine.image.version"),
                     "1877.10.0");
    spec->stack.os_version = "1877.9.0";
    const json_t *before = copy_of(json_at(shoot, "spec"));
    edit(shoot, spec, 1);
    ck_assert(json_equal(json_at(shoot, "spec"), before));
}
