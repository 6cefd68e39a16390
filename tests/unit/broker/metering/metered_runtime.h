/* One metered runtime in a real database, for the tests of its Nodes and of its volumes. */
#pragma once

#include "broker/db/query.h"
#include "broker/metering/nodes_record_store.h"
#include "tests/unit/support.h"

#define RUNTIME "00000000-0000-4000-8000-000000000001"
/* The tests count in seconds from here. */
#define AT(seconds) ((1000000000 + (millis)(seconds)) * SECOND)

extern struct db *db;

void run(const char *sql);
size_t lease(const char *owner, int at);
/* One runtime, leased by "a", in tables that go with the connection. */
void set_up(void);
void take_over(int at);
void record(const char *sender, struct sighting seen);
struct sighting present(const char *uid, int created, int at);
struct sighting deleted(const char *uid, int created, int at);
struct sighting listed(const char *uids, int at);
const char *query_text(const char *sql);
/* "x 5-, y 5-30?40": open, or ended at the last proof and gone by a later time. */
const char *intervals(void);
/* "vanished x 20-22, unobserved 30-900!": one that blocks a close has the mark. */
const char *gaps(void);
void prove(int claimed, int at);
void expect(int nodes, bool built, int at);
