#include "broker/advice/rules/advice_need.h"

#include <math.h>

#define DEFAULT_HOURS 720
#define DEFAULT_LIMIT 10
#define DEFAULT_NAME "gpu-runtime"
/* Beside 1 for cost, when places are given but no weights. */
#define DEFAULT_DISTANCE_WEIGHT 0.25

const char *const count_names[COUNTS] = {"cost", "time", "energy", "carbon", "distance"};

double need_speed(const struct need *need, const struct gpu_model *model)
{
    return need->memory_bound ? model->memory_bandwidth_gbs : model->tensor_tflops;
}

static double number_at(const json_t *request, const char *path)
{
    return json_number_value(json_at(request, path));
}

static void read_work(const struct catalog *catalog, const json_t *request, struct need *need,
                      struct error *err)
{
    need->hours = json_at(request, "hours") ? number_at(request, "hours") : DEFAULT_HOURS;
    need->deadline_hours = number_at(request, "deadlineHours");
    if (!json_at(request, "work")) {
        if (need->deadline_hours > 0)
            problem_add(err, "MissingField", "work",
                        "deadlineHours needs work: how much is to be done by then.");
        return;
    }
    if (json_at(request, "hours"))
        problem_add(err, "InvalidValue", "hours",
                    "Give hours or work, not both: the hours follow from the work.");
    need->memory_bound = text_equal(json_string_at(request, "work.boundBy"), "memory");
    string_list usable = {0};
    FOR_EACH(model, &catalog->gpu_models) {
        if (isnan(need_speed(need, model)))
            continue;
        strings_add(err->arena, &usable, model->name);
        if (text_equal(model->name, json_string_at(request, "work.gpuModel")))
            need->work = number_at(request, "work.gpuHours") * need_speed(need, model);
    }
    if (need->work == 0)
        problem_add(err, "InvalidValue", "work.gpuModel",
                    "work.gpuModel must be a GPU model whose %s the catalog has: %s.",
                    need->memory_bound ? "memory bandwidth" : "throughput",
                    usable.count ? strings_enumerate(err->arena, &usable, "or") : "there is none");
}

static struct place region_place(const struct catalog *catalog, const char *name)
{
    FOR_EACH(provider, &catalog->providers) {
        const struct region *region = provider_region(provider, name);
        if (region)
            return (struct place){region->latitude, region->longitude};
    }
    return (struct place){NAN, NAN};
}

static void read_place(struct arena *arena, const struct catalog *catalog, const json_t *request,
                       const char *field, struct need *need, struct error *err)
{
    const json_t *given = json_at(request, field);
    if (!given)
        return;
    const char *region = json_string_at(given, "region");
    struct place place = {number_at(given, "latitude"), number_at(given, "longitude")};
    if (region)
        place = region_place(catalog, region);
    if (json_object_size(given) != (region ? 1 : 2))
        problem_add(err, "InvalidValue", field,
                    "%s needs either a region, or both latitude and longitude.", field);
    else if (isnan(place.latitude + place.longitude))
        problem_add(err, "InvalidValue", arena_printf(arena, "%s.region", field),
                    "The catalog does not know where %s.region \"%.100s\" is. Give latitude and "
                    "longitude instead.",
                    field, region);
    *LIST_PUSH(arena, &need->places) = place;
}

static void read_weights(const json_t *request, struct need *need, struct error *err)
{
    const json_t *given = json_at(request, "weights");
    double sum = 0;
    for (int count = 0; count < COUNTS; count++)
        need->weights[count] = number_at(given, count_names[count]);
    if (!given) {
        need->weights[COUNT_COST] = 1;
        need->weights[COUNT_DISTANCE] = need->places.count > 0 ? DEFAULT_DISTANCE_WEIGHT : 0;
    }
    for (int count = 0; count < COUNTS; count++)
        sum += need->weights[count];
    if (sum == 0) {
        problem_add(err, "InvalidValue", "weights", "At least one of the weights must be above 0.");
        return;
    }
    if (need->weights[COUNT_DISTANCE] > 0 && need->places.count == 0)
        problem_add(err, "MissingField", "weights.distance",
                    "weights.distance needs users or data: a place to measure from.");
    for (int count = 0; count < COUNTS; count++)
        need->weights[count] /= sum;
}

static void check_interconnect(const struct need *need, struct error *err)
{
    if (need->fast_interconnect && need->gpus == 1)
        problem_add(err, "InvalidValue", "fastInterconnect",
                    "fastInterconnect joins GPUs, but gpus is 1. Leave it out.");
    if (need->fast_interconnect && need->high_availability)
        problem_add(err, "InvalidValue", "fastInterconnect",
                    "fastInterconnect needs one zone, and highAvailability three. Choose one.");
}

enum status need_parse(struct arena *arena, const struct catalog *catalog, const json_t *request,
                       struct need *need, struct error *err)
{
    *need = (struct need){
        .gpus = (int)json_int_at(request, "gpus", 1),
        .min_memory_gib = (int)json_int_at(request, "minGpuMemoryGiB", 0),
        .interactive = text_equal(json_string_at(request, "workload"), "interactive"),
        .high_availability = json_bool_at(request, "highAvailability", false),
        .fast_interconnect = json_bool_at(request, "fastInterconnect", false),
        .surge = json_bool_at(request, "surge", true),
        .eu_only = json_bool_at(request, "euOnly", false),
        .on_premise_first = json_bool_at(request, "onPremiseFirst", false),
        .countries = json_strings_at(arena, request, "countries"),
        .runtime_name = text_or(json_string_at(request, "name"), DEFAULT_NAME),
        .limit = (size_t)json_int_at(request, "limit", DEFAULT_LIMIT),
    };
    read_work(catalog, request, need, err);
    read_place(arena, catalog, request, "users", need, err);
    read_place(arena, catalog, request, "data", need, err);
    read_weights(request, need, err);
    check_interconnect(need, err);
    return error_from_problems(err);
}
