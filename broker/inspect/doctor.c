#include <inttypes.h>

#include "broker/catalog/catalogs_store.h"
#include "broker/catalog/facts_store.h"
#include "broker/catalog/rules/facts.h"
#include "broker/core/projects_store.h"
#include "broker/db/migrate.h"
#include "broker/inspect/doctor.h"
#include "broker/inspect/doctor_checks.h"
#include "broker/runtime/admission.h"

/* What the database holds. Before the first start, that is the default catalog and nothing else. */
struct stored {
    json_t *document;
    int64_t revision;
    struct cloud_facts facts;
};

static void report_schema(const struct examination *exam, const struct schema_state *schema)
{
    struct doctor *doctor = exam->doctor;
    /* One more listens for announcements. */
    int64_t needed = exam->broker->settings.database_connections + 1;
    if (schema->read_only)
        doctor_report(doctor, "database", DOCTOR_ERROR,
                      "The database is read-only. Point database-url at the primary server.");
    else if (schema->due > 0 && !schema->may_create)
        doctor_report(doctor, "database", DOCTOR_ERROR,
                      "The broker's role may not create tables. Make it the database's owner.");
    else if (schema->due > 0)
        doctor_report(
            doctor, "database", DOCTOR_OK,
            "The database answers. The next start applies %" PRId64 " migrations.%s", schema->due,
            schema->version > 0 ? " Quota and allowances can be checked after that." : "");
    else
        doctor_report(doctor, "database", DOCTOR_OK, "The database answers and is up to date.");
    if (schema->max_connections < needed)
        doctor_report(doctor, "database", DOCTOR_WARNING,
                      "One replica opens up to %" PRId64 " connections, but PostgreSQL gives the "
                      "role %" PRId64 ". Raise that limit, or lower database-connections.",
                      needed, schema->max_connections);
}

static enum status read_database(struct examination *exam, struct stored *stored, struct error *err)
{
    struct arena *arena = exam->doctor->arena;
    auto_db *db = NULL;
    struct schema_state schema = {0};
    TRY(db_acquire(exam->broker->db, &db, err));
    TRY(db_inspect(db, &schema, err));
    report_schema(exam, &schema);
    exam->has_tables = schema.due == 0;
    exam->awaits_upgrade = schema.version > 0 && schema.due > 0;
    struct catalog_revision revision = {0};
    if (schema.version == 0)
        return catalog_default_document(arena, &stored->document, err);
    TRY(catalogs_latest(db, arena, 0, &revision, err));
    stored->revision = revision.number;
    TRY(admission_read_stored(arena, revision.document, &stored->document, err));
    return facts_read(db, arena, &stored->facts, err);
}

static enum status check_catalog(struct examination *exam, struct stored *stored, struct error *err)
{
    doctor_read_garden(exam, &stored->facts);
    auto_catalog *catalog = NULL;
    TRY(catalog_load_with_facts(stored->document, stored->revision, &stored->facts, &catalog, err));
    exam->catalog = catalog;
    TRY(doctor_check_projects(exam, err));
    return doctor_check_plans(exam, err);
}

static void run_checks(struct examination *exam)
{
    struct doctor *doctor = exam->doctor;
    struct error err = {.arena = doctor->arena};
    struct stored stored = {0};
    bool has_catalog = read_database(exam, &stored, &err) == ST_OK;
    if (!has_catalog)
        doctor_report(doctor, "database", DOCTOR_ERROR,
                      "Check database-url and the server: %s. The catalog is there, so "
                      "CloudProfiles, bindings, drivers, prices and quota were not checked.",
                      err.description);
    else if (exam->has_tables && projects_check(exam->broker, &err) != ST_OK)
        doctor_report(doctor, "settings", DOCTOR_ERROR, "The broker will not start: %s.",
                      err.description);
    doctor_check_rights(exam);
    error_clear(&err);
    if (has_catalog && check_catalog(exam, &stored, &err) != ST_OK)
        doctor_report(doctor, "catalog", DOCTOR_ERROR,
                      "The catalog could not be checked: %s Mend that, and run the doctor again.",
                      err.description);
}

void doctor_examine(struct doctor *doctor, const struct broker_settings *settings)
{
    struct error err = {.arena = doctor->arena};
    struct examination exam = {.doctor = doctor};
    if (broker_connect(settings, &exam.broker, &err) != ST_OK) {
        doctor_report(doctor, "settings", DOCTOR_ERROR,
                      "Correct this setting, and run the doctor again for the other checks: %s",
                      err.description);
        return;
    }
    if (!exam.broker->vault)
        doctor_report(doctor, "settings", DOCTOR_WARNING,
                      "Bindings are refused. Set encryption-keys, to the output of "
                      "`openssl rand -base64 32`.");
    run_checks(&exam);
    broker_close(exam.broker);
}
