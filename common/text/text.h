/* Strings, lists of strings, and a string builder. */
#pragma once

#include "common/arena.h"

/* NULL equals only NULL. */
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
bool text_is_empty(const char *text);
const char *text_or(const char *text, const char *fallback);
/* ASCII letters only. */
char *text_lower(struct arena *arena, const char *text);
/* A copy without any of `characters` at its ends. */
char *text_trim(struct arena *arena, const char *text, const char *characters);
size_t text_characters(const char *text);
/* In a terminal's columns. */
int text_width(const char *text);
/* Refuses NUL bytes too. */
bool text_is_utf8(const char *bytes, size_t length);
/* From 1 to `longest` bytes, without control characters. */
bool text_is_plain_id(const char *text, size_t longest);
/* A copy in which bytes that are not UTF-8 have become '?'. */
char *text_repair_utf8(struct arena *arena, const char *text);
/* An optional minus sign and digits, nothing else. */
MUST_CHECK bool text_to_int(const char *text, int64_t *value);

typedef LIST(const char *) string_list;

/* Lists borrow their strings. */
void strings_add(struct arena *arena, string_list *list, const char *text);
void strings_add_unique(struct arena *arena, string_list *list, const char *text);
bool strings_contain(const string_list *list, const char *text);
/* The entries of `list` that are in `others`, and those that are not, in their order. */
string_list strings_among(struct arena *arena, const string_list *list, const string_list *others);
string_list strings_without(struct arena *arena, const string_list *list,
                            const string_list *others);
void strings_sort(string_list *list);
/* Keeps empty parts; the empty text gives the empty list. */
string_list strings_split(struct arena *arena, const char *text, char separator);
char *strings_join(struct arena *arena, const string_list *list, const char *separator);
/* "a", "a and b", "a, b and c", with `word` in place of "and". */
char *strings_enumerate(struct arena *arena, const string_list *list, const char *word);
/* The entry that `text` is most likely a misspelling of, ignoring case. NULL for an empty list. */
const char *strings_nearest(const string_list *list, const char *text);

/* Start with `struct builder out = {.arena = arena};`. */
struct builder {
    struct arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
};

void builder_add(struct builder *builder, const char *text);
void builder_add_bytes(struct builder *builder, const void *bytes, size_t length);
PRINTF_LIKE(2, 3) void builder_printf(struct builder *builder, const char *format, ...);
/* NUL-terminated; valid until the next change. */
NEVER_NULL const char *builder_text(const struct builder *builder);
/* Empties the builder and keeps its memory. */
void builder_clear(struct builder *builder);
