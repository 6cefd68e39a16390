#include <stdio.h>

#include "cli/shared/client.h"
#include "cli/shared/order_flags.h"

struct settings {
    struct client client;
    const char *region;
    const char *prices;
};

static const struct setting table[] = {
    {"instance", SETTING_TEXT, .field = "instanceId", .help = "replay this instance's demand"},
    {"global-account", SETTING_TEXT, .field = "globalAccount",
     .help = "replay this account's demand"},
    {"from", SETTING_TEXT, .field = "from",
     .help = "a date or time; without it, 28 days are replayed"},
    {"to", SETTING_TEXT, .field = "to", .help = "the end, exclusive"},
    {"demand", SETTING_TEXT, .field = "demand", .help = "nodes: leave out what pods held",
     .choices = "pods|nodes"},
    {"synthetic", SETTING_TEXT, .field = "synthetic.pattern", .help = "a made-up demand instead",
     .choices = "officeHours|nightlyBatch|conferenceRush"},
    {"peak-gpus", SETTING_INT, .field = "synthetic.peakGpus", .help = "of the synthetic demand"},
    {"seed", SETTING_INT, .field = "synthetic.seed", .help = "of the synthetic demand"},
    {"region", SETTING_TEXT, offsetof(struct settings, region),
     .help = "of the POOLs, or of the lost zone"},
    {"prices", SETTING_TEXT, offsetof(struct settings, prices),
     .help = "other prices, as TYPE=CU,TYPE=CU"},
    {"gpu-limit", SETTING_INT, .field = "gpuLimit", .help = "the most GPUs that may run at once"},
    {"scale-up-minutes", SETTING_INT, .field = "autoscaler.scaleUpMinutes",
     .help = "until a needed node is there"},
    {"scale-down-minutes", SETTING_INT, .field = "autoscaler.scaleDownMinutes",
     .help = "until an unneeded node goes"},
    {"lose-zone", SETTING_TEXT, .field = "lose.zone",
     .help = "what if this zone of --region is lost"},
    {"lose-account", SETTING_TEXT, .field = "lose.account",
     .help = "what if this cloud account is lost"},
    CLIENT_SETTINGS("table|json"),
    {0},
};

static const struct column outcome_columns[] = {
    {"CASE", .path = "case"},
    {"CU", .path = "outcome.cu", .is_number = true},
    {"GPU-HOURS", .path = "outcome.gpuHours", .is_number = true},
    {"IDLE", .path = "outcome.idleGpuHours", .is_number = true},
    {"UNMET", .path = "outcome.unmetGpuHours", .is_number = true},
    {"KWH", .path = "outcome.energyKWh", .is_number = true, .missing = "unknown"},
    {"KG CO2E", .path = "outcome.carbonKg", .is_number = true, .missing = "unknown"},
    {"UNPRICED NODE-HOURS", .path = "outcome.unpricedNodeHours", .is_number = true},
    {0},
};

static const struct column bound_columns[] = {
    {"MACHINE TYPE", .path = "machineType"},
    {"MIN", .path = "autoScalerMin", .is_number = true},
    {"MAX", .path = "autoScalerMax", .is_number = true},
    {"PEAK", .path = "peakNodes", .is_number = true},
    {0},
};

static const struct column lost_columns[] = {
    {"POOL", .path = "name"},
    {"MACHINE TYPE", .path = "machineType"},
    {"MAX", .path = "autoScalerMax", .is_number = true},
    {"LOST", .path = "lostNodes", .is_number = true},
    {"LOST RUNNING", .path = "lostRunningNodes", .is_number = true},
    {0},
};

static void print_replay(struct arena *arena, const json_t *answer)
{
    json_t *rows = json_build(arena, "[]");
    const char *const cases[] = {"actual", "simulated"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (json_is_object(json_at(answer, cases[i])))
            json_array_append(rows, json_build(arena, "{ss sO}", "case", cases[i], "outcome",
                                               json_at(answer, cases[i])));
    }
    table_print(arena, outcome_columns, rows);
    print_cells(answer,
                "\nDemand ({demand.source}) from {from} to {to}: {demand.gpuHours} GPU-hours, at "
                "most {demand.peakGpus} GPUs.\nEnergy and carbon are estimates.\n");
    if (json_array_size(json_at(answer, "recommendations")) == 0)
        return;
    puts("\nRecommended bounds, for one pool that serves it all:");
    table_print(arena, bound_columns, json_at(answer, "recommendations"));
}

static void print_remains(const json_t *figures)
{
    print_cells(figures, "{remainingGpus} of {gpus} GPUs remain, and {unmetGpuHours} GPU-hours "
                         "would have been unmet.\n");
}

static void print_loss(struct arena *arena, const json_t *loss)
{
    size_t count = json_array_size(json_at(loss, "runtimes"));
    printf("%zu %s affected. ", count, count == 1 ? "runtime is" : "runtimes are");
    print_remains(loss);
    string_list unreadable = json_strings_at(arena, loss, "unreadable");
    if (unreadable.count > 0)
        printf("Left out, because the stored spec is damaged: %s.\n",
               printable(arena, strings_enumerate(arena, &unreadable, "and")));
    FOR_EACH_ITEM(runtime, json_at(loss, "runtimes")) {
        printf("\n%s%s: ", table_cell(arena, runtime, "instanceId"),
               json_bool_at(runtime, "down", false) ? " is down" : "");
        print_remains(runtime);
        table_print(arena, lost_columns, json_at(runtime, "pools"));
        FOR_EACH_ITEM(option, json_at(runtime, "options"))
            printf("Order in the plan %s%s: %s\n", table_cell(arena, option, "plan"),
                   json_bool_at(option, "abroad", false) ? ", abroad" : "",
                   printable(arena, json_text(arena, json_at(option, "parameters"))));
        if (json_string_at(runtime, "obstacle"))
            print_cells(runtime, "Its GPUs have nowhere to go. {obstacle}\n");
    }
}

static enum status add_pools_and_prices(struct arena *arena, const char *prices,
                                        const string_list *pools, json_t *body, struct error *err)
{
    json_t *parameters = NULL;
    TRY(order_flags_parameters(arena, &(struct order_flags){0}, pools, &parameters, err));
    FOR_EACH_ITEM(pool, json_at(parameters, "additionalWorkerNodePools")) {
        if (json_bool_at(pool, "haZones", false) || json_at(pool, "zones"))
            return error_set(err, ST_INVALID, "A replay has no zones, so leave out :ha and @ZONE.");
        json_object_del(pool, "haZones");
        json_array_append(json_ensure_array(body, "pools"), pool);
    }
    string_list entries = strings_split(arena, text_or(prices, ""), ',');
    FOR_EACH(entry, &entries) {
        string_list parts = strings_split(arena, *entry, '=');
        if (parts.count != 2 || json_object_get(json_at(body, "prices"), parts.items[0]))
            return error_set(err, ST_INVALID, "--prices is TYPE=CU,TYPE=CU, with each type once.");
        json_object_set_new(json_ensure_object(body, "prices"), parts.items[0],
                            json_string(parts.items[1]));
    }
    return ST_OK;
}

static enum status run(void *values, const string_list *pools, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    json_t *body = settings->client.fields;
    if (settings->region)
        options_set_field(body, json_at(body, "lose.zone") ? "lose.region" : "region",
                          json_string(settings->region));
    if (add_pools_and_prices(arena, settings->prices, pools, body, err) != ST_OK)
        return command_misused(err);

    json_t *answer = NULL;
    TRY(client_call(&settings->client, "POST", "/simulations", body, &answer, err));
    if (client_print_json(&settings->client, answer))
        return ST_OK;
    if (json_at(answer, "loss"))
        print_loss(arena, json_at(answer, "loss"));
    else
        print_replay(arena, answer);
    return ST_OK;
}

const struct command simulate_command = {
    .line.usage = "gpu-broker simulate [flags] [POOL...]",
    .line.summary =
        "Replays demand against other pools, prices or limits, or shows what a loss would do.\n"
        "A POOL is [NAME=]TYPE:MIN:MAX. The POOLs replace all GPU pools. Nothing is changed.",
    .line.settings = table,
    .line.max_arguments = MOST_POOLS,
    .run = run,
    .values = &(struct settings){},
    .is_client = true,
};
