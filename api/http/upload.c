#include "api/http/upload.h"

#include <malloc.h>
#include <orcania.h>
#include <ulfius.h>

struct upload {
    struct uploads *uploads;
    const struct exchange *exchange;
    struct _u_request *request;
    bool has_head;
    size_t taken_bytes;
};

static _Thread_local struct upload *current_upload;

static atomic_size_t *room_of(const struct upload *upload)
{
    return upload->exchange->caller ? &upload->uploads->authenticated_bytes
                                    : &upload->uploads->anonymous_bytes;
}

static void give_back(struct upload *upload)
{
    atomic_fetch_sub(room_of(upload), upload->taken_bytes);
    upload->taken_bytes = 0;
}

static bool may_grow(struct upload *upload, size_t size)
{
    if (size <= UPLOAD_FREE_BYTES)
        return true;
    if (size > route_body_limit(upload->exchange->request.route))
        return false;
    size_t growth = size - upload->taken_bytes;
    upload->taken_bytes = size;
    return atomic_fetch_add(room_of(upload), growth) + growth <=
           (upload->exchange->caller ? UPLOAD_AUTHENTICATED_BYTES : UPLOAD_ANONYMOUS_BYTES);
}

/* ulfius copies the method when all headers are there, and then allocates for the rest. */
static void *allocate(size_t size)
{
    struct upload *upload = current_upload;
    if (upload && !upload->has_head && upload->request->http_verb) {
        upload->has_head = true;
        upload->uploads->on_head(upload->request->http_verb);
    }
    return malloc(size);
}

static void *reallocate(void *memory, size_t size)
{
    struct upload *upload = current_upload;
    if (!upload || !memory || memory != upload->request->binary_body)
        return realloc(memory, size);
    bool is_refused = upload->exchange->response.code != 0;
    /* ulfius grows the body by each part, which is quadratic where realloc copies. */
    if (!is_refused && may_grow(upload, size))
        return size <= malloc_usable_size(memory) ? memory : realloc(memory, size + size / 8);

    /* Emptied, the body starts anew with the part that ulfius is about to copy. */
    size_t part = size - upload->request->binary_body_length;
    upload->request->binary_body_length = 0;
    free(memory);
    upload->request->binary_body = NULL;
    give_back(upload);
    if (!is_refused)
        upload->uploads->on_excess(size);
    return malloc(part + 1);
}

__attribute__((constructor)) static void install(void)
{
    o_set_alloc_funcs(allocate, reallocate, free);
}

static void finish_upload(void *upload)
{
    give_back(upload);
    current_upload = NULL;
}

void upload_watch(struct uploads *uploads, const struct exchange *exchange,
                  struct _u_request *request)
{
    struct arena *arena = exchange->request.arena;
    current_upload = ARENA_NEW(arena, struct upload);
    *current_upload = (struct upload){.uploads = uploads, .exchange = exchange, .request = request};
    arena_on_free(arena, finish_upload, current_upload);
}
