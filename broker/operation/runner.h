#pragma once

#include "broker/service/broker.h"
#include "broker/store/operations.h"

/* Runs a leased operation's steps until it ends or must wait, then gives the lease back. */
void runner_advance(struct broker *broker, struct arena *arena, const struct operation *operation);
