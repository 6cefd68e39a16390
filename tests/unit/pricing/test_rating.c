#include <stdlib.h>

#include "pricing/corrections.h"
#include "pricing/quote.h"
#include "tests/unit/pricing/prices.h"

#define TEN time_of("2026-03-01T10:00:00Z")

static struct metered_runtime runtime = {
    .runtime_id = "runtime", .instance_id = "=i", .provider = "aws", .region = "eu-central-1"};
static usage_interval_list intervals;

/* The times count from ten o'clock. An `end` of 0 leaves it running. */
static struct usage_interval *add_node(const char *type, int gpus, millis start, millis end)
{
    struct usage_interval *interval = LIST_PUSH(test_arena(), &intervals);

    *interval = (struct usage_interval){.global_account = "account",
                                        .subaccount = "sub",
                                        .pool = "gpu",
                                        .machine_type = type,
                                        .gpu_model = "L4",
                                        .gpu_count = gpus,
                                        .start = TEN + start,
                                        .end = end ? TEN + end : 0};
    return interval;
}

static usage_record_list rate_by(const json_t *lists, millis now)
{
    price_lists prices = parsed_prices(lists);
    usage_record_list records = {0};

    runtime.counted_until = TEN + now;
    assert_ok(rating_records(test_arena(), &prices, &runtime, &intervals,
                             (struct time_span){TEN, TEN + DAY}, &records, test_error()));
    return records;
}

static usage_record_list rate(millis now)
{
    return rate_by(default_prices_json(), now);
}

static struct usage_total total_of(const usage_record_list *records)
{
    struct usage_total total = {0};

    FOR_EACH(record, records)
        assert_ok(usage_total_add(&total, record, test_error()));
    return total;
}

TEST(each_machine_type_of_a_pool_has_its_own_record)
{
    add_node("g6.12xlarge", 4, 0, 30 * MINUTE);
    add_node("g6.xlarge", 1, 30 * MINUTE, HOUR);
    usage_record_list records = rate(DAY);

    ck_assert_uint_eq(records.count, 2);
    ck_assert_int_eq(total_of(&records).gpu_hours, 2500000);
    ck_assert_int_eq(total_of(&records).cu, 6780000);
    ck_assert_str_ne(records.items[0].id, records.items[1].id);
}

TEST(seconds_are_added_up_before_they_are_rounded)
{
    for (int node = 0; node < 3; node++)
        add_node("g6.xlarge", 1, HOUR - SECOND, HOUR + 2 * SECOND);
    usage_record_list records = rate(DAY);

    ck_assert_uint_eq(records.count, 2);
    ck_assert_int_eq(records.items[0].node_seconds, 3);
    ck_assert_int_eq(records.items[0].cu, 1700); /* not 3 times 567 */
    ck_assert_int_eq(records.items[1].node_seconds, 6);
}

TEST(the_running_hour_keeps_its_id)
{
    add_node("g6.xlarge", 1, 0, 0);
    usage_record_list early = rate(90 * MINUTE);
    usage_record_list late = rate(2 * HOUR);

    ck_assert_int_eq(early.items[1].cu, 1020000);
    ck_assert_str_eq(early.items[1].id, late.items[1].id);
}

TEST(only_the_hour_of_an_estimated_end_is_estimated)
{
    add_node("g6.xlarge", 1, 0, 2 * HOUR)->end_estimated = true;
    usage_record_list records = rate(DAY);

    ck_assert_uint_eq(records.count, 2);
    ck_assert(!records.items[0].estimated && records.items[1].estimated);
}

TEST(a_new_price_list_splits_its_hour)
{
    json_t *lists = default_prices_json();
    json_t *dearer = add_price_list(lists, "dearer", "2026-03-01T10:15:00Z");
    json_object_set(dearer, "regions", test_json("{'eu-central-1': {'g6.xlarge': '4'}}"));
    add_node("g6.xlarge", 1, 0, HOUR);
    usage_record_list records = rate_by(lists, DAY);

    ck_assert_uint_eq(records.count, 2);
    ck_assert_int_eq(records.items[0].end, TEN + 15 * MINUTE);
    ck_assert_int_eq(records.items[0].cu, 510000);
    ck_assert_int_eq(records.items[1].cu, 3000000);
}

TEST(accounts_do_not_share_a_record)
{
    add_node("g6.xlarge", 1, 0, HOUR);
    add_node("g6.xlarge", 1, 0, HOUR)->subaccount = "other";
    ck_assert_uint_eq(rate(DAY).count, 2);
}

TEST(an_unknown_type_is_unpriced_and_holds_up_nothing_else)
{
    add_node("g6.xlarge", 1, 0, HOUR);
    add_node("x9.huge", 0, 0, HOUR);
    add_node(NULL, 0, 0, HOUR);
    usage_record_list records = rate(DAY);
    struct usage_total total = total_of(&records);

    ck_assert_int_eq(total.cu, 2040000);
    ck_assert_int_eq(total.unpriced_node_hours, 2 * MICROS_PER_UNIT);
}

/* Billing systems keep the id, so it may not change. */
TEST(the_id_is_stable)
{
    add_node("g6.12xlarge", 4, 0, 30 * MINUTE);
    ck_assert_str_eq(rate(DAY).items[0].id, "8585e220bd2b046922cac176a460659b");
}

static void add_volume(int64_t gib, millis start, millis end)
{
    struct usage_interval *volume = add_node(NULL, 0, start, end);

    volume->volume_meter = METER_STORAGE;
    volume->pool = volume->gpu_model = NULL;
    volume->gib = gib;
}

TEST(free_storage_comes_off_the_sum_of_each_moment)
{
    add_volume(20, 0, 2 * HOUR);
    add_volume(44, 15 * MINUTE, 45 * MINUTE);
    usage_record_list records = rate(DAY);

    ck_assert_uint_eq(records.count, 1);
    ck_assert_int_eq(records.items[0].quantity, 16 * MICROS_PER_UNIT);
    ck_assert_int_eq(records.items[0].cu, 10000);
    ck_assert_int_eq(records.items[0].node_hours, 0);
}

static usage_record_list final;
static struct calendar calendar;

/* Gives what was added, and checks that nothing is left to add. */
static usage_record_list book(usage_record_list rated)
{
    usage_record_list added = corrections_between(test_arena(), &final, &rated, &calendar);

    FOR_EACH(record, &added)
        *LIST_PUSH(test_arena(), &final) = *record;
    ck_assert_uint_eq(corrections_between(test_arena(), &final, &rated, &calendar).count, 0);
    ck_assert_int_eq(total_of(&final).cu, total_of(&rated).cu);
    ck_assert_int_eq(total_of(&final).gpu_hours, total_of(&rated).gpu_hours);
    return added;
}

TEST(differences_add_up_to_the_rounded_whole)
{
    const int64_t added[] = {567, 566, 567};

    for (size_t i = 0; i < COUNT_OF(added); i++) {
        add_node("g6.xlarge", 1, 0, SECOND);
        struct usage_record record = book(rate(DAY)).items[0];
        ck_assert_int_eq(record.cu, added[i]);
        ck_assert_pstr_eq(record.corrects, i ? final.items[0].id : NULL);
    }
    intervals.count = 0;
    ck_assert_int_eq(book(rate(DAY)).items[0].cu, -1700);
}

TEST(late_usage_skips_every_closed_month)
{
    calendar.now = time_of("2026-04-30T23:59:59Z");
    *LIST_PUSH(arena, &calendar.closed) = time_of("2026-03-01T00:00:00Z");
    *LIST_PUSH(arena, &calendar.closed) = time_of("2026-04-01T00:00:00Z");
    add_node("g6.xlarge", 1, 0, HOUR);
    usage_record_list booked = book(rate(DAY));
    ck_assert_ptr_nonnull(booked.items);
    struct usage_record record = booked.items[0];

    ck_assert_int_eq(record.start, TEN);
    ck_assert_int_eq(record.booked_at, time_of("2026-05-01T00:00:00Z"));
    ck_assert_str_eq(record.corrects, "2026-03");
}

static int pick(int least, int most)
{
    static unsigned seed = 6;
    return least + rand_r(&seed) % (most - least + 1);
}

static void hold_random_runtime(const struct price_list *list, struct quote_input *input)
{
    int storage_gib = pick(0, 100);
    *input = (struct quote_input){.region = runtime.region,
                                  .hours = pick(1, 24),
                                  .sizes = json_build(test_arena(), "{si si}", "storageGiB",
                                                      storage_gib, "nfsGiB", pick(0, 100))};
    intervals.count = 0;
    for (int pools = pick(1, 4); pools > 0; pools--) {
        struct quote_pool *pool = LIST_PUSH(test_arena(), &input->pools);
        *pool = (struct quote_pool){
            .name = arena_printf(test_arena(), "pool-%d", pools),
            .machine_type = list->machines.items[pick(0, (int)list->machines.count - 1)].name,
            .minimum = pick(0, 7),
            .extra_volume_gib = pick(0, 1) ? pick(1, 128) : 0};
        for (int count = 0; count < pool->minimum; count++) {
            /* Each node is replaced once, at any second. */
            millis change = pick(1, (int)input->hours * 3600 - 1) * SECOND;
            for (int part = 0; part < 2; part++) {
                struct usage_interval *node = add_node(pool->machine_type, 0, part ? change : 0,
                                                       part ? input->hours * HOUR : change);
                node->pool = pool->name;
                node->gib = pool->extra_volume_gib;
            }
        }
    }
    add_volume(storage_gib / 3, 0, input->hours * HOUR);
    add_volume(storage_gib - storage_gib / 3, 0, input->hours * HOUR);
}

TEST(the_bill_of_any_fixed_runtime_equals_the_metered_lines_of_its_quote)
{
    const json_t *lists = default_prices_json();
    price_lists prices = parsed_prices(lists);

    for (int round = 0; round < 100; round++) {
        struct quote_input input = {0};
        struct quote quote = {0};
        micros metered = 0;
        hold_random_runtime(prices.items, &input);
        assert_ok(quote_calculate(arena, prices.items, &input, &quote, test_error()));
        usage_record_list records = rate_by(lists, DAY);
        FOR_EACH(line, &quote.lines) {
            micros billed = 0;
            FOR_EACH(record, &records)
                if (text_equal(record->meter, line->meter) &&
                    text_equal(record->pool, line->pool ? line->pool->name : NULL))
                    billed += record->cu;
            ck_assert_int_eq(billed, line->metered ? line->min.cu : 0);
            metered += billed;
        }
        ck_assert_int_eq(total_of(&records).cu, metered);
    }
}
