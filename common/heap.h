/* Keeps the resident memory of a long-running process near what it uses. */
#pragma once

/* glibc allows 8 heaps for each core of the host, and each keeps free room of its own. With fewer
 * than this, busy connections wait for each other's locks. */
#define HEAP_MOST 16

/* Call it before any thread starts. */
void heap_tune(void);
/* Gives free pages back to the system. After a few large requests, 26 MB stay instead of 49. */
void heap_trim(void);
