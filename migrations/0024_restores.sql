-- A runtime's grants are noted on its Shoot, so that a restored database can learn what it missed.
ALTER TABLE instances
    ADD grants_noted_at timestamptz NOT NULL DEFAULT 'epoch', -- a later note shows a restore
    ADD grants_digest   bytea; -- of the last note, and of the database that made it

-- From such a note: the hours since `recalled_from`, whose pods this database may lack.
ALTER TABLE grants
    ADD recalled_hours bigint,
    ADD recalled_from  timestamptz;

-- In millionths, since the start of its budget.
CREATE FUNCTION grant_gpu_hours(g grants, until timestamptz) RETURNS bigint LANGUAGE sql STABLE
RETURN greatest(
    CASE WHEN g.recalled_from = g.counted_from THEN g.recalled_hours END,
    (SELECT round(sum(pod_gpu_hours(p, g.counted_from, until)))::bigint FROM pod_intervals p
     WHERE p.runtime_id = g.runtime_id AND p.namespace = g.namespace
       AND (p.ended_at IS NULL OR p.ended_at > g.counted_from)));

-- The hours are those of its last step, so that a running pod does not change the note.
CREATE FUNCTION noted_grants(runtime uuid) RETURNS jsonb LANGUAGE sql STABLE
RETURN (SELECT coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
            'namespace', namespace, 'terms', terms, 'revoked', revoked,
            'decided_by', decided_by, 'decided_at', decided_at, 'counted_from', counted_from,
            'warned_at', warned_at, 'limited_at', limited_at,
            'recalled_hours', grant_gpu_hours(g, greatest(decided_at, warned_at, limited_at))))
            ORDER BY namespace), '[]')
        FROM grants g WHERE runtime_id = runtime);
