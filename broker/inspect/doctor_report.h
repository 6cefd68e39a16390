/* What the doctor has found. */
#pragma once

#include "common/text/text.h"

#define DOCTOR_OK "ok"
#define DOCTOR_WARNING "warning"
#define DOCTOR_ERROR "error"

struct finding {
    const char *check; /* "database", "rights" and so on */
    const char *status;
    const char *message; /* unless all is well, it ends with what to do */
};

struct doctor {
    struct arena *arena; /* owns the findings */
    LIST(struct finding) findings;
};

/* Drops a finding that it has already. */
PRINTF_LIKE(4, 5)
void doctor_report(struct doctor *doctor, const char *check, const char *status, const char *format,
                   ...);
