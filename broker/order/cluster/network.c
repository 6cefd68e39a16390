/* The cluster's address ranges, and who may reach it. */
#include "broker/catalog/rules/wording.h"
#include "broker/clouds/cloud.h"
#include "broker/order/cluster/ranges.h"

#define ACL_PATH PARAMETERS ".accessControlList"

static const struct networking default_networking = {
    .nodes = "10.250.0.0/16",
    .pods = "10.96.0.0/13",
    .services = "10.104.0.0/13",
};

bool network_check_range(const struct check *check, const char *text, const char *path,
                         struct cidr *range)
{
    if (!cidr_parse(text, range)) {
        problem_add(check->found, "InvalidValue", path,
                    "%s has \"%s\", which is not an IPv4 range such as 10.250.0.0/16.", path, text);
        return false;
    }
    const char *canonical = cidr_text(check->arena, *range);
    if (!text_equal(canonical, text))
        problem_add(check->found, "InvalidValue", path,
                    "%s has %s, which is not canonical. Write %s.", path, text, canonical);
    return text_equal(canonical, text);
}

static void keep_range(const struct check *check, const char *field, const char *wanted,
                       const char *present)
{
    if (!text_equal(wanted, present))
        problem_add(check->found, "Immutable", check_path(check, NETWORKING_PATH, field),
                    NETWORKING_PATH ".%s cannot change: it is %s. Leave networking out, or order "
                                    "a new runtime.",
                    field, present);
}

static void resolve_ranges(struct check *check, const json_t *parameters)
{
    struct networking *present = &check->spec->networking;
    if (!check->input->current)
        *present = default_networking;
    const json_t *given = check_given(check, parameters, PARAMETERS, "networking");
    if (!given)
        return;
    if (present->dual_stack && !json_bool_at(given, "dualStack", true))
        keep_range(check, "dualStack", "false", "true");
    else if (!present->dual_stack && json_bool_at(given, "dualStack", false))
        problem_add(check->found, "NotSupported", NETWORKING_PATH ".dualStack",
                    NETWORKING_PATH ".dualStack cannot be true: this broker builds IPv4 clusters "
                                    "only. Leave it out.");
    struct networking wanted = {text_or(json_string_at(given, "nodes"), present->nodes),
                                text_or(json_string_at(given, "pods"), present->pods),
                                text_or(json_string_at(given, "services"), present->services),
                                present->dual_stack};
    if (check->input->current) {
        keep_range(check, "nodes", wanted.nodes, present->nodes);
        keep_range(check, "pods", wanted.pods, present->pods);
        keep_range(check, "services", wanted.services, present->services);
    } else {
        *present = wanted;
    }
}

static string_list read_allowed(const struct check *check, const json_t *list)
{
    string_list given = json_strings_at(check->arena, list, "allowedCIDRs");
    string_list allowed = {0};
    for (size_t i = 0; i < given.count; i++) {
        struct cidr range;
        if (network_check_range(check, given.items[i],
                                path_of_item(check->arena, ACL_PATH ".allowedCIDRs", i), &range))
            strings_add_unique(check->arena, &allowed, given.items[i]);
    }
    strings_sort(&allowed);
    return allowed;
}

static bool has_access_lists(const struct cloud *cloud)
{
    return cloud->has_access_lists;
}

static void resolve_access_list(struct check *check, const json_t *parameters)
{
    struct runtime_spec *spec = check->spec;
    const string_list *egress = &check->input->policy.egress_cidrs;
    const json_t *list = check_given(check, parameters, PARAMETERS, "accessControlList");
    string_list allowed = list ? read_allowed(check, list) : spec->allowed_cidrs;
    if (!text_equal(strings_join(check->arena, &allowed, " "),
                    strings_join(check->arena, &spec->allowed_cidrs, " ")))
        check_take_over(check, "accessControlList");
    spec->allowed_cidrs = allowed;
    if (spec_keeps(spec, "accessControlList"))
        return;
    if (spec->allowed_cidrs.count == 0) {
        spec->egress_cidrs = (string_list){0};
        return;
    }
    /* An update of the context alone must not turn into an operation. */
    if (egress->count > 0 && json_object_size(check->input->parameters) > 0)
        spec->egress_cidrs = *egress;
    if (!cloud_find(spec->provider)->has_access_lists)
        problem_add(check->found, "NotSupported", ACL_PATH,
                    ACL_PATH " is not available on %s. Leave it out, or order on %s.",
                    spec->provider, clouds_where(check->arena, has_access_lists, "or"));
    else if (spec->egress_cidrs.count == 0 && !check->input->for_quote)
        problem_add(check->found, "NoEgressRanges", ACL_PATH,
                    ACL_PATH " would lock the broker out of the cluster, because the broker's own "
                             "egress ranges are not configured. Leave it out, or ask an operator "
                             "to set egress-cidrs.");
}

static void check_access_list_length(const struct check *check)
{
    const struct runtime_spec *current = check->input->current;
    size_t most = (size_t)check->input->catalog->most_allowed_cidrs;
    size_t own = check->spec->allowed_cidrs.count;
    size_t all = own + check->spec->found.other_cidrs.count;
    FOR_EACH(range, &check->spec->egress_cidrs)
        all += !strings_contain(&check->spec->allowed_cidrs, *range);
    if (most > 0 && all > most && own > (current ? current->allowed_cidrs.count : 0))
        problem_add(check->found, "InvalidValue", ACL_PATH ".allowedCIDRs",
                    ACL_PATH ".allowedCIDRs has %zu ranges, and the broker adds %zu, but Gardener "
                             "takes %zu in all. Remove %zu.",
                    own, all - own, most, all - most);
}

static void resolve_ingress_filtering(struct check *check, const json_t *parameters)
{
    bool before = check->spec->ingress_filtering;
    check->spec->ingress_filtering = json_bool_at(parameters, "ingressFiltering", before);
    if (check->spec->ingress_filtering != before)
        check_take_over(check, "ingressFiltering");
    if (check->spec->ingress_filtering && !before && check_is_external(check))
        problem_add(check->found, "InternalOnly", PARAMETERS ".ingressFiltering",
                    PARAMETERS ".ingressFiltering is for internal licences only, and this "
                               "account's is %s. Leave it out.",
                    check->input->license_type);
}

void network_resolve(struct check *check, const json_t *parameters)
{
    resolve_ranges(check, parameters);
    if (!check->input->current)
        ranges_check(check);
    check->spec->subnet_zones = spec_subnet_zones(check->arena, check->input->current);
    room_check(check);
    resolve_access_list(check, parameters);
    check_access_list_length(check);
    resolve_ingress_filtering(check, parameters);
}
