#include "tests/unit/broker/gardener/fixture.h"

TEST(a_node_template_comes_and_goes_with_the_need)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "gpu", "a");
    pool->vcpu = 48;
    pool->memory_gib = 192;
    pool->gpu.count = 4;
    pool->gpu.node_template = true;
    json_t *shoot = build(spec);
    assert_json(json_at(worker_of(shoot, "gpu"), "providerConfig"),
                "{'apiVersion': 'aws.provider.extensions.gardener.cloud/v1alpha1',"
                " 'kind': 'WorkerConfig',"
                " 'nodeTemplate': {'capacity': {'cpu': '48', 'gpu': '4', 'memory': '192Gi'}}}");
    ck_assert(!edit(shoot, spec, 1));

    pool->machine_type = "counted-type";
    pool->gpu.node_template = false;
    ck_assert(edit(shoot, spec, 2));
    ck_assert_ptr_null(json_at(worker_of(shoot, "gpu"), "providerConfig"));
}
