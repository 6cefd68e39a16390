#pragma once

#include "broker/core/broker.h"
#include "broker/instance/operations_store.h"

/* Runs a leased operation's steps until it ends or must wait, then gives the lease back. */
void runner_advance(struct broker *broker, struct arena *arena, const struct operation *operation);
