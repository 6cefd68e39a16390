#include "broker/gardener/verdict.h"
#include "broker/gardener/workers.h"
#include "tests/unit/broker/gardener/fixture.h"

#define OPERATION "gardener.cloud/operation"
#define FAILED "{'status':{'lastOperation':{'state':'Failed'}}}"
#define CONFINED "{'spec':{'maintenance':{'confineSpecUpdateRollout':true}}}"

static void add_strangers_pool(json_t *shoot)
{
    json_array_insert(json_at(shoot, "spec.provider.workers"), 0,
                      test_json("{'name':'theirs','minimum':1,'maximum':1,'zones':['a']}"));
}

/* Asserts that the edit is refused and leaves the Shoot alone. */
static void assert_refused(json_t *shoot, const struct runtime_spec *spec, int64_t sequence,
                           enum status status, const char *words)
{
    json_t *before = copy_of(shoot);
    bool changed = true;
    struct error *err = test_error();
    ck_assert_int_eq(shoot_edit(test_arena(), shoot, &identity,
                                &(struct spec_write){spec, sequence, NULL}, &changed, err),
                     status);
    assert_contains(err->description, words);
    ck_assert(!changed && json_equal(shoot, before));
}

TEST(raising_a_maximum_changes_nothing_else_not_even_the_order_of_keys)
{
    struct runtime_spec *spec = spec_on("gcp", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "gpu", "a");
    json_t *shoot = build(spec);
    add_strangers_pool(shoot);
    merge(shoot, "{'metadata':{'resourceVersion':'7','labels':{'x':'y'}},"
                 "'spec':{'kubernetes':{'version':'1.34.9'},'hibernation':{'enabled':true}}}");
    json_t *worker = worker_of(shoot, "gpu");
    json_object_del(worker, "providerConfig");
    merge(worker,
          "{'machine':{'image':{'version':'1877.9.0'}},'labels':{'theirs':'1'},"
          "'sysctls':{'a':'b'},'providerConfig':{'kind':'WorkerConfig','minCpuPlatform':'x',"
          "'gpu':{'count':2,'acceleratorType':'nvidia-l4'},'apiVersion':'v'}}");
    json_array_insert(json_at(worker, "taints"), 0, test_json("{'key':'t','effect':'NoExecute'}"));

    json_t *expected = copy_of(shoot);
    merge(worker_of(expected, "gpu"), "{'maximum':9}");
    merge(expected, "{'metadata':{'annotations':{'gpu-broker.io/sequence':'2'}}}");
    pool->maximum = 9;
    ck_assert(edit(shoot, spec, 2));
    ck_assert_str_eq(json_text(arena, shoot), json_text(arena, expected));
}

TEST(only_our_own_pools_labels_and_taints_are_removed)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    add_cpu_pool(spec, "stays", "a");
    add_gpu_pool(spec, "goes", "a");
    struct pool_spec *pool = &spec->pools.items[1];
    pool->labels = pool->annotations = pairs_from_json(arena, test_json("{'ours':'1'}"));
    pool->taints = taints_from_json(arena, test_json("[{'key':'k','effect':'NoSchedule'}]"));
    json_t *shoot = build(spec);
    add_strangers_pool(shoot);
    merge(worker_of(shoot, "stays"), "{'labels':{'theirs':'1'}}");
    json_array_append(json_at(worker_of(shoot, "stays"), "taints"),
                      test_json("{'key':'k','effect':'NoExecute'}"));
    ck_assert(shoot_has_pools(shoot, spec, NULL));

    spec->pools.count = 2;
    pool->labels.count = pool->annotations.count = pool->taints.count = 0;
    ck_assert(!shoot_has_pools(shoot, spec, NULL));
    ck_assert(edit(shoot, spec, 2));
    ck_assert(shoot_has_pools(shoot, spec, NULL));
    ck_assert_ptr_null(worker_of(shoot, "goes"));
    ck_assert_ptr_nonnull(worker_of(shoot, "theirs"));
    const json_t *worker = worker_of(shoot, "stays");
    assert_json(json_at(worker, "labels"), "{'theirs':'1'}");
    assert_json(json_at(worker, "taints"), "[{'key':'k','effect':'NoExecute'}]");
    ck_assert_ptr_null(json_at(worker, "annotations"));
    pool->maximum++;
    ck_assert(!shoot_has_pools(shoot, spec, NULL));
}

TEST(what_guards_the_gpus_is_put_back)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    add_gpu_pool(spec, "gpu", "a");
    json_t *shoot = build(spec);
    json_object_del(worker_of(shoot, "gpu"), "taints");
    json_object_del(json_at(shoot, "spec.kubernetes"), "kubeAPIServer");
    merge(worker_of(shoot, "gpu"), "{'systemComponents':{'allow':true}}");
    ck_assert(edit(shoot, spec, 1));
    ck_assert(json_equal(shoot, build(spec)));
}

TEST(a_new_pool_takes_the_pinned_os_while_others_keep_theirs)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    merge(worker_of(shoot, MAIN_POOL_NAME), "{'machine':{'image':{'version':'2150.1.0'}}}");
    add_gpu_pool(spec, "gpu", "a");
    ck_assert(edit(shoot, spec, 2));
    assert_json(json_at(worker_of(shoot, MAIN_POOL_NAME), "machine.image.version"), "'2150.1.0'");
    assert_json(json_at(worker_of(shoot, "gpu"), "machine.image.version"), "'1877.8.0'");
}

TEST(a_strangers_pool_is_not_taken_over)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    add_strangers_pool(shoot);
    add_gpu_pool(spec, "theirs", "d");
    assert_refused(shoot, spec, 2, ST_UNPROCESSABLE, "theirs that someone else added");
}

TEST(zones_only_grow)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    struct pool_spec *pool = add_gpu_pool(spec, "gpu", "a");
    json_t *shoot = build(spec);
    merge(worker_of(shoot, "gpu"), "{'zones':['a','b']}");
    ck_assert(!edit(shoot, spec, 1));
    pool->zones = strings_split(arena, "c", ',');
    assert_refused(shoot, spec, 2, ST_UNPROCESSABLE, "cannot move it to c");
}

static const struct {
    const char *metadata;
    enum status status;
    const char *words;
} untouchable[] = {
    {"{'annotations':{'gpu-broker.io/sequence':'3'}}", ST_CONFLICT, "later operation"},
    {"{'labels':{'gpu-broker.io/runtime-id':'other'}}", ST_UNPROCESSABLE, "leaves it alone"},
    {"{'deletionTimestamp':'2026-01-01T00:00:00Z'}", ST_UNPROCESSABLE, "being deleted"},
    {"{'annotations':{'gpu-broker.io/pools':'{'}}", ST_UNPROCESSABLE, "missing or damaged"},
};

TEST_EACH(some_shoots_are_never_written, untouchable)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    merge(json_at(shoot, "metadata"), untouchable[row].metadata);
    assert_refused(shoot, spec, 2, untouchable[row].status, untouchable[row].words);
}

static const struct {
    bool confined;
    bool failed;
    bool spec_changes;
    int sequence;
    const char *asked;
} runs[] = {
    {false, false, true, 2, NULL},  {true, false, true, 2, "reconcile"},
    {true, false, false, 2, NULL},  {false, true, true, 2, NULL},
    {true, true, true, 2, "retry"}, {false, true, false, 2, "retry"},
    {false, true, false, 1, NULL},
};

TEST_EACH(gardener_is_asked_to_run_when_the_write_alone_would_not_start_it, runs)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    merge(shoot, runs[row].confined ? CONFINED : "{}");
    merge(shoot, runs[row].failed ? FAILED : "{}");
    spec->pools.items[0].maximum += runs[row].spec_changes;
    edit(shoot, spec, runs[row].sequence);
    ck_assert_pstr_eq(annotation_of(shoot, OPERATION), runs[row].asked);
}

TEST(only_a_failed_shoot_is_asked_to_retry)
{
    json_t *shoot = build(spec_on("aws", "a,b,c"));
    ck_assert(!shoot_ask_retry(shoot));
    merge(shoot, FAILED);
    ck_assert(shoot_ask_retry(shoot));
    ck_assert_str_eq(annotation_of(shoot, OPERATION), "retry");
    merge(shoot, "{'metadata':{'annotations':{'" OPERATION "':'rotate-ca-start'}}}");
    ck_assert(!shoot_ask_retry(shoot));
}

TEST(confirming_deletion_shuts_out_earlier_operations)
{
    struct runtime_spec *spec = spec_on("aws", "a,b,c");
    json_t *shoot = build(spec);
    ck_assert(shoot_confirm_deletion(shoot, 5));
    ck_assert_str_eq(annotation_of(shoot, "confirmation.gardener.cloud/deletion"), "true");
    ck_assert(!shoot_confirm_deletion(shoot, 4));
    assert_refused(shoot, spec, 4, ST_CONFLICT, "its sequence is 5");
}
