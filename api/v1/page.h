/* Lists as {items, next}. Clients pass `next` back as ?cursor=. */
#pragma once

#include "api/http/http.h"

struct page {
    int64_t cursor; /* 0 on the first page */
    int64_t limit;
};

MUST_CHECK enum status page_read(const struct request *request, int64_t default_limit,
                                 struct page *page, struct error *err);
/* `next` is the next page's cursor, or 0 on the last page. */
enum status respond_page(struct response *response, json_t *items, int64_t next);
/* Asking for one more than the page holds tells whether another page follows. This takes that one
 * off `*count`, and gives whether it was there. */
bool page_trim(const struct page *page, size_t *count);

/* Gives a value owned by the arena. */
typedef json_t *item_renderer(struct arena *arena, const void *item);

/* An array of the rendered items, owned by the arena. */
json_t *render_each(struct arena *arena, const void *items, size_t count, size_t item_size,
                    item_renderer *render);
#define RENDER_EACH(arena, list, render)                                                           \
    render_each(arena, (list)->items, (list)->count, sizeof(*(list)->items), render)

/* Answers with the page that the request asks for of a whole list, whose cursor is an offset. */
MUST_CHECK enum status respond_slice(const struct request *request, struct response *response,
                                     const void *items, size_t count, size_t item_size,
                                     item_renderer *render, struct error *err);
#define RESPOND_LIST(request, response, list, render, err)                                         \
    respond_slice(request, response, (list)->items, (list)->count, sizeof(*(list)->items), render, \
                  err)
