--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: pod_intervals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pod_intervals (
    runtime_id uuid NOT NULL,
    pod_uid text NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    pod text NOT NULL,
    gpu_micros bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    seen_at timestamp with time zone NOT NULL,
    missed boolean DEFAULT false NOT NULL,
    CONSTRAINT pod_intervals_check CHECK ((ended_at >= started_at)),
    CONSTRAINT pod_intervals_gpu_micros_check CHECK ((gpu_micros > 0))
);


--
-- Name: pod_gpu_hours(public.pod_intervals, timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.pod_gpu_hours(p public.pod_intervals, since timestamp with time zone, until timestamp with time zone) RETURNS numeric
    LANGUAGE sql STABLE
    RETURN ((((p).gpu_micros)::numeric * GREATEST((0)::numeric, EXTRACT(epoch FROM (LEAST(until, COALESCE((p).ended_at, ((p).seen_at + '00:01:00'::interval))) - GREATEST(since, (p).started_at))))) / (3600)::numeric);


--
-- Name: grants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grants (
    runtime_id uuid NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    terms text NOT NULL,
    decided_by text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    revoked boolean NOT NULL,
    visited boolean NOT NULL,
    namespace_uid text,
    counted_from timestamp with time zone NOT NULL,
    state text NOT NULL,
    reason text,
    state_since timestamp with time zone NOT NULL,
    applied text,
    warned_at timestamp with time zone,
    limited_at timestamp with time zone,
    queue_revision bigint,
    queue_state text,
    queue_reason text,
    queue_shares text,
    recalled_hours bigint,
    recalled_from timestamp with time zone,
    recalled_until timestamp with time zone
);


--
-- Name: grant_gpu_hours(public.grants, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.grant_gpu_hours(g public.grants, until timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (SELECT (round(GREATEST(sum(public.pod_gpu_hours(p.*, (grant_gpu_hours.g).counted_from, grant_gpu_hours.until)), CASE WHEN ((grant_gpu_hours.g).recalled_from = (grant_gpu_hours.g).counted_from) THEN (((grant_gpu_hours.g).recalled_hours)::numeric + COALESCE(sum(public.pod_gpu_hours(p.*, (grant_gpu_hours.g).recalled_until, grant_gpu_hours.until)), (0)::numeric)) ELSE NULL::numeric END)))::bigint AS round FROM public.pod_intervals p WHERE ((p.runtime_id = (grant_gpu_hours.g).runtime_id) AND (p.namespace = (grant_gpu_hours.g).namespace) AND ((p.ended_at IS NULL) OR (p.ended_at > (grant_gpu_hours.g).counted_from))));


--
-- Name: keep_former_account(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_former_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO former_accounts (runtime_id, global_account, subaccount, until, approvers)
    VALUES (OLD.runtime_id, OLD.global_account, OLD.subaccount, date_trunc('second', now()),
            CASE WHEN OLD.global_account <> NEW.global_account THEN OLD.approvers END);
    RETURN NULL;
END $$;


--
-- Name: note_ending(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_ending() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO operation_endings
    SELECT plan_id, NEW.kind, NEW.state,
        greatest(extract(epoch FROM NEW.finished_at - NEW.started_at) * 1000000, 0)
    FROM instances WHERE runtime_id = NEW.runtime_id;
    RETURN NULL;
END $$;


--
-- Name: note_node_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_node_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' OR
       (OLD.pool, OLD.machine_type, OLD.gpu_count, OLD.extra_volume_gib, OLD.started_at,
        OLD.voided_by) IS DISTINCT FROM
       (NEW.pool, NEW.machine_type, NEW.gpu_count, NEW.extra_volume_gib, NEW.started_at,
        NEW.voided_by) THEN
        INSERT INTO unbooked_spans
        VALUES (NEW.runtime_id, least(OLD.started_at, NEW.started_at) - interval '1 second',
                CASE WHEN TG_OP = 'INSERT' THEN NEW.ended_at END);
    ELSIF (OLD.ended_at, OLD.missed_at) IS DISTINCT FROM (NEW.ended_at, NEW.missed_at) THEN
        INSERT INTO unbooked_spans
        VALUES (NEW.runtime_id, least(OLD.ended_at, NEW.ended_at) - interval '1 second', NULL);
    END IF;
    RETURN NULL;
END $$;


--
-- Name: note_volume_changes(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_volume_changes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO unbooked_spans
        SELECT runtime_id, min(started_at), max(seen_until) FROM fresh GROUP BY 1;
    ELSE
        INSERT INTO unbooked_spans
        SELECT fresh.runtime_id, min(stale.seen_until), max(fresh.seen_until)
        FROM fresh JOIN stale USING (id) WHERE fresh.seen_until > stale.seen_until GROUP BY 1;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: noted_until(public.grants, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.noted_until(g public.grants, at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN GREATEST((g).decided_at, (g).warned_at, (g).limited_at, date_trunc('hour'::text, at));


--
-- Name: noted_grants(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.noted_grants(runtime uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN (SELECT COALESCE(jsonb_agg(jsonb_strip_nulls(jsonb_build_object('namespace', g.namespace, 'terms', g.terms, 'revoked', g.revoked, 'decided_by', g.decided_by, 'decided_at', g.decided_at, 'counted_from', g.counted_from, 'warned_at', g.warned_at, 'limited_at', g.limited_at, 'recalled_hours', public.grant_gpu_hours(g.*, public.noted_until(g.*, now())))) ORDER BY g.namespace), '[]'::jsonb) AS "coalesce" FROM public.grants g WHERE (g.runtime_id = noted_grants.runtime));


--
-- Name: original_project(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.original_project() RETURNS text
    LANGUAGE sql
    AS $$SELECT name FROM projects WHERE original$$;


--
-- Name: reconsider_unpriced(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.reconsider_unpriced() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO unbooked_spans
    SELECT runtime_id, min(started_at), max(ended_at) FROM (
        SELECT runtime_id, started_at, ended_at FROM usage_records WHERE cu IS NULL
        GROUP BY origin, 1, 2, 3 HAVING sum(unit_seconds) <> 0) held
    GROUP BY runtime_id, date_trunc('day', started_at);
    RETURN NULL;
END $$;


--
-- Name: record_actions(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.record_actions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO actions (runtime_id, type, old_value, new_value)
    SELECT NEW.runtime_id, * FROM (VALUES
        ('plan_update', OLD.plan_id, NEW.plan_id),
        ('subaccount_movement', OLD.global_account, NEW.global_account)
    ) AS changed (type, old_value, new_value) WHERE old_value <> new_value;
    RETURN NULL;
END $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the rows of % are final', TG_TABLE_NAME;
END $$;


--
-- Name: refuse_closed_month(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_closed_month() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT 1 FROM fresh JOIN closed_months closed
               ON closed.started_at = date_trunc('month', fresh.booked_at, 'UTC')) THEN
        RAISE EXCEPTION 'a closed month takes no more records';
    END IF;
    RETURN NULL;
END $$;


--
-- Name: skip_row(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.skip_row() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RETURN NULL; END $$;


--
-- Name: tally_instance(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tally_instance() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO instance_tally VALUES (NEW.state, NEW.plan_id, NEW.region, 1);
    ELSIF (OLD.state, OLD.plan_id, OLD.region) IS DISTINCT FROM (NEW.state, NEW.plan_id, NEW.region) THEN
        INSERT INTO instance_tally SELECT * FROM (VALUES
            (OLD.state, OLD.plan_id, OLD.region, -1),
            (NEW.state, NEW.plan_id, NEW.region, 1)
        ) AS moved (state) WHERE state IS NOT NULL;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: account_claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_claims (
    cloud_account text NOT NULL,
    global_account text NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: former_accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.former_accounts (
    id bigint NOT NULL,
    runtime_id uuid NOT NULL,
    global_account text NOT NULL,
    subaccount text NOT NULL,
    until timestamp with time zone NOT NULL,
    approvers jsonb,
    administrators_due boolean DEFAULT false NOT NULL
);


--
-- Name: instances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.instances (
    runtime_id uuid NOT NULL,
    "position" bigint NOT NULL,
    instance_id text NOT NULL,
    shoot_name text NOT NULL,
    plan_id text NOT NULL,
    global_account text NOT NULL,
    subaccount text NOT NULL,
    platform_region text NOT NULL,
    provider text NOT NULL,
    region text NOT NULL,
    cloud_account text NOT NULL,
    state text NOT NULL,
    context text NOT NULL,
    parameters text NOT NULL,
    spec text NOT NULL,
    drift text,
    shoot_spec text,
    cluster_ready_at timestamp with time zone,
    hibernated boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    provisioned_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone,
    approvers jsonb GENERATED ALWAYS AS (((spec)::jsonb #> '{gpu,approvers}'::text[])) STORED,
    shoot_gone_at timestamp with time zone,
    late_stage integer DEFAULT 0 NOT NULL,
    foreign_pools text,
    grants_noted_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    grants_noted_in text,
    grants_digest bytea,
    project text DEFAULT public.original_project(),
    mode text DEFAULT 'managed'::text NOT NULL,
    shoot_uid text,
    adopted_at timestamp with time zone,
    adopted_with text,
    CONSTRAINT instances_mode_check CHECK ((mode = ANY (ARRAY['managed'::text, 'observed'::text])))
)
WITH (toast_tuple_target='4080');


--
-- Name: account_spans; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.account_spans AS
 SELECT accounts.runtime_id,
    accounts.global_account,
    accounts.subaccount,
    accounts.until,
    lag(accounts.until, 1, '-infinity'::timestamp with time zone) OVER (PARTITION BY accounts.runtime_id ORDER BY accounts.until, accounts.id) AS since
   FROM ( SELECT former_accounts.runtime_id,
            former_accounts.global_account,
            former_accounts.subaccount,
            former_accounts.until,
            former_accounts.id
           FROM public.former_accounts
        UNION ALL
         SELECT instances.runtime_id,
            instances.global_account,
            instances.subaccount,
            'infinity'::timestamp with time zone,
            0
           FROM public.instances) accounts;


--
-- Name: actions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actions (
    id bigint NOT NULL,
    runtime_id uuid NOT NULL,
    type text NOT NULL,
    old_value text NOT NULL,
    new_value text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: actions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.actions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.actions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: approvals; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.approvals AS
 SELECT instances.runtime_id,
    instances.global_account,
    instances.approvers,
    'infinity'::timestamp with time zone AS until
   FROM public.instances
UNION ALL
 SELECT former_accounts.runtime_id,
    former_accounts.global_account,
    former_accounts.approvers,
    former_accounts.until
   FROM public.former_accounts;


--
-- Name: bindings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bindings (
    id uuid NOT NULL,
    runtime_id uuid NOT NULL,
    binding_id text NOT NULL,
    state text NOT NULL,
    request text NOT NULL,
    seconds integer NOT NULL,
    key_id text,
    kubeconfig text,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    sweep_at timestamp with time zone NOT NULL
);


--
-- Name: catalog_revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalog_revisions (
    revision bigint NOT NULL,
    document text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    holds_moved boolean DEFAULT true NOT NULL
);


--
-- Name: closed_months; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.closed_months (
    started_at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    summary text NOT NULL,
    operator_name text,
    focus_has_unpriced boolean DEFAULT true NOT NULL
);


--
-- Name: closed_months_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.closed_months ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.closed_months_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: cloud_facts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cloud_facts (
    kind text NOT NULL,
    account text NOT NULL,
    region text NOT NULL,
    name text NOT NULL,
    value text NOT NULL,
    as_of timestamp with time zone NOT NULL,
    version bigint NOT NULL
);


--
-- Name: endpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.endpoints (
    runtime_id uuid NOT NULL,
    server text,
    authority text,
    refresh_at timestamp with time zone DEFAULT now() NOT NULL,
    asked_at timestamp with time zone
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    runtime_id uuid,
    operation_id uuid,
    level text NOT NULL,
    actor text NOT NULL,
    message text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: excluded_daemon_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.excluded_daemon_sets (
    runtime_id uuid NOT NULL,
    items text NOT NULL
);


--
-- Name: former_accounts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.former_accounts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.former_accounts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: former_push_endpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.former_push_endpoints (
    endpoint text NOT NULL,
    "position" bigint NOT NULL,
    refusals json
);


--
-- Name: gpu_samples; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gpu_samples (
    runtime_id uuid NOT NULL,
    sampled_at timestamp with time zone NOT NULL
);


--
-- Name: grant_notices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grant_notices (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    runtime_id uuid NOT NULL,
    namespace text NOT NULL,
    reason text NOT NULL,
    is_warning boolean NOT NULL,
    message text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: grant_revisions; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.grant_revisions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: holds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.holds (
    runtime_id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    bucket text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    CONSTRAINT holds_amount_check CHECK ((amount > 0))
);


--
-- Name: idle_gpus; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idle_gpus (
    runtime_id uuid NOT NULL,
    node text NOT NULL,
    gpu text NOT NULL,
    pods jsonb NOT NULL,
    idle_since timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: instance_tally; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.instance_tally (
    state text NOT NULL,
    plan_id text NOT NULL,
    region text NOT NULL,
    change bigint NOT NULL
);


--
-- Name: instance_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.instance_totals (
    state text NOT NULL,
    plan_id text NOT NULL,
    region text NOT NULL,
    change bigint NOT NULL
);


--
-- Name: instances_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.instances ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.instances_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger (
    kind text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    bucket text NOT NULL COLLATE pg_catalog."C",
    maximum bigint,
    external bigint DEFAULT 0 NOT NULL,
    reserved bigint DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone,
    overcommit bigint,
    external_at timestamp with time zone,
    in_shoots bigint DEFAULT 0 NOT NULL,
    explained bigint DEFAULT 0 NOT NULL,
    CONSTRAINT ledger_external_check CHECK ((external >= 0)),
    CONSTRAINT ledger_maximum_check CHECK ((maximum >= 0)),
    CONSTRAINT ledger_overcommit_check CHECK ((overcommit > 1000000)),
    CONSTRAINT ledger_reserved_check CHECK ((reserved >= 0))
);


--
-- Name: meter_gaps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meter_gaps (
    id bigint NOT NULL,
    runtime_id uuid NOT NULL,
    kind text NOT NULL,
    pool text,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone,
    blocking boolean NOT NULL,
    CONSTRAINT meter_gaps_kind_check CHECK ((kind = ANY (ARRAY['unobserved'::text, 'unlisted'::text, 'missing'::text])))
);


--
-- Name: meter_gaps_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.meter_gaps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.meter_gaps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: metered_runtimes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.metered_runtimes (
    runtime_id uuid NOT NULL,
    lease_owner text,
    lease_until timestamp with time zone,
    lease_length interval DEFAULT '00:00:00'::interval NOT NULL,
    claimed_at timestamp with time zone,
    listed_at timestamp with time zone,
    observed_at timestamp with time zone,
    emptied_at timestamp with time zone,
    volumes_due_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    volumes_listed_at timestamp with time zone,
    minimums json DEFAULT '{}'::json NOT NULL,
    asleep_generation bigint
);


--
-- Name: volume_intervals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.volume_intervals (
    id bigint NOT NULL,
    runtime_id uuid NOT NULL,
    volume_uid text NOT NULL,
    volume_name text NOT NULL,
    gib bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seen_until timestamp with time zone NOT NULL,
    present boolean DEFAULT true NOT NULL,
    missed_at timestamp with time zone,
    reported_by text,
    voided_by text,
    voided_until timestamp with time zone,
    CONSTRAINT volume_intervals_check CHECK ((seen_until >= started_at)),
    CONSTRAINT volume_intervals_gib_check CHECK ((gib > 0))
);


--
-- Name: metering_progress; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.metering_progress AS
 SELECT i.runtime_id,
    i."position",
    i.instance_id,
    i.provider,
    i.region,
    m.observed_at,
        CASE
            WHEN ((i.deleted_at IS NOT NULL) OR (i.shoot_gone_at IS NOT NULL) OR i.hibernated OR (i.cluster_ready_at IS NULL)) THEN 'infinity'::timestamp with time zone
            ELSE LEAST(GREATEST(m.observed_at, i.created_at, i.adopted_at, m.emptied_at), ( SELECT min(v.seen_until) AS min
               FROM public.volume_intervals v
              WHERE ((v.runtime_id = i.runtime_id) AND v.present AND (v.seen_until > (m.observed_at - '01:00:00'::interval)))))
        END AS settled_at
   FROM (public.instances i
     JOIN public.metered_runtimes m USING (runtime_id));


--
-- Name: node_intervals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.node_intervals (
    id bigint NOT NULL,
    runtime_id uuid NOT NULL,
    node_uid text NOT NULL,
    node_name text NOT NULL,
    global_account text NOT NULL,
    subaccount text NOT NULL,
    region text NOT NULL,
    zone text,
    pool text,
    machine_type text,
    labelled_type text,
    gpu_count integer DEFAULT 0 NOT NULL,
    gpu_model text,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    missed_at timestamp with time zone,
    ready boolean DEFAULT false NOT NULL,
    deleting boolean DEFAULT false NOT NULL,
    offered_gpus integer DEFAULT 0 NOT NULL,
    unhealthy_gpus integer DEFAULT 0 NOT NULL,
    extra_volume_gib integer DEFAULT 0 NOT NULL,
    reported_by text,
    voided_by text,
    gone_by timestamp with time zone,
    showed_gpus boolean DEFAULT false NOT NULL,
    doubtful boolean DEFAULT false NOT NULL,
    CONSTRAINT node_intervals_check CHECK ((ended_at >= started_at)),
    CONSTRAINT node_intervals_check1 CHECK (((missed_at IS NULL) OR (ended_at IS NOT NULL))),
    CONSTRAINT node_intervals_extra_volume_gib_check CHECK ((extra_volume_gib >= 0)),
    CONSTRAINT node_intervals_gpu_count_check CHECK ((gpu_count >= 0))
);


--
-- Name: node_intervals_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.node_intervals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.node_intervals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: operation_endings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operation_endings (
    plan_id text NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    duration bigint NOT NULL
);


--
-- Name: operation_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operation_totals (
    plan_id text NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    duration bigint NOT NULL,
    at_most bigint NOT NULL,
    count bigint NOT NULL
);


--
-- Name: operations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operations (
    id uuid NOT NULL,
    sequence bigint NOT NULL,
    runtime_id uuid NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    step text NOT NULL,
    description text NOT NULL,
    cause text,
    detail text,
    who_acts text,
    next_move text,
    failure text,
    usable boolean DEFAULT true NOT NULL,
    actor text NOT NULL,
    request_id text,
    request text NOT NULL,
    parameters text,
    spec text,
    holds_quota boolean NOT NULL,
    generation bigint DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    aborted_by text,
    aborted_in text,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    lease_owner text,
    lease_until timestamp with time zone,
    woken boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    deadline timestamp with time zone,
    step_since timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone
)
WITH (toast_tuple_target='4080');


--
-- Name: operations_sequence_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.operations ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.operations_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: order_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_key (
    only_row boolean DEFAULT true NOT NULL,
    secret text NOT NULL,
    home oid,
    noticed_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    CONSTRAINT order_key_only_row_check CHECK (only_row)
);


--
-- Name: pool_images; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pool_images (
    runtime_id uuid NOT NULL,
    pool text NOT NULL,
    os_name text NOT NULL,
    os_version text NOT NULL
);


--
-- Name: projects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.projects (
    name text NOT NULL,
    namespace text NOT NULL,
    server text,
    seen_at timestamp with time zone,
    original boolean DEFAULT false NOT NULL
);


--
-- Name: quota_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.quota_history (
    day date NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    bucket text NOT NULL COLLATE pg_catalog."C",
    reserved bigint NOT NULL,
    CONSTRAINT quota_history_reserved_check CHECK ((reserved >= 0))
);


--
-- Name: quota_refusals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.quota_refusals (
    owner text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    bucket text NOT NULL COLLATE pg_catalog."C",
    order_key text NOT NULL,
    instance_id text NOT NULL,
    subaccount text NOT NULL,
    name text,
    held bigint NOT NULL,
    wanted bigint NOT NULL,
    refused_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: schema_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: shoot_uses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shoot_uses (
    project text NOT NULL,
    name text NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    bucket text NOT NULL COLLATE pg_catalog."C",
    counted bigint NOT NULL,
    awake bigint NOT NULL,
    explained bigint NOT NULL
);


--
-- Name: shoots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shoots (
    project text NOT NULL,
    name text NOT NULL,
    "position" bigint NOT NULL,
    uid text NOT NULL,
    label uuid,
    exempt boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    digest text NOT NULL,
    document text NOT NULL,
    read_by bigint NOT NULL,
    summary text NOT NULL,
    uses jsonb NOT NULL
);


--
-- Name: shoots_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.shoots ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.shoots_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: stock_outs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stock_outs (
    cloud_account text NOT NULL,
    region text NOT NULL,
    machine_type text NOT NULL,
    zone text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: unbooked_spans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unbooked_spans (
    runtime_id uuid NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone
);


--
-- Name: upkeep; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.upkeep (
    runtime_id uuid NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    requested boolean DEFAULT false NOT NULL,
    slow boolean DEFAULT false NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    problem text,
    repairing boolean DEFAULT false NOT NULL,
    lease_owner text,
    lease_until timestamp with time zone,
    claimed_at timestamp with time zone
);


--
-- Name: usage_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_outbox (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    batch_size integer,
    lease_owner text,
    lease_until timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    resume_at timestamp with time zone DEFAULT now() NOT NULL,
    delivered_total bigint DEFAULT 0 NOT NULL,
    failures_total bigint DEFAULT 0 NOT NULL,
    endpoint text,
    CONSTRAINT usage_outbox_batch_size_check CHECK ((batch_size > 0)),
    CONSTRAINT usage_outbox_only_row_check CHECK (only_row)
);


--
-- Name: usage_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_records (
    "position" bigint NOT NULL,
    booked_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    unit_seconds bigint NOT NULL,
    quantity bigint NOT NULL,
    gpu_hours bigint NOT NULL,
    cu_per_hour bigint,
    cu bigint,
    currency_per_cu bigint NOT NULL,
    runtime_id uuid NOT NULL,
    revision integer NOT NULL,
    estimated boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL COLLATE pg_catalog."C",
    corrects text,
    instance_id text NOT NULL,
    global_account text NOT NULL,
    subaccount text NOT NULL,
    provider text NOT NULL,
    region text NOT NULL,
    meter text NOT NULL,
    pool text,
    machine_type text,
    gpu_model text,
    price_list text NOT NULL,
    currency text NOT NULL,
    CONSTRAINT usage_records_check CHECK (((cu IS NULL) = (cu_per_hour IS NULL)))
);


--
-- Name: usage_records_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.usage_records ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.usage_records_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: usage_refusals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_refusals (
    "position" bigint NOT NULL,
    record_id text NOT NULL,
    refusals integer DEFAULT 1 NOT NULL,
    reason text NOT NULL,
    retry_at timestamp with time zone NOT NULL
);


--
-- Name: usage_snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.usage_snapshots (
    number bigint NOT NULL,
    key text NOT NULL,
    lines text NOT NULL
);


--
-- Name: usage_snapshots_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.usage_snapshots ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.usage_snapshots_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: valid_intervals; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.valid_intervals AS
 SELECT n.id,
    n.runtime_id,
    n.node_uid,
    n.node_name,
    n.global_account,
    n.subaccount,
    n.region,
    n.zone,
    n.pool,
    n.machine_type,
    n.labelled_type,
    n.gpu_count,
    n.gpu_model,
    n.started_at,
    n.ended_at,
    n.missed_at,
    n.ready,
    n.deleting,
    n.offered_gpus,
    n.unhealthy_gpus,
    n.extra_volume_gib,
    n.reported_by,
    n.voided_by,
        CASE
            WHEN (n.reported_by IS NULL) THEN n.ended_at
            ELSE LEAST(n.ended_at, ( SELECT min(seen.started_at) AS min
               FROM public.node_intervals seen
              WHERE (((seen.runtime_id = n.runtime_id) AND (seen.node_name = n.node_name)) AND (seen.reported_by IS NULL) AND (seen.voided_by IS NULL) AND COALESCE((seen.ended_at > n.started_at), true))))
        END AS billed_until,
    ((n.missed_at IS NOT NULL) AND (NOT (EXISTS ( SELECT 1
           FROM public.node_intervals rest
          WHERE (((rest.runtime_id = n.runtime_id) AND (rest.node_name = n.node_name) AND (rest.started_at = n.ended_at)) AND (rest.reported_by IS NOT NULL) AND (rest.voided_by IS NULL)))))) AS end_estimated
   FROM public.node_intervals n
  WHERE (n.voided_by IS NULL);


--
-- Name: volume_intervals_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.volume_intervals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.volume_intervals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: account_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.account_claims (cloud_account, global_account, claimed_at) FROM stdin;
gcp-own	test-account	2026-12-31 12:07:31.18216+00
\.


--
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actions (id, runtime_id, type, old_value, new_value, created_at) FROM stdin;
1	99a4d852-2263-482e-bb0b-867be9958435	subaccount_movement	test-account	dump-account	2026-12-31 12:07:17.692329+00
\.


--
-- Data for Name: bindings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bindings (id, runtime_id, binding_id, state, request, seconds, key_id, kubeconfig, created_by, created_at, expires_at, sweep_at) FROM stdin;
ba6575ff-ac1e-4b92-9319-a46dccd6064e	99a4d852-2263-482e-bb0b-867be9958435	pipeline	ready	0115e096c301d894807598443fc8c88189dc5107b9be4f64447a96c5e1172a14	600	376782944783	thFy/qwnUzcgmYdi07cmQtWbpvUmW11gN+BQf1Bg5q6TBSmZfYBM1dbrtNCSFQVFIi4YJA7UcE/yhSmgQ3W6CumZ2kIDXWETXVcLtY9SPg7f/2AKZjG7Gzc2nrtytd8CgqC86lsPfrMAZfVT/EkX8Aytp1wYFvky6orL+T4/BeysgiDoRxLOX/DzHiIMUc81Eg0Yf3BybgDBTr7e7cnCeB2aepfhzKQ1WYEv9ixAysksIfYKl8aDhBZSsLn5baDawOV63pVP3JfvAcxJbMLl9MiaOymXbmboMEH8fSYZcRSzd3Bcm1MISwdQp9AQKBjiQgY8S6VzgDAjrb9kbBNjhuFSikz8QUE7EmkLFR8w4+MVm2HGj+EBlko90RgNMPO/P1kUhIFyMUfQndVW1Gprm79un7XP3J6El1GH3TzXoyoJNM6C/L8h8+KMky6njG7mc7iRbif75Y3SDVqO07ncvd3I1rPUZbZiOQl47mqycxjQEeXn22s1lGHHgXIOnrSJE3Q+DiVMBidRzxXM+uWdkRLNTeFd/aKor0zIbdNlecZqxrKcVz8gB+BlvoVYOKLMFOVwELDXRtGPhCw0SLptyMl5Gl8y7gTdAi1uXFtbg8r92tkBVUp0Tz0iYE6bbhAQsKUk4tE6XMkjgN9JfVZaKrxN81s8m5+2r6308CTXTzzenfQZUuPSZ8YyYVNx3NE9fwmcBU9+PtFdefNlgoW4J9zeLA/coK4EShp7IMtxVIpYX2l1SvEd09EKeHQfTI0DN1+8IlgVaj6PuBxP1zsJ33eoFyZwxwa8zqSvSsGYmABBKL5jow6qvXifuO/YK0fih8n3f6uqSbiIlHNUA6j/aC7ln7dH4357W+aC7CA4DeIZiBRtJrVYn3ULrU/6uv3yCrHu1x0sX2q8a15pdlJYu1iYVor8n6D6Gra27ZmHvwm3PQjXZe0MBQU+ypWTAKRLbZoUu01qqlJjSB0HpjDnfgjOeqlxx1eKJqd/f7TEtdCnhJBWnkRdMSunWmpBdAvJTiWFYIYXbrs05qTYoNE8/5vwGnMbGqgy9DiG8ZB9YPHMNgcta7NXGVp6UjbWQ4M+R+CPMKZsgA2h3+LWH554iBXQr0Vn8+MWNCHu7PjrhiO7jxiVqc45A4Pd9Ve7nmCXcaDHehKY+LMlD6tFe2SRaGHHzZYGmrzF8PnrMZZ//rRjlPK0kowtRW9/DZY/KI4PbXzlmhNNhZNLmqAKtH8/cge9nAJsOyaVG4TL4t19P/MSxa2nPod3DhQM2RX4rzEEmn2P0A9U5I7sBF3/XVIOae0DO7JT2h5+Qnmu1l3Sa/8klavn+JsKHDdt12xn4MoP/0XdVGBGMvInNK3YjFXyCsYm0MAM4mQFN2JWDx+HfkQ4UKtgin9ZSH5JxWoaSSTEVn25CQsP2WoNdEVJ1wiHlMow1Yqw6Ov1JehyNZx5ZLENL6/yNnmZAV9QjS2SFtXPaQjiLA+bXOpUopDrADrP65sRnyu0M8h0SrDLoJXyI33VU4BQIX407d0TnYEcEA/XEskiMUSsNUF6Y9e54C7F6U3xFhVeQ76tVfpm2smHk2JrCNV1+YdoDqmuKh2pvLH6zjQALZGfe+WXJTUff0q7plRgX07IoXa5wrnBZro1nRN5ycl1t8qFtNQKBp9TqmP3k6k0sKdBAnoAbgs/ukvi8kBKMjugEcWvc2upyykOJy7MOsK3Xta9IqwnlP5DqhtrzUnfj+9/vgZ2lG+2qTJEKqEWjHCSsO1UDAl4lM5KJO86dGHSFCWbDKnEpsTxwNhbRhCpLfizK4FSaIwmhXPAjZzB5D5ajliU9O/DLm2Am8zt+iBj4RnLnxvUTRi7/di0WdoNmfwaWoxj73QyeU8/sjdnBlIxNwQvAbJT9A79YzEG+DOpgE+b4oXLYxvl/6sKy7H6dULoSmfTsXVjXpHEL1rjbdm83e2YcQbVdMYrG+QgTrZ0UqaIMB/Nzl+FoMzO8NSo023E117xaCYBqdOMK6GkZQWKsc9hwseCQB+QnI9Eth64PcnXl+hbqo2t6l9UBOWNKbYf3U8+ckGcV8w/F9lNUhrp1vx4GqpO4mjLxas9eSvTI6fRSifj8gWw05HxCQ/KrMIqofmJHozw3hEmXoL2WAsHBsTWvm+QXLcdaV/94oLDkUxi++61eSCAiQriD1AZDsLe2HhTTwLJKzsDplZa1IDFpECPf+gqxUHQqOC0OpEPtytL9ymPNIuNkc+0b5yCBkHe2/fCN7QkvOGCuE+oe3APycCHyf2DdOXyFOM32jUMcQUr3aLDLIQPfh/LTZsOWRBldNoReCPcJhIN7uGge9p6c91RqCKvOSZUOTTDDOpH7ZPICt1q7XmM1TEjJiibstYWmYSSirBCamTCvivtHhzg5/ZE3b0v3hSFBZLSKZDJMIgKH8/YtmvRMDaB+lViYQ1GCKRys1tDQe0YeuCmVP8I4D3ba3PcUDDfGNU0T2Hh6mVaomQOpFOJd3IJmmH8PBSX/eJDsRFgRBOjvC5HeHCPwzmFIVM=	platform	2026-12-31 12:07:18.288572+00	2100-01-01 00:00:00+00	2026-12-31 12:17:18+00
\.


--
-- Data for Name: catalog_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_revisions (revision, document, created_by, created_at, holds_moved) FROM stdin;
1	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-shared","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	gpu-broker	2026-12-31 12:06:55.957004+00	t
2	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-shared","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"sap-converged-cloud":{"id":"03b812ac-c991-4528-b5bd-08b303523a63","displayName":"On-premise OpenStack (example)","description":"A Kubernetes runtime on an example OpenStack site, with optional GPU worker pools","provider":"openstack","account":"openstack-shared","regions":{"default":["dc-1"]},"defaultMachine":"cpu.2x8","mainMachines":["cpu"],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":6,"bindable":true}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"},"openstack-shared":{"provider":"openstack","credentialsBinding":"openstack-shared"}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}},"openstack":{"cloudProfile":"openstack","onPremise":true,"regions":{"dc-1":{"displayName":"Example site, Frankfurt","zones":["dc-1a","dc-1b","dc-1c"],"floatingPool":"public","loadBalancerProvider":"amphora","country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82}},"quotaBuckets":{"cores":{"unit":"vCPU","cap":true,"displayName":"Cores"},"ram":{"unit":"MiB","cap":true,"displayName":"RAM"},"instances":{"unit":"VM","cap":true,"displayName":"Instances"},"gpus-l4":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"}},"families":{"cpu":{"quotaBucket":"cores","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"cpu.2x8":{"vcpu":2,"memoryGiB":8,"cuPerHour":"0.12"},"cpu.4x16":{"vcpu":4,"memoryGiB":16,"cuPerHour":"0.24"},"cpu.8x32":{"vcpu":8,"memoryGiB":32,"cuPerHour":"0.48"}}},"gpu.l4":{"gpuModel":"L4","quotaBucket":"gpus-l4","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"gpu.l4.8x32":{"vcpu":8,"memoryGiB":32,"gpus":1,"cuPerHour":"1.20"},"gpu.l4.16x64":{"vcpu":16,"memoryGiB":64,"gpus":2,"cuPerHour":"2.40"}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	sandbox	2026-12-31 12:06:56.471099+00	t
3	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-own","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"sap-converged-cloud":{"id":"03b812ac-c991-4528-b5bd-08b303523a63","displayName":"On-premise OpenStack (example)","description":"A Kubernetes runtime on an example OpenStack site, with optional GPU worker pools","provider":"openstack","account":"openstack-shared","regions":{"default":["dc-1"]},"defaultMachine":"cpu.2x8","mainMachines":["cpu"],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":6,"bindable":true}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"},"openstack-shared":{"provider":"openstack","credentialsBinding":"openstack-shared"},"gcp-own":{"provider":"gcp","credentialsBinding":"gcp-shared","dedicated":true}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}},"openstack":{"cloudProfile":"openstack","onPremise":true,"regions":{"dc-1":{"displayName":"Example site, Frankfurt","zones":["dc-1a","dc-1b","dc-1c"],"floatingPool":"public","loadBalancerProvider":"amphora","country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82}},"quotaBuckets":{"cores":{"unit":"vCPU","cap":true,"displayName":"Cores"},"ram":{"unit":"MiB","cap":true,"displayName":"RAM"},"instances":{"unit":"VM","cap":true,"displayName":"Instances"},"gpus-l4":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"}},"families":{"cpu":{"quotaBucket":"cores","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"cpu.2x8":{"vcpu":2,"memoryGiB":8,"cuPerHour":"0.12"},"cpu.4x16":{"vcpu":4,"memoryGiB":16,"cuPerHour":"0.24"},"cpu.8x32":{"vcpu":8,"memoryGiB":32,"cuPerHour":"0.48"}}},"gpu.l4":{"gpuModel":"L4","quotaBucket":"gpus-l4","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"gpu.l4.8x32":{"vcpu":8,"memoryGiB":32,"gpus":1,"cuPerHour":"1.20"},"gpu.l4.16x64":{"vcpu":16,"memoryGiB":64,"gpus":2,"cuPerHour":"2.40"}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	sandbox	2026-12-31 12:07:30.988076+00	t
\.


--
-- Data for Name: closed_months; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.closed_months (started_at, "position", summary, operator_name, focus_has_unpriced) FROM stdin;
2020-03-01 00:00:00+00	1	{"period":"2020-03","state":"closed","start":"2020-03-01T00:00:00Z","end":"2020-04-01T00:00:00Z","total":{"records":3,"nodeHours":"2.50","gpuHours":"2.50","cu":"5.10"},"amounts":{"EUR":"5.10"},"provisional":{"records":0,"nodeHours":"0.00","gpuHours":"0.00","cu":"0.00"},"gaps":[],"unpriced":[],"checksum":"sha256:8594c1bc30fcc676e1612ab2658089bdc6cf93db7c19a4de3992db1064390a0b","closedAt":"2026-12-31T12:07:18Z","closedBy":"sandbox"}	gpu-broker	t
\.


--
-- Data for Name: cloud_facts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cloud_facts (kind, account, region, name, value, as_of, version) FROM stdin;
project	sandbox		shoots	{"limit":9223372036854775807}	2026-12-31 12:06:56.096+00	1
profile			aws	{"limits":{"maxNodes":0,"volumeTypes":{"gp2":0,"gp3":0,"io1":0},"sizes":{"c7i.large":[2,0,4],"c7i.xlarge":[4,0,8],"c7i.2xlarge":[8,0,16],"c7i.4xlarge":[16,0,32],"c7i.8xlarge":[32,0,64],"c7i.12xlarge":[48,0,96],"c7i.16xlarge":[64,0,128],"g4dn.xlarge":[4,1,16],"g4dn.2xlarge":[8,1,32],"g4dn.4xlarge":[16,1,64],"g4dn.8xlarge":[32,1,128],"g4dn.12xlarge":[48,4,192],"g4dn.16xlarge":[64,1,256],"g5.xlarge":[4,1,16],"g5.2xlarge":[8,1,32],"g5.4xlarge":[16,1,64],"g5.8xlarge":[32,1,128],"g5.12xlarge":[48,4,192],"g5.16xlarge":[64,1,256],"g5.24xlarge":[96,4,384],"g5.48xlarge":[192,8,768],"g6.xlarge":[4,1,16],"g6.2xlarge":[8,1,32],"g6.4xlarge":[16,1,64],"g6.8xlarge":[32,1,128],"g6.12xlarge":[48,4,192],"g6.16xlarge":[64,1,256],"g6.24xlarge":[96,4,384],"g6.48xlarge":[192,8,768],"g6e.xlarge":[4,1,32],"g6e.2xlarge":[8,1,64],"g6e.4xlarge":[16,1,128],"g6e.8xlarge":[32,1,256],"g6e.12xlarge":[48,4,384],"g6e.16xlarge":[64,1,512],"g6e.24xlarge":[96,4,768],"g6e.48xlarge":[192,8,1536],"m5.large":[2,0,8],"m5.xlarge":[4,0,16],"m5.2xlarge":[8,0,32],"m5.4xlarge":[16,0,64],"m5.8xlarge":[32,0,128],"m5.12xlarge":[48,0,192],"m5.16xlarge":[64,0,256],"m6i.large":[2,0,8],"m6i.xlarge":[4,0,16],"m6i.2xlarge":[8,0,32],"m6i.4xlarge":[16,0,64],"m6i.8xlarge":[32,0,128],"m6i.12xlarge":[48,0,192],"m6i.16xlarge":[64,0,256],"p4d.24xlarge":[96,8,1152],"p5.4xlarge":[16,1,256],"p5.48xlarge":[192,8,2048],"p5e.48xlarge":[192,8,2048],"p5en.48xlarge":[192,8,2048],"r6i.large":[2,0,16],"r6i.xlarge":[4,0,32],"r6i.2xlarge":[8,0,64],"r6i.4xlarge":[16,0,128],"r6i.8xlarge":[32,0,256],"r6i.12xlarge":[48,0,384],"r6i.16xlarge":[64,0,512]},"lackingVolumeTypes":{},"withoutEuAccess":{"eu-west-2":{},"ca-central-1":{},"sa-east-1":{},"us-east-1":{},"us-west-2":{},"ap-northeast-1":{},"ap-northeast-2":{},"ap-south-1":{},"ap-southeast-1":{},"ap-southeast-2":{}},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"eu-central-1":{"eu-central-1a":{"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-central-1b":{"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-central-1c":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"eu-west-2":{"eu-west-2a":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-west-2b":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-west-2c":{"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ca-central-1":{"ca-central-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ca-central-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ca-central-1d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"sa-east-1":{"sa-east-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"sa-east-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"sa-east-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"us-east-1":{"us-east-1a":{"p5e.48xlarge":true},"us-east-1b":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-east-1c":{"p5e.48xlarge":true},"us-east-1d":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-east-1f":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"us-west-2":{"us-west-2a":{"p5e.48xlarge":true},"us-west-2b":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-west-2c":{"p5e.48xlarge":true},"us-west-2d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"p5e.48xlarge":true}},"ap-northeast-1":{"ap-northeast-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5e.48xlarge":true},"ap-northeast-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-northeast-1d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-northeast-2":{"ap-northeast-2a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5e.48xlarge":true},"ap-northeast-2b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-northeast-2c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-south-1":{"ap-south-1a":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true},"ap-south-1b":{"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true},"ap-south-1c":{"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-southeast-1":{"ap-southeast-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-southeast-2":{"ap-southeast-2a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-2b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-2c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}}},"machines":{"c7i.large":0,"c7i.xlarge":0,"c7i.2xlarge":0,"c7i.4xlarge":0,"c7i.8xlarge":0,"c7i.12xlarge":0,"c7i.16xlarge":0,"g4dn.xlarge":1,"g4dn.2xlarge":1,"g4dn.4xlarge":1,"g4dn.8xlarge":1,"g4dn.12xlarge":4,"g4dn.16xlarge":1,"g5.xlarge":1,"g5.2xlarge":1,"g5.4xlarge":1,"g5.8xlarge":1,"g5.12xlarge":4,"g5.16xlarge":1,"g5.24xlarge":4,"g5.48xlarge":8,"g6.xlarge":1,"g6.2xlarge":1,"g6.4xlarge":1,"g6.8xlarge":1,"g6.12xlarge":4,"g6.16xlarge":1,"g6.24xlarge":4,"g6.48xlarge":8,"g6e.xlarge":1,"g6e.2xlarge":1,"g6e.4xlarge":1,"g6e.8xlarge":1,"g6e.12xlarge":4,"g6e.16xlarge":1,"g6e.24xlarge":4,"g6e.48xlarge":8,"m5.large":0,"m5.xlarge":0,"m5.2xlarge":0,"m5.4xlarge":0,"m5.8xlarge":0,"m5.12xlarge":0,"m5.16xlarge":0,"m6i.large":0,"m6i.xlarge":0,"m6i.2xlarge":0,"m6i.4xlarge":0,"m6i.8xlarge":0,"m6i.12xlarge":0,"m6i.16xlarge":0,"p4d.24xlarge":8,"p5.4xlarge":1,"p5.48xlarge":8,"p5e.48xlarge":8,"p5en.48xlarge":8,"r6i.large":0,"r6i.xlarge":0,"r6i.2xlarge":0,"r6i.4xlarge":0,"r6i.8xlarge":0,"r6i.12xlarge":0,"r6i.16xlarge":0}}	2026-12-31 12:06:56.145+00	2
profile			azure	{"limits":{"maxNodes":0,"volumeTypes":{"Standard_LRS":0,"StandardSSD_LRS":0,"Premium_LRS":0},"sizes":{"Standard_D2s_v5":[2,0,8],"Standard_D4s_v5":[4,0,16],"Standard_D8s_v5":[8,0,32],"Standard_D16s_v5":[16,0,64],"Standard_D32s_v5":[32,0,128],"Standard_D48s_v5":[48,0,192],"Standard_D64s_v5":[64,0,256],"Standard_D4_v3":[4,0,16],"Standard_D8_v3":[8,0,32],"Standard_D16_v3":[16,0,64],"Standard_D32_v3":[32,0,128],"Standard_D48_v3":[48,0,192],"Standard_D64_v3":[64,0,256],"Standard_F2s_v2":[2,0,4],"Standard_F4s_v2":[4,0,8],"Standard_F8s_v2":[8,0,16],"Standard_F16s_v2":[16,0,32],"Standard_F32s_v2":[32,0,64],"Standard_F48s_v2":[48,0,96],"Standard_F64s_v2":[64,0,128],"Standard_NC24ads_A100_v4":[24,1,220],"Standard_NC48ads_A100_v4":[48,2,440],"Standard_NC96ads_A100_v4":[96,4,880],"Standard_NC40ads_H100_v5":[40,1,320],"Standard_NC80adis_H100_v5":[80,2,640],"Standard_NC4as_T4_v3":[4,1,28],"Standard_NC8as_T4_v3":[8,1,56],"Standard_NC16as_T4_v3":[16,1,110],"Standard_NC64as_T4_v3":[64,4,440],"Standard_ND96isr_H100_v5":[96,8,1900],"Standard_NV36ads_A10_v5":[36,1,440],"Standard_NV36adms_A10_v5":[36,1,880],"Standard_NV72ads_A10_v5":[72,2,880]},"withoutEuAccess":{"eastus":{},"centralus":{},"westus2":{},"uksouth":{},"northeurope":{},"westeurope":{},"japaneast":{},"southeastasia":{},"australiaeast":{},"brazilsouth":{},"canadacentral":{}},"lackingVolumeTypes":{},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false},{"image":"gardenlinux","version":"2150.9.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.8.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.7.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.6.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.5.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.4.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.3.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.2.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.1.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.0.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.24.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.23.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.22.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.21.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.20.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.19.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.18.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.17.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.16.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.15.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.14.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.13.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.12.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.11.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.10.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.9.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.8.0-gen2","preview":false},{"image":"gardenlinux","version":"1592.18.0-gen2","preview":false}],"regions":{"eastus":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"centralus":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"westus2":{"1":{},"2":{},"3":{}},"uksouth":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"northeurope":{"1":{"Standard_ND96isr_H100_v5":true},"2":{"Standard_ND96isr_H100_v5":true},"3":{"Standard_ND96isr_H100_v5":true}},"westeurope":{"1":{},"2":{},"3":{}},"japaneast":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"southeastasia":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true}},"australiaeast":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"brazilsouth":{"1":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"2":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"3":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true}},"canadacentral":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"switzerlandnorth":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}}},"machines":{"Standard_D2s_v5":0,"Standard_D4s_v5":0,"Standard_D8s_v5":0,"Standard_D16s_v5":0,"Standard_D32s_v5":0,"Standard_D48s_v5":0,"Standard_D64s_v5":0,"Standard_D4_v3":0,"Standard_D8_v3":0,"Standard_D16_v3":0,"Standard_D32_v3":0,"Standard_D48_v3":0,"Standard_D64_v3":0,"Standard_F2s_v2":0,"Standard_F4s_v2":0,"Standard_F8s_v2":0,"Standard_F16s_v2":0,"Standard_F32s_v2":0,"Standard_F48s_v2":0,"Standard_F64s_v2":0,"Standard_NC24ads_A100_v4":1,"Standard_NC48ads_A100_v4":2,"Standard_NC96ads_A100_v4":4,"Standard_NC40ads_H100_v5":1,"Standard_NC80adis_H100_v5":2,"Standard_NC4as_T4_v3":1,"Standard_NC8as_T4_v3":1,"Standard_NC16as_T4_v3":1,"Standard_NC64as_T4_v3":4,"Standard_ND96isr_H100_v5":8,"Standard_NV36ads_A10_v5":1,"Standard_NV36adms_A10_v5":1,"Standard_NV72ads_A10_v5":2}}	2026-12-31 12:06:56.145+00	3
profile			gcp	{"limits":{"maxNodes":0,"volumeTypes":{"pd-standard":0,"pd-balanced":0,"pd-ssd":0,"hyperdisk-balanced":0},"sizes":{"a2-highgpu-1g":[12,1,85],"a2-highgpu-2g":[24,2,170],"a2-highgpu-4g":[48,4,340],"a2-highgpu-8g":[96,8,680],"a2-megagpu-16g":[96,16,1360],"a2-ultragpu-1g":[12,1,170],"a2-ultragpu-2g":[24,2,340],"a2-ultragpu-4g":[48,4,680],"a2-ultragpu-8g":[96,8,1360],"a3-edgegpu-8g":[208,8,1872],"a3-highgpu-1g":[26,1,234],"a3-highgpu-2g":[52,2,468],"a3-highgpu-4g":[104,4,936],"a3-highgpu-8g":[208,8,1872],"a3-megagpu-8g":[208,8,1872],"a3-ultragpu-8g":[224,8,2952],"c2d-highcpu-2":[2,0,4],"c2d-highcpu-4":[4,0,8],"c2d-highcpu-8":[8,0,16],"c2d-highcpu-16":[16,0,32],"c2d-highcpu-32":[32,0,64],"c2d-highcpu-56":[56,0,112],"g2-standard-4":[4,1,16],"g2-standard-8":[8,1,32],"g2-standard-12":[12,1,48],"g2-standard-16":[16,1,64],"g2-standard-24":[24,2,96],"g2-standard-32":[32,1,128],"g2-standard-48":[48,4,192],"g2-standard-96":[96,8,384],"n2-standard-2":[2,0,8],"n2-standard-4":[4,0,16],"n2-standard-8":[8,0,32],"n2-standard-16":[16,0,64],"n2-standard-32":[32,0,128],"n2-standard-48":[48,0,192],"n2-standard-64":[64,0,256]},"lackingVolumeTypes":{},"withoutEuAccess":{"asia-south1":{},"us-central1":{},"me-central2":{},"asia-northeast2":{},"me-west1":{},"southamerica-east1":{},"australia-southeast1":{},"asia-northeast1":{},"asia-southeast1":{},"us-west1":{},"us-east4":{},"europe-west4":{}},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"europe-west3":{"europe-west3-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"europe-west3-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"europe-west3-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-south1":{"asia-south1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"asia-south1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true},"asia-south1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true}},"us-central1":{"us-central1-a":{"a3-ultragpu-8g":true},"us-central1-b":{"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true},"us-central1-c":{"a3-ultragpu-8g":true}},"me-central2":{"me-central2-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-central2-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-central2-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-northeast2":{"asia-northeast2-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast2-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast2-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"me-west1":{"me-west1-a":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-west1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-west1-c":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"southamerica-east1":{"southamerica-east1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"southamerica-east1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"southamerica-east1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"australia-southeast1":{"australia-southeast1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"australia-southeast1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"australia-southeast1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-northeast1":{"asia-northeast1-a":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast1-c":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-southeast1":{"asia-southeast1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-southeast1-b":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-southeast1-c":{"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"us-west1":{"us-west1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"us-west1-b":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"us-west1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true}},"us-east4":{"us-east4-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"us-east4-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"us-east4-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"europe-west4":{"europe-west4-a":{"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true},"europe-west4-b":{"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"europe-west4-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true}}},"machines":{"a2-highgpu-1g":1,"a2-highgpu-2g":2,"a2-highgpu-4g":4,"a2-highgpu-8g":8,"a2-megagpu-16g":16,"a2-ultragpu-1g":1,"a2-ultragpu-2g":2,"a2-ultragpu-4g":4,"a2-ultragpu-8g":8,"a3-edgegpu-8g":8,"a3-highgpu-1g":1,"a3-highgpu-2g":2,"a3-highgpu-4g":4,"a3-highgpu-8g":8,"a3-megagpu-8g":8,"a3-ultragpu-8g":8,"c2d-highcpu-2":0,"c2d-highcpu-4":0,"c2d-highcpu-8":0,"c2d-highcpu-16":0,"c2d-highcpu-32":0,"c2d-highcpu-56":0,"g2-standard-4":1,"g2-standard-8":1,"g2-standard-12":1,"g2-standard-16":1,"g2-standard-24":2,"g2-standard-32":1,"g2-standard-48":4,"g2-standard-96":8,"n2-standard-2":0,"n2-standard-4":0,"n2-standard-8":0,"n2-standard-16":0,"n2-standard-32":0,"n2-standard-48":0,"n2-standard-64":0}}	2026-12-31 12:06:56.145+00	4
profile			openstack	{"limits":{"maxNodes":0,"volumeTypes":{"standard":0,"fast":0},"sizes":{"cpu.2x8":[2,0,8],"cpu.4x16":[4,0,16],"cpu.8x32":[8,0,32],"gpu.l4.8x32":[8,1,32],"gpu.l4.16x64":[16,2,64]},"withoutEuAccess":{"dc-1":{}},"lackingVolumeTypes":{},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"dc-1":{"dc-1a":{},"dc-1b":{},"dc-1c":{}}},"machines":{"cpu.2x8":0,"cpu.4x16":0,"cpu.8x32":0,"gpu.l4.8x32":1,"gpu.l4.16x64":2}}	2026-12-31 12:06:56.145+00	5
project			cloudProfiles	{"aws":"aws","azure":"azure","gcp":"gcp","openstack":"openstack"}	2026-12-31 12:06:56.145+00	6
project	sandbox		credentialsBindings	{"aws-shared":"aws","azure-shared":"azure","gcp-shared":"gcp","openstack-shared":"openstack"}	2026-12-31 12:06:56.185+00	7
\.


--
-- Data for Name: endpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.endpoints (runtime_id, server, authority, refresh_at, asked_at) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	https://127.0.0.1:43823	-----BEGIN CERTIFICATE-----\nMIIBejCCASCgAwIBAgIUakekJLZfiRs5xffAdI7alC46KLYwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIxMjA2NTVaFw0z\nNjEyMjgxMjA2NTVaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAARNgtlpYN2ls1XMczjIq+xDd4TGqAIdB6TbWgGJ\ngft5ZoDef7e+odmtEH2sorxe7TmIT8L9djhpJyMIDa53ZgVGo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUiK+RZS9tH9fUSylX\nunQCEp5G9OgwCgYIKoZIzj0EAwIDSAAwRQIge/W6JVkDKMHFNksoyJ1QT0ilA65o\njDm0saAKrZNlHsECIQD7DZpN1PsA/LmNX++7xpyVpsU1zpOMQO5QSgTKujPtSg==\n-----END CERTIFICATE-----\n	2026-12-31 13:07:00.173098+00	\N
343677cd-23d7-4db3-8a07-05a1259e467f	https://127.0.0.1:36375/clusters/dd178565e1d6	-----BEGIN CERTIFICATE-----\nMIIBejCCASCgAwIBAgIUakekJLZfiRs5xffAdI7alC46KLYwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIxMjA2NTVaFw0z\nNjEyMjgxMjA2NTVaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAARNgtlpYN2ls1XMczjIq+xDd4TGqAIdB6TbWgGJ\ngft5ZoDef7e+odmtEH2sorxe7TmIT8L9djhpJyMIDa53ZgVGo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUiK+RZS9tH9fUSylX\nunQCEp5G9OgwCgYIKoZIzj0EAwIDSAAwRQIge/W6JVkDKMHFNksoyJ1QT0ilA65o\njDm0saAKrZNlHsECIQD7DZpN1PsA/LmNX++7xpyVpsU1zpOMQO5QSgTKujPtSg==\n-----END CERTIFICATE-----\n	2026-12-31 13:07:30.003828+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	https://127.0.0.1:36375/clusters/c8b1aea92e40	-----BEGIN CERTIFICATE-----\nMIIBejCCASCgAwIBAgIUakekJLZfiRs5xffAdI7alC46KLYwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIxMjA2NTVaFw0z\nNjEyMjgxMjA2NTVaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAARNgtlpYN2ls1XMczjIq+xDd4TGqAIdB6TbWgGJ\ngft5ZoDef7e+odmtEH2sorxe7TmIT8L9djhpJyMIDa53ZgVGo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUiK+RZS9tH9fUSylX\nunQCEp5G9OgwCgYIKoZIzj0EAwIDSAAwRQIge/W6JVkDKMHFNksoyJ1QT0ilA65o\njDm0saAKrZNlHsECIQD7DZpN1PsA/LmNX++7xpyVpsU1zpOMQO5QSgTKujPtSg==\n-----END CERTIFICATE-----\n	2026-12-31 13:07:31.576453+00	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, runtime_id, operation_id, level, actor, message, created_at) FROM stdin;
1	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-northeast-1 to 10000.	2026-12-31 12:06:56.17855+00
2	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-northeast-1 to 10000.	2026-12-31 12:06:56.215856+00
3	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-northeast-2 to 10000.	2026-12-31 12:06:56.223997+00
4	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-northeast-2 to 10000.	2026-12-31 12:06:56.242542+00
5	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-south-1 to 10000.	2026-12-31 12:06:56.260282+00
6	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-south-1 to 10000.	2026-12-31 12:06:56.263618+00
7	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-southeast-2 to 10000.	2026-12-31 12:06:56.267932+00
8	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-southeast-2 to 10000.	2026-12-31 12:06:56.272788+00
9	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ca-central-1 to 10000.	2026-12-31 12:06:56.279963+00
10	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ca-central-1 to 10000.	2026-12-31 12:06:56.283094+00
11	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in eu-central-1 to 10000.	2026-12-31 12:06:56.285178+00
12	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-central-1 to 10000.	2026-12-31 12:06:56.286747+00
13	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in eu-west-2 to 10000.	2026-12-31 12:06:56.288295+00
14	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-west-2 to 10000.	2026-12-31 12:06:56.295976+00
15	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in sa-east-1 to 10000.	2026-12-31 12:06:56.297979+00
16	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in sa-east-1 to 10000.	2026-12-31 12:06:56.299703+00
17	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in us-east-1 to 10000.	2026-12-31 12:06:56.303986+00
18	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in us-east-1 to 10000.	2026-12-31 12:06:56.305982+00
19	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in us-west-2 to 10000.	2026-12-31 12:06:56.311973+00
20	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in us-west-2 to 10000.	2026-12-31 12:06:56.314007+00
21	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in australiaeast to 10000.	2026-12-31 12:06:56.317254+00
22	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in australiaeast to 10000.	2026-12-31 12:06:56.31995+00
23	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in australiaeast to 10000.	2026-12-31 12:06:56.327954+00
24	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in brazilsouth to 10000.	2026-12-31 12:06:56.329746+00
25	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in canadacentral to 10000.	2026-12-31 12:06:56.331386+00
26	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in canadacentral to 10000.	2026-12-31 12:06:56.333015+00
27	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in canadacentral to 10000.	2026-12-31 12:06:56.335936+00
28	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in centralus to 10000.	2026-12-31 12:06:56.337524+00
29	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in centralus to 10000.	2026-12-31 12:06:56.343957+00
30	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in centralus to 10000.	2026-12-31 12:06:56.345718+00
31	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in eastus to 10000.	2026-12-31 12:06:56.347338+00
32	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in eastus to 10000.	2026-12-31 12:06:56.34897+00
33	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in eastus to 10000.	2026-12-31 12:06:56.351961+00
34	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in japaneast to 10000.	2026-12-31 12:06:56.359952+00
35	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in japaneast to 10000.	2026-12-31 12:06:56.361762+00
36	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in japaneast to 10000.	2026-12-31 12:06:56.363436+00
37	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in northeurope to 10000.	2026-12-31 12:06:56.365062+00
38	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in northeurope to 10000.	2026-12-31 12:06:56.372017+00
39	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in northeurope to 10000.	2026-12-31 12:06:56.374011+00
40	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in southeastasia to 10000.	2026-12-31 12:06:56.375687+00
41	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in southeastasia to 10000.	2026-12-31 12:06:56.381554+00
42	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 12:06:56.38326+00
43	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 12:06:56.384899+00
44	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 12:06:56.38649+00
45	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in uksouth to 10000.	2026-12-31 12:06:56.388034+00
46	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in uksouth to 10000.	2026-12-31 12:06:56.389475+00
47	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in uksouth to 10000.	2026-12-31 12:06:56.390976+00
48	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in westeurope to 10000.	2026-12-31 12:06:56.392501+00
49	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in westeurope to 10000.	2026-12-31 12:06:56.393943+00
50	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in westeurope to 10000.	2026-12-31 12:06:56.395308+00
51	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in westeurope to 10000.	2026-12-31 12:06:56.396752+00
52	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in westus2 to 10000.	2026-12-31 12:06:56.398208+00
53	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in westus2 to 10000.	2026-12-31 12:06:56.399629+00
54	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in westus2 to 10000.	2026-12-31 12:06:56.401048+00
55	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in westus2 to 10000.	2026-12-31 12:06:56.402447+00
56	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-northeast1 to 10000.	2026-12-31 12:06:56.403874+00
57	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in asia-northeast1 to 10000.	2026-12-31 12:06:56.405308+00
58	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-south1 to 10000.	2026-12-31 12:06:56.406723+00
59	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in asia-south1 to 10000.	2026-12-31 12:06:56.408091+00
60	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-southeast1 to 10000.	2026-12-31 12:06:56.409469+00
61	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in asia-southeast1 to 10000.	2026-12-31 12:06:56.411941+00
62	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in asia-southeast1 to 10000.	2026-12-31 12:06:56.413424+00
63	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in australia-southeast1 to 10000.	2026-12-31 12:06:56.414794+00
64	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in europe-west3 to 10000.	2026-12-31 12:06:56.416225+00
65	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in europe-west3 to 10000.	2026-12-31 12:06:56.41756+00
66	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in europe-west4 to 10000.	2026-12-31 12:06:56.418968+00
67	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 12:06:56.42033+00
68	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 12:06:56.421684+00
69	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 12:06:56.423077+00
70	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in me-west1 to 10000.	2026-12-31 12:06:56.424451+00
71	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-central1 to 10000.	2026-12-31 12:06:56.425832+00
72	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 12:06:56.427185+00
73	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 12:06:56.428568+00
74	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 12:06:56.429895+00
75	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-east4 to 10000.	2026-12-31 12:06:56.431303+00
76	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in us-east4 to 10000.	2026-12-31 12:06:56.432696+00
77	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-west1 to 10000.	2026-12-31 12:06:56.434067+00
78	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in us-west1 to 10000.	2026-12-31 12:06:56.435411+00
79	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in us-west1 to 10000.	2026-12-31 12:06:56.436842+00
80	\N	\N	info	sandbox	Stored revision 2 of the catalog.	2026-12-31 12:06:56.471099+00
81	\N	\N	info	sandbox	Set the quota gpus-l4 of openstack-shared in dc-1 to 8.	2026-12-31 12:06:56.509772+00
82	\N	\N	info	sandbox	Set the quota cores of openstack-shared in dc-1 to 1024.	2026-12-31 12:06:56.519267+00
83	\N	\N	info	sandbox	Set the quota ram of openstack-shared in dc-1 to 4194304.	2026-12-31 12:06:56.522642+00
84	\N	\N	info	sandbox	Set the quota instances of openstack-shared in dc-1 to 256.	2026-12-31 12:06:56.52559+00
85	\N	\N	info	sandbox	Set the allowance of default to 64 GPUs.	2026-12-31 12:06:56.52863+00
86	\N	\N	info	sandbox	Set the allowance of dump-account to 16 GPUs.	2026-12-31 12:06:56.53622+00
87	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	user@example.com through platform	Asked to provision the instance live.	2026-12-31 12:06:56.672013+00
88	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Preparing the log-in settings.	2026-12-31 12:06:56.682737+00
89	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Sending the order to Gardener.	2026-12-31 12:06:56.689109+00
90	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 12:06:56.714056+00
91	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Setting the GPU policies.	2026-12-31 12:07:00.173161+00
92	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Preparing the cluster.	2026-12-31 12:07:01.545508+00
93	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Setting the administrators.	2026-12-31 12:07:02.636481+00
94	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 12:07:02.708839+00
95	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Checking the pools.	2026-12-31 12:07:02.716271+00
96	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	Finishing.	2026-12-31 12:07:05.529453+00
97	99a4d852-2263-482e-bb0b-867be9958435	5169acdf-74e3-4aa6-bbed-db4376412545	info	gpu-broker	The runtime is ready. Pool gpu offers 2 T4 GPUs. The cloud's limit is unknown for "EC2-VPC Elastic IPs" (L-0263D0A3), "Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances" (L-1216C47A), "VPCs per Region" (L-F678F1CE) and "NAT gateways per Availability Zone" (L-FE5A380F). The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	2026-12-31 12:07:05.531615+00
98	99a4d852-2263-482e-bb0b-867be9958435	\N	info	sandbox	sandbox made the grant of the namespace default: 1 nvidia.com/gpu for all its members, with a budget of 100.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 12:07:05.900554+00
99	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	platform	Asked to update the instance live.	2026-12-31 12:07:17.692329+00
100	99a4d852-2263-482e-bb0b-867be9958435	\N	info	platform	Moved the instance to subaccount test-subaccount of global account dump-account.	2026-12-31 12:07:17.692329+00
101	99a4d852-2263-482e-bb0b-867be9958435	\N	info	platform	The instance has moved to another account, so the grant of the namespace default counts its hours anew, with what is left of its budget.	2026-12-31 12:07:17.692329+00
102	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	platform	Asked to change administrators from user@example.com to none.	2026-12-31 12:07:17.692329+00
103	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Checking the cluster's workloads.	2026-12-31 12:07:17.724512+00
104	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Setting the GPU policies.	2026-12-31 12:07:17.728178+00
105	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Checking the cluster.	2026-12-31 12:07:17.730073+00
106	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Preparing the cluster.	2026-12-31 12:07:17.730845+00
107	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Setting the administrators.	2026-12-31 12:07:17.737876+00
110	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 12:07:18.109855+00
125	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Preparing the cluster.	2026-12-31 12:07:30.2004+00
126	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Setting the administrators.	2026-12-31 12:07:30.35454+00
127	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 12:07:30.356541+00
128	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	error	gpu-broker	The cloud provider is out of stock: it has no such machine free in the zone right now. Wait, as stock often returns, or order another machine type. Gardener says: No capacity in eu-central-1a	2026-12-31 12:07:30.372674+00
129	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-central-1 to 64.	2026-12-31 12:07:30.866049+00
130	\N	\N	info	sandbox	Stored revision 3 of the catalog.	2026-12-31 12:07:30.988076+00
145	78c83e2c-057c-4106-b781-0c09ef55b7de	f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	info	gpu-broker	Removing unused log-in settings.	2026-12-31 12:07:32.020485+00
146	78c83e2c-057c-4106-b781-0c09ef55b7de	f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	info	gpu-broker	The runtime is deleted.	2026-12-31 12:07:32.040827+00
156	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Checking the GPU policies.	2026-12-31 12:07:32.292294+00
157	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Checking the pools.	2026-12-31 12:07:32.292707+00
108	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Preparing the log-in settings.	2026-12-31 12:07:17.740536+00
109	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Sending the order to Gardener.	2026-12-31 12:07:17.744388+00
111	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Checking the GPU policies.	2026-12-31 12:07:18.170747+00
112	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Checking the pools.	2026-12-31 12:07:18.171904+00
113	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Tidying the cluster.	2026-12-31 12:07:18.172472+00
114	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Removing unused log-in settings.	2026-12-31 12:07:18.173067+00
115	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	Finishing.	2026-12-31 12:07:18.173847+00
116	99a4d852-2263-482e-bb0b-867be9958435	06ccd21e-cac6-4c46-b901-5372d203ce63	info	gpu-broker	The runtime is updated.	2026-12-31 12:07:18.175638+00
117	99a4d852-2263-482e-bb0b-867be9958435	\N	info	platform	Binding pipeline was made, and expires at 2026-12-31T12:17:18Z.	2026-12-31 12:07:18.328855+00
118	99a4d852-2263-482e-bb0b-867be9958435	\N	info	sandbox	Usage intervals: 1 added, 0 voided.	2026-12-31 12:07:18.355287+00
119	\N	\N	info	sandbox	Closed 2020-03 with the checksum sha256:8594c1bc30fcc676e1612ab2658089bdc6cf93db7c19a4de3992db1064390a0b.	2026-12-31 12:07:18.375709+00
120	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	user@example.com through platform	Asked to provision the instance sold-out.	2026-12-31 12:07:29.632797+00
121	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Preparing the log-in settings.	2026-12-31 12:07:29.640091+00
122	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Sending the order to Gardener.	2026-12-31 12:07:29.647083+00
123	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 12:07:29.700667+00
124	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	info	gpu-broker	Setting the GPU policies.	2026-12-31 12:07:29.90277+00
131	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	user@example.com through platform	Asked to provision the instance deleted.	2026-12-31 12:07:31.18216+00
132	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Preparing the log-in settings.	2026-12-31 12:07:31.20841+00
133	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Sending the order to Gardener.	2026-12-31 12:07:31.224765+00
134	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 12:07:31.262181+00
135	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Setting the GPU policies.	2026-12-31 12:07:31.476193+00
136	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Preparing the cluster.	2026-12-31 12:07:31.478854+00
137	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Setting the administrators.	2026-12-31 12:07:31.48062+00
138	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 12:07:31.745078+00
139	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Checking the pools.	2026-12-31 12:07:31.770931+00
140	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	Finishing.	2026-12-31 12:07:31.771331+00
141	78c83e2c-057c-4106-b781-0c09ef55b7de	6c761c79-df6a-4b86-a197-a87c41bf0033	info	gpu-broker	The runtime is ready. The cloud's limit is unknown for "N2 CPUs" (N2_CPUS), "Persistent Disk SSD (GB)" (SSD_TOTAL_GB), "CPUs (all regions)" (CPUS_ALL_REGIONS), "Networks" (NETWORKS) and "Routers" (ROUTERS).	2026-12-31 12:07:31.772388+00
142	78c83e2c-057c-4106-b781-0c09ef55b7de	f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	info	platform	Asked to deprovision the instance deleted.	2026-12-31 12:07:31.836224+00
143	78c83e2c-057c-4106-b781-0c09ef55b7de	f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	info	gpu-broker	Asking Gardener to delete the cluster.	2026-12-31 12:07:31.840269+00
144	78c83e2c-057c-4106-b781-0c09ef55b7de	f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	info	gpu-broker	Gardener is deleting the cluster.	2026-12-31 12:07:31.926768+00
147	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	platform	Asked to update the instance live.	2026-12-31 12:07:32.162328+00
148	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Checking the cluster's workloads.	2026-12-31 12:07:32.173873+00
149	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Setting the GPU policies.	2026-12-31 12:07:32.174194+00
150	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Checking the cluster.	2026-12-31 12:07:32.174493+00
151	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Preparing the cluster.	2026-12-31 12:07:32.174749+00
152	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Setting the administrators.	2026-12-31 12:07:32.179342+00
153	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Preparing the log-in settings.	2026-12-31 12:07:32.179968+00
154	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Sending the order to Gardener.	2026-12-31 12:07:32.180536+00
155	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 12:07:32.223633+00
158	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Tidying the cluster.	2026-12-31 12:07:32.295757+00
159	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Removing unused log-in settings.	2026-12-31 12:07:32.296213+00
160	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	Finishing.	2026-12-31 12:07:32.296661+00
161	99a4d852-2263-482e-bb0b-867be9958435	49ef89e6-4bbf-4706-8cb5-eda806026681	info	gpu-broker	The runtime is updated. The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	2026-12-31 12:07:32.300045+00
162	343677cd-23d7-4db3-8a07-05a1259e467f	ef3d184a-3581-4d38-b664-6c9f7082dd1c	error	gpu-broker	Trying again after an error. Gardener: the call to 127.0.0.1:33775 was cancelled	2026-12-31 12:07:32.545747+00
163	99a4d852-2263-482e-bb0b-867be9958435	\N	info	sandbox	sandbox changed the grant of the namespace default: 2 nvidia.com/gpu for all its members, with a budget of 200.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 12:07:32.767899+00
164	6c619bae-4105-4549-966b-20b836e4febb	b11e5da2-bc23-4af6-94d5-766e5e096721	info	user@example.com through platform	Asked to provision the instance aborted.	2026-12-31 12:07:32.791484+00
165	6c619bae-4105-4549-966b-20b836e4febb	b11e5da2-bc23-4af6-94d5-766e5e096721	info	sandbox	Asked to abort the operation. Reason: a mistake	2026-12-31 12:07:32.809294+00
166	2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	c790e1ca-3e69-487e-b0e2-ee16966a3681	info	user@example.com through platform	Asked to provision the instance queued.	2026-12-31 12:07:32.839285+00
\.


--
-- Data for Name: excluded_daemon_sets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.excluded_daemon_sets (runtime_id, items) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	[{"namespace":"kube-system","name":"agent","pools":["gpu"],"tolerations":[{"key":"nvidia.com/gpu","operator":"Equal","value":"present","effect":"NoSchedule"}],"fix":"To run it there, give its pods tolerations for nvidia.com/gpu=present:NoSchedule."}]
343677cd-23d7-4db3-8a07-05a1259e467f	[]
\.


--
-- Data for Name: former_accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.former_accounts (id, runtime_id, global_account, subaccount, until, approvers, administrators_due) FROM stdin;
1	99a4d852-2263-482e-bb0b-867be9958435	test-account	test-subaccount	2026-12-31 12:07:17+00	["lead@example.com"]	f
\.


--
-- Data for Name: former_push_endpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.former_push_endpoints (endpoint, "position", refusals) FROM stdin;
of a URL that was used before	3	[{"position":1,"record_id":"cd8520bab108d1225f13e2e99b5d81c1","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T12:07:20.138648+00:00"}, \n {"position":2,"record_id":"b02df17a84cd727a1ece2b4a22841a3a","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T12:07:20.141341+00:00"}, \n {"position":3,"record_id":"bc589f84d2e8d88349cd54bb01b23b20","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T12:07:20.144019+00:00"}]
\.


--
-- Data for Name: gpu_samples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gpu_samples (runtime_id, sampled_at) FROM stdin;
343677cd-23d7-4db3-8a07-05a1259e467f	2026-12-31 12:07:30.627952+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:31.463421+00
\.


--
-- Data for Name: grant_notices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_notices (id, runtime_id, namespace, reason, is_warning, message, created_at) FROM stdin;
adf64e1b-934e-4d18-95ae-10d860a1163b	99a4d852-2263-482e-bb0b-867be9958435	default	GrantChanged	f	sandbox changed the grant of the namespace default: 2 nvidia.com/gpu for all its members, with a budget of 200.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 12:07:32.772829+00
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (runtime_id, namespace, revision, terms, decided_by, decided_at, revoked, visited, namespace_uid, counted_from, state, reason, state_since, applied, warned_at, limited_at, queue_revision, queue_state, queue_reason, queue_shares, recalled_hours, recalled_from, recalled_until) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	default	3	{"resources":{"nvidia.com/gpu":2},"users":[],"groups":[],"expiresAt":null,"gpuHours":"200.00","onLimit":"evict","graceSeconds":86400,"queue":null}	sandbox	2026-12-31 12:07:32.771+00	f	f	62f45186-a6b2-4f30-b105-036151bd5d51	2026-12-31 12:07:17.709+00	pending	The broker has yet to reach the cluster with this.	2026-12-31 12:07:32.771+00	[{"requests.nvidia.com/gpu":"1"},{"gpu-broker.io/resources":"nvidia.com/gpu"}]	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: holds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.holds (runtime_id, kind, owner, scope, bucket, amount) FROM stdin;
343677cd-23d7-4db3-8a07-05a1259e467f	allowance	test-account	*	*	3
343677cd-23d7-4db3-8a07-05a1259e467f	allowance	test-account	*	T4	3
343677cd-23d7-4db3-8a07-05a1259e467f	allowance	test-account	test-subaccount	*	3
343677cd-23d7-4db3-8a07-05a1259e467f	quota	aws-shared	eu-central-1	L-0263D0A3	3
343677cd-23d7-4db3-8a07-05a1259e467f	quota	aws-shared	eu-central-1	L-1216C47A	46
343677cd-23d7-4db3-8a07-05a1259e467f	quota	aws-shared	eu-central-1	L-DB2E81BA	24
343677cd-23d7-4db3-8a07-05a1259e467f	quota	aws-shared	eu-central-1	L-F678F1CE	1
343677cd-23d7-4db3-8a07-05a1259e467f	quota	aws-shared	eu-central-1	L-FE5A380F	1
99a4d852-2263-482e-bb0b-867be9958435	allowance	dump-account	*	*	4
99a4d852-2263-482e-bb0b-867be9958435	allowance	dump-account	*	T4	4
99a4d852-2263-482e-bb0b-867be9958435	allowance	dump-account	test-subaccount	*	4
99a4d852-2263-482e-bb0b-867be9958435	quota	aws-shared	eu-central-1	L-0263D0A3	3
99a4d852-2263-482e-bb0b-867be9958435	quota	aws-shared	eu-central-1	L-1216C47A	24
99a4d852-2263-482e-bb0b-867be9958435	quota	aws-shared	eu-central-1	L-DB2E81BA	20
99a4d852-2263-482e-bb0b-867be9958435	quota	aws-shared	eu-central-1	L-F678F1CE	1
99a4d852-2263-482e-bb0b-867be9958435	quota	aws-shared	eu-central-1	L-FE5A380F	1
6c619bae-4105-4549-966b-20b836e4febb	quota	aws-shared	eu-central-1	L-0263D0A3	3
6c619bae-4105-4549-966b-20b836e4febb	quota	aws-shared	eu-central-1	L-1216C47A	46
6c619bae-4105-4549-966b-20b836e4febb	quota	aws-shared	eu-central-1	L-F678F1CE	1
6c619bae-4105-4549-966b-20b836e4febb	quota	aws-shared	eu-central-1	L-FE5A380F	1
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	allowance	test-account	*	*	2
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	allowance	test-account	*	T4	2
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	allowance	test-account	test-subaccount	*	2
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	quota	aws-shared	eu-central-1	L-0263D0A3	3
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	quota	aws-shared	eu-central-1	L-1216C47A	46
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	quota	aws-shared	eu-central-1	L-DB2E81BA	12
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	quota	aws-shared	eu-central-1	L-F678F1CE	1
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	quota	aws-shared	eu-central-1	L-FE5A380F	1
\.


--
-- Data for Name: idle_gpus; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idle_gpus (runtime_id, node, gpu, pods, idle_since, seen_at) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	g99a4d85222-gpu-z1-9556a-9a7165	GPU-565a65d9-6b7c-5a97-ab37-163f7031f7fa	[]	2026-12-31 12:07:17.94498+00	2026-12-31 12:07:31.56229+00
\.


--
-- Data for Name: instance_tally; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.instance_tally (state, plan_id, region, change) FROM stdin;
succeeded	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	-1
updating	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
updating	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	-1
succeeded	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
provisioning	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
provisioning	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
\.


--
-- Data for Name: instance_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.instance_totals (state, plan_id, region, change) FROM stdin;
provisioning	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
succeeded	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	1
deprovisioned	ca6e5357-707f-4565-bbbd-b3ab732597c6	europe-west4	1
updating	361c511f-f939-4621-b228-d0fb79a1fe15	eu-central-1	0
provisioning	ca6e5357-707f-4565-bbbd-b3ab732597c6	europe-west4	0
deprovisioning	ca6e5357-707f-4565-bbbd-b3ab732597c6	europe-west4	0
succeeded	ca6e5357-707f-4565-bbbd-b3ab732597c6	europe-west4	0
\.


--
-- Data for Name: instances; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.instances (runtime_id, "position", instance_id, shoot_name, plan_id, global_account, subaccount, platform_region, provider, region, cloud_account, state, context, parameters, spec, drift, shoot_spec, cluster_ready_at, hibernated, created_at, provisioned_at, updated_at, deleted_at, shoot_gone_at, late_stage, foreign_pools, grants_noted_at, grants_noted_in, grants_digest, project, mode, shoot_uid, adopted_at, adopted_with) FROM stdin;
343677cd-23d7-4db3-8a07-05a1259e467f	2	sold-out	g343677cd23	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-ef00de2c6a","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}	{"format":1,"name":"lite-ef00de2c6a","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 12:07:29.896412+00	f	2026-12-31 12:07:29.632797+00	\N	2026-12-31 12:07:29.632797+00	\N	\N	0	\N	2026-12-31 12:07:30.564873+00	test_00c577a08e164022026-12-31 12:06:48.638841+00	\\xf1e3136ad2a0f9f22cfe37e80a096ee5060fb1390da19d85ddb6e097be4e0f5d	sandbox	managed	\N	\N	\N
99a4d852-2263-482e-bb0b-867be9958435	1	live	g99a4d85222	361c511f-f939-4621-b228-d0fb79a1fe15	dump-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	succeeded	{"globalaccount_id":"dump-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"real-13b41a8a1d","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-13b41a8a1d","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":4,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 12:06:59.986265+00	f	2026-12-31 12:06:56.672013+00	2026-12-31 12:07:05.53+00	2026-12-31 12:07:32.301995+00	\N	\N	0	\N	2026-12-31 12:07:17.745943+00	test_00c577a08e164022026-12-31 12:06:48.638841+00	\\xa4be7519db2f36c1e747aed6834b82c4aec384d213dbf38307d477c665e015f2	sandbox	managed	\N	\N	\N
2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	5	queued	g2c0f3ce348	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-2a52da0952","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}	{"format":1,"name":"lite-2a52da0952","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1c"],"minimum":1,"maximum":2,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	\N	f	2026-12-31 12:07:32.839285+00	\N	2026-12-31 12:07:32.839285+00	\N	\N	0	\N	1970-01-01 00:00:00+00	\N	\N	sandbox	managed	\N	\N	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	3	deleted	g78c83e2c05	ca6e5357-707f-4565-bbbd-b3ab732597c6	test-account	test-subaccount	cf-eu10	gcp	europe-west4	gcp-own	deprovisioned	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-09594e63e2","region":"europe-west4"}	{"format":1,"name":"lite-09594e63e2","planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","provider":"gcp","region":"europe-west4","account":"gcp-own","credentialsBinding":"gcp-shared","cloudProfile":"gcp","kubernetesVersion":"1.34.3","volumeType":"pd-balanced","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["europe-west4-a","europe-west4-b","europe-west4-c"]},"pools":[{"name":"cpu-worker-0","machineType":"n2-standard-2","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"N2_CPUS","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 12:07:31.481061+00	f	2026-12-31 12:07:31.18216+00	2026-12-31 12:07:31.772+00	2026-12-31 12:07:32.049026+00	2026-12-31 12:07:32.04+00	2026-12-31 12:07:32+00	0	\N	1970-01-01 00:00:00+00	\N	\N	sandbox	managed	\N	\N	\N
6c619bae-4105-4549-966b-20b836e4febb	4	aborted	g6c619bae41	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-f472b943ce","region":"eu-central-1"}	{"format":1,"name":"lite-f472b943ce","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	\N	f	2026-12-31 12:07:32.791484+00	\N	2026-12-31 12:07:32.81254+00	\N	\N	0	\N	1970-01-01 00:00:00+00	\N	\N	sandbox	managed	\N	\N	\N
\.


--
-- Data for Name: ledger; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ledger (kind, owner, scope, bucket, maximum, external, reserved, updated_at, overcommit, external_at, in_shoots, explained) FROM stdin;
quota	aws-shared	ap-northeast-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.17855+00	\N	\N	0	0
quota	aws-shared	ap-northeast-1	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.215856+00	\N	\N	0	0
quota	aws-shared	ap-northeast-2	L-417A185B	10000	0	0	2026-12-31 12:06:56.223997+00	\N	\N	0	0
quota	aws-shared	ap-northeast-2	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.242542+00	\N	\N	0	0
quota	aws-shared	ap-south-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.260282+00	\N	\N	0	0
quota	aws-shared	ap-south-1	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.263618+00	\N	\N	0	0
quota	aws-shared	ap-southeast-2	L-417A185B	10000	0	0	2026-12-31 12:06:56.267932+00	\N	\N	0	0
quota	aws-shared	ap-southeast-2	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.272788+00	\N	\N	0	0
quota	aws-shared	ca-central-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.279963+00	\N	\N	0	0
quota	aws-shared	ca-central-1	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.283094+00	\N	\N	0	0
quota	aws-shared	eu-central-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.285178+00	\N	\N	0	0
quota	aws-shared	eu-west-2	L-417A185B	10000	0	0	2026-12-31 12:06:56.288295+00	\N	\N	0	0
quota	aws-shared	eu-west-2	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.295976+00	\N	\N	0	0
quota	aws-shared	sa-east-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.297979+00	\N	\N	0	0
quota	aws-shared	sa-east-1	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.299703+00	\N	\N	0	0
quota	aws-shared	us-east-1	L-417A185B	10000	0	0	2026-12-31 12:06:56.303986+00	\N	\N	0	0
quota	aws-shared	us-east-1	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.305982+00	\N	\N	0	0
quota	aws-shared	us-west-2	L-417A185B	10000	0	0	2026-12-31 12:06:56.311973+00	\N	\N	0	0
quota	aws-shared	us-west-2	L-DB2E81BA	10000	0	0	2026-12-31 12:06:56.314007+00	\N	\N	0	0
quota	azure-shared	australiaeast	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.317254+00	\N	\N	0	0
quota	azure-shared	australiaeast	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.31995+00	\N	\N	0	0
quota	azure-shared	australiaeast	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.327954+00	\N	\N	0	0
quota	azure-shared	brazilsouth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.329746+00	\N	\N	0	0
quota	azure-shared	canadacentral	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.331386+00	\N	\N	0	0
quota	azure-shared	canadacentral	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.333015+00	\N	\N	0	0
quota	azure-shared	canadacentral	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.335936+00	\N	\N	0	0
quota	azure-shared	centralus	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.337524+00	\N	\N	0	0
quota	azure-shared	centralus	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.343957+00	\N	\N	0	0
quota	azure-shared	centralus	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.345718+00	\N	\N	0	0
quota	azure-shared	eastus	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.347338+00	\N	\N	0	0
quota	azure-shared	eastus	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.34897+00	\N	\N	0	0
quota	azure-shared	eastus	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.351961+00	\N	\N	0	0
quota	azure-shared	japaneast	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.359952+00	\N	\N	0	0
quota	azure-shared	japaneast	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.361762+00	\N	\N	0	0
quota	azure-shared	japaneast	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.363436+00	\N	\N	0	0
quota	azure-shared	northeurope	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 12:06:56.365062+00	\N	\N	0	0
quota	azure-shared	northeurope	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.372017+00	\N	\N	0	0
quota	azure-shared	northeurope	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.374011+00	\N	\N	0	0
quota	azure-shared	southeastasia	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.375687+00	\N	\N	0	0
quota	azure-shared	southeastasia	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.381554+00	\N	\N	0	0
quota	azure-shared	switzerlandnorth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.38326+00	\N	\N	0	0
quota	azure-shared	switzerlandnorth	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.384899+00	\N	\N	0	0
quota	azure-shared	switzerlandnorth	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.38649+00	\N	\N	0	0
quota	azure-shared	uksouth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.388034+00	\N	\N	0	0
quota	azure-shared	uksouth	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.389475+00	\N	\N	0	0
quota	azure-shared	uksouth	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.390976+00	\N	\N	0	0
quota	azure-shared	westeurope	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.393943+00	\N	\N	0	0
quota	azure-shared	westeurope	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.395308+00	\N	\N	0	0
quota	azure-shared	westeurope	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.396752+00	\N	\N	0	0
quota	azure-shared	westus2	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 12:06:56.398208+00	\N	\N	0	0
quota	azure-shared	westus2	StandardNCADSA100v4Family	10000	0	0	2026-12-31 12:06:56.399629+00	\N	\N	0	0
quota	azure-shared	westus2	StandardNCadsH100v5Family	10000	0	0	2026-12-31 12:06:56.401048+00	\N	\N	0	0
quota	azure-shared	westus2	standardNDSH100v5Family	10000	0	0	2026-12-31 12:06:56.402447+00	\N	\N	0	0
quota	gcp-shared	asia-northeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.403874+00	\N	\N	0	0
quota	gcp-shared	asia-northeast1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.405308+00	\N	\N	0	0
quota	gcp-shared	asia-south1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.406723+00	\N	\N	0	0
quota	gcp-shared	asia-south1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 12:06:56.408091+00	\N	\N	0	0
quota	azure-shared	westeurope	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 12:06:56.392501+00	\N	\N	20	0
quota	gcp-shared	asia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.409469+00	\N	\N	0	0
quota	gcp-shared	asia-southeast1	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 12:06:56.411941+00	\N	\N	0	0
quota	gcp-shared	asia-southeast1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.413424+00	\N	\N	0	0
quota	gcp-shared	australia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.414794+00	\N	\N	0	0
quota	gcp-shared	europe-west3	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.416225+00	\N	\N	0	0
quota	gcp-shared	europe-west3	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 12:06:56.41756+00	\N	\N	0	0
quota	gcp-shared	europe-west4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.418968+00	\N	\N	0	0
quota	gcp-shared	europe-west4	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 12:06:56.42033+00	\N	\N	0	0
quota	gcp-shared	europe-west4	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.421684+00	\N	\N	0	0
quota	gcp-shared	europe-west4	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 12:06:56.423077+00	\N	\N	0	0
quota	gcp-shared	me-west1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.424451+00	\N	\N	0	0
quota	gcp-shared	us-central1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.425832+00	\N	\N	0	0
quota	gcp-shared	us-central1	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 12:06:56.427185+00	\N	\N	0	0
quota	gcp-shared	us-central1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.428568+00	\N	\N	0	0
quota	gcp-shared	us-central1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 12:06:56.429895+00	\N	\N	0	0
quota	gcp-shared	us-east4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.431303+00	\N	\N	0	0
quota	gcp-shared	us-east4	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 12:06:56.432696+00	\N	\N	0	0
quota	gcp-shared	us-west1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 12:06:56.434067+00	\N	\N	0	0
quota	gcp-shared	us-west1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 12:06:56.435411+00	\N	\N	0	0
quota	gcp-shared	us-west1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 12:06:56.436842+00	\N	\N	0	0
quota	openstack-shared	dc-1	gpus-l4	8	0	0	2026-12-31 12:06:56.509772+00	\N	\N	0	0
quota	openstack-shared	dc-1	cores	1024	0	0	2026-12-31 12:06:56.519267+00	\N	\N	0	0
quota	openstack-shared	dc-1	ram	4194304	0	0	2026-12-31 12:06:56.522642+00	\N	\N	0	0
quota	openstack-shared	dc-1	instances	256	0	0	2026-12-31 12:06:56.52559+00	\N	\N	0	0
allowance	default	*	*	64	0	0	2026-12-31 12:06:56.52863+00	\N	\N	0	0
allowance	test-account	*	*	\N	0	5	\N	\N	\N	0	0
allowance	test-account	*	T4	\N	0	5	\N	\N	\N	0	0
allowance	test-account	test-subaccount	*	\N	0	5	\N	\N	\N	0	0
quota	aws-shared	eu-central-1	L-0263D0A3	\N	0	12	\N	\N	\N	0	0
quota	aws-shared	eu-central-1	L-1216C47A	\N	0	162	\N	\N	\N	0	0
quota	aws-shared	eu-central-1	L-DB2E81BA	64	0	56	2026-12-31 12:07:30.866049+00	\N	\N	0	0
quota	aws-shared	eu-central-1	L-F678F1CE	\N	0	4	\N	\N	\N	0	0
quota	azure-shared	westeurope	PublicIPAddresses	\N	0	0	\N	\N	\N	2	0
quota	azure-shared	westeurope	VirtualNetworks	\N	0	0	\N	\N	\N	1	0
quota	azure-shared	westeurope	cores	\N	0	0	\N	\N	\N	30	0
quota	azure-shared	westeurope	standardDSv5Family	\N	0	0	\N	\N	\N	10	0
quota	azure-shared	westeurope	virtualMachines	\N	0	0	\N	\N	\N	10	0
quota	gcp-own	europe-west4	N2_CPUS	\N	0	0	\N	\N	\N	0	0
quota	gcp-own	europe-west4	SSD_TOTAL_GB	\N	0	0	\N	\N	\N	0	0
quota	gcp-own	global	CPUS_ALL_REGIONS	\N	0	0	\N	\N	\N	0	0
quota	gcp-own	global	NETWORKS	\N	0	0	\N	\N	\N	0	0
quota	gcp-own	global	ROUTERS	\N	0	0	\N	\N	\N	0	0
allowance	dump-account	*	*	16	0	4	2026-12-31 12:06:56.53622+00	\N	\N	0	0
allowance	dump-account	*	T4	\N	0	4	\N	\N	\N	0	0
allowance	dump-account	test-subaccount	*	\N	0	4	\N	\N	\N	0	0
quota	aws-shared	eu-central-1	L-FE5A380F	\N	0	4	\N	\N	\N	0	0
\.


--
-- Data for Name: meter_gaps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meter_gaps (id, runtime_id, kind, pool, since, until, blocking) FROM stdin;
1	99a4d852-2263-482e-bb0b-867be9958435	unobserved	\N	2026-12-31 12:06:56+00	2026-12-31 12:07:00+00	f
2	99a4d852-2263-482e-bb0b-867be9958435	unlisted	\N	2026-12-31 12:06:59.986265+00	2026-12-31 12:07:00+00	f
11	99a4d852-2263-482e-bb0b-867be9958435	unlisted	\N	2026-12-31 12:07:19+00	2026-12-31 12:07:26+00	f
12	99a4d852-2263-482e-bb0b-867be9958435	unobserved	\N	2026-12-31 12:07:19+00	2026-12-31 12:07:29+00	f
13	343677cd-23d7-4db3-8a07-05a1259e467f	unlisted	\N	2026-12-31 12:07:29.896412+00	2026-12-31 12:07:30+00	f
14	343677cd-23d7-4db3-8a07-05a1259e467f	unobserved	\N	2026-12-31 12:07:29+00	2026-12-31 12:07:30+00	f
18	78c83e2c-057c-4106-b781-0c09ef55b7de	unobserved	\N	2026-12-31 12:07:31+00	2026-12-31 12:07:32+00	f
\.


--
-- Data for Name: metered_runtimes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.metered_runtimes (runtime_id, lease_owner, lease_until, lease_length, claimed_at, listed_at, observed_at, emptied_at, volumes_due_at, volumes_listed_at, minimums, asleep_generation) FROM stdin;
78c83e2c-057c-4106-b781-0c09ef55b7de	\N	\N	00:00:03	2026-12-31 12:07:31.487+00	2026-12-31 12:07:31.774+00	2026-12-31 12:07:31.755+00	2026-12-31 12:07:32.04+00	2026-12-31 12:08:33.814955+00	2026-12-31 12:07:31+00	{}	\N
99a4d852-2263-482e-bb0b-867be9958435	\N	\N	00:00:03	2026-12-31 12:06:59.991+00	2026-12-31 12:07:29.221+00	2026-12-31 12:07:32.145+00	\N	2026-12-31 12:08:33.223872+00	2026-12-31 12:07:31+00	{"gpu": 2, "cpu-worker-0": 3}	\N
343677cd-23d7-4db3-8a07-05a1259e467f	\N	\N	00:00:03	2026-12-31 12:07:29.897+00	2026-12-31 12:07:30.273+00	2026-12-31 12:07:32.186+00	\N	2026-12-31 12:08:33.288138+00	2026-12-31 12:07:31+00	{}	\N
\.


--
-- Data for Name: node_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.node_intervals (id, runtime_id, node_uid, node_name, global_account, subaccount, region, zone, pool, machine_type, labelled_type, gpu_count, gpu_model, started_at, ended_at, missed_at, ready, deleting, offered_gpus, unhealthy_gpus, extra_volume_gib, reported_by, voided_by, gone_by, showed_gpus, doubtful) FROM stdin;
5	99a4d852-2263-482e-bb0b-867be9958435	48b46925-98ec-45fb-83ad-996de8a8ebf5	g99a4d85222-gpu-z1-9556a-9a7165	test-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 12:07:00+00	2026-12-31 12:07:17+00	\N	t	f	1	0	0	\N	\N	\N	t	f
6	99a4d852-2263-482e-bb0b-867be9958435	48b46925-98ec-45fb-83ad-996de8a8ebf5	g99a4d85222-gpu-z1-9556a-9a7165	dump-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 12:07:17+00	\N	\N	t	f	1	0	0	\N	\N	\N	t	f
2	99a4d852-2263-482e-bb0b-867be9958435	8b2b9a7d-2120-4fa1-9882-cb1ed6f0ce2b	g99a4d85222-cpu-worker-0-z2-125ac-ebd3be	test-account	test-subaccount	eu-central-1	eu-central-1b	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:00+00	2026-12-31 12:07:17+00	\N	t	f	0	0	0	\N	\N	\N	f	f
7	99a4d852-2263-482e-bb0b-867be9958435	8b2b9a7d-2120-4fa1-9882-cb1ed6f0ce2b	g99a4d85222-cpu-worker-0-z2-125ac-ebd3be	dump-account	test-subaccount	eu-central-1	eu-central-1b	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:17+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
1	99a4d852-2263-482e-bb0b-867be9958435	aa013472-ab8c-4656-88c1-b3c4ee89c00d	g99a4d85222-cpu-worker-0-z1-125ac-349224	test-account	test-subaccount	eu-central-1	eu-central-1a	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:00+00	2026-12-31 12:07:17+00	\N	t	f	0	0	0	\N	\N	\N	f	f
8	99a4d852-2263-482e-bb0b-867be9958435	aa013472-ab8c-4656-88c1-b3c4ee89c00d	g99a4d85222-cpu-worker-0-z1-125ac-349224	dump-account	test-subaccount	eu-central-1	eu-central-1a	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:17+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
4	99a4d852-2263-482e-bb0b-867be9958435	ebb3eb2a-fa8b-4abe-819f-72adef764f2b	g99a4d85222-gpu-z1-9556a-e85143	test-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 12:07:00+00	2026-12-31 12:07:17+00	\N	t	f	1	0	0	\N	\N	\N	t	f
9	99a4d852-2263-482e-bb0b-867be9958435	ebb3eb2a-fa8b-4abe-819f-72adef764f2b	g99a4d85222-gpu-z1-9556a-e85143	dump-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 12:07:17+00	\N	\N	t	f	1	0	0	\N	\N	\N	t	f
3	99a4d852-2263-482e-bb0b-867be9958435	efc548bc-5ed5-45fa-b837-83e42acd69a5	g99a4d85222-cpu-worker-0-z3-125ac-1e411d	test-account	test-subaccount	eu-central-1	eu-central-1c	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:00+00	2026-12-31 12:07:17+00	\N	t	f	0	0	0	\N	\N	\N	f	f
10	99a4d852-2263-482e-bb0b-867be9958435	efc548bc-5ed5-45fa-b837-83e42acd69a5	g99a4d85222-cpu-worker-0-z3-125ac-1e411d	dump-account	test-subaccount	eu-central-1	eu-central-1c	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 12:07:17+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
11	99a4d852-2263-482e-bb0b-867be9958435	9bd7ae1b-c525-43a8-9682-ccfa4e2a66d4	old	dump-account	test-subaccount	eu-central-1	\N	gpu	g6.xlarge	g6.xlarge	1	L4	2020-03-01 00:00:00+00	2020-03-01 02:30:00+00	\N	f	f	0	0	0	sandbox	\N	\N	f	f
12	78c83e2c-057c-4106-b781-0c09ef55b7de	087a7ee7-70aa-4b13-b69d-7fa748614eee	g78c83e2c05-cpu-worker-0-z1-71c69-c3e0c9	test-account	test-subaccount	europe-west4	\N	cpu-worker-0	n2-standard-2	\N	0	\N	2026-12-31 12:07:31+00	2026-12-31 12:07:31+00	\N	t	f	0	0	0	\N	\N	2026-12-31 12:07:32+00	f	f
13	78c83e2c-057c-4106-b781-0c09ef55b7de	361e2433-95e1-43eb-9350-a3948b04118f	g78c83e2c05-cpu-worker-0-z2-71c69-db280c	test-account	test-subaccount	europe-west4	\N	cpu-worker-0	n2-standard-2	\N	0	\N	2026-12-31 12:07:31+00	2026-12-31 12:07:31+00	\N	t	f	0	0	0	\N	\N	2026-12-31 12:07:32+00	f	f
14	78c83e2c-057c-4106-b781-0c09ef55b7de	b6f4bdbb-753d-47df-a361-17de1fc56b2c	g78c83e2c05-cpu-worker-0-z3-71c69-251902	test-account	test-subaccount	europe-west4	\N	cpu-worker-0	n2-standard-2	\N	0	\N	2026-12-31 12:07:31+00	2026-12-31 12:07:31+00	\N	t	f	0	0	0	\N	\N	2026-12-31 12:07:32+00	f	f
\.


--
-- Data for Name: operation_endings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operation_endings (plan_id, kind, state, duration) FROM stdin;
361c511f-f939-4621-b228-d0fb79a1fe15	update	succeeded	126000
\.


--
-- Data for Name: operation_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operation_totals (plan_id, kind, state, duration, at_most, count) FROM stdin;
361c511f-f939-4621-b228-d0fb79a1fe15	provision	succeeded	8851000	10000000	1
361c511f-f939-4621-b228-d0fb79a1fe15	update	succeeded	454000	10000000	1
ca6e5357-707f-4565-bbbd-b3ab732597c6	deprovision	succeeded	201000	10000000	1
ca6e5357-707f-4565-bbbd-b3ab732597c6	provision	succeeded	567000	10000000	1
\.


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operations (id, sequence, runtime_id, kind, state, step, description, cause, detail, who_acts, next_move, failure, usable, actor, request_id, request, parameters, spec, holds_quota, generation, failures, aborted_by, aborted_in, due_at, lease_owner, lease_until, woken, created_at, started_at, deadline, step_since, updated_at, finished_at) FROM stdin;
c790e1ca-3e69-487e-b0e2-ee16966a3681	8	2c0f3ce3-489e-4e07-b35b-d71ee8cbddc4	provision	queued	queue	Accepted.	\N	\N	\N	\N	\N	t	user@example.com through platform	94663782-0569-47b9-9344-20df0b63d783	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-2a52da0952","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}}	{"name":"lite-2a52da0952","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}	{"format":1,"name":"lite-2a52da0952","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1c"],"minimum":1,"maximum":2,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	0	0	\N	\N	2026-12-31 12:07:32.839285+00	\N	\N	f	2026-12-31 12:07:32.839285+00	\N	\N	2026-12-31 12:07:32.839285+00	2026-12-31 12:07:32.839285+00	\N
5169acdf-74e3-4aa6-bbed-db4376412545	1	99a4d852-2263-482e-bb0b-867be9958435	provision	succeeded	note-unapplied	The runtime is ready. Pool gpu offers 2 T4 GPUs. The cloud's limit is unknown for "EC2-VPC Elastic IPs" (L-0263D0A3), "Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances" (L-1216C47A), "VPCs per Region" (L-F678F1CE) and "NAT gateways per Availability Zone" (L-FE5A380F). The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	\N	\N	\N	\N	\N	t	user@example.com through platform	7043d846-883d-45de-9950-c68751befa9b	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"real-13b41a8a1d","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]}}}	{"name":"real-13b41a8a1d","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]}}	{"format":1,"name":"real-13b41a8a1d","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	1	0	\N	\N	2026-12-31 12:07:05.547209+00	\N	\N	f	2026-12-31 12:06:56.672013+00	2026-12-31 12:06:56.679+00	2026-12-31 13:06:56.679+00	2026-12-31 12:07:05.528+00	2026-12-31 12:07:05.531615+00	2026-12-31 12:07:05.53+00
06ccd21e-cac6-4c46-b901-5372d203ce63	2	99a4d852-2263-482e-bb0b-867be9958435	update	succeeded	note-unapplied	The runtime is updated.	\N	\N	\N	\N	\N	t	platform	cc074fe2-c0cd-462f-ab74-66da145eba21	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","context":{"globalaccount_id":"dump-account"},"parameters":{"autoScalerMax":9}}	{"name":"real-13b41a8a1d","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-13b41a8a1d","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	3	0	\N	\N	2026-12-31 12:07:18.185881+00	\N	\N	t	2026-12-31 12:07:17.692329+00	2026-12-31 12:07:17.721+00	2026-12-31 15:07:17.721+00	2026-12-31 12:07:18.173+00	2026-12-31 12:07:18.175638+00	2026-12-31 12:07:18.175+00
49ef89e6-4bbf-4706-8cb5-eda806026681	6	99a4d852-2263-482e-bb0b-867be9958435	update	succeeded	note-unapplied	The runtime is updated. The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	\N	\N	\N	\N	\N	t	platform	e1238e46-4b05-4af8-acb2-0c9e30a394ec	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","context":{},"parameters":{"additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}]}}	{"name":"real-13b41a8a1d","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-13b41a8a1d","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":4,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	4	0	\N	\N	2026-12-31 12:07:32.302421+00	\N	\N	t	2026-12-31 12:07:32.162328+00	2026-12-31 12:07:32.173+00	2026-12-31 15:07:32.173+00	2026-12-31 12:07:32.296+00	2026-12-31 12:07:32.300045+00	2026-12-31 12:07:32.299+00
6c761c79-df6a-4b86-a197-a87c41bf0033	4	78c83e2c-057c-4106-b781-0c09ef55b7de	provision	succeeded	note-unapplied	The runtime is ready. The cloud's limit is unknown for "N2 CPUs" (N2_CPUS), "Persistent Disk SSD (GB)" (SSD_TOTAL_GB), "CPUs (all regions)" (CPUS_ALL_REGIONS), "Networks" (NETWORKS) and "Routers" (ROUTERS).	\N	\N	\N	\N	\N	t	user@example.com through platform	837ae1e4-582b-41bb-8302-df83f216cb03	{"planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-09594e63e2","region":"europe-west4"}}	{"name":"lite-09594e63e2","region":"europe-west4"}	{"format":1,"name":"lite-09594e63e2","planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","provider":"gcp","region":"europe-west4","account":"gcp-own","credentialsBinding":"gcp-shared","cloudProfile":"gcp","kubernetesVersion":"1.34.3","volumeType":"pd-balanced","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["europe-west4-a","europe-west4-b","europe-west4-c"]},"pools":[{"name":"cpu-worker-0","machineType":"n2-standard-2","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"N2_CPUS","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	1	0	\N	\N	2026-12-31 12:07:31.776053+00	\N	\N	t	2026-12-31 12:07:31.18216+00	2026-12-31 12:07:31.205+00	2026-12-31 13:07:31.205+00	2026-12-31 12:07:31.771+00	2026-12-31 12:07:31.772388+00	2026-12-31 12:07:31.772+00
f62ea92a-c6fd-4d79-8e36-7bee29f7dfe3	5	78c83e2c-057c-4106-b781-0c09ef55b7de	deprovision	succeeded	delete-authentication	The runtime is deleted.	\N	\N	\N	\N	\N	t	platform	33bd6f67-1a86-4e02-912e-1bd56a68fa6e	{}	\N	\N	f	3	0	\N	\N	2026-12-31 12:07:32.050818+00	\N	\N	f	2026-12-31 12:07:31.836224+00	2026-12-31 12:07:31.839+00	2026-12-31 13:07:31.839+00	2026-12-31 12:07:32.019+00	2026-12-31 12:07:32.040827+00	2026-12-31 12:07:32.04+00
ef3d184a-3581-4d38-b664-6c9f7082dd1c	3	343677cd-23d7-4db3-8a07-05a1259e467f	provision	running	await-shoot	Trying again after an error. Gardener: the call to 127.0.0.1:33775 was cancelled	Unreachable	Gardener: the call to 127.0.0.1:33775 was cancelled	operator	The broker keeps trying. If this lasts, check the connection and the broker's credentials.	\N	t	user@example.com through platform	21a16028-37d2-4863-88f3-01f1fb20039c	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-ef00de2c6a","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}}	{"name":"lite-ef00de2c6a","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}	{"format":1,"name":"lite-ef00de2c6a","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	1	1	\N	\N	2026-12-31 12:07:32.646001+00	\N	\N	f	2026-12-31 12:07:29.632797+00	2026-12-31 12:07:29.638+00	2026-12-31 13:07:29.638+00	2026-12-31 12:07:30.356+00	2026-12-31 12:07:32.54531+00	\N
b11e5da2-bc23-4af6-94d5-766e5e096721	7	6c619bae-4105-4549-966b-20b836e4febb	provision	queued	queue	Accepted.	\N	\N	\N	\N	\N	t	user@example.com through platform	d759da79-dce9-4170-9377-2e24afced518	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-f472b943ce","region":"eu-central-1"}}	{"name":"lite-f472b943ce","region":"eu-central-1"}	{"format":1,"name":"lite-f472b943ce","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	0	0	sandbox	running	2026-12-31 12:07:32.809294+00	\N	\N	t	2026-12-31 12:07:32.791484+00	\N	\N	2026-12-31 12:07:32.791484+00	2026-12-31 12:07:32.791484+00	\N
\.


--
-- Data for Name: order_key; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_key (only_row, secret, home, noticed_at) FROM stdin;
t	8b1e8c5e-87cf-4ce9-b352-ad8e9f8f2b2605e35219-575b-424c-9a32-eba952c6fbff	16888	1970-01-01 00:00:00+00
\.


--
-- Data for Name: pod_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pod_intervals (runtime_id, pod_uid, namespace, pod, gpu_micros, started_at, ended_at, seen_at, missed) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	46838995-2d13-4520-abbc-6f054f5aab31	default	train	1000000	2026-12-31 12:07:07+00	\N	2026-12-31 12:07:32.548+00	f
\.


--
-- Data for Name: pool_images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pool_images (runtime_id, pool, os_name, os_version) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	cpu-worker-0	gardenlinux	1877.23.0
99a4d852-2263-482e-bb0b-867be9958435	gpu	gardenlinux	1877.23.0
343677cd-23d7-4db3-8a07-05a1259e467f	cpu-worker-0	gardenlinux	1877.23.0
343677cd-23d7-4db3-8a07-05a1259e467f	gpu	gardenlinux	1877.23.0
78c83e2c-057c-4106-b781-0c09ef55b7de	cpu-worker-0	gardenlinux	1877.23.0
\.


--
-- Data for Name: projects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.projects (name, namespace, server, seen_at, original) FROM stdin;
sandbox	garden-sandbox	https://127.0.0.1:33775	2026-12-31 12:07:31.616707+00	t
\.


--
-- Data for Name: quota_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quota_history (day, owner, scope, bucket, reserved) FROM stdin;
2026-12-31	aws-shared	ap-northeast-1	L-417A185B	0
2026-12-31	aws-shared	ap-northeast-1	L-DB2E81BA	0
2026-12-31	aws-shared	ap-northeast-2	L-417A185B	0
2026-12-31	aws-shared	ap-northeast-2	L-DB2E81BA	0
2026-12-31	aws-shared	ap-south-1	L-417A185B	0
2026-12-31	aws-shared	ap-south-1	L-DB2E81BA	0
2026-12-31	aws-shared	ap-southeast-2	L-417A185B	0
2026-12-31	aws-shared	ap-southeast-2	L-DB2E81BA	0
2026-12-31	aws-shared	ca-central-1	L-417A185B	0
2026-12-31	aws-shared	ca-central-1	L-DB2E81BA	0
2026-12-31	aws-shared	eu-central-1	L-417A185B	0
2026-12-31	aws-shared	eu-west-2	L-417A185B	0
2026-12-31	aws-shared	eu-west-2	L-DB2E81BA	0
2026-12-31	aws-shared	sa-east-1	L-417A185B	0
2026-12-31	aws-shared	sa-east-1	L-DB2E81BA	0
2026-12-31	aws-shared	us-east-1	L-417A185B	0
2026-12-31	aws-shared	us-east-1	L-DB2E81BA	0
2026-12-31	aws-shared	us-west-2	L-417A185B	0
2026-12-31	aws-shared	us-west-2	L-DB2E81BA	0
2026-12-31	azure-shared	australiaeast	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	australiaeast	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	australiaeast	standardNDSH100v5Family	0
2026-12-31	azure-shared	brazilsouth	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	canadacentral	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	canadacentral	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	canadacentral	standardNDSH100v5Family	0
2026-12-31	azure-shared	centralus	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	centralus	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	centralus	standardNDSH100v5Family	0
2026-12-31	azure-shared	eastus	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	eastus	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	eastus	standardNDSH100v5Family	0
2026-12-31	azure-shared	japaneast	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	japaneast	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	japaneast	standardNDSH100v5Family	0
2026-12-31	azure-shared	northeurope	Standard NCASv3_T4 Family	0
2026-12-31	azure-shared	northeurope	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	northeurope	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	southeastasia	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	southeastasia	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	switzerlandnorth	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	switzerlandnorth	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	switzerlandnorth	standardNDSH100v5Family	0
2026-12-31	azure-shared	uksouth	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	uksouth	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	uksouth	standardNDSH100v5Family	0
2026-12-31	azure-shared	westeurope	Standard NCASv3_T4 Family	0
2026-12-31	azure-shared	westeurope	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	westeurope	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	westeurope	standardNDSH100v5Family	0
2026-12-31	azure-shared	westus2	Standard NCASv3_T4 Family	0
2026-12-31	azure-shared	westus2	StandardNCADSA100v4Family	0
2026-12-31	azure-shared	westus2	StandardNCadsH100v5Family	0
2026-12-31	azure-shared	westus2	standardNDSH100v5Family	0
2026-12-31	gcp-shared	asia-northeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	asia-northeast1	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	asia-south1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	asia-south1	NVIDIA_L4_GPUS	0
2026-12-31	gcp-shared	asia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	asia-southeast1	NVIDIA_A100_80GB_GPUS	0
2026-12-31	gcp-shared	asia-southeast1	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	australia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	europe-west3	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	europe-west3	NVIDIA_L4_GPUS	0
2026-12-31	gcp-shared	europe-west4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	europe-west4	NVIDIA_A100_80GB_GPUS	0
2026-12-31	gcp-shared	europe-west4	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	europe-west4	NVIDIA_L4_GPUS	0
2026-12-31	gcp-shared	me-west1	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	us-central1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	us-central1	NVIDIA_A100_80GB_GPUS	0
2026-12-31	gcp-shared	us-central1	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	us-central1	NVIDIA_L4_GPUS	0
2026-12-31	gcp-shared	us-east4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	us-east4	NVIDIA_A100_80GB_GPUS	0
2026-12-31	gcp-shared	us-west1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	0
2026-12-31	gcp-shared	us-west1	NVIDIA_A100_GPUS	0
2026-12-31	gcp-shared	us-west1	NVIDIA_L4_GPUS	0
2026-12-31	openstack-shared	dc-1	cores	0
2026-12-31	openstack-shared	dc-1	gpus-l4	0
2026-12-31	openstack-shared	dc-1	instances	0
2026-12-31	openstack-shared	dc-1	ram	0
2026-12-31	azure-shared	westeurope	PublicIPAddresses	0
2026-12-31	aws-shared	eu-central-1	L-0263D0A3	6
2026-12-31	aws-shared	eu-central-1	L-1216C47A	70
2026-12-31	aws-shared	eu-central-1	L-DB2E81BA	40
2026-12-31	aws-shared	eu-central-1	L-F678F1CE	2
2026-12-31	aws-shared	eu-central-1	L-FE5A380F	2
2026-12-31	azure-shared	westeurope	VirtualNetworks	0
2026-12-31	azure-shared	westeurope	cores	0
2026-12-31	azure-shared	westeurope	standardDSv5Family	0
2026-12-31	azure-shared	westeurope	virtualMachines	0
2026-12-31	gcp-own	europe-west4	N2_CPUS	0
2026-12-31	gcp-own	europe-west4	SSD_TOTAL_GB	0
2026-12-31	gcp-own	global	CPUS_ALL_REGIONS	0
2026-12-31	gcp-own	global	NETWORKS	0
2026-12-31	gcp-own	global	ROUTERS	0
\.


--
-- Data for Name: quota_refusals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quota_refusals (owner, scope, bucket, order_key, instance_id, subaccount, name, held, wanted, refused_at) FROM stdin;
aws-shared	eu-central-1	L-DB2E81BA	a62d499b1f13f43353a941dbffd27f30e35ca42a690a19506aed97420e86b301	instance-3134c036aa	test-subaccount	lite-701392980b	0	68	2026-12-31 12:07:30.883932+00
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (version, name, applied_at) FROM stdin;
1	0001_orders.sql	2026-12-31 12:06:55.800241+00
2	0002_usage.sql	2026-12-31 12:06:55.800241+00
3	0003_search.sql	2026-12-31 12:06:55.800241+00
4	0004_bindings.sql	2026-12-31 12:06:55.800241+00
5	0005_monitoring.sql	2026-12-31 12:06:55.800241+00
6	0006_cloud_facts.sql	2026-12-31 12:06:55.800241+00
7	0007_upkeep.sql	2026-12-31 12:06:55.800241+00
8	0008_account_claims.sql	2026-12-31 12:06:55.800241+00
9	0009_grants.sql	2026-12-31 12:06:55.800241+00
10	0010_daemon_sets.sql	2026-12-31 12:06:55.800241+00
11	0011_idle_gpus.sql	2026-12-31 12:06:55.800241+00
12	0012_usage_records.sql	2026-12-31 12:06:55.800241+00
13	0013_outbox.sql	2026-12-31 12:06:55.800241+00
14	0014_queues.sql	2026-12-31 12:06:55.800241+00
15	0015_quota_history.sql	2026-12-31 12:06:55.800241+00
16	0016_stock_outs.sql	2026-12-31 12:06:55.800241+00
17	0017_volume_gaps.sql	2026-12-31 12:06:55.800241+00
18	0018_order_key.sql	2026-12-31 12:06:55.800241+00
19	0019_rights.sql	2026-12-31 12:06:55.800241+00
20	0020_meter.sql	2026-12-31 12:06:55.800241+00
21	0021_books.sql	2026-12-31 12:06:55.800241+00
22	0022_quota.sql	2026-12-31 12:06:55.800241+00
23	0023_volumes.sql	2026-12-31 12:06:55.800241+00
24	0024_restores.sql	2026-12-31 12:06:55.800241+00
25	0025_projects.sql	2026-12-31 12:06:55.800241+00
26	0026_adoptions.sql	2026-12-31 12:06:55.800241+00
\.


--
-- Data for Name: shoot_uses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shoot_uses (project, name, owner, scope, bucket, counted, awake, explained) FROM stdin;
sandbox	lite-7eecf6a4	azure-shared	westeurope	PublicIPAddresses	2	2	0
sandbox	lite-7eecf6a4	azure-shared	westeurope	Standard NCASv3_T4 Family	20	20	0
sandbox	lite-7eecf6a4	azure-shared	westeurope	VirtualNetworks	1	1	0
sandbox	lite-7eecf6a4	azure-shared	westeurope	cores	30	30	0
sandbox	lite-7eecf6a4	azure-shared	westeurope	standardDSv5Family	10	10	0
sandbox	lite-7eecf6a4	azure-shared	westeurope	virtualMachines	10	10	0
\.


--
-- Data for Name: shoots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shoots (project, name, "position", uid, label, exempt, created_at, digest, document, read_by, summary, uses) FROM stdin;
sandbox	g343677cd23	4	9d46f3f9-95d7-4b12-93fe-c6aee1625f3a	343677cd-23d7-4db3-8a07-05a1259e467f	t	2026-12-31 12:07:29.701338+00	8a4f0ac91f0995d0e4e3eb1656a26b6e1d41c92065b950ca8f0f91cd6084e9e9 0	{"metadata":{"name":"g343677cd23","uid":"9d46f3f9-95d7-4b12-93fe-c6aee1625f3a","creationTimestamp":"2026-12-31T12:07:29Z","labels":{"gpu-broker.io/runtime-id":"343677cd-23d7-4db3-8a07-05a1259e467f"}},"spec":{"cloudProfile":{"kind":"CloudProfile","name":"aws"},"credentialsBindingName":"aws-shared","kubernetes":{"kubeAPIServer":{"admissionPlugins":[{"name":"ExtendedResourceToleration"}],"defaultNotReadyTolerationSeconds":300,"defaultUnreachableTolerationSeconds":300,"eventTTL":"1h0m0s","featureGates":{"MutatingAdmissionPolicy":true},"logging":{"verbosity":2},"requests":{"maxMutatingInflight":200,"maxNonMutatingInflight":400},"runtimeConfig":{"admissionregistration.k8s.io/v1beta1":true},"structuredAuthentication":{"configMapName":"g343677cd23-oidc-55440efea3bfe092"}},"kubeControllerManager":{"nodeCIDRMaskSize":24,"nodeMonitorGracePeriod":"40s"},"kubeProxy":{"enabled":true,"mode":"IPTables"},"kubeScheduler":{"profile":"balanced"},"kubelet":{"failSwapOn":true,"imageGCHighThresholdPercent":50,"imageGCLowThresholdPercent":40,"kubeReserved":{"cpu":"80m","memory":"1Gi","pid":"20k"},"serializeImagePulls":true},"version":"1.34.3"},"maintenance":{"autoUpdate":{"kubernetesVersion":true,"machineImageVersion":false},"timeWindow":{"begin":"220000+0000","end":"230000+0000"}},"networking":{"ipFamilies":["IPv4"],"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","type":"calico"},"provider":{"controlPlaneConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","kind":"ControlPlaneConfig"},"infrastructureConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","kind":"InfrastructureConfig","networks":{"vpc":{"cidr":"10.250.0.0/16"},"zones":[{"internal":"10.250.48.0/20","name":"eu-central-1a","public":"10.250.32.0/20","workers":"10.250.0.0/19"},{"internal":"10.250.112.0/20","name":"eu-central-1b","public":"10.250.96.0/20","workers":"10.250.64.0/19"},{"internal":"10.250.176.0/20","name":"eu-central-1c","public":"10.250.160.0/20","workers":"10.250.128.0/19"}]}},"type":"aws","workers":[{"cri":{"name":"containerd"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.23.0"},"type":"m6i.large"},"maxSurge":3,"maxUnavailable":0,"maximum":20,"minimum":3,"name":"cpu-worker-0","providerConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","instanceMetadataOptions":{"httpPutResponseHopLimit":1,"httpTokens":"required"},"kind":"WorkerConfig"},"systemComponents":{"allow":true},"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"gp3"},"zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},{"cri":{"name":"containerd"},"labels":{"gardener.cloud/accelerator":"nvidia-tesla-t4","gpu-broker.io/gpu-model":"T4"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.23.0"},"type":"g4dn.xlarge"},"maxSurge":3,"maxUnavailable":0,"maximum":3,"minimum":3,"name":"gpu","providerConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","instanceMetadataOptions":{"httpPutResponseHopLimit":1,"httpTokens":"required"},"kind":"WorkerConfig"},"systemComponents":{"allow":false},"taints":[{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"present"}],"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"gp3"},"zones":["eu-central-1a","eu-central-1b","eu-central-1c"]}],"workersSettings":{"sshAccess":{"enabled":false}}},"purpose":"production","region":"eu-central-1","schedulerName":"default-scheduler","seedName":"seed-a","systemComponents":{"coreDNS":{"autoscaling":{"mode":"horizontal"}}}}}	10	{"provider":"aws","region":"eu-central-1","binding":"aws-shared","account":"aws-shared","gpus":3,"minGpus":3,"hasUnknownMachines":false,"hibernated":false,"deleting":false,"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","autoScalerMin":3,"autoScalerMax":20,"gpusPerNode":0,"gpuModel":null},{"name":"gpu","machineType":"g4dn.xlarge","autoScalerMin":3,"autoScalerMax":3,"gpusPerNode":1,"gpuModel":"T4"}]}	[{"awake": 3, "owner": "aws-shared", "scope": "eu-central-1", "amount": 3, "bucket": "L-0263D0A3"}, {"awake": 46, "owner": "aws-shared", "scope": "eu-central-1", "amount": 46, "bucket": "L-1216C47A"}, {"awake": 24, "owner": "aws-shared", "scope": "eu-central-1", "amount": 24, "bucket": "L-DB2E81BA"}, {"awake": 1, "owner": "aws-shared", "scope": "eu-central-1", "amount": 1, "bucket": "L-F678F1CE"}, {"awake": 1, "owner": "aws-shared", "scope": "eu-central-1", "amount": 1, "bucket": "L-FE5A380F"}]
sandbox	lite-7eecf6a4	6	41543798-dbb0-4e93-ac8c-eeb4981e46d2	\N	f	2026-12-31 12:07:30.473686+00	3ba8688756261fe9545eda07e58559ef679be6ab20eb0cd7af287c27551481c1 0	{"metadata":{"name":"lite-7eecf6a4","uid":"41543798-dbb0-4e93-ac8c-eeb4981e46d2","creationTimestamp":"2026-12-31T12:07:30Z","labels":{}},"spec":{"cloudProfile":{"kind":"CloudProfile","name":"azure"},"credentialsBindingName":"azure-shared","kubernetes":{"kubeAPIServer":{"defaultNotReadyTolerationSeconds":300,"defaultUnreachableTolerationSeconds":300,"eventTTL":"1h0m0s","logging":{"verbosity":2},"requests":{"maxMutatingInflight":200,"maxNonMutatingInflight":400}},"kubeControllerManager":{"nodeCIDRMaskSize":24,"nodeMonitorGracePeriod":"40s"},"kubeProxy":{"enabled":true,"mode":"IPTables"},"kubeScheduler":{"profile":"balanced"},"kubelet":{"failSwapOn":true,"imageGCHighThresholdPercent":50,"imageGCLowThresholdPercent":40,"kubeReserved":{"cpu":"80m","memory":"1Gi","pid":"20k"},"serializeImagePulls":true},"version":"1.34.3"},"maintenance":{"autoUpdate":{"kubernetesVersion":true,"machineImageVersion":true},"timeWindow":{"begin":"220000+0000","end":"230000+0000"}},"networking":{"ipFamilies":["IPv4"],"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","type":"calico"},"provider":{"controlPlaneConfig":{"apiVersion":"azure.provider.extensions.gardener.cloud/v1alpha1","kind":"ControlPlaneConfig"},"infrastructureConfig":{"apiVersion":"azure.provider.extensions.gardener.cloud/v1alpha1","kind":"InfrastructureConfig","networks":{"vnet":{"cidr":"10.250.0.0/16"},"zones":[{"cidr":"10.250.0.0/19","name":1},{"cidr":"10.250.32.0/19","name":2}]},"zoned":true},"type":"azure","workers":[{"cri":{"name":"containerd"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.10.0"},"type":"Standard_D2s_v5"},"maxSurge":1,"maxUnavailable":0,"maximum":4,"minimum":2,"name":"system","systemComponents":{"allow":true},"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"Premium_LRS"},"zones":["1","2"]},{"cri":{"name":"containerd"},"labels":{"team":"ml"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.10.0"},"type":"Standard_NC4as_T4_v3"},"maxSurge":1,"maxUnavailable":0,"maximum":4,"minimum":1,"name":"gpu","systemComponents":{"allow":false},"taints":[{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"present"}],"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"Premium_LRS"},"zones":["1","2"]}],"workersSettings":{"sshAccess":{"enabled":true}}},"purpose":"evaluation","region":"westeurope","schedulerName":"default-scheduler","seedName":"seed-a","systemComponents":{"coreDNS":{"autoscaling":{"mode":"horizontal"}}}}}	10	{"provider":"azure","region":"westeurope","binding":"azure-shared","account":"azure-shared","gpus":4,"minGpus":1,"hasUnknownMachines":false,"hibernated":false,"deleting":false,"pools":[{"name":"system","machineType":"Standard_D2s_v5","autoScalerMin":2,"autoScalerMax":4,"gpusPerNode":0,"gpuModel":null},{"name":"gpu","machineType":"Standard_NC4as_T4_v3","autoScalerMin":1,"autoScalerMax":4,"gpusPerNode":1,"gpuModel":"T4"}]}	[{"awake": 2, "owner": "azure-shared", "scope": "westeurope", "amount": 2, "bucket": "PublicIPAddresses"}, {"awake": 20, "owner": "azure-shared", "scope": "westeurope", "amount": 20, "bucket": "Standard NCASv3_T4 Family"}, {"awake": 1, "owner": "azure-shared", "scope": "westeurope", "amount": 1, "bucket": "VirtualNetworks"}, {"awake": 30, "owner": "azure-shared", "scope": "westeurope", "amount": 30, "bucket": "cores"}, {"awake": 10, "owner": "azure-shared", "scope": "westeurope", "amount": 10, "bucket": "standardDSv5Family"}, {"awake": 10, "owner": "azure-shared", "scope": "westeurope", "amount": 10, "bucket": "virtualMachines"}]
sandbox	g99a4d85222	1	6a0c9524-eb66-42c3-8bd4-b97d183a6165	99a4d852-2263-482e-bb0b-867be9958435	t	2026-12-31 12:06:56.717413+00	810c335eb4bbfe583e4ad4979c9de47eed8a83d22991fbe3eb5d253b4edca8c2 0	{"metadata":{"name":"g99a4d85222","uid":"6a0c9524-eb66-42c3-8bd4-b97d183a6165","creationTimestamp":"2026-12-31T12:06:56Z","labels":{"gpu-broker.io/runtime-id":"99a4d852-2263-482e-bb0b-867be9958435"}},"spec":{"cloudProfile":{"kind":"CloudProfile","name":"aws"},"credentialsBindingName":"aws-shared","kubernetes":{"kubeAPIServer":{"admissionPlugins":[{"name":"ExtendedResourceToleration"}],"defaultNotReadyTolerationSeconds":300,"defaultUnreachableTolerationSeconds":300,"eventTTL":"1h0m0s","featureGates":{"MutatingAdmissionPolicy":true},"logging":{"verbosity":2},"requests":{"maxMutatingInflight":200,"maxNonMutatingInflight":400},"runtimeConfig":{"admissionregistration.k8s.io/v1beta1":true},"structuredAuthentication":{"configMapName":"g99a4d85222-oidc-55440efea3bfe092"}},"kubeControllerManager":{"nodeCIDRMaskSize":24,"nodeMonitorGracePeriod":"40s"},"kubeProxy":{"enabled":true,"mode":"IPTables"},"kubeScheduler":{"profile":"balanced"},"kubelet":{"failSwapOn":true,"imageGCHighThresholdPercent":50,"imageGCLowThresholdPercent":40,"kubeReserved":{"cpu":"80m","memory":"1Gi","pid":"20k"},"serializeImagePulls":true},"version":"1.34.3"},"maintenance":{"autoUpdate":{"kubernetesVersion":true,"machineImageVersion":false},"timeWindow":{"begin":"220000+0000","end":"230000+0000"}},"networking":{"ipFamilies":["IPv4"],"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","type":"calico"},"provider":{"controlPlaneConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","kind":"ControlPlaneConfig"},"infrastructureConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","kind":"InfrastructureConfig","networks":{"vpc":{"cidr":"10.250.0.0/16"},"zones":[{"internal":"10.250.48.0/20","name":"eu-central-1a","public":"10.250.32.0/20","workers":"10.250.0.0/19"},{"internal":"10.250.112.0/20","name":"eu-central-1b","public":"10.250.96.0/20","workers":"10.250.64.0/19"},{"internal":"10.250.176.0/20","name":"eu-central-1c","public":"10.250.160.0/20","workers":"10.250.128.0/19"}]}},"type":"aws","workers":[{"cri":{"name":"containerd"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.23.0"},"type":"m6i.large"},"maxSurge":3,"maxUnavailable":0,"maximum":9,"minimum":3,"name":"cpu-worker-0","providerConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","instanceMetadataOptions":{"httpPutResponseHopLimit":1,"httpTokens":"required"},"kind":"WorkerConfig"},"systemComponents":{"allow":true},"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"gp3"},"zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},{"cri":{"name":"containerd"},"labels":{"gardener.cloud/accelerator":"nvidia-tesla-t4","gpu-broker.io/gpu-model":"T4"},"machine":{"architecture":"amd64","image":{"name":"gardenlinux","version":"1877.23.0"},"type":"g4dn.xlarge"},"maxSurge":1,"maxUnavailable":0,"maximum":4,"minimum":2,"name":"gpu","providerConfig":{"apiVersion":"aws.provider.extensions.gardener.cloud/v1alpha1","instanceMetadataOptions":{"httpPutResponseHopLimit":1,"httpTokens":"required"},"kind":"WorkerConfig"},"systemComponents":{"allow":false},"taints":[{"effect":"NoSchedule","key":"nvidia.com/gpu","value":"present"}],"updateStrategy":"AutoRollingUpdate","volume":{"size":"80Gi","type":"gp3"},"zones":["eu-central-1a"]}],"workersSettings":{"sshAccess":{"enabled":false}}},"purpose":"production","region":"eu-central-1","schedulerName":"default-scheduler","seedName":"seed-a","systemComponents":{"coreDNS":{"autoscaling":{"mode":"horizontal"}}}}}	10	{"provider":"aws","region":"eu-central-1","binding":"aws-shared","account":"aws-shared","gpus":4,"minGpus":2,"hasUnknownMachines":false,"hibernated":false,"deleting":false,"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","autoScalerMin":3,"autoScalerMax":9,"gpusPerNode":0,"gpuModel":null},{"name":"gpu","machineType":"g4dn.xlarge","autoScalerMin":2,"autoScalerMax":4,"gpusPerNode":1,"gpuModel":"T4"}]}	[{"awake": 3, "owner": "aws-shared", "scope": "eu-central-1", "amount": 3, "bucket": "L-0263D0A3"}, {"awake": 24, "owner": "aws-shared", "scope": "eu-central-1", "amount": 24, "bucket": "L-1216C47A"}, {"awake": 20, "owner": "aws-shared", "scope": "eu-central-1", "amount": 20, "bucket": "L-DB2E81BA"}, {"awake": 1, "owner": "aws-shared", "scope": "eu-central-1", "amount": 1, "bucket": "L-F678F1CE"}, {"awake": 1, "owner": "aws-shared", "scope": "eu-central-1", "amount": 1, "bucket": "L-FE5A380F"}]
\.


--
-- Data for Name: stock_outs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stock_outs (cloud_account, region, machine_type, zone, seen_at) FROM stdin;
aws-shared	eu-central-1	g4dn.xlarge	eu-central-1a	2026-12-31 12:07:31.444+00
\.


--
-- Data for Name: unbooked_spans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unbooked_spans (runtime_id, since, until) FROM stdin;
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:00:00+00	2026-12-31 13:00:00+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:00:00+00	\N
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:17+00	2026-12-31 12:07:19+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:19+00	2026-12-31 12:07:26+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:26+00	2026-12-31 12:07:27+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:27+00	2026-12-31 12:07:29+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:29+00	2026-12-31 12:07:31+00
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
78c83e2c-057c-4106-b781-0c09ef55b7de	2026-12-31 12:07:30+00	\N
\.


--
-- Data for Name: upkeep; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.upkeep (runtime_id, due_at, requested, slow, failures, problem, repairing, lease_owner, lease_until, claimed_at) FROM stdin;
343677cd-23d7-4db3-8a07-05a1259e467f	2026-12-31 12:07:33.037307+00	f	f	0	\N	t	\N	\N	2026-12-31 12:07:31.902351+00
99a4d852-2263-482e-bb0b-867be9958435	2026-12-31 12:07:32.767899+00	t	t	1	\N	t	\N	\N	2026-12-31 12:07:32.535371+00
\.


--
-- Data for Name: usage_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_outbox (only_row, "position", batch_size, lease_owner, lease_until, failures, resume_at, delivered_total, failures_total, endpoint) FROM stdin;
t	3	1	\N	\N	0	2026-12-31 12:07:27.235316+00	0	0	bbb4dd7a950def0267fd3dc595405fb72bf48a60f2d43df349b85eab59fd3914
\.


--
-- Data for Name: usage_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_records ("position", booked_at, started_at, ended_at, unit_seconds, quantity, gpu_hours, cu_per_hour, cu, currency_per_cu, runtime_id, revision, estimated, id, origin, corrects, instance_id, global_account, subaccount, provider, region, meter, pool, machine_type, gpu_model, price_list, currency) FROM stdin;
1	2020-03-01 00:00:00+00	2020-03-01 00:00:00+00	2020-03-01 01:00:00+00	3600	1000000	1000000	2040000	2040000	1000000	99a4d852-2263-482e-bb0b-867be9958435	0	f	cd8520bab108d1225f13e2e99b5d81c1	cd8520bab108d1225f13e2e99b5d81c1	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
2	2020-03-01 01:00:00+00	2020-03-01 01:00:00+00	2020-03-01 02:00:00+00	3600	1000000	1000000	2040000	2040000	1000000	99a4d852-2263-482e-bb0b-867be9958435	0	f	b02df17a84cd727a1ece2b4a22841a3a	b02df17a84cd727a1ece2b4a22841a3a	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
3	2020-03-01 02:00:00+00	2020-03-01 02:00:00+00	2020-03-01 03:00:00+00	1800	500000	500000	2040000	1020000	1000000	99a4d852-2263-482e-bb0b-867be9958435	0	f	bc589f84d2e8d88349cd54bb01b23b20	bc589f84d2e8d88349cd54bb01b23b20	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
\.


--
-- Data for Name: usage_refusals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_refusals ("position", record_id, refusals, reason, retry_at) FROM stdin;
1	cd8520bab108d1225f13e2e99b5d81c1	4	the endpoint answered 422: no such customer ?	2026-12-31 12:07:35.225331+00
2	b02df17a84cd727a1ece2b4a22841a3a	4	the endpoint answered 422: no such customer ?	2026-12-31 12:07:35.229864+00
3	bc589f84d2e8d88349cd54bb01b23b20	4	the endpoint answered 422: no such customer ?	2026-12-31 12:07:35.235316+00
\.


--
-- Data for Name: usage_snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_snapshots (number, key, lines) FROM stdin;
1	1c7a896356f5cb77d7bafc2bc1e38666ea2fc68d36cde9d9eddfcf3a14e2c613	[[["4eb45520ecdded50b0ce647b5d53c12e","live","99a4d852-2263-482e-bb0b-867be9958435","dump-account","test-subaccount","aws","eu-central-1","node","cpu-worker-0",null,"m6i.large","default","EUR",null,"4eb45520ecdded50b0ce647b5d53c12e",1798718400000,1798722000000,1798718400000,9,2500,0,900,360000,1000000],0,true,false],[["55b32fcfaa611f3b115878a762b3295f","live","99a4d852-2263-482e-bb0b-867be9958435","test-account","test-subaccount","aws","eu-central-1","node","cpu-worker-0",null,"m6i.large","default","EUR",null,"55b32fcfaa611f3b115878a762b3295f",1798718400000,1798722000000,1798718400000,51,14167,0,5100,360000,1000000],0,true,false],[["b8959d6494921b7b0fe003d6bf0b511b","live","99a4d852-2263-482e-bb0b-867be9958435","dump-account","test-subaccount","aws","eu-central-1","node","gpu","T4","g4dn.xlarge","default","EUR",null,"b8959d6494921b7b0fe003d6bf0b511b",1798718400000,1798722000000,1798718400000,6,1667,1667,2200,1320000,1000000],0,true,false],[["2b663fac4cb39e6101482ea4073b9285","live","99a4d852-2263-482e-bb0b-867be9958435","test-account","test-subaccount","aws","eu-central-1","node","gpu","T4","g4dn.xlarge","default","EUR",null,"2b663fac4cb39e6101482ea4073b9285",1798718400000,1798722000000,1798718400000,34,9444,9444,12467,1320000,1000000],0,true,false],[["92884cf11297aa391beb8b10de188744","live","99a4d852-2263-482e-bb0b-867be9958435","dump-account","test-subaccount","aws","eu-central-1","storage",null,null,null,"default","EUR",null,"92884cf11297aa391beb8b10de188744",1798718400000,1798722000000,1798718400000,64,17778,0,11,625,1000000],0,true,false],[["bda5bfac2dbf793f2d8a32b7993a0b05","live","99a4d852-2263-482e-bb0b-867be9958435","test-account","test-subaccount","aws","eu-central-1","storage",null,null,null,"default","EUR",null,"bda5bfac2dbf793f2d8a32b7993a0b05",1798718400000,1798722000000,1798718400000,64,17778,0,11,625,1000000],0,true,false]]
\.


--
-- Data for Name: volume_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.volume_intervals (id, runtime_id, volume_uid, volume_name, gib, started_at, seen_until, present, missed_at, reported_by, voided_by, voided_until) FROM stdin;
1	99a4d852-2263-482e-bb0b-867be9958435	c35ac8eb-f5db-4857-beaf-de5c9ea9fdd2	data	64	2026-12-31 12:07:15+00	2026-12-31 12:07:31+00	t	\N	\N	\N	\N
\.


--
-- Name: actions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.actions_id_seq', 1, true);


--
-- Name: closed_months_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.closed_months_position_seq', 1, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 166, true);


--
-- Name: former_accounts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.former_accounts_id_seq', 1, true);


--
-- Name: grant_revisions; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.grant_revisions', 3, true);


--
-- Name: instances_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.instances_position_seq', 5, true);


--
-- Name: meter_gaps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.meter_gaps_id_seq', 18, true);


--
-- Name: node_intervals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.node_intervals_id_seq', 14, true);


--
-- Name: operations_sequence_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.operations_sequence_seq', 8, true);


--
-- Name: shoots_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.shoots_position_seq', 14, true);


--
-- Name: usage_records_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.usage_records_position_seq', 3, true);


--
-- Name: usage_snapshots_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.usage_snapshots_number_seq', 1, true);


--
-- Name: volume_intervals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.volume_intervals_id_seq', 1, true);


--
-- Name: account_claims account_claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_claims
    ADD CONSTRAINT account_claims_pkey PRIMARY KEY (cloud_account);


--
-- Name: actions actions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);


--
-- Name: bindings bindings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bindings
    ADD CONSTRAINT bindings_pkey PRIMARY KEY (id);


--
-- Name: catalog_revisions catalog_revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog_revisions
    ADD CONSTRAINT catalog_revisions_pkey PRIMARY KEY (revision);


--
-- Name: closed_months closed_months_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closed_months
    ADD CONSTRAINT closed_months_pkey PRIMARY KEY (started_at);


--
-- Name: closed_months closed_months_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closed_months
    ADD CONSTRAINT closed_months_position_key UNIQUE ("position");


--
-- Name: cloud_facts cloud_facts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cloud_facts
    ADD CONSTRAINT cloud_facts_pkey PRIMARY KEY (kind, account, region, name);


--
-- Name: cloud_facts cloud_facts_version_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cloud_facts
    ADD CONSTRAINT cloud_facts_version_key UNIQUE (version);


--
-- Name: endpoints endpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_pkey PRIMARY KEY (runtime_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: excluded_daemon_sets excluded_daemon_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.excluded_daemon_sets
    ADD CONSTRAINT excluded_daemon_sets_pkey PRIMARY KEY (runtime_id);


--
-- Name: former_accounts former_accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_accounts
    ADD CONSTRAINT former_accounts_pkey PRIMARY KEY (id);


--
-- Name: former_push_endpoints former_push_endpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_push_endpoints
    ADD CONSTRAINT former_push_endpoints_pkey PRIMARY KEY (endpoint);


--
-- Name: gpu_samples gpu_samples_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gpu_samples
    ADD CONSTRAINT gpu_samples_pkey PRIMARY KEY (runtime_id);


--
-- Name: grant_notices grant_notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grant_notices
    ADD CONSTRAINT grant_notices_pkey PRIMARY KEY (id);


--
-- Name: grants grants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (runtime_id, namespace);


--
-- Name: holds holds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (runtime_id, kind, owner, scope, bucket);


--
-- Name: idle_gpus idle_gpus_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idle_gpus
    ADD CONSTRAINT idle_gpus_pkey PRIMARY KEY (runtime_id, node, gpu);


--
-- Name: instance_totals instance_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instance_totals
    ADD CONSTRAINT instance_totals_pkey PRIMARY KEY (state, plan_id, region);


--
-- Name: instances instances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (runtime_id);


--
-- Name: instances instances_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_position_key UNIQUE ("position");


--
-- Name: ledger ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (kind, owner, scope, bucket);


--
-- Name: meter_gaps meter_gaps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meter_gaps
    ADD CONSTRAINT meter_gaps_pkey PRIMARY KEY (id);


--
-- Name: metered_runtimes metered_runtimes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.metered_runtimes
    ADD CONSTRAINT metered_runtimes_pkey PRIMARY KEY (runtime_id);


--
-- Name: node_intervals node_intervals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_intervals
    ADD CONSTRAINT node_intervals_pkey PRIMARY KEY (id);


--
-- Name: node_intervals node_intervals_runtime_id_node_uid_started_at_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_intervals
    ADD CONSTRAINT node_intervals_runtime_id_node_uid_started_at_key UNIQUE (runtime_id, node_uid, started_at);


--
-- Name: operation_totals operation_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operation_totals
    ADD CONSTRAINT operation_totals_pkey PRIMARY KEY (plan_id, kind, state, at_most);


--
-- Name: operations operations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (id);


--
-- Name: operations operations_sequence_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_sequence_key UNIQUE (sequence);


--
-- Name: order_key order_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_key
    ADD CONSTRAINT order_key_pkey PRIMARY KEY (only_row);


--
-- Name: pod_intervals pod_intervals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pod_intervals
    ADD CONSTRAINT pod_intervals_pkey PRIMARY KEY (runtime_id, pod_uid);


--
-- Name: pool_images pool_images_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool_images
    ADD CONSTRAINT pool_images_pkey PRIMARY KEY (runtime_id, pool);


--
-- Name: projects projects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (name);


--
-- Name: quota_history quota_history_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quota_history
    ADD CONSTRAINT quota_history_pkey PRIMARY KEY (day, owner, scope, bucket);


--
-- Name: quota_refusals quota_refusals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quota_refusals
    ADD CONSTRAINT quota_refusals_pkey PRIMARY KEY (order_key, owner, scope, bucket);


--
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: shoot_uses shoot_uses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shoot_uses
    ADD CONSTRAINT shoot_uses_pkey PRIMARY KEY (project, name, owner, scope, bucket);


--
-- Name: shoots shoots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shoots
    ADD CONSTRAINT shoots_pkey PRIMARY KEY (project, name);


--
-- Name: shoots shoots_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shoots
    ADD CONSTRAINT shoots_position_key UNIQUE ("position");


--
-- Name: stock_outs stock_outs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stock_outs
    ADD CONSTRAINT stock_outs_pkey PRIMARY KEY (cloud_account, region, machine_type, zone);


--
-- Name: upkeep upkeep_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_pkey PRIMARY KEY (runtime_id);


--
-- Name: usage_outbox usage_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_outbox
    ADD CONSTRAINT usage_outbox_pkey PRIMARY KEY (only_row);


--
-- Name: usage_records usage_records_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_records
    ADD CONSTRAINT usage_records_id_key UNIQUE (id);


--
-- Name: usage_records usage_records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_records
    ADD CONSTRAINT usage_records_pkey PRIMARY KEY ("position");


--
-- Name: usage_refusals usage_refusals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_refusals
    ADD CONSTRAINT usage_refusals_pkey PRIMARY KEY ("position");


--
-- Name: usage_snapshots usage_snapshots_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_snapshots
    ADD CONSTRAINT usage_snapshots_key_key UNIQUE (key);


--
-- Name: usage_snapshots usage_snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_snapshots
    ADD CONSTRAINT usage_snapshots_pkey PRIMARY KEY (number);


--
-- Name: volume_intervals volume_intervals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.volume_intervals
    ADD CONSTRAINT volume_intervals_pkey PRIMARY KEY (id);


--
-- Name: actions_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_runtime ON public.actions USING btree (runtime_id, id);


--
-- Name: bindings_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bindings_by_id ON public.bindings USING btree (runtime_id, binding_id, created_at);


--
-- Name: bindings_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bindings_due ON public.bindings USING btree (sweep_at);


--
-- Name: bindings_live; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX bindings_live ON public.bindings USING btree (runtime_id, binding_id) WHERE (state = ANY (ARRAY['creating'::text, 'ready'::text, 'revoking'::text]));


--
-- Name: events_by_actor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_actor ON public.events USING btree (actor, id);


--
-- Name: events_by_operation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_operation ON public.events USING btree (operation_id, id);


--
-- Name: events_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_runtime ON public.events USING btree (runtime_id, id);


--
-- Name: events_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_user ON public.events USING btree (split_part(actor, ' through '::text, 1), id) WHERE (actor ~~ '% through %'::text);


--
-- Name: former_accounts_by_approver; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_accounts_by_approver ON public.former_accounts USING gin (approvers);


--
-- Name: former_accounts_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_accounts_by_runtime ON public.former_accounts USING btree (runtime_id);


--
-- Name: grant_notices_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grant_notices_by_runtime ON public.grant_notices USING btree (runtime_id, created_at);


--
-- Name: holds_by_bucket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX holds_by_bucket ON public.holds USING btree (owner, scope, bucket) WHERE (kind = 'quota'::text);


--
-- Name: instances_by_approver; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_approver ON public.instances USING gin (approvers);


--
-- Name: instances_by_cloud_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_cloud_account ON public.instances USING btree (cloud_account, deleted_at, global_account);


--
-- Name: instances_by_global_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_global_account ON public.instances USING btree (global_account, "position");


--
-- Name: instances_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_id ON public.instances USING btree (instance_id, "position");


--
-- Name: instances_by_shoot; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_shoot ON public.instances USING btree (shoot_name);


--
-- Name: instances_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_state ON public.instances USING btree (state, "position");


--
-- Name: instances_by_subaccount; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX instances_by_subaccount ON public.instances USING btree (subaccount, "position");


--
-- Name: instances_live; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX instances_live ON public.instances USING btree (instance_id) WHERE (deleted_at IS NULL);


--
-- Name: instances_live_shoot; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX instances_live_shoot ON public.instances USING btree (shoot_name, project) NULLS NOT DISTINCT WHERE ((deleted_at IS NULL) AND (shoot_name IS NOT NULL));


--
-- Name: meter_gaps_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meter_gaps_by_end ON public.meter_gaps USING btree (COALESCE(until, 'infinity'::timestamp with time zone));


--
-- Name: meter_gaps_open; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX meter_gaps_open ON public.meter_gaps USING btree (runtime_id, pool) WHERE (until IS NULL);


--
-- Name: metered_runtimes_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX metered_runtimes_by_owner ON public.metered_runtimes USING btree (lease_owner);


--
-- Name: node_intervals_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_by_end ON public.node_intervals USING btree (runtime_id, COALESCE(ended_at, 'infinity'::timestamp with time zone));


--
-- Name: node_intervals_by_gone; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_by_gone ON public.node_intervals USING btree (gone_by) WHERE (gone_by IS NOT NULL);


--
-- Name: node_intervals_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_by_name ON public.node_intervals USING btree (runtime_id, node_name, started_at);


--
-- Name: node_intervals_doubtful; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_doubtful ON public.node_intervals USING btree (started_at) WHERE doubtful;


--
-- Name: node_intervals_estimated; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_estimated ON public.node_intervals USING btree (ended_at) WHERE (missed_at IS NOT NULL);


--
-- Name: node_intervals_mislabelled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX node_intervals_mislabelled ON public.node_intervals USING btree (started_at) WHERE (showed_gpus AND (gpu_count = 0));


--
-- Name: node_intervals_open; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX node_intervals_open ON public.node_intervals USING btree (runtime_id, node_uid) WHERE (ended_at IS NULL);


--
-- Name: operations_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operations_by_runtime ON public.operations USING btree (runtime_id, sequence);


--
-- Name: operations_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operations_by_state ON public.operations USING btree (state, sequence);


--
-- Name: operations_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operations_due ON public.operations USING btree (due_at) WHERE (finished_at IS NULL);


--
-- Name: operations_leased; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operations_leased ON public.operations USING btree (lease_owner) WHERE (lease_owner IS NOT NULL);


--
-- Name: pod_intervals_by_namespace; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pod_intervals_by_namespace ON public.pod_intervals USING btree (runtime_id, namespace, ended_at);


--
-- Name: pod_intervals_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pod_intervals_open ON public.pod_intervals USING btree (runtime_id) WHERE (ended_at IS NULL);


--
-- Name: projects_original; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX projects_original ON public.projects USING btree (original) WHERE original;


--
-- Name: quota_refusals_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX quota_refusals_by_time ON public.quota_refusals USING btree (refused_at);


--
-- Name: shoot_uses_by_bucket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shoot_uses_by_bucket ON public.shoot_uses USING btree (owner, scope, bucket);


--
-- Name: shoots_by_reading; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shoots_by_reading ON public.shoots USING btree (read_by);


--
-- Name: unbooked_spans_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unbooked_spans_by_runtime ON public.unbooked_spans USING btree (runtime_id);


--
-- Name: upkeep_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX upkeep_due ON public.upkeep USING btree (due_at);


--
-- Name: usage_records_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_records_by_account ON public.usage_records USING btree (global_account, booked_at, "position");


--
-- Name: usage_records_by_instance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_records_by_instance ON public.usage_records USING btree (instance_id, booked_at, "position");


--
-- Name: usage_records_by_runtime; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_records_by_runtime ON public.usage_records USING btree (runtime_id, started_at);


--
-- Name: usage_records_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_records_by_time ON public.usage_records USING btree (booked_at, "position");


--
-- Name: usage_records_unpriced; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_records_unpriced ON public.usage_records USING btree (origin) WHERE (cu IS NULL);


--
-- Name: usage_refusals_by_retry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_refusals_by_retry ON public.usage_refusals USING btree (retry_at);


--
-- Name: volume_intervals_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX volume_intervals_by_end ON public.volume_intervals USING btree (runtime_id, seen_until);


--
-- Name: volume_intervals_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX volume_intervals_by_name ON public.volume_intervals USING btree (runtime_id, volume_name, started_at);


--
-- Name: volume_intervals_present; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX volume_intervals_present ON public.volume_intervals USING btree (runtime_id, volume_uid) WHERE present;


--
-- Name: instances keep_former_account; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_former_account AFTER UPDATE OF global_account, subaccount ON public.instances FOR EACH ROW WHEN (((old.global_account <> new.global_account) OR (old.subaccount <> new.subaccount))) EXECUTE FUNCTION public.keep_former_account();


--
-- Name: upkeep keep_to_newer_release; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_to_newer_release BEFORE UPDATE OF repairing ON public.upkeep FOR EACH ROW WHEN ((new.repairing AND (new.claimed_at = old.claimed_at) AND (old.claimed_at > (now() - '00:05:00'::interval)))) EXECUTE FUNCTION public.skip_row();


--
-- Name: node_intervals note_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON public.node_intervals FOR EACH ROW EXECUTE FUNCTION public.note_node_change();


--
-- Name: operations note_ending; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_ending AFTER UPDATE OF finished_at ON public.operations FOR EACH ROW WHEN (((old.finished_at IS NULL) AND (new.finished_at IS NOT NULL))) EXECUTE FUNCTION public.note_ending();


--
-- Name: volume_intervals note_longer; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_longer AFTER UPDATE ON public.volume_intervals REFERENCING OLD TABLE AS stale NEW TABLE AS fresh FOR EACH STATEMENT EXECUTE FUNCTION public.note_volume_changes();


--
-- Name: volume_intervals note_new; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_new AFTER INSERT ON public.volume_intervals REFERENCING NEW TABLE AS fresh FOR EACH STATEMENT EXECUTE FUNCTION public.note_volume_changes();


--
-- Name: catalog_revisions reconsider_unpriced; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reconsider_unpriced AFTER INSERT ON public.catalog_revisions FOR EACH STATEMENT EXECUTE FUNCTION public.reconsider_unpriced();


--
-- Name: instances record_actions; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER record_actions AFTER UPDATE ON public.instances FOR EACH ROW WHEN (((old.plan_id <> new.plan_id) OR (old.global_account <> new.global_account))) EXECUTE FUNCTION public.record_actions();


--
-- Name: usage_records stay_closed; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER stay_closed AFTER INSERT ON public.usage_records REFERENCING NEW TABLE AS fresh FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_closed_month();


--
-- Name: closed_months stay_final; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER stay_final BEFORE DELETE OR UPDATE OR TRUNCATE ON public.closed_months FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: usage_records stay_final; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER stay_final BEFORE DELETE OR UPDATE OR TRUNCATE ON public.usage_records FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: instances tally_instance; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER tally_instance AFTER INSERT OR DELETE OR UPDATE OF state, plan_id, region ON public.instances FOR EACH ROW EXECUTE FUNCTION public.tally_instance();


--
-- Name: actions actions_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: bindings bindings_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bindings
    ADD CONSTRAINT bindings_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: endpoints endpoints_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: events events_operation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_operation_id_fkey FOREIGN KEY (operation_id) REFERENCES public.operations(id);


--
-- Name: events events_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: excluded_daemon_sets excluded_daemon_sets_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.excluded_daemon_sets
    ADD CONSTRAINT excluded_daemon_sets_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: gpu_samples gpu_samples_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gpu_samples
    ADD CONSTRAINT gpu_samples_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: grant_notices grant_notices_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grant_notices
    ADD CONSTRAINT grant_notices_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: grants grants_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: idle_gpus idle_gpus_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idle_gpus
    ADD CONSTRAINT idle_gpus_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: meter_gaps meter_gaps_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meter_gaps
    ADD CONSTRAINT meter_gaps_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.metered_runtimes(runtime_id);


--
-- Name: metered_runtimes metered_runtimes_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.metered_runtimes
    ADD CONSTRAINT metered_runtimes_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: node_intervals node_intervals_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node_intervals
    ADD CONSTRAINT node_intervals_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.metered_runtimes(runtime_id);


--
-- Name: operations operations_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: pod_intervals pod_intervals_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pod_intervals
    ADD CONSTRAINT pod_intervals_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: pool_images pool_images_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool_images
    ADD CONSTRAINT pool_images_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: upkeep upkeep_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.upkeep
    ADD CONSTRAINT upkeep_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.instances(runtime_id);


--
-- Name: volume_intervals volume_intervals_runtime_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.volume_intervals
    ADD CONSTRAINT volume_intervals_runtime_id_fkey FOREIGN KEY (runtime_id) REFERENCES public.metered_runtimes(runtime_id);


--
-- PostgreSQL database dump complete
--


