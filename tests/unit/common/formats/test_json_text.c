#include "common/formats/cell.h"
#include "tests/unit/support.h"

TEST(json_is_compact_and_keeps_its_order_and_its_decimals)
{
    const char *text = "{\"b\":[19.99,1.0,-9223372036854775808,null],\"a\":\"S\xC3\xA3o\"}";
    ck_assert_str_eq(json_text(arena, test_json(text)), text);
}

/* Closed months are exported byte for byte, whichever release of jansson writes them. */
TEST(a_cell_keeps_its_escapes)
{
    struct builder out = {.arena = arena};
    cell_write_json(&out, cell_text("\"\\/\b\f\n\r\t\x1f\x7f\xC3\xA3"));
    ck_assert_str_eq(out.bytes, "\"\\\"\\\\/\\b\\f\\n\\r\\t\\u001F\x7f\xC3\xA3\"");
}
