/* An elimination bracket as a tree. A large one shows the four rounds around one match. */
#include <string.h>

#include "client/screens/tournament/tournament.h"

enum {
    MOST_ROUNDS_SHOWN = 4,
    MOST_ROUNDS = 16, /* a server that claims more is not believed */
};

/* Matches are listed round by round, and rounds count from 0. */
static int first_match_of(int rounds, int round)
{
    return (1 << rounds) - (1 << (rounds - round));
}

static void add_player(struct pane *pane, const struct fixture_view *match, size_t side, int tier,
                       bool is_focused, const char *me)
{
    const char *name = match->players[side] != NULL ? match->players[side] : "";
    bool is_over = match->outcome != OUTCOME_PENDING;
    bool is_out = is_over && (match->winner == NULL || strcmp(name, match->winner) != 0);
    struct node *node = pane_node(pane, is_out ? NODE_LOCKED : NODE_OPEN,
                                  name[0] == '\0' && is_over ? "(bye)" : name, NULL);
    node->tier = tier;
    node->is_mine = strcmp(name, me) == 0;
    node->is_focused = is_focused;
}

void tournament_add_bracket(const struct tournament_view *tournament, int focus, const char *me,
                            struct pane *pane)
{
    int rounds = tournament->rounds;
    if (rounds < 1 || rounds > MOST_ROUNDS || tournament->match_count < (1 << rounds) - 1)
        return;
    /* The last rounds, unless the focus is earlier: then the rounds that begin with its own. */
    int shown = rounds < MOST_ROUNDS_SHOWN ? rounds : MOST_ROUNDS_SHOWN;
    int first_round = rounds - shown;
    int last_match = 0; /* among the matches of its round */
    while (focus >= 0 && focus < first_match_of(rounds, first_round)) {
        first_round--;
        last_match = (focus - first_match_of(rounds, first_round)) / (1 << (shown - 1));
    }
    pane->tree.kind = TREE_BRACKET;
    const struct fixture_view *match = NULL;
    for (int tier = 0; tier < shown; tier++) {
        int count = 1 << (shown - 1 - tier);
        int first = first_match_of(rounds, first_round + tier) + last_match * count;
        for (int index = first; index < first + count; index++) {
            match = &tournament->matches[index];
            add_player(pane, match, 0, tier, index == focus, me);
            add_player(pane, match, 1, tier, index == focus, me);
        }
    }
    const char *winner = match != NULL && match->winner != NULL ? match->winner : "";
    bool is_champion = winner[0] != '\0' && first_round + shown == rounds;
    struct node *node = pane_node(pane, is_champion ? NODE_DONE : NODE_OPEN, winner, NULL);
    node->tier = shown;
    node->is_mine = strcmp(winner, me) == 0;
}
