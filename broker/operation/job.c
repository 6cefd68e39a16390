#include "broker/operation/job.h"

enum status job_wait(struct job *job, millis pause, const char *description)
{
    job->waiting = true;
    job->pause = pause;
    job->operation.description = description;
    return ST_OK;
}

enum status job_fail(struct job *job, struct diagnosis diagnosis, const char *description,
                     struct error *err)
{
    job->operation.diagnosis = diagnosis;
    return error_set(err, ST_UNPROCESSABLE, "%s", description);
}

int64_t job_sequence(const struct job *job)
{
    return job->operation.sequence * 2 + (job->operation.state == OP_REVERTING);
}

const struct runtime_spec *job_in_place(const struct job *job)
{
    return job->unsettled ? NULL : job->source;
}
