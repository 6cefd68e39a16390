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
    grants_digest bytea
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
            ELSE LEAST(GREATEST(m.observed_at, i.created_at, m.emptied_at), ( SELECT min(v.seen_until) AS min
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
gcp-own	test-account	2026-12-31 07:38:03.764424+00
\.


--
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actions (id, runtime_id, type, old_value, new_value, created_at) FROM stdin;
1	0411ea0f-fa61-4229-a717-28b1f4603f59	subaccount_movement	test-account	dump-account	2026-12-31 07:37:51.190003+00
\.


--
-- Data for Name: bindings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bindings (id, runtime_id, binding_id, state, request, seconds, key_id, kubeconfig, created_by, created_at, expires_at, sweep_at) FROM stdin;
07557ea3-cb94-4ec5-be66-631e710c2b84	0411ea0f-fa61-4229-a717-28b1f4603f59	pipeline	ready	0115e096c301d894807598443fc8c88189dc5107b9be4f64447a96c5e1172a14	600	376782944783	jIgS0+3mOaRPlun4NlWVdv3LbFnbKa0+XPXz19fNxhjFfpjOkgYBcn7vb5xo4ZatCBV3m5f7j5hRcsoVUciIWS/dUmd6iFd4HRM5xFiW+YP6vW/GWoQ0cFBnerghF0RPDtmO/wn3XQdhJ61k/q6ymH3/t8Wej+IrjOVODfv9ouiRP6iZpjgTQ9TXnmtlXrE5wW8iv++ZRuR+3CFYA4oipmyhuDQYwkZvn8mD6tf3qzJLWqgKqk07mZNHDeeiBFj528ocfZJ8PBUfBlROhYOyofdwSWKDVhbDJSaOUi4KCiwdvrPjAt8HR/4OWNBlEOir8668XNkG5P0BvC5vHvO8l9DOp/WEEhwEVwWuiwmQMiu4Cvh9XFzcHRmViZwq22oW9+Z+rNDAPnErOWswv3EOdkPgwV8ShbB7jLvLdUyh8otjmqvr/yvXaQZnUMdb8GF1Lz2ezPB6TAFddCvID4XMo4ek/1vtWQ9ezJQcCL7er4jsI0p1/PFSEVq/OGYaIXwSsrodH4pAns0GnT9F4UvBq53qLjNwzDrThtjkogp/ppGabseQYk76lAu65L+mIhcGtS3r20oKX1hqVFgnq6+/uzRnW/N9KNxMsuVCAlk/ZH8SWgAZgoAjHZWlsm2rAlwK5KC0Jlg7S+mJqgtDmHHSIZJbxujR8u1CxmgqNoMsKedT+pnoBY2UoVNyptr+I+7+vlrzYI4faSEjyEnGE8raotVm6btaWkXYg5FyfZD1MGmuDwcrkNpG20hMUA/O+J2cyXKHzB8Ryow1YopocGk7lhVG81i91S83oaij0/iG/O81jHAEXox2Fyg+jHiOyuV/Z8QBZP+dJK894dO0dPfPa2JFKdRE3cG6PIKd2ljyVVlwBlHJaJDsgzP7J0U7mRxvHAl4fltKTqj+ekHr5tfTSpxM7Q8zna/GInZzZo4IhGQlLDQFKgmJxm64VDrAzw5T8X67b6gugut1+rfsLoohQLAXsGspvd5IMsgUK9qnB1JhjdwEf5CixOMaCu76Gdvd1wKgOz1eVkQI8L2AQuB74U2bnR7YZnPwRgM0QhXcnJTVuN36v0sE+6rxPqvC8Y8d6rBT1RRV+5wq8NJw4AQvTrcqQktQqXnXg0fvjpiC9qbzsS9mx6KYd03s998PMUWMz8yRdXe4qx+c5iGuYm+9QITGTYsaSkMGTA4i1w0fJRuiToLr0gFhWyJyMUEEzKaRq21Tg3AYiy7i+R1RICRe0v3w5Vx7myWD++ZQ7SXkFrUlL2d7YrYnjakU9vcWm09VP7yFg1TuAGly+DVSx8fxqVoEe9askpsQz0gk1/69XkS1vLncFQ1KnZP3q7ihtYar7sQR+lDipyanD9NiziL73Vw5DiVgA5I5k7nrwGDHLWBDw2UUtbw8tqOVAja5b9kQzpOTVx+9L/PZMgFs6cHaBdOfleDBap+yVmVnU94vRNOtaBneF6PoVOrvdYwO+keukpdffz8WRdBSmyO15aRDMqX1PL0stdiLfTHzH5hQ60VHOVioLULemYZGCHe0gSW4ch0gS/kGvD8Yuqg+nTAif4V6kG9FRwCloUJgF9y+b3p1AJT0JFW61sd2i/pgKZN5+kJLWEFM7FEpToVXykuqjqU3VxMkuBVQe1Q9MX/tlpVlNmzV8+1elb1uJd6YxXUrxNV/IsE+m0fv4Dk7iUXizQnxle64jFTiTmjVK8mlfbqZvt9XGQgb+UBuTMh3xLc4dVd4Pb3ZPVvPRn5B5xntQqp9U/RRvq0TiEu5TU32XgInidz1mg3J+mflJO98pk+pHLXtXU6Sa6/WIRJPkm4WeCBz3ubVJe5nP67Ng9JcBIS2P4thqhI+f9M1GK6+li3l6nSmzHDOV/ZZJLvV/RI2JlNDgFylgha0dLHxZroOC/dZ9NiiC1tTG5m8jpqUyeBcU/m1oZhx6VbZkG7zyjp43GgmWzRE3/cEimEWm8BW5cd2QXPWqErMSNysr9vauTi4FAkk/BoaWJJwM5dT7j4141vGLOqoEkwy6nuDZjSu0USgHrFwxRDs+xg7KTRjFeTVzz1zhtxSoiFl6gVfB691ZsOIem0i8cWZzcnJbpeASc8UG24tmAd//e5c2GWlZawdwDofiVSmWGvo4tYxj0N2UZiqLBsdzOZAN3GgLM2sXIqI4Qe4CCoQi1pa9nvUAkkpNl7Qpof4AzatHAmkSfoleErnFiD8c/VqB7BN6kM5HGo6F3gm+8UqJ1ZVs86WxOT7y5zmVhE9q8rlVDsx2xgToe0erPwb7ZbWjOjU4xfGDxtzVy/JH7bWUchnpPHu7/E/eyBTbNB2v/EHW/3ZQMpxctItuv00Lzl8BrL+J6InAINqTgLn0cJolTI3BWPfXkdqK0woevnHMMeOM1AWTm4UHtNuSEpisYG4T3w8Q5+7LWabg4XP49WQNNStXS3xDYodVVdLaMmOmoIkuosax/QEKVtKKvPRz2IKGDsP4zHxray/7qu+pR9+8jjgmuqhUEt295b4yp6eGIp8+0E0Rh2TlP3H	platform	2026-12-31 07:37:51.571781+00	2100-01-01 00:00:00+00	2026-12-31 07:47:51+00
\.


--
-- Data for Name: catalog_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_revisions (revision, document, created_by, created_at, holds_moved) FROM stdin;
1	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-shared","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	gpu-broker	2026-12-31 07:37:27.162282+00	t
2	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-shared","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"sap-converged-cloud":{"id":"03b812ac-c991-4528-b5bd-08b303523a63","displayName":"On-premise OpenStack (example)","description":"A Kubernetes runtime on an example OpenStack site, with optional GPU worker pools","provider":"openstack","account":"openstack-shared","regions":{"default":["dc-1"]},"defaultMachine":"cpu.2x8","mainMachines":["cpu"],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":6,"bindable":true}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"},"openstack-shared":{"provider":"openstack","credentialsBinding":"openstack-shared"}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}},"openstack":{"cloudProfile":"openstack","onPremise":true,"regions":{"dc-1":{"displayName":"Example site, Frankfurt","zones":["dc-1a","dc-1b","dc-1c"],"floatingPool":"public","loadBalancerProvider":"amphora","country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82}},"quotaBuckets":{"cores":{"unit":"vCPU","cap":true,"displayName":"Cores"},"ram":{"unit":"MiB","cap":true,"displayName":"RAM"},"instances":{"unit":"VM","cap":true,"displayName":"Instances"},"gpus-l4":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"}},"families":{"cpu":{"quotaBucket":"cores","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"cpu.2x8":{"vcpu":2,"memoryGiB":8,"cuPerHour":"0.12"},"cpu.4x16":{"vcpu":4,"memoryGiB":16,"cuPerHour":"0.24"},"cpu.8x32":{"vcpu":8,"memoryGiB":32,"cuPerHour":"0.48"}}},"gpu.l4":{"gpuModel":"L4","quotaBucket":"gpus-l4","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"gpu.l4.8x32":{"vcpu":8,"memoryGiB":32,"gpus":1,"cuPerHour":"1.20"},"gpu.l4.16x64":{"vcpu":16,"memoryGiB":64,"gpus":2,"cuPerHour":"2.40"}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	sandbox	2026-12-31 07:37:27.84851+00	t
3	{"plans":{"aws":{"id":"361c511f-f939-4621-b228-d0fb79a1fe15","displayName":"AWS","description":"A Kubernetes runtime on AWS, with optional GPU worker pools","provider":"aws","account":"aws-shared","regions":{"default":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"cf-eu11":["eu-central-1"]},"defaultMachine":"m6i.large","mainMachines":["m6i","m5"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"azure":{"id":"4deee563-e5ec-4731-b9b1-53b42d855f0c","displayName":"Azure","description":"A Kubernetes runtime on Azure, with optional GPU worker pools","provider":"azure","account":"azure-shared","regions":{"default":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"cf-ch20":["switzerlandnorth"]},"defaultMachine":"Standard_D2s_v5","mainMachines":["Dsv5","Dv3"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"gcp":{"id":"ca6e5357-707f-4565-bbbd-b3ab732597c6","displayName":"Google Cloud","description":"A Kubernetes runtime on Google Cloud, with optional GPU worker pools","provider":"gcp","account":"gcp-own","regions":{"default":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"cf-eu31":["europe-west3"]},"defaultMachine":"n2-standard-2","mainMachines":["n2-standard"],"internalOnlyMachines":[],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":20,"bindable":true,"upgradableToPlans":[]},"sap-converged-cloud":{"id":"03b812ac-c991-4528-b5bd-08b303523a63","displayName":"On-premise OpenStack (example)","description":"A Kubernetes runtime on an example OpenStack site, with optional GPU worker pools","provider":"openstack","account":"openstack-shared","regions":{"default":["dc-1"]},"defaultMachine":"cpu.2x8","mainMachines":["cpu"],"volumeGiB":80,"autoScalerMin":3,"autoScalerMax":6,"bindable":true}},"accounts":{"aws-shared":{"provider":"aws","credentialsBinding":"aws-shared"},"azure-shared":{"provider":"azure","credentialsBinding":"azure-shared"},"gcp-shared":{"provider":"gcp","credentialsBinding":"gcp-shared"},"openstack-shared":{"provider":"openstack","credentialsBinding":"openstack-shared"},"gcp-own":{"provider":"gcp","credentialsBinding":"gcp-shared","dedicated":true}},"providers":{"aws":{"cloudProfile":"aws","volumeType":"gp3","regions":{"ap-northeast-1":{"displayName":"Asia Pacific, Tokyo","zones":["ap-northeast-1a","ap-northeast-1c","ap-northeast-1d"],"country":"JP","eu":false,"latitude":35.69,"longitude":139.69,"gridIntensity":452.85},"ap-northeast-2":{"displayName":"Asia Pacific, Seoul","zones":["ap-northeast-2a","ap-northeast-2b","ap-northeast-2c"],"country":"KR","eu":false,"latitude":37.56,"longitude":126.99,"gridIntensity":356.57},"ap-south-1":{"displayName":"Asia Pacific, Mumbai","zones":["ap-south-1a","ap-south-1b","ap-south-1c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"ap-southeast-1":{"displayName":"Asia Pacific, Singapore","zones":["ap-southeast-1a","ap-southeast-1b","ap-southeast-1c"],"country":"SG","eu":false,"latitude":1.3,"longitude":103.8,"gridIntensity":366.85},"ap-southeast-2":{"displayName":"Asia Pacific, Sydney","zones":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"ca-central-1":{"displayName":"Canada, Montreal","zones":["ca-central-1a","ca-central-1b","ca-central-1d"],"country":"CA","eu":false,"latitude":45.51,"longitude":-73.56,"gridIntensity":5.48},"eu-central-1":{"displayName":"Europe, Frankfurt","zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"eu-west-2":{"displayName":"Europe, London","zones":["eu-west-2a","eu-west-2b","eu-west-2c"],"country":"GB","eu":false,"latitude":51.73,"longitude":-0.3,"gridIntensity":105.94},"sa-east-1":{"displayName":"Brazil, São Paulo","zones":["sa-east-1a","sa-east-1b","sa-east-1c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-east-1":{"displayName":"US East, N. Virginia","zones":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"country":"US","eu":false,"latitude":39.11,"longitude":-77.55,"gridIntensity":323.05},"us-west-2":{"displayName":"US West, Oregon","zones":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"],"country":"US","eu":false,"latitude":45.54,"longitude":-122.65,"gridIntensity":79.23}},"quotaBuckets":{"L-1216C47A":{"unit":"vCPU","displayName":"Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances"},"L-417A185B":{"unit":"vCPU","displayName":"Running On-Demand P instances"},"L-DB2E81BA":{"unit":"vCPU","displayName":"Running On-Demand G and VT instances"}},"families":{"c7i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"c7i.large":{"vcpu":2,"memoryGiB":4},"c7i.xlarge":{"vcpu":4,"memoryGiB":8},"c7i.2xlarge":{"vcpu":8,"memoryGiB":16},"c7i.4xlarge":{"vcpu":16,"memoryGiB":32},"c7i.8xlarge":{"vcpu":32,"memoryGiB":64},"c7i.12xlarge":{"vcpu":48,"memoryGiB":96},"c7i.16xlarge":{"vcpu":64,"memoryGiB":128}}},"g4dn":{"gpuModel":"T4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g4dn.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g4dn.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g4dn.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g4dn.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":50},"g4dn.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":50},"g4dn.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":50}}},"g5":{"gpuModel":"A10G","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2c"],"ap-south-1":["ap-south-1a","ap-south-1b"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c"]},"machines":{"g5.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g5.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g5.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g5.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g5.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g5.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g5.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g5.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6":{"gpuModel":"L4","quotaBucket":"L-DB2E81BA","zones":{"ap-south-1":["ap-south-1b"],"eu-central-1":["eu-central-1a","eu-central-1b"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6.xlarge":{"vcpu":4,"memoryGiB":16,"gpus":1},"g6.2xlarge":{"vcpu":8,"memoryGiB":32,"gpus":1},"g6.4xlarge":{"vcpu":16,"memoryGiB":64,"gpus":1},"g6.8xlarge":{"vcpu":32,"memoryGiB":128,"gpus":1,"networkGbps":25},"g6.12xlarge":{"vcpu":48,"memoryGiB":192,"gpus":4,"networkGbps":40},"g6.16xlarge":{"vcpu":64,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6.24xlarge":{"vcpu":96,"memoryGiB":384,"gpus":4,"networkGbps":50},"g6.48xlarge":{"vcpu":192,"memoryGiB":768,"gpus":8,"networkGbps":100}}},"g6e":{"gpuModel":"L40S","quotaBucket":"L-DB2E81BA","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a","ap-northeast-2b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"g6e.xlarge":{"vcpu":4,"memoryGiB":32,"gpus":1},"g6e.2xlarge":{"vcpu":8,"memoryGiB":64,"gpus":1},"g6e.4xlarge":{"vcpu":16,"memoryGiB":128,"gpus":1,"networkGbps":20},"g6e.8xlarge":{"vcpu":32,"memoryGiB":256,"gpus":1,"networkGbps":25},"g6e.12xlarge":{"vcpu":48,"memoryGiB":384,"gpus":4,"networkGbps":100},"g6e.16xlarge":{"vcpu":64,"memoryGiB":512,"gpus":1,"networkGbps":35},"g6e.24xlarge":{"vcpu":96,"memoryGiB":768,"gpus":4,"networkGbps":200},"g6e.48xlarge":{"vcpu":192,"memoryGiB":1536,"gpus":8,"networkGbps":400}}},"m5":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m5.large":{"vcpu":2,"memoryGiB":8},"m5.xlarge":{"vcpu":4,"memoryGiB":16},"m5.2xlarge":{"vcpu":8,"memoryGiB":32},"m5.4xlarge":{"vcpu":16,"memoryGiB":64},"m5.8xlarge":{"vcpu":32,"memoryGiB":128},"m5.12xlarge":{"vcpu":48,"memoryGiB":192},"m5.16xlarge":{"vcpu":64,"memoryGiB":256}}},"m6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"m6i.large":{"vcpu":2,"memoryGiB":8},"m6i.xlarge":{"vcpu":4,"memoryGiB":16},"m6i.2xlarge":{"vcpu":8,"memoryGiB":32},"m6i.4xlarge":{"vcpu":16,"memoryGiB":64},"m6i.8xlarge":{"vcpu":32,"memoryGiB":128},"m6i.12xlarge":{"vcpu":48,"memoryGiB":192},"m6i.16xlarge":{"vcpu":64,"memoryGiB":256}}},"p4d":{"gpuModel":"A100-40GB","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2b"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1a","ca-central-1b"],"eu-central-1":["eu-central-1a","eu-central-1b","eu-central-1c"],"eu-west-2":["eu-west-2a","eu-west-2b"],"sa-east-1":["sa-east-1a","sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p4d.24xlarge":{"vcpu":96,"memoryGiB":1152,"gpus":8,"networkGbps":400}}},"p5":{"gpuModel":"H100","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1c"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]},"machines":{"p5.4xlarge":{"vcpu":16,"memoryGiB":256,"gpus":1,"networkGbps":100},"p5.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200,"zones":{"ap-northeast-1":["ap-northeast-1a","ap-northeast-1c"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b","ap-south-1c"],"ap-southeast-2":["ap-southeast-2a","ap-southeast-2b","ap-southeast-2c"],"ca-central-1":["ca-central-1d"],"eu-west-2":["eu-west-2a","eu-west-2b","eu-west-2c"],"sa-east-1":["sa-east-1c"],"us-east-1":["us-east-1a","us-east-1b","us-east-1c","us-east-1d","us-east-1f"],"us-west-2":["us-west-2a","us-west-2b","us-west-2c","us-west-2d"]}}}},"p5e":{"gpuModel":"H200","quotaBucket":"L-417A185B","assumedIn":[],"machines":{"p5e.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"p5en":{"gpuModel":"H200","quotaBucket":"L-417A185B","zones":{"ap-northeast-1":["ap-northeast-1a"],"ap-northeast-2":["ap-northeast-2a"],"ap-south-1":["ap-south-1a","ap-south-1b"],"us-east-1":["us-east-1a","us-east-1c"],"us-west-2":["us-west-2a","us-west-2c","us-west-2d"]},"machines":{"p5en.48xlarge":{"vcpu":192,"memoryGiB":2048,"gpus":8,"networkGbps":3200}}},"r6i":{"quotaBucket":"L-1216C47A","assumedIn":["ap-northeast-1","ap-northeast-2","ap-south-1","ap-southeast-1","ap-southeast-2","ca-central-1","eu-central-1","eu-west-2","sa-east-1","us-east-1","us-west-2"],"machines":{"r6i.large":{"vcpu":2,"memoryGiB":16},"r6i.xlarge":{"vcpu":4,"memoryGiB":32},"r6i.2xlarge":{"vcpu":8,"memoryGiB":64},"r6i.4xlarge":{"vcpu":16,"memoryGiB":128},"r6i.8xlarge":{"vcpu":32,"memoryGiB":256},"r6i.12xlarge":{"vcpu":48,"memoryGiB":384},"r6i.16xlarge":{"vcpu":64,"memoryGiB":512}}}}},"azure":{"cloudProfile":"azure","volumeType":"StandardSSD_LRS","regions":{"australiaeast":{"displayName":"Australia, Sydney","zones":["1","2","3"],"country":"AU","eu":false,"latitude":-33.86,"longitude":151.21,"gridIntensity":497.5},"brazilsouth":{"displayName":"Brazil, São Paulo","zones":["1","2","3"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"canadacentral":{"displayName":"Canada, Toronto","zones":["1","2","3"],"country":"CA","eu":false,"latitude":43.65,"longitude":-79.38,"gridIntensity":58.56},"centralus":{"displayName":"US Central, IA","zones":["1","2","3"],"country":"US","eu":false,"latitude":41.59,"longitude":-93.62,"gridIntensity":412.72},"eastus":{"displayName":"US East, VA","zones":["1","2","3"],"country":"US","eu":false,"latitude":37.37,"longitude":-79.82,"gridIntensity":323.05},"japaneast":{"displayName":"Japan, Tokyo","zones":["1","2","3"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.77,"gridIntensity":452.85},"northeurope":{"displayName":"Europe, Ireland","zones":["1","2","3"],"country":"IE","eu":true,"latitude":53.35,"longitude":-6.26,"gridIntensity":403.4},"southeastasia":{"displayName":"Asia Pacific, Singapore","zones":["1","2","3"],"country":"SG","eu":false,"latitude":1.28,"longitude":103.83,"gridIntensity":366.85},"switzerlandnorth":{"displayName":"Switzerland, Zurich","zones":["1","2","3"],"country":"CH","eu":false,"latitude":47.45,"longitude":8.56,"gridIntensity":15.05},"uksouth":{"displayName":"UK South, London","zones":["1","2","3"],"country":"GB","eu":false,"latitude":50.94,"longitude":-0.8,"gridIntensity":105.94},"westeurope":{"displayName":"Europe, Netherlands","zones":["1","2","3"],"country":"NL","eu":true,"latitude":52.37,"longitude":4.9,"gridIntensity":208.81},"westus2":{"displayName":"US West, WA","zones":["1","2","3"],"country":"US","eu":false,"latitude":47.23,"longitude":-119.85,"gridIntensity":79.23}},"quotaBuckets":{"Standard NCASv3_T4 Family":{"unit":"vCPU","displayName":"Standard NCASv3_T4 Family vCPUs"},"StandardNCADSA100v4Family":{"unit":"vCPU","displayName":"Standard NCADS_A100_v4 Family vCPUs"},"StandardNCadsH100v5Family":{"unit":"vCPU","displayName":"Standard NCadsH100v5 Family vCPUs"},"StandardNVADSA10v5Family":{"unit":"vCPU","displayName":"Standard NVADSA10v5 Family vCPUs"},"standardDSv5Family":{"unit":"vCPU","displayName":"Standard DSv5 Family vCPUs"},"standardDv3Family":{"unit":"vCPU","displayName":"Standard Dv3 Family vCPUs"},"standardFSv2Family":{"unit":"vCPU","displayName":"Standard FSv2 Family vCPUs"},"standardNDSH100v5Family":{"unit":"vCPU","displayName":"Standard NDSH100v5 Family vCPUs"},"cores":{"unit":"vCPU","displayName":"Total Regional vCPUs","cap":true}},"families":{"Dsv5":{"quotaBucket":"standardDSv5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D2s_v5":{"vcpu":2,"memoryGiB":8},"Standard_D4s_v5":{"vcpu":4,"memoryGiB":16},"Standard_D8s_v5":{"vcpu":8,"memoryGiB":32},"Standard_D16s_v5":{"vcpu":16,"memoryGiB":64},"Standard_D32s_v5":{"vcpu":32,"memoryGiB":128},"Standard_D48s_v5":{"vcpu":48,"memoryGiB":192},"Standard_D64s_v5":{"vcpu":64,"memoryGiB":256}}},"Dv3":{"quotaBucket":"standardDv3Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_D4_v3":{"vcpu":4,"memoryGiB":16},"Standard_D8_v3":{"vcpu":8,"memoryGiB":32},"Standard_D16_v3":{"vcpu":16,"memoryGiB":64},"Standard_D32_v3":{"vcpu":32,"memoryGiB":128},"Standard_D48_v3":{"vcpu":48,"memoryGiB":192},"Standard_D64_v3":{"vcpu":64,"memoryGiB":256}}},"Fsv2":{"quotaBucket":"standardFSv2Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_F2s_v2":{"vcpu":2,"memoryGiB":4},"Standard_F4s_v2":{"vcpu":4,"memoryGiB":8},"Standard_F8s_v2":{"vcpu":8,"memoryGiB":16},"Standard_F16s_v2":{"vcpu":16,"memoryGiB":32},"Standard_F32s_v2":{"vcpu":32,"memoryGiB":64},"Standard_F48s_v2":{"vcpu":48,"memoryGiB":96},"Standard_F64s_v2":{"vcpu":64,"memoryGiB":128}}},"NCads_A100_v4":{"gpuModel":"A100-80GB-PCIe","quotaBucket":"StandardNCADSA100v4Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC24ads_A100_v4":{"vcpu":24,"memoryGiB":220,"gpus":1},"Standard_NC48ads_A100_v4":{"vcpu":48,"memoryGiB":440,"gpus":2},"Standard_NC96ads_A100_v4":{"vcpu":96,"memoryGiB":880,"gpus":4}}},"NCads_H100_v5":{"gpuModel":"H100-NVL","quotaBucket":"StandardNCadsH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NC40ads_H100_v5":{"vcpu":40,"memoryGiB":320,"gpus":1},"Standard_NC80adis_H100_v5":{"vcpu":80,"memoryGiB":640,"gpus":2}}},"NCasT4_v3":{"gpuModel":"T4","quotaBucket":"Standard NCASv3_T4 Family","zones":{"northeurope":["1","2","3"],"westeurope":["1","2","3"],"westus2":["1","2","3"]},"machines":{"Standard_NC4as_T4_v3":{"vcpu":4,"memoryGiB":28,"gpus":1},"Standard_NC8as_T4_v3":{"vcpu":8,"memoryGiB":56,"gpus":1},"Standard_NC16as_T4_v3":{"vcpu":16,"memoryGiB":110,"gpus":1},"Standard_NC64as_T4_v3":{"vcpu":64,"memoryGiB":440,"gpus":4}}},"ND_H100_v5":{"gpuModel":"H100","quotaBucket":"standardNDSH100v5Family","assumedIn":["australiaeast","canadacentral","centralus","eastus","japaneast","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_ND96isr_H100_v5":{"vcpu":96,"memoryGiB":1900,"gpus":8,"networkGbps":3200}}},"NVadsA10_v5":{"gpuModel":"A10","driverKind":"grid","quotaBucket":"StandardNVADSA10v5Family","assumedIn":["australiaeast","brazilsouth","canadacentral","centralus","eastus","japaneast","northeurope","southeastasia","switzerlandnorth","uksouth","westeurope","westus2"],"machines":{"Standard_NV36ads_A10_v5":{"vcpu":36,"memoryGiB":440,"gpus":1},"Standard_NV36adms_A10_v5":{"vcpu":36,"memoryGiB":880,"gpus":1},"Standard_NV72ads_A10_v5":{"vcpu":72,"memoryGiB":880,"gpus":2}}}}},"gcp":{"cloudProfile":"gcp","volumeType":"pd-balanced","regions":{"asia-northeast1":{"displayName":"Japan, Tokyo","zones":["asia-northeast1-a","asia-northeast1-b","asia-northeast1-c"],"country":"JP","eu":false,"latitude":35.68,"longitude":139.65,"gridIntensity":452.85},"asia-northeast2":{"displayName":"Japan, Osaka","zones":["asia-northeast2-a","asia-northeast2-b","asia-northeast2-c"],"country":"JP","eu":false,"latitude":34.69,"longitude":135.5,"gridIntensity":296.19},"asia-south1":{"displayName":"India, Mumbai","zones":["asia-south1-a","asia-south1-b","asia-south1-c"],"country":"IN","eu":false,"latitude":19.08,"longitude":72.88,"gridIntensity":678.76},"asia-southeast1":{"displayName":"Singapore, Jurong West","zones":["asia-southeast1-a","asia-southeast1-b","asia-southeast1-c"],"country":"SG","eu":false,"latitude":1.35,"longitude":103.82,"gridIntensity":366.85},"australia-southeast1":{"displayName":"Australia, Sydney","zones":["australia-southeast1-a","australia-southeast1-b","australia-southeast1-c"],"country":"AU","eu":false,"latitude":-33.87,"longitude":151.21,"gridIntensity":497.5},"europe-west3":{"displayName":"Europe, Frankfurt","zones":["europe-west3-a","europe-west3-b","europe-west3-c"],"country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82},"europe-west4":{"displayName":"Europe, Netherlands","zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"country":"NL","eu":true,"latitude":52.13,"longitude":5.29,"gridIntensity":208.81},"me-central2":{"displayName":"KSA, Dammam","zones":["me-central2-a","me-central2-b","me-central2-c"],"country":"SA","eu":false,"latitude":26.42,"longitude":50.09,"gridIntensity":382.23},"me-west1":{"displayName":"Israel, Tel Aviv","zones":["me-west1-a","me-west1-b","me-west1-c"],"country":"IL","eu":false,"latitude":32.09,"longitude":34.78,"gridIntensity":433.75},"southamerica-east1":{"displayName":"Brazil, São Paulo","zones":["southamerica-east1-a","southamerica-east1-b","southamerica-east1-c"],"country":"BR","eu":false,"latitude":-23.55,"longitude":-46.63,"gridIntensity":67.32},"us-central1":{"displayName":"US Central, IA","zones":["us-central1-a","us-central1-b","us-central1-c"],"country":"US","eu":false,"latitude":41.88,"longitude":-93.1,"gridIntensity":412.72},"us-east4":{"displayName":"North America, Virginia","zones":["us-east4-a","us-east4-b","us-east4-c"],"country":"US","eu":false,"latitude":38.83,"longitude":-77.24,"gridIntensity":323.05},"us-west1":{"displayName":"North America, Oregon","zones":["us-west1-a","us-west1-b","us-west1-c"],"country":"US","eu":false,"latitude":43.8,"longitude":-120.55,"gridIntensity":79.23}},"quotaBuckets":{"C2D_CPUS":{"unit":"vCPU","displayName":"C2D CPUs"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H100_MEGA)"},"GPUS_PER_GPU_FAMILY:NVIDIA_H200":{"unit":"GPU","displayName":"GPUs per GPU family (NVIDIA_H200)"},"N2_CPUS":{"unit":"vCPU","displayName":"N2 CPUs"},"NVIDIA_A100_80GB_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 80GB GPUs"},"NVIDIA_A100_GPUS":{"unit":"GPU","displayName":"NVIDIA A100 GPUs"},"NVIDIA_L4_GPUS":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"},"GPUS_ALL_REGIONS":{"unit":"GPU","displayName":"GPUs (all regions)","cap":true,"projectWide":true}},"families":{"a2-highgpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-northeast1":["asia-northeast1-a","asia-northeast1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"me-west1":["me-west1-a","me-west1-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-b"]},"machines":{"a2-highgpu-1g":{"vcpu":12,"memoryGiB":85,"gpus":1},"a2-highgpu-2g":{"vcpu":24,"memoryGiB":170,"gpus":2},"a2-highgpu-4g":{"vcpu":48,"memoryGiB":340,"gpus":4},"a2-highgpu-8g":{"vcpu":96,"memoryGiB":680,"gpus":8}}},"a2-megagpu":{"gpuModel":"A100-40GB","quotaBucket":"NVIDIA_A100_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a","europe-west4-b"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"]},"machines":{"a2-megagpu-16g":{"vcpu":96,"memoryGiB":1360,"gpus":16}}},"a2-ultragpu":{"gpuModel":"A100-80GB","quotaBucket":"NVIDIA_A100_80GB_GPUS","zones":{"asia-southeast1":["asia-southeast1-c"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-a","us-central1-c"],"us-east4":["us-east4-c"]},"machines":{"a2-ultragpu-1g":{"vcpu":12,"memoryGiB":170,"gpus":1},"a2-ultragpu-2g":{"vcpu":24,"memoryGiB":340,"gpus":2},"a2-ultragpu-4g":{"vcpu":48,"memoryGiB":680,"gpus":4},"a2-ultragpu-8g":{"vcpu":96,"memoryGiB":1360,"gpus":8}}},"a3-edgegpu":{"gpuModel":"H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"europe-west3":["europe-west3-a","europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-edgegpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-highgpu":{"gpuModel":"H100","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-south1":["asia-south1-c"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-highgpu-1g":{"vcpu":26,"memoryGiB":234,"gpus":1},"a3-highgpu-2g":{"vcpu":52,"memoryGiB":468,"gpus":2},"a3-highgpu-4g":{"vcpu":104,"memoryGiB":936,"gpus":4},"a3-highgpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-megagpu":{"gpuModel":"H100","accelerator":"nvidia-h100-mega-80gb","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H100_MEGA","zones":{"asia-northeast1":["asia-northeast1-b"],"asia-southeast1":["asia-southeast1-b","asia-southeast1-c"],"australia-southeast1":["australia-southeast1-c"],"europe-west3":["europe-west3-c"],"europe-west4":["europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-east4":["us-east4-a","us-east4-b","us-east4-c"],"us-west1":["us-west1-a","us-west1-b"]},"machines":{"a3-megagpu-8g":{"vcpu":208,"memoryGiB":1872,"gpus":8}}},"a3-ultragpu":{"gpuModel":"H200","quotaBucket":"GPUS_PER_GPU_FAMILY:NVIDIA_H200","zones":{"asia-south1":["asia-south1-b"],"europe-west4":["europe-west4-a"],"us-central1":["us-central1-b"],"us-east4":["us-east4-b"],"us-west1":["us-west1-c"]},"machines":{"a3-ultragpu-8g":{"vcpu":224,"memoryGiB":2952,"gpus":8,"networkGbps":3200}}},"c2d-highcpu":{"quotaBucket":"C2D_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"c2d-highcpu-2":{"vcpu":2,"memoryGiB":4},"c2d-highcpu-4":{"vcpu":4,"memoryGiB":8},"c2d-highcpu-8":{"vcpu":8,"memoryGiB":16},"c2d-highcpu-16":{"vcpu":16,"memoryGiB":32},"c2d-highcpu-32":{"vcpu":32,"memoryGiB":64},"c2d-highcpu-56":{"vcpu":56,"memoryGiB":112}}},"g2-standard":{"gpuModel":"L4","quotaBucket":"NVIDIA_L4_GPUS","zones":{"asia-south1":["asia-south1-a","asia-south1-b","asia-south1-c"],"europe-west3":["europe-west3-a","europe-west3-b"],"europe-west4":["europe-west4-a","europe-west4-b","europe-west4-c"],"us-central1":["us-central1-a","us-central1-b","us-central1-c"],"us-west1":["us-west1-a","us-west1-b","us-west1-c"]},"machines":{"g2-standard-4":{"vcpu":4,"memoryGiB":16,"gpus":1},"g2-standard-8":{"vcpu":8,"memoryGiB":32,"gpus":1},"g2-standard-12":{"vcpu":12,"memoryGiB":48,"gpus":1},"g2-standard-16":{"vcpu":16,"memoryGiB":64,"gpus":1},"g2-standard-24":{"vcpu":24,"memoryGiB":96,"gpus":2},"g2-standard-32":{"vcpu":32,"memoryGiB":128,"gpus":1},"g2-standard-48":{"vcpu":48,"memoryGiB":192,"gpus":4},"g2-standard-96":{"vcpu":96,"memoryGiB":384,"gpus":8}}},"n2-standard":{"quotaBucket":"N2_CPUS","assumedIn":["asia-northeast1","asia-northeast2","asia-south1","asia-southeast1","australia-southeast1","europe-west3","europe-west4","me-central2","me-west1","southamerica-east1","us-central1","us-east4","us-west1"],"machines":{"n2-standard-2":{"vcpu":2,"memoryGiB":8},"n2-standard-4":{"vcpu":4,"memoryGiB":16},"n2-standard-8":{"vcpu":8,"memoryGiB":32},"n2-standard-16":{"vcpu":16,"memoryGiB":64},"n2-standard-32":{"vcpu":32,"memoryGiB":128},"n2-standard-48":{"vcpu":48,"memoryGiB":192},"n2-standard-64":{"vcpu":64,"memoryGiB":256}}}}},"openstack":{"cloudProfile":"openstack","onPremise":true,"regions":{"dc-1":{"displayName":"Example site, Frankfurt","zones":["dc-1a","dc-1b","dc-1c"],"floatingPool":"public","loadBalancerProvider":"amphora","country":"DE","eu":true,"latitude":50.11,"longitude":8.68,"gridIntensity":275.82}},"quotaBuckets":{"cores":{"unit":"vCPU","cap":true,"displayName":"Cores"},"ram":{"unit":"MiB","cap":true,"displayName":"RAM"},"instances":{"unit":"VM","cap":true,"displayName":"Instances"},"gpus-l4":{"unit":"GPU","displayName":"NVIDIA L4 GPUs"}},"families":{"cpu":{"quotaBucket":"cores","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"cpu.2x8":{"vcpu":2,"memoryGiB":8,"cuPerHour":"0.12"},"cpu.4x16":{"vcpu":4,"memoryGiB":16,"cuPerHour":"0.24"},"cpu.8x32":{"vcpu":8,"memoryGiB":32,"cuPerHour":"0.48"}}},"gpu.l4":{"gpuModel":"L4","quotaBucket":"gpus-l4","zones":{"dc-1":["dc-1a","dc-1b","dc-1c"]},"machines":{"gpu.l4.8x32":{"vcpu":8,"memoryGiB":32,"gpus":1,"cuPerHour":"1.20"},"gpu.l4.16x64":{"vcpu":16,"memoryGiB":64,"gpus":2,"cuPerHour":"2.40"}}}}}},"gpuModels":{"A10":{"memoryGiB":24,"architecture":"Ampere","powerWatts":150,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10"},"A100-40GB":{"memoryGiB":40,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":1555,"gpuLinkGBs":600,"accelerator":"nvidia-tesla-a100","migProfiles":{"1g.5gb":7,"1g.10gb":4,"2g.10gb":3,"3g.20gb":2,"4g.20gb":1,"7g.40gb":1}},"A100-80GB":{"memoryGiB":80,"architecture":"Ampere","powerWatts":400,"tensorTflops":312,"memoryBandwidthGBs":2000,"gpuLinkGBs":600,"accelerator":"nvidia-a100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A100-80GB-PCIe":{"memoryGiB":80,"architecture":"Ampere","powerWatts":300,"tensorTflops":312,"accelerator":"nvidia-a100-80gb-pcie","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"A10G":{"memoryGiB":24,"architecture":"Ampere","powerWatts":300,"memoryBandwidthGBs":600,"accelerator":"nvidia-a10g"},"H100":{"memoryGiB":80,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":3350,"gpuLinkGBs":900,"accelerator":"nvidia-h100-80gb","migProfiles":{"1g.10gb":7,"1g.20gb":4,"2g.20gb":3,"3g.40gb":2,"4g.40gb":1,"7g.80gb":1}},"H100-NVL":{"memoryGiB":94,"architecture":"Hopper","powerWatts":400,"memoryBandwidthGBs":3900,"accelerator":"nvidia-h100-nvl","migProfiles":{"1g.12gb":7,"1g.24gb":4,"2g.24gb":3,"3g.47gb":2,"4g.47gb":1,"7g.94gb":1}},"H200":{"memoryGiB":141,"architecture":"Hopper","powerWatts":700,"tensorTflops":989,"memoryBandwidthGBs":4800,"gpuLinkGBs":900,"accelerator":"nvidia-h200-141gb","migProfiles":{"1g.18gb":7,"1g.35gb":4,"2g.35gb":3,"3g.71gb":2,"4g.71gb":1,"7g.141gb":1}},"L4":{"memoryGiB":24,"architecture":"Ada Lovelace","powerWatts":72,"tensorTflops":121,"memoryBandwidthGBs":300,"accelerator":"nvidia-l4"},"L40S":{"memoryGiB":48,"architecture":"Ada Lovelace","powerWatts":350,"tensorTflops":362,"memoryBandwidthGBs":864,"gpuLinkGBs":64,"accelerator":"nvidia-l40s"},"T4":{"memoryGiB":16,"architecture":"Turing","powerWatts":70,"tensorTflops":65,"memoryBandwidthGBs":320,"accelerator":"nvidia-tesla-t4"}},"currentStack":"1.0.0","stacks":{"1.0.0":{"description":"Garden Linux 1877 with NVIDIA driver 580","kubernetesVersion":"1.34.3","os":{"name":"gardenlinux","versions":["1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0"]},"driver":{"repository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","branch":"580"}}},"drivers":{"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0":{"570":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0"]},"580":{"architectures":["Pascal","Volta","Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]},"590":{"architectures":["Turing","Ampere","Ada Lovelace","Hopper"],"osVersions":["1592.18.0","1877.8.0","1877.9.0","1877.10.0","1877.11.0","1877.12.0","1877.13.0","1877.14.0","1877.15.0","1877.16.0","1877.17.0","1877.19.0","1877.20.0","1877.21.0","1877.22.0","1877.23.0","2150.0.0","2150.1.0","2150.2.0","2150.3.0","2150.4.0","2150.5.0","2150.6.0","2150.7.0","2150.8.0","2150.9.0"]}}},"euAccessPlatformRegions":["cf-ch20","cf-eu01","cf-eu02","cf-eu11","cf-eu31"],"priceLists":[{"id":"default","currency":"EUR","currencyPerCu":"1.00","storage":{"cuPerGiBHour":"0.000625","freeGiB":32},"nfs":{"cuPerGiBHour":"0.001875"},"snapshots":{"cuPerGiBHour":"0.000625"},"extraVolume":{"cuPerGiBHour":"0.000625","blockGiB":32},"redis":{"Standard1":"0.11375","Standard2":"0.2275","Standard3":"0.595625","Standard4":"1.196875","Standard5":"2.370625","Standard6":"4.744375","Standard7":"9.4875","Standard8":"18.970625","Premium1":"1.189375","Premium2":"2.3925","Premium3":"4.74125","Premium4":"9.4875","Premium5":"18.976875","Premium6":"37.94"},"machines":{"c7i.large":"0.24","c7i.xlarge":"0.48","c7i.2xlarge":"0.96","c7i.4xlarge":"1.92","c7i.8xlarge":"3.84","c7i.12xlarge":"5.76","c7i.16xlarge":"7.68","m5.large":"0.36","m5.xlarge":"0.48","m5.2xlarge":"0.96","m5.4xlarge":"1.92","m5.8xlarge":"3.84","m5.12xlarge":"5.76","m5.16xlarge":"7.68","m6i.large":"0.36","m6i.xlarge":"0.48","m6i.2xlarge":"0.96","m6i.4xlarge":"1.92","m6i.8xlarge":"3.84","m6i.12xlarge":"5.76","m6i.16xlarge":"7.68","r6i.large":"0.24","r6i.xlarge":"0.48","r6i.2xlarge":"0.96","r6i.4xlarge":"1.92","r6i.8xlarge":"3.84","r6i.12xlarge":"5.76","r6i.16xlarge":"7.68","Standard_D2s_v5":"0.36","Standard_D4s_v5":"0.48","Standard_D8s_v5":"0.96","Standard_D16s_v5":"1.92","Standard_D32s_v5":"3.84","Standard_D48s_v5":"5.76","Standard_D64s_v5":"7.68","Standard_D4_v3":"0.48","Standard_D8_v3":"0.96","Standard_D16_v3":"1.92","Standard_D32_v3":"3.84","Standard_D48_v3":"5.76","Standard_D64_v3":"7.68","Standard_F2s_v2":"0.24","Standard_F4s_v2":"0.48","Standard_F8s_v2":"0.96","Standard_F16s_v2":"1.92","Standard_F32s_v2":"3.84","Standard_F48s_v2":"5.76","Standard_F64s_v2":"7.68","c2d-highcpu-2":"0.24","c2d-highcpu-4":"0.48","c2d-highcpu-8":"0.96","c2d-highcpu-16":"1.92","c2d-highcpu-32":"3.84","c2d-highcpu-56":"6.72","n2-standard-2":"0.36","n2-standard-4":"0.48","n2-standard-8":"0.96","n2-standard-16":"1.92","n2-standard-32":"3.84","n2-standard-48":"5.76","n2-standard-64":"7.68","g4dn.xlarge":"1.32","g4dn.2xlarge":"1.92","g4dn.4xlarge":"3.00","g4dn.8xlarge":"5.40","g4dn.12xlarge":"9.84","g4dn.16xlarge":"10.92","g5.xlarge":"2.52","g5.2xlarge":"3.00","g5.4xlarge":"4.08","g5.8xlarge":"6.12","g5.12xlarge":"14.16","g5.16xlarge":"10.20","g5.24xlarge":"20.40","g5.48xlarge":"40.68","g6.xlarge":"2.04","g6.2xlarge":"2.40","g6.4xlarge":"3.36","g6.8xlarge":"5.04","g6.12xlarge":"11.52","g6.16xlarge":"8.52","g6.24xlarge":"16.68","g6.48xlarge":"33.36","g6e.xlarge":"4.68","g6e.2xlarge":"5.64","g6e.4xlarge":"7.56","g6e.8xlarge":"11.28","g6e.12xlarge":"26.28","g6e.16xlarge":"18.96","g6e.24xlarge":"37.68","g6e.48xlarge":"75.36","p4d.24xlarge":"54.84","p5.4xlarge":"17.16","p5.48xlarge":"137.64","p5en.48xlarge":"158.28","Standard_NC24ads_A100_v4":"9.24","Standard_NC48ads_A100_v4":"18.36","Standard_NC96ads_A100_v4":"36.72","Standard_NC40ads_H100_v5":"17.40","Standard_NC80adis_H100_v5":"34.92","Standard_NC4as_T4_v3":"1.32","Standard_NC8as_T4_v3":"1.92","Standard_NC16as_T4_v3":"3.00","Standard_NC64as_T4_v3":"10.92","Standard_ND96isr_H100_v5":"245.76","Standard_NV36ads_A10_v5":"8.04","Standard_NV36adms_A10_v5":"11.28","Standard_NV72ads_A10_v5":"16.32","a2-highgpu-1g":"9.24","a2-highgpu-2g":"18.36","a2-highgpu-4g":"36.72","a2-highgpu-8g":"73.44","a2-megagpu-16g":"139.32","a2-ultragpu-1g":"12.72","a2-ultragpu-2g":"25.32","a2-ultragpu-4g":"50.64","a2-ultragpu-8g":"101.40","a3-highgpu-1g":"27.60","a3-highgpu-2g":"55.32","a3-highgpu-4g":"110.64","a3-highgpu-8g":"221.28","g2-standard-4":"1.80","g2-standard-8":"2.16","g2-standard-12":"2.52","g2-standard-16":"2.88","g2-standard-24":"5.04","g2-standard-32":"4.32","g2-standard-48":"9.96","g2-standard-96":"20.04"}}],"service":{"id":"47c9dcbf-ff30-448e-ab36-d3bad66ba281","name":"kymaruntime","description":"Kubernetes runtimes on Gardener, with GPU worker pools","tags":["SAP","Kyma","GPU"],"metadata":{"displayName":"Kubernetes Runtime with GPUs","longDescription":"A managed Kubernetes cluster. GPU worker pools are checked against availability and quota when they are ordered, come with their drivers, and are metered by the second."}}}	sandbox	2026-12-31 07:38:03.607416+00	t
\.


--
-- Data for Name: closed_months; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.closed_months (started_at, "position", summary, operator_name, focus_has_unpriced) FROM stdin;
2020-03-01 00:00:00+00	1	{"period":"2020-03","state":"closed","start":"2020-03-01T00:00:00Z","end":"2020-04-01T00:00:00Z","total":{"records":3,"nodeHours":"2.50","gpuHours":"2.50","cu":"5.10"},"amounts":{"EUR":"5.10"},"provisional":{"records":0,"nodeHours":"0.00","gpuHours":"0.00","cu":"0.00"},"gaps":[],"unpriced":[],"checksum":"sha256:e34bb0e7c4726c30f1e77895d21b9e5413970e66714e7c4469bde45f9d77cb2a","closedAt":"2026-12-31T07:37:51Z","closedBy":"sandbox"}	gpu-broker	t
\.


--
-- Data for Name: cloud_facts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cloud_facts (kind, account, region, name, value, as_of, version) FROM stdin;
project			shoots	{"limit":9223372036854775807,"others":0}	2026-12-31 07:37:27.349+00	1
profile			aws	{"limits":{"maxNodes":0,"volumeTypes":{"gp2":0,"gp3":0,"io1":0},"sizes":{"c7i.large":[2,0,4],"c7i.xlarge":[4,0,8],"c7i.2xlarge":[8,0,16],"c7i.4xlarge":[16,0,32],"c7i.8xlarge":[32,0,64],"c7i.12xlarge":[48,0,96],"c7i.16xlarge":[64,0,128],"g4dn.xlarge":[4,1,16],"g4dn.2xlarge":[8,1,32],"g4dn.4xlarge":[16,1,64],"g4dn.8xlarge":[32,1,128],"g4dn.12xlarge":[48,4,192],"g4dn.16xlarge":[64,1,256],"g5.xlarge":[4,1,16],"g5.2xlarge":[8,1,32],"g5.4xlarge":[16,1,64],"g5.8xlarge":[32,1,128],"g5.12xlarge":[48,4,192],"g5.16xlarge":[64,1,256],"g5.24xlarge":[96,4,384],"g5.48xlarge":[192,8,768],"g6.xlarge":[4,1,16],"g6.2xlarge":[8,1,32],"g6.4xlarge":[16,1,64],"g6.8xlarge":[32,1,128],"g6.12xlarge":[48,4,192],"g6.16xlarge":[64,1,256],"g6.24xlarge":[96,4,384],"g6.48xlarge":[192,8,768],"g6e.xlarge":[4,1,32],"g6e.2xlarge":[8,1,64],"g6e.4xlarge":[16,1,128],"g6e.8xlarge":[32,1,256],"g6e.12xlarge":[48,4,384],"g6e.16xlarge":[64,1,512],"g6e.24xlarge":[96,4,768],"g6e.48xlarge":[192,8,1536],"m5.large":[2,0,8],"m5.xlarge":[4,0,16],"m5.2xlarge":[8,0,32],"m5.4xlarge":[16,0,64],"m5.8xlarge":[32,0,128],"m5.12xlarge":[48,0,192],"m5.16xlarge":[64,0,256],"m6i.large":[2,0,8],"m6i.xlarge":[4,0,16],"m6i.2xlarge":[8,0,32],"m6i.4xlarge":[16,0,64],"m6i.8xlarge":[32,0,128],"m6i.12xlarge":[48,0,192],"m6i.16xlarge":[64,0,256],"p4d.24xlarge":[96,8,1152],"p5.4xlarge":[16,1,256],"p5.48xlarge":[192,8,2048],"p5e.48xlarge":[192,8,2048],"p5en.48xlarge":[192,8,2048],"r6i.large":[2,0,16],"r6i.xlarge":[4,0,32],"r6i.2xlarge":[8,0,64],"r6i.4xlarge":[16,0,128],"r6i.8xlarge":[32,0,256],"r6i.12xlarge":[48,0,384],"r6i.16xlarge":[64,0,512]},"lackingVolumeTypes":{},"withoutEuAccess":{"eu-west-2":{},"ca-central-1":{},"sa-east-1":{},"us-east-1":{},"us-west-2":{},"ap-northeast-1":{},"ap-northeast-2":{},"ap-south-1":{},"ap-southeast-1":{},"ap-southeast-2":{}},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"eu-central-1":{"eu-central-1a":{"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-central-1b":{"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-central-1c":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"eu-west-2":{"eu-west-2a":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-west-2b":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"eu-west-2c":{"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ca-central-1":{"ca-central-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ca-central-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ca-central-1d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"sa-east-1":{"sa-east-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"sa-east-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"sa-east-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"us-east-1":{"us-east-1a":{"p5e.48xlarge":true},"us-east-1b":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-east-1c":{"p5e.48xlarge":true},"us-east-1d":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-east-1f":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"us-west-2":{"us-west-2a":{"p5e.48xlarge":true},"us-west-2b":{"p5e.48xlarge":true,"p5en.48xlarge":true},"us-west-2c":{"p5e.48xlarge":true},"us-west-2d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"p5e.48xlarge":true}},"ap-northeast-1":{"ap-northeast-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5e.48xlarge":true},"ap-northeast-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-northeast-1d":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-northeast-2":{"ap-northeast-2a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5e.48xlarge":true},"ap-northeast-2b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-northeast-2c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-south-1":{"ap-south-1a":{"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true},"ap-south-1b":{"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true},"ap-south-1c":{"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-southeast-1":{"ap-southeast-1a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-1b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-1c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5.4xlarge":true,"p5.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}},"ap-southeast-2":{"ap-southeast-2a":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g5.xlarge":true,"g5.2xlarge":true,"g5.4xlarge":true,"g5.8xlarge":true,"g5.12xlarge":true,"g5.16xlarge":true,"g5.24xlarge":true,"g5.48xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p4d.24xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-2b":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true},"ap-southeast-2c":{"g4dn.xlarge":true,"g4dn.2xlarge":true,"g4dn.4xlarge":true,"g4dn.8xlarge":true,"g4dn.12xlarge":true,"g4dn.16xlarge":true,"g6.xlarge":true,"g6.2xlarge":true,"g6.4xlarge":true,"g6.8xlarge":true,"g6.12xlarge":true,"g6.16xlarge":true,"g6.24xlarge":true,"g6.48xlarge":true,"g6e.xlarge":true,"g6e.2xlarge":true,"g6e.4xlarge":true,"g6e.8xlarge":true,"g6e.12xlarge":true,"g6e.16xlarge":true,"g6e.24xlarge":true,"g6e.48xlarge":true,"p5e.48xlarge":true,"p5en.48xlarge":true}}},"machines":{"c7i.large":0,"c7i.xlarge":0,"c7i.2xlarge":0,"c7i.4xlarge":0,"c7i.8xlarge":0,"c7i.12xlarge":0,"c7i.16xlarge":0,"g4dn.xlarge":1,"g4dn.2xlarge":1,"g4dn.4xlarge":1,"g4dn.8xlarge":1,"g4dn.12xlarge":4,"g4dn.16xlarge":1,"g5.xlarge":1,"g5.2xlarge":1,"g5.4xlarge":1,"g5.8xlarge":1,"g5.12xlarge":4,"g5.16xlarge":1,"g5.24xlarge":4,"g5.48xlarge":8,"g6.xlarge":1,"g6.2xlarge":1,"g6.4xlarge":1,"g6.8xlarge":1,"g6.12xlarge":4,"g6.16xlarge":1,"g6.24xlarge":4,"g6.48xlarge":8,"g6e.xlarge":1,"g6e.2xlarge":1,"g6e.4xlarge":1,"g6e.8xlarge":1,"g6e.12xlarge":4,"g6e.16xlarge":1,"g6e.24xlarge":4,"g6e.48xlarge":8,"m5.large":0,"m5.xlarge":0,"m5.2xlarge":0,"m5.4xlarge":0,"m5.8xlarge":0,"m5.12xlarge":0,"m5.16xlarge":0,"m6i.large":0,"m6i.xlarge":0,"m6i.2xlarge":0,"m6i.4xlarge":0,"m6i.8xlarge":0,"m6i.12xlarge":0,"m6i.16xlarge":0,"p4d.24xlarge":8,"p5.4xlarge":1,"p5.48xlarge":8,"p5e.48xlarge":8,"p5en.48xlarge":8,"r6i.large":0,"r6i.xlarge":0,"r6i.2xlarge":0,"r6i.4xlarge":0,"r6i.8xlarge":0,"r6i.12xlarge":0,"r6i.16xlarge":0}}	2026-12-31 07:37:27.446+00	2
profile			azure	{"limits":{"maxNodes":0,"volumeTypes":{"Standard_LRS":0,"StandardSSD_LRS":0,"Premium_LRS":0},"sizes":{"Standard_D2s_v5":[2,0,8],"Standard_D4s_v5":[4,0,16],"Standard_D8s_v5":[8,0,32],"Standard_D16s_v5":[16,0,64],"Standard_D32s_v5":[32,0,128],"Standard_D48s_v5":[48,0,192],"Standard_D64s_v5":[64,0,256],"Standard_D4_v3":[4,0,16],"Standard_D8_v3":[8,0,32],"Standard_D16_v3":[16,0,64],"Standard_D32_v3":[32,0,128],"Standard_D48_v3":[48,0,192],"Standard_D64_v3":[64,0,256],"Standard_F2s_v2":[2,0,4],"Standard_F4s_v2":[4,0,8],"Standard_F8s_v2":[8,0,16],"Standard_F16s_v2":[16,0,32],"Standard_F32s_v2":[32,0,64],"Standard_F48s_v2":[48,0,96],"Standard_F64s_v2":[64,0,128],"Standard_NC24ads_A100_v4":[24,1,220],"Standard_NC48ads_A100_v4":[48,2,440],"Standard_NC96ads_A100_v4":[96,4,880],"Standard_NC40ads_H100_v5":[40,1,320],"Standard_NC80adis_H100_v5":[80,2,640],"Standard_NC4as_T4_v3":[4,1,28],"Standard_NC8as_T4_v3":[8,1,56],"Standard_NC16as_T4_v3":[16,1,110],"Standard_NC64as_T4_v3":[64,4,440],"Standard_ND96isr_H100_v5":[96,8,1900],"Standard_NV36ads_A10_v5":[36,1,440],"Standard_NV36adms_A10_v5":[36,1,880],"Standard_NV72ads_A10_v5":[72,2,880]},"withoutEuAccess":{"eastus":{},"centralus":{},"westus2":{},"uksouth":{},"northeurope":{},"westeurope":{},"japaneast":{},"southeastasia":{},"australiaeast":{},"brazilsouth":{},"canadacentral":{}},"lackingVolumeTypes":{},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false},{"image":"gardenlinux","version":"2150.9.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.8.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.7.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.6.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.5.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.4.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.3.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.2.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.1.0-gen2","preview":false},{"image":"gardenlinux","version":"2150.0.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.24.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.23.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.22.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.21.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.20.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.19.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.18.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.17.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.16.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.15.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.14.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.13.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.12.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.11.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.10.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.9.0-gen2","preview":false},{"image":"gardenlinux","version":"1877.8.0-gen2","preview":false},{"image":"gardenlinux","version":"1592.18.0-gen2","preview":false}],"regions":{"eastus":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"centralus":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"westus2":{"1":{},"2":{},"3":{}},"uksouth":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"northeurope":{"1":{"Standard_ND96isr_H100_v5":true},"2":{"Standard_ND96isr_H100_v5":true},"3":{"Standard_ND96isr_H100_v5":true}},"westeurope":{"1":{},"2":{},"3":{}},"japaneast":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"southeastasia":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true}},"australiaeast":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"brazilsouth":{"1":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"2":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true},"3":{"Standard_NC40ads_H100_v5":true,"Standard_NC80adis_H100_v5":true,"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true,"Standard_ND96isr_H100_v5":true}},"canadacentral":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}},"switzerlandnorth":{"1":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"2":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true},"3":{"Standard_NC4as_T4_v3":true,"Standard_NC8as_T4_v3":true,"Standard_NC16as_T4_v3":true,"Standard_NC64as_T4_v3":true}}},"machines":{"Standard_D2s_v5":0,"Standard_D4s_v5":0,"Standard_D8s_v5":0,"Standard_D16s_v5":0,"Standard_D32s_v5":0,"Standard_D48s_v5":0,"Standard_D64s_v5":0,"Standard_D4_v3":0,"Standard_D8_v3":0,"Standard_D16_v3":0,"Standard_D32_v3":0,"Standard_D48_v3":0,"Standard_D64_v3":0,"Standard_F2s_v2":0,"Standard_F4s_v2":0,"Standard_F8s_v2":0,"Standard_F16s_v2":0,"Standard_F32s_v2":0,"Standard_F48s_v2":0,"Standard_F64s_v2":0,"Standard_NC24ads_A100_v4":1,"Standard_NC48ads_A100_v4":2,"Standard_NC96ads_A100_v4":4,"Standard_NC40ads_H100_v5":1,"Standard_NC80adis_H100_v5":2,"Standard_NC4as_T4_v3":1,"Standard_NC8as_T4_v3":1,"Standard_NC16as_T4_v3":1,"Standard_NC64as_T4_v3":4,"Standard_ND96isr_H100_v5":8,"Standard_NV36ads_A10_v5":1,"Standard_NV36adms_A10_v5":1,"Standard_NV72ads_A10_v5":2}}	2026-12-31 07:37:27.446+00	3
profile			gcp	{"limits":{"maxNodes":0,"volumeTypes":{"pd-standard":0,"pd-balanced":0,"pd-ssd":0,"hyperdisk-balanced":0},"sizes":{"a2-highgpu-1g":[12,1,85],"a2-highgpu-2g":[24,2,170],"a2-highgpu-4g":[48,4,340],"a2-highgpu-8g":[96,8,680],"a2-megagpu-16g":[96,16,1360],"a2-ultragpu-1g":[12,1,170],"a2-ultragpu-2g":[24,2,340],"a2-ultragpu-4g":[48,4,680],"a2-ultragpu-8g":[96,8,1360],"a3-edgegpu-8g":[208,8,1872],"a3-highgpu-1g":[26,1,234],"a3-highgpu-2g":[52,2,468],"a3-highgpu-4g":[104,4,936],"a3-highgpu-8g":[208,8,1872],"a3-megagpu-8g":[208,8,1872],"a3-ultragpu-8g":[224,8,2952],"c2d-highcpu-2":[2,0,4],"c2d-highcpu-4":[4,0,8],"c2d-highcpu-8":[8,0,16],"c2d-highcpu-16":[16,0,32],"c2d-highcpu-32":[32,0,64],"c2d-highcpu-56":[56,0,112],"g2-standard-4":[4,1,16],"g2-standard-8":[8,1,32],"g2-standard-12":[12,1,48],"g2-standard-16":[16,1,64],"g2-standard-24":[24,2,96],"g2-standard-32":[32,1,128],"g2-standard-48":[48,4,192],"g2-standard-96":[96,8,384],"n2-standard-2":[2,0,8],"n2-standard-4":[4,0,16],"n2-standard-8":[8,0,32],"n2-standard-16":[16,0,64],"n2-standard-32":[32,0,128],"n2-standard-48":[48,0,192],"n2-standard-64":[64,0,256]},"lackingVolumeTypes":{},"withoutEuAccess":{"asia-south1":{},"us-central1":{},"me-central2":{},"asia-northeast2":{},"me-west1":{},"southamerica-east1":{},"australia-southeast1":{},"asia-northeast1":{},"asia-southeast1":{},"us-west1":{},"us-east4":{},"europe-west4":{}},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"europe-west3":{"europe-west3-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"europe-west3-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"europe-west3-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-south1":{"asia-south1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true},"asia-south1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true},"asia-south1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true}},"us-central1":{"us-central1-a":{"a3-ultragpu-8g":true},"us-central1-b":{"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true},"us-central1-c":{"a3-ultragpu-8g":true}},"me-central2":{"me-central2-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-central2-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-central2-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-northeast2":{"asia-northeast2-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast2-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast2-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"me-west1":{"me-west1-a":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-west1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"me-west1-c":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"southamerica-east1":{"southamerica-east1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"southamerica-east1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"southamerica-east1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"australia-southeast1":{"australia-southeast1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"australia-southeast1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"australia-southeast1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-northeast1":{"asia-northeast1-a":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast1-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-northeast1-c":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"asia-southeast1":{"asia-southeast1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-southeast1-b":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"asia-southeast1-c":{"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"us-west1":{"us-west1-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"us-west1-b":{"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"us-west1-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true}},"us-east4":{"us-east4-a":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"us-east4-b":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true},"us-east4-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a3-ultragpu-8g":true,"g2-standard-4":true,"g2-standard-8":true,"g2-standard-12":true,"g2-standard-16":true,"g2-standard-24":true,"g2-standard-32":true,"g2-standard-48":true,"g2-standard-96":true}},"europe-west4":{"europe-west4-a":{"a3-edgegpu-8g":true,"a3-highgpu-1g":true,"a3-highgpu-2g":true,"a3-highgpu-4g":true,"a3-highgpu-8g":true,"a3-megagpu-8g":true},"europe-west4-b":{"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true},"europe-west4-c":{"a2-highgpu-1g":true,"a2-highgpu-2g":true,"a2-highgpu-4g":true,"a2-highgpu-8g":true,"a2-megagpu-16g":true,"a2-ultragpu-1g":true,"a2-ultragpu-2g":true,"a2-ultragpu-4g":true,"a2-ultragpu-8g":true,"a3-ultragpu-8g":true}}},"machines":{"a2-highgpu-1g":1,"a2-highgpu-2g":2,"a2-highgpu-4g":4,"a2-highgpu-8g":8,"a2-megagpu-16g":16,"a2-ultragpu-1g":1,"a2-ultragpu-2g":2,"a2-ultragpu-4g":4,"a2-ultragpu-8g":8,"a3-edgegpu-8g":8,"a3-highgpu-1g":1,"a3-highgpu-2g":2,"a3-highgpu-4g":4,"a3-highgpu-8g":8,"a3-megagpu-8g":8,"a3-ultragpu-8g":8,"c2d-highcpu-2":0,"c2d-highcpu-4":0,"c2d-highcpu-8":0,"c2d-highcpu-16":0,"c2d-highcpu-32":0,"c2d-highcpu-56":0,"g2-standard-4":1,"g2-standard-8":1,"g2-standard-12":1,"g2-standard-16":1,"g2-standard-24":2,"g2-standard-32":1,"g2-standard-48":4,"g2-standard-96":8,"n2-standard-2":0,"n2-standard-4":0,"n2-standard-8":0,"n2-standard-16":0,"n2-standard-32":0,"n2-standard-48":0,"n2-standard-64":0}}	2026-12-31 07:37:27.446+00	4
profile			openstack	{"limits":{"maxNodes":0,"volumeTypes":{"standard":0,"fast":0},"sizes":{"cpu.2x8":[2,0,8],"cpu.4x16":[4,0,16],"cpu.8x32":[8,0,32],"gpu.l4.8x32":[8,1,32],"gpu.l4.16x64":[16,2,64]},"withoutEuAccess":{"dc-1":{}},"lackingVolumeTypes":{},"withoutGvisor":{}},"versions":[{"version":"1.34.3","preview":false},{"version":"1.33.7","preview":false},{"version":"1.33.5","preview":false},{"image":"gardenlinux","version":"2150.9.0","preview":false},{"image":"gardenlinux","version":"2150.8.0","preview":false},{"image":"gardenlinux","version":"2150.7.0","preview":false},{"image":"gardenlinux","version":"2150.6.0","preview":false},{"image":"gardenlinux","version":"2150.5.0","preview":false},{"image":"gardenlinux","version":"2150.4.0","preview":false},{"image":"gardenlinux","version":"2150.3.0","preview":false},{"image":"gardenlinux","version":"2150.2.0","preview":false},{"image":"gardenlinux","version":"2150.1.0","preview":false},{"image":"gardenlinux","version":"2150.0.0","preview":false},{"image":"gardenlinux","version":"1877.24.0","preview":false},{"image":"gardenlinux","version":"1877.23.0","preview":false},{"image":"gardenlinux","version":"1877.22.0","preview":false},{"image":"gardenlinux","version":"1877.21.0","preview":false},{"image":"gardenlinux","version":"1877.20.0","preview":false},{"image":"gardenlinux","version":"1877.19.0","preview":false},{"image":"gardenlinux","version":"1877.18.0","preview":false},{"image":"gardenlinux","version":"1877.17.0","preview":false},{"image":"gardenlinux","version":"1877.16.0","preview":false},{"image":"gardenlinux","version":"1877.15.0","preview":false},{"image":"gardenlinux","version":"1877.14.0","preview":false},{"image":"gardenlinux","version":"1877.13.0","preview":false},{"image":"gardenlinux","version":"1877.12.0","preview":false},{"image":"gardenlinux","version":"1877.11.0","preview":false},{"image":"gardenlinux","version":"1877.10.0","preview":false},{"image":"gardenlinux","version":"1877.9.0","preview":false},{"image":"gardenlinux","version":"1877.8.0","preview":false},{"image":"gardenlinux","version":"1592.18.0","preview":false}],"regions":{"dc-1":{"dc-1a":{},"dc-1b":{},"dc-1c":{}}},"machines":{"cpu.2x8":0,"cpu.4x16":0,"cpu.8x32":0,"gpu.l4.8x32":1,"gpu.l4.16x64":2}}	2026-12-31 07:37:27.446+00	5
project			cloudProfiles	{"aws":"aws","azure":"azure","gcp":"gcp","openstack":"openstack"}	2026-12-31 07:37:27.446+00	6
project			credentialsBindings	{"aws-shared":"aws","azure-shared":"azure","gcp-shared":"gcp","openstack-shared":"openstack"}	2026-12-31 07:37:27.521+00	7
\.


--
-- Data for Name: endpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.endpoints (runtime_id, server, authority, refresh_at, asked_at) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	https://127.0.0.1:41471	-----BEGIN CERTIFICATE-----\nMIIBeTCCASCgAwIBAgIUeAhBl6Gb8C+46CvyW2CVMiAEiUEwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIwNzM3MjZaFw0z\nNjEyMjgwNzM3MjZaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAATg4YuG+YDyLv0PcUyLipIDyWXSg6FkkuBurPg/\n9SgXT/as1EOkwby+8t+G4h3GdIdrh9YXB0n0bFSKagC86Yafo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUtVwcNUIWtptMKtvF\n1bf2SWcdWJwwCgYIKoZIzj0EAwIDRwAwRAIgMrQA4SG8TYnDBUnmSbxnNFNKzFiY\nYvIg7Q8YCVoebXQCID/ZFOPR+RY39dNcR1GRqgooC1nYxZQUJR2D+DvyLiA8\n-----END CERTIFICATE-----\n	2026-12-31 08:37:33.586695+00	\N
74027ea2-93a2-43d0-bdd2-9926949cea63	https://127.0.0.1:45605/clusters/32dc14dfb135	-----BEGIN CERTIFICATE-----\nMIIBeTCCASCgAwIBAgIUeAhBl6Gb8C+46CvyW2CVMiAEiUEwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIwNzM3MjZaFw0z\nNjEyMjgwNzM3MjZaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAATg4YuG+YDyLv0PcUyLipIDyWXSg6FkkuBurPg/\n9SgXT/as1EOkwby+8t+G4h3GdIdrh9YXB0n0bFSKagC86Yafo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUtVwcNUIWtptMKtvF\n1bf2SWcdWJwwCgYIKoZIzj0EAwIDRwAwRAIgMrQA4SG8TYnDBUnmSbxnNFNKzFiY\nYvIg7Q8YCVoebXQCID/ZFOPR+RY39dNcR1GRqgooC1nYxZQUJR2D+DvyLiA8\n-----END CERTIFICATE-----\n	2026-12-31 08:38:02.869368+00	\N
8192f71b-fe63-496e-8042-b7aabdb939c4	https://127.0.0.1:45605/clusters/cdfa98193e9a	-----BEGIN CERTIFICATE-----\nMIIBeTCCASCgAwIBAgIUeAhBl6Gb8C+46CvyW2CVMiAEiUEwCgYIKoZIzj0EAwIw\nGzEZMBcGA1UEAwwQc2FuZGJveC1jbHVzdGVyczAeFw0xNzAxMDIwNzM3MjZaFw0z\nNjEyMjgwNzM3MjZaMBsxGTAXBgNVBAMMEHNhbmRib3gtY2x1c3RlcnMwWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAATg4YuG+YDyLv0PcUyLipIDyWXSg6FkkuBurPg/\n9SgXT/as1EOkwby+8t+G4h3GdIdrh9YXB0n0bFSKagC86Yafo0IwQDAPBgNVHRMB\nAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIChDAdBgNVHQ4EFgQUtVwcNUIWtptMKtvF\n1bf2SWcdWJwwCgYIKoZIzj0EAwIDRwAwRAIgMrQA4SG8TYnDBUnmSbxnNFNKzFiY\nYvIg7Q8YCVoebXQCID/ZFOPR+RY39dNcR1GRqgooC1nYxZQUJR2D+DvyLiA8\n-----END CERTIFICATE-----\n	2026-12-31 08:38:03.964335+00	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, runtime_id, operation_id, level, actor, message, created_at) FROM stdin;
1	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-northeast-1 to 10000.	2026-12-31 07:37:27.347491+00
2	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-northeast-1 to 10000.	2026-12-31 07:37:27.391639+00
3	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-northeast-2 to 10000.	2026-12-31 07:37:27.401762+00
4	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-northeast-2 to 10000.	2026-12-31 07:37:27.414514+00
5	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-south-1 to 10000.	2026-12-31 07:37:27.424805+00
6	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-south-1 to 10000.	2026-12-31 07:37:27.434964+00
7	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ap-southeast-2 to 10000.	2026-12-31 07:37:27.448306+00
8	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ap-southeast-2 to 10000.	2026-12-31 07:37:27.476094+00
9	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in ca-central-1 to 10000.	2026-12-31 07:37:27.490105+00
10	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in ca-central-1 to 10000.	2026-12-31 07:37:27.499347+00
11	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in eu-central-1 to 10000.	2026-12-31 07:37:27.508668+00
12	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-central-1 to 10000.	2026-12-31 07:37:27.517132+00
13	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in eu-west-2 to 10000.	2026-12-31 07:37:27.527329+00
14	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-west-2 to 10000.	2026-12-31 07:37:27.531391+00
15	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in sa-east-1 to 10000.	2026-12-31 07:37:27.53638+00
16	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in sa-east-1 to 10000.	2026-12-31 07:37:27.551211+00
17	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in us-east-1 to 10000.	2026-12-31 07:37:27.55899+00
18	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in us-east-1 to 10000.	2026-12-31 07:37:27.564161+00
19	\N	\N	info	sandbox	Set the quota L-417A185B of aws-shared in us-west-2 to 10000.	2026-12-31 07:37:27.569037+00
20	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in us-west-2 to 10000.	2026-12-31 07:37:27.574025+00
21	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in australiaeast to 10000.	2026-12-31 07:37:27.579547+00
22	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in australiaeast to 10000.	2026-12-31 07:37:27.582778+00
23	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in australiaeast to 10000.	2026-12-31 07:37:27.585883+00
24	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in brazilsouth to 10000.	2026-12-31 07:37:27.588705+00
25	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in canadacentral to 10000.	2026-12-31 07:37:27.591129+00
26	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in canadacentral to 10000.	2026-12-31 07:37:27.59389+00
27	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in canadacentral to 10000.	2026-12-31 07:37:27.596477+00
28	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in centralus to 10000.	2026-12-31 07:37:27.602013+00
29	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in centralus to 10000.	2026-12-31 07:37:27.605613+00
30	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in centralus to 10000.	2026-12-31 07:37:27.60844+00
31	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in eastus to 10000.	2026-12-31 07:37:27.611677+00
32	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in eastus to 10000.	2026-12-31 07:37:27.615108+00
33	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in eastus to 10000.	2026-12-31 07:37:27.618212+00
34	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in japaneast to 10000.	2026-12-31 07:37:27.621638+00
35	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in japaneast to 10000.	2026-12-31 07:37:27.624789+00
36	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in japaneast to 10000.	2026-12-31 07:37:27.627476+00
37	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in northeurope to 10000.	2026-12-31 07:37:27.630302+00
38	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in northeurope to 10000.	2026-12-31 07:37:27.633383+00
39	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in northeurope to 10000.	2026-12-31 07:37:27.636416+00
40	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in southeastasia to 10000.	2026-12-31 07:37:27.640047+00
41	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in southeastasia to 10000.	2026-12-31 07:37:27.643175+00
42	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 07:37:27.64638+00
43	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 07:37:27.650246+00
44	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in switzerlandnorth to 10000.	2026-12-31 07:37:27.653791+00
45	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in uksouth to 10000.	2026-12-31 07:37:27.657191+00
46	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in uksouth to 10000.	2026-12-31 07:37:27.661032+00
47	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in uksouth to 10000.	2026-12-31 07:37:27.664429+00
48	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in westeurope to 10000.	2026-12-31 07:37:27.667625+00
49	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in westeurope to 10000.	2026-12-31 07:37:27.670807+00
50	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in westeurope to 10000.	2026-12-31 07:37:27.673864+00
51	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in westeurope to 10000.	2026-12-31 07:37:27.67703+00
52	\N	\N	info	sandbox	Set the quota Standard NCASv3_T4 Family of azure-shared in westus2 to 10000.	2026-12-31 07:37:27.682264+00
53	\N	\N	info	sandbox	Set the quota StandardNCADSA100v4Family of azure-shared in westus2 to 10000.	2026-12-31 07:37:27.686987+00
54	\N	\N	info	sandbox	Set the quota StandardNCadsH100v5Family of azure-shared in westus2 to 10000.	2026-12-31 07:37:27.69012+00
55	\N	\N	info	sandbox	Set the quota standardNDSH100v5Family of azure-shared in westus2 to 10000.	2026-12-31 07:37:27.693046+00
56	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-northeast1 to 10000.	2026-12-31 07:37:27.695955+00
57	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in asia-northeast1 to 10000.	2026-12-31 07:37:27.699224+00
58	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-south1 to 10000.	2026-12-31 07:37:27.705119+00
59	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in asia-south1 to 10000.	2026-12-31 07:37:27.709509+00
60	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in asia-southeast1 to 10000.	2026-12-31 07:37:27.71349+00
61	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in asia-southeast1 to 10000.	2026-12-31 07:37:27.716606+00
62	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in asia-southeast1 to 10000.	2026-12-31 07:37:27.721468+00
63	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in australia-southeast1 to 10000.	2026-12-31 07:37:27.724892+00
64	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in europe-west3 to 10000.	2026-12-31 07:37:27.730087+00
65	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in europe-west3 to 10000.	2026-12-31 07:37:27.733066+00
66	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in europe-west4 to 10000.	2026-12-31 07:37:27.735873+00
67	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 07:37:27.73864+00
68	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 07:37:27.742364+00
69	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in europe-west4 to 10000.	2026-12-31 07:37:27.747758+00
70	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in me-west1 to 10000.	2026-12-31 07:37:27.751216+00
71	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-central1 to 10000.	2026-12-31 07:37:27.754313+00
72	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 07:37:27.758841+00
73	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 07:37:27.762394+00
74	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in us-central1 to 10000.	2026-12-31 07:37:27.766163+00
75	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-east4 to 10000.	2026-12-31 07:37:27.769356+00
76	\N	\N	info	sandbox	Set the quota NVIDIA_A100_80GB_GPUS of gcp-shared in us-east4 to 10000.	2026-12-31 07:37:27.775041+00
77	\N	\N	info	sandbox	Set the quota GPUS_PER_GPU_FAMILY:NVIDIA_H100 of gcp-shared in us-west1 to 10000.	2026-12-31 07:37:27.777907+00
78	\N	\N	info	sandbox	Set the quota NVIDIA_A100_GPUS of gcp-shared in us-west1 to 10000.	2026-12-31 07:37:27.782871+00
79	\N	\N	info	sandbox	Set the quota NVIDIA_L4_GPUS of gcp-shared in us-west1 to 10000.	2026-12-31 07:37:27.785828+00
80	\N	\N	info	sandbox	Stored revision 2 of the catalog.	2026-12-31 07:37:27.84851+00
81	\N	\N	info	sandbox	Set the quota gpus-l4 of openstack-shared in dc-1 to 8.	2026-12-31 07:37:27.978216+00
82	\N	\N	info	sandbox	Set the quota cores of openstack-shared in dc-1 to 1024.	2026-12-31 07:37:27.98199+00
83	\N	\N	info	sandbox	Set the quota ram of openstack-shared in dc-1 to 4194304.	2026-12-31 07:37:27.985625+00
84	\N	\N	info	sandbox	Set the quota instances of openstack-shared in dc-1 to 256.	2026-12-31 07:37:27.988483+00
85	\N	\N	info	sandbox	Set the allowance of default to 64 GPUs.	2026-12-31 07:37:27.992105+00
86	\N	\N	info	sandbox	Set the allowance of dump-account to 16 GPUs.	2026-12-31 07:37:27.997027+00
87	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	user@example.com through platform	Asked to provision the instance live.	2026-12-31 07:37:28.161524+00
88	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Preparing the log-in settings.	2026-12-31 07:37:28.185417+00
89	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Sending the order to Gardener.	2026-12-31 07:37:28.200772+00
90	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 07:37:28.236232+00
91	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Setting the GPU policies.	2026-12-31 07:37:33.595129+00
98	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	sandbox	sandbox made the grant of the namespace default: 1 nvidia.com/gpu for all its members, with a budget of 100.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 07:37:39.848624+00
107	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Setting the administrators.	2026-12-31 07:37:51.240712+00
108	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Preparing the log-in settings.	2026-12-31 07:37:51.24144+00
109	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Sending the order to Gardener.	2026-12-31 07:37:51.242077+00
110	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 07:37:51.385028+00
123	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 07:38:02.698855+00
124	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Setting the GPU policies.	2026-12-31 07:38:02.850363+00
129	\N	\N	info	sandbox	Set the quota L-DB2E81BA of aws-shared in eu-central-1 to 64.	2026-12-31 07:38:03.451047+00
130	\N	\N	info	sandbox	Stored revision 3 of the catalog.	2026-12-31 07:38:03.607416+00
133	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Sending the order to Gardener.	2026-12-31 07:38:03.781348+00
135	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Setting the GPU policies.	2026-12-31 07:38:03.923636+00
136	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Preparing the cluster.	2026-12-31 07:38:03.924784+00
137	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Setting the administrators.	2026-12-31 07:38:03.927677+00
138	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 07:38:04.188488+00
139	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Checking the pools.	2026-12-31 07:38:04.201201+00
140	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Finishing.	2026-12-31 07:38:04.203355+00
141	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	The runtime is ready. The cloud's limit is unknown for "N2 CPUs" (N2_CPUS), "Persistent Disk SSD (GB)" (SSD_TOTAL_GB), "CPUs (all regions)" (CPUS_ALL_REGIONS), "Networks" (NETWORKS) and "Routers" (ROUTERS).	2026-12-31 07:38:04.206345+00
142	8192f71b-fe63-496e-8042-b7aabdb939c4	83465e2b-9fea-4f8c-844d-b38803196f52	info	platform	Asked to deprovision the instance deleted.	2026-12-31 07:38:04.278249+00
143	8192f71b-fe63-496e-8042-b7aabdb939c4	83465e2b-9fea-4f8c-844d-b38803196f52	info	gpu-broker	Asking Gardener to delete the cluster.	2026-12-31 07:38:04.286009+00
145	8192f71b-fe63-496e-8042-b7aabdb939c4	83465e2b-9fea-4f8c-844d-b38803196f52	info	gpu-broker	Removing unused log-in settings.	2026-12-31 07:38:04.474071+00
146	8192f71b-fe63-496e-8042-b7aabdb939c4	83465e2b-9fea-4f8c-844d-b38803196f52	info	gpu-broker	The runtime is deleted.	2026-12-31 07:38:04.493254+00
148	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Checking the cluster's workloads.	2026-12-31 07:38:04.696839+00
149	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Setting the GPU policies.	2026-12-31 07:38:04.697416+00
150	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Checking the cluster.	2026-12-31 07:38:04.697801+00
151	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Preparing the cluster.	2026-12-31 07:38:04.698168+00
152	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Setting the administrators.	2026-12-31 07:38:04.705154+00
153	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Preparing the log-in settings.	2026-12-31 07:38:04.705876+00
154	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Sending the order to Gardener.	2026-12-31 07:38:04.706409+00
92	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Preparing the cluster.	2026-12-31 07:37:35.994649+00
96	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Finishing.	2026-12-31 07:37:39.535213+00
97	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	The runtime is ready. Pool gpu offers 2 T4 GPUs. The cloud's limit is unknown for "EC2-VPC Elastic IPs" (L-0263D0A3), "Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances" (L-1216C47A), "VPCs per Region" (L-F678F1CE) and "NAT gateways per Availability Zone" (L-FE5A380F). The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	2026-12-31 07:37:39.536856+00
99	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	platform	Asked to update the instance live.	2026-12-31 07:37:51.190003+00
100	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	platform	Moved the instance to subaccount test-subaccount of global account dump-account.	2026-12-31 07:37:51.190003+00
101	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	platform	The instance has moved to another account, so the grant of the namespace default counts its hours anew, with what is left of its budget.	2026-12-31 07:37:51.190003+00
102	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	platform	Asked to change administrators from user@example.com to none.	2026-12-31 07:37:51.190003+00
103	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Checking the cluster's workloads.	2026-12-31 07:37:51.216537+00
104	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Setting the GPU policies.	2026-12-31 07:37:51.220537+00
105	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Checking the cluster.	2026-12-31 07:37:51.224641+00
106	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Preparing the cluster.	2026-12-31 07:37:51.226453+00
120	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	user@example.com through platform	Asked to provision the instance sold-out.	2026-12-31 07:38:02.609626+00
121	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Preparing the log-in settings.	2026-12-31 07:38:02.618888+00
122	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Sending the order to Gardener.	2026-12-31 07:38:02.640618+00
125	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Preparing the cluster.	2026-12-31 07:38:03.207072+00
126	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Setting the administrators.	2026-12-31 07:38:03.298066+00
127	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 07:38:03.299673+00
128	74027ea2-93a2-43d0-bdd2-9926949cea63	5f241f89-0ab9-49cd-8b1d-12e87eddb99d	error	gpu-broker	The cloud provider is out of stock: it has no such machine free in the zone right now. Wait, as stock often returns, or order another machine type. Gardener says: No capacity in eu-central-1a	2026-12-31 07:38:03.314479+00
131	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	user@example.com through platform	Asked to provision the instance deleted.	2026-12-31 07:38:03.764424+00
132	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Preparing the log-in settings.	2026-12-31 07:38:03.77223+00
134	8192f71b-fe63-496e-8042-b7aabdb939c4	40bf2263-9f61-4b0b-b593-c68de903f3d8	info	gpu-broker	Gardener is starting the control plane.	2026-12-31 07:38:03.818314+00
144	8192f71b-fe63-496e-8042-b7aabdb939c4	83465e2b-9fea-4f8c-844d-b38803196f52	info	gpu-broker	Gardener is deleting the cluster.	2026-12-31 07:38:04.386474+00
93	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Setting the administrators.	2026-12-31 07:37:37.797676+00
94	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 07:37:37.987334+00
95	0411ea0f-fa61-4229-a717-28b1f4603f59	eec3748a-d81d-4e0d-826f-acf0225f7269	info	gpu-broker	Checking the pools.	2026-12-31 07:37:38.004185+00
111	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Checking the GPU policies.	2026-12-31 07:37:51.482161+00
112	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Removing unused log-in settings.	2026-12-31 07:37:51.482985+00
113	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Checking the pools.	2026-12-31 07:37:51.483648+00
114	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Tidying the cluster.	2026-12-31 07:37:51.484182+00
115	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	Finishing.	2026-12-31 07:37:51.484499+00
116	0411ea0f-fa61-4229-a717-28b1f4603f59	ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	info	gpu-broker	The runtime is updated.	2026-12-31 07:37:51.485664+00
117	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	platform	Binding pipeline was made, and expires at 2026-12-31T07:47:51Z.	2026-12-31 07:37:51.638484+00
118	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	sandbox	Usage intervals: 1 added, 0 voided.	2026-12-31 07:37:51.658595+00
119	\N	\N	info	sandbox	Closed 2020-03 with the checksum sha256:e34bb0e7c4726c30f1e77895d21b9e5413970e66714e7c4469bde45f9d77cb2a.	2026-12-31 07:37:51.706463+00
147	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	platform	Asked to update the instance live.	2026-12-31 07:38:04.680999+00
155	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Gardener is building the worker pools.	2026-12-31 07:38:04.764772+00
156	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Checking the GPU policies.	2026-12-31 07:38:04.874643+00
157	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Removing unused log-in settings.	2026-12-31 07:38:04.880335+00
158	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Checking the pools.	2026-12-31 07:38:04.881587+00
159	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Tidying the cluster.	2026-12-31 07:38:04.883385+00
160	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	Finishing.	2026-12-31 07:38:04.885498+00
161	0411ea0f-fa61-4229-a717-28b1f4603f59	bee71ff7-7ca6-4454-bba7-36aa2981052e	info	gpu-broker	The runtime is updated. The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	2026-12-31 07:38:04.888695+00
162	0411ea0f-fa61-4229-a717-28b1f4603f59	\N	info	sandbox	sandbox changed the grant of the namespace default: 2 nvidia.com/gpu for all its members, with a budget of 200.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 07:38:05.336585+00
163	8e0b0305-c4a7-433b-8bd2-d420aceb262c	11d6a655-15cf-4fed-bdd8-af6fc383135d	info	user@example.com through platform	Asked to provision the instance aborted.	2026-12-31 07:38:05.356449+00
164	8e0b0305-c4a7-433b-8bd2-d420aceb262c	11d6a655-15cf-4fed-bdd8-af6fc383135d	info	sandbox	Asked to abort the operation. Reason: a mistake	2026-12-31 07:38:05.374292+00
165	156e2c72-3892-441e-8673-60d7b36f041a	0b929c93-4f76-443e-a855-01c9a739d985	info	user@example.com through platform	Asked to provision the instance queued.	2026-12-31 07:38:05.397436+00
\.


--
-- Data for Name: excluded_daemon_sets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.excluded_daemon_sets (runtime_id, items) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	[{"namespace":"kube-system","name":"agent","pools":["gpu"],"tolerations":[{"key":"nvidia.com/gpu","operator":"Equal","value":"present","effect":"NoSchedule"}],"fix":"To run it there, give its pods tolerations for nvidia.com/gpu=present:NoSchedule."}]
74027ea2-93a2-43d0-bdd2-9926949cea63	[]
\.


--
-- Data for Name: former_accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.former_accounts (id, runtime_id, global_account, subaccount, until, approvers, administrators_due) FROM stdin;
1	0411ea0f-fa61-4229-a717-28b1f4603f59	test-account	test-subaccount	2026-12-31 07:37:51+00	["lead@example.com"]	f
\.


--
-- Data for Name: former_push_endpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.former_push_endpoints (endpoint, "position", refusals) FROM stdin;
of a URL that was used before	3	[{"position":1,"record_id":"22e21ad790b6ef72c6c436e38cf7691b","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T07:37:53.427775+00:00"}, \n {"position":2,"record_id":"f343b143f27fa46ce46dbfad97e2677a","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T07:37:53.431586+00:00"}, \n {"position":3,"record_id":"a83083f628992a546fafe99967193542","refusals":1,"reason":"the endpoint answered 422: no such customer ?","retry_at":"2026-12-31T07:37:53.43421+00:00"}]
\.


--
-- Data for Name: gpu_samples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gpu_samples (runtime_id, sampled_at) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:38:02.087273+00
74027ea2-93a2-43d0-bdd2-9926949cea63	2026-12-31 07:38:03.535488+00
\.


--
-- Data for Name: grant_notices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grant_notices (id, runtime_id, namespace, reason, is_warning, message, created_at) FROM stdin;
551ff54d-2771-4d99-aa69-4b269e7ef1b2	0411ea0f-fa61-4229-a717-28b1f4603f59	default	GrantChanged	f	sandbox changed the grant of the namespace default: 2 nvidia.com/gpu for all its members, with a budget of 200.00 GPU-hours (onLimit: evict, after 86400 seconds).	2026-12-31 07:38:05.342356+00
\.


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.grants (runtime_id, namespace, revision, terms, decided_by, decided_at, revoked, visited, namespace_uid, counted_from, state, reason, state_since, applied, warned_at, limited_at, queue_revision, queue_state, queue_reason, queue_shares, recalled_hours, recalled_from, recalled_until) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	default	3	{"resources":{"nvidia.com/gpu":2},"users":[],"groups":[],"expiresAt":null,"gpuHours":"200.00","onLimit":"evict","graceSeconds":86400,"queue":null}	sandbox	2026-12-31 07:38:05.34+00	f	f	6959f11d-2c99-481a-ad32-fa218d9cadcf	2026-12-31 07:37:51.2+00	pending	The broker has yet to reach the cluster with this.	2026-12-31 07:38:05.34+00	[{"requests.nvidia.com/gpu":"1"},{"gpu-broker.io/resources":"nvidia.com/gpu"}]	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: holds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.holds (runtime_id, kind, owner, scope, bucket, amount) FROM stdin;
74027ea2-93a2-43d0-bdd2-9926949cea63	allowance	test-account	*	*	3
74027ea2-93a2-43d0-bdd2-9926949cea63	allowance	test-account	*	T4	3
74027ea2-93a2-43d0-bdd2-9926949cea63	allowance	test-account	test-subaccount	*	3
74027ea2-93a2-43d0-bdd2-9926949cea63	quota	aws-shared	eu-central-1	L-0263D0A3	3
74027ea2-93a2-43d0-bdd2-9926949cea63	quota	aws-shared	eu-central-1	L-1216C47A	46
74027ea2-93a2-43d0-bdd2-9926949cea63	quota	aws-shared	eu-central-1	L-DB2E81BA	24
74027ea2-93a2-43d0-bdd2-9926949cea63	quota	aws-shared	eu-central-1	L-F678F1CE	1
74027ea2-93a2-43d0-bdd2-9926949cea63	quota	aws-shared	eu-central-1	L-FE5A380F	1
0411ea0f-fa61-4229-a717-28b1f4603f59	allowance	dump-account	*	*	4
0411ea0f-fa61-4229-a717-28b1f4603f59	allowance	dump-account	*	T4	4
0411ea0f-fa61-4229-a717-28b1f4603f59	allowance	dump-account	test-subaccount	*	4
0411ea0f-fa61-4229-a717-28b1f4603f59	quota	aws-shared	eu-central-1	L-0263D0A3	3
0411ea0f-fa61-4229-a717-28b1f4603f59	quota	aws-shared	eu-central-1	L-1216C47A	24
0411ea0f-fa61-4229-a717-28b1f4603f59	quota	aws-shared	eu-central-1	L-DB2E81BA	20
0411ea0f-fa61-4229-a717-28b1f4603f59	quota	aws-shared	eu-central-1	L-F678F1CE	1
0411ea0f-fa61-4229-a717-28b1f4603f59	quota	aws-shared	eu-central-1	L-FE5A380F	1
8e0b0305-c4a7-433b-8bd2-d420aceb262c	quota	aws-shared	eu-central-1	L-0263D0A3	3
8e0b0305-c4a7-433b-8bd2-d420aceb262c	quota	aws-shared	eu-central-1	L-1216C47A	46
8e0b0305-c4a7-433b-8bd2-d420aceb262c	quota	aws-shared	eu-central-1	L-F678F1CE	1
8e0b0305-c4a7-433b-8bd2-d420aceb262c	quota	aws-shared	eu-central-1	L-FE5A380F	1
156e2c72-3892-441e-8673-60d7b36f041a	allowance	test-account	*	*	2
156e2c72-3892-441e-8673-60d7b36f041a	allowance	test-account	*	T4	2
156e2c72-3892-441e-8673-60d7b36f041a	allowance	test-account	test-subaccount	*	2
156e2c72-3892-441e-8673-60d7b36f041a	quota	aws-shared	eu-central-1	L-0263D0A3	3
156e2c72-3892-441e-8673-60d7b36f041a	quota	aws-shared	eu-central-1	L-1216C47A	46
156e2c72-3892-441e-8673-60d7b36f041a	quota	aws-shared	eu-central-1	L-DB2E81BA	12
156e2c72-3892-441e-8673-60d7b36f041a	quota	aws-shared	eu-central-1	L-F678F1CE	1
156e2c72-3892-441e-8673-60d7b36f041a	quota	aws-shared	eu-central-1	L-FE5A380F	1
\.


--
-- Data for Name: idle_gpus; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idle_gpus (runtime_id, node, gpu, pods, idle_since, seen_at) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	g0411ea0ffa-gpu-z1-9556a-00e1be	GPU-10632344-3793-5c58-af48-e82a168063e5	[]	2026-12-31 07:37:51.563061+00	2026-12-31 07:38:02.179626+00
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

COPY public.instances (runtime_id, "position", instance_id, shoot_name, plan_id, global_account, subaccount, platform_region, provider, region, cloud_account, state, context, parameters, spec, drift, shoot_spec, cluster_ready_at, hibernated, created_at, provisioned_at, updated_at, deleted_at, shoot_gone_at, late_stage, foreign_pools, grants_noted_at, grants_noted_in, grants_digest) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	1	live	g0411ea0ffa	361c511f-f939-4621-b228-d0fb79a1fe15	dump-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	succeeded	{"globalaccount_id":"dump-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"real-83b92f6a5c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-83b92f6a5c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":4,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 07:37:33.396332+00	f	2026-12-31 07:37:28.161524+00	2026-12-31 07:37:39.536+00	2026-12-31 07:38:04.894609+00	\N	\N	0	\N	2026-12-31 07:37:51.234267+00	test_459ee1cd9b164022026-12-31 07:37:17.941015+00	\\xafdfe5d3d0f932c302caba87ad50b429539fbcaa281b33f710efdd15a8e2c0c9
74027ea2-93a2-43d0-bdd2-9926949cea63	2	sold-out	g74027ea293	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-bcd1e539d6","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}	{"format":1,"name":"lite-bcd1e539d6","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 07:38:02.825736+00	f	2026-12-31 07:38:02.609626+00	\N	2026-12-31 07:38:02.609626+00	\N	\N	0	\N	2026-12-31 07:38:03.437231+00	test_459ee1cd9b164022026-12-31 07:37:17.941015+00	\\x9956cace888ba8501169809276dd192c0b973ff7bc9c5eb23e0ee4e915e2c519
8192f71b-fe63-496e-8042-b7aabdb939c4	3	deleted	g8192f71bfe	ca6e5357-707f-4565-bbbd-b3ab732597c6	test-account	test-subaccount	cf-eu10	gcp	europe-west4	gcp-own	deprovisioned	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-4d3cc7312c","region":"europe-west4"}	{"format":1,"name":"lite-4d3cc7312c","planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","provider":"gcp","region":"europe-west4","account":"gcp-own","credentialsBinding":"gcp-shared","cloudProfile":"gcp","kubernetesVersion":"1.34.3","volumeType":"pd-balanced","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["europe-west4-a","europe-west4-b","europe-west4-c"]},"pools":[{"name":"cpu-worker-0","machineType":"n2-standard-2","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"N2_CPUS","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	2026-12-31 07:38:03.926471+00	f	2026-12-31 07:38:03.764424+00	2026-12-31 07:38:04.205+00	2026-12-31 07:38:04.50363+00	2026-12-31 07:38:04.492+00	2026-12-31 07:38:04.457+00	0	\N	1970-01-01 00:00:00+00	\N	\N
8e0b0305-c4a7-433b-8bd2-d420aceb262c	4	aborted	g8e0b0305c4	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-5f285abdcd","region":"eu-central-1"}	{"format":1,"name":"lite-5f285abdcd","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	\N	f	2026-12-31 07:38:05.356449+00	\N	2026-12-31 07:38:05.380415+00	\N	\N	0	\N	1970-01-01 00:00:00+00	\N	\N
156e2c72-3892-441e-8673-60d7b36f041a	5	queued	g156e2c7238	361c511f-f939-4621-b228-d0fb79a1fe15	test-account	test-subaccount	cf-eu10	aws	eu-central-1	aws-shared	provisioning	{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"}	{"name":"lite-e01b6d9b2c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}	{"format":1,"name":"lite-e01b6d9b2c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1b"],"minimum":1,"maximum":2,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	\N	\N	\N	f	2026-12-31 07:38:05.397436+00	\N	2026-12-31 07:38:05.397436+00	\N	\N	0	\N	1970-01-01 00:00:00+00	\N	\N
\.


--
-- Data for Name: ledger; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ledger (kind, owner, scope, bucket, maximum, external, reserved, updated_at, overcommit, external_at) FROM stdin;
quota	aws-shared	ap-northeast-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.347491+00	\N	\N
quota	aws-shared	ap-northeast-1	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.391639+00	\N	\N
quota	aws-shared	ap-northeast-2	L-417A185B	10000	0	0	2026-12-31 07:37:27.401762+00	\N	\N
quota	aws-shared	ap-northeast-2	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.414514+00	\N	\N
quota	aws-shared	ap-south-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.424805+00	\N	\N
quota	aws-shared	ap-south-1	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.434964+00	\N	\N
quota	aws-shared	ap-southeast-2	L-417A185B	10000	0	0	2026-12-31 07:37:27.448306+00	\N	\N
quota	aws-shared	ap-southeast-2	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.476094+00	\N	\N
quota	aws-shared	ca-central-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.490105+00	\N	\N
quota	aws-shared	ca-central-1	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.499347+00	\N	\N
quota	aws-shared	eu-central-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.508668+00	\N	\N
quota	aws-shared	eu-west-2	L-417A185B	10000	0	0	2026-12-31 07:37:27.527329+00	\N	\N
quota	aws-shared	eu-west-2	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.531391+00	\N	\N
quota	aws-shared	sa-east-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.53638+00	\N	\N
quota	aws-shared	sa-east-1	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.551211+00	\N	\N
quota	aws-shared	us-east-1	L-417A185B	10000	0	0	2026-12-31 07:37:27.55899+00	\N	\N
quota	aws-shared	us-east-1	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.564161+00	\N	\N
quota	aws-shared	us-west-2	L-417A185B	10000	0	0	2026-12-31 07:37:27.569037+00	\N	\N
quota	aws-shared	us-west-2	L-DB2E81BA	10000	0	0	2026-12-31 07:37:27.574025+00	\N	\N
quota	azure-shared	australiaeast	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.579547+00	\N	\N
quota	azure-shared	australiaeast	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.582778+00	\N	\N
quota	azure-shared	australiaeast	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.585883+00	\N	\N
quota	azure-shared	brazilsouth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.588705+00	\N	\N
quota	azure-shared	canadacentral	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.591129+00	\N	\N
quota	azure-shared	canadacentral	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.59389+00	\N	\N
quota	azure-shared	canadacentral	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.596477+00	\N	\N
quota	azure-shared	centralus	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.602013+00	\N	\N
quota	azure-shared	centralus	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.605613+00	\N	\N
quota	azure-shared	centralus	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.60844+00	\N	\N
quota	azure-shared	eastus	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.611677+00	\N	\N
quota	azure-shared	eastus	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.615108+00	\N	\N
quota	azure-shared	eastus	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.618212+00	\N	\N
quota	azure-shared	japaneast	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.621638+00	\N	\N
quota	azure-shared	japaneast	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.624789+00	\N	\N
quota	azure-shared	japaneast	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.627476+00	\N	\N
quota	azure-shared	northeurope	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 07:37:27.630302+00	\N	\N
quota	azure-shared	northeurope	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.633383+00	\N	\N
quota	azure-shared	northeurope	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.636416+00	\N	\N
quota	azure-shared	southeastasia	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.640047+00	\N	\N
quota	azure-shared	southeastasia	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.643175+00	\N	\N
quota	azure-shared	switzerlandnorth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.64638+00	\N	\N
quota	azure-shared	switzerlandnorth	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.650246+00	\N	\N
quota	azure-shared	switzerlandnorth	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.653791+00	\N	\N
quota	azure-shared	uksouth	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.657191+00	\N	\N
quota	azure-shared	uksouth	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.661032+00	\N	\N
quota	azure-shared	uksouth	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.664429+00	\N	\N
quota	azure-shared	westeurope	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 07:37:27.667625+00	\N	\N
quota	azure-shared	westeurope	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.670807+00	\N	\N
quota	azure-shared	westeurope	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.673864+00	\N	\N
quota	azure-shared	westeurope	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.67703+00	\N	\N
quota	azure-shared	westus2	Standard NCASv3_T4 Family	10000	0	0	2026-12-31 07:37:27.682264+00	\N	\N
quota	azure-shared	westus2	StandardNCADSA100v4Family	10000	0	0	2026-12-31 07:37:27.686987+00	\N	\N
quota	azure-shared	westus2	StandardNCadsH100v5Family	10000	0	0	2026-12-31 07:37:27.69012+00	\N	\N
quota	azure-shared	westus2	standardNDSH100v5Family	10000	0	0	2026-12-31 07:37:27.693046+00	\N	\N
quota	gcp-shared	asia-northeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.695955+00	\N	\N
quota	gcp-shared	asia-northeast1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.699224+00	\N	\N
quota	gcp-shared	asia-south1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.705119+00	\N	\N
quota	gcp-shared	asia-south1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 07:37:27.709509+00	\N	\N
quota	gcp-shared	asia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.71349+00	\N	\N
quota	gcp-shared	asia-southeast1	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 07:37:27.716606+00	\N	\N
quota	gcp-shared	asia-southeast1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.721468+00	\N	\N
quota	gcp-shared	australia-southeast1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.724892+00	\N	\N
quota	gcp-shared	europe-west3	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.730087+00	\N	\N
quota	gcp-shared	europe-west3	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 07:37:27.733066+00	\N	\N
quota	gcp-shared	europe-west4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.735873+00	\N	\N
quota	gcp-shared	europe-west4	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 07:37:27.73864+00	\N	\N
quota	gcp-shared	europe-west4	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.742364+00	\N	\N
quota	gcp-shared	europe-west4	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 07:37:27.747758+00	\N	\N
quota	gcp-shared	me-west1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.751216+00	\N	\N
quota	gcp-shared	us-central1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.754313+00	\N	\N
quota	gcp-shared	us-central1	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 07:37:27.758841+00	\N	\N
quota	gcp-shared	us-central1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.762394+00	\N	\N
quota	gcp-shared	us-central1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 07:37:27.766163+00	\N	\N
quota	gcp-shared	us-east4	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.769356+00	\N	\N
quota	gcp-shared	us-east4	NVIDIA_A100_80GB_GPUS	10000	0	0	2026-12-31 07:37:27.775041+00	\N	\N
quota	gcp-shared	us-west1	GPUS_PER_GPU_FAMILY:NVIDIA_H100	10000	0	0	2026-12-31 07:37:27.777907+00	\N	\N
quota	gcp-shared	us-west1	NVIDIA_A100_GPUS	10000	0	0	2026-12-31 07:37:27.782871+00	\N	\N
quota	gcp-shared	us-west1	NVIDIA_L4_GPUS	10000	0	0	2026-12-31 07:37:27.785828+00	\N	\N
quota	openstack-shared	dc-1	gpus-l4	8	0	0	2026-12-31 07:37:27.978216+00	\N	\N
quota	openstack-shared	dc-1	cores	1024	0	0	2026-12-31 07:37:27.98199+00	\N	\N
quota	openstack-shared	dc-1	ram	4194304	0	0	2026-12-31 07:37:27.985625+00	\N	\N
quota	openstack-shared	dc-1	instances	256	0	0	2026-12-31 07:37:27.988483+00	\N	\N
allowance	default	*	*	64	0	0	2026-12-31 07:37:27.992105+00	\N	\N
allowance	dump-account	*	*	16	0	4	2026-12-31 07:37:27.997027+00	\N	\N
allowance	test-account	*	*	\N	0	5	\N	\N	\N
allowance	test-account	*	T4	\N	0	5	\N	\N	\N
allowance	test-account	test-subaccount	*	\N	0	5	\N	\N	\N
quota	aws-shared	eu-central-1	L-0263D0A3	\N	0	12	\N	\N	\N
quota	aws-shared	eu-central-1	L-1216C47A	\N	0	162	\N	\N	\N
quota	aws-shared	eu-central-1	L-DB2E81BA	64	0	56	2026-12-31 07:38:03.451047+00	\N	\N
quota	aws-shared	eu-central-1	L-F678F1CE	\N	0	4	\N	\N	\N
quota	aws-shared	eu-central-1	L-FE5A380F	\N	0	4	\N	\N	\N
quota	gcp-own	europe-west4	N2_CPUS	\N	0	0	\N	\N	\N
quota	gcp-own	europe-west4	SSD_TOTAL_GB	\N	0	0	\N	\N	\N
quota	gcp-own	global	CPUS_ALL_REGIONS	\N	0	0	\N	\N	\N
quota	gcp-own	global	NETWORKS	\N	0	0	\N	\N	\N
quota	gcp-own	global	ROUTERS	\N	0	0	\N	\N	\N
allowance	dump-account	test-subaccount	*	\N	0	4	\N	\N	\N
allowance	dump-account	*	T4	\N	0	4	\N	\N	\N
\.


--
-- Data for Name: meter_gaps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meter_gaps (id, runtime_id, kind, pool, since, until, blocking) FROM stdin;
1	0411ea0f-fa61-4229-a717-28b1f4603f59	unobserved	\N	2026-12-31 07:37:28+00	2026-12-31 07:37:33+00	f
6	0411ea0f-fa61-4229-a717-28b1f4603f59	unobserved	\N	2026-12-31 07:37:52+00	2026-12-31 07:38:02+00	f
7	74027ea2-93a2-43d0-bdd2-9926949cea63	unlisted	\N	2026-12-31 07:38:02.825736+00	2026-12-31 07:38:03+00	f
8	74027ea2-93a2-43d0-bdd2-9926949cea63	unobserved	\N	2026-12-31 07:38:02+00	2026-12-31 07:38:03+00	f
9	0411ea0f-fa61-4229-a717-28b1f4603f59	unlisted	\N	2026-12-31 07:37:52+00	2026-12-31 07:38:03+00	f
10	8192f71b-fe63-496e-8042-b7aabdb939c4	unlisted	\N	2026-12-31 07:38:03.926471+00	2026-12-31 07:38:04+00	f
11	8192f71b-fe63-496e-8042-b7aabdb939c4	unobserved	\N	2026-12-31 07:38:03+00	2026-12-31 07:38:04+00	f
\.


--
-- Data for Name: metered_runtimes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.metered_runtimes (runtime_id, lease_owner, lease_until, lease_length, claimed_at, listed_at, observed_at, emptied_at, volumes_due_at, volumes_listed_at, minimums, asleep_generation) FROM stdin;
8192f71b-fe63-496e-8042-b7aabdb939c4	\N	\N	00:00:03	2026-12-31 07:38:03.928+00	\N	\N	2026-12-31 07:38:04.492+00	2026-12-31 07:39:06.16366+00	2026-12-31 07:38:04+00	{}	\N
74027ea2-93a2-43d0-bdd2-9926949cea63	\N	\N	00:00:03	2026-12-31 07:38:02.827+00	2026-12-31 07:38:03.139+00	2026-12-31 07:38:04.039+00	\N	2026-12-31 07:39:06.178096+00	2026-12-31 07:38:04+00	{}	\N
0411ea0f-fa61-4229-a717-28b1f4603f59	\N	\N	00:00:03	2026-12-31 07:37:33.407+00	2026-12-31 07:38:02.505+00	2026-12-31 07:38:04.419+00	\N	2026-12-31 07:39:06.199773+00	2026-12-31 07:38:04+00	{"gpu": 2, "cpu-worker-0": 3}	\N
\.


--
-- Data for Name: node_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.node_intervals (id, runtime_id, node_uid, node_name, global_account, subaccount, region, zone, pool, machine_type, labelled_type, gpu_count, gpu_model, started_at, ended_at, missed_at, ready, deleting, offered_gpus, unhealthy_gpus, extra_volume_gib, reported_by, voided_by, gone_by, showed_gpus, doubtful) FROM stdin;
3	0411ea0f-fa61-4229-a717-28b1f4603f59	00984b64-41ad-4691-8fba-f85e206f2e26	g0411ea0ffa-cpu-worker-0-z3-125ac-3be281	test-account	test-subaccount	eu-central-1	eu-central-1c	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:33+00	2026-12-31 07:37:51+00	\N	t	f	0	0	0	\N	\N	\N	f	f
6	0411ea0f-fa61-4229-a717-28b1f4603f59	00984b64-41ad-4691-8fba-f85e206f2e26	g0411ea0ffa-cpu-worker-0-z3-125ac-3be281	dump-account	test-subaccount	eu-central-1	eu-central-1c	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:51+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
5	0411ea0f-fa61-4229-a717-28b1f4603f59	2836794b-c71c-4450-910c-c29516efcddc	g0411ea0ffa-gpu-z1-9556a-00e1be	test-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 07:37:33+00	2026-12-31 07:37:51+00	\N	t	f	1	0	0	\N	\N	\N	t	f
7	0411ea0f-fa61-4229-a717-28b1f4603f59	2836794b-c71c-4450-910c-c29516efcddc	g0411ea0ffa-gpu-z1-9556a-00e1be	dump-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 07:37:51+00	\N	\N	t	f	1	0	0	\N	\N	\N	t	f
4	0411ea0f-fa61-4229-a717-28b1f4603f59	6f1fc553-9793-4ea3-b0ce-5d0de3e350d7	g0411ea0ffa-gpu-z1-9556a-a4bf22	test-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 07:37:33+00	2026-12-31 07:37:51+00	\N	t	f	1	0	0	\N	\N	\N	t	f
8	0411ea0f-fa61-4229-a717-28b1f4603f59	6f1fc553-9793-4ea3-b0ce-5d0de3e350d7	g0411ea0ffa-gpu-z1-9556a-a4bf22	dump-account	test-subaccount	eu-central-1	eu-central-1a	gpu	g4dn.xlarge	g4dn.xlarge	1	T4	2026-12-31 07:37:51+00	\N	\N	t	f	1	0	0	\N	\N	\N	t	f
1	0411ea0f-fa61-4229-a717-28b1f4603f59	a59e383c-70bb-403a-a3ba-c55e516413a9	g0411ea0ffa-cpu-worker-0-z1-125ac-937b54	test-account	test-subaccount	eu-central-1	eu-central-1a	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:33+00	2026-12-31 07:37:51+00	\N	t	f	0	0	0	\N	\N	\N	f	f
9	0411ea0f-fa61-4229-a717-28b1f4603f59	a59e383c-70bb-403a-a3ba-c55e516413a9	g0411ea0ffa-cpu-worker-0-z1-125ac-937b54	dump-account	test-subaccount	eu-central-1	eu-central-1a	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:51+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
2	0411ea0f-fa61-4229-a717-28b1f4603f59	c8c47403-877f-4bea-9b1a-a3fcf9823c46	g0411ea0ffa-cpu-worker-0-z2-125ac-694794	test-account	test-subaccount	eu-central-1	eu-central-1b	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:33+00	2026-12-31 07:37:51+00	\N	t	f	0	0	0	\N	\N	\N	f	f
10	0411ea0f-fa61-4229-a717-28b1f4603f59	c8c47403-877f-4bea-9b1a-a3fcf9823c46	g0411ea0ffa-cpu-worker-0-z2-125ac-694794	dump-account	test-subaccount	eu-central-1	eu-central-1b	cpu-worker-0	m6i.large	m6i.large	0	\N	2026-12-31 07:37:51+00	\N	\N	t	f	0	0	0	\N	\N	\N	f	f
11	0411ea0f-fa61-4229-a717-28b1f4603f59	6f5d3e33-f1fb-4569-ace8-80e4e056c9fd	old	dump-account	test-subaccount	eu-central-1	\N	gpu	g6.xlarge	g6.xlarge	1	L4	2020-03-01 00:00:00+00	2020-03-01 02:30:00+00	\N	f	f	0	0	0	sandbox	\N	\N	f	f
\.


--
-- Data for Name: operation_endings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operation_endings (plan_id, kind, state, duration) FROM stdin;
361c511f-f939-4621-b228-d0fb79a1fe15	update	succeeded	192000
\.


--
-- Data for Name: operation_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operation_totals (plan_id, kind, state, duration, at_most, count) FROM stdin;
361c511f-f939-4621-b228-d0fb79a1fe15	provision	succeeded	11355000	60000000	1
361c511f-f939-4621-b228-d0fb79a1fe15	update	succeeded	270000	10000000	1
ca6e5357-707f-4565-bbbd-b3ab732597c6	deprovision	succeeded	207000	10000000	1
ca6e5357-707f-4565-bbbd-b3ab732597c6	provision	succeeded	434000	10000000	1
\.


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.operations (id, sequence, runtime_id, kind, state, step, description, cause, detail, who_acts, next_move, failure, usable, actor, request_id, request, parameters, spec, holds_quota, generation, failures, aborted_by, aborted_in, due_at, lease_owner, lease_until, woken, created_at, started_at, deadline, step_since, updated_at, finished_at) FROM stdin;
eec3748a-d81d-4e0d-826f-acf0225f7269	1	0411ea0f-fa61-4229-a717-28b1f4603f59	provision	succeeded	note-unapplied	The runtime is ready. Pool gpu offers 2 T4 GPUs. The cloud's limit is unknown for "EC2-VPC Elastic IPs" (L-0263D0A3), "Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances" (L-1216C47A), "VPCs per Region" (L-F678F1CE) and "NAT gateways per Availability Zone" (L-FE5A380F). The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	\N	\N	\N	\N	\N	t	user@example.com through platform	904f6d66-4299-48fd-970a-537de43a8f32	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"real-83b92f6a5c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]}}}	{"name":"real-83b92f6a5c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]}}	{"format":1,"name":"real-83b92f6a5c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	1	0	\N	\N	2026-12-31 07:37:39.541932+00	\N	\N	f	2026-12-31 07:37:28.161524+00	2026-12-31 07:37:28.181+00	2026-12-31 08:37:28.181+00	2026-12-31 07:37:39.534+00	2026-12-31 07:37:39.536856+00	2026-12-31 07:37:39.536+00
ca15b8ee-7b44-47bd-ae64-d570a4fe6ddc	2	0411ea0f-fa61-4229-a717-28b1f4603f59	update	succeeded	note-unapplied	The runtime is updated.	\N	\N	\N	\N	\N	t	platform	a177c323-7048-4dfe-bda3-7495fd56c267	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","context":{"globalaccount_id":"dump-account"},"parameters":{"autoScalerMax":9}}	{"name":"real-83b92f6a5c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":3}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-83b92f6a5c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	3	0	\N	\N	2026-12-31 07:37:51.496519+00	\N	\N	t	2026-12-31 07:37:51.190003+00	2026-12-31 07:37:51.215+00	2026-12-31 10:37:51.215+00	2026-12-31 07:37:51.484+00	2026-12-31 07:37:51.485664+00	2026-12-31 07:37:51.485+00
40bf2263-9f61-4b0b-b593-c68de903f3d8	4	8192f71b-fe63-496e-8042-b7aabdb939c4	provision	succeeded	note-unapplied	The runtime is ready. The cloud's limit is unknown for "N2 CPUs" (N2_CPUS), "Persistent Disk SSD (GB)" (SSD_TOTAL_GB), "CPUs (all regions)" (CPUS_ALL_REGIONS), "Networks" (NETWORKS) and "Routers" (ROUTERS).	\N	\N	\N	\N	\N	t	user@example.com through platform	4559592b-e792-4de8-85e6-81bb9bcd28ab	{"planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-4d3cc7312c","region":"europe-west4"}}	{"name":"lite-4d3cc7312c","region":"europe-west4"}	{"format":1,"name":"lite-4d3cc7312c","planId":"ca6e5357-707f-4565-bbbd-b3ab732597c6","provider":"gcp","region":"europe-west4","account":"gcp-own","credentialsBinding":"gcp-shared","cloudProfile":"gcp","kubernetesVersion":"1.34.3","volumeType":"pd-balanced","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["europe-west4-a","europe-west4-b","europe-west4-c"]},"pools":[{"name":"cpu-worker-0","machineType":"n2-standard-2","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["europe-west4-a","europe-west4-b","europe-west4-c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"N2_CPUS","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	1	0	\N	\N	2026-12-31 07:38:04.21199+00	\N	\N	t	2026-12-31 07:38:03.764424+00	2026-12-31 07:38:03.771+00	2026-12-31 08:38:03.771+00	2026-12-31 07:38:04.201+00	2026-12-31 07:38:04.206345+00	2026-12-31 07:38:04.205+00
83465e2b-9fea-4f8c-844d-b38803196f52	5	8192f71b-fe63-496e-8042-b7aabdb939c4	deprovision	succeeded	delete-authentication	The runtime is deleted.	\N	\N	\N	\N	\N	t	platform	f4ecc6c1-c3dc-4edc-903d-8f41ad02ee82	{}	\N	\N	f	3	0	\N	\N	2026-12-31 07:38:04.504379+00	\N	\N	f	2026-12-31 07:38:04.278249+00	2026-12-31 07:38:04.285+00	2026-12-31 08:38:04.285+00	2026-12-31 07:38:04.473+00	2026-12-31 07:38:04.493254+00	2026-12-31 07:38:04.492+00
5f241f89-0ab9-49cd-8b1d-12e87eddb99d	3	74027ea2-93a2-43d0-bdd2-9926949cea63	provision	running	await-shoot	The cloud provider is out of stock: it has no such machine free in the zone right now. Wait, as stock often returns, or order another machine type. Gardener says: No capacity in eu-central-1a	OutOfStock	No capacity in eu-central-1a	nobody	Wait, as stock often returns, or order another machine type.	\N	t	user@example.com through platform	59210336-b7e6-48c9-a636-8c288211c688	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-bcd1e539d6","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}}	{"name":"lite-bcd1e539d6","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":true,"autoScalerMin":3,"autoScalerMax":3}]}	{"format":1,"name":"lite-bcd1e539d6","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":3,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	1	0	\N	\N	2026-12-31 07:38:05.358315+00	\N	\N	f	2026-12-31 07:38:02.609626+00	2026-12-31 07:38:02.618+00	2026-12-31 08:38:02.618+00	2026-12-31 07:38:03.299+00	2026-12-31 07:38:04.357338+00	\N
bee71ff7-7ca6-4454-bba7-36aa2981052e	6	0411ea0f-fa61-4229-a717-28b1f4603f59	update	succeeded	note-unapplied	The runtime is updated. The use by others is unknown for "Running On-Demand G and VT instances" (L-DB2E81BA).	\N	\N	\N	\N	\N	t	platform	51a9a566-966c-4453-8f4e-fd97dd4f4821	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","context":{},"parameters":{"additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}]}}	{"name":"real-83b92f6a5c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":2,"autoScalerMax":4}],"gpu":{"approvers":["lead@example.com"]},"autoScalerMax":9}	{"format":1,"name":"real-83b92f6a5c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":9,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1a"],"minimum":2,"maximum":4,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":[],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["lead@example.com"],"systemNamespaces":[]}}	f	4	0	\N	\N	2026-12-31 07:38:04.897537+00	\N	\N	t	2026-12-31 07:38:04.680999+00	2026-12-31 07:38:04.696+00	2026-12-31 10:38:04.696+00	2026-12-31 07:38:04.884+00	2026-12-31 07:38:04.888695+00	2026-12-31 07:38:04.888+00
11d6a655-15cf-4fed-bdd8-af6fc383135d	7	8e0b0305-c4a7-433b-8bd2-d420aceb262c	provision	queued	queue	Accepted.	\N	\N	\N	\N	\N	t	user@example.com through platform	6d56349f-984b-44ec-8bf8-aee103421b38	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-5f285abdcd","region":"eu-central-1"}}	{"name":"lite-5f285abdcd","region":"eu-central-1"}	{"format":1,"name":"lite-5f285abdcd","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	0	0	sandbox	running	2026-12-31 07:38:05.374292+00	\N	\N	t	2026-12-31 07:38:05.356449+00	\N	\N	2026-12-31 07:38:05.356449+00	2026-12-31 07:38:05.356449+00	\N
0b929c93-4f76-443e-a855-01c9a739d985	8	156e2c72-3892-441e-8673-60d7b36f041a	provision	queued	queue	Accepted.	\N	\N	\N	\N	\N	t	user@example.com through platform	d92331c1-ff94-47ba-9751-0cf105577f01	{"planId":"361c511f-f939-4621-b228-d0fb79a1fe15","platformRegion":"cf-eu10","globalAccount":"test-account","subaccount":"test-subaccount","context":{"globalaccount_id":"test-account","subaccount_id":"test-subaccount","user_id":"user@example.com"},"parameters":{"name":"lite-e01b6d9b2c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}}	{"name":"lite-e01b6d9b2c","region":"eu-central-1","additionalWorkerNodePools":[{"name":"gpu","machineType":"g4dn.xlarge","haZones":false,"autoScalerMin":1,"autoScalerMax":2}]}	{"format":1,"name":"lite-e01b6d9b2c","planId":"361c511f-f939-4621-b228-d0fb79a1fe15","provider":"aws","region":"eu-central-1","account":"aws-shared","credentialsBinding":"aws-shared","cloudProfile":"aws","kubernetesVersion":"1.34.3","volumeType":"gp3","stack":{"version":"1.0.0","osName":"gardenlinux","osVersion":"1877.23.0","driverRepository":"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/1.17.0","driverBranch":"580"},"networking":{"nodes":"10.250.0.0/16","pods":"10.96.0.0/13","services":"10.104.0.0/13","zones":["eu-central-1a","eu-central-1b","eu-central-1c"]},"pools":[{"name":"cpu-worker-0","machineType":"m6i.large","vcpu":2,"memoryGiB":8,"haZones":true,"zones":["eu-central-1a","eu-central-1b","eu-central-1c"],"minimum":3,"maximum":20,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-1216C47A","unit":"vCPU","perNode":2,"projectWide":false,"needsLimit":false}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1},{"name":"gpu","machineType":"g4dn.xlarge","vcpu":4,"memoryGiB":16,"haZones":false,"zones":["eu-central-1b"],"minimum":1,"maximum":2,"surge":true,"volumeGiB":80,"labels":{},"annotations":{},"taints":[],"quota":[{"bucket":"L-DB2E81BA","unit":"vCPU","perNode":4,"projectWide":false,"needsLimit":true}],"extraVolumeGiB":0,"gvisor":false,"stackVersion":"1.0.0","form":1,"gpu":{"count":1,"model":"T4","memoryGiB":16,"accelerator":"nvidia-tesla-t4","resource":"nvidia.com/gpu"}}],"administrators":["user@example.com"],"oidc":[{"url":"https://login.sandbox.example","clientId":"sandbox","usernameClaim":"sub","usernamePrefix":"","groupsClaim":"groups","groupsPrefix":"","signingAlgs":[],"requiredClaims":{}}],"allowedCidrs":[],"egressCidrs":[],"ingressFiltering":false,"colocateControlPlane":false,"euAccess":false,"auditLogAccess":false,"gpu":{"open":false,"approvers":["user@example.com"],"systemNamespaces":[]}}	f	0	0	\N	\N	2026-12-31 07:38:05.397436+00	\N	\N	f	2026-12-31 07:38:05.397436+00	\N	\N	2026-12-31 07:38:05.397436+00	2026-12-31 07:38:05.397436+00	\N
\.


--
-- Data for Name: order_key; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_key (only_row, secret, home, noticed_at) FROM stdin;
t	5b9faba9-ccc5-4ff1-b44e-6f2c01614933caaf5e68-a925-4d9c-a7e0-f05eef81f090	16888	1970-01-01 00:00:00+00
\.


--
-- Data for Name: pod_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pod_intervals (runtime_id, pod_uid, namespace, pod, gpu_micros, started_at, ended_at, seen_at, missed) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	fd7a96a2-c390-419f-9d9a-740968a85349	default	train	1000000	2026-12-31 07:37:41+00	\N	2026-12-31 07:38:05.136+00	f
\.


--
-- Data for Name: pool_images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pool_images (runtime_id, pool, os_name, os_version) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	cpu-worker-0	gardenlinux	1877.23.0
0411ea0f-fa61-4229-a717-28b1f4603f59	gpu	gardenlinux	1877.23.0
74027ea2-93a2-43d0-bdd2-9926949cea63	cpu-worker-0	gardenlinux	1877.23.0
74027ea2-93a2-43d0-bdd2-9926949cea63	gpu	gardenlinux	1877.23.0
8192f71b-fe63-496e-8042-b7aabdb939c4	cpu-worker-0	gardenlinux	1877.23.0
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
2026-12-31	gcp-own	europe-west4	N2_CPUS	46
2026-12-31	aws-shared	eu-central-1	L-0263D0A3	6
2026-12-31	aws-shared	eu-central-1	L-1216C47A	70
2026-12-31	aws-shared	eu-central-1	L-DB2E81BA	40
2026-12-31	aws-shared	eu-central-1	L-F678F1CE	2
2026-12-31	aws-shared	eu-central-1	L-FE5A380F	2
2026-12-31	gcp-own	europe-west4	SSD_TOTAL_GB	1840
2026-12-31	gcp-own	global	CPUS_ALL_REGIONS	46
2026-12-31	gcp-own	global	NETWORKS	1
2026-12-31	gcp-own	global	ROUTERS	1
\.


--
-- Data for Name: quota_refusals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quota_refusals (owner, scope, bucket, order_key, instance_id, subaccount, name, held, wanted, refused_at) FROM stdin;
aws-shared	eu-central-1	L-DB2E81BA	e04dde580a0bed33901d1db2b34147efb797badbdadd43296b98e630fdb03c67	instance-463fdc3e12	test-subaccount	lite-f0cd2d376e	0	68	2026-12-31 07:38:03.493821+00
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (version, name, applied_at) FROM stdin;
1	0001_orders.sql	2026-12-31 07:37:26.963118+00
2	0002_usage.sql	2026-12-31 07:37:26.963118+00
3	0003_search.sql	2026-12-31 07:37:26.963118+00
4	0004_bindings.sql	2026-12-31 07:37:26.963118+00
5	0005_monitoring.sql	2026-12-31 07:37:26.963118+00
6	0006_cloud_facts.sql	2026-12-31 07:37:26.963118+00
7	0007_upkeep.sql	2026-12-31 07:37:26.963118+00
8	0008_account_claims.sql	2026-12-31 07:37:26.963118+00
9	0009_grants.sql	2026-12-31 07:37:26.963118+00
10	0010_daemon_sets.sql	2026-12-31 07:37:26.963118+00
11	0011_idle_gpus.sql	2026-12-31 07:37:26.963118+00
12	0012_usage_records.sql	2026-12-31 07:37:26.963118+00
13	0013_outbox.sql	2026-12-31 07:37:26.963118+00
14	0014_queues.sql	2026-12-31 07:37:26.963118+00
15	0015_quota_history.sql	2026-12-31 07:37:26.963118+00
16	0016_stock_outs.sql	2026-12-31 07:37:26.963118+00
17	0017_volume_gaps.sql	2026-12-31 07:37:26.963118+00
18	0018_order_key.sql	2026-12-31 07:37:26.963118+00
19	0019_rights.sql	2026-12-31 07:37:26.963118+00
20	0020_meter.sql	2026-12-31 07:37:26.963118+00
21	0021_books.sql	2026-12-31 07:37:26.963118+00
22	0022_quota.sql	2026-12-31 07:37:26.963118+00
23	0023_volumes.sql	2026-12-31 07:37:26.963118+00
24	0024_restores.sql	2026-12-31 07:37:26.963118+00
\.


--
-- Data for Name: stock_outs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stock_outs (cloud_account, region, machine_type, zone, seen_at) FROM stdin;
aws-shared	eu-central-1	g4dn.xlarge	eu-central-1a	2026-12-31 07:38:04.353+00
\.


--
-- Data for Name: unbooked_spans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unbooked_spans (runtime_id, since, until) FROM stdin;
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:00:00+00	2026-12-31 08:00:00+00
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:00:00+00	\N
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:37:50+00	2026-12-31 07:37:52+00
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:37:52+00	2026-12-31 07:38:03+00
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:38:03+00	2026-12-31 07:38:04+00
\.


--
-- Data for Name: upkeep; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.upkeep (runtime_id, due_at, requested, slow, failures, problem, repairing, lease_owner, lease_until, claimed_at) FROM stdin;
74027ea2-93a2-43d0-bdd2-9926949cea63	2026-12-31 07:38:05.914557+00	f	f	0	\N	t	\N	\N	2026-12-31 07:38:04.769125+00
0411ea0f-fa61-4229-a717-28b1f4603f59	2026-12-31 07:38:05.120817+00	t	t	1	\N	t	\N	\N	2026-12-31 07:38:04.76995+00
\.


--
-- Data for Name: usage_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_outbox (only_row, "position", batch_size, lease_owner, lease_until, failures, resume_at, delivered_total, failures_total, endpoint) FROM stdin;
t	3	1	\N	\N	0	2026-12-31 07:38:00.530292+00	0	0	b76ac39ba7079b8265c23bad3a91f806447776688b800bf762143cd14e53e7e9
\.


--
-- Data for Name: usage_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_records ("position", booked_at, started_at, ended_at, unit_seconds, quantity, gpu_hours, cu_per_hour, cu, currency_per_cu, runtime_id, revision, estimated, id, origin, corrects, instance_id, global_account, subaccount, provider, region, meter, pool, machine_type, gpu_model, price_list, currency) FROM stdin;
1	2020-03-01 00:00:00+00	2020-03-01 00:00:00+00	2020-03-01 01:00:00+00	3600	1000000	1000000	2040000	2040000	1000000	0411ea0f-fa61-4229-a717-28b1f4603f59	0	f	22e21ad790b6ef72c6c436e38cf7691b	22e21ad790b6ef72c6c436e38cf7691b	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
2	2020-03-01 01:00:00+00	2020-03-01 01:00:00+00	2020-03-01 02:00:00+00	3600	1000000	1000000	2040000	2040000	1000000	0411ea0f-fa61-4229-a717-28b1f4603f59	0	f	f343b143f27fa46ce46dbfad97e2677a	f343b143f27fa46ce46dbfad97e2677a	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
3	2020-03-01 02:00:00+00	2020-03-01 02:00:00+00	2020-03-01 03:00:00+00	1800	500000	500000	2040000	1020000	1000000	0411ea0f-fa61-4229-a717-28b1f4603f59	0	f	a83083f628992a546fafe99967193542	a83083f628992a546fafe99967193542	\N	live	test-account	test-subaccount	aws	eu-central-1	node	gpu	g6.xlarge	L4	default	EUR
\.


--
-- Data for Name: usage_refusals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_refusals ("position", record_id, refusals, reason, retry_at) FROM stdin;
1	22e21ad790b6ef72c6c436e38cf7691b	4	the endpoint answered 422: no such customer ?	2026-12-31 07:38:08.524957+00
2	f343b143f27fa46ce46dbfad97e2677a	4	the endpoint answered 422: no such customer ?	2026-12-31 07:38:08.528127+00
3	a83083f628992a546fafe99967193542	4	the endpoint answered 422: no such customer ?	2026-12-31 07:38:08.530292+00
\.


--
-- Data for Name: usage_snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_snapshots (number, key, lines) FROM stdin;
1	c941337a1bf680bcecbc944bab0171a126bb6106e2b354ef671a015c0fa296b1	[[["88ae5f199772079c9ee69e0de8632ef3","live","0411ea0f-fa61-4229-a717-28b1f4603f59","dump-account","test-subaccount","aws","eu-central-1","node","cpu-worker-0",null,"m6i.large","default","EUR",null,"88ae5f199772079c9ee69e0de8632ef3",1798700400000,1798704000000,1798700400000,6,1667,0,600,360000,1000000],0,true,false],[["64f5105a53b20fcf400e6905c45dcd26","live","0411ea0f-fa61-4229-a717-28b1f4603f59","test-account","test-subaccount","aws","eu-central-1","node","cpu-worker-0",null,"m6i.large","default","EUR",null,"64f5105a53b20fcf400e6905c45dcd26",1798700400000,1798704000000,1798700400000,54,15000,0,5400,360000,1000000],0,true,false],[["5021f61cf5a29b1fccf9a754e00239dc","live","0411ea0f-fa61-4229-a717-28b1f4603f59","dump-account","test-subaccount","aws","eu-central-1","node","gpu","T4","g4dn.xlarge","default","EUR",null,"5021f61cf5a29b1fccf9a754e00239dc",1798700400000,1798704000000,1798700400000,4,1111,1111,1467,1320000,1000000],0,true,false],[["04a0e5ab6082534ece7c74d4d06cd0f0","live","0411ea0f-fa61-4229-a717-28b1f4603f59","test-account","test-subaccount","aws","eu-central-1","node","gpu","T4","g4dn.xlarge","default","EUR",null,"04a0e5ab6082534ece7c74d4d06cd0f0",1798700400000,1798704000000,1798700400000,36,10000,10000,13200,1320000,1000000],0,true,false],[["7ac208a2df977c91b485d16548601c52","live","0411ea0f-fa61-4229-a717-28b1f4603f59","dump-account","test-subaccount","aws","eu-central-1","storage",null,null,null,"default","EUR",null,"7ac208a2df977c91b485d16548601c52",1798700400000,1798704000000,1798700400000,32,8889,0,6,625,1000000],0,true,false],[["2fa98a6ae654bfc0b8dc5d5abc250a69","live","0411ea0f-fa61-4229-a717-28b1f4603f59","test-account","test-subaccount","aws","eu-central-1","storage",null,null,null,"default","EUR",null,"2fa98a6ae654bfc0b8dc5d5abc250a69",1798700400000,1798704000000,1798700400000,64,17778,0,11,625,1000000],0,true,false]]
\.


--
-- Data for Name: volume_intervals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.volume_intervals (id, runtime_id, volume_uid, volume_name, gib, started_at, seen_until, present, missed_at, reported_by, voided_by, voided_until) FROM stdin;
1	0411ea0f-fa61-4229-a717-28b1f4603f59	83f06881-edba-4d4c-bb85-7271a6a2de48	data	64	2026-12-31 07:37:49+00	2026-12-31 07:38:04+00	t	\N	\N	\N	\N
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

SELECT pg_catalog.setval('public.events_id_seq', 165, true);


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

SELECT pg_catalog.setval('public.meter_gaps_id_seq', 11, true);


--
-- Name: node_intervals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.node_intervals_id_seq', 11, true);


--
-- Name: operations_sequence_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.operations_sequence_seq', 8, true);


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
-- Name: instances instances_shoot_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_shoot_name_key UNIQUE (shoot_name);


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
-- Name: quota_refusals_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX quota_refusals_by_time ON public.quota_refusals USING btree (refused_at);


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


