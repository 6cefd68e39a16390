#include "common/formats/yaml.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "common/log.h"

#define LINE_WIDTH 100
#define MOST_INLINE_MEMBERS 6

static int collect(void *builder, unsigned char *bytes, size_t length)
{
    builder_add_bytes(builder, bytes, length);
    return 1;
}

static void emit(yaml_emitter_t *emitter, int initialized, yaml_event_t *event)
{
    if (!initialized || !yaml_emitter_emit(emitter, event))
        log_fatal("a YAML value cannot be written");
}

static void write_scalar(yaml_emitter_t *emitter, const char *text, bool quoted)
{
    yaml_event_t event;
    yaml_scalar_style_t style = quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    emit(emitter,
         yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, -1, 1, 1, style),
         &event);
}

/* Quotes whatever YAML 1.1 or 1.2 might read as something else than a string. */
static void write_string(yaml_emitter_t *emitter, const char *text)
{
    static const char *const words[] = {"null", "true", "false", "yes", "no",
                                        "on",   "off",  "y",     "n"};
    bool quoted = !isalpha((unsigned char)*text) || strchr(text, '\n');
    for (size_t i = 0; i < COUNT_OF(words); i++)
        quoted |= strcasecmp(text, words[i]) == 0;
    write_scalar(emitter, text, quoted);
}

/* The fewest digits that give the same number, and always a point, which marks it as real. */
static void write_real(yaml_emitter_t *emitter, double number)
{
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof(digits), "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    char text[40];
    int mantissa = (int)strcspn(digits, "e");
    snprintf(text, sizeof(text), "%.*s%s%s", mantissa, digits, strchr(digits, '.') ? "" : ".0",
             digits + mantissa);
    write_scalar(emitter, text, false);
}

static bool is_collection(const json_t *value)
{
    return json_is_object(value) || json_is_array(value);
}

static void write_value(yaml_emitter_t *emitter, json_t *value);

static void write_array(yaml_emitter_t *emitter, json_t *array)
{
    bool flat = true;
    for (size_t i = 0; i < json_array_size(array); i++)
        flat &= !is_collection(json_array_get(array, i));
    yaml_event_t event;
    yaml_sequence_style_t style = flat ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    emit(emitter, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
    for (size_t i = 0; i < json_array_size(array); i++)
        write_value(emitter, json_array_get(array, i));
    emit(emitter, yaml_sequence_end_event_initialize(&event), &event);
}

static void write_object(yaml_emitter_t *emitter, json_t *object)
{
    const char *key = NULL;
    json_t *member = NULL;
    bool few_numbers = json_object_size(object) <= MOST_INLINE_MEMBERS;
    json_object_foreach(object, key, member) {
        few_numbers &= json_is_number(member);
    }
    yaml_event_t event;
    yaml_mapping_style_t style = few_numbers ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    emit(emitter, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style), &event);
    json_object_foreach(object, key, member) {
        write_string(emitter, key);
        write_value(emitter, member);
    }
    emit(emitter, yaml_mapping_end_event_initialize(&event), &event);
}

static void write_value(yaml_emitter_t *emitter, json_t *value)
{
    if (json_is_object(value)) {
        write_object(emitter, value);
    } else if (json_is_array(value)) {
        write_array(emitter, value);
    } else if (json_is_string(value)) {
        write_string(emitter, json_string_value(value));
    } else if (json_is_real(value)) {
        write_real(emitter, json_real_value(value));
    } else {
        char text[32] = "";
        json_dumpb(value ? value : json_null(), text, sizeof(text) - 1, JSON_ENCODE_ANY);
        write_scalar(emitter, text, false);
    }
}

const char *yaml_text(struct arena *arena, const json_t *value)
{
    struct builder out = {.arena = arena};
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter))
        log_fatal("out of memory");
    yaml_emitter_set_output(&emitter, collect, &out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);

    emit(&emitter, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(&emitter, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    write_value(&emitter, (json_t *)value);
    emit(&emitter, yaml_document_end_event_initialize(&event, 1), &event);
    emit(&emitter, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&emitter);
    return builder_text(&out);
}
