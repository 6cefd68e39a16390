#include "broker/catalog/rules/origin.h"

json_t *catalog_with_origin(struct arena *arena, const json_t *document, int64_t revision)
{
    json_t *export = json_build(arena, "{sI}", CATALOG_ORIGIN, (json_int_t)revision);
    json_object_update(export, (json_t *)document);
    return export;
}

enum status catalog_take_origin(json_t *document, int64_t *revision, struct error *err)
{
    if (!json_at(document, CATALOG_ORIGIN))
        return ST_OK;
    *revision = json_int_at(document, CATALOG_ORIGIN, 0);
    if (*revision < 1)
        return error_invalid(err, "InvalidValue", CATALOG_ORIGIN,
                             CATALOG_ORIGIN
                             " must be a revision's number, as the export wrote it.");
    json_object_del(document, CATALOG_ORIGIN);
    return ST_OK;
}
