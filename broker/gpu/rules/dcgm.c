#include "broker/gpu/rules/dcgm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* DCGM marks a value that it lacks with one of 16 numbers from a base, one base for each type. The
 * base for 64-bit integers lies above that for doubles. */
#define BLANK_INT32 2147483632.0
#define BLANK_DOUBLE 140737488355328.0
#define BLANK_KINDS 16

static const struct {
    const char *name;
    double most;
} fields[DCGM_FIELD_COUNT] = {
    [DCGM_GPU_PERCENT] = {"DCGM_FI_DEV_GPU_UTIL", 100},
    [DCGM_ENCODER_PERCENT] = {"DCGM_FI_DEV_ENC_UTIL", 100},
    [DCGM_DECODER_PERCENT] = {"DCGM_FI_DEV_DEC_UTIL", 100},
    [DCGM_ENGINE_RATIO] = {"DCGM_FI_PROF_GR_ENGINE_ACTIVE", 1},
    [DCGM_USED_MIB] = {"DCGM_FI_DEV_FB_USED", BLANK_INT32},
    [DCGM_FREE_MIB] = {"DCGM_FI_DEV_FB_FREE", BLANK_INT32},
    [DCGM_RESERVED_MIB] = {"DCGM_FI_DEV_FB_RESERVED", BLANK_INT32},
    [DCGM_WATTS] = {"DCGM_FI_DEV_POWER_USAGE", BLANK_INT32},
    [DCGM_MILLIJOULES] = {"DCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION", BLANK_DOUBLE},
    [DCGM_CELSIUS] = {"DCGM_FI_DEV_GPU_TEMP", BLANK_INT32},
    [DCGM_PCIE_REPLAYS] = {"DCGM_FI_DEV_PCIE_REPLAY_COUNTER", BLANK_DOUBLE},
    [DCGM_UNCORRECTABLE_ROWS] = {"DCGM_FI_DEV_UNCORRECTABLE_REMAPPED_ROWS", BLANK_INT32},
    [DCGM_LAST_XID] = {"DCGM_FI_DEV_XID_ERRORS", BLANK_INT32},
    [DCGM_SENT_PER_SECOND] = {"DCGM_FI_PROF_PCIE_TX_BYTES", BLANK_DOUBLE},
    [DCGM_RECEIVED_PER_SECOND] = {"DCGM_FI_PROF_PCIE_RX_BYTES", BLANK_DOUBLE},
};

enum label {
    UUID,
    MIG_ID,
    PROFILE,
    DEVICE,
    MODEL,
    DRIVER,
    HOST,
    NAMESPACE,
    POD,
    CONTAINER,
    OTHER
};

static const struct {
    const char *name;
    enum label label;
} label_names[] = {
    {"UUID", UUID},           {"GPU_I_ID", MIG_ID}, {"GPU_I_PROFILE", PROFILE},
    {"device", DEVICE},       {"modelName", MODEL}, {"DCGM_FI_DRIVER_VERSION", DRIVER},
    {"Hostname", HOST},       {"hostname", HOST}, /* after exporter 4.8.2 */
    {"namespace", NAMESPACE}, {"pod", POD},         {"container", CONTAINER},
};

struct dcgm_parser {
    struct arena *arena;
    const char *at;
    const char *line_end;
    struct builder word;
    struct builder labels[OTHER + 1]; /* of the present line */
    gpu_device_list devices;
    size_t holders;
    bool has_total[DCGM_MOST_DEVICES][DCGM_FIELD_COUNT]; /* a sample that names no pod */
};

static bool next_is_one_of(const struct dcgm_parser *parser, const char *bytes)
{
    return parser->at < parser->line_end && *parser->at && strchr(bytes, *parser->at);
}

/* Skips blanks, and then takes the byte if it is the one in `wanted`. */
static bool take_character(struct dcgm_parser *parser, const char *wanted)
{
    while (next_is_one_of(parser, " \t\r"))
        parser->at++;
    bool found = next_is_one_of(parser, wanted);
    parser->at += found;
    return found;
}

/* Valid until the next call. */
static const char *take_word(struct dcgm_parser *parser)
{
    take_character(parser, "");
    const char *start = parser->at;
    while (parser->at < parser->line_end && *parser->at && !next_is_one_of(parser, " \t\r{}=,\""))
        parser->at++;
    builder_clear(&parser->word);
    builder_add_bytes(&parser->word, start, (size_t)(parser->at - start));
    return builder_text(&parser->word);
}

/* From after the opening quote. The exporter escapes only some values, so an unknown escape stays
 * as it is. */
static bool take_quoted(struct dcgm_parser *parser, struct builder *value)
{
    builder_clear(value);
    while (parser->at < parser->line_end) {
        char byte = *parser->at++;
        if (byte == '"')
            return true;
        if (byte == '\\' && next_is_one_of(parser, "\\\"n")) {
            byte = *parser->at++;
            if (byte == 'n')
                byte = '\n';
        }
        builder_add_bytes(value, &byte, 1);
    }
    return false;
}

static enum label label_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(label_names); i++) {
        if (text_equal(label_names[i].name, name))
            return label_names[i].label;
    }
    return OTHER;
}

static enum status take_labels(struct dcgm_parser *parser, struct error *err)
{
    for (size_t i = 0; i < OTHER; i++)
        builder_clear(&parser->labels[i]);
    if (!take_character(parser, "{"))
        return ST_OK;
    while (!take_character(parser, "}")) {
        enum label label = label_named(take_word(parser));
        struct builder *value = &parser->labels[label];
        if (!take_character(parser, "=") || !take_character(parser, "\"") ||
            !take_quoted(parser, value))
            return error_set(err, ST_INVALID, "a label is not name=\"value\"");
        if (label != OTHER && (value->length > DCGM_LONGEST_LABEL ||
                               !text_is_utf8(builder_text(value), value->length)))
            return error_set(err, ST_INVALID, "the label %s is too long or not UTF-8",
                             builder_text(&parser->word));
        take_character(parser, ",");
    }
    return ST_OK;
}

static double value_of(const char *word, enum dcgm_field field)
{
    char *end = NULL;
    double value = strtod(word, &end);
    bool is_blank =
        value >= BLANK_DOUBLE || (value >= BLANK_INT32 && value < BLANK_INT32 + BLANK_KINDS);
    return *end || is_blank || value < 0 || value > fields[field].most ? NAN : value;
}

static bool label_is(const struct dcgm_parser *parser, enum label label, const char *text)
{
    return text_equal(builder_text(&parser->labels[label]), text);
}

static const char *copy_label(const struct dcgm_parser *parser, enum label label)
{
    const char *text = builder_text(&parser->labels[label]);
    /* Blank strings are "<<<NULL>>>", "<<<NOT_SUPPORTED>>>" and the like. */
    bool is_description = label >= PROFILE && label <= HOST;
    return is_description && text_starts_with(text, "<<<") ? "" : arena_strdup(parser->arena, text);
}

/* NULL when there are too many. */
static struct gpu_device *device_of_line(struct dcgm_parser *parser)
{
    FOR_EACH(device, &parser->devices) {
        if (label_is(parser, UUID, device->uuid) && label_is(parser, MIG_ID, device->mig_id))
            return device;
    }
    if (parser->devices.count == DCGM_MOST_DEVICES)
        return NULL;
    struct gpu_device *device = LIST_PUSH(parser->arena, &parser->devices);
    *device = (struct gpu_device){.uuid = copy_label(parser, UUID),
                                  .mig_id = copy_label(parser, MIG_ID),
                                  .mig_profile = copy_label(parser, PROFILE),
                                  .name = copy_label(parser, DEVICE),
                                  .model = copy_label(parser, MODEL),
                                  .driver_version = copy_label(parser, DRIVER),
                                  .host = copy_label(parser, HOST)};
    for (size_t i = 0; i < DCGM_FIELD_COUNT; i++)
        device->values[i] = NAN;
    return device;
}

static enum status note_holder(struct dcgm_parser *parser, struct gpu_device *device,
                               struct error *err)
{
    if (label_is(parser, POD, ""))
        return ST_OK;
    FOR_EACH(holder, &device->holders) {
        if (label_is(parser, POD, holder->pod) && label_is(parser, NAMESPACE, holder->namespace) &&
            label_is(parser, CONTAINER, holder->container))
            return ST_OK;
    }
    if (++parser->holders > DCGM_MOST_HOLDERS)
        return error_set(err, ST_INVALID, "more than %d containers hold GPUs", DCGM_MOST_HOLDERS);
    *LIST_PUSH(parser->arena, &device->holders) = (struct gpu_holder){
        copy_label(parser, NAMESPACE), copy_label(parser, POD), copy_label(parser, CONTAINER)};
    return ST_OK;
}

static enum status take_sample(struct dcgm_parser *parser, enum dcgm_field field, struct error *err)
{
    TRY(take_labels(parser, err));
    const char *word = take_word(parser);
    if (!*word)
        return error_set(err, ST_INVALID, "the sample has no value");
    /* Switches and links have no UUID. */
    if (label_is(parser, UUID, ""))
        return ST_OK;
    /* A slash joins these two in a MIG instance's id, which must stay unique. */
    if (strchr(builder_text(&parser->labels[UUID]), '/'))
        return error_set(err, ST_INVALID, "the label UUID holds a slash");
    struct gpu_device *device = device_of_line(parser);
    if (!device)
        return error_set(err, ST_INVALID, "there are more than %d devices", DCGM_MOST_DEVICES);
    /* Most readings are repeated for each pod. Utilization and used memory come once without a
     * pod, for the device, and then with each pod's own part. */
    bool *has_total = &parser->has_total[device - parser->devices.items][field];
    bool is_total = label_is(parser, POD, "");
    double value = value_of(word, field);
    if (is_total && !*has_total)
        device->values[field] = value;
    else if (is_total == *has_total)
        device->values[field] = fmax(device->values[field], value);
    *has_total |= is_total;
    return note_holder(parser, device, err);
}

static enum status take_line(struct dcgm_parser *parser, struct error *err)
{
    const char *name = take_word(parser);
    for (enum dcgm_field field = 0; field < DCGM_FIELD_COUNT; field++) {
        if (text_equal(fields[field].name, name))
            return take_sample(parser, field, err);
    }
    return ST_OK;
}

enum status dcgm_parse(struct arena *arena, const char *text, size_t length,
                       gpu_device_list *devices, struct error *err)
{
    auto_arena *scratch = arena_new();
    struct dcgm_parser parser = {.arena = arena, .word.arena = scratch};
    for (size_t i = 0; i <= OTHER; i++)
        parser.labels[i].arena = scratch;
    for (size_t offset = 0, number = 1; offset < length; number++) {
        parser.at = text + offset;
        const char *newline = memchr(parser.at, '\n', length - offset);
        parser.line_end = newline ? newline : text + length;
        if (take_line(&parser, err) != ST_OK)
            return error_wrap(err, "line %zu", number);
        offset = (size_t)(parser.line_end - text) + 1;
    }
    if (parser.devices.count == 0)
        return error_set(err, ST_INVALID, "the text names no GPU");
    *devices = parser.devices;
    return ST_OK;
}

double gpu_device_utilization(const struct gpu_device *device)
{
    /* A MIG instance has no percentage of its own. */
    double percent = *device->mig_id ? NAN : device->values[DCGM_GPU_PERCENT];
    return isnan(percent) ? device->values[DCGM_ENGINE_RATIO] : percent / 100;
}

double gpu_board_value(const gpu_device_list *devices, const char *uuid, enum dcgm_field field)
{
    FOR_EACH(device, devices) {
        if (text_equal(device->uuid, uuid) && !isnan(device->values[field]))
            return device->values[field];
    }
    return NAN;
}

bool gpu_device_leads_board(const gpu_device_list *devices, const struct gpu_device *device)
{
    for (const struct gpu_device *earlier = devices->items; earlier < device; earlier++) {
        if (text_equal(earlier->uuid, device->uuid))
            return false;
    }
    return true;
}
