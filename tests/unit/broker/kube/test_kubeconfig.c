#include <fcntl.h>
#include <sys/mman.h>

#include "broker/kube/kubeconfig.h"
#include "tests/unit/kube_support.h"

#define CONTEXT "current-context: c\ncontexts: [{name: c, context: {cluster: k, user: u}}]\n"
#define CONFIG(cluster, user)                                                                      \
    CONTEXT "clusters: [{name: k, cluster: {" cluster "}}]\nusers: [{name: u, user: {" user "}}]"
#define SERVER "server: 'https://api.example.com'"

static char folder[] = "/tmp/gpu-broker-kubeconfig-XXXXXX";

static void remove_path(void *path)
{
    remove(path);
}

/* Replaces the file in one step, as Kubernetes does with a mounted secret. */
static const char *write_file(const char *name, const char *text)
{
    struct arena *arena = test_arena();
    if (text_ends_with(folder, "XXXXXX"))
        arena_on_free(arena, remove_path, mkdtemp(folder));
    char *path = arena_printf(arena, "%s/%s", folder, name);
    char *draft = arena_printf(arena, "%s.new", path);
    FILE *file = fopen(draft, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0 && rename(draft, path) == 0);
    arena_on_free(arena, remove_path, path);
    return path;
}

static struct kube_client *open_file(const char *kubeconfig)
{
    struct kube_client *client = NULL;
    assert_ok(kube_client_from_file(write_file("config", kubeconfig), &client, test_error()));
    kube_client_release_with(client, test_arena());
    return client;
}

TEST(the_current_context_is_followed_and_a_path_prefix_kept)
{
    struct kubeconfig config;
    assert_ok(kubeconfig_parse(
        arena,
        "current-context: b\n"
        "contexts: [{name: a, context: {cluster: a, user: a}},"
        " {name: b, context: {cluster: b, user: b}}]\n"
        "clusters: [{name: a, cluster: {server: 'https://a.example.com'}},"
        " {name: b, cluster: {server: 'https://b.example.com/c/1/', insecure-skip-tls-verify: "
        "false,"
        " proxy-url: 'http://proxy.example.com'}}]\n"
        "users: [{name: a, user: {exec: {command: x}}}, {name: b, user: {token: tb}}]",
        &config, err));
    ck_assert_str_eq(config.server, "https://b.example.com/c/1");
    ck_assert_str_eq(config.token, "tb");
    ck_assert_str_eq(config.http.proxy_url, "http://proxy.example.com");
}

static const char *const refusals[][2] = {
    {"", "no current-context is set"},
    {"current-context: x", "there is no context named \"x\""},
    {CONTEXT, "there is no cluster named \"k\""},
    {"token: \"secret", "line 1"},
    {CONFIG("server: api.example.com", ""), "server must be an https://"},
    {CONFIG(SERVER, "exec: {command: secret}"), "runs no credential plugins"},
    {CONFIG(SERVER, "username: a, password: secret"), "username is not supported"},
    {CONFIG(SERVER, "token: secret, as: admin"), "as is not supported"},
    {CONFIG(SERVER ", insecure-skip-tls-verify: true", ""), "give certificate-authority-data"},
    {CONFIG(SERVER, "token: [secret]"), "token must be a string"},
    {CONFIG(SERVER, "client-key-data: secret!"), "client-key-data is not base64"},
    {CONFIG(SERVER, "client-key-data: c2VjcmV0"), "client-key-data holds no PEM"},
    {CONFIG(SERVER, "client-key-data: LS0tLS1CRUdJTiBB"), "must come together"},
    {CONFIG(SERVER, "tokenFile: /dev/null"), "tokenFile may not name a local file"},
};

TEST_EACH(a_bad_kubeconfig_is_refused_by_field_and_without_secrets, refusals)
{
    struct kube_client *client = NULL;
    ck_assert_int_eq(kube_client_from_text(refusals[row][0], &client, err), ST_INVALID);
    assert_contains(err->description, refusals[row][1]);
    ck_assert_ptr_null(strstr(err->description, "secret"));
}

TEST(a_missing_file_is_named)
{
    struct kube_client *client = NULL;
    const char *path = write_file("config", CONFIG(SERVER, "tokenFile: absent"));
    ck_assert_int_eq(kube_client_from_file(path, &client, err), ST_INVALID);
    assert_contains(err->description,
                    arena_printf(arena, "tokenFile: cannot read %s/absent", folder));
}

TEST(a_rotated_token_is_used_and_a_broken_file_or_another_server_is_not)
{
    json_t *server = server_start("{'*': [{}]}");
    write_file("token", "one\n");
    struct kube_client *client = open_file(server_kubeconfig(server, "{tokenFile: token}"));
    const char *changes[][3] = {
        {"unrelated", "", "Bearer one"},
        {"token", "two\n", "Bearer two"},
        {"token", "", "Bearer two"},
        {"config", "clusters: [", "Bearer two"},
        {"config", server_kubeconfig(server_start("{'*': [{}]}"), "{token: other}"), "Bearer two"},
        {"config", server_kubeconfig(server, "{token: three}"), "Bearer three"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        write_file(changes[i][0], changes[i][1]);
        assert_ok(kube_get(client, arena, "/api", NULL, err));
        ck_assert_str_eq(server_saw(server, i, "headers.Authorization"), changes[i][2]);
    }
}

TEST(a_rotated_certificate_is_used)
{
    json_t *server = server_start("{'*': [{}]}");
    write_file("crt", json_string_at(server, "first.certificate"));
    const char *key = write_file("key", json_string_at(server, "first.key"));
    struct kube_client *client = open_file(server_kubeconfig(
        server, arena_printf(arena, "{client-certificate: crt, client-key: '%s'}", key)));
    assert_ok(kube_get(client, arena, "/api", NULL, err));

    const char *user = arena_printf(arena, "{client-certificate-data: '%s', client-key-data: '%s'}",
                                    server_encoded(server, "second.certificate"),
                                    server_encoded(server, "second.key"));
    write_file("config", server_kubeconfig(server, user));
    assert_ok(kube_get(client, arena, "/api", NULL, err));
    ck_assert_str_eq(server_saw(server, 0, "user"), "first");
    ck_assert_str_eq(server_saw(server, 1, "user"), "second");
}

TEST(a_401_finds_a_change_that_left_no_trace_on_the_file)
{
    json_t *server = server_start("{'*': [{'token': 'new'}]}");
    /* Only the first write through a mapping touches the file's times. */
    int file = open(write_file("token", "???"), O_RDWR);
    char *token = mmap(NULL, 3, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ck_assert_ptr_ne(token, MAP_FAILED);
    snprintf(token, 4, "old");
    struct kube_client *client = open_file(server_kubeconfig(server, "{tokenFile: token}"));
    ck_assert_int_eq(kube_get(client, arena, "/api", NULL, err), ST_UNAUTHENTICATED);
    snprintf(token, 4, "new");
    assert_ok(kube_get(client, arena, "/api", NULL, err));
    munmap(token, 3);
    close(file);
}
