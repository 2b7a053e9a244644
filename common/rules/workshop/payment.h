/* Paying a finished battle to one Golemist, with a report of what came of it. */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/news.h"

struct payment {
    int golem_ids[GOLEMIST_MAX_GOLEMS]; /* those fielded; an id that is gone is skipped */
    int golem_count;
    int xp;                              /* for each of them: see xp_share */
    int jp;                              /* for the active job of each */
    int gold;                            /* before rings */
    const char *stage_won;               /* the id of a campaign stage, or NULL */
    const struct milestone *medal_stage; /* or NULL */
    unsigned medals;                     /* a bit for each of its medals that was earned */
    int medal_gold;                      /* for each that is new */
    /* The chest is found when `chest_roll`, from 0 to 99, is under `chest_percent` plus the rings'.
     * There is none when its id is NULL. */
    struct loot chest;
    int chest_percent;
    int chest_roll;
    bool is_defeat;
    bool goes_on;     /* the same golems fight again before the Workshop, so no life ends now */
    bool is_timeless; /* as a fight in the shell: no age, errands or upkeep */
};

/* A golem, and the job that was paid, at one moment. */
struct golem_moment {
    int level;
    int xp;
    int jp_earned;
    int jp_left;
    struct stats stats;
};

struct golem_gain {
    int golem_id;
    char name[NAME_SIZE];
    const struct job *job; /* that was paid */
    int xp;
    int jp;
    struct golem_moment before;
    struct golem_moment after;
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
    UNLOCK_ITEM,    /* in the shop */
    UNLOCK_FEATURE, /* of the long game */
};
extern const char *const unlock_kind_words[];

struct unlock {
    enum unlock_kind kind;
    const char *id;
    const char *name;
};

enum {
    REPORT_MAX_UNLOCKS = 32,
    /* Four of each golem, then upkeep, the guilds and the medals. */
    REPORT_MAX_NEWS = 4 * GOLEMIST_MAX_GOLEMS + 8 + BATTLE_MAX_MEDALS,
};

/* It borrows from the catalogue. */
struct payment_report {
    int gold; /* the change in the purse: with rings, sales and errands, less upkeep and fees */
    bool first_clear;
    bool ending; /* the stage won was the final one */
    int golem_count;
    int loot_count;
    int unlock_count;
    int news_count;
    struct golem_gain golems[GOLEMIST_MAX_GOLEMS];
    struct loot_gain loot[LOOT_MAX_PIECES];
    struct unlock unlocks[REPORT_MAX_UNLOCKS];
    struct news news[REPORT_MAX_NEWS];
};

/* Cannot fail: what would pass a limit is left out. Golems whose life ends are gone afterwards. */
void golemist_pay(const struct catalogue *catalogue, struct golemist *golemist,
                  const struct payment *payment, struct payment_report *report);

/* Takes out of the bag the items that a battle used, whatever their grade. */
void golemist_use_items(const struct catalogue *catalogue, struct golemist *golemist,
                        const struct item *item, int count);

/* Adds XP, with any number of level-ups. */
void golem_gain_xp(struct golem *golem, int xp);

/* Adds what fits of the JP to a job, and returns that amount. */
int golem_gain_jp(struct golem *golem, const struct job *job, int jp);

bool payment_has_golem(const struct payment *payment, int golem_id);

/* Adds news about a golem, or with NULL about none. */
void report_add_news(struct payment_report *report, const struct golem *golem, struct news news);
