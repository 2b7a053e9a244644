/* What a screen shows and offers at one moment, as data. A view says what things are (a list of
 * choices, a golem's card, a bracket) and each front end decides how they look. A screen builds it
 * afresh each time, so it can never be stale.
 *
 * A view copies every string that it is given. The pointers that its builders return stay valid
 * for as long as the view. */
#pragma once

#include <stdbool.h>

#include "client/core/label.h"
#include "client/core/line.h"
#include "client/core/navigator.h"
#include "common/art/ground.h"

struct screen;
struct word_list;

/* One thing that the player can do: a row of the list, a key on the bottom line, or a tab. */
struct choice {
    struct line label;
    /* What choosing it does. NULL for a row that can only be looked at. */
    void (*action)(struct screen *screen, const struct choice *choice);
    int key;        /* a printable ASCII hot key, or 0. Not h, j, k, l, q, ? or a digit */
    int64_t number; /* for the screen's own use: which golem, which room */
    char *id;       /* likewise; set it with choice_set_id */
    void *subject;  /* likewise */
    enum destination destination; /* of a row made by view_link */
    char *verb;                   /* what Enter does here, for the bottom line: "learn" */
    char *disabled;               /* why it cannot be chosen, or NULL */
    bool heading;  /* a row that only titles the rows after it; the cursor skips it */
    bool on_row;   /* a key whose action is given the highlighted row instead of itself */
    bool selected; /* the tab that is open */
    bool at_hand;  /* a key that stays in sight where there is room for only a few */
};

struct choices {
    struct choice **items;
    size_t count;
};

enum place {
    PLACE_TOP,   /* the whole width, above both columns */
    PLACE_LEFT,  /* the narrower column */
    PLACE_RIGHT, /* the wider column */
    PLACE_BOTTOM /* the whole width, below both columns */
};

enum picture_kind {
    PICTURE_NONE,
    PICTURE_TITLE,  /* the game's own name */
    PICTURE_GOLEMS, /* a few golems, for a screen that waits or asks one thing */
    PICTURE_VICTORY,
    PICTURE_DEFEAT,
    PICTURE_DRAW,
    PICTURE_PORTRAIT, /* of a golem, an enemy, a speaker or a thing */
};

/* What a picture is of. A picture only decorates, so say in words whatever matters. */
struct picture {
    enum picture_kind kind;
    char *look; /* see common/art/art.h */
    enum style style;
    char *drawing;       /* the content's own portrait, as lines of text; or NULL */
    char *ascii_drawing; /* the same in ASCII; or NULL */
};

/* A named figure on a card: "HP", "125". */
struct fact {
    char *label;
    char *value;
};

enum tree_kind {
    TREE_NONE,
    TREE_PATH,    /* one node after another, as the campaign's stages are */
    TREE_BRACKET, /* each two nodes of a tier lead to one of the next, in order */
    TREE_JOBS,    /* each node grows from its `parents`, in lower tiers */
};

enum node_state {
    NODE_LOCKED, /* not reached yet; in a bracket, knocked out */
    NODE_OPEN,
    NODE_DONE,
};

struct node {
    char *label;
    char *group;      /* the name of the chapter that begins here, or NULL */
    char *id;         /* that of the row which is about it, or NULL */
    char *look;       /* or NULL */
    uint64_t parents; /* a bit for each of the first 64 nodes */
    enum node_state state;
    int tier;
    bool is_mine;
    bool is_focused; /* the highlighted row is about it */
};

/* A diagram of what the list beside it also says in words. */
struct tree {
    enum tree_kind kind;
    struct node **nodes;
    size_t node_count;
};

/* A titled box. Panes of one place are stacked in order, above the list if it is there.
 *
 * Most hold only lines. One with a picture and facts or lines is a card; one with only a picture is
 * an illustration. */
struct pane {
    enum place place;
    struct line title;
    struct picture picture;
    struct fact *facts;
    size_t fact_count;
    struct tree tree;
    struct line **lines;
    size_t line_count;
    bool centred;
    bool tail;  /* a log: when it does not fit, show its end */
    bool leads; /* where all is in one column, it comes before the list */
};

/* A line of text to type. While a view has one, keys go to it and choose nothing. */
struct text_box {
    char *label; /* NULL when the view has no field */
    char *initial;
    size_t limit_bytes;
    bool secret;
    bool picks_file; /* it takes the name of a file that exists */
    void (*submit)(struct screen *screen, const char *text);
};

enum layout {
    LAYOUT_COLUMNS, /* boxes that fill the terminal */
    LAYOUT_POSTER,  /* no boxes: the panes, then the list, down the middle */
    LAYOUT_DIALOG,  /* one box over the screen below */
};

struct view {
    enum layout layout;
    struct line title;  /* top left */
    struct line status; /* top right */
    struct choices tabs;
    struct line list_title;
    enum place list_place; /* PLACE_LEFT (the default) or PLACE_RIGHT */
    int left_percent;      /* the left column's share of the width; 0 for the default */
    struct choices rows;
    struct choices keys;
    struct pane **panes;
    size_t pane_count;
    struct text_box text_box;
    struct board *board;    /* what is played on a grid, or NULL; see board.h */
    struct ground *scene;   /* an illustration, for whatever room is left; or NULL */
    char *link, *qr;        /* for friends, and its QR code as lines in which # is dark; or NULL */
    struct label place;     /* the fragment of a link that leads back here, or empty */
    bool is_first;          /* there is nothing to go back to */
    bool is_help;           /* the one screen that has no help of its own */
    const char *back_label; /* a literal that says what Esc does, when that is not "back" */
};

/* Adds a row to the list. More can be added to its label with the line_ functions. */
struct choice *view_row(struct view *view, void (*action)(struct screen *, const struct choice *),
                        const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a heading to the list. */
void view_heading(struct view *view, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a key to the bottom line: "n next stage". */
struct choice *view_key(struct view *view, int key, const char *label,
                        void (*action)(struct screen *, const struct choice *));

/* Adds a key that acts on the highlighted row, which its action is given: "c change job". In
 * plain mode the player types the key and the row's number. */
struct choice *view_row_key(struct view *view, int key, const char *label,
                            void (*action)(struct screen *, const struct choice *));

/* Adds a tab. Tab and the left and right arrows choose the neighbours of the selected one. */
struct choice *view_tab(struct view *view, const char *label, bool selected,
                        void (*action)(struct screen *, const struct choice *));

/* Adds a pane. `title` may be NULL, and more can be added to it with the line_ functions. */
struct pane *view_pane(struct view *view, enum place place, const char *title);

/* Adds a pane that holds an illustration, above the rest. Lines added to it are its caption. */
struct pane *view_picture(struct view *view, enum picture_kind kind);

void view_text_box(struct view *view, const char *label, const char *initial, size_t limit_bytes,
                   void (*submit)(struct screen *, const char *text));

/* Adds an empty line to a pane. */
struct line *pane_line(struct pane *pane);

/* Adds a line that starts with this text. */
struct line *pane_text(struct pane *pane, enum style style, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Adds one that belongs to the line before it, as a golem does to its owner's name. */
struct line *pane_subline(struct pane *pane, enum style style, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Adds a line for each line of the text. */
void pane_paragraphs(struct pane *pane, enum style style, const char *text);

/* Gives the view an empty scene, in place of any that it had. */
struct ground *view_scene(struct view *view);

/* Offers a link, which the front end may show as a QR code, or let the player copy. */
void view_share(struct view *view, const char *link, const struct word_list *qr);

/* Makes the pane a card with this portrait. */
void pane_portrait(struct pane *pane, const char *look);

/* Adds the same in characters, for where there are no pixels. Either may be NULL. */
void pane_portrait_in_text(struct pane *pane, enum style style, const char *drawing,
                           const char *ascii_drawing);

void pane_fact(struct pane *pane, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a node to the pane's tree. `group` may be NULL. */
struct node *pane_node(struct pane *pane, enum node_state state, const char *label,
                       const char *group);

void node_illustrate(struct node *node, const char *id, const char *look);

void choice_set_id(struct choice *choice, const char *id);
void choice_set_verb(struct choice *choice, const char *verb);

/* Greys a choice out. The reason is shown while it is highlighted, and when it is tried. */
void choice_disable(struct choice *choice, const char *format, ...) PRINTF_LIKE(2, 3);

/* Frees all that the view holds, and leaves it empty. All zeroes is an empty view. */
void view_clear(struct view *view);
