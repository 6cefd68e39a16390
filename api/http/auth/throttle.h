/* Counts requests per peer, in a table of fixed size. Thread-safe. */
#pragma once

#include "common/clock.h"

struct throttle;

/* A peer may use a whole minute's requests at once, and then gets them back evenly. */
struct throttle *throttle_new(struct arena *arena, int per_minute);
/* 0 when the request may pass, and then it is counted. Else how long the peer must wait. */
millis throttle_take(struct throttle *throttle, uint64_t peer_key, millis now);
/* The same, without counting. */
millis throttle_peek(struct throttle *throttle, uint64_t peer_key, millis now);
