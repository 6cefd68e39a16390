#include <stdio.h>

#include "cli/shared/client.h"
#include "cli/shared/order_flags.h"

struct settings {
    struct client client;
    const char *instance;
    const char *global_account;
    const char *from;
    const char *to;
    const char *demand;
    const char *pattern;
    const char *region;
    const char *prices;
    const char *lose_zone;
    const char *lose_account;
    int64_t peak_gpus;
    int64_t seed;
    int64_t gpu_limit;
    int64_t up_minutes;
    int64_t down_minutes;
};

#define FIELD(name) offsetof(struct settings, name)

static const struct setting table[] = {
    {"instance", SETTING_TEXT, FIELD(instance), .help = "replay this instance's demand"},
    {"global-account", SETTING_TEXT, FIELD(global_account), .help = "replay this account's demand"},
    {"from", SETTING_TEXT, FIELD(from), .help = "a date or time; without it, 28 days are replayed"},
    {"to", SETTING_TEXT, FIELD(to), .help = "the end, exclusive"},
    {"demand", SETTING_TEXT, FIELD(demand), .help = "nodes: leave out what pods held",
     .choices = "pods|nodes"},
    {"synthetic", SETTING_TEXT, FIELD(pattern), .help = "a made-up demand instead",
     .choices = "officeHours|nightlyBatch|conferenceRush"},
    {"peak-gpus", SETTING_INT, FIELD(peak_gpus), .help = "of the synthetic demand"},
    {"seed", SETTING_INT, FIELD(seed), .help = "of the synthetic demand"},
    {"region", SETTING_TEXT, FIELD(region), .help = "of the POOLs, or of the lost zone"},
    {"prices", SETTING_TEXT, FIELD(prices), .help = "other prices, as TYPE=CU,TYPE=CU"},
    {"gpu-limit", SETTING_INT, FIELD(gpu_limit), .help = "the most GPUs that may run at once"},
    {"scale-up-minutes", SETTING_INT, FIELD(up_minutes), .help = "until a needed node is there"},
    {"scale-down-minutes", SETTING_INT, FIELD(down_minutes), .help = "until an unneeded node goes"},
    {"lose-zone", SETTING_TEXT, FIELD(lose_zone), .help = "what if this zone of --region is lost"},
    {"lose-account", SETTING_TEXT, FIELD(lose_account),
     .help = "what if this cloud account is lost"},
    CLIENT_SETTINGS(struct settings, "table|json"),
    {0},
};

static const struct command_line command = {
    .usage = "gpu-broker simulate [flags] [POOL...]",
    .summary =
        "Replays demand against other pools, prices or limits, or shows what a loss would do.\n"
        "A POOL is [NAME=]TYPE:MIN:MAX. The POOLs replace all GPU pools. Nothing is changed.",
    .settings = table,
    .max_arguments = MOST_POOLS,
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
    printf("\nDemand (%s) from %s to %s: %s GPU-hours, at most %s GPUs.\nEnergy and carbon are "
           "estimates.\n",
           table_cell(arena, answer, "demand.source"), table_cell(arena, answer, "from"),
           table_cell(arena, answer, "to"), table_cell(arena, answer, "demand.gpuHours"),
           table_cell(arena, answer, "demand.peakGpus"));
    if (json_array_size(json_at(answer, "recommendations")) == 0)
        return;
    puts("\nRecommended bounds, for one pool that serves it all:");
    table_print(arena, bound_columns, json_at(answer, "recommendations"));
}

static void print_remains(struct arena *arena, const json_t *figures)
{
    printf("%s of %s GPUs remain, and %s GPU-hours would have been unmet.\n",
           table_cell(arena, figures, "remainingGpus"), table_cell(arena, figures, "gpus"),
           table_cell(arena, figures, "unmetGpuHours"));
}

static void print_loss(struct arena *arena, const json_t *loss)
{
    size_t count = json_array_size(json_at(loss, "runtimes"));
    printf("%zu %s affected. ", count, count == 1 ? "runtime is" : "runtimes are");
    print_remains(arena, loss);
    string_list unreadable = json_strings_at(arena, loss, "unreadable");
    if (unreadable.count > 0)
        printf("Left out, because the stored spec is damaged: %s.\n",
               printable(arena, strings_enumerate(arena, &unreadable, "and")));
    size_t index = 0;
    json_t *runtime = NULL;
    json_array_foreach(json_at(loss, "runtimes"), index, runtime) {
        printf("\n%s%s: ", table_cell(arena, runtime, "instanceId"),
               json_bool_at(runtime, "down", false) ? " is down" : "");
        print_remains(arena, runtime);
        table_print(arena, lost_columns, json_at(runtime, "pools"));
        size_t position = 0;
        json_t *option = NULL;
        json_array_foreach(json_at(runtime, "options"), position, option)
            printf("Order in the plan %s%s: %s\n", table_cell(arena, option, "plan"),
                   json_bool_at(option, "abroad", false) ? ", abroad" : "",
                   printable(arena, json_text(arena, json_at(option, "parameters"))));
        if (json_string_at(runtime, "obstacle"))
            printf("Its GPUs have nowhere to go. %s\n", table_cell(arena, runtime, "obstacle"));
    }
}

/* `parent` may be NULL. */
static void put_member(json_t *body, const char *parent, const char *key, json_t *value)
{
    if (value)
        json_object_set_new(parent ? json_ensure_object(body, parent) : body, key, value);
}

static enum status add_pools_and_prices(struct arena *arena, const char *prices,
                                        const string_list *pools, json_t *body, struct error *err)
{
    json_t *parameters = NULL;
    TRY(order_flags_parameters(arena, &(struct order_flags){0}, pools, &parameters, err));
    size_t index = 0;
    json_t *pool = NULL;
    json_array_foreach(json_at(parameters, "additionalWorkerNodePools"), index, pool) {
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
        put_member(body, "prices", parts.items[0], json_string(parts.items[1]));
    }
    return ST_OK;
}

static json_t *build_request(struct arena *arena, const struct settings *settings)
{
    json_t *body = json_build(arena, "{}");
    const struct {
        const char *parent, *key, *value;
    } texts[] = {
        {NULL, "instanceId", settings->instance},
        {NULL, "globalAccount", settings->global_account},
        {NULL, "from", settings->from},
        {NULL, "to", settings->to},
        {NULL, "demand", settings->demand},
        {settings->lose_zone ? "lose" : NULL, "region", settings->region},
        {"synthetic", "pattern", settings->pattern},
        {"lose", "zone", settings->lose_zone},
        {"lose", "account", settings->lose_account},
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (texts[i].value)
            put_member(body, texts[i].parent, texts[i].key, json_string(texts[i].value));
    }
    put_member(body, "synthetic", "peakGpus", number_if_given(settings->peak_gpus));
    put_member(body, "synthetic", "seed", number_if_given(settings->seed));
    put_member(body, NULL, "gpuLimit", number_if_given(settings->gpu_limit));
    put_member(body, "autoscaler", "scaleUpMinutes", number_if_given(settings->up_minutes));
    put_member(body, "autoscaler", "scaleDownMinutes", number_if_given(settings->down_minutes));
    return body;
}

static enum status run(void *values, const string_list *pools, struct error *err)
{
    struct settings *settings = values;
    struct arena *arena = settings->client.arena;
    json_t *body = build_request(arena, settings);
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

int simulate_main(int argc, char **argv)
{
    auto_arena *arena = arena_new();
    struct settings settings = {.client.arena = arena,
                                .peak_gpus = NOT_GIVEN,
                                .seed = NOT_GIVEN,
                                .gpu_limit = NOT_GIVEN,
                                .up_minutes = NOT_GIVEN,
                                .down_minutes = NOT_GIVEN};
    return command_run(arena, &command, argc, argv, &settings, run);
}
