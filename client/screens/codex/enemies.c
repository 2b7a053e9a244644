/* The codex's chapter of the enemies that have been met on this computer. */
#include <string.h>

#include "client/link/mirror.h"
#include "client/link/preferences.h"
#include "client/screens/codex/codex.h"
#include "client/screens/scene/lore.h"
#include "client/screens/workshop/parts.h"
#include "common/json/json.h"

#define MET "enemies_met"

static void note_enemies(struct app *app, const struct json *list, const char *id_member)
{
    JSON_EACH (item, list) {
        const char *id = json_get_string(item, id_member, "");
        if (mirror_find(app_mirror(app), "enemies", id) != NULL)
            preferences_set_member(app_preferences(app), MET, id, true);
    }
}

void codex_notified(struct app *app, const char *method, const struct json *params)
{
    if (strcmp(method, "battle.started") == 0) {
        const struct json *definitions = json_get(json_get(params, "setup"), "definitions");
        note_enemies(app, json_get(params, "units"), "sheet");
        note_enemies(app, json_get(definitions, "sheets"), "id"); /* what they can summon */
    }
}

void codex_list_enemies(struct screen *screen, struct view *view)
{
    const struct json *enemies = json_get(mirror_content(app_mirror(screen->app)), "enemies");
    JSON_EACH (enemy, enemies) {
        if (preferences_has(app_preferences(screen->app), MET, json_get_string(enemy, "id", ""))) {
            struct choice *row = codex_add_row(view, enemy);
            if (json_get_boolean(json_get(enemy, "traits"), "boss", false)) {
                line_last_cell(&row->label);
                line_text(&row->label, STYLE_ENEMY, "boss");
            }
        }
    }
    line_text(&view->list_title, STYLE_TITLE, "%zu of %zu met", view->rows.count,
              json_count(enemies));
}

static void add_weakness(const struct app *app, struct line *line, const char *enemy,
                         const char *element)
{
    const struct mirror *mirror = app_mirror(app);
    if (!lore_has_found(app_preferences(app), enemy, element)) {
        line_text(line, STYLE_DIM, "weakness not found yet");
        return;
    }
    size_t spans = line->span_count;
    JSON_EACH (attack, element != NULL ? json_get(mirror_content(mirror), "elements") : NULL) {
        if (json_get_int(json_get(attack, "against"), element, 100) > 100) {
            line_text(line, style_of_element(json_get_string(attack, "id", NULL)), "%s%s",
                      line->span_count == spans ? "weak to " : " and ",
                      json_get_string(attack, "name", ""));
        }
    }
    if (line->span_count == spans)
        line_text(line, STYLE_NORMAL, "no weakness");
}

void codex_explain_enemy(struct screen *screen, const struct choice *row, struct pane *pane)
{
    const struct mirror *mirror = app_mirror(screen->app);
    const struct json *enemy = mirror_find(mirror, "enemies", row->id);
    const char *element = json_get_string(enemy, "element", NULL);
    pane_text(pane, STYLE_NORMAL, "%s", json_get_string(enemy, "description", ""));
    pane_line(pane);
    add_weakness(screen->app,
                 pane_text(pane, STYLE_ACCENT, "Level %d · ", json_get_int(enemy, "level", 1)),
                 row->id, element);
    codex_add_stats(pane, json_get(enemy, "stats"), false);
    JSON_EACH (phase, json_get(enemy, "phases")) {
        add_weakness(screen->app,
                     pane_text(pane, STYLE_ENEMY,
                               "At %d%% HP, %s: ", json_get_int(phase, "hp_percent", 0),
                               json_get_string(phase, "name", "")),
                     row->id, json_get_string(phase, "element", element));
    }
    JSON_EACH (id, json_get(enemy, "abilities")) {
        const struct json *ability = mirror_find(mirror, "abilities", json_string(id, NULL));
        pane_line(pane);
        pane_text(pane, STYLE_TITLE, "%s", json_get_string(ability, "name", ""));
        part_ability(screen, pane, ability);
    }
}
