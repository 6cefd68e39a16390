#include <stdio.h>

#include "cli/shared/client.h"

static const struct setting table[] = {
    CLIENT_SETTINGS("table|json"),
    {0},
};

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct client *client = values;
    struct arena *arena = client->arena;
    json_t *answer = NULL;
    if (arguments->count != 1)
        return command_mistake(err, "Write \"release INSTANCE\".");
    TRY(client_call(client, "DELETE",
                    arena_printf(arena, "/adoptions/%s", url_encode(arena, arguments->items[0])),
                    NULL, &answer, err));
    if (client_print_json(client, answer))
        return ST_OK;
    print_cells(answer, "The Shoot {project}/{shoot} is released, and runs on as it is.\n");
    string_list changes = json_strings_at(arena, answer, "changes");
    FOR_EACH(change, &changes)
        printf("  %s\n", printable(arena, *change));
    string_list remains = json_strings_at(arena, answer, "remains");
    FOR_EACH(thing, &remains)
        printf("  Stays: %s\n", printable(arena, *thing));
    return ST_OK;
}

const struct command release_command = {
    .line.usage = "gpu-broker release INSTANCE [flags]",
    .line.summary = "Gives a runtime's Shoot back as it is, frees its quota and ends its bill.",
    .line.settings = table,
    .line.max_arguments = 1,
    .run = run,
    .values = &(struct client){},
    .is_client = true,
};
