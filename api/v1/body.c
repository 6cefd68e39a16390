#include "api/v1/body.h"

#include "broker/catalog/rules/schemas/schema.h"
#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "common/sync.h"

extern const struct embedded_file api_files[];

struct named_schema {
    const char *name;
    const struct schema *schema;
};

/* Each is compiled at its first use, and kept until the process ends. */
static struct arena *kept;
static const json_t *sources;
static LIST(struct named_schema) compiled;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static enum status load_sources(struct error *err)
{
    auto_arena *scratch = arena_new();
    const struct embedded_file *file = embedded_find(api_files, "openapi.yaml");
    json_t *document = NULL;
    TRY(yaml_parse(scratch, file->text, embedded_size(file), &document, err));
    kept = arena_new();
    sources = json_incref(json_at(document, "components.schemas"));
    return ST_OK;
}

static enum status find_schema(const char *name, const struct schema **schema, struct error *err)
{
    LOCK_SCOPE(&lock);
    FOR_EACH(known, &compiled) {
        *schema = known->schema;
        if (text_equal(known->name, name))
            return ST_OK;
    }
    if (!sources)
        TRY(load_sources(err));
    TRY(schema_compile(kept, json_object_get(sources, name), schema, err));
    *LIST_PUSH(kept, &compiled) = (struct named_schema){arena_strdup(kept, name), *schema};
    return ST_OK;
}

enum status request_checked_json(const struct request *request, const char *schema_name,
                                 json_t **body, struct error *err)
{
    const struct schema *schema = NULL;
    if (find_schema(schema_name, &schema, err) != ST_OK)
        return error_set(err, ST_INTERNAL, "the schema %s: %s", schema_name, err->description);

    TRY(request_json(request, body, err));
    return schema_check(schema, *body, "", err) ? ST_OK : error_from_problems(err);
}
