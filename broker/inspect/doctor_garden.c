/* The broker's rights in the garden, and what the project holds. */
#include <inttypes.h>

#include "broker/catalog/changes/garden_facts.h"
#include "broker/catalog/rules/project.h"
#include "broker/inspect/doctor_checks.h"
#include "broker/kube/client.h"
#include "common/embedded.h"
#include "common/formats/yaml.h"

#define ROLE_FILE "garden-rbac.yaml"
#define REVIEWS "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"

extern const struct embedded_file inspect_files[];

/* Each of the file's rules has one group and one resource. */
static enum status review_rule(const struct examination *exam, const char *namespace,
                               const json_t *rule, string_list *lacking, struct error *err)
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
        TRY(kube_create(exam->broker->projects.items->client, arena, REVIEWS, review, &review,
                        err));
        if (!json_bool_at(review, "status.allowed", false))
            strings_add(arena, &refused, *verb);
    }
    if (refused.count > 0)
        strings_add(arena, lacking,
                    arena_printf(arena, "%s %s", strings_enumerate(arena, &refused, "or"), name));
    return ST_OK;
}

static enum status review_roles(struct examination *exam, struct error *err)
{
    struct doctor *doctor = exam->doctor;
    const char *project = exam->broker->projects.items->namespace;
    const struct embedded_file *file = embedded_find(inspect_files, ROLE_FILE);
    json_t *objects = NULL;
    TRY(yaml_parse_all(doctor->arena, file->text, embedded_size(file), &objects, err));
    bool has_all = true;
    FOR_EACH_ITEM(role, objects) {
        const char *namespace = json_at(role, "metadata.namespace") ? project : NULL;
        const json_t *rules = json_at(role, "rules");
        string_list lacking = {0};
        for (size_t i = 0; i < json_array_size(rules); i++)
            TRY(review_rule(exam, namespace, json_array_get(rules, i), &lacking, err));
        has_all &= lacking.count == 0;
        if (lacking.count > 0)
            doctor_report(
                doctor, "rights", DOCTOR_ERROR, "In %s the broker may not %s. %s",
                text_or(namespace, "the garden"), strings_join(doctor->arena, &lacking, "; "),
                namespace ? "Check garden-namespace, and apply " ROLE_FILE
                            " there with -l scope=project."
                          : "Have the garden's operator apply " ROLE_FILE " with -l scope=garden.");
    }
    exam->may_order = has_all;
    return ST_OK;
}

void doctor_check_rights(struct examination *exam)
{
    struct doctor *doctor = exam->doctor;
    struct error err = {.arena = doctor->arena};
    enum status status = review_roles(exam, &err);
    exam->reaches_garden = status == ST_OK;
    if (exam->may_order)
        doctor_report(doctor, "rights", DOCTOR_OK,
                      "The broker has every right that it needs in %s.",
                      exam->broker->projects.items->namespace);
    else if (status == ST_UNAUTHENTICATED)
        doctor_report(doctor, "rights", DOCTOR_ERROR,
                      "Gardener does not accept the broker's token, which may have expired. Put a "
                      "new one into garden-kubeconfig.");
    else if (status != ST_OK)
        doctor_report(doctor, "rights", DOCTOR_ERROR,
                      "Gardener does not answer. Check the server and its authority in "
                      "garden-kubeconfig, and the network: %s",
                      err.description);
}

void doctor_read_garden(const struct examination *exam, cloud_fact_list *facts)
{
    struct arena *arena = exam->doctor->arena;
    cloud_fact_list present = {0};
    FOR_EACH(fact, facts) {
        if (!text_equal(fact->kind, FACT_PROFILE) && !text_equal(fact->kind, FACT_PROJECT))
            *LIST_PUSH(arena, &present) = *fact;
    }
    for (enum garden_part part = 0; exam->reaches_garden && part < GARDEN_PARTS; part++) {
        struct error err = {.arena = arena};
        enum status status =
            garden_facts_read(exam->broker, arena, part, exam->has_tables, &present, &err);
        if (status != ST_OK && status != ST_FORBIDDEN) /* which the rights have told */
            doctor_report(exam->doctor, "rights", DOCTOR_ERROR,
                          "%s cannot be read. Check that garden-kubeconfig is for the garden "
                          "itself, not for a seed or a Shoot: %s",
                          garden_part_name(part), err.description);
    }
    *facts = present;
}

static void report_list(const struct examination *exam, const problem_list *problems,
                        const char *check, const char *code, enum garden_part part)
{
    const char *list = part == GARDEN_PROFILES ? PROJECT_PROFILES : PROJECT_BINDINGS;
    if (!json_object_get(exam->catalog->project, list)) {
        doctor_report(exam->doctor, check, DOCTOR_WARNING,
                      "%s were not checked. Mend the rights, and run the doctor again.",
                      garden_part_name(part));
        return;
    }
    bool has_all = true;
    FOR_EACH(problem, problems) {
        if (!text_equal(problem->code, code))
            continue;
        has_all = false;
        doctor_report(exam->doctor, check, DOCTOR_ERROR, "%s", problem->message);
    }
    if (has_all)
        doctor_report(exam->doctor, check, DOCTOR_OK, "Gardener has the %s that the plans name.",
                      garden_part_name(part));
}

void doctor_check_project(const struct examination *exam, int64_t runtimes)
{
    struct doctor *doctor = exam->doctor;
    struct error found = {.arena = doctor->arena};
    project_check_catalog(exam->catalog, exam->catalog, &found);
    report_list(exam, &found.problems, "profiles", "NoCloudProfile", GARDEN_PROFILES);
    report_list(exam, &found.problems, "bindings", "NoCredentialsBinding", GARDEN_BINDINGS);

    error_clear(&found);
    project_check_room(exam->catalog, runtimes, &found);
    int64_t room = project_room(exam->catalog);
    if (error_from_problems(&found) != ST_OK)
        doctor_report(doctor, "project", DOCTOR_ERROR, "%s", found.description);
    else if (room != PROJECT_NO_LIMIT)
        doctor_report(doctor, "project", DOCTOR_OK,
                      "Clusters for which the project has room: %" PRId64 ".", room - runtimes);
}
