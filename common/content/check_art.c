/* Finds the pictures that could not be drawn as their author meant. */
#include "common/art/art.h"
#include "common/content/draft.h"

struct checking {
    struct draft *draft;
    const char *id;
};

static void report(void *context, const char *place, const char *cause)
{
    const struct checking *checking = context;
    draft_fault(checking->draft, (struct entry){"pictures", checking->id}, "%s: %s.", place, cause);
}

void draft_check_art(struct draft *draft)
{
    const struct json *pictures = json_get(draft->root, "pictures");
    struct art *art = art_open(pictures, NULL);
    JSON_EACH (picture, pictures)
        art_check(art, picture, report,
                  &(struct checking){draft, json_get_string(picture, "id", "")});
    art_close(art);
}
