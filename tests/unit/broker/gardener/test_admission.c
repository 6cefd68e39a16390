#include "broker/gardener/admission.h"
#include "tests/unit/support.h"

#define BETA_API "'runtimeConfig': {'admissionregistration.k8s.io/v1beta1': true}"

static const struct {
    const char *version;
    const char *before;
    const char *after;
    bool lacks;
} servers[] = {
    {"1.33.7", "{}", "{}", true},
    {"1.34.3", "{}", "{'featureGates': {'MutatingAdmissionPolicy': true}, " BETA_API "}", false},
    {"1.35.0", "{'featureGates': {'Other': true}}",
     "{'featureGates': {'Other': true, 'MutatingAdmissionPolicy': true}, " BETA_API "}", false},
    {"1.35.0", "{'featureGates': {'MutatingAdmissionPolicy': false}, " BETA_API "}",
     "{'featureGates': {'MutatingAdmissionPolicy': false}, " BETA_API "}", true},
    {"1.36.1", "{}", "{}", false},
};

TEST_EACH(mutation_is_turned_on_once_where_it_is_beta, servers)
{
    json_t *shoot = test_json(
        arena_printf(arena, "{'spec': {'kubernetes': {'version': '%s', 'kubeAPIServer': %s}}}",
                     servers[row].version, servers[row].before));
    ck_assert(admission_lacks_mutation(shoot) == servers[row].lacks);
    ck_assert(admission_enable_mutation(shoot) !=
              text_equal(servers[row].before, servers[row].after));
    assert_json(json_at(shoot, "spec.kubernetes.kubeAPIServer"), servers[row].after);
    ck_assert(!admission_enable_mutation(shoot));
}
