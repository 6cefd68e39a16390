/* The baseline of the HTTP benchmarks: ulfius as it comes, giving one file to every request. */
#include <arpa/inet.h>
#include <stdio.h>
#include <ulfius.h>
#include <unistd.h>

#include "common/file.h"
#include "common/text/text.h"

static int answer(const struct _u_request *request, struct _u_response *response, void *argument)
{
    (void)request;
    const struct bytes *body = argument;
    ulfius_set_binary_body_response(response, 200, body->data, body->length);
    return U_CALLBACK_COMPLETE;
}

int main(int count, char **arguments)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    struct bytes body = {0};
    int64_t port = 0;
    if (count != 3 || !text_to_int(arguments[1], &port) ||
        file_read(arena, arguments[2], &body, &err) != ST_OK) {
        (void)fprintf(stderr, "%s\n", text_or(err.description, "usage: bare-ulfius PORT FILE"));
        return 2;
    }
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct _u_instance instance;
    if (ulfius_init_instance(&instance, (unsigned)port, &address, NULL) != U_OK ||
        ulfius_add_endpoint_by_val(&instance, "GET", NULL, "*", 0, answer, &body) != U_OK ||
        ulfius_start_framework(&instance) != U_OK)
        return 1;
    return pause();
}
