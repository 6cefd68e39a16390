/* Conveniences over jansson. Getters lend, and accept NULL or a value of the wrong type.
 * A `path` is object keys joined by dots, so a key that holds a dot needs json_object_get. */
#pragma once

#include "common/clock.h"
#include "common/error.h"
#include "common/text/text.h"

/* Of a file that is read as JSON, YAML or a table. Parsed, a value takes up to 300 bytes. */
#define DOCUMENT_MOST_VALUES 1000000

/* Whether parsing would make more than `most` values: objects, arrays and scalars, but not keys.
 * Takes no memory. Of a text that is no JSON, it counts the commas and brackets outside quotes. */
bool json_exceeds_values(const char *text, size_t length, size_t most);
/* Refuses duplicate keys. ST_INVALID names the line and column. The arena owns the value. */
MUST_CHECK enum status json_parse(struct arena *arena, const char *text, size_t length,
                                  json_t **value, struct error *err);
/* Adds it as compact text. */
void json_write(struct builder *out, const json_t *value);
/* Compact text; NULL for NULL. */
char *json_text(struct arena *arena, const json_t *value);
char *json_pretty_text(struct arena *arena, const json_t *value);
/* json_pack, owned by the arena. Aborts on a wrong format or a missing value. */
NEVER_NULL json_t *json_build(struct arena *arena, const char *format, ...);

json_t *json_at(const json_t *value, const char *path);
const char *json_string_at(const json_t *value, const char *path);
/* Reads 3.0 as 3. */
int64_t json_int_at(const json_t *value, const char *path, int64_t fallback);
bool json_bool_at(const json_t *value, const char *path, bool fallback);
/* The strings of an array, borrowed from it. */
string_list json_strings_at(struct arena *arena, const json_t *value, const char *path);
/* The keys of an object, in its order and borrowed from it. */
string_list json_keys(struct arena *arena, const json_t *object);
/* The first element of `array` that has the string `wanted` at `path`, or NULL. */
json_t *json_find(const json_t *array, const char *path, const char *wanted);

/* Like FOR_EACH, over a JSON array. The outer loop runs once, only to declare the index. */
#define FOR_EACH_ITEM(item, array)                                                                 \
    for (size_t item##_index = 0; item##_index == 0; item##_index++)                               \
        for (json_t * item; (item = json_array_get(array, item##_index)); item##_index++)

/* The object or array at `path`, made on the way where it is missing. */
json_t *json_ensure_object(json_t *value, const char *path);
json_t *json_ensure_array(json_t *value, const char *path);

/* These return new references, for json_pack's "o" and the *_new setters. */
json_t *json_from_strings(const string_list *list);
/* RFC 3339, or null for 0. */
json_t *json_from_time(millis time);
