#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/billing/period_gaps.h"

#define DEFAULT_PAGE 1000

enum status period_gaps_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    usage_gap_list gaps = {0};

    TRY(page_read(request, DEFAULT_PAGE, &page, err));
    struct gap_filter wanted = {.offset = page.cursor, .limit = page.limit + 1};
    TRY(request_query(request, "instanceId", &wanted.instance_id, err));
    TRY(period_gaps(request->application, request->arena, request_path_parameter(request, "period"),
                    wanted, &gaps, err));
    bool has_more = page_trim(&page, &gaps.count);
    return respond_page(response, gaps_to_json(request->arena, &gaps),
                        has_more ? page.cursor + page.limit : 0);
}
