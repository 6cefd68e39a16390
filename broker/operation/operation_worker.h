/* The threads that claim and run operations. None sleeps on an operation that waits. */
#pragma once

#include "broker/core/broker.h"
#include "common/threads.h"

/* A nudge has an idle one look for an operation that is due. The caller stops them, which waits for
 * the steps in progress, so cancel the Kubernetes clients first. */
NEVER_NULL struct threads *crew_start(struct arena *arena, struct broker *broker);
