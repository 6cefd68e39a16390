#include "common/text/charset.h"
#include "tests/unit/support.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static const struct bytes spellings[] = {
    BYTES("x \xC3\xBC\nz"),
    BYTES("\xEF\xBB\xBFx \xC3\xBC\r\nz"),
    BYTES("x\xC2\xA0\xC3\xBC\rz"),
    BYTES("x \xC3\xBC\r\r\nz"),
    BYTES("\x1B[1;34mx\x1B[0m \xC3\xBC\n\xEF\xBB\xBFz"),
    BYTES("\xFF\xFEx\0 \0\xFC\0\r\0\n\0z\0"),
    BYTES("\xFE\xFF\0x\0 \0\xFC\0\n\0z"),
    BYTES("x\0 \0\xFC\0\n\0z\0"),
    BYTES("\0x\0 \0\xFC\0\n\0z"),
    BYTES("\xFF\xFE\0\0x\0\0\0 \0\0\0\xFC\0\0\0\n\0\0\0z\0\0\0"),
};

TEST_EACH(every_way_to_save_a_text_gives_the_same, spellings)
{
    const char *text = NULL;
    assert_ok(charset_decode(arena, spellings[row], &text, err));
    ck_assert_str_eq(text, "x \xC3\xBC\nz");
}

static const char *const kept[] = {"",
                                   "x",
                                   "\xC3\xBC",
                                   "a \xEF\xBF\xBD b",
                                   "\x1B[2J",
                                   "+ADw-",
                                   "\xE9\x85\x8D\xE9\xA2\x9D\xF0\x9F\x99\x82"};

TEST_EACH(utf8_is_never_taken_for_something_else, kept)
{
    const char *text = NULL;
    assert_ok(charset_decode(arena, (struct bytes){kept[row], strlen(kept[row])}, &text, err));
    ck_assert_str_eq(text, kept[row]);
}

static const struct {
    struct bytes content;
    const char *cause;
} unreadable[] = {
    {BYTES("PK\x03\x04\x14\0\0\0\x08\0rest"), "Unpack an archive"},
    {BYTES("\x1F\x8B\x08\0\0\0\0\0\0\x03"), "Unpack an archive"},
    {BYTES("first\nsec\0ond"), "Line 2 holds a NUL byte"},
    {BYTES("\xFF\xFEx\0\n\0y"), "Line 2 holds bytes that are not UTF-16LE"},
    {BYTES("\xEF\xBB\xBFx\r\n\r\n\xFC!"), "Line 3 holds bytes that are not UTF-8"},
    {BYTES("Z\xC3\xBCrich\nM\xFCnchen"), "Line 2 holds bytes that are not UTF-8"},
    {BYTES("caf\xE9"), "Line 1 holds bytes that are not UTF-8"},
    {BYTES("x\xF4\x90\x80\x80"), "bytes that are not UTF-8"},
};

TEST(binary_that_matches_no_encoding_is_refused)
{
    for (int byte = 0; byte < 256; byte++) {
        const char *text = NULL;
        struct bytes content = {(char[]){(char)byte, '\xFF', 0, 0, '\xFF', 0}, 5};
        ck_assert_int_eq(charset_decode(arena, content, &text, err), ST_INVALID);
    }
}

TEST(utf16_without_a_mark_may_be_mostly_chinese)
{
    const char *text = NULL;
    assert_ok(charset_decode(arena, (struct bytes)BYTES("#\0 \0\x4D\x91\x9D\x98"), &text, err));
    ck_assert_str_eq(text, "# \xE9\x85\x8D\xE9\xA2\x9D");
}

TEST_EACH(what_is_not_text_is_refused_with_the_cause, unreadable)
{
    const char *text = NULL;
    ck_assert_int_eq(charset_decode(arena, unreadable[row].content, &text, err), ST_INVALID);
    assert_contains(err->description, unreadable[row].cause);
}
