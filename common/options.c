#include "common/options.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/formats/json.h"
#include "common/text/decimal.h"

#define PROBLEM "InvalidSetting"
/* getopt_long's code for a flag is this plus its index, clear of every character. */
#define FIRST_FLAG_CODE 256
#define POSITIONAL_CODE 1

/* One way to give a setting: by its value, or by the file that holds it. */
struct flag {
    const struct setting *setting;
    const char *name;
    bool names_file;
    const char *given; /* on the command line */
};

struct flag_parser {
    struct arena *arena;
    LIST(struct flag) flags;
    struct error *err;
};

static bool reads_environment(const struct setting *setting)
{
    return setting->from_environment || setting->secret;
}

bool setting_reads_file(const struct setting *setting)
{
    return setting->from_file || setting->secret;
}

static char *variable_name(struct arena *arena, const char *flag)
{
    char *name = arena_printf(arena, "GPU_BROKER_%s", flag);
    for (char *at = name; *at; at++)
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    return name;
}

static void list_flags(struct flag_parser *parser, const struct setting *settings)
{
    for (const struct setting *setting = settings; setting && setting->name; setting++) {
        *LIST_PUSH(parser->arena, &parser->flags) =
            (struct flag){.setting = setting, .name = setting->name};
        if (setting_reads_file(setting))
            *LIST_PUSH(parser->arena, &parser->flags) = (struct flag){
                .setting = setting,
                .name = arena_printf(parser->arena, "%s-file", setting->name),
                .names_file = true,
            };
    }
}

static struct flag *flag_of(const struct flag_parser *parser, int code)
{
    FOR_EACH(flag, &parser->flags) {
        if (code == FIRST_FLAG_CODE + (flag - parser->flags.items) ||
            (code && code == flag->setting->alias))
            return flag;
    }
    return NULL;
}

static const struct option *long_options(const struct flag_parser *parser)
{
    struct option *options =
        arena_alloc(parser->arena, (parser->flags.count + 2) * sizeof(*options));
    options[0] = (struct option){"help", no_argument, NULL, 'h'};
    for (size_t i = 0; i < parser->flags.count; i++) {
        const struct flag *flag = &parser->flags.items[i];
        int argument = flag->setting->type == SETTING_BOOL ? optional_argument : required_argument;
        options[i + 1] = (struct option){flag->name, argument, NULL, FIRST_FLAG_CODE + (int)i};
    }
    return options;
}

static const char *short_options(const struct flag_parser *parser)
{
    struct builder out = {.arena = parser->arena};
    /* "-" reports arguments where they stand, and ":" tells a missing value from a wrong flag. */
    builder_add(&out, "-:h");
    FOR_EACH(flag, &parser->flags) {
        if (flag->setting->alias && !flag->names_file)
            builder_printf(&out, "%c%s", flag->setting->alias,
                           flag->setting->type == SETTING_BOOL ? "" : ":");
    }
    return builder_text(&out);
}

/* The part after "=" is left out: it may be a secret. */
static void refuse_unknown(const struct flag_parser *parser, const char *argument)
{
    if (optopt) {
        problem_add(parser->err, PROBLEM, "", "The flag -%c is not known", optopt);
        return;
    }
    const char *name = arena_strndup(parser->arena, argument, strcspn(argument, "="));
    string_list known = {0};
    strings_add(parser->arena, &known, "--help");
    FOR_EACH(flag, &parser->flags)
        strings_add(parser->arena, &known, arena_printf(parser->arena, "--%s", flag->name));
    problem_add(parser->err, PROBLEM, name, "The flag %s is not known. Did you mean %s?", name,
                strings_nearest(&known, name));
}

static void read_command_line(struct flag_parser *parser, int argc, char **argv,
                              struct parsed_options *parsed)
{
    const struct option *longs = long_options(parser);
    const char *shorts = short_options(parser);
    optind = 0; /* makes glibc start afresh */
    for (int code = 0; (code = getopt_long(argc, argv, shorts, longs, NULL)) != -1;) {
        struct flag *flag = flag_of(parser, code == ':' ? optopt : code);
        if (code == 'h')
            parsed->wants_help = true;
        else if (code == POSITIONAL_CODE)
            strings_add(parser->arena, &parsed->arguments, optarg);
        else if (!flag)
            refuse_unknown(parser, argv[optind - 1]);
        else if (code == ':')
            problem_add(parser->err, PROBLEM, flag->name, "--%s needs a value", flag->name);
        else if (flag->given)
            problem_add(parser->err, PROBLEM, flag->name, "--%s is given twice", flag->name);
        else
            flag->given = text_or(optarg, "true");
    }
    for (int i = optind; i < argc; i++)
        strings_add(parser->arena, &parsed->arguments, argv[i]);
}

/* A setting's text, and the flag or variable that it came from. */
struct source {
    const char *text;
    const char *origin;
    bool names_file;
};

static struct source find_source(const struct flag_parser *parser, const struct setting *setting,
                                 bool in_environment)
{
    struct source found = {0};
    FOR_EACH(flag, &parser->flags) {
        if (flag->setting != setting)
            continue;
        const char *origin = in_environment ? variable_name(parser->arena, flag->name)
                                            : arena_printf(parser->arena, "--%s", flag->name);
        const char *text = in_environment ? getenv(origin) : flag->given;
        if (!text || (in_environment && !*text))
            continue;
        if (found.text)
            problem_add(parser->err, PROBLEM, setting->name, "Set %s or %s, not both", found.origin,
                        origin);
        found = (struct source){text, origin, flag->names_file};
    }
    return found;
}

/* NULL after noting a problem. */
static const char *read_file(const struct flag_parser *parser, const struct source *source)
{
    struct error cause = {.arena = parser->arena};
    const char *text = NULL;
    if (file_read_text(parser->arena, source->text, &text, &cause) != ST_OK) {
        problem_add(parser->err, PROBLEM, source->origin, "%s: %s", source->origin,
                    cause.description);
        return NULL;
    }
    size_t length = strlen(text) - text_ends_with(text, "\n");
    if (length == 0) {
        problem_add(parser->err, PROBLEM, source->origin, "%s: %s is empty", source->origin,
                    source->text);
        return NULL;
    }
    return arena_strndup(parser->arena, text, length);
}

static bool parse_seconds(const char *text, millis *duration)
{
    micros seconds = 0;
    if (!isdigit((unsigned char)*text) || strlen(strchrnul(text, '.')) > strlen(".001") ||
        !decimal_parse(text, &seconds))
        return false;
    *duration = seconds / (MICROS_PER_UNIT / SECOND);
    return true;
}

/* These store the value and give NULL, or give what the text should have been. */
static const char *store_number(struct arena *arena, const struct setting *setting,
                                const char *text, int64_t *field)
{
    bool is_duration = setting->type == SETTING_SECONDS;
    int64_t unit = is_duration ? SECOND : 1;
    int64_t number = 0;
    if ((is_duration ? parse_seconds(text, &number) : text_to_int(text, &number)) &&
        number >= setting->min * unit && (!setting->max || number <= setting->max * unit)) {
        *field = number;
        return NULL;
    }
    return arena_printf(arena, "a %s from %" PRId64 " %s",
                        is_duration ? "number of seconds" : "whole number", setting->min,
                        setting->max ? arena_printf(arena, "to %" PRId64, setting->max) : "up");
}

static const char *store_bool(const char *text, bool *field)
{
    bool is_true = text_equal(text, "true") || text_equal(text, "1");
    if (!is_true && !text_equal(text, "false") && !text_equal(text, "0"))
        return "true or false";
    *field = is_true;
    return NULL;
}

static const char *store_text(struct arena *arena, const struct setting *setting, const char *text,
                              const char **field)
{
    string_list choices = strings_split(arena, text_or(setting->choices, ""), '|');
    if (choices.count && !strings_contain(&choices, text))
        return strings_enumerate(arena, &choices, "or");
    if (!*text || !text_is_utf8(text, strlen(text)))
        return "some text in UTF-8";
    if ((int64_t)text_characters(text) < setting->min)
        return arena_printf(arena, "at least %" PRId64 " characters long", setting->min);
    *field = arena_strdup(arena, text);
    return NULL;
}

static void store_setting(const struct flag_parser *parser, const struct setting *setting,
                          const struct source *source, void *field)
{
    const char *text = source->names_file ? read_file(parser, source) : source->text;
    if (!text)
        return;
    const char *rule = NULL;
    if (setting->type == SETTING_TEXT)
        rule = store_text(parser->arena, setting, text, field);
    else if (setting->type == SETTING_BOOL)
        rule = store_bool(text, field);
    else
        rule = store_number(parser->arena, setting, text, field);
    if (rule)
        problem_add(parser->err, PROBLEM, setting->name, "%s must be %s%s", source->origin, rule,
                    setting->secret ? "" : arena_printf(parser->arena, ", not \"%.100s\"", text));
}

static void resolve_setting(const struct flag_parser *parser, const struct setting *setting,
                            void *field)
{
    struct source source = find_source(parser, setting, false);
    if (!source.text && reads_environment(setting))
        source = find_source(parser, setting, true);
    if (!source.text)
        source = (struct source){.text = setting->fallback, .origin = setting->name};

    if (source.text)
        store_setting(parser, setting, &source, field);
    else if (setting->required && reads_environment(setting))
        problem_add(parser->err, PROBLEM, setting->name, "--%s or %s is required", setting->name,
                    variable_name(parser->arena, setting->name));
    else if (setting->required)
        problem_add(parser->err, PROBLEM, setting->name, "--%s is required", setting->name);
}

void options_set_field(json_t *fields, const char *path, json_t *value)
{
    auto_arena *scratch = arena_new();
    const char *dot = strrchr(path, '.');
    if (dot)
        fields = json_ensure_object(fields, arena_strndup(scratch, path, (size_t)(dot - path)));
    json_object_set_new(fields, dot ? dot + 1 : path, value);
}

static void resolve_field(const struct flag_parser *parser, const struct setting *setting,
                          json_t *fields)
{
    const char *text = NULL;
    int64_t number = INT64_MIN;
    bool is_on = false;
    json_t *value = NULL;
    if (setting->type == SETTING_TEXT) {
        resolve_setting(parser, setting, &text);
        value = text ? json_string(text) : NULL;
    } else if (setting->type == SETTING_BOOL) {
        resolve_setting(parser, setting, &is_on);
        value = is_on || setting->fallback ? json_boolean(is_on) : NULL;
    } else {
        resolve_setting(parser, setting, &number);
        value = number == INT64_MIN ? NULL : json_integer(number);
    }
    if (value)
        options_set_field(fields, setting->field, value);
}

enum status options_parse(struct arena *arena, const struct command_line *command, int argc,
                          char **argv, void *values, struct parsed_options *parsed,
                          struct error *err)
{
    struct flag_parser parser = {.arena = arena, .err = err};
    *parsed = (struct parsed_options){.fields = json_build(arena, "{}")};
    list_flags(&parser, command->settings);
    read_command_line(&parser, argc, argv, parsed);
    if (parsed->wants_help) {
        error_clear(err);
        return ST_OK;
    }
    TRY(error_from_problems(err));

    if (parsed->arguments.count > command->max_arguments)
        problem_add(err, PROBLEM, "", "There are too many arguments for \"%s\"", command->usage);
    FOR_EACH(argument, &parsed->arguments) {
        if (!text_is_utf8(*argument, strlen(*argument)))
            problem_add(err, PROBLEM, "", "The argument \"%.100s\" is not UTF-8", *argument);
    }
    for (const struct setting *setting = command->settings; setting && setting->name; setting++) {
        if (setting->field)
            resolve_field(&parser, setting, parsed->fields);
        else
            resolve_setting(&parser, setting, (char *)values + setting->offset);
    }
    return error_from_problems(err);
}

const char *setting_synopsis(struct arena *arena, const struct setting *setting)
{
    static const char *const placeholders[] = {[SETTING_TEXT] = " TEXT",
                                               [SETTING_INT] = " NUMBER",
                                               [SETTING_BOOL] = "[=false]",
                                               [SETTING_SECONDS] = " SECONDS"};
    struct builder out = {.arena = arena};
    if (setting->alias)
        builder_printf(&out, "-%c, ", setting->alias);
    builder_printf(&out, "--%s%s%s", setting->name,
                   setting->choices ? " " : placeholders[setting->type],
                   text_or(setting->choices, ""));
    if (setting_reads_file(setting))
        builder_printf(&out, ", --%s-file PATH", setting->name);
    if (reads_environment(setting))
        builder_printf(&out, "  (%s%s)", variable_name(arena, setting->name),
                       setting_reads_file(setting) ? "[_FILE]" : "");
    return builder_text(&out);
}

const char *setting_meaning(struct arena *arena, const struct setting *setting)
{
    struct builder out = {.arena = arena};
    builder_add(&out, text_or(setting->help, ""));
    if (setting->max)
        builder_printf(&out, " (%" PRId64 " to %" PRId64 ")", setting->min, setting->max);
    if (setting->fallback)
        builder_printf(&out, " (default: %s)", setting->fallback);
    if (setting->required)
        builder_add(&out, " (required)");
    return builder_text(&out);
}

char *options_help(struct arena *arena, const struct command_line *command)
{
    struct builder out = {.arena = arena};
    builder_printf(&out, "Usage: %s\n\n%s\n\nFlags:\n", command->usage,
                   text_or(command->summary, ""));
    for (const struct setting *setting = command->settings; setting && setting->name; setting++)
        builder_printf(&out, "  %s\n      %s\n", setting_synopsis(arena, setting),
                       setting_meaning(arena, setting));
    builder_add(&out, "  -h, --help\n      show this text\n");
    return out.bytes;
}
