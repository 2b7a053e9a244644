/* Plays as a front end would: it reads only the view, and gives only choices, tiles and text. */
#include <ftw.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "client/core/board.h"
#include "client/core/front.h"
#include "client/platform/timer.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/home/home.h"
#include "server/serve/server.h"
#include "server/settings/settings.h"
#include "tests/core/fake_network.h"
#include "tests/core/fake_platform.h"
#include "tests/unit/base/testing.h"

enum {
    PATIENCE_SECONDS = 60,
    GLANCE_MS = 10,
};

struct table {
    char folder[32];
    struct settings settings;
    struct cli_result parsed;
    struct server server;
    struct fake_platform fake;
    struct app *app;
    struct view view;
    time_t deadline;
};

static void ignore(void *context)
{
    (void)context;
}

static void refuse_bad_news(void *context, enum style style, const char *text)
{
    (void)context;
    if (style == STYLE_BAD)
        fail_msg("the player was told: %s", text);
}

static void turn(struct table *table)
{
    assert_true(time(NULL) < table->deadline);
    fake_network_deliver();
    uv_run(&table->server.loop, UV_RUN_NOWAIT);
    timers_fire(&table->fake.platform);
    usleep(100);
}

/* Waits until no reply is awaited, and takes the view anew. */
static struct view *look(struct table *table)
{
    table->fake.now_ms += GLANCE_MS;
    do
        turn(table);
    while (app_waiting(table->app));
    view_clear(&table->view);
    screen_describe(app_top(table->app), &table->view);
    return &table->view;
}

static const struct choice *find(const struct choices *choices, const char *part)
{
    for (size_t index = 0; index < choices->count; index++) {
        char *words = line_words(&choices->items[index]->label);
        bool is_it = strstr(words, part) != NULL && choices->items[index]->disabled == NULL;
        free(words);
        if (is_it)
            return choices->items[index];
    }
    return NULL;
}

/* Waits for a row, tab or key with these words, and chooses it. */
static void choose(struct table *table, const char *part)
{
    const struct choice *choice = NULL;
    while (choice == NULL) {
        const struct view *view = look(table);
        const struct choices *lists[] = {&view->rows, &view->tabs, &view->keys};
        for (size_t index = 0; index < COUNT_OF(lists) && choice == NULL; index++)
            choice = find(lists[index], part);
    }
    screen_choose(app_top(table->app), &table->view, choice);
}

static int sit_down(void **state)
{
    static const struct front_end front_end = {
        .render = ignore, .notice = refuse_bad_news, .ring = ignore, .stop = ignore};
    static struct table table;
    table = (struct table){.folder = "/tmp/golemist-core-XXXXXX",
                           .deadline = time(NULL) + PATIENCE_SECONDS};
    assert_non_null(mkdtemp(table.folder));
    char *arguments[] = {"golemistd",   "--data", table.folder,  "--listen", "127.0.0.1:1",
                         "--log-level", "error",  "--dice-seed", "1",        NULL};
    struct cli_command command = {.name = "golemistd"};
    settings_describe(&command);
    struct problem problem;
    struct buffer faults = {0};
    assert_true(
        cli_parse(&command, COUNT_OF(arguments) - 1, arguments, &table.settings, &table.parsed) &&
        settings_finish(&table.settings, &problem) &&
        server_open(&table.server, &table.settings, &faults));

    fake_platform_open(&table.fake);
    table.app = app_create(&table.fake.platform, home_navigate);
    app_attach(table.app, &front_end, NULL);
    stay_open(table.app, &(struct stay_plan){.kind = STAY_JOIN, .address = "arena"});
    look(&table)->text_box.submit(app_top(table.app), "ada");
    *state = &table;
    return 0;
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static int get_up(void **state)
{
    struct table *table = *state;
    struct problem failure;
    view_clear(&table->view);
    app_quit(table->app, 0);
    while (!app_has_stopped(table->app))
        turn(table);
    int status = app_destroy(table->app, &failure);
    while (!sessions_are_gone(table->server.sessions))
        turn(table);
    server_close(&table->server);
    cli_result_free(&table->parsed);
    fake_platform_close(&table->fake);
    return status + nftw(table->folder, remove_file, 4, FTW_DEPTH | FTW_PHYS);
}

/* Takes what the screen suggests: the highlighted row, or the tile under the cursor. Returns how
 * many tiles it chose. */
static int take_suggestion(struct table *table)
{
    struct screen *screen = app_top(table->app);
    const struct view *view = &table->view;
    if (view->board->picks_tile)
        return board_send(screen, view, (struct board_input){BOARD_TAP, .at = view->board->cursor});
    if (screen_row(screen, view) != NULL)
        screen_choose(screen, view, screen_row(screen, view));
    return 0;
}

static void battle_is_won_and_its_gold_is_spent_in_the_workshop(void **state)
{
    struct table *table = *state;
    choose(table, "Campaign room");
    int64_t gold = app_golemist(table->app)->gold;
    choose(table, "Start the battle");
    int tiles = 0;
    while (look(table)->board == NULL || table->view.board->verdict == NULL)
        tiles += table->view.board != NULL ? take_suggestion(table) : 0;
    const struct board *board = table->view.board;
    assert_false(board->is_lost);
    assert_true(tiles > 0);
    for (int unit = 0; unit < board->unit_count; unit++)
        assert_true(board->units[unit].side == SIDE_ALLIES || board->units[unit].is_scenery ||
                    board->units[unit].hp == 0);

    choose(table, "Continue");
    while (look(table)->tabs.count == 0)
        screen_back(app_top(table->app));
    int64_t gold_after_battle = app_golemist(table->app)->gold;
    assert_true(gold_after_battle > gold);
    choose(table, "Shop");
    choose(table, "Potion");
    look(table);
    assert_true(app_golemist(table->app)->gold < gold_after_battle);
}

static void platform_without_files_offers_no_export(void **state)
{
    struct table *table = *state;
    choose(table, "Golems");
    look(table);
    screen_back(app_top(table->app));
    assert_non_null(find(&look(table)->rows, "Codex"));
    assert_null(find(&table->view.rows, "Export"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(battle_is_won_and_its_gold_is_spent_in_the_workshop,
                                        sit_down, get_up),
        cmocka_unit_test_setup_teardown(platform_without_files_offers_no_export, sit_down, get_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
