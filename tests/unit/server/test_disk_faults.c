/* The store under power failures and I/O errors. */
#include <stdlib.h>
#include <sys/stat.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/base/problem.h"
#include "server/log/log.h"
#include "server/store/sql.h"
#include "server/store/store.h"
#include "tests/unit/arena/stored_fight.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/server/fake_disk.h"
#include "tests/unit/server/scratch.h"

enum {
    RUNS = 2, /* each ends in a checkpoint */
    SETS_PER_RUN = 4,
    SET_COUNT = RUNS * SETS_PER_RUN,
    SET_PADDING_BYTES = 6000, /* so that a change set spans pages */
    CANNOT_OPEN = -1,
    FEW_PAGES = 12, /* between checkpoints, so that they run beside the commits */
    USUAL_PAGES = 0,
    WAL_FRAME_BYTES = 4096 + 24,
};

/* Above every level, because the failures here are meant. */
static const struct log silent_log = {.least_level = LOG_LEVEL_ERROR + 1};

struct run {
    uv_loop_t loop;
    struct store *store;
    struct journal journal;
    struct journal_chain chain;
    struct problem problem;
    int stalls;
    bool may_break;
    bool is_broken;
};

static void on_event(void *context, enum store_event event)
{
    struct run *run = context;
    run->is_broken |= event == STORE_BROKEN;
    assert_true(run->may_break || !run->is_broken);
    run->stalls += event == STORE_STALLED;
}

static void close_run(struct run *run)
{
    if (run->store)
        store_close(run->store);
    uv_run(&run->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&run->loop), 0);
}

static bool open_run(struct run *run, const char *folder, int checkpoint_pages)
{
    *run = (struct run){0};
    assert_int_equal(uv_loop_init(&run->loop), 0);
    struct store_options options = {folder, SIZE_MAX, checkpoint_pages, &silent_log};
    run->store = store_open(&run->loop, &options, &run->problem);
    if (!run->store) {
        close_run(run);
        return false;
    }
    store_observe(run->store, on_event, run);
    journal_open(&run->journal, run->store);
    return true;
}

static void wait_for_commit(struct run *run)
{
    while (!run->is_broken && store_committed_ticket(run->store) < store_latest_ticket(run->store))
        uv_run(&run->loop, UV_RUN_ONCE);
}

/* A change set adds a row to one table, 1 to a counter in another, and a step to the fight. */
static void commit_set(struct run *run, const struct stored_fight *fight, int number)
{
    stored_fight_write_step(fight, &run->journal, &run->chain, number);
    sql_write(run->store,
              "INSERT INTO moderation_log VALUES (NULL, 0, NULL, '', '', 0, hex(zeroblob(?)))",
              SQL_VALUES(sql_integer(SET_PADDING_BYTES / 2)));
    sql_write(run->store, "UPDATE arena SET last_account = last_account + 1", NULL);
    wait_for_commit(run);
}

/* Opens the store as a restart would, and returns how many change sets it has, each whole. */
static int64_t count_sets(const struct stored_fight *fight, const char *folder,
                          struct problem *problem)
{
    struct run run;
    if (!open_run(&run, folder, USUAL_PAGES)) {
        *problem = run.problem;
        return CANNOT_OPEN;
    }
    wait_for_commit(&run);
    struct store_reader *reader = store_startup_reader(run.store);
    int64_t rows = sql_select_integer(reader, "SELECT count(*) FROM moderation_log", NULL);
    assert_int_equal(sql_select_integer(reader, "SELECT last_account FROM arena", NULL), rows);
    stored_fight_check(fight, reader, (int)rows);
    assert_true(store_reader_ok(reader, problem));
    close_run(&run);
    return rows;
}

/* Creates a store and commits to it, noting the moment by which each commit had been reported. */
static void record_history(const struct stored_fight *fight, struct fake_disk *disk,
                           size_t reported_by[SET_COUNT])
{
    char *folder = scratch_folder_create();
    for (int first = 0; first < SET_COUNT; first += SETS_PER_RUN) {
        struct run run;
        assert_true(open_run(&run, folder, FEW_PAGES));
        for (int set = first; set < first + SETS_PER_RUN; set++) {
            commit_set(&run, fight, set);
            reported_by[set] = fake_disk_moment(disk);
        }
        close_run(&run);
    }
    scratch_folder_remove(folder);
}

static int64_t count_sets_after_cut(const struct stored_fight *fight, struct fake_disk *disk,
                                    size_t moment, enum fake_disk_honesty honesty,
                                    struct problem *problem)
{
    char *folder = scratch_folder_create();
    fake_disk_cut_power(disk, moment, (unsigned)moment, honesty, folder);
    int64_t count = count_sets(fight, folder, problem);
    scratch_folder_remove(folder);
    return count;
}

static void a_power_failure_at_any_moment_keeps_every_reported_commit(void **state)
{
    struct fake_disk *disk = fake_disk_open();
    size_t reported_by[SET_COUNT];
    record_history(*state, disk, reported_by);
    size_t end = fake_disk_moment(disk);
    int64_t reported = 0;
    for (size_t moment = 0; moment <= end; moment++) {
        reported += reported < SET_COUNT && reported_by[reported] <= moment;
        struct problem problem = {0};
        int64_t count = count_sets_after_cut(*state, disk, moment, FAKE_DISK_HONEST, &problem);
        if (count < reported || count > reported + 1)
            fail_msg("at %zu: %d of %d sets. %s", moment, (int)count, (int)reported, problem.text);
    }
    assert_int_equal(reported, SET_COUNT);
    print_message("cut the power at each of %zu moments\n", end + 1);
    fake_disk_close(disk);
}

static void that_test_would_notice_missing_syncs(void **state)
{
    struct fake_disk *disk = fake_disk_open();
    size_t reported_by[SET_COUNT];
    record_history(*state, disk, reported_by);
    struct problem problem;
    assert_true(count_sets_after_cut(*state, disk, reported_by[SETS_PER_RUN - 1],
                                     FAKE_DISK_IGNORES_SYNCS, &problem) < SETS_PER_RUN);
    fake_disk_close(disk);
}

static void a_commit_that_fails_at_any_call_stalls_and_then_happens_once(void **state)
{
    struct fake_disk *disk = fake_disk_open();
    char *folder = scratch_folder_create();
    struct run run;
    assert_true(open_run(&run, folder, USUAL_PAGES));
    size_t call = 0;
    do {
        call++;
        fake_disk_fail_at(disk, call, call % 3 == 0);
        commit_set(&run, *state, (int)call - 1);
        assert_false(store_is_stalled(run.store));
    } while (fake_disk_disarm(disk));
    assert_true(call > 4 && run.stalls > 0);
    close_run(&run);
    struct problem problem;
    assert_int_equal(count_sets(*state, folder, &problem), call);
    scratch_folder_remove(folder);
    fake_disk_close(disk);
}

static void a_start_or_stop_that_fails_at_any_call_harms_nothing(void **state)
{
    struct fake_disk *disk = fake_disk_open();
    char *folder = scratch_folder_create();
    struct run run;
    assert_true(open_run(&run, folder, USUAL_PAGES));
    commit_set(&run, *state, 0);
    close_run(&run);
    int refusals = 0;
    size_t call = 0;
    do {
        fake_disk_fail_at(disk, ++call, false);
        if (open_run(&run, folder, USUAL_PAGES)) {
            close_run(&run);
        } else {
            assert_text_contains(run.problem.text, folder);
            refusals++;
        }
    } while (fake_disk_disarm(disk));
    assert_true(refusals > 0);
    struct problem problem;
    assert_int_equal(count_sets(*state, folder, &problem), 1);
    scratch_folder_remove(folder);
    fake_disk_close(disk);
}

static void a_checkpoint_that_fails_at_any_call_loses_nothing(void **state)
{
    struct fake_disk *disk = fake_disk_open();
    bool has_failed = true;
    int breaks = 0;
    for (size_t call = 1; has_failed; call++) {
        char *folder = scratch_folder_create();
        struct run run;
        assert_true(open_run(&run, folder, FEW_PAGES));
        run.may_break = true;
        fake_disk_fail_at(disk, call, false);
        int reported = 0;
        for (int set = 0; set < SETS_PER_RUN && !run.is_broken; set++) {
            commit_set(&run, *state, set);
            reported += store_committed_ticket(run.store) == store_latest_ticket(run.store);
        }
        breaks += run.is_broken;
        close_run(&run);
        has_failed = fake_disk_disarm(disk);
        struct problem problem;
        assert_int_equal(count_sets(*state, folder, &problem), reported);
        scratch_folder_remove(folder);
    }
    print_message("%d failed syncs stopped the store\n", breaks);
    fake_disk_close(disk);
}

static void the_wal_starts_over_while_commits_go_on(void **state)
{
    (void)state;
    char *folder = scratch_folder_create();
    struct run run;
    assert_true(open_run(&run, folder, FEW_PAGES));
    wait_for_commit(&run);
    char *wal = memory_format("%s/golemist.db-wal", folder);
    struct stat before, after;
    assert_int_equal(stat(wal, &before), 0);
    for (int commit = 0; commit < 40 * FEW_PAGES; commit++) {
        sql_write(run.store, "UPDATE arena SET last_account = last_account + 1", NULL);
        wait_for_commit(&run);
    }
    assert_int_equal(stat(wal, &after), 0);
    assert_true(after.st_size <= before.st_size + (off_t)7 * FEW_PAGES * WAL_FRAME_BYTES);
    close_run(&run);
    free(wal);
    scratch_folder_remove(folder);
}

static int set_up(void **state)
{
    *state = stored_fight_create();
    return 0;
}

static int tear_down(void **state)
{
    stored_fight_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_failure_at_any_moment_keeps_every_reported_commit),
        cmocka_unit_test(that_test_would_notice_missing_syncs),
        cmocka_unit_test(a_commit_that_fails_at_any_call_stalls_and_then_happens_once),
        cmocka_unit_test(a_start_or_stop_that_fails_at_any_call_harms_nothing),
        cmocka_unit_test(a_checkpoint_that_fails_at_any_call_loses_nothing),
        cmocka_unit_test(the_wal_starts_over_while_commits_go_on),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
