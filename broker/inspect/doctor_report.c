#include "broker/inspect/doctor_report.h"

void doctor_report(struct doctor *doctor, const char *check, const char *status, const char *format,
                   ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(doctor->arena, format, arguments);
    va_end(arguments);
    FOR_EACH(earlier, &doctor->findings) {
        if (text_equal(earlier->message, message))
            return;
    }
    *LIST_PUSH(doctor->arena, &doctor->findings) = (struct finding){check, status, message};
}
