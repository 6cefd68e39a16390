/* A task that is repeated on a thread of its own, so that a slow one holds up nothing else. */
#pragma once

#include "broker/core/broker.h"

/* Sets *more to be called again at once, and not after the poll interval. */
typedef enum status chore_task(struct broker *broker, bool *more, struct error *err);

struct chore;

/* `purpose` follows "cannot" in the log. The caller stops it, which frees it. */
NEVER_NULL struct chore *chore_start(struct broker *broker, const char *purpose, chore_task *task);
void chore_nudge(struct chore *chore);
void chore_stop(struct chore *chore);
