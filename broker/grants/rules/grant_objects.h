/* A grant inside the cluster: a ResourceQuota for the count, and annotations on the Namespace that
 * the admission policies read. */
#pragma once

#include "broker/grants/rules/grant.h"

#define GRANT_QUOTA_NAME "gpu-grant"

/* As the API server gives it back, so that the two can be compared. Counts are below a million. */
const char *grant_quantity(struct arena *arena, long long count);
/* The quota's spec.hard. */
json_t *grant_quota_limits(struct arena *arena, const struct grant_terms *terms);
/* A whole quota. As a merge patch of `live` (may be NULL) it also drops every other limit. */
json_t *grant_quota(struct arena *arena, const json_t *limits, const json_t *live);
/* These accept NULL. Scopes cannot be patched away, and exempt some pods. */
bool grant_quota_has_scopes(const json_t *live);
bool grant_quota_is_written(const json_t *live, const json_t *limits);
/* Admission goes by the status, which a controller fills in a little later. */
bool grant_quota_is_enforced(const json_t *live, const json_t *limits);

/* The annotations that admit the grant's pods. */
json_t *grant_annotations(struct arena *arena, const struct grant_terms *terms);
/* The same, while the quota is about to change: only for resources that `live` counts already. */
json_t *grant_annotations_within(struct arena *arena, const struct grant_terms *terms,
                                 const json_t *live);
/* The merge patch that leaves this very Namespace with those annotations of a grant (NULL: none),
 * or NULL if it has them. */
json_t *grant_namespace_patch(struct arena *arena, const json_t *namespace,
                              const json_t *annotations);

/* An Event about the namespace's grant. */
json_t *grant_event(struct arena *arena, const char *id, const char *namespace, const char *reason,
                    bool is_warning, const char *message, millis time);

/* In place of the annotations of a grant that is past its limit: what the policy tells a pod. */
json_t *grant_limit_annotations(struct arena *arena, const struct grant_terms *terms, millis now);
