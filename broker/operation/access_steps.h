/* The steps that decide who gets into a cluster. Each skips what has not changed. See
 * step_function. */
#pragma once

#include "broker/operation/job.h"

/* Before the Shoot is written: Gardener refuses one whose ConfigMap is missing. */
step_function step_write_authentication;
/* Once the Shoot is gone, or Gardener has finished the generation that no longer names it. */
step_function step_delete_authentication;
step_function step_apply_administrators;
/* Says what was stored but not applied. */
step_function step_note_unapplied;
