#include "broker/catalog/changes/import_run.h"

enum status import_rank(const struct import_run *run, millis stored_at, bool differs,
                        const char *what, enum import_rank *rank, struct error *err)
{
    const struct import_request *request = run->request;
    millis latest = request->as_of + (request->is_whole_day ? DAY - 1 : 0);
    *rank = IMPORT_NEWER;
    if (request->is_fresh || stored_at <= request->as_of)
        return ST_OK;
    *rank = request->as_of && stored_at > latest ? IMPORT_OLDER : IMPORT_AGREES;
    if (*rank == IMPORT_OLDER || !differs)
        return ST_OK;
    return error_invalid(err, "AgeUnknown", "asOf",
                         "The file would change %s, which dates from %s, and may be older than "
                         "that. Give the time of the export as asOf (--as-of), or now if it is "
                         "fresh.",
                         what, time_format(run->arena, stored_at));
}
