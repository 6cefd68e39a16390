#include "cli/shared/client.h"

static const struct setting table[] = {
    {"shared-project", SETTING_BOOL, .field = "sharedProject",
     .help = "another installation uses this Gardener project: pass over its Shoots"},
    CLIENT_SETTINGS("table|json"),
    {0},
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
    struct client *client = values;
    (void)arguments;
    json_t *list = NULL;
    TRY(client_list(client, client_query(client, "/audit"), &list, err));
    client_print_list(client, columns, list, "Orders, Shoots, the ledger and usage agree.");
    size_t count = json_array_size(json_at(list, "items"));
    if (count > 0)
        return error_set(err, ST_CONFLICT, "The audit has %zu finding%s.", count,
                         count == 1 ? "" : "s");
    return ST_OK;
}

const struct command audit_command = {
    .line.usage = "gpu-broker audit [flags]",
    .line.summary = "Cross-checks orders, Shoots, the ledger and usage, and changes nothing.\n"
                    "Exits with 1 if it finds something, or cannot finish.",
    .line.settings = table,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
