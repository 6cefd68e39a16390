/* Runtimes that release 0.1.0 stored hold nothing in their cloud's own buckets. */
#pragma once

#include "broker/core/broker.h"
#include "broker/order/ledger.h"

/* Whether these are the holds of such a runtime. */
bool stored_holds_are_incomplete(struct arena *arena, const hold_list *held);
/* A chore: books what they lack, whatever the limits. */
MUST_CHECK enum status stored_holds_complete(struct broker *broker, bool *more, struct error *err);
