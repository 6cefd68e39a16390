#pragma once

#include "broker/gpu/upkeep_visit.h"

/* Stores which DaemonSets do not run on the GPU nodes, for the view of the instance. */
upkeep_task survey_daemon_sets;
