/* A golem's place in the party, its name, and its retirement or scrapping. */
#include "client/core/dialog.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static int64_t focused_id(const struct screen *screen)
{
    return ((const struct golem_focus *)screen->state)->golem;
}

static void on_done(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
}

static void set_party(struct screen *screen, struct json *golems)
{
    struct json *params = json_new_object();
    json_add(params, "golems", golems);
    workshop_change(screen, "party.set", params, on_done);
}

/* The golem and the row's change places, whether both are in the party or one is on the bench. */
static void swap(struct screen *screen, const struct choice *row)
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    struct json *golems = json_new_array();
    for (int i = 0; i < golemist->party_count; i++) {
        int64_t id = golemist->party[i];
        if (id == row->number)
            id = focused_id(screen);
        else if (id == focused_id(screen))
            id = row->number;
        json_add_integer(golems, NULL, id);
    }
    set_party(screen, golems);
}

static void join(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct golemist_view *golemist = app_golemist(screen->app);
    struct json *golems = json_new_array();
    for (int i = 0; i < golemist->party_count; i++)
        json_add_integer(golems, NULL, golemist->party[i]);
    json_add_integer(golems, NULL, focused_id(screen));
    set_party(screen, golems);
}

static void bench(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct golemist_view *golemist = app_golemist(screen->app);
    struct json *golems = json_new_array();
    for (int i = 0; i < golemist->party_count; i++)
        if (golemist->party[i] != focused_id(screen))
            json_add_integer(golems, NULL, golemist->party[i]);
    set_party(screen, golems);
}

static void take_name(struct screen *screen, const char *name)
{
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "name", name);
    workshop_change(screen, "golem.rename", params, on_done);
}

static void ask_name(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Rename",
                                          .label = "Name",
                                          .initial = golem_focus_golem(screen)->name,
                                          .limit_bytes = TYPED_GOLEM_NAME_BYTES,
                                          .answered = take_name});
}

static void on_scrapped(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "Scrapped. Its gear fetched %d gold.",
               json_get_int(result, "received", 0));
    screen_close(screen);
}

static void scrap(struct screen *screen)
{
    workshop_change(screen, "foundry.scrap", golem_focus_params(screen), on_scrapped);
}

static void ask_to_scrap(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct golem_view *golem = golem_focus_golem(screen);
    dialog_confirm(screen, "Scrap it", scrap,
                   "%s, level %d, will be gone for good, with all that it has learned, and leaves "
                   "no core. Its rings go to the bag, and its weapon and armor are sold.",
                   golem->name, golem->level);
}

static void on_retired(struct screen *screen, const struct json *result)
{
    const struct hall_view *hall = screen_keep(screen, SHAPE(hall_view), result);
    if (hall != NULL && hall->count > 0)
        app_notice(screen->app, STYLE_GOOD, "%s rests in the hall. The Foundry can forge its heir.",
                   hall->golems[0].name);
    screen_close(screen);
}

static void retire(struct screen *screen)
{
    workshop_change(screen, "golem.retire", golem_focus_params(screen), on_retired);
}

static void ask_to_retire(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct golem_view *golem = golem_focus_golem(screen);
    dialog_confirm(screen, "Retire it", retire,
                   "%s could fight up to %d more battles. It will go to the hall for good, and "
                   "leave its core to an heir, who carries one of its abilities in every job.",
                   golem->name, golem->life.battles_left);
}

static void restore(struct screen *screen)
{
    workshop_change(screen, "golem.restore", golem_focus_params(screen), on_done);
}

static void ask_to_restore(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct golem_view *golem = golem_focus_golem(screen);
    const struct life_view *life = &golem->life;
    dialog_confirm(
        screen, "Restore it", restore,
        "For %d gold, %s becomes %d battles younger, and rested. The next time will "
        "cost twice as much. If it is then no longer old, it loses its extra skill slot.",
        life->restore_price, golem->name, life->restore_age);
}

static void open_errands(struct screen *screen, const struct choice *row)
{
    screen_dismiss(screen, row);
    workshop_fetch_offers(screen_open(screen->app, &errands_screen));
}

static void add_party_rows(const struct screen *screen, struct view *view)
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    bool fights = workshop_is_in_party(screen, focused_id(screen));
    if (!fights && golemist->party_count < app_golemist(screen->app)->party_size)
        view_row(view, join, "Join the party");
    for (int i = 0; i < golemist->party_count; i++) {
        int64_t id = golemist->party[i];
        if (id != focused_id(screen))
            view_row(view, swap, fights ? "Change places with %s" : "Fight instead of %s",
                     workshop_golem(screen, id)->name)
                ->number = id;
    }
    if (fights && golemist->party_count > 1)
        view_row(view, bench, "Sit on the bench")->key = 'b';
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s", golem_focus_golem(screen)->name);
    const struct golem_view *golem = golem_focus_golem(screen);
    if (!golem->has_errand)
        add_party_rows(screen, view);
    if (workshop_has_feature(screen, FEATURE_ERRANDS) &&
        !workshop_is_in_party(screen, focused_id(screen)))
        view_row(view, open_errands, "Errands")->key = 'e';
    view_row(view, ask_name, "Rename")->key = 'r';
    if (golem->life.is_old) {
        view_row(view, ask_to_restore, "Restore, for %d gold", golem->life.restore_price)->key =
            'o';
        view_row(view, ask_to_retire, "Retire, leaving a core")->key = 't';
    }
    struct choice *row = view_row(view, ask_to_scrap, "Scrap");
    row->key = 'x';
    if (app_golemist(screen->app)->golem_count <= 1)
        choice_disable(row, "You cannot scrap your last golem.");
}

void manage_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "Alone, you field the whole party. With friends you field those of it that their "
                "side lacks, the first ones by preference.",
        .describe = describe,
    };
    golem_focus_open(below, &type, row->number);
}
