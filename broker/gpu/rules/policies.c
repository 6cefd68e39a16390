#include "broker/gpu/rules/policies.h"

#include <string.h>

#include "broker/gpu/rules/stack.h"
#include "common/log.h"

extern const struct embedded_file gpu_rules_files[];

#define PROBE_NAME "gpu-broker-probe"

string_list policy_system_namespaces(struct arena *arena, const struct gpu_rules *rules)
{
    string_list names = {0};
    strings_add(arena, &names, "kube-system");
    strings_add(arena, &names, STACK_NAMESPACE);
    FOR_EACH(name, &rules->system_namespaces)
        strings_add_unique(arena, &names, *name);
    return names;
}

static const char *summary(struct arena *arena, const struct gpu_rules *rules)
{
    string_list names = policy_system_namespaces(arena, rules);
    return arena_printf(arena, "access %s, system namespaces %s",
                        rules->open ? GPU_ACCESS_OPEN : GPU_ACCESS_GRANTED,
                        strings_join(arena, &names, " "));
}

bool policy_rules_equal(const struct gpu_rules *a, const struct gpu_rules *b)
{
    auto_arena *arena = arena_new();
    return text_equal(summary(arena, a), summary(arena, b));
}

static const char *probe_answer(struct arena *arena, const struct gpu_rules *rules,
                                const char *broker_user)
{
    return arena_printf(arena, PROBE_ANSWER_START "%s: %s.", broker_user, summary(arena, rules));
}

static const char *fill_text(struct arena *arena, const char *text, const json_t *values)
{
    struct builder filled = {.arena = arena};
    for (const char *mark = NULL; (mark = strstr(text, "${")); text = strchr(mark, '}') + 1) {
        const char *name = arena_strndup(arena, mark + 2, strcspn(mark + 2, "}"));
        const char *value = json_string_at(values, name);
        if (!value)
            log_fatal("policies.yaml: no value for %s", name);
        builder_add_bytes(&filled, text, (size_t)(mark - text));
        builder_add(&filled, value);
    }
    builder_add(&filled, text);
    return builder_text(&filled);
}

static void fill_template(struct arena *arena, json_t *part, const json_t *values)
{
    size_t index = 0;
    const char *key = NULL;
    json_t *inner = NULL;
    json_array_foreach(part, index, inner)
        fill_template(arena, inner, values);
    json_object_foreach(part, key, inner)
        fill_template(arena, inner, values);
    if (json_is_string(part))
        json_string_set(part, fill_text(arena, json_string_value(part), values));
}

static void add_placement(struct arena *arena, const char *version, cluster_object_list *objects)
{
    json_t *variables = json_at(objects->items[0].body, "spec.variables");
    cluster_object_list placement = {0};
    cluster_objects_read(arena, embedded_find(gpu_rules_files, "placement.yaml"), NULL, &placement);
    json_object_set_new(json_at(placement.items[0].body, "spec"), "variables",
                        json_deep_copy(variables));
    FOR_EACH(object, &placement) {
        json_object_set_new(object->body, "apiVersion", json_string(version));
        *LIST_PUSH(arena, objects) = cluster_object_from(arena, object->body, NULL);
    }
}

cluster_object_list policy_objects(struct arena *arena, const struct gpu_rules *rules,
                                   const struct policy_setting *setting)
{
    string_list system = policy_system_namespaces(arena, rules);
    const char *answer = probe_answer(arena, rules, setting->broker_user);
    /* A JSON string, or a list of them, is the same literal in CEL. */
    const json_t *values = json_build(
        arena, "{ss ss ss ss ss ss ss ss ss}", "OPEN", rules->open ? "true" : "false",
        "SYSTEM_NAMESPACES", json_text(arena, arena_json(arena, json_from_strings(&system))),
        "BROKER", json_text(arena, json_build(arena, "[s]", setting->broker_user)), "PROBE",
        PROBE_NAME, "PROBE_ANSWER", answer, "PROBE_ANSWER_LITERAL",
        json_text(arena, json_build(arena, "s", answer)), "GPU_LABEL", LABEL_GPU_MODEL,
        "COMMON_LABELS", COMMON_NODE_LABELS, "METADATA_BLOCKER", METADATA_BLOCKER);
    cluster_object_list objects = {0};
    cluster_objects_read(arena, embedded_find(gpu_rules_files, "policies.yaml"), NULL, &objects);
    if (setting->mutation_version)
        add_placement(arena, setting->mutation_version, &objects);
    FOR_EACH(object, &objects)
        fill_template(arena, json_at(object->body, "spec"), values);
    return objects;
}

policy_probe_list policy_probes(struct arena *arena, const struct gpu_rules *rules,
                                const struct policy_setting *setting)
{
    const char *answer = probe_answer(arena, rules, setting->broker_user);
    cluster_object_list objects = {0};
    cluster_objects_read(arena, embedded_find(gpu_rules_files, "probes.yaml"), "kube-system",
                         &objects);
    if (!setting->mutation_version)
        objects.count--;
    policy_probe_list probes = {0};
    FOR_EACH(object, &objects) {
        int collection = (int)(strrchr(object->path, '/') - object->path);
        *LIST_PUSH(arena, &probes) = (struct policy_probe){
            arena_printf(arena, "%.*s?dryRun=All", collection, object->path), object->body, answer};
    }
    return probes;
}
