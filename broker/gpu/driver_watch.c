#include "broker/gpu/driver_watch.h"

#include "broker/catalog/rules/profile.h"
#include "broker/core/events_store.h"
#include "broker/metering/nodes_store.h"

const char *driver_watch_warning(struct arena *arena, const struct catalog *catalog,
                                 const struct runtime_spec *spec, const struct pool_image *image)
{
    const struct pool_spec *pool = spec_find_pool(spec, image->pool);
    const struct provider *provider = catalog_provider(catalog, spec->provider);
    const struct machine *machine =
        pool && provider ? provider_machine(provider, pool->machine_type) : NULL;
    const struct stack_pin *pin = &spec->stack;
    if (machine && profile_image_kind(provider->profile, machine) == IMAGE_GEN2_SUFFIX &&
        !text_equal(version_suffix(image->os_version), profile_image_suffix(IMAGE_GEN2_SUFFIX)))
        return arena_printf(arena,
                            "Pool %s has %s %s, but %s boots only images of generation 2, so no "
                            "new node can start. Upgrade the runtime through maintenance_info, or "
                            "add a pool under a new name and remove this one.",
                            pool->name, image->os_name, image->os_version, machine->name);
    if (!machine || !machine->gpu || pool->own_driver ||
        (text_equal(image->os_name, pin->os_name) &&
         catalog_has_driver(catalog, pin->driver_repository, version_base(arena, image->os_version),
                            pin->driver_branch, machine)))
        return NULL;
    return arena_printf(arena,
                        "Pool %s has %s %s, for which %s has no driver of branch %s, so its new "
                        "nodes offer no GPUs. Upgrade the runtime through maintenance_info to a "
                        "stack that has one.",
                        pool->name, image->os_name, image->os_version, pin->driver_repository,
                        pin->driver_branch);
}

static enum status observe_pool(struct db *db, struct arena *arena, const struct catalog *catalog,
                                const struct runtime_spec *spec, const struct pool_image *image,
                                struct error *err)
{
    bool changed = false;
    const struct event event = {image->runtime_id, NULL, EVENT_ERROR, ACTOR_BROKER,
                                driver_watch_warning(arena, catalog, spec, image)};
    if (!event.message)
        return pool_images_put(db, image, &changed, err);
    TRY(db_begin(db, err));
    TRY(pool_images_put(db, image, &changed, err));
    if (changed)
        TRY(events_add(db, &event, err));
    return db_commit(db, err);
}

/* The newest, because an upgrade moves the driver repository before the OS. */
static const struct runtime_spec *find_spec(const spec_list *specs, const char *pool_name)
{
    const struct runtime_spec *newest = NULL;
    FOR_EACH(spec, specs) {
        if (spec_find_pool(*spec, pool_name))
            newest = *spec;
    }
    return newest;
}

enum status driver_watch_observe(struct broker *broker, const struct runtime *runtime,
                                 const json_t *shoot, struct error *err)
{
    struct arena *arena = runtime->arena;
    spec_list specs = {0};
    struct error damage = {.arena = arena};
    if (runtime_specs(runtime, &specs, &damage) != ST_OK)
        return ST_OK; /* trying again would not help, and the audit reports it */
    FOR_EACH_ITEM(worker, json_at(shoot, "spec.provider.workers")) {
        const struct pool_image image = {runtime->instance.runtime_id,
                                         json_string_at(worker, "name"),
                                         json_string_at(worker, "machine.image.name"),
                                         json_string_at(worker, "machine.image.version")};
        const struct runtime_spec *spec = find_spec(&specs, image.pool);
        if (!spec || !image.os_name || !image.os_version)
            continue;
        auto_db *db = NULL;
        TRY(db_acquire(broker->db, &db, err));
        TRY(observe_pool(db, arena, broker_catalog(broker, arena), spec, &image, err));
    }
    return ST_OK;
}

enum status driver_watch_read_use(const struct runtime *runtime, struct order_input *input,
                                  struct error *err)
{
    struct arena *arena = runtime->arena;
    string_list ids = {0};
    strings_add(arena, &ids, runtime->instance.runtime_id);
    node_view_list live = {0};
    if (json_at(input->parameters, "gpu.driverBranch"))
        TRY(nodes_live_in(runtime->db, arena, runtime->instance.runtime_id, &live, err));
    input->driver_use.gpu_nodes = nodes_count_with_gpus(input->current, &live);
    pool_image_list images = {0};
    TRY(pool_images_list(runtime->db, arena, &ids, &images, err));
    FOR_EACH(image, &images)
        *LIST_PUSH(arena, &input->driver_use.os_versions) =
            (struct pair){image->pool, image->os_version};
    return ST_OK;
}
