/* Decides to which cloud account and region each entry of an export belongs. */
#include "broker/catalog/changes/import_run.h"
#include "broker/catalog/rules/wording.h"

struct scope_reading {
    struct import_run *run;
    const struct cloud_account *account; /* NULL for a table whose rows name theirs */
    string_list elsewhere;               /* the places that the request leaves out */
    string_list without_zones;           /* types that are listed by region only */
};

static string_list accounts_of(const struct import_run *run, const struct provider *provider)
{
    string_list names = {0};
    FOR_EACH(account, &run->catalog->accounts) {
        if (!provider || account->provider == provider)
            strings_add(run->arena, &names, account->name);
    }
    return names;
}

static enum status choose_account(const struct import_run *run, const struct provider *provider,
                                  const struct cloud_account **account, struct error *err)
{
    const char *given = run->request->account;
    string_list fitting = accounts_of(run, provider);
    if (!given && fitting.count != 1)
        return error_invalid(err, "MissingField", "account",
                             "The file does not say which of the catalog's accounts it is for, so "
                             "account is needed. %s",
                             fitting.count ? wording_choices(run->arena, &fitting, NULL)
                                           : "Add an account of its provider to the catalog.");
    *account = catalog_account(run->catalog, given ? given : fitting.items[0]);
    if (!*account)
        return error_invalid(err, "InvalidValue", "account",
                             "The account \"%.100s\" is not in the catalog. %s", given,
                             wording_choices(run->arena, &fitting, given));
    if (provider && (*account)->provider != provider)
        return error_invalid(err, "InvalidValue", "account",
                             "The file is from %s, but the account %s is on %s.", provider->name,
                             given, (*account)->provider->name);
    return ST_OK;
}

static enum status check_region(const struct import_run *run, const struct provider *provider,
                                struct error *err)
{
    const char *given = run->request->region;
    string_list known = {0};
    FOR_EACH(each, &run->catalog->providers) {
        FOR_EACH(region, &each->regions) {
            if (!provider || each == provider)
                strings_add(run->arena, &known, region->name);
        }
    }
    if (!given || text_equal(given, LEDGER_GLOBAL) || strings_contain(&known, given))
        return ST_OK;
    return error_invalid(
        err, "InvalidValue", "region", "The region \"%.100s\" is not a region of %s. %s", given,
        provider ? provider->name : "the catalog", wording_choices(run->arena, &known, given));
}

/* A project-wide cap belongs to every region. */
static bool admits(struct scope_reading *scope, const struct cloud_account *account,
                   const char *region)
{
    struct import_run *run = scope->run;
    const struct import_request *request = run->request;
    bool wanted = (!request->account || text_equal(request->account, account->name)) &&
                  (!request->region || text_equal(request->region, region) ||
                   text_equal(region, LEDGER_GLOBAL));
    strings_add_unique(run->arena, wanted ? &run->places : &scope->elsewhere,
                       arena_printf(run->arena, "%s in %s", account->name, region));
    return wanted;
}

static enum status add_quota(struct scope_reading *scope, struct export_quota quota,
                             struct error *err)
{
    struct import_run *run = scope->run;
    if (!quota.account)
        TRY(choose_account(run, quota.provider, &quota.account, err));
    if (!quota.region && !provider_region(quota.provider, run->request->region))
        return error_invalid(err, "MissingField", "region",
                             "The file does not say which region it is for, so region is needed: "
                             "the one of %s that it was exported from.",
                             quota.provider->name);
    quota.region = text_or(quota.region, run->request->region);
    if (admits(scope, quota.account, quota.region))
        *LIST_PUSH(run->arena, &run->quotas) = quota;
    return ST_OK;
}

static void add_fact(struct scope_reading *scope, const struct region *region, const char *kind,
                     const char *name, const char *value)
{
    struct import_run *run = scope->run;
    *LIST_PUSH(run->arena, &run->facts) = (struct cloud_fact){
        kind, scope->account->name, region->name, name, value, run->report->as_of};
}

static void add_availability(struct scope_reading *scope, const struct cloud_export *export)
{
    struct arena *arena = scope->run->arena;
    FOR_EACH(zone, &export->zones) {
        if (admits(scope, scope->account, zone->region->name))
            add_fact(scope, zone->region, FACT_ZONE_NAME, zone->id, zone->name);
    }
    FOR_EACH(offering, &export->offerings) {
        const char *type = offering->machine->name;
        if (!admits(scope, scope->account, offering->region->name))
            continue;
        if (!offering->offered)
            add_fact(scope, offering->region, FACT_ZONES, type, "");
        else if (offering->zones.count == 0)
            strings_add_unique(arena, &scope->without_zones, type);
        else
            add_fact(scope, offering->region, export->zones_are_ids ? FACT_ZONE_IDS : FACT_ZONES,
                     type, strings_join(arena, &offering->zones, ","));
    }
}

static enum status report_left_out(const struct scope_reading *scope, struct error *err)
{
    struct import_run *run = scope->run;
    struct arena *arena = run->arena;
    const struct import_request *request = run->request;
    if (scope->without_zones.count > 0)
        strings_add(arena, &run->report->skipped,
                    arena_printf(arena,
                                 "The file names no zones for %s, which keep theirs. Export by "
                                 "zone to confirm them.",
                                 strings_enumerate(arena, &scope->without_zones, "and")));
    if (scope->elsewhere.count == 0)
        return ST_OK;
    const char *others = strings_enumerate(arena, &scope->elsewhere, "and");
    if (run->places.count == 0)
        return error_invalid(err, "InvalidValue", request->region ? "region" : "account",
                             "The file is about %s, not about %s in %s.", others,
                             text_or(request->account, "an account"),
                             text_or(request->region, "any region"));
    strings_add(arena, &run->report->skipped,
                arena_printf(arena, "The entries of %s were not asked for.", others));
    return ST_OK;
}

enum status import_scope(struct import_run *run, const struct cloud_export *export,
                         struct error *err)
{
    struct scope_reading scope = {.run = run};
    if (run->request->account || export->offerings.count > 0 || export->zones.count > 0)
        TRY(choose_account(run, export->provider, &scope.account, err));
    TRY(check_region(run, scope.account ? scope.account->provider : export->provider, err));
    FOR_EACH(quota, &export->quotas)
        TRY(add_quota(&scope, *quota, err));
    if (scope.account)
        add_availability(&scope, export);
    return report_left_out(&scope, err);
}
