/* The threads that claim and run operations. None sleeps on an operation that waits. */
#pragma once

#include "broker/core/broker.h"

struct crew;

/* The caller stops it before closing the broker. */
NEVER_NULL struct crew *crew_start(struct broker *broker);
/* Waits for the steps in progress, so cancel the Kubernetes clients first. */
void crew_stop(struct crew *crew);
/* Has an idle worker look for an operation that is due. */
void crew_nudge(struct crew *crew);
