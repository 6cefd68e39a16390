#include "api/v1/body.h"

#include <pthread.h>

#include "broker/catalog/rules/schemas/schema.h"
#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "common/log.h"

extern const struct embedded_file api_files[];

/* As JSON text by name, which threads can share. Kept until the process ends. */
static json_t *schemas;

static void load_schemas(void)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    const struct embedded_file *file = embedded_find(api_files, "openapi.yaml");
    json_t *document = NULL;
    if (yaml_parse(arena, file->text, embedded_size(file), &document, &err) != ST_OK)
        log_fatal("openapi.yaml: %s", err.description);
    schemas = json_object();
    const char *name = NULL;
    json_t *schema = NULL;
    json_object_foreach(json_at(document, "components.schemas"), name, schema)
        json_object_set_new(schemas, name, json_string(json_text(arena, schema)));
}

enum status request_checked_json(const struct request *request, const char *schema_name,
                                 json_t **body, struct error *err)
{
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load_schemas);

    const json_t *text = json_object_get(schemas, schema_name);
    json_t *document = NULL;
    const struct schema *schema = NULL;
    if (json_parse(request->arena, json_string_value(text), json_string_length(text), &document,
                   err) != ST_OK ||
        schema_compile(request->arena, document, &schema, err) != ST_OK)
        return error_set(err, ST_INTERNAL, "the schema %s: %s", schema_name, err->description);

    TRY(request_json(request, body, err));
    return schema_check(schema, *body, "", err) ? ST_OK : error_from_problems(err);
}
