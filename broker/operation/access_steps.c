#include "broker/operation/steps.h"

#include "broker/gardener/authentication.h"
#include "broker/instance/garden.h"
#include "broker/kube/client.h"
#include "broker/order/notes.h"
#include "broker/quota/quotas.h"
#include "broker/runtime/kyma_access.h"
#include "broker/runtime/rules/administrators.h"

/* The name of the ConfigMap that `spec` has and `other` has not, or NULL. */
static const char *config_map_only_in(const struct job *job, const struct runtime_spec *spec,
                                      const struct runtime_spec *other)
{
    const char *name = authentication_name(job->arena, &job->identity, spec);
    return text_equal(name, authentication_name(job->arena, &job->identity, other)) ? NULL : name;
}

enum status step_write_authentication(struct job *job, struct error *err)
{
    const char *name = config_map_only_in(job, job->target, job_in_place(job));
    if (!name)
        return ST_OK;
    json_t *wanted = authentication_config_map(job->arena, &job->identity, job->target);
    json_t *written = NULL;
    if (garden_apply_config_map(job->broker, job->arena, &job->instance, wanted, &written, err) !=
        ST_OK)
        return error_wrap(err, "Gardener did not take the OIDC settings");
    /* Gardener's finalizer keeps a deleted ConfigMap for a while, and it would then vanish. */
    return cluster_object_is_deleting(written)
               ? job_wait(job, SECOND, "Waiting for Gardener to let go of earlier OIDC settings.")
               : ST_OK;
}

static enum status delete_unused(struct job *job, struct error *err)
{
    /* A runtime that is being deleted may also have those of updates that were halted. */
    if (!job->target)
        return garden_delete_config_maps(job->broker, job->arena, &job->instance, err);
    const char *name = config_map_only_in(job, job->source, job->target);
    return name ? garden_delete_config_map(job->broker, job->arena, &job->instance, name, err)
                : ST_OK;
}

static enum status remove_kymas_issuers(struct job *job, struct error *err)
{
    struct kube_client *cluster = NULL;
    if (job->hibernated)
        strings_add(job->arena, &job->notes,
                    "The cluster is hibernated, so any OpenIDConnect objects kyma-oidc-N in it "
                    "still admit their issuers. Delete them when it wakes.");
    else if (job_connect(job, &cluster, err) != ST_OK ||
             kyma_remove_issuers(job->arena, cluster, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    return ST_OK;
}

enum status step_delete_authentication(struct job *job, struct error *err)
{
    if (spec_keeps(job->source, "oidc") && !spec_keeps(job->target, "oidc"))
        TRY(remove_kymas_issuers(job, err));
    enum status status = delete_unused(job, err);
    /* The order is carried out, so a missing right to tidy up must not fail it. */
    if (status == ST_FORBIDDEN)
        strings_add(job->arena, &job->notes,
                    "The broker may not delete ConfigMaps in Gardener, so earlier OIDC settings "
                    "may be left there, unused.");
    return status == ST_OK || status == ST_FORBIDDEN ? ST_OK : error_wrap(err, "Gardener");
}

static struct cluster_object binding_of(const struct job *job, const struct runtime_spec *spec)
{
    return administrators_binding(job->arena, spec ? &spec->administrators : &(string_list){0});
}

static enum status write_binding(struct job *job, const struct cluster_object *binding,
                                 bool *name_taken, struct error *err)
{
    struct kube_client *cluster = NULL;
    json_t *found = NULL;
    TRY(job_connect(job, &cluster, err));
    enum status status = kube_get(cluster, job->arena, binding->path, &found, err);
    if (status != ST_OK && status != ST_NOT_FOUND)
        return status;
    *name_taken = status == ST_OK && !cluster_object_is_ours(found);
    if (*name_taken)
        return ST_OK;
    TRY(kube_apply(cluster, job->arena, binding->path, binding->body, NULL, err));
    /* Someone whom a failed update names may have been an administrator before it, unknown to the
     * spec. */
    return job->source && job->source->found.adopted && job->operation.state != OP_REVERTING
               ? kyma_remove_administrators(job->arena, cluster, &job->source->administrators,
                                            &job->target->administrators, err)
               : ST_OK;
}

/* What stopped an update from changing the administrators leaves nothing to take back. */
static enum status give_up(struct job *job, struct diagnosis diagnosis, const char *reason,
                           struct error *err)
{
    if (job->operation.state == OP_REVERTING)
        return ST_OK;
    return job_fail(job, diagnosis,
                    arena_printf(job->arena, "The administrators cannot be set: %s. %s", reason,
                                 diagnosis.next_move),
                    err);
}

enum status step_apply_administrators(struct job *job, struct error *err)
{
    struct cluster_object binding = binding_of(job, job->target);
    if (json_equal(binding.body, binding_of(job, job_in_place(job)).body))
        return ST_OK;
    if (job->hibernated)
        return give_up(job,
                       (struct diagnosis){"Hibernated", NULL, ACTS_OPERATOR,
                                          "Wake the cluster, then order again."},
                       "the cluster is hibernated", err);
    bool name_taken = false;
    if (write_binding(job, &binding, &name_taken, err) != ST_OK) {
        /* Even a refusal is tried again: nothing in the order can have caused it. */
        err->status = ST_UNAVAILABLE;
        return job_explain_cluster_error(job, err);
    }
    if (!name_taken)
        return ST_OK;
    return give_up(
        job,
        (struct diagnosis){"ClusterConflict", NULL, ACTS_USER,
                           "Remove it from the cluster, then order again."},
        arena_printf(job->arena, "gpu-broker did not make the ClusterRoleBinding %s", binding.name),
        err);
}

enum status step_note_unapplied(struct job *job, struct error *err)
{
    TRY(quotas_note_unchecked(job->broker, job->arena, job->source, job->target, &job->notes, err));
    string_list notes = spec_notes(job->arena, job->source, job->target);
    FOR_EACH(note, &notes)
        strings_add(job->arena, &job->notes, *note);
    return ST_OK;
}
