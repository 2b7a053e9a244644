/* The views of a room. */
#include "server/arena/rooms/views.h"

#include "common/base/region.h"
#include "common/codec/arena/shapes.h"
#include "common/rules/workshop/team.h"
#include "server/arena/rooms/room.h"
#include "server/arena/rooms/rooms.h"

/* What each member would field. One who is not in memory keeps a seat, but shows no golems. */
static struct roster preview_roster(const struct room *room)
{
    struct roster roster = {.seat_count = room->member_count};
    for (int i = 0; i < room->member_count; i++) {
        const struct member *member = room->members[i];
        roster.seats[i] = member_account(member) != NULL
                              ? member_to_seat(member)
                              : (struct seat){.name = member->name, .side = member->side};
    }
    roster_pick(rooms_content(room->rooms), &roster, terms_are_binding(&room->terms));
    return roster;
}

static void view_team(const struct room *room, const struct seat *seat, struct region *region,
                      struct room_player_view *view)
{
    const struct content *content = rooms_content(room->rooms);
    const struct catalogue *catalogue = &content->catalogue;
    struct team team = team_in_force(catalogue, seat->golemist);
    for (int place = 0; place < view->quota; place++) {
        struct bearer bearer = seat_bearer(catalogue, seat, place);
        const struct build *build = &team.golems[place];
        REGION_APPEND(region, view->golems, view->golem_count,
                      (struct room_golem_view){bearer.golem_id, bearer.name,
                                               region_copy_text(region, build->of[BUILD_FORM]),
                                               region_copy_text(region, build->of[BUILD_JOB]),
                                               content->tuning.versus.ranked_level});
    }
}

static void add_relics(const struct member *member, struct room_player_view *view,
                       struct region *region)
{
    if (member->pouch == NULL)
        return;
    const struct dungeon *dungeon = &rooms_content(member->room->rooms)->dungeon;
    view->relic_count = pouch_show(region, dungeon, member->pouch, &view->relics);
    struct offer offer = pouch_offer(member->pouch, dungeon);
    if (offer.count > 0) {
        struct offer_view *shown = region_allocate(region, sizeof *shown);
        *shown = offer_show(region, NULL, &offer, member->offer_step);
        shown->text = "It works for all your golems, until the gauntlet ends.";
        view->offer = shown;
    }
}

static struct room_player_view view_player(const struct member *member, const struct seat *seat,
                                           struct region *region)
{
    const struct room *room = member->room;
    int side_seats = room_count_side(room, member->side);
    struct room_player_view view = {
        .name = member->name,
        .side = member->side,
        .is_ready = member_is_ready(member),
        .is_online = member_is_ai(member) || member_seat(member) != NULL,
        .ai = member_is_ai(member) ? battle_policy_words[member->policy] : NULL,
        .is_fighting = member_is_fighting(member),
        .sits_out = member_sits_out(member),
        .quota = terms_are_binding(&room->terms) ? roster_default_golems(side_seats)
                                                 : roster_max_golems(side_seats),
    };
    add_relics(member, &view, region);
    if (seat->golemist != NULL && terms_are_binding(&room->terms)) {
        view_team(room, seat, region, &view);
        return view;
    }
    for (int i = 0; seat->golemist != NULL && i < seat->golem_count; i++) {
        const struct golem *golem = golemist_find_golem(seat->golemist, seat->golem_ids[i]);
        REGION_APPEND(region, view.golems, view.golem_count,
                      (struct room_golem_view){golem->id, golem->name, golem->form, golem->job,
                                               golem->level});
    }
    return view;
}

/* The guests who are online and have not come. Returns how many. */
static int name_the_invited(const struct room *room, const char *names[ROOM_MAX_GUESTS])
{
    int count = 0;
    for (int i = 0; i < room->guest_count; i++) {
        const struct account *guest =
            accounts_find(room->rooms->services.accounts, room->guests[i]);
        const struct member *member = rooms_find_member(room->rooms, room->guests[i]);
        if (guest != NULL && guest->seat != NULL && (member == NULL || member->room != room))
            names[count++] = guest->name;
    }
    return count;
}

struct json *room_view(const struct room *room)
{
    struct region region = {0};
    struct room_view view = {
        .room = room->id,
        .terms = room->terms,
        .host = room_host(room)->name,
        .seats = room->seats,
        .code = room->terms.is_private ? room->code : NULL,
        .battle = room->battle,
        .last_battle = room->last_battle,
        .tournament = room->tournament,
        .starts_in_ms = room_awaits_its_match(room)
                            ? clock_timer_remaining_ms(room->rooms->services.clock, &room->timer)
                            : -1,
    };
    dice_secret_hash(&room->secret, view.dice_hash);
    struct roster roster = preview_roster(room);
    for (int i = 0; i < room->member_count; i++)
        REGION_APPEND(&region, view.players, view.player_count,
                      view_player(room->members[i], &roster.seats[i], &region));
    const char *invited[ROOM_MAX_GUESTS];
    view.invited = (struct word_list){invited, name_the_invited(room, invited)};
    return fields_encode_and_free(room_view_fields, &view, &region);
}

struct json *room_summary_view(const struct room *room)
{
    const char *names[BATTLE_MAX_PLAYERS];
    for (int i = 0; i < room->member_count; i++)
        names[i] = room->members[i]->name;
    struct room_summary view = {room->id,
                                room->terms,
                                room_host(room)->name,
                                {names, room->member_count},
                                room->terms.is_private ? 0 : room_count_free_seats(room),
                                room->battle};
    return fields_encode(room_summary_fields, &view);
}
