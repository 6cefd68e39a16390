#include "broker/grants/rules/grant.h"

#define WARNING_PERCENT 80
#define WARNING_TIME (7 * DAY)

static const char *spending(struct arena *arena, const struct grant_terms *terms, micros used)
{
    const micros hundredth = MICROS_PER_UNIT / 100;
    micros shown = terms->gpu_hours % hundredth == 0 ? used - used % hundredth : used;
    return arena_printf(arena, "has used %s of its %s GPU-hours", decimal_format(arena, shown),
                        decimal_format(arena, terms->gpu_hours));
}

static const char *limit_cause(struct arena *arena, const struct grant_terms *terms, micros used,
                               millis now)
{
    if (terms->expires_at && now >= terms->expires_at)
        return arena_printf(arena, "ended at %s", time_format(arena, terms->expires_at));
    return terms->gpu_hours && used >= terms->gpu_hours ? spending(arena, terms, used) : NULL;
}

static const char *warning_cause(struct arena *arena, const struct grant_terms *terms, micros used,
                                 millis now)
{
    if (terms->gpu_hours && used * 100 >= terms->gpu_hours * WARNING_PERCENT)
        return spending(arena, terms, used);
    if (terms->expires_at && now >= terms->expires_at - WARNING_TIME)
        return arena_printf(arena, "ends at %s", time_format(arena, terms->expires_at));
    return NULL;
}

struct grant_decision grant_decide(struct arena *arena, const struct grant_terms *terms,
                                   struct grant_marks marks, micros used, millis now)
{
    struct grant_decision decision = {
        .cause = limit_cause(arena, terms, used, now), .marks = marks, .admits = true};
    if (decision.cause) {
        if (!marks.limited_at) {
            decision.step = GRANT_STEP_LIMIT;
            decision.marks.limited_at = now;
        }
        decision.admits = terms->on_limit == ON_LIMIT_WARN;
        if (terms->on_limit == ON_LIMIT_EVICT)
            decision.evicts_at = decision.marks.limited_at + terms->grace;
        return decision;
    }
    decision.cause = warning_cause(arena, terms, used, now);
    if (marks.limited_at) {
        decision.step = GRANT_STEP_LIFT;
        decision.marks.limited_at = 0;
    } else if (decision.cause && !marks.warned_at) {
        decision.step = GRANT_STEP_WARN;
        decision.marks.warned_at = now;
    }
    return decision;
}

const char *grant_remedy(const struct grant_terms *terms, micros used, millis now)
{
    bool is_spent = terms->gpu_hours && used >= terms->gpu_hours;
    if (terms->expires_at && now >= terms->expires_at)
        return is_spent ? "a later end and a larger budget" : "a later end";
    return is_spent ? "a larger budget" : NULL;
}

struct grant_terms grant_terms_handed_over(struct grant_terms terms, micros used, bool ends,
                                           millis now)
{
    bool is_spent = terms.gpu_hours && used >= terms.gpu_hours;
    if (terms.gpu_hours && !is_spent)
        terms.gpu_hours -= used;
    if ((ends || is_spent) && (!terms.expires_at || terms.expires_at > now))
        terms.expires_at = time_floor(now, SECOND);
    if (ends)
        terms.on_limit = ON_LIMIT_EVICT;
    return terms;
}

struct grant_marks grant_marks_after_change(struct grant_marks marks,
                                            const struct grant_terms *before,
                                            const struct grant_terms *after)
{
    if (before->gpu_hours != after->gpu_hours || before->expires_at != after->expires_at)
        marks.warned_at = 0;
    if (before->on_limit != after->on_limit)
        marks.limited_at = 0;
    return marks;
}
