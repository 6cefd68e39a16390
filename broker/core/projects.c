#include "broker/core/projects.h"

#include <string.h>

#include "broker/kube/client.h"
#include "common/formats/yaml.h"

#define MOST_PROJECTS 100
#define LONGEST_LABEL 63
#define NAMESPACE_PREFIX "garden-"

static const struct garden_project *project_named(const struct broker *broker, const char *name)
{
    FOR_EACH(project, &broker->projects) {
        if (text_equal(project->name, name))
            return project;
    }
    return NULL;
}

static bool is_label(const char *text)
{
    return text_is_plain_id(text, LONGEST_LABEL) &&
           !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

/* As Gardener names a project's namespace, unless it is told otherwise. */
static const char *name_of(const char *namespace)
{
    return text_starts_with(namespace, NAMESPACE_PREFIX) ? namespace + strlen(NAMESPACE_PREFIX)
                                                         : namespace;
}

static enum status add_project(struct broker *broker, const char *name, const char *namespace,
                               const char *kubeconfig, struct error *err)
{
    struct garden_project *added = &broker->projects.items[broker->projects.count];
    const char *authority = NULL;
    *added = (struct garden_project){.name = name, .namespace = namespace, .garden = added};
    TRY(kube_client_from_file(kubeconfig, &added->client, err));
    kube_client_release_with(added->client, broker->arena);
    kube_client_set_name(added->client, "gardener");
    kube_client_endpoint(added->client, broker->arena, &added->server, &authority);
    FOR_EACH(other, &broker->projects) {
        if (!text_equal(other->server, added->server))
            continue;
        if (text_equal(other->namespace, namespace))
            return error_set(err, ST_INVALID,
                             "the namespace %s of this garden is the project %s already", namespace,
                             other->name);
        added->garden = other->garden;
    }
    broker->projects.count++;
    return ST_OK;
}

static enum status add_listed(struct broker *broker, const json_t *entry, struct error *err)
{
    if (!json_is_object(entry))
        return error_set(err, ST_INVALID, "must be {name, kubeconfig, namespace}");
    string_list keys = json_keys(broker->arena, entry);
    string_list known = strings_split(broker->arena, "name,kubeconfig,namespace", ',');
    FOR_EACH(key, &keys) {
        if (!strings_contain(&known, *key))
            return error_set(err, ST_INVALID, "has name, kubeconfig and namespace, but no %s",
                             *key);
        if (text_is_empty(json_string_at(entry, *key)))
            return error_set(err, ST_INVALID, "%s must be text", *key);
    }
    const char *namespace = json_string_at(entry, "namespace");
    const char *kubeconfig =
        text_or(json_string_at(entry, "kubeconfig"), broker->settings.garden_kubeconfig);
    if (!namespace)
        return error_set(err, ST_INVALID, "needs a namespace");
    const char *name = text_or(json_string_at(entry, "name"), name_of(namespace));
    if (!is_label(namespace) || !is_label(name))
        return error_set(err, ST_INVALID, "%s must be 1 to %d lower-case letters, digits or dashes",
                         is_label(namespace) ? "name" : "namespace", LONGEST_LABEL);
    if (project_named(broker, name))
        return error_set(err, ST_INVALID, "the name %s is taken; give this project another", name);
    if (text_is_empty(kubeconfig))
        return error_set(err, ST_INVALID, "needs a kubeconfig, since garden-kubeconfig is not set");
    return add_project(broker, name, namespace, kubeconfig, err);
}

static enum status read_list(struct broker *broker, json_t **listed, struct error *err)
{
    const char *text = broker->settings.garden_projects;
    if (text_is_empty(text))
        return ST_OK;
    if (yaml_parse(broker->arena, text, strlen(text), listed, err) != ST_OK)
        return error_wrap(err, "garden-projects");
    if (json_is_array(*listed) && json_array_size(*listed) <= MOST_PROJECTS)
        return ST_OK;
    return error_set(err, ST_INVALID,
                     "garden-projects must be a list of at most %d {name, kubeconfig, namespace}",
                     MOST_PROJECTS);
}

/* Otherwise the calls to one silent garden would take up every worker. */
static void keep_apart(struct broker *broker)
{
    struct arena *arena = broker->arena;
    FOR_EACH(project, &broker->projects)
        kube_client_fail_fast(
            project->client, arena, arena_printf(arena, "the garden of project %s", project->name),
            arena_printf(arena, "%s?limit=1", garden_shoot_path(project, arena, NULL)));
}

enum status projects_connect(struct broker *broker, struct error *err)
{
    const char *namespace = broker->settings.garden_namespace;
    const char *kubeconfig = broker->settings.garden_kubeconfig;
    json_t *listed = NULL;
    TRY(read_list(broker, &listed, err));
    /* All at once, because projects point at each other. */
    broker->projects.items =
        arena_alloc(broker->arena, (json_array_size(listed) + 1) * sizeof(struct garden_project));
    if (!text_is_empty(namespace)) {
        if (text_is_empty(kubeconfig))
            return error_set(err, ST_INVALID, "garden-namespace needs garden-kubeconfig");
        if (add_project(broker, name_of(namespace), namespace, kubeconfig, err) != ST_OK)
            return error_wrap(err, "garden-kubeconfig");
    }
    FOR_EACH_ITEM(entry, listed) {
        if (add_listed(broker, entry, err) != ST_OK)
            return error_wrap(err, "garden-projects[%zu]", entry_index);
    }
    if (broker->projects.count > 1)
        keep_apart(broker);
    if (broker->projects.count > 0)
        return ST_OK;
    return error_set(err, ST_INVALID,
                     "no Gardener project is set: give garden-kubeconfig and garden-namespace, or "
                     "garden-projects");
}

enum status project_find(const struct broker *broker, const char *name,
                         const struct garden_project **project, struct error *err)
{
    *project = name ? project_named(broker, name) : broker->projects.items;
    if (*project)
        return ST_OK;
    return error_set(err, ST_UNAVAILABLE, "this replica's settings lack the Gardener project %s",
                     name);
}

enum status project_choose(const struct broker *broker, const char *name,
                           const struct garden_project **project, struct error *err)
{
    *project =
        !name && broker->projects.count == 1 ? broker->projects.items : project_named(broker, name);
    if (*project)
        return ST_OK;
    string_list names = projects_names(broker, err->arena);
    return error_invalid(err, name ? "InvalidValue" : "Required", "project", "project must be %s.",
                         strings_enumerate(err->arena, &names, "or"));
}

string_list projects_names(const struct broker *broker, struct arena *arena)
{
    string_list names = {0};
    FOR_EACH(project, &broker->projects)
        strings_add(arena, &names, project->name);
    return names;
}
