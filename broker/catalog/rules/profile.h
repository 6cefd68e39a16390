/* What the broker takes from Gardener's CloudProfiles. */
#pragma once

#include "broker/catalog/rules/catalog.h"

struct profile_version {
    const char *image; /* the OS; NULL for a version of Kubernetes */
    const char *version;
    millis expires_at; /* 0: never */
    bool preview;
    millis preview_until; /* 0: it has no dated stages */
    bool lacks_gen2;      /* by its capabilities */
};

struct cloud_profile {
    LIST(struct profile_version) versions;
    /* By their capabilities: the types that get generation 2 where a version has it, and those of
     * them that boot nothing else. */
    string_list prefer_gen2;
    string_list need_gen2;
};

/* Azure has two generations of images. A profile tells them apart by capabilities, and Gardener
 * then picks, or by a suffix of the version. */
enum image_kind {
    IMAGE_PLAIN,
    IMAGE_GEN2_CAPABILITY,
    IMAGE_GEN2_SUFFIX
};

/* The parts of a CloudProfile that matter, keyed by name, so that other edits change nothing. */
NEVER_NULL json_t *profile_digest(struct arena *arena, const json_t *object);
/* Keeps nothing of the digest. With `other`, it has only the versions that both offer. */
const struct cloud_profile *profile_from_digest(struct arena *arena, const json_t *digest,
                                                const struct cloud_profile *other);
/* The zones of the region in which Gardener accepts the type. */
string_list profile_zones(struct arena *arena, const json_t *digest, const struct machine *machine,
                          const struct region *region);
bool profile_miscounts_gpus(const json_t *digest, const struct machine *machine);

/* Why Gardener would refuse the version, as a predicate ("expired on ..."), or NULL. A NULL profile
 * refuses nothing. */
const char *profile_objection(struct arena *arena, const struct cloud_profile *profile,
                              const char *image, const char *version, millis now);
/* What a pool of the type needs. Both may be NULL. */
enum image_kind profile_image_kind(const struct cloud_profile *profile,
                                   const struct machine *machine);
const char *profile_image_suffix(enum image_kind kind);
/* `version` has its suffix. A NULL profile offers everything. */
bool profile_offers_image(const struct cloud_profile *profile, const char *image,
                          const char *version, enum image_kind kind, bool previews, millis now);
/* The newest patch of the same Kubernetes minor that is neither expired nor a preview, or NULL. */
const char *profile_newest_patch(const struct cloud_profile *profile, const char *version,
                                 millis now);
