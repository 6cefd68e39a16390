#include "common/text/charset.h"

#include <iconv.h>
#include <string.h>

#include "common/text/text.h"

#define UTF8_MARK "\xEF\xBB\xBF"

struct signature {
    const char *bytes;
    size_t length;
    const char *name;
};

/* UTF-32LE comes first because its mark begins with that of UTF-16LE. */
static const struct signature marks[] = {
    {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},     {UTF8_MARK, 3, "UTF-8"},
};

static const struct signature binaries[] = {
    {"PK\x03\x04", 4, "a workbook or a zip archive. Save the sheet as CSV, or unpack it"},
    {"\xD0\xCF\x11\xE0", 4, "an Excel workbook. Save the sheet as CSV"},
    {"\x1F\x8B", 2, "compressed with gzip. Unpack it first"},
    {"%PDF-", 5, "a PDF document. Save the data as text"},
};

static const char *signature_of(struct bytes content, const struct signature *known, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (content.length >= known[i].length &&
            memcmp(content.data, known[i].bytes, known[i].length) == 0)
            return known[i].name;
    }
    return NULL;
}

/* Nothing is guessed from how the bytes decode: one damaged byte would change all the others. */
static const char *encoding_of(struct bytes content)
{
    const char *marked = signature_of(content, marks, COUNT_OF(marks));
    if (marked || content.length < 2 || !content.data[0] == !content.data[1])
        return text_or(marked, "UTF-8");
    return content.data[0] ? "UTF-16LE" : "UTF-16BE"; /* it begins in ASCII, as in YAML */
}

static size_t colour_code_length(const char *text)
{
    if (!text_starts_with(text, "\x1B["))
        return 0;
    size_t end = 2 + strspn(text + 2, "0123456789;");
    return text[end] == 'm' ? end + 1 : 0;
}

/* Stops at a NUL. */
static const char *normalise(struct arena *arena, const char *text)
{
    static const char *const replacements[][2] = {
        {"\r\r\n", "\n"}, /* CRLF, written once more in Windows' text mode */
        {"\r\n", "\n"},    {"\r", "\n"},          {UTF8_MARK, ""},
        {"\xC2\xA0", " "}, {"\xE2\x80\xAF", " "}, {"\xE2\x80\x8B", ""},
    };
    struct builder out = {.arena = arena};
    while (*text) {
        size_t i = 0;
        while (i < COUNT_OF(replacements) && !text_starts_with(text, replacements[i][0]))
            i++;
        if (i < COUNT_OF(replacements)) {
            builder_add(&out, replacements[i][1]);
            text += strlen(replacements[i][0]);
        } else if (colour_code_length(text) > 0) {
            text += colour_code_length(text);
        } else {
            size_t plain = 1 + strcspn(text + 1, "\r\x1B\xEF\xC2\xE2");
            builder_add_bytes(&out, text, plain);
            text += plain;
        }
    }
    return builder_text(&out);
}

static size_t last_line(const char *text)
{
    size_t line = 1;
    for (; *text; text++)
        line += *text == '\n';
    return line;
}

enum status charset_decode(struct arena *arena, struct bytes content, const char **text,
                           struct error *err)
{
    const char *binary = signature_of(content, binaries, COUNT_OF(binaries));
    if (binary)
        return error_invalid(err, "InvalidText", "", "The file is %s.", binary);
    const char *encoding = encoding_of(content);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return error_set(err, ST_INTERNAL, "This system's iconv cannot read %s.", encoding);
    size_t room = content.length * 2; /* two bytes of UTF-16 take up to three */
    char *converted = arena_alloc(arena, room + 1);
    char *from = (char *)text_or(content.data, "");
    char *to = converted;
    size_t left = content.length;
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);

    *text = normalise(arena, converted);
    if (converted + strlen(converted) != to)
        return error_invalid(err, "InvalidText", "",
                             "Line %zu holds a NUL byte. The file is binary or in mixed encodings; "
                             "save it again as UTF-8.",
                             last_line(*text));
    if (left > 0)
        return error_invalid(err, "InvalidText", "",
                             "Line %zu holds bytes that are not %s text. The file is damaged or in "
                             "another encoding; save it again as UTF-8 (in Excel, \"CSV UTF-8\").",
                             last_line(*text), encoding);
    /* iconv lets numbers past the end of Unicode through. */
    if (!text_is_utf8(*text, strlen(*text)))
        return error_invalid(err, "InvalidText", "", "The file holds bytes that are not UTF-8.");
    return ST_OK;
}
