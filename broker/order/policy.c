#include "broker/order/policy.h"

#include <string.h>

#include "broker/catalog/rules/schemas/parameters.h"
#include "broker/order/check.h"
#include "common/formats/yaml.h"

#define EGRESS_SETTING "egress-cidrs"
#define OIDC_SETTING "default-oidc"

static string_list read_egress(const struct check *check, const char *text)
{
    string_list ranges = {0};
    string_list parts = strings_split(check->arena, text_or(text, ""), ',');
    FOR_EACH(part, &parts) {
        const char *range = *part + strspn(*part, " ");
        struct cidr parsed;
        if (network_check_range(check, range, EGRESS_SETTING, &parsed))
            strings_add_unique(check->arena, &ranges, range);
    }
    strings_sort(&ranges);
    return ranges;
}

enum status order_policy_parse(struct arena *arena, const char *egress_cidrs,
                               const char *default_oidc, struct order_policy *policy,
                               struct error *err)
{
    const struct check check = {.arena = arena, .found = err};
    *policy = (struct order_policy){.egress_cidrs = read_egress(&check, egress_cidrs)};
    if (!text_is_empty(default_oidc)) {
        json_t *oidc = NULL;
        const struct schema *schema = NULL;
        if (yaml_parse(arena, default_oidc, strlen(default_oidc), &oidc, err) != ST_OK)
            return error_wrap(err, OIDC_SETTING);
        TRY(parameter_schema(arena, "oidc", &schema, err));
        if (schema_check(schema, oidc, OIDC_SETTING, err))
            policy->default_oidc = oidc_read(&check, oidc, OIDC_SETTING, NULL);
    }
    return error_from_problems(err);
}
