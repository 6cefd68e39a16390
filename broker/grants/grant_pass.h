/* One grant during one visit: what grant_upkeep.c decides and grant_cluster.c writes. */
#pragma once

#include "broker/gpu/upkeep_visit.h"
#include "broker/grants/grants.h"

struct grant_pass {
    struct visit *visit;
    struct grant grant; /* its record collects the findings */
    json_t *namespace;  /* these two as the cluster has them, or NULL */
    json_t *quota;
    millis now;
    grant_notice_list notices; /* stored with the findings */
    bool wrote;                /* a quota or an annotation */
    bool is_over;              /* the grant is to be deleted */
};

/* `what` follows "The grant of the namespace NAME". */
void grant_pass_note(struct grant_pass *pass, const char *reason, bool is_warning,
                     const char *actor, const char *what);

/* Adds what its batch queue has borrowed. */
void grant_add_loans(struct grant_pass *pass, struct grant_terms *terms);
/* NULL removes them. */
MUST_CHECK enum status grant_write_annotations(struct grant_pass *pass, const json_t *annotations,
                                               struct error *err);
/* The quota, and the annotations as far as it counts them already. `enforced` tells whether
 * both are complete. */
MUST_CHECK enum status grant_write_counted(struct grant_pass *pass, const json_t *limits,
                                           const json_t *annotations, bool *enforced,
                                           struct error *err);
MUST_CHECK enum status grant_delete_quota(struct grant_pass *pass, struct error *err);
/* Those that are stopping do not count. */
MUST_CHECK enum status grant_has_no_gpu_pods(struct grant_pass *pass, bool *none,
                                             struct error *err);

struct eviction_progress {
    int left;            /* GPU pods that were still there */
    const char *blocked; /* why one of them could not be evicted, or NULL */
    bool by_budget;      /* that is a PodDisruptionBudget, so waiting may never help */
};

/* Once it `is_overdue`, neither a disruption budget nor a long termination keeps a pod. */
MUST_CHECK enum status grant_evict(struct grant_pass *pass, bool is_overdue,
                                   struct eviction_progress *progress, struct error *err);
