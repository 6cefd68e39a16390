/* A CloudProfile's limits on what a Shoot may ask for. What a profile does not state, or an earlier
 * release did not keep of it, forbids nothing. */
#pragma once

#include "common/formats/json.h"

struct profile_limits {
    int64_t most_nodes; /* 0: none */
    const json_t *digest;
};

/* From a CloudProfile's spec. */
NEVER_NULL json_t *profile_limits_digest(struct arena *arena, const json_t *spec);
/* Keeps a copy of the digest, which may be NULL. */
struct profile_limits profile_limits_read(struct arena *arena, const json_t *digest);
/* For a profile of the same name in another garden: forbids what that one forbids, too. */
void profile_limits_add(struct arena *arena, struct profile_limits *limits, const json_t *digest);

MUST_CHECK bool profile_machine_size(const struct profile_limits *limits, const char *machine_type,
                                     int *vcpu, int *gpus, int *memory_gib);
/* In GiB. */
int profile_smallest_disk(const struct profile_limits *limits, const char *machine_type,
                          const char *volume_type);
bool profile_lacks_volume_type(const struct profile_limits *limits, const char *volume_type,
                               const char *region, const char *zone);
bool profile_lacks_eu_access(const struct profile_limits *limits, const char *region);
bool profile_lacks_gvisor(const struct profile_limits *limits, const char *image,
                          const char *version);
