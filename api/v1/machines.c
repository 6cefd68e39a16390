#include "broker/catalog/rules/machines.h"

#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/core/broker.h"

static json_t *render_offer(struct arena *arena, const void *offer)
{
    return machine_offer_to_json(arena, offer);
}

static enum status read_filter(const struct request *request, struct machine_filter *filter,
                               struct error *err)
{
    const char *gpu = NULL;
    TRY(request_query(request, "plan", &filter->plan, err));
    TRY(request_query(request, "region", &filter->region, err));
    TRY(request_query(request, "gpu", &gpu, err));
    if (text_equal(gpu, "true"))
        filter->gpu = GPU_FILTER_WITH;
    else if (text_equal(gpu, "false"))
        filter->gpu = GPU_FILTER_WITHOUT;
    else
        filter->gpu_model = gpu;
    return request_query_int(request, "minGpuMemoryGiB", 0, INT32_MAX, &filter->min_gpu_memory_gib,
                             err);
}

enum status machines_get(struct request *request, struct response *response, struct error *err)
{
    struct machine_filter filter = {0};
    machine_offer_list offers = {0};
    TRY(read_filter(request, &filter, err));
    TRY(machines_list(request->arena, broker_catalog(request->application, request->arena), &filter,
                      clock_now(), &offers, err));
    return RESPOND_LIST(request, response, &offers, render_offer, err);
}
