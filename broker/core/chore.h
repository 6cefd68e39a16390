/* A task that is repeated on a thread of its own, so that a slow one holds up nothing else. */
#pragma once

#include "broker/core/broker.h"
#include "common/threads.h"

/* Sets *more to be called again at once, and not after the poll interval. */
typedef enum status chore_task(struct broker *broker, bool *more, struct error *err);

/* `purpose` follows "cannot" in the log. The caller stops the thread; a nudge runs the task now. */
NEVER_NULL struct threads *chore_start(struct arena *arena, struct broker *broker,
                                       const char *purpose, chore_task *task);
