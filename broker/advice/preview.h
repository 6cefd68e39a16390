/* What an order would do, by the order's own check. Stores nothing and takes no locks. */
#pragma once

#include "broker/order/pools/alternatives.h"
#include "broker/order/pools/takeover.h"
#include "broker/order/preview_changes.h"
#include "broker/runtime/admission.h"
#include "pricing/quote.h"

/* One account of the ledger that the order touches. */
struct preview_limit {
    struct balance before;
    const char *unit;
    int64_t after;   /* reserved once the order is accepted */
    int64_t settled; /* reserved once the nodes that it gives up are gone */
};

struct preview_alternative {
    const struct alternative *alternative;
    const struct quote *price;
};

/* What gpu.guard or gpu.stack would touch, as the cluster has it now. */
struct preview_takeover {
    enum takeover kind;
    const char *unread;      /* why the cluster could not be read; then the rest is NULL */
    const json_t *nodes;     /* their pools by name */
    const json_t *workloads; /* as impact_workloads gives them */
    const char *refusal;     /* why the update would fail; may be NULL */
};

/* A price is NULL when there is no whole spec, or a machine has no rate. */
struct preview {
    struct admission admission;
    LIST(struct preview_limit) limits;
    string_list unchecked; /* sentences on the limits that the broker does not know */
    const struct quote *price;
    const struct quote *price_before;
    pool_change_list changes;
    string_list notes;
    struct preview_takeover takeover;
    LIST(struct preview_alternative) alternatives;
};

/* Of an update if the request has an instance id. A refusal is no failure: it is in the verdict. */
MUST_CHECK enum status preview_order(struct broker *broker, struct arena *arena,
                                     const struct lifecycle_request *request,
                                     struct preview *preview, struct error *err);
