#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/catalog/rules/project.h"
#include "broker/quota/census/census.h"

#define DEFAULT_PAGE 1000

static json_t *render_shoot(struct arena *arena, const void *item)
{
    const struct listed_shoot *listed = item;
    json_t *shoot =
        json_build(arena, "{ss ss ss ss?}", "project", listed->project, "name", listed->name,
                   "mode", listed->mode, "instanceId", listed->instance_id);
    json_object_update_new(shoot, json_loads(listed->summary, 0, NULL));
    return shoot;
}

enum status shoots_get(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct page page = {0};
    const char *project = NULL;
    string_list modes = strings_split(arena, "foreign,observed,managed", ',');
    TRY(page_read(request, DEFAULT_PAGE, &page, err));
    struct census_filter filter = {.after = page.cursor, .limit = page.limit + 1};
    TRY(request_query(request, "project", &project, err));
    TRY(request_query_choices(request, "mode", &modes, &filter.modes, err));
    listed_shoot_list shoots = {0};
    TRY(census_find(request->application, arena, project, &filter, &shoots, err));
    int64_t next = page_trim(&page, &shoots.count) ? shoots.items[page.limit - 1].position : 0;
    return respond_page(response, RENDER_EACH(arena, &shoots, render_shoot), next);
}

static json_t *render_project(struct arena *arena, const void *item)
{
    const struct project_view *view = item;
    const struct garden_project *project = view->project;
    return json_build(arena, "{ss ss ss s{sI sI sI} so so sb}", "name", project->name, "namespace",
                      project->namespace, "server", project->server, "shoots", "foreign",
                      (json_int_t)view->tally.foreign, "observed", (json_int_t)view->tally.observed,
                      "managed", (json_int_t)view->tally.managed, "limit",
                      view->limit == PROJECT_NO_LIMIT ? json_null() : json_integer(view->limit),
                      "seenAt", json_from_time(view->tally.seen_at), "current", view->is_current);
}

enum status projects_get(struct request *request, struct response *response, struct error *err)
{
    project_view_list views = {0};
    TRY(census_projects(request->application, request->arena, &views, err));
    return RESPOND_LIST(request, response, &views, render_project, err);
}
