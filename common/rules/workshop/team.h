/* Ranked teams. Everyone builds from the whole catalogue within one budget of points, so nothing
 * that a Golemist owns has any bearing on a team. */
#pragma once

#include "common/base/problem.h"
#include "common/rules/workshop/sheet.h"

/* Something that can go in a part of a build. Its text is the catalogue's. */
struct build_option {
    const char *id; /* NULL: there is no such option */
    const char *name;
    const char *description;
    int points;
};

/* The options of a part, from index 0 up to the first whose id is NULL; or the one with that id. */
struct build_option build_option_at(const struct catalogue *catalogue, enum build_part part,
                                    int index);
struct build_option build_option_find(const struct catalogue *catalogue, enum build_part part,
                                      const char *id);

/* What the catalogue lacks costs nothing. */
int build_points(const struct catalogue *catalogue, const struct build *build);
int team_points(const struct catalogue *catalogue, const struct team *team);

/* Whether the parts exist and go together, whatever they cost. */
MUST_USE bool build_check(const struct catalogue *catalogue, const struct build *build,
                          struct problem *problem);

/* Whether the team may play: each build is sound and within its budget, and so is the whole. */
MUST_USE bool team_check(const struct catalogue *catalogue, const struct team *team,
                         struct problem *problem);

/* The team that plays for a Golemist, who may be NULL: their own, if it passes team_check; or else
 * the first ready-made one that does; or else the starters' forms and jobs. */
struct team team_in_force(const struct catalogue *catalogue, const struct golemist *golemist);

/* Keeps a copy as the Golemist's own. With NULL they have none again. */
void golemist_set_team(struct golemist *golemist, const struct team *team);

/* The fighter that a sound build is at `level`, with gear of that level and every ability of both
 * its jobs. The sheet borrows `name` and `lists`. */
void build_to_sheet(const struct catalogue *catalogue, const struct build *build, int level,
                    const char *name, struct sheet_lists *lists, struct unit_sheet *sheet);
