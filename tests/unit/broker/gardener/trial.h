/* A runtime and its Shoot, taken through updates by the pure code alone. The catalog is the default
 * one with the example OpenStack site. JSON is written as for test_json. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/gardener/adopted.h"
#include "broker/order/order.h"
#include "tests/unit/broker/gardener/fixture.h"

struct trial {
    struct arena *arena;
    json_t *shoot;
    struct order good; /* as stored */
    int64_t sequence;
    const char *maintenance_version; /* of the updates; may be NULL */
};

/* A test may edit the document until it first uses the catalog. */
json_t *trial_document(void);
const struct catalog *trial_catalog(void);

/* With `workers`, a list without its brackets, each completed as the API server would. Its region
 * is us-east-1, westeurope, us-central1 or dc-1, and it has subnets of no usual size for the zones
 * of its workers. */
json_t *foreign_shoot(struct arena *arena, const char *provider, const char *workers);
/* `parameters` may be NULL. */
struct adopted read_shoot(struct arena *arena, const json_t *shoot, const json_t *parameters);
/* Asserts that the Shoot can be managed, and that this leaves its spec alone. */
struct trial trial_adopt(struct arena *arena, json_t *shoot, const json_t *parameters);
struct trial trial_order(struct arena *arena, const char *plan, const json_t *parameters);

MUST_CHECK enum status trial_judge(const struct trial *trial, const json_t *parameters,
                                   struct order *order, struct error *err);
/* The first starts an operation, which one of the others ends. */
void trial_write(struct trial *trial, const struct order *order);
void trial_succeed(struct trial *trial, const struct order *order);
void trial_take_back(struct trial *trial, const struct order *order);

/* `members` is the parameters' object without its braces. */
struct order trial_accepted(const struct trial *trial, const char *members);
void trial_update(struct trial *trial, const char *members);
/* Asserts that the update has just a problem of this code, and gives its message. */
const char *trial_refused(const struct trial *trial, const char *members, const char *code);
/* The preview's reasons for replacing the pool's nodes, joined by commas. */
const char *replacement_reasons(const struct trial *trial, const struct order *order,
                                const char *pool);
