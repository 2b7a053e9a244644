/* Matchmaking. Tickets that are near in rating are matched at once, so few are ever waiting. */
#include "server/arena/ranked/queue.h"

#include <math.h>
#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/starting.h"
#include "server/session/session.h"

enum {
    SWEEP_INTERVAL_MS = 1000
};

/* A player who wants a match. One who is alone, or the second of a pair, holds the ticket. */
struct seeker {
    int64_t id;
    struct account *account; /* held */
    struct glicko_rating rating;
    int64_t friend;         /* whom they named, or 0 */
    struct seeker *partner; /* that friend, once each has named the other */
    bool duels_only;
    bool holds_ticket;
    int64_t queued_at_ms;
    struct seeker *prev, *next;
    UT_hash_handle hh;
};

struct ranked_queue {
    struct arena_services services;
    struct rooms *rooms;
    struct seeker *seekers; /* by id */
    struct seeker *tickets; /* oldest first */
    int count;
    struct clock_timer timer;
    void (*changed)(void *context);
    void *changed_context;
};

static struct seeker *find_seeker(struct ranked_queue *queue, int64_t id)
{
    struct seeker *seeker = NULL;
    HASH_FIND(hh, queue->seekers, &id, sizeof id, seeker);
    return seeker;
}

static int ticket_size(const struct seeker *ticket)
{
    return ticket->partner != NULL ? 2 : 1;
}

static double ticket_rating(const struct seeker *ticket)
{
    const struct seeker *other = ticket->partner != NULL ? ticket->partner : ticket;
    return (ticket->rating.rating + other->rating.rating) / 2;
}

static void discard_seeker(struct ranked_queue *queue, struct seeker *seeker)
{
    HASH_DEL(queue->seekers, seeker);
    accounts_release(queue->services.accounts, seeker->account);
    free(seeker);
}

static void discard_with_partner(struct ranked_queue *queue, struct seeker *seeker)
{
    struct seeker *ticket = seeker->holds_ticket ? seeker : seeker->partner;
    if (ticket != NULL) {
        DL_DELETE(queue->tickets, ticket);
        queue->count -= ticket_size(ticket);
    }
    if (seeker->partner != NULL)
        discard_seeker(queue, seeker->partner);
    discard_seeker(queue, seeker);
    queue->changed(queue->changed_context);
}

void ranked_queue_leave(struct ranked_queue *queue, int64_t account)
{
    struct seeker *seeker = find_seeker(queue, account);
    if (seeker == NULL)
        return;
    if (seeker->partner != NULL) {
        struct json *notice = json_new_object();
        json_add_string(notice, "friend", seeker->account->name);
        session_notify(seeker->partner->account->seat, "ranked.cancelled", notice);
    }
    discard_with_partner(queue, seeker);
}

/* Who plays on one side. The second is NULL in a duel. */
struct ranked_side {
    const struct seeker *players[2];
};

static struct ranked_side side_of_ticket(const struct seeker *ticket)
{
    return (struct ranked_side){{ticket, ticket->partner}};
}

static void arrange(struct ranked_queue *queue, const struct ranked_side sides[BATTLE_SIDES])
{
    struct arrangement match = {
        .terms = terms_default(MODE_RANKED),
        .start_within_ms = RANKED_START_WITHIN_MS,
    };
    match.terms.placement = true;
    text_copy(match.terms.place, sizeof match.terms.place,
              content_versus_map(rooms_content(queue->rooms),
                                 (uint32_t)battles_draw_seed(queue->rooms->battles))
                  ->id);
    for (int side = 0; side < BATTLE_SIDES; side++) {
        const struct seeker *const *players = sides[side].players;
        for (int i = 0; i < 2 && players[i] != NULL; i++) {
            accounts_hold(queue->services.accounts, players[i]->account);
            match.players[match.player_count++] =
                (struct arranged_player){players[i]->account, side, players[i]->rating};
        }
    }
    for (int i = 0; i < match.player_count; i++) {
        struct seeker *seeker = find_seeker(queue, match.players[i].account->id);
        if (seeker != NULL)
            discard_with_partner(queue, seeker);
    }
    rooms_arrange(queue->rooms, &match);
    for (int i = 0; i < match.player_count; i++)
        accounts_release(queue->services.accounts, match.players[i].account);
}

static double reach_of(const struct seeker *ticket, int64_t now_ms)
{
    double waited_seconds = (double)(now_ms - ticket->queued_at_ms) / 1000;
    return RANKED_WINDOW_POINTS + (waited_seconds * RANKED_WIDENING_POINTS_PER_SECOND);
}

/* The nearest of the later tickets within this one's window, or NULL. */
static struct seeker *find_opponent(const struct seeker *ticket, int64_t now_ms)
{
    double reach = reach_of(ticket, now_ms);
    struct seeker *nearest = NULL;
    for (struct seeker *other = ticket->next; other != NULL; other = other->next) {
        double gap = fabs(ticket_rating(other) - ticket_rating(ticket));
        if (ticket_size(other) == ticket_size(ticket) && gap < reach) {
            nearest = other;
            reach = gap;
        }
    }
    return nearest;
}

/* The player who is alone, willing, and nearest to the pair within its window; or NULL. */
static const struct seeker *find_single(const struct ranked_queue *queue, const struct seeker *pair,
                                        const struct seeker *taken, int64_t now_ms)
{
    double reach = reach_of(pair, now_ms);
    const struct seeker *nearest = NULL;
    for (const struct seeker *other = queue->tickets; other != NULL; other = other->next) {
        double gap = fabs(ticket_rating(other) - ticket_rating(pair));
        if (other->partner == NULL && !other->duels_only && other != taken && gap < reach) {
            nearest = other;
            reach = gap;
        }
    }
    return nearest;
}

/* False if there is nobody for this ticket yet. */
static bool try_to_match(struct ranked_queue *queue, const struct seeker *ticket, int64_t now_ms)
{
    const struct seeker *opponent = find_opponent(ticket, now_ms);
    struct ranked_side sides[BATTLE_SIDES] = {side_of_ticket(ticket)};
    if (opponent != NULL) {
        sides[1] = side_of_ticket(opponent);
    } else if (ticket->partner != NULL) {
        sides[1].players[0] = find_single(queue, ticket, NULL, now_ms);
        sides[1].players[1] = find_single(queue, ticket, sides[1].players[0], now_ms);
    }
    bool is_matched = opponent != NULL || sides[1].players[1] != NULL;
    if (is_matched)
        arrange(queue, sides);
    return is_matched;
}

/* Makes one match at a time, and so yields to the loop between them. Pairs choose first, or two
 * players would always be given to each other. */
static void sweep(void *context)
{
    struct ranked_queue *queue = context;
    struct clock *clock = queue->services.clock;
    for (int size = 2; size > 0; size--) {
        for (const struct seeker *ticket = queue->tickets; ticket != NULL; ticket = ticket->next) {
            if (ticket_size(ticket) == size && try_to_match(queue, ticket, clock_now_ms(clock))) {
                clock_timer_start(clock, &queue->timer, 0, sweep, queue);
                return;
            }
        }
    }
    if (queue->count > 1)
        clock_timer_start(clock, &queue->timer, SWEEP_INTERVAL_MS, sweep, queue);
}

static void issue_ticket(struct ranked_queue *queue, struct seeker *seeker)
{
    seeker->holds_ticket = true;
    seeker->queued_at_ms = clock_now_ms(queue->services.clock);
    DL_APPEND(queue->tickets, seeker);
    queue->count += ticket_size(seeker);
    queue->changed(queue->changed_context);
    clock_timer_start(queue->services.clock, &queue->timer, 0, sweep, queue);
}

bool ranked_queue_join(struct ranked_queue *queue, struct account *account,
                       struct glicko_rating rating, const struct account *friend, bool duels_only)
{
    int64_t friend_id = friend != NULL ? friend->id : 0;
    struct seeker *seeker = find_seeker(queue, account->id);
    if (seeker != NULL && seeker->friend == friend_id) { /* asking again keeps one's place */
        seeker->duels_only = duels_only;
        return friend == NULL || seeker->partner != NULL;
    }
    ranked_queue_leave(queue, account->id);
    rooms_leave(queue->rooms, account);
    seeker = memory_allocate(sizeof *seeker);
    *seeker = (struct seeker){
        .id = account->id,
        .account = account,
        .rating = rating,
        .friend = friend_id,
        .duels_only = duels_only,
    };
    accounts_hold(queue->services.accounts, account);
    HASH_ADD(hh, queue->seekers, id, sizeof seeker->id, seeker);

    struct seeker *partner = find_seeker(queue, friend_id);
    if (partner != NULL && partner->friend == account->id) {
        partner->partner = seeker;
        seeker->partner = partner;
    } else if (friend != NULL) {
        send_invitation(&queue->services, account, friend, "ranked.invited", json_new_object());
        return false;
    }
    issue_ticket(queue, seeker);
    return true;
}

int ranked_queue_count(const struct ranked_queue *queue)
{
    return queue->count;
}

static void on_account_gone(void *context, struct account *account)
{
    ranked_queue_leave(context, account->id);
}

static void on_room_changed(void *context, const struct room *room)
{
    for (int i = 0; i < room->member_count; i++)
        ranked_queue_leave(context, room->members[i]->account);
}

static void on_battle_started(void *context, const struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++)
        ranked_queue_leave(context, live->match.entrants[player].account);
}

struct ranked_queue *ranked_queue_open(const struct arena_services *services, struct rooms *rooms)
{
    struct ranked_queue *queue = memory_allocate(sizeof *queue);
    queue->services = *services;
    queue->rooms = rooms;
    accounts_observe(services->accounts, &(struct account_observer){
                                             .context = queue,
                                             .unseated = on_account_gone,
                                             .deleting = on_account_gone,
                                         });
    rooms_observe(rooms, &(struct room_observer){.context = queue, .changed = on_room_changed});
    battles_observe(rooms->battles,
                    &(struct battle_observer){.context = queue, .started = on_battle_started});
    return queue;
}

void ranked_queue_observe(struct ranked_queue *queue, void (*changed)(void *context), void *context)
{
    queue->changed = changed;
    queue->changed_context = context;
}

void ranked_queue_close(struct ranked_queue *queue)
{
    clock_timer_stop(queue->services.clock, &queue->timer);
    struct seeker *seeker = queue->seekers;
    HASH_CLEAR(hh, queue->seekers);
    while (seeker != NULL) {
        struct seeker *next = seeker->hh.next;
        accounts_release(queue->services.accounts, seeker->account);
        free(seeker);
        seeker = next;
    }
    free(queue);
}
