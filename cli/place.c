#include <stdio.h>
#include <string.h>

#include "cli/shared/client.h"

enum form {
    NUMBER,
    NAMES,
    PLACE,
    WEIGHTS
};

struct settings {
    struct client client;
    int64_t order;
};

static const struct setting table[] = {
    {"global-account", SETTING_TEXT, .field = "globalAccount", .help = "whose need it is"},
    {"instance", SETTING_TEXT, .field = "instanceId", .help = "advise on this instance only"},
    {"subaccount", SETTING_TEXT, .field = "subaccount", .help = "the subaccount that orders"},
    {"platform-region", SETTING_TEXT, .field = "platformRegion",
     .help = "where a new runtime is ordered from"},
    {"license-type", SETTING_TEXT, .field = "licenseType",
     .help = "that of a new runtime's context"},
    {"name", SETTING_TEXT, .field = "name", .help = "a new runtime's name"},
    {"gpus", SETTING_TEXT, .field = "gpus", .help = "how many GPUs", .required = true},
    {"min-gpu-memory", SETTING_TEXT, .field = "minGpuMemoryGiB", .help = "GiB for each GPU"},
    {"hours", SETTING_TEXT, .field = "hours", .help = "for how long; 720 without this and --work"},
    {"work", SETTING_TEXT, .field = "work.gpuHours",
     .help = "the hours that one GPU of --work-on would take"},
    {"work-on", SETTING_TEXT, .field = "work.gpuModel", .help = "a GPU model"},
    {"bound-by", SETTING_TEXT, .field = "work.boundBy", .help = "what limits the work's speed",
     .choices = "compute|memory"},
    {"deadline-hours", SETTING_TEXT, .field = "deadlineHours",
     .help = "when the work must be done"},
    {"workload", SETTING_TEXT, .field = "workload", .help = "interactive work may share GPUs",
     .choices = "batch|interactive"},
    {"ha", SETTING_BOOL, .field = "highAvailability", .help = "spread over three zones"},
    {"fast-interconnect", SETTING_BOOL, .field = "fastInterconnect",
     .help = "the GPUs train one model"},
    {"surge", SETTING_BOOL, .field = "surge", .help = "hold a spare node per zone",
     .fallback = "true"},
    {"eu-only", SETTING_BOOL, .field = "euOnly", .help = "stay in the EU"},
    {"countries", SETTING_TEXT, .field = "countries", .help = "stay in these, such as DE,CH"},
    {"on-premise-first", SETTING_BOOL, .field = "onPremiseFirst", .help = "burst only the rest"},
    {"users", SETTING_TEXT, .field = "users",
     .help = "where they are: a region, or LATITUDE,LONGITUDE"},
    {"data", SETTING_TEXT, .field = "data", .help = "where it is, written like --users"},
    {"weights", SETTING_TEXT, .field = "weights",
     .help = "such as cost=2,time=1,energy=0,carbon=1,distance=0"},
    {"limit", SETTING_TEXT, .field = "limit", .help = "how many options to show"},
    {"order", SETTING_INT, offsetof(struct settings, order),
     .help = "the option whose parameters are shown", .fallback = "1", .min = 1, .max = 200},
    CLIENT_SETTINGS("table|json"),
    {0},
};

/* The fields that are no text in the request. */
static const struct {
    const char *path;
    enum form form;
} forms[] = {
    {"gpus", NUMBER},          {"minGpuMemoryGiB", NUMBER},
    {"hours", NUMBER},         {"work.gpuHours", NUMBER},
    {"deadlineHours", NUMBER}, {"limit", NUMBER},
    {"countries", NAMES},      {"users", PLACE},
    {"data", PLACE},           {"weights", WEIGHTS},
};

static const struct column columns[] = {
    {"RANK", .path = "rank", .is_number = true},
    {"PLAN", .path = "plan"},
    {"REGION", .path = "region"},
    {"MACHINE TYPE", .path = "machineType"},
    {"NODES", .path = "nodes", .is_number = true},
    {"GPU", .path = "gpuModel"},
    {"SHARING", .path = "sharing.mode"},
    {"CU", .path = "figures.cost.cu", .is_number = true},
    {"HOURS", .path = "figures.hours", .is_number = true},
    {"KWH", .path = "figures.energyKWh", .is_number = true},
    {"KG CO2E", .path = "figures.carbonKg", .is_number = true},
    {"KM", .path = "figures.distanceKm", .is_number = true},
    {"BEATEN BY", .path = "beatenBy.machineType"},
    {"IN", .path = "beatenBy.region"},
    {0},
};

/* What is no number stays text, which the broker refuses by the field's name. */
static json_t *number_of(struct arena *arena, const char *text)
{
    return arena_json(arena, json_loads(text, JSON_DECODE_ANY, NULL))
               ?: json_build(arena, "s", text);
}

static json_t *value_of(struct arena *arena, enum form form, const char *text)
{
    string_list parts = strings_split(arena, text, ',');
    if (form == NUMBER)
        return number_of(arena, text);
    if (form == NAMES)
        return arena_json(arena, json_from_strings(&parts));
    if (form == PLACE)
        return parts.count == 2
                   ? json_build(arena, "{sO sO}", "latitude", number_of(arena, parts.items[0]),
                                "longitude", number_of(arena, parts.items[1]))
                   : json_build(arena, "{ss}", "region", text);
    json_t *weights = json_build(arena, "{}");
    FOR_EACH(part, &parts) {
        const char *equals = strchrnul(*part, '=');
        json_object_set(weights, arena_strndup(arena, *part, (size_t)(equals - *part)),
                        number_of(arena, *equals ? equals + 1 : "1"));
    }
    return weights;
}

static void print_order(struct arena *arena, const json_t *order)
{
    if (json_string_at(order, "instanceId"))
        print_cells(order, "\nUpdate the instance {instanceId} with:\n");
    else
        print_cells(order, "\nOrder the plan {plan} ({planId}) with:\n");
    printf("%s\n", printable(arena, json_text(arena, json_at(order, "parameters"))));
}

static void print_options(struct arena *arena, const json_t *options, const json_t *chosen)
{
    json_t *rows = json_build(arena, "[]");
    FOR_EACH_ITEM(item, options) {
        json_array_append(rows, item);
        if (json_is_object(json_at(item, "burst")))
            json_array_append(rows, json_at(item, "burst"));
    }
    table_print(arena, columns, rows);
    print_cells(chosen, "Time, energy, carbon and distance are estimates.\n\nOption {rank}:\n");
    FOR_EACH_ITEM(item, json_at(chosen, "reasons"))
        printf("- %s\n", printable(arena, text_or(json_string_value(item), "")));
    print_order(arena, chosen);
    if (json_is_object(json_at(chosen, "burst")))
        print_order(arena, json_at(chosen, "burst"));
}

static void print_relaxations(const json_t *relaxations)
{
    puts("Nothing fits.");
    FOR_EACH_ITEM(relaxation, relaxations) {
        print_cells(relaxation, "- {message}\n");
        FOR_EACH_ITEM(problem, json_at(relaxation, "problems"))
            print_cells(problem, "  {message}\n");
    }
}

static enum status print_advice(struct arena *arena, const json_t *advice, size_t rank,
                                struct error *err)
{
    const json_t *options = json_at(advice, "options");
    if (json_array_size(options) == 0)
        print_relaxations(json_at(advice, "relax"));
    else if (rank <= json_array_size(options))
        print_options(arena, options, json_array_get(options, rank - 1));
    else
        return error_set(err, ST_INVALID, "--order is %zu, but the last option is %zu.", rank,
                         json_array_size(options));
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    struct settings *settings = values;
    (void)arguments;
    struct client *client = &settings->client;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *text = json_string_at(client->fields, forms[i].path);
        if (text)
            options_set_field(client->fields, forms[i].path,
                              json_incref(value_of(client->arena, forms[i].form, text)));
    }
    json_t *advice = NULL;
    TRY(client_call(client, "POST", "/placements", client->fields, &advice, err));
    if (!client_print_json(client, advice))
        TRY(print_advice(client->arena, advice, (size_t)settings->order, err));
    return json_array_size(json_at(advice, "options")) > 0 ? ST_OK : command_fail_quietly(err);
}

const struct command place_command = {
    .line.usage = "gpu-broker place (--global-account ID | --instance ID) --gpus N [flags]",
    .line.summary = "Ranks the orders that would meet a need, or says what to relax (exit code 1).",
    .line.settings = table,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
