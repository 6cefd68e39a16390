#include <stdio.h>

#include "cli/shared/client.h"

static const struct setting table[] = {CLIENT_SETTINGS("table|json"), {0}};

static const struct column columns[] = {
    {"ACCOUNT", .path = "name"},
    {"PLANS", .path = "plans"},
    {"DEDICATED", .path = "dedicated"},
    {"EU ACCESS", .path = "euAccess", .missing = "any"},
    {"PLATFORM REGIONS", .path = "platformRegions"},
    {"CLAIMED BY", .path = "claim.globalAccount"},
    {"RUNTIMES", .path = "claim.runtimes", .is_number = true},
    {0},
};

static enum status list_accounts(struct client *client, struct error *err)
{
    json_t *list = NULL;
    TRY(client_list(client, "/accounts", &list, err));
    if (client_print_json(client, list))
        return ST_OK;
    json_t *rows = json_build(client->arena, "[]");
    FOR_EACH_ITEM(account, json_at(list, "items")) {
        const json_t *claims = json_at(account, "claims");
        for (size_t i = 0; i == 0 || i < json_array_size(claims); i++) {
            json_t *row = json_build(client->arena, "{sO*}", "claim", json_array_get(claims, i));
            json_object_update(row, account);
            json_array_append(rows, row);
        }
    }
    table_print(client->arena, columns, rows);
    return ST_OK;
}

static enum status release_account(struct client *client, const char *account, struct error *err)
{
    struct arena *arena = client->arena;
    json_t *claim = NULL;
    TRY(client_call(client, "DELETE",
                    arena_printf(arena, "/accounts/%s/claim", url_encode(arena, account)), NULL,
                    &claim, err));
    if (!client_print_json(client, claim))
        printf("Released %s from global account %s.\n", account,
               table_cell(arena, claim, "globalAccount"));
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct client *client = values;
    if (arguments_ask_for_list(arguments))
        return list_accounts(client, err);
    if (arguments->count == 2 && text_equal(arguments->items[0], "release"))
        return release_account(client, arguments->items[1], err);
    return command_mistake(err, "Write \"accounts list\" or \"accounts release ACCOUNT\".");
}

const struct command accounts_command = {
    .line.usage = "gpu-broker accounts [list | release ACCOUNT] [flags]",
    .line.summary =
        "Lists cloud accounts and who has claimed them, or releases a dedicated one.\n"
        "Clean the account in the cloud first: the next tenant gets what is left in it.",
    .line.settings = table,
    .line.max_arguments = 2,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
