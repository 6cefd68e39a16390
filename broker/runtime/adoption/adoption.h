/* Taking over a Shoot that the broker did not make, and giving one back.
 *
 *     foreign --store--> observed --mark the Shoot, then set the mode--> managed
 *     foreign <--end---- observed <--set the mode, then unmark the Shoot-- managed
 *
 * Gardener and the database share no transaction. In this order, whatever stops half-way leaves an
 * observed runtime, for which nothing is written, and the same request finishes it. */
#pragma once

#include "broker/core/broker.h"
#include "broker/order/demand.h"

struct adoption_request {
    struct shoot_ref shoot;
    const char *actor;
    const char *usual_platform_region;
    /* The rest may be zero, like the Shoot's project. */
    bool dry_run;
    const char *mode; /* NULL: the one that it has, or else observed */
    struct tenant tenant;
    const char *instance_id;
    const char *plan; /* a name or an id */
    /* What another broker knew of it. */
    const char *runtime_id;
    const char *platform_region;
    millis created_at;
    json_t *context;
    json_t *parameters;
    json_t *access;
};

struct adoption {
    struct shoot_ref shoot;
    const char *instance_id; /* these three may be NULL if there are problems */
    const char *mode;
    struct tenant tenant;
    bool is_new;
    string_list changes; /* none if it is adopted as asked already */
    string_list notes;
    problem_list problems; /* nothing has changed then */
};

/* What is wrong with the Shoot or the request is in `problems`, not in the status. */
MUST_CHECK enum status adoption_adopt(struct broker *broker, struct arena *arena,
                                      const struct adoption_request *request,
                                      struct adoption *adoption, struct error *err);

struct release {
    struct shoot_ref shoot;
    string_list changes; /* none if it was released already */
    string_list remains; /* of the broker's, in the cluster and in the garden */
};

/* For any runtime, adopted or ordered. ST_CONFLICT while an operation is under way. */
MUST_CHECK enum status adoption_release(struct broker *broker, struct arena *arena,
                                        const char *instance_id, const char *actor,
                                        struct release *release, struct error *err);
