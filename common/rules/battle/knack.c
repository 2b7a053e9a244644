/* What a knack makes of a sheet. */
#include "common/rules/battle/knack.h"

#include "common/rules/battle/numbers.h"

void traits_add(struct traits *sum, const struct traits *more)
{
    sum->double_strike |= more->double_strike;
    sum->counter |= more->counter;
    sum->revive |= more->revive;
    sum->status_ward |= more->status_ward;
    sum->immovable |= more->immovable;
    sum->no_weakness |= more->no_weakness;
    sum->clings |= more->clings;
    sum->sure_footed |= more->sure_footed;
    sum->slips_past |= more->slips_past;
    sum->hazard_proof |= more->hazard_proof;
    sum->keeps_link |= more->keeps_link;
    sum->shove_tiles = lesser(sum->shove_tiles + more->shove_tiles, EFFECT_MAX_TILES);
    sum->poise = lesser(sum->poise + more->poise, UNIT_MAX_POISE);
    sum->regeneration_percent = lesser(sum->regeneration_percent + more->regeneration_percent, 100);
    sum->evasion_percent = lesser(sum->evasion_percent + more->evasion_percent, 100);
}

int sheet_find_knack(const struct unit_sheet *sheet, const struct knack *knack)
{
    for (int index = 0; index < sheet->knack_count; index++)
        if (sheet->knacks[index] == knack)
            return index;
    return -1;
}

static void change_stats(struct stats *stats, const struct knack *knack)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int value = stats->of[stat];
        value += value * knack->stat_percent.of[stat] / 100 + knack->stat_change.of[stat];
        /* No knack takes the last point of a stat. */
        stats->of[stat] = (int16_t)clamp(value, lesser(stats->of[stat], 1),
                                         stat == STAT_MOVE ? UNIT_MAX_MOVE : UNIT_MAX_STAT);
    }
}

void sheet_add_knack(struct unit_sheet *sheet, const struct knack *room[UNIT_MAX_KNACKS],
                     const struct knack *knack)
{
    if (sheet->knack_count == UNIT_MAX_KNACKS || sheet_find_knack(sheet, knack) >= 0)
        return;
    for (int index = 0; index < sheet->knack_count; index++)
        room[index] = sheet->knacks[index];
    room[sheet->knack_count++] = knack;
    sheet->knacks = room;
    traits_add(&sheet->traits, &knack->traits);
    change_stats(&sheet->stats, knack);
}
