#include "broker/gpu/rules/breakage.h"
#include "tests/unit/support.h"

#define LIMIT(count) "'resources': {'limits': {'nvidia.com/gpu': '" count "'}}"
#define GPU_POD(container, spec) "'spec': {'containers': [{" LIMIT("1") container "}]" spec "}"
#define SECURITY(context) ", 'securityContext': " context
#define DEVICES(value) "{'name': 'NVIDIA_VISIBLE_DEVICES', 'value': '" value "'}"
#define NVIDIA_RUNTIME ", 'runtimeClassName': 'nvidia'"
#define BLANKET "'tolerations': [{'operator': 'Exists'}]"
#define PICKY BLANKET ", 'nodeSelector': {'pool': 'gpu'}"
#define REQUIRES(key, operator)                                                                    \
    BLANKET ", 'affinity': {'nodeAffinity': {'requiredDuringSchedulingIgnoredDuringExecution':"    \
            " {'nodeSelectorTerms': [{'matchExpressions': [{'key': '" key "', 'operator': '"       \
            operator"'}]}]}}}"
#define CDI "'metadata': {'annotations': {'cdi.k8s.io/a': 'b'}}"
#define LEGACY "'spec': {'runtimeClassName': 'nvidia-legacy'}"
#define BLOCKER                                                                                    \
    "'initContainers': [{'name': 'block-cloud-metadata'" SECURITY("{'privileged': true}") "}]"
#define EVERY_GPU "every GPU"

static const struct gpu_rules granted = {0};
static const struct gpu_rules open_access = {.open = true};

static struct breakage predict(struct arena *arena, struct rule_change change, const char *kind,
                               const json_t *workload)
{
    const struct workload_kind *found = workload_kinds;
    while (!text_equal(found->name, kind))
        found++;
    change.namespaces = test_json("[{'metadata': {'name': 'lab', 'annotations':"
                                  " {'gpu-broker.io/resources': 'nvidia.com/gpu'}}}]");
    return breakage_of(arena, &change, found, workload);
}

static struct breakage of_template(struct arena *arena, struct rule_change change,
                                   const char *namespace, const char *template)
{
    return predict(arena, change, "Deployment",
                   test_json(arena_printf(
                       arena, "{'metadata': {'namespace': '%s'}, 'spec': {'template': {%s}}}",
                       namespace, template)));
}

static const struct {
    const char *template;
    const char *reason;
} templates[] = {
    {GPU_POD("", ""), NULL},
    {GPU_POD(SECURITY("{'privileged': true}"), ""), EVERY_GPU},
    {GPU_POD(SECURITY("{'capabilities': {'add': ['CAP_SYS_ADMIN']}}"), ""), EVERY_GPU},
    {GPU_POD(SECURITY("{'capabilities': {'add': ['IPC_LOCK']}}"), ""), NULL},
    {GPU_POD("", ", 'initContainers': [{'securityContext': {'privileged': true}}]"), EVERY_GPU},
    {GPU_POD("", ", 'volumes': [{'hostPath': {'path': '/dev'}}]"), EVERY_GPU},
    {GPU_POD("", ", 'volumes': [{'emptyDir': {}}]"), NULL},
    {GPU_POD("", ", 'hostPID': true"), EVERY_GPU},
    {GPU_POD("", ", 'volumes': [{'hostPath': {'path': '/dev/shm'}}]"), NULL},
    {GPU_POD("", ", " BLOCKER), EVERY_GPU},
    {GPU_POD(", 'env': [" DEVICES("all") "]", ""), NULL},
    {GPU_POD(", 'env': [" DEVICES("void") ", " DEVICES("") "]", NVIDIA_RUNTIME), NULL},
    {GPU_POD(", 'env': [" DEVICES("void") ", " DEVICES("all") "]", NVIDIA_RUNTIME), EVERY_GPU},
    {GPU_POD("", ", " BLANKET), NULL},
    {"'spec': {'hostPID': true, 'containers': [{" LIMIT("0") "}]}", NULL},
    {CDI, "CDI"},
    {LEGACY, "runtime class"},
    {"'spec': {'nodeName': 'a'}", "nodeName"},
    {"'spec': {" PICKY "}", NULL},
};

TEST_EACH(what_the_policy_refuses_is_named_outside_system_namespaces, templates)
{
    struct rule_change change = {.after = &granted};
    struct breakage found = of_template(arena, change, "lab", templates[row].template);
    if (templates[row].reason)
        assert_contains(found.reason, templates[row].reason);
    else
        ck_assert_ptr_null(found.reason);
    ck_assert(!found.needs_grant);

    struct gpu_rules listed = {0};
    strings_add(arena, &listed.system_namespaces, "lab");
    change.after = &listed;
    ck_assert_ptr_null(of_template(arena, change, "lab", templates[row].template).reason);
}

TEST(a_gpu_needs_a_grant_even_in_a_system_namespace_unless_access_is_open)
{
    struct rule_change closing = {.before = &open_access, .after = &granted};
    ck_assert(of_template(arena, closing, "kube-system", GPU_POD("", "")).needs_grant);
    struct rule_change opening = {.after = &open_access};
    ck_assert_ptr_null(of_template(arena, opening, "other", GPU_POD("", "")).reason);
}

TEST(what_was_refused_before_is_not_broken_by_the_change)
{
    struct rule_change change = {.before = &open_access, .after = &granted};
    ck_assert_ptr_null(of_template(arena, change, "lab", CDI).reason);
}

/* Only the namespace lab has a grant. */
static const struct {
    const char *kind;
    const char *namespace;
    const char *spec;
    bool breaks;
} gpuless[] = {
    {"Deployment", "other", BLANKET, false},
    {"Deployment", "other", BLANKET ", 'nodeSelector': {'kubernetes.io/os': 'linux'}", false},
    {"Deployment", "other", PICKY, true},
    {"Deployment", "other", REQUIRES("pool", "In"), true},
    {"Deployment", "other", REQUIRES("pool", "NotIn"), false},
    {"Deployment", "lab", PICKY, false},
    {"Deployment", "lab", PICKY ", 'hostPID': true", true},
    {"Deployment", "lab", PICKY NVIDIA_RUNTIME, true},
    {"Deployment", "lab", PICKY ", 'containers': [{" LIMIT("0") "}]", true},
    {"DaemonSet", "other", BLANKET, true},
    {"DaemonSet", "other", "'tolerations': [{'operator': 'Exists', 'effect': 'NoExecute'}]", false},
    {"DaemonSet", "other", REQUIRES(LABEL_GPU_MODEL, "DoesNotExist"), false},
    {"DaemonSet", "lab", BLANKET, false},
};

TEST_EACH(leaving_the_system_list_breaks_what_wants_gpu_nodes_and_is_no_guest, gpuless)
{
    struct gpu_rules listed = {0};
    strings_add(arena, &listed.system_namespaces, gpuless[row].namespace);
    const json_t *workload = test_json(arena_printf(
        arena, "{'metadata': {'namespace': '%s'}, 'spec': {'template': {'spec': {%s}}}}",
        gpuless[row].namespace, gpuless[row].spec));
    struct rule_change change = {.before = &listed, .after = &granted};
    ck_assert((predict(arena, change, gpuless[row].kind, workload).reason != NULL) ==
              gpuless[row].breaks);
}

#define OWNED_BY(version)                                                                          \
    "{'metadata': {'ownerReferences': [{'kind': 'Job', 'apiVersion': '" version "'}]}, " LEGACY "}"

static const struct {
    const char *kind;
    const char *workload;
    bool breaks;
} workloads[] = {
    {"Pod", "{" LEGACY "}", true},
    {"Pod", "{'metadata': {'namespace': 'lab'}, " GPU_POD("", ", " BLOCKER) "}", false},
    {"Pod", "{'spec': {" PICKY ", 'containers': [{" LIMIT("0") "}]}}", false},
    {"DaemonSet", "{'spec': {'template': {'spec': {" BLANKET "}}}}", true},
    {"Pod", "{'spec': {'nodeName': 'a'}}", false},
    {"Pod", "{" LEGACY ", 'status': {'phase': 'Succeeded'}}", false},
    {"Pod", OWNED_BY("batch/v1"), false},
    {"Pod", OWNED_BY("batch.volcano.sh/v1alpha1"), true},
    {"Deployment", "{'spec': {'replicas': 0, 'template': {" LEGACY "}}}", false},
    {"CronJob", "{'spec': {'jobTemplate': {'spec': {'template': {" LEGACY "}}}}}", true},
};

TEST_EACH(only_what_would_make_or_be_a_pod_is_judged_and_once, workloads)
{
    struct breakage found = predict(arena, (struct rule_change){.after = &granted},
                                    workloads[row].kind, test_json(workloads[row].workload));
    ck_assert((found.reason != NULL) == workloads[row].breaks);
}

static const struct {
    const char *namespace;
    const char *spec;
    bool breaks;
} waiting[] = {
    {"other", PICKY ", 'hostPID': true", true},
    {"lab", BLANKET ", " BLOCKER, true},
    {"kube-system", PICKY ", 'hostPID': true", false},
    {"other", PICKY ", 'hostPID': true, 'nodeName': 'a'", false},
    {"other", REQUIRES(LABEL_GPU_MODEL, "DoesNotExist") ", 'hostPID': true", false},
    {"other", "'hostPID': true", false},
    {"other", PICKY, false},
};

TEST_EACH(a_waiting_pod_that_could_take_over_the_first_gpu_node_is_named_whoever_owns_it, waiting)
{
    const char *owners[] = {"", "{'kind': 'ReplicaSet', 'apiVersion': 'apps/v1'}"};
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        const json_t *pod = test_json(arena_printf(
            arena, "{'metadata': {'namespace': '%s', 'ownerReferences': [%s]}, 'spec': {%s}}",
            waiting[row].namespace, owners[i], waiting[row].spec));
        struct breakage found = predict(arena, (struct rule_change){.after = &granted}, "Pod", pod);
        ck_assert((found.reason != NULL) == waiting[row].breaks);
    }
}

static const struct {
    const char *kind;
    const char *spec;
    bool breaks;
} unmended[] = {
    {"Deployment", "'containers': [{" LIMIT("0") "}]", true},
    {"Deployment", BLANKET, true},
    {"Deployment", PICKY, false},
    {"Deployment", REQUIRES(LABEL_GPU_MODEL, "DoesNotExist"), false},
    {"Deployment", "'containers': [{}]", false},
    {"DaemonSet", REQUIRES(LABEL_GPU_MODEL, "DoesNotExist") ", 'hostPID': true", true},
};

TEST_EACH(without_mutating_policies_what_they_would_mend_is_named, unmended)
{
    const json_t *workload = test_json(arena_printf(
        arena, "{'metadata': {'namespace': 'lab'}, 'spec': {'template': {'spec': {%s}}}}",
        unmended[row].spec));
    struct rule_change change = {.after = &granted};
    ck_assert_ptr_null(predict(arena, change, unmended[row].kind, workload).reason);
    change.lacks_mutation = true;
    ck_assert((predict(arena, change, unmended[row].kind, workload).reason != NULL) ==
              unmended[row].breaks);
}
