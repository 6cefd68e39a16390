/* Stores what the watches on Shoots see. It keeps the latest state of each Shoot until that has
 * worked, and calls no garden, so one thread serves all projects. */
#pragma once

#include "broker/core/broker.h"

struct census;

/* Lasts as long as the arena, and must be stopped before that is freed. */
NEVER_NULL struct census *census_start(struct arena *arena, struct broker *broker);
void census_stop(struct census *census);

/* These do not wait. They share the Shoots' specs, which nobody may change afterwards. */
void census_note_list(struct census *census, const struct garden_project *project,
                      const json_t *shoots);
void census_note(struct census *census, const struct garden_project *project, const json_t *shoot,
                 bool gone);
/* Until the next list, the project's Shoots grow out of date. */
void census_note_failure(struct census *census, const struct garden_project *project);
/* Has it look whether the catalog has changed. */
void census_nudge(struct census *census);
