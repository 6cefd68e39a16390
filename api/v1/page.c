#include "api/v1/page.h"

#include <inttypes.h>

#define LARGEST_PAGE 5000

enum status page_read(const struct request *request, int64_t default_limit, struct page *page,
                      struct error *err)
{
    *page = (struct page){.limit = default_limit};
    TRY(request_query_int(request, "cursor", 0, INT64_MAX / 2, &page->cursor, err));
    return request_query_int(request, "limit", 1, LARGEST_PAGE, &page->limit, err);
}

bool page_trim(const struct page *page, size_t *count)
{
    bool has_more = *count > (size_t)page->limit;
    *count -= has_more;
    return has_more;
}

enum status respond_page(struct response *response, json_t *items, int64_t next)
{
    const char *cursor = next ? arena_printf(response->arena, "%" PRId64, next) : NULL;
    return respond_json(response, 200,
                        json_build(response->arena, "{sO ss?}", "items", items, "next", cursor));
}

json_t *render_each(struct arena *arena, const void *items, size_t count, size_t item_size,
                    item_renderer *render)
{
    json_t *rendered = json_build(arena, "[]");
    for (size_t i = 0; i < count; i++)
        json_array_append(rendered, render(arena, (const char *)items + i * item_size));
    return rendered;
}

enum status respond_slice(const struct request *request, struct response *response,
                          const void *items, size_t count, size_t item_size, item_renderer *render,
                          struct error *err)
{
    struct page page = {0};
    TRY(page_read(request, LARGEST_PAGE, &page, err));
    json_t *rendered = json_build(request->arena, "[]");
    size_t end = (size_t)(page.cursor + page.limit);
    for (size_t i = (size_t)page.cursor; i < end && i < count; i++)
        json_array_append(rendered, render(request->arena, (const char *)items + i * item_size));
    return respond_page(response, rendered, end < count ? (int64_t)end : 0);
}
