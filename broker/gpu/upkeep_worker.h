/* The threads that visit each cluster with GPU pools, regularly and on upkeep_request. What a
 * visit does is in upkeep_visit.h. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

struct upkeep;

/* The caller stops it, which frees it, after cancelling the calls to clusters. */
NEVER_NULL struct upkeep *upkeep_start(struct broker *broker, const struct upkeep_task_row *tasks);
/* Has one idle thread look for a visit that is due. */
void upkeep_nudge(struct upkeep *upkeep);
void upkeep_stop(struct upkeep *upkeep);
