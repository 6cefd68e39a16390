#include "broker/catalog/rules/schemas/schema.h"
#include "common/file.h"
#include "tests/unit/support.h"

#define SUITE "/usr/share/json-schema-test-suite/tests/draft4"

/* The suite's other two files, definitions and refRemote, need schemas from the network. */
static const char *const suite_files[] = {"additionalItems",
                                          "additionalProperties",
                                          "allOf",
                                          "anyOf",
                                          "default",
                                          "dependencies",
                                          "enum",
                                          "items",
                                          "maxItems",
                                          "maxLength",
                                          "maxProperties",
                                          "maximum",
                                          "minItems",
                                          "minLength",
                                          "minProperties",
                                          "minimum",
                                          "multipleOf",
                                          "not",
                                          "oneOf",
                                          "pattern",
                                          "patternProperties",
                                          "properties",
                                          "ref",
                                          "required",
                                          "type",
                                          "uniqueItems"};

static bool has_unused_form(struct arena *arena, const json_t *group)
{
    static const char *const forms[] = {
        "\"additionalItems\"", "\"items\":[", "\"exclusiveM",
        "\"multipleOf\"",      "\"not\"",     "\"dependencies\":{\"bar\":{"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strstr(json_text(arena, json_at(group, "schema")), forms[i]))
            return true;
    }
    return false;
}

static void run_group(struct arena *arena, const json_t *group)
{
    const char *title = json_string_at(group, "description");
    const struct schema *schema = NULL;
    struct error err = {.arena = arena};
    enum status status = schema_compile(arena, json_at(group, "schema"), &schema, &err);
    /* These groups need the network, `id`, or forms that none of the broker's schemas has. */
    bool unsupported = strstr(title, "remote ref") || strstr(title, "between schemas") ||
                       strstr(title, "escaped pointer") || has_unused_form(arena, group);
    ck_assert_msg((status != ST_OK) == unsupported, "%s: %s", title,
                  text_or(err.description, "compiled"));
    for (size_t i = 0; !unsupported && i < json_array_size(json_at(group, "tests")); i++) {
        json_t *test = json_array_get(json_at(group, "tests"), i);
        error_clear(&err);
        bool valid = schema_check(schema, json_at(test, "data"), "", &err);
        ck_assert_msg(valid == json_bool_at(test, "valid", false), "%s: %s", title,
                      json_string_at(test, "description"));
        ck_assert(valid == (err.problems.count == 0));
    }
}

TEST_EACH(the_official_suite_passes, suite_files)
{
    struct bytes text = {0};
    json_t *groups = NULL;
    assert_ok(
        file_read(arena, arena_printf(arena, SUITE "/%s.json", suite_files[row]), &text, err));
    assert_ok(json_parse(arena, text.data, text.length, &groups, err));
    ck_assert_uint_gt(json_array_size(groups), 0);
    for (size_t i = 0; i < json_array_size(groups); i++)
        run_group(arena, json_array_get(groups, i));
}

static const struct {
    const char *schema;
    const char *cause;
} bad_schemas[] = {
    {"{'properties': {'a': {'format': 'uri'}}}", "properties.a.format is not supported"},
    {"{'definitions': {'a': {'const': 1}}}", "definitions.a.const is not supported"},
    {"{'type': 'text'}", "type must be the name of a JSON type"},
    {"{'maxLength': -1}", "maxLength must be a whole number"},
    {"{'uniqueItems': 3}", "must be true or false"},
    {"{'multipleOf': 2}", "multipleOf is not supported"},
    {"{'dependencies': {'a': {}}}", "must be lists of names"},
    {"{'enum': []}", "not empty"},
    {"{'required': [1]}", "a list of strings"},
    {"{'pattern': '('}", "The pattern ( is not valid"},
    {"{'items': 3}", "items must be an object"},
    {"{'$ref': '#/nowhere'}", "a pointer into this schema"},
    {"{'anyOf': [{'$ref': '#'}]}", "form a loop"},
};

TEST_EACH(a_schema_that_cannot_be_enforced_is_refused, bad_schemas)
{
    const struct schema *schema = NULL;
    ck_assert_int_eq(schema_compile(arena, test_json(bad_schemas[row].schema), &schema, err),
                     ST_INVALID);
    assert_contains(err->description, bad_schemas[row].cause);
}

static const struct {
    const char *schema;
    const char *value;
    const char *description;
} messages[] = {
    {"{'items': {'type': ['integer', 'null']}}", "[3.0, '3']",
     "p[1] is \"3\", but must be a whole number or null."},
    {"{'required': ['a'], 'properties': {'b': {'maximum': 5}}}", "{'b': 6}",
     "p.a is required. p.b is 6, but must be at most 5."},
    {"{'properties': {'min': {}, 'size': {}}, 'additionalProperties': false}", "{'Sise': 1}",
     "p.Sise is not a known field. The nearest known one is size."},
    {"{'items': {'enum': ['a', 'b']}}", "['c']", "p[0] cannot be \"c\". Use a or b."},
    {"{'items': {'enum': ['u', 'y', 'z', 'a4', 'ab3', 'abc2', 'abcd1']}}", "['abcd1x']",
     "p[0] cannot be \"abcd1x\". Did you mean abcd1? The 7 choices also include abc2, ab3 and a4."},
    {"{'items': {'pattern': '^a', '_patternHint': 'an a-word'}}", "['b']",
     "p[0] is \"b\", but must be an a-word."},
    {"{'definitions': {'a': {'minItems': 1}}, '$ref': '#/definitions/a'}", "[]",
     "p has 0 items, but must have at least 1."},
    {"{'maxItems': 1}", "[1, 2]", "p has 2 items, but must have at most 1."},
    {"{'uniqueItems': true}", "[1, 1.0]", "p[1] repeats item 0 of its list. Remove one."},
    {"{'oneOf': [{'type': 'string'}, {'required': ['a', 'b']}, {'required': ['c']}]}", "{}",
     "p.c is required."},
};

TEST_EACH(problems_name_the_field_the_value_and_the_rule, messages)
{
    const struct schema *schema = NULL;
    assert_ok(schema_compile(arena, test_json(messages[row].schema), &schema, err));
    ck_assert(!schema_check(schema, test_json(messages[row].value), "p", err));
    ck_assert_int_eq(error_from_problems(err), ST_INVALID);
    ck_assert_str_eq(err->description, messages[row].description);
}

TEST(a_long_value_is_cut_between_characters)
{
    struct builder text = {.arena = arena};
    for (int i = 0; i < 1000; i++)
        builder_add(&text, "\xE2\x82\xAC");
    const struct schema *schema = NULL;
    assert_ok(schema_compile(arena, test_json("{'enum': ['a']}"), &schema, err));
    ck_assert(!schema_check(schema, json_build(arena, "s", builder_text(&text)), "p", err));
    assert_contains(err->problems.items[0].message, "\xE2\x82\xAC...\". Use a.");
    ck_assert_uint_lt(strlen(err->problems.items[0].message), 120);
}
