-- A runtime's grants are noted on its Shoot, so that a restored database can learn what it missed.
ALTER TABLE instances
    ADD grants_noted_at timestamptz NOT NULL DEFAULT 'epoch', -- a later note shows a restore
    ADD grants_noted_in text,  -- the database, and the run of its server, that last read the note
    ADD grants_digest   bytea; -- of that, and of the last note that reached the Shoot

-- From such a note: the hours of a span whose pods this database may lack.
ALTER TABLE grants
    ADD recalled_hours bigint,
    ADD recalled_from  timestamptz,
    ADD recalled_until timestamptz;

-- In millionths, since the start of its budget.
CREATE FUNCTION grant_gpu_hours(g grants, until timestamptz) RETURNS bigint LANGUAGE sql STABLE
RETURN (SELECT round(greatest(
            sum(pod_gpu_hours(p, g.counted_from, until)),
            CASE WHEN g.recalled_from = g.counted_from THEN g.recalled_hours
                + coalesce(sum(pod_gpu_hours(p, g.recalled_until, until)), 0) END))::bigint
        FROM pod_intervals p WHERE p.runtime_id = g.runtime_id AND p.namespace = g.namespace
        AND (p.ended_at IS NULL OR p.ended_at > g.counted_from));

-- A note has the hours up to this time, so that a running pod changes it only once an hour.
CREATE FUNCTION noted_until(g grants, at timestamptz) RETURNS timestamptz LANGUAGE sql STABLE
RETURN greatest(g.decided_at, g.warned_at, g.limited_at, date_trunc('hour', at));

CREATE FUNCTION noted_grants(runtime uuid) RETURNS jsonb LANGUAGE sql STABLE
RETURN (SELECT coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
            'namespace', namespace, 'terms', terms, 'revoked', revoked,
            'decided_by', decided_by, 'decided_at', decided_at, 'counted_from', counted_from,
            'warned_at', warned_at, 'limited_at', limited_at,
            'recalled_hours', grant_gpu_hours(g, noted_until(g, now()))))
            ORDER BY namespace), '[]')
        FROM grants g WHERE runtime_id = runtime);

-- A dump that is loaded gives the table another oid. 0 stands for other proof of a restore.
ALTER TABLE order_key
    ADD home       oid,
    ADD noticed_at timestamptz NOT NULL DEFAULT 'epoch';
UPDATE order_key SET home = tableoid;

-- Replicas of two releases would put back each other's policies and stack in turn. So one that
-- does not set `claimed_at` gets no cluster that a newer one keeps visiting.
ALTER TABLE upkeep ADD claimed_at timestamptz;
CREATE FUNCTION skip_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;
CREATE TRIGGER keep_to_newer_release BEFORE UPDATE OF repairing ON upkeep FOR EACH ROW
WHEN (NEW.repairing AND NEW.claimed_at = OLD.claimed_at AND OLD.claimed_at > now() - interval '5 minutes')
EXECUTE FUNCTION skip_row();
