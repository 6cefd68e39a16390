/* One request from its raw parts to its answer and its line in the log. No sockets. */
#pragma once

#include "api/http/exchange.h"

/* Leaves an answer only if the head alone refuses the request. `declared_size` is its body's. */
void dispatch_head(const struct dispatcher *dispatcher, struct exchange *exchange,
                   size_t declared_size);
/* Otherwise one of these leaves it: for a whole body, or for one that was dropped at `size`. */
void dispatch_body(const struct dispatcher *dispatcher, struct exchange *exchange);
void dispatch_excess(const struct dispatcher *dispatcher, struct exchange *exchange, size_t size);
