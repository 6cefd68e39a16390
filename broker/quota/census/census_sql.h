/* For the stores that join `shoots s` and `instances i`. */
#pragma once

/* The runtime is the Shoot's: a live one, or a deleted one whose Shoot is about to go. A released
 * runtime has given its Shoot back. */
#define SHOOT_IS_OF_INSTANCE                                                                       \
    " i.project = s.project AND i.shoot_name = s.name"                                             \
    " AND (i.deleted_at IS NULL OR i.mode = 'managed')"                                            \
    " AND coalesce(i.shoot_uid = s.uid, i.runtime_id = s.label, i.deleted_at IS NULL)"

/* Joins it as `i`, with a NULL `mode` for a foreign Shoot. */
#define SHOOTS_WITH_INSTANCES                                                                      \
    " shoots s LEFT JOIN LATERAL (SELECT instance_id, mode, adopted_at FROM instances i "          \
    "WHERE" SHOOT_IS_OF_INSTANCE " ORDER BY i.position DESC LIMIT 1) i ON true"
