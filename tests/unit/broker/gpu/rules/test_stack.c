#include <string.h>

#include "broker/gpu/rules/policies.h"
#include "broker/gpu/rules/stack.h"
#include "common/formats/yaml.h"
#include "tests/unit/support.h"

static cluster_object_list stack(void)
{
    struct runtime_spec spec = {
        .stack = {.driver_repository = "example.com/drivers/2.0", .driver_branch = "580"}};
    return stack_objects(test_arena(), &spec);
}

static json_t *body_at(const char *path)
{
    cluster_object_list objects = stack();
    FOR_EACH(object, &objects) {
        if (text_equal(object->path, path))
            return object->body;
    }
    ck_abort_msg("the stack has no %s", path);
    return NULL;
}

TEST(every_object_is_labelled_and_comes_after_what_it_needs)
{
    cluster_object_list objects = stack();
    string_list paths = {0};
    bool definitions_needed = false;
    FOR_EACH(object, &objects) {
        ck_assert(cluster_object_is_ours(object->body));
        ck_assert(!(definitions_needed && text_equal(object->kind, KIND_DEFINITION)));
        definitions_needed = definitions_needed || object->needs_definitions;
        strings_add_unique(arena, &paths, object->path);
    }
    ck_assert_int_eq(paths.count, objects.count);
    const char *order = strings_join(arena, &paths, " ");
    ck_assert(text_starts_with(order, "/api/v1/namespaces/gpu-operator "));
    ck_assert(text_ends_with(order, CLUSTER_POLICIES_PATH "/cluster-policy"));
}

TEST(the_policy_names_the_runtimes_driver_and_leaves_mig_to_the_pools)
{
    json_t *policy = body_at(CLUSTER_POLICIES_PATH "/cluster-policy");
    assert_json(json_at(policy, "spec.driver.repository"), "'example.com/drivers/2.0'");
    assert_json(json_at(policy, "spec.driver.version"), "'580'");
    ck_assert_ptr_null(json_at(policy, "spec.mig"));
    ck_assert_ptr_null(json_at(policy, "metadata.namespace"));
}

static const char *const pinned[] = {"driver.manager", "toolkit",   "devicePlugin", "gfd",
                                     "dcgmExporter",   "migManager"};

TEST_EACH(what_the_operator_runs_is_pinned_by_digest, pinned)
{
    json_t *spec = json_at(body_at(CLUSTER_POLICIES_PATH "/cluster-policy"), "spec");
    const char *digest = strstr(json_string_at(json_at(spec, pinned[row]), "version"), "@sha256:");
    ck_assert_ptr_nonnull(digest);
    ck_assert_int_eq(strspn(digest + strlen("@sha256:"), "0123456789abcdef"), 64);
}

TEST(no_taint_keeps_the_stack_off_a_node)
{
    json_t *policy = body_at(CLUSTER_POLICIES_PATH "/cluster-policy");
    json_t *worker = body_at("/apis/apps/v1/namespaces/gpu-operator/daemonsets/nfd-worker");
    assert_json(json_at(policy, "spec.daemonsets.tolerations"), "[{'operator': 'Exists'}]");
    assert_json(json_at(worker, "spec.template.spec.tolerations"), "[{'operator': 'Exists'}]");
}

TEST(the_policies_use_the_mutation_api_that_the_cluster_serves)
{
    struct policy_setting setting = {.broker_user = "broker"};
    ck_assert_int_eq(policy_objects(arena, &(struct gpu_rules){0}, &setting).count, 4);
    ck_assert_int_eq(policy_probes(arena, &(struct gpu_rules){0}, &setting).count, 2);

    setting.mutation_version = "admissionregistration.k8s.io/v1";
    cluster_object_list objects = policy_objects(arena, &(struct gpu_rules){0}, &setting);
    ck_assert_str_eq(objects.items[4].path, "/apis/admissionregistration.k8s.io/v1/"
                                            "mutatingadmissionpolicies/gpu-placement");
}

TEST(the_default_plugin_config_exists)
{
    json_t *config =
        json_at(body_at(CLUSTER_POLICIES_PATH "/cluster-policy"), "spec.devicePlugin.config");
    json_t *map = body_at(arena_printf(arena, "/api/v1/namespaces/gpu-operator/configmaps/%s",
                                       json_string_at(config, "name")));
    const char *text = json_string_at(json_at(map, "data"), json_string_at(config, "default"));
    json_t *entry = NULL;
    assert_ok(yaml_parse(arena, text, strlen(text), &entry, err));
    assert_json(entry, "{'version': 'v1', 'flags': {'migStrategy': 'none'}}");
}
