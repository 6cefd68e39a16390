/* What the parts of catalog_load share. They go on after a problem, so that all are listed: a
 * missing text reads as "", and a reference that does not resolve leaves NULL. */
#pragma once

#include <stdatomic.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/cloud_fact.h"
#include "broker/catalog/rules/named.h"
#include "broker/catalog/rules/wording.h"

struct catalog_owner {
    struct arena *arena;
    atomic_size_t references;
};

struct loader {
    struct arena *arena; /* the snapshot's */
    struct arena *scratch;
    struct catalog *catalog;
    json_t *document; /* the snapshot's own copy */
    struct error *err;
};

/* A value of the document, which may be missing, and its path. */
struct entry {
    json_t *json;
    const char *path;
};

struct entry entry_section(struct loader *loader, const char *name);
struct entry entry_member(struct loader *loader, struct entry parent, const char *name);
struct entry entry_item(struct loader *loader, struct entry parent, size_t index);
NEVER_NULL const char *entry_text(struct entry entry, const char *name);
int entry_int(struct entry entry, const char *name, int fallback);
/* NAN if it is absent. */
double entry_number(struct entry entry, const char *name);
/* Sorted, because PostgreSQL does not keep the order of an object's keys. */
string_list entry_keys(struct loader *loader, struct entry entry);
/* Gives the list an item for each of those keys, with only its name set. */
#define LOAD_NAMES(loader, list, entry)                                                            \
    do {                                                                                           \
        string_list keys_ = entry_keys(loader, entry);                                             \
        NAMED_FILL((loader)->arena, list, &keys_);                                                 \
    } while (0)

/* Reports a string at `entry` that is not one of `known`. `kind` is like "a region of aws". */
void check_among(struct loader *loader, struct entry entry, const char *kind,
                 const string_list *known);
/* The item that the string at `entry` names. Reports a name that the list lacks. */
const void *named_resolve(struct loader *loader, struct entry entry, const char *kind,
                          const void *items, size_t count, size_t item_size);
#define RESOLVE(loader, entry, kind, list)                                                         \
    ((const __typeof__(*(list)->items) *)named_resolve(loader, entry, kind, (list)->items,         \
                                                       (list)->count, sizeof(*(list)->items)))

/* Parses one of the files in schemas/. */
MUST_CHECK enum status load_schema_file(struct arena *arena, const char *name, json_t **json,
                                        struct error *err);
/* Notes in `err` where `document` does not fit the schema. */
MUST_CHECK enum status check_by_schema(struct arena *arena, const json_t *json,
                                       const json_t *document, struct error *err);
/* What a plan or a closure may name. */
string_list machine_and_family_names(struct arena *arena, const struct provider *provider);
void load_providers(struct loader *loader);
void load_aliases(struct loader *loader, struct provider *provider, struct entry aliases);
void load_closures(struct loader *loader, struct provider *provider, struct entry closed);
void load_plans(struct loader *loader);
/* These three need a catalog that is otherwise complete and sound. */
void load_facts(struct loader *loader, const struct cloud_facts *facts);
MUST_CHECK enum status load_plan_schemas(struct loader *loader);
void load_osb_bodies(struct loader *loader);
