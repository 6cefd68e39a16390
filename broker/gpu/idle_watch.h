/* Samples a cluster's GPUs, so that the instance view can flag idle ones from the database. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

upkeep_task sample_idle_gpus;
