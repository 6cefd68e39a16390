#pragma once

#include "broker/operation/job.h"

/* Fails a change of gpu.driverBranch if the cluster has a GPU node: one may have come since the
 * order was accepted, and a node's driver is never replaced. */
step_function step_check_driver_branch;
