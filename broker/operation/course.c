#include "broker/operation/course.h"

#include "broker/operation/steps.h"

static const struct step write_shoot = {"write-shoot", step_write_shoot,
                                        "Sending the order to Gardener."};
static const struct step await_address = {"await-address", step_await_address,
                                          "Gardener is starting the control plane."};
static const struct step check_workloads = {"check-workloads", step_check_workloads,
                                            "Checking the cluster's workloads."};
static const struct step apply_policies = {"apply-gpu-policies", step_apply_policies,
                                           "Setting the GPU policies."};
static const struct step complete_policies = {"complete-gpu-policies", step_complete_policies,
                                              "Checking the GPU policies."};
static const struct step restore_policies = {"restore-gpu-policies", step_restore_policies,
                                             "Restoring the GPU policies."};
static const struct step apply_stack = {"apply-gpu-stack", step_apply_gpu_stack,
                                        "Preparing the cluster."};
static const struct step check_branch = {"check-driver-branch", step_check_driver_branch,
                                         "Checking the cluster."};
static const struct step await_shoot = {STEP_AWAIT_SHOOT, step_await_shoot,
                                        "Gardener is building the worker pools."};
static const struct step await_gpus = {STEP_AWAIT_GPUS, step_await_gpus, "Checking the pools."};
static const struct step remove_stack = {"remove-gpu-stack", step_remove_gpu_stack,
                                         "Tidying the cluster."};
static const struct step restore_driver = {"restore-driver", step_restore_driver,
                                           "Checking the GPU driver."};
static const struct step delete_shoot = {"delete-shoot", step_delete_shoot,
                                         "Asking Gardener to delete the cluster."};
static const struct step await_deletion = {"await-deletion", step_await_deletion,
                                           "Gardener is deleting the cluster."};
static const struct step write_oidc = {"write-authentication", step_write_authentication,
                                       "Preparing the log-in settings."};
static const struct step delete_oidc = {"delete-authentication", step_delete_authentication,
                                        "Removing unused log-in settings."};
static const struct step apply_administrators = {"apply-administrators", step_apply_administrators,
                                                 "Setting the administrators."};
static const struct step note_unapplied = {"note-unapplied", step_note_unapplied, "Finishing."};

#define STEPS(...) ((const struct step *const[]){__VA_ARGS__, NULL})

static const struct {
    const struct step *const *steps;
    const char *success;
} courses[KIND_COUNT] = {
    [KIND_PROVISION] = {STEPS(&write_oidc, &write_shoot, &await_address, &apply_policies,
                              &apply_stack, &apply_administrators, &await_shoot, &await_gpus,
                              &note_unapplied),
                        "The runtime is ready."},
    [KIND_UPDATE] = {STEPS(&check_workloads, &apply_policies, &check_branch, &apply_stack,
                           &apply_administrators, &write_oidc, &write_shoot, &await_shoot,
                           &complete_policies, &await_gpus, &remove_stack, &delete_oidc,
                           &note_unapplied),
                     "The runtime is updated."},
    [KIND_DEPROVISION] = {STEPS(&delete_shoot, &await_deletion, &delete_oidc),
                          "The runtime is deleted."},
};

static const struct step *const *const revert_steps =
    STEPS(&write_oidc, &write_shoot, &restore_policies, &apply_administrators, &await_shoot,
          &delete_oidc, &restore_driver, &remove_stack);

const struct step *const *course_first_step(const struct operation *operation)
{
    return operation->state == OP_REVERTING ? revert_steps : courses[operation->kind].steps;
}

const struct step *const *course_current_step(const struct operation *operation)
{
    for (const struct step *const *step = course_first_step(operation); *step; step++) {
        if (text_equal((*step)->name, operation->step))
            return step;
    }
    return course_first_step(operation);
}

const char *course_success(enum operation_kind kind)
{
    return courses[kind].success;
}
