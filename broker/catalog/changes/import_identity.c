/* Remembers which AWS account, Azure subscription or GCP project an account of the catalog is, so
 * that a file made with the wrong login cannot replace its limits. */
#include "broker/catalog/changes/import_run.h"
#include "broker/catalog/facts_store.h"

#define REMEDY                                                                                     \
    "Check the login that made the file, and the account. If both are right, import with "         \
    "--new-identity (newIdentity=true)."

/* A file that has a cloud's id is about one account. */
static const char *account_of(const struct import_run *run)
{
    if (run->quotas.count > 0)
        return run->quotas.items[0].account->name;
    return run->facts.count > 0 ? run->facts.items[0].account : NULL;
}

/* Pass NULL for the part that is asked for. */
static const struct cloud_fact *find_account_id(const struct import_run *run,
                                                const struct cloud_facts *facts,
                                                const char *account, const char *id)
{
    FOR_EACH(fact, &facts->all) {
        if (text_equal(fact->kind, FACT_IDENTITY) && catalog_account(run->catalog, fact->account) &&
            (text_equal(fact->account, account) || text_equal(fact->value, id)))
            return fact;
    }
    return NULL;
}

enum status import_identity(struct import_run *run, struct error *err)
{
    const char *id = run->report->cloud_account_id;
    const char *account = account_of(run);
    bool confirmed = run->request->new_identity;
    if (text_is_empty(id) && confirmed)
        return error_invalid(err, "InvalidValue", "newIdentity",
                             "The file names no cloud account id, so newIdentity cannot apply.");
    if (text_is_empty(id) || !account)
        return ST_OK;

    struct cloud_facts facts = {0};
    TRY(facts_lock(run->db, err));
    TRY(facts_read(run->db, run->arena, &facts, err));
    const struct cloud_fact *known = find_account_id(run, &facts, account, NULL);
    const struct cloud_fact *other = find_account_id(run, &facts, NULL, id);
    if (known && text_equal(known->value, id))
        return ST_OK;
    if (known && !confirmed)
        return error_invalid(err, "OtherCloudAccount", "account",
                             "The file is from the cloud account %.100s, but earlier imports for "
                             "%s were from %.100s. " REMEDY,
                             id, account, known->value);
    if (other && !confirmed)
        return error_invalid(err, "OtherCloudAccount", "account",
                             "The file is from the cloud account %.100s, which earlier imports "
                             "gave as %s, not %s. " REMEDY,
                             id, other->account, account);

    /* The fact is dated by the import, and never before the one that it replaces. */
    millis now = clock_now();
    const struct cloud_fact fact = {
        FACT_IDENTITY, account, "", "", id, known && known->as_of > now ? known->as_of : now};
    bool stored = false;
    return facts_put(run->db, &fact, &stored, err);
}
