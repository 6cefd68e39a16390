#include "broker/gardener/last_errors.h"

#include <string.h>

#include "broker/clouds/cloud.h"
#include "common/clock.h"

/* Gardener attaches every code whose pattern fits, and those of credentials and dependencies fit
 * any 403 or 409. So the most telling come first. */
static const struct {
    const char *code;
    enum verdict_cause cause;
} codes[] = {
    {"ERR_INFRA_QUOTA_EXCEEDED", CAUSE_QUOTA},
    {"ERR_INFRA_RESOURCES_DEPLETED", CAUSE_OUT_OF_STOCK},
    {"ERR_INFRA_UNAUTHENTICATED", CAUSE_CREDENTIALS},
    {"ERR_INFRA_UNAUTHORIZED", CAUSE_CREDENTIALS},
    {"ERR_CONFIGURATION_PROBLEM", CAUSE_CONFIGURATION},
    {"ERR_PROBLEMATIC_WEBHOOK", CAUSE_WEBHOOK},
    {"ERR_INFRA_DEPENDENCIES", CAUSE_DEPENDENCIES},
    {"ERR_INFRA_RATE_LIMITS_EXCEEDED", CAUSE_RATE_LIMITED},
    {"ERR_CLEANUP_CLUSTER_RESOURCES", CAUSE_CLEAN_UP},
    {"ERR_RETRYABLE_CONFIGURATION_PROBLEM", CAUSE_CONFIGURATION},
    {"ERR_RETRYABLE_INFRA_DEPENDENCIES", CAUSE_DEPENDENCIES},
};

/* The clouds' own words, which go before Gardener's codes: those miss most stock-outs, or file them
 * under quota, dependencies or configuration. ResourceExhausted alone says little, since the
 * machine controller also uses it for quota and for a type that a zone never has. */
static enum verdict_cause cause_in_words(const char *words)
{
    static const enum verdict_cause causes[] = {[SIGN_OUT_OF_STOCK] = CAUSE_OUT_OF_STOCK,
                                                [SIGN_NOT_OFFERED] = CAUSE_NOT_OFFERED,
                                                [SIGN_RATE_LIMITED] = CAUSE_RATE_LIMITED};
    FOR_EACH_CLOUD(cloud) {
        FOR_EACH(sign, &cloud->signs) {
            if (strstr(words, sign->words) && strstr(words, text_or(sign->with, "")))
                return causes[sign->meaning];
        }
    }
    return CAUSE_OTHER;
}

static enum verdict_cause cause_in_codes(const string_list *given, enum verdict_cause ruled_out)
{
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (codes[i].cause != ruled_out && strings_contain(given, codes[i].code))
            return codes[i].cause;
    }
    return CAUSE_OTHER;
}

/* One error lists all failed machines, grouped by what the cloud said:
 * `["shoot--a", "shoot--b": why, "shoot--c": why]`. */
static string_list split_by_machines(struct arena *arena, const char *words)
{
    static const char next[] = ", \"shoot--";
    string_list parts = {0};
    const char *start = words;
    for (const char *at = strstr(words, next); at; at = strstr(at + 1, next)) {
        if (at > start && at[-1] != '"') {
            strings_add(arena, &parts, arena_printf(arena, "%.*s", (int)(at - start), start));
            start = at;
        }
    }
    strings_add(arena, &parts, start);
    return parts;
}

/* An error stays listed while Gardener works on a later spec, of which it says nothing. */
static bool is_of_present_spec(const json_t *shoot, const json_t *error)
{
    millis began = 0;
    millis seen = 0;
    return !time_parse(json_string_at(shoot, "status.retryCycleStartTime"), &began) ||
           !time_parse(json_string_at(error, "lastUpdateTime"), &seen) || seen >= began;
}

static void read_error(struct arena *arena, const json_t *shoot, const json_t *error,
                       struct last_errors *errors)
{
    const char *words = text_or(json_string_at(error, "description"), "");
    string_list given = json_strings_at(arena, error, "codes");
    if (*words)
        strings_add_unique(arena, &errors->words, words);
    if (strings_contain(&given, "ERR_INFRA_RATE_LIMITS_EXCEEDED"))
        errors->rate_limited = true;

    string_list parts = split_by_machines(arena, words);
    /* The codes are of all parts together, so one part's stock-out must not pass for another's. */
    enum verdict_cause explained = CAUSE_NONE;
    FOR_EACH(part, &parts) {
        if (cause_in_words(*part) == CAUSE_OUT_OF_STOCK)
            explained = CAUSE_OUT_OF_STOCK;
    }
    FOR_EACH(part, &parts) {
        enum verdict_cause cause = cause_in_words(*part);
        if (cause == CAUSE_OTHER)
            cause = cause_in_codes(&given, explained);
        if (cause < errors->cause)
            errors->cause = cause;
        if (cause == CAUSE_OUT_OF_STOCK && is_of_present_spec(shoot, error))
            strings_add(arena, &errors->stock_outs, *part);
    }
}

struct last_errors last_errors_read(struct arena *arena, const json_t *shoot)
{
    struct last_errors errors = {.cause = CAUSE_OTHER};
    FOR_EACH_ITEM(error, json_at(shoot, "status.lastErrors"))
        read_error(arena, shoot, error, &errors);
    return errors;
}
