/* What the broker has put into a cluster, and leaves there when it releases it. */
#pragma once

#include "broker/core/broker.h"

/* A sentence for each kind that the cluster has, or one that it could not be read. */
void remains_list(struct broker *broker, struct arena *arena, struct shoot_ref shoot,
                  string_list *remains);
