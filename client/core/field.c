/* Handing a field's text to its screen. */
#include "client/core/field.h"

#include <stdlib.h>

#include "common/base/text.h"

void field_submit(struct screen *screen, const struct field *field, const char *typed)
{
    char *trimmed = text_trim(typed);
    field->submit(screen, field->secret ? typed : trimmed);
    free(trimmed);
}
