#include "broker/catalog/rules/schemas/schema_node.h"

#include <math.h>

#include "broker/catalog/rules/named.h"

/* Input can hold a fault every few bytes, and each message costs work. */
#define MOST_FAULTS 200

/* A value and the way to it. Its path becomes text only when there is a problem. */
struct value_place {
    const struct value_place *parent;
    const char *name; /* NULL: an item of a list */
    size_t index;
    const json_t *value;
};

struct checker {
    struct error *err;
    size_t faults;
};

static void check_against(struct checker *checker, const struct schema *schema,
                          const struct value_place *place);

static const char *path_of(struct arena *arena, const struct value_place *place)
{
    if (!place->parent)
        return place->name;
    const char *path = path_of(arena, place->parent);
    return place->name ? path_of_member(arena, path, place->name)
                       : path_of_item(arena, path, place->index);
}

/* The message is the path followed by the formatted text. */
PRINTF_LIKE(4, 5)
static void report_problem(struct checker *checker, const struct value_place *place,
                           const char *code, const char *format, ...)
{
    struct arena *arena = checker->err->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    const char *path = path_of(arena, place);
    problem_add(checker->err, code, path, "%s %s", *path ? path : "The document", text);
    checker->faults++;
}

static void report_value(struct checker *checker, const struct value_place *place, const char *code,
                         const char *rule)
{
    report_problem(checker, place, code, "is %s, but must %s.",
                   wording_value(checker->err->arena, place->value), rule);
}

/* A long double holds every 64-bit integer exactly. */
static long double number_of(const json_t *value)
{
    return json_is_integer(value) ? (long double)json_integer_value(value) : json_real_value(value);
}

/* Unlike json_equal, takes 1 and 1.0 as the same. */
static bool same_value(const json_t *a, const json_t *b)
{
    if (json_is_number(a) && json_is_number(b))
        return number_of(a) == number_of(b);
    if (json_is_array(a) && json_is_array(b)) {
        bool same = json_array_size(a) == json_array_size(b);
        for (size_t i = 0; same && i < json_array_size(a); i++)
            same = same_value(json_array_get(a, i), json_array_get(b, i));
        return same;
    }
    if (!json_is_object(a) || !json_is_object(b))
        return json_equal(a, b);
    const char *name = NULL;
    json_t *member = NULL;
    json_object_foreach((json_t *)a, name, member) {
        if (!same_value(member, json_object_get(b, name)))
            return false;
    }
    return json_object_size(a) == json_object_size(b);
}

static bool has_allowed_type(const struct schema *schema, const json_t *value)
{
    const bool is[TYPE_COUNT] = {[TYPE_OBJECT] = json_is_object(value),
                                 [TYPE_ARRAY] = json_is_array(value),
                                 [TYPE_STRING] = json_is_string(value),
                                 [TYPE_INTEGER] = json_is_number(value) &&
                                                  floorl(number_of(value)) == number_of(value),
                                 [TYPE_NUMBER] = json_is_number(value),
                                 [TYPE_BOOLEAN] = json_is_boolean(value),
                                 [TYPE_NULL] = json_is_null(value)};
    for (unsigned type = 0; type < TYPE_COUNT; type++) {
        if (is[type] && (schema->types & (1U << type)))
            return true;
    }
    return schema->types == 0;
}

static void report_type(struct checker *checker, const struct schema *schema,
                        const struct value_place *place)
{
    static const char *const words[TYPE_COUNT] = {
        "an object", "a list", "a string", "a whole number", "a number", "true or false", "null"};
    struct arena *arena = checker->err->arena;
    string_list allowed = {0};
    for (unsigned type = 0; type < TYPE_COUNT; type++) {
        if (schema->types & (1U << type))
            strings_add(arena, &allowed, words[type]);
    }
    report_value(checker, place, "WrongType",
                 arena_printf(arena, "be %s", strings_enumerate(arena, &allowed, "or")));
}

static void check_choices(struct checker *checker, const json_t *choices,
                          const struct value_place *place)
{
    size_t index = 0;
    json_t *choice = NULL;
    json_array_foreach(choices, index, choice) {
        if (same_value(choice, place->value))
            return;
    }
    struct arena *arena = checker->err->arena;
    string_list names = {0};
    json_array_foreach(choices, index, choice) {
        strings_add(arena, &names,
                    json_is_string(choice) ? json_string_value(choice) : json_text(arena, choice));
    }
    report_problem(checker, place, "InvalidValue", "cannot be %s. %s",
                   wording_value(arena, place->value),
                   wording_choices(arena, &names, json_string_value(place->value)));
}

static void report_bound(struct checker *checker, const struct value_place *place,
                         const char *relation, const json_t *bound)
{
    struct arena *arena = checker->err->arena;
    report_value(checker, place, "InvalidValue",
                 arena_printf(arena, "be %s %s", relation, json_text(arena, bound)));
}

static void check_number(struct checker *checker, const struct schema *schema,
                         const struct value_place *place)
{
    if (schema->minimum && number_of(place->value) < number_of(schema->minimum))
        report_bound(checker, place, "at least", schema->minimum);
    if (schema->maximum && number_of(place->value) > number_of(schema->maximum))
        report_bound(checker, place, "at most", schema->maximum);
}

static void check_size(struct checker *checker, const struct size_range *range, size_t size,
                       const char *noun, const struct value_place *place)
{
    if (size >= range->least && size <= range->most)
        return;
    bool few = size < range->least;
    report_problem(checker, place, "InvalidValue", "has %zu %s%s, but must have at %s %zu.", size,
                   noun, size == 1 ? "" : "s", few ? "least" : "most",
                   few ? range->least : range->most);
}

static void check_string(struct checker *checker, const struct schema *schema,
                         const struct value_place *place)
{
    const char *text = json_string_value(place->value);
    size_t bytes = json_string_length(place->value);
    check_size(checker, &schema->length, text_characters(text), "character", place);
    if (!schema->pattern || pattern_matches(schema->pattern, text, bytes))
        return;
    const char *hint = json_string_at(schema->document, "_patternHint");
    report_value(checker, place, "InvalidValue",
                 arena_printf(checker->err->arena, hint ? "be %s" : "match %s",
                              text_or(hint, json_string_at(schema->document, "pattern"))));
}

static void check_not_repeated(struct checker *checker, const struct value_place *item)
{
    for (size_t i = 0; i < item->index; i++) {
        if (same_value(json_array_get(item->parent->value, i), item->value)) {
            report_problem(checker, item, "InvalidValue",
                           "repeats item %zu of its list. Remove one.", i);
            return;
        }
    }
}

static void check_array(struct checker *checker, const struct schema *schema,
                        const struct value_place *place)
{
    struct size_range range = schema->item_count;
    size_t count = json_array_size(place->value);
    check_size(checker, &range, count, "item", place);
    for (size_t i = 0; i < count && i < range.most && checker->faults < MOST_FAULTS; i++) {
        struct value_place item = {place, NULL, i, json_array_get(place->value, i)};
        check_against(checker, schema->items, &item);
        if (schema->unique_items)
            check_not_repeated(checker, &item);
    }
}

static void report_unknown(struct checker *checker, const struct schema *schema,
                           const struct value_place *member)
{
    struct arena *arena = checker->err->arena;
    string_list known = NAMED_NAMES(arena, &schema->properties);
    const char *hint = json_string_at(schema->document, "_patternHint");
    if (known.count)
        report_problem(checker, member, "UnknownField",
                       "is not a known field. The nearest known one is %s.",
                       strings_nearest(&known, member->name));
    else if (hint)
        report_problem(checker, member, "UnknownField", "has a name that must be %s.", hint);
    else
        report_problem(checker, member, "UnknownField", "is not a known field. Remove it.");
}

static void check_member(struct checker *checker, const struct schema *schema,
                         const struct value_place *member, size_t name_length)
{
    bool known = false;
    FOR_EACH(property, &schema->properties) {
        if (text_equal(property->name, member->name)) {
            known = true;
            check_against(checker, property->schema, member);
        }
    }
    FOR_EACH(property, &schema->pattern_properties) {
        if (pattern_matches(property->pattern, member->name, name_length)) {
            known = true;
            check_against(checker, property->schema, member);
        }
    }
    if (!known && schema->refuses_others)
        report_unknown(checker, schema, member);
    else if (!known)
        check_against(checker, schema->other_properties, member);
}

/* `because` names the field that needs them, or is NULL. */
static void check_present(struct checker *checker, const json_t *names, const char *because,
                          const struct value_place *place)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        struct value_place missing = {place, json_string_value(json_array_get(names, i)), 0, NULL};
        if (!json_object_get(place->value, missing.name))
            report_problem(checker, &missing, "MissingField", "is required%s%s.",
                           because ? " together with " : "", text_or(because, ""));
    }
}

static void check_object(struct checker *checker, const struct schema *schema,
                         const struct value_place *place)
{
    json_t *object = (json_t *)place->value;
    check_size(checker, &schema->property_count, json_object_size(object), "key", place);
    check_present(checker, schema->required, NULL, place);
    for (void *at = json_object_iter(object); at && checker->faults < MOST_FAULTS;
         at = json_object_iter_next(object, at)) {
        struct value_place member = {place, json_object_iter_key(at), 0,
                                     json_object_iter_value(at)};
        check_member(checker, schema, &member, json_object_iter_key_len(at));
    }
    FOR_EACH(dependency, &schema->dependencies) {
        if (json_object_get(object, dependency->name))
            check_present(checker, dependency->needs, dependency->name, place);
    }
}

static size_t count_faults(const struct schema *schema, const struct value_place *place)
{
    auto_arena *scratch = arena_new();
    struct error unheard = {.arena = scratch};
    struct checker trial = {.err = &unheard};
    check_against(&trial, schema, place);
    return trial.faults;
}

/* A value that has a branch's required fields was meant for it, however wrong they are. */
static size_t distance_to(const struct schema *branch, const struct value_place *place)
{
    if (!has_allowed_type(branch, place->value))
        return SIZE_MAX - 1;
    size_t faults = count_faults(branch, place);
    size_t index;
    json_t *name;
    json_array_foreach(branch->required, index, name) {
        if (faults > 0 && !json_object_get(place->value, json_string_value(name)))
            return SIZE_MAX / 2 + faults;
    }
    return faults;
}

/* When no branch fits, the problems of the nearest one say best what to change. */
static void check_branches(struct checker *checker, const schema_list *branches, bool only_one,
                           const struct value_place *place)
{
    const struct schema *nearest = NULL;
    size_t least = SIZE_MAX;
    size_t fitting = 0;
    FOR_EACH(branch, branches) {
        size_t distance = distance_to(*branch, place);
        fitting += distance == 0;
        if (distance < least) {
            least = distance;
            nearest = *branch;
        }
    }
    if (fitting == 0)
        check_against(checker, nearest, place);
    if (only_one && fitting > 1)
        report_problem(checker, place, "InvalidValue",
                       "fits %zu of its forms, but must fit exactly one.", fitting);
}

/* A NULL schema allows everything. */
static void check_against(struct checker *checker, const struct schema *schema,
                          const struct value_place *place)
{
    if (!schema)
        return;
    if (!has_allowed_type(schema, place->value)) {
        report_type(checker, schema, place);
        return;
    }
    if (schema->choices)
        check_choices(checker, schema->choices, place);
    if (json_is_number(place->value))
        check_number(checker, schema, place);
    else if (json_is_string(place->value))
        check_string(checker, schema, place);
    else if (json_is_array(place->value))
        check_array(checker, schema, place);
    else if (json_is_object(place->value))
        check_object(checker, schema, place);

    FOR_EACH(part, &schema->all_of) {
        check_against(checker, *part, place);
    }
    check_branches(checker, &schema->any_of, false, place);
    check_branches(checker, &schema->one_of, true, place);
}

bool schema_check(const struct schema *schema, const json_t *value, const char *root,
                  struct error *err)
{
    struct checker checker = {.err = err};
    check_against(&checker, schema,
                  &(struct value_place){.name = text_or(root, ""), .value = value});
    return checker.faults == 0;
}
