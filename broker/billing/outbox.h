/* Pushes final usage records to the operator's endpoint as CloudEvents, at least once. Without
 * usage-push-url these do nothing. docs/exports.md has the rules. */
#pragma once

#include "broker/billing/outbox_store.h"
#include "broker/core/broker.h"
#include "common/text/text.h"

/* A chore: sends one batch, if it is this replica's turn. */
MUST_CHECK enum status outbox_push(struct broker *broker, bool *more, struct error *err);

void outbox_metrics_write(struct builder *out, const struct outbox_figures *figures);
