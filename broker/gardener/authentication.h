/* The ConfigMap through which a Shoot's API server learns its OIDC issuers. */
#pragma once

#include "broker/gardener/identity.h"

/* The name depends on the content, so new issuers change the Shoot and Gardener acts at once, and
 * the old ConfigMap is still there if the update is taken back. NULL for a NULL spec, or one
 * without issuers or that keeps those that it was adopted with. */
const char *authentication_name(struct arena *arena, const struct shoot_identity *identity,
                                const struct runtime_spec *spec);
/* For a spec that has issuers. It bears the label SHOOT_LABEL_RUNTIME_ID. */
json_t *authentication_config_map(struct arena *arena, const struct shoot_identity *identity,
                                  const struct runtime_spec *spec);
/* Points the Shoot at the spec's ConfigMap. Without issuers, someone else's stays. */
void authentication_apply(struct arena *arena, json_t *shoot, const struct shoot_identity *identity,
                          const struct runtime_spec *spec);
