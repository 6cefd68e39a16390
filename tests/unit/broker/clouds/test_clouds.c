/* What must hold for every cloud, so also for the next one. */
#include "broker/clouds/cloud.h"
#include "tests/unit/support.h"

TEST(every_cloud_has_what_an_order_needs)
{
    ck_assert_ptr_nonnull(clouds[0]);
    FOR_EACH_CLOUD(cloud) {
        ck_assert_ptr_eq(cloud_find(cloud->name), cloud);
        ck_assert_int_gt(cloud->widest_nodes, 0);
        ck_assert_int_gt(cloud_subnet_room(cloud, cloud->widest_nodes, 0), 0);
        ck_assert_uint_gt(cloud->buckets.count, 0);
        ck_assert_uint_eq(cloud->buckets.items[0].volume_types.count, 0);
    }
}

TEST(an_unknown_cloud_has_no_buckets_and_keeps_its_name)
{
    ck_assert_ptr_null(cloud_bucket_find("nowhere", "volumes"));
    ck_assert_str_eq(cloud_keb_name("nowhere"), "nowhere");
}
