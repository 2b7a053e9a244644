/* Glicko-2 ratings, as in Mark Glickman's "Example of the Glicko-2 system". */
#pragma once

struct glicko_rating {
    double rating;
    double deviation;
    double volatility;
};

struct glicko_game {
    struct glicko_rating opponent;
    double score; /* 1 for a win, 0.5 for a draw, 0 for a loss */
};

/* A newcomer's: 1500, give or take 350. */
struct glicko_rating glicko_initial(void);

/* The rating after one rating period with these games. With none, only the deviation grows, and
 * never beyond a newcomer's. */
struct glicko_rating glicko_update(struct glicko_rating player, const struct glicko_game *games,
                                   int count);
