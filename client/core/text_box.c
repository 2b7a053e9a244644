/* Handing a field's text to its screen. */
#include "client/core/text_box.h"

#include <stdlib.h>

#include "common/base/text.h"

void text_box_submit(struct screen *screen, const struct text_box *box, const char *typed)
{
    char *trimmed = text_trim(typed);
    box->submit(screen, box->secret ? typed : trimmed);
    free(trimmed);
}
