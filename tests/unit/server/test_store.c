/* Change sets, reads, and accounts that change while they are being loaded. */
#include <sodium.h>
#include <stdlib.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"
#include "server/accounts/logins.h"
#include "server/accounts/secrets.h"
#include "server/clock/clock.h"
#include "server/log/log.h"
#include "server/store/sql.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/server/scratch.h"

struct rig {
    char *folder;
    uv_loop_t loop;
    struct log log;
    struct schemas *schemas;
    struct house_rules rules;
    struct store *store;
    struct clock *clock;
    struct accounts *accounts;
    bool is_broken;
    bool is_done;
    bool ok;
    int64_t number;
};

static void on_store_event(void *context, enum store_event event)
{
    struct rig *rig = context;
    rig->is_broken |= event == STORE_BROKEN;
}

static int set_up(void **state)
{
    struct rig *rig = memory_allocate(sizeof *rig);
    *state = rig;
    *rig = (struct rig){.folder = scratch_folder_create(), .log = {.least_level = LOG_LEVEL_ERROR}};
    assert_true(sodium_init() >= 0 && uv_loop_init(&rig->loop) == 0);
    struct problem problem;
    struct buffer faults = {0};
    rig->schemas = schemas_load();
    rig->rules.content = content_load(rig->schemas, NULL, &faults);
    rig->store = store_open(&rig->loop,
                            &(struct store_options){rig->folder, 1024, .log = &rig->log}, &problem);
    assert_true(rig->rules.content && rig->store);
    store_observe(rig->store, on_store_event, rig);
    rig->clock = clock_open(&rig->loop, true);
    struct accounts_services services = {rig->store, rig->clock, &rig->rules, &rig->log};
    rig->accounts = accounts_open(&services, &problem);
    return 0;
}

static int tear_down(void **state)
{
    struct rig *rig = *state;
    accounts_close(rig->accounts);
    clock_close(rig->clock);
    store_close(rig->store);
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&rig->loop), 0);
    content_release(rig->rules.content);
    schemas_free(rig->schemas);
    scratch_folder_remove(rig->folder);
    free(rig);
    return 0;
}

static void run_until(struct rig *rig, bool *flag)
{
    while (!*flag)
        uv_run(&rig->loop, UV_RUN_ONCE);
    *flag = false;
}

static void add_switch(struct rig *rig, const char *name)
{
    sql_write(rig->store, "INSERT INTO switches VALUES (?, 1)", SQL_VALUES(sql_text(name)));
}

static void count_switches(struct store_reader *reader, void *context)
{
    struct rig *rig = context;
    rig->number = sql_select_integer(
        reader, "SELECT count(*) FROM switches WHERE name NOT IN ('join_seed', 'daily_secret')",
        NULL);
}

static void on_read(void *context, bool ok)
{
    struct rig *rig = context;
    rig->is_done = true;
    rig->ok = ok;
}

static void read_now(struct rig *rig, store_work_fn *work)
{
    store_read(rig->store, work, on_read, rig);
    run_until(rig, &rig->is_done);
}

static void one_callbacks_writes_are_one_commit_and_a_later_read_sees_them(void **state)
{
    struct rig *rig = *state;
    add_switch(rig, "one");
    add_switch(rig, "two");
    assert_true(store_latest_ticket(rig->store) > store_committed_ticket(rig->store));
    read_now(rig, count_switches);
    assert_true(rig->ok);
    assert_int_equal(rig->number, 2);
    assert_int_equal(store_statistics(rig->store).commits, 1);
    assert_int_equal(store_statistics(rig->store).queued_bytes, 0);
}

struct long_read {
    uv_sem_t may_finish;
    bool is_done;
};

static void wait_for_leave(struct store_reader *reader, void *context)
{
    (void)reader;
    uv_sem_wait(&((struct long_read *)context)->may_finish);
}

static void on_long_read(void *context, bool ok)
{
    ((struct long_read *)context)->is_done = ok;
}

static void a_long_read_holds_up_no_other(void **state)
{
    struct rig *rig = *state;
    struct long_read read = {0};
    assert_int_equal(uv_sem_init(&read.may_finish, 0), 0);
    add_switch(rig, "one");
    store_read_long(rig->store, wait_for_leave, on_long_read, &read);
    read_now(rig, count_switches);
    assert_int_equal(rig->number, 1);
    assert_true(store_has_reads(rig->store));

    uv_sem_post(&read.may_finish);
    run_until(rig, &read.is_done);
    assert_false(store_has_reads(rig->store));
    uv_sem_destroy(&read.may_finish);
}

static void a_change_set_that_fails_leaves_nothing_of_itself(void **state)
{
    struct rig *rig = *state;
    add_switch(rig, "one");
    add_switch(rig, "one");
    run_until(rig, &rig->is_broken);
    count_switches(store_startup_reader(rig->store), rig);
    assert_int_equal(rig->number, 0);
    assert_int_equal(store_committed_ticket(rig->store), 0);
}

static void read_nonsense(struct store_reader *reader, void *context)
{
    (void)context;
    sql_finish(sql_select(reader, "SELECT * FROM nowhere", NULL));
}

static void a_failed_read_is_reported_and_spoils_no_other(void **state)
{
    struct rig *rig = *state;
    read_now(rig, read_nonsense);
    assert_false(rig->ok);
    read_now(rig, count_switches);
    assert_true(rig->ok);
}

static void on_loaded(void *context, struct account *account, bool ok)
{
    struct rig *rig = context;
    assert_true(ok);
    rig->number = account ? account->golemist->gold : -1;
    rig->is_done = true;
}

/* A stored account that nobody holds, and whose row a load may read at once. */
static struct account *settled_account(struct rig *rig, const struct secret_hash *token)
{
    struct account *account = accounts_create(rig->accounts, "ada", NULL);
    accounts_add_token(rig->accounts, account, token);
    accounts_hold(rig->accounts, account);
    read_now(rig, count_switches);
    accounts_release(rig->accounts, account);
    return account;
}

static void a_load_never_brings_back_gold_that_was_spent_meanwhile(void **state)
{
    struct rig *rig = *state;
    struct secret_hash token = secret_hash("token");
    struct account *account = settled_account(rig, &token);
    int64_t id = account->id;
    accounts_load(rig->accounts, id, on_loaded, rig);
    account->golemist->gold = 7;
    accounts_save_golemist(rig->accounts, account);
    run_until(rig, &rig->is_done);
    assert_int_equal(rig->number, 7);

    read_now(rig, count_switches);
    assert_null(accounts_find(rig->accounts, id));
    accounts_load_named(rig->accounts, "ADA", on_loaded, rig);
    run_until(rig, &rig->is_done);
    assert_int_equal(rig->number, 7);
}

static void a_token_that_is_revoked_while_it_is_looked_up_opens_nothing(void **state)
{
    struct rig *rig = *state;
    struct secret_hash token = secret_hash("token");
    struct account *account = settled_account(rig, &token);
    accounts_load_by_token(rig->accounts, &token, on_loaded, rig);
    accounts_revoke_other_tokens(rig->accounts, account, NULL);
    run_until(rig, &rig->is_done);
    assert_int_equal(rig->number, -1);
}

static void an_account_that_is_deleted_while_it_is_looked_up_stays_deleted(void **state)
{
    struct rig *rig = *state;
    struct secret_hash token = secret_hash("token");
    struct account *account = settled_account(rig, &token);
    accounts_load_named(rig->accounts, "ada", on_loaded, rig);
    accounts_delete(rig->accounts, account);
    run_until(rig, &rig->is_done);
    assert_int_equal(rig->number, -1);
}

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIGGED(one_callbacks_writes_are_one_commit_and_a_later_read_sees_them),
        RIGGED(a_long_read_holds_up_no_other),
        RIGGED(a_change_set_that_fails_leaves_nothing_of_itself),
        RIGGED(a_failed_read_is_reported_and_spoils_no_other),
        RIGGED(a_load_never_brings_back_gold_that_was_spent_meanwhile),
        RIGGED(a_token_that_is_revoked_while_it_is_looked_up_opens_nothing),
        RIGGED(an_account_that_is_deleted_while_it_is_looked_up_stays_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
