#include "broker/order/check.h"

#include <string.h>

const char *check_path(const struct check *check, const char *path, const char *field)
{
    return arena_printf(check->arena, "%s.%s", path, field);
}

bool check_is_sound(const struct check *check, const char *path, const char *field)
{
    const char *whole = field ? check_path(check, path, field) : path;
    FOR_EACH(problem, &check->found->problems) {
        if (!text_starts_with(problem->path, whole))
            continue;
        char next = problem->path[strlen(whole)];
        if (next == '\0' || next == '.' || next == '[')
            return false;
    }
    return true;
}

bool check_is_refused(const struct check *check, const char *path)
{
    FOR_EACH(problem, &check->found->problems) {
        if (text_equal(problem->path, path))
            return true;
    }
    return false;
}

const json_t *check_given(const struct check *check, const json_t *parameters, const char *path,
                          const char *field)
{
    return check_is_sound(check, path, field) ? json_object_get(parameters, field) : NULL;
}

bool check_is_external(const struct check *check)
{
    const char *licence = text_lower(check->arena, text_or(check->input->license_type, ""));
    return text_equal(licence, "customer") || text_equal(licence, "partner") ||
           text_equal(licence, "trial");
}

void check_withdraw(const struct check *check, const char *path)
{
    problem_list *problems = &check->found->problems;
    size_t kept = 0;
    FOR_EACH(problem, problems) {
        if (!text_equal(problem->path, path))
            problems->items[kept++] = *problem;
    }
    problems->count = kept;
}

void check_take_over(const struct check *check, const char *parameter)
{
    string_list *kept = &check->spec->found.kept;
    *kept = strings_without(check->arena, kept, &(string_list){&parameter, 1, 1});
}
