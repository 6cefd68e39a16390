#include "api/http/prepared.h"
#include "api/osb/handlers.h"

enum status osb_get_catalog(struct osb_call *call, struct error *err)
{
    (void)err;
    const struct osb_body *body = catalog_osb_body(call->catalog, call->platform_region);
    return respond_prepared(
        call->request, call->response,
        &(struct prepared_body){"application/json", body->etag, body->text, body->gzip});
}
