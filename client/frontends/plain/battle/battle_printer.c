/* The battle screen in plain mode: the log as it grows, and tiles typed by name. */
#include <ctype.h>
#include <string.h>

#include "client/frontends/plain/battle/printers.h"
#include "client/frontends/plain/battle/telling.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/battle/party.h"
#include "client/screens/battle/turn.h"

struct narrator {
    size_t told;
    struct label awaited; /* as last said */
};

static void narrate(void *state, struct screen *screen, struct plain *plain)
{
    struct narrator *narrator = state;
    const struct fight *fight = fight_of(screen);
    tell_log(plain, &fight->scene.log, &narrator->told);

    /* While the player waits no view is printed, so this is their only news of why. */
    struct label awaited = {{0}};
    if (fight->step == STEP_WATCH)
        awaited = scene_awaited(&fight->scene);
    if (awaited.text[0] && strcmp(awaited.text, narrator->awaited.text) != 0)
        plain_print(plain, "Waiting for %s.", awaited.text);
    narrator->awaited = awaited;
}

/* A letter and digits, so that "c4" is never taken for the key c. */
static bool looks_like_tile(const char *text)
{
    return isalpha((unsigned char)text[0]) && text[1] != '\0' &&
           text[1 + strspn(text + 1, "0123456789")] == '\0';
}

static void choose_tile(struct screen *screen, struct plain *plain, const char *text)
{
    const struct fight *fight = fight_of(screen);
    struct tile tile;
    if (!tile_parse(&fight->scene.battle->map, text, &tile))
        plain_print(plain, "There is no such tile. Type map to hear the ground.");
    else if (fight->step == STEP_MOVE || fight->step == STEP_AIM)
        turn_confirm_tile(screen, tile);
    else
        plain_print(plain, "Choose Move or an action first, or type x %s to look there.", text);
}

static bool typed(void *state, struct screen *screen, struct plain *plain, const char *text)
{
    (void)state;
    const struct fight *fight = fight_of(screen);
    const char *said = typed_argument(text, 't');
    const char *place = typed_argument(text, 'p');
    struct tile tile;
    if (strcmp(text, "?") == 0) {
        plain_print(plain,
                    "When moving or aiming, type any tile, such as c4. At any time, x c4 looks "
                    "at a tile, p c4 points to it, t TEXT chats, and map tells the ground.");
        return false; /* the screen's own help follows */
    }
    if (said)
        chat_say(screen, battle_screen_channel(fight), said);
    else if (place && tile_parse(&fight->scene.battle->map, place, &tile))
        party_point(screen, tile);
    else if (strcmp(text, "x") == 0 || strcmp(text, "p") == 0)
        plain_print(plain, "Say which tile: %s %s, for one.", text, tile_name(fight->cursor).text);
    else if (looks_like_tile(text))
        choose_tile(screen, plain, text);
    else
        return tell_if_asked(plain, &fight->scene, text);
    return true;
}

const struct printer battle_printer = {
    .type = &battle_screen,
    .state_size = sizeof(struct narrator),
    .narrate = narrate,
    .typed = typed,
};
