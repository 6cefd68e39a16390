#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shared/table.h"

#define CODE_MISUSED "Misused"
#define CODE_QUIET "Quiet"

/* While this is set, command_parse only hands over its table and ends the command. */
static const struct command_line **wanted_table;

const struct command_line *command_line_of(const struct command *command)
{
    const struct command_line *table = NULL;
    wanted_table = &table;
    command->run(1, (char *[]){"", NULL});
    wanted_table = NULL;
    return table;
}

static int print_mistake(const char *name, const struct error *err)
{
    command_finish(ST_INVALID, err);
    fprintf(stderr, "See gpu-broker %s --help.\n", name);
    return EXIT_USAGE;
}

bool command_parse(struct arena *arena, const struct command_line *command, int argc, char **argv,
                   void *values, string_list *arguments, int *exit_code)
{
    if (wanted_table) {
        *wanted_table = command;
        return false;
    }
    struct error err = {.arena = arena};
    struct parsed_options parsed;
    if (options_parse(arena, command, argc, argv, values, &parsed, &err) != ST_OK) {
        *exit_code = print_mistake(argv[0], &err);
        return false;
    }
    if (parsed.wants_help) {
        fputs(options_help(arena, command), stdout);
        *exit_code = command_finish(ST_OK, &err);
        return false;
    }
    if (arguments)
        *arguments = parsed.arguments;
    return true;
}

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

int command_run(struct arena *arena, const struct command_line *command, int argc, char **argv,
                void *values, command_body *body)
{
    struct error err = {.arena = arena};
    string_list arguments = {0};
    int exit_code = 0;
    if (!command_parse(arena, command, argc, argv, values, &arguments, &exit_code))
        return exit_code;

    enum status status = body(values, &arguments, &err);
    if (text_equal(err.code, CODE_MISUSED))
        return print_mistake(argv[0], &err);
    if (!text_equal(err.code, CODE_QUIET))
        return command_finish(status, &err);
    command_finish(ST_OK, &err);
    return EXIT_FAILURE;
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
