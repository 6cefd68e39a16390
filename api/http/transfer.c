#include "api/http/transfer.h"

#include <string.h>
#include <ulfius.h>

#include "common/log.h"

#define BLOCK_SIZE ((size_t)64 * 1024)
/* ulfius copies a body twice, but then sends it in one call. Above this size, the memory counts. */
#define LARGEST_COPIED_BODY ((size_t)256 * 1024)

struct transfer {
    const struct exchange *exchange;
    struct bytes pending;
};

static enum status fetch_chunk(struct transfer *transfer)
{
    const struct request *request = &transfer->exchange->request;
    const struct stream *stream = &transfer->exchange->response.stream;
    struct error err = {.arena = request->arena};
    log_set_request_id(request->request_id);
    enum status status = stream->next(stream->state, &transfer->pending, &err);
    if (status != ST_OK)
        log_error("the answer broke off: %s", text_or(err.description, status_name(status)));
    log_set_request_id(NULL);
    return status;
}

/* Never gives 0, on which libmicrohttpd would spin. */
static ssize_t fill_block(void *argument, uint64_t offset, char *block, size_t size)
{
    (void)offset;
    struct transfer *transfer = argument;
    struct bytes *pending = &transfer->pending;
    if (pending->length == 0 && transfer->exchange->response.stream.next &&
        fetch_chunk(transfer) != ST_OK)
        return U_STREAM_ERROR;
    if (pending->length == 0)
        return U_STREAM_END;

    size_t length = pending->length < size ? pending->length : size;
    memcpy(block, pending->data, length);
    *pending = (struct bytes){pending->data + length, pending->length - length};
    return (ssize_t)length;
}

bool transfer_answer(const struct exchange *exchange, struct _u_response *out)
{
    const struct response *response = &exchange->response;
    out->status = response->code;
    FOR_EACH(header, &response->headers) {
        if (u_map_put(out->map_header, header->name, header->value) != U_OK)
            return false;
    }

    /* A chunked answer to HEAD would leave a stray last chunk on the connection. */
    bool streamed = response->stream.next && !text_equal(exchange->request.method, "HEAD");
    if (streamed || response->body.length > LARGEST_COPIED_BODY) {
        struct transfer *transfer = ARENA_NEW(response->arena, struct transfer);
        *transfer = (struct transfer){exchange, response->body};
        size_t length = streamed ? response->stream.length : response->body.length;
        return ulfius_set_stream_response(out, response->code, fill_block, NULL,
                                          length ? length : U_STREAM_SIZE_UNKNOWN, BLOCK_SIZE,
                                          transfer) == U_OK;
    }
    return response->body.length == 0 ||
           ulfius_set_binary_body_response(out, response->code, response->body.data,
                                           response->body.length) == U_OK;
}
