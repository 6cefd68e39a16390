/* Stores what the watches on Shoots see. It keeps the latest state of each Shoot until that has
 * worked, and calls no garden, so one thread serves all projects. */
#pragma once

#include "broker/core/broker.h"

struct census_worker;

/* Lasts as long as the arena, and must be stopped before that is freed. */
NEVER_NULL struct census_worker *census_start(struct arena *arena, struct broker *broker);
void census_stop(struct census_worker *census);

/* None of the rest waits. A list is {name: census_extract}, and NULL is a Shoot that is gone. */
void census_note_list(struct census_worker *census, const struct garden_project *project,
                      json_t *extracts);
void census_note(struct census_worker *census, const struct garden_project *project,
                 const char *name, json_t *extract);
/* Until the next list, the project's Shoots grow out of date. */
void census_note_failure(struct census_worker *census, const struct garden_project *project);
/* Has it look whether the catalog has changed. */
void census_nudge(struct census_worker *census);
