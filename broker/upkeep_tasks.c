/* What is done on each visit to a cluster, in this order. */
#include "broker/worker/daemon_set_survey.h"
#include "broker/worker/grant_upkeep.h"
#include "broker/worker/handover_upkeep.h"
#include "broker/worker/idle_watch.h"
#include "broker/worker/queue_upkeep.h"
#include "broker/worker/repairs.h"
#include "broker/worker/upkeep_visit.h"

const struct upkeep_task_row upkeep_tasks[] = {
    {"replace the administrators", hand_over_cluster},
    {"put back the GPU policies", repair_policies},
    {"put back the GPU stack", repair_gpu_stack},
    {"carry out the grants", grant_upkeep},
    {"show the grants' events", grant_show_events},
    {"list the DaemonSets", survey_daemon_sets},
    {"keep the batch queues", queue_upkeep},
    {"sample the GPUs", sample_idle_gpus},
    {0},
};
