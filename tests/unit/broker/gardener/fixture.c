#include "tests/unit/broker/gardener/fixture.h"

const struct shoot_identity identity = {"garden-demo", "c-1a2b3c", "runtime-1",
                                        "instance-1",  "ga-1",     "sub-1"};

struct pool_spec *add_cpu_pool(struct runtime_spec *spec, const char *name, const char *zones)
{
    struct pool_spec *pool = LIST_PUSH(test_arena(), &spec->pools);
    *pool = (struct pool_spec){.name = name,
                               .machine_type = "cpu-type",
                               .zones = strings_split(test_arena(), zones, ','),
                               .minimum = 3,
                               .maximum = 4,
                               .surge = true,
                               .volume_gib = 80};
    return pool;
}

struct pool_spec *add_gpu_pool(struct runtime_spec *spec, const char *name, const char *zones)
{
    struct pool_spec *pool = add_cpu_pool(spec, name, zones);
    pool->machine_type = "gpu-type";
    pool->gpu = (struct pool_gpu){2, "L4", 24, "nvidia-l4", .resource = GPU_RESOURCE};
    return pool;
}

struct runtime_spec *spec_on(const char *provider, const char *zones)
{
    struct runtime_spec *spec = ARENA_NEW(test_arena(), struct runtime_spec);
    *spec = (struct runtime_spec){
        .name = "lab",
        .provider = provider,
        .region = "north",
        .credentials_binding = "binding",
        .cloud_profile = "profile",
        .kubernetes_version = "1.34.3",
        .volume_type = "ssd",
        .stack = {.os_name = "gardenlinux", .os_version = "1877.8.0"},
        .networking = {"10.250.0.0/16", "10.96.0.0/13", "10.104.0.0/13"},
    };
    add_cpu_pool(spec, MAIN_POOL_NAME, zones);
    return spec;
}

json_t *build(const struct runtime_spec *spec)
{
    json_t *shoot = shoot_build(test_arena(), &identity, spec, 1);
    ck_assert_ptr_nonnull(shoot);
    return shoot;
}

bool edit(json_t *shoot, const struct runtime_spec *spec, int64_t sequence)
{
    bool changed = false;
    assert_ok(shoot_edit(test_arena(), shoot, &identity, &(struct spec_write){spec, sequence, NULL},
                         &changed, test_error()));
    return changed;
}

void merge(json_t *target, const char *patch)
{
    ck_assert_int_eq(json_object_update_recursive(target, test_json(patch)), 0);
}

json_t *copy_of(const json_t *value)
{
    return arena_json(test_arena(), json_deep_copy(value));
}

json_t *worker_of(const json_t *shoot, const char *name)
{
    return json_find(json_at(shoot, "spec.provider.workers"), "name", name);
}

const char *annotation_of(const json_t *shoot, const char *key)
{
    return json_string_value(json_object_get(json_at(shoot, "metadata.annotations"), key));
}
