/* Builds the long game's part of the catalogue from checked JSON. */
#include "common/content/read_long_game.h"

#include "common/content/values.h"

static struct benefits read_benefits(const struct json *owner)
{
    struct benefits benefits;
    for (int kind = 0; kind < BENEFIT_COUNT; kind++)
        benefits.of[kind] = json_get_int(json_get(owner, "benefits"), benefit_words[kind], 0);
    return benefits;
}

static void read_features(const struct json *list, struct region *region, struct long_game *game)
{
    for (int kind = 0; kind < FEATURE_COUNT; kind++) {
        const struct json *json = draft_find(list, feature_words[kind]);
        game->features[kind] = (struct feature){
            .name = json_get_string(json, "name", NULL),
            .description = values_text(json, "description"),
            .requires = values_words(region, json_get(json, "requires")),
        };
    }
}

static void read_boons(const struct json *list, enum boon_kind kind, struct region *region,
                       struct long_game *game)
{
    struct boon *boon = values_allocate(region, list, sizeof *boon, &game->boon_counts[kind]);
    game->boons[kind] = boon;
    JSON_EACH (json, list) {
        *boon++ = (struct boon){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .guild = json_get_string(json, "guild", NULL),
            .kind = kind,
            .price = json_get_int(json, "price", 0),
            .requires = values_words(region, json_get(json, "requires")),
            .benefits = read_benefits(json),
        };
    }
}

static void read_errands(const struct json *list, struct region *region, struct long_game *game)
{
    struct errand *errand = values_allocate(region, list, sizeof *errand, &game->errand_count);
    game->errands = errand;
    JSON_EACH (json, list) {
        *errand++ = (struct errand){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .guild = json_get_string(json, "guild", NULL),
            .requires = values_words(region, json_get(json, "requires")),
            .battles = json_get_int(json, "battles", 1),
            .fee_per_level = json_get_int(json, "fee_per_level", 0),
            .gold_percent = json_get_int(json, "gold_percent", 0),
            .xp_percent = json_get_int(json, "xp_percent", 0),
            .jp_percent = json_get_int(json, "jp_percent", 0),
            .standing = json_get_int(json, "standing", 0),
        };
    }
}

static void read_ranks(struct draft *draft, const struct json *list, struct region *region,
                       struct guild *guild)
{
    struct guild_rank *rank = values_allocate(region, list, sizeof *rank, &guild->rank_count);
    guild->ranks = rank;
    JSON_EACH (json, list) {
        *rank = (struct guild_rank){.name = values_text(json, "name"),
                                    .standing = json_get_int(json, "standing", 0),
                                    .benefits = read_benefits(json)};
        if (rank > guild->ranks && rank->standing <= rank[-1].standing)
            draft_fault(draft, (struct entry){"guilds", guild->id},
                        ".ranks[%td].standing: must be above that of the rank before.",
                        rank - guild->ranks);
        rank++;
    }
}

static void read_guilds(struct draft *draft, struct region *region, struct long_game *game)
{
    const struct json *list = json_get(draft->root, "guilds");
    struct guild *guild = values_allocate(region, list, sizeof *guild, &game->guild_count);
    game->guilds = guild;
    JSON_EACH (json, list) {
        guild->id = values_text(json, "id");
        guild->name = values_text(json, "name");
        guild->description = values_text(json, "description");
        read_ranks(draft, json_get(json, "ranks"), region, guild++);
    }
}

static void read_life_stages(const struct json *list, struct region *region, struct long_game *game)
{
    struct life_stage *stage =
        values_allocate(region, list, sizeof *stage, &game->life_stage_count);
    game->life_stages = stage;
    JSON_EACH (json, list) {
        *stage++ = (struct life_stage){
            .id = values_text(json, "id"),
            .name = values_text(json, "name"),
            .description = values_text(json, "description"),
            .from_age = json_get_int(json, "from_age", 0),
            .stat_percent = values_stats(json_get(json, "stat_percent")),
            .jp_percent = json_get_int(json, "jp_percent", 0),
            .is_old = json_get_boolean(json, "old", false),
        };
    }
}

static void read_numbers(const struct json *json, struct long_game *game)
{
    const struct json *life = json_get(json, "life");
    const struct json *spirit = json_get(json, "spirit");
    game->berths = json_get_int(json, "berths", 0);
    game->errand_places = json_get_int(json, "errand_places", 0);
    game->upkeep_per_level = json_get_int(json, "upkeep_per_level", 0);
    game->upkeep_limit_percent = json_get_int(json, "upkeep_limit_percent", 0);
    game->perk_reset_price = json_get_int(json, "perk_reset_price", 0);
    game->life = (struct life_tuning){
        .lifespan = json_get_int(life, "lifespan", 0),
        .notice = json_get_int(life, "notice", 0),
        .defeat_age = json_get_int(life, "defeat_age", 0),
        .overwork_age = json_get_int(life, "overwork_age", 0),
        .stamina = json_get_int(life, "stamina", 0),
        .rest = json_get_int(life, "rest", 0),
        .restore_age = json_get_int(life, "restore_age", 0),
        .restore_price = json_get_int(life, "restore_price", 0),
        .core_percent = json_get_int(life, "core_percent", 0),
        .core_level = json_get_int(life, "core_level", 1),
        .carry_percent = json_get_int(life, "carry_percent", 0),
    };
    game->spirit = (struct spirit_tuning){
        .base_cost = json_get_int(spirit, "base_cost", 0),
        .cap = json_get_int(spirit, "cap", 0),
        .party_size = json_get_int(spirit, "party_size", 0),
        .ranked_per_golem = json_get_int(spirit, "ranked_per_golem", 0),
    };
}

static void check_life(struct draft *draft, const struct long_game *game)
{
    if (!game->features[FEATURE_AGE].name)
        return;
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

void draft_read_long_game(struct draft *draft, struct region *region, struct content *content)
{
    struct long_game *game = &content->catalogue.long_game;
    read_features(json_get(draft->root, "features"), region, game);
    read_boons(json_get(draft->root, "perks"), BOON_PERK, region, game);
    read_boons(json_get(draft->root, "upgrades"), BOON_UPGRADE, region, game);
    read_errands(json_get(draft->root, "errands"), region, game);
    read_guilds(draft, region, game);
    read_life_stages(json_get(draft->root, "life_stages"), region, game);
    read_numbers(json_get(draft->root, "long_game"), game);
    check_life(draft, game);
}
