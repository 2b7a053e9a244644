/* Begins daily runs, and keeps their scores. */
#include "server/arena/expeditions/daily_runs.h"

#include <stdlib.h>

#include "common/expedition/daily.h"
#include "server/store/daily_table.h"

int daily_runs_today(const struct expeditions *expeditions)
{
    return (int)(clock_unix_seconds(expeditions->services.clock) / SECONDS_PER_DAY);
}

void daily_runs_begin(struct party *party)
{
    struct expedition *expedition = &party->expedition;
    expedition->is_daily = expedition->is_private = true;
    expedition->is_hardcore = false;
    expedition->ascension = 0;
    expedition->day = daily_runs_today(party->expeditions);
    expedition->day_seed = daily_seed(party->expeditions->daily_secret, expedition->day);
    expedition->depth =
        daily_depth(&expeditions_content(party->expeditions)->dungeon, expedition->day_seed);
}

void daily_runs_note_start(struct party *party)
{
    struct expedition *expedition = &party->expedition;
    struct explorer *explorer = party->explorers[0];
    expedition->is_scored = explorer->scored_day < expedition->day;
    if (expedition->is_scored)
        explorer->scored_day = expedition->day;
}

struct golemist *daily_runs_lend(struct party *party, const struct content *content)
{
    if (party->lent == NULL)
        party->lent = daily_lend(content, party->expedition.day_seed);
    return party->lent;
}

void daily_runs_record(const struct party *party, const struct content *content)
{
    const struct expedition *expedition = &party->expedition;
    struct buffer result = {0};
    daily_describe(content, expedition, &result);
    struct json *ids = json_new_array();
    for (int i = 0; i < expedition->tally.battle_count; i++)
        json_add_integer(ids, NULL, expedition->tally.battles[i]);
    char *battles = json_to_text(ids);
    daily_table_save(party->expeditions->services.store, expedition->day,
                     &(struct daily_row){.account = expedition->members[0].account,
                                         .score = daily_score(expedition),
                                         .depth = expedition->depth,
                                         .is_won = expedition->tally.is_won,
                                         .is_over = expedition->members[0].parting != PARTING_NONE,
                                         .result = buffer_text(&result),
                                         .battles = battles});
    free(battles);
    json_free(ids);
    buffer_free(&result);
}
