/* The rules on a pool's parameter `sharing`. */
#include "broker/order/check.h"
#include "broker/order/pools/sharing.h"

struct sharing_request {
    const struct check *check;
    struct pool_spec *pool;
    const json_t *sharing;
    const char *path;
    enum sharing_mode mode;
    const struct gpu_model *model; /* NULL if the type has no GPUs, or has left the catalog */
};

static enum sharing_mode read_mode(const json_t *sharing)
{
    for (enum sharing_mode mode = SHARING_NONE; mode < SHARING_COUNT; mode++) {
        if (text_equal(json_string_at(sharing, "mode"), sharing_mode_name(mode)))
            return mode;
    }
    return SHARING_NONE;
}

static const char *advise_profile(const struct sharing_request *request)
{
    struct arena *arena = request->check->arena;
    string_list names = {0};
    if (request->model) {
        FOR_EACH(profile, &request->model->mig_profiles)
            strings_add(arena, &names, profile->name);
    }
    if (names.count == 0)
        return "Choose a machine type whose GPUs have MIG, or the mode time-slicing";
    return arena_printf(arena, "Set profile to %s", strings_enumerate(arena, &names, "or"));
}

/* `field` goes with the mode `owner`, and only with that. */
static void check_field(const struct sharing_request *request, const char *field,
                        enum sharing_mode owner, const char *advice)
{
    const struct check *check = request->check;
    const char *path = check_path(check, request->path, field);
    bool is_given = json_object_get(request->sharing, field) != NULL;
    if (is_given && request->mode != owner)
        problem_add(
            check->found, "InvalidValue", path,
            "In pool %s, sharing.%s is only for the mode %s. Remove it, or change the mode.",
            request->pool->name, field, sharing_mode_name(owner));
    if (!is_given && request->mode == owner)
        problem_add(check->found, "MissingField", path,
                    "In pool %s, the mode %s needs sharing.%s. %s.", request->pool->name,
                    sharing_mode_name(owner), field, advice);
}

static void refuse_mig(const struct sharing_request *request)
{
    const struct check *check = request->check;
    const struct pool_spec *pool = request->pool;
    struct arena *arena = check->arena;
    if (request->model && request->model->mig_profiles.count > 0) {
        problem_add(check->found, "UnknownProfile", check_path(check, request->path, "profile"),
                    "In pool %s, the %s GPUs of %s have no MIG profile %s. %s.", pool->name,
                    pool->gpu.model, pool->machine_type,
                    json_string_at(request->sharing, "profile"), advise_profile(request));
        return;
    }
    string_list models = {0};
    FOR_EACH(model, &check->input->catalog->gpu_models) {
        if (model->mig_profiles.count > 0)
            strings_add(arena, &models, model->name);
    }
    problem_add(check->found, "NotSupported", check_path(check, request->path, "mode"),
                "In pool %s, sharing cannot be mig: the %s GPUs of %s have no MIG. Use the mode "
                "time-slicing%s%s.",
                pool->name, pool->gpu.model, pool->machine_type,
                models.count > 0 ? ", or a machine type with " : "",
                strings_enumerate(arena, &models, "or"));
}

static void divide_by_mig(const struct sharing_request *request, const char *name)
{
    struct pool_gpu *gpu = &request->pool->gpu;
    const char *resource = arena_printf(request->check->arena, MIG_RESOURCE_PREFIX "%s", name);
    /* A pool that keeps its type keeps its slices, whatever the catalog says by now. */
    if (text_equal(gpu->resource, resource))
        return;
    if (request->model) {
        FOR_EACH(profile, &request->model->mig_profiles) {
            if (text_equal(profile->name, name)) {
                gpu->resource = resource;
                gpu->slices = profile->slices;
                return;
            }
        }
    }
    refuse_mig(request);
}

static void divide_gpu(const struct sharing_request *request)
{
    const struct check *check = request->check;
    struct pool_spec *pool = request->pool;
    if (pool->gpu.count == 0) {
        problem_add(check->found, "NotSupported", request->path,
                    "In pool %s, sharing needs GPUs, and %s has none. Leave sharing out, or choose "
                    "a machine type with GPUs.",
                    pool->name, pool->machine_type);
    } else if (request->mode == SHARING_MIG) {
        divide_by_mig(request, json_string_at(request->sharing, "profile"));
    } else {
        pool->gpu.resource = TIME_SLICE_RESOURCE;
        pool->gpu.slices = (int)json_int_at(request->sharing, "replicas", LEAST_REPLICAS);
    }
}

static void check_unchanged(const struct sharing_request *request)
{
    struct arena *arena = request->check->arena;
    const json_t *before = sharing_to_json(arena, &request->pool->before->gpu);
    const json_t *now = request->sharing;
    if (request->mode != read_mode(before) ||
        json_int_at(now, "replicas", 0) != json_int_at(before, "replicas", 0) ||
        !text_equal(json_string_at(now, "profile"), json_string_at(before, "profile")))
        problem_add(request->check->found, "Immutable", request->path,
                    "In pool %s, sharing cannot change: it must stay %s. To share differently, add "
                    "a pool under a new name and remove this one.",
                    request->pool->name, json_text(arena, before));
}

void sharing_resolve(const struct check *check, const json_t *parameters, struct pool_spec *pool)
{
    if (!check_is_sound(check, pool->path, "sharing"))
        return;
    const json_t *sharing = json_object_get(parameters, "sharing");
    const struct sharing_request request = {
        check,
        pool,
        sharing,
        check_path(check, pool->path, "sharing"),
        read_mode(sharing),
        catalog_gpu_model(check->input->catalog, pool->gpu.model)};
    check_field(&request, "replicas", SHARING_TIME_SLICING,
                "Set it to the number of pods that share one GPU");
    check_field(&request, "profile", SHARING_MIG, advise_profile(&request));
    if (pool->before && check_is_sound(check, request.path, NULL))
        check_unchanged(&request);
    bool has_machine = pool->vcpu > 0;
    if (request.mode != SHARING_NONE && has_machine && check_is_sound(check, request.path, NULL))
        divide_gpu(&request);
}
