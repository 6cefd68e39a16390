#include "broker/gpu/takeover_survey.h"

#include "broker/gpu/gpu_guard.h"
#include "broker/gpu/gpu_stack.h"
#include "broker/gpu/rules/policies.h"
#include "broker/metering/rules/nodes.h"

static enum status note_obstacle(struct impact *impact, enum status status, struct error *err)
{
    if (status == ST_UNPROCESSABLE)
        strings_add(impact->arena, &impact->obstacles, err->description);
    return error_ignore(status, ST_UNPROCESSABLE, err);
}

enum status takeover_survey(struct arena *arena, struct kube_client *cluster,
                            const struct runtime_spec *before, const struct runtime_spec *after,
                            bool lacks_mutation, struct impact *impact, struct error *err)
{
    json_t *namespaces = NULL;
    json_t *nodes = NULL;
    TRY(kube_list(cluster, arena, NAMESPACES_PATH, &namespaces, err));
    TRY(kube_list(cluster, arena, NODES_PATH, &nodes, err));
    *impact = impact_start(arena, before, after, namespaces, nodes, lacks_mutation);
    for (const struct workload_kind *kind = workload_kinds; kind->name; kind++) {
        auto_arena *scratch = arena_new();
        json_t *items = NULL;
        TRY(kube_list(cluster, scratch, kind->path, &items, err));
        FOR_EACH_ITEM(item, items)
            impact_judge(impact, kind, item);
    }
    return note_obstacle(impact,
                         impact->takeover == TAKEOVER_GUARD
                             ? gpu_guard_check_obstacles(arena, cluster, &after->gpu, err)
                             : gpu_stack_check(arena, cluster, after, err),
                         err);
}

const char *takeover_refusal(const struct impact *impact)
{
    struct arena *arena = impact->arena;
    string_list names = {0};
    const json_t *workloads = impact_workloads(impact);
    FOR_EACH_ITEM(workload, workloads) {
        if (json_bool_at(workload, "blocks", false))
            strings_add(arena, &names,
                        arena_printf(arena, "%s %s/%s %s", json_string_at(workload, "kind"),
                                     json_string_at(workload, "namespace"),
                                     json_string_at(workload, "name"),
                                     json_string_at(workload, "effect")));
    }
    string_list sentences = {0};
    if (names.count > 0)
        strings_add(arena, &sentences,
                    arena_printf(arena, "These workloads are in the way of %s: %s. %s",
                                 takeover_parameter(impact->takeover),
                                 gpu_guard_name_workloads(arena, names),
                                 impact->takeover == TAKEOVER_GUARD
                                     ? "Grant GPUs to the namespaces that request them, or set "
                                       "gpu.access to open. What else belongs on GPU nodes needs a "
                                       "toleration, and its namespace in gpu.systemNamespaces."
                                     : "Uninstall them first."));
    FOR_EACH(obstacle, &impact->obstacles)
        strings_add(arena, &sentences, *obstacle);
    return sentences.count > 0 ? strings_join(arena, &sentences, " ") : NULL;
}
