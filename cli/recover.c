#include "cli/shared/client.h"
#include "cli/shared/operation_text.h"

static const struct setting table[] = {
    {"accept-unsigned", SETTING_BOOL, .field = "acceptUnsigned",
     .help = "take an order that this database has not signed; read it first"},
    {"project", SETTING_TEXT, .field = "project",
     .help = "the Shoot's Gardener project, if there are several"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct client *client = values;
    json_t *operation = NULL;
    if (arguments->count != 1)
        return command_mistake(err, "Write \"recover SHOOT\".");
    options_set_field(client->fields, "shoot", json_string(arguments->items[0]));
    TRY(client_call(client, "POST", "/recoveries", client->fields, &operation, err));
    if (!client_print_json(client, operation))
        operation_explain(client->arena, operation);
    return ST_OK;
}

const struct command recover_command = {
    .line.usage = "gpu-broker recover SHOOT [flags]",
    .line.summary = "Stores a runtime again that was ordered after the database's backup.\n"
                    "The audit names its Shoot. Never recover one of another installation.",
    .line.settings = table,
    .line.max_arguments = 1,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
