/* Catalogs for tests. They live as long as the test. */
#pragma once

#include "broker/catalog/rules/machines.h"
#include "tests/unit/support.h"

#define SOME_TIME ((millis)1800000000 * SECOND)

/* The default document with `changes` (as for test_json) merged in. */
json_t *changed_document(const char *changes);
const struct catalog *loaded(const json_t *document);
const struct catalog *default_catalog(void);
/* The list of machines under a filter that must be valid. */
machine_offer_list listed(const struct catalog *catalog, struct machine_filter filter);
/* NULL when the list lacks the type. */
const struct machine_offer *find_offer(const machine_offer_list *offers, const char *type);
/* What the default view's create schema says to `parameters`; "" when it accepts them. */
const char *create_verdict(const struct catalog *catalog, const char *plan, const char *parameters);
/* The same for an order with one pool of `type`. */
const char *pool_verdict(const struct catalog *catalog, const char *plan, const char *type);
