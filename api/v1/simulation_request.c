#include "api/v1/simulation_request.h"

#include "api/v1/approver.h"
#include "api/v1/body.h"
#include "broker/billing/reading/usage_reader.h"
#include "broker/instance/approvers.h"

#define DEFAULT_DAYS 28
#define MOST_DAYS 366
#define DEAREST_CU_PER_HOUR 100000

/* Fields that would have no effect beside another, or without it. */
static const struct {
    const char *field;
    const char *other;
    bool needs_other;
} pairings[] = {
    {"instanceId", "globalAccount", false},
    {"synthetic", "instanceId", false},
    {"synthetic", "globalAccount", false},
    {"synthetic", "demand", false},
    {"synthetic", "pools", true},
    {"region", "pools", true},
    {"autoscaler", "pools", true},
    {"lose", "pools", false},
    {"lose", "prices", false},
    {"lose", "gpuLimit", false},
    {"lose.account", "lose.zone", false},
    {"lose.region", "lose.zone", true},
    {"lose.zone", "lose.region", true},
};

static void check_pairings(const json_t *body, struct error *err)
{
    for (size_t i = 0; i < COUNT_OF(pairings); i++) {
        const char *field = pairings[i].field;
        if (json_at(body, field) &&
            (json_at(body, pairings[i].other) != NULL) != pairings[i].needs_other)
            problem_add(err, "InvalidValue", field, "%s %s %s.", field,
                        pairings[i].needs_other ? "needs" : "cannot be given with",
                        pairings[i].other);
    }
    if (!json_at(body, "instanceId") && !json_at(body, "globalAccount") &&
        !json_at(body, "synthetic") && !json_at(body, "lose"))
        problem_add(err, "MissingValue", "instanceId",
                    "Give instanceId, globalAccount, synthetic or lose.");
}

/* 0 when it is not given. */
static millis read_time(const json_t *body, const char *field, struct error *err)
{
    const char *text = json_string_at(body, field);
    millis time = 0;
    if (text && (!time_parse_date_or_time(text, &time) || time <= MOST_DAYS * DAY))
        problem_add(err, "InvalidValue", field,
                    "%s must be a date or an RFC 3339 time after 1971, such as 2026-03-01.", field);
    else
        usage_check_hour(field, time, err);
    return time;
}

static struct time_span read_hours(const json_t *body, struct error *err)
{
    size_t problems = err->problems.count;
    struct time_span span = {read_time(body, "from", err), read_time(body, "to", err)};
    bool looks_ahead = json_at(body, "synthetic") != NULL;
    if (looks_ahead && !span.from && !span.to)
        span.from = time_floor(clock_now(), DAY);
    if (!span.to)
        span.to = looks_ahead ? span.from + DEFAULT_DAYS * DAY : clock_now();
    span.to = time_floor(span.to + HOUR - 1, HOUR);
    if (!span.from)
        span.from = span.to - DEFAULT_DAYS * DAY;
    if (problems == err->problems.count &&
        (span.to <= span.from || span.to - span.from > MOST_DAYS * DAY))
        problem_add(err, "InvalidValue", "to", "to must be after from, by at most %d days.",
                    MOST_DAYS);
    return span;
}

static replay_pool_list read_pools(struct arena *arena, const json_t *array, struct error *err)
{
    replay_pool_list pools = {0};
    string_list names = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *pool = json_array_get(array, i);
        const char *name = json_string_at(pool, "name");
        if (strings_contain(&names, name))
            problem_add(err, "InvalidValue", arena_printf(arena, "pools[%zu].name", i),
                        "pools has the name \"%s\" twice.", name);
        strings_add(arena, &names, name);
        *LIST_PUSH(arena, &pools) = (struct pool_spec){
            .name = name,
            .machine_type = json_string_at(pool, "machineType"),
            .minimum = (int)json_int_at(pool, "autoScalerMin", 0),
            .maximum = (int)json_int_at(pool, "autoScalerMax", 0),
            .extra_volume_gib = (int)json_int_at(pool, "additionalVolumeSizeGi", 0)};
    }
    return pools;
}

static rate_list read_prices(struct arena *arena, json_t *object, struct error *err)
{
    rate_list rates = {0};
    const char *type = NULL;
    json_t *value = NULL;
    json_object_foreach(object, type, value) {
        struct rate *rate = LIST_PUSH(arena, &rates);
        rate->name = type;
        if (!decimal_from_json(value, &rate->cu_per_hour) || rate->cu_per_hour < 0 ||
            rate->cu_per_hour > DEAREST_CU_PER_HOUR * MICROS_PER_UNIT)
            problem_add(
                err, "InvalidValue", arena_printf(arena, "prices.%s", type),
                "prices.%.100s must be from 0 to %d CU per node-hour, with at most six decimals.",
                type, DEAREST_CU_PER_HOUR);
    }
    return rates;
}

static const struct synthetic_demand *read_synthetic(struct arena *arena, const json_t *object)
{
    static const char *const names[PATTERN_COUNT] = {[PATTERN_OFFICE_HOURS] = "officeHours",
                                                     [PATTERN_NIGHTLY_BATCH] = "nightlyBatch",
                                                     [PATTERN_CONFERENCE_RUSH] = "conferenceRush"};
    if (!object)
        return NULL;
    struct synthetic_demand *synthetic = ARENA_NEW(arena, struct synthetic_demand);
    for (enum demand_pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if (text_equal(names[pattern], json_string_at(object, "pattern")))
            synthetic->pattern = pattern;
    }
    synthetic->peak_gpus = json_int_at(object, "peakGpus", 0);
    synthetic->seed = (uint64_t)json_int_at(object, "seed", 0);
    return synthetic;
}

static millis read_delay(const json_t *body, const char *path)
{
    return json_at(body, path) ? json_int_at(body, path, 0) * MINUTE : DEFAULT_DELAY;
}

/* An earlier runtime of the same id may have been someone else's, so an approver gets the live one,
 * and of that the time in its present account. */
static enum status narrow_to_caller(const struct request *request,
                                    struct simulation_request *simulation, const string_list *names,
                                    struct error *err)
{
    struct replay_filter *filter = &simulation->filter;
    bool is_loss = simulation->loss.account || simulation->loss.zone;
    if (names->count > 0 && !filter->instance_id && !simulation->scenario.synthetic)
        return error_set(err, ST_FORBIDDEN,
                         "An approver must give the instanceId of their own instance.");
    if (!filter->instance_id || (names->count == 0 && !is_loss))
        return ST_OK;
    struct instance instance = {0};
    TRY(approver_find_instance(request->application, request->arena, names, filter->instance_id,
                               &instance, err));
    filter->runtime_id = instance.runtime_id;
    if (names->count == 0)
        return ST_OK;
    if (filter->global_account && !text_equal(filter->global_account, instance.global_account))
        return error_invalid(err, "InvalidValue", "globalAccount",
                             "The instance %s is not in globalAccount \"%.100s\". Leave that out.",
                             instance.instance_id, filter->global_account);
    filter->global_account = instance.global_account;
    return ST_OK;
}

enum status simulation_read_request(const struct request *request,
                                    struct simulation_request *simulation, struct error *err)
{
    struct arena *arena = request->arena;
    string_list names = {0};
    json_t *body = NULL;
    TRY(request_approver_names(request, &names, err));
    TRY(request_checked_json(request, "SimulationRequest", &body, err));
    check_pairings(body, err);
    *simulation = (struct simulation_request){
        .filter = {.instance_id = json_string_at(body, "instanceId"),
                   .global_account = json_string_at(body, "globalAccount")},
        .scenario = {.synthetic = read_synthetic(arena, json_at(body, "synthetic")),
                     .ignores_pods = text_equal(json_string_at(body, "demand"), "nodes"),
                     .region = json_string_at(body, "region"),
                     .autoscaler = {read_delay(body, "autoscaler.scaleUpMinutes"),
                                    read_delay(body, "autoscaler.scaleDownMinutes"),
                                    json_int_at(body, "gpuLimit", INT64_MAX)}},
        .loss = {json_string_at(body, "lose.account"), json_string_at(body, "lose.region"),
                 json_string_at(body, "lose.zone")},
        .hides_ledger = names.count > 0,
    };
    simulation->scenario.hours = read_hours(body, err);
    simulation->scenario.pools = read_pools(arena, json_at(body, "pools"), err);
    simulation->scenario.prices = read_prices(arena, json_at(body, "prices"), err);
    TRY(error_from_problems(err));
    return narrow_to_caller(request, simulation, &names, err);
}
