/* The codex's chapter of rules: a short form of docs/rules.md and docs/workshop.md. */
#include "client/link/mirror.h"
#include "client/screens/codex/codex.h"
#include "common/json/json.h"

static void add_element_table(const struct mirror *mirror, struct pane *pane)
{
    JSON_EACH (element, json_get(mirror_content(mirror), "elements")) {
        struct line *line = pane_text(pane, style_of_element(json_get_string(element, "id", NULL)),
                                      "%s:", json_get_string(element, "name", ""));
        JSON_EACH (against, json_get(element, "against")) {
            int64_t percent = json_integer(against, 100);
            line_text(line, percent > 100 ? STYLE_STRONG : STYLE_DIM, "%s %lld%% on %s",
                      line->span_count > 1 ? "," : "", (long long)percent,
                      mirror_name(mirror, "elements", json_key(against)));
        }
    }
}

static const struct {
    const char *title;
    const char *text;
    void (*add_table)(const struct mirror *mirror, struct pane *pane);
} topics[] = {
    {"A turn",
     "A golem may walk up to its Move and take one action, in any order, with the walking split "
     "around the action.\n\nThe turn closes when you end it, on Defend, or when nothing is left to "
     "do. A walk can be undone until something has depended on it.\n\nDefend halves the damage of "
     "hits until the golem's next turn.",
     NULL},
    {"The field",
     "Distance is counted in steps up, down, left and right. A golem passes through allies, but "
     "not "
     "through enemies.\n\nWalls block movement and sight. Rough ground costs 2. A hazard hurts "
     "whoever enters it or starts a turn on it.\n\nA golem that is pushed into a wall or another "
     "golem loses 10% of its full HP, and so does the one that it hits.",
     NULL},
    {"Damage",
     "Strength is power × PA for a physical ability, × MA for a magical one, or × their average "
     "for "
     "a mixed one. Half the target's Defense is taken off.\n\nThat is multiplied by the element, "
     "by "
     "1.5 on a critical hit (Luck is its chance in percent), by a variance of 90 to 110%, and by "
     "0.5 if the target defends.\n\nA hit deals at least 1. Healing is strength × variance.",
     NULL},
    {"Elements",
     "Hitting a weakness gives One More: that golem gets another action, once a turn. Enemies get "
     "it too. Any pair that is not listed is 100%.\n\n",
     add_element_table},
    {"Techs",
     "A tech joins the abilities of two or three golems, who may belong to different players.\n\n"
     "An ally who knows one part spends its action to link. Before its next turn, a golem in reach "
     "who knows another part finds the tech among its actions. A Triple Tech needs two links. All "
     "of them pay its MP.",
     NULL},
    {"Bosses",
     "A boss enters a new phase as its HP falls. Its weakness may change, and it may call for "
     "help.\n\nA marked attack shows its tiles a turn ahead: step out, or fell its maker.\n\nA "
     "boss "
     "never sleeps, and cannot be fled from.",
     NULL},
    {"The order of turns",
     "Rounds: each round by Speed plus a roll of 0 to 5.\nSides: a whole side, then the other.\n"
     "Gauge: twice as fast acts twice as often.\nActive: gauges fill in real time.\n\nIn every "
     "pace, "
     "allies who are next in the queue together act together, in any order.",
     NULL},
    {"Playing together",
     "A side has up to four players and eight golems. Levels are synced, enemies scale to the "
     "party, and everyone is paid.\n\nYou can hand a golem to an ally or to the AI, and take it "
     "back.\n\nWhen the turn clock runs out the golem defends. After two in a row the AI plays for "
     "you until you are back.",
     NULL},
    {"Levels and jobs",
     "The XP of fallen enemies is shared by the golems fielded, and raises their level.\n\nEach "
     "battle pays JP to a golem's active job, less for a loss. JP buys that job's abilities and "
     "boosts, which stay when the job changes.\n\nEvery 200 JP ever earned in a job is a job "
     "level, "
     "and job levels open further jobs.",
     NULL},
    {"Winning and losing",
     "A side loses when it has no golem left standing. At the round limit it is a draw.\n\nA lost "
     "stage can be tried again at once. A surrender, a flight or an idle battle pays nothing.\n\nA "
     "gauntlet is several fights in a row, in which HP and MP carry over.",
     NULL},
};

void codex_list_rules(struct screen *screen, struct view *view)
{
    (void)screen;
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        view_row(view, NULL, "%s", topics[i].title)->number = (int64_t)i;
}

void codex_explain_rule(struct screen *screen, const struct choice *row, struct pane *pane)
{
    pane_paragraphs(pane, STYLE_NORMAL, topics[row->number].text);
    if (topics[row->number].add_table != NULL)
        topics[row->number].add_table(app_mirror(screen->app), pane);
}
