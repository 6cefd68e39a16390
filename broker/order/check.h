/* One run of order_resolve, as its rules see it. Internal to this module. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/order/order_input.h"
#include "common/text/cidr.h"

#define PARAMETERS "parameters"
#define POOLS_PARAMETER "additionalWorkerNodePools"

struct check {
    struct arena *arena;
    const struct order_input *input;
    const struct plan_view *view;
    const struct cloud_account *account; /* NULL if the catalog has dropped it */
    const struct region *region;         /* NULL if there is none, or the catalog has dropped it */
    bool placed;                         /* the runtime has a region, so zones can be checked */
    struct runtime_spec *spec;
    string_list zones; /* the runtime's so far */
    /* The problems so far. Rules look here to pass over what the schema has refused. */
    struct error *found;
};

/* "<path>.<field>" */
const char *check_path(const struct check *check, const char *path, const char *field);
/* Whether no problem concerns the field or anything inside it. A NULL field means all of `path`. */
bool check_is_sound(const struct check *check, const char *path, const char *field);
/* Whether the schema has refused this very value, as a list that is too long is. Rules must not
 * walk such a list: their cost grows with the square of its length. */
bool check_is_refused(const struct check *check, const char *path);
/* The field's value, or NULL if it is absent or has a problem. */
const json_t *check_given(const struct check *check, const json_t *parameters, const char *path,
                          const char *field);
/* Whether the licence is one that KEB counts as external. */
bool check_is_external(const struct check *check);
/* Withdraws the problems of exactly this path, for a rule that knows better than the schema. */
void check_withdraw(const struct check *check, const char *path);
/* Hands a setting of an adopted Shoot over to the broker: see as_found.kept. */
void check_take_over(const struct check *check, const char *parameter);

/* The rules, by file. */

/* pools.c: resolves every pool, and adds those without a problem to the spec. */
void pools_resolve(struct check *check, const json_t *parameters);
/* Of the runtime that the order makes or changes. */
const char *pools_main_name(const struct order_input *input);
/* machine_rules.c: gives the pool the facts of its `machine_type`, and its zones. */
void machine_resolve(struct check *check, struct pool_spec *pool);
/* sharing_rules.c: divides the GPUs that machine_resolve gave the pool. */
void sharing_resolve(const struct check *check, const json_t *parameters, struct pool_spec *pool);
/* node_marks.c: gives the pool its labels, annotations and taints. Needs its `gpu`. */
void node_marks_resolve(const struct check *check, const json_t *parameters,
                        struct pool_spec *pool);
/* versions.c: the stack with the OS version that a runtime would get from it now. */
struct stack_pin versions_pin_stack(const struct check *check, const struct stack *stack);
/* The image version of a pool of the runtime as it is, which maintenance may have moved ahead. */
const char *versions_running_os(const struct check *check, const struct pool_spec *before);
/* Whether the type needs an image of generation 2 that a new pool could not get. */
bool versions_lacks_image(const struct check *check, const struct machine *machine);
/* Gives each pool its image and form, and a new runtime its Kubernetes version. */
void versions_resolve(struct check *check);
/* cluster_options.c */
void cluster_options_resolve(struct check *check, const json_t *parameters);
/* rights.c: who gets the rights that a new or moving runtime names nobody for, or NULL. Those that
 * a user had before a move end with it. */
const char *rights_default_holder(const struct check *check);
/* Refuses a change of rights by someone who does not hold them. Comes last. */
void rights_check(const struct check *check, const json_t *parameters);
/* gpu_rules.c: needs the pools. */
void gpu_rules_resolve(struct check *check, const json_t *parameters);
/* takeover_rules.c: says whether each pool is guarded and on the stack. Needs the pools. */
void takeover_resolve(const struct check *check, const json_t *parameters);
/* driver_rules.c: pins the chosen branch. Comes after the stack and before the pools. */
void driver_resolve(const struct check *check, const json_t *parameters);
/* Judges every GPU pool by a new branch, or by the stack that it moves to. */
void driver_recheck(const struct check *check);
/* network.c: needs the pools. */
void network_resolve(struct check *check, const json_t *parameters);
/* room.c: needs the pools and the ranges. */
void room_check(const struct check *check);
/* node_limits.c: needs the pools and the stack. */
void node_limits_check(const struct check *check);
/* Adds a problem unless `text` is a canonical range. */
bool network_check_range(const struct check *check, const char *text, const char *path,
                         struct cidr *range);
/* oidc.c */
void oidc_resolve(struct check *check, const json_t *parameters);
/* From a value that fits the schema. The flat form overlays `base`, which may be NULL. */
oidc_list oidc_read(const struct check *check, const json_t *oidc, const char *path,
                    const struct oidc_issuer *base);
/* moves.c: refuses a plan that the runtime's own does not lead to. */
MUST_CHECK enum status moves_check_plan(struct arena *arena, const struct order_input *input,
                                        struct error *err);
/* Moves the pin if the update asks for that. Comes before the pools. */
void moves_resolve_stack(struct check *check);
/* Judges every pool by a new plan or stack, also those that the update leaves as they are. */
void moves_recheck(struct check *check);
