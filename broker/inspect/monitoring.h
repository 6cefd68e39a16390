/* Everything that /metrics tells. */
#pragma once

#include "broker/core/broker.h"

/* Prometheus text. When the database does not answer, it says so and has the rest. */
NEVER_NULL const char *monitoring_text(struct broker *broker, struct arena *arena);
