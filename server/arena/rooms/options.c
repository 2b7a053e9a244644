/* Checks and applies what players choose for a room. */
#include "server/arena/rooms/options.h"

#include <string.h>

#include "common/rules/workshop/campaign.h"
#include "server/arena/rooms/membership.h"

static bool is_versus_map(const struct content *content, const char *id)
{
    const struct named_map *map = content_find_map(content, id);
    return map != NULL && map->is_versus;
}

void terms_fit_content(struct terms *terms, const struct content *content)
{
    if (terms->mode != MODE_CAMPAIGN) {
        if (!is_versus_map(content, terms->place))
            text_copy(terms->place, sizeof terms->place, content_versus_map(content, 0)->id);
        return;
    }
    const struct stage *stage = content_find_stage(content, terms->place);
    if (stage == NULL || terms->fight >= stage->fight_count)
        terms->fight = 0;
    stage = stage != NULL ? stage : &content->stages[0];
    text_copy(terms->place, sizeof terms->place, stage->id);
    terms->fight_count = stage->fight_count;
}

/* Whether the chooser, or anyone else in `room` (which may be NULL), has reached the stage. */
static bool is_stage_open(const struct content *content, const struct stage *stage,
                          const struct account *chooser, const struct room *room)
{
    bool is_open = campaign_is_open(&content->catalogue, chooser->golemist, stage->milestone);
    for (int i = 0; room != NULL && i < room->member_count && !is_open; i++) {
        const struct account *account = member_account(room->members[i]);
        is_open = account != NULL &&
                  campaign_is_open(&content->catalogue, account->golemist, stage->milestone);
    }
    return is_open;
}

static enum arena_refusal check_options(const struct content *content, enum match_mode mode,
                                        const struct json *options, const struct account *chooser,
                                        const struct room *room)
{
    const char *stage_id = json_get_string(options, "stage", NULL);
    const char *map_id = json_get_string(options, "map", NULL);
    if (mode != MODE_CAMPAIGN) {
        if (stage_id != NULL)
            return ARENA_REFUSED_WRONG_MODE;
        return map_id == NULL || is_versus_map(content, map_id) ? ARENA_ACCEPTED
                                                                : ARENA_REFUSED_UNKNOWN_MAP;
    }
    if (map_id != NULL)
        return ARENA_REFUSED_WRONG_MODE;
    if (stage_id == NULL || (room != NULL && strcmp(stage_id, room->terms.place) == 0))
        return ARENA_ACCEPTED;
    const struct stage *stage = content_find_stage(content, stage_id);
    if (stage == NULL)
        return ARENA_REFUSED_UNKNOWN_STAGE;
    return is_stage_open(content, stage, chooser, room) ? ARENA_ACCEPTED
                                                        : ARENA_REFUSED_STAGE_LOCKED;
}

enum arena_refusal rooms_create(struct rooms *rooms, struct account *account, struct terms terms,
                                int seats, const struct json *options, struct room **created)
{
    const struct content *content = rooms_content(rooms);
    const struct milestone *next = campaign_next_stage(&content->catalogue, account->golemist);
    terms_read(&terms, options);
    if (terms.mode == MODE_CAMPAIGN && terms.place[0] == '\0' && next != NULL)
        text_copy(terms.place, sizeof terms.place, next->id);
    enum arena_refusal refusal = rooms_check_free(rooms, account);
    if (refusal == ARENA_ACCEPTED)
        refusal = check_options(content, terms.mode, options, account, NULL);
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    terms_fit_content(&terms, content);
    *created = rooms_add(rooms, &terms, json_get_int(options, "seats", seats));
    room_seat_account(*created, account, 0);
    room_commit(*created);
    return ARENA_ACCEPTED;
}

enum arena_refusal room_check_host(const struct member *member)
{
    const struct room *room = member->room;
    if (terms_are_binding(&room->terms))
        return ARENA_REFUSED_ROOM_FIXED;
    if (room_host(room) != member)
        return ARENA_REFUSED_NOT_HOST;
    return room->battle != 0 ? ARENA_REFUSED_BATTLE_IN_PROGRESS : ARENA_ACCEPTED;
}

static bool is_same_battle(const struct terms *one, const struct terms *other)
{
    return strcmp(one->place, other->place) == 0 && one->difficulty == other->difficulty &&
           one->pace == other->pace && one->turn_seconds == other->turn_seconds &&
           one->no_luck == other->no_luck && one->placement == other->placement;
}

enum arena_refusal room_configure(struct member *by, const struct json *options)
{
    struct room *room = by->room;
    const struct content *content = rooms_content(room->rooms);
    enum arena_refusal refusal = room_check_host(by);
    if (refusal == ARENA_ACCEPTED)
        refusal = check_options(content, room->terms.mode, options, member_account(by), room);
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    int seats = json_get_int(options, "seats", room->seats);
    if (room_count_side(room, 0) > seats || room_count_side(room, 1) > seats)
        return ARENA_REFUSED_SIDE_FULL;
    struct terms terms = room->terms;
    terms_read(&terms, options);
    /* A gauntlet is won at one difficulty from its first fight to its last. */
    if (strcmp(terms.place, room->terms.place) != 0 || terms.difficulty != room->terms.difficulty)
        terms.fight = 0;
    terms_fit_content(&terms, content);
    for (int i = 0; i < room->member_count && !is_same_battle(&terms, &room->terms); i++)
        member_set_ready(room->members[i], NULL);
    room->terms = terms;
    room->seats = seats;
    room_commit(room);
    return ARENA_ACCEPTED;
}

enum arena_refusal room_bring(struct member *member, const struct json *golems)
{
    if (member_is_fighting(member))
        return ARENA_REFUSED_IN_BATTLE;
    const struct golemist *golemist = member_account(member)->golemist;
    JSON_EACH (id, golems)
        if (golemist_find_golem(golemist, json_integer(id, 0)) == NULL)
            return ARENA_REFUSED_UNKNOWN_GOLEM;
    member->golem_count = 0;
    JSON_EACH (id, golems)
        member->golem_ids[member->golem_count++] = (int)json_integer(id, 0);
    room_commit(member->room);
    return ARENA_ACCEPTED;
}
