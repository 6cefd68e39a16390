/* What is read from a Shoot that the broker did not make. */
#include "broker/gardener/drift.h"
#include "tests/unit/broker/gardener/trial.h"

#define SYSTEM "{'name':'system','machine':{'type':'m6i.large'},'zones':['us-east-1b']}"
#define GPU "{'name':'gpu','machine':{'type':'g4dn.xlarge'},'zones':['us-east-1b']}"

TEST(a_shoot_is_described_as_it_is)
{
    json_t *shoot = foreign_shoot(
        arena, "aws",
        "{'name':'gpu','machine':{'type':'g6.xlarge'},'zones':['us-east-1c','us-east-1a'],"
        "'minimum':0,'maximum':5,'maxSurge':'50%','volume':{'size':'200Gi','type':'io2'},"
        "'labels':{'a':'b'},'taints':[{'key':'nvidia.com/gpu','effect':'NoSchedule'}]}," SYSTEM);
    struct adopted read = read_shoot(arena, shoot, NULL);
    ck_assert_str_eq(read.plan->name, "aws");
    ck_assert_str_eq(read.account->name, "aws-shared");
    ck_assert_uint_eq(read.unmanageable.count + read.notes.count, 0);
    assert_json(read.parameters,
                "{'name':'legacy','region':'us-east-1','machineType':'m6i.large',"
                "'autoScalerMin':1,'autoScalerMax':2,'networking':{'nodes':'10.180.0.0/16',"
                "'pods':'100.96.0.0/11','services':'100.64.0.0/13'},'additionalWorkerNodePools':["
                "{'name':'gpu','machineType':'g6.xlarge','haZones':true,'surge':true,"
                "'zones':['us-east-1c','us-east-1a'],'autoScalerMin':0,'autoScalerMax':5,"
                "'labels':{'a':'b'},'taints':[{'key':'nvidia.com/gpu','effect':'NoSchedule'}]}]}");
    const struct pool_spec *gpu = &read.spec->pools.items[1];
    ck_assert_str_eq(spec_main_pool(read.spec)->name, "system");
    ck_assert(gpu->gpu.count == 1 && !pool_is_guarded(gpu) && !pool_is_on_stack(gpu));
    ck_assert_int_eq(pool_surge_nodes(gpu), 2 + 1);
    ck_assert_int_eq(pool_disk_gib(gpu), 200);

    struct trial trial = trial_adopt(arena, shoot, NULL);
    ck_assert(spec_equal(trial.good.spec, read.spec));
    struct drift drift = drift_describe(arena, shoot, trial.good.spec);
    ck_assert_uint_eq(drift.lasting.count + drift.passing.count, 0);
}

static const struct {
    const char *workers;
    const char *patch;
    const char *code;
    bool can_be_observed;
} obstacles[] = {
    {SYSTEM, "{'spec':{'provider':{'type':'alicloud'}}}", "UnknownProvider", false},
    {SYSTEM, "{'spec':{'credentialsBindingName':'theirs'}}", "NoAccount", false},
    {SYSTEM, "{'metadata':{'deletionTimestamp':'2026-01-01T00:00:00Z'}}", "ShootDeleting", false},
    {"", "{'spec':{'networking':{}}}", "NoWorkers", true},
    {"{'name':'a','machine':{'type':'m6i.large'}}", "{}", "NoZones", true},
};

TEST_EACH(what_cannot_be_adopted_or_managed_says_why, obstacles)
{
    json_t *shoot = foreign_shoot(arena, "aws", obstacles[row].workers);
    merge(shoot, obstacles[row].patch);
    struct adopted read = read_shoot(arena, shoot, NULL);
    const problem_list *problems = read.spec ? &read.unmanageable : &read.problems;
    ck_assert_int_eq(read.spec != NULL, obstacles[row].can_be_observed);
    ck_assert_uint_eq(problems->count, 1);
    ck_assert_str_eq(problems->items[0].code, obstacles[row].code);
}

TEST(a_plan_of_another_cloud_is_refused)
{
    struct adopted read =
        adopted_read(arena, &(struct adopted_input){.catalog = trial_catalog(),
                                                    .shoot = foreign_shoot(arena, "aws", SYSTEM),
                                                    .plan = catalog_plan(trial_catalog(), "gcp")});
    ck_assert_ptr_null(read.spec);
    assert_contains(read.problems.items[0].message, "the plan gcp is on gcp");
}

static const struct {
    const char *patch;
    const char *note;
} remarks[] = {
    {"{'region':'mars-1'}", "lacks the region mars-1"},
    {"{'hibernation':{'enabled':true}}", "hibernated"},
    {"{'cloudProfile':{'kind':'NamespacedCloudProfile','name':'own'}}", "CloudProfile own"},
    {"{'extensions':[{'type':'acl','providerConfig':{'rule':{'action':'ALLOW','cidrs':"
     "['203.0.113.0/25']}}}]}",
     "not known to admit the broker"},
    {"{'provider':{'workers':[{'name':'a','machine':{'type':'x9.huge'},'zones':['us-east-1b']}]}}",
     "Pool a is unpriced"},
};

TEST_EACH(what_is_unusual_is_noted_and_blocks_no_update, remarks)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM);
    merge(json_at(shoot, "spec"), remarks[row].patch);
    struct adopted read = read_shoot(arena, shoot, NULL);
    ck_assert_uint_eq(read.notes.count, 1);
    assert_contains(read.notes.items[0], remarks[row].note);
    struct trial trial = trial_adopt(arena, shoot, NULL);
    trial_accepted(&trial, "'administrators':['ann@example.com']");
}

TEST(a_secret_binding_names_the_account_too)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM);
    json_object_del(json_at(shoot, "spec"), "credentialsBindingName");
    merge(shoot, "{'spec':{'secretBindingName':'aws-shared'}}");
    ck_assert_str_eq(read_shoot(arena, shoot, NULL).spec->account, "aws-shared");
}

TEST(gpus_that_are_attached_to_a_plain_type_count)
{
    json_t *shoot =
        foreign_shoot(arena, "gcp",
                      "{'name':'a','machine':{'type':'n1-standard-8'},'zones':['us-central1-a'],"
                      "'providerConfig':{'gpu':{'acceleratorType':'nvidia-l4','count':2}}}");
    const struct pool_spec *pool = read_shoot(arena, shoot, NULL).spec->pools.items;
    ck_assert(pool_is_main(pool) && pool->gpu.count == 2 && pool->quota.items[0].per_node == 2);
    ck_assert_str_eq(pool->gpu.model, "L4");
}

TEST(workers_and_stored_pools_that_lack_each_other_are_never_removed_or_added)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM "," GPU);
    struct adopted read = read_shoot(arena, shoot, test_json("{'name':'shop'}"));
    assert_contains(read.notes.items[0], "lack pool gpu");
    struct trial trial = trial_adopt(arena, shoot, test_json("{'name':'shop'}"));
    trial_update(&trial, "'additionalWorkerNodePools':[],'autoScalerMax':3");
    ck_assert_ptr_nonnull(worker_of(shoot, "gpu"));

    read = read_shoot(arena, shoot, test_json("{'additionalWorkerNodePools':[{'name':'gone'}]}"));
    ck_assert_str_eq(read.unmanageable.items[0].code, "PoolMissing");
}

TEST(rights_come_from_what_is_in_force_and_the_user)
{
    struct adopted read = adopted_read(
        arena,
        &(struct adopted_input){.catalog = trial_catalog(),
                                .shoot = foreign_shoot(arena, "aws", SYSTEM),
                                .parameters = test_json("{'administrators':['old'],'modules':7}"),
                                .in_force = test_json("{'administrators':['b','a']}"),
                                .context = test_json("{'user_id':'Ann@example.com'}")});
    ck_assert_str_eq(strings_join(arena, &read.spec->administrators, " "), "a b");
    ck_assert_str_eq(strings_join(arena, &read.spec->gpu.approvers, " "), "ann@example.com");
    ck_assert_ptr_null(read.spec->modules);
}
