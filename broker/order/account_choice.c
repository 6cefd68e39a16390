#include "broker/order/account_choice.h"

struct tenancy {
    bool ours;
    bool others;
};

static struct tenancy tenancy_of(const struct order_case *subject, const char *account)
{
    struct tenancy tenancy = {0};
    FOR_EACH(claim, &subject->standing->claims) {
        if (!text_equal(claim->account, account))
            continue;
        bool ours = text_equal(claim->global_account, subject->input.tenant.global_account);
        tenancy.ours |= ours;
        tenancy.others |= !ours;
    }
    return tenancy;
}

static bool serves_platform_region(const struct order_input *input,
                                   const struct cloud_account *account)
{
    bool eu_access =
        strings_contain(&input->catalog->eu_access_platform_regions, input->platform_region);
    if (eu_access ? !account->serves_eu_access : !account->serves_others)
        return false;
    return account->platform_regions.count == 0 ||
           strings_contain(&account->platform_regions, input->platform_region);
}

account_list accounts_open_to(struct arena *arena, const struct order_case *subject)
{
    account_list open = {0};
    account_list unclaimed = {0};
    FOR_EACH(account, &subject->input.plan->accounts) {
        struct tenancy tenancy = tenancy_of(subject, (*account)->name);
        if (tenancy.others || !serves_platform_region(&subject->input, *account))
            continue;
        account_list *list = tenancy.ours ? &open : &unclaimed;
        *LIST_PUSH(arena, list) = *account;
    }
    FOR_EACH(account, &unclaimed)
        *LIST_PUSH(arena, &open) = *account;
    return open;
}

void accounts_refuse(const struct order_case *subject, struct error *err)
{
    const struct order_input *input = &subject->input;
    bool all_claimed = false;
    FOR_EACH(account, &input->plan->accounts)
        all_claimed |= serves_platform_region(input, *account);
    problem_add(err, "NoAccount", "plan_id",
                all_claimed ? "Every cloud account of the plan %s for platform region %s is "
                              "dedicated to another global account. Ask an operator to add or "
                              "release one."
                            : "The plan %s has no cloud account that may serve platform region "
                              "%s. Ask an operator to add one.",
                input->plan->name, text_or(input->platform_region, DEFAULT_PLATFORM_REGION));
}

void accounts_check_tenant(const struct order_case *subject, struct error *err)
{
    const char *account = subject->input.current->account;
    struct tenancy tenancy = tenancy_of(subject, account);
    if (tenancy.others && !tenancy.ours)
        problem_add(err, "AccountDedicated", "context.globalaccount_id",
                    "The runtime is in the cloud account %s, which is dedicated to its global "
                    "account, so it cannot move to %s. Order a new runtime there.",
                    account, subject->input.tenant.global_account);
}
