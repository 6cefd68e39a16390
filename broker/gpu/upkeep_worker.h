/* The threads that visit each cluster with GPU pools, regularly and on upkeep_request. What a
 * visit does is in upkeep_visit.h. */
#pragma once

#include "broker/gpu/upkeep_visit.h"
#include "common/threads.h"

/* A nudge has an idle one look for a visit that is due. The caller stops them, after cancelling the
 * calls to clusters. */
NEVER_NULL struct threads *upkeep_start(struct arena *arena, struct broker *broker,
                                        const struct upkeep_task_row *tasks);
