/* The codex's chapters of what runs hold. What the player has yet to find shows as a blank. */
#include <string.h>

#include "client/core/front.h"
#include "client/screens/codex/codex.h"
#include "client/screens/glossary/glossary.h"
#include "common/art/looks.h"
#include "common/codec/expedition/shapes.h"

static const char unknown[] = "???";

enum row_kind {
    ROW_LANDMARK,
    ROW_ELITE,
    ROW_ASCENSION,
};

bool codex_has_found(const struct app *app, enum finding_kind kind, const char *id)
{
    const struct journal_view *journal = FETCHED(app_top(app), journal_view);
    for (int i = 0; journal != NULL && i < journal->finding_count; i++)
        if (journal->findings[i].kind == kind && strcmp(journal->findings[i].id, id) == 0)
            return true;
    return false;
}

void codex_list_relics(const struct app *app, struct view *view)
{
    const struct dungeon *dungeon = &app_content(app)->dungeon;
    int found = 0;
    FOR_EACH (relic, relic, dungeon->relics, dungeon->relic_count) {
        bool is_found = codex_has_found(app, FOUND_RELIC, relic->id);
        struct choice *row =
            view_row(view, NULL, "%s", is_found ? relic_face(relic)->name : unknown);
        choice_set_id(row, relic->id);
        line_set_look(&row->label, look_of_relic(app_art(app), relic->id, relic->family).text);
        found += is_found;
    }
    line_text(&view->list_title, STYLE_TITLE, "%d of %d found", found, dungeon->relic_count);
}

void codex_explain_relic(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct relic *relic = dungeon_find_relic(&app_content(app)->dungeon, row->id);
    pane_text(pane, STYLE_ACCENT, "A %s relic%s%s", relic_pool_words[relic->pool],
              relic->family[0] != '\0' ? " of " : "", relic->family);
    pane_line(pane);
    if (!codex_has_found(app, FOUND_RELIC, relic->id)) {
        pane_text(pane, STYLE_DIM, "Take it on an expedition, and its page is yours.");
        return;
    }
    struct buffer text = {0};
    relic_describe(relic, false, &text);
    pane_text(pane, STYLE_NORMAL, "%s", buffer_text(&text));
    buffer_free(&text);
    if (relic->ability != NULL)
        glossary_ability(pane_line(pane), relic->ability);
}

static struct choice *add_row(struct view *view, enum row_kind kind, const char *id,
                              const char *name)
{
    struct choice *row = view_row(view, NULL, "%s", name);
    row->number = kind;
    choice_set_id(row, id);
    return row;
}

void codex_list_dungeon(const struct app *app, struct view *view)
{
    const struct dungeon *dungeon = &app_content(app)->dungeon;
    int found = 0;
    view_heading(view, "Landmarks");
    FOR_EACH (landmark, landmark, dungeon->landmarks, dungeon->landmark_count) {
        bool is_found = codex_has_found(app, FOUND_LANDMARK, landmark->id);
        line_set_look(
            &add_row(view, ROW_LANDMARK, landmark->id, is_found ? landmark->name : unknown)->label,
            look_of(app_art(app), "thing", landmark_kind_words[landmark->kind], NULL).text);
        found += is_found;
    }
    view_heading(view, "Elites");
    FOR_EACH (elite, elite, dungeon->elites, dungeon->elite_count)
        add_row(view, ROW_ELITE, elite->id, elite->knack->ability.name);
    view_heading(view, "Ascensions");
    for (int level = 1; level <= dungeon->ascension_count; level++) {
        const struct ascension *ascension = &dungeon->ascensions[level - 1];
        add_row(view, ROW_ASCENSION, ascension->id,
                label_format("%d. %s", level, ascension->name).text)
            ->subject = (void *)ascension;
    }
    line_text(&view->list_title, STYLE_TITLE, "%d of %d found", found, dungeon->landmark_count);
}

static void explain_landmark(const struct landmark *landmark, struct pane *pane)
{
    pane_text(pane, STYLE_DIM, "%s", landmark->description != NULL ? landmark->description : "");
    FOR_EACH (landmark_option, option, landmark->options, landmark->option_count) {
        struct buffer text = {0};
        offer_describe(NULL, &(struct offer_option){.option = option}, &text);
        pane_text(pane, STYLE_STRONG, "%s", option->name[0] != '\0' ? option->name : "A relic");
        pane_subline(pane, STYLE_NORMAL, "%s", buffer_text(&text));
        buffer_free(&text);
    }
}

void codex_explain_dungeon(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct dungeon *dungeon = &app_content(app)->dungeon;
    if (row->number == ROW_LANDMARK && codex_has_found(app, FOUND_LANDMARK, row->id)) {
        explain_landmark(dungeon_find_landmark(dungeon, row->id), pane);
        return;
    }
    const char *text = NULL;
    if (row->number == ROW_ASCENSION)
        text = ((const struct ascension *)row->subject)->description;
    else if (row->number == ROW_ELITE)
        text = dungeon_find_elite(dungeon, row->id)->knack->ability.description;
    else
        text = "It is somewhere in the dungeon.";
    pane_text(pane, STYLE_NORMAL, "%s", text != NULL ? text : "");
}
