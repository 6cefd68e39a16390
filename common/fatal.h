/* Ending the program on a fault of its own. */
#pragma once

__attribute__((format(printf, 1, 2))) _Noreturn void log_fatal(const char *format, ...);
/* Gives what an allocating call gave, unless that is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);
