/* Every call to Gardener about one runtime. Each goes to the runtime's project. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"

/* `*shoot` is NULL when there is none. A 403 is ST_UNAVAILABLE: on a read it is about the broker's
 * own rights, which an operator can mend. */
MUST_CHECK enum status garden_get_shoot(const struct garden_project *project, struct arena *arena,
                                        const char *name, json_t **shoot, struct error *err);
/* NULL also when the name has gone to another Shoot. */
MUST_CHECK enum status garden_read_shoot(struct broker *broker, struct arena *arena,
                                         const struct instance *instance, json_t **shoot,
                                         struct error *err);
/* For whoever may go on to write it: NULL also when it lacks the runtime's marks. */
MUST_CHECK enum status garden_find_shoot(struct broker *broker, struct arena *arena,
                                         const struct instance *instance, json_t **shoot,
                                         struct error *err);

/* The only writes for a runtime that is not managed. The first replaces a fetched Shoot in which
 * only the marks were changed; Gardener's refusal is ST_UNPROCESSABLE. The second gives the names.
 */
MUST_CHECK enum status garden_write_marks(struct broker *broker, struct arena *arena,
                                          const struct instance *instance, const json_t *shoot,
                                          bool dry_run, struct error *err);
MUST_CHECK enum status garden_unmark_config_maps(struct broker *broker, struct arena *arena,
                                                 const struct instance *instance,
                                                 string_list *names, struct error *err);

/* The rest fail as instance_check_managed does. */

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
