/* Orders on the default catalog. JSON is written as for test_json. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/order/order.h"
#include "tests/unit/support.h"

/* Parameters of an additional pool. */
#define POOL(name, type, ha, min, max)                                                             \
    "'name':'" name "','machineType':'" type "','haZones':" ha ",'autoScalerMin':" #min            \
    ",'autoScalerMax':" #max
#define HA "true"
#define NO_HA "false"
#define POOLS(list) "'additionalWorkerNodePools':[" list "]"
#define FRANKFURT "'name':'lab','region':'eu-central-1'"
#define POOL_PATH "parameters.additionalWorkerNodePools[0]"

extern const struct tenant tenant;

/* The default catalog's document, which a test may edit before it calls catalog_now. */
json_t *catalog_document(void);
/* Loads that document as it is now. */
const struct catalog *catalog_now(void);

/* `members` is the parameters' object without its braces. */
struct order_input creation(const char *plan, const char *members);
struct order_input update(const struct order *current, const char *members);
struct order accepted(struct order_input input);
/* Asserts that the order has just this problem, and gives its message. */
const char *refused(struct order_input input, const char *code, const char *path);
const char *zones_of(const struct order *order, const char *pool);
