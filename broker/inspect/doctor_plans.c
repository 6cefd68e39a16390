/* Tries the smallest order for each GPU type in each region, by the check that real orders get. */
#include "broker/catalog/rules/project.h"
#include "broker/gardener/shoot.h"
#include "broker/inspect/doctor_checks.h"
#include "broker/kube/client.h"
#include "broker/order/verdict.h"
#include "broker/quota/accounts.h"
#include "broker/quota/ledger_store.h"
#include "common/text/encoding.h"

#define TRIAL_NAME "doctor"

/* What became of one plan's orders. */
struct survey {
    const struct examination *exam;
    struct arena *arena;
    const struct plan *plan;
    struct order_case subject;
    /* GPU types that some region offers: all, and those that pass each rule somewhere. */
    string_list offered, priced, driven, sound, within_quota;
    const char *version_problem;
    const char *image_problem; /* of one GPU type */
    const char *quota_problem;
    const char *runtime_problem; /* the first of any other kind, outside the GPU pool and in it */
    const char *pool_problem;
    /* Of the platform region in hand, and the findings on those that take no order. */
    const char *view_problem;
    bool view_is_sound;
    string_list closed_views;
    /* The first order that passes, else the first that only lacks quota or an allowance. */
    json_t *trial;
    const char *trial_title;
    const char *trial_platform_region;
    bool trial_passes;
};

static const char *message_of(const struct verdict *verdict, const char *code_prefix)
{
    FOR_EACH(problem, &verdict->problems) {
        if (text_starts_with(problem->code, code_prefix))
            return problem->message;
    }
    return NULL;
}

static void keep_first(struct arena *arena, const char **kept, const char *message)
{
    if (!*kept)
        *kept = arena_strdup(arena, message);
}

static void note_problem(struct survey *survey, const struct problem *problem)
{
    struct arena *arena = survey->arena;
    bool is_of_pool = text_starts_with(problem->path, "parameters.additionalWorkerNodePools");
    if (text_equal(problem->code, "VersionNotOffered")) {
        keep_first(arena, is_of_pool ? &survey->image_problem : &survey->version_problem,
                   problem->message);
    } else if (!is_of_pool) {
        keep_first(arena, &survey->runtime_problem, problem->message);
        keep_first(arena, &survey->view_problem, problem->message);
    } else if (!text_equal(problem->code, "NoPrice") && !text_equal(problem->code, "NoDriver")) {
        keep_first(arena, &survey->pool_problem, problem->message);
    }
}

/* A NULL `machine` orders no GPU pool. */
static void try_order(struct survey *survey, const struct region *region,
                      const struct machine *machine)
{
    struct arena *arena = survey->arena;
    json_t *parameters = json_build(arena, "{ss ss si si}", "name", TRIAL_NAME, "region",
                                    region->name, "autoScalerMin", 3, "autoScalerMax", 3);
    if (machine)
        json_object_set(parameters, "additionalWorkerNodePools",
                        json_build(arena, "[{ss ss sb si si sb}]", "name", "gpu", "machineType",
                                   machine->name, "haZones", false, "autoScalerMin", 0,
                                   "autoScalerMax", 1, "surge", false));
    auto_arena *scratch = arena_new();
    survey->subject.input.parameters = parameters;
    struct verdict verdict = order_judge(scratch, &survey->subject);
    if (machine && !message_of(&verdict, "NoDriver") && !message_of(&verdict, "VersionNotOffered"))
        strings_add_unique(arena, &survey->driven, machine->name);
    if (!verdict.sound) {
        FOR_EACH(problem, &verdict.problems)
            note_problem(survey, problem);
        return;
    }
    survey->view_is_sound = true;
    if (machine)
        strings_add_unique(arena, &survey->sound, machine->name);
    const char *quota_problem = message_of(&verdict, "Quota");
    keep_first(arena, &survey->quota_problem, quota_problem);
    if (machine && !quota_problem)
        strings_add_unique(arena, &survey->within_quota, machine->name);
    if (!survey->trial || (!survey->trial_passes && verdict.problems.count == 0)) {
        survey->trial = parameters;
        survey->trial_platform_region = survey->subject.input.platform_region;
        survey->trial_passes = verdict.problems.count == 0;
        survey->trial_title =
            arena_printf(arena, "%s in %s", machine ? machine->name : "a runtime", region->name);
    }
}

static bool is_in_region(const struct survey *survey, const struct machine *machine,
                         const struct region *region)
{
    FOR_EACH(account, &survey->plan->accounts) {
        if (catalog_offer(survey->exam->catalog, *account, machine, region).zones.count > 0)
            return true;
    }
    return false;
}

static void try_machine(struct survey *survey, const struct region *region,
                        const struct machine *machine)
{
    const struct catalog *catalog = survey->exam->catalog;
    if (machine->gpu_count == 0 || !machine->on_demand || !is_in_region(survey, machine, region))
        return;
    strings_add_unique(survey->arena, &survey->offered, machine->name);
    if (catalog_has_price(catalog, machine, region, survey->subject.input.now))
        strings_add_unique(survey->arena, &survey->priced, machine->name);
    try_order(survey, region, machine);
}

static void try_view(struct survey *survey, const struct plan_view *view, bool with_gpus)
{
    survey->subject.input.platform_region = view->platform_region;
    survey->view_problem = NULL;
    survey->view_is_sound = false;
    FOR_EACH(region, &view->regions) {
        if (!with_gpus) {
            try_order(survey, *region, NULL);
            continue;
        }
        FOR_EACH(machine, &survey->plan->additional_machines)
            try_machine(survey, *region, *machine);
    }
    if (!survey->view_is_sound && survey->view_problem)
        strings_add(survey->arena, &survey->closed_views,
                    arena_printf(survey->arena, "Plan %s takes no order in platform region %s: %s",
                                 survey->plan->name, view->platform_region, survey->view_problem));
}

static void try_orders(struct survey *survey)
{
    FOR_EACH(view, &survey->plan->views)
        try_view(survey, view, true);
    if (survey->offered.count > 0)
        return;
    FOR_EACH(view, &survey->plan->views)
        try_view(survey, view, false);
}

/* `what` completes "N types have ...". */
static void report_share(const struct survey *survey, const char *check, const string_list *having,
                         const string_list *among, const char *what, const char *remedy)
{
    struct doctor *doctor = survey->exam->doctor;
    if (having->count == 0)
        doctor_report(doctor, check, DOCTOR_ERROR, "No GPU type of plan %s has %s. %s",
                      survey->plan->name, what, remedy);
    else
        doctor_report(doctor, check, DOCTOR_OK, "GPU types of plan %s with %s: %zu of %zu.",
                      survey->plan->name, what, having->count, among->count);
}

static void report_gpus(const struct survey *survey)
{
    struct doctor *doctor = survey->exam->doctor;
    const struct plan *plan = survey->plan;
    if (survey->version_problem)
        doctor_report(doctor, "stack", DOCTOR_ERROR, "%s", survey->version_problem);
    else if (survey->image_problem)
        doctor_report(doctor, "stack", DOCTOR_WARNING, "%s", survey->image_problem);
    if (survey->offered.count == 0) {
        doctor_report(doctor, "profiles", DOCTOR_WARNING,
                      "Plan %s offers no GPU type in any region. List some under its "
                      "additionalMachines, and see that the CloudProfile %s has them.",
                      plan->name, plan->provider->cloud_profile);
        return;
    }
    if (!survey->version_problem)
        report_share(survey, "stack", &survey->driven, &survey->offered, "a driver for the OS",
                     "Give the current stack an OS version that its driver branch lists.");
    report_share(survey, "prices", &survey->priced, &survey->offered, "a price",
                 "Add their rates to a price list in the catalog.");
    if (survey->trial && !survey->exam->awaits_upgrade)
        report_share(
            survey, "quota", &survey->within_quota, &survey->sound, "cloud quota for a node",
            arena_printf(survey->arena,
                         "Import the account's quota with `gpu-broker import`, set it with "
                         "`gpu-broker quota set`, or remove the plan. For example: %s",
                         text_or(survey->quota_problem, "")));
}

/* Only Gardener knows its extensions and admission webhooks. */
static void try_in_project(const struct survey *survey, const struct garden_project *project,
                           const struct runtime_spec *spec)
{
    struct arena *arena = survey->arena;
    const char *id = uuid_new(arena);
    const struct shoot_identity identity = {.namespace = project->namespace,
                                            .name = arena_printf(arena, "doc%.8s", id),
                                            .runtime_id = id,
                                            .instance_id = TRIAL_NAME};
    const char *path =
        arena_printf(arena, "%s?dryRun=All", garden_shoot_path(project, arena, NULL));
    struct error err = {.arena = arena};
    if (kube_create(project->client, arena, path, shoot_build(arena, &identity, spec, 1), NULL,
                    &err) == ST_OK)
        doctor_report(survey->exam->doctor, "order", DOCTOR_OK,
                      "In a dry run, Gardener accepts plan %s with %s, in the project %s.",
                      survey->plan->name, survey->trial_title, project->name);
    else
        doctor_report(survey->exam->doctor, "order", DOCTOR_ERROR,
                      "In a dry run, Gardener refuses plan %s with %s, in the project %s. Bring "
                      "the catalog in line "
                      "with its answer, or take it to the garden's operator: %s",
                      survey->plan->name, survey->trial_title, project->name, err.description);
}

static void ask_gardener(struct survey *survey)
{
    struct arena *arena = survey->arena;
    const struct examination *exam = survey->exam;
    survey->subject.input.parameters = survey->trial;
    survey->subject.input.platform_region = survey->trial_platform_region;
    struct verdict verdict = order_judge(arena, &survey->subject);
    if (!verdict.account) {
        doctor_report(survey->exam->doctor, "order", DOCTOR_WARNING, "%s",
                      message_of(&verdict, "NoAccount"));
        return;
    }
    /* Gardener would want the issuers' ConfigMap to exist. */
    verdict.order.spec->oidc = (oidc_list){0};
    string_list places = project_places(arena, exam->catalog, survey->plan, verdict.account);
    places = strings_among(arena, &places, &exam->permitted);
    FOR_EACH(project, &exam->broker->projects) {
        struct error found = {.arena = arena}; /* these have findings of their own */
        project_check_place(exam->catalog, project->name, verdict.account, exam->shoots, &found);
        if (strings_contain(&places, project->name) && found.problems.count == 0)
            try_in_project(survey, project, verdict.order.spec);
    }
}

static enum status read_standing(struct survey *survey, struct error *err)
{
    const struct examination *exam = survey->exam;
    survey->subject.standing = ARENA_NEW(survey->arena, struct standing);
    if (!exam->has_tables)
        return ST_OK;
    string_list accounts = {0};
    FOR_EACH(account, &survey->plan->accounts)
        strings_add(survey->arena, &accounts, (*account)->name);
    auto_db *db = NULL;
    TRY(db_acquire(exam->broker->db, &db, err));
    return accounts_read_standing(db, survey->arena, exam->catalog, &accounts, NULL, TRIAL_NAME,
                                  &survey->subject.standing, err);
}

static enum status check_plan(const struct examination *exam, const struct plan *plan,
                              struct error *err)
{
    auto_arena *arena = arena_new();
    struct survey survey = {.exam = exam,
                            .arena = arena,
                            .plan = plan,
                            .subject.input = {.catalog = exam->catalog,
                                              .plan = plan,
                                              .tenant = {TRIAL_NAME, TRIAL_NAME},
                                              .policy = exam->broker->order_policy,
                                              .now = clock_now()}};
    TRY(read_standing(&survey, err));
    try_orders(&survey);
    report_gpus(&survey);
    const char *problem = text_or(survey.runtime_problem, survey.pool_problem);
    if (survey.trial && exam->permitted.count > 0)
        ask_gardener(&survey);
    else if (!survey.trial && !survey.version_problem && problem)
        doctor_report(exam->doctor, "order", DOCTOR_ERROR,
                      "Plan %s takes no order. Correct the catalog, or remove the plan: %s",
                      plan->name, problem);
    for (size_t i = 0; survey.trial && i < survey.closed_views.count; i++)
        doctor_report(exam->doctor, "order", DOCTOR_ERROR, "%s", survey.closed_views.items[i]);
    return ST_OK;
}

static enum status check_allowances(const struct examination *exam, struct error *err)
{
    struct doctor *doctor = exam->doctor;
    balance_list allowances = {0};
    if (exam->has_tables) {
        auto_db *db = NULL;
        TRY(db_acquire(exam->broker->db, &db, err));
        TRY(ledger_list(db, doctor->arena, &(struct ledger_key){.kind = LEDGER_ALLOWANCE},
                        &allowances, err));
    }
    bool any = false;
    FOR_EACH(allowance, &allowances)
        any |= allowance->limit > 0;
    doctor_report(doctor, "allowance", any ? DOCTOR_OK : DOCTOR_ERROR, "%s",
                  any ? "Customers have allowances for GPUs."
                      : "No customer may order a GPU. Give one an allowance, or all of them: "
                        "`gpu-broker allowance set default 4`.");
    return ST_OK;
}

enum status doctor_check_plans(const struct examination *exam, struct error *err)
{
    FOR_EACH(plan, &exam->catalog->plans)
        TRY(check_plan(exam, plan, err));
    return exam->awaits_upgrade ? ST_OK : check_allowances(exam, err);
}
