/* Sums of usage records by account, pool, day and so on, in bounded memory: one pass over the
 * records yields a window of the groups, and the next pass begins behind it. */
#pragma once

#include "common/formats/cell.h"
#include "common/text/encoding.h"
#include "pricing/usage_record.h"

/* Bits of a mask. */
enum grouping {
    BY_ACCOUNT = 1 << 0,
    BY_SUBACCOUNT = 1 << 1,
    BY_INSTANCE = 1 << 2,
    BY_POOL = 1 << 3,
    BY_GPU_MODEL = 1 << 4,
    BY_DAY = 1 << 5,
    BY_NAMESPACE = 1 << 6 /* stands alone, and is no sum of records */
};

#define MOST_GROUP_FIELDS 20

/* Reads "account,day". ST_INVALID names `groupBy`. */
MUST_CHECK enum status grouping_parse(const char *text, unsigned *grouping, struct error *err);
string_list grouping_field_names(struct arena *arena, unsigned grouping);

struct usage_groups;

/* Keeps the first `most` groups whose keys follow `after`, which is borrowed and may be empty. */
NEVER_NULL struct usage_groups *usage_groups_new(struct arena *arena, unsigned grouping,
                                                 struct bytes after, size_t most);
MUST_CHECK enum status usage_groups_add(struct usage_groups *groups,
                                        const struct usage_record *record, struct error *err);
size_t usage_groups_count(const struct usage_groups *groups);
/* The `after` of the next window, or empty when no group was left out. */
struct bytes usage_groups_next(const struct usage_groups *groups);
/* One cell for each of grouping_field_names. They borrow from the groups. */
void usage_groups_row(const struct usage_groups *groups, size_t index,
                      struct cell cells[MOST_GROUP_FIELDS]);
/* Adds the groups of this window. */
MUST_CHECK enum status usage_groups_total(const struct usage_groups *groups,
                                          struct usage_total *total, struct error *err);
