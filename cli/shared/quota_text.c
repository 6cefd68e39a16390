#include "cli/shared/quota_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/shared/balance_text.h"
#include "cli/shared/table.h"

#define SHORT_TABLE 12
/* Above that of a full bucket, which is 1. */
#define PRESSURE_OF_SHORTAGE 2

static const struct column columns[] = {
    {"ACCOUNT", .path = "account"},
    {"REGION", .path = "region"},
    {"BUCKET", .path = "bucket"},
    {"UNIT", .path = "unit"},
    {"LIMIT", .path = "limit", .is_number = true, .missing = "unknown", .limit = "limit"},
    {"OVERCOMMIT", .path = "overcommit", .is_number = true},
    {"EXTERNAL", .path = "external", .is_number = true, .missing = "unknown"},
    {"RESERVED", .path = "reserved", .is_number = true},
    {"RUNNING", .path = "running", .is_number = true},
    {"FREE", .path = "free", .is_number = true, .limit = "limit"},
    {"EXCESS", .path = "excess", .is_number = true},
    {"REFUSED", .path = "refused.amount", .is_number = true},
    {"DAYS LEFT", .path = "daysLeft", .is_number = true},
    {"AGE", .path = "age", .is_number = true},
    {"EXTERNAL AGE", .path = "externalAge", .is_number = true},
    {0},
};

static const struct column holder_columns[] = {
    {"INSTANCE", .path = "holder.instanceId"},
    {"GLOBAL ACCOUNT", .path = "holder.globalAccount"},
    {"REGION", .path = "quota.region"},
    {"BUCKET", .path = "quota.bucket"},
    {"RESERVED", .path = "holder.reserved", .is_number = true},
    {"RUNNING", .path = "holder.running", .is_number = true},
    {"IDLE", .path = "holder.idle", .is_number = true},
    {0},
};

struct ranked {
    json_t *quota;
    double pressure; /* 0 when it is unused */
    millis updated_at;
    size_t position;
};

static double pressure_on(const json_t *quota)
{
    if (json_int_at(quota, "excess", 0) > 0 || json_int_at(quota, "refused.amount", 0) > 0)
        return PRESSURE_OF_SHORTAGE;
    double used = (double)(json_int_at(quota, "reserved", 0) + json_int_at(quota, "external", 0));
    /* An unknown limit binds nothing, so it counts as a vast one. */
    return used > 0 ? used / (used + (double)json_int_at(quota, "free", INT64_MAX)) : 0;
}

static int compare_ranked(const void *left, const void *right)
{
    const struct ranked *a = left;
    const struct ranked *b = right;
    if (a->pressure != b->pressure)
        return a->pressure > b->pressure ? -1 : 1;
    if (a->updated_at != b->updated_at)
        return a->updated_at > b->updated_at ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static const char *days_left_text(struct arena *arena, const json_t *quota)
{
    const char *state = json_string_at(quota, "forecast.state");
    if (text_equal(state, "tooLittleHistory"))
        return "too little history";
    if (text_equal(state, "notGrowing"))
        return "not growing";
    return text_equal(state, "full") ? "full" : table_cell(arena, quota, "forecast.daysLeft");
}

static json_t *choose_rows(struct arena *arena, json_t *quotas, bool all)
{
    size_t count = json_array_size(quotas);
    struct ranked *ranking = arena_alloc(arena, count * sizeof(*ranking));
    for (size_t i = 0; i < count; i++) {
        json_t *quota = json_array_get(quotas, i);
        ranking[i] = (struct ranked){quota, pressure_on(quota), .position = i};
        json_object_set_new(quota, "daysLeft", json_string(days_left_text(arena, quota)));
        if (!time_parse(text_or(json_string_at(quota, "updatedAt"), ""), &ranking[i].updated_at))
            ranking[i].updated_at = 0;
        balance_add_ages(arena, quota);
    }
    qsort(ranking, count, sizeof(*ranking), compare_ranked);
    json_t *rows = json_build(arena, "[]");
    for (size_t i = 0; i < count && (all || i < SHORT_TABLE || ranking[i].pressure > 0); i++)
        json_array_append(rows, ranking[i].quota);
    return rows;
}

static void print_holders(struct arena *arena, const json_t *quotas)
{
    json_t *rows = json_build(arena, "[]");
    FOR_EACH_ITEM(quota, quotas) {
        FOR_EACH_ITEM(holder, json_at(quota, "idleHolders"))
            json_array_append(rows, json_build(arena, "{sO sO}", "quota", quota, "holder", holder));
    }
    if (json_array_size(rows) == 0)
        return;
    puts("\nThe largest idle holders (reserved, but not running):");
    table_print(arena, holder_columns, rows);
}

static void print_advice(struct arena *arena, const json_t *quota)
{
    int64_t orders = json_int_at(quota, "refused.orders", 0);
    int64_t increase = json_int_at(quota, "increase.by", 0);
    if (orders == 0 && increase == 0)
        return;
    const char *unit = table_cell(arena, quota, "unit");
    print_cells(quota, "\n{account} in {region}, \"{quotaName}\" ({bucket}):\n");
    if (orders > 0)
        printf("  %" PRId64 " order%s for %s %s refused in the last %s days.\n", orders,
               orders == 1 ? "" : "s", table_cell(arena, quota, "refused.amount"), unit,
               table_cell(arena, quota, "refused.windowDays"));
    if (increase > 0)
        printf("  Ask the provider for %" PRId64 " %s more, to a limit of %s.\n", increase, unit,
               table_cell(arena, quota, "increase.to"));
    else if (json_is_null(json_at(quota, "limit")))
        puts("  Its limit is unknown. Import it, or use gpu-broker quota set.");
}

void quota_print(struct arena *arena, json_t *quotas, bool all)
{
    if (json_array_size(quotas) == 0) {
        puts("No quota matches. Add one with gpu-broker quota set.");
        return;
    }
    json_t *rows = choose_rows(arena, quotas, all);
    table_print(arena, columns, rows);
    if (json_array_size(rows) < json_array_size(quotas))
        printf("\n%zu more are unused; --all lists them.\n",
               json_array_size(quotas) - json_array_size(rows));
    print_holders(arena, rows);
    FOR_EACH_ITEM(row, rows)
        print_advice(arena, row);
}
