/* Follows the Shoots of every project: all of them for the census, and those of runtimes for
 * shoot_news_take. */
#pragma once

#include "broker/core/broker.h"

struct shoot_watch;

/* The caller stops it before closing the broker. */
NEVER_NULL struct shoot_watch *shoot_watch_start(struct broker *broker);
/* Has it look at the Shoots of instances that have moved to another account since the last call. */
void shoot_watch_seek_moves(struct shoot_watch *watch);
/* After a new catalog, which may give other GPUs and quota for the same Shoots. */
void shoot_watch_follow_catalog(struct shoot_watch *watch);
void shoot_watch_stop(struct shoot_watch *watch);
