/* Naming units, tiles and terrains. */
#include "client/screens/viewpoint/names.h"

#include <ctype.h>
#include <string.h>

#include "common/base/text.h"

enum {
    TAG_COLUMNS = 2
};

static bool share_name(const struct battle *battle, int left, int right)
{
    return strcmp(battle->units[left].sheet->name, battle->units[right].sheet->name) == 0;
}

/* Its place, from 1, among those of its side that have its name; 0 if it is the only one. */
static int namesake_number(const struct battle *battle, int unit)
{
    int count = 0;
    int number = 0;
    for (int other = 0; other < battle->unit_count; other++) {
        if (battle->units[other].side == battle->units[unit].side &&
            share_name(battle, unit, other)) {
            count++;
            number = other == unit ? count : number;
        }
    }
    return count > 1 ? number : 0;
}

static bool has_namesake_on(const struct battle *battle, int side, int unit)
{
    for (int other = 0; other < battle->unit_count; other++)
        if (battle->units[other].side == side && share_name(battle, unit, other))
            return true;
    return false;
}

/* Whether the unit is a foe of `side` that has the name of one of its own. */
static bool is_rival_namesake(const struct battle *battle, int side, int unit)
{
    return battle->units[unit].side != side && has_namesake_on(battle, side, unit);
}

static struct label numbered(const struct battle *battle, int unit, const char *name)
{
    int number = namesake_number(battle, unit);
    return number > 0 ? label_format("%s %d", name, number) : label_format("%s", name);
}

struct label unit_own_name(const struct battle *battle, int unit)
{
    return numbered(battle, unit, battle->units[unit].sheet->name);
}

struct label unit_name(const struct battle *battle, int side, int unit)
{
    struct label name = unit_own_name(battle, unit);
    uint8_t owner = battle->units[unit].owner;
    if (!is_rival_namesake(battle, side, unit))
        return name;
    return owner == BATTLE_AI ? label_format("Rival %s", name.text)
                              : label_format("%s's %s", player_words(battle, owner), name.text);
}

/* The start of the name's last word, which is the telling one in "Frost Imp". */
static const char *last_word(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space && isalpha((unsigned char)space[1]) ? space + 1 : name;
}

struct label unit_given_name(const struct battle *battle, int unit)
{
    return numbered(battle, unit, last_word(battle->units[unit].sheet->name));
}

struct label unit_short_name(const struct battle *battle, int side, int unit)
{
    return label_format("%s%s", is_rival_namesake(battle, side, unit) ? "rival " : "",
                        unit_given_name(battle, unit).text);
}

/* The tags that a unit would like, best first: its first two letters or its initial and number,
 * then its initial with each later letter, and at last with a digit. */
static struct label wished_tag(const struct battle *battle, int side, int unit, int wish)
{
    const char *word = last_word(battle->units[unit].sheet->name);
    int number = namesake_number(battle, unit);
    bool is_ally = battle->units[unit].side == side;
    int initial = isalpha((unsigned char)word[0]) ? word[0] : 'x';
    initial = is_ally ? toupper(initial) : tolower(initial);
    if (wish == 0 && number > 0)
        return label_format("%c%d", initial, number);
    if (wish == 0) {
        struct label tag = label_format("%.*s", (int)text_fit(word, TAG_COLUMNS), word);
        tag.text[0] = (char)(isalpha((unsigned char)word[0]) ? initial : word[0]);
        return tag;
    }
    int letters = (int)strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (wish + 1 < letters)
        return label_format("%c%c", initial, word[wish + 1]);
    static const char symbols[] = "123456789abcdefghijklmnopqrstuvwxyz";
    return label_format("%c%c", initial, symbols[(size_t)(unit + wish - 1) % (sizeof symbols - 1)]);
}

struct label unit_tag(const struct battle *battle, int side, int unit)
{
    /* Earlier units choose first, so a summon never changes another's letters. */
    struct label tags[BATTLE_MAX_UNITS];
    for (int next = 0; next <= unit; next++) {
        bool is_free = false;
        for (int wish = 0; !is_free; wish++) {
            tags[next] = wished_tag(battle, side, next, wish);
            is_free = text_width(tags[next].text) == TAG_COLUMNS;
            for (int earlier = 0; is_free && earlier < next; earlier++)
                is_free = strcmp(tags[earlier].text, tags[next].text) != 0;
        }
    }
    return tags[unit];
}

enum style unit_style(const struct battle *battle, int side, int unit)
{
    return battle->units[unit].side == side ? STYLE_ALLY : STYLE_ENEMY;
}

const char *player_words(const struct battle *battle, int player)
{
    return player < battle->setup->player_count ? battle->setup->players[player].name : "the AI";
}

struct label side_name(const struct battle *battle, int side)
{
    struct label names = {{0}};
    int left = side_player_count(battle, side);
    for (int player = 0; player < battle->setup->player_count; player++)
        if (battle->setup->players[player].side == side)
            label_append(&names, --left > 0 ? ", " : " and ",
                         label_format("%s", player_words(battle, player)));
    return names.text[0] ? names : label_format("the AI");
}

int side_player_count(const struct battle *battle, int side)
{
    int count = 0;
    for (int player = 0; player < battle->setup->player_count; player++)
        count += battle->setup->players[player].side == side;
    return count;
}

struct label tile_name(struct tile tile)
{
    return position_name(position_of(tile));
}

struct label tile_bearing(struct tile from, struct tile to)
{
    int east = to.x - from.x;
    int south = to.y - from.y;
    struct label across = label_format("%d %s", abs(east), east > 0 ? "east" : "west");
    struct label down = label_format("%d %s", abs(south), south > 0 ? "south" : "north");
    if (east != 0 && south != 0)
        return label_format("%s, %s", across.text, down.text);
    if (east == 0 && south == 0)
        return label_format("here");
    return east != 0 ? across : down;
}

bool terrain_is_plain(const struct terrain *terrain)
{
    return !terrain->blocks_movement && !terrain->blocks_sight && !terrain->rough &&
           !terrain_is_hazard(terrain);
}

struct label terrain_words(const struct terrain *terrain)
{
    struct label traits = {{0}};
    if (terrain->blocks_movement)
        label_append(&traits, ", ", label_format("blocks the way"));
    if (terrain->swallows)
        label_append(&traits, ", ", label_format("swallows whoever is shoved in"));
    if (terrain->blocks_sight)
        label_append(&traits, ", ", label_format("blocks sight"));
    if (terrain->rough)
        label_append(&traits, ", ", label_format("costs 2 to enter"));
    if (terrain->damage.flat > 0)
        label_append(&traits, ", ", label_format("hurts for %d", terrain->damage.flat));
    if (terrain->damage.percent > 0)
        label_append(&traits, ", ", label_format("takes %d%% of full HP", terrain->damage.percent));
    if (terrain->status)
        label_append(&traits, ", ", label_format("gives %s", terrain->status->name));
    FOR_EACH (reaction, reaction, terrain->reactions, terrain->reaction_count) {
        label_append(
            &traits, ", ",
            reaction->becomes == terrain
                ? label_format("%s spreads it", reaction->element->name)
                : label_format("%s makes %s", reaction->element->name, reaction->becomes->name));
    }
    return label_format("%s%s%s", terrain->name, traits.text[0] ? ": " : "", traits.text);
}
