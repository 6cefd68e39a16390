#include <string.h>

#include "tests/unit/broker/gardener/fixture.h"

TEST(a_shoot_has_the_runtimes_settings)
{
    json_t *shoot = build(spec_on("aws", "a,b,c"));
    json_object_del(json_at(shoot, "spec"), "provider");
    json_object_del(json_at(shoot, "metadata.annotations"), "gpu-broker.io/pools");
    assert_json(shoot,
                "{'apiVersion':'core.gardener.cloud/v1beta1','kind':'Shoot',"
                "'metadata':{'name':'c-1a2b3c','namespace':'garden-demo','labels':{"
                "'gpu-broker.io/runtime-id':'runtime-1','account':'ga-1','subaccount':'sub-1'},"
                "'annotations':{'gpu-broker.io/name':'lab','gpu-broker.io/sequence':'1',"
                "'gpu-broker.io/instance-id':'instance-1'}},"
                "'spec':{'cloudProfile':{'kind':'CloudProfile','name':'profile'},"
                "'credentialsBindingName':'binding','region':'north','purpose':'production',"
                "'kubernetes':{'version':'1.34.3','kubeAPIServer':{'admissionPlugins':["
                "{'name':'ExtendedResourceToleration'}],"
                "'featureGates':{'MutatingAdmissionPolicy':true},"
                "'runtimeConfig':{'admissionregistration.k8s.io/v1beta1':true}}},"
                "'networking':{'type':'calico','nodes':'10.250.0.0/16','pods':'10.96.0.0/13',"
                "'services':'10.104.0.0/13'},"
                "'maintenance':{'autoUpdate':{'kubernetesVersion':true,"
                "'machineImageVersion':false}}}}");
    ck_assert_int_eq(shoot_sequence(shoot), 1);
    ck_assert_str_eq(shoot_runtime_id(shoot), "runtime-1");
}

#define CONFIG(provider, kind)                                                                     \
    "'apiVersion':'" provider ".provider.extensions.gardener.cloud/v1alpha1','kind':'" kind "'"

static const struct {
    const char *provider;
    const char *zones;
    const char *infrastructure;
    const char *control_plane;
} configs[] = {
    {"aws", "a,b,c",
     "{" CONFIG("aws", "InfrastructureConfig") ",'networks':{'vpc':{'cidr':'10.250.0.0/16'},"
                                               "'zones':[{'name':'a','workers':'10.250.0.0/"
                                               "19','public':'10.250.32.0/20',"
                                               "'internal':'10.250.48.0/"
                                               "20'},{'name':'b','workers':'10.250.64.0/19',"
                                               "'public':'10.250.96.0/20','internal':'10.250.112.0/"
                                               "20'},{'name':'c',"
                                               "'workers':'10.250.128.0/19','public':'10.250.160.0/"
                                               "20','internal':'10.250.176.0/20'}]}}",
     "{" CONFIG("aws", "ControlPlaneConfig") "}"},
    {"azure", "2,1",
     "{" CONFIG(
         "azure",
         "InfrastructureConfig") ",'zoned':true,'networks':{"
                                 "'vnet':{'cidr':'10.250.0.0/16'},'zones':["
                                 "{'name':2,'cidr':'10.250.0.0/19','natGateway':{'enabled':true}},"
                                 "{'name':1,'cidr':'10.250.32.0/"
                                 "19','natGateway':{'enabled':true}}]}}",
     "{" CONFIG("azure", "ControlPlaneConfig") "}"},
    {"gcp", "b,c,d",
     "{" CONFIG("gcp", "InfrastructureConfig") ",'networks':{'workers':'10.250.0.0/16'}}",
     "{" CONFIG("gcp", "ControlPlaneConfig") ",'zone':'b'}"},
};

TEST_EACH(each_cloud_gets_its_own_configuration, configs)
{
    struct runtime_spec *spec = spec_on(configs[row].provider, configs[row].zones);
    json_t *shoot = build(spec);
    ck_assert_str_eq(json_string_at(shoot, "spec.provider.type"), configs[row].provider);
    assert_json(json_at(shoot, "spec.provider.infrastructureConfig"), configs[row].infrastructure);
    assert_json(json_at(shoot, "spec.provider.controlPlaneConfig"), configs[row].control_plane);
    ck_assert(!edit(shoot, spec, 1));
}

TEST(every_clouds_template_is_filled_in)
{
    FOR_EACH_CLOUD(cloud) {
        struct runtime_spec *spec = spec_on(cloud->name, "1,2,3");
        json_t *site = json_build(arena, "{}");
        FOR_EACH(field, &cloud->site_fields)
            json_object_set_new(site, *field, json_string("given"));
        spec->site = site;
        const json_t *provider = json_at(build(spec), "spec.provider");
        ck_assert_str_eq(json_string_at(provider, "type"), cloud->name);
        ck_assert_ptr_null(strchr(json_text(arena, provider), '$'));
    }
}

TEST(a_gpu_pool_is_tainted_labelled_and_closed_to_system_components)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "gpu", "a,b,c");
    pool->labels = pairs_from_json(arena, test_json("{'team':'ml'}"));
    pool->annotations = pairs_from_json(arena, test_json("{'note':'x y'}"));
    pool->taints = taints_from_json(arena, test_json("[{'key':'mine','effect':'NoExecute'}]"));
    json_t *shoot = build(spec);
    assert_json(worker_of(shoot, "gpu"),
                "{'name':'gpu','machine':{'type':'gpu-type','architecture':'amd64','image':{"
                "'name':'gardenlinux','version':'1877.8.0'}},'cri':{'name':'containerd'},"
                "'minimum':3,'maximum':4,'maxSurge':3,'maxUnavailable':0,'zones':['a','b','c'],"
                "'volume':{'type':'ssd','size':'80Gi'},'systemComponents':{'allow':false},"
                "'labels':{'team':'ml','gpu-broker.io/gpu-model':'L4',"
                "'gardener.cloud/accelerator':'nvidia-l4'},'annotations':{'note':'x y'},"
                "'taints':[{'key':'nvidia.com/gpu','value':'present','effect':'NoSchedule'},"
                "{'key':'mine','effect':'NoExecute'}]}");
    const json_t *main_pool = worker_of(shoot, MAIN_POOL_NAME);
    ck_assert(json_bool_at(main_pool, "systemComponents.allow", false));
    ck_assert_ptr_null(json_at(main_pool, "taints"));
    ck_assert_ptr_null(json_at(main_pool, "labels"));
}

TEST(without_surge_a_pool_rolls_in_place)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    add_gpu_pool(spec, "gpu", "a,b,c")->surge = false;
    const json_t *worker = worker_of(build(spec), "gpu");
    assert_json(json_at(worker, "maxSurge"), "0");
    assert_json(json_at(worker, "maxUnavailable"), "3");
}

TEST(gcp_attaches_gpus_and_takes_them_away_again)
{
    struct runtime_spec *spec = spec_on("gcp", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "pool", "a");
    json_t *shoot = build(spec);
    assert_json(
        json_at(worker_of(shoot, "pool"), "providerConfig"),
        "{" CONFIG("gcp", "WorkerConfig") ",'gpu':{'acceleratorType':'nvidia-l4','count':2}}");

    pool->gpu = (struct pool_gpu){0};
    pool->machine_type = "cpu-type";
    ck_assert(edit(shoot, spec, 2));
    ck_assert(json_equal(worker_of(shoot, "pool"), worker_of(build(spec), "pool")));
    ck_assert_ptr_null(json_at(worker_of(shoot, "pool"), "providerConfig"));
}

TEST(account_ids_that_are_no_label_values_are_left_out)
{
    struct shoot_identity odd = identity;
    odd.global_account = "Acme Corp/42";
    json_t *shoot = shoot_build(arena, &odd, spec_on("gcp", "a,b,c"), 1);
    assert_json(json_at(shoot, "metadata.labels"),
                "{'gpu-broker.io/runtime-id':'runtime-1','subaccount':'sub-1'}");
}

TEST(an_unknown_provider_gives_no_shoot)
{
    ck_assert_ptr_null(shoot_build(arena, &identity, spec_on("nowhere", "a,b,c"), 1));
}
