/* Words and colours for what the server says of the shell dungeon. */
#include "client/shell/say.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/spoken.h"
#include "common/base/text.h"
#include "common/codec/fields.h"
#include "common/expedition/expedition.h"

enum {
    BAR_WIDTH = 10,
    HURT_PERCENT = 50,
    DYING_PERCENT = 25,
};

static bool has_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && (!refusal || refusal[0] == '\0') && terminal &&
           strcmp(terminal, "dumb") != 0;
}

void say(enum tone tone, const char *format, ...)
{
    static const char *const codes[] = {
        [TONE_DIM] = "2",      [TONE_STRONG] = "1", [TONE_GOOD] = "32",
        [TONE_WARNING] = "33", [TONE_BAD] = "1;31", [TONE_TREASURE] = "36",
    };
    struct buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&line, format, arguments);
    va_end(arguments);
    char *text = buffer_take(&line);
    text_sanitise(text);
    if (codes[tone] && has_colour())
        printf("\x1b[%sm%s\x1b[0m\n", codes[tone], text);
    else
        puts(text);
    fflush(stdout); /* the process may be cut short */
    free(text);
}

static const char *text_of(const struct json *object, const char *key)
{
    return json_get_string(object, key, "");
}

static int number_of(const struct json *object, const char *key)
{
    return json_get_int(object, key, 0);
}

/* Those that are left out are plain. */
static const enum tone tiding_tones[TIDING_COUNT] = {
    [TIDING_ENCOUNTER] = TONE_WARNING, [TIDING_SIGHTED] = TONE_WARNING,
    [TIDING_FAILED] = TONE_WARNING,    [TIDING_DEFEAT] = TONE_BAD,
    [TIDING_VICTORY] = TONE_GOOD,      [TIDING_ESCAPED] = TONE_GOOD,
    [TIDING_HOME] = TONE_GOOD,         [TIDING_LEVEL_UP] = TONE_STRONG,
    [TIDING_QUEST] = TONE_STRONG,      [TIDING_CHEST] = TONE_TREASURE,
    [TIDING_CURIO] = TONE_TREASURE,    [TIDING_TOMBSTONE] = TONE_TREASURE,
    [TIDING_ARRIVED] = TONE_DIM,       [TIDING_NOTHING] = TONE_DIM,
};

/* What only a newer server tells of is said plainly, as news of the party is. */
static enum tiding tiding_of(const struct json *entry)
{
    return (enum tiding)word_index_or(tiding_words, text_of(entry, "type"), TIDING_PARTY);
}

static int share_percent(int64_t part, int64_t whole)
{
    return part <= 0 ? 0 : part >= whole ? 100 : (int)((100 * part + whole - 1) / whole);
}

static int party_percent(const struct json *view)
{
    int64_t hp = 0;
    int64_t full = 0;
    JSON_EACH (golem, json_get(view_member(view), "golems")) {
        hp += number_of(golem, "hp");
        full += number_of(golem, "max_hp");
    }
    return share_percent(hp, full);
}

static enum tone tone_of_health(int percent)
{
    return percent < DYING_PERCENT ? TONE_BAD : percent < HURT_PERCENT ? TONE_WARNING : TONE_PLAIN;
}

/* The party's HP on one line. */
static void say_health(const struct json *view)
{
    struct buffer line = {0};
    JSON_EACH (golem, json_get(view_member(view), "golems")) {
        buffer_format(&line, "  %s %d/%d", text_of(golem, "name"), number_of(golem, "hp"),
                      number_of(golem, "max_hp"));
    }
    say(tone_of_health(party_percent(view)), "%s", buffer_text(&line));
    buffer_free(&line);
}

void say_log(const struct json *view, const struct shell_flags *flags)
{
    bool has_won = false;
    JSON_EACH (entry, json_get(view, "log")) {
        enum tiding type = tiding_of(entry);
        bool is_idle = flags->from_shell && type == TIDING_NOTHING;
        if (flags->quiet ? type == TIDING_DEFEAT : !is_idle)
            say(tiding_tones[type], "%s", text_of(entry, "text"));
        has_won |= type == TIDING_VICTORY;
    }
    if (has_won && !flags->quiet)
        say_health(view);
}

/* The spaces that bring a name to a column. */
static int padding(const char *name, size_t columns)
{
    size_t width = text_width(name);
    return width < columns ? (int)(columns - width) : 0;
}

static void say_golem(const struct json *golem, size_t name_columns)
{
    const char *name = text_of(golem, "name");
    const char *status = text_of(golem, "status");
    int percent = share_percent(number_of(golem, "hp"), number_of(golem, "max_hp"));
    int filled = (percent * BAR_WIDTH + 99) / 100;
    say(tone_of_health(percent), "  %s%*s  level %-2d [%.*s%.*s] %3d/%-3d HP  %2d/%-2d MP%s%s",
        name, padding(name, name_columns), "", number_of(golem, "level"), filled, "##########",
        BAR_WIDTH - filled, "----------", number_of(golem, "hp"), number_of(golem, "max_hp"),
        number_of(golem, "mp"), number_of(golem, "max_mp"), status[0] != '\0' ? "  " : "", status);
}

/* ", Potion x2, Weapon level 4". A piece of gear has its level for an amount. */
static void append_loot(struct buffer *line, const struct json *loot)
{
    JSON_EACH (entry, loot) {
        const char *id = text_of(entry, "id");
        bool is_gear = strcmp(id, "weapon") == 0 || strcmp(id, "armor") == 0;
        buffer_format(line, "%s%s", line->length > 0 ? ", " : "",
                      spoken_name(text_of(entry, "name")).text);
        if (!is_gear && number_of(entry, "amount") > 1)
            buffer_format(line, " x%d", number_of(entry, "amount"));
    }
}

/* The gold and loot of a member, a quest or a tombstone. The caller frees it. */
static char *describe_goods(const struct json *holder)
{
    struct buffer line = {0};
    if (number_of(holder, "gold") > 0)
        buffer_format(&line, "%d gold", number_of(holder, "gold"));
    append_loot(&line, json_get(holder, "loot"));
    buffer_append_text(&line, line.length > 0 ? "" : "nothing");
    return buffer_take(&line);
}

void say_status(const struct json *view, const char *name, const char *place)
{
    const struct json *area = json_get(view, "area");
    const struct json *member = view_member(view);
    int depth = number_of(view, "depth");
    if (depth == 0) {
        say(TONE_STRONG, "%s is at home.", name);
    } else {
        say(TONE_STRONG, "%s is in %s: depth %d, %s (level %d).", name, place, depth,
            text_of(area, "name"), number_of(area, "level"));
    }
    size_t columns = 0;
    JSON_EACH (golem, json_get(member, "golems")) {
        size_t width = text_width(text_of(golem, "name"));
        columns = width > columns ? width : columns;
    }
    JSON_EACH (golem, json_get(member, "golems"))
        say_golem(golem, columns);
    struct buffer supplies = {0};
    append_loot(&supplies, json_get(member, "supplies"));
    say(TONE_PLAIN, "Supplies: %s", supplies.length > 0 ? supplies.data : "none");
    buffer_free(&supplies);
    if (depth > 0) {
        char *goods = describe_goods(member);
        say(TONE_TREASURE, "At stake until you go home: %s", goods);
        free(goods);
    }
}

void say_journal(const struct json *journal)
{
    int done = 0;
    JSON_EACH (quest, json_get(journal, "quests")) {
        if (json_get_boolean(quest, "done", false)) {
            done++;
            continue;
        }
        char *reward = describe_goods(quest);
        say(TONE_STRONG, "[%d/%d] %s", number_of(quest, "progress"), number_of(quest, "count"),
            text_of(quest, "name"));
        say(TONE_PLAIN, "      %s", text_of(quest, "description"));
        say(TONE_DIM, "      Reward: %s", reward);
        free(reward);
    }
    JSON_EACH (tombstone, json_get(journal, "tombstones")) {
        char *goods = describe_goods(tombstone);
        say(TONE_TREASURE, "A tombstone at depth %d%s holds %s.", number_of(tombstone, "depth"),
            text_of(tombstone, "place")[0] != '\0' ? "" : " of the floors", goods);
        free(goods);
    }
    say(TONE_DIM, "Quests done: %d. Deepest victory: depth %d.", done,
        number_of(journal, "deepest"));
}

static void say_offer(const struct json *offer, int price, const char *what, const char *golem)
{
    bool is_open = json_type(json_get(offer, "refusal")) == JSON_NULL;
    say(is_open ? TONE_PLAIN : TONE_DIM, "%c %-13s %5d  %s%s%s", is_open ? '*' : ' ',
        text_of(offer, "item"), price, what, golem ? ", with --golem " : "", golem ? golem : "");
}

static const char *golem_name(const struct json *golemist, const struct json *id)
{
    JSON_EACH (golem, json_get(golemist, "golems"))
        if (json_equal(json_get(golem, "id"), id))
            return text_of(golem, "name");
    return "";
}

void say_shop(const struct json *shop, const struct json *golemist)
{
    static const char *const shelves[] = {"consumables", "rings"};
    say(TONE_STRONG, "You have %d gold. A star marks what you can buy now.",
        number_of(shop, "gold"));
    JSON_EACH (offer, json_get(shop, "gear")) {
        say_offer(offer, number_of(offer, "cost"), spoken_name(text_of(offer, "name")).text,
                  golem_name(golemist, json_get(offer, "golem")));
    }
    for (size_t index = 0; index < COUNT_OF(shelves); index++)
        JSON_EACH (offer, json_get(shop, shelves[index]))
            say_offer(offer, number_of(offer, "price"), text_of(offer, "description"), NULL);
}

char *say_prompt(const struct json *view)
{
    int depth = number_of(view, "depth");
    return depth > 0 ? memory_format("[d%d %dhp]\n", depth, party_percent(view)) : NULL;
}
