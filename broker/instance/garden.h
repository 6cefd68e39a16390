/* Every call to Gardener about one runtime. Each goes to the runtime's project. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"

/* `*shoot` is NULL when there is none, or the name is another runtime's. A 403 is ST_UNAVAILABLE:
 * on a read it is about the broker's own rights, which an operator can mend. */
MUST_CHECK enum status garden_find_shoot(struct broker *broker, struct arena *arena,
                                         const struct instance *instance, json_t **shoot,
                                         struct error *err);

/* These three fail as kube/client.h says. `written` may be NULL. */
MUST_CHECK enum status garden_create_shoot(struct broker *broker, struct arena *arena,
                                           const struct instance *instance, const json_t *shoot,
                                           json_t **written, struct error *err);
MUST_CHECK enum status garden_replace_shoot(struct broker *broker, struct arena *arena,
                                            const struct instance *instance, const json_t *shoot,
                                            json_t **written, struct error *err);
MUST_CHECK enum status garden_apply_config_map(struct broker *broker, struct arena *arena,
                                               const struct instance *instance,
                                               const json_t *config_map, json_t **written,
                                               struct error *err);

/* Confirms and deletes a fetched Shoot. If Gardener has given up deleting it, asks it to try again.
 * One that is gone already is no error. */
MUST_CHECK enum status garden_delete_shoot(struct broker *broker, struct arena *arena,
                                           const struct instance *instance, json_t *shoot,
                                           int64_t sequence, struct error *err);

/* One by name, or all of the runtime. One that is gone already is no error. */
MUST_CHECK enum status garden_delete_config_map(struct broker *broker, struct arena *arena,
                                                const struct instance *instance, const char *name,
                                                struct error *err);
MUST_CHECK enum status garden_delete_config_maps(struct broker *broker, struct arena *arena,
                                                 const struct instance *instance,
                                                 struct error *err);
