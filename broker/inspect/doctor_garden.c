/* The broker's rights in each project, and what that holds. */
#include <inttypes.h>

#include "broker/catalog/changes/garden_facts.h"
#include "broker/catalog/rules/project.h"
#include "broker/inspect/doctor_checks.h"
#include "broker/kube/client.h"
#include "broker/quota/project_store.h"
#include "common/embedded.h"
#include "common/formats/yaml.h"

#define ROLE_FILE "garden-rbac.yaml"
#define REVIEWS "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"

extern const struct embedded_file inspect_files[];

/* Each of the file's rules has one group and one resource. */
static enum status review_rule(const struct examination *exam, struct kube_client *garden,
                               const char *namespace, const json_t *rule, string_list *lacking,
                               struct error *err)
{
    struct arena *arena = exam->doctor->arena;
    const char *group = json_strings_at(arena, rule, "apiGroups").items[0];
    const char *name = json_strings_at(arena, rule, "resources").items[0];
    string_list resource = strings_split(arena, name, '/');
    string_list verbs = json_strings_at(arena, rule, "verbs");
    string_list refused = {0};
    FOR_EACH(verb, &verbs) {
        json_t *review =
            json_build(arena, "{s{s{ss* ss ss ss* ss}}}", "spec", "resourceAttributes", "namespace",
                       namespace, "group", group, "resource", resource.items[0], "subresource",
                       resource.count > 1 ? resource.items[1] : NULL, "verb", *verb);
        TRY(kube_create(garden, arena, REVIEWS, review, &review, err));
        if (!json_bool_at(review, "status.allowed", false))
            strings_add(arena, &refused, *verb);
    }
    if (refused.count > 0)
        strings_add(arena, lacking,
                    arena_printf(arena, "%s %s", strings_enumerate(arena, &refused, "or"), name));
    return ST_OK;
}

static enum status review_roles(struct examination *exam, const struct garden_project *project,
                                struct error *err)
{
    struct doctor *doctor = exam->doctor;
    const struct embedded_file *file = embedded_find(inspect_files, ROLE_FILE);
    json_t *objects = NULL;
    TRY(yaml_parse_all(doctor->arena, file->text, embedded_size(file), &objects, err));
    bool has_all = true;
    FOR_EACH_ITEM(role, objects) {
        const char *namespace = json_at(role, "metadata.namespace") ? project->namespace : NULL;
        const json_t *rules = json_at(role, "rules");
        string_list lacking = {0};
        for (size_t i = 0; i < json_array_size(rules); i++)
            TRY(review_rule(exam, project->client, namespace, json_array_get(rules, i), &lacking,
                            err));
        has_all &= lacking.count == 0;
        if (lacking.count > 0)
            doctor_report(
                doctor, "rights", DOCTOR_ERROR, "In %s the broker may not %s. %s",
                text_or(namespace,
                        arena_printf(doctor->arena, "the garden of the project %s", project->name)),
                strings_join(doctor->arena, &lacking, "; "),
                namespace ? "Check that namespace, and apply " ROLE_FILE
                            " there with -l scope=project."
                          : "Have the garden's operator apply " ROLE_FILE " with -l scope=garden.");
    }
    if (has_all)
        strings_add(doctor->arena, &exam->permitted, project->name);
    return ST_OK;
}

static void check_rights(struct examination *exam, const struct garden_project *project)
{
    struct doctor *doctor = exam->doctor;
    struct error err = {.arena = doctor->arena};
    enum status status = review_roles(exam, project, &err);
    if (status == ST_OK)
        strings_add(doctor->arena, &exam->reached, project->name);
    if (strings_contain(&exam->permitted, project->name))
        doctor_report(doctor, "rights", DOCTOR_OK,
                      "The broker has every right that it needs in the project %s (%s).",
                      project->name, project->namespace);
    else if (status == ST_UNAUTHENTICATED)
        doctor_report(doctor, "rights", DOCTOR_ERROR,
                      "Gardener does not accept the broker's token for the project %s, which may "
                      "have expired. Put a new one into its kubeconfig.",
                      project->name);
    else if (status != ST_OK)
        doctor_report(doctor, "rights", DOCTOR_ERROR,
                      "Gardener does not answer for the project %s. Check the server and its "
                      "authority in its kubeconfig, and the network: %s",
                      project->name, err.description);
}

void doctor_check_rights(struct examination *exam)
{
    FOR_EACH(project, &exam->broker->projects)
        check_rights(exam, project);
}

static void read_project(const struct examination *exam, const struct garden_project *project,
                         cloud_fact_list *facts)
{
    struct arena *arena = exam->doctor->arena;
    for (enum garden_part part = 0; part < GARDEN_PARTS; part++) {
        struct error err = {.arena = arena};
        if (!garden_part_is_of(project, part))
            continue;
        enum status status = garden_facts_read(exam->broker, arena, project, part, facts, &err);
        if (status != ST_OK && status != ST_FORBIDDEN) /* which the rights have told */
            doctor_report(exam->doctor, "rights", DOCTOR_ERROR,
                          "%s cannot be read. Check that the kubeconfig of the project %s is for "
                          "the garden itself, not for a seed or a Shoot: %s",
                          garden_part_name(part), project->name, err.description);
    }
}

void doctor_read_garden(const struct examination *exam, struct cloud_facts *facts)
{
    struct arena *arena = exam->doctor->arena;
    cloud_fact_list present = {0};
    FOR_EACH(fact, &facts->all) {
        if (!text_equal(fact->kind, FACT_PROFILE) && !text_equal(fact->kind, FACT_PROJECT))
            *LIST_PUSH(arena, &present) = *fact;
    }
    FOR_EACH(project, &exam->broker->projects) {
        if (strings_contain(&exam->reached, project->name))
            read_project(exam, project, &present);
    }
    facts->all = present;
    facts->gardens = projects_gardens(&exam->broker->projects, arena);
}

/* Gives whether there was none. */
static bool report_problems(const struct examination *exam, const problem_list *problems,
                            const char *check, const char *code)
{
    bool has_none = true;
    FOR_EACH(problem, problems) {
        if (!text_equal(problem->code, code))
            continue;
        has_none = false;
        doctor_report(exam->doctor, check, DOCTOR_ERROR, "%s", problem->message);
    }
    return has_none;
}

static void report_list(const struct examination *exam, const problem_list *problems,
                        const char *check, const char *code, enum garden_part part)
{
    const char *list = part == GARDEN_PROFILES ? PROJECT_PROFILES : PROJECT_BINDINGS;
    bool has_all = report_problems(exam, problems, check, code);
    FOR_EACH(project, &exam->broker->projects) {
        if (project_fact(exam->catalog, project->name, list))
            continue;
        has_all = false;
        doctor_report(
            exam->doctor, check, DOCTOR_WARNING,
            "%s were not checked for the project %s. Mend the rights, and run the doctor again.",
            garden_part_name(part), project->name);
    }
    if (has_all)
        doctor_report(exam->doctor, check, DOCTOR_OK, "Gardener has the %s that the plans name.",
                      garden_part_name(part));
}

static enum status count_shoots(const struct examination *exam,
                                const struct garden_project *project, int64_t *count,
                                struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *shoots = NULL;
    TRY(kube_list(project->client, arena, garden_shoot_path(project, arena, NULL), &shoots, err));
    *count = (int64_t)json_array_size(shoots);
    if (!exam->has_tables)
        return ST_OK;
    string_list names = {0};
    FOR_EACH_ITEM(shoot, shoots)
        strings_add(arena, &names, json_string_at(shoot, "metadata.name"));
    auto_db *db = NULL;
    TRY(db_acquire(exam->broker->db, &db, err));
    return project_count_shoots(db, project->name, &names, count, err);
}

/* A full project is an error only if it leaves a plan with nowhere to go. */
static bool stops_a_plan(const struct examination *exam, const char *project)
{
    struct arena *arena = exam->doctor->arena;
    FOR_EACH(plan, &exam->catalog->plans) {
        bool is_used = false;
        bool has_room = false;
        FOR_EACH(account, &plan->accounts) {
            string_list places = project_places(arena, exam->catalog, plan, *account);
            is_used |= strings_contain(&places, project);
            FOR_EACH(place, &places)
                has_room |= json_integer_value(json_object_get(exam->shoots, *place)) <
                            project_limit(exam->catalog, *place);
        }
        if (is_used && !has_room)
            return true;
    }
    return false;
}

static void report_room(const struct examination *exam, const char *project, int64_t shoots)
{
    struct doctor *doctor = exam->doctor;
    struct error found = {.arena = doctor->arena};
    project_check_room(exam->catalog, project, shoots, &found);
    if (error_from_problems(&found) != ST_OK)
        doctor_report(doctor, "project",
                      stops_a_plan(exam, project) ? DOCTOR_ERROR : DOCTOR_WARNING, "%s",
                      found.description);
    else
        doctor_report(doctor, "project", DOCTOR_OK,
                      "Clusters for which the project %s has room: %" PRId64 ".", project,
                      project_limit(exam->catalog, project) - shoots);
}

enum status doctor_check_projects(struct examination *exam, struct error *err)
{
    struct arena *arena = exam->doctor->arena;
    struct error found = {.arena = arena};
    project_check_names(exam->catalog, exam->catalog, &found);
    project_check_catalog(exam->catalog, exam->catalog, &found);
    report_problems(exam, &found.problems, "project", "NoProject");
    report_list(exam, &found.problems, "profiles", "NoCloudProfile", GARDEN_PROFILES);
    report_list(exam, &found.problems, "bindings", "NoCredentialsBinding", GARDEN_BINDINGS);

    exam->shoots = json_build(arena, "{}");
    FOR_EACH(project, &exam->broker->projects) {
        int64_t count = 0;
        if (project_limit(exam->catalog, project->name) == PROJECT_NO_LIMIT)
            continue;
        enum status status = count_shoots(exam, project, &count, err);
        if (status == ST_OK)
            json_object_set_new(exam->shoots, project->name, json_integer(count));
        TRY(error_ignore(status, ST_FORBIDDEN, err)); /* which the rights have told */
    }
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(exam->shoots, name, count)
        report_room(exam, name, json_integer_value(count));
    return ST_OK;
}
