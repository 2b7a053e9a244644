/* The part of a view that is played on a grid: a battle, a replay, or a floor of the dungeon.
 *
 * A board says what things are, never how they look. One front end draws a unit as two letters,
 * another as a sprite, and a third reads it aloud. None of them needs to know a rule: whatever a
 * tile means for the choice at hand is already worked out here, and whatever the player may not
 * know yet is left out.
 *
 * Like the rest of the view, a board is built afresh for each redraw and owns all its text.
 *
 * Time. The battle never waits for an animation, so the board may show the recent past. Its units
 * are as they were at `now_ms` of the story being told, and its cues are what is moving just then.
 * The screen asks for a redraw whenever a cue begins. In between, a front end can draw as many
 * frames as it likes from the same board, by giving its own clock to board_cue_progress.
 *
 * Input. Rows, keys and the text field work as in any view. All else goes through board_send. */
#pragma once

#include <stdbool.h>

#include "client/core/label.h"
#include "client/core/line.h"
#include "common/base/region.h"
#include "common/rules/battle/limits.h"

struct screen;
struct view;

/* A tile's column and row, from 0 at the top left. */
struct position {
    int x, y;
};

/* Tiles */

struct board_terrain {
    const char *id;      /* the content's; in the dungeon "wall", "room" or "corridor" */
    const char *summary; /* "Lava: takes 10% of full HP, gives Burn" */
    const char *glyph;   /* this and `color` are the content's own suggestions, or NULL */
    const char *color;
    bool is_plain; /* it does nothing at all */
    bool blocks_movement;
    bool blocks_sight;
    bool is_rough;
    bool is_hazard;
};

/* What a tile means just now. It may mean several things at once. */
enum overlay {
    OVERLAY_REACH = 1 << 0,     /* the acting unit can walk there */
    OVERLAY_PATH = 1 << 1,      /* it would walk over it */
    OVERLAY_RANGE = 1 << 2,     /* it can aim there */
    OVERLAY_AREA = 1 << 3,      /* its action would fall there */
    OVERLAY_DANGER = 1 << 4,    /* a foe could strike there */
    OVERLAY_FOE_MARK = 1 << 5,  /* a foe's delayed attack will land there */
    OVERLAY_ALLY_MARK = 1 << 6, /* an ally's will */
    OVERLAY_PING = 1 << 7,      /* an ally points there */
    OVERLAY_GOAL = 1 << 8,      /* the objective is to reach it, or to hold it */
    OVERLAY_ARRIVAL = 1 << 9,   /* a foe arrives there as the next round begins */
    OVERLAY_REACTS = 1 << 10,   /* the action would change its ground */
    OVERLAY_DUE = 1 << 11,      /* the foe's attack that is marked there lands in this round */
};

struct board_tile {
    const struct board_terrain *terrain; /* one of the board's; NULL until it has been explored */
    unsigned overlays;
};

/* Units */

enum board_side {
    SIDE_ALLIES, /* the viewer's side; for one who only watches, the first */
    SIDE_FOES,
};

enum board_condition {
    CONDITION_STANDING,
    CONDITION_FALLEN,
    CONDITION_FLED,
};

struct board_status {
    const char *id;
    const char *label; /* about three letters */
};

/* What the highlighted action would do to a unit. All zeroes if it would not touch it. */
struct board_forecast {
    int hit_percent;
    int hp_change; /* the likeliest; negative for damage */
    bool may_fall;
    bool is_shoved;
    struct position ends_at;
};

struct board_unit {
    /* What to call it. All but `given_name` differ from those of every other unit. */
    const char *name;       /* "bo's Frost Imp 2" */
    const char *short_name; /* "rival Imp 2" */
    const char *given_name; /* "Imp 2", for where its side is plain to see */
    const char *tag;        /* "i2": two columns, with a capital for an ally */
    const char *summary;    /* where it is and how it fares, as a line to be read aloud */

    /* What it is, by the content's ids. */
    const char *id;       /* of its form, or its kind of enemy */
    const char *job;      /* this and the next three may be NULL */
    const char *role;     /* "tank", "caster", "healer"... */
    const char *element;  /* also NULL while the viewer has not found it out */
    const char *weakness; /* likewise */
    bool is_weakness_known;
    bool is_boss;
    bool is_scenery; /* a thing that is nothing to the objective, and on neither side */
    bool is_ward;    /* the battle is lost if it falls */
    bool is_leader;  /* the objective is to fell it */
    int phase;       /* how many of its boss phases have begun */

    /* Whose it is. */
    enum board_side side;
    const char *owner;     /* a player's name, or NULL for the AI */
    int seat;              /* the owner's number among the players of that side, from 0 */
    const char *commander; /* who gives an ally's orders, unless that goes without saying */
    bool is_owned_by_viewer;
    bool is_commanded_by_viewer;

    /* How it fares. */
    struct position at;
    enum board_condition condition;
    bool is_present; /* standing, or fallen and able to rise; others show only while they fall */
    bool is_listed;  /* it belongs in a list of its side */
    int hp, max_hp;
    int mp, max_mp;
    struct board_status statuses[UNIT_MAX_STATUSES];
    int status_count;
    bool is_defending;
    bool is_linked;      /* it lends its half of a tech */
    bool is_preparing;   /* it has marked tiles for a delayed attack */
    struct position aim; /* where, if it has */
    int incoming;   /* the HP that marked attacks will take from it, unless something changes */
    int poise;      /* how many more shoves stagger it; 0 if none can */
    bool is_open;   /* it may act now */
    bool is_acting; /* the viewer is choosing its orders */
    struct board_forecast forecast;
};

/* A place in the turn order. A fast unit may have several. */
struct board_turn {
    int unit;
    bool is_now;
    int gauge_percent; /* in a real-time battle; otherwise, and once it is full, -1 */
};

/* What stands on a floor of the dungeon. */
struct board_thing {
    const char *kind; /* "party", or one of `thing_kind_words` */
    struct position at;
    const char *word; /* a short one to write under it, or NULL */
};

/* Cues */

enum cue_kind {
    CUE_WALK,    /* `unit` goes `from` a tile along `path` */
    CUE_SLIDE,   /* the same, pushed or pulled */
    CUE_WIND_UP, /* `unit` gets ready to use the ability that `text` names, on `to` */
    CUE_TECH,    /* the same, together with its `partners` */
    CUE_STRIKE,  /* that ability goes `from` its user `to` its target, as a `shape` over `area` */
    CUE_PHASE,   /* the boss `unit` changes, as `text` announces */

    /* With these, `text` rises from `unit`, which is on `to`. Later cues play meanwhile. */
    CUE_HIT, /* it flinches: "-12" */
    CUE_MISS,
    CUE_HEAL,
    CUE_FALL,
    CUE_RISE, /* it is revived or summoned */
    CUE_ONE_MORE,
    CUE_NOTE, /* anything else: "Poison", "Defend", "-3 MP" */
};

/* schema/content/visual.json describes each. */
enum cue_shape {
    SHAPE_BOLT,
    SHAPE_BEAM,
    SHAPE_BURST,
    SHAPE_RAIN,
    SHAPE_SWIRL,
    SHAPE_FLASH,
    SHAPE_SHAKE,
};

enum {
    CUE_MAX_GLYPHS = 8
};

/* Something that moves for a short time. The board already shows its outcome: a unit that walks is
 * `at` the end of its path, and one that is hit has lost its HP. */
struct board_cue {
    enum cue_kind kind;
    uint64_t start_ms; /* on the clock of app_now_ms */
    uint64_t length_ms;
    int unit; /* -1 for a strike whose user has moved away */
    struct position from, to;
    struct label text;
    enum style style;

    struct position path[UNIT_MAX_MOVE]; /* the tiles that it enters, in order */
    int path_length;

    uint32_t partners; /* a bit for each unit */

    enum cue_shape shape;
    bool area[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    int32_t glyphs[CUE_MAX_GLYPHS]; /* the content's suggestion: code points, one column wide */
    int glyph_count;                /* at least 1 for a strike */

    bool is_weakness; /* of a hit */
    bool is_critical;
};

/* The log */

struct board_sentence {
    size_t number; /* only ever rises, so a front end can tell what it has already said */
    const char *text;
    const char *working; /* the sum behind its number, or NULL */
    enum style style;
    bool opens_paragraph; /* there is a paragraph for each action */
    bool is_minor;        /* it tells what the board shows anyway, such as a walk */
};

/* A line of the story. It is in the log too. */
struct board_speech {
    const char *speaker, *look, *text; /* all NULL while nobody speaks */
};

/* Input */

enum board_input_kind {
    BOARD_SKIP,    /* End the animations. Send it before acting on any key or click. */
    BOARD_HOVER,   /* Move the cursor to the tile `at`, if there is a cursor. Gives no order. */
    BOARD_TAP,     /* Point to the tile `at`; or choose it, if it was pointed to or hovered over. */
    BOARD_CONFIRM, /* Choose the tile under the cursor. */
    BOARD_STEP,    /* Go one step in the direction `at`: {1, 0} is east. */
    BOARD_NEXT,    /* Go to the next target or unit; while chat is typed, to the next channel. */
    BOARD_PREVIOUS, /* Go the other way. */
    BOARD_SEEK,     /* Go to the command `number` of a replay. */
    BOARD_SAY,      /* Say `text` in the chat. */
};

struct board_input {
    enum board_input_kind kind;
    struct position at;
    int number;
    const char *text;
};

/* The board */

enum board_kind {
    BOARD_OF_BATTLE,
    BOARD_OF_REPLAY,
    BOARD_OF_DUNGEON,
};

struct board {
    enum board_kind kind;
    const char *region_id; /* of the stage or the dungeon's area, or NULL */
    int width, height;
    struct board_tile *tiles; /* row by row */
    struct board_terrain terrains[MAP_MAX_TERRAINS];
    int terrain_count;

    /* In a battle or a replay. A unit keeps its index for as long as it is present. */
    const char *side_titles[BATTLE_SIDES];
    struct board_unit units[BATTLE_MAX_UNITS];
    int unit_count;
    struct board_turn turns[BATTLE_MAX_UNITS];
    int turn_count;
    struct board_sentence *log; /* the latest, oldest first */
    size_t log_count;
    const char *goal; /* how the objective stands, in a few words; NULL if it is a knockout */
    struct board_speech speech;
    const char *hint; /* for a new player, or one who has asked; or NULL */
    bool is_hint_asked_for;
    const char *awaited; /* whom the viewer waits for, while they have nothing to do; or NULL */
    const char *verdict; /* "Victory!", once the last blow has been shown; or NULL */
    bool is_lost;

    /* In a replay: how many of its commands have been played. */
    int played, command_count;

    /* In the dungeon. The last thing is the party. */
    struct board_thing *things;
    int thing_count;
    int light_radius; /* in tiles, around the party */

    uint64_t now_ms;
    struct board_cue *cues;
    int cue_count;
    bool is_past; /* the cues have yet to catch up, so nothing is shown of the choice at hand */
    bool is_calm; /* the player wants no flashing, blinking or shaking */

    bool has_cursor;
    struct position cursor;
    /* A tile is being chosen. The view's rows then suggest tiles: a row's number is an index into
     * `tiles`, and the highlighted row is the one whose tile is under the cursor. */
    bool picks_tile;

    /* What BOARD_STEP, BOARD_NEXT and BOARD_CONFIRM do, as literals: "aim", "next target", "do it".
     * NULL for one that is not worth offering. */
    const char *step_verb, *next_verb, *confirm_verb;

    /* The screen's side of board_send. */
    bool (*take_input)(struct screen *screen, const struct view *view, struct board_input input);
    /* Adds a pane about a tile to another, empty view, and changes nothing. NULL in the dungeon. */
    void (*inspect)(const struct screen *screen, struct position at, struct view *view);

    struct region memory;
};

/* For front ends */

/* Passes input on to the screen whose view this is. Returns false if it means nothing there just
 * now. A step up or down should then move through the rows, and a confirmation choose one. */
bool board_send(struct screen *screen, const struct view *view, struct board_input input);

/* The index of the highlighted row, or the count of rows if there is none. */
size_t board_highlighted_row(const struct screen *screen, const struct view *view);

/* Highlight a row without choosing it: by its index, or the one next to the highlighted one. */
void board_highlight_row(struct screen *screen, const struct view *view, size_t row);
void board_step_row(struct screen *screen, const struct view *view, bool forward);

/* A unit's HP as a bar so many steps long, which is empty only at 0 and full only at full HP. Any
 * change that is forecast shows. */
struct health_bar {
    int steady_end, changing_end;
};

struct health_bar board_health_bar(const struct board_unit *unit, int length);

/* NULL off the board. */
struct board_tile *board_tile(const struct board *board, struct position at);

/* How far a cue has got, from 0 to `steps` - 1; or -1 when it is not playing. */
int board_cue_progress(const struct board_cue *cue, uint64_t now_ms, int steps);

static inline bool board_cue_rises(const struct board_cue *cue)
{
    return cue->kind >= CUE_HIT;
}

/* Adds the log's sentences from index `first` to the end of their paragraph to a line, and returns
 * the index after them. */
size_t board_write_paragraph(const struct board *board, size_t first, struct line *line);

/* A tile of a battle is named as on a chessboard, with A1 at the top left. */
struct label position_name(struct position at);

/* Reads such a name, in either case. False unless it is on the board. */
MUST_USE bool board_parse_position(const struct board *board, const char *text,
                                   struct position *at);

static inline bool position_equal(struct position one, struct position other)
{
    return one.x == other.x && one.y == other.y;
}

/* For screens */

/* Gives a view its board, with no tile explored. */
struct board *view_board(struct view *view, enum board_kind kind, int width, int height);

/* A copy that lasts as long as the board; NULL for NULL. */
const char *board_text(struct board *board, const char *text);

/* Accepts NULL. view_clear calls it. */
void board_free(struct board *board);
