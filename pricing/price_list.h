/* Dated price lists: the catalog's `priceLists`. Amounts are millionths of a capacity unit (CU). */
#pragma once

#include "common/formats/json.h"
#include "common/text/decimal.h"

struct rate {
    const char *name;   /* a machine type or a Redis tier */
    const char *region; /* NULL: wherever no regional rate applies */
    micros cu_per_hour;
};

typedef LIST(struct rate) rate_list;

/* Something that is priced by the GiB and hour. */
struct gib_meter {
    const char *name;        /* in price lists, quotes and usage records */
    const char *quote_field; /* that gives its size; NULL: each node of a pool has some */
    const char *title;       /* FOCUS's SkuMeter; NULL: it is quoted, but nothing reads its use */
    bool has_free_gib;
    bool has_blocks;
};

/* Ends with a NULL name. */
extern const struct gib_meter gib_meters[];

struct gib_price {
    const struct gib_meter *meter;
    micros cu_per_hour;
    int64_t free_gib;
    int64_t block_gib; /* what is paid for is rounded up to this */
};

struct price_list {
    const char *id;
    millis valid_from;  /* 0 on the first list, which covers all earlier time */
    millis valid_until; /* exclusive; 0 on the last list */
    const char *currency;
    micros currency_per_cu;
    rate_list machines;
    rate_list redis;
    LIST(struct gib_price) by_gib; /* one for each of gib_meters, in their order */
};

/* Oldest first, and never empty once parsed. */
typedef struct price_lists {
    struct price_list *items;
    size_t count;
    size_t capacity;
} price_lists;

/* `json` is the value of the catalog's key `priceLists`. Every fault is added to the error's
 * problems, with a path such as "priceLists[0].currency". Gives ST_INVALID if the error then has
 * any problem. The lists copy what they need into the arena. */
MUST_CHECK enum status price_lists_parse(struct arena *arena, const json_t *json,
                                         price_lists *lists, struct error *err);

/* The list in force at `time`. */
NEVER_NULL const struct price_list *price_list_at(const price_lists *lists, millis time);

/* CU per node-hour. `region` may be NULL. False when the list has no price for the type. */
MUST_CHECK bool price_list_machine_rate(const struct price_list *list, const char *machine_type,
                                        const char *region, micros *cu_per_hour);
/* CU per hour. False for an unknown tier. */
MUST_CHECK bool price_list_redis_rate(const struct price_list *list, const char *tier,
                                      micros *cu_per_hour);

/* `meter` is the name of one of gib_meters. */
NEVER_NULL const struct gib_price *price_list_gib_price(const struct price_list *list,
                                                        const char *meter);
/* The GiB that are paid for, of all that one node or one runtime has. */
int64_t gib_price_paid(const struct gib_price *price, int64_t gib);
