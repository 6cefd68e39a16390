#include "broker/advice/placement.h"

#include "broker/quota/accounts.h"
#include "broker/runtime/admission.h"

/* Each runtime costs queries, and those of one plan and region have the same figures. */
#define MOST_RUNTIMES_LISTED 200
#define MOST_RUNTIMES_PER_PLACE 3

static enum status check_scope(const json_t *request, const string_list *approvers,
                               struct error *err)
{
    static const char *const for_new_runtimes[] = {"subaccount", "platformRegion", "licenseType",
                                                   "name"};
    bool has_instance = json_at(request, "instanceId");
    if (!has_instance && approvers->count > 0)
        return error_set(err, ST_FORBIDDEN,
                         "An approver gets advice on their own instance only. Give instanceId.");
    if (!has_instance && !json_at(request, "globalAccount"))
        problem_add(err, "MissingField", "globalAccount",
                    "globalAccount is missing. It says whose allowance and runtimes count.");
    for (size_t i = 0; has_instance && i < COUNT_OF(for_new_runtimes); i++) {
        if (json_at(request, for_new_runtimes[i]))
            problem_add(err, "InvalidValue", for_new_runtimes[i],
                        "%s cannot go with instanceId: an instance keeps its own.",
                        for_new_runtimes[i]);
    }
    return ST_OK;
}

/* Tells a damaged spec, which is this runtime's trouble alone, from a fault of the broker. */
static enum status explain_failure(const struct runtime *runtime, struct error *err)
{
    const struct operation *pending = runtime_pending(runtime);
    struct runtime_spec *spec = NULL;
    spec_list specs = {0};
    struct error damage = {.arena = runtime->arena};
    if (runtime_specs(runtime, &specs, &damage) == ST_OK &&
        spec_parse(runtime->arena, pending ? pending->spec : NULL, &spec, &damage) == ST_OK)
        return ST_INTERNAL;
    return error_set_code(err, ST_UNPROCESSABLE, "SpecUnreadable",
                          "The instance %s cannot be extended until an operator restores its "
                          "stored spec, which is damaged.",
                          runtime->instance.instance_id);
}

static enum status add_runtime(struct broker *broker, struct runtime *runtime, host_list *hosts,
                               struct error *err)
{
    struct admission admission = {0};
    TRY(runtime_reload_operations(runtime, err));
    enum status status =
        admission_read_update(broker, runtime, &(struct lifecycle_request){0}, &admission, err);
    TRY(status == ST_INTERNAL ? explain_failure(runtime, err) : status);
    const struct order_input *input = &admission.subject.input;
    const struct region *region = provider_region(input->plan->provider, input->current->region);
    if (region)
        *LIST_PUSH(runtime->arena, hosts) =
            (struct host){runtime->instance.instance_id, region, admission.subject};
    return ST_OK;
}

static bool is_worth_reading(const struct instance *instance, const host_list *hosts)
{
    int alike = 0;
    FOR_EACH(host, hosts)
        alike += text_equal(host->region->name, instance->region) &&
                 text_equal(host->subject.input.plan->id, instance->plan_id);
    return alike < MOST_RUNTIMES_PER_PLACE && !instance->hibernated &&
           !text_equal(instance->state, STATE_ERROR);
}

static enum status read_account(struct broker *broker, struct db *db, struct arena *arena,
                                const json_t *request, const char *platform_region,
                                struct market *market, struct error *err)
{
    struct order_input order = {
        .catalog = market->catalog,
        .platform_region = text_or(json_string_at(request, "platformRegion"), platform_region),
        .tenant = {market->global_account, json_string_at(request, "subaccount")},
        .policy = broker->order_policy,
        .license_type = json_string_at(request, "licenseType"),
        .now = market->now,
    };
    struct instance_filter filter = {order.tenant.global_account, order.tenant.subaccount,
                                     .limit = MOST_RUNTIMES_LISTED};
    instance_list instances = {0};
    TRY(instances_list(db, arena, &filter, &instances, err));
    FOR_EACH(instance, &instances) {
        struct runtime runtime = {arena, db, .instance = *instance};
        /* One that failed, is damaged or is being deleted cannot be extended. */
        if (is_worth_reading(instance, &market->hosts))
            TRY(error_ignore(add_runtime(broker, &runtime, &market->hosts, err), ST_UNPROCESSABLE,
                             err));
    }
    advice_add_new_hosts(arena, &order, &market->hosts);
    return ST_OK;
}

static enum status read_instance(struct broker *broker, struct db *db, struct arena *arena,
                                 const char *instance_id, const string_list *approvers,
                                 struct market *market, struct error *err)
{
    struct runtime runtime = {.arena = arena, .db = db};
    TRY(instances_find_approved(db, arena, instance_id, approvers, &runtime.instance, err));
    if (market->global_account &&
        !text_equal(market->global_account, runtime.instance.global_account))
        return error_invalid(err, "InvalidValue", "globalAccount",
                             "The instance %s is not in globalAccount \"%.100s\". Leave one out.",
                             instance_id, market->global_account);
    market->global_account = runtime.instance.global_account;
    return add_runtime(broker, &runtime, &market->hosts, err);
}

static enum status read_market(struct broker *broker, struct arena *arena, const json_t *request,
                               const char *platform_region, const string_list *approvers,
                               struct market *market, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin_snapshot(db, err));
    const char *instance_id = json_string_at(request, "instanceId");
    market->global_account = json_string_at(request, "globalAccount");
    TRY(instance_id ? read_instance(broker, db, arena, instance_id, approvers, market, err)
                    : read_account(broker, db, arena, request, platform_region, market, err));
    string_list accounts = catalog_account_names(arena, market->catalog);
    return accounts_read_standing(db, arena, market->catalog, &accounts, NULL,
                                  market->global_account, &market->standing, err);
}

enum status placement_advise(struct broker *broker, struct arena *arena, const json_t *request,
                             const char *platform_region, const string_list *approvers,
                             struct placement *placement, struct error *err)
{
    struct market *market = &placement->market;
    *market = (struct market){.catalog = broker_catalog(broker, arena), .now = clock_now()};
    TRY(check_scope(request, approvers, err));
    TRY(need_parse(arena, market->catalog, request, &placement->need, err));
    TRY(read_market(broker, arena, request, platform_region, approvers, market, err));
    placement->options = advice_options(arena, market, &placement->need);
    if (placement->options.count == 0)
        placement->relaxations = advice_relax(arena, market, &placement->need);
    return ST_OK;
}
