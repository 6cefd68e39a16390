#include <stdlib.h>

#include "common/formats/json_writer.h"
#include "tests/unit/support.h"

static void assert_written_as_by_jansson(struct arena *arena, const json_t *value)
{
    char *expected = json_dumps(value, JSON_COMPACT | JSON_WRITE_FLAGS);
    arena_on_free(arena, free, expected);
    ck_assert_str_eq(json_text(arena, value), expected);
}

static const char *const documents[] = {
    "{}",
    "[[], {}, '', null, true, false]",
    "{'b': {'z': [1, {'a\\n': 2}], 'y': 0}, 'a': 'S\xC3\xA3o \xF0\x9F\x98\x80'}",
    "[-9223372036854775808, 9223372036854775807, 1.0, 19.99, -1.23456789012345e-300, 1e300]",
};

TEST_EACH(documents_are_written_as_by_jansson, documents)
{
    assert_written_as_by_jansson(arena, test_json(documents[row]));
}

TEST(every_ascii_byte_is_written_as_by_jansson)
{
    for (int byte = 0; byte < 0x80; byte++) {
        const char text[] = {(char)byte, 'a', (char)byte, (char)byte};
        assert_written_as_by_jansson(arena, arena_json(arena, json_stringn(text, sizeof(text))));
    }
}

TEST(members_go_on_with_an_open_object)
{
    struct builder out = {.arena = arena};
    json_write_members(&out, NULL);
    json_write_members(&out, test_json("{'a': 1, 'b': {'c': 2}}"));
    ck_assert_str_eq(builder_text(&out), ",\"a\":1,\"b\":{\"c\":2}");
}

TEST(members_are_parted_by_commas_whatever_their_text_ends_with)
{
    struct builder out = {.arena = arena};
    builder_add(&out, "{");
    json_write_text_member(&out, "absent", NULL);
    json_write_text_member(&out, "a\"", "[{");
    json_write_member(&out, "list", "[");
    json_write_member(&out, NULL, "{}");
    json_write_integer_member(&out, NULL, INT64_MIN);
    builder_add(&out, "]");
    json_write_member(&out, "last", "true");
    ck_assert_str_eq(out.bytes,
                     "{\"a\\\"\":\"[{\",\"list\":[{},-9223372036854775808],\"last\":true");
}
