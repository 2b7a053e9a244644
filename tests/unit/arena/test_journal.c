/* The shared journal stays bounded, and loses no record as it is cut. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include <cmocka.h>

#include "common/base/memory.h"
#include "common/base/problem.h"
#include "server/log/log.h"
#include "server/store/journal.h"
#include "server/store/sql.h"
#include "server/store/store.h"

struct fixture {
    char folder[32];
    uv_loop_t loop;
    struct log log;
    struct store *store;
    struct journal journal;
};

static int set_up(void **state)
{
    struct fixture *fixture = memory_allocate(sizeof *fixture);
    *fixture = (struct fixture){.folder = "/tmp/golemist-journal-XXXXXX",
                                .log.least_level = LOG_LEVEL_ERROR};
    assert_non_null(mkdtemp(fixture->folder));
    assert_int_equal(uv_loop_init(&fixture->loop), 0);
    struct store_options options = {fixture->folder, SIZE_MAX, .log = &fixture->log};
    fixture->store = store_open(&fixture->loop, &options, NULL);
    assert_non_null(fixture->store);
    journal_open(&fixture->journal, fixture->store);
    *state = fixture;
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *fixture = *state;
    store_close(fixture->store);
    uv_run(&fixture->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&fixture->loop), 0);
    static const char *const suffixes[] = {"", "-wal", "-shm", "-created"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        char *path = memory_format("%s/golemist.db%s", fixture->folder, suffixes[i]);
        unlink(path);
        free(path);
    }
    assert_int_equal(rmdir(fixture->folder), 0);
    free(fixture);
    return 0;
}

/* Each record is its own `seq`, written out. */
static void append(struct fixture *fixture, struct journal_chain *chain, int seq)
{
    char record[16];
    (void)snprintf(record, sizeof record, "%d", seq);
    journal_append(&fixture->journal, chain, seq, record);
}

struct census {
    int64_t battle;
    int64_t records_in_order;
    int64_t journal_rows;
    bool is_done;
};

static bool count_record(void *context, const char *record)
{
    struct census *census = context;
    census->records_in_order += strtol(record, NULL, 10) == census->records_in_order;
    return true;
}

static void count(struct store_reader *reader, void *context)
{
    struct census *census = context;
    journal_each_record(reader, census->battle, 0, count_record, census);
    census->journal_rows = sql_select_integer(reader, "SELECT count(*) FROM journal", NULL);
}

static void on_counted(void *context, bool ok)
{
    assert_true(ok);
    ((struct census *)context)->is_done = true;
}

static struct census take_census(struct fixture *fixture, int64_t battle)
{
    struct census census = {.battle = battle};
    store_read(fixture->store, count, on_counted, &census);
    while (!census.is_done)
        uv_run(&fixture->loop, UV_RUN_ONCE);
    return census;
}

static void old_battle_is_checkpointed_so_that_the_journal_can_be_cut(void **state)
{
    struct fixture *fixture = *state;
    struct journal_chain old = {.battle = 1};
    struct journal_chain busy = {.battle = 2};
    int rows = JOURNAL_SPAN_ROWS + (2 * JOURNAL_CUT_ROWS);
    append(fixture, &old, 0);
    for (int seq = 0; seq < rows; seq++)
        append(fixture, &busy, seq);
    struct census census = take_census(fixture, old.battle);
    assert_int_equal(census.records_in_order, 1);
    assert_in_range(census.journal_rows, 0, JOURNAL_SPAN_ROWS);

    journal_checkpoint(&fixture->journal, &busy);
    assert_int_equal(take_census(fixture, busy.battle).records_in_order, rows);
}

static void reopening_keeps_what_was_not_checkpointed_and_doubles_nothing(void **state)
{
    struct fixture *fixture = *state;
    struct journal_chain chain = {.battle = 1};
    int rows = JOURNAL_CUT_ROWS + 10;
    for (int seq = 0; seq < rows; seq++) {
        append(fixture, &chain, seq);
        if (seq == JOURNAL_CUT_ROWS / 2 || seq == rows - 5)
            journal_checkpoint(&fixture->journal, &chain);
    }
    journal_open(&fixture->journal, fixture->store);
    struct census census = take_census(fixture, chain.battle);
    assert_int_equal(census.records_in_order, rows);
    assert_int_equal(census.journal_rows, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(old_battle_is_checkpointed_so_that_the_journal_can_be_cut,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            reopening_keeps_what_was_not_checkpointed_and_doubles_nothing, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
