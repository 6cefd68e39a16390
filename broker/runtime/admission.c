#include "broker/runtime/admission.h"

#include <string.h>

#include "broker/gardener/shoot.h"
#include "broker/gardener/workers.h"
#include "broker/gpu/driver_watch.h"
#include "broker/instance/approvers.h"
#include "broker/order/cluster/rights.h"
#include "broker/order/pools/alternatives.h"
#include "broker/quota/accounts.h"
#include "broker/quota/ledger_store.h"

static enum status find_plan(struct arena *arena, const struct catalog *catalog,
                             const char *plan_id, const struct plan **plan, struct error *err)
{
    *plan = catalog_plan_by_id(catalog, plan_id);
    if (*plan)
        return ST_OK;
    string_list known = {0};
    FOR_EACH(other, &catalog->plans)
        strings_add(arena, &known, arena_printf(arena, "%s (%s)", other->id, other->name));
    return error_invalid(err, "UnknownPlan", "plan_id",
                         "plan_id \"%.100s\" is not in the catalog. Use %s.", plan_id,
                         strings_enumerate(arena, &known, "or"));
}

enum status admission_check_async(const struct lifecycle_request *request, struct error *err)
{
    if (request->accepts_incomplete)
        return ST_OK;
    return error_set_code(err, ST_UNPROCESSABLE, "AsyncRequired",
                          "This takes minutes. Send it with ?accepts_incomplete=true and poll "
                          "last_operation.");
}

enum status admission_check_maintenance(const struct catalog *catalog,
                                        const struct lifecycle_request *request, struct error *err)
{
    const char *current = catalog->current_stack->version;
    if (!request->maintenance_version || text_equal(request->maintenance_version, current))
        return ST_OK;
    return error_set_code(err, ST_UNPROCESSABLE, "MaintenanceInfoConflict",
                          "maintenance_info.version is \"%.100s\", but the catalog has %s. Fetch "
                          "the catalog again.",
                          request->maintenance_version, current);
}

enum status admission_read_stored(struct arena *arena, const char *text, json_t **value,
                                  struct error *err)
{
    if (json_parse(arena, text, strlen(text), value, err) == ST_OK)
        return ST_OK;
    return error_set(err, ST_INTERNAL, "a stored document is damaged: %s", err->description);
}

static enum status read_request(struct broker *broker, struct arena *arena,
                                const struct lifecycle_request *request, const char *plan_id,
                                struct order_input *input, struct error *err)
{
    input->catalog = broker_catalog(broker, arena);
    input->policy = broker->order_policy;
    input->parameters = request->parameters;
    input->now = clock_now();
    return find_plan(arena, input->catalog, plan_id, &input->plan, err);
}

/* An order that passes needs only its region's quotas. A refusal looks for a way out in all. */
static enum status judge_order(struct db *db, struct arena *arena, const string_list *accounts,
                               const char *region, struct admission *admission, struct error *err)
{
    struct order_case *subject = &admission->subject;
    const struct order_input *input = &subject->input;
    struct verdict *verdict = &admission->verdict;
    for (;; region = NULL) {
        TRY(accounts_read_standing(db, arena, input->catalog, accounts, region,
                                   input->tenant.global_account, &subject->standing, err));
        *verdict = order_judge(arena, subject);
        if (!region ||
            (verdict->problems.count == 0 && text_equal(verdict->order.spec->region, region)))
            return ST_OK;
    }
}

enum status admission_judge_provision(struct broker *broker, struct db *db, struct arena *arena,
                                      const struct lifecycle_request *request,
                                      struct admission *admission, struct error *err)
{
    struct order_case *subject = &admission->subject;
    struct order_input *input = &subject->input;
    *input = (struct order_input){
        .platform_region = request->platform_region,
        .tenant = request->tenant,
        .user = json_string_at(request->context, "user_id"),
        .license_type = json_string_at(request->context, "license_type"),
    };
    TRY(read_request(broker, arena, request, request->plan_id, input, err));

    string_list accounts = {0};
    FOR_EACH(account, &input->plan->accounts)
        strings_add(arena, &accounts, (*account)->name);
    return judge_order(db, arena, &accounts, json_string_at(request->parameters, "region"),
                       admission, err);
}

static enum status check_updatable(const struct runtime *runtime, struct error *err)
{
    const char *id = runtime->instance.instance_id;
    TRY(instance_check_managed(&runtime->instance, err));
    if (runtime_is_leaving(runtime))
        return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                              "The instance %s is being deleted and cannot be changed.", id);
    if (text_equal(runtime->instance.state, STATE_FAILED))
        return error_set(err, ST_UNPROCESSABLE,
                         "The instance %s was never built. Delete it and order again.", id);
    return ST_OK;
}

static enum status take_context(struct runtime *runtime, const struct lifecycle_request *request,
                                struct order_input *input, struct error *err)
{
    struct instance *instance = &runtime->instance;
    json_t *context = NULL;
    TRY(admission_read_stored(runtime->arena, instance->context, &context, err));
    bool changes_hands =
        rights_change_hands(instance->global_account, request->tenant.global_account);
    /* A platform may repeat the context that it has stored, with a user of the old account. */
    const char *user = json_string_at(request->context, "user_id");
    bool is_new_user = !text_equal(user, json_string_at(context, "user_id"));
    json_object_update(context, request->context);
    instance->context = json_text(runtime->arena, context);
    instance->global_account = text_or(request->tenant.global_account, instance->global_account);
    instance->subaccount = text_or(request->tenant.subaccount, instance->subaccount);
    *input = (struct order_input){
        .platform_region = instance->platform_region,
        .tenant = {instance->global_account, instance->subaccount},
        .changes_hands = changes_hands,
        .user = changes_hands && is_new_user ? user : NULL,
        .license_type = json_string_at(context, "license_type"),
        .maintenance_version = request->maintenance_version,
    };
    return ST_OK;
}

/* An update builds on the newest unfinished operation, else on the last good spec. */
static enum status read_base(const struct runtime *runtime, const struct operation *pending,
                             struct order_case *subject, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct instance *instance = &runtime->instance;
    struct runtime_spec *base = NULL;
    struct runtime_spec *foreign = NULL;
    json_t *parameters = NULL;
    TRY(spec_parse(arena, pending ? pending->spec : instance->spec, &base, err));
    TRY(admission_read_stored(arena, pending ? pending->parameters : instance->parameters,
                              &parameters, err));
    subject->input.current = base;
    subject->input.current_parameters = parameters;
    /* It was compared with the last good spec. */
    subject->input.observed = pending ? NULL : spec_if_readable(arena, instance->shoot_spec);
    TRY(runtime_held_specs(runtime, &subject->specs, err));
    TRY(spec_parse(arena, instance->foreign_pools, &foreign, err));
    subject->foreign = foreign;
    return ledger_holds(runtime->db, arena, instance->runtime_id, &subject->held, err);
}

static enum status check_awake(const struct runtime *runtime, const struct runtime_spec *before,
                               const struct runtime_spec *after, struct error *err)
{
    if (runtime->instance.hibernated && spec_has_pools_on_stack(after) &&
        !text_equal(after->stack.version, before->stack.version))
        return error_set_code(err, ST_UNPROCESSABLE, "Hibernated",
                              "The cluster is hibernated, so its GPU driver cannot move before its "
                              "OS. Wake it, or leave maintenance_info out.");
    if (runtime->instance.hibernated && after && after->failure_tolerance &&
        !before->failure_tolerance)
        return error_set_code(err, ST_UNPROCESSABLE, "Hibernated",
                              "The cluster is hibernated, so Gardener cannot make its control "
                              "plane highly available. Wake it, then order again.");
    return ST_OK;
}

static size_t order_size(const json_t *parameters, const struct runtime_spec *spec)
{
    auto_arena *arena = arena_new();
    return strlen(json_text(arena, parameters)) +
           strlen(json_text(arena, spec_to_json(arena, spec))) +
           strlen(workers_record(arena, spec));
}

/* One request always fits on the Shoot, from which a restore recovers it. Updates add up. */
static enum status check_size(const struct order_input *input, const struct order *order,
                              struct error *err)
{
    size_t size = order->spec ? order_size(order->parameters, order->spec) : 0;
    if (size <= SHOOT_ORDER_ROOM || size <= order_size(input->current_parameters, input->current))
        return ST_OK;
    return error_invalid(err, "TooLarge", "parameters",
                         "parameters would bring the runtime's order to %zu bytes, of which its "
                         "Shoot can keep %zu. Send fewer or shorter annotations, labels or people.",
                         size, SHOOT_ORDER_ROOM);
}

enum status admission_read_update(struct broker *broker, struct runtime *runtime,
                                  const struct lifecycle_request *request,
                                  struct admission *admission, struct error *err)
{
    struct arena *arena = runtime->arena;
    struct order_case *subject = &admission->subject;
    struct order_input *input = &subject->input;
    TRY(check_updatable(runtime, err));
    TRY(take_context(runtime, request, input, err));
    admission->pending = runtime_pending(runtime);
    TRY(read_base(runtime, admission->pending, subject, err));
    TRY(read_request(broker, arena, request, text_or(request->plan_id, input->current->plan_id),
                     input, err));
    TRY(admission_check_maintenance(input->catalog, request, err));
    if (request->user)
        input->author = (struct order_author){
            request->user, approver_names(arena, request->user, &request->groups),
            subject->specs.items[0]};
    return driver_watch_read_use(runtime, input, err);
}

enum status admission_judge_update(struct broker *broker, struct runtime *runtime,
                                   const struct lifecycle_request *request,
                                   struct admission *admission, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct order_input *input = &admission->subject.input;
    TRY(admission_read_update(broker, runtime, request, admission, err));
    string_list accounts = {0};
    strings_add(arena, &accounts, input->current->account);
    TRY(judge_order(runtime->db, arena, &accounts, input->current->region, admission, err));
    TRY(check_size(input, &admission->verdict.order, err));
    return check_awake(runtime, input->current, admission->verdict.order.spec, err);
}

enum status admission_refuse(struct arena *arena, const struct admission *admission,
                             struct error *err)
{
    alternative_list alternatives =
        alternatives_find(arena, &admission->subject, &admission->verdict);
    return alternatives_refuse(&admission->verdict, &alternatives, err);
}
