#include "broker/metering/meter_journal.h"
#include "tests/unit/support.h"

/* Each sighting as "kind at/observed_until". Closes the journal. */
static const char *story_of(struct journal *journal)
{
    static const char *const kinds[] = {[SIGHTING_LIST] = "list",
                                        [SIGHTING_PRESENT] = "present",
                                        [SIGHTING_DELETED] = "deleted",
                                        [SIGHTING_PROOF] = "proof"};
    struct sighting_batch batch = journal_take(journal);
    string_list parts = {0};

    FOR_EACH(seen, &batch.sightings)
        strings_add(test_arena(), &parts,
                    arena_printf(test_arena(), "%s %d/%d", kinds[seen->kind], (int)seen->at,
                                 (int)seen->observed_until));
    sighting_batch_clear(&batch);
    journal_close(journal);
    return strings_join(test_arena(), &parts, ", ");
}

TEST(only_changes_are_kept)
{
    struct journal journal = journal_open(1);
    struct node_view node = {.uid = "a", .name = "a"};
    node_view_list nodes = {.items = &node, .count = 1};

    journal_note_list(&journal, &nodes, 10);
    journal_note_node(&journal, &node, false, 20);
    journal_note_list(&journal, &nodes, 30);
    node.gpus = 1;
    journal_note_node(&journal, &node, false, 40);
    journal_note_node(&journal, &node, true, 50);
    ck_assert_str_eq(story_of(&journal),
                     "list 10/0, present 10/0, list 30/0, present 40/0, deleted 50/0");
}

TEST(only_proofs_count_as_observed_and_that_of_a_list_is_passed_on_at_once)
{
    struct journal journal = journal_open(1);
    struct node_view node = {.uid = "a", .name = "a"};
    node_view_list none = {0};

    journal_note_list(&journal, &none, 10);
    journal_note_proof(&journal, 8);
    journal_note_proof(&journal, 20);
    journal_note_node(&journal, &node, true, 500);
    journal_note_error(&journal);
    journal_note_list(&journal, &none, 900);
    ck_assert_str_eq(story_of(&journal), "list 10/0, proof 10/8, deleted 500/20, list 900/20");
}

TEST(a_clock_that_is_set_back_dates_nothing_before_the_lease)
{
    struct journal journal = journal_open(100);
    node_view_list none = {0};

    journal_note_list(&journal, &none, 10);
    ck_assert_str_eq(story_of(&journal), "list 100/0");
}
