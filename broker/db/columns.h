/* The columns that the store's row readers need. No statement gives a table's `*`: once the next
 * release has added a column, PostgreSQL would refuse to run it as it was prepared. */
#pragma once

/* Of `instances i`, for instance_from_row. */
#define INSTANCE_COLUMNS                                                                           \
    "i.runtime_id, i.position, i.instance_id, i.project, i.shoot_name, i.plan_id,"                 \
    " i.global_account,"                                                                           \
    " i.subaccount, i.platform_region, i.provider, i.region, i.cloud_account, i.state, i.context," \
    " i.parameters, i.spec, i.drift, i.shoot_spec, i.foreign_pools, i.cluster_ready_at, "          \
    "i.hibernated,"                                                                                \
    " i.created_at, i.provisioned_at, i.updated_at, i.deleted_at,"                                 \
    " i.mode, i.shoot_uid, i.adopted_at"
#define SELECT_INSTANCES "SELECT " INSTANCE_COLUMNS " FROM instances i"

/* Of `operations o`, for operation_from_row. */
#define OPERATION_COLUMNS                                                                          \
    "o.id, o.sequence, o.runtime_id, o.kind, o.state, o.step, o.description, o.cause, o.detail,"   \
    " o.who_acts, o.next_move, o.failure, o.usable, o.actor, o.request_id, o.request,"             \
    " o.parameters, o.spec, o.holds_quota, o.generation, o.failures, o.aborted_by, o.aborted_in,"  \
    " o.lease_owner, o.created_at, o.started_at, o.deadline, o.step_since, o.updated_at,"          \
    " o.finished_at"
#define SELECT_OPERATIONS "SELECT " OPERATION_COLUMNS " FROM operations o"

#define BALANCE_COLUMNS                                                                            \
    "kind, owner, scope, bucket, maximum, external, external_at, reserved, updated_at, "           \
    "overcommit,"                                                                                  \
    " in_shoots, explained"
