/* What the server adds to a battle's state and events for the protocol. */
#include "server/arena/battles/views.h"

#include "server/arena/battles/attendance.h"
#include "server/arena/battles/driver.h"

char *battle_print_view(int64_t id, const struct decoded_battle *state, const struct json *match,
                        const struct json *settlement)
{
    struct json_pen pen = json_pen_for_text();
    json_open_object(&pen, NULL);
    state_write(&pen, &state->battle, id, state->seq, settlement);
    json_put_copy(&pen, "match", match);
    json_close_object(&pen);
    return buffer_take(&pen.text);
}

/* The object is left open. */
static struct json_pen begin_events(int64_t id, const struct decoded_battle *state,
                                    const char *events, const struct json *settlement)
{
    struct json_pen pen = json_pen_for_text();
    json_open_object(&pen, NULL);
    json_put_integer(&pen, "battle", id);
    json_put_integer(&pen, "seq", state->seq);
    json_put_printed(&pen, "events", events);
    state_write_open(&pen, "open", &state->battle);
    state_write_result(&pen, "result", &state->battle, settlement);
    return pen;
}

char *battle_print_events(int64_t id, const struct decoded_battle *state, const char *events,
                          const struct json *settlement)
{
    struct json_pen pen = begin_events(id, state, events, settlement);
    json_close_object(&pen);
    return buffer_take(&pen.text);
}

static void write_clocks(struct json_pen *pen, const struct live_battle *live)
{
    json_open_array(pen, "clocks");
    for (int unit = 0; unit < live->now.battle.unit_count; unit++) {
        int64_t remaining_ms = driver_remaining_ms(live, unit);
        if (remaining_ms >= 0) {
            json_open_object(pen, NULL);
            json_put_integer(pen, "unit", unit);
            json_put_integer(pen, "remaining_ms", remaining_ms);
            json_close_object(pen);
        }
    }
    json_close_array(pen);
}

char *live_print_events(const struct live_battle *live, const char *events)
{
    struct json_pen pen = begin_events(live->id, &live->now, events, live->settlement);
    if (driver_clock_is_running(live))
        write_clocks(&pen, live);
    json_close_object(&pen);
    return buffer_take(&pen.text);
}

char *live_print_view(const struct live_battle *live)
{
    struct json *match = match_view(&live->match);
    char *view = battle_print_view(live->id, &live->now, match, live->settlement);
    json_free(match);
    return view;
}

struct json *live_outcome_view(const struct live_battle *live)
{
    return state_encode_result(&live->now.battle, live->settlement);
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
    struct json_pen pen = json_pen_inside(view);
    write_clocks(&pen, live);
    return view;
}
