#include "api/system.h"

#include <string.h>

#include "broker/core/broker.h"
#include "broker/inspect/monitoring.h"
#include "common/embedded.h"
#include "common/metrics.h"

extern const struct embedded_file api_files[];

enum status health_get(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    respond_json(
        response, 200,
        json_build(request->arena, "{ss ss}", "status", "ok", "version", GPU_BROKER_VERSION));
    return ST_OK;
}

enum status readiness_get(struct request *request, struct response *response, struct error *err)
{
    TRY(broker_check_ready(request->application, err));
    return health_get(request, response, err);
}

enum status openapi_get(struct request *request, struct response *response, struct error *err)
{
    (void)request;
    (void)err;
    const struct embedded_file *file = embedded_find(api_files, "openapi.yaml");
    respond_borrowed(response, 200, "application/yaml", file->text, embedded_size(file));
    return ST_OK;
}

enum status metrics_get(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    const char *text = monitoring_text(request->application, request->arena);
    respond_borrowed(response, 200, METRICS_CONTENT_TYPE, text, strlen(text));
    return ST_OK;
}
