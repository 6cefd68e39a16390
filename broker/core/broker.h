/* What every use case and background loop works with. Safe to share between threads. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "broker/order/policy.h"

struct batcher;
struct catalog;
struct http_client;
struct vault;

struct broker_settings {
    const char *database_url;
    int64_t database_connections;
    const char *garden_kubeconfig; /* a path; the file is read again when it changes */
    const char *garden_namespace;  /* these two, or the next, may be NULL */
    const char *garden_projects;
    bool count_other_brokers;
    const char *encryption_keys; /* these three may be NULL */
    const char *public_url;
    const char *dashboard_url;
    const char *egress_cidrs;
    const char *default_oidc;
    const char *operator_name;  /* who issues the invoices */
    const char *usage_push_url; /* NULL: usage is not pushed */
    const char *usage_push_token;
    int64_t export_space_mb;
    int64_t workers;
    int64_t max_clusters; /* that this replica follows */
    millis lease;         /* how long a replica may stay silent before others take over its work */
    millis poll;          /* between two looks for work that nothing has announced */
    millis retry;         /* before another try at an outside system that failed */
    millis upkeep;        /* between two visits to a cluster */
    millis eviction_grace;
    millis create_timeout;
    millis update_timeout;
    millis delete_timeout;
};

struct broker {
    struct broker_settings settings;
    const char *replica_id; /* new at every start; owns this process's leases */
    struct leases *leases;
    struct order_policy order_policy;
    struct db_pool *db;
    struct batcher *polls;
    project_list projects; /* never empty */
    struct catalog_slot *catalog;
    struct cluster_clients *clusters;
    struct http_client *usage_endpoint; /* NULL without usage_push_url */
    const struct vault *vault;          /* NULL without encryption keys */
    struct arena *arena;                /* owns the above; not for use after broker_open */
};

/* Migrates the database and, on the first start, stores the default catalog. */
MUST_CHECK enum status broker_prepare_database(struct db_pool *pool, struct error *err);

/* Prepares the database and loads the catalog. The settings' strings are borrowed.
 * The caller closes, after every thread that uses the broker has ended. */
MUST_CHECK enum status broker_open(const struct broker_settings *settings, struct broker **broker,
                                   struct error *err);
/* Its first half, which checks the settings and touches nothing. The broker has no catalog. */
MUST_CHECK enum status broker_connect(const struct broker_settings *settings,
                                      struct broker **broker, struct error *err);
void broker_close(struct broker *broker);
/* Whether orders can be taken. Gardener need not answer for that. */
MUST_CHECK enum status broker_check_ready(struct broker *broker, struct error *err);

/* Empty until broker_refresh_catalog. The arena owns it. */
NEVER_NULL struct catalog_slot *catalog_slot_new(struct arena *arena);
/* The current snapshot, kept alive as long as the arena. */
const struct catalog *broker_catalog(struct broker *broker, struct arena *arena);
/* Swaps the snapshot if the database has a newer revision or newer cloud facts. */
MUST_CHECK enum status broker_refresh_catalog(struct broker *broker, struct error *err);
