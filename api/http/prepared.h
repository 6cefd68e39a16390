/* Answers with a body that was tagged and compressed beforehand. */
#pragma once

#include "api/http/http.h"

struct prepared_body {
    const char *content_type;
    const char *etag; /* with its quotes */
    struct bytes text;
    struct bytes gzip;
};

/* 304 if the client has it, else the form that it accepts. Borrows the bytes. */
enum status respond_prepared(const struct request *request, struct response *response,
                             const struct prepared_body *body);
