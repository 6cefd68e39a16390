-- Whether the node's type rests on labels that a cluster's administrator may have made up.
ALTER TABLE node_intervals ADD doubtful boolean NOT NULL DEFAULT false;
CREATE INDEX node_intervals_doubtful ON node_intervals (started_at) WHERE doubtful;

-- Volumes are reported and voided as nodes are. A voided one ends at its start, so that no reader
-- bills it, and voided_until is the end that it had.
ALTER TABLE volume_intervals ADD reported_by text, ADD voided_by text, ADD voided_until timestamptz;
CREATE INDEX volume_intervals_by_name ON volume_intervals (runtime_id, volume_name, started_at);
