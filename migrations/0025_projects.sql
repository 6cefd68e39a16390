-- Where each Gardener project was at the last start, so that no start loses sight of a runtime.
CREATE TABLE projects (
    name      text PRIMARY KEY,
    namespace text NOT NULL,
    server    text,
    original  boolean NOT NULL DEFAULT false -- the one project that earlier releases know
);
CREATE UNIQUE INDEX projects_original ON projects (original) WHERE original;

CREATE FUNCTION original_project() RETURNS text LANGUAGE sql
    AS 'SELECT name FROM projects WHERE original';

-- NULL only until the first start, which knows the settings. The default serves 0.2.0's replicas.
ALTER TABLE instances ADD project text;
ALTER TABLE instances ALTER project SET DEFAULT original_project();
ALTER TABLE instances DROP CONSTRAINT instances_shoot_name_key;
CREATE UNIQUE INDEX instances_live_shoot ON instances (shoot_name, project) NULLS NOT DISTINCT
    WHERE deleted_at IS NULL;
CREATE INDEX instances_by_shoot ON instances (shoot_name);
