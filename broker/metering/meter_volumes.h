/* Lists each cluster's PersistentVolumes in turn. They change seldom and cost little, which is not
 * worth a second open connection to every cluster. */
#pragma once

#include "broker/core/broker.h"

/* A chore: one cluster that is due. */
MUST_CHECK enum status meter_volumes(struct broker *broker, bool *more, struct error *err);
