/* Storing what is seen of a cluster's PersistentVolumes as intervals. */
#pragma once

#include "broker/db/db.h"

struct volume_news {
    const char *changes; /* as volume_note makes them, or NULL */
    bool is_list;        /* so all others have gone. Otherwise they are as they were */
    millis proven;       /* 0 for a volume's earlier state, which a later one follows */
};

/* The caller has locked the runtime's row in metered_runtimes. */
MUST_CHECK enum status volumes_record(struct db *db, const char *runtime_id,
                                      const struct volume_news *news, millis list_pause,
                                      struct error *err);
