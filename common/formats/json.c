#include "common/formats/json.h"

#include <math.h>
#include <string.h>

#include "common/fatal.h"

bool json_exceeds_values(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return false;
    size_t count = 1;
    bool quoted = false;
    bool escaped = false;
    bool opened = false;
    for (size_t i = 0; i < length && count <= most; i++) {
        char byte = text[i];
        /* No string spans lines, so a stray quote in a warning above the JSON hides nothing. */
        quoted = quoted && byte != '\n';
        /* With blanks go the zeros of UTF-16. */
        if ((unsigned char)byte <= ' ')
            continue;
        if (quoted) {
            quoted = escaped || byte != '"';
            escaped = !escaped && byte == '\\';
            continue;
        }
        count += byte == ',' || (opened && byte != ']' && byte != '}');
        opened = byte == '[' || byte == '{';
        quoted = byte == '"';
        escaped = false;
    }
    return count > most;
}

enum status json_parse(struct arena *arena, const char *text, size_t length, json_t **value,
                       struct error *err)
{
    json_error_t cause;
    *value = arena_json(arena, json_loadb(text_or(text, ""), length,
                                          JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &cause));
    if (*value)
        return ST_OK;
    /* jansson quotes the text near the fault, which may be a secret. A duplicate key is none. */
    char *quote = strstr(cause.text, " near ");
    if (quote && json_error_code(&cause) != json_error_duplicate_key)
        *quote = '\0';
    return error_invalid(err, "InvalidJson", "", "The JSON is not valid at line %d, column %d: %s",
                         cause.line, cause.column, cause.text);
}

static int collect(const char *bytes, size_t length, void *builder)
{
    builder_add_bytes(builder, bytes, length);
    return 0;
}

static void dump(struct builder *out, const json_t *value, size_t layout)
{
    /* With jansson's default of 17 digits, 19.99 prints as 19.989999999999998. */
    size_t flags = layout | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    if (json_dump_callback(value, collect, out, flags) != 0)
        log_fatal("a JSON value cannot be written");
}

void json_write(struct builder *out, const json_t *value)
{
    dump(out, value, JSON_COMPACT);
}

char *json_text(struct arena *arena, const json_t *value)
{
    struct builder out = {.arena = arena};
    if (value)
        json_write(&out, value);
    return out.bytes;
}

char *json_pretty_text(struct arena *arena, const json_t *value)
{
    struct builder out = {.arena = arena};
    if (value)
        dump(&out, value, JSON_INDENT(2));
    return out.bytes;
}

json_t *json_build(struct arena *arena, const char *format, ...)
{
    json_error_t cause;
    va_list arguments;
    va_start(arguments, format);
    json_t *value = json_vpack_ex(&cause, 0, format, arguments);
    va_end(arguments);
    if (!value)
        log_fatal("cannot build JSON from \"%s\" at %d: %s", format, cause.position, cause.text);
    arena_json(arena, value);
    return value;
}

json_t *json_at(const json_t *value, const char *path)
{
    for (;;) {
        const char *end = strchrnul(path, '.');
        json_t *member = json_object_getn(value, path, (size_t)(end - path));
        if (!*end || !member)
            return member;
        value = member;
        path = end + 1;
    }
}

const char *json_string_at(const json_t *value, const char *path)
{
    return json_string_value(json_at(value, path));
}

int64_t json_int_at(const json_t *value, const char *path, int64_t fallback)
{
    const json_t *number = json_at(value, path);
    if (json_is_integer(number))
        return json_integer_value(number);
    double real = json_real_value(number);
    return json_is_real(number) && real == trunc(real) && fabs(real) < 0x1p63 ? (int64_t)real
                                                                              : fallback;
}

bool json_bool_at(const json_t *value, const char *path, bool fallback)
{
    const json_t *flag = json_at(value, path);
    return json_is_boolean(flag) ? json_is_true(flag) : fallback;
}

string_list json_strings_at(struct arena *arena, const json_t *value, const char *path)
{
    string_list list = {0};
    const json_t *array = json_at(value, path);
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *text = json_string_value(json_array_get(array, i));
        if (text)
            strings_add(arena, &list, text);
    }
    return list;
}

string_list json_keys(struct arena *arena, const json_t *object)
{
    string_list keys = {0};
    json_t *members = (json_t *)object;
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        strings_add(arena, &keys, json_object_iter_key(at));
    return keys;
}

json_t *json_find(const json_t *array, const char *path, const char *wanted)
{
    for (size_t i = 0; wanted && i < json_array_size(array); i++) {
        json_t *element = json_array_get(array, i);
        if (text_equal(json_string_at(element, path), wanted))
            return element;
    }
    return NULL;
}

static json_t *ensure(json_t *value, const char *path, json_type last_type)
{
    for (;;) {
        const char *end = strchrnul(path, '.');
        size_t length = (size_t)(end - path);
        json_type type = *end ? JSON_OBJECT : last_type;
        json_t *member = json_object_getn(value, path, length);
        if (!member || json_typeof(member) != type) {
            member = type == JSON_OBJECT ? json_object() : json_array();
            if (json_object_setn_new(value, path, length, member) != 0)
                log_fatal("cannot add \"%s\" to a JSON value that is no object", path);
        }
        if (!*end)
            return member;
        value = member;
        path = end + 1;
    }
}

json_t *json_ensure_object(json_t *value, const char *path)
{
    return ensure(value, path, JSON_OBJECT);
}

json_t *json_ensure_array(json_t *value, const char *path)
{
    return ensure(value, path, JSON_ARRAY);
}

json_t *json_from_strings(const string_list *list)
{
    json_t *array = json_array();
    FOR_EACH(text, list)
        json_array_append_new(array, json_string(*text));
    return array;
}

json_t *json_from_time(millis time)
{
    if (!time)
        return json_null();
    auto_arena *scratch = arena_new();
    return json_string(time_format(scratch, time));
}
