/* What the server adds to a battle's state and events for the protocol. */
#include "server/arena/battles/views.h"

#include "server/arena/battles/attendance.h"
#include "server/arena/battles/driver.h"

static struct json *outcome_view(const struct battle *battle, const struct json *settlement)
{
    struct json *result = state_encode_result(battle);
    if (battle_is_over(battle))
        JSON_EACH (member, settlement)
            json_add(result, json_key(member), json_copy(member));
    return result;
}

struct json *battle_view(int64_t id, const struct decoded_battle *state, struct json *match,
                         const struct json *settlement)
{
    struct json *view = state_encode(&state->battle, id, state->seq);
    json_set(view, "result", outcome_view(&state->battle, settlement));
    json_add(view, "match", match);
    return view;
}

struct json *battle_events_view(int64_t id, const struct decoded_battle *state, struct json *events,
                                const struct json *settlement)
{
    struct json *view = json_new_object();
    json_add_integer(view, "battle", id);
    json_add_integer(view, "seq", state->seq);
    json_add(view, "events", events);
    json_add(view, "open", state_encode_open(&state->battle));
    json_add(view, "result", outcome_view(&state->battle, settlement));
    return view;
}

struct json *live_view(const struct live_battle *live)
{
    return battle_view(live->id, &live->now, match_view(&live->match), live->settlement);
}

struct json *live_outcome_view(const struct live_battle *live)
{
    return outcome_view(&live->now.battle, live->settlement);
}

struct json *live_clocks_view(const struct live_battle *live)
{
    struct json *clocks = json_new_array();
    for (int unit = 0; unit < live->now.battle.unit_count; unit++) {
        int64_t remaining_ms = driver_remaining_ms(live, unit);
        if (remaining_ms >= 0) {
            struct json *clock = json_add_object(clocks, NULL);
            json_add_integer(clock, "unit", unit);
            json_add_integer(clock, "remaining_ms", remaining_ms);
        }
    }
    return clocks;
}

struct json *live_status_view(const struct live_battle *live)
{
    struct json *view = json_new_object();
    json_add_integer(view, "battle", live->id);
    struct json *players = json_add_array(view, "players");
    for (int player = 0; player < live->match.entrant_count && !live_is_over(live); player++) {
        if (live_is_person(live, player)) {
            struct json *entry = json_add_object(players, NULL);
            json_add_string(entry, "name", live_name_of(live, player));
            json_add_integer(entry, "side", live_side_of(live, player));
            json_add_boolean(entry, "connected", attendance_seat(live, player) != NULL);
            json_add_boolean(entry, "left", attendance_has_left(live, player));
            if (live->fighters[player].asks_pause)
                json_add_boolean(entry, "asks_pause", true);
            int64_t wait_ms = driver_wait_left_ms(live, player);
            if (wait_ms >= 0)
                json_add_integer(entry, "awaited_ms", wait_ms);
        }
    }
    json_add(view, "clocks", live_clocks_view(live));
    return view;
}
