/* The settings of an installation, which `serve` runs with and `doctor` checks. */
#pragma once

#include "api/console/login.h"
#include "api/http/server.h"
#include "broker/core/broker.h"
#include "common/options.h"

struct service_settings {
    struct broker_settings broker;
    struct server_settings server;
    struct auth_settings auth;
    struct login_settings login;
    const char *mode;
    const char *log_level;
    bool public_prices;
    const char *output; /* the doctor's alone */
};

extern const struct setting doctor_settings[];
#define serve_settings (doctor_settings + 1)
