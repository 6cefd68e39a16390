#include "broker/billing/usage_reports.h"

#include <inttypes.h>

#include "broker/billing/usage_books.h"
#include "broker/billing/usage_reports_store.h"
#include "broker/catalog/rules/catalog.h"
#include "broker/core/events_store.h"
#include "broker/order/spec.h"

#define YEAR_2000 ((millis)946684800000)
#define LONGEST_INTERVAL (366 * DAY)
#define LONGEST_NAME 255
#define MOST_PROBLEMS 20

struct known_instance {
    const char *id;
    instance_life_list lives;
};

struct report_target {
    const struct instance_life *life;
    struct runtime_spec *spec; /* NULL if it is damaged */
    int64_t added;
    int64_t voided;
};

struct report {
    struct arena *arena;
    struct books books;
    const char *actor;
    LIST(struct known_instance) instances;
    LIST(struct report_target) targets;
    struct report_result *result;
};

struct item {
    const json_t *json;
    const char *path;
    struct usage_interval interval;
};

PRINTF_LIKE(5, 6)
static void refuse(const struct item *item, const char *field, const char *code, struct error *err,
                   const char *format, ...)
{
    const char *path = field ? arena_printf(err->arena, "%s.%s", item->path, field) : item->path;
    va_list arguments;

    va_start(arguments, format);
    problem_add(err, code, path, "%s %s", path, arena_vprintf(err->arena, format, arguments));
    va_end(arguments);
}

static const char *read_name(const struct item *item, const char *field, struct error *err)
{
    const char *name = json_string_at(item->json, field);

    if (!text_is_plain_id(name, LONGEST_NAME))
        refuse(item, field, "InvalidValue", err,
               "must have 1 to %d bytes and no control character.", LONGEST_NAME);
    return name;
}

static millis read_time(const struct item *item, const char *field, millis now, struct error *err)
{
    millis time = 0;

    if (!time_parse(json_string_at(item->json, field), &time) || time < YEAR_2000)
        refuse(item, field, "InvalidValue", err,
               "must be an RFC 3339 time from the year 2000 on, such as 2026-03-01T10:00:00Z.");
    else if (time_floor(time, SECOND) > now)
        refuse(item, field, "InvalidValue", err, "is in the future. Report only what has run.");
    else
        return time_floor(time, SECOND);
    return 0;
}

static const char *subject_of(const struct usage_interval *interval)
{
    return interval->volume_meter ? "volume" : "node";
}

/* An item is a node or a volume, and has only the fields of that. */
static bool has_own_fields(const struct item *item, struct error *err)
{
    static const struct {
        const char *name;
        bool of_volume;
        bool required;
    } fields[] = {{"node", false, true},
                  {"pool", false, true},
                  {"machineType", false, true},
                  {"extraVolumeGiB", false, false},
                  {"volumeGiB", true, true}};
    const char *subject = subject_of(&item->interval);
    size_t before = err->problems.count;

    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        bool is_own = fields[i].of_volume == (item->interval.volume_meter != NULL);
        bool is_given = json_at(item->json, fields[i].name);
        if (is_given && !is_own)
            refuse(item, fields[i].name, "InvalidValue", err, "is no field of a %s.", subject);
        if (!is_given && is_own && fields[i].required)
            refuse(item, fields[i].name, "MissingField", err, "is required of a %s.", subject);
    }
    return err->problems.count == before;
}

static bool read_item(const struct report *report, struct item *item, struct error *err)
{
    size_t before = err->problems.count;
    struct usage_interval *interval = &item->interval;

    interval->volume_meter = json_at(item->json, "volume") ? METER_STORAGE : NULL;
    if (!has_own_fields(item, err))
        return false;
    (void)read_name(item, "instanceId", err);
    interval->reported_by = report->actor;
    interval->name = read_name(item, subject_of(interval), err);
    if (!interval->volume_meter) {
        interval->pool = read_name(item, "pool", err);
        interval->machine_type = read_name(item, "machineType", err);
    }
    interval->gib =
        json_int_at(item->json, interval->volume_meter ? "volumeGiB" : "extraVolumeGiB", -1);
    interval->start = read_time(item, "start", report->books.calendar.now, err);
    interval->end = read_time(item, "end", report->books.calendar.now, err);
    millis length = interval->end - interval->start;
    if (interval->start && interval->end && (length <= 0 || length > LONGEST_INTERVAL))
        refuse(item, "end", "InvalidValue", err, "must be from a second to 366 days after start.");
    return err->problems.count == before;
}

static enum status find_lives(struct report *report, const char *id, instance_life_list *lives,
                              struct error *err)
{
    FOR_EACH(instance, &report->instances) {
        if (text_equal(instance->id, id)) {
            *lives = instance->lives;
            return ST_OK;
        }
    }
    TRY(reports_lives(report->books.db, report->arena, id, lives, err));
    *LIST_PUSH(report->arena, &report->instances) = (struct known_instance){id, *lives};
    return ST_OK;
}

/* The runtime that had the id at the start, or its first. A repeat then finds the same one, also
 * after the id has been used again. */
static const struct instance_life *choose_life(const instance_life_list *lives,
                                               const struct item *item)
{
    const char *wanted = json_string_at(item->json, "runtimeId");
    const struct instance_life *chosen = NULL;

    FOR_EACH(life, lives)
        if (wanted ? text_equal(wanted, life->runtime_id)
                   : !chosen || life->created_at <= item->interval.start)
            chosen = life;
    return chosen;
}

/* Leaves *target NULL after noting a problem. */
static enum status find_target(struct report *report, const struct item *item,
                               struct report_target **target, struct error *err)
{
    const char *id = json_string_at(item->json, "instanceId");
    instance_life_list lives = {0};

    TRY(find_lives(report, id, &lives, err));
    const struct instance_life *life = choose_life(&lives, item);
    if (!life) {
        if (lives.count == 0)
            refuse(item, "instanceId", "UnknownInstance", err, "%s has never been an instance.",
                   id);
        else
            refuse(item, "runtimeId", "UnknownInstance", err, "is no runtime of instance %s.", id);
        return ST_OK;
    }
    FOR_EACH(known, &report->targets)
        if (known->life == life)
            *target = known;
    if (*target)
        return ST_OK;
    *target = LIST_PUSH(report->arena, &report->targets);
    (*target)->life = life;
    (*target)->spec = spec_if_readable(report->arena, life->spec);
    return ST_OK;
}

static bool is_same(const struct usage_interval *given, const struct usage_interval *stored)
{
    return given->start == stored->start && given->end == stored->end &&
           (!stored->pool || text_equal(given->pool, stored->pool)) &&
           text_equal(given->machine_type, stored->machine_type) &&
           (given->gib < 0 || given->gib == stored->gib);
}

static enum status void_item(struct report *report, const struct item *item,
                             struct report_target *target, const stored_interval_list *stored,
                             struct error *err)
{
    bool known = false;

    FOR_EACH(other, stored) {
        if (!is_same(&item->interval, &other->interval))
            continue;
        known = true;
        if (!other->voided) {
            target->voided++;
            return reports_void(report->books.db, other->id, item->interval.volume_meter,
                                report->actor, err);
        }
    }
    report->result->unchanged++;
    if (!known)
        refuse(item, NULL, "UnknownInterval", err,
               "cannot be voided: %s %s has no interval with that %s, start and end.",
               subject_of(&item->interval), item->interval.name,
               item->interval.volume_meter ? "size" : "pool, type");
    return ST_OK;
}

static enum status add_item(struct report *report, const struct item *item,
                            struct report_target *target, const stored_interval_list *stored,
                            struct error *err)
{
    struct usage_interval interval = item->interval;

    FOR_EACH(other, stored) {
        if (!other->voided && is_same(&interval, &other->interval)) {
            report->result->unchanged++;
            return ST_OK;
        }
    }
    FOR_EACH(other, stored) {
        if (other->voided)
            continue;
        refuse(item, NULL, "Overlap", err,
               "overlaps the interval of %s %s from %s to %s. Change the times, or void that "
               "one once it has ended.",
               subject_of(&interval), interval.name, time_format(err->arena, other->interval.start),
               other->interval.end ? time_format(err->arena, other->interval.end) : "now");
        return ST_OK;
    }

    if (interval.gib < 0 && !target->spec) {
        refuse(item, "extraVolumeGiB", "InvalidValue", err,
               "is needed, because the runtime's stored spec is damaged.");
        return ST_OK;
    }
    const struct pool_spec *pool = spec_find_pool(target->spec, interval.pool);
    const struct provider *provider =
        catalog_provider(report->books.catalog, target->life->provider);
    const struct machine *machine =
        provider ? provider_machine(provider, interval.machine_type) : NULL;
    FOR_EACH(other, &report->books.catalog->providers) {
        if (machine || !provider || !provider_machine(other, interval.machine_type))
            continue;
        refuse(item, "machineType", "InvalidValue", err,
               "%s is a type of %s, but the runtime is on %s.", interval.machine_type, other->name,
               provider->name);
        return ST_OK;
    }
    if (machine && machine->gpu) {
        interval.gpu_model = machine->gpu->name;
        interval.gpu_count = machine->gpu_count;
    }
    if (interval.gib < 0)
        interval.gib = pool ? pool->extra_volume_gib : 0;
    target->added++;
    return reports_add(report->books.db, target->life->runtime_id, &interval, err);
}

static enum status apply_items(struct report *report, const json_t *items, bool voids,
                               struct error *err)
{
    for (size_t i = 0; i < json_array_size(items) && err->problems.count < MOST_PROBLEMS; i++) {
        auto_arena *arena = arena_new();
        struct item item = {json_array_get(items, i), arena_printf(arena, "items[%zu]", i), {0}};
        struct report_target *target = NULL;
        stored_interval_list stored = {0};
        if (json_bool_at(item.json, "void", false) != voids || !read_item(report, &item, err))
            continue;
        TRY(find_target(report, &item, &target, err));
        if (!target)
            continue;
        TRY(reports_overlapping(report->books.db, arena, target->life->runtime_id, &item.interval,
                                &stored, err));
        TRY((voids ? void_item : add_item)(report, &item, target, &stored, err));
    }
    return ST_OK;
}

static enum status rate_target(struct report *report, const struct report_target *target,
                               struct error *err)
{
    struct event event = {target->life->runtime_id, NULL, EVENT_INFO, report->actor,
                          arena_printf(report->arena,
                                       "Usage intervals: %" PRId64 " added, %" PRId64 " voided.",
                                       target->added, target->voided)};

    if (target->added + target->voided == 0)
        return ST_OK;
    report->result->added += target->added;
    report->result->voided += target->voided;
    TRY(events_add(report->books.db, &event, err));
    return books_settle(&report->books, target->life->runtime_id, 0, err);
}

enum status usage_report(struct broker *broker, struct arena *arena, const json_t *items,
                         const char *actor, struct report_result *result, struct error *err)
{
    struct report report = {.arena = arena, .actor = actor, .result = result};
    auto_db *db = NULL;

    *result = (struct report_result){0};
    TRY(books_open(broker, arena, &db, &report.books, err));
    /* Voids go first, so that one request can replace an interval. */
    TRY(apply_items(&report, items, true, err));
    TRY(apply_items(&report, items, false, err));
    TRY(error_from_problems(err));
    FOR_EACH(target, &report.targets)
        TRY(rate_target(&report, target, err));
    result->records = report.books.added;
    return db_commit(db, err);
}
