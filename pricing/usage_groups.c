#include "pricing/usage_groups.h"

#include <stdlib.h>
#include <string.h>

#include "common/log.h"
#include "pricing/usage_money.h"

#define ABSENT "0"
#define PRESENT "1"

/* In the order of the bits. */
static const char *const grouping_names[] = {"account",  "subaccount", "instance", "pool",
                                             "gpuModel", "day",        "namespace"};

/* A name is unique only within its owner, so the owner is part of the key too. */
static const struct {
    const char *name;
    unsigned wanted_by;
} key_fields[] = {
    {"globalAccount", BY_ACCOUNT | BY_SUBACCOUNT},
    {"subaccount", BY_SUBACCOUNT},
    {"instanceId", BY_INSTANCE | BY_POOL},
    {"runtimeId", BY_INSTANCE | BY_POOL},
    {"pool", BY_POOL},
    {"gpuModel", BY_GPU_MODEL},
    {"day", BY_DAY},
    {"currency", ~0U},
};

static const char *const sum_names[] = {"nodeHours",  "gpuHours", "gibHours",          "cu",
                                        "amount",     "records",  "unpricedNodeHours", "estimated",
                                        "provisional"};

_Static_assert(COUNT_OF(key_fields) + COUNT_OF(sum_names) <= MOST_GROUP_FIELDS, "raise it");

struct record_group {
    micros node_hours;
    micros gpu_hours;
    micros gib_hours;
    micros cu;
    micros amount;
    micros unpriced_node_hours;
    int64_t records;
    bool has_price;
    bool estimated;
    bool provisional;
    size_t key_length;
    char key[]; /* for each field ABSENT, or PRESENT and its value; then a NUL */
};

struct usage_groups {
    unsigned grouping;
    struct bytes after;
    struct record_group **sorted; /* not in the arena, since groups are dropped again */
    size_t count;
    size_t most;
    bool left_out;
    struct builder key;
};

enum status grouping_parse(const char *text, unsigned *grouping, struct error *err)
{
    string_list wanted = strings_split(err->arena, text, ',');

    *grouping = 0;
    FOR_EACH(name, &wanted) {
        size_t bit = 0;
        while (bit < COUNT_OF(grouping_names) && !text_equal(*name, grouping_names[bit]))
            bit++;
        if (bit == COUNT_OF(grouping_names))
            return error_invalid(err, "InvalidValue", "groupBy",
                                 "groupBy takes account, subaccount, instance, pool, gpuModel and "
                                 "day, parted by commas, or namespace; not \"%s\".",
                                 *name);
        *grouping |= 1U << bit;
    }
    if (*grouping & BY_NAMESPACE && *grouping != BY_NAMESPACE)
        return error_invalid(err, "InvalidValue", "groupBy",
                             "groupBy takes namespace only by itself. It gives a line for each "
                             "instance and namespace.");
    return ST_OK;
}

string_list grouping_field_names(struct arena *arena, unsigned grouping)
{
    string_list names = {0};

    for (size_t i = 0; i < COUNT_OF(key_fields); i++) {
        if (key_fields[i].wanted_by & grouping)
            strings_add(arena, &names, key_fields[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(sum_names); i++)
        strings_add(arena, &names, sum_names[i]);
    return names;
}

static void free_groups(void *resource)
{
    struct usage_groups *groups = resource;

    for (size_t i = 0; i < groups->count; i++)
        free(groups->sorted[i]);
}

struct usage_groups *usage_groups_new(struct arena *arena, unsigned grouping, struct bytes after,
                                      size_t most)
{
    struct usage_groups *groups = ARENA_NEW(arena, struct usage_groups);

    *groups = (struct usage_groups){
        .grouping = grouping,
        .after = after,
        .sorted = arena_alloc(arena, (most + 1) * sizeof(struct record_group *)),
        .most = most,
        .key = {.arena = arena},
    };
    arena_on_free(arena, free_groups, groups);
    return groups;
}

static struct bytes key_of(struct usage_groups *groups, const struct usage_record *record)
{
    char day[TIME_TEXT_SIZE];
    const char *values[COUNT_OF(key_fields)] = {record->global_account,
                                                record->subaccount,
                                                record->instance_id,
                                                record->runtime_id,
                                                record->pool,
                                                record->gpu_model,
                                                day,
                                                record->currency};

    time_text(day, record->start);
    day[strlen("yyyy-mm-dd")] = '\0';
    builder_clear(&groups->key);
    for (size_t i = 0; i < COUNT_OF(key_fields); i++) {
        if (!(key_fields[i].wanted_by & groups->grouping))
            continue;
        const char *value = text_or(values[i], "");
        builder_add(&groups->key, values[i] ? PRESENT : ABSENT);
        builder_add_bytes(&groups->key, value, strlen(value) + 1);
    }
    return (struct bytes){groups->key.bytes, groups->key.length};
}

static int compare_groups(struct bytes a, struct bytes b)
{
    size_t shared = a.length < b.length ? a.length : b.length;
    int order = shared > 0 ? memcmp(a.data, b.data, shared) : 0;

    return order ? order : (a.length > b.length) - (a.length < b.length);
}

static struct bytes key_at(const struct usage_groups *groups, size_t index)
{
    return (struct bytes){groups->sorted[index]->key, groups->sorted[index]->key_length};
}

/* A full window drops its last group for an earlier one. That group can never come back half
 * counted, because its end never moves to a later key. */
static struct record_group *insert(struct usage_groups *groups, size_t index, struct bytes key)
{
    groups->left_out |= groups->count == groups->most;
    if (index == groups->most)
        return NULL;
    if (groups->count == groups->most)
        free(groups->sorted[--groups->count]);

    struct record_group *group = allocated(calloc(1, sizeof(*group) + key.length + 1));
    group->key_length = key.length;
    memcpy(group->key, key.data, key.length);
    memmove(groups->sorted + index + 1, groups->sorted + index,
            (groups->count++ - index) * sizeof(struct record_group *));
    groups->sorted[index] = group;
    return group;
}

/* NULL when the key is outside the window. */
static struct record_group *find_or_insert(struct usage_groups *groups, struct bytes key)
{
    size_t low = 0;
    size_t high = groups->count;

    if (compare_groups(key, groups->after) <= 0)
        return NULL;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = compare_groups(key, key_at(groups, middle));
        if (order == 0)
            return groups->sorted[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return insert(groups, low, key);
}

enum status usage_groups_add(struct usage_groups *groups, const struct usage_record *record,
                             struct error *err)
{
    struct record_group *group = find_or_insert(groups, key_of(groups, record));
    micros amount = 0;

    if (!group)
        return ST_OK;
    TRY(usage_amount(record->cu, record->currency_per_cu, &amount, err));
    group->records++;
    group->has_price |= record->priced;
    group->estimated |= record->estimated;
    group->provisional |= record->provisional;
    bool fits = decimal_add(&group->node_hours, record->node_hours) &&
                decimal_add(&group->gpu_hours, record->gpu_hours) &&
                decimal_add(&group->gib_hours,
                            text_equal(record->unit, UNIT_GIB_HOURS) ? record->quantity : 0) &&
                decimal_add(&group->cu, record->cu) && decimal_add(&group->amount, amount) &&
                decimal_add(&group->unpriced_node_hours, record->priced ? 0 : record->node_hours);
    return fits ? ST_OK : usage_too_large(err);
}

size_t usage_groups_count(const struct usage_groups *groups)
{
    return groups->count;
}

struct bytes usage_groups_next(const struct usage_groups *groups)
{
    return groups->left_out ? key_at(groups, groups->count - 1) : (struct bytes){"", 0};
}

/* The currency comes last. */
static size_t key_cells(const struct record_group *group, struct cell *cells)
{
    size_t count = 0;

    for (const char *at = group->key; at < group->key + group->key_length; at += strlen(at) + 1)
        cells[count++] = cell_text(*at == *PRESENT ? at + 1 : NULL);
    return count;
}

void usage_groups_row(const struct usage_groups *groups, size_t index,
                      struct cell cells[MOST_GROUP_FIELDS])
{
    const struct record_group *group = groups->sorted[index];
    const struct cell sums[COUNT_OF(sum_names)] = {
        cell_decimal(group->node_hours),
        cell_decimal(group->gpu_hours),
        cell_decimal(group->gib_hours),
        group->has_price ? cell_decimal(group->cu) : cell_text(NULL),
        group->has_price ? cell_decimal(group->amount) : cell_text(NULL),
        cell_integer(group->records),
        cell_decimal(group->unpriced_node_hours),
        cell_boolean(group->estimated),
        cell_boolean(group->provisional),
    };

    memcpy(cells + key_cells(group, cells), sums, sizeof(sums));
}

enum status usage_groups_total(const struct usage_groups *groups, struct usage_total *total,
                               struct error *err)
{
    for (size_t i = 0; i < groups->count; i++) {
        const struct record_group *group = groups->sorted[i];
        struct cell key[COUNT_OF(key_fields)];

        total->records += group->records;
        if (!decimal_add(&total->node_hours, group->node_hours) ||
            !decimal_add(&total->gpu_hours, group->gpu_hours) ||
            !decimal_add(&total->cu, group->cu) ||
            !decimal_add(&total->unpriced_node_hours, group->unpriced_node_hours))
            return usage_too_large(err);
        /* The currency is the last part of every key. */
        size_t parts = key_cells(group, key);
        if (group->has_price && parts > 0)
            TRY(usage_amounts_add(&total->amounts, key[parts - 1].text, group->amount, err));
    }
    return ST_OK;
}
