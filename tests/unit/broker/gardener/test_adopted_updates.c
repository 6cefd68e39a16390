/* Updates of an adopted Shoot, and of one that someone else has edited. */
#include "broker/gardener/authentication.h"
#include "broker/gardener/drift.h"
#include "broker/gardener/egress.h"
#include "broker/gardener/workers.h"
#include "broker/order/notes.h"
#include "tests/unit/broker/gardener/trial.h"

#define SYSTEM "{'name':'system','machine':{'type':'m6i.large'},'zones':['us-east-1b']}"
#define GPU                                                                                        \
    "{'name':'gpu','machine':{'type':'g4dn.xlarge'},'zones':['us-east-1b'],'maxSurge':'25%',"      \
    "'volume':{'size':'144Gi'},'labels':{'nvidia.com/gpu.own':'1'},"                               \
    "'taints':[{'key':'nvidia.com/gpu','value':'true','effect':'NoSchedule'}]}"
#define POOLS(list) "'additionalWorkerNodePools':[" list "]"
#define GPU_WITH(members) POOLS("{'name':'gpu'," members "}")
#define CPU_IN(zone)                                                                               \
    POOLS("{'name':'new','machineType':'m6i.large','haZones':false,'zones':['" zone "'],"          \
          "'autoScalerMin':1,'autoScalerMax':2}")
#define ADMINISTRATORS "'administrators':['ann@example.com']"
#define OIDC "'oidc':{'clientID':'new','issuerURL':'https://id.example.com'}"

static struct trial adopt_on_aws(const char *workers, const char *patch)
{
    json_t *shoot = foreign_shoot(test_arena(), "aws", workers);
    merge(json_at(shoot, "spec"), patch);
    return trial_adopt(test_arena(), shoot, NULL);
}

static const char *spec_text(const json_t *shoot)
{
    return json_text(test_arena(), json_at(shoot, "spec"));
}

static const struct {
    const char *provider;
    const char *workers;
    const char *patch;
    const char *stored;
} of_a_platform[] = {
    {"aws", "{'name':'cpu-worker-0','machine':{'type':'m7i.large'},'zones':['us-east-1b']}," GPU,
     "{}",
     "'name':'shop','machineType':'mi.large','autoScalerMax':12," GPU_WITH(
         "'machineType':'g.xlarge','haZones':true,'autoScalerMin':1,'autoScalerMax':4,"
         "'labels':{'app.kubernetes.io/name':'x'},"
         "'taints':[{'key':'nvidia.com/gpu','value':'true','effect':'NoSchedule'}]")},
    {"azure",
     "{'name':'cpu-worker-0','machine':{'type':'Standard_D16s_v5'},'zones':['2','1','3'],"
     "'volume':{'size':'144Gi'}}",
     "{}",
     "'machineType':'Standard_D16_v3','additionalVolumeSizeGi':50,'colocateControlPlane':true,"
     "'oidc':{'clientID':'a','issuerURL':'https://a.example','groupsClaim':'','signingAlgs':null}"},
    {"gcp",
     "{'name':'cpu-worker-0','machine':{'type':'n2-standard-2'},'zones':['us-central1-c']},"
     "{'name':'l4','machine':{'type':'g2-standard-8'},'zones':['us-central1-c','us-central1-a']}",
     "{'networking':{'ipFamilies':['IPv4','IPv6']}}",
     "'networking':{'nodes':'10.180.0.0/16','dualStack':true}," OIDC
     "," POOLS("{'name':'l4','machineType':'g2-standard-8','haZones':true,'autoScalerMin':1,"
               "'autoScalerMax':2}")},
};

TEST_EACH(what_a_platform_has_stored_changes_nothing_alone_or_beside_a_change, of_a_platform)
{
    const char *stored = of_a_platform[row].stored;
    json_t *shoot = foreign_shoot(arena, of_a_platform[row].provider, of_a_platform[row].workers);
    merge(json_at(shoot, "spec"), of_a_platform[row].patch);
    const char *before = spec_text(shoot);
    struct trial trial = trial_adopt(arena, shoot, test_json(arena_printf(arena, "{%s}", stored)));
    ck_assert(spec_equal(trial_accepted(&trial, stored).spec, trial.good.spec));
    trial_update(&trial, arena_printf(arena, "%s," ADMINISTRATORS, stored));
    ck_assert_str_eq(spec_text(shoot), before);
}

TEST(a_stored_extra_volume_is_part_of_the_disk_that_runs)
{
    json_t *shoot = foreign_shoot(arena, "azure", of_a_platform[1].workers);
    struct trial trial = trial_adopt(arena, shoot, test_json("{'additionalVolumeSizeGi':50}"));
    ck_assert_int_eq(trial.good.spec->pools.items[0].extra_volume_gib, 50);
    struct order order = trial_accepted(&trial, "'additionalVolumeSizeGi':60");
    ck_assert_str_eq(replacement_reasons(&trial, &order, MAIN_POOL_NAME), "volumeSize");
    trial_write(&trial, &order);
    assert_json(json_at(worker_of(shoot, MAIN_POOL_NAME), "volume"), "{'size':'154Gi'}");
}

TEST(pools_that_no_plan_would_give_can_be_resized_and_only_that_changes)
{
    struct trial trial = adopt_on_aws(
        "{'name':'a-long-main-pool','machine':{'type':'g6.xlarge'},'zones':['us-east-1e'],"
        "'maximum':1}," GPU,
        "{}");
    json_t *expected = copy_of(trial.shoot);
    merge(worker_of(expected, "a-long-main-pool"), "{'minimum':2,'maximum':2}");
    merge(worker_of(expected, "gpu"), "{'minimum':0,'maximum':7}");
    trial_update(&trial, "'autoScalerMin':2,'autoScalerMax':2," GPU_WITH(
                             "'machineType':'g4dn.xlarge','haZones':false,'autoScalerMin':0,"
                             "'autoScalerMax':7"));
    ck_assert_str_eq(spec_text(trial.shoot), spec_text(expected));
    trial_refused(&trial, "'autoScalerMin':0", "InvalidValue");
}

TEST(named_marks_and_surge_change_and_only_new_marks_are_judged)
{
    struct trial trial = adopt_on_aws(SYSTEM "," GPU, "{}");
    trial_refused(&trial, GPU_WITH("'labels':{'nvidia.com/gpu.own':'2'}"), "ReservedKey");
    trial_update(&trial, GPU_WITH("'labels':{'nvidia.com/gpu.own':'1','a':'b'},'taints':[],"
                                  "'surge':false"));
    const json_t *worker = worker_of(trial.shoot, "gpu");
    assert_json(json_at(worker, "labels"), "{'nvidia.com/gpu.own':'1','a':'b'}");
    ck_assert_ptr_null(json_at(worker, "taints"));
    assert_json(json_at(worker, "maxSurge"), "0");
}

#define SYSTEM_WITH(members)                                                                       \
    "{'name':'system','machine':{'type':'m6i.large'},'zones':['us-east-1b']," members "}"

static const struct {
    const char *workers;
    const char *patch;
    const char *update;
    const char *code;
    const char *words;
} refusals[] = {
    {SYSTEM, "{}", "'additionalVolumeSizeGi':10", "NotSupported", "no volume"},
    {SYSTEM_WITH("'updateStrategy':'AutoInPlaceUpdate'"), "{}", "'machineType':'m6i.xlarge'",
     "Immutable", "in place"},
    {"{'name':'a','machine':{'type':'x9.huge'},'zones':['us-east-1b']}", "{}", "'autoScalerMax':9",
     "MachineNotOffered", "cannot grow"},
    {SYSTEM, "{}",
     POOLS("{'name':'system','machineType':'m6i.large','haZones':false,'autoScalerMin':1,"
           "'autoScalerMax':2}"),
     "DuplicatePool", "system"},
    {SYSTEM, "{'provider':{'infrastructureConfig':{'networks':{'vpc':{'id':'vpc-1'}}}}}",
     CPU_IN("us-east-1a"), "RangeTooSmall", "other subnets the broker cannot see"},
    {SYSTEM, "{'networking':{'nodes':'10.180.8.0/22'}}", CPU_IN("us-east-1a"), "RangeTooSmall",
     "no room for subnets in zone us-east-1a"},
    {SYSTEM,
     "{'provider':{'infrastructureConfig':{'networks':{'zones':[{'name':'us-east-1b',"
     "'workers':'10.180.0.0/27'}]}}}}",
     "'autoScalerMax':40", "RangeTooSmall", "room for 27 nodes"},
    {SYSTEM,
     "{'networking':{'pods':'100.96.0.0/20'},'kubernetes':{'kubeControllerManager':"
     "{'nodeCIDRMaskSize':25}}}",
     "'autoScalerMax':40", "RangeTooSmall", "room for 32 nodes"},
    {SYSTEM, "{'networking':{'ipFamilies':['IPv4','IPv6']}}",
     "'networking':{'nodes':'10.180.0.0/16','dualStack':false}", "Immutable", "dualStack"},
};

TEST_EACH(what_the_shoot_cannot_take_is_refused, refusals)
{
    struct trial trial = adopt_on_aws(refusals[row].workers, refusals[row].patch);
    assert_contains(trial_refused(&trial, refusals[row].update, refusals[row].code),
                    refusals[row].words);
}

TEST(a_closure_stops_the_growth_of_an_adopted_pool)
{
    merge(trial_document(), "{'providers':{'aws':{'closed':[{'zone':'us-east-1b','region':"
                            "'us-east-1','reason':'flood'}]}}}");
    struct trial trial = adopt_on_aws(SYSTEM, "{}");
    assert_contains(trial_refused(&trial, "'autoScalerMax':9", "Closed"), "flood");
}

TEST(an_upgrade_moves_only_the_images_that_the_stack_vouches_for)
{
    struct trial trial = adopt_on_aws(
        SYSTEM "," GPU ",{'name':'suse','zones':['us-east-1b'],'machine':{'type':'m6i.large',"
               "'image':{'name':'suse-chost','version':'15.6.0'}}},"
               "{'name':'fips','zones':['us-east-1b'],'machine':{'type':'m6i.large',"
               "'image':{'name':'gardenlinux','version':'1877.8.0-fips'}}}",
        "{}");
    trial.good.spec->stack.version = "0.9.0";
    trial.maintenance_version = "1.0.0";
    json_t *expected = copy_of(trial.shoot);
    merge(worker_of(expected, "system"), "{'machine':{'image':{'version':'1877.23.0'}}}");
    struct order order = trial_accepted(&trial, "");
    ck_assert_str_eq(replacement_reasons(&trial, &order, "system"), "osVersion");
    ck_assert_str_eq(replacement_reasons(&trial, &order, "gpu"), "");
    ck_assert_str_eq(replacement_reasons(&trial, &order, "suse"), "");
    trial_write(&trial, &order);
    ck_assert_str_eq(spec_text(trial.shoot), spec_text(expected));
}

#define ACCESS                                                                                     \
    "{'kubernetes':{'kubeAPIServer':{'structuredAuthentication':{'configMapName':'theirs'}}},"     \
    "'extensions':[{'type':'shoot-networking-filter','providerConfig':{'egressFilter':"            \
    "{'blackholingEnabled':true}}},{'type':'acl','providerConfig':{'rule':{'action':'ALLOW',"      \
    "'type':'remote_ip','cidrs':['198.51.100.0/24','192.0.2.0/24']}}}]}"
#define ALLOWED(list) "'accessControlList':{'allowedCIDRs':[" list "]}"

TEST(access_stays_until_it_is_named_and_comes_back_if_that_fails)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM);
    merge(json_at(shoot, "spec"), ACCESS);
    const json_t *before = copy_of(json_at(shoot, "spec"));
    struct trial trial = trial_adopt(arena, shoot, test_json("{" ALLOWED("'192.0.2.0/24'") "}"));
    trial_update(&trial, ADMINISTRATORS);
    const char *ours = "203.0.113.0/24";
    const struct runtime_spec *spec = trial.good.spec;
    ck_assert(!egress_apply(arena, shoot, &spec, 1, &(struct egress){{&ours, 1, 1}, 1}));
    ck_assert(json_equal(json_at(shoot, "spec"), before));

    struct order order =
        trial_accepted(&trial, OIDC ",'ingressFiltering':false," ALLOWED("'192.0.2.0/25'"));
    assert_contains(spec_notes(arena, spec, order.spec).items[0], "ConfigMap theirs");
    trial_write(&trial, &order);
    const json_t *extensions = json_at(shoot, "spec.extensions");
    assert_json(json_at(json_array_get(extensions, 0), "providerConfig"),
                "{'egressFilter':{'blackholingEnabled':false}}");
    assert_json(json_at(json_array_get(extensions, 1), "providerConfig.rule.cidrs"),
                "['192.0.2.0/25','198.51.100.0/24','203.0.113.0/24']");
    assert_contains(spec_text(shoot), authentication_name(arena, &identity, order.spec));
    trial_take_back(&trial, &order);
    ck_assert(json_equal(json_at(shoot, "spec"), before));

    order = trial_accepted(&trial, ALLOWED(""));
    trial_write(&trial, &order);
    ck_assert_ptr_null(json_find(json_at(shoot, "spec.extensions"), "type", "acl"));
    trial_take_back(&trial, &order);
    ck_assert(json_equal(json_at(shoot, "spec"), before));
}

static json_t *acl_of(const json_t *shoot)
{
    return json_find(json_at(shoot, "spec.extensions"), "type", "acl");
}

TEST(access_that_the_owner_changed_after_the_adoption_does_not_come_back)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM);
    merge(json_at(shoot, "spec"), ACCESS);
    struct trial trial = trial_adopt(arena, shoot, test_json("{" ALLOWED("'192.0.2.0/24'") "}"));
    merge(acl_of(shoot), "{'providerConfig':{'rule':{'cidrs':['192.0.2.0/24','203.0.113.7/32']}}}");
    json_object_clear(json_at(shoot, "spec.kubernetes.kubeAPIServer"));
    const char *before = spec_text(shoot);
    trial_update(&trial, ADMINISTRATORS);
    ck_assert_str_eq(spec_text(shoot), before);

    struct order order = trial_accepted(&trial, OIDC "," ALLOWED("'192.0.2.0/25'"));
    trial_write(&trial, &order);
    assert_json(json_at(acl_of(shoot), "providerConfig.rule.cidrs"),
                "['192.0.2.0/25','203.0.113.0/24']");
    trial_take_back(&trial, &order);
    ck_assert_str_eq(spec_text(shoot), before);
    ck_assert_ptr_null(annotation_of(shoot, "gpu-broker.io/found"));
}

TEST(an_access_list_that_someone_adds_after_an_update_ended_the_first_stays)
{
    struct trial trial = adopt_on_aws(SYSTEM, ACCESS);
    trial_update(&trial, ALLOWED(""));
    json_array_append(json_at(trial.shoot, "spec.extensions"), test_json("{'type':'acl'}"));
    trial_update(&trial, ADMINISTRATORS);
    ck_assert_ptr_nonnull(acl_of(trial.shoot));
}

#define ISSUER                                                                                     \
    "'clientID':'a','issuerURL':'https://"                                                         \
    "a.example','groupsClaim':'g','groupsPrefix':'-','usernameClaim':'sub','usernamePrefix':'-','" \
    "signingAlgs':['RS256']"

/* As KEB lists a parameter, and as the platform had sent it. */
static const char *const blanks[][2] = {
    {"{}", "'oidc':{'clientID':'','issuerURL':'','signingAlgs':[]}"},
    {"{'oidc':{'list':[{" ISSUER ",'requiredClaims':null}]}}",
     "'oidc':{'list':[{" ISSUER ",'encodedJwksArray':''}]}"},
    {"{'modules':{'default':true,'list':null}}", "'modules':{'default':true}"},
};

TEST_EACH(fields_that_only_one_side_leaves_blank_change_nothing, blanks)
{
    struct trial trial =
        trial_adopt(arena, foreign_shoot(arena, "aws", SYSTEM), test_json(blanks[row][0]));
    ck_assert(spec_equal(trial_accepted(&trial, blanks[row][1]).spec, trial.good.spec));
}

TEST(a_pool_that_someone_removed_comes_back_only_to_grow)
{
    struct trial trial = adopt_on_aws(SYSTEM "," GPU, "{}");
    json_array_remove(json_at(trial.shoot, "spec.provider.workers"), 1);
    trial_update(&trial, ADMINISTRATORS);
    ck_assert_ptr_null(worker_of(trial.shoot, "gpu"));
    ck_assert(shoot_has_pools(trial.shoot, trial.good.spec, trial.good.spec));
    assert_contains(drift_describe(arena, trial.shoot, trial.good.spec).lasting.items[0],
                    "gpu is missing");
    trial_update(&trial, GPU_WITH("'autoScalerMax':3"));
    ck_assert_ptr_nonnull(worker_of(trial.shoot, "gpu"));
}

#define BARE_GPU                                                                                   \
    "{'name':'gpu','machine':{'type':'g4dn.xlarge'},'zones':['us-east-1b'],'labels':{'gardener."   \
    "cloud/accelerator':'own','gpu-broker.io/gpu-model':'own'}}"
#define GPU_TAINTS "[{'key':'nvidia.com/gpu','value':'present','effect':'NoSchedule'}]"

TEST(an_unguarded_pool_gets_the_gpu_taint_that_is_ordered_for_it)
{
    struct trial trial = adopt_on_aws(SYSTEM "," BARE_GPU, "{}");
    trial_update(&trial, GPU_WITH("'taints':" GPU_TAINTS));
    assert_json(json_at(worker_of(trial.shoot, "gpu"), "taints"), GPU_TAINTS);
}

TEST(the_guard_keeps_a_pools_own_accelerator_label_and_leaves_no_drift)
{
    struct trial trial = adopt_on_aws(SYSTEM "," BARE_GPU, "{}");
    trial_update(&trial, "'gpu':{'guard':'enforced'}");
    assert_json(json_at(worker_of(trial.shoot, "gpu"), "labels"),
                "{'gardener.cloud/accelerator':'own','gpu-broker.io/gpu-model':'T4'}");
    ck_assert_int_eq(drift_describe(arena, trial.shoot, trial.good.spec).passing.count, 0);
}

TEST(a_failed_guard_lets_no_system_pods_onto_a_pool_that_took_none)
{
    json_t *shoot = foreign_shoot(arena, "aws", SYSTEM "," BARE_GPU);
    merge(worker_of(shoot, "gpu"), "{'systemComponents':{'allow':false}}");
    const json_t *before = copy_of(worker_of(shoot, "gpu"));
    struct trial trial = trial_adopt(arena, shoot, NULL);
    struct order order = trial_accepted(&trial, "'gpu':{'guard':'enforced'}");
    trial_write(&trial, &order);
    trial_take_back(&trial, &order);
    ck_assert(json_equal(worker_of(shoot, "gpu"), before));
}

TEST(an_empty_list_of_issuers_ends_those_that_the_shoot_had)
{
    struct trial trial = adopt_on_aws(SYSTEM, ACCESS);
    trial_update(&trial, "'oidc':{'list':[]}");
    assert_json(json_at(trial.shoot, "spec.kubernetes.kubeAPIServer"), "{}");
}

static struct trial edited_order(const char *patch)
{
    struct trial trial =
        trial_order(test_arena(), "aws", test_json("{'name':'lab','region':'us-east-1'}"));
    merge(worker_of(trial.shoot, MAIN_POOL_NAME), patch);
    return trial;
}

TEST(an_ordered_pool_keeps_the_disk_that_someone_gave_it_whichever_release_wrote_it)
{
    struct trial trial = edited_order("{'volume':{'size':'144Gi'}}");
    merge(trial.shoot, "{'metadata':{'annotations':{'gpu-broker.io/pools':"
                       "'{\\'cpu-worker-0\\':{\\'form\\':1}}'}}}");
    const char *before = spec_text(trial.shoot);
    trial_update(&trial, ADMINISTRATORS);
    trial_update(&trial, "'name':'other'");
    ck_assert_str_eq(spec_text(trial.shoot), before);
    assert_contains(drift_describe(arena, trial.shoot, trial.good.spec).lasting.items[0],
                    "is 144Gi, not 80Gi");
}

TEST(a_disk_that_a_restored_database_has_missed_stays)
{
    struct trial trial = edited_order("{}");
    struct order missed = trial_accepted(&trial, "'additionalVolumeSizeGi':20");
    trial_write(&trial, &missed);
    trial_update(&trial, ADMINISTRATORS);
    assert_json(json_at(worker_of(trial.shoot, MAIN_POOL_NAME), "volume.size"), "'100Gi'");
}

TEST(the_next_update_undoes_one_that_could_not_be_taken_back)
{
    struct trial trial = edited_order("{'machine':{'type':'m6i.xlarge'}}");
    struct order failed = trial_accepted(&trial, "'additionalVolumeSizeGi':20");
    trial_write(&trial, &failed);
    edit(trial.shoot, trial.good.spec, trial.sequence + 2);
    assert_json(json_at(worker_of(trial.shoot, MAIN_POOL_NAME), "volume.size"), "'80Gi'");
    assert_json(json_at(worker_of(trial.shoot, MAIN_POOL_NAME), "machine.type"), "'m6i.xlarge'");
}

TEST(ordering_the_type_that_runs_keeps_its_image_too)
{
    struct trial trial =
        edited_order("{'machine':{'type':'m6i.xlarge','image':{'version':'1877.23.0-own'}}}");
    struct order order = trial_accepted(&trial, "'machineType':'m6i.xlarge'");
    ck_assert_str_eq(replacement_reasons(&trial, &order, MAIN_POOL_NAME), "");
}

TEST(a_type_that_someone_set_must_be_ordered_before_the_pool_grows)
{
    struct trial trial = edited_order("{'machine':{'type':'m6i.xlarge'}}");
    trial_refused(&trial, "'autoScalerMax':30", "MachineChanged");
    struct order order = trial_accepted(&trial, "'autoScalerMax':30,'machineType':'m6i.xlarge'");
    ck_assert_str_eq(replacement_reasons(&trial, &order, MAIN_POOL_NAME), "");
}
