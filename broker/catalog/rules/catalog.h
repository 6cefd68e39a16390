/* One revision of the catalog as an immutable snapshot, which any number of threads may read.
 * Whatever a snapshot gives out is borrowed from it. Look-ups match exact names and give NULL for
 * an unknown or NULL name. docs/catalog.md describes the document. */
#pragma once

#include "broker/catalog/rules/profile_limits.h"
#include "broker/catalog/rules/schemas/schema.h"
#include "broker/clouds/cloud.h"
#include "common/text/encoding.h"
#include "pricing/price_list.h"

#define DEFAULT_PLATFORM_REGION "default"
#define UNIT_GPU "GPU"
#define UNKNOWN_GPU_MODEL "unknown"
#define DRIVER_DATACENTER "datacenter"

struct mig_profile {
    const char *name; /* "1g.10gb" */
    int slices;       /* per GPU */
};

struct gpu_model {
    const char *name; /* "L4" */
    int memory_gib;
    const char *architecture;
    int power_watts; /* 0: unknown */
    /* These three are NAN if unknown. */
    double tensor_tflops; /* dense FP16 */
    double memory_bandwidth_gbs;
    double gpu_link_gbs; /* to the node's other GPUs, both ways together */
    const char *accelerator;
    LIST(struct mig_profile) mig_profiles; /* by name; empty: it has no MIG */
};

struct region {
    const char *name;
    const char *display_name;
    string_list zones;   /* as the provider names them in a worker pool */
    const char *country; /* ISO 3166-1; "" if unknown */
    bool eu;
    bool on_premise;    /* the operator's own */
    const json_t *site; /* see cloud_site */
    double latitude;    /* these three are NAN if unknown */
    double longitude;
    double grid_intensity; /* gCO2e per kWh */
};

struct quota_bucket {
    const char *name;
    const char *display_name; /* as the provider's console shows it */
    const char *unit;         /* "vCPU" or UNIT_GPU */
    bool cap;                 /* a second-level cap, which counts every machine that has its unit */
    bool project_wide;        /* counted in the region "global" */
    const struct cloud_bucket *built_in; /* or NULL */
};

/* What one node takes from one bucket. */
struct machine_quota {
    const char *bucket;
    const char *unit;
    int per_node;
    bool project_wide;
    bool needs_limit; /* an unknown limit refuses the order */
};

/* Where a machine type can run in one region. */
struct offer {
    string_list zones; /* some of the region's; empty: not offered there */
    bool assumed;      /* the region lists the type, but nothing confirms these zones */
    bool withdrawn;    /* an import or the CloudProfile has left it no zone */
    millis as_of;      /* of the import that it comes from; 0: the default */
};

struct machine {
    const char *name;
    const char *family;
    const struct provider *provider;
    int vcpu;
    int memory_gib;
    double network_gbps; /* to other nodes; NAN if unknown */
    int gpu_count;       /* 0 on a CPU type, where the next three are NULL */
    const struct gpu_model *gpu;
    const char *accelerator;  /* the cloud's name for the GPU: "nvidia-l4" */
    const char *driver_kind;  /* DRIVER_DATACENTER, unless the type needs a special driver */
    bool needs_node_template; /* the CloudProfile miscounts its GPUs */
    bool needs_gen2;          /* it boots only images of generation 2 */
    bool on_demand; /* false: Gardener cannot ask for the only capacity that the cloud sells */
    /* Its own bucket first, then the caps. Empty if the bucket is unknown: never offered. */
    LIST(struct machine_quota) quota;
    const struct offer *offers; /* one per region of the provider; read through catalog_offer */
};

typedef LIST(const struct machine *) machine_list;
typedef LIST(const struct region *) region_list;

struct machine_alias {
    const char *name;
    const struct machine *machine;
};

/* Closed to new pools and to growth. A NULL region, zone or machine means every one. */
struct closure {
    const char *region;
    const char *zone;
    const char *machine; /* a type or a family */
    const char *reason;
};

struct provider {
    const char *name;
    const struct cloud *cloud;
    const char *cloud_profile;
    const struct cloud_profile *profile; /* NULL until Gardener has shown it; see profile.h */
    struct profile_limits profile_limits;
    const char *volume_type;
    int most_nodes;                     /* of one runtime; 0: unknown */
    string_list seed_regions;           /* empty: unknown */
    LIST(struct region) regions;        /* by name */
    LIST(struct quota_bucket) buckets;  /* by name, caps included */
    LIST(struct machine) machines;      /* by name, offered or not */
    LIST(struct machine_alias) aliases; /* by name */
    LIST(struct closure) closures;      /* read through closures.h */
};

struct cloud_account {
    const char *name;
    const struct provider *provider;
    const char *credentials_binding;
    string_list other_bindings;   /* under which Shoots of others use it */
    string_list projects;         /* that have these bindings, in order; empty: any */
    bool dedicated;               /* to the first global account that uses it */
    bool serves_eu_access;        /* platform regions with EU access */
    bool serves_others;           /* those without */
    string_list platform_regions; /* empty: all */
    const struct offer *imported; /* per machine and region, or NULL; read through catalog_offer */
};

typedef LIST(const struct cloud_account *) account_list;

/* A plan as one platform region sees it. */
struct plan_view {
    const char *platform_region;
    region_list regions; /* by name; empty: the plan is not sold there, and has no schemas */
    const struct schema *create_schema;
    const struct schema *update_schema;
};

struct plan {
    const char *name;
    const char *id;
    const char *display_name;
    const char *description;
    const struct provider *provider;
    account_list accounts; /* in the order of preference; never empty */
    string_list projects;  /* likewise; read through project.h */
    /* As the document lists them, offered or not: see catalog_machine_is_offered. */
    machine_list main_machines;       /* the default first; these serve additional pools too */
    machine_list additional_machines; /* for additional pools only */
    machine_list internal_only_machines;
    int volume_gib;
    int autoscaler_min; /* the main pool's defaults */
    int autoscaler_max;
    bool bindable;
    bool open_gpu_access;          /* the default of gpu.access */
    const char *failure_tolerance; /* of the control plane: "node", "zone", or NULL for none */
    string_list upgradable_to;     /* names of plans */
    LIST(struct plan_view) views;  /* read through plan_view */
};

/* What a runtime is pinned to when it is ordered. */
struct stack {
    const char *version; /* OSB's maintenance_info.version */
    const char *description;
    const char *kubernetes_version;
    const char *os_name;
    string_list os_versions; /* each has the default driver; never empty */
    const char *os_version;  /* the newest of them */
    const char *driver_repository;
    const char *driver_branch; /* the default */
};

struct driver_branch {
    const char *repository;
    const char *branch;
    const char *kind;
    string_list os_versions;
    string_list architectures;
};

struct service {
    const char *id;
    const char *name;
    const char *description;
    string_list tags;
    const json_t *metadata;
};

/* A serialised answer to GET /v2/catalog. */
struct osb_body {
    const char *platform_region;
    struct bytes text;
    struct bytes gzip;
    const char *etag; /* with its quotes; depends on the text alone */
};

struct catalog {
    int64_t revision;
    int64_t facts_version;     /* see facts.h */
    const json_t *project;     /* read through project.h */
    string_list project_names; /* of the broker's settings; empty outside a broker */
    struct service service;
    LIST(struct plan) plans; /* these lists are sorted by name */
    LIST(struct provider) providers;
    LIST(struct gpu_model) gpu_models;
    LIST(struct cloud_account) accounts;
    LIST(struct stack) stacks;
    const struct stack *current_stack;
    LIST(struct driver_branch) drivers;
    string_list eu_access_platform_regions;
    string_list seed_ranges;
    int most_allowed_cidrs; /* of an access list; 0: unknown */
    const price_lists *prices;
    LIST(struct osb_body) osb_bodies; /* read through catalog_osb_body */
    struct catalog_owner *owner;
};

/* The compiled-in default catalog, as one document. */
MUST_CHECK enum status catalog_default_document(struct arena *arena, json_t **document,
                                                struct error *err);
/* ST_INVALID lists every problem with its path. The snapshot keeps nothing of `document`, and the
 * caller releases it, usually through `auto_catalog *catalog = NULL;`. */
MUST_CHECK enum status catalog_load(const json_t *document, int64_t revision,
                                    const struct catalog **catalog, struct error *err);
/* Gives `catalog`. */
const struct catalog *catalog_retain(const struct catalog *catalog);
/* Accepts NULL. The last release frees the snapshot. */
void catalog_release(const struct catalog *catalog);
void catalog_cleanup(const struct catalog **catalog);
#define auto_catalog __attribute__((cleanup(catalog_cleanup))) const struct catalog

const struct plan *catalog_plan_by_id(const struct catalog *catalog, const char *id);
/* Takes a name or an id. */
const struct plan *catalog_plan(const struct catalog *catalog, const char *name_or_id);
const struct provider *catalog_provider(const struct catalog *catalog, const char *name);
const struct gpu_model *catalog_gpu_model(const struct catalog *catalog, const char *name);
const struct cloud_account *catalog_account(const struct catalog *catalog, const char *name);
string_list catalog_account_names(struct arena *arena, const struct catalog *catalog);
const struct stack *catalog_stack(const struct catalog *catalog, const char *version);
const struct machine *provider_machine(const struct provider *provider, const char *name);
/* For a type that the catalog lacks: its size in the CloudProfile, with the GPU model and bucket of
 * the family's other sizes, or else with caps alone. NULL if the profile lacks it too. */
const struct machine *provider_guess_machine(struct arena *arena, const struct provider *provider,
                                             const char *name);
/* The type that an order means by `name`. An alias wins over a type of the same name. */
const char *provider_resolve_alias(const struct provider *provider, const char *name);
/* Every name that means this type in an order. */
string_list machine_order_names(struct arena *arena, const struct machine *machine);
const struct region *provider_region(const struct provider *provider, const char *name);
const struct quota_bucket *provider_bucket(const struct provider *provider, const char *name);
/* Along a great circle. NAN if either place is unknown. */
double region_distance_km(const struct region *region, double latitude, double longitude);

/* The plan's first account, whose availability machine lists and quotes show. */
const struct cloud_account *catalog_plan_account(const struct catalog *catalog,
                                                 const struct plan *plan);
/* A platform region that is NULL, or that the plan does not name, gets the default view. */
NEVER_NULL const struct plan_view *plan_view(const struct plan *plan, const char *platform_region);
const struct region *plan_region(const struct plan *plan, const char *platform_region,
                                 const char *name);
/* A type that the plan lists for any pool. */
const struct machine *plan_machine(const struct plan *plan, const char *name);
bool plan_allows_main_pool(const struct plan *plan, const struct machine *machine);

/* The zones are empty unless account, machine and region are of one provider. */
struct offer catalog_offer(const struct catalog *catalog, const struct cloud_account *account,
                           const struct machine *machine, const struct region *region);
/* Whether every price list from `time` on has a rate for the type. `region` may be NULL. */
bool catalog_has_price(const struct catalog *catalog, const struct machine *machine,
                       const struct region *region, millis time);
const struct driver_branch *catalog_driver(const struct catalog *catalog, const char *repository,
                                           const char *branch);
/* Always true for a CPU type. */
bool catalog_has_driver(const struct catalog *catalog, const char *repository,
                        const char *os_version, const char *branch, const struct machine *machine);
/* Whether a new runtime may have the type at `time`, wherever it is available: it has a price, a
 * quota bucket, and a driver and an image in the current stack. `region` may be NULL. */
bool catalog_machine_is_offered(const struct catalog *catalog, const struct machine *machine,
                                const struct region *region, millis time);

/* Falls back as plan_view does. Its schemas are those of the plans' views. */
NEVER_NULL const struct osb_body *catalog_osb_body(const struct catalog *catalog,
                                                   const char *platform_region);

/* By family, then size. */
void machines_sort(machine_list *machines);
bool machines_contain(const machine_list *machines, const struct machine *machine);
bool stack_has_driver(const struct catalog *catalog, const struct stack *stack,
                      const struct machine *machine);
