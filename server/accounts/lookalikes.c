/* Two names look alike when ICU reduces them to the same "skeleton". */
#include "server/accounts/lookalikes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* A name has two looks. As it is written, "Ian" is "lan". In one case, "Аda" with a Cyrillic
 * capital is "ada". */
enum spelling {
    AS_WRITTEN,
    IN_ONE_CASE,
    SPELLING_COUNT
};

struct look {
    char *skeleton;
    size_t name_count;
    UT_hash_handle hh;
};

struct lookalikes {
    USpoofChecker *checker;
    struct look *looks[SPELLING_COUNT];
};

struct lookalikes *lookalikes_create(void)
{
    struct lookalikes *lookalikes = memory_allocate(sizeof *lookalikes);
    UErrorCode status = U_ZERO_ERROR;
    lookalikes->checker = uspoof_open(&status);
    uspoof_setChecks(lookalikes->checker,
                     USPOOF_RESTRICTION_LEVEL | USPOOF_INVISIBLE | USPOOF_HIDDEN_OVERLAY, &status);
    assert(U_SUCCESS(status)); /* the data is built into the library */
    /* Latin may go with one other script, unless that is Cyrillic, Greek or Cherokee. */
    uspoof_setRestrictionLevel(lookalikes->checker, USPOOF_MODERATELY_RESTRICTIVE);
    return lookalikes;
}

void lookalikes_destroy(struct lookalikes *lookalikes)
{
    for (enum spelling spelling = 0; spelling < SPELLING_COUNT; spelling++) {
        struct look *look = lookalikes->looks[spelling];
        HASH_CLEAR(hh, lookalikes->looks[spelling]);
        for (struct look *next; look; look = next) {
            next = look->hh.next;
            free(look->skeleton);
            free(look);
        }
    }
    uspoof_close(lookalikes->checker);
    free(lookalikes);
}

/* The name without joiners and the like, which change little or nothing of its look. */
static char *visible_part(const char *name)
{
    struct buffer visible = {0};
    for (int32_t character; (character = text_next(&name)) != 0;)
        if (!u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            text_append_character(&visible, character);
    return buffer_take(&visible);
}

static char *skeleton_of(const struct lookalikes *lookalikes, const char *name,
                         enum spelling spelling)
{
    char *text = spelling == AS_WRITTEN ? visible_part(name) : text_fold(name);
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = uspoof_getSkeletonUTF8(lookalikes->checker, 0, text, -1, NULL, 0, &status);
    char *skeleton = memory_allocate((size_t)length + 1);
    status = U_ZERO_ERROR; /* the first call only measured, which it reports as an overflow */
    uspoof_getSkeletonUTF8(lookalikes->checker, 0, text, -1, skeleton, length + 1, &status);
    free(text);
    return skeleton;
}

static struct look *find_look(const struct lookalikes *lookalikes, const char *name,
                              enum spelling spelling)
{
    char *skeleton = skeleton_of(lookalikes, name, spelling);
    struct look *look;
    HASH_FIND_STR(lookalikes->looks[spelling], skeleton, look);
    free(skeleton);
    return look;
}

void lookalikes_add(struct lookalikes *lookalikes, const char *name)
{
    for (enum spelling spelling = 0; spelling < SPELLING_COUNT; spelling++) {
        struct look *look = find_look(lookalikes, name, spelling);
        if (!look) {
            look = memory_allocate(sizeof *look);
            look->skeleton = skeleton_of(lookalikes, name, spelling);
            HASH_ADD_KEYPTR(hh, lookalikes->looks[spelling], look->skeleton, strlen(look->skeleton),
                            look);
        }
        look->name_count++;
    }
}

void lookalikes_remove(struct lookalikes *lookalikes, const char *name)
{
    for (enum spelling spelling = 0; spelling < SPELLING_COUNT; spelling++) {
        struct look *look = find_look(lookalikes, name, spelling);
        if (look && --look->name_count == 0) {
            HASH_DELETE(hh, lookalikes->looks[spelling], look);
            free(look->skeleton);
            free(look);
        }
    }
}

/* Whether something other than a space takes a column and shows nothing in it. */
static bool has_false_space(const char *name)
{
    for (int32_t character; (character = text_next(&name)) != 0;)
        if (character != ' ' && text_character_width(character) > 0 &&
            text_character_is_blank(character))
            return true;
    return false;
}

bool lookalikes_check(const struct lookalikes *lookalikes, const char *name,
                      struct problem *problem)
{
    if (!text_check_not_blank(name, problem))
        return false;
    UErrorCode status = U_ZERO_ERROR;
    int32_t faults = uspoof_checkUTF8(lookalikes->checker, name, -1, NULL, &status);
    if ((faults & USPOOF_RESTRICTION_LEVEL) != 0)
        return problem_set(problem, "That name mixes alphabets. Write it in one of them.");
    if (faults != 0 || has_false_space(name))
        return problem_set(problem, "A name may not hold invisible characters.");
    if (find_look(lookalikes, name, AS_WRITTEN) || find_look(lookalikes, name, IN_ONE_CASE))
        return problem_set(problem, "That name looks too like another player's. Choose another.");
    return true;
}
