#include "common/formats/yaml.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "common/log.h"

#define MOST_DEPTH 100
/* What aliases may add to a text: a few lines of them can otherwise fill the memory. */
#define MOST_COPIED_BYTES ((size_t)32 * 1024 * 1024)
#define BYTES_PER_VALUE 128
/* libyaml compares each with all before it, before it gives any event. */
#define MOST_TAG_DIRECTIVES 1000
#define DIGITS "0123456789"
#define CORE_TAG "tag:yaml.org,2002:"

#define auto_event __attribute__((cleanup(yaml_event_delete))) yaml_event_t

struct yaml_reader {
    yaml_parser_t parser;
    const char *text;
    size_t length;
    json_t *anchors; /* name to [value], or to [] while that value is being read */
    size_t values;   /* and anchors, which take as much memory */
    size_t copied_bytes;
    struct error *err;
};

static enum status read_value(struct yaml_reader *reader, const yaml_event_t *event, int depth,
                              json_t **value);

static enum status refuse_line(struct yaml_reader *reader, size_t line, const char *cause)
{
    return error_invalid(reader->err, "InvalidYaml", "", "The YAML is not valid at line %zu: %s",
                         line + 1, cause);
}

#define refuse(reader, event, ...)                                                                 \
    refuse_line(reader, (event)->start_mark.line, arena_printf((reader)->err->arena, __VA_ARGS__))

/* libyaml's own words do not name these slips, and it may stumble only on the next line. */
static const char *usual_cause(const struct yaml_reader *reader, size_t line)
{
    const char *start = arena_strndup(reader->err->arena, reader->text, reader->length);
    for (size_t i = 0; i <= line && *start; i++) {
        if (i > 0) {
            start = strchrnul(start, '\n');
            start += *start == '\n';
        }
        if (i + 1 < line)
            continue;
        start += strspn(start, " ");
        if (i == line && *start == '\t')
            return " (indent with spaces, not tabs)";
        if (text_starts_with(start, "```"))
            return " (remove the Markdown fence)";
        if (text_starts_with(start, "//"))
            return " (a comment starts with #, not //)";
    }
    return "";
}

static enum status next_event(struct yaml_reader *reader, yaml_event_t *event)
{
    yaml_parser_t *parser = &reader->parser;
    if (yaml_parser_parse(parser, event))
        return ST_OK;
    size_t line = parser->problem_mark.line;
    /* For a bad byte, libyaml gives only the offset. */
    for (size_t i = 0; parser->error == YAML_READER_ERROR && i < parser->problem_offset; i++)
        line += reader->text[i] == '\n';
    return refuse_line(reader, line,
                       arena_printf(reader->err->arena, "%s%s",
                                    text_or(parser->problem, "out of memory"),
                                    usual_cause(reader, line)));
}

/* `words` is like "|a|b|". */
static bool is_one_of(const char *text, const char *words)
{
    size_t length = strlen(text);
    for (const char *bar = words; bar[1]; bar = strchr(bar + 1, '|')) {
        if (strncmp(bar + 1, text, length) == 0 && bar[length + 1] == '|')
            return !strchr(text, '|');
    }
    return false;
}

static bool consists_of(const char *text, const char *characters)
{
    return *text && !text[strspn(text, characters)];
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

static json_t *integer_from(const char *digits, int base)
{
    errno = 0;
    long long number = strtoll(digits, NULL, base);
    return errno ? NULL : json_integer(number);
}

/* NULL for a number that JSON cannot hold. */
static json_t *resolve_plain(const char *text)
{
    if (is_one_of(text, "||~|null|Null|NULL|"))
        return json_null();
    if (is_one_of(text, "|true|True|TRUE|false|False|FALSE|"))
        return json_boolean(*text == 't' || *text == 'T');
    if (consists_of(skip_sign(text), DIGITS))
        return integer_from(text, 10);
    if (text_starts_with(text, "0x") && consists_of(text + 2, DIGITS "abcdefABCDEF"))
        return integer_from(text + 2, 16);
    if (text_starts_with(text, "0o") && consists_of(text + 2, "01234567"))
        return integer_from(text + 2, 8);
    if (is_one_of(skip_sign(text), "|.inf|.Inf|.INF|.nan|.NaN|.NAN|"))
        return NULL;
    if (consists_of(text, DIGITS "+-.eE")) {
        char *end = NULL;
        double number = strtod(text, &end);
        if (!*end)
            return json_real(number);
    }
    return json_string(text);
}

static bool fits_tag(const json_t *value, const char *tag)
{
    if (!tag || text_equal(tag, "!"))
        return true;
    static const char *const names[] = {
        [JSON_OBJECT] = "map", [JSON_ARRAY] = "seq", [JSON_STRING] = "str", [JSON_INTEGER] = "int",
        [JSON_REAL] = "float", [JSON_TRUE] = "bool", [JSON_FALSE] = "bool", [JSON_NULL] = "null"};
    if (!text_starts_with(tag, CORE_TAG))
        return false;
    const char *name = tag + strlen(CORE_TAG);
    return text_equal(name, names[json_typeof(value)]) ||
           (json_is_integer(value) && text_equal(name, "float"));
}

static enum status scalar_text(struct yaml_reader *reader, const yaml_event_t *event,
                               const char **text)
{
    *text = (const char *)event->data.scalar.value;
    if (text_is_utf8(*text, event->data.scalar.length))
        return ST_OK;
    return refuse(reader, event, "a string holds a NUL character");
}

static enum status read_scalar(struct yaml_reader *reader, const yaml_event_t *event,
                               json_t **value)
{
    const char *text = NULL;
    TRY(scalar_text(reader, event, &text));
    const char *tag = (const char *)event->data.scalar.tag;
    bool is_string = tag ? text_equal(tag, CORE_TAG "str") || text_equal(tag, "!")
                         : event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    *value = is_string ? json_string(text) : resolve_plain(text);
    if (!*value)
        return refuse(reader, event, "a number is out of range; quote it if it is text");
    return ST_OK;
}

/* Counts a copy of `value` against the limits; false when one is exceeded. */
static bool may_copy(struct yaml_reader *reader, json_t *value, int depth)
{
    reader->copied_bytes += BYTES_PER_VALUE + json_string_length(value);
    bool fits = reader->copied_bytes <= MOST_COPIED_BYTES && depth <= MOST_DEPTH;
    for (size_t i = 0; fits && i < json_array_size(value); i++)
        fits = may_copy(reader, json_array_get(value, i), depth + 1);
    for (void *at = json_object_iter(value); fits && at; at = json_object_iter_next(value, at)) {
        reader->copied_bytes += json_object_iter_key_len(at);
        fits = may_copy(reader, json_object_iter_value(at), depth + 1);
    }
    return fits;
}

static enum status read_alias(struct yaml_reader *reader, const yaml_event_t *event, int depth,
                              json_t **value)
{
    const char *name = (const char *)event->data.alias.anchor;
    json_t *slot = json_object_get(reader->anchors, name);
    json_t *anchored = json_array_get(slot, 0);
    if (!slot)
        return refuse(reader, event, "the alias *%s has no anchor before it", name);
    if (!anchored)
        return refuse(reader, event, "the alias *%s is inside its own anchor", name);
    if (!may_copy(reader, anchored, depth))
        return refuse(reader, event, "the alias *%s expands the document too far", name);
    *value = json_deep_copy(anchored);
    return ST_OK;
}

static enum status read_items(struct yaml_reader *reader, int depth, json_t *array)
{
    for (;;) {
        auto_event event = {0};
        TRY(next_event(reader, &event));
        if (event.type == YAML_SEQUENCE_END_EVENT)
            return ST_OK;
        json_auto_t *item = NULL;
        TRY(read_value(reader, &event, depth + 1, &item));
        json_array_append(array, item);
    }
}

static enum status read_next_value(struct yaml_reader *reader, int depth, json_t **value)
{
    auto_event event = {0};
    TRY(next_event(reader, &event));
    return read_value(reader, &event, depth, value);
}

static enum status count_value(struct yaml_reader *reader, const yaml_event_t *event)
{
    if (++reader->values > DOCUMENT_MOST_VALUES)
        return refuse(reader, event, "it has more than %d values", DOCUMENT_MOST_VALUES);
    return ST_OK;
}

static enum status read_key(struct yaml_reader *reader, const yaml_event_t *event, int depth,
                            json_t **key)
{
    if (event->type == YAML_ALIAS_EVENT)
        TRY(read_alias(reader, event, depth, key));
    if (event->type == YAML_SCALAR_EVENT) {
        const char *text = NULL;
        TRY(scalar_text(reader, event, &text));
        *key = json_string(text);
        const char *anchor = (const char *)event->data.scalar.anchor;
        if (anchor) {
            TRY(count_value(reader, event));
            json_object_set_new(reader->anchors, anchor, json_pack("[O]", *key));
        }
    }
    return json_is_string(*key) ? ST_OK : refuse(reader, event, "a key must be a string");
}

/* The mapping's own keys win over merged ones, and earlier sources over later ones. */
static enum status merge_mappings(struct yaml_reader *reader, const yaml_event_t *at,
                                  json_t *object, json_t *sources)
{
    size_t count = json_is_array(sources) ? json_array_size(sources) : 1;
    for (size_t i = 0; i < count; i++) {
        json_t *source = json_is_array(sources) ? json_array_get(sources, i) : sources;
        if (json_object_update_missing(object, source) != 0)
            return refuse(reader, at, "<< needs a mapping or a list of mappings");
    }
    return ST_OK;
}

static enum status read_members(struct yaml_reader *reader, const yaml_event_t *start, int depth,
                                json_t *object)
{
    json_auto_t *merged = NULL;
    for (;;) {
        auto_event event = {0};
        TRY(next_event(reader, &event));
        if (event.type == YAML_MAPPING_END_EVENT)
            return merged ? merge_mappings(reader, start, object, merged) : ST_OK;
        json_auto_t *key = NULL;
        TRY(read_key(reader, &event, depth, &key));
        const char *name = json_string_value(key);
        bool merges = event.type == YAML_SCALAR_EVENT && text_equal(name, "<<") &&
                      event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        if (merges ? merged != NULL : json_object_get(object, name) != NULL)
            return refuse(reader, &event, "the key \"%s\" appears twice", name);
        json_auto_t *member = NULL;
        TRY(read_next_value(reader, depth + 1, merges ? &merged : &member));
        if (member)
            json_object_set(object, name, member);
    }
}

/* The caller owns `*value`, on failure too. */
static enum status read_value(struct yaml_reader *reader, const yaml_event_t *event, int depth,
                              json_t **value)
{
    if (depth > MOST_DEPTH)
        return refuse(reader, event, "it is nested more than %d levels deep", MOST_DEPTH);
    TRY(count_value(reader, event));
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, event, depth, value);

    /* Scalars, sequences and mappings all begin with these two members. */
    const char *anchor = (const char *)event->data.scalar.anchor;
    const char *tag = (const char *)event->data.scalar.tag;
    json_auto_t *slot = anchor ? json_array() : NULL;
    if (slot) {
        TRY(count_value(reader, event));
        json_object_set(reader->anchors, anchor, slot);
    }

    if (event->type == YAML_SCALAR_EVENT) {
        TRY(read_scalar(reader, event, value));
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        *value = json_array();
        TRY(read_items(reader, depth, *value));
    } else {
        *value = json_object();
        TRY(read_members(reader, event, depth, *value));
    }
    if (!fits_tag(*value, tag))
        return refuse(reader, event, "the tag %s is unknown or does not fit its value", tag);
    if (slot)
        json_array_append(slot, *value);
    return ST_OK;
}

static enum status read_documents(struct yaml_reader *reader, bool several, json_t *documents)
{
    for (;;) {
        auto_event event = {0};
        TRY(next_event(reader, &event));
        if (event.type == YAML_STREAM_END_EVENT)
            return ST_OK;
        if (event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        /* Not cleared and reused: that walks all the buckets that it has ever had. */
        json_auto_t *anchors = json_object();
        reader->anchors = anchors;
        json_auto_t *document = NULL;
        TRY(read_next_value(reader, 0, &document));
        if (json_is_null(document))
            continue;
        if (!several && json_array_size(documents) > 0)
            return refuse(reader, &event, "a second document starts, where only one is expected");
        json_array_append(documents, document);
    }
}

/* libyaml refuses some JSON, such as escaped surrogate pairs, so jansson goes first. */
static json_t *read_json(struct arena *arena, const char *text, size_t length)
{
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        return read_json(arena, text + 3, length - 3);
    if (json_exceeds_values(text, length, DOCUMENT_MOST_VALUES))
        return NULL;
    return arena_json(arena, json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL));
}

static size_t count_tag_directives(const char *text, size_t length)
{
    const char *end = text + length;
    size_t count = 0;
    for (; (text = memmem(text, (size_t)(end - text), "%TAG", strlen("%TAG"))); text++)
        count++;
    return count;
}

static enum status parse(struct arena *arena, const char *text, size_t length, bool several,
                         json_t **documents, struct error *err)
{
    text = text_or(text, "");
    *documents = arena_json(arena, json_array());
    json_t *json = read_json(arena, text, length);
    if (json) {
        json_array_append(*documents, json);
        return ST_OK;
    }

    if (count_tag_directives(text, length) > MOST_TAG_DIRECTIVES)
        return error_invalid(err, "InvalidYaml", "", "The YAML has more than %d %%TAG directives",
                             MOST_TAG_DIRECTIVES);
    struct yaml_reader reader = {.text = text, .length = length, .err = err};
    if (!yaml_parser_initialize(&reader.parser))
        log_fatal("out of memory");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
    enum status status = read_documents(&reader, several, *documents);
    yaml_parser_delete(&reader.parser);
    return status;
}

enum status yaml_parse(struct arena *arena, const char *text, size_t length, json_t **value,
                       struct error *err)
{
    json_t *documents = NULL;
    *value = NULL;
    TRY(parse(arena, text, length, false, &documents, err));
    *value = json_array_size(documents) ? json_array_get(documents, 0) : json_null();
    return ST_OK;
}

enum status yaml_parse_all(struct arena *arena, const char *text, size_t length, json_t **documents,
                           struct error *err)
{
    return parse(arena, text, length, true, documents, err);
}
