#include "client/frontends/web/view_json.h"

#include <inttypes.h>

#include "client/core/front.h"
#include "client/core/keymap.h"

static const char *const places[] = {"top", "left", "right", "bottom"};

const char *style_word(enum style style)
{
    static const char *const words[] = {
        "normal", "strong", "dim", "title", "accent", "key",   "good", "warning", "bad",  "gold",
        "hp",     "mp",     "xp",  "jp",    "ally",   "enemy", "fire", "ice",     "wind", "earth"};
    _Static_assert(COUNT_OF(words) == STYLE_EARTH + 1, "every style needs a word");
    return words[style];
}

struct json *line_to_json(const struct line *line)
{
    static const char *const kinds[] = {"text", "symbol", "gauge", "cell", "lastCell"};
    struct json *json = json_new_object(), *spans = json_add_array(json, "spans");
    FOR_EACH (span, span, line->spans, line->span_count) {
        struct json *each = json_add_object(spans, NULL);
        json_add_string(each, "kind", kinds[span->kind]);
        json_add_string(each, "style", style_word(span->style));
        add_text(each, "text", span->text);
        if (span->kind == SPAN_GAUGE && span->maximum > 0)
            json_add_number(each, "share", (double)span->value / (double)span->maximum);
    }
    add_flag(json, "isInner", line->depth > 0);
    add_text(json, "look", line->look);
    return json;
}

struct label choice_name(const struct choice *choice)
{
    return label_format("%" PRIx64 "-%x", choice_identity(choice), (unsigned)choice->key);
}

static void add_choices(struct json *list, const struct choices *choices,
                        const struct keymap *keymap)
{
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = choices->items[index];
        struct json *json = json_add_object(list, NULL);
        json_add_string(json, "name", choice_name(choice).text);
        json_add(json, "label", line_to_json(&choice->label));
        add_text(json, "key", (char[]){(char)keymap_pressed_for(keymap, choice->key), '\0'});
        add_text(json, "id", choice->id);
        add_text(json, "verb", choice->verb);
        add_text(json, "disabled", choice->disabled);
        add_flag(json, "acts", choice->action != NULL);
        add_flag(json, "isHeading", choice->heading);
        add_flag(json, "isOnRow", choice->on_row);
        add_flag(json, "isSelected", choice->selected);
        add_flag(json, "isAtHand", choice->at_hand);
    }
}

static void add_tree(struct json *json, const struct tree *tree)
{
    static const char *const kinds[] = {"", "path", "bracket", "jobs"};
    static const char *const states[] = {"locked", "open", "done"};
    json_add_string(json, "kind", kinds[tree->kind]);
    struct json *nodes = json_add_array(json, "nodes");
    for (size_t index = 0; index < tree->node_count; index++) {
        const struct node *node = tree->nodes[index];
        struct json *each = json_add_object(nodes, NULL);
        json_add_string(each, "label", node->label);
        json_add_string(each, "state", states[node->state]);
        json_add_integer(each, "tier", node->tier);
        add_text(each, "group", node->group);
        add_text(each, "id", node->id);
        add_text(each, "look", node->look);
        add_flag(each, "isMine", node->is_mine);
        add_flag(each, "isFocused", node->is_focused);
        struct json *parents = json_add_array(each, "parents");
        for (int parent = 0; parent < 64; parent++)
            if (node->parents >> parent & 1)
                json_add_integer(parents, NULL, parent);
    }
}

static void add_pane(struct json *json, const struct pane *pane)
{
    static const char *const pictures[] = {"",       "title", "golems",  "victory",
                                           "defeat", "draw",  "portrait"};
    json_add_string(json, "place", places[pane->place]);
    json_add(json, "title", line_to_json(&pane->title));
    add_text(json, "picture", pictures[pane->picture.kind]);
    add_text(json, "look", pane->picture.look);
    struct json *facts = json_add_array(json, "facts"), *lines = json_add_array(json, "lines");
    FOR_EACH (fact, fact, pane->facts, pane->fact_count) {
        struct json *each = json_add_object(facts, NULL);
        json_add_string(each, "label", fact->label);
        json_add_string(each, "value", fact->value);
    }
    for (size_t index = 0; index < pane->line_count; index++)
        json_add(lines, NULL, line_to_json(pane->lines[index]));
    if (pane->tree.kind != TREE_NONE)
        add_tree(json_add_object(json, "tree"), &pane->tree);
    add_flag(json, "isCentred", pane->centred);
    add_flag(json, "isLog", pane->tail);
    add_flag(json, "leads", pane->leads);
}

static void add_text_box(struct json *json, const struct text_box *box)
{
    json_add_string(json, "label", box->label);
    add_text(json, "initial", box->initial);
    json_add_integer(json, "limitBytes", (int64_t)box->limit_bytes);
    add_flag(json, "isSecret", box->secret);
    add_flag(json, "picksFile", box->picks_file);
}

static void add_scene(struct json *json, const struct ground *scene)
{
    json_add_integer(json, "hash", ground_hash(scene));
    json_add_integer(json, "width", scene->width);
    json_add_integer(json, "height", scene->height);
}

struct json *view_to_json(struct screen *screen, const struct view *view, size_t own_panes)
{
    static const char *const layouts[] = {"columns", "poster", "dialog"};
    struct keymap keymap = keymap_load(app_preferences(screen->app));
    struct json *json = json_new_object();
    json_add_integer(json, "screen", (int64_t)screen->serial);
    json_add_string(json, "layout", layouts[view->layout]);
    json_add(json, "title", line_to_json(&view->title));
    json_add(json, "status", line_to_json(&view->status));
    json_add(json, "listTitle", line_to_json(&view->list_title));
    json_add_string(json, "listPlace", view->list_place == PLACE_RIGHT ? "right" : "left");
    add_choices(json_add_array(json, "tabs"), &view->tabs, &keymap);
    add_choices(json_add_array(json, "rows"), &view->rows, &keymap);
    add_choices(json_add_array(json, "keys"), &view->keys, &keymap);
    json_add_integer(json, "cursor",
                     (int64_t)(view->board ? board_highlighted_row(screen, view) : screen->cursor));
    struct json *panes = json_add_array(json, "panes");
    for (size_t index = 0; index < view->pane_count; index++) {
        struct json *pane = json_add_object(panes, NULL);
        add_pane(pane, view->panes[index]);
        add_flag(pane, "isAboutRow", index >= own_panes);
    }
    if (view->text_box.label)
        add_text_box(json_add_object(json, "textBox"), &view->text_box);
    if (view->board)
        json_add(json, "board", board_to_json(app_art(screen->app), view->board));
    if (view->scene)
        add_scene(json_add_object(json, "scene"), view->scene);
    add_text(json, "link", view->link);
    add_text(json, "qr", view->qr);
    add_text(json, "place", view->place.text);
    add_text(json, "back", view->is_first ? NULL : view->back_label ? view->back_label : "back");
    add_flag(json, "explainsRows", screen->type->explain != NULL);
    add_flag(json, "isHelp", view->is_help);
    return json;
}
