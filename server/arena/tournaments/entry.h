/* What players can do to a tournament. A refusal changes nothing. */
#pragma once

#include "server/arena/tournaments/tournaments.h"

// clang-format off
#define TOURNAMENT_REFUSALS(X) \
    X(UNKNOWN, "unknown_tournament", "There is no such tournament.") \
    X(OVER, "tournament_over", "That tournament is over.") \
    X(STARTED, "tournament_started", "That tournament has already started.") \
    X(ALREADY_ENTERED, "already_entered", "You are in another tournament. Finish it or leave it first.") \
    X(NOT_ENTERED, "not_entered", "You have no match left in that tournament.") \
    X(NOT_ORGANISER, "not_organiser", "Only the tournament's organiser can do that.") \
    X(ALREADY_ORGANISING, "already_organising", "You have opened a tournament that has yet to start.") \
    X(TOO_FEW_PLAYERS, "too_few_players", "A tournament needs at least two players, in different teams.") \
    X(TEAM_FULL, "team_full", "That team has no free place.") \
    X(TOO_MANY, "too_many_tournaments", "This server holds all the tournaments it can. Join one of them.")
// clang-format on

enum tournament_refusal {
    TOURNAMENT_ACCEPTED,
#define X(name, word, sentence) TOURNAMENT_REFUSED_##name,
    TOURNAMENT_REFUSALS(X)
#undef X
};

/* Opens a tournament with the name, shape and terms of `plan`, and sets the plan's
 * id. The organiser enters it if `enters`. `rating` is theirs, or UNRATED. */
MUST_USE enum tournament_refusal tournaments_create(struct tournaments *tournaments,
                                                    struct account *organiser, int rating,
                                                    bool enters, struct tournament *plan);

enum {
    ANY_TEAM = -1
};

/* Taking the last place starts it. To join again is no fault, and can only change one's team. */
MUST_USE enum tournament_refusal tournament_join(struct live_tournament *live,
                                                 struct account *account, int rating, int team);

/* For an account that the tournament awaits. Once it has started, this forfeits every match that
 * is left, the present one included. */
void tournament_withdraw(struct live_tournament *live, struct account *account);

/* By its organiser or a moderator. Seeds go by rating, and then by lot. */
MUST_USE enum tournament_refusal tournament_start(struct live_tournament *live, int64_t by,
                                                  bool moderates);

/* By its organiser until it starts, or by a moderator. Success frees it. Battles that are under way
 * are fought out, and count for nothing. */
MUST_USE enum tournament_refusal tournament_cancel(struct live_tournament *live, int64_t by,
                                                   bool moderates);
