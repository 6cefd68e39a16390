#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shared/table.h"

int command_finish(enum status status, const struct error *err)
{
    /* A script must not take output that was cut short, on a full disk say, for all of it. */
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (status != ST_OK)
        fprintf(stderr, "gpu-broker: %s\n",
                printable(err->arena, text_or(err->description, status_name(status))));
    else if (!written)
        fprintf(stderr, "gpu-broker: Cannot write the output: %s.\n", strerror(errno));
    return status == ST_OK && written ? EXIT_SUCCESS : EXIT_FAILURE;
}

enum status command_misused(struct error *err)
{
    err->code = CODE_MISUSED;
    return ST_INVALID;
}

enum status command_fail_quietly(struct error *err)
{
    err->code = CODE_QUIET;
    return ST_UNPROCESSABLE;
}

bool arguments_ask_for_list(const string_list *arguments)
{
    return arguments->count == 0 ||
           (arguments->count == 1 && text_equal(arguments->items[0], "list"));
}
