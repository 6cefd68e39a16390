#include "broker/instance/readable_specs.h"

#include "broker/instance/specs_store.h"

enum status runtime_readable_specs(const struct runtime *runtime, spec_list *specs,
                                   struct error *err)
{
    struct error damage = {.arena = runtime->arena};
    if (runtime_specs(runtime, specs, &damage) == ST_OK || specs->count > 0)
        return ST_OK;
    const char *copy = NULL;
    struct runtime_spec *spec = NULL;
    TRY(specs_last_built(runtime->db, runtime->arena, runtime->instance.runtime_id, &copy, err));
    TRY(spec_parse(runtime->arena, copy, &spec, err));
    *LIST_PUSH(runtime->arena, specs) = spec;
    return ST_OK;
}
