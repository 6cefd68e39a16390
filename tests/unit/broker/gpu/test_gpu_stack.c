#include "broker/gpu/gpu_stack.h"
#include "broker/gpu/rules/stack.h"
#include "broker/metering/rules/nodes.h"
#include "tests/unit/kube_support.h"

#define NAMESPACE_PATH "/api/v1/namespaces/gpu-operator"
#define DEFINITIONS "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/"
#define RULES_DEFINITION DEFINITIONS "nodefeaturerules.nfd.k8s-sigs.io"
#define POLICY_DEFINITION DEFINITIONS "clusterpolicies.nvidia.com"
#define POLICY_PATH CLUSTER_POLICIES_PATH "/cluster-policy"
#define OPERATOR_PATH "/apis/apps/v1/namespaces/gpu-operator/deployments/gpu-operator"

static struct kube_client *cluster;
static struct runtime_spec spec = {
    .stack = {.driver_repository = "ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0",
              .driver_branch = "580"}};

static void start_cluster(const char *kind)
{
    cluster = test_kube_client(
        json_text(test_arena(), child_start("broker/gpu/sandbox_cluster.py", kind)));
}

/* NULL when there is none. */
static json_t *get(const char *path)
{
    json_t *object = NULL;
    enum status status = kube_get(cluster, test_arena(), path, &object, test_error());
    if (status != ST_NOT_FOUND)
        assert_ok(status);
    return object;
}

static void put(const char *path, const json_t *object)
{
    assert_ok(kube_apply(cluster, test_arena(), path, object, NULL, test_error()));
}

static void patch(const char *path, const char *change)
{
    assert_ok(kube_merge_patch(cluster, test_arena(), path, test_json(change), NULL, test_error()));
}

/* Makes one of the stack's objects as someone else would: without our label. */
static void put_foreign(const char *path)
{
    cluster_object_list objects = stack_objects(test_arena(), &spec);
    FOR_EACH(object, &objects) {
        json_object_del(json_at(object->body, "metadata.labels"), MANAGED_BY_LABEL);
        if (text_equal(object->path, path))
            put(path, object->body);
    }
    if (text_starts_with(path, DEFINITIONS))
        wait_until(cluster_object_has_condition(get(path), "Established"));
}

static bool applied(void)
{
    bool done = false;
    assert_ok(gpu_stack_apply(test_arena(), cluster, &spec, &done, test_error()));
    return done;
}

static bool removed(void)
{
    bool done = false;
    assert_ok(gpu_stack_remove(test_arena(), cluster, &done, test_error()));
    return done;
}

static size_t count_our_objects(void)
{
    size_t count = 0;
    cluster_object_list objects = stack_objects(test_arena(), NULL);
    FOR_EACH(object, &objects)
        count += cluster_object_is_ours(get(object->path));
    return count;
}

static int gpus_offered(void)
{
    struct node_view node;
    ck_assert(node_view_read(get(NODES_PATH "/gpu"), &node));
    return node.gpus;
}

static const char *const cluster_kinds[] = {"real", "lite"};

TEST_EACH(the_stack_brings_gpus_to_a_tainted_node_and_leaves_nothing_behind, cluster_kinds)
{
    start_cluster(cluster_kinds[row]);
    ck_assert(removed());
    ck_assert_int_eq(gpus_offered(), 0);
    wait_until(applied());
    wait_until(gpus_offered() == 1);

    int64_t generation = json_int_at(get(POLICY_PATH), "metadata.generation", -1);
    ck_assert(applied());
    ck_assert_int_eq(json_int_at(get(POLICY_PATH), "metadata.generation", -2), generation);

    patch(POLICY_PATH, "{'spec': {'driver': {'version': '590'}}}");
    ck_assert(applied());
    assert_json(json_at(get(POLICY_PATH), "spec.driver.version"), "'580'");

    wait_until(removed());
    ck_assert_int_eq(count_our_objects(), 0);
}

static void assert_refused(const char *reason)
{
    bool done = true;
    ck_assert_int_eq(gpu_stack_apply(test_arena(), cluster, &spec, &done, test_error()),
                     ST_UNPROCESSABLE);
    assert_contains(test_error()->description, reason);
    ck_assert(!done);
    ck_assert_int_eq(count_our_objects(), 0);
}

TEST(someone_elses_policy_stops_everything_and_survives_removal)
{
    start_cluster("lite");
    put_foreign(POLICY_DEFINITION);
    put(CLUSTER_POLICIES_PATH "/theirs",
        test_json("{'apiVersion': 'nvidia.com/v1', 'kind': 'ClusterPolicy', 'metadata': {'name': "
                  "'theirs'}}"));
    assert_refused("ClusterPolicy \"theirs\", which gpu-broker did not make");
    ck_assert(removed());
    ck_assert_ptr_nonnull(get(CLUSTER_POLICIES_PATH "/theirs"));
}

TEST(someone_elses_workload_or_strict_namespace_stops_everything)
{
    start_cluster("lite");
    put_foreign(NAMESPACE_PATH);
    put_foreign(OPERATOR_PATH);
    assert_refused("Deployment \"gpu-operator\"");
    patch(NAMESPACE_PATH,
          "{'metadata': {'labels': {'pod-security.kubernetes.io/enforce': 'baseline'}}}");
    assert_refused("does not admit the driver's pods");
}

TEST(someone_elses_namespace_and_definition_are_used_as_they_are)
{
    start_cluster("lite");
    put_foreign(NAMESPACE_PATH);
    put_foreign(RULES_DEFINITION);
    json_t *namespace = get(NAMESPACE_PATH);
    json_t *definition = get(RULES_DEFINITION);
    wait_until(applied());
    wait_until(gpus_offered() == 1);
    wait_until(removed());
    ck_assert_int_eq(count_our_objects(), 0);
    ck_assert(json_equal(get(NAMESPACE_PATH), namespace));
    ck_assert(json_equal(get(RULES_DEFINITION), definition));
}

TEST(our_definition_stays_while_someone_else_uses_it)
{
    const char *rule = "/apis/nfd.k8s-sigs.io/v1alpha1/nodefeaturerules/theirs";
    start_cluster("lite");
    wait_until(applied());
    put(rule, test_json("{'apiVersion': 'nfd.k8s-sigs.io/v1alpha1', 'kind': 'NodeFeatureRule', "
                        "'metadata': {'name': 'theirs'}}"));
    wait_until(removed());
    ck_assert_ptr_nonnull(get(rule));
    ck_assert_int_eq(count_our_objects(), 1);
}

#define OURS "'labels': {'" MANAGED_BY_LABEL "': '" MANAGED_BY_VALUE "'}"
#define DELETING "{'body': {'metadata': {" OURS ", 'deletionTimestamp': '2026-01-01T00:00:00Z'}}}"
#define NO_POLICIES "'" CLUSTER_POLICIES_PATH "': [{'body': {'items': []}}]"

/* The server has all of our objects, except as `special` says. Gives the paths written to. */
static const char *writes_of(bool (*step)(void), const char *special)
{
    json_t *server = server_start(arena_printf(
        test_arena(), "{" NO_POLICIES "%s, '*': [{'body': {'metadata': {" OURS "}}}]}", special));
    cluster = server_kube_client(server);
    ck_assert(!step());
    struct builder writes = {.arena = test_arena()};
    json_t *requests = server_requests(server);
    for (size_t i = 0; i < json_array_size(requests); i++) {
        const char *line = json_string_at(json_array_get(requests, i), "line");
        if (!text_starts_with(line, "GET"))
            builder_add(&writes, line);
    }
    return builder_text(&writes);
}

TEST(nothing_is_applied_into_a_terminating_namespace)
{
    ck_assert_str_eq(writes_of(applied, ", '" NAMESPACE_PATH "': [" DELETING "]"), "");
}

TEST(no_workload_starts_before_the_definitions_are_established)
{
    const char *writes = writes_of(applied, "");
    assert_contains(writes, RULES_DEFINITION);
    ck_assert_ptr_null(strstr(writes, "/apis/apps/"));
}

TEST(the_operator_stays_until_its_policy_is_gone)
{
    ck_assert_str_eq(writes_of(removed, ""), "DELETE " POLICY_PATH);
}
