/* Each Shoot carries a signed note of its runtime's grants, so that a database that was restored
 * from a backup learns the later decisions. Nobody in the cluster can edit or withhold it. */
#pragma once

#include "broker/gpu/upkeep_visit.h"

/* Takes over a note that is newer than the database, and then notes the present grants. It asks
 * Gardener only if they have changed, or the database may have been replaced. */
MUST_CHECK enum status grant_note_keep(struct visit *visit, struct error *err);
