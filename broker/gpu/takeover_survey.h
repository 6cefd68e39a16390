/* Reads from a cluster whom gpu.guard or gpu.stack would touch. The preview and the update's first
 * step both do, so they agree. Nothing is changed. */
#pragma once

#include "broker/gpu/rules/impact.h"
#include "broker/kube/client.h"

MUST_CHECK enum status takeover_survey(struct arena *arena, struct kube_client *cluster,
                                       const struct runtime_spec *before,
                                       const struct runtime_spec *after, bool lacks_mutation,
                                       struct impact *impact, struct error *err);
/* Why the update fails, or NULL. */
const char *takeover_refusal(const struct impact *impact);
