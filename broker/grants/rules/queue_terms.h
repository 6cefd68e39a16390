/* The `queue` of a grant. */
#pragma once

#include "broker/grants/rules/grant.h"
#include "broker/order/demand.h"

/* Sets `terms->queue` from a body that fits its schema, once the resources are read. Adds
 * problems to `err`. */
void queue_terms_read(struct arena *arena, const json_t *body, struct grant_terms *terms,
                      struct error *err);
/* Null without a queue. */
json_t *queue_terms_to_json(struct arena *arena, const struct queue_terms *queue);
/* A clause for grant_terms_text; "" without a queue. */
const char *queue_terms_text(struct arena *arena, const struct grant_terms *terms);
/* Adds a problem for each pool that none of the specs has with a granted resource. One that
 * `before` (may be NULL) named may stay. */
void queue_terms_check_pools(const struct grant_terms *terms, const struct grant_terms *before,
                             const spec_list *specs, struct error *err);

int64_t queue_interactive(const struct queue_terms *queue, const char *resource);
int64_t queue_borrow(const struct queue_terms *queue, const char *resource);
