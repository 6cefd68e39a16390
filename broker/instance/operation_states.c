#include "broker/instance/operations_store.h"
#include "common/log.h"

#define TO(state) (1U << (state))

static const char *const kind_names[KIND_COUNT] = {"provision", "update", "deprovision"};

static const struct {
    const char *name;
    bool ended;
    unsigned moves;
} states[OP_STATE_COUNT] = {
    [OP_QUEUED] = {"queued", false, TO(OP_RUNNING) | TO(OP_CANCELLED)},
    [OP_RUNNING] = {"running", false,
                    TO(OP_SUCCEEDED) | TO(OP_REVERTING) | TO(OP_FAILED) | TO(OP_CANCELLED)},
    [OP_REVERTING] = {"reverting", false, TO(OP_FAILED) | TO(OP_CANCELLED)},
    [OP_SUCCEEDED] = {"succeeded", true, 0},
    [OP_FAILED] = {"failed", true, TO(OP_QUEUED)},
    [OP_CANCELLED] = {"cancelled", true, 0},
};

const char *operation_kind_name(enum operation_kind kind)
{
    return kind_names[kind];
}

const char *operation_state_name(enum operation_state state)
{
    return states[state].name;
}

bool operation_has_ended(enum operation_state state)
{
    return states[state].ended;
}

void operation_move(struct operation *operation, enum operation_state to)
{
    if (!(states[operation->state].moves & TO(to)))
        log_fatal("an operation cannot go from %s to %s", states[operation->state].name,
                  states[to].name);
    operation->state = to;
}
