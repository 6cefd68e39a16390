#include "broker/inspect/history.h"

#include "broker/db/search.h"
#include "broker/gardener/verdict.h"
#include "broker/runtime/recovery.h"

#define LONGEST_TIMELINE 1000

enum status history_runtimes(struct broker *broker, struct arena *arena,
                             const struct runtime_filter *filter, struct runtime_page *page,
                             struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return runtimes_search(db, arena, filter, page, err);
}

enum status history_events(struct broker *broker, struct arena *arena,
                           const struct event_filter *filter, event_record_list *records,
                           struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(search_begin(db, err));
    return events_search(db, arena, filter, records, err);
}

/* The advice of its failure is for afterwards: both a retry and an update are refused until then.
 */
static void advise_on_revert(struct arena *arena, struct operation *operation)
{
    if (operation->state != OP_REVERTING)
        return;
    operation->diagnosis.next_move = arena_printf(
        arena,
        "Wait until it is taken back. If that is held up, remove the cause in its description, or "
        "abort it. Once it has ended: %s",
        text_or(operation->diagnosis.next_move, "Retry it, or send another update."));
}

enum status history_operations(struct broker *broker, struct arena *arena,
                               const struct operation_filter *filter,
                               operation_record_list *records, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(search_begin(db, err));
    TRY(operations_search(db, arena, filter, records, err));
    FOR_EACH(record, records)
        advise_on_revert(arena, &record->operation);
    return ST_OK;
}

static struct diagnosis advice(const char *who_acts, const char *next_move)
{
    return (struct diagnosis){.who_acts = who_acts, .next_move = next_move};
}

/* A worker leaves advice only beside a cause, and cannot know what came after. */
static struct diagnosis advise(struct arena *arena, const struct explanation *explanation,
                               const struct operation *current)
{
    const struct operation *operation = &explanation->record.operation;
    if (operation->state == OP_SUCCEEDED)
        return advice(ACTS_NOBODY, "Nothing is left to do.");
    if (operation->state == OP_CANCELLED)
        return advice(ACTS_NOBODY, "If the change is still wanted, send the request again.");
    if (operation->state == OP_FAILED && explanation->why_no_retry)
        return advice(ACTS_NOBODY, explanation->why_no_retry);
    if (explanation->waits_behind)
        return advice(text_or(current->diagnosis.who_acts, ACTS_NOBODY),
                      arena_printf(arena, "It starts when the %s %s has succeeded. That says: %s",
                                   operation_kind_name(current->kind), current->id,
                                   current->description));
    if (operation->diagnosis.who_acts)
        return operation->diagnosis;
    if (!explanation->record.stuck)
        return advice(ACTS_NOBODY, "Wait. The broker goes on by itself.");
    if (operation->state == OP_QUEUED)
        return advice(ACTS_OPERATOR, "No worker has taken it up. Check the brokers' logs.");
    return advice(ACTS_OPERATOR, arena_printf(arena,
                                              "No error is reported, but the step is taking long. "
                                              "Look at the Shoot %s in Gardener.",
                                              explanation->record.shoot_name));
}

enum status history_explain(struct broker *broker, struct arena *arena, const char *operation_id,
                            struct explanation *explanation, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(search_begin(db, err));
    const string_list ids = {&operation_id, 1, 1};
    operation_record_list found = {0};
    TRY(operations_search(db, arena, &(struct operation_filter){.ids = ids, .limit = 1}, &found,
                          err));
    if (found.count == 0)
        return error_set(err, ST_NOT_FOUND, "The operation %s does not exist.", operation_id);
    *explanation = (struct explanation){.record = found.items[0]};

    struct operation *operation = &explanation->record.operation;
    struct operation current = {0};
    TRY(operations_find_current(db, arena, explanation->record.instance_id, &current, err));
    bool is_current = text_equal(current.id, operation->id);
    if (operation->state == OP_QUEUED && !is_current)
        explanation->waits_behind = current.id;
    explanation->why_no_retry = recovery_why_no_retry(operation, is_current);
    explanation->why_no_abort = recovery_why_no_abort(operation);
    advise_on_revert(arena, operation);
    struct diagnosis advised = advise(arena, explanation, &current);
    operation->diagnosis.who_acts = advised.who_acts;
    operation->diagnosis.next_move = advised.next_move;

    const struct event_filter filter = {.operation_ids = ids, .limit = LONGEST_TIMELINE};
    return events_search(db, arena, &filter, &explanation->timeline, err);
}
