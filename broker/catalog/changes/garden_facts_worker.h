/* Keeps the garden's facts current: a change in a collection has its part read again. */
#pragma once

#include "broker/core/broker.h"

struct garden_watch;

/* The caller stops it, which frees it. */
NEVER_NULL struct garden_watch *garden_watch_start(struct broker *broker);
void garden_watch_stop(struct garden_watch *watch);
