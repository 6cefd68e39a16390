#include "broker/quota/accounts.h"

#include <inttypes.h>

#include "broker/core/events_store.h"
#include "broker/quota/accounts_store.h"
#include "broker/quota/ledger_store.h"
#include "broker/quota/project_store.h"
#include "broker/quota/stock_outs_store.h"

static string_list dedicated_accounts(struct arena *arena, const struct catalog *catalog)
{
    string_list dedicated = {0};
    FOR_EACH(account, &catalog->accounts) {
        if (account->dedicated)
            strings_add(arena, &dedicated, account->name);
    }
    return dedicated;
}

enum status accounts_read_standing(struct db *db, struct arena *arena,
                                   const struct catalog *catalog, const string_list *accounts,
                                   const char *region, const char *global_account,
                                   const struct standing **standing, struct error *err)
{
    struct standing *read = ARENA_NEW(arena, struct standing);
    bool *any_claim = ARENA_NEW(arena, bool);
    TRY(accounts_read_any_claim(db, arena, any_claim, err));
    TRY(stock_outs_read(db, arena, &read->stock_outs, err));
    balance_list balances = {0};
    TRY(ledger_list_for_order(db, arena, accounts, region, global_account, &balances, err));
    string_list dedicated = dedicated_accounts(arena, catalog);
    if (*any_claim || dedicated.count > 0)
        TRY(accounts_read_claims(db, arena, &dedicated, &read->claims, err));
    TRY(project_count_limited(db, arena, catalog, &read->shoots, err));

    balance_list own = {0};
    balance_list defaults = {0};
    FOR_EACH(balance, &balances) {
        if (text_equal(balance->key.kind, LEDGER_QUOTA)) {
            *LIST_PUSH(arena, &read->balances) = *balance;
            continue;
        }
        if (text_equal(balance->key.owner, global_account))
            *LIST_PUSH(arena, &own) = *balance;
        if (text_equal(balance->key.owner, LEDGER_DEFAULT_OWNER))
            *LIST_PUSH(arena, &defaults) = *balance;
    }
    standing_settle(arena, read, global_account, &own, &defaults);
    *standing = read;
    return ST_OK;
}

static string_list plans_using(struct arena *arena, const struct catalog *catalog,
                               const struct cloud_account *account)
{
    string_list names = {0};
    FOR_EACH(plan, &catalog->plans) {
        FOR_EACH(used, &plan->accounts) {
            if (*used == account)
                strings_add(arena, &names, plan->name);
        }
    }
    return names;
}

enum status accounts_list(struct broker *broker, struct arena *arena, account_view_list *views,
                          struct error *err)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    account_claim_list claims = {0};
    string_list dedicated = dedicated_accounts(arena, catalog);
    TRY(accounts_read_claims(db, arena, &dedicated, &claims, err));
    FOR_EACH(account, &catalog->accounts) {
        struct account_view view = {account, .plans = plans_using(arena, catalog, account)};
        FOR_EACH(claim, &claims) {
            if (text_equal(claim->account, account->name))
                *LIST_PUSH(arena, &view.claims) = *claim;
        }
        *LIST_PUSH(arena, views) = view;
    }
    return ST_OK;
}

enum status accounts_release(struct broker *broker, struct arena *arena, const char *account,
                             const char *actor, struct account_claim *claim, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(accounts_drop_claim(db, arena, account, claim, err));
    if (claim->runtimes > 0)
        return error_set(err, ST_CONFLICT,
                         "The cloud account %s still has %" PRId64 " runtime%s of global account "
                         "%s. Release it when none is left.",
                         account, claim->runtimes, claim->runtimes == 1 ? "" : "s",
                         claim->global_account);
    struct event event = {
        .level = EVENT_INFO,
        .actor = actor,
        .message = arena_printf(arena, "Released the cloud account %s from global account %s.",
                                account, claim->global_account)};
    TRY(events_add(db, &event, err));
    return db_commit(db, err);
}
