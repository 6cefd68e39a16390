/* Where the projects were at the last start. Settings that point elsewhere would make the Shoots of
 * live runtimes look deleted, which ends their bills. */
#pragma once

#include "broker/core/broker.h"

/* ST_INVALID if the settings have lost sight of a live runtime, and says how to mend them. It asks
 * Gardener only about a project whose server has changed. Hold no connection. */
MUST_CHECK enum status projects_check(struct broker *broker, struct error *err);
/* Checks them, and stores where they are now. */
MUST_CHECK enum status projects_register(struct broker *broker, struct error *err);
