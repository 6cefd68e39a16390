/* The sub-commands. main.c gives them their names, and runs them. */
#pragma once

#include "common/options.h"

#define EXIT_USAGE 2

#define CODE_MISUSED "Misused"
/* The output or the log has said why. With ST_INVALID, the command ends with EXIT_USAGE. */
#define CODE_QUIET "Quiet"

struct command {
    struct command_line line;
    enum status (*run)(void *values, const string_list *arguments, struct error *err);
    void *values;   /* the struct that its settings fill */
    bool is_client; /* that struct is a `struct client`, or begins with one */
};

struct named_command {
    const char *name;
    const struct command *command;
    const char *summary;
};

extern const struct command_table {
    const struct named_command *items;
    size_t count;
} all_commands;

/* Prints the error's description unless `status` is ST_OK, and gives the exit code. */
int command_finish(enum status status, const struct error *err);

/* For `run` to return. The first makes `err` a mistake in the command line, which ends with
 * EXIT_USAGE. The second fails without a message, because the output has said why. */
MUST_CHECK enum status command_misused(struct error *err);
MUST_CHECK enum status command_fail_quietly(struct error *err);
#define command_mistake(err, ...)                                                                  \
    (error_describe(err, ST_INVALID, NULL, __VA_ARGS__), command_misused(err))

/* Whether the arguments are "list", or none. */
bool arguments_ask_for_list(const string_list *arguments);
