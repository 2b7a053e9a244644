/* A simulated player's side of the protocol. It reads only the start of most lines. */
#include "tests/bench/load/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/platform/native/upgrade.h"
#include "common/base/memory.h"

enum {
    MAX_LINE_BYTES = 1024 * 1024,
    REQUEST_BYTES = 512,
};

#define ENVELOPE "{\"jsonrpc\":\"2.0\","
#define NOTICE(method) ENVELOPE "\"method\":\"" method "\",\"params\":{\"battle\":"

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
    char line[REQUEST_BYTES];
    int length = snprintf(line, sizeof line,
                          ENVELOPE "\"id\":%d,\"method\":\"%s\",\"params\":", (int)purpose, method);
    va_list arguments;
    va_start(arguments, params);
    length += vsnprintf(line + length, sizeof line - (size_t)length, params, arguments);
    va_end(arguments);
    length += snprintf(line + length, sizeof line - (size_t)length, "}\n");
    if (purpose >= FOR_ORDER)
        player->sent_at_ns[player->sent++ % PLAYER_MAX_UNANSWERED] = uv_hrtime();
    net_stream_write(player->stream, line, (size_t)length);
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
    const struct step *step = script_step(player->script, player->seq);
    if (step->method != NULL)
        request(player, FOR_ORDER, step->method, "{\"battle\":%" PRId64 "%s", player->battle_id,
                step->params);
    return step->method != NULL;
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

void player_get_ready(struct player *player)
{
    if (!player->crowd->duels_master)
        request(player, FOR_ROOM, "room.configure", "{\"stage\":\"%s\"}",
                player->crowd->content->stages[0].id);
    request(player, FOR_ROOM, "room.ready", "{\"nonce\":\"%d, %d\"}",
            player->number / PLAYERS_PER_TROUPE, player->battles_fought);
}

static void make_room(struct player *player)
{
    const struct crowd *crowd = player->crowd;
    request(player, FOR_ROOM, "room.create", "{\"mode\":\"%s\"}",
            crowd->duels_master ? "versus" : "campaign");
    if (crowd->duels_master)
        request(player, FOR_ROOM, "room.add_ai", "{\"policy\":\"master\"}");
    if (crowd->starts_together)
        player->crowd->tally.waiting++;
    else
        player_get_ready(player);
}

static void note_fault(struct player *player, const char *line)
{
    player->battle_id = 0;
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

/* What follows `start` in a text that begins with it, or NULL. */
static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* Each of these three takes its line from the first number on, and returns false for a message that
 * should not have come. */

static bool on_reply(struct player *player, const char *id)
{
    char *rest = NULL;
    long purpose = strtol(id, &rest, 10);
    bool is_accepted = after(rest, ",\"result\"") != NULL;
    if (purpose >= FOR_ORDER) {
        on_order_answered(player, is_accepted);
    } else if (purpose == FOR_LOGIN && is_accepted) {
        player->has_account = true;
        if (strstr(rest, "\"battle\":null") != NULL)
            make_room(player);
    }
    return is_accepted || purpose == FOR_BLIND_ORDER;
}

static int64_t read_place(const char *numbers, int64_t *battle_id)
{
    char *rest = NULL;
    *battle_id = strtoll(numbers, &rest, 10);
    const char *seq = after(rest, ",\"seq\":");
    return seq != NULL ? strtoll(seq, NULL, 10) : -1;
}

static bool on_started(struct player *player, const char *numbers, const char *line, size_t length)
{
    player->seq = read_place(numbers, &player->battle_id);
    player->script = player->planned;
    set_seated(player, true);
    if (script_covers(player->script, player->seq))
        return true;
    if (player->script->steps != NULL)
        player->script = memory_allocate(sizeof *player->script);
    return script_begin(player->script, player->crowd->content->definitions, line, length);
}

static void move_on(struct player *player)
{
    if (player->planned->next == NULL)
        player->planned->next = memory_allocate(sizeof *player->planned);
    player->planned = player->planned->next;
    player->battles_fought++;
    player->battle_id = 0;
}

static bool on_events(struct player *player, const char *numbers, const char *line, size_t length)
{
    struct script *script = player->script;
    if (read_place(numbers, &player->battle_id) != ++player->seq ||
        (player->seq > script->last_seq && !script_extend(script, line, length)))
        return false;
    player->crowd->tally.commands++;
    if (script->is_over && player->seq == script->last_seq) {
        player->crowd->tally.battles++;
        move_on(player);
        player_get_ready(player);
    }
    return true;
}

static void log_in(struct player *player)
{
    int number = player->number;
    if (player->has_account)
        request(player, FOR_LOGIN, "account.login", "{\"token\":\"load-generator-%08d\"}", number);
    else
        request(player, FOR_LOGIN, "account.create",
                "{\"name\":\"load%d\",\"token\":\"load-generator-%08d\"}", number, number);
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct player *player = owner;
    const char *events = after(line, NOTICE("battle.events"));
    const char *start = after(line, NOTICE("battle.started"));
    const char *reply = after(line, ENVELOPE "\"id\":");
    bool is_sound = true;
    if (events != NULL) {
        is_sound = on_events(player, events, line, length);
    } else if (start != NULL) {
        is_sound = on_started(player, start, line, length);
    } else if (reply != NULL) {
        is_sound = on_reply(player, reply);
    } else if (after(line, "HTTP/") != NULL) {
        is_sound = upgrade_take_answer(player->upgrade, player->stream, line, NULL);
        if (is_sound)
            log_in(player);
    } else {
        is_sound = after(line, ENVELOPE "\"method\":") != NULL;
    }
    if (is_sound)
        play_flat_out(player);
    else
        note_fault(player, line);
}

static void on_open(void *owner)
{
    struct player *player = owner;
    if (player->crowd->is_on_floor) {
        set_seated(player, true);
        play_flat_out(player);
    } else if (player->crowd->uses_websockets) {
        player->upgrade = upgrade_new(&player->crowd->server, "", MAX_LINE_BYTES);
        upgrade_ask(player->upgrade, player->stream);
    } else {
        log_in(player);
    }
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    (void)detail;
    struct player *player = owner;
    set_seated(player, false);
    upgrade_free(player->upgrade);
    player->upgrade = NULL;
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
