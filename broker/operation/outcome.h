/* Storing how far an operation has come. ST_CONFLICT: it was cancelled or taken over. */
#pragma once

#include "broker/operation/job.h"

/* `news` (may be NULL) goes into the operation's timeline. */
MUST_CHECK enum status outcome_save(struct job *job, const char *level, const char *news,
                                    struct error *err);
/* Stores an operation that has ended, with all that follows for its runtime, in one transaction.
 * `settled`: Gardener has confirmed that the Shoot is as the instance's spec then says, or gone. */
MUST_CHECK enum status outcome_finish(struct job *job, bool settled, struct error *err);
/* For an update that has failed. Gardener cannot go back to an older OS, so once an upgrade has
 * reached the Shoot, the last good spec takes its OS and drivers, though not its version number.
 * It likewise takes the zones that were added to a pool. */
MUST_CHECK enum status outcome_keep_versions(struct job *job, struct error *err);
