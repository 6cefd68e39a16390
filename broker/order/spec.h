/* A runtime as ordered, with every default and choice resolved. It copies what it needs from the
 * catalog, so building it and counting its quota give the same result after the catalog changes.
 * A spec lives in one arena. */
#pragma once

#include "broker/clouds/cloud.h"

#define MAIN_POOL_NAME "cpu-worker-0"
#define GPU_RESOURCE "nvidia.com/gpu"
#define GPU_TAINT_VALUE "present"
#define GPU_TAINT_EFFECT "NoSchedule"
#define LABEL_GPU_MODEL "gpu-broker.io/gpu-model"
#define LABEL_ACCELERATOR "gardener.cloud/accelerator"
#define HA_ZONE_COUNT 3

struct pair {
    const char *key;
    const char *value;
};

/* Sorted by key. */
typedef LIST(struct pair) pair_list;

/* By key. */
void pairs_sort(pair_list *pairs);

struct taint {
    const char *key;
    const char *value; /* "" for none */
    const char *effect;
};

typedef LIST(struct taint) taint_list;

struct pool_gpu {
    int count;               /* physical GPUs per node; 0 on a CPU pool, where the rest is empty */
    const char *model;       /* "L4" */
    int memory_gib;          /* per GPU */
    const char *accelerator; /* the cloud's name for it: "nvidia-l4" */
    const char *resource;    /* what pods request, and the key of the pool's taint */
    int slices;              /* of `resource` that one physical GPU gives; 1 for whole GPUs */
    bool node_template;      /* the autoscaler cannot learn `count` from the CloudProfile */
};

/* What one node takes from one of the cloud's quota buckets. */
struct quota_use {
    const char *bucket;
    const char *unit; /* the bucket's */
    int per_node;
    bool project_wide; /* counted in the region "global" */
    bool needs_limit;  /* an unknown limit refuses the order */
};

/* How a pool's providerConfig is written. Gardener replaces the nodes when that changes, so a pool
 * keeps its form until the runtime is upgraded. */
enum pool_form {
    POOL_FORM_FIRST, /* slices as virtual capacity, and keys in the order of writing */
    POOL_FORM_SORTED /* slices as capacity, sorted keys, and the template's workerConfig */
};

struct pool_spec {
    const char *name;
    const char *machine_type;
    int vcpu;
    int memory_gib;
    struct pool_gpu gpu;
    LIST(struct quota_use) quota;
    bool ha_zones;
    string_list zones; /* in the Shoot's order, as the provider names them in a worker pool */
    int minimum;
    int maximum;
    bool surge;
    int volume_gib;       /* what comes with a node */
    int extra_volume_gib; /* ordered on top of that, and priced */
    bool gvisor;
    const char *stack_version; /* the runtime's, so that an upgrade shows in each pool */
    const char *os_version;    /* NULL: the runtime's. Read through pool_os_version */
    enum pool_form form;
    /* The user's own, without the GPU taint. What the broker adds is derived from `gpu`. */
    pair_list labels;
    pair_list annotations;
    taint_list taints;
    /* What sets an adopted pool apart. All zero in one that was ordered. */
    bool adopted;        /* what an update does not name stays, and so does its providerConfig */
    bool is_main;        /* under another name than MAIN_POOL_NAME. Read through pool_is_main */
    bool unguarded;      /* its GPUs have neither the broker's taint nor its policies */
    bool own_driver;     /* its GPUs are not on the broker's stack */
    bool in_place;       /* Gardener updates its nodes in place, so type and disk are fixed */
    const char *os_name; /* NULL: the runtime's */
    const char *volume_type; /* NULL: the runtime's */
    /* A number or a percentage, and "" where the Shoot has none. NULL: as `surge` says. */
    const char *max_surge;
    const char *max_unavailable;
    /* Not stored: order_resolve sets these, for refusals and previews. */
    bool changes_image;               /* from the one that its nodes run */
    const char *path;                 /* of its parameters */
    const struct pool_spec *before;   /* the pool of this name that the update builds on */
    const struct pool_spec *observed; /* `before` as the Shoot has it, if someone changed that */
};

/* Pinned when the runtime is ordered. */
struct stack_pin {
    const char *version; /* OSB's maintenance_info.version */
    const char *os_name;
    const char *os_version;
    const char *driver_repository;
    const char *driver_branch;
    bool branch_is_chosen; /* by gpu.driverBranch, so an upgrade keeps it */
};

struct networking {
    const char *nodes;
    const char *pods;
    const char *services;
    bool dual_stack; /* only an adopted runtime can be */
};

/* One client of an OIDC issuer whose tokens the cluster accepts. */
struct oidc_issuer {
    const char *url;
    const char *client_id;
    const char *username_claim;
    const char *username_prefix; /* "" for none */
    const char *groups_claim;
    const char *groups_prefix;
    string_list signing_algs; /* sorted; Kubernetes cannot enforce them */
    pair_list required_claims;
};

typedef LIST(struct oidc_issuer) oidc_list;

#define GPU_ACCESS_OPEN "open"
#define GPU_ACCESS_GRANTED "granted"
#define APPROVER_GROUP_PREFIX "group:"

/* The parameter `gpu`. Its lists are sorted. */
struct gpu_rules {
    bool open;                     /* a pod that requests a GPU needs no grant */
    string_list approvers;         /* email addresses in lower case, and "group:NAME" */
    string_list system_namespaces; /* beside kube-system and the GPU stack's */
};

/* What an adopted Shoot had that no order gives. All zero in a runtime that was ordered. */
struct as_found {
    bool adopted;
    /* Of oidc, accessControlList and ingressFiltering: those that no update has changed, so that
     * the Shoot's own settings hold. Read through spec_keeps. */
    string_list kept;
    const char *authentication; /* the name of its ConfigMap; may be NULL */
    string_list other_cidrs;    /* in its access list, beside the user's */
    const json_t *subnets;      /* its networks.zones; NULL if one subnet spans the region */
    bool shares_network;        /* it is in a network that Gardener did not make for it */
    int pods_per_node_prefix;   /* 0: Gardener's default */
};

struct runtime_spec {
    const char *name;
    const char *plan_id;
    const char *provider;
    const char *region;
    const char *account; /* the cloud account whose quota it uses */
    const char *credentials_binding;
    const char *cloud_profile;
    const char *kubernetes_version; /* at creation; Gardener's maintenance moves it afterwards */
    const char *volume_type;        /* "": the site's default */
    const json_t *site;             /* see cloud_site; may be NULL */
    struct stack_pin stack;
    struct networking networking;
    string_list subnet_zones; /* read through spec_subnet_zones */
    struct gpu_rules gpu;
    string_list administrators; /* sorted, like the ranges below */
    oidc_list oidc;
    string_list allowed_cidrs; /* the user's; empty: the API server is open to all */
    string_list egress_cidrs;  /* the broker's, which are allowed with them */
    bool ingress_filtering;
    bool colocate_control_plane;
    bool eu_access;
    const char *failure_tolerance; /* of the control plane: "node", "zone", or NULL for none */
    /* Stored, but not applied. */
    const json_t *modules; /* may be NULL */
    bool audit_log_access;
    struct as_found found;
    LIST(struct pool_spec) pools; /* the main pool first; none in a Shoot without workers */
    int64_t catalog_revision;     /* that order_resolve judged it by. Not stored, so otherwise 0. */
};

/* The stored form. Later releases must go on reading it. */
json_t *spec_to_json(struct arena *arena, const struct runtime_spec *spec);
/* The spec borrows strings from `stored`, which must live as long. */
MUST_CHECK enum status spec_from_json(struct arena *arena, const json_t *stored,
                                      struct runtime_spec **spec, struct error *err);
/* From the text of the stored form. NULL gives a NULL spec. */
MUST_CHECK enum status spec_parse(struct arena *arena, const char *text, struct runtime_spec **spec,
                                  struct error *err);
/* NULL also when it is damaged. */
struct runtime_spec *spec_if_readable(struct arena *arena, const char *text);
/* The order of the additional pools does not count. */
bool spec_equal(const struct runtime_spec *a, const struct runtime_spec *b);

json_t *pool_quota_to_json(struct arena *arena, const struct pool_spec *pool);
json_t *oidc_to_json(struct arena *arena, const oidc_list *issuers);

/* Compares versions that are numbers joined by dots. A suffix such as "-gen2" does not count. */
bool version_is_newer(const char *version, const char *than);
/* Of "1877.23.0-gen2": "1877.23.0" and "-gen2". */
const char *version_base(struct arena *arena, const char *version);
const char *version_suffix(const char *version);
/* The version of the pool's image, with its suffix. Maintenance may have moved the Shoot ahead. */
const char *pool_os_version(const struct runtime_spec *spec, const struct pool_spec *pool);

/* These accept a NULL spec, which has no pools. */
const struct pool_spec *spec_find_pool(const struct runtime_spec *spec, const char *name);
const struct pool_spec *spec_main_pool(const struct runtime_spec *spec);
bool spec_has_gpus(const struct runtime_spec *spec);
/* Whether any pool is, by pool_is_guarded and pool_is_on_stack. */
bool spec_has_guarded_pools(const struct runtime_spec *spec);
bool spec_has_pools_on_stack(const struct runtime_spec *spec);
/* See as_found.kept. */
bool spec_keeps(const struct runtime_spec *spec, const char *parameter);
/* Through gpu.driverBranch, not through an upgrade. False if `before` is NULL. */
bool spec_changes_driver_branch(const struct runtime_spec *before,
                                const struct runtime_spec *after);

/* The nodes that may run beyond the maximum during a roll: one per zone or none, unless the
 * Shoot that was adopted says otherwise. */
int pool_surge_nodes(const struct pool_spec *pool);
/* Whether going from `before` (NULL for a new pool) to `after` makes or replaces nodes, or their
 * driver. */
bool pool_gets_new_nodes(const struct pool_spec *before, const struct pool_spec *after);
/* The user's own and, on a GPU pool, the broker's. */
pair_list pool_node_labels(struct arena *arena, const struct pool_spec *pool);
taint_list pool_node_taints(struct arena *arena, const struct pool_spec *pool);

/* Of every pool, each once, in the order of first use. */
string_list spec_zones(struct arena *arena, const struct runtime_spec *spec);
/* Those too that pools have left, since a Shoot keeps a zone's subnets. Accepts NULL. */
string_list spec_subnet_zones(struct arena *arena, const struct runtime_spec *spec);
/* The first pool there, or NULL. */
const struct pool_spec *spec_pool_in_zone(const struct runtime_spec *spec, const char *zone);
int pool_disk_gib(const struct pool_spec *pool);

/* From an object of strings, which the list borrows from. */
pair_list pairs_from_json(struct arena *arena, const json_t *object);
/* From an array of {key, value, effect}, which the list borrows from. */
taint_list taints_from_json(struct arena *arena, const json_t *array);

bool pool_is_main(const struct pool_spec *pool);
/* Both are false for a pool without GPUs. */
bool pool_is_guarded(const struct pool_spec *pool);
bool pool_is_on_stack(const struct pool_spec *pool);
/* For messages: "the main pool" or "pool gpu-a". */
const char *pool_title(struct arena *arena, const struct pool_spec *pool);
