/* The long game's words, and its switch. Its look-ups are with the others, in catalogue.c. */
#include "common/rules/workshop/long_game.h"

#include <stddef.h>

const char *const feature_words[] = {[FEATURE_ERRANDS] = "errands", [FEATURE_UPGRADES] = "upgrades",
                                     [FEATURE_PERKS] = "perks",     [FEATURE_GUILDS] = "guilds",
                                     [FEATURE_SPIRIT] = "spirit",   [FEATURE_AGE] = "age",
                                     [FEATURE_UPKEEP] = "upkeep",   NULL};

const char *const benefit_words[] = {
#define X(name, word) word,
    BENEFITS(X)
#undef X
        NULL};

const char *const boon_kind_words[] = {[BOON_PERK] = "perk", [BOON_UPGRADE] = "upgrade", NULL};

void long_game_stop_ageing(struct long_game *game)
{
    game->features[FEATURE_AGE] = (struct feature){0};
    game->life_stage_count = 0;
}
