#include "broker/runtime/rules/keb_runtimes.h"
#include "tests/unit/support.h"

static json_t *entry(const char *id, const char *changes)
{
    json_t *runtime = test_json(
        "{'runtimeID': 'r', 'globalAccountID': 'now', 'subscriptionGlobalAccountID': 'before',"
        " 'subAccountID': 's', 'subAccountRegion': 'cf-eu10', 'shootName': 'c-1234567',"
        " 'servicePlanID': 'p', 'userID': 'u@example.com', 'parameters': {'name': 'lab'},"
        " 'status': {'state': 'succeeded', 'createdAt': '2025-03-01T08:00:00.123456Z',"
        " 'modifiedAt': '2025-04-01T08:00:00Z'}, 'runtimeConfig': {'spec': {}}}");
    json_object_set_new(runtime, "instanceID", json_string(id));
    json_object_update_recursive(runtime, test_json(changes));
    return runtime;
}

static const char *page(json_t *runtime, int total)
{
    return json_text(test_arena(),
                     json_build(test_arena(), "{s[O] si}", "data", runtime, "totalCount", total));
}

static struct keb_runtimes read_text(const char *text)
{
    struct keb_runtimes runtimes = {.arena = test_arena()};
    assert_ok(keb_runtimes_read(&runtimes, text, test_error()));
    return runtimes;
}

TEST(a_request_has_the_ids_and_the_access_in_force_and_no_secret)
{
    json_t *runtime = entry(
        "i",
        "{'licenseType': 'CUSTOMER', 'sm_operator_credentials': {'clientsecret': 'hush'},"
        " 'parameters': {'kubeconfig': 'hush', 'targetSecret': 'hush', 'oidc': {'clientID': 'c',"
        " 'issuerURL': 'https://a', 'usernameClaim': '', 'signingAlgs': null}},"
        " 'runtimeConfig': {'spec': {'security': {'administrators': ['a@example.com']}, 'shoot':"
        " {'kubernetes': {'kubeAPIServer': {'additionalOidcConfig': [{'clientID': 'c',"
        " 'issuerURL': 'https://a', 'usernameClaim': 'email', 'clientSecret': 'hush',"
        " 'requiredClaims': {'team': 'ml'}}]}}}}}}");
    assert_json(
        read_text(page(runtime, 1)).list.items[0].request,
        "{'instanceId': 'i', 'runtimeId': 'r', 'shoot': 'c-1234567', 'plan': 'p',"
        " 'globalAccount': 'now', 'subaccount': 's', 'platformRegion': 'cf-eu10',"
        " 'createdAt': '2025-03-01T08:00:00.123456Z',"
        " 'context': {'user_id': 'u@example.com', 'license_type': 'CUSTOMER'},"
        " 'parameters': {'name': 'lab', 'oidc': {'clientID': 'c', 'issuerURL': 'https://a',"
        " 'usernameClaim': '', 'signingAlgs': null}},"
        " 'access': {'administrators': ['a@example.com'], 'oidc': {'list': [{'clientID': 'c',"
        " 'issuerURL': 'https://a', 'usernameClaim': 'email', 'usernamePrefix': '-',"
        " 'groupsClaim': 'groups', 'groupsPrefix': '-', 'signingAlgs': ['RS256'],"
        " 'requiredClaims': ['team=ml']}]}}}");
}

static const struct {
    const char *changes;
    const char *code;
    const char *words;
} obstacles[] = {
    {"{'runtimeID': '', 'status': {'state': 'suspended'}}", "Suspended", "no cluster"},
    {"{'status': {'state': 'deprovisioned'}}", "Deleted", "deleted"},
    {"{'status': {'state': 'deprovisioning'}}", "Deleted", "deleting"},
    {"{'status': {'state': 'failed'}}", "Failed", "failed to build"},
    {"{'status': {'state': 'error'}}", "Failed", "last update"},
    {"{'status': {'state': 'updating'}}", "Busy", "updating"},
    {"{'status': {'provisioning': {'state': 'pending'}}}", "Busy", "waits"},
    {"{'status': {'update': {'data': [{'state': 'pending'}]}}}", "Busy", "waits"},
    {"{'status': {'state': 'dozing'}}", "InvalidValue", "status.state"},
    {"{'shootName': 7}", "MissingField", "shootName"},
    {"{'parameters': []}", "MissingField", "parameters"},
    {"{'runtimeConfig': null}", "MissingField", "runtime_config=true"},
};

TEST_EACH(an_instance_that_cannot_be_adopted_says_why, obstacles)
{
    struct keb_runtime runtime =
        read_text(page(entry("i", obstacles[row].changes), 1)).list.items[0];
    ck_assert_ptr_null(runtime.request);
    ck_assert_str_eq(runtime.problem.code, obstacles[row].code);
    assert_contains(runtime.problem.message, obstacles[row].words);
}

static const char *const layouts[] = {"%s%s%s", "\n%s\n%s\n%s\n", "[%s, %s, %s]"};

TEST_EACH(pages_add_up_and_the_newest_word_on_an_instance_counts, layouts)
{
    json_t *newer =
        entry("a", "{'status': {'state': 'updating', 'modifiedAt': '2025-05-01T00:00:00Z'}}");
    struct keb_runtimes runtimes = read_text(arena_printf(
        arena, layouts[row], page(newer, 3), page(entry("b", "{}"), 4), page(entry("a", "{}"), 3)));
    ck_assert_int_eq(runtimes.list.count, 2);
    ck_assert_int_eq(runtimes.total, 4);
    ck_assert_str_eq(runtimes.list.items[0].problem.code, "Busy");
}

static const struct {
    const char *text;
    const char *words;
} faults[] = {
    {"", "line 1"},
    {"[]", "GET /runtimes"},
    {"{\"error\": \"hush\"}", "GET /runtimes"},
    {"{\"data\": [{}], \"totalCount\": 1}", "data[0].instanceID"},
    {"{\"data\": null, \"totalCount\": 0}\n{\"data\":\n\"hush", "line 3"},
};

TEST_EACH(other_text_is_refused_without_being_quoted, faults)
{
    ck_assert_int_eq(
        keb_runtimes_read(&(struct keb_runtimes){.arena = arena}, faults[row].text, err),
        ST_INVALID);
    assert_contains(err->description, faults[row].words);
    ck_assert_ptr_null(strstr(err->description, "hush"));
}
