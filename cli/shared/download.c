#include "cli/shared/download.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROGRESS_PAUSE (200 * (SECOND / 1000))
#define STREAM_TIMEOUT (6 * HOUR)
#define MEGABYTE 1e6
#define CLEAR_LINE "\r\033[K"

struct download_target {
    const char *name;
    const char *partial; /* the file's name until it is whole; NULL when it is written in place */
    FILE *stream;
    size_t written;
    char last;
    int failure; /* errno */
    bool shows_progress;
    millis shown_at;
};

static enum status cannot_write(const struct download_target *target, struct error *err)
{
    return error_set(err, ST_INVALID, "Cannot write %s: %s.", target->name,
                     strerror(target->failure));
}

static enum status open_target(struct arena *arena, const char *file,
                               struct download_target *target, struct error *err)
{
    struct stat existing;

    if (!file || text_equal(file, "-")) {
        *target = (struct download_target){.name = "the output", .stream = stdout};
        return ST_OK;
    }
    target->name = file;
    /* Renaming would replace a link, a pipe or a device. */
    if (lstat(file, &existing) != 0 || S_ISREG(existing.st_mode))
        target->partial = arena_printf(arena, "%s.%d.partial", file, (int)getpid());
    target->stream = target->partial ? fopen(target->partial, "wx") : fopen(file, "w");
    target->failure = target->stream ? 0 : errno;
    return target->stream ? ST_OK : cannot_write(target, err);
}

static bool take_bytes(void *state, const char *bytes, size_t length)
{
    struct download_target *target = state;

    if (fwrite(bytes, 1, length, target->stream) != length) {
        target->failure = errno;
        return false;
    }
    target->written += length;
    if (length > 0)
        target->last = bytes[length - 1];
    if (target->shows_progress && clock_monotonic() - target->shown_at >= PROGRESS_PAUSE) {
        fprintf(stderr, CLEAR_LINE "Received %.1f MB", (double)target->written / MEGABYTE);
        target->shown_at = clock_monotonic();
    }
    return true;
}

static void close_target(struct download_target *target, bool whole)
{
    if (target->stream != stdout && fclose(target->stream) != 0 && !target->failure)
        target->failure = errno;
    if (!target->partial)
        return;
    if (whole && !target->failure && rename(target->partial, target->name) != 0)
        target->failure = errno;
    if (!whole || target->failure)
        (void)unlink(target->partial);
}

enum status download(struct client *client, const char *path, const char *file, bool is_text,
                     struct error *err)
{
    struct download_target target = {0};

    TRY(open_target(client->arena, file, &target, err));
    target.shows_progress = isatty(STDERR_FILENO) && !isatty(fileno(target.stream));
    if (target.shows_progress)
        fputs("Waiting for the broker", stderr);
    struct http_call call = {.timeout = STREAM_TIMEOUT, .sink = {take_bytes, &target}};
    enum status status = client_send(client, path, &call, &(struct bytes){0}, err);
    /* A proxy that speaks HTTP/1.0 to another turns a broken transfer into a clean end. */
    if (status == ST_OK && is_text && target.last != '\n')
        status = error_set(err, ST_UNAVAILABLE, "its end is missing");
    if (target.shows_progress)
        fputs(CLEAR_LINE, stderr);
    close_target(&target, status == ST_OK);

    if (target.failure)
        return cannot_write(&target, err);
    if (status != ST_OK && target.written > 0)
        return error_wrap(err, "The download broke off after %zu bytes", target.written);
    return status;
}
