#include "cli/shared/catalog_source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/catalog/rules/keb/keb.h"
#include "broker/catalog/rules/origin.h"
#include "common/file.h"
#include "common/formats/yaml.h"

/* How the YAML exports of release 0.1.0 name their revision. */
#define REVISION_COMMENT "# Exported from revision "

enum status catalog_source_revision(struct client *client, int64_t revision,
                                    struct catalog_source *source, struct error *err)
{
    source->revision = revision;
    TRY(client_call(client, "GET",
                    arena_printf(client->arena, "/catalog/revisions/%" PRId64, revision), NULL,
                    &source->document, err));
    return catalog_take_origin(source->document, &source->revision, err);
}

enum status catalog_source_latest(struct client *client, struct catalog_source *source,
                                  struct error *err)
{
    json_t *page = NULL;
    TRY(client_call(client, "GET", "/catalog/revisions?limit=1", NULL, &page, err));
    const json_t *newest = json_array_get(json_at(page, "items"), 0);
    return catalog_source_revision(client, json_int_at(newest, "revision", 0), source, err);
}

enum status catalog_source_file(struct arena *arena, const char *path,
                                struct catalog_source *source, struct error *err)
{
    const char *text = NULL;
    TRY(file_read_text(arena, path, &text, err));
    TRY(yaml_parse(arena, text, strlen(text), &source->document, err));
    if (!json_is_object(source->document))
        return error_set(err, ST_INVALID,
                         "%s must hold a catalog or KEB's configuration, as a YAML or JSON object.",
                         path);
    const char *comment = strstr(text, REVISION_COMMENT);
    source->revision = comment ? strtoll(comment + strlen(REVISION_COMMENT), NULL, 10) : 0;
    return catalog_take_origin(source->document, &source->revision, err);
}

enum status catalog_source_named(struct client *client, const char *name,
                                 struct catalog_source *source, struct error *err)
{
    int64_t revision = 0;
    if (!name)
        return catalog_source_latest(client, source, err);
    if (text_equal(name, "default"))
        return catalog_default_document(client->arena, &source->document, err);
    if (text_to_int(name, &revision))
        return catalog_source_revision(client, revision, source, err);
    return catalog_source_file(client->arena, name, source, err);
}

enum status catalog_source_complete(struct arena *arena, const json_t *base,
                                    struct catalog_source *source, problem_list *notes,
                                    struct error *err)
{
    if (!keb_is_configuration(source->document))
        return ST_OK;
    return keb_merge(arena, base, source->document, clock_now(), &source->document, notes, err);
}
