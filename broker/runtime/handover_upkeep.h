/* Gives a cluster the administrators that a move has left it with. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

upkeep_task hand_over_cluster;
