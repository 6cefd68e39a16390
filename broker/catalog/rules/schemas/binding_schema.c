#include "broker/catalog/rules/schemas/binding_schema.h"

#include "broker/catalog/rules/schemas/schema.h"
#include "common/log.h"

/* Kubernetes issues no token for less. */
#define FEWEST_SECONDS 600
#define MOST_SECONDS 7200

json_t *binding_schema_document(struct arena *arena)
{
    json_t *seconds =
        json_build(arena, "{ss ss si si si}", "type", "integer", "description",
                   "How long the kubeconfig works, in seconds.", "minimum", FEWEST_SECONDS,
                   "maximum", MOST_SECONDS, "default", BINDING_DEFAULT_SECONDS);
    return json_build(arena, "{ss ss sb s{sO}}", "$schema",
                      "http://json-schema.org/draft-04/schema#", "type", "object",
                      "additionalProperties", false, "properties", "expiration_seconds", seconds);
}

void binding_schema_check(struct arena *arena, const json_t *parameters, struct error *err)
{
    const struct schema *schema = NULL;
    struct error fault = {.arena = arena};
    if (schema_compile(arena, binding_schema_document(arena), &schema, &fault) != ST_OK)
        log_fatal("the schema of bindings is wrong: %s", fault.description);
    schema_check(schema, parameters, "parameters", err);
}
