#include "broker/order/demand.h"

#include <stdlib.h>

/* What one pool of one machine type, or else the network, takes from one account of the ledger. */
struct share {
    const struct pool_spec *pool;
    struct hold hold;
};

typedef LIST(struct share) share_list;

struct ledger_key demand_quota_key(const struct runtime_spec *spec, const struct quota_use *use)
{
    return (struct ledger_key){LEDGER_QUOTA, spec->account,
                               use->project_wide ? LEDGER_GLOBAL : spec->region, use->bucket};
}

static struct quota_use use_of(const struct cloud_bucket *bucket, int64_t per_node)
{
    return (struct quota_use){bucket->name, bucket->unit, (int)per_node,
                              .project_wide = bucket->project_wide};
}

quota_use_list demand_per_node(struct arena *arena, const struct runtime_spec *spec,
                               const struct pool_spec *pool)
{
    quota_use_list uses = {0};
    string_list own = {0};
    FOR_EACH(use, &pool->quota) {
        *LIST_PUSH(arena, &uses) = *use;
        strings_add(arena, &own, use->bucket);
    }
    struct node_size size = {1, pool->vcpu, pool_disk_gib(pool),
                             text_or(pool->volume_type, spec->volume_type)};
    const struct cloud *cloud = cloud_find(spec->provider);
    FOR_EACH(bucket, &cloud->buckets) {
        int64_t per_node = cloud_bucket_use(bucket, size);
        if (per_node > 0 && !strings_contain(&own, bucket->name))
            *LIST_PUSH(arena, &uses) = use_of(bucket, per_node);
    }
    return uses;
}

static void raise_share(struct arena *arena, share_list *shares, const struct pool_spec *pool,
                        struct ledger_key key, int64_t amount)
{
    if (amount <= 0)
        return;
    FOR_EACH(share, shares) {
        if (text_equal(share->pool->name, pool->name) &&
            text_equal(share->pool->machine_type, pool->machine_type) &&
            ledger_key_compare(&share->hold.key, &key) == 0) {
            if (amount > share->hold.amount)
                share->hold.amount = amount;
            return;
        }
    }
    *LIST_PUSH(arena, shares) = (struct share){pool, {key, amount}};
}

static void add_pool(struct arena *arena, share_list *shares, const struct runtime_spec *spec,
                     const struct pool_spec *pool, const struct tenant *tenant)
{
    int64_t peak_nodes = pool->maximum + pool_surge_nodes(pool);
    quota_use_list uses = demand_per_node(arena, spec, pool);
    FOR_EACH(use, &uses)
        raise_share(arena, shares, pool, demand_quota_key(spec, use), peak_nodes * use->per_node);

    int64_t gpus = (int64_t)pool->maximum * pool->gpu.count;
    const char *owner = tenant->global_account;
    struct ledger_key all = {LEDGER_ALLOWANCE, owner, LEDGER_ALL, LEDGER_ALL};
    struct ledger_key model = {LEDGER_ALLOWANCE, owner, LEDGER_ALL, pool->gpu.model};
    struct ledger_key subaccount = {LEDGER_ALLOWANCE, owner, tenant->subaccount, LEDGER_ALL};
    raise_share(arena, shares, pool, all, gpus);
    raise_share(arena, shares, pool, model, gpus);
    if (!text_is_empty(tenant->subaccount))
        raise_share(arena, shares, pool, subaccount, gpus);
}

static void add_network(struct arena *arena, share_list *shares, const struct runtime_spec *spec)
{
    static const struct pool_spec no_pool = {.name = "", .machine_type = ""};
    const struct cloud *cloud = cloud_find(spec->provider);
    FOR_EACH(bucket, &cloud->buckets) {
        struct quota_use use = use_of(bucket, 0);
        if (cloud_bucket_is_fixed(bucket))
            raise_share(arena, shares, &no_pool, demand_quota_key(spec, &use),
                        bucket->measure == PER_ZONE ? (int64_t)spec_subnet_zones(arena, spec).count
                                                    : 1);
    }
}

static int compare_shares(const void *a, const void *b)
{
    return ledger_key_compare(&((const struct share *)a)->hold.key,
                              &((const struct share *)b)->hold.key);
}

hold_list demand_of(struct arena *arena, const spec_list *specs, const struct tenant *tenant)
{
    share_list shares = {0};
    FOR_EACH(spec, specs) {
        if (!*spec)
            continue;
        add_network(arena, &shares, *spec);
        FOR_EACH(pool, &(*spec)->pools)
            add_pool(arena, &shares, *spec, pool, tenant);
    }
    if (shares.items)
        qsort(shares.items, shares.count, sizeof(*shares.items), compare_shares);

    hold_list holds = {0};
    struct hold *last = NULL;
    FOR_EACH(share, &shares) {
        if (last && ledger_key_compare(&last->key, &share->hold.key) == 0) {
            last->amount += share->hold.amount;
        } else {
            last = LIST_PUSH(arena, &holds);
            *last = share->hold;
        }
    }
    return holds;
}
