#include <stdio.h>
#include <stdlib.h>

#include "cli/shared/client.h"

/* Each is in the file of its name. */
extern const struct command serve_command, doctor_command, migrate_command, rotate_keys_command,
    catalog_command, machines_command, quote_command, import_command, place_command,
    preview_command, simulate_command, accounts_command, quota_command, allowance_command,
    instances_command, grant_command, operation_command, audit_command, recover_command,
    period_command, usage_command, manual_command, discover_command, adopt_command, release_command;

static const struct named_command commands[] = {
    {"serve", &serve_command, "run the broker"},
    {"doctor", &doctor_command, "check an installation before its first order"},
    {"migrate", &migrate_command, "bring the database up to date, and exit"},
    {"rotate-keys", &rotate_keys_command, "encrypt the bindings with a new key"},
    {"catalog", &catalog_command, "export, check, compare, change or roll back the catalog"},
    {"machines", &machines_command, "list machine types with their zones and prices"},
    {"quote", &quote_command, "price a runtime and its pools"},
    {"import", &import_command, "import a cloud's quota and availability"},
    {"place", &place_command, "rank where a GPU workload could run"},
    {"preview", &preview_command, "show what an order would do, and what else would pass"},
    {"simulate", &simulate_command, "replay demand against other pools, prices or limits"},
    {"discover", &discover_command, "list every Shoot of the projects with its GPUs"},
    {"accounts", &accounts_command, "list cloud accounts and their claims, or release one"},
    {"quota", &quota_command, "list cloud quotas, or set a limit"},
    {"allowance", &allowance_command, "list how many GPUs customers may order, or set it"},
    {"instances", &instances_command, "list instances, or show one's pools and scheduling"},
    {"adopt", &adopt_command, "take over Shoots that exist, to observe or to manage"},
    {"release", &release_command, "give a runtime's Shoot back as it is"},
    {"grant", &grant_command, "decide which namespaces may use GPUs"},
    {"operation", &operation_command, "list, explain, retry or abort operations"},
    {"audit", &audit_command, "cross-check orders, Shoots, the ledger and usage"},
    {"recover", &recover_command, "store a runtime again that a restored database lacks"},
    {"period", &period_command, "list, show or close billing months"},
    {"usage", &usage_command, "list usage records and their total"},
    {"manual", &manual_command, "print the man page or a shell's completion"},
};

const struct command_table all_commands = {commands, COUNT_OF(commands)};

static void print_help(FILE *out)
{
    fputs("Usage: gpu-broker COMMAND [flags]\n\n"
          "An Open Service Broker for Kubernetes runtimes with GPU worker pools.\n\n"
          "Commands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-12s %s\n", commands[i].name, commands[i].summary);
    fputs("\ngpu-broker COMMAND --help lists a command's flags; --version prints the version.\n",
          out);
}

static int print_mistake(const char *name, const struct error *err)
{
    command_finish(ST_INVALID, err);
    fprintf(stderr, "See gpu-broker %s --help.\n", name);
    return EXIT_USAGE;
}

/* argv[0] is the command's name. Gives the exit code. */
static int parse_and_run(const struct command *command, int argc, char **argv, struct error *err)
{
    struct parsed_options parsed;
    if (options_parse(err->arena, &command->line, argc, argv, command->values, &parsed, err) !=
        ST_OK)
        return print_mistake(argv[0], err);
    if (parsed.wants_help) {
        fputs(options_help(err->arena, &command->line), stdout);
        return command_finish(ST_OK, err);
    }
    if (command->is_client) {
        struct client *client = command->values;
        client->arena = err->arena;
        client->fields = parsed.fields;
    }

    enum status status = command->run(command->values, &parsed.arguments, err);
    if (text_equal(err->code, CODE_MISUSED))
        return print_mistake(argv[0], err);
    if (!text_equal(err->code, CODE_QUIET))
        return command_finish(status, err);
    command_finish(ST_OK, err);
    return status == ST_INVALID ? EXIT_USAGE : EXIT_FAILURE;
}

static int run_command(const char *name, int argc, char **argv, struct error *err)
{
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal(name, commands[i].name))
            return parse_and_run(commands[i].command, argc, argv, err);
        strings_add(err->arena, &names, commands[i].name);
    }
    command_finish(error_set(err, ST_INVALID,
                             "There is no command \"%s\". Did you mean \"%s\"? See gpu-broker "
                             "--help.",
                             name, strings_nearest(&names, name)),
                   err);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *word = argv[1];
    if (text_equal(word, "help") && argc > 2)
        return run_command(argv[2], 2, (char *[]){argv[2], "--help", NULL}, &err);

    if (text_equal(word, "--version"))
        puts("gpu-broker " GPU_BROKER_VERSION);
    else if (text_equal(word, "help") || text_equal(word, "--help") || text_equal(word, "-h"))
        print_help(stdout);
    else
        return run_command(word, argc - 1, argv + 1, &err);
    return command_finish(ST_OK, &err);
}
