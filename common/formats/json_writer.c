#include "common/formats/json_writer.h"

#include <string.h>

#include "common/fatal.h"

#define LONGEST_NUMBER 32

static void write_escape(struct builder *out, char byte)
{
    static const char special[] = "\"\\\b\f\n\r\t";
    const char *found = memchr(special, byte, sizeof(special) - 1);
    if (found)
        builder_add_bytes(out, (char[]){'\\', "\"\\bfnrt"[found - special]}, 2);
    else
        builder_printf(out, "\\u%04X", byte);
}

static void write_string(struct builder *out, const char *text, size_t length)
{
    size_t written = 0;
    builder_add_bytes(out, "\"", 1);
    for (size_t at = 0; at < length; at++) {
        if ((unsigned char)text[at] >= ' ' && text[at] != '"' && text[at] != '\\')
            continue;
        builder_add_bytes(out, text + written, at - written);
        write_escape(out, text[at]);
        written = at + 1;
    }
    builder_add_bytes(out, text + written, length - written);
    builder_add_bytes(out, "\"", 1);
}

void json_write_string(struct builder *out, const char *text)
{
    write_string(out, text, strlen(text));
}

static void write_members(struct builder *out, const json_t *value, bool after_another)
{
    json_t *object = (json_t *)value;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (after_another)
            builder_add_bytes(out, ",", 1);
        after_another = true;
        write_string(out, json_object_iter_key(at), json_object_iter_key_len(at));
        builder_add_bytes(out, ":", 1);
        json_write(out, json_object_iter_value(at));
    }
}

void json_write_members(struct builder *out, const json_t *object)
{
    write_members(out, object, true);
}

static void write_array(struct builder *out, const json_t *array)
{
    builder_add_bytes(out, "[", 1);
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i > 0)
            builder_add_bytes(out, ",", 1);
        json_write(out, json_array_get(array, i));
    }
    builder_add_bytes(out, "]", 1);
}

static void write_integer(struct builder *out, int64_t value)
{
    char text[LONGEST_NUMBER];
    char *start = text + sizeof(text);
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        *--start = '-';
    builder_add_bytes(out, start, (size_t)(text + sizeof(text) - start));
}

static void write_real(struct builder *out, const json_t *number)
{
    char text[LONGEST_NUMBER];
    size_t length = json_dumpb(number, text, sizeof(text), JSON_WRITE_FLAGS);
    if (length == 0 || length > sizeof(text))
        log_fatal("a JSON number cannot be written");
    builder_add_bytes(out, text, length);
}

void json_write(struct builder *out, const json_t *value)
{
    if (json_is_string(value)) {
        write_string(out, json_string_value(value), json_string_length(value));
    } else if (json_is_object(value)) {
        builder_add_bytes(out, "{", 1);
        write_members(out, value, false);
        builder_add_bytes(out, "}", 1);
    } else if (json_is_array(value)) {
        write_array(out, value);
    } else if (json_is_integer(value)) {
        write_integer(out, json_integer_value(value));
    } else if (json_is_real(value)) {
        write_real(out, value);
    } else {
        builder_add(out, json_is_true(value) ? "true" : json_is_false(value) ? "false" : "null");
    }
}

static void begin_member(struct builder *out, const char *name)
{
    char last = out->bytes[out->length - 1];
    if (last != '{' && last != '[')
        builder_add_bytes(out, ",", 1);
    if (name) {
        json_write_string(out, name);
        builder_add_bytes(out, ":", 1);
    }
}

void json_write_member(struct builder *out, const char *name, const char *json)
{
    begin_member(out, name);
    builder_add(out, json);
}

void json_write_text_member(struct builder *out, const char *name, const char *text)
{
    if (!text)
        return;
    begin_member(out, name);
    json_write_string(out, text);
}

void json_write_integer_member(struct builder *out, const char *name, int64_t value)
{
    begin_member(out, name);
    write_integer(out, value);
}
