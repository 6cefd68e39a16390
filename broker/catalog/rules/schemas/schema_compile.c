#include "broker/catalog/rules/schemas/schema_node.h"

struct compiler {
    struct arena *arena;
    const json_t *root;
    schema_list nodes;
    struct error *err;
};

/* One keyword of one schema, while it is read. */
struct keyword {
    struct compiler *compiler;
    struct schema *schema;
    const char *path;
    json_t *value;
    void *field; /* the member of the schema that it fills */
};

static struct schema *compile_subschema(struct compiler *compiler, const json_t *document,
                                        const char *path);

/* Gives `holds`. */
static bool expect(const struct keyword *keyword, bool holds, const char *what)
{
    if (!holds)
        problem_add(keyword->compiler->err, "InvalidSchema", keyword->path,
                    "The schema keyword %s must be %s.", keyword->path, what);
    return holds;
}

static bool is_list_of_strings(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!json_is_string(json_array_get(value, i)))
            return false;
    }
    return json_is_array(value);
}

static void add_type(const struct keyword *keyword, const json_t *name)
{
    static const char *const names[TYPE_COUNT] = {"object", "array",   "string", "integer",
                                                  "number", "boolean", "null"};
    unsigned type = 0;
    while (type < TYPE_COUNT && !text_equal(names[type], json_string_value(name)))
        type++;
    if (expect(keyword, type < TYPE_COUNT, "the name of a JSON type, or a list of such names"))
        keyword->schema->types |= 1U << type;
}

static void read_type(const struct keyword *keyword)
{
    if (json_array_size(keyword->value) == 0)
        add_type(keyword, keyword->value);
    for (size_t i = 0; i < json_array_size(keyword->value); i++)
        add_type(keyword, json_array_get(keyword->value, i));
}

static void keep_value(const struct keyword *keyword, bool holds, const char *what)
{
    if (expect(keyword, holds, what))
        *(const json_t **)keyword->field = keyword->value;
}

static void read_choices(const struct keyword *keyword)
{
    keep_value(keyword, json_array_size(keyword->value) > 0, "a list that is not empty");
}

static void read_names(const struct keyword *keyword)
{
    keep_value(keyword, is_list_of_strings(keyword->value), "a list of strings");
}

static void read_number(const struct keyword *keyword)
{
    keep_value(keyword, json_is_number(keyword->value), "a number");
}

static void read_flag(const struct keyword *keyword)
{
    if (expect(keyword, json_is_boolean(keyword->value), "true or false"))
        *(bool *)keyword->field = json_is_true(keyword->value);
}

static void read_size(const struct keyword *keyword)
{
    json_int_t size = json_integer_value(keyword->value);
    if (expect(keyword, json_is_integer(keyword->value) && size >= 0, "a whole number, 0 or more"))
        *(size_t *)keyword->field = (size_t)size;
}

static const struct pattern *compile_pattern(const struct keyword *keyword, const char *source)
{
    const struct pattern *pattern = NULL;
    struct error cause = {.arena = keyword->compiler->err->arena};
    if (pattern_compile(keyword->compiler->arena, source, &pattern, &cause) != ST_OK)
        problem_add(keyword->compiler->err, "InvalidSchema", keyword->path, "%s: %s.",
                    keyword->path, cause.description);
    return pattern;
}

static void read_pattern(const struct keyword *keyword)
{
    if (expect(keyword, json_is_string(keyword->value), "a string"))
        keyword->schema->pattern = compile_pattern(keyword, json_string_value(keyword->value));
}

static void read_schema(const struct keyword *keyword)
{
    *(struct schema **)keyword->field =
        compile_subschema(keyword->compiler, keyword->value, keyword->path);
}

static void read_schemas(const struct keyword *keyword)
{
    struct compiler *compiler = keyword->compiler;
    schema_list *list = keyword->field;
    expect(keyword, json_array_size(keyword->value) > 0, "a list of schemas");
    for (size_t i = 0; i < json_array_size(keyword->value); i++) {
        struct schema *item =
            compile_subschema(compiler, json_array_get(keyword->value, i),
                              path_of_item(compiler->err->arena, keyword->path, i));
        *LIST_PUSH(compiler->arena, list) = item;
    }
}

static void read_others(const struct keyword *keyword)
{
    keyword->schema->refuses_others = json_is_false(keyword->value);
    if (!json_is_boolean(keyword->value))
        read_schema(keyword);
}

static void read_members(const struct keyword *keyword)
{
    struct compiler *compiler = keyword->compiler;
    member_list *list = keyword->field;
    const char *name = NULL;
    json_t *value = NULL;
    expect(keyword, json_is_object(keyword->value), "an object");
    json_object_foreach(keyword->value, name, value) {
        struct schema_member member = {.name = name};
        if (list == &keyword->schema->pattern_properties)
            member.pattern = compile_pattern(keyword, name);
        if (list != &keyword->schema->dependencies)
            member.schema = compile_subschema(
                compiler, value, path_of_member(compiler->err->arena, keyword->path, name));
        else if (expect(keyword, is_list_of_strings(value), "lists of names"))
            member.needs = value;
        *LIST_PUSH(compiler->arena, list) = member;
    }
}

/* They take effect only through `$ref`, but are held to the same rules. */
static void read_definitions(const struct keyword *keyword)
{
    member_list unused = {0};
    struct keyword members = *keyword;
    members.field = &unused;
    read_members(&members);
}

static const json_t *resolve_reference(struct compiler *compiler, const char *reference)
{
    string_list steps = strings_split(compiler->err->arena, reference, '/');
    if (steps.count == 0 || !text_equal(steps.items[0], "#"))
        return NULL;
    const json_t *target = compiler->root;
    for (size_t i = 1; i < steps.count; i++)
        target = json_object_get(target, steps.items[i]);
    return target;
}

static void read_reference(const struct keyword *keyword)
{
    struct compiler *compiler = keyword->compiler;
    const char *reference = json_string_value(keyword->value);
    const json_t *target = resolve_reference(compiler, reference);
    if (!expect(keyword, target != NULL, "a pointer into this schema, such as #/definitions/name"))
        return;
    struct schema *compiled = compile_subschema(compiler, target, reference);
    *LIST_PUSH(compiler->arena, &keyword->schema->all_of) = compiled;
}

#define FIELD(member) offsetof(struct schema, member)

static const struct {
    const char *name;
    void (*read)(const struct keyword *keyword); /* NULL: an annotation */
    size_t field;
} keywords[] = {
    {"$schema", NULL, 0},
    {"$comment", NULL, 0},
    {"title", NULL, 0},
    {"description", NULL, 0},
    {"default", NULL, 0},
    {"examples", NULL, 0},
    {"readOnly", NULL, 0},
    {"definitions", read_definitions, 0},
    {"$ref", read_reference, 0},
    {"type", read_type, 0},
    {"enum", read_choices, FIELD(choices)},
    {"minimum", read_number, FIELD(minimum)},
    {"maximum", read_number, FIELD(maximum)},
    {"minLength", read_size, FIELD(length.least)},
    {"maxLength", read_size, FIELD(length.most)},
    {"pattern", read_pattern, 0},
    {"minItems", read_size, FIELD(item_count.least)},
    {"maxItems", read_size, FIELD(item_count.most)},
    {"items", read_schema, FIELD(items)},
    {"uniqueItems", read_flag, FIELD(unique_items)},
    {"minProperties", read_size, FIELD(property_count.least)},
    {"maxProperties", read_size, FIELD(property_count.most)},
    {"required", read_names, FIELD(required)},
    {"properties", read_members, FIELD(properties)},
    {"patternProperties", read_members, FIELD(pattern_properties)},
    {"dependencies", read_members, FIELD(dependencies)},
    {"additionalProperties", read_others, FIELD(other_properties)},
    {"allOf", read_schemas, FIELD(all_of)},
    {"anyOf", read_schemas, FIELD(any_of)},
    {"oneOf", read_schemas, FIELD(one_of)},
};

static void read_keyword(struct keyword *keyword, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (!text_equal(keywords[i].name, name))
            continue;
        keyword->field = (char *)keyword->schema + keywords[i].field;
        if (keywords[i].read)
            keywords[i].read(keyword);
        return;
    }
    if (name[0] != '_')
        problem_add(keyword->compiler->err, "InvalidSchema", keyword->path,
                    "The schema keyword %s is not supported.", keyword->path);
}

static struct schema *compile_subschema(struct compiler *compiler, const json_t *document,
                                        const char *path)
{
    FOR_EACH(known, &compiler->nodes) {
        if ((*known)->document == document)
            return *known;
    }
    struct schema *schema = ARENA_NEW(compiler->arena, struct schema);
    schema->document = document;
    schema->length.most = schema->item_count.most = schema->property_count.most = SIZE_MAX;
    *LIST_PUSH(compiler->err->arena, &compiler->nodes) = schema;
    if (!json_is_object(document))
        problem_add(compiler->err, "InvalidSchema", path, "The schema %s must be an object.", path);

    struct keyword keyword = {.compiler = compiler, .schema = schema};
    const char *name = NULL;
    json_object_foreach((json_t *)document, name, keyword.value) {
        keyword.path = path_of_member(compiler->err->arena, path, name);
        /* In draft 4, `$ref` replaces the keywords beside it. */
        if (text_equal(name, "$ref") || !json_object_get(document, "$ref"))
            read_keyword(&keyword, name);
    }
    return schema;
}

/* Whether checking can go on for `steps` schemas without moving into a part of the value. */
static bool loops(const struct schema *schema, size_t steps)
{
    if (steps == 0)
        return true;
    const schema_list *lists[] = {&schema->all_of, &schema->any_of, &schema->one_of};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH(part, lists[i]) {
            if (loops(*part, steps - 1))
                return true;
        }
    }
    return false;
}

enum status schema_compile(struct arena *arena, const json_t *document,
                           const struct schema **schema, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct error found = {.arena = scratch};
    struct compiler compiler = {.arena = arena, .root = document, .err = &found};
    *schema = compile_subschema(&compiler, document, "");
    FOR_EACH(node, &compiler.nodes) {
        if (found.problems.count == 0 && loops(*node, compiler.nodes.count))
            problem_add(&found, "InvalidSchema", "", "The schema's $ref keywords form a loop.");
    }
    FOR_EACH(problem, &found.problems) {
        problem_add(err, problem->code, problem->path, "%s", problem->message);
    }
    return found.problems.count ? error_from_problems(err) : ST_OK;
}

const json_t *schema_document(const struct schema *schema)
{
    return schema->document;
}
