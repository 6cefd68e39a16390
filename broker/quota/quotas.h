/* Cloud quota: reading it and setting limits. */
#pragma once

#include "broker/core/broker.h"
#include "broker/quota/node_counts_store.h"
#include "broker/quota/quota_demand_store.h"
#include "broker/quota/rules/forecast.h"

#define LARGEST_OVERCOMMIT 10

struct provider;
struct runtime_spec;

struct quota_view {
    struct balance balance;
    const char *unit;
    const char *quota_name; /* as the provider's console shows it */
    int64_t running;        /* what the nodes that exist now take */
    int64_t refused_orders;
    int64_t refused;
    /* What to ask the provider for, to hold all that is reserved and refused. 0: nothing. */
    int64_t increase;
    idle_holder_list idle_holders;
    struct forecast forecast;
};

typedef LIST(struct quota_view) quota_view_list;

/* `account` and `region` may be NULL. One that the catalog does not know is ST_INVALID. */
MUST_CHECK enum status quotas_list(struct broker *broker, struct arena *arena, const char *account,
                                   const char *region, quota_view_list *views, struct error *err);
/* The buckets that match `like`, without their idle holders, which cost a look at every hold. */
MUST_CHECK enum status quotas_read(struct db *db, struct arena *arena,
                                   const struct catalog *catalog, const struct ledger_key *like,
                                   quota_view_list *views, struct error *err);

/* Adds what unchecked_describe says today of the growth from `before` (may be NULL) to `after`. */
MUST_CHECK enum status quotas_note_unchecked(struct broker *broker, struct arena *arena,
                                             const struct runtime_spec *before,
                                             const struct runtime_spec *after, string_list *notes,
                                             struct error *err);

/* A chore: notes what is reserved, for the forecast. */
MUST_CHECK enum status quotas_sample(struct broker *broker, bool *more, struct error *err);

/* What these nodes take of one bucket of an account of `provider`. */
int64_t quotas_running_in(const struct provider *provider, const struct ledger_key *key,
                          const node_count_list *counts);

struct quota_change {
    struct ledger_key key;
    int64_t limit;     /* LIMIT_UNKNOWN keeps it */
    micros overcommit; /* 0 keeps it; a ratio of 1 takes it away */
    const char *actor;
};

/* A limit below what is reserved is taken too: nothing is deleted, and only growth is refused. */
MUST_CHECK enum status quotas_set(struct broker *broker, struct arena *arena,
                                  struct quota_change change, struct quota_view *view,
                                  struct error *err);
