#include "broker/gpu/gpu_stack.h"

#include <string.h>

#include "broker/gpu/rules/stack.h"
#include "broker/gpu/stack_namespace.h"

#define POD_SECURITY_LABEL "pod-security.kubernetes.io/enforce"

struct stack_part {
    const struct cluster_object *wanted;
    json_t *found; /* NULL when the cluster has none */
};

struct stack_job {
    struct arena *arena;
    struct kube_client *cluster;
    struct error *err;
    LIST(struct stack_part) parts;
};

static enum status with_context(struct stack_job *job, enum status status, const char *verb,
                                const struct stack_part *part)
{
    if (status == ST_OK)
        return ST_OK;
    return error_wrap(job->err, "cannot %s the %s %s", verb, part->wanted->kind,
                      part->wanted->name);
}

static enum status look_up_part(struct stack_job *job, struct stack_part *part)
{
    part->found = NULL;
    enum status status =
        kube_get(job->cluster, job->arena, part->wanted->path, &part->found, job->err);
    return with_context(job, error_ignore(status, ST_NOT_FOUND, job->err), "read", part);
}

static enum status survey_stack(struct stack_job *job, const struct runtime_spec *spec)
{
    cluster_object_list objects = stack_objects(job->arena, spec);
    FOR_EACH(object, &objects) {
        struct stack_part part = {.wanted = object};
        TRY(look_up_part(job, &part));
        *LIST_PUSH(job->arena, &job->parts) = part;
    }
    return ST_OK;
}

static bool is_kind(const struct stack_part *part, const char *kind)
{
    return text_equal(part->wanted->kind, kind);
}

static bool is_foreign(const struct stack_part *part)
{
    return part->found && !cluster_object_is_ours(part->found);
}

/* The name of an object at `path` that is neither ours nor made by the stack's pods, or NULL. */
static enum status find_foreign(struct stack_job *job, const char *path, const char **name)
{
    json_t *items = NULL;
    TRY(error_ignore(kube_list(job->cluster, job->arena, path, &items, job->err), ST_NOT_FOUND,
                     job->err));
    *name = NULL;
    FOR_EACH_ITEM(item, items) {
        bool is_inside = text_equal(json_string_at(item, "metadata.namespace"), STACK_NAMESPACE);
        if (!(is_inside ? stack_made(strrchr(path, '/') + 1, item) : cluster_object_is_ours(item)))
            *name = text_or(json_string_at(item, "metadata.name"), "");
    }
    return ST_OK;
}

static enum status refuse_foreign_policy(struct stack_job *job)
{
    const char *name = NULL;
    TRY(find_foreign(job, CLUSTER_POLICIES_PATH, &name));
    if (!name)
        return ST_OK;
    return error_set_code(job->err, ST_UNPROCESSABLE, "ForeignClusterPolicy",
                          "The cluster has the ClusterPolicy \"%s\", which gpu-broker did not "
                          "make, and NVIDIA's GPU operator serves only one. Uninstall that GPU "
                          "operator or Kyma's GPU module, then try again.",
                          name);
}

static enum status refuse_obstacle(struct stack_job *job, const struct stack_part *part)
{
    if (!is_foreign(part) || cluster_object_is_deleting(part->found))
        return ST_OK;
    if (!part->wanted->shareable)
        return error_set_code(job->err, ST_UNPROCESSABLE, "ForeignObject",
                              "The GPU stack needs the name of the %s \"%s\", which gpu-broker "
                              "did not make. Delete it from the cluster, then try again.",
                              part->wanted->kind, part->wanted->name);
    const char *level = cluster_object_label(part->found, POD_SECURITY_LABEL);
    if (is_kind(part, KIND_NAMESPACE) && level && !text_equal(level, "privileged"))
        return error_set_code(job->err, ST_UNPROCESSABLE, "ForeignObject",
                              "The namespace \"%s\", which gpu-broker did not make, does not admit "
                              "the driver's pods. Label it " POD_SECURITY_LABEL
                              "=privileged or delete it, then try again.",
                              part->wanted->name);
    return ST_OK;
}

static enum status check_definitions(struct stack_job *job, bool *established)
{
    *established = true;
    FOR_EACH(part, &job->parts) {
        if (!is_kind(part, KIND_DEFINITION) ||
            cluster_object_has_condition(part->found, "Established"))
            continue;
        TRY(look_up_part(job, part));
        *established = *established && cluster_object_has_condition(part->found, "Established");
    }
    return ST_OK;
}

/* `*applied` is false when the cluster is not ready for the object yet. */
static enum status apply_part(struct stack_job *job, struct stack_part *part, bool *applied)
{
    const struct cluster_object *wanted = part->wanted;
    *applied = !cluster_object_is_deleting(part->found);
    if (*applied && wanted->needs_definitions)
        TRY(check_definitions(job, applied));
    if (!*applied || is_foreign(part))
        return ST_OK;
    enum status status =
        kube_apply(job->cluster, job->arena, wanted->path, wanted->body, NULL, job->err);
    /* Of several API servers, one may not serve a new definition yet. */
    *applied = status == ST_OK;
    return with_context(job, error_ignore(status, ST_NOT_FOUND, job->err), "apply", part);
}

static enum status survey_for_obstacles(struct stack_job *job, const struct runtime_spec *spec)
{
    TRY(refuse_foreign_policy(job));
    TRY(survey_stack(job, spec));
    FOR_EACH(part, &job->parts)
        TRY(refuse_obstacle(job, part));
    return ST_OK;
}

enum status gpu_stack_check(struct arena *arena, struct kube_client *cluster,
                            const struct runtime_spec *spec, struct error *err)
{
    return survey_for_obstacles(&(struct stack_job){.arena = arena, .cluster = cluster, .err = err},
                                spec);
}

enum status gpu_stack_apply(struct arena *arena, struct kube_client *cluster,
                            const struct runtime_spec *spec, bool *done, struct error *err)
{
    struct stack_job job = {.arena = arena, .cluster = cluster, .err = err};
    *done = false;
    TRY(survey_for_obstacles(&job, spec));
    FOR_EACH(part, &job.parts) {
        bool applied = false;
        TRY(apply_part(&job, part, &applied));
        if (!applied)
            return ST_OK;
    }
    *done = true;
    return ST_OK;
}

/* A merge patch replaces lists whole; an apply would keep the items that others have added. */
static enum status restore_part(struct stack_job *job, const struct stack_part *part, bool *changed)
{
    json_t *result = NULL;
    enum status status = kube_merge_patch(job->cluster, job->arena, part->wanted->path,
                                          part->wanted->body, &result, job->err);
    *changed = !json_equal(json_at(result, "metadata.resourceVersion"),
                           json_at(part->found, "metadata.resourceVersion"));
    return with_context(job, status, "restore", part);
}

static enum status repair_part(struct stack_job *job, struct stack_part *part, string_list *repairs)
{
    TRY(refuse_obstacle(job, part));
    if (is_foreign(part) || cluster_object_is_intact(part->wanted, part->found))
        return ST_OK;
    if (!part->found)
        TRY(refuse_foreign_policy(job));
    bool changed = false;
    TRY(part->found ? restore_part(job, part, &changed) : apply_part(job, part, &changed));
    if (changed)
        strings_add(job->arena, repairs,
                    cluster_object_repair(job->arena, part->wanted, part->found));
    return ST_OK;
}

enum status gpu_stack_repair(struct arena *arena, struct kube_client *cluster,
                             const struct runtime_spec *spec, string_list *repairs,
                             struct error *err)
{
    struct stack_job job = {.arena = arena, .cluster = cluster, .err = err};
    TRY(survey_stack(&job, spec));
    FOR_EACH(part, &job.parts) {
        /* What follows may live inside it, so all that waits until it has gone. */
        if (cluster_object_is_deleting(part->found))
            return ST_OK;
        TRY(repair_part(&job, part, repairs));
    }
    return ST_OK;
}

/* Deleting a definition or the namespace deletes its objects, so it stays while others have some.
 */
static enum status check_removable(struct stack_job *job, const struct stack_part *part,
                                   bool *removable)
{
    const char *foreign = NULL;
    *removable = cluster_object_is_ours(part->found);
    if (*removable && is_kind(part, KIND_DEFINITION) && !cluster_object_is_deleting(part->found))
        TRY(find_foreign(job, cluster_definition_path(job->arena, part->wanted->body), &foreign));
    bool holds_others = false;
    if (*removable && is_kind(part, KIND_NAMESPACE) && !cluster_object_is_deleting(part->found))
        TRY(stack_namespace_holds_others(job->cluster, &holds_others, job->err));
    *removable = *removable && !foreign && !holds_others;
    return ST_OK;
}

static enum status remove_part(struct stack_job *job, struct stack_part *part, bool *finished)
{
    bool removable = false;
    TRY(check_removable(job, part, &removable));
    if (removable && !cluster_object_is_deleting(part->found)) {
        enum status status = kube_delete(job->cluster, job->arena, part->wanted->path,
                                         json_string_at(part->found, "metadata.uid"), job->err);
        TRY(with_context(job, error_ignore(status, ST_NOT_FOUND, job->err), "delete", part));
        TRY(look_up_part(job, part));
    }
    *finished = !removable || !part->found;
    return ST_OK;
}

enum status gpu_stack_remove(struct arena *arena, struct kube_client *cluster, bool *done,
                             struct error *err)
{
    struct stack_job job = {.arena = arena, .cluster = cluster, .err = err};
    *done = false;
    TRY(survey_stack(&job, NULL));
    bool all_finished = true;
    for (size_t left = job.parts.count; left > 0; left--) {
        struct stack_part *part = &job.parts.items[left - 1];
        bool finished = false;
        TRY(remove_part(&job, part, &finished));
        /* The operator must outlive its policy, to clean up after it. */
        if (!finished && is_kind(part, KIND_CLUSTER_POLICY))
            return ST_OK;
        all_finished = all_finished && finished;
    }
    *done = all_finished;
    return ST_OK;
}
