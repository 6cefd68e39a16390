#include "common/clock.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static millis read_clock(clockid_t clock)
{
    struct timespec now = {0};
    (void)clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

millis clock_now(void)
{
    return read_clock(CLOCK_REALTIME);
}

millis clock_monotonic(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

millis time_floor(millis time, millis unit)
{
    return time - (time % unit + unit) % unit;
}

const char *time_text(char room[TIME_TEXT_SIZE], millis time)
{
    time_t seconds = time_floor(time, SECOND) / SECOND;
    struct tm parts = {0};
    gmtime_r(&seconds, &parts);
    (void)strftime(room, TIME_TEXT_SIZE, "%4Y-%m-%dT%H:%M:%SZ", &parts);
    return room;
}

char *time_format(struct arena *arena, millis time)
{
    char room[TIME_TEXT_SIZE];
    return arena_strdup(arena, time_text(room, time));
}

char *time_format_precise(struct arena *arena, millis time)
{
    char room[TIME_TEXT_SIZE];
    int length = (int)strcspn(time_text(room, time), "Z");
    return arena_printf(arena, "%.*s.%03dZ", length, room, (int)(time - time_floor(time, SECOND)));
}

static bool parse_offset(const char *text, millis *offset)
{
    struct tm zone = {0};
    if (strcasecmp(text, "Z") == 0)
        return true;
    if (fnmatch("[+-][0-9][0-9]:[0-9][0-9]", text, 0) != 0 || !strptime(text, "%z", &zone))
        return false;
    *offset = zone.tm_gmtoff * SECOND;
    return llabs(*offset) < DAY;
}

bool time_parse(const char *text, millis *time)
{
    struct tm parts = {0};
    char again[TIME_TEXT_SIZE];
    const char *at = text ? strptime(text, "%Y-%m-%d", &parts) : NULL;
    if (!at || !*at || !(at = strptime(at + 1, "%H:%M:%S", &parts)))
        return false;
    /* strptime takes loose spellings, and timegm moves 30 February into March. */
    millis exact = timegm(&parts) * SECOND;
    if (strncasecmp(text, time_text(again, exact), strlen("yyyy-mm-ddThh:mm:ss")) != 0)
        return false;
    if (*at == '.' && isdigit((unsigned char)at[1])) {
        for (millis weight = 100; isdigit((unsigned char)*++at); weight /= 10)
            exact += (*at - '0') * weight;
    }
    millis offset = 0;
    if (!parse_offset(at, &offset))
        return false;
    *time = exact - offset;
    return true;
}

bool time_parse_date_or_time(const char *text, millis *time)
{
    char midnight[TIME_TEXT_SIZE];
    if (!text || strlen(text) != strlen("yyyy-mm-dd"))
        return time_parse(text, time);
    snprintf(midnight, sizeof(midnight), "%.10sT00:00:00Z", text);
    return time_parse(midnight, time);
}

millis time_earlier(millis a, millis b)
{
    return a < b ? a : b;
}

millis time_later(millis a, millis b)
{
    return a > b ? a : b;
}
