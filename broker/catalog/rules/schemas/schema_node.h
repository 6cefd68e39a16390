/* The compiled form of a schema, shared by schema_compile.c and schema_check.c. */
#pragma once

#include "broker/catalog/rules/schemas/schema.h"
#include "broker/catalog/rules/wording.h"
#include "common/text/pattern.h"

enum schema_type {
    TYPE_OBJECT,
    TYPE_ARRAY,
    TYPE_STRING,
    TYPE_INTEGER,
    TYPE_NUMBER,
    TYPE_BOOLEAN,
    TYPE_NULL,
    TYPE_COUNT
};

typedef LIST(struct schema *) schema_list;

struct size_range {
    size_t least;
    size_t most;
};

/* An entry of `properties`, `patternProperties` or `dependencies`. */
struct schema_member {
    const char *name;
    const struct pattern *pattern;
    struct schema *schema;
    const json_t *needs; /* of a dependency: names */
};

typedef LIST(struct schema_member) member_list;

struct schema {
    const json_t *document;
    unsigned types; /* bits of enum schema_type; 0 allows all */
    const json_t *choices;

    const json_t *minimum; /* these two may be NULL */
    const json_t *maximum;

    struct size_range length;
    const struct pattern *pattern;

    struct size_range item_count;
    struct schema *items;
    bool unique_items;

    struct size_range property_count;
    const json_t *required;
    member_list properties;
    member_list pattern_properties;
    member_list dependencies;
    bool refuses_others;
    struct schema *other_properties;

    schema_list all_of; /* holds the target of `$ref` too */
    schema_list any_of;
    schema_list one_of;
};
