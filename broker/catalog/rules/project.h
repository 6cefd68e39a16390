/* Which Gardener project takes a runtime, and what each is known to hold. What has never been read
 * objects to nothing. */
#pragma once

#include "broker/catalog/rules/catalog.h"

#define PROJECT_NO_LIMIT INT64_MAX

/* Where the plan's new runtimes on that account go, in order: its `projects` that the account has
 * too, else the account's, else the broker's first. Without those that the broker lacks. */
string_list project_places(struct arena *arena, const struct catalog *known,
                           const struct plan *plan, const struct cloud_account *account);
/* Those of all the provider's plans. */
string_list project_places_of(struct arena *arena, const struct catalog *catalog,
                              const struct provider *provider);
/* The account that a binding's name means in that project, or NULL. */
const struct cloud_account *project_account(const struct catalog *catalog, const char *project,
                                            const struct provider *provider, const char *binding);

/* Adds what keeps the project from taking one more runtime, given {project: Shoots that count}. */
void project_check_place(const struct catalog *catalog, const char *project,
                         const struct cloud_account *account, const json_t *shoots,
                         struct error *err);
/* The first place that can take it. If none can, it adds the problems of the one that comes
 * closest, and gives that. NULL if there is no place. */
const char *project_pick(const struct catalog *catalog, const struct plan *plan,
                         const struct cloud_account *account, const json_t *shoots,
                         struct error *err);

/* `known` is the snapshot with the facts. These add problems at the paths of `catalog`: for the
 * projects that the broker lacks, and for the profiles and bindings that Gardener lacks. */
void project_check_names(const struct catalog *known, const struct catalog *catalog,
                         struct error *err);
void project_check_catalog(const struct catalog *known, const struct catalog *catalog,
                           struct error *err);

/* One of cloud_fact.h's PROJECT_ facts, or NULL if it has never been read. */
const json_t *project_fact(const struct catalog *catalog, const char *project, const char *name);
/* Of Shoots, or PROJECT_NO_LIMIT. */
int64_t project_limit(const struct catalog *catalog, const char *project);
/* Adds a problem unless one more fits beside `shoots`. */
void project_check_room(const struct catalog *catalog, const char *project, int64_t shoots,
                        struct error *err);
