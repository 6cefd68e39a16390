#include "broker/instance/polls.h"

#include "common/batcher.h"

#define QUEUE_PATIENCE (SECOND / 2)

struct poll {
    struct progress_query query;
    enum status status;
    struct error *err;
};

static enum status read_all(struct db_pool *pool, struct progress_query *const *queries,
                            size_t count, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(pool, &db, err));
    return operations_read_progress(db, queries, count, err);
}

static void serve(void *pool, void *const *items, size_t count)
{
    struct progress_query *queries[BATCH_MOST_ITEMS] = {0};
    for (size_t i = 0; i < count; i++)
        queries[i] = &((struct poll *)items[i])->query;
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    enum status status = read_all(pool, queries, count, &err);
    for (size_t i = 0; status != ST_OK && i < count; i++) {
        struct poll *poll = items[i];
        poll->status = error_set(poll->err, status, "%s", err.description);
    }
}

struct batcher *polls_new(struct arena *arena, struct db_pool *pool)
{
    return batcher_new(arena, 1, QUEUE_PATIENCE, serve, pool);
}

enum status polls_read(struct batcher *polls, struct arena *arena, const char *id,
                       const char *instance_id, struct operation *operation, struct error *err)
{
    struct poll poll = {.query = {id, instance_id, arena, operation}, .err = err};
    batcher_run(polls, &poll);
    TRY(poll.status);
    return poll.query.found ? ST_OK : error_set(err, ST_NOT_FOUND, "no such operation");
}
