#include <stdio.h>
#include <string.h>

#include "cli/shared/client.h"

enum form {
    TEXT,
    NUMBER,
    NAMES,
    PLACE,
    WEIGHTS
};

struct settings {
    struct client client;
    const char *global_account, *instance, *subaccount, *platform_region, *license_type, *name;
    const char *gpus, *memory, *hours, *work, *work_on, *bound_by, *deadline, *workload;
    const char *countries, *users, *data, *weights, *limit;
    bool ha, interconnect, surge, eu_only, on_premise_first;
    int64_t order;
};

#define AT(member) offsetof(struct settings, member)

static const struct setting table[] = {
    {"global-account", SETTING_TEXT, AT(global_account), .help = "whose need it is"},
    {"instance", SETTING_TEXT, AT(instance), .help = "advise on this instance only"},
    {"subaccount", SETTING_TEXT, AT(subaccount), .help = "the subaccount that orders"},
    {"platform-region", SETTING_TEXT, AT(platform_region),
     .help = "where a new runtime is ordered from"},
    {"license-type", SETTING_TEXT, AT(license_type), .help = "that of a new runtime's context"},
    {"name", SETTING_TEXT, AT(name), .help = "a new runtime's name"},
    {"gpus", SETTING_TEXT, AT(gpus), .help = "how many GPUs", .required = true},
    {"min-gpu-memory", SETTING_TEXT, AT(memory), .help = "GiB for each GPU"},
    {"hours", SETTING_TEXT, AT(hours), .help = "for how long; 720 without this and --work"},
    {"work", SETTING_TEXT, AT(work), .help = "the hours that one GPU of --work-on would take"},
    {"work-on", SETTING_TEXT, AT(work_on), .help = "a GPU model"},
    {"bound-by", SETTING_TEXT, AT(bound_by), .help = "what limits the work's speed",
     .choices = "compute|memory"},
    {"deadline-hours", SETTING_TEXT, AT(deadline), .help = "when the work must be done"},
    {"workload", SETTING_TEXT, AT(workload), .help = "interactive work may share GPUs",
     .choices = "batch|interactive"},
    {"ha", SETTING_BOOL, AT(ha), .help = "spread over three zones"},
    {"fast-interconnect", SETTING_BOOL, AT(interconnect), .help = "the GPUs train one model"},
    {"surge", SETTING_BOOL, AT(surge), .help = "hold a spare node per zone", .fallback = "true"},
    {"eu-only", SETTING_BOOL, AT(eu_only), .help = "stay in the EU"},
    {"countries", SETTING_TEXT, AT(countries), .help = "stay in these, such as DE,CH"},
    {"on-premise-first", SETTING_BOOL, AT(on_premise_first), .help = "burst only the rest"},
    {"users", SETTING_TEXT, AT(users), .help = "where they are: a region, or LATITUDE,LONGITUDE"},
    {"data", SETTING_TEXT, AT(data), .help = "where it is, written like --users"},
    {"weights", SETTING_TEXT, AT(weights),
     .help = "such as cost=2,time=1,energy=0,carbon=1,distance=0"},
    {"limit", SETTING_TEXT, AT(limit), .help = "how many options to show"},
    {"order", SETTING_INT, AT(order), .help = "the option whose parameters are shown",
     .fallback = "1", .min = 1, .max = 200},
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct need_field {
    size_t offset;
    enum form form;
    const char *name;
    const char *parent;
} fields[] = {
    {AT(global_account), TEXT, .name = "globalAccount"},
    {AT(instance), TEXT, .name = "instanceId"},
    {AT(subaccount), TEXT, .name = "subaccount"},
    {AT(platform_region), TEXT, .name = "platformRegion"},
    {AT(license_type), TEXT, .name = "licenseType"},
    {AT(name), TEXT, .name = "name"},
    {AT(gpus), NUMBER, .name = "gpus"},
    {AT(memory), NUMBER, .name = "minGpuMemoryGiB"},
    {AT(hours), NUMBER, .name = "hours"},
    {AT(work), NUMBER, "gpuHours", "work"},
    {AT(work_on), TEXT, "gpuModel", "work"},
    {AT(bound_by), TEXT, "boundBy", "work"},
    {AT(deadline), NUMBER, .name = "deadlineHours"},
    {AT(workload), TEXT, .name = "workload"},
    {AT(countries), NAMES, .name = "countries"},
    {AT(users), PLACE, .name = "users"},
    {AT(data), PLACE, .name = "data"},
    {AT(weights), WEIGHTS, .name = "weights"},
    {AT(limit), NUMBER, .name = "limit"},
};

static const struct command_line command = {
    .usage = "gpu-broker place (--global-account ID | --instance ID) --gpus N [flags]",
    .summary = "Ranks the orders that would meet a need, or says what to relax (exit code 1).",
    .settings = table,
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
    if (form == TEXT)
        return json_build(arena, "s", text);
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

static json_t *build_request(struct arena *arena, const struct settings *settings)
{
    json_t *request =
        json_build(arena, "{sb sb sb sb sb}", "highAvailability", settings->ha, "fastInterconnect",
                   settings->interconnect, "surge", settings->surge, "euOnly", settings->eu_only,
                   "onPremiseFirst", settings->on_premise_first);
    for (const struct need_field *field = fields; field < fields + COUNT_OF(fields); field++) {
        const char *text = *(const char *const *)((const char *)settings + field->offset);
        if (text)
            json_object_set(field->parent ? json_ensure_object(request, field->parent) : request,
                            field->name, value_of(arena, field->form, text));
    }
    return request;
}

static void print_order(struct arena *arena, const json_t *order)
{
    if (json_string_at(order, "instanceId"))
        printf("\nUpdate the instance %s with:\n", table_cell(arena, order, "instanceId"));
    else
        printf("\nOrder the plan %s (%s) with:\n", table_cell(arena, order, "plan"),
               table_cell(arena, order, "planId"));
    printf("%s\n", printable(arena, json_text(arena, json_at(order, "parameters"))));
}

static void print_options(struct arena *arena, const json_t *options, const json_t *chosen)
{
    json_t *rows = json_build(arena, "[]");
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach(options, index, item) {
        json_array_append(rows, item);
        if (json_is_object(json_at(item, "burst")))
            json_array_append(rows, json_at(item, "burst"));
    }
    table_print(arena, columns, rows);
    printf("Time, energy, carbon and distance are estimates.\n\nOption %s:\n",
           table_cell(arena, chosen, "rank"));
    json_array_foreach(json_at(chosen, "reasons"), index, item)
        printf("- %s\n", printable(arena, text_or(json_string_value(item), "")));
    print_order(arena, chosen);
    if (json_is_object(json_at(chosen, "burst")))
        print_order(arena, json_at(chosen, "burst"));
}

static void print_relaxations(struct arena *arena, const json_t *relaxations)
{
    puts("Nothing fits.");
    size_t index = 0;
    json_t *relaxation = NULL;
    json_array_foreach(relaxations, index, relaxation) {
        printf("- %s\n", table_cell(arena, relaxation, "message"));
        size_t position = 0;
        json_t *problem = NULL;
        json_array_foreach(json_at(relaxation, "problems"), position, problem)
            printf("  %s\n", table_cell(arena, problem, "message"));
    }
}

static enum status print_advice(struct arena *arena, const json_t *advice, size_t rank,
                                struct error *err)
{
    const json_t *options = json_at(advice, "options");
    if (json_array_size(options) == 0)
        print_relaxations(arena, json_at(advice, "relax"));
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
    json_t *advice = NULL;
    TRY(client_call(client, "POST", "/placements", build_request(client->arena, settings), &advice,
                    err));
    if (!client_print_json(client, advice))
        TRY(print_advice(client->arena, advice, (size_t)settings->order, err));
    return json_array_size(json_at(advice, "options")) > 0 ? ST_OK : command_fail_quietly(err);
}

int place_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena};
    return command_run(arena, &command, argc, argv, &settings, run);
}
