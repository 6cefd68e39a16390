/* Runtimes. Each life of an OSB instance id is a row with its own runtime id.
 * Whoever changes a runtime's operations or holds locks its row first. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "common/text/text.h"

/* The `drift` of a runtime whose Shoot is gone. */
#define DELETED_ELSEWHERE                                                                          \
    "The cluster was deleted in Gardener, not through the broker. Delete the instance to free "    \
    "its quota."

#define MODE_MANAGED "managed"
#define MODE_OBSERVED "observed"

struct instance {
    const char *runtime_id;
    int64_t position; /* rises with creation; the cursor of lists */
    const char *instance_id;
    const char *project; /* see project_find */
    const char *shoot_name;
    const char *plan_id;
    const char *global_account;
    const char *subaccount;
    const char *platform_region;
    const char *provider;
    const char *region;
    const char *cloud_account;
    const char *state;
    const char *context;       /* JSON */
    const char *parameters;    /* JSON */
    const char *spec;          /* JSON */
    const char *drift;         /* what someone else has done to the Shoot, or NULL */
    const char *shoot_spec;    /* JSON: the spec with those changes, or NULL */
    const char *foreign_pools; /* JSON: a spec with the pools that others added, or NULL */
    millis cluster_ready_at;
    bool hibernated;
    millis created_at;
    millis provisioned_at;
    millis updated_at;
    millis deleted_at;
    const char *mode;      /* NULL, in one that is not stored yet, is managed */
    const char *shoot_uid; /* these two only if it was adopted */
    millis adopted_at;
};

typedef LIST(struct instance) instance_list;

/* True of a released runtime too. */
bool instance_is_observed(const struct instance *instance);
/* Whatever would write to its Shoot or its cluster asks this first. ST_UNPROCESSABLE says why not.
 */
MUST_CHECK enum status instance_check_managed(const struct instance *instance, struct error *err);

struct shoot_ref instance_shoot(const struct instance *instance);
/* From the columns project, shoot_name, runtime_id and shoot_uid. */
struct shoot_ref instance_shoot_from_row(const struct rows *rows, int row);

/* ST_CONFLICT when the instance id is live already, or a live runtime has the Shoot. In a
 * transaction, a later statement gives it. */
MUST_CHECK enum status instances_insert(struct db *db, const struct instance *instance,
                                        struct error *err);
/* Writes the plan, tenant, state, documents, drift, provisioned_at and deleted_at. */
MUST_CHECK enum status instances_update(struct db *db, const struct instance *instance,
                                        struct error *err);
/* Records what the Shoot shows. `changed` tells whether that was news. */
MUST_CHECK enum status instances_observe(struct db *db, const char *runtime_id, bool has_cluster,
                                         bool hibernated, bool *changed, struct error *err);

/* All give ST_NOT_FOUND, described for users. The lock_ forms hold the row until the commit. */
MUST_CHECK enum status instances_find_live(struct db *db, struct arena *arena,
                                           const char *instance_id, struct instance *instance,
                                           struct error *err);
MUST_CHECK enum status instances_lock_live(struct db *db, struct arena *arena,
                                           const char *instance_id, struct instance *instance,
                                           struct error *err);
MUST_CHECK enum status instances_find_runtime(struct db *db, struct arena *arena,
                                              const char *runtime_id, struct instance *instance,
                                              struct error *err);
MUST_CHECK enum status instances_lock_runtime(struct db *db, struct arena *arena,
                                              const char *runtime_id, struct instance *instance,
                                              struct error *err);

/* As instances_find_live. Unless `approvers` is empty, one of them must approve the instance. */
MUST_CHECK enum status instances_find_approved(struct db *db, struct arena *arena,
                                               const char *instance_id,
                                               const string_list *approvers,
                                               struct instance *instance, struct error *err);
/* Whether one of them approves any runtime, or did until it was deleted or moved. */
MUST_CHECK enum status instances_have_approver(struct db *db, const string_list *approvers,
                                               bool *found, struct error *err);

/* The project's live runtimes that have had a cluster since before `before`, and whose Shoots are
 * not among `seen`, which has uids and labels. */
MUST_CHECK enum status instances_missing(struct db *db, struct arena *arena, const char *project,
                                         const string_list *seen, millis before,
                                         string_list *runtime_ids, struct error *err);

/* The ids of the live runtimes of these Shoots: by the Shoot's uid if it was adopted, else by its
 * name. */
MUST_CHECK enum status instances_of_shoots(struct db *db, struct arena *arena, const char *project,
                                           const string_list *shoot_names, json_t **runtime_ids,
                                           struct error *err);

struct instance_filter {
    const char *global_account; /* NULL matches all */
    const char *subaccount;
    string_list approvers; /* unless empty, only those that one of them approves */
    int64_t after;         /* a position */
    int limit;
};

/* Live instances, oldest first. */
MUST_CHECK enum status instances_list(struct db *db, struct arena *arena,
                                      const struct instance_filter *filter,
                                      instance_list *instances, struct error *err);

/* For stores, whose queries select INSTANCE_COLUMNS. */
struct rows;
struct sql_args;
struct instance instance_from_row(const struct rows *rows, int row);
MUST_CHECK enum status instances_query(struct db *db, struct arena *arena, const char *sql,
                                       struct sql_args args, instance_list *instances,
                                       struct error *err);
