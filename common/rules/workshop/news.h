/* What happened at home while a battle was fought. */
#pragma once

#include "common/base/text.h"

#define NEWS_KINDS(X)                                                                       \
    X(ERRAND, "errand")     /* a round of the errand `subject` gave and cost its amounts */ \
    X(HOME, "home")         /* the golem could not afford another */                        \
    X(KEEPSAKE, "keepsake") /* `subject` will last `battles`, and can grow no more */       \
    X(MEDAL, "medal")       /* `subject` was earned for the first time, with `gold` */      \
    X(UPKEEP, "upkeep")     /* took `fee` */                                                \
    X(RANK, "rank")         /* `subject` was reached in `guild` */                          \
    X(AGED, "aged")         /* into the stage of life `subject` */                          \
    X(TIRED, "tired")       /* further battles are overwork */                              \
    X(ENDING, "ending")     /* at most `battles` are left */                                \
    X(FAREWELL, "farewell") /* its life ended after `battles` */                            \
    X(REBORN, "reborn")     /* likewise, and being the last it has an heir already */

enum news_kind {
#define X(name, word) NEWS_##name,
    NEWS_KINDS(X)
#undef X
};
extern const char *const news_kind_words[];

/* Its text, but for the golem's name, is borrowed from the catalogue. */
struct news {
    enum news_kind kind;
    int golem_id; /* 0 when it is about no golem */
    char golem[NAME_SIZE];
    const char *subject;
    const char *guild;
    int gold;
    int xp;
    int jp;
    int standing;
    int fee;
    int battles;
};
