-- Nothing is written for an observed runtime, to its Shoot or to its cluster. One that was released
-- is an observed one that has ended.
ALTER TABLE instances
    ADD mode       text NOT NULL DEFAULT 'managed' CHECK (mode IN ('managed', 'observed')),
    ADD shoot_uid  text,        -- of an adopted Shoot, whose name another may take later
    ADD adopted_at timestamptz, -- where its bill begins; created_at may be earlier
    ADD adopted_with text;      -- what the adoption was given that the Shoot cannot tell

CREATE OR REPLACE VIEW metering_progress AS
SELECT i.runtime_id, i.position, i.instance_id, i.provider, i.region, m.observed_at,
       CASE WHEN i.deleted_at IS NOT NULL OR i.shoot_gone_at IS NOT NULL OR i.hibernated
                 OR i.cluster_ready_at IS NULL
            THEN 'infinity'
            ELSE least(greatest(m.observed_at, i.created_at, i.adopted_at, m.emptied_at), (
                SELECT min(seen_until) FROM volume_intervals v
                WHERE v.runtime_id = i.runtime_id AND present
                  AND seen_until > m.observed_at - interval '1 hour')) END AS settled_at
FROM instances i JOIN metered_runtimes m USING (runtime_id);
