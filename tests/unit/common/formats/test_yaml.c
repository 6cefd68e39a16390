#include "common/formats/yaml.h"
#include "tests/unit/support.h"

static enum status parse(const char *text, json_t **value)
{
    return yaml_parse(test_arena(), text, strlen(text), value, test_error());
}

static const struct {
    const char *yaml;
    const char *json;
} readable[] = {
    {"[~, null, true, False, 12, -3, 010, 0x1F, 0o17, 1.5, 1e3, .5]",
     "[null, null, true, false, 12, -3, 10, 31, 15, 1.5, 1000.0, 0.5]"},
    {"[no, on, 2026-01-01, 1.34.3, 1_000, e, -.e, +, a|b, null|Null]",
     "['no', 'on', '2026-01-01', '1.34.3', '1_000', 'e', '-.e', '+', 'a|b', 'null|Null']"},
    {"['580', \"true\", '', !!str 1, !!int '2']", "['580', 'true', '', '1', 2]"},
    {"a:\nb: |\n  1\n580: x", "{'a': null, 'b': '1\\n', '580': 'x'}"},
    {"a: &x [1]\nb: *x\nc: &k key\n*k : 2", "{'a': [1], 'b': [1], 'c': 'key', 'key': 2}"},
    {"- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 0, <<: [*a, *b]}\n- {'<<': 1}",
     "[{'x': 1, 'y': 1}, {'y': 2, 'z': 2}, {'x': 0, 'y': 1, 'z': 2}, {'<<': 1}]"},
    {"\xEF\xBB\xBF"
     "a: 1\r\nb: 2\r\n",
     "{'a': 1, 'b': 2}"},
    {"\xEF\xBB\xBF{\n\t\"a\": \"\\ud83d\\ude00\"}", "{'a': '\xF0\x9F\x98\x80'}"},
    {"# nothing\n", "null"},
    {"---\na: 1\n---\n", "{'a': 1}"},
};

TEST_EACH(yaml_is_read, readable)
{
    json_t *value = NULL;
    assert_ok(parse(readable[row].yaml, &value));
    assert_json(json_build(arena, "[O]", value), arena_printf(arena, "[%s]", readable[row].json));
}

static const struct {
    const char *yaml;
    const char *cause;
} unreadable[] = {
    {"a: 1\nb: 2\na: 3", "line 3: the key \"a\" appears twice"},
    {"{\"a\": 1,\n\"a\": 2}", "line 2: the key \"a\" appears twice"},
    {"a: &x\n  b: *x", "line 2: the alias *x is inside its own anchor"},
    {"a: *x", "the alias *x has no anchor"},
    {"a: 1\nb: [1\n", "line 3"},
    {"a: 1\nb: \xFF", "line 2"},
    {"<<: 1", "<< needs a mapping"},
    {"<<: {}\n<<: {}", "appears twice"},
    {"[1]: 2", "a key must be a string"},
    {"a: \"x\\0y\"", "NUL"},
    {"a: 99999999999999999999", "out of range"},
    {"a: 1e999", "out of range"},
    {"a: .nan", "out of range"},
    {"a: !secret x", "the tag !secret"},
    {"a: !!int x", "does not fit"},
    {"a: !!set {}", "does not fit"},
    {"a: 1\n---\nb: 2", "line 2: a second document"},
};

TEST_EACH(bad_yaml_is_refused_with_its_line, unreadable)
{
    json_t *value = NULL;
    ck_assert_int_eq(parse(unreadable[row].yaml, &value), ST_INVALID);
    assert_contains(err->description, unreadable[row].cause);
}

TEST(depth_and_expansion_are_capped)
{
    json_t *value = NULL;
    struct builder deep = {.arena = arena};
    for (int i = 0; i < 500; i++)
        builder_add(&deep, "- ");
    ck_assert_int_eq(parse(builder_text(&deep), &value), ST_INVALID);
    assert_contains(err->description, "levels deep");

    struct builder doubling = {.arena = arena};
    builder_add(&doubling, "- &a0 x\n");
    for (int i = 1; i < 40; i++)
        builder_printf(&doubling, "- &a%d [*a%d, *a%d]\n", i, i - 1, i - 1);
    ck_assert_int_eq(parse(builder_text(&doubling), &value), ST_INVALID);
    assert_contains(err->description, "expands the document too far");
}

TEST(json_is_capped_in_values_too)
{
    json_t *value = NULL;
    struct builder list = {.arena = arena};
    for (int i = 0; i < DOCUMENT_MOST_VALUES; i++)
        builder_add(&list, i ? ",null" : "[null");
    builder_add(&list, "]");
    ck_assert_int_eq(parse(builder_text(&list), &value), ST_INVALID);
    assert_contains(err->description, "more than 1000000 values");
}

TEST(an_alias_is_a_copy)
{
    json_t *value = NULL;
    assert_ok(parse("a: &x {k: 1}\nb: *x", &value));
    json_object_clear(json_at(value, "a"));
    assert_json(value, "{'a': {}, 'b': {'k': 1}}");
}

TEST(several_documents_are_read_without_the_empty_ones)
{
    const char *text = "---\na: 1\n---\n# none\n---\n- 2\n";
    json_t *documents = NULL;
    assert_ok(yaml_parse_all(arena, text, strlen(text), &documents, err));
    assert_json(documents, "[{'a': 1}, [2]]");
}

TEST(written_yaml_reads_back_the_same)
{
    json_t *value = test_json(
        "{'<<': {'580': ['', 'null', 'No', '1.0', '0x1', ' a ', 'a: b', 'a #b', 'a,b', 'x\\ny\\n',"
        " 'S\xC3\xA3o', 'a\\u0001\\u0085\\u2028b', '~']}, 'e': [[], {}, null, true],"
        " 'n': {'a': -1, 'b': 2.0, 'c': 1e100, 'd': 0.30000000000000004, 'e': 9007199254740993}}");
    json_t *again = NULL;
    assert_ok(parse(yaml_text(arena, value), &again));
    ck_assert(json_equal(value, again));
    ck_assert_str_eq(yaml_text(arena, test_json("{'a': ['b', 'no'], 'c': {'d': 'e'}}")),
                     "a: [b, \"no\"]\nc:\n  d: e\n");
}
