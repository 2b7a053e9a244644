/* Challenges and invitations from other players. They never interrupt: a notice tells of one, and
 * a key opens them. */
#pragma once

#include "client/core/screen.h"
#include "common/base/text.h"

enum {
    INVITATIONS_MAX = 8
};

struct invitation {
    char from[NAME_SIZE];
    int64_t room; /* 0 to play ranked together */
    enum match_mode mode;
};

/* Those that await an answer, the oldest first. All zeroes is none. */
struct invitations {
    struct invitation each[INVITATIONS_MAX];
    int count;
};

/* Takes in a notification, if it is about an invitation. */
void invitations_take(struct invitations *invitations, struct app *app, const char *method,
                      const struct json *params);

/* Adds the key that answers them, while there are any. They must outlast the screen that it opens.
 */
void invitations_add_key(struct invitations *invitations, struct view *view);
