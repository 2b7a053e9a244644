/*
 * A ranked team as a few lines of text, to paste into a chat:
 *
 *     Clay golem: Warden + Brawler, Hammer, Riposte, Stout Ring.
 *
 * Only the words count, so a team survives what chat programs do to it: other line breaks or none,
 * capitals, quote marks, bullets and invisible characters. A golem begins with its form and job,
 * and ends at a full stop or at the next golem. Words between golems are taken for chatter.
 */
#pragma once

#include "common/rules/workshop/team.h"

enum {
    TEAM_TEXT_MAX_BYTES = 1024
};

/* A line for each golem. The caller frees it. */
MUST_USE char *team_to_text(const struct catalogue *catalogue, const struct team *team);

/* Reads names or ids. The team has yet to pass team_check. */
MUST_USE bool team_from_text(const struct catalogue *catalogue, const char *text, struct team *team,
                             struct problem *problem);
