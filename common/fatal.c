#include "common/fatal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void log_fatal(const char *format, ...)
{
    /* Plain text, without allocating: memory may be what ran out. */
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    abort();
}

void *allocated(void *memory)
{
    if (!memory)
        log_fatal("out of memory");
    return memory;
}
