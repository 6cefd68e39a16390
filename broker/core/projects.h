/* The Gardener projects that the settings name. They never change while the broker runs. */
#pragma once

#include "broker/core/broker.h"

/* Fills broker->projects from the settings, and calls nobody. */
MUST_CHECK enum status projects_connect(struct broker *broker, struct error *err);

/* A runtime's project. ST_UNAVAILABLE if only other replicas' settings have it. */
MUST_CHECK enum status project_find(const struct broker *broker, const char *name,
                                    const struct garden_project **project, struct error *err);
/* For a request's field `project`, which may be NULL if there is but one. ST_INVALID lists them. */
MUST_CHECK enum status project_choose(const struct broker *broker, const char *name,
                                      const struct garden_project **project, struct error *err);
string_list projects_names(const struct broker *broker, struct arena *arena);
