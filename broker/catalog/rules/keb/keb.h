/* KEB's plansConfiguration and providersConfiguration as a change to a catalog document. */
#pragma once

#include "common/formats/json.h"

bool keb_is_configuration(const json_t *document);
/* Gives a copy of the sound catalog document `base` with the configuration merged in, which the
 * caller still has to check. `notes` gets what was not taken (NotTaken, NoShape) and the types that
 * have no price at `time` (NoPrice), with paths in the configuration. */
MUST_CHECK enum status keb_merge(struct arena *arena, const json_t *base,
                                 const json_t *configuration, millis time, json_t **merged,
                                 problem_list *notes, struct error *err);
