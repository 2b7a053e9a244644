/* The codex's chapter of rules: a short form of docs/rules.md and docs/workshop.md. */
#include <string.h>

#include "client/screens/codex/codex.h"

static void add_element_table(const struct battle_definitions *all, struct pane *pane)
{
    FOR_EACH (element, element, all->elements, all->element_count) {
        struct line *line = pane_text(pane, style_of_element(element->id), "%s:", element->name);
        FOR_EACH (matchup, matchup, element->matchups, element->matchup_count) {
            line_text(line, matchup->percent > 100 ? STYLE_STRONG : STYLE_DIM, "%s %d%% on %s",
                      line->span_count > 1 ? "," : "", matchup->percent, matchup->against->name);
        }
    }
}

/* Each %d in a text is the next of its numbers. */
static const struct {
    const char *title;
    const char *text;
    int numbers[4];
    void (*add_table)(const struct battle_definitions *all, struct pane *pane);
} topics[] = {
    {"A turn",
     "A golem may walk up to its Move and take one action, in any order, with the walking split "
     "around the action.\n\nThe turn closes when you end it, on Defend, or when nothing is left to "
     "do. A walk can be undone until something has depended on it.\n\nDefend halves the damage of "
     "hits until the golem's next turn.",
     {0},
     NULL},
    {"The board",
     "Distance is counted in steps up, down, left and right. A golem passes through allies, but "
     "not "
     "through enemies.\n\nWalls block movement and sight. Rough ground costs double. A hazard "
     "hurts "
     "whoever enters it or starts a turn on it.\n\nA golem that is pushed into a wall or another "
     "golem loses %d% of its full HP, and so does the one that it hits.",
     {COLLISION_HP_PERCENT},
     NULL},
    {"Damage",
     "Strength is power × PA for a physical ability, × MA for a magical one, or × their average "
     "for "
     "a mixed one. Half the target's Defense is taken off.\n\nThat is multiplied by the element, "
     "by "
     "%d% on a critical hit (Luck is its chance in percent), by a variance of %d to %d%, and by "
     "%d% if the target defends.\n\nA hit deals at least 1. Healing is strength × variance.",
     {CRITICAL_PERCENT, VARIANCE_MIN_PERCENT, VARIANCE_MAX_PERCENT, GUARD_PERCENT},
     NULL},
    {"Elements",
     "Hitting a weakness gives One More: that golem gets another action, once a turn. Enemies get "
     "it too. Any pair that is not listed is 100%.\n\n",
     {0},
     add_element_table},
    {"Marked attacks",
     "Most enemies mark the tiles that they will strike, and go last in the next round. A mark "
     "hits whoever is there, its maker's own side too.\n\nStep off it, or fell its maker. Shove "
     "the maker, and the mark moves with it. A body or a pillar stops a throw.",
     {0},
     NULL},
    {"The ground",
     "Fire burns reeds, ice freezes shallows, wind spreads embers, and earth raises cover. Look at "
     "a tile to see what changes it.\n\nA barrel blows up when it is struck, and can be shoved. A "
     "foe that is shoved into a chasm is gone; a golem clings on, and is badly hurt.",
     {0},
     NULL},
    {"Flanks and batons",
     "A foe with one of your golems right behind it is flanked, and takes more damage.\n\nA One "
     "More can be passed to an ally, who acts at once and hits harder. Each golem can carry the "
     "baton once a round. Using the same ability twice running is weaker.",
     {0},
     NULL},
    {"Goals and medals",
     "A stage may ask you to survive, protect, escort, reach, hold, or fell a leader. Felling "
     "every foe wins too. If a ward falls, you lose.\n\nA newcomer's tile is shown a round ahead. "
     "Whoever stands on it keeps it out, and is bruised.\n\nEach stage has three medals, which pay "
     "gold the first time that a win earns them.",
     {0},
     NULL},
    {"Techs",
     "A tech joins the abilities of two or three golems, who may belong to different players.\n\n"
     "An ally who knows one part spends its action to link. Before its next turn, a golem in reach "
     "who knows another part finds the tech among its actions. A Triple Tech needs two links. All "
     "of them pay its MP.",
     {0},
     NULL},
    {"Bosses",
     "A boss enters a new phase as its HP falls. Its weakness may change, and it may call for "
     "help.\n\nShoves and crashes do not move a boss. They wear down its poise until it staggers, "
     "which breaks its marked attack. Each stagger takes one more than the last.\n\nA boss never "
     "sleeps, and cannot be fled from.",
     {0},
     NULL},
    {"The order of turns",
     "Rounds: each round by Speed plus a roll of 0 to %d.\nSides: a whole side, then the other.\n"
     "Gauge: twice as fast acts twice as often.\nActive: gauges fill in real time.\n\nIn every "
     "pace, "
     "allies who are next in the queue together act together, in any order.",
     {INITIATIVE_MAX_ROLL},
     NULL},
    {"Playing together",
     "A side has up to %d players and %d golems. Levels are synced, enemies scale to the "
     "party, and everyone is paid.\n\nYou can hand a golem to an ally or to the AI, and take it "
     "back.\n\nWhen the turn clock runs out the golem defends. After %d in a row the AI plays for "
     "you until you are back.",
     {BATTLE_MAX_SIDE_PLAYERS, BATTLE_MAX_SIDE_UNITS, TIMEOUTS_BEFORE_AI},
     NULL},
    {"Levels and jobs",
     "The XP of fallen enemies is shared by the golems fielded, and raises their level.\n\nEach "
     "battle pays JP to a golem's active job, less for a loss. JP buys that job's abilities, "
     "skills and boosts. A golem's loadout takes two jobs' abilities and three skills into "
     "battle.\n\nEvery %d JP ever earned in a job is a job level, "
     "and job levels open further jobs.",
     {JOB_JP_PER_LEVEL},
     NULL},
    {"Winning and losing",
     "A side loses when it has no golem left standing. At the round limit it is a draw.\n\nA lost "
     "stage can be tried again at once. A surrender, a flight or an idle battle pays nothing.\n\nA "
     "gauntlet is several fights in a row, in which HP and MP carry over.",
     {0},
     NULL},
};

void codex_list_rules(const struct app *app, struct view *view)
{
    (void)app;
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        view_row(view, NULL, "%s", topics[i].title)->number = (int64_t)i;
}

void codex_explain_rule(const struct app *app, const struct choice *row, struct pane *pane)
{
    struct buffer text = {0};
    const char *rest = topics[row->number].text;
    const int *number = topics[row->number].numbers;
    for (const char *mark; (mark = strstr(rest, "%d")) != NULL; rest = mark + strlen("%d"))
        buffer_format(&text, "%.*s%d", (int)(mark - rest), rest, *number++);
    buffer_append_text(&text, rest);
    pane_paragraphs(pane, STYLE_NORMAL, buffer_text(&text));
    buffer_free(&text);
    if (topics[row->number].add_table != NULL)
        topics[row->number].add_table(app_content(app)->definitions, pane);
}
