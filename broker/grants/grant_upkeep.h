/* Carrying out a cluster's grants. docs/gpu-access.md has the rules. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

/* Judges ends and budgets, brings quotas and annotations in line, and evicts. */
upkeep_task grant_upkeep;
/* Shows the grants' events in their namespaces. */
upkeep_task grant_show_events;
