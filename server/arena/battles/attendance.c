/* Players coming and going. */
#include "server/arena/battles/attendance.h"

#include <stdlib.h>

#include "server/accounts/accounts.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/driver.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/battles/views.h"
#include "server/session/session.h"

bool attendance_has_left(const struct live_battle *live, int player)
{
    const struct account *account = live->fighters[player].account;
    return live_is_person(live, player) && (account == NULL || account->battle != live->id);
}

bool attendance_has_given_up(const struct live_battle *live, int player)
{
    return attendance_has_left(live, player) ||
           (live->match.terms.mode == MODE_RANKED &&
            live->now.battle.presence[player] == PRESENCE_SURRENDERED);
}

struct session *attendance_seat(const struct live_battle *live, int player)
{
    const struct account *account = live->fighters[player].account;
    return account != NULL && account->battle == live->id ? account->seat : NULL;
}

bool attendance_is_anyone_seated(const struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++)
        if (attendance_seat(live, player) != NULL)
            return true;
    return false;
}

/* The rules refuse this only when it is already so or the battle is over, and either will do. */
static void set_presence(struct live_battle *live, int player, enum player_presence presence)
{
    live_play(live, &(struct battle_command){
                        .type = COMMAND_PRESENCE,
                        .player = (uint8_t)player,
                        .presence = presence,
                    });
}

void attendance_cover(struct live_battle *live, int player)
{
    set_presence(live, player, PRESENCE_ABSENT);
}

void attendance_withdraw_surrenders(struct live_battle *live)
{
    for (int player = 0; live->is_hardcore && player < live->match.entrant_count; player++)
        if (live->now.battle.presence[player] == PRESENCE_SURRENDERED)
            set_presence(live, player, PRESENCE_AUTO);
}

bool attendance_allows_surrender(const struct live_battle *live, int player)
{
    for (int other = 0; live->is_hardcore && other < live->match.entrant_count; other++)
        if (other != player && live->now.battle.presence[other] == PRESENCE_ABSENT &&
            !attendance_has_left(live, other))
            return false;
    return true;
}

static bool is_deserted(const struct live_battle *live, int side)
{
    bool has_people = false;
    for (int player = 0; player < live->match.entrant_count; player++) {
        if (!live_is_person(live, player) || live_side_of(live, player) != side)
            continue;
        bool is_gone = terms_are_binding(&live->match.terms)
                           ? live->now.battle.presence[player] == PRESENCE_ABSENT
                           : attendance_has_left(live, player);
        if (!is_gone)
            return false;
        has_people = true;
    }
    return has_people;
}

void attendance_judge(struct live_battle *live)
{
    if (live_is_over(live))
        return;
    bool first = is_deserted(live, 0);
    bool second = is_deserted(live, 1);
    if (first || second) {
        uint8_t loser = first ? 0 : 1;
        live_play(live, &(struct battle_command){
                            .type = COMMAND_FORFEIT,
                            .player = BATTLE_AI,
                            .side = first && second ? BATTLE_NO_SIDE : loser,
                        });
    }
}

void attendance_publish(struct live_battle *live)
{
    driver_schedule(live);
    topics_publish(live->battles->services.topics, live_topic(live), "battle.status",
                   live_status_view(live));
}

void attendance_changed(struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count && !live_is_over(live); player++) {
        if (attendance_has_left(live, player)) {
            latecomers_give_back(live, player);
            attendance_cover(live, player);
        }
    }
    attendance_judge(live);
    attendance_publish(live);
}

void attendance_bring_back(struct live_battle *live, int player)
{
    live->fighters[player].has_come |= attendance_seat(live, player) != NULL;
    if (attendance_seat(live, player) != NULL &&
        live->now.battle.presence[player] == PRESENCE_ABSENT)
        set_presence(live, player, PRESENCE_PRESENT);
}

static void greet(struct live_battle *live, int player, const char *state)
{
    struct session *seat = attendance_seat(live, player);
    topics_subscribe(live->battles->services.topics, live_topic(live), seat);
    session_notify_text(seat, "battle.started", state);
}

void attendance_open(struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++)
        attendance_bring_back(live, player);
    char *state = live_print_view(live);
    for (int player = 0; player < live->match.entrant_count; player++)
        greet(live, player, state);
    free(state);
    attendance_changed(live);
}

void attendance_arrive(struct live_battle *live, int player)
{
    attendance_bring_back(live, player);
    char *state = live_print_view(live);
    greet(live, player, state);
    free(state);
    attendance_publish(live);
}

void attendance_tell_side(const struct live_battle *live, int side, const char *method,
                          struct json *params)
{
    char *text = json_to_text(params);
    for (int player = 0; player < live->match.entrant_count; player++)
        if (live_side_of(live, player) == side)
            session_notify_text(attendance_seat(live, player), method, text);
    free(text);
    json_free(params);
}

void attendance_release(struct live_battle *live)
{
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++) {
        if (live->fighters[player].account != NULL) {
            accounts_release(live->battles->services.accounts, live->fighters[player].account);
            live->fighters[player].account = NULL;
        }
    }
}
