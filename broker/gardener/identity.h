/* Whose a Shoot is, and what is written to it. */
#pragma once

#include "broker/order/spec.h"

#define SHOOT_LABEL_RUNTIME_ID "gpu-broker.io/runtime-id"

struct shoot_identity {
    const char *namespace;
    const char *name; /* of the Shoot */
    const char *runtime_id;
    const char *instance_id;
    const char *global_account;
    const char *subaccount;
};

struct spec_write {
    const struct runtime_spec *spec;
    /* Even for an operation, and the next number for taking it back. */
    int64_t sequence;
    /* The spec that the Shoot was last brought to, or NULL if that is unknown. */
    const struct runtime_spec *written;
};
