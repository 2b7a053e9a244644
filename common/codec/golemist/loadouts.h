/* What the protocol says about loadouts and ranked teams, in the manner of shapes.h and view.h. */
#pragma once

#include "common/codec/golemist/shapes.h"

/* One thing that could go in a part of a loadout, and what it would change. */
struct part_offer {
    enum loadout_part part;
    const char *id; /* NULL empties the part */
    const char *name, *description;
    bool is_chosen;
    struct requirement_view requires;
    enum workshop_refusal refusal;
    const char *teacher; /* of a skill that is not yet learned; or NULL */
    int jp_cost;
    struct stats after;
    struct kit_change change;
};

struct oil_offer {
    const char *id; /* NULL is plain oil */
    const char *name, *description;
    int upkeep;
    bool is_chosen;
};

/* loadout.options */
struct loadout_options_view {
    int golem;
    struct part_offer *choices;
    struct oil_offer *oils;
    int choice_count, oil_count;
};
extern const struct field loadout_options_view_fields[];

MUST_USE struct json *loadout_options_view(const struct catalogue *catalogue,
                                           const struct golemist *golemist,
                                           const struct golem *golem);

/* How what the golem fights with would differ if it were `changed`. */
struct kit_change show_kit_change(struct region *region, const struct catalogue *catalogue,
                                  const struct golem *golem, const struct golem *changed);

/* Fills in the members of the view that concern its loadout, keepsake and oil. */
void show_loadout(struct region *region, const struct catalogue *catalogue,
                  const struct golemist *golemist, const struct golem *golem,
                  struct golem_view *view);

/* team.get and team.set */
struct team_view {
    struct team team;
    const char *text;
    const char *problem; /* why their own team is not the one shown; or NULL */
    int points, budget, golem_budget;
    bool is_own;
};
extern const struct field team_view_fields[];

MUST_USE struct json *team_view(const struct catalogue *catalogue, const struct golemist *golemist);
