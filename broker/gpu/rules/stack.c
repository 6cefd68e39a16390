#include "broker/gpu/rules/stack.h"

#include <ctype.h>

#include "broker/order/pools/sharing.h"
#include "common/embedded.h"

extern const struct embedded_file gpu_rules_files[];

static void set_driver(json_t *policy, const struct stack_pin *pin)
{
    json_t *driver = json_at(policy, "spec.driver");
    json_object_set_new(driver, "repository", json_string(pin->driver_repository));
    json_object_set_new(driver, "version", json_string(pin->driver_branch));
}

/* One entry for every number of replicas, in use or not. So the stack does not depend on the pools,
 * and the nodes of a pool that is being removed or put back never lack their entry. */
static void add_time_slicing(struct arena *arena, json_t *config_map)
{
    for (int replicas = LEAST_REPLICAS; replicas <= MOST_REPLICAS; replicas++) {
        json_t *entry =
            json_build(arena, "{ss s{s{sb sb s[{ss si}]}}}", "version", "v1", "sharing",
                       "timeSlicing", "renameByDefault", true, "failRequestsGreaterThanOne", true,
                       "resources", "name", GPU_RESOURCE, "replicas", replicas);
        json_object_set_new(json_at(config_map, "data"),
                            sharing_time_slicing_entry(arena, replicas),
                            json_string(json_text(arena, entry)));
    }
}

cluster_object_list stack_objects(struct arena *arena, const struct runtime_spec *spec)
{
    cluster_object_list objects = {0};
    for (const struct embedded_file *file = gpu_rules_files; file->name; file++) {
        if (isdigit((unsigned char)file->name[0]))
            cluster_objects_read(arena, file, STACK_NAMESPACE, &objects);
    }
    FOR_EACH(object, &objects) {
        if (text_equal(object->name, "plugin-config"))
            add_time_slicing(arena, object->body);
        if (spec && text_equal(object->kind, KIND_CLUSTER_POLICY))
            set_driver(object->body, &spec->stack);
    }
    return objects;
}

bool stack_is_same(const struct runtime_spec *a, const struct runtime_spec *b)
{
    auto_arena *arena = arena_new();
    cluster_object_list ours = stack_objects(arena, a);
    cluster_object_list theirs = stack_objects(arena, b);
    bool same = ours.count == theirs.count;
    for (size_t i = 0; same && i < ours.count; i++)
        same = json_equal(ours.items[i].body, theirs.items[i].body);
    return same;
}
