/* Calls to Gardener that operations and the Shoot watch share. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"

/* `*shoot` is NULL when there is none, or the name is another runtime's. A 403 is ST_UNAVAILABLE:
 * on a read it is about the broker's own rights, which an operator can mend. */
MUST_CHECK enum status garden_find_shoot(struct broker *broker, struct arena *arena,
                                         const struct instance *instance, json_t **shoot,
                                         struct error *err);

/* Confirms and deletes a fetched Shoot. If Gardener has given up deleting it, asks it to try again.
 * One that is gone already is no error. */
MUST_CHECK enum status garden_delete_shoot(struct broker *broker, struct arena *arena,
                                           json_t *shoot, int64_t sequence, struct error *err);

const char *garden_config_map_path(const struct broker *broker, struct arena *arena,
                                   const char *name);
/* One by name, or all of a runtime. One that is gone already is no error. */
MUST_CHECK enum status garden_delete_config_map(struct broker *broker, struct arena *arena,
                                                const char *name, struct error *err);
MUST_CHECK enum status garden_delete_config_maps(struct broker *broker, struct arena *arena,
                                                 const char *runtime_id, struct error *err);
