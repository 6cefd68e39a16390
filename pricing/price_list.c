#include "pricing/price_list.h"

#include <string.h>

#include "common/log.h"
#include "pricing/usage_record.h"

/* Far above any real price, and low enough that a year of a large fleet fits an amount. */
#define LARGEST_RATE (100000 * MICROS_PER_UNIT)
#define LARGEST_GIB 1000000
#define LONGEST_ID 63
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ID_CHARACTERS CAPITALS "abcdefghijklmnopqrstuvwxyz0123456789._-"
#define INVALID "InvalidPriceList"

const struct gib_meter gib_meters[] = {
    {METER_STORAGE, "storageGiB", "Persistent Volumes", .has_free_gib = true},
    {"nfs", "nfsGiB", .title = NULL},
    {"snapshots", "snapshotGiB", .title = NULL},
    {METER_EXTRA_VOLUME, NULL, "Extra Node Volume", .has_blocks = true},
    {0},
};

/* A value of the document, and where it stands. */
struct price_field {
    const json_t *json;
    const char *path;
    struct error *err;
};

static struct price_field field_member(struct price_field parent, const char *key)
{
    return (struct price_field){json_object_get(parent.json, key),
                                arena_printf(parent.err->arena, "%s.%s", parent.path, key),
                                parent.err};
}

static void refuse(struct price_field field, const char *expected)
{
    problem_add(field.err, INVALID, field.path, "%s %s %s.", field.path,
                field.json ? "must be" : "is missing. It must be", expected);
}

/* `known` has the allowed keys between spaces; NULL allows any. */
static bool expect_object(struct price_field field, const char *known)
{
    if (!json_is_object(field.json)) {
        refuse(field, "an object");
        return false;
    }
    if (!known)
        return true;

    string_list keys = strings_split(field.err->arena, known, ' ');
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)field.json, key, value) {
        if (strings_contain(&keys, key))
            continue;
        const char *path = field_member(field, key).path;
        problem_add(field.err, INVALID, path, "%s is not a known field. Did you mean %s?", path,
                    strings_nearest(&keys, key));
    }
    return true;
}

static micros read_amount(struct price_field field)
{
    micros amount = 0;

    if (!decimal_from_json(field.json, &amount) || amount < 0 || amount > LARGEST_RATE)
        refuse(field, "a decimal from 0 to 100000 with at most six decimals, such as \"0.36\"");
    return amount;
}

static int64_t read_gib(struct price_field field, int64_t least)
{
    int64_t gib = json_integer_value(field.json);

    if (!json_is_integer(field.json) || gib < least || gib > LARGEST_GIB)
        refuse(field, arena_printf(field.err->arena, "a whole number from %d to %d", (int)least,
                                   LARGEST_GIB));
    return gib;
}

static void read_rates(struct arena *arena, struct price_field field, const char *region,
                       rate_list *rates)
{
    const char *name = NULL;
    json_t *value = NULL;

    if (!expect_object(field, NULL))
        return;
    json_object_foreach((json_t *)field.json, name, value) {
        *LIST_PUSH(arena, rates) = (struct rate){arena_strdup(arena, name), region,
                                                 read_amount(field_member(field, name))};
    }
}

static void read_regional_rates(struct arena *arena, struct price_field field, rate_list *rates)
{
    const char *region = NULL;
    json_t *value = NULL;

    if (!field.json || !expect_object(field, NULL))
        return;
    json_object_foreach((json_t *)field.json, region, value)
        read_rates(arena, field_member(field, region), arena_strdup(arena, region), rates);
}

static struct gib_price read_gib_price(struct price_field field, const struct gib_meter *meter)
{
    struct gib_price price = {meter, .block_gib = 1};

    if (!expect_object(field, arena_printf(field.err->arena, "cuPerGiBHour%s%s",
                                           meter->has_free_gib ? " freeGiB" : "",
                                           meter->has_blocks ? " blockGiB" : "")))
        return price;
    price.cu_per_hour = read_amount(field_member(field, "cuPerGiBHour"));
    if (meter->has_free_gib)
        price.free_gib = read_gib(field_member(field, "freeGiB"), 0);
    if (meter->has_blocks)
        price.block_gib = read_gib(field_member(field, "blockGiB"), 1);
    return price;
}

static const char *read_id(struct arena *arena, struct price_field field,
                           const price_lists *earlier)
{
    const char *id = json_string_value(field.json);

    if (!id || !*id || strlen(id) > LONGEST_ID || id[strspn(id, ID_CHARACTERS)])
        refuse(field, "a string of 1 to 63 letters, digits, dots, dashes and underscores");
    FOR_EACH(other, earlier)
        if (id && text_equal(other->id, id))
            refuse(field, "different from the ids of the other lists");
    return arena_strdup(arena, id);
}

static millis read_valid_from(struct price_field field, const price_lists *earlier)
{
    const char *text = json_string_value(field.json);
    millis time = 0;

    if (earlier->count == 0) {
        if (field.json)
            refuse(field, "left out: the first list covers all earlier time");
    } else if (!text || !time_parse(text, &time) || time % SECOND != 0) {
        refuse(field, "an RFC 3339 time in whole seconds, such as \"2027-01-01T00:00:00Z\"");
    } else if (time <= earlier->items[earlier->count - 1].valid_from) {
        refuse(field, "later than that of the list before it");
    }
    return time;
}

static void read_money(struct arena *arena, struct price_field field, struct price_list *list)
{
    struct price_field currency = field_member(field, "currency");
    const char *code = json_string_value(currency.json);

    if (!code || strlen(code) != 3 || strspn(code, CAPITALS) != 3)
        refuse(currency, "an ISO 4217 code such as \"EUR\"");
    list->currency = arena_strdup(arena, code);
    list->currency_per_cu = read_amount(field_member(field, "currencyPerCu"));
}

static void read_list(struct arena *arena, struct price_field field, price_lists *lists)
{
    struct price_list list = {0};
    const char *known = "id validFrom currency currencyPerCu machines regions redis";

    for (const struct gib_meter *meter = gib_meters; meter->name; meter++)
        known = arena_printf(field.err->arena, "%s %s", known, meter->name);
    if (!expect_object(field, known))
        return;
    list.id = read_id(arena, field_member(field, "id"), lists);
    list.valid_from = read_valid_from(field_member(field, "validFrom"), lists);
    read_money(arena, field, &list);
    read_rates(arena, field_member(field, "machines"), NULL, &list.machines);
    read_regional_rates(arena, field_member(field, "regions"), &list.machines);
    for (const struct gib_meter *meter = gib_meters; meter->name; meter++)
        *LIST_PUSH(arena, &list.by_gib) = read_gib_price(field_member(field, meter->name), meter);
    read_rates(arena, field_member(field, "redis"), NULL, &list.redis);

    if (lists->count > 0)
        lists->items[lists->count - 1].valid_until = list.valid_from;
    *LIST_PUSH(arena, lists) = list;
}

enum status price_lists_parse(struct arena *arena, const json_t *json, price_lists *lists,
                              struct error *err)
{
    *lists = (price_lists){0};
    if (json_array_size(json) == 0)
        refuse((struct price_field){json, "priceLists", err},
               "an array of at least one price list");
    for (size_t i = 0; i < json_array_size(json); i++) {
        const char *path = arena_printf(err->arena, "priceLists[%zu]", i);
        read_list(arena, (struct price_field){json_array_get(json, i), path, err}, lists);
    }
    return error_from_problems(err);
}

const struct price_list *price_list_at(const price_lists *lists, millis time)
{
    size_t index = lists->count - 1;

    while (index > 0 && lists->items[index].valid_from > time)
        index--;
    return &lists->items[index];
}

static bool find_rate(const rate_list *rates, const char *name, const char *region, micros *found)
{
    FOR_EACH(rate, rates) {
        if (text_equal(rate->name, name) && text_equal(rate->region, region)) {
            *found = rate->cu_per_hour;
            return true;
        }
    }
    return false;
}

bool price_list_machine_rate(const struct price_list *list, const char *machine_type,
                             const char *region, micros *cu_per_hour)
{
    return (region && find_rate(&list->machines, machine_type, region, cu_per_hour)) ||
           find_rate(&list->machines, machine_type, NULL, cu_per_hour);
}

bool price_list_redis_rate(const struct price_list *list, const char *tier, micros *cu_per_hour)
{
    return find_rate(&list->redis, tier, NULL, cu_per_hour);
}

const struct gib_price *price_list_gib_price(const struct price_list *list, const char *meter)
{
    FOR_EACH(price, &list->by_gib)
        if (text_equal(price->meter->name, meter))
            return price;
    log_fatal("gib_meters has no row for %s", meter);
}

int64_t gib_price_paid(const struct gib_price *price, int64_t gib)
{
    int64_t block = price->block_gib;

    return gib > price->free_gib ? (gib - price->free_gib + block - 1) / block * block : 0;
}
