#include "broker/core/projects_store.h"

#include "broker/core/projects.h"
#include "broker/db/query.h"
#include "broker/gardener/shoot.h"
#include "broker/kube/client.h"

/* The projects of live runtimes, with the Shoots that are known to have existed, each as
 * NAME/UID if it was adopted, else as NAME/RUNTIME. */
static enum status read_used(struct broker *broker, struct arena *arena, struct rows **rows,
                             struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return db_query(db, arena,
                    "SELECT i.project, p.namespace, p.server, count(*) AS runtimes,"
                    " string_agg(shoot_name || '/' || coalesce(shoot_uid, runtime_id::text), ' ')"
                    "  FILTER (WHERE coalesce(cluster_ready_at, adopted_at) IS NOT NULL"
                    "   AND shoot_gone_at IS NULL) AS shoots"
                    " FROM instances i LEFT JOIN projects p ON p.name = i.project"
                    " WHERE deleted_at IS NULL GROUP BY 1, 2, 3 ORDER BY 1",
                    NO_ARGS, rows, err);
}

/* A garden may get a new address. It is the same one if it has any of the Shoots. Their names
 * alone may be in any garden. */
static enum status check_new_server(const struct garden_project *project, const char *old_server,
                                    const char *known_shoots, struct error *err)
{
    auto_arena *arena = arena_new();
    struct error cause = {.arena = arena};
    json_t *shoots = NULL;
    enum status status =
        kube_list(project->client, arena, garden_shoot_path(project, arena, NULL), &shoots, &cause);
    json_t *found = json_build(arena, "{}");
    FOR_EACH_ITEM(shoot, shoots) {
        const char *ids[] = {json_string_at(shoot, "metadata.uid"), shoot_runtime_id(shoot)};
        for (size_t i = 0; i < COUNT_OF(ids) && ids[i]; i++)
            json_object_set(
                found, arena_printf(arena, "%s/%s", json_string_at(shoot, "metadata.name"), ids[i]),
                shoot);
    }
    string_list known = strings_split(arena, known_shoots, ' ');
    FOR_EACH(shoot, &known) {
        if (json_object_get(found, *shoot))
            return ST_OK;
    }
    return error_set(err, ST_INVALID,
                     "the project %s was at %s, but its kubeconfig now names %s, which %s. Give it "
                     "the kubeconfig of its garden; see docs/projects.md",
                     project->name, old_server, project->server,
                     status == ST_OK ? "has none of its runtimes' Shoots"
                                     : arena_printf(arena, "cannot show its runtimes' Shoots (%s)",
                                                    cause.description));
}

static enum status check_used(struct broker *broker, const struct rows *rows, int row,
                              struct error *err)
{
    const char *name = rows_text(rows, row, "project");
    const char *namespace = rows_text(rows, row, "namespace");
    const char *server = rows_text(rows, row, "server");
    const char *runtimes = rows_text(rows, row, "runtimes");
    const char *shoots = rows_text(rows, row, "shoots");
    if (!name && broker->projects.count > 1 && text_is_empty(broker->settings.garden_namespace))
        return error_set(err, ST_INVALID,
                         "the runtimes of an earlier release (%s) do not say which project they "
                         "are in. For this start, give that one as garden-namespace, and only the "
                         "others in garden-projects",
                         runtimes);
    if (!name)
        return ST_OK;
    const struct garden_project *project = NULL;
    if (project_find(broker, name, &project, err) != ST_OK ||
        !text_equal(project->namespace, namespace)) {
        error_clear(err);
        return error_set(err, ST_INVALID,
                         "the settings lack the project {name: %s, namespace: %s}, which has live "
                         "runtimes (%s). Put it back, in garden-projects or as garden-namespace; "
                         "it can go once they are deleted or released",
                         name, namespace, runtimes);
    }
    if (!server || !shoots || text_equal(server, project->server))
        return ST_OK;
    return check_new_server(project, server, shoots, err);
}

enum status projects_check(struct broker *broker, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(read_used(broker, arena, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        TRY(check_used(broker, rows, row, err));
    return ST_OK;
}

/* The lock keeps a replica of 0.2.0 from adding a runtime that neither of the writes would name. */
static enum status name_original(struct db *db, const char *name, struct error *err)
{
    bool is_named = false;
    TRY(db_query_any(db, "SELECT FROM projects WHERE original", NO_ARGS, &is_named, err));
    if (is_named)
        return ST_OK;
    TRY(db_execute(db, "LOCK TABLE instances IN EXCLUSIVE MODE", NO_ARGS, err));
    TRY(db_execute(db, "UPDATE projects SET original = true WHERE name = $1", ARGS(name), err));
    return db_execute(db, "UPDATE instances SET project = $1 WHERE project IS NULL", ARGS(name),
                      err);
}

enum status projects_register(struct broker *broker, struct error *err)
{
    TRY(projects_check(broker, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(db_defer(db, "LOCK TABLE projects IN EXCLUSIVE MODE", NO_ARGS, err));
    FOR_EACH(project, &broker->projects)
        TRY(db_defer(db,
                     "INSERT INTO projects VALUES ($1, $2, $3) ON CONFLICT (name)"
                     " DO UPDATE SET namespace = $2, server = $3",
                     ARGS(project->name, project->namespace, project->server), err));
    TRY(name_original(db, broker->projects.items[0].name, err));
    return db_commit(db, err);
}
