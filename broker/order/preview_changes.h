/* What an order does to a runtime's pools. */
#pragma once

#include "broker/order/spec.h"

enum pool_action {
    POOL_KEEP,
    POOL_ADD,
    POOL_REMOVE,
    POOL_REPLACE, /* every node is rolled */
    POOL_RESIZE,
    POOL_ACTION_COUNT
};

struct zone_change {
    const char *zone;
    int minimum; /* afterwards */
    int maximum;
    string_list running; /* the names of the nodes there now */
    int added;           /* to reach the minimum */
    int removed;         /* to keep within the maximum; Gardener picks which */
    int replaced;
    bool assumed; /* nothing confirms the type there; preview_notes sets it */
};

struct pool_change {
    const struct pool_spec *before; /* NULL for a new pool */
    const struct pool_spec *after;  /* NULL for a removed one */
    enum pool_action action;
    string_list reasons; /* for a replacement */
    LIST(struct zone_change) zones;
};

typedef LIST(struct pool_change) pool_change_list;

struct running_node {
    const char *name;
    const char *pool;
    const char *zone;
};

typedef LIST(struct running_node) running_node_list;

/* `before` is NULL for a new runtime. */
pool_change_list preview_changes(struct arena *arena, const struct runtime_spec *before,
                                 const struct runtime_spec *after, const running_node_list *nodes);
