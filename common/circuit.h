/* Knows whether a server is down, so that nobody waits for one that is. Callers only voice
 * suspicions. One thread checks them, and goes on probing until the server is back. */
#pragma once

#include "common/arena.h"

/* Whether the server responds at all. It must give up after a few seconds. */
typedef bool circuit_probe(void *context);

struct circuit;

/* Lives as long as the arena, whose end waits for a probe that is under way.
 * `server` names it in the log. */
NEVER_NULL struct circuit *circuit_new(struct arena *arena, const char *server,
                                       circuit_probe *probe, void *context);
void circuit_suspect(struct circuit *circuit);
bool circuit_is_open(const struct circuit *circuit);
/* How often it has opened. A connection from before the latest time may lead nowhere. */
unsigned circuit_outages(const struct circuit *circuit);
