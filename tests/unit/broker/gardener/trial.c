#include "tests/unit/broker/gardener/trial.h"

#include "broker/gardener/drift.h"
#include "broker/order/pools/zones.h"
#include "broker/order/preview_changes.h"
#include "common/file.h"
#include "common/formats/yaml.h"

#define NOW ((millis)1788220800000) /* September 2026 */

static const char *egress = "203.0.113.0/24";

json_t *trial_document(void)
{
    static json_t *document;
    if (document)
        return document;
    json_t *site = NULL;
    struct bytes text = {0};
    assert_ok(file_read(test_arena(), SOURCE_DIR "/deploy/catalog/examples/openstack.yaml", &text,
                        test_error()));
    assert_ok(yaml_parse(test_arena(), text.data, text.length, &site, test_error()));
    assert_ok(catalog_default_document(test_arena(), &document, test_error()));
    json_object_update_recursive(document, site);
    return document;
}

static void release(void *catalog)
{
    catalog_release(catalog);
}

const struct catalog *trial_catalog(void)
{
    static const struct catalog *catalog;
    if (!catalog) {
        assert_ok(catalog_load(trial_document(), 1, &catalog, test_error()));
        arena_on_free(test_arena(), release, (void *)catalog);
    }
    return catalog;
}

static void add_subnets(struct arena *arena, json_t *networks, const char *provider,
                        const string_list *zones)
{
    for (size_t i = 0; i < zones->count; i++) {
        const char *zone = zones->items[i];
        const char *nodes = arena_printf(arena, "10.180.%zu.0/22", 8 + 20 * i);
        if (text_equal(provider, "aws"))
            json_array_append(json_ensure_array(networks, "zones"),
                              json_build(arena, "{ss ss ss ss}", "name", zone, "workers", nodes,
                                         "public", arena_printf(arena, "10.180.%zu.0/24", 1 + i),
                                         "internal",
                                         arena_printf(arena, "10.180.%zu.0/24", 16 + 20 * i)));
        else if (text_equal(provider, "azure"))
            json_array_append(json_ensure_array(networks, "zones"),
                              json_build(arena, "{si ss}", "name", *zone - '0', "cidr", nodes));
        else
            json_object_set_new(networks, "workers", json_string("10.180.0.0/16"));
    }
}

json_t *foreign_shoot(struct arena *arena, const char *provider, const char *workers)
{
    const json_t *regions = test_json(
        "{'aws':'us-east-1','azure':'westeurope','gcp':'us-central1','openstack':'dc-1'}");
    json_t *shoot = test_json(arena_printf(
        arena,
        "{'metadata':{'name':'legacy'},'spec':{'cloudProfile':{'name':'%s'},"
        "'credentialsBindingName':'%s-shared','region':'%s','kubernetes':{'version':'1.34.3'},"
        "'networking':{'nodes':'10.180.0.0/16','pods':'100.96.0.0/11','services':'100.64.0.0/13'},"
        "'provider':{'type':'%s','workers':[%s]}}}",
        provider, provider, text_or(json_string_at(regions, provider), ""), provider, workers));
    string_list zones = {0};
    FOR_EACH_ITEM(worker, json_at(shoot, "spec.provider.workers")) {
        json_object_update_missing(
            worker, test_json("{'cri':{'name':'containerd'},'minimum':1,'maximum':2,'maxSurge':1,"
                              "'maxUnavailable':0,'systemComponents':{'allow':true}}"));
        json_object_update_missing(json_at(worker, "machine"),
                                   test_json("{'architecture':'amd64','image':{'name':"
                                             "'gardenlinux','version':'1877.8.0'}}"));
        string_list own = json_strings_at(arena, worker, "zones");
        zones = zones_union(arena, &zones, &own);
    }
    add_subnets(arena, json_ensure_object(shoot, "spec.provider.infrastructureConfig.networks"),
                provider, &zones);
    return shoot;
}

struct adopted read_shoot(struct arena *arena, const json_t *shoot, const json_t *parameters)
{
    return adopted_read(arena, &(struct adopted_input){.catalog = trial_catalog(),
                                                       .shoot = shoot,
                                                       .parameters = parameters,
                                                       .egress_cidrs = {&egress, 1, 1},
                                                       .now = NOW});
}

void trial_succeed(struct trial *trial, const struct order *order)
{
    struct arena *arena = trial->arena;
    const char *text = json_text(arena, spec_to_json(arena, order->spec));
    trial->good.parameters = arena_json(arena, json_deep_copy(order->parameters));
    assert_ok(spec_parse(arena, text, &trial->good.spec, test_error()));
}

struct trial trial_adopt(struct arena *arena, json_t *shoot, const json_t *parameters)
{
    struct adopted read = read_shoot(arena, shoot, parameters);
    ck_assert_msg(
        read.spec && read.unmanageable.count == 0, "%s",
        json_text(arena, problems_to_json(arena, read.spec ? &read.unmanageable : &read.problems)));
    struct trial trial = {.arena = arena, .shoot = shoot};
    trial_succeed(&trial, &(struct order){read.spec, read.parameters});
    const char *before = json_text(arena, json_at(shoot, "spec"));
    shoot_claim(arena, shoot, &identity, trial.good.spec);
    ck_assert(text_equal(json_text(arena, json_at(shoot, "spec")), before));
    return trial;
}

struct trial trial_order(struct arena *arena, const char *plan, const json_t *parameters)
{
    const struct order_input input = {.catalog = trial_catalog(),
                                      .plan = catalog_plan(trial_catalog(), plan),
                                      .parameters = parameters,
                                      .now = NOW};
    struct order order;
    assert_ok(order_resolve(arena, &input, &order, test_error()));
    struct trial trial = {arena, shoot_build(arena, &identity, order.spec, 2), .sequence = 2};
    trial_succeed(&trial, &order);
    return trial;
}

enum status trial_judge(const struct trial *trial, const json_t *parameters, struct order *order,
                        struct error *err)
{
    const struct plan *plan = catalog_plan(trial_catalog(), trial->good.spec->plan_id);
    /* A copy, since the order borrows from it and the Shoot changes. */
    const json_t *seen = arena_json(trial->arena, json_deep_copy(trial->shoot));
    struct order_input input = {
        .catalog = trial_catalog(),
        .plan = plan,
        .policy.egress_cidrs = {&egress, 1, 1},
        .maintenance_version = trial->maintenance_version,
        .parameters = parameters,
        .current = trial->good.spec,
        .current_parameters = trial->good.parameters,
        .observed = drift_observe(trial->arena, plan->provider, seen, trial->good.spec),
        .now = NOW};
    FOR_EACH_ITEM(worker, json_at(seen, "spec.provider.workers"))
        *LIST_PUSH(trial->arena, &input.driver_use.os_versions) =
            (struct pair){json_string_at(worker, "name"),
                          text_or(json_string_at(worker, "machine.image.version"), "")};
    return order_resolve(trial->arena, &input, order, err);
}

/* Twice, as every step can run again. */
static void write_spec(struct trial *trial, const struct runtime_spec *spec,
                       const struct runtime_spec *written, const struct runtime_spec *then)
{
    bool changed = false;
    assert_ok(shoot_edit(trial->arena, trial->shoot, &identity,
                         &(struct spec_write){spec, trial->sequence, written}, &changed,
                         test_error()));
    assert_ok(shoot_edit(trial->arena, trial->shoot, &identity,
                         &(struct spec_write){spec, trial->sequence, then}, &changed,
                         test_error()));
    ck_assert(!changed);
}

void trial_write(struct trial *trial, const struct order *order)
{
    trial->sequence += 2 - trial->sequence % 2;
    write_spec(trial, order->spec, trial->good.spec, trial->good.spec);
}

void trial_take_back(struct trial *trial, const struct order *order)
{
    zones_keep_added(trial->arena, order->spec, trial->good.spec, trial->good.parameters);
    trial->sequence++;
    write_spec(trial, trial->good.spec, order->spec, trial->good.spec);
}

static json_t *object_of(const char *members)
{
    return test_json(arena_printf(test_arena(), "{%s}", members));
}

struct order trial_accepted(const struct trial *trial, const char *members)
{
    struct order order;
    assert_ok(trial_judge(trial, object_of(members), &order, test_error()));
    return order;
}

void trial_update(struct trial *trial, const char *members)
{
    struct order order = trial_accepted(trial, members);
    trial_write(trial, &order);
    trial_succeed(trial, &order);
}

const char *trial_refused(const struct trial *trial, const char *members, const char *code)
{
    struct order order;
    struct error err = {.arena = trial->arena};
    ck_assert_int_eq(trial_judge(trial, object_of(members), &order, &err), ST_INVALID);
    ck_assert_msg(err.problems.count == 1 && text_equal(err.problems.items[0].code, code), "%s: %s",
                  err.problems.items[0].code, err.description);
    return err.description;
}

const char *replacement_reasons(const struct trial *trial, const struct order *order,
                                const char *pool)
{
    pool_change_list changes =
        preview_changes(trial->arena, trial->good.spec, order->spec, &(running_node_list){0});
    FOR_EACH(change, &changes) {
        if (change->after && text_equal(change->after->name, pool))
            return strings_join(trial->arena, &change->reasons, ",");
    }
    return "";
}
