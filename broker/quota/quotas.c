#include "broker/quota/quotas.h"

#include <inttypes.h>
#include <strings.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/clouds/cloud.h"
#include "broker/core/events_store.h"
#include "broker/order/demand.h"
#include "broker/order/unchecked.h"
#include "broker/quota/ledger_store.h"
#include "broker/quota/node_counts_store.h"
#include "broker/quota/quota_history_store.h"

static enum status refuse_unknown(const char *field, const char *value, const string_list *known,
                                  struct error *err)
{
    return error_invalid(err, "InvalidValue", field,
                         "The %s \"%.100s\" is not in the catalog. Did you mean \"%s\"?", field,
                         value, text_or(strings_nearest(known, value), ""));
}

/* Checks the parts of the key that are set, and spells the bucket as the catalog does. */
static enum status check_key(struct arena *arena, const struct catalog *catalog,
                             struct ledger_key *key, struct error *err)
{
    const struct cloud_account *account = catalog_account(catalog, key->owner);
    string_list accounts = catalog_account_names(arena, catalog);
    if (key->owner && !account)
        return refuse_unknown("account", key->owner, &accounts, err);

    string_list regions = {0};
    strings_add(arena, &regions, LEDGER_GLOBAL);
    FOR_EACH(provider, &catalog->providers) {
        FOR_EACH(region, &provider->regions) {
            if (!account || account->provider == provider)
                strings_add(arena, &regions, region->name);
        }
    }
    if (key->scope && !strings_contain(&regions, key->scope))
        return refuse_unknown("region", key->scope, &regions, err);
    if (!key->bucket || !account)
        return ST_OK;

    string_list buckets = {0};
    FOR_EACH(bucket, &account->provider->buckets) {
        strings_add(arena, &buckets, bucket->name);
        /* Azure spells its families in more than one case. */
        if (strcasecmp(bucket->name, key->bucket) != 0)
            continue;
        key->bucket = bucket->name;
        if (bucket->project_wide == text_equal(key->scope, LEDGER_GLOBAL))
            return ST_OK;
        return error_invalid(err, "InvalidValue", "region", "The bucket %s is %s.", bucket->name,
                             bucket->project_wide ? "project-wide: use the region \"global\""
                                                  : "regional: name a region, not \"global\"");
    }
    return refuse_unknown("bucket", key->bucket, &buckets, err);
}

int64_t quotas_running_in(const struct provider *provider, const struct ledger_key *key,
                          const node_count_list *counts)
{
    const struct quota_bucket *bucket = provider_bucket(provider, key->bucket);
    int64_t running = 0;
    FOR_EACH(count, counts) {
        const struct machine *machine = text_equal(count->cloud_account, key->owner)
                                            ? provider_machine(provider, count->machine_type)
                                            : NULL;
        if (!machine)
            continue;
        if (bucket && bucket->built_in &&
            (bucket->project_wide || text_equal(count->region, key->scope)))
            running += cloud_bucket_use(
                bucket->built_in, (struct node_size){count->nodes, count->nodes * machine->vcpu,
                                                     count->disk_gib, provider->volume_type});
        FOR_EACH(use, &machine->quota) {
            if (text_equal(use->bucket, key->bucket) &&
                text_equal(use->project_wide ? LEDGER_GLOBAL : count->region, key->scope))
                running += count->nodes * use->per_node;
        }
    }
    return running;
}

/* An order that was refused for want of a limit leaves no row in the ledger. */
static void add_unknown_buckets(struct arena *arena, const refused_demand_list *refused,
                                balance_list *balances)
{
    FOR_EACH(demand, refused) {
        if (!balances_find(balances, &demand->key))
            *LIST_PUSH(arena, balances) = (struct balance){demand->key, .limit = LIMIT_UNKNOWN};
    }
    balances_sort(balances);
}

static void add_refused(struct quota_view *view, const refused_demand_list *refused)
{
    const struct balance *balance = &view->balance;
    FOR_EACH(demand, refused) {
        if (ledger_key_compare(&demand->key, &balance->key) == 0) {
            view->refused_orders = demand->orders;
            view->refused = demand->amount;
        }
    }
    int64_t needed = balance_limit_for(balance, balance->reserved + view->refused);
    if (balance->limit != LIMIT_UNKNOWN && needed > balance->limit)
        view->increase = needed - balance->limit;
}

/* NULL for a limit that has outlived its account or bucket in the catalog, and binds nothing. */
static const struct quota_bucket *find_bucket(const struct catalog *catalog,
                                              const struct ledger_key *key)
{
    const struct cloud_account *account = catalog_account(catalog, key->owner);
    return account ? provider_bucket(account->provider, key->bucket) : NULL;
}

static struct quota_view view_of(const struct balance *balance, const struct quota_bucket *bucket,
                                 const quota_history_list *histories)
{
    past_reserved_list days = {0};
    FOR_EACH(history, histories) {
        if (ledger_key_compare(&history->key, &balance->key) == 0)
            days = history->days;
    }
    return (struct quota_view){*balance, bucket->unit,
                               .quota_name = text_or(bucket->display_name, bucket->name),
                               .forecast = forecast_bucket(balance, &days)};
}

static enum status read_views(struct db *db, struct arena *arena, const struct catalog *catalog,
                              const struct ledger_key *like, node_count_list *counts,
                              quota_view_list *views, struct error *err)
{
    balance_list balances = {0};
    refused_demand_list refused = {0};
    quota_history_list histories = {0};
    TRY(ledger_list(db, arena, like, &balances, err));
    TRY(quota_demand_refused(db, arena, like, &refused, err));
    TRY(quota_history_read(db, arena, like, &histories, err));
    TRY(nodes_count_live(db, arena, counts, err));
    add_unknown_buckets(arena, &refused, &balances);
    FOR_EACH(balance, &balances) {
        const struct quota_bucket *bucket = find_bucket(catalog, &balance->key);
        if (!bucket)
            continue;
        struct quota_view *view = LIST_PUSH(arena, views);
        *view = view_of(balance, bucket, &histories);
        view->running =
            cloud_bucket_is_fixed(bucket->built_in)
                ? balance->reserved
                : quotas_running_in(catalog_account(catalog, balance->key.owner)->provider,
                                    &balance->key, counts);
        add_refused(view, &refused);
    }
    return ST_OK;
}

enum status quotas_read(struct db *db, struct arena *arena, const struct catalog *catalog,
                        const struct ledger_key *like, quota_view_list *views, struct error *err)
{
    node_count_list counts = {0};
    return read_views(db, arena, catalog, like, &counts, views, err);
}

/* Of the machine types that run, each once for an account. */
static node_weight_list weigh(struct arena *arena, const struct catalog *catalog,
                              const node_count_list *counts)
{
    node_weight_list weights = {0};
    string_list seen = {0};
    FOR_EACH(count, counts) {
        const struct cloud_account *account = catalog_account(catalog, count->cloud_account);
        const struct machine *machine =
            account ? provider_machine(account->provider, count->machine_type) : NULL;
        const char *key = arena_printf(arena, "%s %s", count->cloud_account, count->machine_type);
        if (!machine || strings_contain(&seen, key))
            continue;
        strings_add(arena, &seen, key);
        FOR_EACH(use, &machine->quota)
            *LIST_PUSH(arena, &weights) = (struct node_weight){
                account->name, count->machine_type, use->bucket, .per_node = use->per_node};
        struct node_size size = {1, machine->vcpu, 1, account->provider->volume_type};
        FOR_EACH(bucket, &account->provider->buckets) {
            if (bucket->built_in)
                *LIST_PUSH(arena, &weights) =
                    (struct node_weight){account->name, count->machine_type, bucket->name,
                                         cloud_bucket_use(bucket->built_in, size),
                                         bucket->built_in->measure == PER_DISK_GIB};
        }
    }
    return weights;
}

static enum status read_with_holders(struct db *db, struct arena *arena,
                                     const struct catalog *catalog, const struct ledger_key *like,
                                     quota_view_list *views, struct error *err)
{
    node_count_list counts = {0};
    idle_holder_list holders = {0};
    TRY(read_views(db, arena, catalog, like, &counts, views, err));
    node_weight_list weights = weigh(arena, catalog, &counts);
    TRY(quota_demand_idle(db, arena, like, &weights, &holders, err));
    FOR_EACH(view, views) {
        if (cloud_bucket_is_fixed(find_bucket(catalog, &view->balance.key)->built_in))
            continue;
        FOR_EACH(holder, &holders) {
            if (ledger_key_compare(&holder->key, &view->balance.key) == 0)
                *LIST_PUSH(arena, &view->idle_holders) = *holder;
        }
    }
    return ST_OK;
}

enum status quotas_list(struct broker *broker, struct arena *arena, const char *account,
                        const char *region, quota_view_list *views, struct error *err)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    struct ledger_key like = {LEDGER_QUOTA, account, region, NULL};
    TRY(check_key(arena, catalog, &like, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin_snapshot(db, err));
    TRY(read_with_holders(db, arena, catalog, &like, views, err));
    return db_commit(db, err);
}

enum status quotas_note_unchecked(struct broker *broker, struct arena *arena,
                                  const struct runtime_spec *before,
                                  const struct runtime_spec *after, string_list *notes,
                                  struct error *err)
{
    const struct provider *provider =
        catalog_provider(broker_catalog(broker, arena), after->provider);
    if (!provider)
        return ST_OK;
    const struct tenant anyone = {"", ""};
    hold_list held = demand_of(arena, &(spec_list){&before, 1, 1}, &anyone);
    hold_list wanted = demand_of(arena, &(spec_list){&after, 1, 1}, &anyone);
    balance_list balances = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(ledger_list(db, arena, &(struct ledger_key){LEDGER_QUOTA, after->account, NULL, NULL},
                    &balances, err));
    string_list sentences =
        unchecked_describe(arena, provider, &held, &wanted, &balances, clock_now());
    FOR_EACH(sentence, &sentences)
        strings_add(arena, notes, *sentence);
    return ST_OK;
}

enum status quotas_sample(struct broker *broker, bool *more, struct error *err)
{
    *more = false;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return quota_history_sample(db, FORECAST_WINDOW_DAYS, err);
}

static enum status record_change(struct db *db, struct arena *arena,
                                 const struct quota_change *change, const char *what,
                                 const char *value, struct error *err)
{
    const struct ledger_key *key = &change->key;
    struct event event = {.level = EVENT_INFO,
                          .actor = change->actor,
                          .message = arena_printf(arena, "Set the %s %s of %s in %s to %s.", what,
                                                  key->bucket, key->owner, key->scope, value)};
    return events_add(db, &event, err);
}

static enum status store_change(struct db *db, struct arena *arena,
                                const struct quota_change *change, struct error *err)
{
    TRY(db_begin(db, err));
    if (change->limit != LIMIT_UNKNOWN) {
        TRY(ledger_set_limit(db, &change->key, change->limit, err));
        TRY(record_change(db, arena, change, "quota",
                          arena_printf(arena, "%" PRId64, change->limit), err));
    }
    if (change->overcommit) {
        TRY(ledger_set_overcommit(db, &change->key, change->overcommit, err));
        TRY(record_change(db, arena, change, "overcommit ratio of the quota",
                          decimal_format(arena, change->overcommit), err));
    }
    return db_commit(db, err);
}

enum status quotas_set(struct broker *broker, struct arena *arena, struct quota_change change,
                       struct quota_view *view, struct error *err)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    TRY(check_key(arena, catalog, &change.key, err));
    const struct quota_bucket *bucket = find_bucket(catalog, &change.key);
    if (!bucket)
        return error_set(err, ST_INTERNAL, "the checked bucket %s is unknown", change.key.bucket);
    if (change.overcommit > MICROS_PER_UNIT && cloud_bucket_is_fixed(bucket->built_in))
        return error_invalid(err, "InvalidValue", "overcommit",
                             "The bucket %s cannot be overcommitted: a runtime uses all that it "
                             "holds there. Leave overcommit out.",
                             bucket->name);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(store_change(db, arena, &change, err));

    /* After the commit, so that orders do not wait for it. */
    quota_view_list views = {0};
    TRY(read_with_holders(db, arena, catalog, &change.key, &views, err));
    /* A bucket that has lost its ratio and has nothing else is in no list. */
    const struct balance nothing = {change.key, .limit = LIMIT_UNKNOWN};
    *view = views.count ? views.items[0] : view_of(&nothing, bucket, &(quota_history_list){0});
    return ST_OK;
}
