/* A Gardener project, and where its Shoots are. */
#pragma once

#include "common/formats/json.h"

struct kube_client;

struct garden_project {
    const char *name;
    const char *namespace;
    const char *server;
    const struct garden_project *garden; /* the first project on the same server */
    struct kube_client *client;
};

typedef LIST(struct garden_project) project_list;

/* A Shoot's name is unique in its project only, and only while the Shoot lasts. */
struct shoot_ref {
    const char *project;
    const char *name;
    const char *runtime_id; /* these two if it is a runtime's; see marks_identify */
    const char *uid;
};

/* Under which its garden's facts are kept, and that of each project by name: see cloud_fact.h. */
const char *project_garden_key(const project_list *projects, const struct garden_project *project);
NEVER_NULL json_t *projects_gardens(const project_list *projects, struct arena *arena);

/* The API path of a Shoot, or of the collection for NULL. */
const char *garden_shoot_path(const struct garden_project *project, struct arena *arena,
                              const char *shoot_name);
/* A copy in the arena. */
struct shoot_ref shoot_ref_copy(struct arena *arena, struct shoot_ref shoot);
