/* For the stores that join `shoots s` and `instances i`. */
#pragma once

/* The runtime is the Shoot's: a live one, or a deleted one whose Shoot is about to go. A released
 * runtime has given its Shoot back. */
#define SHOOT_IS_OF_INSTANCE                                                                       \
    " i.project = s.project AND i.shoot_name = s.name"                                             \
    " AND (i.deleted_at IS NULL OR i.mode = 'managed')"                                            \
    " AND coalesce(i.shoot_uid = s.uid, i.runtime_id = s.label, i.deleted_at IS NULL)"

/* The rows of the project $1 that have the names $2, each found by its key. A first list fills the
 * tables faster than their statistics follow, and "= ANY" would scan them for every batch. */
#define NAMED(columns, table)                                                                      \
    " (SELECT r.* FROM unnest($2::text[]) wanted_name, LATERAL (SELECT " columns " FROM " table    \
    "  WHERE project = $1 AND name = wanted_name OFFSET 0) r)"

/* Joins it as `i`, with a NULL `mode` for a foreign Shoot. */
#define WITH_INSTANCE                                                                              \
    " LEFT JOIN LATERAL (SELECT instance_id, mode, adopted_at FROM instances i "                   \
    "WHERE" SHOOT_IS_OF_INSTANCE " ORDER BY i.position DESC LIMIT 1) i ON true"
