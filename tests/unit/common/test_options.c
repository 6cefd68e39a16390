#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/formats/json.h"
#include "common/options.h"
#include "tests/unit/support.h"

static struct values {
    const char *name;
    const char *output;
    const char *password;
    int64_t workers;
    int64_t pin;
    millis lease;
    bool dry_run;
} values;

static const struct setting table[] = {
    {"name", SETTING_TEXT, offsetof(struct values, name), .required = true,
     .from_environment = true},
    {"output", SETTING_TEXT, offsetof(struct values, output), .help = "the format", .alias = 'o',
     .choices = "table|json", .fallback = "table"},
    {"password", SETTING_TEXT, offsetof(struct values, password), .secret = true},
    {"pin", SETTING_INT, offsetof(struct values, pin), .secret = true},
    {"worker-count", SETTING_INT, offsetof(struct values, workers), .min = 1, .max = 8,
     .fallback = "4", .from_environment = true},
    {"lease", SETTING_SECONDS, offsetof(struct values, lease), .min = 1, .max = 60},
    {"dry-run", SETTING_BOOL, offsetof(struct values, dry_run), .help = "change nothing"},
    {"zone", SETTING_TEXT, .field = "lose.zone"},
    {"seed", SETTING_INT, .field = "seed"},
    {"ha", SETTING_BOOL, .field = "ha"},
    {"surge", SETTING_BOOL, .field = "pool.surge", .fallback = "true"},
    {0},
};
static const struct command_line command = {"try [ONE]", "Tries.", table, 1};
static struct parsed_options parsed;

static enum status parse(const char *line)
{
    struct arena *arena = test_arena();
    string_list words = strings_split(arena, arena_printf(arena, "try %s", line), ' ');
    return options_parse(arena, &command, (int)words.count, (char **)words.items, &values, &parsed,
                         test_error());
}

TEST(a_flag_beats_a_variable_which_beats_the_default)
{
    setenv("GPU_BROKER_WORKER_COUNT", "", 1);
    setenv("GPU_BROKER_OUTPUT", "json", 1);
    assert_ok(parse("--name a"));
    ck_assert_int_eq(values.workers, 4);
    ck_assert_str_eq(values.output, "table");
    setenv("GPU_BROKER_WORKER_COUNT", "5", 1);
    assert_ok(parse("--name a"));
    ck_assert_int_eq(values.workers, 5);
    assert_ok(parse("--name a --worker-count=6"));
    ck_assert_int_eq(values.workers, 6);
}

TEST(each_type_is_read_and_arguments_may_stand_anywhere)
{
    assert_ok(parse("--dry-run first -o json --lease 1.5 --name a"));
    ck_assert(values.dry_run);
    ck_assert_str_eq(values.output, "json");
    ck_assert_int_eq(values.lease, 1500);
    ck_assert_str_eq(parsed.arguments.items[0], "first");
    assert_ok(parse("--dry-run=false --name a -- --odd"));
    ck_assert(!values.dry_run);
    ck_assert_str_eq(parsed.arguments.items[0], "--odd");
}

TEST(fields_hold_what_is_given_or_has_a_default)
{
    assert_ok(parse("--name a --ha=false"));
    ck_assert_str_eq(json_text(test_arena(), parsed.fields), "{\"pool\":{\"surge\":true}}");
    assert_ok(parse("--name a --zone b --seed 0 --ha --surge=false"));
    ck_assert_str_eq(
        json_text(test_arena(), parsed.fields),
        "{\"lose\":{\"zone\":\"b\"},\"seed\":0,\"ha\":true,\"pool\":{\"surge\":false}}");
}

TEST(a_secret_comes_from_a_file_without_its_line_end)
{
    int file = memfd_create("secret", 0);
    ck_assert_int_eq(write(file, "a b \r\n", 6), 6);
    setenv("GPU_BROKER_PASSWORD_FILE", arena_printf(arena, "/proc/self/fd/%d", file), 1);
    assert_ok(parse("--name a"));
    ck_assert_str_eq(values.password, "a b ");
    setenv("GPU_BROKER_PASSWORD", "other", 1);
    ck_assert_int_eq(parse("--name a"), ST_INVALID);
    assert_contains(err->description, "GPU_BROKER_PASSWORD or GPU_BROKER_PASSWORD_FILE, not both");
}

static const char *const mistakes[][2] = {
    {"--dry-run", "--name or GPU_BROKER_NAME is required"},
    {"--pasword=hush", "--pasword is not known. Did you mean --password?"},
    {"-x", "-x is not known"},
    {"--name", "--name needs a value"},
    {"-o", "--output needs a value"},
    {"--name a --name b", "--name is given twice"},
    {"--name=", "--name must be some text"},
    {"--name \xff", "UTF-8"},
    {"one two", "too many arguments"},
    {"-o yaml", "--output must be table or json, not \"yaml\""},
    {"--worker-count 9", "--worker-count must be a whole number from 1 to 8, not \"9\""},
    {"--lease 0.999", "--lease must be a number of seconds from 1 to 60"},
    {"--lease 1.-5", "--lease must be"},
    {"--lease 99999999999999999", "--lease must be"},
    {"--dry-run=maybe", "true or false"},
    {"--pin hush", "--pin must be a whole number from 0 up."},
    {"--password-file /dev/null", "--password-file: /dev/null is empty"},
    {"--password-file /no/such/file", "/no/such/file"},
};

TEST_EACH(a_mistake_names_the_setting_and_no_secret, mistakes)
{
    ck_assert_int_eq(parse(mistakes[row][0]), ST_INVALID);
    assert_contains(err->description, mistakes[row][1]);
    ck_assert_ptr_null(strstr(err->description, "hush"));
}

TEST(help_needs_no_other_setting_and_lists_them_all)
{
    assert_ok(parse("--wrong -h"));
    ck_assert(parsed.wants_help);
    const char *help = options_help(arena, &command);
    assert_contains(help, "-o, --output table|json\n      the format (default: table)\n");
    assert_contains(help, "--password-file PATH  (GPU_BROKER_PASSWORD[_FILE])");
}
