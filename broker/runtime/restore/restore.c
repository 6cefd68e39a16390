#include "broker/runtime/restore/restore.h"

#include <inttypes.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/core/events_store.h"
#include "broker/core/projects.h"
#include "broker/gardener/shoot.h"
#include "broker/instance/runtime.h"
#include "broker/instance/specs_store.h"
#include "broker/instance/upkeep_store.h"
#include "broker/kube/client.h"
#include "broker/metering/metering.h"
#include "broker/metering/nodes_store.h"
#include "broker/order/cluster/rights.h"
#include "broker/quota/accounts_store.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/handover.h"
#include "broker/runtime/provision.h"
#include "broker/runtime/restore/order_signature.h"
#include "broker/runtime/restore/restores_store.h"
#include "common/text/encoding.h"

struct noted_order {
    const char *operation_id;
    struct lifecycle_request request;
    struct runtime_spec *spec;
    millis moved_at;
    millis adopted_at;
};

static json_t *parsed(struct arena *arena, const char *text)
{
    return text ? arena_json(arena, json_loads(text, 0, NULL)) : NULL;
}

/* With the runtime and the sequence, so that no order can be put back under a later number. */
static const char *signed_text(struct arena *arena, const json_t *shoot)
{
    return arena_printf(arena, "%s\n%" PRId64 "\n%s", text_or(shoot_runtime_id(shoot), ""),
                        shoot_sequence(shoot), text_or(shoot_noted_order(shoot), ""));
}

bool restore_lacks_move(const json_t *shoot, const struct instance *instance)
{
    auto_arena *arena = arena_new();
    const json_t *noted = parsed(arena, shoot_noted_order(shoot));
    return noted &&
           !(text_equal(json_string_at(noted, "globalAccount"), instance->global_account) &&
             text_equal(json_string_at(noted, "subaccount"), instance->subaccount));
}

/* An adopted Shoot's labels are its owner's. They follow a move only if they named the accounts. */
static void move_labels(struct arena *arena, json_t *shoot, const struct instance *instance)
{
    const json_t *noted = parsed(arena, shoot_noted_order(shoot));
    if (restore_lacks_move(shoot, instance) &&
        shoot_names_accounts(shoot, json_string_at(noted, "globalAccount"),
                             json_string_at(noted, "subaccount")))
        shoot_name_accounts(shoot, instance->global_account, instance->subaccount);
}

/* Completes the order with whose the runtime is. */
static enum status annotate_order(struct db *db, json_t *shoot, const struct instance *instance,
                                  json_t *order, bool *changed, struct error *err)
{
    auto_arena *arena = arena_new();
    struct known_history history = {0};
    TRY(restores_read_history(db, instance->runtime_id, NULL, &history, err));
    json_object_update(
        order,
        json_build(arena, "{ss ss ss ss so sO?}", "instanceId", instance->instance_id,
                   "platformRegion", instance->platform_region, "globalAccount",
                   instance->global_account, "subaccount", instance->subaccount, "movedAt",
                   json_from_time(history.moved_at), "context", parsed(arena, instance->context)));
    if (instance->adopted_at)
        json_object_set_new(order, "adoptedAt", json_from_time(instance->adopted_at));
    if (instance->shoot_uid)
        move_labels(arena, shoot, instance);
    *changed |= shoot_note_order(shoot, json_text(arena, order));
    const char *signature = NULL;
    TRY(signature_make(db, arena, signed_text(arena, shoot), &signature, err));
    *changed |= shoot_note_signature(shoot, signature);
    return ST_OK;
}

enum status restore_note_order(struct broker *broker, json_t *shoot,
                               const struct instance *instance, const struct operation *operation,
                               const struct runtime_spec *spec, bool *changed, struct error *err)
{
    auto_arena *arena = arena_new();
    const char *parameters =
        operation->state == OP_REVERTING ? instance->parameters : operation->parameters;
    json_t *order = json_build(arena, "{ss sO? sO}", "operationId", operation->id, "parameters",
                               parsed(arena, parameters), "spec", spec_to_json(arena, spec));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return annotate_order(db, shoot, instance, order, changed, err);
}

static void carry_rights(struct arena *arena, json_t *order, const char *part, const char *from)
{
    const char *text = json_text(arena, json_at(order, part));
    if (text)
        json_object_set(order, part, parsed(arena, rights_carry(arena, text, from)));
}

enum status restore_note_move(struct broker *broker, json_t *shoot, const struct instance *instance,
                              struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *order = parsed(arena, shoot_noted_order(shoot));
    bool changed = false;
    bool is_signed = false;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(signature_check(db, signed_text(arena, shoot), shoot_noted_signature(shoot), &is_signed,
                        err));
    if (!is_signed || !json_is_object(order))
        return ST_OK;
    carry_rights(arena, order, "spec", instance->spec);
    carry_rights(arena, order, "parameters", instance->parameters);
    return annotate_order(db, shoot, instance, order, &changed, err);
}

/* False if it has none, or a damaged one. */
static bool read_order(struct arena *arena, const json_t *shoot, struct noted_order *order)
{
    json_t *noted = parsed(arena, shoot_noted_order(shoot));
    struct error ignored = {.arena = arena};
    struct lifecycle_request *request = &order->request;
    order->operation_id = json_string_at(noted, "operationId");
    *request = (struct lifecycle_request){
        .instance_id = json_string_at(noted, "instanceId"),
        .platform_region = json_string_at(noted, "platformRegion"),
        .plan_id = json_string_at(noted, "spec.planId"),
        .tenant = {json_string_at(noted, "globalAccount"), json_string_at(noted, "subaccount")},
        .context = json_at(noted, "context"),
        .parameters = json_at(noted, "parameters"),
    };
    if (!time_parse(text_or(json_string_at(noted, "movedAt"), ""), &order->moved_at))
        order->moved_at = 0;
    if (!time_parse(text_or(json_string_at(noted, "adoptedAt"), ""), &order->adopted_at))
        order->adopted_at = 0;
    return uuid_is_valid(order->operation_id) && uuid_is_valid(shoot_runtime_id(shoot)) &&
           request->instance_id && request->platform_region && request->plan_id &&
           request->tenant.global_account && request->tenant.subaccount &&
           json_is_object(request->context) && json_is_object(request->parameters) &&
           spec_from_json(arena, json_at(noted, "spec"), &order->spec, &ignored) == ST_OK;
}

bool restore_can_recover(struct arena *arena, const json_t *shoot)
{
    return read_order(arena, shoot, &(struct noted_order){0});
}

static bool has_moved(const struct instance *instance, const struct noted_order *order,
                      const struct known_history *history)
{
    const struct tenant *tenant = &order->request.tenant;
    return order->moved_at > history->moved_at &&
           !(text_equal(tenant->global_account, instance->global_account) &&
             text_equal(tenant->subaccount, instance->subaccount));
}

static enum status take_move(struct broker *broker, struct runtime *runtime,
                             const struct noted_order *order, struct error *err)
{
    struct instance *instance = &runtime->instance;
    const struct tenant *tenant = &order->request.tenant;
    bool changes_hands = rights_change_hands(instance->global_account, tenant->global_account);
    instance->global_account = tenant->global_account;
    instance->subaccount = tenant->subaccount;
    TRY(instances_update(runtime->db, instance, err));
    TRY(restores_set_move(runtime->db, instance->runtime_id, order->moved_at, err));
    if (changes_hands)
        TRY(handover(broker, runtime, &(struct order){order->spec, order->request.parameters},
                     ACTOR_BROKER, err));
    return nodes_follow_account(runtime->db, instance->runtime_id, order->moved_at, err);
}

/* It is stored as ended, and writes nothing: a copy of the database that runs beside the original
 * would otherwise trade writes with it for ever. */
static enum status take_order(struct runtime *runtime, const struct noted_order *order,
                              struct operation *update, struct error *err)
{
    struct arena *arena = runtime->arena;
    struct instance *instance = &runtime->instance;
    struct db *db = runtime->db;
    update->parameters = json_text(arena, order->request.parameters);
    update->spec = json_text(arena, spec_to_json(arena, order->spec));
    /* The runtime has moved since this order, and that has ended the order's rights. */
    if (rights_change_hands(order->request.tenant.global_account, instance->global_account)) {
        update->parameters = rights_carry(arena, update->parameters, instance->parameters);
        update->spec = rights_carry(arena, update->spec, instance->spec);
    } else {
        instance->context = json_text(arena, order->request.context);
    }
    instance->plan_id = order->request.plan_id;
    instance->parameters = update->parameters;
    instance->spec = update->spec;
    instance->drift = instance->shoot_spec = NULL;
    if (!instance->provisioned_at)
        instance->provisioned_at = clock_now();
    TRY(restores_add_update(db, update, err));
    TRY(operations_release_quota(db, instance->runtime_id, update->sequence, err));
    TRY(specs_ask_move(db, err));
    TRY(upkeep_request(db, instance->runtime_id, err));
    struct event event = {instance->runtime_id, update->id, EVENT_INFO, ACTOR_BROKER,
                          update->description};
    return events_add(db, &event, err);
}

static enum status is_behind(struct db *db, const struct instance *instance, const json_t *shoot,
                             const struct noted_order *order, struct known_history *history,
                             bool *behind, struct error *err)
{
    TRY(restores_read_history(db, instance->runtime_id, order->operation_id, history, err));
    *behind = shoot_sequence(shoot) > history->stamp ||
              (order->operation_id && !history->has_operation) ||
              has_moved(instance, order, history);
    return ST_OK;
}

enum status restore_catch_up(struct broker *broker, const struct instance *instance,
                             const json_t *shoot, bool *was_behind, struct error *err)
{
    auto_arena *arena = arena_new();
    const char *runtime_id = instance->runtime_id;
    struct noted_order order = {0};
    if (!read_order(arena, shoot, &order))
        order = (struct noted_order){0};
    struct known_history history = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(is_behind(db, instance, shoot, &order, &history, was_behind, err));
    if (!*was_behind)
        return ST_OK;
    bool is_signed = false;
    TRY(signature_check(db, signed_text(arena, shoot), shoot_noted_signature(shoot), &is_signed,
                        err));
    if (!is_signed)
        order = (struct noted_order){0};
    const char *id = order.operation_id;

    struct runtime runtime = {.arena = arena, .db = db};
    TRY(runtime_lock(&runtime, runtime_id, err));
    TRY(is_behind(db, &runtime.instance, shoot, &order, &history, was_behind, err));
    if (!*was_behind || runtime.instance.deleted_at || runtime_is_leaving(&runtime) ||
        instance_is_observed(&runtime.instance))
        return ST_OK;
    if (has_moved(&runtime.instance, &order, &history))
        TRY(take_move(broker, &runtime, &order, err));
    TRY(restores_pass_stamp(db, shoot_sequence(shoot), err));
    TRY(operations_cancel(db, runtime_id, 0,
                          "Cancelled, because the database was restored, and the cluster had "
                          "changed since the backup.",
                          err));
    bool was_taken_back = shoot_sequence(shoot) % 2 == 1;
    struct operation update = {
        .id = history.has_operation ? uuid_new(arena) : id,
        .runtime_id = runtime_id,
        .kind = KIND_UPDATE,
        .state = was_taken_back ? OP_FAILED : OP_SUCCEEDED,
        .actor = ACTOR_BROKER,
        .description = "The database lacked this update, and has taken its outcome from the Shoot.",
    };
    if (id)
        TRY(take_order(&runtime, &order, &update, err));
    TRY(runtime_reload_operations(&runtime, err));
    TRY(runtime_settle(&runtime, err));
    return runtime_commit(&runtime, id ? &update : NULL, err);
}

enum status restore_notice(struct broker *broker, bool *more, struct error *err)
{
    *more = false;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return restores_announce(db, err);
}

static enum status fetch(const struct garden_project *project, struct arena *arena,
                         const char *name, json_t **shoot, struct error *err)
{
    enum status status =
        kube_get(project->client, arena, garden_shoot_path(project, arena, name), shoot, err);
    if (status == ST_OK && !json_at(*shoot, "metadata.deletionTimestamp"))
        return ST_OK;
    if (status != ST_OK && status != ST_NOT_FOUND)
        return error_set(err, ST_UNAVAILABLE, "Gardener: %s", err->description);
    error_clear(err);
    return error_set(err, ST_NOT_FOUND, "The Shoot %s does not exist, or is being deleted.", name);
}

static enum status check_unknown(struct runtime *runtime, struct error *err)
{
    const struct instance *instance = &runtime->instance;
    struct instance other = {0};
    enum status status =
        instances_find_runtime(runtime->db, runtime->arena, instance->runtime_id, &other, err);
    if (status == ST_OK)
        return error_set(err, ST_CONFLICT, "The database has this runtime, as the instance %s.",
                         other.instance_id);
    TRY(error_ignore(status, ST_NOT_FOUND, err));
    status = instances_find_live(runtime->db, runtime->arena, instance->instance_id, &other, err);
    if (status == ST_OK)
        return error_set(err, ST_CONFLICT,
                         "The instance id %s belongs to the Shoot %s. If that was deleted since "
                         "the backup, delete its instance first.",
                         other.instance_id, other.shoot_name);
    return error_ignore(status, ST_NOT_FOUND, err);
}

/* A provision would put into an adopted cluster what no order has asked for. */
static enum status store_recovered(struct runtime *runtime, const struct noted_order *order,
                                   const json_t *shoot, struct operation *provision,
                                   struct error *err)
{
    struct instance *instance = &runtime->instance;
    if (!order->spec->found.adopted) {
        TRY(instances_insert(runtime->db, instance, err));
        return runtime_enqueue(runtime, provision, err);
    }
    instance->mode = MODE_MANAGED;
    instance->shoot_uid = json_string_at(shoot, "metadata.uid");
    instance->adopted_at = order->adopted_at;
    TRY(adoptions_insert(runtime->db, instance, provision, err));
    struct event event = {instance->runtime_id, provision->id, EVENT_INFO, provision->actor,
                          "Recovered the adopted runtime from its Shoot."};
    TRY(events_add(runtime->db, &event, err));
    return metering_follow_shoot(runtime->db, instance->runtime_id, shoot, clock_now(), err);
}

enum status restore_recover(struct broker *broker, struct arena *arena, struct shoot_ref named,
                            bool accepts_unsigned, const char *actor, const char **operation_id,
                            struct error *err)
{
    json_t *shoot = NULL;
    struct noted_order order = {0};
    const char *shoot_name = named.name;
    const struct garden_project *project = NULL;
    TRY(project_choose(broker, named.project, &project, err));
    TRY(fetch(project, arena, shoot_name, &shoot, err));
    if (!read_order(arena, shoot, &order))
        return error_set(err, ST_UNPROCESSABLE,
                         "The Shoot %s has no order that can be read in its annotation "
                         "gpu-broker.io/order.",
                         shoot_name);
    TRY(broker_refresh_catalog(broker, err));
    const struct catalog *catalog = broker_catalog(broker, arena);
    const struct cloud_account *account = catalog_account(catalog, order.spec->account);
    if (!account || !catalog_plan_by_id(catalog, order.request.plan_id))
        return error_set(err, ST_UNPROCESSABLE,
                         "The catalog lacks the Shoot's plan %s or its cloud account %s. Repeat "
                         "the changes to the catalog first.",
                         order.request.plan_id, order.spec->account);

    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    bool is_signed = false;
    TRY(signature_check(db, signed_text(arena, shoot), shoot_noted_signature(shoot), &is_signed,
                        err));
    if (!is_signed && !accepts_unsigned)
        return error_set(err, ST_UNPROCESSABLE,
                         "This database has not signed the order of %s: it was edited, or is "
                         "another installation's, or the backup is one of 0.1.0. If the accounts "
                         "and people in the annotation gpu-broker.io/order are right, add "
                         "--accept-unsigned (acceptUnsigned).",
                         shoot_name);
    struct runtime runtime = {.arena = arena, .db = db};
    struct operation provision = {0};
    order.request.actor = actor;
    provision_describe(arena, &order.request, order.spec, order.request.parameters,
                       &runtime.instance, &provision);
    runtime.instance.runtime_id = shoot_runtime_id(shoot);
    runtime.instance.project = project->name;
    runtime.instance.shoot_name = shoot_name;
    *operation_id = provision.id = order.operation_id;
    millis created = 0;
    if (!time_parse(text_or(json_string_at(shoot, "metadata.creationTimestamp"), ""), &created))
        created = clock_now();

    TRY(db_begin(db, err));
    TRY(check_unknown(&runtime, err));
    TRY(restores_pass_stamp(db, shoot_sequence(shoot), err));
    TRY(store_recovered(&runtime, &order, shoot, &provision, err));
    TRY(restores_set_creation(db, runtime.instance.runtime_id, created, err));
    TRY(specs_ask_move(db, err));
    if (account->dedicated)
        TRY(accounts_claim(db, account->name, runtime.instance.global_account, err));
    TRY(runtime_settle_with_shoot(&runtime, err));
    return db_commit(db, err);
}
