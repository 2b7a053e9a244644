/* Paying a finished battle to one Golemist, with a report of what came of it. */
#pragma once

#include "common/rules/workshop/golemist.h"

struct payment {
    int golem_ids[GOLEMIST_MAX_GOLEMS]; /* those fielded; an id that is gone is skipped */
    int golem_count;
    int xp;                /* for each of them: see xp_share */
    int jp;                /* for the active job of each */
    int gold;              /* before rings */
    const char *stage_won; /* the id of a campaign stage, or NULL */
    /* The chest is found when `chest_roll`, from 0 to 99, is under `chest_percent` plus the rings'.
     * There is none when its id is NULL. */
    struct loot chest;
    int chest_percent;
    int chest_roll;
    bool is_defeat;
    bool goes_on;     /* the same golems fight again before the Workshop, so no life ends now */
    bool is_timeless; /* as a fight in the shell: no age, errands or upkeep */
};

struct golem_gain {
    int golem_id;
    const struct job *job; /* that was paid */
    int xp;
    int jp;
    int level_before;
    int xp_before;
    int jp_earned_before;
    struct stats stats_before;
    bool opened_jobs[CATALOGUE_MAX_JOBS]; /* by the job's index */
};

struct loot_gain {
    struct loot loot;
    int golem_id; /* who got level gear, or 0 */
    bool from_chest;
};

enum unlock_kind {
    UNLOCK_STAGE,
    UNLOCK_FORM,
    UNLOCK_ITEM, /* in the shop */
};
extern const char *const unlock_kind_words[];

struct unlock {
    enum unlock_kind kind;
    const char *id;
    const char *name;
};

enum {
    REPORT_MAX_UNLOCKS = 32
};

/* How things stood before; the Golemist shows how they stand now. It borrows from the catalogue. */
struct payment_report {
    int gold; /* all that was gained, with rings and the sale of needless loot */
    bool first_clear;
    bool ending; /* the stage won was the final one */
    int golem_count;
    int loot_count;
    int unlock_count;
    struct golem_gain golems[GOLEMIST_MAX_GOLEMS];
    struct loot_gain loot[LOOT_MAX_PIECES];
    struct unlock unlocks[REPORT_MAX_UNLOCKS];
};

/* Cannot fail: what would pass a limit is left out. */
void golemist_pay(const struct catalogue *catalogue, struct golemist *golemist,
                  const struct payment *payment, struct payment_report *report);

/* Takes out of the bag the items that a battle used, whatever their grade. */
void golemist_use_items(const struct catalogue *catalogue, struct golemist *golemist,
                        const struct item *item, int count);

/* Adds XP, with any number of level-ups. */
void golem_gain_xp(struct golem *golem, int xp);
