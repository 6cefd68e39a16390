/* Who approves an instance: those whom its last good spec names. `names` are a caller's, in the
 * spec's form. No names means a caller who may see every instance. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"

/* `email` may be NULL. */
string_list approver_names(struct arena *arena, const char *email, const string_list *groups);

/* Whether they approve some instance, or did until it was deleted or moved. */
MUST_CHECK enum status approver_is_named(struct broker *broker, const string_list *names,
                                         bool *named, struct error *err);
/* ST_FORBIDDEN unless so. */
MUST_CHECK enum status approver_check(struct broker *broker, const string_list *names,
                                      struct error *err);
/* Someone else's instance gives the same ST_NOT_FOUND as one that does not exist. */
MUST_CHECK enum status approver_find_instance(struct broker *broker, struct arena *arena,
                                              const string_list *names, const char *instance_id,
                                              struct instance *instance, struct error *err);
