#include "pricing/usage_fields.h"
#include "pricing/usage_groups.h"
#include "pricing/usage_pack.h"
#include "pricing/usage_writer.h"
#include "tests/unit/support.h"

#define MARCH_2020 ((millis)1583020800000)

static struct usage_record storage_record(void)
{
    return (struct usage_record){
        .id = "r1",
        .instance_id = "i1",
        .runtime_id = "life",
        .global_account = "ga",
        .subaccount = "sa",
        .provider = "openstack",
        .region = "home",
        .meter = METER_STORAGE,
        .unit = UNIT_GIB_HOURS,
        .start = MARCH_2020,
        .end = MARCH_2020 + HOUR,
        .booked_at = MARCH_2020,
        .quantity = 1002 * MICROS_PER_UNIT,
        .cu = 626250,
        .priced = true,
        .cu_per_hour = 625,
        .price_list = "default",
        .currency = "EUR",
        .currency_per_cu = 1070000,
    };
}

static const char *written(enum usage_format format, const struct usage_record *record)
{
    struct error *err = test_error();
    struct usage_writer writer = {format, usage_field_names, USAGE_FIELD_COUNT,
                                  .out.arena = test_arena()};

    assert_ok(
        usage_writer_record(&writer, record, &(struct focus_terms){"Operator", true, NULL}, err));
    return builder_text(&writer.out);
}

TEST(money_is_rounded_half_up_and_a_unit_price_not_at_all)
{
    struct usage_record record = storage_record();

    assert_contains(written(USAGE_JSON, &record), "\"amount\":\"0.670088\"");
    assert_contains(written(USAGE_FOCUS, &record),
                    ",1002.00,GiB-Hours,0.670088,0.00066875,0.670088,Operator,Operator,");
    record.cu = -record.cu;
    assert_contains(written(USAGE_JSON, &record), "\"amount\":\"-0.670088\"");
}

TEST(unpriced_usage_is_marked)
{
    struct usage_record record = storage_record();

    record.priced = false;
    assert_contains(written(USAGE_JSON, &record), "\"amount\":null");
    assert_contains(written(USAGE_FOCUS, &record), ",storage GiB-hours (unpriced),");
    record.meter = METER_NODE;
    assert_contains(written(USAGE_FOCUS, &record), ",openstack/unknown/home/default/unpriced,");
}

static const enum usage_format formats[] = {USAGE_JSON, USAGE_FOCUS};

TEST_EACH(a_packed_record_is_written_the_same, formats)
{
    struct usage_record record = storage_record();
    struct usage_record again;

    record.provisional = record.estimated = true;
    record.corrects = "r0";
    record.pool = "pool";
    record.machine_type = "type";
    record.gpu_model = "L4";
    record.booked_at += 40 * DAY;
    record.gpu_hours = -7;
    ck_assert(usage_unpack(usage_pack(test_arena(), &record), &again));
    ck_assert_str_eq(written(formats[row], &again), written(formats[row], &record));
}

TEST(a_provisional_record_is_no_event)
{
    struct usage_record record = storage_record();

    assert_contains(written(USAGE_CLOUDEVENTS, &record), "\"id\":\"r1\"");
    record.provisional = true;
    ck_assert_str_eq(written(USAGE_CLOUDEVENTS, &record), "");
}

static const size_t windows[] = {1, 2, 7, 22, 23};

/* 11 accounts in 2 currencies, each pair 5 times, in a scrambled order. */
static void add_scrambled(struct usage_groups *groups, struct error *err)
{
    for (int i = 0; i < 110; i++) {
        struct usage_record record = storage_record();
        record.global_account = arena_printf(err->arena, "%d", i * 7 % 11);
        record.currency = i % 2 ? "USD" : "EUR";
        assert_ok(usage_groups_add(groups, &record, err));
    }
}

TEST_EACH(windows_of_any_size_give_every_group_once_and_whole, windows)
{
    struct bytes after = {0};
    struct usage_total total = {0};
    string_list seen = {0};

    do {
        struct usage_groups *groups = usage_groups_new(arena, BY_ACCOUNT, after, windows[row]);
        add_scrambled(groups, err);
        for (size_t i = 0; i < usage_groups_count(groups); i++) {
            struct cell cells[MOST_GROUP_FIELDS];
            usage_groups_row(groups, i, cells);
            strings_add_unique(arena, &seen,
                               arena_printf(arena, "%s %s", cells[0].text, cells[1].text));
            ck_assert_int_eq(cells[4].number, MICROS_PER_UNIT * 5 * 1002);
        }
        assert_ok(usage_groups_total(groups, &total, err));
        after = usage_groups_next(groups);
    } while (after.length > 0);

    ck_assert_uint_eq(seen.count, 22);
    ck_assert_int_eq(total.records, 110);
    ck_assert_uint_eq(total.amounts.count, 2);
    ck_assert_str_eq(total.amounts.items[1].currency, "USD");
    ck_assert_int_eq(total.amounts.items[1].amount, (micros)55 * 670088);
}
