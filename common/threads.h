/* Background threads that sleep until they are nudged, a time has come, or they are stopped. */
#pragma once

#include <stdint.h>

#include "common/arena.h"
#include "common/clock.h"

#define UNTIL_NUDGED INT64_MAX

struct threads;

/* Lasts as long as the arena, and must be stopped before that is freed. */
NEVER_NULL struct threads *threads_new(struct arena *arena);
/* Allocates from that arena. */
void threads_start(struct threads *threads, void *(*run)(void *), void *argument);

/* Ends one wait, now or when the next begins. Nudges do not add up. */
void threads_nudge(struct threads *threads);
/* Waits for a nudge until `deadline` on clock_monotonic. False when it is time to stop. */
bool threads_wait(struct threads *threads, millis deadline);
/* Waits until `deadline` or the stop, and leaves a nudge for the next wait. For a lone thread. */
void threads_rest(struct threads *threads, millis deadline);

bool threads_are_stopping(const struct threads *threads);
/* Returns when all have ended. A nudge does nothing afterwards. */
void threads_stop(struct threads *threads);
