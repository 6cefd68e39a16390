#include "broker/metering/nodes_record_store.h"

#include "broker/db/query.h"
#include "broker/metering/gaps_store.h"
#include "broker/metering/nodes_store.h"

/* All pools of an observed runtime are someone else's. */
#define FOREIGN_POOLS                                                                              \
    "SELECT theirs->>'name', theirs->>'machineType' FROM instances,"                               \
    " jsonb_array_elements((CASE mode WHEN 'observed' THEN spec ELSE foreign_pools END)::jsonb"    \
    "  ->'pools') theirs WHERE runtime_id = $1"

/* A runtime's locked row, and the transaction that holds it. */
struct recording {
    struct db *db;
    const char *runtime_id;
    bool holds_lease;
    bool deleted;
    bool released; /* so its volumes go on, as someone else's */
    millis claimed_at;
    millis listed_at;
    millis observed_at;
    millis emptied_at;
    millis adopted_at;
    millis lease_length;
    millis list_pause;
};

static const char *sql_second(struct arena *arena, millis time)
{
    return sql_time(arena, time_floor(time, SECOND));
}

/* Whether it is from an earlier lease, and a later holder has listed the nodes since. */
static bool is_overtaken(const struct recording *recording, const struct sighting *seen)
{
    return !recording->holds_lease && (recording->listed_at >= recording->claimed_at ||
                                       (recording->observed_at > seen->observed_until &&
                                        recording->observed_at >= seen->node.created + SECOND));
}

enum status nodes_ordered_specs(struct db *db, struct arena *arena, const char *runtime_id,
                                struct ordered_specs *ordered, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query_one(db, arena,
                     "SELECT provider, specs.spec FROM instances i, LATERAL ("
                     "  SELECT i.spec, 1 AS rank UNION ALL SELECT o.spec,"
                     "   CASE WHEN o.finished_at IS NULL AND o.generation > 0 AND o.failure IS NULL"
                     "   THEN 0 ELSE 2 END FROM operations o"
                     "  WHERE o.runtime_id = i.runtime_id AND o.spec IS NOT NULL"
                     "   AND (o.finished_at IS NULL OR o.holds_quota)) specs"
                     " WHERE runtime_id = $1 ORDER BY rank",
                     ARGS(runtime_id), &rows, err));

    *ordered = (struct ordered_specs){.provider = rows_text(rows, 0, "provider")};
    for (int row = 0; row < rows_count(rows); row++)
        strings_add_unique(arena, &ordered->specs, rows_text(rows, row, "spec"));
    return ST_OK;
}

static enum status lock_runtime(struct recording *recording, millis claimed_at, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;

    TRY(db_query_one(recording->db, arena,
                     "SELECT claimed_at, listed_at, observed_at, emptied_at, adopted_at,"
                     "  deleted_at IS NOT NULL AS deleted, mode = 'observed' AS observed,"
                     "  (extract(epoch FROM lease_length) * 1000)::bigint AS lease_length"
                     " FROM metered_runtimes m JOIN instances USING (runtime_id)"
                     " WHERE runtime_id = $1 FOR NO KEY UPDATE OF m",
                     ARGS(recording->runtime_id), &rows, err));
    recording->holds_lease = rows_time(rows, 0, "claimed_at") == claimed_at;
    recording->deleted = rows_bool(rows, 0, "deleted");
    recording->released = recording->deleted && rows_bool(rows, 0, "observed");
    recording->claimed_at = rows_time(rows, 0, "claimed_at");
    recording->listed_at = rows_time(rows, 0, "listed_at");
    recording->observed_at = rows_time(rows, 0, "observed_at");
    recording->emptied_at = rows_time(rows, 0, "emptied_at");
    recording->adopted_at = rows_time(rows, 0, "adopted_at");
    recording->lease_length = rows_int(rows, 0, "lease_length");
    return ST_OK;
}

/* A node that a later list did not have, or that ran before the runtime was emptied, is history:
 * its interval is stored as ended. One that is seen late has an interval for each account since. */
static enum status insert_if_new(const struct recording *recording, struct arena *arena,
                                 const struct sighting *seen, struct error *err)
{
    const struct node_view *node = &seen->node;
    millis gone_by = 0;
    /* Creation times are whole seconds. After a list, one of that very second is a new node. */
    millis created = node->created + (recording->listed_at > recording->emptied_at ? SECOND : 0);

    if (recording->deleted || created <= recording->emptied_at)
        gone_by = recording->emptied_at;
    else if (is_overtaken(recording, seen))
        gone_by = time_later(recording->listed_at, recording->observed_at);
    millis end =
        gone_by ? time_later(node->created, time_earlier(seen->observed_until, gone_by)) : 0;
    return db_execute(
        recording->db,
        "INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account, subaccount,"
        "  region, pool, zone, started_at, ended_at, gone_by, missed_at)"
        " SELECT runtime_id, $2, $3, a.global_account, a.subaccount, region, $4, $5,"
        "  greatest($6, since), nullif(least($7, until), 'infinity'),"
        "  CASE WHEN $7 <= until THEN $8::timestamptz END, CASE WHEN $7 <= until AND $9 THEN $8 END"
        " FROM instances JOIN account_spans a USING (runtime_id) WHERE runtime_id = $1"
        "  AND until > greatest($6::timestamptz, since)"
        "  AND (since <= $6 OR coalesce(since < $7::timestamptz, true))"
        "  AND NOT EXISTS (SELECT 1 FROM node_intervals WHERE runtime_id = $1 AND node_uid = $2)",
        ARGS(recording->runtime_id, node->uid, node->name, node->pool, node->zone,
             sql_second(arena, node->created), sql_second(arena, end), sql_time(arena, gone_by),
             sql_bool(gone_by > end + recording->lease_length)),
        err);
}

/* Until the label appears, the first guess stands. */
static enum status fix_type(const struct recording *recording, struct arena *arena,
                            const struct sighting *seen, struct error *err)
{
    return db_execute(
        recording->db,
        "UPDATE node_intervals SET labelled_type = $3, machine_type = $4, gpu_model = $5,"
        "  gpu_count = $6, doubtful = $8 AND NOT coalesce((pool, $4) IN (" FOREIGN_POOLS
        "), false),"
        "  extra_volume_gib = CASE WHEN machine_type = $4 THEN extra_volume_gib ELSE $7 END"
        " WHERE runtime_id = $1 AND node_uid = $2 AND labelled_type IS NULL"
        "  AND $4::text IS NOT NULL AND ($3::text IS NOT NULL OR machine_type IS NULL)",
        ARGS(recording->runtime_id, seen->node.uid, seen->node.machine_type,
             seen->type.machine_type, seen->type.gpu_model, sql_int(arena, seen->type.gpu_count),
             sql_int(arena, seen->type.extra_volume_gib), sql_bool(seen->type.by_label)),
        err);
}

/* Gardener replaces a machine that has had no Node of its name for a while. So one that comes back
 * sooner may be the same machine, which ran in between and has not changed its type. */
static enum status note_return(const struct recording *recording, struct arena *arena,
                               const struct node_view *node, struct error *err)
{
    return db_execute(
        recording->db,
        "WITH earlier AS (SELECT id, machine_type, doubtful FROM node_intervals"
        "  WHERE runtime_id = $1 AND node_name = $3 AND node_uid <> $2 AND ended_at <= $4"
        "   AND gone_by + $5::interval > $4 ORDER BY started_at DESC, id DESC LIMIT 1),"
        " away AS (UPDATE node_intervals SET missed_at = $4 WHERE id = (SELECT id FROM earlier)"
        "  AND missed_at IS NULL AND ended_at + $6::interval < $4)"
        " UPDATE node_intervals n SET doubtful = true FROM earlier"
        " WHERE runtime_id = $1 AND node_uid = $2"
        "  AND (earlier.doubtful OR earlier.machine_type <> n.machine_type)",
        ARGS(recording->runtime_id, node->uid, node->name, sql_second(arena, node->created),
             sql_interval(arena, NODE_START_ALLOWANCE),
             sql_interval(arena, recording->lease_length)),
        err);
}

static enum status update_state(const struct recording *recording, struct arena *arena,
                                const struct sighting *seen, struct error *err)
{
    const struct node_view *node = &seen->node;

    return db_execute(recording->db,
                      "UPDATE node_intervals SET pool = coalesce(pool, $3),"
                      "  zone = coalesce(zone, $4), ready = $5, deleting = $6, offered_gpus = $7,"
                      "  unhealthy_gpus = $8, showed_gpus = showed_gpus OR $7::int > 0"
                      " WHERE runtime_id = $1 AND node_uid = $2",
                      ARGS(recording->runtime_id, node->uid, node->pool, node->zone,
                           sql_bool(node->ready), sql_bool(node->deleting),
                           sql_int(arena, node->gpus), sql_int(arena, node->unhealthy_gpus)),
                      err);
}

/* The node went between the sender's last proof and now. That may narrow an end already stored. */
static enum status record_deletion(const struct recording *recording, struct arena *arena,
                                   const struct sighting *seen, struct error *err)
{
    struct node_ending ending = {seen->observed_until, seen->at, {0}, seen->node.uid};

    TRY(db_execute(recording->db,
                   "UPDATE node_intervals SET gone_by = least(gone_by, $4),"
                   "  ended_at = greatest(ended_at, date_trunc('second', least(gone_by,"
                   "   coalesce($3, ended_at)))),"
                   "  missed_at = CASE WHEN least(gone_by, $4) > greatest(ended_at, $3) +"
                   "   $5::interval AND missed_at IS NOT NULL THEN least(gone_by, $4) END"
                   " WHERE runtime_id = $1 AND node_uid = $2 AND gone_by IS NOT NULL",
                   ARGS(recording->runtime_id, seen->node.uid, sql_time(arena, ending.proven),
                        sql_time(arena, seen->at), sql_interval(arena, recording->lease_length)),
                   err));
    TRY(nodes_end(recording->db, recording->runtime_id, &ending, err));
    return gaps_count_nodes(recording->db, recording->runtime_id, seen->at, err);
}

static enum status store_progress(const struct recording *recording, struct arena *arena,
                                  struct error *err)
{
    return db_execute(recording->db,
                      "UPDATE metered_runtimes SET listed_at = $2, observed_at = $3,"
                      "  asleep_generation = CASE WHEN $2 > emptied_at THEN NULL"
                      "   ELSE asleep_generation END WHERE runtime_id = $1",
                      ARGS(recording->runtime_id, sql_time(arena, recording->listed_at),
                           sql_time(arena, recording->observed_at)),
                      err);
}

/* Nodes that the list lacks end at their last proof, and others may have come and gone since. A
 * cluster that starts or wakes cannot be read at first, and has had no nodes before its oldest. */
static enum status record_list(struct recording *recording, struct arena *arena,
                               const struct sighting *seen, struct error *err)
{
    bool starts = recording->listed_at <= recording->emptied_at;
    struct node_ending ending = {recording->observed_at, seen->at, seen->uids, NULL};

    if (!recording->holds_lease || recording->deleted)
        return ST_OK;
    recording->listed_at = seen->at;
    TRY(store_progress(recording, arena, err));
    TRY(gaps_add_unobserved(recording->db, recording->runtime_id, seen->at,
                            !starts || seen->at - seen->oldest > NODE_START_ALLOWANCE, err));
    TRY(nodes_end(recording->db, recording->runtime_id, &ending, err));
    return gaps_count_nodes(recording->db, recording->runtime_id, seen->at, err);
}

static enum status record_sighting(struct recording *recording, const struct sighting *seen,
                                   struct error *err)
{
    auto_arena *arena = arena_new();

    /* From the takeover on, the new holder tells the story. The old one's has holes then, so it
     * proves nothing of the whole cluster. */
    if (recording->holds_lease)
        recording->observed_at = time_later(recording->observed_at, seen->observed_until);
    else if (seen->at >= recording->claimed_at)
        return ST_OK;
    if (seen->kind == SIGHTING_VOLUMES && recording->holds_lease && !recording->released)
        return volumes_record(recording->db, recording->runtime_id, &seen->volumes,
                              recording->list_pause, err);
    if (seen->kind == SIGHTING_LIST)
        return record_list(recording, arena, seen, err);
    if (!seen->node.uid)
        return ST_OK;

    TRY(insert_if_new(recording, arena, seen, err));
    TRY(fix_type(recording, arena, seen, err));
    TRY(note_return(recording, arena, &seen->node, err));
    if (!is_overtaken(recording, seen))
        TRY(update_state(recording, arena, seen, err));
    if (seen->kind == SIGHTING_DELETED)
        return record_deletion(recording, arena, seen, err);
    return gaps_count_nodes(recording->db, recording->runtime_id, seen->node.created, err);
}

enum status nodes_record(struct db *db, const char *runtime_id, millis claimed_at,
                         millis list_pause, const sighting_list *sightings, struct error *err)
{
    auto_arena *arena = arena_new();
    struct recording recording = {.db = db, .runtime_id = runtime_id, .list_pause = list_pause};

    TRY(db_begin(db, err));
    TRY(lock_runtime(&recording, claimed_at, err));
    FOR_EACH(seen, sightings) {
        struct sighting billed = *seen; /* a Node's time before the adoption is not the broker's */
        billed.node.created = time_later(seen->node.created, recording.adopted_at);
        TRY(record_sighting(&recording, &billed, err));
    }
    TRY(store_progress(&recording, arena, err));
    return db_commit(db, err);
}

enum status nodes_follow_foreign_pools(struct db *db, const char *runtime_id, struct error *err)
{
    /* Waits for sightings that are being judged by the former pools. */
    TRY(db_execute(db, "SELECT FROM metered_runtimes WHERE runtime_id = $1 FOR NO KEY UPDATE",
                   ARGS(runtime_id), err));
    /* A Node that was made again with other labels stays in doubt. */
    return db_execute(
        db,
        "UPDATE node_intervals n SET doubtful = false WHERE runtime_id = $1 AND doubtful"
        " AND (pool, machine_type) IN (" FOREIGN_POOLS ") AND NOT EXISTS (SELECT"
        "  FROM node_intervals WHERE runtime_id = $1 AND node_name = n.node_name"
        "   AND started_at <= n.started_at"
        "   AND (pool, machine_type) IS DISTINCT FROM (n.pool, n.machine_type))",
        ARGS(runtime_id), err);
}

enum status nodes_prove(struct db *db, const node_proof_list *proofs, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list ids = {0};
    string_list claims = {0};
    string_list times = {0};

    FOR_EACH(proof, proofs) {
        strings_add(arena, &ids, proof->runtime_id);
        strings_add(arena, &claims, sql_time(arena, proof->claimed_at));
        strings_add(arena, &times, sql_time(arena, proof->time));
    }
    /* Waiting for one row while it holds others could deadlock with a deletion. */
    return db_execute(
        db,
        "WITH proven AS (SELECT runtime_id, until FROM metered_runtimes m"
        "  JOIN unnest($1::uuid[], $2::timestamptz[], $3::timestamptz[])"
        "   AS proofs (runtime_id, claimed_at, until) USING (runtime_id, claimed_at)"
        "  FOR NO KEY UPDATE OF m SKIP LOCKED)"
        " UPDATE metered_runtimes m SET observed_at = greatest(observed_at, until) FROM proven"
        " WHERE m.runtime_id = proven.runtime_id",
        ARGS(sql_array(arena, &ids), sql_array(arena, &claims), sql_array(arena, &times)), err);
}
