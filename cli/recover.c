#include "cli/shared/client.h"
#include "cli/shared/operation_text.h"

struct settings {
    struct client client;
    bool accept_unsigned;
};

static const struct setting table[] = {
    {"accept-unsigned", SETTING_BOOL, offsetof(struct settings, accept_unsigned),
     .help = "take an order that this database has not signed; read it first"},
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct command_line command = {
    .usage = "gpu-broker recover SHOOT [flags]",
    .summary = "Stores a runtime again that was ordered after the database's backup.\n"
               "The audit names its Shoot. Never recover one of another installation.",
    .settings = table,
    .max_arguments = 1,
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    struct client *client = &settings->client;
    json_t *operation = NULL;
    if (arguments->count != 1)
        return command_mistake(err, "Write \"recover SHOOT\".");
    TRY(client_call(client, "POST", "/recoveries",
                    json_build(client->arena, "{ss sb}", "shoot", arguments->items[0],
                               "acceptUnsigned", settings->accept_unsigned),
                    &operation, err));
    if (!client_print_json(client, operation))
        operation_explain(client->arena, operation);
    return ST_OK;
}

int recover_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena};
    return command_run(arena, &command, argc, argv, &settings, run);
}
