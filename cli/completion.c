#include "cli/completion.h"

#include <ctype.h>
#include <string.h>

/* The lower-case words of a usage line that are as deep in brackets as the first one, joined by
 * spaces: "list set" for "gpu-broker quota [list | set ACCOUNT] [flags]". */
static const char *verbs_of(struct arena *arena, const struct named_command *entry)
{
    const char *at = entry->command->line.usage + strlen("gpu-broker ") + strlen(entry->name);
    struct builder out = {.arena = arena};
    int depth = 0;
    int verb_depth = -1;
    while (*at) {
        size_t length = strcspn(at, " \n|[]()");
        const char *word = arena_strndup(arena, at, length);
        depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
        if (islower((unsigned char)*word) && !text_equal(word, "flags") &&
            (verb_depth < 0 || verb_depth == depth)) {
            builder_printf(&out, "%s%s", verb_depth < 0 ? "" : " ", word);
            verb_depth = depth;
        }
        at += length ? length : 1;
    }
    return builder_text(&out);
}

static const char *choices_of(struct arena *arena, const struct setting *setting)
{
    string_list words = strings_split(arena, setting->choices, '|');
    return strings_join(arena, &words, " ");
}

static void add_bash_case(struct builder *out, const struct named_command *entry)
{
    struct builder flags = {.arena = out->arena};
    builder_printf(out, "    %s)\n        verbs='%s'\n", entry->name, verbs_of(out->arena, entry));
    for (const struct setting *setting = entry->command->line.settings; setting && setting->name;
         setting++) {
        builder_printf(&flags, " --%s", setting->name);
        if (setting_reads_file(setting))
            builder_printf(&flags, " --%s-file", setting->name);
        if (setting->choices)
            builder_printf(
                out, "        [[ $3 == --%s%s ]] && choices='%s'\n", setting->name,
                setting->alias ? arena_printf(out->arena, " || $3 == -%c", setting->alias) : "",
                choices_of(out->arena, setting));
    }
    builder_printf(out, "        flags='--help%s' ;;\n", builder_text(&flags));
}

const char *completion_for_bash(struct arena *arena)
{
    struct builder out = {.arena = arena};
    builder_add(&out, "_gpu_broker() {\n"
                      "    local commands verbs='' flags='--help --version' choices=''\n"
                      "    commands='help");
    FOR_EACH(entry, &all_commands)
        builder_printf(&out, " %s", entry->name);
    builder_add(&out, "'\n    ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]} in\n"
                      "    help) verbs=$commands ;;\n");
    FOR_EACH(entry, &all_commands)
        add_bash_case(&out, entry);
    builder_add(&out, "    esac\n"
                      "    if [[ $2 == -* ]]; then choices=$flags\n"
                      "    elif ((COMP_CWORD == 1)); then choices=$commands\n"
                      "    elif ((COMP_CWORD == 2)); then choices=$verbs\n"
                      "    fi\n"
                      "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$2\")\n"
                      "}\n"
                      "complete -o default -F _gpu_broker gpu-broker\n");
    return builder_text(&out);
}

/* For a description inside single quotes. */
static const char *zsh_escaped(struct arena *arena, const char *text)
{
    struct builder out = {.arena = arena};
    for (const char *at = text_or(text, ""); *at; at++) {
        if (*at == '\'')
            builder_add(&out, "'\\''");
        else
            builder_printf(&out, "%s%c", strchr("[]:\\", *at) ? "\\" : "", *at);
    }
    return builder_text(&out);
}

static void add_zsh_flag(struct builder *out, const struct setting *setting)
{
    const char *help = zsh_escaped(out->arena, setting->help);
    bool is_switch = setting->type == SETTING_BOOL;
    const char *value = is_switch ? "" : ":value:_default";
    if (setting->choices)
        value = arena_printf(out->arena, ":value:(%s)", choices_of(out->arena, setting));
    builder_printf(out, "        '--%s%s[%s]%s' \\\n", setting->name, is_switch ? "" : "=", help,
                   value);
    if (setting->alias)
        builder_printf(out, "        '-%c[%s]%s' \\\n", setting->alias, help, value);
    if (setting_reads_file(setting))
        builder_printf(out, "        '--%s-file=[%s]:file:_files' \\\n", setting->name, help);
}

const char *completion_for_zsh(struct arena *arena)
{
    struct builder out = {.arena = arena};
    builder_add(&out, "#compdef gpu-broker\n\nlocal -a entries=(\n");
    FOR_EACH(entry, &all_commands)
        builder_printf(&out, "    '%s:%s'\n", entry->name, zsh_escaped(arena, entry->summary));
    builder_add(&out, ")\n"
                      "if ((CURRENT == 2)); then\n"
                      "    _describe command entries\n"
                      "    return\n"
                      "fi\n"
                      "shift words\n"
                      "((CURRENT--))\n"
                      "case $words[1] in\n"
                      "help) _describe command entries ;;\n");
    FOR_EACH(entry, &all_commands) {
        const char *verbs = verbs_of(arena, entry);
        builder_printf(&out, "%s)\n    _arguments '--help[show the flags]' \\\n", entry->name);
        for (const struct setting *setting = entry->command->line.settings;
             setting && setting->name; setting++)
            add_zsh_flag(&out, setting);
        if (*verbs)
            builder_printf(&out, "        '1:action:(%s)' \\\n", verbs);
        builder_add(&out, "        '*:argument:_files' ;;\n");
    }
    builder_add(&out, "esac\n");
    return builder_text(&out);
}
