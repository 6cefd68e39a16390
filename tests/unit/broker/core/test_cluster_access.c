#include "broker/core/cluster_access.h"
#include "tests/unit/kube_support.h"

#define SHOOTS "/apis/core.gardener.cloud/v1beta1/namespaces/garden-test/shoots"

#define MARKED(id)                                                                                 \
    "{'body': {'metadata': {'uid': 'u', 'labels': {'gpu-broker.io/runtime-id': '" id "'}}}}"

static struct garden_project project = {.name = "test", .namespace = "garden-test"};
static struct broker broker = {.projects = {.items = &project, .count = 1}};
static json_t *garden;

static void start_garden(const char *replies)
{
    garden =
        server_start(arena_printf(test_arena(),
                                  "{'" SHOOTS "/a': [" MARKED("a") "], '" SHOOTS "/b': [" MARKED(
                                      "b") "], '" SHOOTS "/foreign': [{'body': {}}], '*': [%s]}",
                                  replies));
    project.client = server_kube_client(garden);
    broker.clusters = cluster_clients_new(test_arena());
}

/* Gardener's answer, with credentials for a cluster that answers as `script` says. */
static const char *grant(const char *script, millis lifetime)
{
    struct arena *arena = test_arena();
    const char *kubeconfig = server_kubeconfig(server_start(script), "{token: admin}");
    return arena_printf(arena,
                        "{'status': 201, 'body': {'status': {'kubeconfig': '%s', "
                        "'expirationTimestamp': '%s'}}}",
                        base64_encode(arena, kubeconfig, strlen(kubeconfig)),
                        time_format(arena, clock_now() + lifetime));
}

static struct shoot_ref ordered(const char *name)
{
    return (struct shoot_ref){.project = "test", .name = name, .runtime_id = name};
}

static struct kube_client *connect_to(const char *shoot_name)
{
    struct kube_client *cluster = NULL;
    assert_ok(cluster_connect(&broker, test_arena(), ordered(shoot_name), &cluster, test_error()));
    return cluster;
}

TEST(shoot_paths_are_encoded)
{
    ck_assert_str_eq(garden_shoot_path(&project, arena, NULL), SHOOTS);
    ck_assert_str_eq(garden_shoot_path(&project, arena, "a/b"), SHOOTS "/a%2Fb");
}

TEST(a_client_is_kept_per_shoot_and_outlives_being_forgotten)
{
    start_garden(grant("{'*': [{'token': 'admin'}]}", HOUR));
    struct kube_client *first = connect_to("a");
    assert_contains(server_saw(garden, 1, "line"), "POST " SHOOTS "/a/adminkubeconfig");
    assert_contains(server_saw(garden, 1, "body"), "\"expirationSeconds\":3600");
    ck_assert_ptr_ne(connect_to("b"), first);
    ck_assert_ptr_eq(connect_to("a"), first);
    cluster_forget(&broker, ordered("a"));
    ck_assert_ptr_ne(connect_to("a"), first);
    assert_ok(kube_get(first, arena, "/api", NULL, err));
}

TEST(a_shoot_without_marks_is_only_read)
{
    start_garden(grant("{}", HOUR));
    const struct shoot_ref foreign = ordered("foreign");
    struct kube_client *cluster = NULL;
    assert_ok(cluster_connect_to_read(&broker, arena, foreign, &cluster, err));
    assert_contains(server_saw(garden, 1, "line"), "POST " SHOOTS "/foreign/viewerkubeconfig");
    ck_assert_int_eq(cluster_connect(&broker, arena, foreign, &cluster, err), ST_UNPROCESSABLE);
    ck_assert_ptr_null(cluster);
}

TEST(a_runtime_gets_no_access_through_another_of_that_name)
{
    start_garden(grant("{}", HOUR));
    struct kube_client *others = connect_to("a");
    struct kube_client *cluster = NULL;
    struct shoot_ref shoot = {.project = "test", .name = "a", .runtime_id = "earlier"};
    ck_assert_int_eq(cluster_connect_to_read(&broker, arena, shoot, &cluster, err), ST_NOT_FOUND);
    shoot.uid = "of an earlier Shoot";
    ck_assert_int_eq(cluster_connect_to_read(&broker, arena, shoot, &cluster, err), ST_NOT_FOUND);
    shoot.uid = "u"; /* released, and then adopted by the other */
    ck_assert_int_eq(cluster_connect(&broker, arena, shoot, &cluster, err), ST_UNPROCESSABLE);
    error_clear(err);
    assert_ok(cluster_connect_to_read(&broker, arena, shoot, &cluster, err));
    ck_assert_ptr_ne(cluster, others);
}

TEST(a_rejected_client_is_replaced)
{
    start_garden(grant("{'*': [{'status': 401}]}", HOUR));
    struct kube_client *first = connect_to("a");
    ck_assert_int_eq(kube_get(first, arena, "/api", NULL, err), ST_UNAUTHENTICATED);
    ck_assert_ptr_ne(connect_to("a"), first);
}

TEST(shortened_credentials_are_renewed_sooner)
{
    start_garden(grant("{}", SECOND));
    struct kube_client *first = connect_to("a");
    wait_until(connect_to("a") != first);
}

TEST(cancelling_reaches_present_and_later_clients)
{
    start_garden(grant("{'*': [{}]}", HOUR));
    struct kube_client *first = connect_to("a");
    cluster_clients_cancel(broker.clusters);
    ck_assert_int_eq(kube_get(first, arena, "/api", NULL, err), ST_UNAVAILABLE);
    ck_assert_int_eq(kube_get(connect_to("b"), arena, "/api", NULL, err), ST_UNAVAILABLE);
}

static const struct {
    const char *reply;
    enum status status;
    const char *reason;
} refusals[] = {
    {"{'status': 422, 'body': {'message': 'none'}}", ST_UNAVAILABLE, "no address yet (none)"},
    {"{'status': 404}", ST_NOT_FOUND, "cluster of Shoot a"},
    {"{'status': 201}", ST_UNAVAILABLE, "holds no kubeconfig"},
};

TEST_EACH(a_refusal_says_why, refusals)
{
    start_garden(refusals[row].reply);
    struct kube_client *cluster = NULL;
    ck_assert_int_eq(cluster_connect(&broker, arena, ordered("a"), &cluster, err),
                     refusals[row].status);
    assert_contains(err->description, refusals[row].reason);
    ck_assert_ptr_null(cluster);
}
