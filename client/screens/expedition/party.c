/* What the screens of an expedition share. */
#include "client/screens/expedition/party.h"

#include <string.h>

#include "client/link/link.h"
#include "client/link/mirror.h"

const struct json *expedition_of(const struct app *app)
{
    return mirror_expedition(app_mirror(app));
}

bool expedition_is(const struct app *app, const char *state)
{
    return strcmp(json_get_string(expedition_of(app), "state", ""), state) == 0;
}

bool expedition_has_company(const struct app *app)
{
    return json_count(json_get(expedition_of(app), "members")) > 1;
}

const struct json *expedition_me(const struct app *app)
{
    JSON_EACH (member, json_get(expedition_of(app), "members"))
        if (strcmp(json_get_string(member, "name", ""), link_account_name(app_link(app))) == 0)
            return member;
    return NULL;
}

void expedition_add_heading(const struct app *app, struct view *view)
{
    const struct json *expedition = expedition_of(app);
    const struct json *area = json_get(expedition, "area");
    line_text(&view->title, STYLE_STRONG, "%s", json_get_string(area, "name", "Expedition"));
    line_text(&view->title, STYLE_NORMAL, " · depth %d", json_get_int(expedition, "depth", 0));
    if (json_get_boolean(expedition, "hardcore", false))
        line_text(&view->title, STYLE_WARNING, " · HARDCORE");
    if (json_type(area) == JSON_OBJECT)
        line_text(&view->status, STYLE_NORMAL, "enemy level %d", json_get_int(area, "level", 1));
}

void expedition_add_golem(const struct app *app, struct line *line, const struct json *golem)
{
    int hp = json_get_int(golem, "hp", 0);
    int max_hp = json_get_int(golem, "max_hp", 0);
    int mp = json_get_int(golem, "mp", 0);
    const char *status = hp > 0 ? json_get_string(golem, "status", NULL) : "fallen";
    line_text(line, hp > 0 ? STYLE_NORMAL : STYLE_DIM, "%s", json_get_string(golem, "name", ""));
    if (app_is_plain(app)) {
        line_text(line, STYLE_NORMAL, ": %d of %d HP, %d of %d MP%s%s", hp, max_hp, mp,
                  json_get_int(golem, "max_mp", 0), status != NULL ? ", " : "",
                  status != NULL ? status : "");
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

void expedition_add_haul(struct line *line, const struct json *holder)
{
    line_text(line, STYLE_GOLD, "%d gold", json_get_int(holder, "gold", 0));
    JSON_EACH (loot, json_get(holder, "loot")) {
        const char *id = json_get_string(loot, "id", "");
        bool is_gear = strcmp(id, "weapon") == 0 || strcmp(id, "armor") == 0; /* amount is level */
        line_text(line, STYLE_NORMAL, ", %s", json_get_string(loot, "name", ""));
        if (!is_gear && json_get_int(loot, "amount", 1) > 1)
            line_text(line, STYLE_NORMAL, " ×%d", json_get_int(loot, "amount", 1));
    }
}

void expedition_add_members(const struct app *app, struct view *view, enum place place)
{
    struct pane *pane = view_pane(view, place, "Party");
    JSON_EACH (member, json_get(expedition_of(app), "members")) {
        struct line *line = pane_text(pane, STYLE_ALLY, "%s", json_get_string(member, "name", ""));
        if (!json_get_boolean(member, "present", true)) {
            line_last_cell(line);
            line_text(line, STYLE_WARNING, "away");
        }
        JSON_EACH (golem, json_get(member, "golems"))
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

static enum style style_of_entry(const struct json *entry)
{
    static const struct {
        const char *type;
        enum style style;
    } styles[] = {
        {"arrived", STYLE_TITLE}, {"sighted", STYLE_WARNING}, {"encounter", STYLE_ENEMY},
        {"failed", STYLE_BAD},    {"defeat", STYLE_BAD},      {"victory", STYLE_GOOD},
        {"level_up", STYLE_GOLD}, {"chest", STYLE_GOLD},      {"tombstone", STYLE_GOLD},
        {"quest", STYLE_ACCENT},  {"curio", STYLE_ACCENT},    {"nothing", STYLE_DIM},
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (strcmp(json_get_string(entry, "type", ""), styles[i].type) == 0)
            return styles[i].style;
    return STYLE_NORMAL;
}

void expedition_add_log(const struct app *app, struct pane *pane, size_t count)
{
    const struct json *log = json_get(expedition_of(app), "log");
    size_t left = json_count(log);
    pane->tail = true;
    JSON_EACH (entry, log)
        if (left-- <= count)
            pane_text(pane, style_of_entry(entry), "%s", json_get_string(entry, "text", ""));
}
