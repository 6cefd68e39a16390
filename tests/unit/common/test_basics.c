#include "common/file.h"
#include "common/text/encoding.h"
#include "tests/unit/support.h"

TEST(lists_keep_their_items_while_growing)
{
    LIST(int) numbers = {0};
    for (int i = 1; i <= 5000; i++)
        *LIST_PUSH(arena, &numbers) = i;
    int sum = 0;
    FOR_EACH(number, &numbers)
        sum += *number;
    ck_assert_int_eq(sum, 5000 * 5001 / 2);
}

TEST(strings_are_enumerated_and_matched)
{
    string_list names = strings_split(arena, "autoScalerMin,autoScalerMax,region", ',');
    ck_assert_str_eq(strings_enumerate(arena, &names, "or"),
                     "autoScalerMin, autoScalerMax or region");
    ck_assert_str_eq(strings_nearest(&names, "autoscalerMax"), "autoScalerMax");
}

static const char *const not_utf8[] = {"\xff", "\xc0\x80", "\xed\xa0\x80", "a\xe2\x82",
                                       "\xf4\x90\x80\x80"};

TEST_EACH(bad_utf8_is_found_and_repaired, not_utf8)
{
    ck_assert(!text_is_utf8(not_utf8[row], strlen(not_utf8[row])));
    const char *repaired = text_repair_utf8(arena, not_utf8[row]);
    ck_assert(text_is_utf8(repaired, strlen(repaired)));
}

TEST(a_bad_byte_is_found_at_every_place_of_a_long_text)
{
    for (size_t at = 0; at < 26; at++) {
        char text[] = "abcdefghijklmnopqrstuvwxyz";
        ck_assert(text_is_utf8(text, 26));
        text[at] = '\0';
        ck_assert(!text_is_utf8(text, 26));
        text[at] = '\x80';
        ck_assert(!text_is_utf8(text, 26));
        ck_assert_int_eq(text_repair_utf8(arena, text)[at], '?');
    }
}

TEST(an_error_that_quotes_bad_utf8_still_renders)
{
    ck_assert_int_eq(error_invalid(err, "Bad", "name", "name %s is bad", "é\xff"), ST_INVALID);
    ck_assert_str_eq(json_string_at(error_to_json(err), "description"), "name é? is bad.");
}

TEST(times_are_read_with_offset_and_fraction)
{
    millis time = 0;
    ck_assert(time_parse("2026-03-01T01:30:00.25+02:00", &time));
    ck_assert_str_eq(time_format_precise(arena, time), "2026-02-28T23:30:00.250Z");
    ck_assert(time_parse("0001-01-01t00:00:00.123456789-00:30", &time));
    ck_assert_str_eq(time_format_precise(arena, time), "0001-01-01T00:30:00.123Z");
}

TEST(a_date_alone_is_its_midnight)
{
    millis time = 0;
    ck_assert(time_parse_date_or_time("2026-03-01", &time));
    ck_assert_str_eq(time_format(arena, time), "2026-03-01T00:00:00Z");
    ck_assert(time_parse_date_or_time("2026-03-01T10:00:00Z", &time));
    ck_assert(!time_parse_date_or_time("2026-02-30", &time));
    ck_assert(!time_parse_date_or_time("2026-03-011", &time));
}

static const char *const not_times[] = {
    "2026-02-30T00:00:00Z",      "2026-01-01T24:00:00Z",      "2026-01-01T00:00:00",
    "2026-00-10T00:00:00Z",      "2026-01-00T00:00:00Z",      "2026-01-01T00:00:00Zx",
    "2026-1-01T00:00:00Z",       " 2026-01-01T00:00:00Z",     "2026-01-01 00:00:00Z",
    "2026-01-01T00:00:60Z",      "2026-01-01T00:00:00.Z",     "2026-01-01T00:00:00+0200",
    "2026-01-01T00:00:00+24:00", "2026-01-01T00:00:00+01:60", "2026-01-01"};

TEST_EACH(impossible_times_are_refused, not_times)
{
    millis time = 0;
    ck_assert(!time_parse(not_times[row], &time));
}

static const char *const bad_json[] = {"{\"a\":1,\"a\":2}",
                                       "\"\\u0000\"",
                                       "\"\\ud800\"",
                                       "\"\xff\"",
                                       "99999999999999999999",
                                       "{} x",
                                       ""};

TEST_EACH(json_that_cannot_be_stored_is_refused, bad_json)
{
    json_t *value = NULL;
    ck_assert_int_eq(json_parse(arena, bad_json[row], strlen(bad_json[row]), &value, err),
                     ST_INVALID);
}

TEST(a_json_error_does_not_quote_values)
{
    const char *text = "{\"secret\": hunter}";
    json_t *value = NULL;
    ck_assert_int_eq(json_parse(arena, text, strlen(text), &value, err), ST_INVALID);
    ck_assert_ptr_null(strstr(err->description, "hunter"));
}

TEST(reals_print_as_they_were_written)
{
    ck_assert_str_eq(json_text(arena, test_json("[19.99]")), "[19.99]");
}

TEST(base64_takes_both_alphabets)
{
    struct bytes decoded = {0};
    ck_assert_str_eq(base64_encode(arena, "\xfb\xff", 2), "+/8=");
    ck_assert(base64_decode(arena, "-_8", &decoded));
    ck_assert_str_eq(decoded.data, "\xfb\xff");
    ck_assert_str_eq(base64url_encode(arena, decoded), "-_8");
    ck_assert(base64_decode(arena, "+/9=", &decoded)); /* a typed key may have spare bits set */
    ck_assert_str_eq(decoded.data, "\xfb\xff");
    ck_assert(!base64_decode(arena, "a b=", &decoded));
    ck_assert(!base64_decode(arena, "YQ==YQ==", &decoded));
}

TEST(a_wide_character_takes_two_columns)
{
    ck_assert_uint_eq(text_characters("\xC3\xBC\xE9\x85\x8D"), 2);
    ck_assert_int_eq(text_width("\xC3\xBC\xE9\x85\x8D"), 3);
}

TEST(a_missing_file_is_named)
{
    struct bytes content = {0};
    ck_assert_int_eq(file_read(arena, "no-such-file", &content, err), ST_INVALID);
    assert_contains(err->description, "no-such-file: No such file");
}

TEST(new_uuids_are_of_version_4)
{
    for (int i = 0; i < 100; i++) {
        const char *id = uuid_new(arena);
        ck_assert(uuid_is_valid(id) && id[14] == '4' && strchr("89ab", id[19]));
        ck_assert_str_ne(id, uuid_new(arena));
    }
}
