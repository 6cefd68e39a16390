#include "cli/shared/client.h"

struct settings {
    struct client client;
    bool shared_project;
};

static const struct setting table[] = {
    {"shared-project", SETTING_BOOL, offsetof(struct settings, shared_project),
     .help = "another installation uses this Gardener project: pass over its Shoots"},
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct command_line command = {
    .usage = "gpu-broker audit [flags]",
    .summary = "Cross-checks orders, Shoots, the ledger and usage, and changes nothing.\n"
               "Exits with 1 if it finds something, or cannot finish.",
    .settings = table,
};

static const struct column columns[] = {
    {"FINDING", .path = "kind"},
    {"INSTANCE", .path = "instanceId"},
    {"SUBJECT", .path = "subject"},
    {"MESSAGE", .path = "message"},
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    (void)arguments;
    struct client *client = &settings->client;
    json_t *list = NULL;
    TRY(client_list(client, settings->shared_project ? "/audit?sharedProject=true" : "/audit",
                    &list, err));
    client_print_list(client, columns, list, "Orders, Shoots, the ledger and usage agree.");
    size_t count = json_array_size(json_at(list, "items"));
    if (count > 0)
        return error_set(err, ST_CONFLICT, "The audit has %zu finding%s.", count,
                         count == 1 ? "" : "s");
    return ST_OK;
}

int audit_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena};
    return command_run(arena, &command, argc, argv, &settings, run);
}
