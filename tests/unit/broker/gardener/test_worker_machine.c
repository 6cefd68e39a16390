#include "broker/order/pools/sharing.h"
#include "tests/unit/broker/gardener/fixture.h"

#define GCP_HEAD "{\"apiVersion\":\"gcp.provider.extensions.gardener.cloud/v1alpha1\","
#define GCP_GPU "\"gpu\":{\"acceleratorType\":\"nvidia-l4\",\"count\":2},"
#define KIND "\"kind\":\"WorkerConfig\","
#define CAPACITY "\"nodeTemplate\":{\"capacity\":{\"cpu\":\"8\",\"gpu\":\"0\",\"memory\":\"32Gi\""

static const char *config_of(const json_t *shoot, const char *pool)
{
    return json_text(test_arena(), json_at(worker_of(shoot, pool), "providerConfig"));
}

static const char *image_of(const json_t *shoot)
{
    return json_string_at(worker_of(shoot, "gpu"), "machine.image.version");
}

TEST(a_pool_keeps_its_bytes_until_its_form_moves_and_never_goes_back)
{
    const char *first =
        GCP_HEAD KIND GCP_GPU CAPACITY "},\"virtualCapacity\":{\"nvidia.com/gpu.shared\":\"8\"}}}";
    const char *sorted = GCP_HEAD GCP_GPU KIND CAPACITY ",\"nvidia.com/gpu.shared\":\"8\"}}}";
    struct runtime_spec *spec = spec_on("gcp", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "gpu", "a");
    pool->vcpu = 8;
    pool->memory_gib = 32;
    pool->gpu.resource = TIME_SLICE_RESOURCE;
    pool->gpu.slices = 4;
    json_t *shoot = build(spec);
    pool->maximum++;
    ck_assert(edit(shoot, spec, 2));
    ck_assert_str_eq(config_of(shoot, "gpu"), first);

    pool->form = POOL_FORM_SORTED;
    ck_assert_str_eq(config_of(build(spec), "gpu"), sorted);
    ck_assert(edit(shoot, spec, 2));
    ck_assert_str_eq(config_of(shoot, "gpu"), sorted);
    pool->form = POOL_FORM_FIRST;
    ck_assert(!edit(shoot, spec, 2));
}

TEST(a_new_aws_pool_keeps_pods_from_the_metadata_and_an_earlier_one_is_not_rewritten)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    add_cpu_pool(spec, "new", "a")->form = POOL_FORM_SORTED;
    json_t *shoot = build(spec);
    ck_assert_ptr_null(json_at(worker_of(shoot, MAIN_POOL_NAME), "providerConfig"));
    assert_json(json_at(worker_of(shoot, "new"), "providerConfig.instanceMetadataOptions"),
                "{'httpTokens':'required','httpPutResponseHopLimit':1}");
    merge(worker_of(shoot, "new"), "{'providerConfig':{'cpuOptions':{'coreCount':2},"
                                   "'instanceMetadataOptions':{'httpPutResponseHopLimit':2}}}");
    const char *theirs = config_of(shoot, "new");
    ck_assert(edit(shoot, spec, 2));
    ck_assert_str_eq(config_of(shoot, "new"), theirs);
}

TEST(taking_back_a_type_of_another_generation_restores_the_image_that_ran)
{
    struct runtime_spec *spec = spec_on("azure", "1,2,3");
    spec->stack.version = "1.0.0";
    add_gpu_pool(spec, "gpu", "1");
    json_t *shoot = build(spec);
    merge(worker_of(shoot, "gpu"), "{'machine':{'image':{'version':'1877.20.0'}}}");

    struct runtime_spec *tried = spec_on("azure", "1,2,3");
    tried->stack.version = "1.0.0";
    struct pool_spec *pool = add_gpu_pool(tried, "gpu", "1");
    pool->machine_type = "newer-type";
    pool->os_version = "1877.23.0-gen2";
    ck_assert(edit(shoot, tried, 2));
    ck_assert_str_eq(image_of(shoot), "1877.23.0-gen2");
    ck_assert(!edit(shoot, tried, 2));
    ck_assert(edit(shoot, spec, 3));
    ck_assert_str_eq(image_of(shoot), "1877.20.0");
}

TEST(only_an_upgrade_undoes_maintenance_to_the_wrong_generation)
{
    struct runtime_spec *spec = spec_on("azure", "1,2,3");
    spec->stack.version = "1.0.0";
    add_gpu_pool(spec, "gpu", "1")->os_version = "1877.22.0-gen2";
    json_t *shoot = build(spec);
    merge(worker_of(shoot, "gpu"), "{'machine':{'image':{'version':'1877.23.0'}}}");
    ck_assert(!edit(shoot, spec, 1));
    spec->stack.version = "1.1.0";
    spec->pools.items[1].os_version = "1877.23.0-gen2";
    ck_assert(edit(shoot, spec, 2));
    ck_assert_str_eq(image_of(shoot), "1877.23.0-gen2");
}

TEST(a_new_shoot_has_no_ssh_and_high_availability_is_never_taken_away)
{
    const char *tolerance = "spec.controlPlane.highAvailability.failureTolerance.type";
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    assert_json(json_at(shoot, "spec.provider.workersSettings"), "{'sshAccess':{'enabled':false}}");
    ck_assert_ptr_null(json_at(shoot, tolerance));
    merge(shoot, "{'spec':{'provider':{'workersSettings':{'sshAccess':{'enabled':true}}}}}");
    ck_assert(!edit(shoot, spec, 1));

    spec->failure_tolerance = "zone";
    ck_assert(edit(shoot, spec, 1));
    ck_assert_str_eq(json_string_at(shoot, tolerance), "zone");
    spec->failure_tolerance = NULL;
    ck_assert(!edit(shoot, spec, 1));
}
