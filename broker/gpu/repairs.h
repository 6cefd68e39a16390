/* The upkeep tasks that put back what was changed or deleted. Each repair is an event. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

/* With their bindings and the system labels. */
upkeep_task repair_policies;
upkeep_task repair_gpu_stack;
