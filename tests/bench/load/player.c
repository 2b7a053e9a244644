/* A simulated player's side of the protocol. */
#include "tests/bench/load/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/ai/ai.h"
#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"

enum {
    MAX_LINE_BYTES = 1024 * 1024,
    HEAD_BYTES = 48, /* of a line, within which its method is named */
};

/* A request's id says what its reply is for. */
enum purpose {
    FOR_LOGIN = 1,
    FOR_ROOM,
    FOR_ORDER,
    FOR_BLIND_ORDER
};

static void request(struct player *player, enum purpose purpose, const char *method,
                    const char *params, ...) PRINTF_LIKE(4, 5);

static void request(struct player *player, enum purpose purpose, const char *method,
                    const char *params, ...)
{
    struct buffer line = {0};
    buffer_format(&line,
                  "{\"jsonrpc\":\"2.0\",\"id\":%d,\"method\":\"%s\",\"params\":", (int)purpose,
                  method);
    va_list arguments;
    va_start(arguments, params);
    buffer_format_list(&line, params, arguments);
    va_end(arguments);
    buffer_append_text(&line, "}\n");
    if (purpose >= FOR_ORDER)
        player->sent_at_ns[player->sent++ % PLAYER_MAX_UNANSWERED] = uv_hrtime();
    net_stream_write(player->stream, line.data, line.length);
    buffer_free(&line);
}

static void send_filler(struct player *player, enum purpose purpose)
{
    request(player, purpose, "battle.end_turn", "{\"battle\":%" PRId64 ",\"unit\":0,\"step\":%d}",
            player->battle_id, INT32_MAX);
}

/* False if the player has no turn, or cannot know because a reply is outstanding. */
static bool send_order(struct player *player)
{
    if (player->crowd->is_on_floor) {
        send_filler(player, FOR_ORDER);
        return true;
    }
    if (player->battle_id == 0 || player->sent != player->answered)
        return false;
    const struct battle *battle = &player->mirror.battle;
    uint8_t open[BATTLE_MAX_UNITS];
    int count = battle_open_units(battle, open);
    for (int i = 0; i < count; i++) {
        if (battle_controller(battle, open[i]) != BATTLE_AI) {
            uint64_t seed = 0;
            struct battle_command order =
                ai_choose(battle, open[i], (struct ai_style){.policy = POLICY_SIMPLE}, &seed);
            struct json *params = order_encode(&order, player->battle_id);
            char *text = json_to_text(params);
            request(player, FOR_ORDER, order_method(&order), "%s", text);
            free(text);
            json_free(params);
            return true;
        }
    }
    return false;
}

static void play_flat_out(struct player *player)
{
    if (player->warm_up_orders != 0 && send_order(player) && player->warm_up_orders > 0)
        player->crowd->tally.paced += --player->warm_up_orders == 0;
}

void player_keep_schedule(struct player *player)
{
    bool can_send = player->is_seated && player->warm_up_orders == 0 &&
                    player->sent - player->answered < PLAYER_MAX_UNANSWERED;
    if (can_send && !send_order(player)) {
        player->crowd->tally.blind++;
        send_filler(player, FOR_BLIND_ORDER);
    }
}

static void set_seated(struct player *player, bool is_seated)
{
    player->crowd->tally.seated += is_seated - player->is_seated;
    player->is_seated = is_seated;
}

static void get_ready(struct player *player)
{
    request(player, FOR_ROOM, "room.configure", "{\"stage\":\"%s\"}",
            player->crowd->content->stages[0].id);
    request(player, FOR_ROOM, "room.ready", "{}");
}

static void note_fault(struct player *player, const char *line)
{
    if (player->crowd->tally.faults++ == 0)
        (void)fprintf(stderr, "player %d: %.300s\n", player->number, line);
}

static void on_order_answered(struct player *player, bool is_accepted)
{
    struct tally *tally = &player->crowd->tally;
    uint64_t sent_at_ns = player->sent_at_ns[player->answered++ % PLAYER_MAX_UNANSWERED];
    tally_add_latency(tally, uv_hrtime() - sent_at_ns);
    tally->orders += is_accepted;
}

/* Each of these three returns false for a message that should not have come. */

static bool on_reply(struct player *player, const struct json *reply)
{
    const struct json *result = json_get(reply, "result");
    int purpose = json_get_int(reply, "id", 0);
    if (purpose >= FOR_ORDER) {
        on_order_answered(player, result != NULL);
    } else if (purpose == FOR_LOGIN && result != NULL) {
        player->has_account = true;
        if (json_get_integer(result, "battle", 0) == 0) {
            request(player, FOR_ROOM, "room.create", "{\"mode\":\"campaign\"}");
            get_ready(player);
        }
    }
    return result != NULL || purpose == FOR_BLIND_ORDER;
}

static bool on_started(struct player *player, const struct json *state)
{
    if (!state_decode(state, player->crowd->content->definitions, &player->mirror, NULL))
        return false;
    player->battle_id = json_get_integer(state, "battle", 0);
    set_seated(player, true);
    return true;
}

static bool on_events(struct player *player, const struct json *update)
{
    if (json_get_integer(update, "seq", 0) != ++player->mirror.seq ||
        !events_apply(json_get(update, "events"), &player->mirror.battle, NULL, NULL))
        return false;
    player->crowd->tally.commands++;
    if (battle_is_over(&player->mirror.battle)) {
        player->crowd->tally.battles++;
        player->battle_id = 0;
        get_ready(player);
    }
    return true;
}

static bool mentions(const char *line, size_t length, const char *word)
{
    return memmem(line, length < HEAD_BYTES ? length : HEAD_BYTES, word, strlen(word)) != NULL;
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct player *player = owner;
    bool is_start = mentions(line, length, "\"battle.started\"");
    bool is_update = mentions(line, length, "\"battle.events\"");
    if (!is_start && !is_update && mentions(line, length, "\"method\""))
        return; /* unparsed, to leave the processor to the server */
    struct json *message = json_parse(line, length, NULL);
    bool is_sound = false;
    if (is_start)
        is_sound = on_started(player, json_get(message, "params"));
    else if (is_update)
        is_sound = on_events(player, json_get(message, "params"));
    else
        is_sound = on_reply(player, message);
    json_free(message);
    if (!is_sound)
        note_fault(player, line);
    play_flat_out(player);
}

static void on_open(void *owner)
{
    struct player *player = owner;
    int number = player->number;
    if (player->crowd->is_on_floor) {
        set_seated(player, true);
        play_flat_out(player);
    } else if (player->has_account) {
        request(player, FOR_LOGIN, "account.login", "{\"token\":\"load-generator-%08d\"}", number);
    } else {
        request(player, FOR_LOGIN, "account.create",
                "{\"name\":\"load%d\",\"token\":\"load-generator-%08d\"}", number, number);
    }
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    (void)detail;
    struct player *player = owner;
    set_seated(player, false);
    player->stream = NULL;
    player->battle_id = 0;
    player->answered = player->sent;
}

void player_connect(struct player *player)
{
    static const struct net_stream_handlers handlers = {
        .on_open = on_open,
        .on_line = on_line,
        .on_closed = on_closed,
    };
    if (player->stream != NULL)
        return;
    struct net_stream_options options = {
        .handlers = &handlers,
        .owner = player,
        .max_line_bytes = MAX_LINE_BYTES,
        .tls = player->crowd->tls,
    };
    player->stream = net_stream_dial(player->crowd->loop, &player->crowd->server, &options);
}
