#include <ctype.h>

#include "broker/clouds/export.h"
#include "common/file.h"
#include "tests/unit/broker/catalog/rules/fixtures.h"

static struct bytes sample(const char *name)
{
    struct bytes content = {0};
    const char *path = arena_printf(test_arena(), SOURCE_DIR "/tests/data/cloud-exports/%s", name);
    assert_ok(file_read(test_arena(), path, &content, test_error()));
    return content;
}

static struct bytes bytes_of(const char *text)
{
    return (struct bytes){text, strlen(text)};
}

/* A case that starts as JSON does is written with ' for ". */
static struct bytes written(const char *text)
{
    return bytes_of(strchr("{[", *text) && *text ? json_text(test_arena(), test_json(text)) : text);
}

static void describe_quota(struct builder *out, const struct export_quota *quota)
{
    builder_printf(out, "; %s/%s/%s ", quota->account ? quota->account->name : "",
                   text_or(quota->region, ""), quota->bucket->name);
    if (quota->usage_known)
        builder_printf(out, "%lld of ", (long long)quota->usage);
    builder_printf(out, quota->unlimited ? "unlimited" : "%lld", (long long)quota->limit);
}

/* All but the notes, on one line. */
static const char *result_of(const struct catalog *catalog, struct bytes content)
{
    struct cloud_export export;
    assert_ok(export_read(test_arena(), catalog, content, &export, test_error()));
    struct builder out = {.arena = test_arena()};
    builder_printf(&out, "%s %s/%s/%s%s", export.format,
                   export.provider ? export.provider->name : "",
                   text_or(export.cloud_account_id, ""), text_or(export.region, ""),
                   export.zones_are_ids ? " by id" : "");
    FOR_EACH(quota, &export.quotas)
        describe_quota(&out, quota);
    FOR_EACH(offering, &export.offerings) {
        builder_printf(&out, "; %s%s%s %s%s", export.region ? "" : offering->region->name,
                       export.region ? "" : "/", offering->machine->name,
                       offering->offered ? strings_join(out.arena, &offering->zones, ",") : "no",
                       offering->restriction ? " restricted" : "");
    }
    FOR_EACH(zone, &export.zones)
        builder_printf(&out, "; %s=%s", zone->name, zone->id);
    return builder_text(&out);
}

#define AWS_OFFERINGS                                                                              \
    "aws-offerings aws//eu-central-1; g6.12xlarge eu-central-1b; "                                 \
    "g6.xlarge eu-central-1b,eu-central-1c; m6i.large eu-central-1a,eu-central-1b,eu-central-1c"
#define AZURE_USAGE                                                                                \
    "azure-usage azure//; //Standard NCASv3_T4 Family 8 of 48; "                                   \
    "//StandardNCADSA100v4Family 0 of 24; //cores 20 of 100; //standardDSv5Family 12 of 200"
#define AZURE_SKUS                                                                                 \
    "azure-skus azure//westeurope; Standard_D2s_v5 1,2,3; Standard_NC24ads_A100_v4 no "            \
    "restricted; Standard_NC4as_T4_v3 2,3 restricted; Standard_NC8as_T4_v3 no"
#define GCP_REGION                                                                                 \
    "gcp-quotas gcp/sample-gpu-project/europe-west3; /europe-west3/N2_CPUS 6 of unlimited; "       \
    "/europe-west3/NVIDIA_A100_GPUS 1 of 4; /europe-west3/NVIDIA_L4_GPUS 0 of 8"
#define GCP_TYPES                                                                                  \
    "/europe-west3; g2-standard-4 europe-west3-b; "                                                \
    "n2-standard-2 europe-west3-a,europe-west3-b,europe-west3-c"

static const struct {
    const char *file;
    const char *result;
} samples[] = {
    {"aws-service-quotas.json",
     "aws-service-quotas aws/444455556666/eu-central-1; /eu-central-1/L-0263D0A3 5; "
     "/eu-central-1/L-1216C47A 1280; "
     "/eu-central-1/L-417A185B 0; /eu-central-1/L-DB2E81BA 64"},
    {"aws-offerings-zone-names.json", AWS_OFFERINGS},
    {"aws-offerings.txt", AWS_OFFERINGS},
    {"aws-offerings-zone-ids.json",
     "aws-offerings aws//eu-central-1 by id; g6.12xlarge euc1-az1; g6.xlarge euc1-az1,euc1-az2; "
     "m6i.large euc1-az1,euc1-az2,euc1-az3"},
    {"aws-availability-zones.json",
     "aws-availability-zones aws//eu-central-1; eu-central-1a=euc1-az3; eu-central-1b=euc1-az1; "
     "eu-central-1c=euc1-az2"},
    {"azure-list-usage.json", AZURE_USAGE},
    {"azure-list-usage.txt", AZURE_USAGE},
    {"azure-usages-rest.json", AZURE_USAGE},
    {"azure-list-skus.json", AZURE_SKUS},
    {"azure-list-skus.txt", AZURE_SKUS},
    {"gcp-region-describe.json", GCP_REGION},
    {"gcp-region-describe.yaml", GCP_REGION},
    {"gcp-region-quotas.csv", "gcp-quotas gcp//; //N2_CPUS 6 of unlimited; "
                              "//NVIDIA_A100_GPUS 1 of 4; //NVIDIA_L4_GPUS 0 of 8"},
    {"gcp-project-info.json", "gcp-quotas gcp/sample-gpu-project/; /global/GPUS_ALL_REGIONS 1 of "
                              "12; /global/NETWORKS 2 of 50"},
    {"gcp-project-info-no-gpus.json", "gcp-quotas gcp/sample-gpu-project/; "
                                      "/global/GPUS_ALL_REGIONS 0 of 0; /global/NETWORKS 2 of 50"},
    {"gcp-machine-types.json", "gcp-machine-types gcp/sample-gpu-project" GCP_TYPES},
    {"gcp-machine-types.txt", "gcp-machine-types gcp/" GCP_TYPES},
    {"gcp-machine-types.csv", "gcp-machine-types gcp/" GCP_TYPES},
    {"quota-table.csv",
     "quota-table //; aws-shared/eu-central-1/L-DB2E81BA 16 of 1536; "
     "azure-shared/westeurope/Standard NCASv3_T4 Family 32; "
     "gcp-shared/europe-west3/NVIDIA_L4_GPUS 2 of 6; gcp-shared/global/GPUS_ALL_REGIONS unlimited"},
};

/* In lower case, as PowerShell's ">" writes it: UTF-16 with a mark, and CRLF. */
static struct bytes from_powershell(struct bytes content)
{
    struct builder out = {.arena = test_arena()};
    builder_add(&out, "\xFF\xFE");
    for (size_t i = 0; i < content.length; i++) {
        if (content.data[i] == '\n')
            builder_add_bytes(&out, "\r", 2);
        builder_add_bytes(&out, (char[]){(char)tolower(content.data[i]), 0}, 2);
    }
    return (struct bytes){out.bytes, out.length};
}

TEST_EACH(each_format_gives_its_result_however_it_is_saved, samples)
{
    const struct catalog *catalog = default_catalog();
    struct bytes content = sample(samples[row].file);
    ck_assert_str_eq(result_of(catalog, content), samples[row].result);
    ck_assert_str_eq(result_of(catalog, from_powershell(content)), samples[row].result);
    const char *titled = arena_printf(arena, "# Saved in May\n\n%s\n\n", content.data);
    ck_assert_str_eq(result_of(catalog, bytes_of(titled)), samples[row].result);
}

TEST(a_workbook_gives_the_same_as_its_csv)
{
    ck_assert_str_eq(result_of(default_catalog(), sample("quota-table.xlsx")),
                     result_of(default_catalog(), sample("quota-table.csv")));
}

#define HEADER "account,region,bucket,limit,usage\n"
#define L4 "gcp-shared,europe-west3,NVIDIA_L4_GPUS,"
#define L4_RESULT "quota-table gcp//europe-west3; gcp-shared/europe-west3/NVIDIA_L4_GPUS "
#define OFFERING "INSTANCETYPEOFFERINGS\tg6.xlarge\t"
#define SKU_HEADER "Name;Locations;Zones;Restrictions\nStandard_D2s_v5;westeurope;"

static const char *const accepted[][2] = {
    {"GPU limits\n\nQuota;Location;Cloud Account;Max;In use;\n"
     "nvidia l4 gpus;Europe-West3;GCP-Shared;1 200;2,0;\n",
     L4_RESULT "2 of 1200"},
    {HEADER L4 "8,\n" L4 "8,3\n" L4 "8,\n", L4_RESULT "3 of 8"},
    {HEADER L4 "\"1,536\",1.024\n", L4_RESULT "1024 of 1536"},
    {HEADER L4 "8,\nTotal,,,8,\n", L4_RESULT "8"},
    {"bucket,limit\nTotal Regional vCPUs,8\n", "quota-table azure//; //cores 8"},
    {"bucket,quota\nL-417A185B,96\n", "quota-table aws//; //L-417A185B 96"},
    {HEADER "gcp-shared,,GPUS_ALL_REGIONS,4,\n",
     "quota-table gcp//; gcp-shared/global/GPUS_ALL_REGIONS 4"},
    {"metric;limit\nN2_CPUS;9,22E+18\n", "gcp-quotas gcp//; //N2_CPUS unlimited"},
    {" [{\"metric\": \"N2_CPUS\", \"limit\": 9223372036854776000}]",
     "gcp-quotas gcp//; //N2_CPUS unlimited"},
    {"name: us-east4\nquotas: {metric: N2_CPUS, limit: 1}\n---\n"
     "name: us-west1\nquotas: [{metric: N2_CPUS, limit: 2}]\n",
     "gcp-quotas gcp//; /us-east4/N2_CPUS 1; /us-west1/N2_CPUS 2"},
    {"{'Quota': {'QuotaCode': 'L-417A185B', 'Value': 8}, 'NextToken': null}",
     "aws-service-quotas aws//; //L-417A185B 8"},
    {"[{'id': '/subscriptions/AB-12/providers/Microsoft.Compute/locations/EastUS/usages/cores',"
     " 'name': {'value': 'cores'}, 'currentValue': 1, 'limit': 2}]",
     "azure-usage azure/ab-12/eastus; /eastus/cores 1 of 2"},
    {OFFERING "us-east-1\tregion\n", "aws-offerings aws//us-east-1; g6.xlarge "},
    {OFFERING "apse2-az1\tavailability-zone-id\n" OFFERING
              "aps1-az3\tavailability-zone-id\n" OFFERING "usw2-lax1-az1\tavailability-zone-id\n",
     "aws-offerings aws// by id; ap-south-1/g6.xlarge aps1-az3; ap-southeast-2/g6.xlarge "
     "apse2-az1"},
    {"name,zone,deprecated\ng2-standard-4,us-east4-a,DEPRECATED\nn2-standard-2,us-west1-b,\n"
     "n2-standard-2,us-east4-a,OBSOLETE\n",
     "gcp-machine-types gcp//; us-east4/g2-standard-4 us-east4-a; us-east4/n2-standard-2 no; "
     "us-west1/g2-standard-4 no; us-west1/n2-standard-2 us-west1-b"},
    {SKU_HEADER "1, 2;QuotaId, type: Location, locations: eastus\n",
     "azure-skus azure//westeurope; Standard_D2s_v5 1,2"},
    {SKU_HEADER "1,2;QuotaId, type: Zone, locations: eastus,westeurope, zones: 2, 1\n",
     "azure-skus azure//westeurope; Standard_D2s_v5 no restricted"},
};

TEST_EACH(other_shapes_give_their_result, accepted)
{
    ck_assert_str_eq(result_of(default_catalog(), written(accepted[row][0])), accepted[row][1]);
}

static const char *const refused[][2] = {
    {"", "The file is empty"},
    {"{'Quotas': []}", "The listing is empty"},
    {HEADER, "It has no rows"},
    {"ERROR: please log in\n", "not a known export"},
    {"{'Reservations': [1]}", "not a known export"},
    {"WARNING: old\n{\"Quotas\": [\n", "line 3"},
    {"{'value': [], 'nextLink': 'page-2'}", "it has a nextLink"},
    {"{'items': [{'name': 'a', 'zone': 'b'}], 'nextPageToken': 'x'}", "it has a nextPageToken"},
    {OFFERING "us-east-1\tregion\nNEXTTOKEN\tabc\n", "it has a NextToken"},
    {OFFERING "us-east-1\tregion\n" OFFERING "us-east-1a\tavailability-zone\n",
     "Line 2: the LocationType changes"},
    {OFFERING "op-1\toutpost\n", "Line 1: the LocationType is \"outpost\""},
    {"[{'QuotaCode': 'L-3819A6DF', 'QuotaName': 'All G and VT Spot Instance Requests', 'Value': "
     "9}]",
     "nothing to import. Skipped Spot"},
    {"[{'QuotaCode': 'L-417A185B'}]", "Record 1: the limit of L-417A185B is missing"},
    {"[{'QuotaCode': 'L-417A185B', 'QuotaArn': 'arn:aws:servicequotas:us-east-1::ec2/L'}]",
     "Record 1: this is AWS's default"},
    {"[{'QuotaCode': 'a', 'QuotaArn': 'arn:aws:s:r:1:a'}, {'QuotaCode': 'a', 'QuotaArn': "
     "'arn:aws:s:r:2:a'}]",
     "Record 2: this is about the account 2"},
    {"[{'ZoneName': 'us-east-1a', 'ZoneId': 'use1-az1'}, {'ZoneName': 'us-east-1a', 'ZoneId': "
     "'use1-az2'}]",
     "Record 2: us-east-1a is use1-az2 here"},
    {"[{'name': 'Standard_D2s_v5', 'locationInfo': []}]", "Export without --query"},
    {SKU_HEADER "2.3;None\n", "Line 2: \"2.3\" is not a zone's number"},
    {SKU_HEADER "1;NotAvailableForSubscription\n", "Line 2: a restriction of Standard_D2s_v5"},
    {SKU_HEADER "1;None\nStandard_D2s_v5;westeurope;2;None\n", "Line 3: Standard_D2s_v5 is listed"},
    {"[{'zone': 'us-east4-a'}, {'name': 'a', 'zone': 'us-east4-a'}]",
     "Record 1: the name is missing"},
    {"name,zone\ng2-standard-4,europe-west3\n", "Line 2: \"europe-west3\" is not a zone"},
    {HEADER L4 "8,\n\n" L4 "9,\n", "Line 4: NVIDIA_L4_GPUS has another limit in line 2"},
    {HEADER L4 "8,1\n" L4 "8,2\n", "Line 3: NVIDIA_L4_GPUS has another usage in line 2"},
    {HEADER L4 "-1,\n", "Line 2: the limit \"-1\" of NVIDIA_L4_GPUS is negative"},
    {HEADER L4 "inf,\n", "Line 2: the limit \"inf\""},
    {HEADER L4 "8,0.5\n", "Line 2: the usage \"0.5\" of NVIDIA_L4_GPUS is not a whole"},
    {HEADER L4 "\"8,000\",\n", "Line 2: the limit \"8,000\" of NVIDIA_L4_GPUS is ambiguous"},
    {"[{'metric': 'N2_CPUS', 'limit': 1.536}]", "of N2_CPUS is not a whole number"},
    {"bucket,limit\nTotal Regional vCPU,8\n", "Line 2: the catalog has no bucket"},
    {HEADER L4 "8,\n,,,8,\n", "Line 3: the bucket is missing"},
    {HEADER "gcp-shared,europe-west3\xB2,N2_CPUS,1,\n", "Line 2 holds bytes that are not UTF-8"},
    {"bucket,limit,usage\xA0\nN2_CPUS,8,1\n", "Line 1 holds bytes that are not UTF-8"},
    {"metric,limit\nN2_CPUS,8\nN\xFF_CPUS,1\n", "Line 3 holds bytes that are not UTF-8"},
    {HEADER "gcp-share,europe-west3,N2_CPUS,1,\n", "Line 2: the catalog has no account"},
    {HEADER L4 "8,\ngcp-shared,us-east4,NVIDIA_L4_GPU,1,\n",
     "Line 3: gcp has no bucket \"NVIDIA_L4_GPU\". The nearest is NVIDIA_L4_GPUS."},
    {HEADER L4 "8,\ngcp-shared,europe-wst3,N2_CPUS,1,\n",
     "Line 3: gcp has no region \"europe-wst3\". The nearest is europe-west3."},
    {"bucket,limit\nN2_CPUS,1\nL-DB2E81B,8\n",
     "Line 3: the catalog has no bucket \"L-DB2E81B\". The nearest is L-DB2E81BA."},
    {HEADER ",europe-west3,N2_CPUS,1,\n", "Line 2: the account is missing"},
    {HEADER "gcp-shared,,N2_CPUS,1,\n", "Line 2: N2_CPUS is counted per region"},
    {HEADER "gcp-shared,global,N2_CPUS,1,\n", "Line 2: N2_CPUS is counted per region"},
};

TEST_EACH(a_bad_file_is_refused_with_the_cause_and_the_place, refused)
{
    struct cloud_export export;
    ck_assert_int_eq(export_read(arena, default_catalog(), written(refused[row][0]), &export, err),
                     ST_INVALID);
    assert_contains(err->description, refused[row][1]);
}

TEST(one_page_of_a_listing_is_refused)
{
    struct cloud_export export;
    struct bytes page = sample("aws-service-quotas-truncated.json");
    ck_assert_int_eq(export_read(arena, default_catalog(), page, &export, err), ST_INVALID);
    assert_contains(err->description, "only one page");
}

static const char *const notes[][2] = {
    {"Team," HEADER "x," L4 "8,\n,gcp-shared Total,,,8,\n,,,Sum:,8,\nGrand total,,,,8,\n",
     "Skipped total rows: line 3, line 4 and line 5."},
    {"metric,limit\nPREEMPTIBLE_NVIDIA_L4_GPUS,9\nN2_CPUS,1\nDISKS,n/a\n",
     "Skipped Spot, preemptible and committed quota: "
     "PREEMPTIBLE_NVIDIA_L4_GPUS. Skipped quotas that the catalog has no bucket for: DISKS."},
    {"Owner,region,bucket,limit\nx,us-east4,N2_CPUS,1\ny,us-east4,PREEMPTIBLE_CPUS,2\n",
     "Skipped columns: Owner. Skipped Spot, preemptible and committed quota: PREEMPTIBLE_CPUS."},
    {"[{'name': 'us-east4', 'quotas': [{'metric': 'N2_CPUS', 'limit': 1}]},"
     " {'name': 'mars-east1', 'quotas': [{'metric': 'N2_CPUS', 'limit': 2}]}]",
     "Skipped regions that the catalog does not have: mars-east1."},
    {"name,zone\ne2-micro,europe-west3-a\ng2-standard-4,europe-west3-a\n",
     "does not have: e2-micro. The listing may be filtered, so it says nothing about types"},
    {"name,zone\ng2-standard-4,europe-west3-a\n",
     "none of the listed types is offered in europe-west3-b and europe-west3-c."},
};

TEST_EACH(what_is_skipped_is_noted, notes)
{
    struct cloud_export export;
    assert_ok(export_read(arena, default_catalog(), written(notes[row][0]), &export, err));
    assert_contains(strings_join(arena, &export.notes, " "), notes[row][1]);
}

TEST(openstack_limits_go_to_the_buckets_of_that_provider)
{
    struct bytes limits = sample("openstack-limits.json");
    struct catalog catalog = {0};
    struct cloud_export export;
    ck_assert_int_eq(export_read(arena, &catalog, limits, &export, err), ST_INVALID);
    assert_contains(err->description, "the catalog has no provider openstack");

    struct provider *provider = LIST_PUSH(arena, &catalog.providers);
    provider->name = "openstack";
    LIST_PUSH(arena, &provider->buckets)->name = "cores";
    LIST_PUSH(arena, &provider->buckets)->name = "instances";
    ck_assert_str_eq(result_of(&catalog, limits),
                     "openstack-limits openstack//; //cores 36 of 480; "
                     "//instances 5 of unlimited");
    struct bytes pairs = written(
        "[{'Name': 'totalCoresUsed', 'Value': 2}, {'Name': 'max_total_cores', 'Value': 20}]");
    ck_assert_str_eq(result_of(&catalog, pairs), "openstack-limits openstack//; //cores 2 of 20");
}
