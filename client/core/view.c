/* Building and freeing views. */
#include "client/core/view.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/board.h"
#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/rules/workshop/word_list.h"

enum {
    PANE_MAX_PARAGRAPHS = 200
};

static struct choice *add_choice(struct choices *choices,
                                 void (*action)(struct screen *, const struct choice *))
{
    struct choice *choice = memory_allocate(sizeof *choice);
    choice->action = action;
    choices->items =
        memory_resize_array(choices->items, choices->count + 1, sizeof(struct choice *));
    choices->items[choices->count++] = choice;
    return choice;
}

struct choice *view_row(struct view *view, void (*action)(struct screen *, const struct choice *),
                        const char *format, ...)
{
    struct choice *row = add_choice(&view->rows, action);
    va_list arguments;
    va_start(arguments, format);
    line_text_list(&row->label, STYLE_NORMAL, format, arguments);
    va_end(arguments);
    return row;
}

void view_heading(struct view *view, const char *format, ...)
{
    struct choice *row = add_choice(&view->rows, NULL);
    row->heading = true;
    va_list arguments;
    va_start(arguments, format);
    line_text_list(&row->label, STYLE_TITLE, format, arguments);
    va_end(arguments);
}

struct choice *view_key(struct view *view, int key, const char *label,
                        void (*action)(struct screen *, const struct choice *))
{
    struct choice *choice = add_choice(&view->keys, action);
    choice->key = key;
    line_text(&choice->label, STYLE_NORMAL, "%s", label);
    return choice;
}

struct choice *view_row_key(struct view *view, int key, const char *label,
                            void (*action)(struct screen *, const struct choice *))
{
    struct choice *choice = view_key(view, key, label, action);
    choice->on_row = true;
    return choice;
}

struct choice *view_tab(struct view *view, const char *label, bool selected,
                        void (*action)(struct screen *, const struct choice *))
{
    struct choice *tab = add_choice(&view->tabs, action);
    tab->selected = selected;
    line_text(&tab->label, STYLE_NORMAL, "%s", label);
    return tab;
}

struct pane *view_pane(struct view *view, enum place place, const char *title)
{
    struct pane *pane = memory_allocate(sizeof *pane);
    pane->place = place;
    if (title != NULL)
        line_text(&pane->title, STYLE_TITLE, "%s", title);
    view->panes = memory_resize_array(view->panes, view->pane_count + 1, sizeof(struct pane *));
    view->panes[view->pane_count++] = pane;
    return pane;
}

struct pane *view_picture(struct view *view, enum picture_kind kind)
{
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    static const char *const looks[] = {[PICTURE_TITLE] = "scene:title",
                                        [PICTURE_GOLEMS] = "scene:golems",
                                        [PICTURE_VICTORY] = "scene:victory",
                                        [PICTURE_DEFEAT] = "scene:defeat",
                                        [PICTURE_DRAW] = "scene:draw"};
    pane->picture = (struct picture){.kind = kind, .look = memory_copy_text(looks[kind])};
    pane->centred = true;
    return pane;
}

static char *copy_if_any(const char *text)
{
    return text != NULL ? memory_copy_text(text) : NULL;
}

static void replace_text(char **text, const char *replacement)
{
    free(*text);
    *text = memory_copy_text(replacement != NULL ? replacement : "");
}

void view_text_box(struct view *view, const char *label, const char *initial, size_t limit_bytes,
                   void (*submit)(struct screen *, const char *text))
{
    replace_text(&view->text_box.label, label);
    replace_text(&view->text_box.initial, initial);
    view->text_box.limit_bytes = limit_bytes;
    view->text_box.submit = submit;
}

struct line *pane_line(struct pane *pane)
{
    struct line *line = memory_allocate(sizeof *line);
    pane->lines = memory_resize_array(pane->lines, pane->line_count + 1, sizeof(struct line *));
    pane->lines[pane->line_count++] = line;
    return line;
}

struct line *pane_text(struct pane *pane, enum style style, const char *format, ...)
{
    struct line *line = pane_line(pane);
    va_list arguments;
    va_start(arguments, format);
    line_text_list(line, style, format, arguments);
    va_end(arguments);
    return line;
}

struct line *pane_subline(struct pane *pane, enum style style, const char *format, ...)
{
    struct line *line = pane_line(pane);
    line->depth = 1;
    va_list arguments;
    va_start(arguments, format);
    line_text_list(line, style, format, arguments);
    va_end(arguments);
    return line;
}

void pane_paragraphs(struct pane *pane, enum style style, const char *text)
{
    while (*text != '\0' && pane->line_count < PANE_MAX_PARAGRAPHS) {
        size_t length = strcspn(text, "\n");
        pane_text(pane, style, "%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

struct ground *view_scene(struct view *view)
{
    free(view->scene);
    return view->scene = memory_allocate(sizeof *view->scene);
}

void pane_portrait(struct pane *pane, const char *look)
{
    pane->picture.kind = PICTURE_PORTRAIT;
    replace_text(&pane->picture.look, look);
}

void pane_portrait_in_text(struct pane *pane, enum style style, const char *drawing,
                           const char *ascii_drawing)
{
    pane->picture.style = style;
    pane->picture.drawing = copy_if_any(drawing);
    pane->picture.ascii_drawing = copy_if_any(ascii_drawing);
}

void pane_fact(struct pane *pane, const char *label, const char *format, ...)
{
    struct buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&value, format, arguments);
    va_end(arguments);
    pane->facts = memory_resize_array(pane->facts, pane->fact_count + 1, sizeof(struct fact));
    pane->facts[pane->fact_count++] = (struct fact){memory_copy_text(label), buffer_take(&value)};
}

struct node *pane_node(struct pane *pane, enum node_state state, const char *label,
                       const char *group)
{
    struct tree *tree = &pane->tree;
    struct node *node = memory_allocate(sizeof *node);
    *node = (struct node){
        .label = memory_copy_text(label), .group = copy_if_any(group), .state = state};
    tree->nodes = memory_resize_array(tree->nodes, tree->node_count + 1, sizeof(struct node *));
    tree->nodes[tree->node_count++] = node;
    return node;
}

void node_illustrate(struct node *node, const char *id, const char *look)
{
    replace_text(&node->id, id);
    replace_text(&node->look, look);
}

void choice_set_id(struct choice *choice, const char *id)
{
    replace_text(&choice->id, id);
}

void choice_set_verb(struct choice *choice, const char *verb)
{
    replace_text(&choice->verb, verb);
}

void choice_disable(struct choice *choice, const char *format, ...)
{
    struct buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&reason, format, arguments);
    va_end(arguments);
    free(choice->disabled);
    choice->disabled = buffer_take(&reason);
}

void view_share(struct view *view, const char *link, const struct word_list *qr)
{
    struct buffer rows = {0};
    for (int index = 0; index < qr->count; index++)
        buffer_format(&rows, "%s\n", qr->words[index]);
    replace_text(&view->link, link);
    replace_text(&view->qr, buffer_text(&rows));
    buffer_free(&rows);
}

static void free_choices(struct choices *choices)
{
    for (size_t i = 0; i < choices->count; i++) {
        struct choice *choice = choices->items[i];
        line_clear(&choice->label);
        free(choice->id);
        free(choice->verb);
        free(choice->disabled);
        free(choice);
    }
    free(choices->items);
}

static void free_pane(struct pane *pane)
{
    for (size_t i = 0; i < pane->line_count; i++) {
        line_clear(pane->lines[i]);
        free(pane->lines[i]);
    }
    free(pane->lines);
    for (size_t i = 0; i < pane->fact_count; i++) {
        free(pane->facts[i].label);
        free(pane->facts[i].value);
    }
    free(pane->facts);
    for (size_t i = 0; i < pane->tree.node_count; i++) {
        free(pane->tree.nodes[i]->label);
        free(pane->tree.nodes[i]->group);
        free(pane->tree.nodes[i]->id);
        free(pane->tree.nodes[i]->look);
        free(pane->tree.nodes[i]);
    }
    free(pane->tree.nodes);
    free(pane->picture.look);
    free(pane->picture.drawing);
    free(pane->picture.ascii_drawing);
    line_clear(&pane->title);
    free(pane);
}

void view_clear(struct view *view)
{
    board_free(view->board);
    free(view->scene);
    free(view->link);
    free(view->qr);
    line_clear(&view->title);
    line_clear(&view->status);
    line_clear(&view->list_title);
    free_choices(&view->tabs);
    free_choices(&view->rows);
    free_choices(&view->keys);
    for (size_t i = 0; i < view->pane_count; i++)
        free_pane(view->panes[i]);
    free(view->panes);
    free(view->text_box.label);
    free(view->text_box.initial);
    *view = (struct view){0};
}
