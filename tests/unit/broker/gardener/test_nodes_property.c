/* Over random Shoots and updates: nodes are replaced only when an update asks for that and its
 * preview says so, and taking an update back gives the nodes that ran. An adopted Shoot's surge and
 * access stay until they are named. */
#include <stdlib.h>

#include "tests/unit/broker/gardener/trial.h"

#define SHOOTS 25 /* per cloud */
#define UPDATES 8 /* per Shoot */
#define POOLS "additionalWorkerNodePools"

/* From Gardener v1.155.2, not from the broker. Its WorkerPoolHash takes operatingsystemconfig.Key:
 * the pool's name, type, image, volume, CRI, Kubernetes version and kubelet. The extensions add
 * the volume's encryption, data volumes and the bytes of providerConfig. A zone's machines are
 * known by its position. */
static const char *const hashed_of_worker[] = {"machine.type",  "machine.image", "volume",
                                               "cri.name",      "kubernetes",    "dataVolumes",
                                               "providerConfig"};
static const char *const hashed_of_shoot[] = {"spec.kubernetes.version", "spec.kubernetes.kubelet",
                                              "spec.kubernetes.kubeProxy", "spec.systemComponents"};

static const struct site {
    const char *provider;
    const char *plan;
    const char *region;
    const char *zones;
    const char *cpu_types; /* that can be ordered */
    const char *other_types;
} sites[] = {
    {"aws", "aws", "us-east-1", "us-east-1a|us-east-1b|us-east-1c|us-east-1d",
     "m6i.large|m6i.xlarge|m5.xlarge", "g4dn.xlarge|g6.xlarge|m7g.large"},
    {"azure", "azure", "westeurope", "1|2|3", "Standard_D2s_v5|Standard_D4s_v5",
     "Standard_NC4as_T4_v3|Standard_NC24ads_A100_v4|Standard_X9"},
    {"gcp", "gcp", "us-central1", "us-central1-a|us-central1-b|us-central1-c",
     "n2-standard-2|n2-standard-4", "g2-standard-4|g2-standard-8|n1-standard-8"},
    {"openstack", "sap-converged-cloud", "dc-1", "dc-1a|dc-1b|dc-1c", "cpu.2x8|cpu.4x16",
     "gpu.l4.8x32|gpu.l4.16x64|big.64x512"},
};

struct dice {
    struct arena *arena;
    const struct site *site;
    unsigned seed;
};

static int roll(struct dice *dice, int sides)
{
    return rand_r(&dice->seed) % sides;
}

static const char *pick(struct dice *dice, const char *choices)
{
    string_list list = strings_split(dice->arena, choices, '|');
    return list.items[roll(dice, (int)list.count)];
}

static const char *any_type(struct dice *dice)
{
    return pick(dice, roll(dice, 2) ? dice->site->cpu_types : dice->site->other_types);
}

static const char *random_worker(struct dice *dice, const char *name)
{
    static const char *const traits[] = {
        ",'volume':{'size':'144Gi','type':'fast'}|,'volume':{'size':'50G','encrypted':true}|",
        ",'dataVolumes':[{'name':'scratch','size':'500Gi'}]|",
        ",'maxSurge':'30%'|,'maxSurge':0,'maxUnavailable':'10%'|,'maxSurge':3|",
        (",'providerConfig':{'kind':'WorkerConfig','volume':{'iops':9},'apiVersion':'v'}|"
         ",'providerConfig':{'nodeTemplate':{'capacity':{'gpu':'1','cpu':'4'}}}||"),
        ",'labels':{'app.kubernetes.io/name':'a','gardener.cloud/accelerator':'b'}|",
        ",'taints':[{'key':'nvidia.com/gpu','value':'true','effect':'NoSchedule'}]||",
        ",'cri':{'name':'containerd','containerRuntimes':[{'type':'gvisor'}]}|||",
        ",'kubernetes':{'version':'1.33.7','kubelet':{'cpuManagerPolicy':'static'}}||",
        ",'systemComponents':{'allow':false}||"};
    string_list zones = {0};
    for (int i = roll(dice, 4); i >= 0; i--)
        strings_add_unique(dice->arena, &zones, pick(dice, dice->site->zones));
    struct builder text = {.arena = dice->arena};
    builder_printf(&text, "{'name':'%s','zones':['%s'],'minimum':%d,'maximum':4,", name,
                   strings_join(dice->arena, &zones, "','"), roll(dice, 4));
    builder_printf(&text, "'machine':{'type':'%s',", any_type(dice));
    builder_printf(&text, "'image':{'name':%s}}",
                   pick(dice, "'gardenlinux','version':'1877.8.0'|'gardenlinux','version':"
                              "'2150.9.0'|'gardenlinux','version':'1877.20.0-gen2'|'ubuntu',"
                              "'version':'22.4.1-lts'"));
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        builder_add(&text, pick(dice, traits[i]));
    return arena_printf(dice->arena, "%s}", builder_text(&text));
}

static struct trial random_trial(struct dice *dice)
{
    struct arena *arena = dice->arena;
    if (roll(dice, 4) == 0)
        return trial_order(
            arena, dice->site->plan,
            json_build(arena, "{ss ss}", "name", "lab", "region", dice->site->region));
    string_list workers = {0};
    strings_add(arena, &workers, random_worker(dice, pick(dice, "cpu-worker-0|worker-x1")));
    for (int i = roll(dice, 4); i > 0; i--)
        strings_add(arena, &workers, random_worker(dice, arena_printf(arena, "old-%d", i)));
    return trial_adopt(
        arena, foreign_shoot(arena, dice->site->provider, strings_join(arena, &workers, ",")),
        NULL);
}

static void edit_as_someone_else(struct dice *dice, json_t *shoot)
{
    if (roll(dice, 2))
        merge(json_at(shoot, "spec"),
              pick(dice, "{'kubernetes':{'kubeAPIServer':{'structuredAuthentication':{'"
                         "configMapName':'own'}}}}"
                         "|{'extensions':[{'type':'acl','disabled':true},{'type':'shoot-networking-"
                         "filter'}]}"));
    const json_t *workers = json_at(shoot, "spec.provider.workers");
    json_t *worker = json_array_get(workers, (size_t)roll(dice, (int)json_array_size(workers)));
    const char *type = arena_printf(dice->arena, "{'machine':{'type':'%s'}}", any_type(dice));
    merge(worker, roll(dice, 5)
                      ? pick(dice, "{'volume':{'size':'333Gi'}}|{'providerConfig':{'a':1}}"
                                   "|{'machine':{'image':{'version':'1877.9.0'}}}"
                                   "|{'machine':{'image':{'version':'2200.0.0'}}}")
                      : type);
}

/* What an update may change in the hash. */
struct asked {
    const char *pool;
    const char *field;
};

/* Changes one thing of a pool. Gives the field of the hash that this may change, or NULL. */
static const char *change_pool(struct dice *dice, json_t *entry, bool is_main)
{
    switch (roll(dice, is_main ? 4 : 7)) {
    case 0:
        json_object_set_new(
            entry, "machineType",
            json_string(is_main ? pick(dice, dice->site->cpu_types) : any_type(dice)));
        return "machine.type";
    case 1:
        json_object_set_new(entry, "additionalVolumeSizeGi", json_integer(roll(dice, 3) * 10LL));
        return "volume";
    case 2:
    case 3:
        json_object_set_new(entry, "autoScalerMax", json_integer(4 + roll(dice, 5)));
        return NULL;
    case 4:
        json_array_append_new(json_at(entry, "zones"), json_string(pick(dice, dice->site->zones)));
        json_object_set_new(entry, "haZones", json_true());
        return NULL;
    default:
        merge(entry, pick(dice, "{'labels':{'team':'ml'}}|{'taints':[]}|{'surge':false}|"
                                "{'surge':true}|{'gvisor':{'enabled':false}}"));
        return NULL;
    }
}

/* As from a platform that sends all it has, or just the change. */
static json_t *random_update(struct dice *dice, const struct trial *trial, struct asked *asked)
{
    struct arena *arena = dice->arena;
    json_t *all = arena_json(arena, json_deep_copy(trial->good.parameters));
    json_t *pools = json_ensure_array(all, POOLS);
    json_t *update = roll(dice, 2) ? all : json_build(arena, "{}");
    int kind = roll(dice, 10) % 8;
    size_t index = (size_t)roll(dice, 4) % (json_array_size(pools) + !json_array_size(pools));
    json_t *entry = json_array_get(pools, index);
    if (kind == 0) {
        merge(update, pick(dice, "{'administrators':['ann']}|{'ingressFiltering':true}|"
                                 "{'oidc':{'clientID':'a','issuerURL':'https://a.example'}}|"
                                 "{'accessControlList':{'allowedCIDRs':['192.0.2.0/24']}}|"
                                 "{'gpu':{'guard':'enforced'}}|{'gpu':{'stack':'broker'}}"));
    } else if (kind == 1) {
        *asked =
            (struct asked){spec_main_pool(trial->good.spec)->name, change_pool(dice, update, true)};
    } else if (kind == 2 || !entry) {
        const char *type = any_type(dice);
        json_array_append(pools, json_build(arena, "{ss ss sb s[s] si si}", "name",
                                            arena_printf(arena, "new-%d", (int)trial->sequence),
                                            "machineType", type, "haZones", false, "zones",
                                            pick(dice, dice->site->zones), "autoScalerMin", 0,
                                            "autoScalerMax", 4));
    } else if (kind == 3) {
        json_array_remove(pools, index);
    } else {
        *asked = (struct asked){json_string_at(entry, "name"), change_pool(dice, entry, false)};
    }
    if (kind > 1)
        json_object_set(update, POOLS, pools);
    return update;
}

static const char *hash_of(struct arena *arena, const json_t *shoot, const char *pool)
{
    json_t *inputs = json_build(arena, "{}");
    for (size_t i = 0; i < COUNT_OF(hashed_of_worker); i++)
        json_object_set(inputs, hashed_of_worker[i],
                        json_at(worker_of(shoot, pool), hashed_of_worker[i]));
    for (size_t i = 0; i < COUNT_OF(hashed_of_shoot); i++)
        json_object_set(inputs, hashed_of_shoot[i], json_at(shoot, hashed_of_shoot[i]));
    return json_text(arena, inputs);
}

static bool starts_with_items(const json_t *list, const json_t *first)
{
    FOR_EACH_ITEM(item, first) {
        if (!json_equal(item, json_array_get(list, item_index)))
            return false;
    }
    return true;
}

static bool subnets_collide(const json_t *entries)
{
    struct cidr ranges[MAX_RUNTIME_ZONES * MAX_ZONE_SUBNETS + 1];
    size_t count = 0;
    FOR_EACH_ITEM(entry, entries) {
        const char *field;
        json_t *value;
        json_object_foreach(entry, field, value)
            count += cidr_parse(json_string_value(value), &ranges[count]);
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (cidr_overlaps(ranges[i], ranges[earlier]))
                return true;
        }
    }
    return false;
}

static bool is_same(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

static void check_access(const struct runtime_spec *spec, const json_t *before, const json_t *after,
                         const char *story)
{
    const char *issuers = "spec.kubernetes.kubeAPIServer.structuredAuthentication";
    ck_assert_msg(!spec_keeps(spec, "oidc") ||
                      is_same(json_at(before, issuers), json_at(after, issuers)),
                  "%s: issuers", story);
    static const char *const extensions[][2] = {{"accessControlList", "acl"},
                                                {"ingressFiltering", "shoot-networking-filter"}};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        ck_assert_msg(
            !spec_keeps(spec, extensions[i][0]) ||
                is_same(json_find(json_at(before, "spec.extensions"), "type", extensions[i][1]),
                        json_find(json_at(after, "spec.extensions"), "type", extensions[i][1])),
            "%s: %s", story, extensions[i][0]);
}

/* A new type brings its GPUs and the generation of image that it boots, and nothing else. */
static bool changes_only(const char *field, const json_t *before, const json_t *after)
{
    for (size_t i = 0; i < COUNT_OF(hashed_of_worker); i++) {
        const char *path = hashed_of_worker[i];
        bool follows = text_equal(field, "machine.type") &&
                       (text_equal(path, "providerConfig") || text_equal(path, "machine.image"));
        if (!follows && !text_equal(path, field) &&
            !is_same(json_at(before, path), json_at(after, path)))
            return false;
    }
    return true;
}

/* Gives how many pools were replaced. */
static int check_write(const struct trial *trial, const struct order *order, const json_t *before,
                       struct asked asked, const char *story)
{
    const char *subnets = "spec.provider.infrastructureConfig.networks.zones";
    ck_assert_msg(starts_with_items(json_at(trial->shoot, subnets), json_at(before, subnets)) &&
                      !subnets_collide(json_at(trial->shoot, subnets)),
                  "%s: subnets", story);
    check_access(order->spec, before, trial->shoot, story);
    int replaced = 0;
    FOR_EACH_ITEM(worker, json_at(before, "spec.provider.workers")) {
        const char *name = json_string_at(worker, "name");
        const json_t *after = worker_of(trial->shoot, name);
        const struct pool_spec *pool = spec_find_pool(order->spec, name);
        if (!pool)
            continue;
        ck_assert_msg(
            !pool->adopted || !pool->before->max_surge || pool->surge != pool->before->surge ||
                (json_equal(json_at(worker, "maxSurge"), json_at(after, "maxSurge")) &&
                 json_equal(json_at(worker, "maxUnavailable"), json_at(after, "maxUnavailable"))),
            "%s: the surge of %s", story, name);
        const char *old = hash_of(trial->arena, before, name);
        const char *new = hash_of(trial->arena, trial->shoot, name);
        bool is_announced = *replacement_reasons(trial, order, name) != '\0';
        bool is_replaced = !text_equal(old, new);
        replaced += is_replaced;
        ck_assert_msg(is_replaced == is_announced &&
                          (!is_replaced || text_equal(name, asked.pool)) &&
                          changes_only(asked.field, worker, after) &&
                          starts_with_items(json_at(after, "zones"), json_at(worker, "zones")),
                      "%s: %s went from %s to %s", story, name, old, new);
    }
    return replaced;
}

static void check_way_back(const struct trial *trial, const json_t *before, const char *story)
{
    check_access(trial->good.spec, before, trial->shoot, story);
    FOR_EACH_ITEM(worker, json_at(before, "spec.provider.workers")) {
        const char *name = json_string_at(worker, "name");
        const json_t *after = worker_of(trial->shoot, name);
        bool gained_zones = !json_equal(json_at(after, "zones"), json_at(worker, "zones"));
        ck_assert_msg(text_equal(hash_of(trial->arena, before, name),
                                 hash_of(trial->arena, trial->shoot, name)) &&
                          (gained_zones || json_equal(after, worker)),
                      "%s: %s came back as %s", story, json_text(trial->arena, worker),
                      json_text(trial->arena, after));
    }
}

TEST_EACH(no_field_that_replaces_nodes_changes_unasked, sites)
{
    int accepted = 0;
    int replaced = 0;
    for (unsigned seed = 1; seed <= SHOOTS; seed++) {
        auto_arena *scratch = arena_new();
        struct dice dice = {scratch, &sites[row], seed * 2654435761U + (unsigned)row};
        struct trial trial = random_trial(&dice);
        for (int step = 0; step < UPDATES; step++) {
            if (roll(&dice, 4) == 0)
                edit_as_someone_else(&dice, trial.shoot);
            struct asked asked = {0};
            const json_t *update = random_update(&dice, &trial, &asked);
            const json_t *before = arena_json(scratch, json_deep_copy(trial.shoot));
            const char *story = arena_printf(scratch, "seed %u, update %d, %s", seed, step,
                                             json_text(scratch, update));
            struct order order;
            if (trial_judge(&trial, update, &order, &(struct error){.arena = scratch}) != ST_OK)
                continue;
            accepted++;
            trial_write(&trial, &order);
            replaced += check_write(&trial, &order, before, asked, story);
            if (roll(&dice, 3) > 0) {
                trial_succeed(&trial, &order);
                continue;
            }
            trial_take_back(&trial, &order);
            check_way_back(&trial, before, story);
        }
    }
    /* Refusing everything would pass too. */
    ck_assert_int_gt(accepted, SHOOTS * UPDATES / 2);
    ck_assert_int_gt(replaced, SHOOTS / 5);
}
