#include "api/system.h"

#include "broker/core/broker.h"
#include "broker/inspect/monitoring.h"
#include "common/embedded.h"
#include "common/metrics.h"

extern const struct embedded_file api_files[];

enum status health_get(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    return respond_json(
        response, 200,
        json_build(request->arena, "{ss ss}", "status", "ok", "version", GPU_BROKER_VERSION));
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
    return respond_borrowed(response, 200, "application/yaml", file->text, embedded_size(file));
}

enum status metrics_get(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    return respond_text(response, 200, METRICS_CONTENT_TYPE,
                        monitoring_text(request->application, request->arena));
}
