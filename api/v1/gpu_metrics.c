#include "broker/gpu/gpu_metrics.h"

#include "api/v1/approver.h"
#include "api/v1/handlers.h"
#include "common/metrics.h"

enum status gpu_metrics_get(struct request *request, struct response *response, struct error *err)
{
    struct instance instance = {0};
    TRY(request_instance(request, &instance, err));
    response_unavailable_text(response, "The runtime's cluster or the database did not answer.");
    node_reading_list readings = {0};
    TRY(gpu_metrics_read(request->application, request->arena, &instance, &readings, err));
    return respond_text(response, 200, METRICS_CONTENT_TYPE,
                        gpu_readings_text(request->arena, &readings));
}
