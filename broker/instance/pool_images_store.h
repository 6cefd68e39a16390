/* The OS that each pool has in its Shoot, where Gardener's maintenance may have moved it. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

struct pool_image {
    const char *runtime_id;
    const char *pool;
    const char *os_name;
    const char *os_version;
};

typedef LIST(struct pool_image) pool_image_list;

/* `changed` tells whether that was news. */
MUST_CHECK enum status pool_images_put(struct db *db, const struct pool_image *image, bool *changed,
                                       struct error *err);
MUST_CHECK enum status pool_images_list(struct db *db, struct arena *arena,
                                        const string_list *runtime_ids, pool_image_list *images,
                                        struct error *err);
