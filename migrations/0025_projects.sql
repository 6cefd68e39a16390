-- Where each Gardener project was at the last start, so that no start loses sight of a runtime.
CREATE TABLE projects (
    name      text PRIMARY KEY,
    namespace text NOT NULL,
    server    text,
    seen_at   timestamptz, -- until when "shoots" is known to be complete for it
    original  boolean NOT NULL DEFAULT false -- the one project that earlier releases know
);
CREATE UNIQUE INDEX projects_original ON projects (original) WHERE original;

CREATE FUNCTION original_project() RETURNS text LANGUAGE sql
    AS 'SELECT name FROM projects WHERE original';

-- NULL only until the first start, which knows the settings. The default serves 0.2.0's replicas.
ALTER TABLE instances ADD project text;
ALTER TABLE instances ALTER project SET DEFAULT original_project();
ALTER TABLE instances DROP CONSTRAINT instances_shoot_name_key;
-- The name is never NULL. Saying so keeps a plan that was made for an empty table from scanning this
-- index to find a live instance by its id.
CREATE UNIQUE INDEX instances_live_shoot ON instances (shoot_name, project) NULLS NOT DISTINCT
    WHERE deleted_at IS NULL AND shoot_name IS NOT NULL;
CREATE INDEX instances_by_shoot ON instances (shoot_name);

-- Every Shoot of every project, as last seen. Its status is no part of it.
CREATE TABLE shoots (
    project    text NOT NULL,
    name       text NOT NULL,
    position   bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    uid        text NOT NULL,
    label      uuid,                 -- the runtime that it is labelled with
    exempt     boolean NOT NULL,     -- it uses no quota if that label is another installation's
    created_at timestamptz NOT NULL,
    digest     text NOT NULL,        -- of all that is read from it
    document   text NOT NULL,        -- to read it again when the catalog changes
    read_by    bigint NOT NULL,      -- the catalog that gave the next two
    summary    text NOT NULL,
    uses       jsonb NOT NULL,       -- [{owner, scope, bucket, amount, awake}]
    PRIMARY KEY (project, name)
);
CREATE INDEX shoots_by_reading ON shoots (read_by);

-- The quota of the Shoots that are foreign, or were until their adoption.
CREATE TABLE shoot_uses (
    project   text NOT NULL,
    name      text NOT NULL,
    owner     text COLLATE "C" NOT NULL,
    scope     text COLLATE "C" NOT NULL,
    bucket    text COLLATE "C" NOT NULL,
    counted   bigint NOT NULL, -- 0 once it is adopted
    awake     bigint NOT NULL, -- the most of it that a report may include
    explained bigint NOT NULL, -- its part of the ledger's "external"
    PRIMARY KEY (project, name, owner, scope, bucket)
);
CREATE INDEX shoot_uses_by_bucket ON shoot_uses (owner, scope, bucket);

-- The sums of "counted" and "explained", kept in the same transaction.
ALTER TABLE ledger
    ADD in_shoots bigint NOT NULL DEFAULT 0,
    ADD explained bigint NOT NULL DEFAULT 0;
