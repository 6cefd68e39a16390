#include "broker/instance/approvers.h"

#include "broker/order/spec.h"

string_list approver_names(struct arena *arena, const char *email, const string_list *groups)
{
    string_list names = {0};
    const char *address = email ? text_lower(arena, email) : NULL;
    if (address && !text_starts_with(address, APPROVER_GROUP_PREFIX))
        strings_add(arena, &names, address);
    FOR_EACH(group, groups)
        strings_add(arena, &names, arena_printf(arena, APPROVER_GROUP_PREFIX "%s", *group));
    return names;
}

enum status approver_is_named(struct broker *broker, const string_list *names, bool *named,
                              struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return instances_have_approver(db, names, named, err);
}

enum status approver_check(struct broker *broker, const string_list *names, struct error *err)
{
    bool approves = false;
    TRY(approver_is_named(broker, names, &approves, err));
    if (approves)
        return ST_OK;
    return error_set(err, ST_FORBIDDEN,
                     "Your role does not allow this, and no instance names your verified email "
                     "address or one of your groups in gpu.approvers.");
}

enum status approver_find_instance(struct broker *broker, struct arena *arena,
                                   const string_list *names, const char *instance_id,
                                   struct instance *instance, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return instances_find_approved(db, arena, instance_id, names, instance, err);
}
