#pragma once

#include "api/osb/call.h"

#define POLL_AFTER_SECONDS "5"

osb_handler osb_get_catalog;
osb_handler osb_provision;
osb_handler osb_update;
osb_handler osb_deprovision;
osb_handler osb_get_instance;
osb_handler osb_last_operation;
osb_handler osb_bind;
osb_handler osb_get_binding;
osb_handler osb_unbind;
osb_handler osb_binding_last_operation;
