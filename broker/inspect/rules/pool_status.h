/* A pool's state as people are told it, with the reason. */
#pragma once

#include "broker/metering/rules/nodes.h"

/* What is known of the pool's runtime. */
struct pool_setting {
    bool shoot_is_gone;
    bool hibernated;
    bool failed;        /* its provisioning has */
    bool changing;      /* an operation is under way */
    bool is_current;    /* its Nodes are being read */
    millis observed_at; /* 0: never */
};

struct pool_status {
    enum pool_state state;
    const char *reason; /* NULL when it is ready or scaled to zero */
};

struct pool_status pool_status_of(struct arena *arena, const struct pool_spec *pool,
                                  const struct pool_readiness *readiness,
                                  const struct pool_setting *setting);
