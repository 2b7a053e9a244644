/* Deals a gauntlet's relics, and takes them back. */
#include "server/arena/rooms/relics.h"

#include <stdlib.h>

#include "common/base/memory.h"

static struct dealer dealer_of(const struct room *room, uint64_t *seed)
{
    *seed = battles_draw_seed(room->rooms->battles);
    return (struct dealer){&rooms_content(room->rooms)->dungeon, dice_seeded(seed), POUCH_CHOICES};
}

void room_offer_relics(struct room *room)
{
    for (int i = 0; room->terms.fight > 0 && i < room->member_count; i++) {
        struct member *member = room->members[i];
        if (member_is_ai(member) || member_sits_out(member))
            continue;
        uint64_t seed = 0;
        struct dealer dealer = dealer_of(room, &seed);
        if (member->pouch == NULL)
            member->pouch = memory_allocate(sizeof *member->pouch);
        pouch_earn(member->pouch, &dealer, false);
        member->offer_step++;
    }
}

enum arena_refusal room_pick_relic(struct member *member, int option)
{
    if (member_is_fighting(member))
        return ARENA_REFUSED_IN_BATTLE;
    uint64_t seed = 0;
    struct dealer dealer = dealer_of(member->room, &seed);
    if (member->pouch == NULL || !pouch_pick(member->pouch, &dealer, option))
        return ARENA_REFUSED_NOT_A_CHOICE;
    member->offer_step++;
    room_commit(member->room);
    return ARENA_ACCEPTED;
}

void room_drop_stale_relics(struct room *room)
{
    for (int i = 0; i < room->member_count; i++) {
        struct member *member = room->members[i];
        if (room->terms.fight == 0 || member_sits_out(member)) {
            free(member->pouch);
            member->pouch = NULL;
        }
    }
}
