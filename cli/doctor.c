#include <stdio.h>

#include "api/http/auth/keyring.h"
#include "broker/inspect/doctor.h"
#include "cli/commands.h"
#include "cli/shared/service_settings.h"
#include "cli/shared/table.h"
#include "common/log.h"

static const struct column columns[] = {
    {"CHECK", .path = "check"},
    {"STATUS", .path = "status"},
    {"FINDING", .path = "message"},
    {0},
};

static void check_keys(struct doctor *doctor, const struct issuer *issuer)
{
    struct error err = {.arena = doctor->arena};
    signing_key_list keys = {0};
    if (keyring_fetch_once(issuer, doctor->arena, &keys, &err) != ST_OK)
        doctor_report(doctor, "issuers", DOCTOR_ERROR,
                      "The keys of %s cannot be fetched. Set its jwksUrl to the jwks_uri of its "
                      "discovery document, and check the network: %s",
                      issuer->name, err.description);
    else if (keys.count == 0)
        doctor_report(doctor, "issuers", DOCTOR_ERROR,
                      "%s publishes no key that the broker can use. Have it sign with ES256, or "
                      "with RS256 and at least 2,048 bits.",
                      issuer->name);
    else
        doctor_report(doctor, "issuers", DOCTOR_OK, "%s publishes keys that the broker can use.",
                      issuer->name);
}

static enum status check_issuers(struct doctor *doctor, const struct service_settings *settings,
                                 struct error *err)
{
    auto_arena *trial = arena_new();
    struct auth *auth = NULL;
    struct login login = {0};
    issuer_list issuers = {0};
    TRY(auth_new(trial, &settings->auth, &auth, err));
    TRY(login_resolve(doctor->arena, &settings->login, settings->auth.issuers, &login, err));
    if (!text_is_empty(settings->auth.issuers))
        TRY(issuers_parse(doctor->arena, settings->auth.issuers, &issuers, err));
    unsigned roles = text_is_empty(settings->auth.basic_username) ? 0 : ROLE_PLATFORM;
    FOR_EACH(issuer, &issuers) {
        roles |= issuer->roles;
        check_keys(doctor, issuer);
    }
    if (!(roles & ROLE_OPERATOR))
        doctor_report(doctor, "issuers", DOCTOR_ERROR,
                      "Nobody can be an operator, and so set quota or allowances. Add operator to "
                      "the roles of one of the issuers.");
    if (!(roles & ROLE_PLATFORM))
        doctor_report(doctor, "issuers", DOCTOR_WARNING,
                      "Only operators can order. Set basic-username and basic-password, or add "
                      "platform to the roles of one of the issuers.");
    return ST_OK;
}

static enum status run(void *values, const string_list *arguments, struct error *err)
{
    const struct service_settings *settings = values;
    (void)arguments;
    struct arena *arena = err->arena;
    struct doctor doctor = {.arena = arena};
    if (!log_set_level("error")) /* what the parts would warn of is in the findings */
        return ST_INTERNAL;
    doctor_examine(&doctor, &settings->broker);
    struct error wrong = {.arena = arena};
    if (check_issuers(&doctor, settings, &wrong) != ST_OK)
        doctor_report(&doctor, "issuers", DOCTOR_ERROR, "Correct the setting: %s",
                      wrong.description);
    error_clear(&wrong);
    if (server_check(&settings->server, &wrong) != ST_OK)
        doctor_report(&doctor, "listen", DOCTOR_ERROR, "%s", wrong.description);

    size_t errors = 0;
    json_t *items = json_build(arena, "[]");
    FOR_EACH(finding, &doctor.findings) {
        errors += text_equal(finding->status, DOCTOR_ERROR);
        json_array_append(items, json_build(arena, "{ss ss ss}", "check", finding->check, "status",
                                            finding->status, "message",
                                            text_repair_utf8(arena, finding->message)));
    }
    if (text_equal(settings->output, "json"))
        puts(json_pretty_text(arena, json_build(arena, "{sO}", "items", items)));
    else
        table_print(arena, columns, items);
    if (errors > 0)
        return error_set(err, ST_PRECONDITION, "The doctor found %zu error%s.", errors,
                         errors == 1 ? "" : "s");
    return ST_OK;
}

const struct command doctor_command = {
    .line.usage = "gpu-broker doctor [flags]",
    .line.summary = "Checks an installation with the settings of `serve`, and changes nothing.\n"
                    "Exits with 1 if it finds an error.",
    .line.settings = doctor_settings,
    .run = run,
    .values = &(struct service_settings){},
};
