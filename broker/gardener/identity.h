/* Whose a Shoot is. */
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
