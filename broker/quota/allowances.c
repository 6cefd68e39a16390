#include "broker/quota/allowances.h"

#include <inttypes.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/core/events_store.h"
#include "broker/quota/imports_store.h"
#include "broker/quota/ledger_store.h"

#define LONGEST_ACCOUNT_ID 255

static void add_part(struct arena *arena, const char *name, const struct balance *balance,
                     allowance_part_list *limits, allowance_part_list *reserved)
{
    if (balance->limit != LIMIT_UNKNOWN)
        *LIST_PUSH(arena, limits) = (struct allowance_part){name, balance->limit};
    if (balance->reserved > 0)
        *LIST_PUSH(arena, reserved) = (struct allowance_part){name, balance->reserved};
}

static void add_balance(struct arena *arena, struct allowance *allowance,
                        const struct balance *balance)
{
    const struct ledger_key *key = &balance->key;
    if (!text_equal(key->scope, LEDGER_ALL)) {
        add_part(arena, key->scope, balance, &allowance->by_subaccount,
                 &allowance->reserved_by_subaccount);
    } else if (!text_equal(key->bucket, LEDGER_ALL)) {
        add_part(arena, key->bucket, balance, &allowance->by_model, &allowance->reserved_by_model);
    } else {
        allowance->is_default = balance->limit == LIMIT_UNKNOWN;
        allowance->gpus = allowance->is_default ? 0 : balance->limit;
        allowance->reserved = balance->reserved;
        allowance->updated_at = balance->updated_at;
    }
}

static void inherit_default(allowance_list *allowances)
{
    FOR_EACH(fallback, allowances) {
        if (!text_equal(fallback->global_account, LEDGER_DEFAULT_OWNER))
            continue;
        FOR_EACH(allowance, allowances) {
            if (allowance->is_default) {
                allowance->gpus = fallback->gpus;
                allowance->by_model = fallback->by_model;
            }
        }
    }
}

static enum status read_allowances(struct db *db, struct arena *arena, const char *global_account,
                                   allowance_list *allowances, struct error *err)
{
    struct ledger_key like = {LEDGER_ALLOWANCE, global_account, NULL, NULL};
    balance_list balances = {0};
    TRY(ledger_list(db, arena, &like, &balances, err));
    struct allowance *current = NULL;
    FOR_EACH(balance, &balances) {
        if (!current || !text_equal(current->global_account, balance->key.owner)) {
            current = LIST_PUSH(arena, allowances);
            current->global_account = balance->key.owner;
        }
        add_balance(arena, current, balance);
    }
    inherit_default(allowances);
    return ST_OK;
}

enum status allowances_list(struct broker *broker, struct arena *arena, allowance_list *allowances,
                            struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return read_allowances(db, arena, NULL, allowances, err);
}

static void check_models(struct arena *arena, const struct catalog *catalog,
                         const struct allowance *allowance, struct error *err)
{
    string_list known = {0};
    FOR_EACH(model, &catalog->gpu_models)
        strings_add(arena, &known, model->name);
    FOR_EACH(part, &allowance->by_model) {
        if (part->gpus != LIMIT_UNKNOWN && !strings_contain(&known, part->name))
            problem_add(err, "InvalidValue", arena_printf(arena, "byModel.%.100s", part->name),
                        "byModel names \"%.100s\", which is no GPU model of the catalog. Use %s.",
                        part->name, strings_enumerate(arena, &known, "or"));
    }
}

static void check_id(const char *id, const char *field, struct error *err)
{
    if (!text_is_plain_id(id, LONGEST_ACCOUNT_ID) || text_equal(id, LEDGER_ALL))
        problem_add(
            err, "InvalidValue", field,
            "An id in %s must have 1 to %d characters and no control characters, and \"" LEDGER_ALL
            "\" is none.",
            field, LONGEST_ACCOUNT_ID);
}

static void check_accounts(const struct allowance *allowance, struct error *err)
{
    check_id(allowance->global_account, "globalAccount", err);
    if (allowance->by_subaccount.count > 0 &&
        text_equal(allowance->global_account, LEDGER_DEFAULT_OWNER))
        problem_add(err, "InvalidValue", "bySubaccount",
                    "The default allowance takes no bySubaccount. Set it on the global account "
                    "that the subaccounts belong to.");
    FOR_EACH(part, &allowance->by_subaccount)
        check_id(part->name, "bySubaccount", err);
}

static const char *describe_change(struct arena *arena, const struct allowance *allowance)
{
    struct builder out = {.arena = arena};
    builder_printf(&out, "Set the allowance of %s to %" PRId64 " GPUs", allowance->global_account,
                   allowance->gpus);
    FOR_EACH(part, &allowance->by_model)
        builder_printf(&out, ", at most %" PRId64 " %s", part->gpus, part->name);
    FOR_EACH(part, &allowance->by_subaccount)
        builder_printf(&out, ", at most %" PRId64 " in subaccount %s", part->gpus, part->name);
    builder_add(&out, ".");
    return builder_text(&out);
}

static bool has_part(const allowance_part_list *parts, const char *name)
{
    FOR_EACH(part, parts) {
        if (text_equal(part->name, name))
            return true;
    }
    return false;
}

static allowance_part_list merge_parts(struct arena *arena, const char *field,
                                       const allowance_part_list *present,
                                       const allowance_part_list *named, bool keeps_others,
                                       struct error *err)
{
    allowance_part_list parts = {0};
    FOR_EACH(part, present) {
        if (keeps_others && !has_part(named, part->name))
            *LIST_PUSH(arena, &parts) = *part;
    }
    FOR_EACH(part, named) {
        if (part->gpus != LIMIT_UNKNOWN)
            *LIST_PUSH(arena, &parts) = *part;
        else if (!has_part(present, part->name))
            problem_add(err, "InvalidValue", arena_printf(arena, "%s.%.100s", field, part->name),
                        "%s has no part \"%.100s\" to drop.", field, part->name);
    }
    return parts;
}

/* The allowance as the change leaves it. */
static enum status merge_change(struct db *db, struct arena *arena,
                                const struct allowance_change *change, struct allowance *merged,
                                struct error *err)
{
    const struct allowance *named = &change->named;
    allowance_list found = {0};
    TRY(read_allowances(db, arena, LEDGER_DEFAULT_OWNER, &found, err));
    TRY(read_allowances(db, arena, named->global_account, &found, err));
    struct allowance present = {0};
    FOR_EACH(allowance, &found) {
        if (!allowance->is_default)
            present = *allowance;
    }
    *merged = (struct allowance){
        .global_account = named->global_account,
        .gpus = named->gpus == LIMIT_UNKNOWN ? present.gpus : named->gpus,
        .by_model = merge_parts(arena, "byModel", &present.by_model, &named->by_model,
                                change->keeps_other_models, err),
        .by_subaccount = merge_parts(arena, "bySubaccount", &present.by_subaccount,
                                     &named->by_subaccount, change->keeps_other_subaccounts, err),
    };
    return error_from_problems(err);
}

enum status allowances_set(struct broker *broker, struct arena *arena,
                           const struct allowance_change *change, struct allowance *allowance,
                           struct error *err)
{
    check_models(arena, broker_catalog(broker, arena), &change->named, err);
    check_accounts(&change->named, err);
    TRY(error_from_problems(err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));

    struct ledger_key key = {LEDGER_ALLOWANCE, change->named.global_account, LEDGER_ALL,
                             LEDGER_ALL};
    TRY(ledger_lock_owner(db, &key, err));
    /* An account that has no row yet needs one for two changes to wait for each other. */
    TRY(imports_lock_balance(db, &key, &(struct balance){0}, err));
    TRY(merge_change(db, arena, change, allowance, err));
    TRY(ledger_set_limit(db, &key, allowance->gpus, err));
    TRY(ledger_clear_other_limits(db, &key, err));
    FOR_EACH(part, &allowance->by_model) {
        key.bucket = part->name;
        TRY(ledger_set_limit(db, &key, part->gpus, err));
    }
    key.bucket = LEDGER_ALL;
    FOR_EACH(part, &allowance->by_subaccount) {
        key.scope = part->name;
        TRY(ledger_set_limit(db, &key, part->gpus, err));
    }
    struct event event = {
        .level = EVENT_INFO, .actor = change->actor, .message = describe_change(arena, allowance)};
    TRY(events_add(db, &event, err));

    allowance_list stored = {.items = allowance, .capacity = 1};
    TRY(read_allowances(db, arena, key.owner, &stored, err));
    return db_commit(db, err);
}
