/* A command's settings as a table. A flag beats a variable, which beats the default.
 *
 *     struct settings { const char *listen; int64_t workers; };
 *     static const struct setting table[] = {
 *         {"listen", SETTING_TEXT, offsetof(struct settings, listen), .help = "address and port",
 *          .fallback = "127.0.0.1:8080", .from_environment = true},
 *         {0},
 *     };
 */
#pragma once

#include "common/clock.h"
#include "common/error.h"
#include "common/text/text.h"

enum setting_type {
    SETTING_TEXT,   /* const char *; NULL when not set */
    SETTING_INT,    /* int64_t */
    SETTING_BOOL,   /* bool; --name or --name=false */
    SETTING_SECONDS /* millis; written as seconds, with up to three decimals */
};

/* A table ends with {0}. A field whose setting is not given and has no default is left alone. */
struct setting {
    const char *name; /* "database-url" is --database-url and GPU_BROKER_DATABASE_URL */
    enum setting_type type;
    size_t offset; /* of its field in the caller's struct */
    /* Instead of an offset: its path in parsed_options.fields. A switch that is off and has no
     * default is left out. */
    const char *field;
    const char *help;
    const char *fallback; /* the default, written as a user would */
    char alias;           /* 'o' for -o */
    int64_t min, max;     /* of an integer or whole seconds; a text's least length. max 0: none */
    const char *choices;  /* "table|json" */
    bool required;
    bool from_environment; /* an empty variable counts as not set */
    /* Also --name-file and GPU_BROKER_<NAME>_FILE, whose content, less the last line end, is the
     * value. */
    bool from_file;
    /* Implies from_file and from_environment. The value is never shown in an error. */
    bool secret;
};

struct command_line {
    const char *usage;   /* "gpu-broker quota set ACCOUNT REGION BUCKET LIMIT" */
    const char *summary; /* shown by --help */
    const struct setting *settings;
    size_t max_arguments; /* how many may be given beside the flags */
};

struct parsed_options {
    string_list arguments;
    json_t *fields;  /* an object, owned by the arena */
    bool wants_help; /* --help or -h was given; nothing else has been checked */
};

/* Fills `values`, the struct that the table's offsets refer to. argv[0] is the command's name.
 * ST_INVALID names every setting that is wrong. Call it before threads start. */
MUST_CHECK enum status options_parse(struct arena *arena, const struct command_line *command,
                                     int argc, char **argv, void *values,
                                     struct parsed_options *parsed, struct error *err);
char *options_help(struct arena *arena, const struct command_line *command);

/* Sets the field at a path such as "lose.zone". Takes the reference to `value`. */
void options_set_field(json_t *fields, const char *path, json_t *value);

/* The two halves of a setting's help: its flags and variable, and what it does. */
const char *setting_synopsis(struct arena *arena, const struct setting *setting);
const char *setting_meaning(struct arena *arena, const struct setting *setting);
bool setting_reads_file(const struct setting *setting);
