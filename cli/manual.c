#include <stdio.h>

#include "cli/completion.h"

/* Adds one input line of roff, which no character of the text can turn into a request. */
static void add_line(struct builder *out, const char *text)
{
    builder_add(out, "\\&");
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            builder_add(out, "\n\\&");
        else if (*at == '\\')
            builder_add(out, "\\e");
        else if (*at == '-')
            builder_add(out, "\\-");
        else if (*at != ' ' || at[1] != ' ')
            builder_printf(out, "%c", *at);
    }
    builder_add(out, "\n");
}

static void add_command(struct builder *out, const struct named_command *entry)
{
    const struct command_line *line = &entry->command->line;
    builder_printf(out, ".SS %s\n.B\n", entry->name);
    add_line(out, line->usage);
    builder_add(out, ".PP\n");
    add_line(out, line->summary);
    for (const struct setting *setting = line->settings; setting && setting->name; setting++) {
        builder_add(out, ".TP\n.B\n");
        add_line(out, setting_synopsis(out->arena, setting));
        add_line(out, setting_meaning(out->arena, setting));
    }
}

static const char *manual_page(struct arena *arena)
{
    struct builder out = {.arena = arena};
    builder_add(&out, ".TH GPU\\-BROKER 1 \"\" \"gpu\\-broker " GPU_BROKER_VERSION "\"\n"
                      ".nh\n.ad l\n"
                      ".SH NAME\n"
                      "gpu\\-broker \\- sell Kubernetes runtimes with GPU worker pools\n"
                      ".SH SYNOPSIS\n"
                      ".B gpu\\-broker\n.I COMMAND\n[flags]\n"
                      ".SH DESCRIPTION\n"
                      "An Open Service Broker on Gardener, and its command line client.\n"
                      "A flag wins over the variable that is named beside it.\n"
                      ".SH COMMANDS\n");
    FOR_EACH(entry, &all_commands)
        add_command(&out, entry);
    builder_add(&out, ".SH EXIT STATUS\n"
                      "0 on success, 1 on failure, and 2 for a mistake in the command line.\n"
                      ".SH FILES\n"
                      ".TP\n.I /etc/gpu\\-broker/environment\n"
                      "The settings of gpu\\-broker.service, which does not start without it.\n");
    return builder_text(&out);
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    (void)values;
    const char *kind = arguments->count ? arguments->items[0] : "man";
    if (text_equal(kind, "man"))
        fputs(manual_page(err->arena), stdout);
    else if (text_equal(kind, "bash"))
        fputs(completion_for_bash(err->arena), stdout);
    else if (text_equal(kind, "zsh"))
        fputs(completion_for_zsh(err->arena), stdout);
    else
        return command_mistake(err, "Ask for man, bash or zsh, not \"%s\".", kind);
    return ST_OK;
}

const struct command manual_command = {
    .line.usage = "gpu-broker manual [man | bash | zsh]",
    .line.summary = "Prints the man page, or the completion script for a shell.",
    .line.max_arguments = 1,
    .run = run,
};
