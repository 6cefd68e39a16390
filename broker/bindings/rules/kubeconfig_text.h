/* The kubeconfigs that users get. */
#pragma once

#include "broker/order/spec.h"

struct endpoint {
    const char *server;
    const char *authority; /* PEM; NULL when the system's authorities serve */
};

/* `name` is that of the cluster and its context. */
const char *kubeconfig_with_token(struct arena *arena, const char *name,
                                  const struct endpoint *endpoint, const char *token);
/* Holds no secret. Each login has a context: `name`, which is current, then `name`-2 and so on. */
const char *kubeconfig_with_logins(struct arena *arena, const char *name,
                                   const struct endpoint *endpoint, const oidc_list *logins);
