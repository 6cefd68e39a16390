/* Who is calling and from where, and the limits on that address. */
#pragma once

#include "api/http/exchange.h"

/* Sets the exchange's caller, and its peer behind a trusted proxy. Unless it `needs_credentials`,
 * wrong ones count as none. */
MUST_CHECK enum status gate_check(const struct dispatcher *dispatcher, struct exchange *exchange,
                                  bool needs_credentials, struct error *err);
