/* Slows the guessing of the Basic password by withholding or delaying verdicts. Thread-safe. */
#pragma once

#include "api/http/peer.h"
#include "common/clock.h"

#define GUESSES_PER_MINUTE 10

struct guesses;

struct turn {
    millis wait;  /* 0 when the peer may learn the verdict. Else when it may ask again */
    bool is_slow; /* the answer must come late, whatever it is */
};

struct guesses *guesses_new(struct arena *arena);
struct turn guesses_take(struct guesses *guesses, const struct peer *peer,
                         const char *authorization, bool is_right, millis now);
