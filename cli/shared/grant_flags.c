#include "cli/shared/grant_flags.h"

#include <string.h>

#include "broker/grants/rules/grant.h"
#include "cli/shared/counts.h"

#define MOST_GRACE_HOURS 720

/* What --drop takes, beside the names of resources. */
static const struct {
    const char *flag;
    const char *section; /* NULL: the terms themselves */
    const char *field;
} droppable[] = {
    {"gpus", "resources", GPU_RESOURCE},
    {"users", NULL, "users"},
    {"groups", NULL, "groups"},
    {"gpu-hours", NULL, "gpuHours"},
    {"expires", NULL, "expiresAt"},
    {"queue", NULL, "queue"},
    {"interactive", "queue", "interactive"},
    {"borrow", "queue", "borrow"},
    {"pools", "queue", "pools"},
};

static enum status read_resources(struct arena *arena, const struct grant_flags *flags,
                                  json_t *terms, struct error *err)
{
    if (!flags->gpus && !flags->resources)
        return ST_OK;
    json_t *resources = json_ensure_object(terms, "resources");
    int64_t gpus = 0;
    if (flags->gpus && (!text_to_int(flags->gpus, &gpus) || gpus < 1))
        return error_set(err, ST_INVALID, "--gpus must be a whole number from 1 up, not \"%s\".",
                         flags->gpus);
    if (flags->gpus)
        json_object_set_new(resources, GPU_RESOURCE, json_integer(gpus));
    return counts_read(arena, "--resources", flags->resources, COUNTS_ONLY, resources, err);
}

/* An empty list would open the grant to every member, but no flag can be empty. */
static void read_names(struct arena *arena, const char *field, const char *text, json_t *terms)
{
    string_list names = strings_split(arena, text_or(text, ""), ',');
    if (text)
        json_object_set_new(terms, field, json_from_strings(&names));
}

static enum status read_limits(struct arena *arena, const struct grant_flags *flags, json_t *terms,
                               struct error *err)
{
    micros hours = 0;
    if (flags->gpu_hours && (!decimal_parse(flags->gpu_hours, &hours) || hours <= 0))
        return error_set(err, ST_INVALID, "--gpu-hours must be a number above 0, not \"%s\".",
                         flags->gpu_hours);
    millis end = 0;
    if (flags->expires && !time_parse_date_or_time(flags->expires, &end))
        return error_set(err, ST_INVALID,
                         "--expires must be like 2030-01-31 or 2030-01-31T18:00:00Z, not \"%s\".",
                         flags->expires);
    micros grace = 0;
    if (flags->grace && (!decimal_parse(flags->grace, &grace) || grace < 0 ||
                         grace > MOST_GRACE_HOURS * MICROS_PER_UNIT))
        return error_set(err, ST_INVALID, "--grace-hours must be from 0 to %d, not \"%s\".",
                         MOST_GRACE_HOURS, flags->grace);
    if (flags->grace)
        json_object_set_new(terms, "graceSeconds",
                            json_integer(grace * (HOUR / SECOND) / MICROS_PER_UNIT));
    json_object_update(terms,
                       json_build(arena, "{ss* ss* ss*}", "gpuHours", flags->gpu_hours, "expiresAt",
                                  flags->expires ? time_format(arena, end) : NULL, "onLimit",
                                  flags->on_limit));
    return ST_OK;
}

/* A number alone means whole GPUs. */
static enum status read_queue_counts(struct arena *arena, const char *field, const char *text,
                                     json_t *queue, struct error *err)
{
    if (!text)
        return ST_OK;
    const char *counts = strchr(text, '=') ? text : arena_printf(arena, GPU_RESOURCE "=%s", text);
    return counts_read(arena, arena_printf(arena, "--%s", field), counts, COUNTS_ONLY,
                       json_ensure_object(queue, field), err);
}

static enum status read_queue(struct arena *arena, const struct grant_flags *flags, json_t *terms,
                              struct error *err)
{
    if (!flags->queue && !flags->interactive && !flags->borrow && !flags->queue_pools)
        return ST_OK;
    json_t *queue = json_ensure_object(terms, "queue");
    TRY(read_queue_counts(arena, "interactive", flags->interactive, queue, err));
    TRY(read_queue_counts(arena, "borrow", flags->borrow, queue, err));
    read_names(arena, "pools", flags->queue_pools, queue);
    return ST_OK;
}

enum status grant_flags_read(struct arena *arena, const char *verb, const struct grant_flags *flags,
                             json_t **terms, struct error *err)
{
    *terms = json_build(arena, "{}");
    TRY(read_resources(arena, flags, *terms, err));
    read_names(arena, "users", flags->users, *terms);
    read_names(arena, "groups", flags->groups, *terms);
    TRY(read_limits(arena, flags, *terms, err));
    TRY(read_queue(arena, flags, *terms, err));
    size_t given = json_object_size(*terms) + (size_t)(flags->drop != NULL);
    size_t limits = (size_t)(flags->gpu_hours != NULL) + (size_t)(flags->expires != NULL);
    if (text_equal(verb, "set"))
        return ST_OK;
    if (text_equal(verb, "top-up"))
        return limits > 0 && limits == given
                   ? ST_OK
                   : error_set(
                         err, ST_INVALID,
                         "top-up takes --gpu-hours, --expires or both. Use set for the rest.");
    return given == 0 ? ST_OK
                      : error_set(err, ST_INVALID, "%s takes none of a grant's terms.", verb);
}

enum status grant_topped_up(struct arena *arena, const json_t *grant, const json_t *addition,
                            json_t **terms, struct error *err)
{
    if (text_equal(json_string_at(grant, "state"), "revoking"))
        return error_set(err, ST_CONFLICT, "The grant has been revoked. Make a new one with set.");
    struct grant_terms sum = {0};
    struct grant_terms more = {0};
    TRY(grant_terms_read(arena, grant, &sum, err));
    TRY(grant_terms_read(arena, addition, &more, err));
    if (more.gpu_hours && !sum.gpu_hours)
        return error_set(err, ST_CONFLICT,
                         "The grant has no budget to add to. Give it one with set.");
    sum.gpu_hours += more.gpu_hours;
    sum.expires_at = more.expires_at ? more.expires_at : sum.expires_at;
    *terms = grant_terms_to_json(arena, &sum);
    return ST_OK;
}

static enum status drop_term(const char *name, const json_t *changes, json_t *terms,
                             struct error *err)
{
    const char *section = "resources";
    const char *field = json_object_get(json_at(terms, section), name) ? name : NULL;
    string_list known = json_keys(err->arena, json_at(terms, section));
    for (size_t i = 0; i < COUNT_OF(droppable); i++) {
        strings_add(err->arena, &known, droppable[i].flag);
        if (text_equal(name, droppable[i].flag)) {
            section = droppable[i].section;
            field = droppable[i].field;
        }
    }
    if (!field)
        return error_set(err, ST_INVALID, "--drop takes %s, not \"%s\".",
                         strings_enumerate(err->arena, &known, "or"), name);
    if (json_object_get(section ? json_at(changes, section) : changes, field))
        return error_set(err, ST_INVALID, "--drop names %s, which another flag sets.", name);
    json_object_del(section ? json_at(terms, section) : terms, field);
    return ST_OK;
}

enum status grant_changed(struct arena *arena, const json_t *grant, const json_t *changes,
                          const char *drop, json_t **terms, struct error *err)
{
    *terms = json_build(arena, "{}");
    if (grant) {
        struct grant_terms before = {0};
        TRY(grant_terms_read(arena, grant, &before, err));
        *terms = grant_terms_to_json(arena, &before);
    }
    json_object_update_recursive(*terms, (json_t *)changes);
    string_list names = strings_split(arena, text_or(drop, ""), ',');
    FOR_EACH(name, &names)
        TRY(drop_term(*name, changes, *terms, err));
    if (json_object_size(json_at(*terms, "resources")) > 0)
        return ST_OK;
    return error_set(err, ST_INVALID, "A grant needs --gpus or --resources.");
}
