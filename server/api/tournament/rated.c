/* Reads a caller's rating from the store. */
#include "server/api/tournament/rated.h"

#include <math.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/store/rating_table.h"
#include "server/store/store.h"

/* The worker reads `account` and writes `rating`, and touches nothing else. */
struct lookup {
    struct tournaments *tournaments;
    struct call *call;
    void (*proceed)(struct tournaments *tournaments, struct call *call, int rating);
    int64_t account;
    int rating;
};

static void read_rating(struct store_reader *reader, void *context)
{
    struct lookup *lookup = context;
    struct rating_row row = rating_table_read(reader, lookup->account);
    if (row.wins + row.losses + row.draws > 0)
        lookup->rating = (int)lround(row.rating.rating);
}

static void on_read(void *context, bool ok)
{
    struct lookup *lookup = context;
    if (ok)
        lookup->proceed(lookup->tournaments, lookup->call, lookup->rating);
    else
        call_refuse_unreadable(lookup->call);
    free(lookup);
}

void call_with_rating(struct tournaments *tournaments, struct call *call,
                      void (*proceed)(struct tournaments *tournaments, struct call *call,
                                      int rating))
{
    struct lookup lookup = {tournaments, call, proceed, call->account->id, UNRATED};
    store_read(tournaments->services.store, read_rating, on_read,
               memory_copy(&lookup, sizeof lookup));
}
