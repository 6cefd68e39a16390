#include "broker/catalog/rules/facts.h"
#include "broker/catalog/rules/profile.h"
#include "broker/catalog/rules/project.h"
#include "tests/unit/broker/catalog/rules/fixtures.h"

static struct cloud_facts facts;

static void know(const char *kind, const char *owner, const char *name, const json_t *value)
{
    *LIST_PUSH(test_arena(), &facts.all) =
        (struct cloud_fact){kind, owner, "", name, json_text(test_arena(), value), SECOND};
}

static void drop(void *catalog)
{
    catalog_release(catalog);
}

/* The projects a and b are in one garden, and c in another. */
static const struct catalog *snapshot(const char *changes)
{
    const struct catalog *catalog = NULL;
    facts.gardens = test_json("{'a': '', 'b': '', 'c': 'c'}");
    assert_ok(
        catalog_load_with_facts(changed_document(changes), 1, &facts, &catalog, test_error()));
    arena_on_free(test_arena(), drop, (void *)catalog);
    return catalog;
}

static const char *places(const char *changes)
{
    const struct catalog *catalog = snapshot(changes);
    const struct plan *plan = catalog_plan(catalog, "aws");
    string_list names = project_places(test_arena(), catalog, plan, plan->accounts.items[0]);
    return strings_join(test_arena(), &names, ",");
}

TEST(the_plan_orders_the_projects_and_the_account_narrows_them)
{
    ck_assert_str_eq(places("{}"), "a");
    ck_assert_str_eq(places("{'plans': {'aws': {'projects': ['c', 'gone', 'b']}}}"), "c,b");
    ck_assert_str_eq(places("{'accounts': {'aws-shared': {'projects': ['b', 'a']}}}"), "b,a");
    ck_assert_str_eq(places("{'plans': {'aws': {'projects': ['c', 'a', 'b']}},"
                            " 'accounts': {'aws-shared': {'projects': ['b', 'c']}}}"),
                     "c,b");
}

TEST(an_order_takes_the_first_project_with_binding_and_room)
{
    know(FACT_PROJECT, "a", PROJECT_BINDINGS, test_json("{}"));
    know(FACT_PROJECT, "b", PROJECT_SHOOTS, test_json("{'limit': 2}"));
    const struct catalog *catalog = snapshot("{'plans': {'aws': {'projects': ['a', 'b', 'c']}}}");
    const struct plan *plan = catalog_plan(catalog, "aws");
    const struct cloud_account *account = plan->accounts.items[0];

    ck_assert_str_eq(project_pick(catalog, plan, account, test_json("{'b': 1}"), err), "b");
    ck_assert_str_eq(project_pick(catalog, plan, account, test_json("{'b': 2}"), err), "c");
    ck_assert_uint_eq(err->problems.count, 0);
}

TEST(a_bindings_name_means_the_account_of_its_project)
{
    const struct catalog *catalog =
        snapshot("{'accounts': {'twin': {'provider': 'aws', 'credentialsBinding': 'aws-shared',"
                 " 'otherBindings': ['old'], 'projects': ['c']}}}");
    const struct provider *aws = catalog_provider(catalog, "aws");

    ck_assert_str_eq(project_account(catalog, "c", aws, "aws-shared")->name, "twin");
    ck_assert_str_eq(project_account(catalog, "b", aws, "aws-shared")->name, "aws-shared");
    ck_assert_str_eq(project_account(catalog, "c", aws, "old")->name, "twin");
    ck_assert_ptr_null(project_account(catalog, "b", aws, "old"));
    ck_assert_ptr_null(project_account(catalog, "c", catalog_provider(catalog, "gcp"), "old"));
}

TEST(a_provider_offers_what_all_its_gardens_accept)
{
    know(FACT_PROFILE, "", "aws",
         profile_digest(arena, test_json("{'spec': {'kubernetes': {'versions': [{'version': "
                                         "'1.3.1'}, {'version': '1.3.2'}, {'version': '1.3.3'}]},"
                                         " 'limits': {'maxNodesTotal': 50}, 'volumeTypes': "
                                         "[{'name': 'x', 'minSize': '30Gi'}, {'name': 'y'}]}}")));
    know(FACT_PROFILE, "c", "aws",
         profile_digest(
             arena,
             test_json(
                 "{'spec': {'kubernetes': {'versions': [{'version': '1.3.1'}, {'version': '1.3.4'},"
                 " {'version': '1.3.2', 'classification': 'preview'}]}, 'volumeTypes': [{'name': "
                 "'x', 'minSize': '20Gi'}]}}")));
    const struct provider *first = catalog_provider(snapshot("{}"), "aws");
    const struct provider *second =
        catalog_provider(snapshot("{'plans': {'aws': {'projects': ['c']}}}"), "aws");
    const struct provider *both =
        catalog_provider(snapshot("{'plans': {'aws': {'projects': ['b', 'c']}}}"), "aws");

    ck_assert_str_eq(profile_newest_patch(first->profile, "1.3.0", DAY), "1.3.3");
    ck_assert_str_eq(profile_newest_patch(second->profile, "1.3.0", DAY), "1.3.4");
    ck_assert_str_eq(profile_newest_patch(both->profile, "1.3.0", DAY), "1.3.1");
    ck_assert_int_eq(both->profile_limits.most_nodes, 50);
    ck_assert_int_eq(profile_smallest_disk(&both->profile_limits, "any", "x"), 30);
    ck_assert(!profile_lacks_volume_type(&first->profile_limits, "y", "region", "zone"));
    ck_assert(profile_lacks_volume_type(&both->profile_limits, "y", "region", "zone"));
}
