/* What the screens of an expedition share. */
#include "client/screens/expedition/parts.h"

#include "common/base/spoken.h"

const struct expedition_view *expedition_of(const struct app *app)
{
    static const struct expedition_view none = {.state = EXPEDITION_OVER};
    const struct expedition_view *expedition = mirror_expedition(app_mirror(app));
    return expedition != NULL ? expedition : &none;
}

bool expedition_has_company(const struct app *app)
{
    return expedition_of(app)->member_count > 1;
}

const struct member_view *expedition_me(const struct app *app)
{
    FOR_EACH (member_view, member, expedition_of(app)->members, expedition_of(app)->member_count)
        if (app_is_me(app, member->name))
            return member;
    static const struct member_view nobody;
    return &nobody;
}

void expedition_add_heading(const struct app *app, struct view *view)
{
    const struct expedition_view *expedition = expedition_of(app);
    line_text(&view->title, STYLE_STRONG, "%s",
              expedition->has_area ? expedition->area.name : "Expedition");
    line_text(&view->title, STYLE_NORMAL, " · depth %d", expedition->depth);
    if (expedition->is_hardcore)
        line_text(&view->title, STYLE_WARNING, " · HARDCORE");
    if (expedition->ascension > 0)
        line_text(&view->title, STYLE_ACCENT, " · ascension %d", expedition->ascension);
    if (expedition->has_daily)
        line_text(&view->title, STYLE_GOLD, " · daily, %d points", expedition->daily.score);
    if (expedition->has_area)
        line_text(&view->status, STYLE_NORMAL, "enemy level %d", expedition->area.level);
}

void expedition_add_golem(const struct app *app, struct line *line,
                          const struct worn_golem_view *golem)
{
    int hp = golem->hp;
    int max_hp = golem->max_hp;
    int mp = golem->mp;
    const char *status = hp > 0 ? golem->status : "fallen";
    line_text(line, hp > 0 ? STYLE_NORMAL : STYLE_DIM, "%s", golem->name);
    if (app_is_plain(app)) {
        line_text(line, STYLE_NORMAL, ": %d of %d HP, %d of %d MP%s%s", hp, max_hp, mp,
                  golem->max_mp, status != NULL ? ", " : "", status != NULL ? status : "");
        return;
    }
    line_last_cell(line);
    if (status != NULL)
        line_text(line, STYLE_BAD, "%s", status);
    else
        line_gauge(line, hp <= max_hp / 4 ? STYLE_BAD : STYLE_HP, hp, max_hp);
    line_last_cell(line);
    line_text(line, STYLE_STRONG, "%d", hp);
    line_last_cell(line);
    line_text(line, STYLE_MP, "%dmp", mp);
}

void expedition_add_haul(struct line *line, const struct haul_view *holder)
{
    line_text(line, STYLE_GOLD, "%d gold", holder->gold);
    FOR_EACH (loot_view, loot, holder->loot, holder->loot_count) {
        const char *id = loot->id;
        bool is_gear = gear_find_slot(id) != GEAR_SLOT_COUNT; /* amount is level */
        line_text(line, STYLE_NORMAL, ", %s", spoken_name(loot->name).text);
        if (!is_gear && loot->amount > 1)
            line_text(line, STYLE_NORMAL, " ×%d", loot->amount);
    }
}

void expedition_add_members(const struct app *app, struct view *view, enum place place)
{
    struct pane *pane = view_pane(view, place, "Party");
    FOR_EACH (member_view, member, expedition_of(app)->members, expedition_of(app)->member_count) {
        struct line *line = pane_text(pane, STYLE_ALLY, "%s", member->name);
        if (!member->is_present || (member->is_choosing && expedition_has_company(app))) {
            line_last_cell(line);
            line_text(line, STYLE_WARNING, member->is_present ? "choosing" : "away");
        }
        FOR_EACH (worn_golem_view, golem, member->golems, member->golem_count)
            expedition_add_golem(app, pane_line(pane), golem);
    }
}

void expedition_add_chat(const struct screen *screen, struct view *view)
{
    if (expedition_has_company(screen->app))
        chat_describe(screen->state, CHAT_ROOM, PLACE_RIGHT, view);
}

void expedition_fetch_chat(struct screen *screen)
{
    chat_start(screen->state, screen->app);
}

void expedition_hear_chat(struct screen *screen, const char *method, const struct json *params)
{
    chat_notified(screen->state, method, params);
}

void expedition_destroy_chat(struct screen *screen)
{
    chat_destroy(screen->state);
}

static const enum style tiding_styles[TIDING_COUNT] = {
    [TIDING_ARRIVED] = STYLE_TITLE,   [TIDING_SIGHTED] = STYLE_WARNING,
    [TIDING_ENCOUNTER] = STYLE_ENEMY, [TIDING_FAILED] = STYLE_BAD,
    [TIDING_DEFEAT] = STYLE_BAD,      [TIDING_VICTORY] = STYLE_GOOD,
    [TIDING_LEVEL_UP] = STYLE_GOLD,   [TIDING_CHEST] = STYLE_GOLD,
    [TIDING_TOMBSTONE] = STYLE_GOLD,  [TIDING_QUEST] = STYLE_ACCENT,
    [TIDING_CURIO] = STYLE_ACCENT,    [TIDING_NOTHING] = STYLE_DIM,
    [TIDING_RELIC] = STYLE_GOLD,      [TIDING_LANDMARK] = STYLE_ACCENT,
    [TIDING_WON] = STYLE_GOLD,
};

void expedition_add_log(const struct app *app, struct pane *pane, int count)
{
    const struct expedition_view *expedition = expedition_of(app);
    pane->tail = true;
    int left = expedition->log_count;
    FOR_EACH (log_entry_view, entry, expedition->log, expedition->log_count)
        if (left-- <= count)
            pane_text(pane, tiding_styles[entry->type], "%s", entry->text);
}
