/* Finds what is well formed, but could not be played, in the long game and the dungeon. */
#include <string.h>

#include "common/content/draft.h"

static void check_ranks(struct draft *draft, const struct guild *guild)
{
    for (int i = 1; i < guild->rank_count; i++) {
        if (guild->ranks[i].standing <= guild->ranks[i - 1].standing)
            draft_fault(draft, (struct entry){"guilds", guild->id},
                        ".ranks[%d].standing: must rise above that of the rank before.", i);
    }
}

static void check_life(struct draft *draft, const struct long_game *game)
{
    const struct life_tuning *life = &game->life;
    struct entry entry = {"long_game", "life"};
    if (life->notice >= life->lifespan)
        draft_fault(draft, entry, ".notice: must be less than the lifespan.");
    if (life->notice <= 1 + life->defeat_age + life->overwork_age)
        draft_fault(draft, entry, ".notice: must be more than the age that one battle can add.");
    bool has_first_stage = false;
    for (int i = 0; i < game->life_stage_count; i++)
        has_first_stage |= game->life_stages[i].from_age == 0;
    if (!has_first_stage)
        draft_fault(draft, (struct entry){"features", feature_words[FEATURE_AGE]},
                    ": needs one of life_stages to begin at age 0.");
}

static void check_area(struct draft *draft, const struct area *area)
{
    struct entry entry = {"areas", area->id};
    if (area->ground->blocks_movement || terrain_is_hazard(area->ground))
        draft_fault(draft, entry, ".ground: golems start on it, so it must be safe to stand on.");
    for (int i = 0; i < area->pack_count; i++)
        if (area_find_pack(area, area->packs[i].id) != &area->packs[i])
            draft_fault(draft, entry, ".packs[%d].id: an earlier pack of the area has that id.", i);
    if (area->thing != NULL && !area->thing->traits.thing)
        draft_fault(draft, entry, ".thing: must be an enemy with the trait \"thing\".");
}

static void check_piece(struct draft *draft, const struct map_piece *piece)
{
    for (int y = 1; y < PIECE_HEIGHT; y++)
        if (strlen(piece->rows[y]) != strlen(piece->rows[0]))
            draft_fault(draft, (struct entry){"map_pieces", piece->id},
                        ".rows[%d]: must be as long as the first row.", y);
}

static void check_quest(struct draft *draft, const struct dungeon *dungeon, int index)
{
    const struct dungeon_quest *quest = &dungeon->quests[index];
    bool can_open = quest->after == NULL;
    for (int earlier = 0; earlier < index && !can_open; earlier++)
        can_open = strcmp(dungeon->quests[earlier].id, quest->after) == 0;
    if (!can_open)
        draft_fault(draft, (struct entry){"dungeon_quests", quest->id},
                    ".after: that quest must come earlier in the list.");
}

void draft_check_late_game(struct draft *draft, const struct content *content)
{
    const struct long_game *game = &content->catalogue.long_game;
    for (int i = 0; i < content->dungeon.area_count; i++)
        check_area(draft, &content->dungeon.areas[i]);
    FOR_EACH (map_piece, piece, content->dungeon.pieces, content->dungeon.piece_count)
        check_piece(draft, piece);
    for (int i = 0; i < content->dungeon.quest_count; i++)
        check_quest(draft, &content->dungeon, i);
    for (int i = 0; i < game->guild_count; i++)
        check_ranks(draft, &game->guilds[i]);
    if (game->features[FEATURE_AGE].name != NULL)
        check_life(draft, game);
}
