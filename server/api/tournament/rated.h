/* Looks up the rating by which a caller will be seeded. For this folder. */
#pragma once

#include "server/api/call.h"
#include "server/arena/tournaments/tournaments.h"

/* Later calls `proceed` with the caller's rating or UNRATED, or refuses if that cannot be read. */
void call_with_rating(struct tournaments *tournaments, struct call *call,
                      void (*proceed)(struct tournaments *tournaments, struct call *call,
                                      int rating));
