/* A usage record: one per runtime, account, meter, pool, machine type, price list and hour. It
 * holds all that an export needs, so that none depends on the present catalog or names. */
#pragma once

#include "common/clock.h"
#include "common/error.h"
#include "common/text/decimal.h"
#include "common/text/text.h"
#include "pricing/usage_money.h"

#define METER_NODE "node"
#define METER_EXTRA_VOLUME "extraVolume"
#define METER_STORAGE "storage"
#define UNIT_NODE_HOURS "node-hours"
#define UNIT_GIB_HOURS "GiB-hours"

struct usage_record {
    const char *id;
    /* Of a final record, else 0. Positions rise in the order of commits, with holes: a follower
     * that asks for those above its last one misses none, so it needs no outbox rows. */
    int64_t position;
    const char *instance_id;
    const char *runtime_id;
    const char *global_account; /* these two as they were at the time of use */
    const char *subaccount;
    const char *provider;
    const char *region;
    const char *meter;
    const char *unit;         /* of `quantity` */
    const char *pool;         /* NULL for storage, and for a Node without one */
    const char *machine_type; /* NULL for storage, and when it cannot be told */
    const char *gpu_model;    /* NULL without GPUs, and on other meters than node */
    millis start;             /* the hour of use, or its part in which the price list is in force */
    millis end;
    /* Decides the billing month, and is what a selection's time means. It is `start`, unless that
     * month was closed: then it is the hour in which the correction was made. */
    millis booked_at;

    /* In a correction these are signed differences. */
    int64_t unit_seconds; /* node-seconds or GiB-seconds */
    micros quantity;
    int64_t node_seconds; /* these three are 0 on other meters than node */
    micros node_hours;
    micros gpu_hours;
    micros cu;

    bool priced;        /* if not, `cu` and `cu_per_hour` are 0 and must be shown as null */
    micros cu_per_hour; /* of one node or GiB */
    const char *price_list;
    const char *currency;
    micros currency_per_cu;
    bool estimated;
    bool provisional;

    /* NULL unless it is a correction. The id of the hour's first record, or the closed month
     * ("2026-03") if that had no such record. */
    const char *corrects;
    const char *origin; /* the id of the first of the records that add up to this hour's usage */
    int revision;       /* how many of them came before */
};

typedef LIST(struct usage_record) usage_record_list;

/* With its own text, to outlast the read that gave it. */
struct usage_record usage_record_copy(struct arena *arena, const struct usage_record *record);
/* Sets `unit`, and the node figures, from the meter and the quantity. Inline, since the store
 * does not link pricing. */
static inline void usage_record_complete(struct usage_record *record)
{
    bool of_nodes = text_equal(record->meter, METER_NODE);

    record->unit = of_nodes ? UNIT_NODE_HOURS : UNIT_GIB_HOURS;
    record->node_seconds = of_nodes ? record->unit_seconds : 0;
    record->node_hours = of_nodes ? record->quantity : 0;
}

/* Tells apart, and orders, a runtime's records that start together. Ids are made from it. */
const char *usage_record_key(struct arena *arena, const struct usage_record *record);
/* The id of one revision of the record's hour. */
const char *usage_record_id(struct arena *arena, const struct usage_record *record, int revision);

/* Sums of the records' own rounded figures, so that lines add up exactly. */
struct usage_total {
    micros node_hours;
    micros gpu_hours;
    micros cu;
    struct usage_amounts amounts;
    int64_t records;
    micros unpriced_node_hours;
};

MUST_CHECK enum status usage_total_add(struct usage_total *total, const struct usage_record *record,
                                       struct error *err);

/* Stands for several records, all priced or all unpriced, of one price list. */
struct record_sum {
    struct usage_record sum;
    micros amount; /* of money */
    int64_t count;
};

typedef LIST(struct record_sum) record_sum_list;

MUST_CHECK enum status usage_sum_of(const struct usage_record *record, struct record_sum *part,
                                    struct error *err);
MUST_CHECK enum status usage_total_add_sum(struct usage_total *total, const struct record_sum *part,
                                           struct error *err);
