#include "common/text/charset.h"

#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "common/log.h"
#include "common/text/pattern.h"
#include "common/text/text.h"

#define SAMPLE_BYTES 64
#define LEAST_FOR_UTF16 30 /* of 100: two Latin characters. One stray NUL gives 20 */
#define LEAST_FOR_UTF32 100
#define REPLACEMENT "\xEF\xBF\xBD"

/* Line ends, no-break spaces, and what is dropped. CRLF gains a CR in Windows' text mode. */
#define NOISE "(\\r\\r\\n|\\r\\n?)|(\\u00A0|\\u202F)|\\uFEFF|\\u200B|\\e\\[[0-9;]*m"
#define CLEANED "${1:+\n}${2:+ }"

/* Only Unicode's forms count. Any bytes fit some code page, so a guess gives wrong text. */
static const char *encoding_of(struct bytes content)
{
    UErrorCode code = U_ZERO_ERROR; /* a failure too if nothing matches, with a count of 0 */
    UCharsetDetector *detector = ucsdet_open(&code);
    ucsdet_setText(detector, text_or(content.data, ""),
                   content.length < SAMPLE_BYTES ? (int32_t)content.length : SAMPLE_BYTES, &code);
    int32_t count = 0;
    const UCharsetMatch **best_first = ucsdet_detectAll(detector, &count, &code);
    const char *encoding = "UTF-8";
    for (int32_t i = count - 1; i >= 0; i--) {
        const char *name = ucsdet_getName(best_first[i], &code);
        int32_t confidence = ucsdet_getConfidence(best_first[i], &code);
        if ((text_starts_with(name, "UTF-16") && confidence >= LEAST_FOR_UTF16) ||
            (text_starts_with(name, "UTF-32") && confidence >= LEAST_FOR_UTF32))
            encoding = name;
    }
    ucsdet_close(detector);
    return encoding;
}

static void mark_damage(const void *damaged, UConverterToUnicodeArgs *where, const char *bytes,
                        int32_t length, UConverterCallbackReason reason, UErrorCode *code)
{
    *(bool *)damaged |= reason <= UCNV_IRREGULAR;
    UCNV_TO_U_CALLBACK_SUBSTITUTE(NULL, where, bytes, length, reason, code);
}

static size_t line_at(const char *text, const char *place)
{
    size_t line = 1;
    for (; *text && text != place; text++)
        line += *text == '\n';
    return line;
}

enum status charset_decode(struct arena *arena, struct bytes content, const char **text,
                           struct error *err)
{
    auto_arena *scratch = arena_new();
    UErrorCode code = U_ZERO_ERROR;
    bool damaged = false;
    const char *encoding = encoding_of(content);
    size_t room = content.length * strlen(REPLACEMENT) + 1;
    char *converted = arena_alloc(scratch, room);
    UConverter *converter = ucnv_open(encoding, &code);
    ucnv_setToUCallBack(converter, mark_damage, &damaged, NULL, NULL, &code);
    size_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter, converted, (int32_t)room,
                                       text_or(content.data, ""), (int32_t)content.length, &code);
    ucnv_close(converter);
    if (U_FAILURE(code))
        log_fatal("ICU cannot convert %s: %s", encoding, u_errorName(code));

    *text = pattern_shorten(arena, converted, NOISE, CLEANED);
    if (strlen(converted) != length)
        return error_invalid(err, "InvalidText", "",
                             "Line %zu holds a NUL byte, so the file is not text. Unpack an "
                             "archive, or save the data again as UTF-8.",
                             line_at(*text, NULL));
    if (damaged)
        return error_invalid(err, "InvalidText", "",
                             "Line %zu holds bytes that are not %s text. The file is damaged or in "
                             "another encoding; save it again as UTF-8 (in Excel, \"CSV UTF-8\").",
                             line_at(*text, strstr(*text, REPLACEMENT)), encoding);
    return ST_OK;
}
