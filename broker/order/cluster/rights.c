#include "broker/order/cluster/rights.h"

#include "broker/order/check.h"
#include "broker/order/pools/takeover.h"

static void compare_rights(struct arena *arena, rights_change_list *changes, const char *parameter,
                           const string_list *before, const string_list *after)
{
    const char *old = before->count ? strings_join(arena, before, ", ") : "none";
    const char *new = after->count ? strings_join(arena, after, ", ") : "none";
    if (!json_equal(arena_json(arena, json_from_strings(before)),
                    arena_json(arena, json_from_strings(after))))
        *LIST_PUSH(arena, changes) = (struct rights_change){parameter, old, new};
}

static const char *access_name(const struct runtime_spec *spec)
{
    return spec->gpu.open ? GPU_ACCESS_OPEN : GPU_ACCESS_GRANTED;
}

rights_change_list rights_changes(struct arena *arena, const struct runtime_spec *before,
                                  const struct runtime_spec *after)
{
    rights_change_list changes = {0};
    if (before->gpu.open != after->gpu.open)
        *LIST_PUSH(arena, &changes) =
            (struct rights_change){"gpu.access", access_name(before), access_name(after)};
    enum takeover takeover = takeover_between(before, after);
    if (takeover == TAKEOVER_GUARD)
        *LIST_PUSH(arena, &changes) =
            (struct rights_change){"gpu.guard", GPU_GUARD_NONE, GPU_GUARD_ENFORCED};
    if (takeover == TAKEOVER_STACK)
        *LIST_PUSH(arena, &changes) =
            (struct rights_change){"gpu.stack", GPU_STACK_OWN, GPU_STACK_BROKER};
    compare_rights(arena, &changes, "gpu.approvers", &before->gpu.approvers, &after->gpu.approvers);
    compare_rights(arena, &changes, "gpu.systemNamespaces", &before->gpu.system_namespaces,
                   &after->gpu.system_namespaces);
    compare_rights(arena, &changes, "administrators", &before->administrators,
                   &after->administrators);
    struct rights_change oidc = {"oidc", json_text(arena, oidc_to_json(arena, &before->oidc)),
                                 json_text(arena, oidc_to_json(arena, &after->oidc))};
    if (!text_equal(oidc.before, oidc.after))
        *LIST_PUSH(arena, &changes) = oidc;
    return changes;
}

static bool has_name(struct arena *arena, const string_list *people, const char *user)
{
    FOR_EACH(name, people) {
        if (text_equal(text_lower(arena, *name), text_lower(arena, user)))
            return true;
    }
    return false;
}

const char *rights_default_holder(const struct check *check)
{
    const struct order_input *input = check->input;
    const struct runtime_spec *current = input->current;
    if (text_is_empty(input->user) ||
        (current && (has_name(check->arena, &current->gpu.approvers, input->user) ||
                     has_name(check->arena, &current->administrators, input->user))))
        return NULL;
    return input->user;
}

static bool approves(const struct order_author *author)
{
    FOR_EACH(name, &author->names) {
        if (strings_contain(&author->in_force->gpu.approvers, *name))
            return true;
    }
    return false;
}

void rights_check(const struct check *check, const json_t *parameters)
{
    const struct order_input *input = check->input;
    const struct order_author *author = &input->author;
    if (!author->user || input->changes_hands || approves(author))
        return;
    const string_list *administrators = &author->in_force->administrators;
    /* With no administrator there is none to ask. */
    bool administers =
        administrators->count == 0 || has_name(check->arena, administrators, author->user);
    rights_change_list changes = rights_changes(check->arena, input->current, check->spec);
    FOR_EACH(change, &changes) {
        bool is_gpu = text_starts_with(change->parameter, "gpu.");
        const char *path = check_path(check, PARAMETERS, change->parameter);
        if (json_at(parameters, change->parameter) && (is_gpu || !administers))
            problem_add(check->found, "NotPermitted", path,
                        "%s can be changed only by %san approver of this instance or an operator, "
                        "and %s is none. Leave it as it is, or ask one of them.",
                        path, is_gpu ? "" : "an administrator or ", author->user);
    }
}

bool rights_change_hands(const char *from, const char *to)
{
    return to && !text_equal(from, to) && !text_equal(from, NO_ACCOUNT);
}

static void carry(json_t *object, const json_t *from, const char *key)
{
    if (json_object_get(from, key))
        json_object_set(object, key, json_object_get(from, key));
    else
        json_object_del(object, key);
}

const char *rights_carry(struct arena *arena, const char *document, const char *from)
{
    json_t *target = arena_json(arena, json_loads(document, 0, NULL));
    const json_t *source = arena_json(arena, json_loads(from, 0, NULL));
    if (!json_is_object(target) || !source)
        return document;
    carry(target, source, "administrators");
    carry(json_at(source, "gpu.approvers") ? json_ensure_object(target, "gpu")
                                           : json_at(target, "gpu"),
          json_at(source, "gpu"), "approvers");
    return json_text(arena, target);
}
