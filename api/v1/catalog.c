#include <stdlib.h>
#include <string.h>

#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "api/v1/revision.h"
#include "broker/catalog/changes/revisions.h"
#include "broker/catalog/rules/origin.h"
#include "common/formats/yaml.h"
#include "common/text/charset.h"

#define REVISIONS_PER_PAGE 100

/* By the format that Accept names first. */
static bool prefers_yaml(const struct request *request)
{
    const char *types = text_lower(request->arena, text_or(request_header(request, "Accept"), ""));
    const char *yaml = strstr(types, "yaml");
    const char *json = strstr(types, "json");
    return yaml && (!json || yaml < json);
}

static enum status respond_document(const struct request *request, struct response *response,
                                    const json_t *stored, int64_t revision)
{
    const json_t *document = catalog_with_origin(request->arena, stored, revision);
    if (prefers_yaml(request))
        return respond_text(response, 200, "application/yaml", yaml_text(request->arena, document));
    return respond_json(response, 200, document);
}

enum status catalog_get(struct request *request, struct response *response, struct error *err)
{
    json_t *document = NULL;
    int64_t revision = 0;
    TRY(catalog_read_latest(request->application, request->arena, &document, &revision, err));
    response_header(response, "Vary", "Accept");
    if (request_knows_etag(request, revision_tag(response, revision)))
        return respond_empty(response, 304);
    return respond_document(request, response, document, revision);
}

enum status catalog_revision_get(struct request *request, struct response *response,
                                 struct error *err)
{
    json_t *document = NULL;
    const char *number = request_path_parameter(request, "revision");
    TRY(catalog_read_revision(request->application, request->arena, number, &document, err));
    response_header(response, "Vary", "Accept");
    return respond_document(request, response, document, strtoll(number, NULL, 10));
}

enum status catalog_revisions_get(struct request *request, struct response *response,
                                  struct error *err)
{
    struct page page = {0};
    catalog_revision_list revisions = {0};
    TRY(page_read(request, REVISIONS_PER_PAGE, &page, err));
    TRY(catalog_list_revisions(request->application, request->arena, page.cursor, page.limit,
                               &revisions, err));
    json_t *items = json_build(request->arena, "[]");
    int64_t oldest = 0;
    FOR_EACH(revision, &revisions) {
        oldest = revision->number;
        json_array_append_new(
            items,
            json_pack("{sI so ss so}", "revision", (json_int_t)revision->number, "createdAt",
                      json_from_time(revision->created_at), "createdBy", revision->created_by,
                      "sameAs", revision->same_as ? json_integer(revision->same_as) : json_null()));
    }
    return respond_page(response, items, oldest > 1 ? oldest : 0);
}

/* YAML's parser reads JSON too, so it serves whatever is not declared as JSON. */
static enum status read_document(const struct request *request, json_t **document,
                                 struct error *err)
{
    const char *type = text_or(request_header(request, "Content-Type"), "");
    const char *text = NULL;
    TRY(charset_decode(request->arena, request->body, &text, err));
    if (!*text || strstr(text_lower(request->arena, type), "json")) {
        struct request decoded = *request;
        decoded.body = (struct bytes){text, strlen(text)};
        /* The server has counted the bytes as they came, which may have been UTF-16. */
        if (json_exceeds_values(text, decoded.body.length, DOCUMENT_MOST_VALUES))
            return error_set(err, ST_TOO_LARGE, "The body has more than this route's %d values.",
                             DOCUMENT_MOST_VALUES);
        return request_json(&decoded, document, err);
    }
    TRY(yaml_parse(request->arena, text, strlen(text), document, err));
    if (!json_is_object(*document))
        return error_invalid(
            err, "WrongType", "",
            "The body must be the whole catalog or KEB's configuration, as a YAML or JSON object.");
    return ST_OK;
}

static enum status read_base(const struct request *request, int64_t *revision, struct error *err)
{
    const char *tag = request_header(request, "If-Match");
    *revision = ANY_REVISION;
    if (!tag || text_equal(tag, "*") || revision_from_tag(request->arena, tag, revision))
        return ST_OK;
    return error_set(err, ST_PRECONDITION,
                     "If-Match must be the ETag of GET /api/v1/catalog, with its quotes.");
}

enum status catalog_put(struct request *request, struct response *response, struct error *err)
{
    json_t *document = NULL;
    struct catalog_change change = {.actor = request->principal->name};
    struct catalog_outcome outcome = {0};
    TRY(request_query_flag(request, "dryRun", &change.dry_run, err));
    TRY(read_base(request, &change.based_on, err));
    TRY(read_document(request, &document, err));
    TRY(catalog_take_origin(document, &change.exported_from, err));
    change.document = document;
    TRY(catalog_replace(request->application, request->arena, &change, &outcome, err));
    revision_tag(response, outcome.revision);
    return respond_json(
        response, 200,
        json_build(request->arena, "{sI sb sb sO*}", "revision", (json_int_t)outcome.revision,
                   "changed", outcome.changed, "dryRun", change.dry_run, "notes",
                   outcome.notes.count ? problems_to_json(request->arena, &outcome.notes) : NULL));
}
