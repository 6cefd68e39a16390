/* Reading the body of a provision or an update. */
#pragma once

#include "api/osb/call.h"
#include "broker/runtime/lifecycle.h"

/* What a request without a body says. */
struct lifecycle_request order_from_call(const struct osb_call *call);
/* For a call whose `body` has been read. Lists every problem of the envelope. The parameters are
 * left to the order check. */
MUST_CHECK enum status order_from_body(const struct osb_call *call, enum operation_kind kind,
                                       struct lifecycle_request *order, struct error *err);
