#include <stdio.h>
#include <string.h>

#include "cli/shared/client.h"

static const struct setting table[] = {
    {"project", SETTING_TEXT, .field = "project", .help = "list only this Gardener project's"},
    {"mode", SETTING_TEXT, .field = "mode", .choices = "foreign|observed|managed",
     .help = "list only these"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column columns[] = {
    {"PROJECT", .path = "project"},
    {"SHOOT", .path = "name"},
    {"PROVIDER", .path = "provider"},
    {"REGION", .path = "region"},
    {"ACCOUNT", .path = "account"},
    {"MAX GPUS", .path = "most", .is_number = true},
    {"MODELS", .path = "models"},
    {"MODE", .path = "mode"},
    {"INSTANCE", .path = "instanceId"},
    {"NOTE", .path = "notes"},
    {0},
};

static json_t *row_of(struct arena *arena, json_t *shoot)
{
    string_list models = {0};
    string_list notes = {0};
    if (json_bool_at(shoot, "deleting", false))
        strings_add(arena, &notes, "being deleted");
    if (json_bool_at(shoot, "hibernated", false))
        strings_add(arena, &notes, "hibernated");
    if (!json_string_at(shoot, "account"))
        strings_add(arena, &notes,
                    arena_printf(arena, "no account has the binding \"%s\"",
                                 table_cell(arena, shoot, "binding")));
    FOR_EACH_ITEM(pool, json_at(shoot, "pools")) {
        if (json_string_at(pool, "gpuModel"))
            strings_add_unique(arena, &models, json_string_at(pool, "gpuModel"));
        if (json_is_null(json_at(pool, "gpusPerNode")))
            strings_add(
                arena, &notes,
                arena_printf(arena, "unknown type %s", table_cell(arena, pool, "machineType")));
    }
    json_object_update(
        shoot,
        json_build(arena, "{ss so ss?}", "most",
                   arena_printf(arena, "%s%s", table_cell(arena, shoot, "gpus"),
                                json_bool_at(shoot, "hasUnknownMachines", false) ? "+?" : ""),
                   "models", json_from_strings(&models), "notes",
                   notes.count > 0 ? strings_join(arena, &notes, "; ") : NULL));
    return shoot;
}

static int compare_shoots(const void *a, const void *b)
{
    const json_t *left = *(json_t *const *)a;
    const json_t *right = *(json_t *const *)b;
    int order = strcmp(text_or(json_string_at(left, "project"), ""),
                       text_or(json_string_at(right, "project"), ""));
    return order ? order
                 : strcmp(text_or(json_string_at(left, "name"), ""),
                          text_or(json_string_at(right, "name"), ""));
}

static void print_shoots(struct arena *arena, const json_t *items)
{
    LIST(json_t *) sorted = {0};
    json_t *rows = json_build(arena, "[]");
    long long gpus = 0;
    size_t foreign = 0;
    FOR_EACH_ITEM(shoot, items) {
        *LIST_PUSH(arena, &sorted) = row_of(arena, shoot);
        gpus += json_int_at(shoot, "gpus", 0);
        foreign += text_equal(json_string_at(shoot, "mode"), "foreign");
    }
    LIST_SORT(&sorted, compare_shoots);
    FOR_EACH(row, &sorted)
        json_array_append(rows, *row);
    if (sorted.count == 0) {
        puts("There is no such Shoot.");
        return;
    }
    table_print(arena, columns, rows);
    printf("\nShoots: %zu, of which foreign: %zu. GPUs at most: %lld.\n", sorted.count, foreign,
           gpus);
}

/* A script must not take a list that may lack Shoots for all of them. */
static enum status check_current(const struct client *client, const json_t *projects,
                                 struct error *err)
{
    struct arena *arena = client->arena;
    const char *only = json_string_at(client->fields, "project");
    string_list stale = {0};
    FOR_EACH_ITEM(project, json_at(projects, "items")) {
        const char *name = json_string_at(project, "name");
        if (!json_bool_at(project, "current", false) && (!only || text_equal(only, name)))
            strings_add(arena, &stale,
                        arena_printf(arena, "%s (last seen: %s)",
                                     table_cell(arena, project, "name"),
                                     text_or(json_string_at(project, "seenAt"), "never")));
    }
    if (stale.count == 0)
        return ST_OK;
    return error_set(err, ST_UNAVAILABLE,
                     "The list may be out of date for %s. If the broker has not just started, run "
                     "`gpu-broker doctor` to see why it cannot watch Shoots there.",
                     strings_enumerate(arena, &stale, "and"));
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    (void)arguments;
    struct client *client = values;
    json_t *projects = NULL;
    json_t *shoots = NULL;
    TRY(client_list(client, "/projects", &projects, err));
    TRY(client_list(client, client_query(client, "/shoots"), &shoots, err));
    if (!client_print_json(client, shoots))
        print_shoots(client->arena, json_at(shoots, "items"));
    return check_current(client, projects, err);
}

const struct command discover_command = {
    .line.usage = "gpu-broker discover [flags]",
    .line.summary =
        "Lists every Shoot of the broker's Gardener projects with its GPUs, whoever made it.\n"
        "Exits with 1 if a project's list is out of date.",
    .line.settings = table,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
