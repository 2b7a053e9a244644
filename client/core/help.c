/* What `?` shows: the screen's own words, its keys, and the way to the codex. */
#include <stdlib.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/core/keymap.h"
#include "client/link/mirror.h"

const char *screen_help(const struct screen *screen)
{
    while (screen != NULL && screen->type->help == NULL)
        screen = screen->below;
    return screen != NULL ? screen->type->help : "";
}

static void add_key(struct pane *pane, const char *key, const char *label)
{
    struct line *line = pane_text(pane, STYLE_KEY, "%s", key);
    line_cell(line);
    line_text(line, STYLE_NORMAL, "%s", label);
}

static void add_keys(struct pane *pane, const struct keymap *keymap, const struct choices *choices)
{
    for (size_t i = 0; i < choices->count; i++) {
        const struct choice *choice = choices->items[i];
        if (choice->key != 0) {
            char *label = line_words(&choice->label);
            add_key(pane, (char[]){(char)keymap_pressed_for(keymap, choice->key), '\0'}, label);
            free(label);
        }
    }
}

static void open_codex(struct screen *screen, const struct choice *key)
{
    screen_dismiss(screen, key);
    navigate(screen->app, (struct navigation){.to = TO_CODEX});
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    view->is_help = true;
    line_text(&view->title, STYLE_TITLE, "Help");
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_paragraphs(pane, STYLE_NORMAL, screen_help(screen->below));
    const char *const *legend = screen->state;
    if (*legend != NULL)
        pane_paragraphs(pane, STYLE_NORMAL, *legend);
    pane_line(pane);

    struct view subject = {0};
    screen_describe(screen->below, &subject);
    struct keymap keymap = keymap_load(app_preferences(screen->app));
    add_keys(pane, &keymap, &subject.keys);
    add_keys(pane, &keymap, &subject.rows);
    if (subject.tabs.count > 1)
        add_key(pane, "Tab", "next page");
    add_key(pane, "Esc", subject.back_label != NULL ? subject.back_label : "back");
    view_clear(&subject);

    view_row(view, screen_dismiss, "OK");
    if (content_has_arrived(app_content(screen->app)))
        view_key(view, 'c', "codex", open_codex);
}

void dialog_help(struct screen *screen, const char *legend)
{
    static const struct screen_type type = {.state_size = sizeof legend, .describe = describe};
    *(const char **)screen_open(screen->app, &type)->state = legend;
}
