#include "broker/core/garden_project.h"

#include "common/net/http_client.h"

json_t *projects_gardens(const project_list *projects, struct arena *arena)
{
    json_t *gardens = json_build(arena, "{}");
    FOR_EACH(project, projects)
        json_object_set_new(gardens, project->name,
                            json_string(project_garden_key(projects, project)));
    return gardens;
}

const char *project_garden_key(const project_list *projects, const struct garden_project *project)
{
    return project->garden == projects->items ? "" : project->garden->name;
}

const char *garden_shoot_path(const struct garden_project *project, struct arena *arena,
                              const char *shoot_name)
{
    return arena_printf(arena, "/apis/core.gardener.cloud/v1beta1/namespaces/%s/shoots%s%s",
                        url_encode(arena, project->namespace), shoot_name ? "/" : "",
                        url_encode(arena, text_or(shoot_name, "")));
}

struct shoot_ref shoot_ref_copy(struct arena *arena, struct shoot_ref shoot)
{
    return (struct shoot_ref){arena_strdup(arena, shoot.project), arena_strdup(arena, shoot.name),
                              arena_strdup(arena, shoot.runtime_id),
                              arena_strdup(arena, shoot.uid)};
}
