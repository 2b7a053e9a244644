/* A golem's place in the party, its name, and its retirement or scrapping. */
#include "client/core/dialog.h"
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *party_of(const struct screen *screen)
{
    return json_get(workshop_golemist(screen), "party");
}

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
    struct json *golems = json_new_array();
    JSON_EACH (member, party_of(screen)) {
        int64_t id = json_integer(member, 0);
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
    struct json *golems = json_new_array();
    JSON_EACH (member, party_of(screen))
        json_add_integer(golems, NULL, json_integer(member, 0));
    json_add_integer(golems, NULL, focused_id(screen));
    set_party(screen, golems);
}

static void bench(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct json *golems = json_new_array();
    JSON_EACH (member, party_of(screen))
        if (json_integer(member, 0) != focused_id(screen))
            json_add_integer(golems, NULL, json_integer(member, 0));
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
                                          .initial = member_text(golem_focus_golem(screen), "name"),
                                          .limit_bytes = TYPED_GOLEM_NAME_BYTES,
                                          .answered = take_name});
}

static void on_scrapped(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "Scrapped. Its gear fetched %d gold.",
               member_number(result, "received"));
    screen_close(screen);
}

static void scrap(struct screen *screen)
{
    workshop_change(screen, "foundry.scrap", golem_focus_params(screen), on_scrapped);
}

static void ask_to_scrap(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct json *golem = golem_focus_golem(screen);
    dialog_confirm(screen, "Scrap it", scrap,
                   "%s, level %d, will be gone for good, with all that it has learned, and leaves "
                   "no core. Its rings "
                   "go to the bag, and its weapon and armor are sold.",
                   member_text(golem, "name"), member_number(golem, "level"));
}

static void on_retired(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "%s rests in the hall. The Foundry can forge its heir.",
               member_text(json_first(json_get(result, "golems")), "name"));
    screen_close(screen);
}

static void retire(struct screen *screen)
{
    workshop_change(screen, "golem.retire", golem_focus_params(screen), on_retired);
}

static void ask_to_retire(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct json *golem = golem_focus_golem(screen);
    dialog_confirm(screen, "Retire it", retire,
                   "%s could fight up to %d more battles. It will go to the hall for good, and "
                   "leave its core.",
                   member_text(golem, "name"),
                   member_number(json_get(golem, "life"), "battles_left"));
}

static void restore(struct screen *screen)
{
    workshop_change(screen, "golem.restore", golem_focus_params(screen), on_done);
}

static void ask_to_restore(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct json *golem = golem_focus_golem(screen);
    const struct json *life = json_get(golem, "life");
    dialog_confirm(screen, "Restore it", restore,
                   "For %d gold, %s becomes %d battles younger, and rested. The next time will "
                   "cost twice as much.",
                   member_number(life, "restore_price"), member_text(golem, "name"),
                   member_number(life, "restore_age"));
}

static void open_errands(struct screen *screen, const struct choice *row)
{
    screen_dismiss(screen, row);
    workshop_page_opened(screen_open(screen->app, &errands_screen));
}

static void add_party_rows(const struct screen *screen, struct view *view)
{
    const struct json *party = party_of(screen);
    bool fights = workshop_is_in_party(screen, focused_id(screen));
    if (!fights &&
        (int64_t)json_count(party) < member_number(workshop_golemist(screen), "party_size"))
        view_row(view, join, "Join the party");
    JSON_EACH (member, party) {
        int64_t id = json_integer(member, 0);
        if (id != focused_id(screen))
            view_row(view, swap, fights ? "Change places with %s" : "Fight instead of %s",
                     workshop_golem_name(screen, id))
                ->number = id;
    }
    if (fights && json_count(party) > 1)
        view_row(view, bench, "Sit on the bench")->key = 'b';
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s", member_text(golem_focus_golem(screen), "name"));
    const struct json *golem = golem_focus_golem(screen);
    if (!golem_is_away(golem))
        add_party_rows(screen, view);
    if (workshop_has_feature(screen, "errands") &&
        !workshop_is_in_party(screen, focused_id(screen)))
        view_row(view, open_errands, "Errands")->key = 'e';
    view_row(view, ask_name, "Rename")->key = 'r';
    if (json_get_boolean(json_get(golem, "life"), "old", false)) {
        view_row(view, ask_to_restore, "Restore, for %d gold",
                 member_number(json_get(golem, "life"), "restore_price"))
            ->key = 'o';
        view_row(view, ask_to_retire, "Retire, leaving a core")->key = 't';
    }
    struct choice *row = view_row(view, ask_to_scrap, "Scrap");
    row->key = 'x';
    if (json_count(json_get(workshop_golemist(screen), "golems")) <= 1)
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
