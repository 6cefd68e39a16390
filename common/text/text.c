#include "common/text/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>
#include <uniwidth.h>

#define LONGEST_COMPARED 64

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    return text && strlen(text) >= strlen(suffix) &&
           strcmp(text + strlen(text) - strlen(suffix), suffix) == 0;
}

bool text_is_plain_id(const char *text, size_t longest)
{
    for (const char *at = text; *at; at++) {
        if (iscntrl((unsigned char)*at))
            return false;
    }
    return *text && strlen(text) <= longest;
}

bool text_is_empty(const char *text)
{
    return !text || !*text;
}

const char *text_or(const char *text, const char *fallback)
{
    return text ? text : fallback;
}

char *text_lower(struct arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text);
    for (char *at = copy; at && *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return copy;
}

char *text_trim(struct arena *arena, const char *text, const char *characters)
{
    text += strspn(text, characters);
    size_t length = strlen(text);
    while (length > 0 && strchr(characters, text[length - 1]))
        length--;
    return arena_strndup(arena, text, length);
}

bool text_is_utf8(const char *bytes, size_t length)
{
    return length == 0 || (!memchr(bytes, 0, length) && !u8_check((const uint8_t *)bytes, length));
}

char *text_repair_utf8(struct arena *arena, const char *text)
{
    size_t length = strlen(text);
    uint8_t *copy = (uint8_t *)arena_strndup(arena, text, length);
    for (const uint8_t *at = copy; (at = u8_check(at, length - (size_t)(at - copy)));)
        copy[at - copy] = '?';
    return (char *)copy;
}

size_t text_characters(const char *text)
{
    return u8_mbsnlen((const uint8_t *)text, strlen(text));
}

int text_width(const char *text)
{
    return u8_strwidth((const uint8_t *)text, "UTF-8");
}

bool text_to_int(const char *text, int64_t *value)
{
    if (!text || !isdigit((unsigned char)text[text[0] == '-']))
        return false;
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return errno == 0 && *end == '\0';
}

void strings_add(struct arena *arena, string_list *list, const char *text)
{
    *LIST_PUSH(arena, list) = text;
}

void strings_add_unique(struct arena *arena, string_list *list, const char *text)
{
    if (!strings_contain(list, text))
        strings_add(arena, list, text);
}

bool strings_contain(const string_list *list, const char *text)
{
    FOR_EACH(entry, list) {
        if (text_equal(*entry, text))
            return true;
    }
    return false;
}

static string_list filter(struct arena *arena, const string_list *list, const string_list *others,
                          bool among)
{
    string_list kept = {0};
    FOR_EACH(entry, list) {
        if (strings_contain(others, *entry) == among)
            strings_add(arena, &kept, *entry);
    }
    return kept;
}

string_list strings_among(struct arena *arena, const string_list *list, const string_list *others)
{
    return filter(arena, list, others, true);
}

string_list strings_without(struct arena *arena, const string_list *list, const string_list *others)
{
    return filter(arena, list, others, false);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(string_list *list)
{
    LIST_SORT(list, compare_strings);
}

string_list strings_split(struct arena *arena, const char *text, char separator)
{
    string_list parts = {0};
    if (text_is_empty(text))
        return parts;
    for (;;) {
        const char *end = strchrnul(text, separator);
        strings_add(arena, &parts, arena_strndup(arena, text, (size_t)(end - text)));
        if (!*end)
            return parts;
        text = end + 1;
    }
}

static char *join_with(struct arena *arena, const string_list *list, const char *separator,
                       const char *last_separator)
{
    struct builder out = {.arena = arena};
    builder_add(&out, "");
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            builder_add(&out, i + 1 == list->count ? last_separator : separator);
        builder_add(&out, list->items[i]);
    }
    return out.bytes;
}

char *strings_join(struct arena *arena, const string_list *list, const char *separator)
{
    return join_with(arena, list, separator, separator);
}

char *strings_enumerate(struct arena *arena, const string_list *list, const char *word)
{
    return join_with(arena, list, ", ", arena_printf(arena, " %s ", word));
}

static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, LONGEST_COMPARED);
    size_t b_length = strnlen(b, LONGEST_COMPARED);
    size_t row[LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= LONGEST_COMPARED; j++)
        row[j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b_length; j++) {
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            size_t by_gap = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            size_t by_change = diagonal + differ;
            diagonal = row[j];
            row[j] = by_gap < by_change ? by_gap : by_change;
        }
    }
    return row[b_length];
}

const char *strings_nearest(const string_list *list, const char *text)
{
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    FOR_EACH(entry, list) {
        size_t distance = edit_distance(*entry, text);
        if (distance < least) {
            least = distance;
            nearest = *entry;
        }
    }
    return nearest;
}

void builder_add_bytes(struct builder *builder, const void *bytes, size_t length)
{
    if (!builder->bytes || builder->length + length >= builder->capacity) {
        builder->capacity = (builder->length + length) * 2 + 64;
        char *grown = arena_alloc(builder->arena, builder->capacity);
        if (builder->bytes)
            memcpy(grown, builder->bytes, builder->length);
        builder->bytes = grown;
    }
    if (length)
        memcpy(builder->bytes + builder->length, bytes, length);
    builder->length += length;
    builder->bytes[builder->length] = '\0';
}

void builder_add(struct builder *builder, const char *text)
{
    builder_add_bytes(builder, text, strlen(text));
}

void builder_printf(struct builder *builder, const char *format, ...)
{
    /* Not in the builder's arena: a builder that is cleared and reused must not grow it. */
    auto_arena *scratch = arena_new();
    va_list arguments;
    va_start(arguments, format);
    builder_add(builder, arena_vprintf(scratch, format, arguments));
    va_end(arguments);
}

const char *builder_text(const struct builder *builder)
{
    return builder->bytes ? builder->bytes : "";
}

void builder_clear(struct builder *builder)
{
    builder->length = 0;
    if (builder->bytes)
        builder->bytes[0] = '\0';
}
